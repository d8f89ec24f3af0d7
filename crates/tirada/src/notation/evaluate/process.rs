//! A process is a Markov chain over its arguments. This finds the states of one that is not compiled, by working out each
//! step as any other part. It hands the chain, found either way, to the solvers.

use std::rc::Rc;

use dashu_int::UBig;
use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::SmallVec;

use super::amounts::Amounts;
use super::calls::{Again, Arguments};
use super::game::Entry;
use super::ledger::Ledger;
use super::spread::{Case, Spread};
use super::{Evaluator, Flow, Stop};
use crate::budget::{Budget, Claim, Footprint, table_bytes};
use crate::error::{Error, ErrorKind, Result};
use crate::exact::fixed::{self, Fixed};
use crate::exact::{Fraction, Quotient};
use crate::markov::estimate::Sums;
use crate::markov::graph::{Graph, Move, To};
use crate::notation::analysis::Want;
use crate::notation::syntax::{Expr, Operator};
use crate::notation::value::Value;
use crate::odds::{Mixture, Odds, Outcomes};

/// The memory of a state in the passes over a graph.
const PASS_BYTES: f64 = 60.0;
const MOST_STATES: usize = 1_000_000;
const FEW_STEPS: usize = 32;
/// Past this many moves, a search that brings hardly any more runs to an end is given up.
const STALLED_MOVES: usize = 500_000;
/// After this much work, and each time that it doubles, the search looks whether the states still to come matter.
const FIRST_LOOK: f64 = 2e7;
/// Following a tail costs time in proportion to its bits, so its tolerance is this many coarser than the slack.
const COARSER: u32 = 12;
/// Where an estimate will do, an exact solution is tried for this long.
pub(in crate::notation) const EXACT_TRY: f64 = 2e8;

/// The states of a process from some start, which is state 0 and only leads to the first arguments.
pub(super) struct Explored {
    pub(super) graph: Graph,
    /// What the sums of its moves stand for.
    pub(super) amounts: Amounts,
    /// The first stands for every result that is added by the last move.
    pub(super) endings: Vec<Case>,
    /// Whether every state has its moves. If not, the others are too unlikely to matter.
    pub(super) is_whole: bool,
    /// Whether the play that it follows, if it has choices, is proved to be the best.
    pub(super) is_best: bool,
    /// Of the states that have any.
    pub(super) ledgers: Vec<(usize, Ledger)>,
}

impl Explored {
    /// Whether its graph is exactly the process, and its result the sum.
    pub(super) fn is_exact_sum(&self) -> bool {
        self.is_whole
            && self.is_best
            && self.endings.len() == 1
            && self.ledgers.iter().all(|(_, ledger)| ledger.is_exact())
    }
}

/// The id of the part at which a chain starts, and the odds of the names that it starts with.
pub(super) type ChainKey = (usize, Want, SmallVec<[Spread; 3]>);
pub(super) type Processes = FxHashMap<ChainKey, Rc<Explored>>;

/// Numbers the states and the endings as they are found.
struct Search {
    /// Each with what it carries. The start is not among them.
    states: IndexSet<Again, FxBuildHasher>,
    endings: IndexSet<Case, FxBuildHasher>,
    graph: Graph,
    moves: Vec<Move>,
    /// The amounts that are no whole numbers, each with the place of its move. Where they will not fit [`Amounts`] there is
    /// no such list, and each state carries their sum so far.
    odd: Option<Vec<(usize, Value)>>,
}

/// The memory of a search.
#[derive(Default)]
struct Room {
    /// The states and the endings that have been measured, and what they keep on the heap.
    measured: (usize, usize),
    heap_bytes: f64,
    claim: Claim,
}

