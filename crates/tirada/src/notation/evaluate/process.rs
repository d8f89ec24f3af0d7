//! A process is a Markov chain over its arguments. This finds its states, and hands them to the engine's solver.

use std::rc::Rc;

use dashu_int::UBig;
use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::SmallVec;

use super::amounts::Amounts;
use super::calls::{Again, Arguments};
use super::ledger::Ledger;
use super::spread::{Case, Spread};
use super::{Evaluator, Flow, Stop};
use crate::budget::{Budget, Claim, Footprint, table_bytes};
use crate::error::{Error, ErrorKind, Result};
use crate::exact::fixed::{self, Fixed};
use crate::exact::{Fraction, Quotient};
use crate::markov::estimate::Sums;
use crate::markov::graph::{Graph, Move, To};
use crate::notation::analysis::{Calls, Want};
use crate::notation::syntax::{Expr, Operator};
use crate::notation::value::Value;
use crate::odds::{Mixture, Odds, Outcomes};

/// The memory of a state in the passes over a graph.
const PASS_BYTES: f64 = 60.0;
const MOST_STATES: usize = 1_000_000;
/// Past this many moves, a search that brings hardly any more runs to an end is given up.
const STALLED_MOVES: usize = 500_000;
/// After this much work, and each time that it doubles, the search looks whether the states still to come matter.
const FIRST_LOOK: f64 = 2e7;
/// Following a tail costs time in proportion to its bits, so its tolerance is this many coarser than the slack.
const COARSER: u32 = 12;
/// Where an estimate will do, an exact solution is tried for this long.
const EXACT_TRY: f64 = 2e8;

/// The states of a process from some start, which is state 0 and only leads to the first arguments.
pub(super) struct Explored {
    pub(super) graph: Graph,
    /// What the sums of its moves stand for.
    pub(super) amounts: Amounts,
    /// The first stands for every result that is added by the last move.
    pub(super) endings: Vec<Case>,
    /// Whether every state has its moves. If not, the others are too unlikely to matter.
    pub(super) is_whole: bool,
    /// Of the states that have any.
    pub(super) ledgers: Vec<(usize, Ledger)>,
}

impl Explored {
    /// Whether its graph is exactly the process, and its result the sum.
    pub(super) fn is_exact_sum(&self) -> bool {
        self.is_whole && self.endings.len() == 1 && self.ledgers.iter().all(|(_, ledger)| ledger.is_exact())
    }
}

