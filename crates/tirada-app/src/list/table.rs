//! The filled cells of a CSV file or a sheet. Empty ones take no room, however far apart the others lie.

use super::limits;
use super::names::{Span, append, clean, slice};
use crate::{Message, Refusal};

#[derive(Default)]
pub(super) struct Table {
    text: String,
    cells: Vec<Cell>,
    rows: Vec<RowEnd>,
    /// What parted the cells of a text.
    pub(super) separator: Option<u8>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Kind {
    #[default]
    Text,
    /// Written with a point and no grouping, whatever the sheet shows.
    Number,
    Date,
    /// A formula that failed, or whose result was not saved.
    Failed,
    /// A formula that holds only what its writer put in place of a result.
    Uncalculated,
}

#[derive(Clone, Copy)]
struct Cell {
    span: Span,
    column: u16,
    kind: Kind,
}

struct RowEnd {
    cells: u32,
    line: u32,
    fields: u32,
}

#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    text: &'a str,
    cells: &'a [Cell],
    pub(super) line: usize,
    /// How many fields a line of CSV had, the empty ones too.
    pub(super) fields: usize,
}

impl Kind {
    /// The refusal of a cell whose text is not its value.
    pub(super) fn flaw(self, place: impl FnOnce() -> Message) -> Option<Refusal> {
        match self {
            Self::Text | Self::Number | Self::Date => None,
            Self::Failed => Some(refusal!("error-failed-formula", place = place())),
            Self::Uncalculated => Some(refusal!("error-uncalculated-formula", place = place())),
        }
    }
}

impl Table {
    /// Adds a cell to the open row, unless it is blank. Columns count from 0, and must come in order.
    pub(super) fn push(&mut self, column: usize, text: &str, kind: Kind) -> Result<(), Refusal> {
        let text = clean(text);
        if text.is_empty() {
            return Ok(());
        }
        if column >= limits::COLUMNS || self.cells.len() == limits::CELLS {
            return Err(limits::too_many_cells());
        }
        self.cells.push(Cell { span: append(&mut self.text, &text)?, column: column as u16, kind });
        Ok(())
    }

    /// Closes the open row, and drops it if it is empty.
    pub(super) fn end_row(&mut self, line: usize, fields: usize) -> Result<(), Refusal> {
        if self.cells.len() == self.start_of(self.rows.len()) {
            return Ok(());
        }
        if self.rows.len() == limits::ENTRIES {
            return Err(limits::too_many_entries());
        }
        let line = line.try_into().map_err(|_| limits::too_many_entries())?;
        self.rows.push(RowEnd { cells: self.cells.len() as u32, line, fields: fields as u32 });
        Ok(())
    }

    pub(super) fn len(&self) -> usize {
        self.rows.len()
    }

    /// Whether commas parted the cells, so that one in a name or a weight may have parted it too.
    pub(super) fn is_split_at_commas(&self) -> bool {
        self.separator == Some(b',')
    }

    pub(super) fn byte_count(&self) -> usize {
        self.text.len()
    }

    pub(super) fn row(&self, at: usize) -> Row<'_> {
        let RowEnd { cells, line, fields } = self.rows[at];
        let cells = &self.cells[self.start_of(at)..cells as usize];
        Row { text: &self.text, cells, line: line as usize, fields: fields as usize }
    }

    pub(super) fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        (0..self.len()).map(|at| self.row(at))
    }

    /// The columns that hold anything, in order.
    pub(super) fn filled_columns(&self) -> Vec<usize> {
        let mut is_filled = vec![false; limits::COLUMNS];
        for cell in &self.cells {
            is_filled[usize::from(cell.column)] = true;
        }
        (0..limits::COLUMNS).filter(|&column| is_filled[column]).collect()
    }

    fn start_of(&self, row: usize) -> usize {
        row.checked_sub(1).map_or(0, |before| self.rows[before].cells as usize)
    }
}

impl<'a> Row<'a> {
    pub(super) fn get(self, column: usize) -> (&'a str, Kind) {
        let found = self.cells.binary_search_by_key(&column, |cell| cell.column.into());
        found.map_or(("", Kind::Text), |at| (slice(self.text, self.cells[at].span), self.cells[at].kind))
    }

    /// Each filled cell with its column.
    pub(super) fn cells(self) -> impl Iterator<Item = (usize, &'a str)> {
        self.cells.iter().map(move |cell| (cell.column.into(), slice(self.text, cell.span)))
    }

    pub(super) fn filled(self) -> usize {
        self.cells.len()
    }

    /// The columns up to the last filled one.
    pub(super) fn width(self) -> usize {
        self.cells.last().map_or(0, |cell| usize::from(cell.column) + 1)
    }
}
