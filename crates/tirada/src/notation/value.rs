//! The distribution of part of a roll, whose outcomes may be fractions until the end.

use std::rc::Rc;

use dashu_int::UBig;

use super::number::{self, Number};
use super::syntax::{Function, Operator};
use crate::budget::{Budget, SLOT};
use crate::distribution::Distribution;
use crate::error::Result;
use crate::odds::{Odds, Outcomes, Pairing, crossed};

/// An operation on two fractions, any two of whose results may differ.
const ON_FRACTIONS: Pairing = Pairing { results: Some(f64::INFINITY), work: 150.0, bytes: 1.5 * SLOT };

#[derive(Clone)]
pub(super) enum Value {
    Whole(Rc<Distribution>),
    /// At least one outcome is not whole.
    Fractional(Rc<Odds<Number>>),
}

impl From<Distribution> for Value {
    fn from(whole: Distribution) -> Self {
        Self::Whole(Rc::new(whole))
    }
}

impl From<Odds<Number>> for Value {
    fn from(odds: Odds<Number>) -> Self {
        if odds.pairs().all(|(value, _)| value.is_integer()) {
            Distribution::from(odds.relabelled(number::floor)).into()
        } else {
            Self::Fractional(Rc::new(odds))
        }
    }
}

impl<'a> Outcomes<'a> for &'a Value {
    type Outcome = Number;

    fn pairs(self) -> impl ExactSizeIterator<Item = (Number, &'a UBig)> {
        let pairs: Box<dyn ExactSizeIterator<Item = _>> = match self {
            Value::Whole(whole) => Box::new(whole.pairs().map(|(value, ways)| (number::of(value), ways))),
            Value::Fractional(odds) => Box::new(odds.pairs().map(|(value, ways)| (*value, ways))),
        };
        pairs
    }

    fn all_ways(self) -> &'a UBig {
        match self {
            Value::Whole(whole) => whole.all_ways(),
            Value::Fractional(odds) => odds.all_ways(),
        }
    }
}

impl Value {
    pub(super) fn certain(number: Number) -> Self {
        Odds::certain(number).into()
    }

    pub(super) fn map(&self, function: impl Fn(Number) -> Number, budget: &mut Budget) -> Result<Self> {
        self.combine(&Self::certain(number::of(0)), budget, |value, _| Ok(function(value)))
    }

    pub(super) fn apply(&self, operator: Operator, other: &Self, budget: &mut Budget) -> Result<Self> {
        Ok(match (self, operator, other) {
            (Self::Whole(a), Operator::Add, Self::Whole(b)) => a.plus(b, budget)?,
            (Self::Whole(a), Operator::Subtract, Self::Whole(b)) => a.minus(b, budget)?,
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
        Ok(crossed(self, other, ON_FRACTIONS, function, budget)?.into())
    }
}
