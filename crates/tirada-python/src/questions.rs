//! Questions in dice notation, and `AnyDice` programs.

use std::ops::Bound::{Excluded, Included, Unbounded};

use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::PyTuple;
use tirada::internal::{room_to_show, true_size};
use tirada::question::{self, Results, Search, Value};
use tirada::{Accuracy, Program};
use tirada_app::{DiceQuestion, Example, Language, Medium, Style, Work, fraction_kept, hints, in_own_unit};

use crate::draws::Throws;
use crate::exact::Exact;
use crate::games::{Play, play_of};
use crate::table::{Table, between};
use crate::work::{Failure, run, style};

#[pyclass(frozen, module = "tirada._native")]
pub(crate) struct Question(question::Question);

/// An `int`, a `Fraction`, a `str` or a `tuple`.
struct Outcome(Value);

impl<'py> IntoPyObject<'py> for Outcome {
    type Target = PyAny;
    type Output = Bound<'py, PyAny>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        match self.0 {
            Value::Number(number) => number.into_bound_py_any(py),
            Value::Fraction(number) if number.denominator() == 1.into() => {
                Exact(*number).into_pyobject(py)?.get_item(0)
            }
            Value::Fraction(number) => {
                py.import("fractions")?.getattr("Fraction")?.call1(Exact(*number).into_pyobject(py)?)
            }
            Value::Tuple(parts) => PyTuple::new(py, parts.into_iter().map(Self)).map(Bound::into_any),
            word => word.to_string().into_bound_py_any(py),
        }
    }
}

fn has_a_fraction(value: &Value) -> bool {
    matches!(value, Value::Fraction(_))
        || matches!(value, Value::Tuple(parts) if parts.iter().any(has_a_fraction))
}

#[derive(IntoPyObject)]
struct Solved {
    table: Table,
    outcomes: Option<Vec<Outcome>>,
    bound: Option<Exact>,
    mean: Option<Exact>,
    variance: Option<Exact>,
    /// The bounds on the table's own mean and variance.
    errors: (Option<Exact>, Option<Exact>),
    /// How large the true roll can be, unless the table has all its outcomes.
    size: Option<f64>,
    remarks: Vec<String>,
}

/// Each branch with its chance, their product, the result, and whether every `given` held.
type Leaf = (Vec<(Outcome, Exact)>, Exact, Option<Outcome>, bool);

/// A number, and whether it is included.
type End = Option<(Exact, bool)>;

impl Question {
    fn refused(&self) -> impl Fn(tirada::Error) -> Failure {
        |error| Failure::in_text(error, self.0.text())
    }
}

#[pymethods]
impl Question {
    #[new]
    fn new(py: Python, text: &str, accuracy: &str, depth: Option<usize>) -> PyResult<Self> {
        let accuracy = match accuracy {
            "exact" => Accuracy::Exact,
            "estimate" => Accuracy::Estimate,
            _ => Accuracy::EstimateIfTooLarge,
        };
        // An error's fixes are tried before they are offered, which can take a moment.
        let question =
            run(py, |_| question::Question::parse(text).map_err(|error| Failure::in_text(error, text)))?;
        Ok(Self(depth.into_iter().fold(question.with_accuracy(accuracy), question::Question::with_depth)))
    }

    fn with_input(&self, py: Python, name: &str, value: &str) -> PyResult<Self> {
        run(py, |_| Ok(Self(self.0.clone().with_input(name, value)?)))
    }

    fn in_own_unit(&self, name: &str, typed: &str) -> PyResult<String> {
        Ok(in_own_unit(&self.0, name, typed).map_err(Failure::from)?)
    }

    fn inputs(&self) -> Vec<&str> {
        self.0.inputs().iter().map(|input| &*input.name).collect()
    }

    fn rolls(&self) -> Vec<(&[i64], Option<&str>)> {
        self.0.rolls().iter().map(|roll| (roll.swept(), roll.label())).collect()
    }

    fn notes(&self, py: Python) -> Vec<String> {
        py.detach(|| hints(&self.0).iter().map(|remark| remark.worded(style()).text).collect())
    }

    fn answer(&self, py: Python, roll: usize, has_own_depth: bool) -> PyResult<Solved> {
        run(py, |budget| {
            let roll = &self.0.rolls()[roll];
            let answer = roll.answer(budget).map_err(self.refused())?;
            // Python's objects for them are a little larger than they are.
            room_to_show(&answer.results, 1.2, budget).map_err(self.refused())?;
            let is_whole = answer.truncated.as_ref().is_none_or(|cut| has_own_depth && cut.cuts_chains);
            let size = (!is_whole).then(|| true_size(roll, &answer, budget)).transpose()?;
            let has_fractions = matches!(&answer.results, Results::Values(odds) if odds.ways().any(|(value, _)| has_a_fraction(value)));
            let kept = has_fractions.then(|| fraction_kept(&self.0, roll)).flatten();
            let remarks = kept.iter().map(|remark| remark.worded(style()).text).collect();
            let (outcomes, table) = match answer.results {
                Results::Numbers(numbers) => (None, Table(numbers)),
                Results::Values(odds) => {
                    let (values, table) = Table::numbered(odds);
                    (Some(values.into_iter().map(Outcome).collect()), table)
                }
            };
            let (mean, variance) = answer.uncut.map(|uncut| (uncut.mean, uncut.variance)).unwrap_or_default();
            Ok(Solved {
                table,
                outcomes,
                errors: (answer.mean_bound.map(Exact), answer.variance_bound.map(Exact)),
                size,
                remarks,
                bound: answer.truncated.map(|cut| Exact(cut.bound)),
                mean: mean.map(Exact),
                variance: variance.map(Exact),
            })
        })
    }

