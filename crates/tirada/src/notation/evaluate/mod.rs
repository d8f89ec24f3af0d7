//! The exact odds of a question.
//!
//! Each part gives a [`Spread`]. Separate parts are combined by the engine's kernels. A name, a test or a random count
//! is met by working out what follows for each of its cases (`cases`), and cases that look alike share that work
//! (`memory`). Hands are not listed unless they must be (`view`, `tables`). A function that calls itself is a chain (`process`) or is
//! worked out once for each set of arguments (`calls`). Beside the odds goes a `ledger` of how far off they can be.

mod advisor;
mod blocks;
mod calls;
mod cases;
mod choices;
mod dice;
mod each;
mod hand;
mod hands;
mod joint;
mod ledger;
mod memory;
mod packing;
mod process;
mod reading;
mod spread;
mod tables;
mod uncut;
mod view;

use std::ops::Range;
use std::rc::Rc;

use dashu_int::UBig;
use indexmap::IndexSet;

use super::sums;
use super::syntax::{Expr, Logic, Math, Node, Operator, Syntax};
use super::usage::{Usage, Want};
use super::value::Value;
use crate::accuracy::figures::Figures;
use crate::accuracy::{CutRisk, Precision};
use crate::budget::{Budget, Cost};
use crate::distribution::Distribution;
use crate::error::{Error, ErrorKind, Result};
use crate::exact::Fraction;
use crate::odds::{Odds, Outcomes};
pub(super) use advisor::{Advisor, Known};
pub(super) use calls::MOST_WAITING;
use cases::Repeats;
pub use choices::{Choice, Chosen};
use ledger::Ledger;
use memory::Memory;
use spread::{Case, Spread};
use tables::{Table, Unread};

/// The work of one step of arithmetic, and of one that may have dice in it.
const PLAIN_WORK: f64 = 12.0;
const COSTLY_WORK: f64 = 100.0;

/// The slack of each rounding starts at one in 2 to this power.
const FINENESS: u32 = 56;
/// The true figures may take this much work, and three times that of the estimate.
const FIGURES_WORK: f64 = 3e9;

/// How closely a question is to be worked out.
#[derive(Clone, Copy)]
#[expect(clippy::struct_excessive_bools, reason = "each is a separate setting")]
pub(super) struct Settings {
    pub(super) depth: usize,
    /// Whether the depth is the user's, and so a rule of the game. Then no dice are rounded unless that is asked for.
    pub(super) has_own_depth: bool,
    pub(super) fineness: u32,
    /// Whether to round from the start, and not only once something is an estimate anyway.
    pub(super) rounds: bool,
    pub(super) must_be_exact: bool,
    pub(super) records_choices: bool,
}

impl Settings {
    /// A cheap first pass finds how many chains can start, and so the depth that they need.
    pub(super) fn first(depth: Option<usize>) -> Self {
        Self {
            depth: depth.unwrap_or(1),
            has_own_depth: depth.is_some(),
            fineness: FINENESS,
            rounds: false,
            must_be_exact: false,
            records_choices: false,
        }
    }
}

/// What a question came to, with chains of explosions followed to some depth.
pub(super) struct Evaluated {
    /// `None` if a `given` never held, though it might with longer chains.
    pub(super) odds: Option<Totals>,
    /// The chance that the `given`s of the outermost block held, if it has any.
    pub(super) given: Option<Fraction>,
    pub(super) risk: CutRisk,
    /// Whether a process was given up with states still to come.
    pub(super) has_endless_states: bool,
    /// If they were recorded: the choices made, each with the mean number of times.
    pub(super) choices: Vec<(Choice, f64)>,
}

pub(super) enum Totals {
    Whole(Distribution),
    Mixed(Odds<Value>),
}

/// Why the work on a part ended early.
enum Stop {
    Failed(Error),
    /// It read something new from a hand on a table, and is to be done again for each value of that.
    Unread(Box<Unread>),
    /// A `given` never held, though chains of explosions were cut short.
    TooShallow(Box<CutRisk>),
    /// Calls have gone deep into the stack, and this one is to be worked out first.
    Deep(Rc<calls::Call>),
}

impl<E: Into<Error>> From<E> for Stop {
    fn from(error: E) -> Self {
        Self::Failed(error.into())
    }
}

