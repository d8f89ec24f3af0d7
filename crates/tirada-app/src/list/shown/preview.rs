//! The part of a list that is on screen, with how it is being read, and the whole of it as text.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{Opened, Split};
use crate::list::headings::{TITLE_ROWS, folded};
use crate::list::layout::Layout;
use crate::list::names::{excerpt, holds_all};
use crate::list::table::Row;
use crate::work::Work;
use crate::{ListInput, Refusal};

/// Past these, only the columns that are read are on screen.
const MOST_COLUMNS_SHOWN: usize = 30;
const SAMPLE_VALUES: usize = 2;

/// Which rows to show.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(crate) struct Window {
    size: usize,
    /// From 0. One past the end is the last.
    page: usize,
    /// In place of `page`, the one that has this line.
    line: Option<usize>,
    /// Only the rows that hold all these words.
    find: String,
}

/// Columns are numbered from 1, and rows by their lines.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Preview {
    /// The filled sheets of a workbook, and the one that is read.
    sheets: Vec<String>,
    sheet: Option<String>,
    guessed_encoding: Option<&'static str>,
    /// Of a text that is short enough to be edited whole, with the changes to its cells.
    text: Option<String>,
    /// Only a text has one.
    split: Option<Split>,
    columns: Vec<PreviewColumn>,
    names: Vec<usize>,
    weights: Option<usize>,
    ids: Option<usize>,
    header: Option<usize>,
    /// The rows that could be the header.
    top: Vec<TopRow>,
    /// Where a row can be added.
    next_line: usize,
    row_count: usize,
    found_count: usize,
    page: usize,
    rows: Vec<PreviewRow>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PreviewColumn {
    number: usize,
    /// Its heading, or else its first values.
    label: String,
    is_headed: bool,
    /// Whether the rows have a cell for it.
    is_shown: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct TopRow {
    line: usize,
    label: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PreviewRow {
    line: usize,
    standing: Standing,
    cells: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
enum Standing {
    Title,
    Header,
    Enters,
    LeftOut,
}

impl ListInput {
    /// A list that cannot be read has no rows, and its entries say why.
    pub(crate) fn preview(self, window: &Window, work: &mut Work) -> Preview {
        self.opened(work).map(|opened| opened.preview(window)).unwrap_or_default()
    }

    /// The rows that are not unticked, as they are now, with tabs between their cells.
    pub(crate) fn into_text(self, work: &mut Work) -> Result<String, Refusal> {
        let opened = self.opened(work)?;
        let table = opened.read.edited(&opened.shown.edits)?;
        let (layout, columns) = (opened.layout(&table), table.filled_columns());
        let cell = |text: &str| {
            let needs_quotes =
                columns.len() > 1 && (text.starts_with('"') || text.contains(['\t', '\n', '\r']));
            if needs_quotes {
                format!("\"{}\"", text.replace('"', "\"\""))
            } else {
                text.replace(['\n', '\r'], " ")
            }
        };
        let rows = layout.header.map(|at| table.row(at)).into_iter().chain(layout.rows().map(|(_, row)| row));
        Ok(rows.map(|row| columns.iter().map(|&column| cell(row.get(column).0)).join("\t") + "\n").collect())
    }
}

impl Opened {
    fn preview(&self, window: &Window) -> Preview {
        let (read, table) = (&self.read, self.read.edited(&self.shown.edits).unwrap_or_default());
        let layout = self.layout(&table);
        let columns = columns(&layout);
        let words = folded(&window.find);
        let is_found = |row: Row| words.is_empty() || holds_all(&folded(&joined(row, usize::MAX)), &words);
        let found: Vec<usize> = table.rows().positions(is_found).collect();
        let size = window.size.max(1);
        let wanted = window.line.and_then(|line| found.iter().position(|&at| table.row(at).line == line));
        let page = wanted.map_or(window.page, |at| at / size).min(found.len().saturating_sub(1) / size);
        let row = |&at: &usize| {
            let row = table.row(at);
            let standing = match layout.header {
                Some(header) if at < header => Standing::Title,
                Some(header) if at == header => Standing::Header,
                _ if layout.left_out.contains(&row.line) => Standing::LeftOut,
                _ => Standing::Enters,
            };
            let shown = columns.iter().filter(|column| column.is_shown);
            PreviewRow {
                line: row.line,
                standing,
                cells: shown.map(|column| row.get(column.number - 1).0.into()).collect(),
            }
        };
        let top = |row: Row| TopRow { line: row.line, label: excerpt(&joined(row, MOST_COLUMNS_SHOWN)) };
        Preview {
            sheets: read.sheets.clone(),
            sheet: read.sheet.clone(),
            guessed_encoding: read.guessed_encoding,
            text: read.retyped(&table, self.shown.edits.iter().map(|edit| edit.line)),
            split: read.split,
            names: layout.names.iter().map(|column| column + 1).collect(),
            weights: layout.weights.map(|column| column + 1),
            ids: layout.ids.map(|column| column + 1),
            header: layout.header.map(|at| table.row(at).line),
            top: table.rows().take(TITLE_ROWS).map(top).collect(),
            next_line: 1 + table.rows().map(|row| row.line).fold(read.last_line(), usize::max),
            row_count: table.len(),
            found_count: found.len(),
            page,
            rows: found.iter().skip(page * size).take(size).map(row).collect(),
            columns,
        }
    }
}

fn columns(layout: &Layout) -> Vec<PreviewColumn> {
    let read: Vec<usize> = layout.names.iter().copied().chain(layout.weights).chain(layout.ids).collect();
    let describe = |(place, column): (usize, usize)| {
        let heading = layout.header.map_or("", |at| layout.table.row(at).get(column).0);
        let values =
            layout.rows().take(TITLE_ROWS).map(|(_, row)| row.get(column).0).filter(|text| !text.is_empty());
        let label = if heading.is_empty() { values.take(SAMPLE_VALUES).join(", ") } else { heading.into() };
        PreviewColumn {
            number: column + 1,
            label: excerpt(&label),
            is_headed: !heading.is_empty(),
            is_shown: place < MOST_COLUMNS_SHOWN || read.contains(&column),
        }
    };
    let all = layout.table.filled_columns().into_iter().chain(read.iter().copied()).sorted().dedup();
    all.enumerate().map(describe).collect()
}

fn joined(row: Row, most: usize) -> String {
    row.cells().take(most).map(|(_, text)| text).join(" · ")
}
