//! Dice notation: its grammar, its exact evaluation, and rolling it.

mod evaluate;
mod hazard;
mod number;
mod parser;
mod pool;
pub(crate) mod roller;
mod sums;
mod sweep;
pub mod syntax;
mod value;

use std::str::FromStr;

use crate::budget::Budget;
use crate::dice::Distribution;
use crate::dice::fair::FairSum;
use crate::error::{Error, ErrorKind, Result};
use crate::exact::Fraction;
use crate::random::Throws;
use evaluate::Evaluator;
pub(crate) use parser::MAX_NESTING;
use roller::{Chooser, Roller};
pub use roller::{Fate, Rolled, RolledDie};
use syntax::{Expr, Hint};
use value::Value;

/// The most extra rolls that a chain of explosions is followed for.
const MAX_DEPTH: usize = 10_000;

/// A roll in dice notation, such as `2d6 + 3`, `4d6kh3` or `10d10!cs>=8`.
///
/// ```
/// use tirada::{Condition, Roll, Throws};
///
/// let attack = Roll::parse("2d20kh1 + 5")?;
/// assert_eq!(attack.solve()?.chance(Condition::AtLeast(15)).to_string(), "319/400");
/// assert_eq!(attack.roll(&mut Throws::recorded(20, [4, 17])?)?.value, 22);
/// # Ok::<(), tirada::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Roll {
    text: String,
    expr: Expr,
    hints: Vec<Hint>,
    depth: Option<usize>,
}

/// The distribution of a roll, and what had to be settled to make it finite and whole.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Analysis {
    /// The exact distribution of the roll as it was cut and rounded.
    pub distribution: Distribution,
    /// Present if a chain of explosions could be stopped.
    pub truncated: Option<Truncation>,
    /// Whether a result could be fractional, and so was rounded down.
    pub rounded_down: bool,
}

/// Where chains of explosions are stopped, with their last roll standing.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Truncation {
    /// The most extra rolls in a chain.
    pub depth: usize,
    /// At least the chance that any chain is stopped, and so at least the error in any chance.
    pub bound: Fraction,
}

impl Roll {
    /// Reads a roll. The spans of its errors, now and later, point into `text`.
    pub fn parse(text: &str) -> Result<Self> {
        let (expr, hints) = parser::parse(text)?;
        Ok(Self { text: text.into(), expr, hints, depth: None })
    }

    /// Stops every chain of explosions after this many extra rolls.
    ///
    /// Without it, solving takes the least depth at which the chance of stopping any chain is under 10⁻¹², and
    /// rolling never stops one.
    pub fn with_depth(self, depth: usize) -> Self {
        Self { depth: Some(depth), ..self }
    }

    /// The roll as it was written.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The exact distribution, under the default limits. [`Self::analyse`] also tells whether it was cut or rounded.
    pub fn solve(&self) -> Result<Distribution> {
        self.solve_within(&mut Budget::new())
    }

    /// [`Self::solve`] under a budget.
    pub fn solve_within(&self, budget: &mut Budget) -> Result<Distribution> {
        Ok(self.analyse_within(budget)?.distribution)
    }

    /// The exact distribution, with how it was cut or rounded.
    pub fn analyse(&self) -> Result<Analysis> {
        self.analyse_within(&mut Budget::new())
    }

    /// [`Self::analyse`] under a budget.
    pub fn analyse_within(&self, budget: &mut Budget) -> Result<Analysis> {
        self.analysis(budget).map_err(|error| error.at(self.expr.span.clone()))
    }

