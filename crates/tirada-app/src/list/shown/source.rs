//! Any list as a table, even one of plain lines, and the user's changes to its cells.

use std::collections::BTreeMap;
use std::rc::Rc;

use itertools::{EitherOrBoth, Itertools};
use serde::Deserialize;

use super::Split;
use crate::list::format::Format;
use crate::list::table::{Kind, Table};
use crate::list::workbook::{self, Others};
use crate::list::{encoding, headings, plain, separator};
use crate::{Refusal, Remark};

/// A text box with more than this in it makes the whole page slow.
const LONGEST_EDITABLE: usize = 60_000;

/// All that the cells of a list depend on.
#[derive(Clone, PartialEq)]
pub(super) struct Source {
    pub(super) name: Option<String>,
    pub(super) bytes: Vec<u8>,
    pub(super) sheet: Option<String>,
    pub(super) encoding: Option<String>,
    pub(super) split: Option<Split>,
}

/// A file as far as it could be read. What is known of one that was refused still lets the user choose otherwise.
#[derive(Default)]
pub(super) struct Read {
    table: Rc<Table>,
    refusal: Option<Refusal>,
    pub(super) remarks: Vec<Remark>,
    pub(super) sheets: Vec<String>,
    pub(super) sheet: Option<String>,
    pub(super) guessed_encoding: Option<&'static str>,
    /// Of a text that is short enough to be edited whole.
    pub(super) text: Option<String>,
    pub(super) split: Option<Split>,
    /// Whether it is lines that someone typed, and not a table of one column.
    pub(super) is_plain: bool,
}

/// A new text for one cell. A line that the file lacks is a new row.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Edit {
    pub(super) line: usize,
    /// From 1.
    column: usize,
    text: String,
}

impl Source {
    pub(super) fn read(self) -> Read {
        let mut read = Read::default();
        match self.table(&mut read) {
            Ok(table) => Read { table: Rc::new(table), ..read },
            Err(refusal) => Read { refusal: Some(refusal), ..read },
        }
    }

    fn table(self, read: &mut Read) -> Result<Table, Refusal> {
        let format = Format::of(self.name.as_deref(), &self.bytes, self.sheet.as_deref())?;
        if format == Format::Workbook {
            let book = workbook::read(&self.bytes, self.sheet.as_deref(), Others::All, &mut read.remarks)?;
            (read.sheets, read.sheet) = (book.filled, Some(book.chosen));
            return Ok(book.table);
        }
        let decoded = encoding::read(self.bytes, self.encoding.as_deref(), &mut read.remarks)?;
        let text = decoded.text.trim_start_matches('\u{feff}');
        read.guessed_encoding = decoded.guess.map(encoding_rs::Encoding::name);
        read.text = (text.len() <= LONGEST_EDITABLE).then(|| text.replace("\r\n", "\n").replace('\r', "\n"));
        read.split = self.split.or(Some(Split::Lines));
        let given = match self.split {
            Some(Split::At(separator)) => u8::try_from(separator).ok().filter(u8::is_ascii),
            None if format == Format::Delimited || separator::looks_like_table(text) => None,
            None | Some(Split::Lines | Split::Tickets) => {
                read.is_plain = true;
                return lines(text, self.split == Some(Split::Tickets));
            }
        };
        let table = separator::read(text, given, &[])?;
        read.split = Some(table.separator.map_or(Split::Lines, |separator| Split::At(separator.into())));
        Ok(table)
    }
}

fn lines(text: &str, with_tickets: bool) -> Result<Table, Refusal> {
    let mut table = Table::default();
    for (line, number) in text.lines().flat_map(|line| line.split('\r')).zip(1..) {
        let has_tickets = with_tickets && !line.trim().is_empty() && !headings::is_usual(line, true);
        let (name, tickets) =
            if has_tickets { plain::with_tickets(line).unwrap_or((line, "1")) } else { (line, "") };
        table.push(0, name, Kind::Text)?;
        table.push(1, tickets, Kind::Text)?;
        table.end_row(number, 0)?;
    }
    Ok(table)
}

impl Read {
    pub(super) fn edited(&self, edits: &[Edit]) -> Result<Rc<Table>, Refusal> {
        if let Some(refusal) = &self.refusal {
            return Err(refusal.clone());
        } else if edits.is_empty() {
            return Ok(self.table.clone());
        }
        let mut changes: BTreeMap<usize, BTreeMap<usize, &str>> = BTreeMap::new();
        for Edit { line, column, text } in edits {
            changes.entry(*line).or_default().insert(column.saturating_sub(1), text);
        }
        let mut table = Table::default();
        table.separator = self.table.separator;
        for pair in self.table.rows().merge_join_by(&changes, |row, (line, _)| row.line.cmp(line)) {
            let (line, fields) = match pair {
                EitherOrBoth::Left(row) | EitherOrBoth::Both(row, _) => (row.line, row.fields),
                EitherOrBoth::Right((&line, cells)) => (line, cells.keys().last().map_or(0, |last| last + 1)),
            };
            let (row, new) = pair.left_and_right();
            let old =
                row.into_iter().flat_map(|row| row.cells().map(move |(column, _)| (column, row.get(column))));
            let new = new
                .into_iter()
                .flat_map(|(_, cells)| cells)
                .map(|(&column, &text)| (column, (text, Kind::Text)));
            for cell in old.merge_join_by(new, |old, new| old.0.cmp(&new.0)) {
                let (column, (text, kind)) = cell.into_right();
                table.push(column, text, kind)?;
            }
            table.end_row(line, fields)?;
        }
        Ok(Rc::new(table))
    }

    /// The last line of the file that holds anything.
    pub(super) fn last_line(&self) -> usize {
        let of_text = self.text.as_ref().map_or(0, |text| text.trim_end().lines().count());
        self.table.rows().map(|row| row.line).fold(of_text, usize::max)
    }

    /// Where the next row of the file starts.
    pub(super) fn line_after(&self, line: usize) -> Option<usize> {
        self.table.rows().map(|row| row.line).find(|&next| next > line)
    }
}
