//! The filled cells of a list. Empty ones take no room, however far apart the others lie.

use std::ops::Range;

use crate::names::{Names, slice};
use crate::text::tidy;
use crate::{Message, Refusal, limits};

#[derive(Clone, Default)]
pub(crate) struct Table {
    /// Of every cell, row by row.
    texts: Names,
    /// These two are empty in a table of plain lines, which so takes no more room than its names.
    cells: Vec<Cell>,
    rows: Vec<RowEnd>,
    /// Each row, with its line, that is not on the line after the row before it.
    jumps: Vec<(u32, u32)>,
    /// What parted the cells of a text.
    pub(crate) separator: Option<u8>,
    /// Whether invisible marks stay in its cells.
    pub(crate) as_is: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Kind {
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

/// Where the value of a workbook's cell comes from.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Origin {
    #[default]
    Own,
    /// Its own, and merged over the cells to its right.
    Banner,
    /// A cell above, with which it is merged.
    Above,
    /// A formula that adds up its own column.
    Sum,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Cell {
    pub(crate) column: u16,
    pub(crate) kind: Kind,
    pub(crate) origin: Origin,
}

#[derive(Clone, Copy, Default)]
struct RowEnd {
    cells: u32,
    fields: u32,
    is_hidden: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct Row<'a> {
    table: &'a Table,
    /// From 0, among the filled rows.
    pub(crate) at: usize,
}

impl Kind {
    /// The refusal of a cell whose text is not its value.
    pub(crate) fn flaw(self, place: impl FnOnce() -> Message) -> Option<Refusal> {
        match self {
            Self::Text | Self::Number | Self::Date => None,
            Self::Failed => Some(refusal!("error-failed-formula", place = place())),
            Self::Uncalculated => Some(refusal!("error-uncalculated-formula", place = place())),
        }
    }
}

impl Table {
    pub(crate) fn new(as_is: bool) -> Self {
        Self { as_is, ..Self::default() }
    }

    /// A row for each text.
    pub(crate) fn of_lines(texts: Names, jumps: Vec<(u32, u32)>, as_is: bool) -> Self {
        Self { texts, jumps, ..Self::new(as_is) }
    }

    /// An empty table that is read as this one is.
    pub(crate) fn another(&self) -> Self {
        Self { separator: self.separator, ..Self::new(self.as_is) }
    }

    /// Adds a cell of text to the open row, unless it is blank. Columns count from 0, and must come in order.
    pub(crate) fn push(&mut self, column: usize, text: &str) -> Result<(), Refusal> {
        self.push_cell(text, Cell { column: column.try_into().unwrap_or(u16::MAX), ..Cell::default() })
    }

    pub(crate) fn push_cell(&mut self, text: &str, cell: Cell) -> Result<(), Refusal> {
        let text = tidy(text, self.as_is);
        if text.is_empty() {
            return Ok(());
        }
        if usize::from(cell.column) >= limits::COLUMNS || self.cells.len() == limits::CELLS {
            return Err(limits::too_many_cells());
        }
        self.cells.push(cell);
        self.texts.push(&text)
    }

    /// Closes the open row, and drops it if it is empty.
    pub(crate) fn end_row(&mut self, line: usize, fields: usize, is_hidden: bool) -> Result<(), Refusal> {
        let at = self.rows.len();
        if self.cells.len() == self.rows.last().map_or(0, |row| row.cells as usize) {
            return Ok(());
        }
        if at == limits::ENTRIES || u32::try_from(line).is_err() {
            return Err(limits::too_many_entries());
        }
        let (from, from_line) = self.jumps.last().copied().unwrap_or((0, 1));
        if line + from as usize != at + from_line as usize {
            self.jumps.push((at as u32, line as u32));
        }
        self.rows.push(RowEnd { cells: self.cells.len() as u32, fields: fields as u32, is_hidden });
        Ok(())
    }

    pub(crate) fn len(&self) -> usize {
        if self.cells.is_empty() { self.texts.len() } else { self.rows.len() }
    }

    /// Whether commas parted the cells, so that one in a name or a weight may have parted it too.
    pub(crate) fn is_split_at_commas(&self) -> bool {
        self.separator == Some(b',')
    }

    /// A buffer that holds the text of every cell.
    pub(crate) fn text(&self) -> &str {
        &self.texts.text
    }

    /// The text of each row, if it is a table of plain lines.
    pub(crate) fn lines(&self) -> Option<&Names> {
        self.cells.is_empty().then_some(&self.texts)
    }

    pub(crate) fn into_lines(self) -> Names {
        self.texts
    }

    pub(crate) fn row(&self, at: usize) -> Row<'_> {
        Row { table: self, at }
    }

    pub(crate) fn rows(&self) -> impl DoubleEndedIterator<Item = Row<'_>> + Clone {
        (0..self.len()).map(|at| self.row(at))
    }