impl Room {
    fn claim(&mut self, search: &Search, budget: &mut Budget) -> Result<()> {
        let Search { states, endings, graph, .. } = search;
        self.heap_bytes += states[self.measured.0..].iter().map(Footprint::heap_bytes).sum::<f64>()
            + endings[self.measured.1..].iter().map(Footprint::heap_bytes).sum::<f64>();
        self.measured = (states.len(), endings.len());
        // The tables grow by doubling, and are claimed a little before they do.
        let soon = |length: usize| length + length / 32;
        let tables = table_bytes::<Again>(soon(states.len()), states.capacity())
            + table_bytes::<Case>(soon(endings.len()), endings.capacity());
        let passes = graph.len() as f64 * PASS_BYTES;
        self.claim.set(self.heap_bytes + tables + graph.bytes_soon() + passes, budget)
    }
}

impl Search {
    /// The step of a state that is subtracted has all its signs changed.
    fn push(&mut self, step: &Spread, carried: &Value, is_negated: bool) -> Result<()> {
        for (case, ways) in step.pairs() {
            let case = if is_negated { shifted(&case, &Value::ZERO, true)? } else { case };
            let (to, added) = match case {
                Case::Again(again) => {
                    let whole = again.added.as_whole().filter(|_| *carried == Value::ZERO);
                    let carried = match (whole, &mut self.odd) {
                        (Some(_), _) => Value::ZERO,
                        (None, Some(odd)) => {
                            odd.push((self.graph.size() + self.moves.len(), again.added.clone()));
                            Value::ZERO
                        }
                        (None, None) => carried.apply(Operator::Add, &again.added)?,
                    };
                    let next = Again { added: carried, ..(*again).clone() };
                    (To::State(1 + self.states.insert_full(next).0), whole.unwrap_or(0))
                }
                Case::Value(_) | Case::Hand(_) | Case::Absent(_) => match plus(case, carried)? {
                    Case::Value(Value::Whole(number)) => (To::End(0), number),
                    ending @ (Case::Value(_) | Case::Hand(_) | Case::Again(_) | Case::Absent(_)) => {
                        (To::End(self.endings.insert_full(ending).0), 0)
                    }
                },
            };
            self.moves.push(Move { to, added, ways: ways.clone() });
        }
        self.graph.push(self.moves.drain(..));
        Ok(())
    }
}

fn plus(ending: Case, added: &Value) -> Result<Case> {
    if added.is_zero() { Ok(ending) } else { ending.value().apply(Operator::Add, added).map(Case::Value) }
}

pub(super) fn again(function: usize, arguments: Arguments) -> Spread {
    Spread::Sure(Case::Again(Rc::new(Again { function, arguments, added: Value::ZERO, is_negated: false })))
}

/// What a step ends with, added to a value or subtracted from it.
pub(super) fn shifted(last: &Case, by: &Value, is_subtracted: bool) -> Result<Case> {
    let operator = if is_subtracted { Operator::Subtract } else { Operator::Add };
    Ok(match last {
        Case::Again(again) => Case::Again(Rc::new(Again {
            added: by.apply(operator, &again.added)?,
            is_negated: again.is_negated != is_subtracted,
            ..(**again).clone()
        })),
        Case::Value(_) | Case::Hand(_) | Case::Absent(_) => Case::Value(by.apply(operator, last.value())?),
    })
}

