//! One roll with the figures that every format gives.

use std::rc::Rc;

use tirada::internal::{Choice, Quotient, favourable, moments, syntax_of};
use tirada::question::{Results, Value};
use tirada::{Condition, Count, Distribution, Fraction, Roll, Truncation, Uncut};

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
    /// Whether the estimate is exact for a depth that the user chose.
    pub(super) cut_is_a_rule: bool,
    pub(super) uncut: Option<Uncut>,
    /// Whether its own mean and variance are near the true ones.
    pub(super) has_light_tails: bool,
    /// For an output of a program: the chance that a run goes past the greatest depth of calls.
    pub(super) dropped: Option<f64>,
    pub(super) strategy: Rc<[(Choice, f64)]>,
    /// These two are in lowest terms.
    pub(super) mean: Quotient,
    pub(super) variance: Quotient,
    pub(super) median: i64,
    pub(super) modes: Rc<Vec<i64>>,
    pub(super) chance: Option<Chance>,
    pub(super) observed: Option<Rc<Distribution>>,
}

#[derive(Clone)]
pub(super) struct Chance {
    pub(super) condition: Condition,
    pub(super) favourable: Count,
    pub(super) probability: Fraction,
    /// For an estimate, that of the true roll, if it is known.
    pub(super) uncut: Option<Fraction>,
}

impl Solved {
    pub(super) fn new(name: String, distribution: Distribution) -> Self {
        let [mean, variance] = moments(&distribution);
        Self {
            title: name.trim().into(),
            name,
            roll: None,
            values: None,
            parts: Vec::new(),
            given: None,
            truncated: None,
            cut_is_a_rule: false,
            uncut: None,
            has_light_tails: true,
            dropped: None,
            strategy: Rc::default(),
            mean,
            variance,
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
                let (values, by_place) = tirada::internal::numbered(odds);
                Self { values: Some(values.into()), ..Self::new(name, by_place) }
            }
        }
    }

    /// Keeps of its distribution only the ends, the total and the ways of a condition, which is all that a summary needs.
    pub(super) fn summarise(&mut self, condition: Option<Condition>) {
        let (low, high) = (self.distribution.min(), self.distribution.max());
        let (first, last) = condition.map_or((low, high), |condition| favourable(condition).into_inner());
        let merged = |value: i64| {
            if value == high {
                high
            } else if value < first {
                low
            } else if value > last {
                high
            } else {
                first.max(low)
            }
        };
        self.distribution = self.distribution.map(merged).into();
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
        Chance {
            probability: Quotient::new(&favourable, self.distribution.total()).reduced(),
            favourable,
            condition,
            uncut: None,
        }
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
