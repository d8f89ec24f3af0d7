//! Takes the names, weights and ids out of a table's columns.

use std::cmp::Reverse;

use itertools::Itertools;

use super::headings::{self, TITLE_ROWS};
use super::names::{Names, excerpt, some_of};
use super::table::{Kind, Row, Table};
use super::weights::Written;
use super::{Lines, ListInput, suspects};
use crate::{Message, Refusal, Remark};

const MOST_COLUMNS_LISTED: usize = 30;

struct Layout<'a> {
    table: &'a Table,
    input: &'a ListInput,
    filled: Vec<usize>,
    /// The note that a sheet was chosen. A refusal drops the notes, and this one may explain it.
    sheet: Option<Message>,
}

pub(super) fn lines(table: &Table, input: &ListInput, remarks: &mut Vec<Remark>) -> Result<Lines, Refusal> {
    if table.len() == 0 {
        return Ok(Lines::default());
    }
    let sheet = remarks.iter().find(|remark| remark.code() == "sheet").map(Remark::message).cloned();
    let layout = Layout { table, input, filled: table.filled_columns(), sheet };
    let header = layout.header(remarks)?;
    let column = |name: &String| layout.column(name.trim(), header);
    let weight_column = input.weight_column.as_ref().map(column).transpose()?;
    let id_column = input.id_column.as_ref().map(column).transpose()?;
    let name_columns = match layout.filled[..] {
        _ if !input.columns.is_empty() => input.columns.iter().map(column).try_collect()?,
        [only] => vec![only],
        _ => return Err(refusal!("error-which-column", columns = layout.listing())),
    };
    if weight_column.is_some() && weight_column == id_column {
        return Err(refusal!("error-weights-are-ids"));
    }

    let widest = layout.widest(header);
    let (mut names, mut ids, mut weights) = (Names::default(), Names::default(), Written::default());
    let mut name = String::new();
    for row in table.rows().skip(header.map_or(0, |at| at + 1)) {
        if row.width() > widest {
            return Err(refusal!("error-extra-cells", line = row.line));
        }
        join(row, &name_columns, &mut name)?;
        names.push(&name)?;
        if let Some(column) = id_column {
            ids.push(row.get(column).0)?;
        }
        if let Some(column) = weight_column {
            let (text, kind) = row.get(column);
            weights.push(text, kind, row.line)?;
        }
    }
    if header.is_none() && input.header.is_none() && layout.filled.len() > 1 {
        remarks.push(note!("note-no-header", name = excerpt(names.get(0))));
    }
    remarks.extend(suspects::header_row(table, header, &name_columns, input.header));
    remarks.extend(weight_column.and_then(|column| suspects::split_weight(table, header, column)));
    remarks.extend(suspects::total_row(&name, table.row(table.len() - 1).line));
    Ok(Lines { names, ids: id_column.map(|_| ids), weights: weight_column.map(|_| weights) })
}

/// Which row is the header when no column is named by it.
pub(super) fn unnamed_header(table: &Table, said: Option<bool>) -> Option<usize> {
    match said {
        Some(false) => None,
        Some(true) => headings::usual_row(table).or((table.len() > 0).then_some(0)),
        None => headings::usual_row(table),
    }
}

fn join(row: Row, columns: &[usize], name: &mut String) -> Result<(), Refusal> {
    name.clear();
    for (text, kind) in columns.iter().map(|&column| row.get(column)).filter(|(text, _)| !text.is_empty()) {
        if kind == Kind::Failed {
            return Err(refusal!("error-failed-formula", place = message!("list-line", line = row.line)));
        }
        if !name.is_empty() {
            name.push(' ');
        }
        name.push_str(text);
    }
    if name.is_empty() { Err(refusal!("error-missing-name", line = row.line)) } else { Ok(()) }
}

impl Layout<'_> {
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
        let row = self.table.row(at);
        let heading = headings::usual_in(row)?;
        if at == 0 {
            return self.input.header.is_none().then(|| note!("note-header", heading = heading));
        }
        Some(note!("note-title-rows", heading = heading, line = row.line, count = at))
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

    /// The most columns that a row can have unless a comma in one of its cells was left unquoted.
    fn widest(&self, header: Option<usize>) -> usize {
        match header {
            _ if !self.table.is_split_at_commas => usize::MAX,
            Some(at) => self.table.row(at).fields,
            None => {
                let counts = self.table.rows().map(|row| row.fields).counts();
                let usual = counts.into_iter().max_by_key(|&(fields, count)| (count, Reverse(fields)));
                usual.map_or(0, |(fields, _)| fields)
            }
        }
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
