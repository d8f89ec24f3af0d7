//! The exact odds of a question.
//!
//! Each part gives a [`Spread`]. Separate parts are combined by the engine's kernels (`operations`). A name, a test or a
//! random count is met by working out what follows for each of its cases (`cases`), and cases that look alike share that work
//! (`memory`). Hands are not listed unless they must be (`view`, `tables`). A function that calls itself is compiled (`game`), or is a
//! chain (`process`), or is worked out once for each set of arguments (`calls`). Beside the odds goes a `ledger` of how far off they can be.

mod advisor;
mod alike;
mod amounts;
mod blocks;
mod builtins;
mod cache;
mod calls;
mod cases;
mod choices;
mod dice;
mod each;
mod footprint;
mod game;
mod hand;
mod hands;
mod joint;
mod ledger;
mod lets;
mod long_run;
mod measures;
mod memory;
mod opening;
mod operations;
mod packing;
mod poker;
mod process;
mod reading;
mod spread;
mod tables;
mod together;
mod tree;
mod uncut;
mod view;

use std::ops::Range;
use std::rc::Rc;

use indexmap::IndexSet;

use super::analysis::Want;
use super::plan::{Plan, Sum};
use super::strategy::{Opening, Strategy};
use super::syntax::{Expr, Hand, Math, Node, Operator};
use super::value::Value;
use crate::accuracy::figures::Figures;
use crate::accuracy::growth::Growth;
use crate::accuracy::{CutRisk, Precision};
use crate::budget::Budget;
use crate::distribution::Distribution;
use crate::error::{Error, ErrorKind, Result};
use crate::exact::Fraction;
use crate::odds::{Odds, Outcomes};
pub(super) use advisor::{Advice, Advisor, Known};
pub(super) use calls::MOST_WAITING;
use cases::Repeats;
pub use footprint::room_to_show;
pub(super) use game::Rough;
use ledger::Ledger;
use memory::Memory;
pub(super) use process::EXACT_TRY;
use spread::{Absent, Case, Spread};
use tables::{Table, Unread};

/// The work of one step of arithmetic, and of one that may have dice in it.
const PLAIN_WORK: f64 = 12.0;
const COSTLY_WORK: f64 = 100.0;

/// The slack of each rounding starts at one in 2 to this power.
const FINENESS: u32 = 56;
/// The true figures may take this much work, and three times that of the estimate.
const FIGURES_WORK: f64 = 3e9;
/// A bound on its tail may take this much, and as much again as all before it.
const GROWTH_WORK: f64 = 3e8;

/// How closely a question is to be worked out.
#[derive(Clone, Copy)]
#[expect(clippy::struct_excessive_bools, reason = "each is a separate setting")]
pub(super) struct Settings {
    pub(super) depth: usize,
    /// Whether the depth is the user's, and so a rule of the game. Then no dice are rounded unless that is asked for.
    pub(super) has_own_depth: bool,
    pub(super) fineness: u32,
    /// By how many bits the bound is to be under the usual one.
    pub(super) closer: u32,
    /// Whether to round from the start, and not only once something is an estimate anyway.
    pub(super) rounds: bool,
    pub(super) must_be_exact: bool,
    pub(super) records_choices: bool,
    /// Whether to find what each option is worth, if the question starts with a choice.
    pub(super) weighs_the_opening: bool,
    /// If a game may be estimated when it is large: the most work that its exact odds may take.
    pub(super) exact_work: Option<f64>,
    /// Whether a game that is the whole answer may give only its mean.
    pub(super) a_mean_will_do: bool,
    /// Only tests do without.
    pub(super) compiles: bool,
}