    pub(crate) fn on_line(&self, line: usize) -> Option<Row<'_>> {
        let before = self.jumps.partition_point(|&(_, start)| start as usize <= line);
        let (from, from_line) = before.checked_sub(1).map_or((0, 1), |at| self.jumps[at]);
        let at = line.checked_sub(from_line as usize)?.checked_add(from as usize)?;
        Some(self.row(at)).filter(|row| at < self.len() && row.line() == line)
    }

    /// The columns that hold anything, in order.
    pub(crate) fn filled_columns(&self) -> Vec<usize> {
        let mut is_filled = vec![false; limits::COLUMNS];
        is_filled[0] = self.cells.is_empty() && self.len() > 0;
        for cell in &self.cells {
            is_filled[usize::from(cell.column)] = true;
        }
        (0..limits::COLUMNS).filter(|&column| is_filled[column]).collect()
    }

    fn cell(&self, index: usize) -> (&str, Cell) {
        (slice(&self.texts.text, self.texts.spans[index]), self.cells.get(index).copied().unwrap_or_default())
    }
}

impl<'a> Row<'a> {
    fn end(self) -> RowEnd {
        self.table
            .rows
            .get(self.at)
            .copied()
            .unwrap_or(RowEnd { cells: self.at as u32 + 1, ..RowEnd::default() })
    }

    fn indices(self) -> Range<usize> {
        let start = self.at.checked_sub(1).map_or(0, |before| self.table.row(before).end().cells);
        start as usize..self.end().cells as usize
    }

    /// From 1. Of an argument or a recipient, its place.
    pub(crate) fn line(self) -> usize {
        let jumps = &self.table.jumps;
        let before = jumps.partition_point(|&(from, _)| from as usize <= self.at);
        let (from, line) = before.checked_sub(1).map_or((0, 1), |at| jumps[at]);
        line as usize + (self.at - from as usize)
    }

    /// How many fields a line of CSV had, the empty ones too.
    pub(crate) fn fields(self) -> usize {
        self.end().fields as usize
    }

    pub(crate) fn is_hidden(self) -> bool {
        self.end().is_hidden
    }

    /// An empty cell is one of text.
    pub(crate) fn cell(self, column: usize) -> (&'a str, Cell) {
        let indices = self.indices();
        let found = match self.table.cells.get(indices.clone()) {
            Some(cells) => cells.binary_search_by_key(&column, |cell| cell.column.into()).ok(),
            None => (column == 0).then_some(0),
        };
        found.map_or(("", Cell::default()), |at| self.table.cell(indices.start + at))
    }

    pub(crate) fn get(self, column: usize) -> &'a str {
        self.cell(column).0
    }

    pub(crate) fn cells(self) -> impl DoubleEndedIterator<Item = (&'a str, Cell)> + Clone {
        self.indices().map(move |index| self.table.cell(index))
    }

    /// Each filled column with its text.
    pub(crate) fn texts(self) -> impl Iterator<Item = (usize, &'a str)> + Clone {
        self.cells().map(|(text, cell)| (cell.column.into(), text))
    }

    pub(crate) fn filled(self) -> usize {
        self.indices().len()
    }

    /// The columns up to the last filled one.
    pub(crate) fn width(self) -> usize {
        self.cells().next_back().map_or(0, |(_, cell)| usize::from(cell.column) + 1)
    }
}