impl Stop {
    fn into_error(self) -> Error {
        match self {
            Self::Failed(error) => error,
            Self::TooShallow(_) => ErrorKind::UnknownMean.into(),
            Self::Unread(_) | Self::Deep(_) => {
                unreachable!("every table takes its own readings, and the outermost call all others")
            }
        }
    }

    /// Sets the place of an error, unless an inner step has named a narrower one.
    fn at(self, expr: &Expr) -> Self {
        self.within(&expr.span)
    }

    fn within(self, span: &Range<usize>) -> Self {
        if let Self::Failed(error) = self { Self::Failed(error.at(span.clone())) } else { self }
    }

    /// [`Self::at`] if the error is that something is a word, a tuple or a number where it cannot be.
    fn about(self, expr: &Expr) -> Self {
        if matches!(&self, Self::Failed(error) if error.mixes_kinds()) { self.at(expr) } else { self }
    }
}

type Flow<T> = Result<T, Stop>;

#[expect(clippy::struct_excessive_bools, reason = "each is a separate setting")]
pub(super) struct Evaluator<'a, 'b> {
    syntax: &'a Syntax,
    usage: &'a Usage<'a>,
    words: Vec<Value>,
    /// How far chains of explosions are followed.
    depth: usize,
    has_own_depth: bool,
    fineness: u32,
    /// Whether the answer is an estimate by now, so that long counts may be rounded.
    rounds: bool,
    must_be_exact: bool,
    has_endless_states: bool,
    budget: &'a mut Budget<'b>,
    /// What each name stands for now. Whatever gives one a value puts the old one back afterwards.
    names: Vec<Spread>,
    /// For a name that is read once, in the search for true figures: the part that gives it.
    aliases: Vec<Option<&'a Expr>>,
    ledger: Ledger,
    strategy: Option<IndexSet<Choice, rustc_hash::FxBuildHasher>>,
    calls: calls::Calls,
    processes: process::Processes,
    given: Option<Fraction>,
    tables: Vec<Table>,
    /// Nothing more can be laid on the tables before this one.
    first_open: usize,
    memory: Memory<'a>,
    repeats: Repeats,
    /// How deep the work is on the stack.
    levels: usize,
}

impl<'a, 'b> Evaluator<'a, 'b> {
    pub(super) fn new(
        syntax: &'a Syntax,
        usage: &'a Usage<'a>,
        settings: Settings,
        budget: &'a mut Budget<'b>,
    ) -> Self {
        let Settings { depth, has_own_depth, fineness, rounds, must_be_exact, records_choices } = settings;
        Self {
            syntax,
            usage,
            words: Value::words(&syntax.tables),
            depth,
            has_own_depth,
            fineness,
            rounds,
            must_be_exact,
            has_endless_states: false,
            budget,
            names: vec![Spread::REJECTED; syntax.tables.names.len()],
            aliases: vec![None; syntax.tables.names.len()],
            ledger: Ledger::default(),
            strategy: records_choices.then(IndexSet::default),
            calls: calls::Calls::default(),
            processes: process::Processes::default(),
            given: None,
            tables: Vec::new(),
            first_open: 0,
            memory: Memory::default(),
            repeats: Repeats::ONCE,
            levels: 0,
        }
    }

    pub(super) fn evaluate(&mut self) -> Result<Evaluated> {
        let (spread, Ledger { risk, choices }) =
            match self.weighing_apart(|this| this.value(&this.syntax.root)) {
                Ok((spread, ledger)) => (Some(spread), ledger),
                Err(Stop::TooShallow(risk)) => (None, Ledger { risk: *risk, ..Ledger::default() }),
                Err(stop) => return Err(stop.into_error()),
            };
        // What is remembered may share the result, which would then have to be copied.
        (self.memory, self.calls) = Default::default();
        let odds = spread.map(|spread| match spread {
            Spread::Whole(whole) => Totals::Whole(Rc::unwrap_or_clone(whole)),
            Spread::Sure(Case::Value(Value::Whole(number))) => Totals::Whole(Distribution::constant(number)),
            Spread::Sure(_) | Spread::Mixed(_) => {
                let ways = spread.pairs().map(|(case, ways)| (case.value().clone(), ways.clone())).collect();
                Totals::Mixed(Odds::distinct(ways, spread.all_ways().clone()))
            }
        });
        let strategy = self.strategy.take().unwrap_or_default();
        let choices = choices.into_iter().map(|(choice, times)| (strategy[choice].clone(), times)).collect();
        Ok(Evaluated {
            odds,
            given: self.given.take(),
            risk,
            has_endless_states: self.has_endless_states,
            choices,
        })
    }

