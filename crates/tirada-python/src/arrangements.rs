//! Draws with rules, among people who are numbered from 0.

use pyo3::prelude::*;
use tirada::{Budget, arrangement};

use crate::draws::Throws;
use crate::exact::{Exact, Whole, fractions};
use crate::obstacles::explained;
use crate::work::{Failure, quick, run};

#[pyclass(frozen, module = "tirada._native")]
pub(crate) struct Santa {
    rules: arrangement::Santa,
    names: Vec<String>,
}

impl Santa {
    fn explained(&self, error: tirada::Error, budget: &mut Budget) -> Failure {
        explained(error, [&self.names, &[]], || self.rules.obstacle(budget))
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
        explained(error, [&self.names, &[]], || self.rules.obstacle(budget))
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

    /// With the rule that the sums of `values` are as close as can be, and that difference.
    fn closest(&self, py: Python, values: Vec<Exact>) -> PyResult<(Self, Exact)> {
        let values = fractions(values);
        let least = run(py, |budget| {
            self.rules.least_difference(&values, budget).map_err(|error| self.explained(error, budget))
        })?;
        Ok((
            Self { rules: self.rules.clone().balance(values, &least), names: self.names.clone() },
            Exact(least),
        ))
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

#[pyclass(frozen, module = "tirada._native")]
pub(crate) struct Assignment {
    rules: arrangement::Assignment,
    names: Vec<String>,
    things: Vec<String>,
}

impl Assignment {
    fn explained(&self, error: tirada::Error, budget: &mut Budget) -> Failure {
        explained(error, [&self.names, &self.things], || self.rules.obstacle(budget))
    }
}

#[pymethods]
impl Assignment {
    #[new]
    fn new(
        names: Vec<String>,
        things: Vec<String>,
        places: Option<Vec<usize>>,
        never: Vec<(usize, usize)>,
        together: Vec<Vec<usize>>,
        apart: Vec<Vec<usize>>,
    ) -> Self {
        let rules = match places {
            Some(places) => arrangement::Assignment::with_places(names.len(), places),
            None => arrangement::Assignment::new(names.len(), things.len()),
        };
        let rules = never.into_iter().fold(rules, |rules, (person, thing)| rules.never(person, thing));
        let rules = together.into_iter().fold(rules, arrangement::Assignment::together);
        Self { rules: apart.into_iter().fold(rules, arrangement::Assignment::apart), names, things }
    }

    fn draw(&self, py: Python, throws: &mut Throws) -> PyResult<Vec<usize>> {
        run(py, |budget| {
            self.rules.draw(&mut throws.0, budget).map_err(|error| self.explained(error, budget))
        })
    }

    /// The number of arrangements, and one person's chance of each thing.
    fn odds(&self, py: Python, person: usize) -> PyResult<(Whole, Vec<Exact>)> {
        let odds = run(py, |budget| self.rules.odds(budget).map_err(|error| self.explained(error, budget)))?;
        let chances = (0..self.things.len()).map(|thing| Exact(odds.chance(person, thing)));
        Ok((Whole(odds.arrangements().clone()), chances.collect()))
    }
}

#[pyclass(frozen, module = "tirada._native")]
pub(crate) struct Bracket {
    rules: arrangement::Bracket,
    names: Vec<String>,
}

impl Bracket {
    fn explained(&self, error: tirada::Error, budget: &mut Budget) -> Failure {
        explained(error, [&self.names, &[]], || self.rules.obstacle(budget))
    }
}

#[pymethods]
impl Bracket {
    #[new]
    fn new(names: Vec<String>, ranks: Vec<Option<Exact>>, apart: Vec<Vec<usize>>) -> Self {
        let rules = arrangement::Bracket::new(names.len()).ranks(ranks.into_iter().map(|rank| Some(rank?.0)));
        Self { rules: apart.into_iter().fold(rules, arrangement::Bracket::apart), names }
    }

    fn draw(&self, py: Python, throws: &mut Throws) -> PyResult<Vec<(usize, Option<usize>)>> {
        run(py, |budget| {
            self.rules.draw(&mut throws.0, budget).map_err(|error| self.explained(error, budget))
        })
    }

    /// The number of sheets, and one person's chance of each first opponent.
    fn odds(&self, py: Python, person: usize) -> PyResult<(Whole, Vec<Exact>)> {
        let odds = run(py, |budget| self.rules.odds(budget).map_err(|error| self.explained(error, budget)))?;
        let chances = (0..self.names.len()).map(|other| Exact(odds.chance(person, other)));
        Ok((Whole(odds.arrangements().clone()), chances.collect()))
    }
}

#[pyfunction]
pub(crate) fn league(people: usize, twice: bool, throws: &mut Throws) -> PyResult<Vec<Vec<[usize; 2]>>> {
    let league = arrangement::League::new(people);
    quick(if twice { league.twice() } else { league }.draw(&mut throws.0))
}
