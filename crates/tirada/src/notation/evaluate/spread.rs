//! The odds of a part of a question, and their arithmetic.

use std::hash::{Hash, Hasher};
use std::rc::Rc;

use dashu_int::UBig;

use super::calls::Again;
use super::packing;
use super::view::View;
use crate::budget::Budget;
use crate::distribution::Distribution;
use crate::error::Result;
use crate::notation::syntax::{Math, Operator};
use crate::notation::value::{Value, common_denominator, written_hand};
use crate::odds::{Mixture, Odds, Outcomes, Pairing, crossed};

/// An operation on two values that may be fractions or tuples.
const ON_VALUES: Pairing = Pairing { results: None, work: 150.0, bytes: 0.0 };

/// With fewer outcomes than this on either side, trying every pair is quick enough.
const MANY_OUTCOMES: usize = 8;

/// One way for a part of a question to turn out.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Case {
    Value(Value),
    /// Only where a hand is wanted.
    Hand(View),
    /// Only until the end of a step of a process.
    Again(Rc<Again>),
    Absent(Absent),
}

/// Why there is no value.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Absent {
    /// A `given` did not hold. Only until the end of its block.
    Rejected,
    /// A member failed the `if` of an each. Only until the end of the each.
    Filtered,
    /// A name has not been given a value.
    Unbound,
    /// Nothing reads a name, so its value is not kept.
    Unused,
    /// A name stands for its alias.
    Aliased,
}

impl From<Absent> for Spread {
    fn from(why: Absent) -> Self {
        Self::Sure(Case::Absent(why))
    }
}

impl Case {
    /// The value, where a total was asked for.
    pub(super) fn value(&self) -> &Value {
        match self {
            Self::Value(value) => value,
            Self::Hand(_) | Self::Again(_) | Self::Absent(_) => unreachable!("a total is a value"),
        }
    }

    /// A hand, or one value as a hand of one.
    pub(super) fn into_hand(self) -> Result<View> {
        if let Self::Hand(view) = self { Ok(view) } else { View::of([(self.value().clone(), 1)]) }
    }
}

/// A value as it could be written, or a listed hand in braces.
impl std::fmt::Display for Case {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Value(value) => value.fmt(f),
            Self::Hand(view) => write!(
                f,
                "{}",
                written_hand(view.known().into_iter().flat_map(super::hand::Hand::members).cloned())
            ),
            Self::Again(_) | Self::Absent(_) => f.write_str("…"),
        }
    }
}

#[derive(Clone)]
pub(super) enum Spread {
    /// One case, with one way.
    Sure(Case),
    Whole(Rc<Distribution>),
    /// At least one case is no whole number.
    Mixed(Rc<Odds<Case>>),
}

/// Spreads that are not sure are equal only if they are the very same, which is what remembering needs.
impl PartialEq for Spread {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Sure(a), Self::Sure(b)) => a == b,
            (Self::Whole(a), Self::Whole(b)) => Rc::ptr_eq(a, b),
            (Self::Mixed(a), Self::Mixed(b)) => Rc::ptr_eq(a, b),
            (Self::Sure(_) | Self::Whole(_) | Self::Mixed(_), _) => false,
        }
    }
}

impl Eq for Spread {}

impl Hash for Spread {
    fn hash<H: Hasher>(&self, state: &mut H) {
        match self {
            Self::Sure(case) => case.hash(state),
            Self::Whole(whole) => Rc::as_ptr(whole).hash(state),
            Self::Mixed(odds) => Rc::as_ptr(odds).hash(state),
        }
    }
}

impl From<Value> for Spread {
    fn from(value: Value) -> Self {
        Self::Sure(Case::Value(value))
    }
}

impl From<View> for Spread {
    fn from(view: View) -> Self {
        Self::Sure(Case::Hand(view))
    }
}

impl From<Distribution> for Spread {
    fn from(whole: Distribution) -> Self {
        if whole.total().0.is_one() { Value::Whole(whole.min()).into() } else { Self::Whole(Rc::new(whole)) }
    }
}