    /// What is known exactly of the question's true answer.
    pub(super) fn true_figures(&mut self) -> Result<Figures> {
        let work = FIGURES_WORK + 3.0 * self.budget.done();
        self.attempt(work, |this| this.figures(&this.syntax.root))
            .map(Option::unwrap_or_default)
            .map_err(Stop::into_error)
    }

    /// The exact odds of the question, with everything from `top` up as `top`, if they are within `work`.
    pub(super) fn true_odds(&mut self, top: i64, work: f64) -> Result<Option<Distribution>> {
        self.attempt(work, |this| this.capped(&this.syntax.root, top))
            .map(Option::flatten)
            .map_err(Stop::into_error)
    }

    fn precision(&self) -> Precision {
        Precision {
            depth: self.depth,
            fineness: (self.rounds && !self.must_be_exact).then_some(self.fineness),
        }
    }

    /// Hears that what is being worked out cannot be exact.
    fn become_an_estimate(&mut self) -> Flow<()> {
        if self.must_be_exact {
            return Err(ErrorKind::NotExact.into());
        }
        self.rounds |= !self.has_own_depth;
        Ok(())
    }

    /// [`Self::wanted`] for a part whose result is kept elsewhere.
    fn wanted_afresh(&mut self, expr: &'a Expr, want: Want) -> Flow<Spread> {
        self.budget.spend(COSTLY_WORK)?;
        self.deeper(|this| this.costly_node(expr, want)).map_err(|stop| stop.at(expr))
    }

    /// [`Self::node`], with what its own kernels lose by rounding.
    #[inline]
    fn costly_node(&mut self, expr: &'a Expr, want: Want) -> Flow<Spread> {
        let outer = self.budget.swap_rounding(false);
        let result = self.node(expr, want).and_then(|spread| self.shortened(spread));
        if self.budget.swap_rounding(outer) {
            // A slack for each term of a sum, and a few for the steps of any other part.
            self.ledger.risk.lose(4 + expr.parts().len() as u128, self.fineness);
        }
        result
    }

    #[inline]
    fn shortened(&mut self, spread: Spread) -> Flow<Spread> {
        let Spread::Whole(whole) = &spread else { return Ok(spread) };
        Ok(self.precision().trimmed(whole, self.budget)?.map_or(spread, Spread::from))
    }

    /// The odds of one value: for a hand, its total.
    #[inline]
    fn value(&mut self, expr: &'a Expr) -> Flow<Spread> {
        self.wanted(expr, Want::Total)
    }

    #[inline]
    fn wanted(&mut self, expr: &'a Expr, want: Want) -> Flow<Spread> {
        if let Node::Number(number) = expr.node {
            return Ok(Value::Whole(number).into());
        } else if let Node::Name(name) = expr.node
            && let Spread::Sure(Case::Value(Value::Whole(number))) = self.names[name]
        {
            return Ok(Value::Whole(number).into());
        }
        self.compound(expr, want).map_err(|stop| stop.at(expr))
    }

    fn compound(&mut self, expr: &'a Expr, want: Want) -> Flow<Spread> {
        if !expr.is_costly {
            self.budget.spend(PLAIN_WORK)?;
            return self.node(expr, want);
        }
        self.budget.spend(COSTLY_WORK)?;
        self.deeper(|this| {
            if this.repeats.mixtures > 0 { this.remembered(expr, want) } else { this.costly_node(expr, want) }
        })
    }