impl Settings {
    /// A cheap first pass finds how many chains can start, and so the depth that they need.
    pub(super) fn first(depth: Option<usize>) -> Self {
        Self {
            depth: depth.unwrap_or(1),
            has_own_depth: depth.is_some(),
            fineness: FINENESS,
            closer: 0,
            rounds: false,
            must_be_exact: false,
            records_choices: false,
            weighs_the_opening: false,
            exact_work: None,
            a_mean_will_do: false,
            compiles: true,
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
    pub(super) regret: f64,
    /// Whether a game was estimated for its size, and what is known of it if it is the whole answer.
    pub(super) was_too_large: bool,
    pub(super) rough: Option<Rough>,
    /// These two, if the settings ask for them.
    pub(super) strategy: Strategy,
    pub(super) opening: Option<Opening>,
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
    /// The hand that opened this table is cheaper listed than read, and its work is to be done again for each hand.
    BetterListed(usize),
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
            Self::Unread(_) | Self::BetterListed(_) | Self::Deep(_) => {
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

pub(super) struct Evaluator<'a, 'b> {
    plan: &'a Plan<'a>,
    /// `rounds` is set once the answer is an estimate, so that long counts may be rounded.
    settings: Settings,
    budget: &'a mut Budget<'b>,
    /// What each name stands for now. Whatever gives one a value puts the old one back afterwards.
    names: Vec<Spread>,
    /// For a name that is read once, in the search for true figures: what it stands for.
    aliases: Vec<Option<uncut::Alias<'a>>>,
    ledger: Ledger,
    strategy: Option<IndexSet<choices::Choice, rustc_hash::FxBuildHasher>>,
    calls: calls::Calls,
    processes: process::Processes,
    games: game::Games<'a>,
    alike: alike::Alike<'a>,
    given: Option<Fraction>,
    tables: Vec<Table>,
    /// Nothing more can be laid on the tables before this one.
    first_open: usize,
    memory: Memory,
    repeats: Repeats,
    /// How deep the work is on the stack.
    levels: usize,
}

impl<'a, 'b> Evaluator<'a, 'b> {
    pub(super) fn new(plan: &'a Plan<'a>, settings: Settings, budget: &'a mut Budget<'b>) -> Self {
        let names = plan.syntax.tables.names.len();
        Self {
            plan,
            settings,
            budget,
            names: vec![Absent::Unbound.into(); names],
            aliases: vec![None; names],
            ledger: Ledger::default(),
            strategy: settings.records_choices.then(IndexSet::default),
            calls: calls::Calls::default(),
            processes: process::Processes::default(),
            games: game::Games::default(),
            alike: alike::Alike::default(),
            given: None,
            tables: Vec::new(),
            first_open: 0,
            memory: Memory::default(),
            repeats: Repeats::ONCE,
            levels: 0,
        }
    }

    pub(super) fn evaluate(&mut self) -> Result<Evaluated> {
        let (spread, Ledger { risk, choices, regret }) =
            match self.weighing_apart(|this| this.value(&this.plan.syntax.root)) {
                Ok((spread, ledger)) => (Some(spread), ledger),
                Err(Stop::TooShallow(risk)) => (None, Ledger { risk: *risk, ..Ledger::default() }),
                Err(stop) => return Err(stop.into_error()),
            };
        let (rough, was_too_large, strategy) =
            (self.games.rough, self.games.was_too_large, self.strategy(choices));
        let opening =
            if self.settings.weighs_the_opening { self.opening().map_err(Stop::into_error)? } else { None };
        self.games.forget();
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
        Ok(Evaluated {
            odds,
            given: self.given.take(),
            risk,
            regret,
            was_too_large,
            rough,
            strategy,
            opening,
        })
    }

    /// What is known exactly of the question's true answer, or of one part of it.
    pub(super) fn true_figures(&mut self, part: Option<usize>) -> Result<Figures> {
        let root = &self.plan.syntax.root;
        self.attempt(FIGURES_WORK + 3.0 * self.budget.done(), |this| match part {
            Some(place) => this.figures_of_part(root, place),
            None => this.figures(root),
        })
        .map(Option::unwrap_or_default)
        .map_err(Stop::into_error)
    }

    /// How large the true answer, or any part of it, can be. `held` is at most the chance of what it was given.
    pub(super) fn true_growth(&mut self, held: f64) -> Result<Growth> {
        let root = &self.plan.syntax.root;
        let block = if let Node::Retry(_, block) = &root.node { block } else { root };
        self.attempt(GROWTH_WORK + self.budget.done(), |this| this.growth(block))
            .map(|growth| growth.unwrap_or(Growth::UNKNOWN).given(held))
            .map_err(Stop::into_error)
    }

    /// The exact odds of the question, with everything from `top` up as `top`, if they are within `work`.
    pub(super) fn true_odds(&mut self, top: i64, work: f64) -> Result<Option<Distribution>> {
        self.attempt(work, |this| this.capped(&this.plan.syntax.root, top))
            .map(Option::flatten)
            .map_err(Stop::into_error)
    }

    fn precision(&self) -> Precision {
        Precision {
            depth: self.settings.depth,
            fineness: (self.settings.rounds && !self.settings.must_be_exact)
                .then_some(self.settings.fineness),
        }
    }

    /// Whether a part is exact. Under a depth of the user's, the cut is the rule of the game.
    fn is_exact(&self, ledger: &Ledger) -> bool {
        ledger.is_exact() || self.settings.has_own_depth && !ledger.risk.is_rounded()
    }

    /// Hears that what is being worked out cannot be exact.
    fn become_an_estimate(&mut self) -> Flow<()> {
        if self.settings.must_be_exact {
            return Err(ErrorKind::NotExact.into());
        }
        self.settings.rounds |= !self.settings.has_own_depth;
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
            self.ledger.risk.lose(4 + expr.parts().len() as u128, self.settings.fineness);
        }
        result
    }

    #[inline]
    fn shortened(&mut self, spread: Spread) -> Flow<Spread> {
        spread.tracked(self.budget)?;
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

    #[inline]
    fn node(&mut self, expr: &'a Expr, want: Want) -> Flow<Spread> {
        if expr.is_costly && self.starts_a_game(expr) {
            self.game(expr, want)
        } else {
            self.plain_node(expr, want)
        }
    }

    fn plain_node(&mut self, expr: &'a Expr, want: Want) -> Flow<Spread> {
        if let Sum::All(sum) = self.plan.sum(expr)
            && (want == Want::Total || !matches!(expr.node, Node::Pool(_)))
        {
            return Ok(self.precision().fair_sum(sum, self.budget)?.into());
        }
        Ok(match &expr.node {
            Node::Number(number) => Value::Whole(*number).into(),
            Node::Decimal(above, below) => Value::ratio(*above, *below)?.into(),
            Node::Word(word) => self.plan.words[*word].clone().into(),
            Node::Tuple(parts) => self.tuple(parts)?,
            Node::Name(name) => match self.alias(*name) {
                Some(&uncut::Alias::Part(value)) => self.value(value)?,
                Some(uncut::Alias::Figures(_)) => return Err(ErrorKind::NotExact.into()),
                None => self.as_wanted(self.names[*name].clone(), want)?,
            },
            Node::Negative(inner) | Node::Not(inner) if self.plan.analysis.recursion.ends_a_step(expr) => {
                let from = Value::from(matches!(expr.node, Node::Not(_)));
                self.value(inner)?.map(|last| process::shifted(last, &from, true), self.budget)?
            }
            Node::Negative(inner) => {
                Spread::from(Value::ZERO).apply(Operator::Subtract, &self.value(inner)?, self.budget)?
            }
            Node::Not(inner) => {
                let [yes, no] = self.truth(inner)?;
                Distribution::from_pairs([(0, yes.clone()), (1, no.clone())], yes + no).into()
            }
            Node::Chain(first, rest) if expr.is_costly && self.plan.analysis.recursion.ends_a_step(expr) => {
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
                if let (Hand::Each(each), Want::Total, false) = (&**hand, want, self.tables.is_empty())
                    && let Some(total) = self.sum_by_copies(expr, each)?
                {
                    return Ok(total);
                }
                let hands = self.made(hand)?;
                self.as_wanted(hands, want)?
            }
            Node::Total(inner) => self.value(inner)?,
            Node::Call(function, arguments) => {
                let result = self.built_in(expr, *function, arguments)?;
                if function.gives().is_a_hand() { self.as_wanted(result, want)? } else { result }
            }
            Node::Apply(function, arguments) => self.call(expr, *function, arguments, want)?,
            Node::Choose(goal, options) => self.choose(expr, *goal, options, want)?,
            Node::Then(statement, rest) => self.statement(statement, rest, want)?,
            Node::Retry(_, block) => self.retried(expr, block, want)?.0,
        })
    }

    fn values(&mut self, all: impl IntoIterator<Item = &'a Expr>) -> Flow<Vec<Spread>> {
        all.into_iter().map(|expr| self.value(expr)).collect()
    }
}
