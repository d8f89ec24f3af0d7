//! What a roll comes to.

use std::fmt;

use super::evaluate::Totals;
use super::value;
use crate::accuracy::{Truncation, Uncut};
use crate::budget::final_outcome;
use crate::distribution::Distribution;
use crate::error::{ErrorKind, Result};
use crate::exact::Fraction;
use crate::odds::{Odds, Outcomes};

/// The distribution of a roll, and what had to be settled to make it finite and whole.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Analysis {
    /// The distribution of the roll as it was cut and rounded.
    pub distribution: Distribution,
    /// Present exactly when the distribution is an estimate.
    pub truncated: Option<Truncation>,
    /// Whether a result could be fractional, and so was rounded down.
    pub rounded_down: bool,
}

/// The odds of any [`Roll`](crate::Roll), and what had to be settled to make them finite and whole.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Answer {
    /// The odds of each result.
    pub results: Results,
    /// The chance that the `given`s of the outermost block held, if it has any.
    pub given: Option<Fraction>,
    /// Present exactly when the odds are an estimate.
    pub truncated: Option<Truncation>,
    /// For an estimate of whole numbers: what is known exactly of the true roll. Under a depth of your own there is
    /// none, since the cut is then the rule.
    pub uncut: Option<Uncut>,
    /// Whether the mean and the variance of these results, or of their parts, are near the true ones. A bound on chances
    /// does not say so: `2^(d2!cs2)` has no mean at all.
    pub has_light_tails: bool,
    /// Whether it is an estimate because the exact answer was too large, or because one was asked for.
    pub is_rounded_to_fit: bool,
    /// Whether a result could be fractional, and so was rounded down.
    pub rounded_down: bool,
}

/// The odds of what a roll can come to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Results {
    /// Every result is a whole number.
    Numbers(Distribution),
    /// At least one is a word or a tuple. Numbers come first, then words as they were first written, then tuples.
    Values(Odds<Value>),
}

/// A result, or the face of a die or a card.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Value {
    /// A whole number.
    Number(i64),
    /// A word, as it was first written and without its quotes.
    Word(String),
    /// Several values in order, such as a card's rank and suit.
    Tuple(Vec<Value>),
}

impl Value {
    pub(super) fn of(value: &value::Value) -> Self {
        match value {
            value::Value::Whole(number) => Self::Number(*number),
            value::Value::Ratio(..) => Self::of(&value.rounded_down()),
            value::Value::Word(word) => Self::Word(word.text.clone()),
            value::Value::Tuple(parts) => Self::Tuple(parts.iter().map(Self::of).collect()),
        }
    }

    /// The number, if it is one.
    pub fn as_number(&self) -> Option<i64> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }
}

/// `7`, `miss` or `(1, hearts)`.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Word(word) => word.fmt(f),
            Self::Tuple(parts) => {
                write!(f, "({})", parts.iter().map(Self::to_string).collect::<Vec<_>>().join(", "))
            }
        }
    }
}

impl From<i64> for Value {
    fn from(number: i64) -> Self {
        Self::Number(number)
    }
}

impl From<&str> for Value {
    fn from(word: &str) -> Self {
        Self::Word(word.into())
    }
}

impl Results {
    /// With fractions rounded down, and whether there were any.
    pub(super) fn of(totals: Totals) -> Result<(Self, bool)> {
        let odds = match totals {
            Totals::Whole(numbers) => {
                final_outcome(numbers.min()).and(final_outcome(numbers.max()))?;
                return Ok((Self::Numbers(numbers), false));
            }
            Totals::Mixed(odds) => odds,
        };
        let values = || odds.pairs().map(|(value, _)| value);
        values().try_for_each(value::Value::check_as_outcome)?;
        // Among tuples of one length, 0 is the tuple of zeros.
        let length = |value: &value::Value| {
            if let value::Value::Tuple(parts) = value { Some(parts.len()) } else { None }
        };
        let length = values()
            .find_map(length)
            .filter(|&length| length > 1 && values().all(|value| value.parts(length).is_ok()));
        let settled = |value: &value::Value| {
            length
                .and_then(|length| value.parts(length).ok())
                .map_or_else(|| value.clone(), value::Value::Tuple)
                .rounded_down()
        };
        let rounded_down = values().any(|value| value.rounded_down() != *value);
        Ok((
            Self::from_values(odds.map(settled).sorted().relabelled(|value| Value::of(&value))),
            rounded_down,
        ))
    }

    fn from_values(odds: Odds<Value>) -> Self {
        if odds.pairs().all(|(value, _)| value.as_number().is_some()) {
            Self::Numbers(odds.relabelled(|value| value.as_number().unwrap_or_default()).into())
        } else {
            Self::Values(odds)
        }
    }

    /// The distribution, if every result is a whole number.
    pub fn as_numbers(&self) -> Option<&Distribution> {
        if let Self::Numbers(numbers) = self { Some(numbers) } else { None }
    }

    /// The odds of the results, whatever they are.
    pub fn to_odds(&self) -> Odds<Value> {
        match self {
            Self::Numbers(numbers) => Odds::from(numbers).relabelled(Value::Number),
            Self::Values(odds) => odds.clone(),
        }
    }

    /// If the results are all tuples of one length: the odds of each part by itself, which are the margins of their table.
    pub fn parts(&self) -> Option<Vec<Self>> {
        let Self::Values(odds) = self else { return None };
        let tuples = odds
            .pairs()
            .map(|(value, ways)| if let Value::Tuple(parts) = value { Some((parts, ways)) } else { None });
        let tuples: Vec<_> = tuples.collect::<Option<_>>()?;
        let length = tuples[0].0.len();
        let part = |place: usize| {
            let mut odds =
                Odds::gathered(tuples.iter().map(|&(parts, ways)| (parts[place].clone(), ways.clone())))?
                    .into_parts();
            // Words keep the order in which they come.
            odds.0.sort_by_key(|(value, _)| {
                (matches!(value, Value::Tuple(_)), value.as_number().is_none(), value.as_number())
            });
            Some(Self::from_values(Odds::distinct(odds.0, odds.1)))
        };
        tuples
            .iter()
            .all(|(parts, _)| parts.len() == length && length > 0)
            .then(|| (0..length).map(part).collect())?
    }

    pub(super) fn into_numbers(self) -> Result<Distribution> {
        match self {
            Self::Numbers(numbers) => Ok(numbers),
            Self::Values(odds) => {
                Err(ErrorKind::NotNumbers { found: odds.at(odds.len() - 1).0.to_string() }.into())
            }
        }
    }

    pub(super) fn bytes(&self) -> f64 {
        match self {
            Self::Numbers(numbers) => numbers.bytes(),
            Self::Values(odds) => odds.bytes(),
        }
    }
}