    fn node(&mut self, expr: &'a Expr, want: Want) -> Flow<Spread> {
        if expr.is_costly
            && (want == Want::Total || !matches!(expr.node, Node::Pool(_)))
            && let Some(sum) = sums::fair(expr)
        {
            return Ok(self.precision().fair_sum(&sum, self.budget)?.into());
        }
        Ok(match &expr.node {
            Node::Number(number) => Value::Whole(*number).into(),
            Node::Decimal(above, below) => Value::ratio(*above, *below)?.into(),
            Node::Word(word) => self.words[*word].clone().into(),
            Node::Tuple(parts) => self.tuple(parts)?,
            Node::Name(name) => match self.alias(*name) {
                Some(value) => self.value(value)?,
                None => self.as_wanted(self.names[*name].clone(), want)?,
            },
            Node::Negative(inner) => {
                Spread::from(Value::ZERO).apply(Operator::Subtract, &self.value(inner)?, self.budget)?
            }
            Node::Not(inner) => {
                let [yes, no] = self.truth(inner)?;
                Distribution::from_pairs([(0, yes.clone()), (1, no.clone())], yes + no).into()
            }
            Node::Chain(first, rest) if expr.is_costly && self.usage.recursion.is_last(expr) => {
                self.last_sum(first, rest)?
            }
            Node::Chain(first, rest) => self.chain(expr, first, rest)?,
            Node::Logic(logic, tests) => self.logic(expr, *logic, tests)?,
            Node::If(all) => self.choice(all, want)?,
            Node::Math(Math::Min, all) if expr.is_costly => self.least_of(expr, all)?,
            Node::Math(math, all) => self.math(*math, all.iter())?,
            Node::Chance(chance) => self.chance(chance)?,
            Node::Pool(pool) => self.pool(pool, want)?,
            Node::Hand(hand) => {
                let hands = self.made(hand)?;
                self.as_wanted(hands, want)?
            }
            Node::Read(measure, all) => self.measured(*measure, all)?,
            Node::Apply(function, arguments) => self.call(expr, *function, arguments, want)?,
            Node::Choose(goal, options) => self.choose(expr, *goal, options, want)?,
            Node::Then(statement, rest) => self.statement(statement, rest, want)?,
            Node::Retry(block) => self.retried(expr, block, want)?,
        })
    }

    fn values(&mut self, all: impl IntoIterator<Item = &'a Expr>) -> Flow<Vec<Spread>> {
        all.into_iter().map(|expr| self.value(expr)).collect()
    }

    fn tuple(&mut self, parts: &'a [Expr]) -> Flow<Spread> {
        let parts = self.values(parts)?;
        self.budget.admit(Cost::of_table(parts.iter().map(|part| part.len() as f64).product(), 0.0, 0.0))?;
        self.across(&parts, &mut |_, parts| {
            Ok(Value::Tuple(parts.iter().map(|part| part.value().clone()).collect()).into())
        })
    }

    fn chain(&mut self, whole: &Expr, first: &'a Expr, rest: &'a [(Operator, Expr)]) -> Flow<Spread> {
        if let [(operator @ Operator::Compare(_), second)] = rest
            && let Some(sides) = self.under_a_cap(whole, &[first, second])?
        {
            return Ok(sides[0].apply(*operator, &sides[1], self.budget)?);
        }
        // The fair dice of a sum go together, which is far cheaper than adding them term by term.
        if let Some((fair, others)) = whole.is_costly.then(|| sums::split(first, rest)).flatten() {
            let fair = self.precision().fair_sum(&fair, self.budget)?.into();
            return others
                .into_iter()
                .try_fold(fair, |sum, (operator, term)| self.operation(None, &sum, operator, term));
        }
        let mut result = self.value(first)?;
        for (place, (operator, term)) in rest.iter().enumerate() {
            result = self.operation((place == 0).then_some(first), &result, *operator, term)?;
        }
        Ok(result)
    }

    /// `left` is what gave the left side, if one part did.
    #[inline]
    fn operation(
        &mut self,
        left: Option<&Expr>,
        so_far: &Spread,
        operator: Operator,
        term: &'a Expr,
    ) -> Flow<Spread> {
        let operand = self.value(term)?;
        let result = so_far.apply(operator, &operand, self.budget).map_err(|error| {
            let is_the_terms = matches!(error.kind(), ErrorKind::DivisionByZero | ErrorKind::FractionalPower);
            let is_odd =
                |side: &Spread| !error.kind().is_limit() && side.odd_one_out(Value::is_number).is_some();
            let is_a_misfit = matches!(error.kind(), ErrorKind::NotATuple { .. });
            let culprit = match (is_odd(so_far), is_odd(&operand)) {
                (true, true) if is_a_misfit => Some(term),
                (true, _) => left,
                (false, is_odd) => (is_odd || is_the_terms).then_some(term),
            };
            culprit.into_iter().fold(Stop::from(error), Stop::at)
        })?;
        if term.is_costly { self.shortened(result) } else { Ok(result) }
    }

