//! Finds the columns that were named, or refuses with the ones that there are.

use std::cmp::Reverse;

use super::headings::{self, TITLE_ROWS};
use crate::file::Read;
use crate::table::{Row, Table};
use crate::text::is_digits;
use crate::{ListInput, Refusal, excerpt, some_of};

const MOST_COLUMNS_LISTED: usize = 30;

pub(super) struct Finder<'a> {
    pub(super) table: &'a Table,
    pub(super) input: &'a ListInput,
    pub(super) read: &'a Read,
    pub(super) filled: &'a [usize],
}

/// A column's number, if that is how it was named.
pub(crate) fn column_number(name: &str) -> Option<usize> {
    name.parse().ok().filter(|_| is_digits(name))
}

impl Finder<'_> {
    /// The column that a number names. One past the last column may be a header, such as `2026`.
    fn numbered(&self, name: &str) -> Option<usize> {
        column_number(name)?.checked_sub(1).filter(|column| Some(column) <= self.filled.last())
    }

    /// The names of columns that are not their numbers. A menu gives only numbers, even of a column that is gone.
    pub(super) fn headers(&self) -> Vec<&str> {
        let is_from_menu = |name: &str| self.input.shown.is_some() && column_number(name).is_some();
        self.input
            .named_columns()
            .filter(|name| self.numbered(name).is_none() && !is_from_menu(name))
            .collect()
    }

    pub(super) fn column(&self, name: &str, header: Option<usize>) -> Result<usize, Refusal> {
        if let Some(column) = self.numbered(name) {
            return Ok(column);
        }
        match header.map(|at| headings::columns_under(self.table.row(at), name)).as_deref() {
            Some(&[only]) => Ok(only),
            Some(&[first, second, ..]) => Err(refusal!(
                "error-ambiguous-column",
                column = excerpt(name),
                first = first + 1,
                second = second + 1
            )),
            _ => Err(self.no_such_column(name)),
        }
    }

    pub(super) fn no_such_column(&self, name: &str) -> Refusal {
        let (column, columns) = (excerpt(name), self.listing());
        // A refusal drops the notes, and this one may explain it.
        match self.read.notes.iter().find(|note| note.code == "sheet") {
            _ if self.input.shown.is_some() => refusal!("error-column-gone", column = column),
            Some(note) => {
                refusal!(
                    "error-column-not-on-sheet",
                    column = column,
                    columns = columns,
                    sheet = note.message.clone()
                )
            }
            None => refusal!("error-no-such-column", column = column, columns = columns),
        }
    }

    /// A row that looks like the header, for a message.
    pub(super) fn likely_header(&self) -> Option<Row<'_>> {
        let headers = self.headers();
        let is_named = |row: Row| {
            let mut words = headers.iter().filter(|name| column_number(name).is_none());
            words.any(|name| !headings::columns_under(row, name).is_empty())
        };
        let rows = self.table.rows().take(TITLE_ROWS);
        rows.filter(|&row| is_named(row) || headings::usual_in(row).is_some())
            .min_by_key(|row| row.filled() == 1)
    }

    /// The columns by number, each with its header or else a cell that cannot be an id.
    pub(super) fn listing(&self) -> String {
        let id = self.input.id_column.as_deref().map(|name| self.numbered(name.trim()));
        let fullest = || self.table.rows().take(TITLE_ROWS).min_by_key(|row| Reverse(row.filled()));
        let shown = match id {
            None | Some(Some(_)) => self.likely_header().or_else(fullest),
            // The ids could be in any column, so only a first row that is plainly a header is safe.
            Some(None) => fullest().filter(|&row| headings::usual_in(row).is_some()),
        };
        let label = |&column: &usize| match shown.map_or("", |row| row.get(column)) {
            text if text.is_empty() || id == Some(Some(column)) => (column + 1).to_string(),
            text => format!("{} = {text}", column + 1),
        };
        some_of(self.filled.iter().map(label), MOST_COLUMNS_LISTED)
    }
}
