//! Tests of an outcome.

use std::ops::RangeInclusive;

/// Which outcomes of a roll are favourable.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Condition {
    /// This outcome alone.
    Exactly(i64),
    /// This outcome or a higher one.
    AtLeast(i64),
    /// This outcome or a lower one.
    AtMost(i64),
    /// Any higher outcome.
    MoreThan(i64),
    /// Any lower outcome.
    LessThan(i64),
    /// From the first to the second, both included. None, if the first is the greater.
    Between(i64, i64),
}

impl Condition {
    /// The favourable outcomes, as a range that may be empty.
    pub(crate) fn range(self) -> RangeInclusive<i64> {
        const NONE: RangeInclusive<i64> = RangeInclusive::new(1, 0);
        match self {
            Self::Exactly(target) => target..=target,
            Self::AtLeast(low) => low..=i64::MAX,
            Self::AtMost(high) => i64::MIN..=high,
            Self::MoreThan(target) => target.checked_add(1).map_or(NONE, |low| low..=i64::MAX),
            Self::LessThan(target) => target.checked_sub(1).map_or(NONE, |high| i64::MIN..=high),
            Self::Between(low, high) => low..=high,
        }
    }
}

/// The favourable outcomes. They are not promised to be a range, because those of a later condition may not be.
pub fn favourable(condition: Condition) -> RangeInclusive<i64> {
    condition.range()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "the names are the signs")]
pub enum Comparison {
    Equal,
    Unequal,
    Less,
    AtMost,
    More,
    AtLeast,
}

impl Comparison {
    /// Whether it asks which is the greater.
    pub(crate) fn is_order(self) -> bool {
        !matches!(self, Self::Equal | Self::Unequal)
    }

    pub(crate) fn holds<T: PartialOrd + Copy>(self, a: T, b: T) -> bool {
        match self {
            Self::Equal => a == b,
            Self::Unequal => a != b,
            Self::Less => a < b,
            Self::AtMost => a <= b,
            Self::More => a > b,
            Self::AtLeast => a >= b,
        }
    }
}
