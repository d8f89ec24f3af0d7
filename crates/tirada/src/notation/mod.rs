//! Dice notation: its grammar, its exact evaluation, and rolling it.

mod evaluate;
mod faces;
mod number;
mod parser;
pub(crate) mod roller;
mod sums;
mod sweep;
pub mod syntax;
mod value;

use std::str::FromStr;

use crate::accuracy::Truncation;
use crate::budget::{Budget, final_outcome};
use crate::distribution::Distribution;
use crate::distribution::fair::FairSum;
use crate::error::{Error, ErrorKind, Result};
use crate::random::Throws;
use evaluate::Evaluator;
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

impl Roll {
    /// Reads a roll. The spans of its errors, now and later, point into `text`.
    ///
    /// # Errors
    ///
    /// If the text is no roll, or could be read in two ways. The error has the place, and often the text that was meant.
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

    /// The distribution, under the default limits.
    ///
    /// **It may be that of a cut or rounded roll, and does not say so.** Dice that explode have no last outcome, so
    /// their chains are cut, as [`Self::with_depth`] describes: `d6!` gets a mean a little under its true 21/5. A result
    /// that can be fractional, such as `d6/2`, is rounded down. [`Self::analyse`] tells you when either happened. Any
    /// other roll is exact.
    ///
    /// # Errors
    ///
    /// If the roll has no meaning for some throw, such as a division by zero, or is past the limits.
    pub fn solve(&self) -> Result<Distribution> {
        self.solve_within(&mut Budget::new())
    }

    /// [`Self::solve`] under a budget.
    pub fn solve_within(&self, budget: &mut Budget) -> Result<Distribution> {
        Ok(self.analyse_within(budget)?.distribution)
    }

    /// The distribution, with how it was cut or rounded.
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
        let (value, risk) = loop {
            let (value, risk) = Evaluator::run(&self.expr, depth, budget)?;
            match self.depth.map_or_else(|| risk.safe_depth(MAX_DEPTH), Some).ok_or_else(too_deep)? {
                needed if needed > depth => depth = needed,
                _ => break (value, risk),
            }
        };
        let rounded_down = matches!(value, Value::Fractional(_));
        let distribution = match value {
            Value::Whole(whole) => std::rc::Rc::unwrap_or_clone(whole),
            Value::Fractional(odds) => odds.map(|&value| number::floor(value)).into(),
        };
        final_outcome(distribution.min()).and(final_outcome(distribution.max()))?;
        budget.hold(distribution.bytes());
        let truncated =
            Some(Truncation { depth, bound: risk.bound(depth) }).filter(|cut| !cut.bound.is_zero());
        Ok(Analysis { distribution, truncated, rounded_down })
    }

    /// Rolls the dice.
    ///
    /// # Errors
    ///
    /// If this throw has no meaning or takes over a million dice, or if recorded throws run out.
    pub fn roll(&self, throws: &mut Throws) -> Result<Rolled> {
        self.roll_within(throws, &mut Budget::new())
    }

    /// [`Self::roll`] under a budget.
    pub fn roll_within(&self, throws: &mut Throws, budget: &mut Budget) -> Result<Rolled> {
        Ok(self.roll_many(1, throws, budget)?.swap_remove(0))
    }

    /// Rolls it several times, and keeps every die.
    ///
    /// # Errors
    ///
    /// At once if `times` is too many for the budget, or as for [`Self::roll`].
    pub fn roll_many(&self, times: u64, throws: &mut Throws, budget: &mut Budget) -> Result<Vec<Rolled>> {
        self.rolls(times, true, throws, budget).collect()
    }

    /// Rolls it many times, and gives how often each result came up: the ways are counts, and their total is `times`.
    ///
    /// It throws every die and uses none of the exact methods, so it is a check on them.
    ///
    /// # Errors
    ///
    /// If `times` is 0 or too many for the budget, or as for [`Self::roll`].
    pub fn simulate(&self, times: u64, throws: &mut Throws, budget: &mut Budget) -> Result<Distribution> {
        Distribution::observed(self.rolls(times, false, throws, budget).map(|rolled| Ok(rolled?.value)))
    }

    /// The first roll tells what the others will cost.
    fn rolls<'a>(
        &'a self,
        times: u64,
        are_kept: bool,
        throws: &'a mut Throws,
        budget: &'a mut Budget,
    ) -> impl Iterator<Item = Result<Rolled>> {
        let mut roller = Roller::new(Box::new(|options| throws.below_any(options)), self.depth, budget);
        (0..times).map(move |done| {
            let rolled = roller.roll(&self.expr)?;
            if done == 0 {
                roller.budget.admit(roller::cost_of_rolls(times, rolled.dice.len(), are_kept))?;
            }
            Ok(rolled)
        })
    }
}

impl FromStr for Roll {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::parse(text)
    }
}

/// The syntax tree of a roll, and what in it is often not what was meant.
pub fn syntax_of(roll: &Roll) -> (&Expr, &[Hint]) {
    (&roll.expr, &roll.hints)
}

/// The dice and the constant that a roll adds up, if that is all it does.
pub fn fair_sum(roll: &Roll) -> Option<FairSum> {
    sums::fair(&roll.expr)
}

/// Rolls with any way of choosing faces, so that a test can follow every one.
pub fn roll_with(roll: &Roll, choose: &mut Chooser) -> Result<Rolled> {
    Roller::new(Box::new(choose), roll.depth, &mut Budget::new()).roll(&roll.expr)
}

/// The texts of the rolls that a sweep such as `(1..3)d6` stands for. Any other text stands for itself.
pub fn swept(text: &str) -> Result<Vec<String>> {
    sweep::texts(text)
}
