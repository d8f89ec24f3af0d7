//! What a fair draw costs with a real coin or die, and what the shortcuts give instead.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use tirada::{Plan, Round, Shortcut};

use crate::draws::Tickets;
use crate::exact::{Exact, Whole};
use crate::table::Table;
use crate::work::run;

/// The fields of a [`Round`], in its order.
type Fields = (u32, Whole, Whole, Whole, Exact, Exact);

/// The rule's round, the cheapest round, and the two bounds on the least average of any method.
#[pyfunction]
pub(crate) fn plan(py: Python, tickets: Tickets, sides: u32) -> PyResult<(Fields, Fields, Exact, Exact)> {
    let plan = run(py, |budget| Ok(Plan::new_within(&tickets.weights(budget)?, sides, budget)?))?;
    let fields = |round: Round| {
        let Round { throws_per_round, combinations, per_option, leftover, repeat, expected_throws, .. } =
            round;
        (
            throws_per_round,
            Whole(combinations),
            Whole(per_option),
            Whole(leftover),
            Exact(repeat),
            Exact(expected_throws),
        )
    };
    Ok((
        fields(plan.rule),
        fields(plan.best_round),
        Exact(plan.optimal.at_least),
        Exact(plan.optimal.at_most),
    ))
}

#[pyfunction]
pub(crate) fn shortcut(py: Python, name: &str, options: u64) -> PyResult<Table> {
    let shortcut = match name {
        "ladder" => Shortcut::Ladder,
        "bracket" => Shortcut::Bracket,
        "leftovers" => Shortcut::Leftovers,
        "count" => Shortcut::Count,
        _ => return Err(PyValueError::new_err(format!("no shortcut is called {name}"))),
    };
    run(py, |budget| Ok(Table(shortcut.solve_within(options, budget)?)))
}
