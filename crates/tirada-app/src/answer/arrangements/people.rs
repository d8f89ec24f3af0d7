//! The people of a draw in which each has one place, and the lot that they are drawn by.

use std::borrow::Cow;
use std::rc::Rc;

use tirada::Throws;

use super::{seed_note, source_caption};
use crate::input;
use crate::list::{Entrants, List, ListInput, Repeats, remarks_on};
use crate::note::Remark;
use crate::refusal::Refusal;
use crate::report::Body;
use crate::style::Style;
use crate::work::Work;

pub(super) struct People {
    pub(super) list: Rc<List<Entrants>>,
    pub(super) remarks: Vec<Remark>,
    seed: Option<String>,
}

impl People {
    /// With the `columns` that the rules read. Nobody has a weight.
    pub(super) fn read(list: ListInput, columns: Vec<String>, work: &mut Work) -> Result<Self, Refusal> {
        if list.has_weights() {
            return Err(refusal!("error-weights-with-rules"));
        }
        let list = ListInput { value_columns: columns, ..list };
        let list = work.entrants(list.needing_no_weights(), Repeats::Keep)?;
        Ok(Self { remarks: remarks_on(&list), list, seed: None })
    }

    pub(super) fn count(&self) -> usize {
        self.list.names.len()
    }

    pub(super) fn name(&self, person: usize) -> Cow<'_, str> {
        self.list.names.get(person)
    }

    /// A name, and after it any cells that are to be shown.
    pub(super) fn label(&self, person: usize) -> String {
        let cells =
            self.list.details.iter().map(|column| column.cell(person)).filter(|cell| !cell.is_empty());
        cells.fold(self.name(person).into(), |label, cell| label + " · " + cell)
    }

    /// The throws to draw them with.
    pub(super) fn lot(&mut self, seed: Option<String>) -> Throws {
        self.remarks.extend(seed_note(seed.as_ref()));
        self.seed = seed;
        input::coin(self.seed.as_deref())
    }

    /// Says how they were drawn.
    pub(super) fn source(&self, style: Style) -> Body<'static> {
        source_caption(self.count(), self.seed.as_ref(), style)
    }
}