impl<'a> Evaluator<'a, '_> {
    /// A process's call within its circle, which ends its step.
    pub(super) fn last_call(&mut self, function: usize, arguments: &'a [Expr]) -> Flow<Spread> {
        let (arguments, captured) = (self.arguments(function, arguments)?, self.captured(function)?);
        self.across(&arguments, &mut |_, arguments| {
            Ok(again(function, arguments.iter().chain(&captured).cloned().collect()))
        })
    }

    /// A sum of which one term may be such a call.
    pub(super) fn last_sum(&mut self, first: &'a Expr, rest: &'a [(Operator, Expr)]) -> Flow<Spread> {
        let (mut sides, mut is_subtracted) = ([Value::ZERO, Value::ZERO].map(Spread::from), false);
        for (operator, term) in
            [(Operator::Add, first)].into_iter().chain(rest.iter().map(|(operator, term)| (*operator, term)))
        {
            if self.plan.analysis.recursion.ends_a_step(term) {
                (sides[1], is_subtracted) = (self.value(term)?, operator == Operator::Subtract);
            } else {
                sides[0] = self.operation(None, &sides[0], operator, term)?;
            }
        }
        if let [Spread::Sure(added), last] = &sides {
            return Ok(last.map(|last| shifted(last, added.value(), is_subtracted), self.budget)?);
        }
        self.across(&sides, &mut |_, sides| {
            Ok(Spread::Sure(shifted(&sides[1], sides[0].value(), is_subtracted)?))
        })
    }

    pub(super) fn tolerance(&self) -> Fixed {
        fixed::one_in_two_to(self.settings.fineness.saturating_sub(COARSER).clamp(12, 96))
    }

    /// The chain of a part, if it calls a process or starts a game.
    pub(super) fn explored(&mut self, expr: &'a Expr) -> Flow<Option<Rc<Explored>>> {
        let Some(entry) = self.entry_of_chain(expr)? else { return Ok(None) };
        if let Some(explored) =
            self.known_chain(&entry).map_or_else(|| self.compiled_chain(&entry), |known| Ok(Some(known)))?
        {
            return Ok(Some(explored));
        }
        (!self.starts_a_game(expr)).then(|| self.plain_chain(&entry)).transpose()
    }

    fn known_chain(&self, entry: &Entry) -> Option<Rc<Explored>> {
        // Steps that were estimated may also have an exact form.
        let will_do = |known: &&Rc<Explored>| {
            !self.settings.must_be_exact || known.ledgers.iter().all(|(_, ledger)| self.is_exact(ledger))
        };
        self.processes.get(&entry.key).filter(will_do).cloned()
    }

    fn plain_chain(&mut self, entry: &Entry) -> Flow<Rc<Explored>> {
        let explored = self.explore(&entry.starts, entry.key.1, false)?;
        Ok(self.keep_chain(entry, explored)?)
    }

    pub(super) fn keep_chain(&mut self, entry: &Entry, explored: Explored) -> Result<Rc<Explored>> {
        let explored = Rc::new(explored);
        self.budget.track(&explored, explored.graph.bytes_soon())?;
        // Only the true figures of the answer ask again, and they ask for few.
        if self.processes.len() >= 32 {
            self.processes.clear();
        }
        self.processes.insert(entry.key.clone(), Rc::clone(&explored));
        Ok(explored)
    }

    /// There is no telling endless states from very many. So the search stops when those still to come are too unlikely
    /// to matter, and as much work again has not come to their end.
    fn explore(&mut self, start: &Spread, want: Want, carries: bool) -> Flow<Explored> {
        let mut search = Search {
            states: IndexSet::default(),
            endings: [Case::Value(Value::ZERO)].into_iter().collect(),
            graph: Graph::default(),
            moves: Vec::new(),
            odd: (!carries).then(Vec::new),
        };
        search.push(start, &Value::ZERO, false)?;
        let (begun, mut next_look, mut was_negligible, mut ledgers) =
            (self.budget.done(), FIRST_LOOK, false, Vec::new());
        let mut room = Room::default();
        let (mut was_running, mut slow_looks) = (fixed::ONE, 0);
        let mut overflow: Option<Error> = None;
        while let Some(state) =
            search.states.get_index(search.graph.len() - 1).filter(|_| overflow.is_none()).cloned()
        {
            let (step, ledger) = match self.body(state.function, &state.arguments, want) {
                // A number that doubles each time is soon too large, but by then hardly ever reached.
                Err(Stop::Failed(error)) if *error.kind() == ErrorKind::NumberTooLarge => {
                    overflow = Some(error);
                    continue;
                }
                step => step?,
            };
            ledgers.extend((!ledger.is_empty()).then_some((search.graph.len(), ledger)));
            search.push(&step, &state.added, state.is_negated)?;
            room.claim(&search, self.budget)?;
            self.budget.spend(200.0 + 100.0 * step.len() as f64)?;
            let effort = self.budget.done() - begun;
            if effort > next_look || search.graph.len() > MOST_STATES {
                let running = self.still_running(&search.graph, effort)?;
                // Some runs have ended, and doubling the work has three times failed to halve the others. At that rate they would
                // never become negligible, as those of a random walk do not.
                let is_slow = running < fixed::ONE - (fixed::ONE >> 20) && running > was_running / 2;
                slow_looks = if is_slow { slow_looks + 1 } else { 0 };
                let is_stalled =
                    slow_looks > 2 && search.graph.size() > STALLED_MOVES && running > self.tolerance();
                let is_negligible = running <= self.tolerance();
                was_running = running;
                if is_negligible && was_negligible || is_stalled || search.graph.len() > MOST_STATES {
                    break;
                }
                (was_negligible, next_look) = (is_negligible, 2.0 * (self.budget.done() - begun));
                self.refuse_a_trap(&search)?;
            }
        }
        self.refuse_a_trap(&search)?;
        let is_whole = search.graph.len() > search.states.len();
        if !is_whole {
            let running = self.still_running(&search.graph, FIRST_LOOK.max(self.budget.done() - begun))?;
            if running > self.tolerance() {
                let percent = Quotient::from(&Fraction::of(running, fixed::ONE)).percent_above();
                return Err(overflow
                    .unwrap_or_else(|| {
                        ErrorKind::StillRunning { states: search.graph.len() as u64 - 1, percent }.into()
                    })
                    .into());
            }
        }
        let (mut graph, mut endings) = (search.graph, search.endings.into_iter().collect());
        match search
            .odd
            .map_or(Some(Amounts::WHOLE), |odd| Amounts::written_into(&mut graph, &mut endings, odd))
        {
            Some(amounts) => Ok(Explored { graph, amounts, endings, is_whole, is_best: true, ledgers }),
            None => self.explore(start, want, true),
        }
    }

    /// An upper bound on the chance of never ending among the states that have their moves.
    fn still_running(&mut self, graph: &Graph, effort: f64) -> Result<Fixed> {
        Ok(graph.estimate(Sums::Ignored, self.tolerance(), effort / 6.0, self.budget)?.lost)
    }

    fn refuse_a_trap(&self, search: &Search) -> Result<()> {
        let stuck = |trap: usize| ErrorKind::MayNotEnd {
            state: self.written_call(search.states[trap - 1].function, &search.states[trap - 1].arguments),
        };
        search.graph.trap().map_or(Ok(()), |trap| Err(stuck(trap).into()))
    }

    pub(super) fn process(
        &mut self,
        call: &'a Expr,
        function: usize,
        arguments: &'a [Expr],
        want: Want,
    ) -> Flow<Spread> {
        let entry = self.entry_of_call(call, function, arguments, want)?;
        if let Some(result) = self.after_a_few_sure_steps(function, &entry)? {
            return Ok(result);
        } else if let Some(odds) = self.compiled_process(&entry)? {
            return Ok(odds);
        }
        let explored = self.known_chain(&entry).map_or_else(|| self.plain_chain(&entry), Ok)?;
        self.odds_of_chain(&explored)
    }

    /// A process that throws nothing is a loop, and a short one needs no chain.
    fn after_a_few_sure_steps(&mut self, function: usize, entry: &Entry) -> Flow<Option<Spread>> {
        let (analysis, body) = (self.plan.analysis, &self.plan.syntax.tables.functions[function].body);
        let mut step = entry.starts.clone();
        for _ in (0..FEW_STEPS).filter(|_| !analysis.rolls(body) && !analysis.chooses(body)) {
            let Spread::Sure(Case::Again(state)) = &step else { break };
            let next = self.body(state.function, &state.arguments, entry.key.1)?.0.into_case();
            let is_as_it_is = state.added == Value::ZERO && !state.is_negated;
            step = Spread::Sure(if is_as_it_is {
                next
            } else {
                shifted(&next, &state.added, state.is_negated)?
            });
        }
        Ok(matches!(step, Spread::Sure(Case::Value(_) | Case::Hand(_))).then_some(step))
    }

    pub(super) fn odds_of_chain(&mut self, explored: &Explored) -> Flow<Spread> {
        let exact = if self.precision().fineness.is_some() {
            self.attempt(EXACT_TRY, |this| this.exact_odds_of_chain(explored))?.flatten()
        } else {
            self.exact_odds_of_chain(explored)?
        };
        exact.map_or_else(|| self.estimated_odds_of_chain(explored), Ok)
    }

    /// `None` if its results have no end.
    pub(super) fn exact_odds_of_chain(&mut self, explored: &Explored) -> Flow<Option<Spread>> {
        let Some(heights) = explored.is_whole.then(|| explored.graph.heights()).flatten() else {
            return Ok(None);
        };
        let endings = explored.graph.endings(&heights, self.budget)?;
        self.results(explored, endings).map(Some)
    }

    pub(super) fn estimated_odds_of_chain(&mut self, explored: &Explored) -> Flow<Spread> {
        let endings = self.estimated_endings(explored)?;
        self.results(explored, endings)
    }

    fn results(&mut self, explored: &Explored, endings: Odds<(usize, i64)>) -> Flow<Spread> {
        if !explored.ledgers.is_empty() {
            self.count_visits(explored)?;
        }
        if explored.endings.len() == 1 && explored.amounts.is_whole() {
            return Ok(crate::distribution::Distribution::from(endings.relabelled(|(_, sum)| sum)).into());
        }
        let mut results = Mixture::new();
        for ((ending, sum), ways) in endings.into_parts().0 {
            let sum = explored.amounts.value(sum)?;
            let result =
                if ending == 0 { Case::Value(sum) } else { plus(explored.endings[ending].clone(), &sum)? };
            results.add_certain_within(result, ways, self.budget)?;
        }
        Ok(results.into_odds().into())
    }

    fn estimated_endings(&mut self, explored: &Explored) -> Flow<Odds<(usize, i64)>> {
        self.become_an_estimate()?;
        let sums = Sums::Counted(&|sum| explored.amounts.has_room(sum));
        // What the search left out may take up one tolerance already.
        let estimate = match explored.graph.estimate(sums, 2 * self.tolerance(), f64::INFINITY, self.budget) {
            Err(error)
                if matches!(error.kind(), ErrorKind::TooManyOutcomes { .. })
                    && explored.is_exact_sum()
                    && explored.amounts.digits.is_empty() =>
            {
                let moments = self.attempt(EXACT_TRY, |this| Ok(explored.graph.moments(this.budget)?))?;
                let with_mean = |[mean, _]: [_; 2]| {
                    ErrorKind::WaitTooLong {
                        mean: Quotient::from(&(Fraction(mean) / explored.amounts.unit)).number(4),
                    }
                    .into()
                };
                return Err(moments.map_or(error, with_mean).into());
            }
            estimate => estimate?,
        };
        // The last 32 places are mostly the noise of rounding down.
        let ways: Vec<_> = estimate
            .endings
            .into_iter()
            .map(|(ending, chance)| (ending, chance >> 32))
            .filter(|&(_, ways)| ways > 0)
            .collect();
        let total: Fixed = ways.iter().map(|(_, ways)| ways).sum();
        self.ledger.risk.lose(fixed::ONE - (total << 32), fixed::PLACES);
        if total == 0 {
            return Err(ErrorKind::NoBound.into());
        }
        Ok(Odds::distinct(
            ways.into_iter().map(|(ending, ways)| (ending, ways.into())).collect(),
            total.into(),
        ))
    }

    /// Weighs the ledger of each state by its mean number of visits.
    fn count_visits(&mut self, explored: &Explored) -> Result<()> {
        let estimate =
            explored.graph.estimate(Sums::Ignored, self.tolerance(), f64::INFINITY, self.budget)?;
        let unit = UBig::ONE << 60;
        let mut all = Ledger::default();
        for (state, ledger) in &explored.ledgers {
            // A thousandth more covers the rounding of floats.
            all.add(
                ledger.clone(),
                &UBig::from((estimate.visits[*state] * 1.001 * (1u64 << 60) as f64) as u128 + 1),
                &UBig::ONE,
            );
            self.budget.spend(1000.0)?;
        }
        if !all.is_exact() {
            self.ledger.risk.lose(estimate.lost, fixed::PLACES);
        }
        self.ledger.add(all, &UBig::ONE, &unit);
        Ok(())
    }
}