impl From<Odds<Case>> for Spread {
    fn from(odds: Odds<Case>) -> Self {
        let whole =
            |case: &Case| if let Case::Value(Value::Whole(number)) = case { Some(*number) } else { None };
        match odds.only() {
            _ if odds.pairs().all(|(case, _)| whole(case).is_some()) => {
                Distribution::from(odds.relabelled(|case| whole(&case).unwrap_or_default())).into()
            }
            Some(only) => Self::Sure(only.clone()),
            None => Self::Mixed(Rc::new(odds)),
        }
    }
}

impl<'a> Outcomes<'a> for &'a Spread {
    type Outcome = Case;

    fn pairs(self) -> impl ExactSizeIterator<Item = (Case, &'a UBig)> {
        (0..self.len()).map(move |place| match self {
            Spread::Sure(case) => (case.clone(), self.all_ways()),
            Spread::Whole(whole) => (Case::Value(Value::Whole(whole.value_at(place))), whole.ways_at(place)),
            Spread::Mixed(odds) => (odds.at(place).0.clone(), odds.at(place).1),
        })
    }

    fn all_ways(self) -> &'a UBig {
        static ONE: UBig = UBig::ONE;
        match self {
            Spread::Sure(_) => &ONE,
            Spread::Whole(whole) => whole.all_ways(),
            Spread::Mixed(odds) => odds.all_ways(),
        }
    }
}

impl Spread {
    pub(super) fn len(&self) -> usize {
        match self {
            Self::Sure(_) => 1,
            Self::Whole(whole) => whole.len(),
            Self::Mixed(odds) => odds.len(),
        }
    }

    /// Its first case, for one that has no other.
    pub(super) fn into_case(self) -> Case {
        self.pairs().map(|(case, _)| case).next().expect("odds have a case")
    }

    /// Its first value that fails a test.
    pub(super) fn odd_one_out(&self, test: fn(&Value) -> bool) -> Option<&Value> {
        match self {
            Self::Sure(case) => Some(case.value()).filter(|value| !test(value)),
            Self::Whole(_) => None,
            Self::Mixed(odds) => {
                odds.pairs().map(|(case, _)| case.value()).filter(|value| !test(value)).min()
            }
        }
    }

    /// Its distribution, if its cases are whole numbers.
    pub(super) fn whole(&self) -> Option<Rc<Distribution>> {
        match self {
            Self::Sure(Case::Value(Value::Whole(number))) => Some(Rc::new(Distribution::constant(*number))),
            Self::Whole(whole) => Some(Rc::clone(whole)),
            Self::Sure(_) | Self::Mixed(_) => None,
        }
    }

    /// The ways in which it is not 0, and those in which it is.
    pub(super) fn truth(&self) -> Result<[UBig; 2]> {
        let mut ways = [UBig::ZERO, UBig::ZERO];
        for (case, more) in self.pairs() {
            ways[usize::from(!case.value().truth()?)] += more;
        }
        Ok(ways)
    }

    pub(super) fn map(
        &self,
        mut function: impl FnMut(&Case) -> Result<Case>,
        budget: &mut Budget,
    ) -> Result<Self> {
        if let Self::Sure(case) = self {
            return function(case).map(Self::Sure);
        }
        budget.spend(self.len() as f64 * ON_VALUES.work)?;
        let mut mixture = Mixture::new();
        for (case, ways) in self.pairs() {
            mixture.add_certain_within(function(&case)?, ways.clone(), budget)?;
        }
        Ok(mixture.into_odds().into())
    }

    /// An operation on this and a separate spread, both of values.
    #[inline]
    pub(super) fn apply(&self, operator: Operator, other: &Self, budget: &mut Budget) -> Result<Self> {
        if let (Self::Sure(a), Self::Sure(b)) = (self, other) {
            let result = a.value().apply(operator, b.value())?;
            if let Value::Long(_) = result {
                budget.spend(result.extra_work())?;
            }
            return Ok(result.into());
        }
        self.apply_to_many(operator, other, budget)
    }

