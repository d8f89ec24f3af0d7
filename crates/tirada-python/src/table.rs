//! Odds of whole numbers. Any other outcomes stand in a Python list, and the numbers here are their places.

use std::cmp::Reverse;

use pyo3::prelude::*;
use tirada::internal::{Normal, numbered};
use tirada::markov::{self, Step};
use tirada::odds::Odds;
use tirada::pool::Pool;
use tirada::{Budget, Condition, Distribution, ErrorKind, Outcome};
use tirada_app::report::{Chart, ChartRow, Mark, Point};
use tirada_app::{Style, chart_of};

use crate::draws::Throws;
use crate::exact::{Exact, Whole, fractions};
use crate::work::{Failure, quick, run};

/// A table of no more outcomes takes no time to copy.
const SMALL: usize = 1000;

#[pyclass(frozen, eq, module = "tirada._native")]
#[derive(PartialEq)]
pub(crate) struct Table(pub(crate) Distribution);

/// The members of all the hands, ascending, in four bytes each; and the odds of each hand's place among them.
type Hands = (Vec<u8>, Table);

/// The library lists hands and their members from the highest, so with the faces reversed they ascend.
fn hands_of(pool: &Pool<Reverse<u32>>, budget: &mut Budget) -> Result<Hands, Failure> {
    let (hands, table) = Table::numbered(pool.hands(budget)?);
    let mut members = Vec::with_capacity(hands.len() * size_of_val(&hands[0][..]));
    hands.into_iter().flatten().for_each(|Reverse(face)| members.extend_from_slice(&face.to_ne_bytes()));
    Ok((members, table))
}

/// The outcomes from `low` to `high`, of which either may be open.
pub(crate) fn between(low: Option<i64>, high: Option<i64>) -> Condition {
    match (low, high) {
        (Some(low), Some(high)) if low == high => Condition::Exactly(low),
        (Some(low), Some(high)) => Condition::Between(low, high),
        (None, Some(high)) => Condition::AtMost(high),
        (low, None) => Condition::AtLeast(low.unwrap_or(i64::MIN)),
    }
}

impl Table {
    /// Some odds as the list of their outcomes, and the odds of each place in it.
    pub(crate) fn numbered<T>(odds: Odds<T>) -> (Vec<T>, Self) {
        let (outcomes, places) = numbered(odds);
        (outcomes, Self(places))
    }

    /// Gives the place of a value among the outcomes, for reading a list that has an item for each.
    pub(crate) fn places(&self) -> impl Fn(i64) -> usize + use<> {
        let values = self.values();
        move |value| values.partition_point(|&other| other < value)
    }

    fn made(
        py: Python,
        make: impl FnOnce(&mut Budget) -> Result<Distribution, tirada::Error> + Send,
    ) -> PyResult<Self> {
        run(py, |budget| Ok(Self(make(budget)?)))
    }
}

#[pymethods]
impl Table {
    #[new]
    fn new(py: Python, values: Vec<i64>, weights: Vec<Exact>) -> PyResult<Self> {
        Self::made(py, |_| Distribution::weighted(values.into_iter().zip(fractions(weights))))
    }

    #[staticmethod]
    fn constant(value: i64) -> Self {
        Self(Distribution::constant(value))
    }

    #[staticmethod]
    fn dealt(py: Python, cards: Vec<u32>, copies: Vec<u32>, count: u32) -> PyResult<Hands> {
        run(py, |budget| hands_of(&Pool::deal(cards.into_iter().map(Reverse).zip(copies), count)?, budget))
    }

    fn __len__(&self) -> usize {
        self.0.outcomes().len()
    }

    fn __sizeof__(&self) -> usize {
        let bytes = self.0.total().to_u64().map_or_else(|| 32 + self.0.total().to_le_bytes().len(), |_| 0);
        120 + self.__len__() * (32 + bytes)
    }

    fn values(&self) -> Vec<i64> {
        self.0.outcomes().map(|outcome| outcome.value()).collect()
    }

