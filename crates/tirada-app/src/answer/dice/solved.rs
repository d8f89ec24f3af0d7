//! One roll with the figures that every format gives.

use std::rc::Rc;

use tirada::internal::{Opening, Quotient, favourable, moments};
use tirada::question::{Results, Tree, Value};
use tirada::{Condition, Count, Distribution, Fraction, Roll, Truncation, Uncut};

use super::YES;
use super::strategy::Plan;
use super::target::Target;
use crate::answer::axis::Axis;
use crate::answer::numerals::Numerals;
use crate::style::Style;

/// A copy shares what is large.
#[derive(Clone)]
pub(super) struct Solved {
    /// For programs.
    pub(super) name: String,
    /// For people: short, and on one line.
    pub(super) title: String,
    /// The notation that it came from, if it did.
    pub(super) roll: Option<Roll>,
    /// Unless the results are all whole numbers: each of them, in order. The distribution, the median, the modes and any
    /// simulation are then of places in this list.
    pub(super) values: Option<Rc<[Value]>>,
    pub(super) numerals: Numerals,
    pub(super) kind: Kind,
    /// It has no odds, mostly because what it is given cannot hold. Its distribution only stands in for them.
    pub(super) is_void: bool,
    pub(super) distribution: Rc<Distribution>,
    /// Of tuples of one length, each part by itself.
    pub(super) parts: Vec<Solved>,
    pub(super) given: Option<Fraction>,
    pub(super) truncated: Option<Truncation>,
    /// Whether the estimate is exact for a depth that the user chose.
    pub(super) cut_is_a_rule: bool,
    pub(super) uncut: Option<Uncut>,
    /// How far its own mean and variance can be from the true ones, where that is known.
    pub(super) bounds: [Option<Fraction>; 2],
    /// For an output of a program: the chance that a run goes past the greatest depth of calls.
    pub(super) dropped: Option<f64>,
    /// For a roll with choices: its strategy, if that was asked for, and the choice that it starts with, if it does.
    pub(super) plan: Option<Rc<Plan>>,
    pub(super) opening: Option<Rc<Opening>>,
    /// For a game whose odds do not fit, and which is therefore void: the regret of the play whose mean it has.
    pub(super) regret_of_mean: Option<Fraction>,
    /// These two are in lowest terms, and mean nothing unless its results are numbers.
    pub(super) mean: Quotient,
    pub(super) variance: Quotient,
    pub(super) median: i64,
    pub(super) modes: Rc<Vec<i64>>,
    pub(super) chance: Option<Chance>,
    pub(super) tree: Option<Rc<Tree>>,
    pub(super) observed: Option<Rc<Distribution>>,
    pub(super) observed_mean: Option<Fraction>,
}

/// What its results are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// 1 for yes and 0 for no.
    Test,
    Numbers,
    /// Some are words or tuples.
    Others,
}