    fn best_play(&self, py: Python, with_strategy: bool) -> PyResult<Play> {
        run(py, |budget| play_of(&self.0.rolls()[0], with_strategy, budget).map_err(self.refused()))
    }

    fn tree(&self, py: Python) -> PyResult<(Vec<String>, Vec<Leaf>, bool)> {
        let tree = run(py, |budget| self.0.rolls()[0].tree(budget).map_err(self.refused()))?;
        let are_independent = tree.has_independent_stages();
        let leaf = |leaf: question::Leaf| {
            let path = leaf.path.into_iter().map(|branch| (Outcome(branch.value), Exact(branch.chance)));
            (path.collect(), Exact(leaf.chance), leaf.result.map(Outcome), leaf.holds)
        };
        Ok((
            tree.stages.into_iter().map(|stage| stage.name).collect(),
            tree.leaves.into_iter().map(leaf).collect(),
            are_independent,
        ))
    }

    /// What the command gives for `--tree`: its text, or its picture.
    fn working(&self, py: Python, is_a_picture: bool, depth: Option<usize>) -> PyResult<String> {
        let (rolls, depth) = (vec![self.0.text().into()], depth.map(|depth| depth.to_string()));
        let question = DiceQuestion { rolls, depth, tree: true, ..DiceQuestion::default() };
        run(py, |budget| {
            let answer = tirada_app::Question::Dice(question).answer(&mut Work::new(budget))?;
            if is_a_picture {
                return Ok(tirada_cli::svg_of_report(&answer.report(style()), style()).unwrap_or_default());
            }
            let (style, mut text) = (Style { medium: Medium::Text, ..style() }, Vec::new());
            // Writing to memory cannot fail.
            _ = tirada_cli::write_text(&answer.report(style), style, false, &mut text);
            Ok(String::from_utf8_lossy(&text).into())
        })
    }

    /// `results` has the lower end and the upper of a condition.
    fn find(
        &self,
        py: Python,
        search: (String, Exact, Exact, bool),
        reach: Exact,
        answer: usize,
        results: (End, End),
    ) -> PyResult<Exact> {
        let (name, low, high, is_whole) = search;
        let search = match (low.0.floor(), high.0.floor()) {
            (Some(low), Some(high)) if is_whole => Search::whole(&name, low, high, reach.0),
            _ => Search::crossing(&name, low.0, high.0, reach.0),
        };
        let bound = |end| match end {
            Some((Exact(end), true)) => Included(end),
            Some((Exact(end), false)) => Excluded(end),
            None => Unbounded,
        };
        let search = match results {
            (None, None) => search,
            (low, high) => search.of_results_in((bound(low), bound(high))),
        };
        run(py, |budget| Ok(Exact(self.0.find(&search.of_answer(answer), budget)?.value)))
    }

    fn true_chance(
        &self,
        py: Python,
        roll: usize,
        low: Option<i64>,
        high: Option<i64>,
    ) -> PyResult<Option<Exact>> {
        run(py, |budget| Ok(self.0.rolls()[roll].uncut_chance(between(low, high), budget)?.map(Exact)))
    }

    fn play(&self, py: Python, throws: &mut Throws) -> PyResult<Outcome> {
        run(py, |budget| {
            let mut played = self.0.rolls()[0].play(1, &mut throws.0, budget).map_err(self.refused())?;
            Ok(Outcome(played.swap_remove(0).value))
        })
    }
}

/// Its name, its odds, their bound, and about the chance of a call past the maximum depth.
type Output = (String, Option<Table>, Option<Exact>, f64);

/// The outputs, and the maximum function depth if a call went past it.
#[pyfunction]
pub(crate) fn anydice(py: Python, text: &str) -> PyResult<(Vec<Output>, Option<u64>)> {
    let ran = run(py, |budget| {
        Program::parse(text)
            .and_then(|program| program.run_within(budget))
            .map_err(|error| Failure::in_text(error, text))
    })?;
    let output = |output: tirada::Output| {
        (
            output.name,
            output.distribution.map(Table),
            output.truncated.map(|cut| Exact(cut.bound)),
            output.past_depth,
        )
    };
    Ok((ran.outputs.into_iter().map(output).collect(), ran.depth_reached))
}

#[pyfunction]
pub(crate) fn examples() -> Vec<&'static str> {
    Example::all().map(|example| example.name).collect()
}

#[pyfunction]
pub(crate) fn example(name: &str) -> PyResult<String> {
    Ok(Example::named(name).map_err(Failure::from)?.text(Language::En))
}
