//! What a roll comes to.

use std::cmp::Ordering;
use std::fmt;

use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;
use rustc_hash::FxHashMap;

use super::evaluate::Totals;
use super::value;
use crate::accuracy::{Truncation, Uncut};
use crate::budget::final_outcome;
use crate::distribution::Distribution;
use crate::error::{ErrorKind, Result};
use crate::exact::Fraction;
use crate::odds::{Odds, Outcomes};

/// The odds of any [`Roll`](crate::Roll), and how far off they can be if they are an estimate.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Answer {
    /// The odds of each result.
    pub results: Results,
    /// The chance of all that it was given, if it was given anything.
    pub given: Option<Fraction>,
    /// Present exactly when the odds are an estimate.
    pub truncated: Option<Truncation>,
    /// For an estimate of numbers: what is known exactly of the true roll. Under a depth of your own there is none,
    /// since the cut is then the rule.
    pub uncut: Option<Uncut>,
    /// The most by which the mean of these results can differ from the true one, where that is proved. A bound on chances
    /// does not give it: `2^(d2!cs2)` has no mean at all. It is 0 for exact numbers, and under a depth of your own.
    pub mean_bound: Option<Fraction>,
    /// The same for their variance.
    pub variance_bound: Option<Fraction>,
    /// For an estimate of tuples of one length: the answer for each part by itself.
    pub parts: Vec<Answer>,
    /// Whether it is an estimate because the exact answer was too large, or because one was asked for.
    pub is_rounded_to_fit: bool,
}

/// What [`Roll::odds_or_mean`](crate::Roll::odds_or_mean) gives.
#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "it is returned once, and matched")]
pub enum OddsOrMean {
    /// The usual answer.
    Odds(Answer),
    /// For a game whose odds do not fit the budget.
    Mean(Mean),
}

/// The mean of a game under the play that was found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mean {
    /// An estimate.
    pub mean: Fraction,
    /// The mean of the best play is within this of it.
    pub bound: Fraction,
    /// The true mean of the play that was found is within this of the best.
    pub regret: Fraction,
}

/// The odds of what a roll can come to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Results {
    /// Every result is a whole number.
    Numbers(Distribution),
    /// At least one is a fraction, a word or a tuple. Numbers come first, ascending, then words as they were first written, then tuples.
    Values(Odds<Value>),
}

/// A result, or the face of a die or a card.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Value {
    /// A whole number.
    Number(i64),
    /// A number that is not whole, or a result past 2^53. `Value::from` makes the right one of the two.
    Fraction(Box<Fraction>),
    /// A word, as it was first written and without its quotes.
    Word(String),
    /// Several values in order, such as a card's rank and suit.
    Tuple(Vec<Value>),
}

impl Value {
    pub(super) fn of(value: &value::Value) -> Self {
        match value {
            value::Value::Whole(number) if final_outcome(*number).is_ok() => Self::Number(*number),
            value::Value::Whole(_) | value::Value::Ratio(..) | value::Value::Long(_) => {
                Self::Fraction(Box::new(value.fraction().unwrap_or_default()))
            }
            value::Value::Word(word) => Self::Word(word.text.clone()),
            value::Value::Tuple(parts) => Self::Tuple(parts.iter().map(Self::of).collect()),
        }
    }

    /// The whole number, if it is one.
    pub fn as_number(&self) -> Option<i64> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }

    /// The number, whole or not, if it is one.
    pub fn to_fraction(&self) -> Option<Fraction> {
        match self {
            Self::Number(number) => Some((*number).into()),
            Self::Fraction(number) => Some((**number).clone()),
            Self::Word(_) | Self::Tuple(_) => None,
        }
    }

    /// Whether it is a number, whole or not.
    pub fn is_number(&self) -> bool {
        matches!(self, Self::Number(_) | Self::Fraction(_))
    }
}

/// Numbers come first, by size, then words and then tuples.
impl Ord for Value {
    fn cmp(&self, other: &Self) -> Ordering {
        let kind = |value: &Self| (!value.is_number(), matches!(value, Self::Tuple(_)));
        match (self, other) {
            (Self::Number(a), Self::Number(b)) => a.cmp(b),
            (Self::Word(a), Self::Word(b)) => a.cmp(b),
            (Self::Tuple(a), Self::Tuple(b)) => a.cmp(b),
            (Self::Number(_) | Self::Fraction(_) | Self::Word(_) | Self::Tuple(_), _) => {
                kind(self).cmp(&kind(other)).then_with(|| self.to_fraction().cmp(&other.to_fraction()))
            }
        }
    }
}