    fn analysis(&self, budget: &mut Budget) -> Result<Analysis> {
        let too_deep = || Error::from(ErrorKind::TooManyExplosions { limit: MAX_DEPTH });
        // A cheap first pass finds how many chains can start, and so the depth that they need.
        let mut depth =
            Some(self.depth.unwrap_or(1)).filter(|&depth| depth <= MAX_DEPTH).ok_or_else(too_deep)?;
        let (value, hazards) = loop {
            let (value, hazards) = Evaluator::run(&self.expr, depth, budget)?;
            match self.depth.map_or_else(|| hazards.safe_depth(MAX_DEPTH), Some).ok_or_else(too_deep)? {
                needed if needed > depth => depth = needed,
                _ => break (value, hazards),
            }
        };
        let rounded_down = matches!(value, Value::Fractional(_));
        let distribution = match value {
            Value::Whole(whole) => std::rc::Rc::unwrap_or_clone(whole),
            Value::Fractional(_) => Distribution::from_pairs(
                value.pairs().map(|(value, ways)| (number::floor(value), ways.clone())),
                value.total().clone(),
            ),
        };
        final_outcome(distribution.min()).and(final_outcome(distribution.max()))?;
        budget.hold(distribution.bytes());
        let truncated =
            Some(Truncation { depth, bound: hazards.bound(depth) }).filter(|cut| !cut.bound.is_zero());
        Ok(Analysis { distribution, truncated, rounded_down })
    }

    /// Rolls the dice.
    pub fn roll(&self, throws: &mut Throws) -> Result<Rolled> {
        self.roll_within(throws, &mut Budget::new())
    }

    /// [`Self::roll`] under a budget.
    pub fn roll_within(&self, throws: &mut Throws, budget: &mut Budget) -> Result<Rolled> {
        Ok(roll_many(self, 1, throws, budget)?.swap_remove(0))
    }
}

impl FromStr for Roll {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::parse(text)
    }
}

/// Doubles hold every whole number up to 2^53.
pub(crate) fn final_outcome(value: i64) -> Result<i64> {
    if value.unsigned_abs() > 1 << 53 { Err(ErrorKind::OutcomeTooLarge.into()) } else { Ok(value) }
}

/// The syntax tree of a roll, and what in it is often not what was meant.
pub fn syntax_of(roll: &Roll) -> (&Expr, &[Hint]) {
    (&roll.expr, &roll.hints)
}

/// The dice and the constant that a roll adds up, if that is all it does.
pub fn fair_sum(roll: &Roll) -> Option<FairSum> {
    sums::fair(&roll.expr)
}

/// How often each result comes up in `times` rolls, one or more.
pub fn simulate(roll: &Roll, times: u64, throws: &mut Throws, budget: &mut Budget) -> Result<Distribution> {
    let mut choose = |options: &_| throws.below_any(options);
    let mut roller = Roller::new(&mut choose, roll.depth, budget);
    let first = roller.roll(&roll.expr)?;
    roller.budget.admit(roller::cost_of_rolls(times, first.dice.len(), false))?;
    Distribution::observed(
        [Ok(first.value)].into_iter().chain((1..times).map(|_| Ok(roller.roll(&roll.expr)?.value))),
    )
}

/// Rolls with any way of choosing faces, so that a test can follow every one.
pub fn roll_with(roll: &Roll, choose: &mut Chooser) -> Result<Rolled> {
    Roller::new(&mut |options| choose(options), roll.depth, &mut Budget::new()).roll(&roll.expr)
}

/// Rolls many times, and refuses at once a number of them that cannot fit.
pub fn roll_many(roll: &Roll, times: u64, throws: &mut Throws, budget: &mut Budget) -> Result<Vec<Rolled>> {
    let mut choose = |options: &_| throws.below_any(options);
    let mut roller = Roller::new(&mut choose, roll.depth, budget);
    let mut rolls: Vec<Rolled> = Vec::new();
    for _ in 0..times {
        rolls.push(roller.roll(&roll.expr)?);
        if let [first] = &rolls[..] {
            roller.budget.admit(roller::cost_of_rolls(times, first.dice.len(), true))?;
        }
    }
    Ok(rolls)
}

/// Whether two dice fell together. A group may throw one term many times.
pub fn thrown_together(a: &RolledDie, b: &RolledDie) -> bool {
    a.term == b.term && a.throw == b.throw
}

/// The texts of the rolls that a sweep such as `(1..3)d6` stands for. Any other text stands for itself.
pub fn swept(text: &str) -> Result<Vec<String>> {
    sweep::texts(text)
}
