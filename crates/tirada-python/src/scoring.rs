//! A user's own reading of pools, by the library's walk.

use std::cell::RefCell;

use pyo3::prelude::*;
use tirada::Distribution;
use tirada::odds::Odds;
use tirada::pool::{self, Pool, Scorer};

use crate::table::Table;
use crate::work::run;

/// Dice of one kind with their number, or a deal: the cards, their copies and how many are drawn. Faces are ranks.
#[derive(FromPyObject)]
pub(crate) enum Members {
    Dice(Vec<(Py<Table>, u32)>),
    Deal(Vec<i64>, Vec<u32>, u32),
}

/// The package numbers the states, from 0 for the first.
struct Numbered {
    see: Py<PyAny>,
    highest_first: bool,
    /// The walk cannot be stopped by its scorer, so after an exception every state is 0, which ends it quickly.
    raised: RefCell<Option<PyErr>>,
}

impl Scorer<i64> for Numbered {
    type State = i64;
    type Output = i64;

    fn highest_first(&self) -> bool {
        self.highest_first
    }

    fn start(&self) -> i64 {
        0
    }

    fn see(&self, &state: &i64, &face: &i64, counts: &[u32]) -> i64 {
        if self.raised.borrow().is_some() {
            return 0;
        }
        let next = Python::attach(|py| self.see.call1(py, (state, face, counts))?.extract(py));
        next.map_err(|error| self.raised.replace(Some(error))).unwrap_or(0)
    }

    fn finish(&self, &state: &i64) -> i64 {
        state
    }
}

/// The odds of the number of the last state. Each pool comes with how many of its highest and lowest it drops.
#[pyfunction]
pub(crate) fn score(
    py: Python,
    pools: Vec<(Members, u32, u32)>,
    see: Py<PyAny>,
    highest_first: bool,
) -> PyResult<Table> {
    let built = |(members, highest, lowest): &(Members, u32, u32)| {
        let pool = match members {
            Members::Dice(kinds) => {
                Pool::mixed(kinds.iter().map(|(die, count)| (Odds::from(&die.get().0), *count)))
            }
            Members::Deal(cards, copies, count) => {
                Pool::deal(cards.iter().copied().zip(copies.iter().copied()), *count)?
            }
        };
        Ok::<_, tirada::Error>(pool.drop_highest(*highest).drop_lowest(*lowest))
    };
    run(py, |budget| {
        let pools = pools.iter().map(built).collect::<Result<Vec<_>, _>>()?;
        let scorer = Numbered { see, highest_first, raised: RefCell::default() };
        let ends = pool::score(&pools.iter().collect::<Vec<_>>(), &scorer, budget);
        Ok(match scorer.raised.into_inner() {
            Some(error) => Err(error),
            None => Ok(Table(Distribution::from(ends?))),
        })
    })?
}
