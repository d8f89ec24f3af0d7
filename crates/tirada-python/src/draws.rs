//! Draws among people who are numbered from 0.

use pyo3::prelude::*;
use tirada::internal::{TeamSizes, Turns};
use tirada::{Budget, Draw, Method, Rfc3797, Weights};

use crate::exact::{Exact, fractions};
use crate::work::{quick, run};

#[pyclass(module = "tirada._native")]
pub(crate) struct Throws(pub(crate) tirada::Throws);

#[pymethods]
impl Throws {
    #[new]
    fn new(seed: Option<&str>) -> Self {
        Self(seed.map_or_else(tirada::Throws::system, tirada::Throws::seeded))
    }

    #[staticmethod]
    fn recorded(faces: Vec<u32>, sides: u32, is_bent: bool) -> PyResult<Self> {
        quick(if is_bent {
            tirada::Throws::recorded_bent(faces)
        } else {
            tirada::Throws::recorded(sides, faces)
        })
        .map(Self)
    }

    fn throw(&mut self) -> PyResult<u32> {
        quick(self.0.throw())
    }
}

/// So many equal entries, or a weight for each.
#[derive(FromPyObject)]
pub(crate) enum Tickets {
    Equal(u64),
    Weighted(Vec<Exact>),
}

impl Tickets {
    pub(crate) fn weights(self, budget: &mut Budget) -> Result<Weights, tirada::Error> {
        match self {
            Self::Equal(entries) => Weights::equal(entries),
            Self::Weighted(weights) => Weights::new_within(&fractions(weights), budget),
        }
    }
}

/// With no `count`, everyone who can be drawn is.
#[pyfunction]
pub(crate) fn draw(
    py: Python,
    tickets: Tickets,
    count: Option<usize>,
    throws: &mut Throws,
    is_optimal: bool,
) -> PyResult<Vec<usize>> {
    run(py, |budget| {
        let weights = tickets.weights(budget)?;
        let draw = Draw::new(&weights, count.unwrap_or(weights.eligible() as usize))?;
        let method = if is_optimal { Method::Optimal } else { Method::Rule };
        Ok(draw.with_method(method).run_within(&mut throws.0, budget)?)
    })
}

#[pyfunction]
pub(crate) fn chances_of_winning(py: Python, tickets: Tickets, count: usize) -> PyResult<Vec<Exact>> {
    let chances = run(py, |budget| Ok(Draw::new(&tickets.weights(budget)?, count)?.chances(budget)?))?;
    Ok(chances.into_iter().map(Exact).collect())
}

#[pyfunction]
pub(crate) fn rfc3797(py: Python, sources: Vec<String>, pool: usize, count: usize) -> PyResult<Vec<usize>> {
    run(py, |budget| Ok(Rfc3797::from_sources(sources)?.draw_within(pool, count, budget)?))
}

/// Who has the next turn, and whether it opens a round. `called` has the turns of the latest round.
#[pyfunction]
pub(crate) fn next_turn(
    py: Python,
    people: usize,
    called: Vec<Option<usize>>,
    absent: Vec<usize>,
    throws: &mut Throws,
) -> PyResult<(usize, bool)> {
    let turns = run(py, |budget| Ok(Turns::new(people, &called, &absent).call(1, &mut throws.0, budget)?))?;
    Ok((turns[0].person, turns[0].opens_round))
}

/// `argument` is the name under which `Teams` was given the number.
#[pyfunction]
pub(crate) fn team_count(people: usize, argument: &str, number: usize) -> Option<usize> {
    let sizes = match argument {
        "size" => TeamSizes::AtMost,
        "min_size" => TeamSizes::AtLeast,
        _ => TeamSizes::Count,
    };
    sizes(number).teams(people)
}