    /// The ways in which a test holds, and those in which it does not.
    fn truth(&mut self, test: &'a Expr) -> Flow<[UBig; 2]> {
        self.value(test)?.truth().map_err(|error| Stop::from(error).at(test))
    }

    /// Takes the first test that is not sure to fail, and what follows from it either way. `then` is given the place
    /// of a test that held, or `None` if none did.
    fn first_that(
        &mut self,
        mut tests: impl Iterator<Item = (usize, &'a Expr)> + Clone,
        holds: bool,
        then: &mut dyn FnMut(&mut Self, Option<usize>) -> Flow<Spread>,
    ) -> Flow<Spread> {
        while let Some((place, test)) = tests.next() {
            let value = self.value(test)?;
            if let Spread::Sure(Case::Value(Value::Whole(number))) = value {
                if (number != 0) == holds {
                    return then(self, Some(place));
                }
                continue;
            }
            let ways = value.truth().map_err(|error| Stop::from(error).at(test))?;
            return self.by_truth(ways, &mut |this, truth| {
                if truth == holds {
                    then(this, Some(place))
                } else {
                    this.first_that(tests.clone(), holds, then)
                }
            });
        }
        then(self, None)
    }

    fn logic(&mut self, whole: &Expr, logic: Logic, tests: &'a [Expr]) -> Flow<Spread> {
        let settles = logic == Logic::Or;
        if let Some((last, others)) =
            tests.split_last().filter(|_| whole.is_costly && self.usage.recursion.is_last(whole))
        {
            let then = &mut |this: &mut Self, found: Option<usize>| {
                if found.is_some() { Ok(Value::from(settles).into()) } else { this.value(last) }
            };
            return self.first_that(others.iter().enumerate(), settles, then);
        }
        self.first_that(tests.iter().enumerate(), settles, &mut |_, found| {
            Ok(Value::from(found.is_some() == settles).into())
        })
    }

    fn choice(&mut self, all: &'a [Expr], want: Want) -> Flow<Spread> {
        let tests = all[..all.len() - 1].iter().enumerate().step_by(2);
        self.first_that(tests, true, &mut |this, found| {
            this.wanted(&all[found.map_or(all.len() - 1, |test| test + 1)], want)
        })
    }

    fn least_of(&mut self, whole: &Expr, all: &'a [Expr]) -> Flow<Spread> {
        let Some(sides) = self.under_a_cap(whole, &all.iter().collect::<Vec<_>>())? else {
            return self.math(Math::Min, all.iter());
        };
        Ok(sides[1..]
            .iter()
            .try_fold(sides[0].clone(), |least, next| least.math(Math::Min, next, self.budget))?)
    }

    fn math(&mut self, math: Math, all: impl Iterator<Item = &'a Expr>) -> Flow<Spread> {
        let mut result: Option<Spread> = None;
        for argument in all {
            let value = self.value(argument)?;
            if let Some(odd) = value.odd_one_out(Value::is_number) {
                return Err(Stop::from(odd.not_a_number()).at(argument));
            }
            result = Some(match result {
                Some(so_far) => so_far.math(math, &value, self.budget)?,
                None if matches!(math, Math::Min | Math::Max) => value,
                None => value.math(math, &Value::ZERO.into(), self.budget)?,
            });
        }
        Ok(result.unwrap_or(Spread::REJECTED))
    }

    fn chance(&mut self, chance: &'a Expr) -> Flow<Spread> {
        let chances = self.value(chance)?;
        let tried = self.each_case(&chances, &mut |_, case| {
            let (yes, all) = case.value().fraction()?.as_chance()?;
            Ok(Distribution::from_pairs([(0, &all - &yes), (1, yes)], all).into())
        });
        tried.map_err(|stop| stop.at(chance))
    }
}