    fn decimals(&self) -> Vec<f64> {
        self.0.outcomes().map(|outcome| outcome.decimal()).collect()
    }

    fn ways(&self) -> Vec<Whole> {
        self.0.outcomes().map(|outcome| Whole(outcome.ways())).collect()
    }

    fn chance(&self, py: Python, low: Option<i64>, high: Option<i64>) -> Exact {
        py.detach(|| Exact(self.0.chance(between(low, high))))
    }

    fn mean(&self, py: Python) -> Exact {
        py.detach(|| Exact(self.0.mean()))
    }

    fn variance(&self, py: Python) -> Exact {
        py.detach(|| Exact(self.0.variance()))
    }

    fn quantile(&self, py: Python, share: Exact) -> PyResult<i64> {
        run(py, |_| Ok(self.0.quantile(&share.0)?))
    }

    fn modes(&self) -> Vec<i64> {
        self.0.modes()
    }

    fn sample(&self, throws: &mut Throws) -> PyResult<i64> {
        quick(self.0.sample(&mut throws.0))
    }

    fn relabelled(&self, py: Python, values: Vec<i64>) -> Self {
        let place = self.places();
        py.detach(|| Self(self.0.map(|value| values[place(value)])))
    }

    fn filtered(&self, py: Python, passes: Vec<bool>) -> PyResult<Self> {
        let place = self.places();
        Self::made(py, |_| self.0.filter(|value| passes[place(value)]))
    }

    fn combined(&self, py: Python, other: &Self, values: Vec<i64>) -> PyResult<Self> {
        let (row, column, width) = (self.places(), other.places(), other.__len__());
        Self::made(py, |budget| self.0.combine(&other.0, |a, b| values[row(a) * width + column(b)], budget))
    }

    fn chained(&self, py: Python, next: Vec<Py<Self>>) -> PyResult<Self> {
        let place = self.places();
        Self::made(py, |budget| self.0.and_then(|value, _| Ok(next[place(value)].get().0.clone()), budget))
    }

    /// With a number added to each outcome, or to its negative. This is for small tables, which are not worth
    /// releasing the interpreter for: it gives nothing for a large one, or if an outcome would not fit.
    fn shifted(&self, is_negated: bool, shift: i64) -> Option<Self> {
        let moved = |value: i64| if is_negated { shift.checked_sub(value) } else { shift.checked_add(value) };
        moved(self.0.min()).and(moved(self.0.max())).filter(|_| self.__len__() <= SMALL)?;
        Some(Self(self.0.map(|value| moved(value).unwrap_or_default())))
    }

    fn plus(&self, py: Python, other: &Self) -> PyResult<Self> {
        Self::made(py, |budget| self.0.plus(&other.0, budget))
    }

    fn minus(&self, py: Python, other: &Self) -> PyResult<Self> {
        Self::made(py, |budget| self.0.minus(&other.0, budget))
    }

    fn times(&self, py: Python, other: &Self) -> PyResult<Self> {
        Self::made(py, |budget| self.0.times(&other.0, budget))
    }

    fn versus(&self, py: Python, other: &Self) -> PyResult<[Exact; 3]> {
        let versus = run(py, |budget| Ok(self.0.versus_within(&other.0, budget)?))?;
        Ok([versus.first, versus.tie, versus.second].map(Exact))
    }

    fn sum_of(&self, py: Python, count: u64) -> PyResult<Self> {
        Self::made(py, |budget| self.0.sum_of_within(count, budget))
    }

    fn highest(&self, py: Python, kept: u32, count: u32) -> PyResult<Self> {
        Self::made(py, |budget| Pool::dice(&self.0, count).highest(kept).sum(budget))
    }

    fn lowest(&self, py: Python, kept: u32, count: u32) -> PyResult<Self> {
        Self::made(py, |budget| Pool::dice(&self.0, count).lowest(kept).sum(budget))
    }

