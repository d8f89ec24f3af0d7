//! What a question is answered with: a budget and, on the page, a cache of the costly steps of earlier answers.

use std::any::Any;
use std::collections::BTreeMap;
use std::rc::Rc;

use serde::Serialize;
use tirada::Budget;

use crate::refusal::Refusal;

/// Where a step's result is kept. A slot holds only its latest, so steps whose results are on the screen together
/// take different slots, and two large solutions are never held at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Slot {
    /// The cells of a list that is shown as a table.
    Table,
    /// A list or an announcement, as it was read.
    File,
    /// The exact answer.
    Solution,
    /// The exact chance of a condition, where the answer is an estimate.
    Target,
    /// The input that a search found.
    Search,
    /// The trees of a question.
    Trees,
    /// How well some counted throws fit.
    Fit,
    /// Something smaller that stands beside it.
    Aside,
    /// A simulation, or the games played so far.
    Trials,
}

#[derive(Default)]
pub(crate) struct Cache {
    slots: BTreeMap<Slot, Box<dyn Any>>,
    /// The slots that have been filled, in order, since this was last emptied.
    pub(crate) worked_out: Vec<Slot>,
}

/// A refusal is kept too, since it may have come after long work.
struct Entry<I, T> {
    input: I,
    result: Result<Rc<T>, Refusal>,
}

/// A plain function captures nothing, so no result can depend on something that its input leaves out.
type Solve<I, T> = fn(I, &mut Budget) -> Result<T, Refusal>;

pub struct Work<'a, 'b> {
    pub(crate) budget: &'a mut Budget<'b>,
    cache: Option<&'a mut Cache>,
}

impl<'a, 'b> Work<'a, 'b> {
    /// For a question that is asked once. Nothing is kept, so no input is copied.
    pub fn new(budget: &'a mut Budget<'b>) -> Self {
        Self { budget, cache: None }
    }

    pub(crate) fn with_cache(budget: &'a mut Budget<'b>, cache: &'a mut Cache) -> Self {
        Self { budget, cache: Some(cache) }
    }

    /// What `solve` gives for `input`, from the slot if it is there. It must leave nothing to chance.
    pub(crate) fn step<I: Clone + PartialEq + 'static, T: 'static>(
        &mut self,
        slot: Slot,
        input: I,
        solve: Solve<I, T>,
    ) -> Result<Rc<T>, Refusal> {
        let Some(cache) = &mut self.cache else { return solve(input, self.budget).map(Rc::new) };
        let entry = cache.slots.get(&slot).and_then(|entry| entry.downcast_ref::<Entry<I, T>>());
        if let Some(entry) = entry.filter(|entry| entry.input == input) {
            return entry.result.clone();
        }
        // The new result may need the old one's room.
        cache.slots.remove(&slot);
        cache.worked_out.push(slot);
        let result = solve(input.clone(), self.budget).map(Rc::new);
        cache.slots.insert(slot, Box::new(Entry { input, result: result.clone() }));
        result
    }

    /// A step that throws dice. Without a seed it is made afresh each time.
    pub(crate) fn thrown_step<I: Clone + PartialEq + 'static, T: 'static>(
        &mut self,
        slot: Slot,
        is_seeded: bool,
        input: I,
        solve: Solve<I, T>,
    ) -> Result<Rc<T>, Refusal> {
        if is_seeded { self.step(slot, input, solve) } else { solve(input, self.budget).map(Rc::new) }
    }
}
