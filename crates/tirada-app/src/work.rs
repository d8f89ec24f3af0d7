//! What a question is answered with: a budget and, on the page, a memory of the costly steps of earlier answers.

use std::any::Any;
use std::collections::BTreeMap;
use std::rc::Rc;

use serde::Serialize;
use tirada::Budget;

use crate::Refusal;

/// Where a step's result is kept. A shelf holds only its latest, so steps whose results are on the screen together
/// take different shelves, and two large solutions are never held at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Shelf {
    /// The cells of a list that is shown as a table.
    Table,
    /// A list or an announcement, as it was read.
    File,
    /// The exact answer.
    Solution,
    /// The exact chance of a condition, where the answer is an estimate.
    Target,
    /// The choices that best play makes.
    Strategy,
    /// Something smaller that stands beside it.
    Aside,
    /// A simulation, or the games played so far.
    Trials,
}

#[derive(Default)]
pub(crate) struct Memory {
    shelves: BTreeMap<Shelf, Box<dyn Any>>,
    /// The shelves that have been filled, in order, since this was last emptied.
    pub(crate) worked_out: Vec<Shelf>,
}

/// A refusal is kept too, since it may have come after long work.
struct Kept<I, T> {
    input: I,
    result: Result<Rc<T>, Refusal>,
}

/// A plain function captures nothing, so no result can depend on something that its input leaves out.
type Solve<I, T> = fn(I, &mut Budget) -> Result<T, Refusal>;

pub struct Work<'a, 'b> {
    pub(crate) budget: &'a mut Budget<'b>,
    memory: Option<&'a mut Memory>,
}

impl<'a, 'b> Work<'a, 'b> {
    /// For a question that is asked once. Nothing is kept, so no input is copied.
    pub fn new(budget: &'a mut Budget<'b>) -> Self {
        Self { budget, memory: None }
    }

    pub(crate) fn remembering(budget: &'a mut Budget<'b>, memory: &'a mut Memory) -> Self {
        Self { budget, memory: Some(memory) }
    }

    /// What `solve` gives for `input`, from the shelf if it is there. It must leave nothing to chance.
    pub(crate) fn step<I: Clone + PartialEq + 'static, T: 'static>(
        &mut self,
        shelf: Shelf,
        input: I,
        solve: Solve<I, T>,
    ) -> Result<Rc<T>, Refusal> {
        let Some(memory) = &mut self.memory else { return solve(input, self.budget).map(Rc::new) };
        let kept = memory.shelves.get(&shelf).and_then(|kept| kept.downcast_ref::<Kept<I, T>>());
        if let Some(kept) = kept.filter(|kept| kept.input == input) {
            return kept.result.clone();
        }
        // The new result may need the old one's room.
        memory.shelves.remove(&shelf);
        memory.worked_out.push(shelf);
        let result = solve(input.clone(), self.budget).map(Rc::new);
        memory.shelves.insert(shelf, Box::new(Kept { input, result: result.clone() }));
        result
    }

    /// A step that throws dice. Without a seed it is made afresh each time.
    pub(crate) fn thrown_step<I: Clone + PartialEq + 'static, T: 'static>(
        &mut self,
        shelf: Shelf,
        is_seeded: bool,
        input: I,
        solve: Solve<I, T>,
    ) -> Result<Rc<T>, Refusal> {
        if is_seeded { self.step(shelf, input, solve) } else { solve(input, self.budget).map(Rc::new) }
    }
}