    fn hands(&self, py: Python, count: u32) -> PyResult<Hands> {
        run(py, |budget| {
            hands_of(&Pool::dice(Odds::from(&self.0).map(|&face| Reverse(face as u32)), count), budget)
        })
    }

    /// The statistic, the exact chance and the approximate one.
    fn fit(&self, py: Python, counts: Vec<u64>) -> PyResult<(Exact, Option<Exact>, f64)> {
        let fit = run(py, |budget| Ok(self.0.fit(&counts, budget)?))?;
        Ok((Exact(fit.statistic), fit.p.map(Exact), fit.approximate_p))
    }

    fn normal(&self, mean: Exact, variance: Exact, low: Option<i64>, high: Option<i64>) -> Option<f64> {
        Normal::of(&self.0, [&mean.0, &variance.0], between(low, high)).map(|normal| normal.chance)
    }

    fn svg(&self, py: Python, title: String) -> String {
        py.detach(|| {
            let report = chart_of(&self.0, title, Style::default());
            tirada_cli::svg_of_report(&report, Style::default()).unwrap_or_default()
        })
    }

    fn labelled_svg(&self, title: String, labels: Vec<Option<String>>) -> String {
        let row = |(outcome, label): (Outcome, Option<String>)| {
            let point = Point { height: Some(outcome.decimal()), text: String::new(), exact: String::new() };
            Some(ChartRow { label: label?, value: None, mark: Mark::None, points: vec![point] })
        };
        let chart = Chart {
            series: vec![title.clone()],
            title,
            label_heading: String::new(),
            value_heading: "Chance".into(),
            observed: Vec::new(),
            of_chances: true,
            ordered: false,
            has_marks: false,
            rows: self.0.outcomes().zip(labels).filter_map(row).collect::<Vec<_>>().into(),
        };
        tirada_cli::svg(&chart, Style::default())
    }
}

/// A process whose states are numbered from 0, where it starts.
#[pyclass(frozen, module = "tirada._native")]
pub(crate) struct Chain(markov::Chain<i64>);

#[pymethods]
impl Chain {
    /// Each state has the odds of its moves and where they start in `targets`, or nothing if it is an ending. State 0
    /// is no ending. The `states` themselves are only for naming one in an error.
    #[new]
    fn new(
        py: Python,
        steps: Vec<Option<(Py<Table>, usize)>>,
        targets: Vec<i64>,
        states: &Bound<PyAny>,
    ) -> PyResult<Self> {
        let step = |next: i64| if steps[next as usize].is_some() { Step::Go(next) } else { Step::End(next) };
        let from = |&state: &i64| {
            let Some((moves, start)) = &steps[state as usize] else {
                return Ok(Odds::certain(Step::End(state)));
            };
            let (moves, place) = (moves.get(), moves.get().places());
            Ok(Odds::from(&moves.0.map(|value| targets[start + place(value)])).map(|&next| step(next)))
        };
        run(py, |budget| Ok(markov::Chain::explore(0, from, budget)))?
            .map(Self)
            .map_err(|error| stuck_at(error, states))
    }

    fn endings(&self, py: Python) -> PyResult<Table> {
        Table::made(py, |budget| Ok(self.0.endings(budget)?.into()))
    }

    fn mean_length(&self, py: Python) -> PyResult<Exact> {
        run(py, |budget| Ok(Exact(self.0.length(budget)?.mean)))
    }

    fn length_up_to(&self, py: Python, most: u32) -> PyResult<Table> {
        Table::made(py, |budget| self.0.length_up_to(most, budget))
    }
}

/// An error of a chain over the places of some states, with the state itself if it names one.
pub(crate) fn stuck_at(error: tirada::Error, states: &Bound<PyAny>) -> PyErr {
    let mut failure = Failure::from(error.clone());
    if let ErrorKind::MayNotEnd { state, .. } = error.kind()
        && let Some(state) =
            state.parse::<usize>().ok().and_then(|place| states.get_item(place).ok()?.repr().ok())
    {
        failure.cause = format!("this may never end, since it can stick at {state}");
    }
    failure.into()
}