pub(super) type Processes = FxHashMap<(usize, Want, SmallVec<[Spread; 3]>, Arguments), Rc<Explored>>;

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
    fn push(&mut self, step: &Spread, carried: &Value) -> Result<()> {
        for (case, ways) in step.pairs() {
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
                    let next = Again { arguments: again.arguments.clone(), added: carried };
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

fn again(arguments: &[Case]) -> Spread {
    Spread::Sure(Case::Again(Rc::new(Again { arguments: arguments.into(), added: Value::ZERO })))
}

impl<'a> Evaluator<'a, '_> {
    /// A process's call of itself, which ends its step.
    pub(super) fn last_call(&mut self, function: usize, arguments: &'a [Expr]) -> Flow<Spread> {
        let arguments = self.arguments(function, arguments)?;
        self.across(&arguments, &mut |_, arguments| Ok(again(arguments)))
    }

    /// A sum of which one term may be such a call.
    pub(super) fn last_sum(&mut self, first: &'a Expr, rest: &'a [(Operator, Expr)]) -> Flow<Spread> {
        let mut sides = [Value::ZERO, Value::ZERO].map(Spread::from);
        for (operator, term) in
            [(Operator::Add, first)].into_iter().chain(rest.iter().map(|(operator, term)| (*operator, term)))
        {
            if self.plan.analysis.recursion.is_tail(term) {
                sides[1] = self.value(term)?;
            } else {
                sides[0] = self.operation(None, &sides[0], operator, term)?;
            }
        }
        let add = |added: &Value, last: &Case| match last {
            Case::Again(again) => Ok(Case::Again(Rc::new(Again {
                arguments: again.arguments.clone(),
                added: again.added.apply(Operator::Add, added)?,
            }))),
            Case::Value(_) | Case::Hand(_) | Case::Absent(_) => {
                added.apply(Operator::Add, last.value()).map(Case::Value)
            }
        };
        if let [Spread::Sure(added), last] = &sides {
            return Ok(last.map(|last| add(added.value(), last), self.budget)?);
        }
        self.across(&sides, &mut |_, sides| Ok(Spread::Sure(add(sides[0].value(), &sides[1])?)))
    }

    fn tolerance(&self) -> Fixed {
        fixed::one_in_two_to(self.settings.fineness.saturating_sub(COARSER).clamp(12, 96))
    }

    pub(super) fn explored(
        &mut self,
        function: usize,
        arguments: &'a [Expr],
        want: Want,
    ) -> Flow<Rc<Explored>> {
        let want = if self.plan.analysis.recursion.calls[function] == (Calls::Process { adds: true }) {
            Want::Total
        } else {
            want
        };
        let key = (function, want, self.arguments(function, arguments)?, self.captured(function)?);
        // Steps that were estimated may also have an exact form.
        let will_do = |known: &&Rc<Explored>| {
            !self.settings.must_be_exact || known.ledgers.iter().all(|(_, ledger)| self.is_exact(ledger))
        };
        if let Some(known) = self.processes.get(&key).filter(will_do) {
            return Ok(Rc::clone(known));
        }
        let start = self.across(&key.2, &mut |_, arguments| Ok(again(arguments)))?;
        let explored = Rc::new(self.explore(function, &start, &key.3, want, false)?);
        self.budget.track(&explored, explored.graph.bytes_soon())?;
        // Only the true figures of the answer ask again, and they ask for few.
        if self.processes.len() >= 32 {
            self.processes.clear();
        }
        self.processes.insert(key, Rc::clone(&explored));
        Ok(explored)
    }

    /// There is no telling endless states from very many. So the search stops when those still to come are too unlikely
    /// to matter, and as much work again has not come to their end.
    fn explore(
        &mut self,
        function: usize,
        start: &Spread,
        captured: &[Case],
        want: Want,
        carries: bool,
    ) -> Flow<Explored> {
        let mut search = Search {
            states: IndexSet::default(),
            endings: [Case::Value(Value::ZERO)].into_iter().collect(),
            graph: Graph::default(),
            moves: Vec::new(),
            odd: (!carries).then(Vec::new),
        };
        search.push(start, &Value::ZERO)?;
        let (begun, mut next_look, mut was_negligible, mut ledgers) =
            (self.budget.done(), FIRST_LOOK, false, Vec::new());
        let mut room = Room::default();
        let (mut was_running, mut slow_looks) = (fixed::ONE, 0);
        let mut overflow: Option<Error> = None;
        while let Some(Again { arguments, added }) =
            search.states.get_index(search.graph.len() - 1).filter(|_| overflow.is_none())
        {
            let (given, carried): (Arguments, _) =
                (arguments.iter().chain(captured).cloned().collect(), added.clone());
            let (step, ledger) = match self.body(function, &given, want) {
                // A number that doubles each time is soon too large, but by then hardly ever reached.
                Err(Stop::Failed(error)) if *error.kind() == ErrorKind::NumberTooLarge => {
                    overflow = Some(error);
                    continue;
                }
                step => step?,
            };
            ledgers.extend((!ledger.is_empty()).then_some((search.graph.len(), ledger)));
            search.push(&step, &carried)?;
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
                self.refuse_a_trap(function, &search)?;
            }
        }
        self.refuse_a_trap(function, &search)?;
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
            Some(amounts) => Ok(Explored { graph, amounts, endings, is_whole, ledgers }),
            None => self.explore(function, start, captured, want, true),
        }
    }

    /// An upper bound on the chance of never ending among the states that have their moves.
    fn still_running(&mut self, graph: &Graph, effort: f64) -> Result<Fixed> {
        Ok(graph.estimate(Sums::Ignored, self.tolerance(), effort / 6.0, self.budget)?.lost)
    }

    fn refuse_a_trap(&self, function: usize, search: &Search) -> Result<()> {
        let stuck = |trap: usize| ErrorKind::MayNotEnd {
            state: self.written_call(function, &search.states[trap - 1].arguments),
        };
        search.graph.trap().map_or(Ok(()), |trap| Err(stuck(trap).into()))
    }

    pub(super) fn process(&mut self, function: usize, arguments: &'a [Expr], want: Want) -> Flow<Spread> {
        let explored = self.explored(function, arguments, want)?;
        let exact = match explored.is_whole.then(|| explored.graph.heights()).flatten() {
            Some(heights) if self.precision().fineness.is_some() => {
                self.attempt(EXACT_TRY, |this| Ok(explored.graph.endings(&heights, this.budget)?))?
            }
            Some(heights) => Some(explored.graph.endings(&heights, self.budget)?),
            None => None,
        };
        let endings = if let Some(endings) = exact { endings } else { self.estimated_endings(&explored)? };
        if !explored.ledgers.is_empty() {
            self.count_visits(&explored)?;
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
