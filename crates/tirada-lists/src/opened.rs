//! A file that has been read, with the choices for it. Ticking a row or choosing a column does not read it again.

use std::borrow::Cow;
use std::rc::Rc;

use tirada::Budget;

use crate::entries::Lines;
use crate::file::{Made, Read, Source};
use crate::layout::Layout;
use crate::table::Table;
use crate::verdict::Verdicts;
use crate::{Entrants, List, ListInput, ListSource, Refusal, Repeats, shown};

#[derive(Clone)]
pub struct Opened {
    pub(crate) read: Rc<Read>,
    pub(crate) input: ListInput,
}

/// A file is read once, so its bytes need not be compared again.
impl PartialEq for Opened {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.read, &other.read) && self.input == other.input
    }
}

impl ListInput {
    /// All the steps at once.
    pub fn read(mut self, repeats: Repeats, budget: &mut Budget) -> Result<List<Entrants>, Refusal> {
        let read = Rc::new(Source::out_of(&mut self).read());
        Opened::new(read, self).list(repeats, budget)
    }
}

impl Opened {
    pub fn new(read: Rc<Read>, input: ListInput) -> Self {
        Self { read, input: ListInput { source: ListSource::default(), ..input } }
    }

    /// With the changes that were made to its cells.
    pub(crate) fn table(&self) -> Result<Cow<'_, Table>, Refusal> {
        match (&self.read.refusal, &self.input.shown) {
            (Some(refusal), _) => Err(refusal.clone()),
            (None, Some(shown)) if !shown.edits.is_empty() => {
                shown::edited(&self.read.table, &shown.edits).map(Cow::Owned)
            }
            (None, _) => Ok(Cow::Borrowed(&self.read.table)),
        }
    }

    pub fn list(self, repeats: Repeats, budget: &mut Budget) -> Result<List<Entrants>, Refusal> {
        let Self { read, input } = &self;
        let names_a_part =
            input.named_columns().next().is_some() || input.header.is_some() || input.sheet.is_some();
        if [!input.weights.is_empty(), input.weight_column.is_some(), input.weights_in_names]
            .iter()
            .filter(|&&is| is)
            .count()
            > 1
        {
            return Err(refusal!("error-weights-twice"));
        } else if read.made == Made::Arguments && names_a_part {
            return Err(refusal!("error-options-have-no-columns"));
        }
        let table = self.table()?;
        if table.len() == 0 {
            return Err(
                ListInput::names_among(&input.weights).unwrap_or_else(|| refusal!("error-no-entries"))
            );
        }
        let merges = repeats.merges() || input.unique || input.has_weights();
        let layout = Layout::find(&table, read, input);
        let lines = Lines::of(Verdicts::of(&layout, merges), read.notes.clone())?;
        drop(table);
        // Unless the page holds on to it, the table of a long plain list becomes its names with no copy.
        let plain = || Rc::unwrap_or_clone(self.read).table.into_lines();
        lines.into_list(plain, repeats, &self.input, budget)
    }
}