impl PartialOrd for Value {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// `7`, `5/2`, `miss` or `(1, hearts)`.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Fraction(number) => number.fmt(f),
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

impl From<Fraction> for Value {
    fn from(number: Fraction) -> Self {
        let whole = i64::try_from(number.0.numerator()).ok();
        let whole = whole.filter(|&whole| number.0.is_int() && final_outcome(whole).is_ok());
        whole.map_or_else(|| Self::Fraction(Box::new(number)), Self::Number)
    }
}

impl From<&str> for Value {
    fn from(word: &str) -> Self {
        Self::Word(word.into())
    }
}

impl Results {
    pub(super) fn of(totals: Totals) -> Result<Self> {
        // A result that is certain may be of any size.
        let odds = match totals {
            Totals::Whole(numbers) if numbers.len() == 1 && final_outcome(numbers.min()).is_err() => {
                Odds::certain(value::Value::Whole(numbers.min()))
            }
            Totals::Whole(numbers) => {
                final_outcome(numbers.min()).and(final_outcome(numbers.max()))?;
                return Ok(Self::Numbers(numbers));
            }
            Totals::Mixed(odds) => odds,
        };
        let values = || odds.pairs().map(|(value, _)| value);
        values().filter(|_| odds.len() > 1).try_for_each(value::Value::check_as_outcome)?;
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
        };
        Ok(Self::from_values(odds.map(settled).sorted().relabelled(|value| Value::of(&value))))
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

    /// The mean, if every result is a number, whole or not.
    ///
    /// ```
    /// use tirada::{Budget, Roll};
    ///
    /// let bet = Roll::parse("if(chance(70%), 0.40, -0.50)")?.answer(&mut Budget::new())?;
    /// assert_eq!(bet.results.mean().unwrap().to_string(), "13/100");
    /// # Ok::<(), tirada::Error>(())
    /// ```
    pub fn mean(&self) -> Option<Fraction> {
        match self {
            Self::Numbers(numbers) => Some(numbers.mean()),
            Self::Values(odds) => moment(odds, 1).map(Fraction),
        }
    }

    /// The variance, if every result is a number, whole or not.
    pub fn variance(&self) -> Option<Fraction> {
        match self {
            Self::Numbers(numbers) => Some(numbers.variance()),
            Self::Values(odds) => Some(Fraction(moment(odds, 2)? - moment(odds, 1)?.sqr())),
        }
    }

    /// The least result and the greatest, if all are numbers.
    pub(super) fn ends(&self) -> Option<[Fraction; 2]> {
        match self {
            Self::Numbers(numbers) => Some([numbers.min().into(), numbers.max().into()]),
            Self::Values(odds) => {
                Some([odds.at(0).0.to_fraction()?, odds.at(odds.len() - 1).0.to_fraction()?])
            }
        }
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
            odds.0.sort_by_cached_key(|(value, _)| {
                (matches!(value, Value::Tuple(_)), !value.is_number(), value.to_fraction())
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
                let odd =
                    odds.pairs().map(|(value, _)| value).filter(|value| value.as_number().is_none()).last();
                if odd.and_then(Value::to_fraction).is_some_and(|number| number.0.is_int()) {
                    return Err(ErrorKind::OutcomeTooLarge.into());
                }
                Err(ErrorKind::NotNumbers { found: odd.map(Value::to_string).unwrap_or_default() }.into())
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

/// The mean of a power of the results, if they are numbers.
fn moment(odds: &Odds<Value>, power: usize) -> Option<RBig> {
    // Fractions are slow to add, so terms with one denominator are first added as whole numbers.
    let mut sums = FxHashMap::<UBig, IBig>::default();
    for (value, ways) in odds.pairs() {
        let (above, below) = value.to_fraction()?.0.into_parts();
        *sums.entry(below).or_default() += above.pow(power) * ways;
    }
    let terms = sums.into_iter().map(|(below, sum)| RBig::from_parts(sum, below.pow(power)));
    Some(terms.fold(RBig::ZERO, |sum, term| sum + term) / odds.all_ways())
}
