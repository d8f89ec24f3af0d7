//! How much work each method gets before the next has its turn.
//!
//! The work is counted here, from zero, and not read from the budget. So the method that a seed meets does not depend on
//! what else the budget has paid for.

use crate::budget::{Budget, Cost};
use crate::error::{ErrorKind, Result};

const FIRST_ALLOWANCE: f64 = 1.5e6;
const GROWTH: f64 = 4.0;

/// A round is begun only if the time limit is this many times its allowance, so that a refusal comes well before it.
const MARGIN: f64 = 16.0;

/// The work of taking one person at random and looking at their rules.
pub(super) const STEP: f64 = 25.0;

/// The allowance of each round in turn: six of them under the default time limit.
pub(super) fn allowances(budget: &Budget) -> impl Iterator<Item = f64> + use<> {
    let mut fresh = budget.alike();
    let later = std::iter::successors(Some(GROWTH * FIRST_ALLOWANCE), |work| Some(GROWTH * work));
    let later = later.take_while(move |work| fresh.surely_fits(Cost::work(MARGIN * work)));
    // Without a time limit the last of these is days of work.
    [FIRST_ALLOWANCE].into_iter().chain(later.take(15))
}

/// Work that may be given up.
pub(super) struct Effort<'a, 'b> {
    budget: &'a mut Budget<'b>,
    left: f64,
    bytes: f64,
}

impl Effort<'_, '_> {
    pub(super) fn spend(&mut self, work: f64) -> Result<()> {
        self.left -= work;
        if self.left < 0.0 { Err(ErrorKind::TooTight.into()) } else { self.budget.spend(work) }
    }

    /// Gives up at once on work that is known not to fit.
    pub(super) fn foresee(&self, work: f64) -> Result<()> {
        if work > self.left { Err(ErrorKind::TooTight.into()) } else { Ok(()) }
    }

    pub(super) fn hold(&mut self, bytes: f64) -> Result<()> {
        self.bytes += bytes;
        self.budget.admit(Cost::bytes(self.bytes))
    }
}

/// What `make` gives, unless it needs more than so much work, or more memory than there is.
pub(super) fn attempt<T>(
    budget: &mut Budget,
    work: f64,
    make: impl FnOnce(&mut Effort) -> Result<T>,
) -> Result<Option<T>> {
    match make(&mut Effort { budget, left: work, bytes: 0.0 }) {
        Err(error) if matches!(error.kind(), ErrorKind::TooTight | ErrorKind::TooMuchMemory { .. }) => {
            Ok(None)
        }
        made => made.map(Some),
    }
}

/// What `count` gives, with as much work as a whole draw may have.
pub(super) fn counting<T>(budget: &mut Budget, count: impl FnOnce(&mut Effort) -> Result<T>) -> Result<T> {
    let work = GROWTH * allowances(budget).last().unwrap_or(FIRST_ALLOWANCE);
    attempt(budget, work, count)?.ok_or_else(|| ErrorKind::CannotCount.into())
}

/// The first success of some tries, each of which adds its work to what it is given.
///
/// A try is never cut short, since that would favour the arrangements that are quick to find.
pub(super) fn tries<T>(
    budget: &mut Budget,
    mut left: f64,
    mut once: impl FnMut(&mut f64) -> Result<Option<T>>,
) -> Result<Option<T>> {
    while left > 0.0 {
        let mut work = STEP;
        let found = once(&mut work)?;
        budget.spend(work)?;
        if found.is_some() {
            return Ok(found);
        }
        left -= work;
    }
    Ok(None)
}

/// Whether a short count shows that some rules cannot be kept.
pub(super) fn is_impossible<T>(
    budget: &mut Budget,
    count: impl FnOnce(&mut Effort) -> Result<T>,
) -> Result<bool> {
    match attempt(budget, 8.0 * FIRST_ALLOWANCE, count) {
        Err(error) if *error.kind() == ErrorKind::Impossible => Ok(true),
        counted => counted.map(|_| false),
    }
}
