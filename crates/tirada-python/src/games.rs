//! Games with choices: over the package's own states, and in notation.

use pyo3::prelude::*;
use tirada::internal::{Chosen, solved};
use tirada::markov::{self, Step, Turn};
use tirada::odds::Odds;
use tirada::question::OddsOrMean;
use tirada::{Budget, Fraction, Roll};

use crate::exact::{Exact, fractions};
use crate::table::{Table, stuck_at};
use crate::work::run;

/// Whether the greatest mean is taken, and the odds of each option's moves with where they start among the targets.
/// A state with no choice has one option, and an ending has none.
type Options = (bool, Vec<(Py<Table>, usize)>);

/// For each state that has a choice, the place of the option to take; and the regret of that play.
#[pyfunction]
pub(crate) fn best_options(
    py: Python,
    turns: Vec<Options>,
    targets: Vec<i64>,
    worths: Vec<Exact>,
    each_step: Exact,
    states: &Bound<PyAny>,
) -> PyResult<(Vec<(i64, usize)>, Exact)> {
    let worths = fractions(worths);
    let step = |&next: &i64| if turns[next as usize].1.is_empty() { Step::End(next) } else { Step::Go(next) };
    let turn = |&state: &i64| {
        let moves = |(moves, start): &(Py<Table>, usize)| {
            let (moves, place) = (moves.get(), moves.get().places());
            Odds::from(&moves.0.map(|value| targets[start + place(value)])).map(step)
        };
        let (is_best, options) = &turns[state as usize];
        Ok(if *is_best { Turn::Best } else { Turn::Worst }(options.iter().map(moves).collect()))
    };
    let solve = |budget: &mut Budget| {
        let play = markov::Chain::with_choices(
            0,
            turn,
            |&ending| worths[ending as usize].clone(),
            &each_step.0,
            budget,
        );
        Ok(play.map(|(_, play)| {
            (play.choices().map(|(&state, taken)| (state, taken)).collect(), Exact(play.regret()))
        }))
    };
    run(py, solve)?.map_err(|error| stuck_at(error, states))
}

/// The situations of one choice: its text, its names, and for each row their values, the option, its mean and how often
/// it comes up.
type Decisions = (String, Vec<String>, Vec<(Vec<String>, String, f64, f64)>);

#[derive(IntoPyObject)]
pub(crate) struct Play {
    /// With its bound, unless it is exact.
    mean: Option<(Exact, Option<Exact>)>,
    regret: Exact,
    best: Option<String>,
    options: Vec<(String, f64)>,
    /// `None` if the situations are too many.
    strategy: Option<Vec<Decisions>>,
}

pub(crate) fn play_of(roll: &Roll, with_strategy: bool, budget: &mut Budget) -> Result<Play, tirada::Error> {
    let found = solved(roll, with_strategy, budget)?;
    let (mean, regret) = match found.answer {
        OddsOrMean::Mean(mean) => (Some((mean.mean, Some(mean.bound))), mean.regret),
        OddsOrMean::Odds(answer) => {
            let exact = if answer.truncated.is_some() {
                answer.uncut.and_then(|uncut| uncut.mean)
            } else {
                answer.results.mean()
            };
            let estimate = answer.results.mean().zip(answer.mean_bound.map(Some));
            (
                exact.map(|mean| (mean, None)).or(estimate),
                answer.truncated.map_or_else(Fraction::default, |cut| cut.regret),
            )
        }
    };
    let text = |span: &std::ops::Range<usize>| {
        roll.text()[span.clone()].split_whitespace().collect::<Vec<_>>().join(" ")
    };
    let written = |chosen: &Chosen| match chosen {
        Chosen::Argument(span) => text(span),
        Chosen::Value(value) => value.clone(),
    };
    let table = |table: &tirada::internal::Decisions| {
        let options: Vec<String> = table.options().map(written).collect();
        let rows = table.rows().map(|(situation, decision)| {
            let values = situation.iter().map(|&cell| table.written(cell)).collect();
            (values, options[decision.option].clone(), decision.mean, decision.times)
        });
        (text(&table.span), table.names.clone(), rows.collect())
    };
    Ok(Play {
        mean: mean.map(|(mean, bound)| (Exact(mean), bound.map(Exact))),
        regret: Exact(regret),
        best: found.opening.as_ref().map(|opening| written(&opening.options[opening.best].0)),
        options: found
            .opening
            .iter()
            .flat_map(|opening| &opening.options)
            .map(|(chosen, mean)| (written(chosen), *mean))
            .collect(),
        strategy: (!found.strategy.is_too_large).then(|| found.strategy.tables.iter().map(table).collect()),
    })
}
