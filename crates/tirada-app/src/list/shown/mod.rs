//! A list that the user sees as a table, as on the page.
//!
//! The command line refuses a table until it is told which column to read. Here the header and the names are guessed,
//! since the guess is in plain sight. One [`Layout`] gives both the preview and the entries, so they cannot disagree.

mod guess;
mod preview;
mod retyped;
mod source;

use std::collections::BTreeSet;
use std::rc::Rc;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

pub(crate) use self::preview::{Preview, Window};
use self::source::{Edit, Read, Source};
use super::layout::Layout;
use super::ranges::Entrants;
use super::table::Table;
use super::{Lines, ListInput, ListSource, headings, suspects};
use crate::work::{Shelf, Work};
use crate::{Refusal, Remark};

/// What can be done to a list only in a table. Rows are known by their lines.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(default)]
pub struct Shown {
    split: Option<Split>,
    header_line: Option<usize>,
    left_out: BTreeSet<usize>,
    edits: Vec<Edit>,
}

/// How the lines of a text are parted into cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Split {
    /// Each is one name.
    Lines,
    /// Each is a name, which may be followed by its tickets, as in `Pérez, Luis, 3`.
    Tickets,
    At(char),
}

/// A file that has been read, and the choices for it.
#[derive(Clone)]
pub(super) struct Opened {
    read: Rc<Read>,
    input: ListInput,
    shown: Shown,
}

/// The worker reads a file once, so its bytes need not be compared again.
impl PartialEq for Opened {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.read, &other.read) && self.input == other.input && self.shown == other.shown
    }
}

impl ListInput {
    /// Reading the file is a step of its own, so that ticking a row or choosing a column does not read it again.
    pub(super) fn opened(mut self, work: &mut Work) -> Result<Opened, Refusal> {
        let (name, bytes) = match std::mem::take(&mut self.source) {
            ListSource::Bytes { name, bytes } => (name, bytes),
            ListSource::Options(options) => (None, options.join("\n").into_bytes()),
        };
        let shown = self.shown.take().unwrap_or_default();
        let source = Source {
            name,
            bytes,
            sheet: self.sheet.take(),
            encoding: self.encoding.take(),
            split: shown.split,
        };
        let read = work.step(Shelf::Table, source, |source, _| Ok(source.read()))?;
        Ok(Opened { read, input: self, shown })
    }
}

impl Opened {
    pub(super) fn is_unique(&self) -> bool {
        self.input.unique
    }

    pub(super) fn lines(&self, remarks: &mut Vec<Remark>) -> Result<Lines, Refusal> {
        let table = self.read.edited(&self.shown.edits)?;
        remarks.extend(self.read.remarks.iter().cloned());
        let layout = self.layout(&table);
        if let Some(gone) =
            self.input.named_columns().find(|name| column(&table, layout.header, name).is_none())
        {
            return Err(refusal!("error-column-gone", column = gone));
        }
        if self.shown.header_line.is_none() && self.input.header.is_none() {
            remarks.extend(layout.header.map(|at| suspects::guessed_header(&table, at)));
        }
        let mut lines = layout.lines(self.input.header == Some(false), remarks)?;
        if layout.weights.is_none() {
            remarks.extend(guess::tickets(&layout));
        }
        if let (Some(Split::Lines), None, Entrants::Named(names)) =
            (self.read.split, layout.weights, &mut lines.names)
        {
            remarks.extend(suspects::tickets_in_names(names));
            if lines.values.is_empty() {
                lines = Lines { are_typed: true, ..Lines::of(Entrants::of(std::mem::take(names))?) };
            }
        }
        Ok(lines)
    }

    fn layout<'a>(&'a self, table: &'a Table) -> Layout<'a> {
        let header = self.header(table);
        let column = |name: &String| column(table, header, name);
        let mut layout = Layout {
            table,
            header,
            names: self.input.columns.iter().filter_map(column).unique().collect(),
            weights: self.input.weight_column.as_ref().and_then(column),
            ids: self.input.id_column.as_ref().and_then(column),
            values: self.input.value_columns.iter().filter_map(column).collect(),
            left_out: &self.shown.left_out,
        };
        if layout.names.is_empty() {
            layout.names = guess::names(&layout);
        }
        layout
    }

    fn header(&self, table: &Table) -> Option<usize> {
        if let Some(line) = self.shown.header_line {
            return table.rows().position(|row| row.line == line);
        }
        let named: Vec<&str> =
            self.input.named_columns().filter(|name| headings::number(name).is_none()).collect();
        let guess = || guess::header(table, self.read.is_plain);
        match self.input.header {
            Some(false) => None,
            _ if !named.is_empty() => headings::row_with(table, &named),
            Some(true) => guess().or((table.len() > 0).then_some(0)),
            None => guess(),
        }
    }
}

/// The column with a number or a heading, if the table has it.
fn column(table: &Table, header: Option<usize>, name: &str) -> Option<usize> {
    match headings::number(name) {
        Some(number) => number.checked_sub(1).filter(|&column| table.rows().any(|row| row.width() > column)),
        None => headings::columns_under(table.row(header?), name).first().copied(),
    }
}