    fn apply_to_many(&self, operator: Operator, other: &Self, budget: &mut Budget) -> Result<Self> {
        let dense = match (self.whole().zip(other.whole()), operator) {
            (Some((a, b)), Operator::Add) => Some(a.plus(&b, budget)?.into()),
            (Some((a, b)), Operator::Subtract) => Some(a.minus(&b, budget)?.into()),
            (Some((a, b)), Operator::Multiply) => Some(a.times(&b, budget)?.into()),
            (Some((a, b)), Operator::Compare(comparison)) => Some(a.compared(comparison, &b, budget)?.into()),
            (None, Operator::Add | Operator::Subtract) => {
                match self.in_units(other, |a, b, budget| a.apply(operator, b, budget), budget)? {
                    None => packing::sum(self, other, operator == Operator::Subtract, budget)?,
                    sum => sum,
                }
            }
            (None, Operator::Compare(_)) => match self.as_whole_units(other, budget)? {
                Some(([a, b], _)) if a.whole().is_some() && b.whole().is_some() => {
                    Some(a.apply(operator, &b, budget)?)
                }
                Some(_) | None => None,
            },
            (None, Operator::Multiply) | (_, Operator::Divide | Operator::Remainder | Operator::Power) => {
                None
            }
        };
        dense.map_or_else(|| self.combine(other, |a, b| a.apply(operator, b), budget), Ok)
    }

    /// A function of this spread and, for `min` and `max`, a separate one.
    pub(super) fn math(&self, math: Math, other: &Self, budget: &mut Budget) -> Result<Self> {
        if let (Self::Sure(a), Self::Sure(b)) = (self, other) {
            return a.value().math(math, b.value()).map(Self::from);
        }
        match (self.whole().zip(other.whole()), math) {
            (Some((a, b)), Math::Max) => Ok(a.higher_of(&b, budget)?.into()),
            (Some((a, b)), Math::Min) => Ok(a.lower_of(&b, budget)?.into()),
            (Some(_), Math::Floor | Math::Ceil | Math::Round) => Ok(self.clone()),
            (None, Math::Min | Math::Max) => self
                .in_units(other, |a, b, budget| a.math(math, b, budget), budget)?
                .map_or_else(|| self.combine(other, |a, b| a.math(math, b), budget), Ok),
            (Some(_), Math::Abs) | (None, _) => self.combine(other, |a, b| a.math(math, b), budget),
        }
    }

    /// Two spreads that each have many fractions, as whole numbers of one unit, and how many of that make 1. The dense
    /// kernels can then spare trying every pair.
    fn as_whole_units(&self, other: &Self, budget: &mut Budget) -> Result<Option<([Self; 2], i64)>> {
        if self.len().min(other.len()) < MANY_OUTCOMES {
            return Ok(None);
        }
        let values =
            || [self, other].into_iter().flat_map(Outcomes::pairs).map(|(case, _)| case.value().clone());
        let values: Vec<Value> = values().collect();
        let Some(unit) = common_denominator(&values).filter(|&unit| unit > 1) else { return Ok(None) };
        match (self.scaled(Operator::Multiply, unit, budget), other.scaled(Operator::Multiply, unit, budget))
        {
            (Ok(ours), Ok(theirs)) => Ok(Some(([ours, theirs], unit))),
            (Err(error), _) | (_, Err(error)) => {
                if error.is_of_the_budget() {
                    Err(error)
                } else {
                    Ok(None)
                }
            }
        }
    }

    /// An operation that gives the same in any unit, worked out in that of [`Self::as_whole_units`].
    fn in_units(
        &self,
        other: &Self,
        operation: impl FnOnce(&Self, &Self, &mut Budget) -> Result<Self>,
        budget: &mut Budget,
    ) -> Result<Option<Self>> {
        let Some(([ours, theirs], unit)) = self.as_whole_units(other, budget)? else { return Ok(None) };
        operation(&ours, &theirs, budget)?.scaled(Operator::Divide, unit, budget).map(Some)
    }

    /// [`Value::scaled`] for each case.
    pub(super) fn scaled(&self, operator: Operator, by: i64, budget: &mut Budget) -> Result<Self> {
        self.map(|case| case.value().scaled(operator, by).map(Case::Value), budget)
    }

    fn combine(
        &self,
        other: &Self,
        function: impl Fn(&Value, &Value) -> Result<Value>,
        budget: &mut Budget,
    ) -> Result<Self> {
        let of_pair = |a: Case, b: Case| function(a.value(), b.value())?.of_usual_size().map(Case::Value);
        Ok(crossed(self, other, ON_VALUES, of_pair, budget)?.into())
    }
}
