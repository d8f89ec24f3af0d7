//! Dice notation: its grammar and its evaluation.

mod parser;

use std::str::FromStr;

use crate::budget::Budget;
use crate::dice::Distribution;
use crate::dice::fair::FairSum;
use crate::error::{Error, ErrorKind, Result};

/// Doubles hold every whole number up to this.
const MAX_OUTCOME: u64 = 1 << 53;

/// A roll in dice notation, such as `2d6 + d8 - 1d4 + 3`.
///
/// ```
/// use tirada::{Condition, Roll};
///
/// let attack = Roll::parse("d20 + 5")?.solve()?;
/// assert_eq!(attack.chance(Condition::AtLeast(15)).to_string(), "11/20");
/// # Ok::<(), tirada::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Roll {
    text: String,
    sum: FairSum,
}

impl Roll {
    /// Reads a roll. The spans of its errors, now and when it is solved, point into `text`.
    pub fn parse(text: &str) -> Result<Self> {
        Ok(Self { text: text.into(), sum: parser::parse(text)? })
    }

    /// The roll as it was written.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The exact distribution, under the default limits.
    pub fn solve(&self) -> Result<Distribution> {
        self.solve_within(&mut Budget::new())
    }

    /// [`Self::solve`] under a budget.
    pub fn solve_within(&self, budget: &mut Budget) -> Result<Distribution> {
        let whole = 0..self.text.len();
        let solved = self.sum.solve(budget).map_err(|error| error.at(whole.clone()))?;
        if solved.min().unsigned_abs().max(solved.max().unsigned_abs()) > MAX_OUTCOME {
            return Err(ErrorKind::OutcomeTooLarge.at(whole));
        }
        budget.hold(solved.bytes());
        Ok(solved)
    }
}

impl FromStr for Roll {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::parse(text)
    }
}

/// The dice and the constant that a roll adds up.
pub fn fair_sum(roll: &Roll) -> &FairSum {
    &roll.sum
}