#[derive(Clone)]
pub(super) struct Chance {
    /// In the terms of its roll's distribution.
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
            numerals: Numerals::default(),
            kind: Kind::Numbers,
            is_void: false,
            parts: Vec::new(),
            given: None,
            truncated: None,
            cut_is_a_rule: false,
            uncut: None,
            bounds: [None, None],
            dropped: None,
            plan: None,
            opening: None,
            regret_of_mean: None,
            mean,
            variance,
            median: distribution.median(),
            modes: distribution.modes().into(),
            distribution: distribution.into(),
            chance: None,
            tree: None,
            observed: None,
            observed_mean: None,
        }
    }

    pub(super) fn of_results(name: String, results: Results) -> Self {
        let moments =
            results.as_numbers().is_none().then(|| results.mean().zip(results.variance())).flatten();
        let (values, by_place) = match results {
            Results::Numbers(numbers) => return Self::new(name, numbers),
            Results::Values(odds) => tirada::internal::numbered(odds),
        };
        let listed = Self {
            numerals: Numerals::of(&values),
            values: Some(values.into()),
            ..Self::new(name, by_place)
        };
        match moments {
            Some((mean, variance)) => Self { mean: (&mean).into(), variance: (&variance).into(), ..listed },
            None => Self { kind: Kind::Others, ..listed },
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

    /// The same, as a person reads it.
    pub(super) fn written(&self, outcome: i64, style: Style) -> String {
        self.numerals.written(&self.value(outcome), style)
    }

    /// Keeps what a simulation gave, in the terms of its distribution.
    pub(super) fn observe(&mut self, observed: &Results) {
        let placed = match &self.values {
            None => observed.to_odds().map(|value| value.as_number().unwrap_or_default()),
            Some(values) => {
                let places: std::collections::HashMap<&Value, i64> = values.iter().zip(0..).collect();
                // A sample may be all 0, where the results have the tuple of zeros.
                let zeros = Value::Tuple(vec![0.into(); self.parts.len()]);
                observed
                    .to_odds()
                    .map(|value| places.get(value).or(places.get(&zeros)).map_or(-1, |&place| place))
            }
        };
        (self.observed, self.observed_mean) = (Some(Rc::new(placed.into())), observed.mean());
    }

    pub(super) fn condition(&self, target: &Target) -> Condition {
        self.values.as_ref().map_or_else(|| target.whole(), |values| target.among(values))
    }

    pub(super) fn chance_of(&self, target: &Target) -> Chance {
        let condition = self.condition(target);
        let favourable = self.distribution.ways(condition);
        Chance {
            probability: Quotient::new(&favourable, self.distribution.total()).reduced(),
            favourable,
            condition,
            uncut: None,
        }
    }

    /// The outcomes whose chance is its answer, if a chance is: those of the condition, or a test's yes.
    pub(super) fn asked(&self) -> Option<Condition> {
        let asked = self.chance.as_ref().map(|chance| chance.condition).or(self.is_test().then_some(YES));
        asked.filter(|_| self.regret_of_mean.is_none())
    }

    /// One of its distributions, with each outcome at its position.
    pub(super) fn along(&self, axis: &Axis, distribution: &Distribution) -> Distribution {
        let last = self.values.as_ref().map_or(i64::MAX, |values| values.len() as i64 - 1);
        let first = if self.values.is_some() { 0 } else { i64::MIN };
        distribution.map(|outcome| axis.position(&self.value(outcome.clamp(first, last))))
    }

    /// One axis for some rolls of numbers, unless all those are whole.
    pub(super) fn axis<'a>(rolls: impl Iterator<Item = &'a Self> + Clone) -> Option<Axis> {
        let values = |roll: &'a Self| {
            let observed = roll.observed.iter().filter(|_| roll.values.is_none());
            [&roll.distribution]
                .into_iter()
                .chain(observed)
                .flat_map(|odds| odds.outcomes())
                .map(|outcome| roll.value(outcome.value()))
        };
        rolls.clone().any(|roll| roll.values.is_some()).then(|| Axis::of(rolls.flat_map(values)))
    }

    /// How many simulated rolls met a condition.
    pub(super) fn times_observed(&self, condition: Condition) -> Option<u64> {
        self.observed.as_ref()?.ways(condition).to_u64()
    }

    /// Whether what it is given cannot hold.
    pub(super) fn never_holds(&self) -> bool {
        self.is_void && self.regret_of_mean.is_none()
    }

    pub(super) fn is_test(&self) -> bool {
        self.kind == Kind::Test
    }

    pub(super) fn has_numbers(&self) -> bool {
        self.kind != Kind::Others
    }

    /// The same, as a test if its text says that it is one.
    pub(super) fn into_test_if(self, is_test: bool) -> Self {
        if is_test && self.values.is_none() { Self { kind: Kind::Test, ..self } } else { self }
    }

    pub(super) fn swept(&self) -> &[i64] {
        self.roll.as_ref().map_or(&[], Roll::swept)
    }
}
