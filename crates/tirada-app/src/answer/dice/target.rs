//! The condition that was asked, whose numbers need not be whole.

use std::ops::Bound::{self, Excluded, Included, Unbounded};
use std::ops::RangeInclusive;

use tirada::internal::favourable;
use tirada::question::Value;
use tirada::{Condition, Fraction};

use super::ConditionInput;
use crate::answer::numerals::Numerals;
use crate::input;
use crate::refusal::Refusal;
use crate::style::Style;

#[derive(Clone, PartialEq)]
pub(super) enum Target {
    Exactly(Fraction),
    AtLeast(Fraction),
    AtMost(Fraction),
    MoreThan(Fraction),
    LessThan(Fraction),
    Between(Fraction, Fraction),
}

impl Target {
    pub(super) fn read(input: &ConditionInput) -> Result<Self, Refusal> {
        Ok(match input {
            ConditionInput::Exactly(text) => Self::Exactly(number(text)?),
            ConditionInput::AtLeast(text) => Self::AtLeast(number(text)?),
            ConditionInput::AtMost(text) => Self::AtMost(number(text)?),
            ConditionInput::MoreThan(text) => Self::MoreThan(number(text)?),
            ConditionInput::LessThan(text) => Self::LessThan(number(text)?),
            ConditionInput::Between(low, high) if number(low)? > number(high)? => {
                return Err(refusal!("error-backward-range", low = low.trim(), high = high.trim()));
            }
            ConditionInput::Between(low, high) => Self::Between(number(low)?, number(high)?),
        })
    }

    /// The whole numbers that meet it.
    pub(super) fn whole(&self) -> Condition {
        let floor = |number: &Fraction| number.floor().unwrap_or_default();
        self.rounded(floor, |number| {
            floor(number).saturating_add((Fraction::from(floor(number)) < *number).into())
        })
    }

    /// The numbers that meet it.
    pub(super) fn bounds(self) -> (Bound<Fraction>, Bound<Fraction>) {
        match self {
            Self::Exactly(target) => (Included(target.clone()), Included(target)),
            Self::AtLeast(low) => (Included(low), Unbounded),
            Self::AtMost(high) => (Unbounded, Included(high)),
            Self::MoreThan(low) => (Excluded(low), Unbounded),
            Self::LessThan(high) => (Unbounded, Excluded(high)),
            Self::Between(low, high) => (Included(low), Included(high)),
        }
    }

    /// The places that meet it in a list of ascending numbers.
    pub(super) fn among(&self, values: &[Value]) -> Condition {
        let places = |number: &Fraction, test: fn(&Value, &Value) -> bool| {
            let number = Value::from(number.clone());
            values.partition_point(|value| test(value, &number)) as i64
        };
        self.rounded(|number| places(number, Value::le) - 1, |number| places(number, Value::lt))
    }

    /// `down` gives the last outcome that is no more than a number, and `up` the first that is no less.
    fn rounded(&self, down: impl Fn(&Fraction) -> i64, up: impl Fn(&Fraction) -> i64) -> Condition {
        match self {
            Self::Exactly(number) if down(number) == up(number) => Condition::Exactly(up(number)),
            Self::Exactly(number) => Condition::Between(up(number), down(number)),
            Self::AtLeast(low) => Condition::AtLeast(up(low)),
            Self::AtMost(high) => Condition::AtMost(down(high)),
            Self::MoreThan(low) => Condition::MoreThan(down(low)),
            Self::LessThan(high) => Condition::LessThan(up(high)),
            Self::Between(low, high) => Condition::Between(up(low), down(high)),
        }
    }

    /// Whether it holds for both the results of a test, or for neither.
    pub(super) fn is_idle_for_tests(&self) -> bool {
        let wanted: RangeInclusive<i64> = favourable(self.whole());
        wanted.contains(&0) == wanted.contains(&1)
    }

    pub(super) fn in_words(&self, style: Style) -> String {
        let written = |number: &Fraction| Numerals::single(&number.clone().into(), style);
        match self {
            Self::Exactly(target) => say!(style, "condition-exactly", target = written(target)),
            Self::AtLeast(target) => say!(style, "condition-at-least", target = written(target)),
            Self::AtMost(target) => say!(style, "condition-at-most", target = written(target)),
            Self::MoreThan(target) => say!(style, "condition-more-than", target = written(target)),
            Self::LessThan(target) => say!(style, "condition-less-than", target = written(target)),
            Self::Between(low, high) => {
                say!(style, "condition-between", low = written(low), high = written(high))
            }
        }
    }
}

/// A whole number, a decimal with either mark, or a fraction.
pub(super) fn number(text: &str) -> Result<Fraction, Refusal> {
    let bad = || refusal!("error-bad-target", text = text);
    let number: Fraction = text.parse().ok().filter(|_| !text.contains('%')).ok_or_else(bad)?;
    if let Some((whole, decimals)) = text.trim().split_once(['.', ','])
        && decimals.len() == 3
        && matches!(whole.trim_start_matches(['-', '−', '+']).parse(), Ok(1..1000))
    {
        return Err(refusal!("error-thousands-or-decimals").reworded(message!(
            "slip-separator",
            whole = [whole, decimals].concat(),
            decimal = format!("{}0", text.trim())
        )));
    }
    number.floor().map(|_| number).ok_or_else(|| input::too_large(text))
}
