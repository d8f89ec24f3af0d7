//! Draws among people who are numbered from 0.

use pyo3::prelude::*;
use tirada::arrangement::{self, Obstacle};
use tirada::internal::{TeamSizes, Turns};
use tirada::{Budget, Draw, ErrorKind, Method, Rfc3797, Weights};

use crate::exact::{Exact, Whole, fractions};
use crate::work::{Failure, quick, run};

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

#[pyclass(frozen, module = "tirada._native")]
pub(crate) struct Santa {
    rules: arrangement::Santa,
    names: Vec<String>,
}

impl Santa {
    fn explained(&self, error: tirada::Error, budget: &mut Budget) -> Failure {
        explained(error, &self.names, || self.rules.obstacle(budget))
    }
}

#[pymethods]
impl Santa {
    #[new]
    fn new(
        names: Vec<String>,
        apart: Vec<Vec<usize>>,
        never: Vec<(usize, usize)>,
        swaps: bool,
        circle: bool,
    ) -> Self {
        let rules = apart.into_iter().fold(arrangement::Santa::new(names.len()), arrangement::Santa::apart);
        let rules = never.into_iter().fold(rules, |rules, (giver, receiver)| rules.never(giver, receiver));
        let rules = if swaps { rules } else { rules.no_swaps() };
        Self { rules: if circle { rules.circle() } else { rules }, names }
    }

    fn draw(&self, py: Python, throws: &mut Throws) -> PyResult<Vec<usize>> {
        run(py, |budget| {
            self.rules.draw(&mut throws.0, budget).map_err(|error| self.explained(error, budget))
        })
    }

    fn count(&self, py: Python) -> PyResult<Whole> {
        let odds = run(py, |budget| self.rules.odds(budget).map_err(|error| self.explained(error, budget)))?;
        Ok(Whole(odds.arrangements().clone()))
    }

    /// The givers whose receiver the rules fix, and those who can tell every pair from their own.
    fn leaks(&self, py: Python) -> PyResult<(Vec<usize>, Vec<usize>)> {
        run(py, |budget| {
            let forced = self.rules.forced_givers(budget).map_err(|error| self.explained(error, budget))?;
            Ok((forced, self.rules.knowing_givers(budget)?))
        })
    }

    fn chances(&self, py: Python, giver: usize) -> PyResult<Vec<Exact>> {
        run(py, |budget| {
            let odds = self.rules.odds(budget).map_err(|error| self.explained(error, budget))?;
            Ok((0..self.names.len()).map(|receiver| Exact(odds.chance(giver, receiver))).collect())
        })
    }
}

#[pyclass(frozen, module = "tirada._native")]
pub(crate) struct Teams {
    rules: arrangement::Teams,
    names: Vec<String>,
}

impl Teams {
    fn explained(&self, error: tirada::Error, budget: &mut Budget) -> Failure {
        explained(error, &self.names, || self.rules.obstacle(budget))
    }
}

#[pymethods]
impl Teams {
    #[new]
    fn new(
        names: Vec<String>,
        count: usize,
        spread: Vec<Vec<Option<usize>>>,
        balance: Option<(Vec<Exact>, Option<Exact>)>,
        together: Vec<Vec<usize>>,
        apart: Vec<Vec<usize>>,
    ) -> Self {
        let mut rules =
            spread.into_iter().fold(arrangement::Teams::new(names.len(), count), arrangement::Teams::spread);
        rules = match balance {
            Some((values, Some(within))) => rules.balance(fractions(values), within.0),
            Some((values, None)) => rules.balance_by_bands(fractions(values)),
            None => rules,
        };
        let rules = together.into_iter().fold(rules, arrangement::Teams::together);
        Self { rules: apart.into_iter().fold(rules, arrangement::Teams::apart), names }
    }

    fn draw(&self, py: Python, throws: &mut Throws) -> PyResult<Vec<Vec<usize>>> {
        run(py, |budget| {
            self.rules.draw(&mut throws.0, budget).map_err(|error| self.explained(error, budget))
        })
    }

    fn count(&self, py: Python) -> PyResult<Whole> {
        run(py, |budget| self.rules.count(budget).map(Whole).map_err(|error| self.explained(error, budget)))
    }
}

/// If the rules are impossible, the failure has the reason that `find` gives.
fn explained(
    error: tirada::Error,
    names: &[String],
    find: impl FnOnce() -> Result<Option<Obstacle>, tirada::Error>,
) -> Failure {
    let obstacle = (error.kind() == &ErrorKind::Impossible).then(find).and_then(Result::ok).flatten();
    let mut failure = Failure::from(error);
    if let Some(reason) = obstacle.and_then(|obstacle| reason(&obstacle, names)) {
        failure.cause = format!("{}: {reason}", failure.cause);
    }
    failure
}

/// In the words of the Python functions, whose rules have no columns to name.
fn reason(obstacle: &Obstacle, names: &[String]) -> Option<String> {
    const MOST_NAMED: usize = 6;
    let named = |people: &[usize]| {
        let shown: Vec<&str> = people.iter().take(MOST_NAMED).map(|&person| &*names[person]).collect();
        match people.len() {
            0 => "nobody".into(),
            1..=MOST_NAMED => shown.join(", "),
            all => format!("{} and {} more", shown.join(", "), all - MOST_NAMED),
        }
    };
    Some(match obstacle {
        Obstacle::TooFewReceivers { givers, receivers, .. } => {
            format!("{} can give only to {}", named(givers), named(receivers))
        }
        Obstacle::TooFewGivers { receivers, givers, .. } => {
            format!("{} can get a gift only from {}", named(receivers), named(givers))
        }
        Obstacle::OnlyASwap => "two people can only swap".into(),
        Obstacle::CutOff { people, .. } => format!("no circle joins {} to the rest", named(people)),
        Obstacle::TooManyApart { people, .. } => format!("keeping {} apart takes more teams", named(people)),
        Obstacle::TooManyTogether { people, most, .. } => {
            format!("{} must be together, and a team holds {most}", named(people))
        }
        Obstacle::TogetherAndApart { people, .. } => {
            format!("{} must be both together and apart", named(people))
        }
        Obstacle::TogetherAndSpread { people, .. } => {
            format!("{} must be together, and share a value that is spread", named(people))
        }
        Obstacle::TogetherAndBand { people, .. } => {
            format!("{} must be together, and are in one band", named(people))
        }
        Obstacle::UnevenTotal => "the total to balance cannot be shared out equally".into(),
        Obstacle::Outlier { person, .. } => format!("the value of {} unbalances any team", names[*person]),
        _ => return None,
    })
}
