//! One roll with the figures that every format gives.

use std::rc::Rc;

use tirada::internal::{Quotient, syntax_of};
use tirada::question::{Results, Value};
use tirada::{Condition, Count, Distribution, Fraction, Roll, Truncation};

/// A copy shares what is large.
#[derive(Clone)]
pub(super) struct Solved {
    /// For programs.
    pub(super) name: String,
    /// For people: short, and on one line.
    pub(super) title: String,
    /// The notation that it came from, if it did.
    pub(super) roll: Option<Roll>,
    /// Unless the results are all numbers: each of them, in order. The distribution, the modes and any simulation are
    /// then of places in this list, and the other figures mean nothing.
    pub(super) values: Option<Rc<[Value]>>,
    pub(super) distribution: Rc<Distribution>,
    /// Of tuples of one length, each part by itself.
    pub(super) parts: Vec<Solved>,
    pub(super) given: Option<Fraction>,
    pub(super) truncated: Option<Truncation>,
    pub(super) mean: Fraction,
    pub(super) variance: Fraction,
    pub(super) median: i64,
    pub(super) modes: Rc<Vec<i64>>,
    pub(super) chance: Option<Chance>,
    pub(super) observed: Option<Rc<Distribution>>,
}

#[derive(Clone)]
pub(super) struct Chance {
    pub(super) favourable: Count,
    pub(super) probability: Fraction,
}

impl Solved {
    pub(super) fn new(name: String, distribution: Distribution) -> Self {
        Self {
            title: name.trim().into(),
            name,
            roll: None,
            values: None,
            parts: Vec::new(),
            given: None,
            truncated: None,
            mean: distribution.mean(),
            variance: distribution.variance(),
            median: distribution.median(),
            modes: distribution.modes().into(),
            distribution: distribution.into(),
            chance: None,
            observed: None,
        }
    }

    pub(super) fn of_results(name: String, results: Results) -> Self {
        match results {
            Results::Numbers(numbers) => Self::new(name, numbers),
            Results::Values(odds) => {
                let mut places = 0..;
                let by_place = odds.map(|_| places.next().unwrap_or_default());
                let values = odds.ways().map(|(value, _)| value.clone()).collect();
                Self { values: Some(values), ..Self::new(name, by_place.into()) }
            }
        }
    }

    /// The result that an outcome of its distribution stands for.
    pub(super) fn value(&self, outcome: i64) -> Value {
        self.values.as_ref().map_or(outcome.into(), |values| values[outcome as usize].clone())
    }

    /// What a simulation gave, in the terms of its distribution.
    pub(super) fn placed(&self, observed: &Results) -> Distribution {
        let Some(values) = &self.values else {
            return observed.to_odds().map(|value| value.as_number().unwrap_or_default()).into();
        };
        let places: std::collections::HashMap<&Value, i64> = values.iter().zip(0..).collect();
        // A sample may be all 0, where the results have the tuple of zeros.
        let zeros = Value::Tuple(vec![0.into(); self.parts.len()]);
        observed
            .to_odds()
            .map(|value| places.get(value).or(places.get(&zeros)).map_or(-1, |&place| place))
            .into()
    }

    pub(super) fn chance_of(&self, condition: Condition) -> Chance {
        let favourable = self.distribution.ways(condition);
        Chance { probability: Quotient::new(&favourable, self.distribution.total()).reduced(), favourable }
    }

    /// How many simulated rolls met a condition.
    pub(super) fn times_observed(&self, condition: Condition) -> Option<u64> {
        self.observed.as_ref()?.ways(condition).to_u64()
    }

    /// Whether it gives 1 for yes and 0 for no.
    pub(super) fn is_test(&self) -> bool {
        self.roll.as_ref().map(syntax_of).is_some_and(|syntax| syntax.is_test(&syntax.root))
    }

    pub(super) fn swept(&self) -> &[i64] {
        self.roll.as_ref().map_or(&[], Roll::swept)
    }
}
