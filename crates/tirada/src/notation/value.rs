//! The distribution of part of a roll, whose outcomes may be fractions until the end.

use std::rc::Rc;

use dashu_int::UBig;
use dashu_int::ops::BitTest;
use rustc_hash::FxHashMap;

use super::number::{self, Number};
use super::syntax::{Comparison, Function, Operator};
use crate::budget::{Budget, Cost};
use crate::dice::Distribution;
use crate::dice::combine::SLOT;
use crate::error::Result;

/// The work of one operation on fractions.
const FRACTION_WORK: f64 = 150.0;

#[derive(Clone)]
pub(super) enum Value {
    Whole(Rc<Distribution>),
    /// At least one outcome is not whole. The ways are out of the total beside them.
    Fractional(Rc<(Vec<(Number, UBig)>, UBig)>),
}

impl From<Distribution> for Value {
    fn from(whole: Distribution) -> Self {
        Self::Whole(Rc::new(whole))
    }
}

impl Value {
    pub(super) fn certain(number: Number) -> Self {
        Self::gathered([(number, UBig::ONE)].into_iter().collect(), UBig::ONE)
    }

    pub(super) fn gathered(ways: FxHashMap<Number, UBig>, total: UBig) -> Self {
        if ways.keys().all(Number::is_integer) {
            return Distribution::from_pairs(
                ways.into_iter().map(|(value, ways)| (number::floor(value), ways)),
                total,
            )
            .into();
        }
        Self::Fractional(Rc::new((ways.into_iter().collect(), total)))
    }

    pub(super) fn pairs(&self) -> Box<dyn ExactSizeIterator<Item = (Number, &UBig)> + '_> {
        match self {
            Self::Whole(whole) => Box::new(whole.pairs().map(|(value, ways)| (number::of(value), ways))),
            Self::Fractional(parts) => Box::new(parts.0.iter().map(|(value, ways)| (*value, ways))),
        }
    }

    pub(super) fn total(&self) -> &UBig {
        match self {
            Self::Whole(whole) => &whole.total().0,
            Self::Fractional(parts) => &parts.1,
        }
    }

    pub(super) fn map(&self, function: impl Fn(Number) -> Number, budget: &mut Budget) -> Result<Self> {
        self.combine(&Self::certain(number::of(0)), budget, |value, _| Ok(function(value)))
    }

    pub(super) fn apply(&self, operator: Operator, other: &Self, budget: &mut Budget) -> Result<Self> {
        Ok(match (self, operator, other) {
            (Self::Whole(a), Operator::Add, Self::Whole(b)) => a.plus(b, budget)?,
            (Self::Whole(a), Operator::Subtract, Self::Whole(b)) => a.plus(&b.negated()?, budget)?,
            (Self::Whole(a), Operator::Multiply, Self::Whole(b)) => a.times(b, budget)?,
            (Self::Whole(a), Operator::Compare(comparison), Self::Whole(b)) => {
                a.compared(comparison, b, budget)?
            }
            _ => return self.combine(other, budget, |a, b| number::apply(operator, a, b)),
        }
        .into())
    }

    /// `Min` or `Max`.
    pub(super) fn extreme(&self, function: Function, other: &Self, budget: &mut Budget) -> Result<Self> {
        match (self, other) {
            (Self::Whole(a), Self::Whole(b)) if function == Function::Max => {
                Ok(a.higher_of(b, budget)?.into())
            }
            (Self::Whole(a), Self::Whole(b)) => Ok(a.lower_of(b, budget)?.into()),
            _ => self.combine(other, budget, |a, b| {
                Ok(if function == Function::Max { a.max(b) } else { a.min(b) })
            }),
        }
    }

    fn combine(
        &self,
        other: &Self,
        budget: &mut Budget,
        function: impl Fn(Number, Number) -> Result<Number>,
    ) -> Result<Self> {
        let [a_bits, b_bits] = [self, other].map(|side| side.total().bit_len() as f64);
        let (pairs, step) = (
            self.pairs().len() as f64 * other.pairs().len() as f64,
            FRACTION_WORK + Cost::of_product(a_bits, b_bits),
        );
        budget.admit(Cost {
            outcomes: pairs,
            bytes: pairs * (1.5 * SLOT + Cost::bytes_of_count(a_bits + b_bits)),
            work: pairs * step,
        })?;
        let mut sums: FxHashMap<Number, UBig> = FxHashMap::default();
        for (a, a_ways) in self.pairs() {
            for (b, b_ways) in other.pairs() {
                *sums.entry(function(a, b)?).or_default() += a_ways * b_ways;
                budget.spend(step)?;
            }
        }
        Ok(Self::gathered(sums, self.total() * other.total()))
    }
}

impl Distribution {
    /// 1 where a comparison of two separate rolls holds, and 0 where it does not.
    pub(crate) fn compared(&self, comparison: Comparison, other: &Self, budget: &mut Budget) -> Result<Self> {
        let ways = self.contest(other, budget)?;
        let total = ways.iter().sum();
        Ok(Self::from_pairs(
            [1, 0, -1].map(|sign| comparison.holds(sign, 0).into()).into_iter().zip(ways),
            total,
        ))
    }
}
