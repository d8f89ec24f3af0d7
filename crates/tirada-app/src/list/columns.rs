//! Finds the header and the columns that were named, or refuses with the ones that there are.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use itertools::Itertools;

use super::headings::{self, TITLE_ROWS};
use super::layout::Layout;
use super::names::{excerpt, some_of};
use super::table::{Row, Table};
use super::{Lines, ListInput, suspects};
use crate::{Message, Refusal, Remark};

const MOST_COLUMNS_LISTED: usize = 30;

struct Finder<'a> {
    table: &'a Table,
    input: &'a ListInput,
    filled: Vec<usize>,
    /// The note that a sheet was chosen. A refusal drops the notes, and this one may explain it.
    sheet: Option<Message>,
}

pub(super) fn lines(table: &Table, input: &ListInput, remarks: &mut Vec<Remark>) -> Result<Lines, Refusal> {
    if table.len() == 0 {
        return Err(refusal!("error-no-entries"));
    }
    let sheet = remarks.iter().find(|remark| remark.code() == "sheet").map(Remark::message).cloned();
    let finder = Finder { table, input, filled: table.filled_columns(), sheet };
    let header = finder.header(remarks)?;
    let column = |name: &String| finder.column(name.trim(), header);
    let weights = input.weight_column.as_ref().map(column).transpose()?;
    let ids = input.id_column.as_ref().map(column).transpose()?;
    let values: Vec<usize> = input.value_columns.iter().map(column).try_collect()?;
    let others = finder.filled.iter().copied().filter(|column| !values.contains(column)).collect_vec();
    let names = match others[..] {
        _ if !input.columns.is_empty() => input.columns.iter().map(column).try_collect()?,
        [only] => vec![only],
        _ => return Err(refusal!("error-which-column", columns = finder.listing())),
    };
    let layout = Layout { table, header, names, weights, ids, values, left_out: &BTreeSet::new() };
    let first_remark = remarks.len();
    let lines = layout.lines(input.header == Some(false), remarks)?;
    if header.is_none() && input.header.is_none() && finder.filled.len() > 1 {
        remarks.insert(first_remark, note!("note-no-header", name = excerpt(&lines.names.get(0))));
    }
    Ok(lines)
}

/// Which row is the header when no column is named by it.
fn unnamed_header(table: &Table, said: Option<bool>) -> Option<usize> {
    match said {
        Some(false) => None,
        Some(true) => headings::usual_row(table).or((table.len() > 0).then_some(0)),
        None => headings::usual_row(table),
    }
}

impl Finder<'_> {
    /// The column that a number names. One past the last column may be a header, such as `2026`.
    fn numbered(&self, name: &str) -> Option<usize> {
        headings::number(name)?.checked_sub(1).filter(|column| Some(column) <= self.filled.last())
    }

    fn headers(&self) -> Vec<&str> {
        self.input.named_columns().filter(|name| self.numbered(name).is_none()).collect()
    }

    /// Which of the table's rows is its header.
    fn header(&self, remarks: &mut Vec<Remark>) -> Result<Option<usize>, Refusal> {
        let headers = self.headers();
        if headers.is_empty() {
            let header = unnamed_header(self.table, self.input.header);
            remarks.extend(header.and_then(|at| self.note_on_header(at)));
            return Ok(header);
        }
        // A mistyped number must not find itself among the data and make titles of the rows above.
        let has_only_numbers = headers.iter().all(|name| headings::number(name).is_some());
        let is_credible = |&at: &usize| !has_only_numbers || headings::usual_in(self.table.row(at)).is_some();
        match headings::row_with(self.table, &headers).filter(is_credible) {
            Some(_) if self.input.header == Some(false) => {
                Err(refusal!("error-header-needed", column = excerpt(headers[0])))
            }
            Some(at) => Ok(Some(at)),
            None => {
                let row = self.likely_header().unwrap_or(self.table.row(0));
                let missing = headers.iter().find(|name| headings::columns_under(row, name).is_empty());
                Err(self.no_such_column(missing.unwrap_or(&headers[0])))
            }
        }
    }

    fn note_on_header(&self, at: usize) -> Option<Remark> {
        let is_news =
            headings::usual_in(self.table.row(at)).is_some() && (at > 0 || self.input.header.is_none());
        is_news.then(|| suspects::guessed_header(self.table, at))
    }

    fn column(&self, name: &str, header: Option<usize>) -> Result<usize, Refusal> {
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

    fn no_such_column(&self, name: &str) -> Refusal {
        let (column, columns) = (excerpt(name), self.listing());
        let Some(sheet) = self.sheet.clone() else {
            return refusal!("error-no-such-column", column = column, columns = columns);
        };
        refusal!("error-column-not-on-sheet", column = column, columns = columns, sheet = sheet)
    }

    /// A row that looks like the header, for a message.
    fn likely_header(&self) -> Option<Row<'_>> {
        let headers = self.headers();
        let is_named = |row: Row| {
            let mut words = headers.iter().filter(|name| headings::number(name).is_none());
            words.any(|name| !headings::columns_under(row, name).is_empty())
        };
        let rows = self.table.rows().take(TITLE_ROWS);
        rows.filter(|&row| is_named(row) || headings::usual_in(row).is_some())
            .min_by_key(|row| row.filled() == 1)
    }

    /// The columns by number, each with its header or else a cell that cannot be an id.
    fn listing(&self) -> String {
        let id = self.input.id_column.as_deref().map(|name| self.numbered(name.trim()));
        let fullest = || self.table.rows().take(TITLE_ROWS).min_by_key(|row| Reverse(row.filled()));
        let shown = match id {
            None | Some(Some(_)) => self.likely_header().or_else(fullest),
            // The ids could be in any column, so only a first row that is plainly a header is safe.
            Some(None) => fullest().filter(|&row| headings::usual_in(row).is_some()),
        };
        let label = |&column: &usize| match shown.map_or("", |row| row.get(column).0) {
            text if text.is_empty() || id == Some(Some(column)) => (column + 1).to_string(),
            text => format!("{} = {text}", column + 1),
        };
        some_of(self.filled.iter().map(label), MOST_COLUMNS_LISTED)
    }
}
