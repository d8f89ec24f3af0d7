//! The part of a list that is on screen, with how it is being read, and the whole of it as text.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::entries::amount;
use crate::file::{Made, Split};
use crate::layout::Layout;
use crate::layout::headings::TITLE_ROWS;
use crate::table::Row;
use crate::text::holds_all;
use crate::verdict::{Verdict, Verdicts};
use crate::{Opened, Reason, Refusal, excerpt, folded, limits};

/// Past these, only the columns that are read are on screen.
const MOST_COLUMNS_SHOWN: usize = 30;
const SAMPLE_VALUES: usize = 2;
/// A column with more different cells than this is filtered by typing, and not from a menu.
const MOST_CHOICES: usize = 30;

/// Which rows to show.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct Window {
    size: usize,
    /// From 0. One past the end is the last.
    page: usize,
    /// In place of `page`, the one that has this line.
    line: Option<usize>,
    /// Only the rows that hold all these words.
    find: String,
    /// Whether the rows of one person are one entry in this draw.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", ts(as = "Option<bool>"))]
    merges: bool,
}

/// Columns are numbered from 1, and rows by their lines.
#[derive(Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Preview {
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
    left_out_count: usize,
    found_count: usize,
    page: usize,
    rows: Vec<PreviewRow>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct PreviewColumn {
    number: usize,
    /// Its heading, or else its first values.
    label: String,
    is_headed: bool,
    /// Whether the rows have a cell for it.
    is_shown: bool,
    /// Its different cells, if they are few.
    choices: Vec<String>,
    is_numeric: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct TopRow {
    line: usize,
    label: String,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct PreviewRow {
    line: usize,
    standing: Standing,
    reason: Option<Reason>,
    cells: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
enum Standing {
    Header,
    Enters,
    LeftOut,
    InDoubt,
}

impl Opened {
    /// The header and the rows that are not left out, as they are now, with tabs between their cells.
    pub fn into_text(self) -> Result<String, Refusal> {
        let table = self.table()?;
        let layout = Layout::find(&table, &self.read, &self.input);
        let (verdicts, columns) = (Verdicts::of(&layout, false), &layout.filled);
        let cell = |text: &str| {
            let needs_quotes =
                columns.len() > 1 && (text.starts_with('"') || text.contains(['\t', '\n', '\r']));
            if needs_quotes {
                format!("\"{}\"", text.replace('"', "\"\""))
            } else {
                text.replace(['\n', '\r'], " ")
            }
        };
        let is_saved =
            |row: &Row| layout.header == Some(row.at) || !matches!(verdicts.get(*row), Verdict::LeftOut(_));
        let rows = table.rows().filter(is_saved);
        Ok(rows.map(|row| columns.iter().map(|&column| cell(row.get(column))).join("\t") + "\n").collect())
    }

    /// A list that cannot be read has no rows, and its entries say why.
    pub fn preview(&self, window: &Window) -> Preview {
        let (read, table) = (&self.read, self.table().unwrap_or_default());
        let layout = Layout::find(&table, read, &self.input);
        let (verdicts, columns) = (Verdicts::of(&layout, window.merges), columns(&layout));
        let words = folded(&window.find);
        let is_found = |row: Row| words.is_empty() || holds_all(&folded(&joined(row, usize::MAX)), &words);
        let found: Vec<usize> = table.rows().positions(is_found).collect();
        let size = window.size.max(1);
        let wanted = window.line.and_then(|line| found.iter().position(|&at| table.row(at).line() == line));
        let page = wanted.map_or(window.page, |at| at / size).min(found.len().saturating_sub(1) / size);
        let row = |&at: &usize| {
            let row = table.row(at);
            let (standing, reason) = match verdicts.get(row) {
                Verdict::Enters => (Standing::Enters, None),
                Verdict::Header => (Standing::Header, None),
                Verdict::LeftOut(reason) => (Standing::LeftOut, Some(reason)),
                Verdict::InDoubt => (Standing::InDoubt, None),
            };
            let shown = columns.iter().filter(|column| column.is_shown);
            PreviewRow {
                line: row.line(),
                standing,
                reason,
                cells: shown.map(|column| row.get(column.number - 1).into()).collect(),
            }
        };
        let top = |row: Row| TopRow { line: row.line(), label: excerpt(&joined(row, MOST_COLUMNS_SHOWN)) };
        let typed = read.text.as_ref().filter(|_| read.made != Made::Recipients);
        let typed_lines = typed.map_or(0, |text| text.trim_end().lines().count());
        Preview {
            sheets: read.sheets.clone(),
            sheet: read.sheet.clone(),
            guessed_encoding: read.guessed_encoding,
            text: read.retyped(
                &table,
                self.input.shown.iter().flat_map(|shown| &shown.edits).map(|edit| edit.line),
            ),
            split: read.split,
            names: layout.names.iter().map(|column| column + 1).collect(),
            weights: layout.weights.map(|column| column + 1),
            ids: layout.ids.map(|column| column + 1),
            header: layout.header.map(|at| table.row(at).line()),
            top: table.rows().take(TITLE_ROWS).map(top).collect(),
            next_line: 1 + table.rows().chain(read.table.rows()).map(Row::line).fold(typed_lines, usize::max),
            row_count: table.len(),
            left_out_count: table
                .rows()
                .filter(|&row| matches!(verdicts.get(row), Verdict::LeftOut(_)))
                .count(),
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
        let heading = layout.heading(column);
        let sample = layout.below_header().take(limits::SAMPLE_ROWS).map(|row| row.get(column));
        let values = sample.filter(|text| !text.is_empty());
        let choices = values
            .clone()
            .unique_by(|text| folded(text))
            .take(MOST_CHOICES + 1)
            .map(String::from)
            .collect_vec();
        let is_numeric = 2 * choices.iter().filter(|text| amount(text).is_some()).count() > choices.len();
        let label = if heading.is_empty() { values.take(SAMPLE_VALUES).join(", ") } else { heading.into() };
        PreviewColumn {
            number: column + 1,
            label: excerpt(&label),
            is_headed: !heading.is_empty(),
            is_shown: place < MOST_COLUMNS_SHOWN || read.contains(&column),
            choices: Some(choices).filter(|choices| choices.len() <= MOST_CHOICES).unwrap_or_default(),
            is_numeric,
        }
    };
    let all = layout.filled.iter().copied().chain(read.iter().copied()).sorted().dedup();
    all.enumerate().map(describe).collect()
}

fn joined(row: Row, most: usize) -> String {
    row.texts().take(most).map(|(_, text)| text).join(" · ")
}
