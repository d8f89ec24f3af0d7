//! What the cells of a sheet mean in a list: numbers, dates and formulas as text.

use std::borrow::Cow;
use std::collections::BTreeSet;

use calamine::{DataRef, ExcelDateTime};
use jiff::SignedDuration;
use jiff::civil::{Date, Time, date};

use super::damaged;
use crate::Refusal;
use crate::list::limits;
use crate::list::table::{Kind, Table};

const DAY: f64 = 86_400.0;

/// How the writer of a workbook stores things.
#[derive(Clone, Copy, Default)]
pub(super) struct Habits {
    pub(super) counts_from_1904: bool,
    /// It cannot calculate, and stores 0 or an empty text for a formula whose result it was not told.
    pub(super) leaves_formulas: bool,
}

/// A table in the making, from cells that come row by row.
pub(super) struct Cells {
    table: Table,
    habits: Habits,
    most_rows: usize,
    last: Option<(u32, u32)>,
    /// The columns where some formula has a true result, so that a 0 there is one too.
    calculated: BTreeSet<usize>,
}

impl Cells {
    pub(super) fn new(habits: Habits, most_rows: usize) -> Self {
        Self { table: Table::default(), habits, most_rows, last: None, calculated: BTreeSet::new() }
    }

    pub(super) fn has_room(&self) -> bool {
        self.table.len() < self.most_rows
    }

    /// Rows and columns count from 0.
    pub(super) fn push(
        &mut self,
        place: (u32, u32),
        value: &DataRef,
        is_formula: bool,
    ) -> Result<(), Refusal> {
        match self.last.replace(place) {
            Some((row, _)) if row != place.0 => self.table.end_row(row as usize + 1, 0)?,
            Some((_, column)) if column >= place.1 => return Err(damaged(())),
            _ => {}
        }
        let (column, (mut text, mut kind)) = (place.1 as usize, self.meaning(value)?);
        if is_formula && *value == DataRef::Empty {
            (text, kind) = ("#".into(), Kind::Failed);
        } else if is_formula && self.habits.leaves_formulas && matches!(&*text, "" | "0") {
            (text, kind) = (if text.is_empty() { "#".into() } else { text }, Kind::Uncalculated);
        } else if is_formula {
            self.calculated.insert(column);
        }
        // A few bytes can name a long text again, so the text is counted as it is written out.
        if text.len() > limits::WORKBOOK_CELL_BYTES
            || self.table.byte_count() + text.len() > limits::WORKBOOK_BYTES
        {
            return Err(limits::workbook_too_large());
        }
        self.table.push(column, &text, kind)
    }

    pub(super) fn into_table(mut self) -> Result<Table, Refusal> {
        self.table.end_row(self.last.map_or(0, |(row, _)| row as usize + 1), 0)?;
        if !self.habits.leaves_formulas || self.calculated.is_empty() {
            return Ok(self.table);
        }
        let mut table = Table::default();
        for row in self.table.rows() {
            for (column, _) in row.cells() {
                match row.get(column) {
                    ("0", Kind::Uncalculated) if self.calculated.contains(&column) => {
                        table.push(column, "0", Kind::Number)?;
                    }
                    (_, Kind::Uncalculated) if self.calculated.contains(&column) => {}
                    (text, kind) => table.push(column, text, kind)?,
                }
            }
            table.end_row(row.line, 0)?;
        }
        Ok(table)
    }

    fn meaning<'a>(&self, value: &'a DataRef) -> Result<(Cow<'a, str>, Kind), Refusal> {
        let lines =
            |text: &'a str| if text.contains('\r') { text.replace("\r\n", "\n").into() } else { text.into() };
        Ok(match value {
            DataRef::Empty => ("".into(), Kind::Text),
            DataRef::String(text) => (lines(text), Kind::Text),
            DataRef::SharedString(text) => (lines(text), Kind::Text),
            DataRef::Bool(truth) => (if *truth { "TRUE" } else { "FALSE" }.into(), Kind::Text),
            DataRef::Int(number) => (number.to_string().into(), Kind::Number),
            // Rust prints the shortest decimal, and adding zero turns -0 into 0.
            DataRef::Float(number) if number.is_finite() => ((number + 0.0).to_string().into(), Kind::Number),
            DataRef::Float(_) => return Err(damaged(())),
            DataRef::DateTime(time) => (self.moment(time).into(), Kind::Date),
            DataRef::DateTimeIso(text) => {
                (text.trim_end_matches("T00:00:00").replace('T', " ").into(), Kind::Date)
            }
            DataRef::DurationIso(text) => {
                (text.parse().map_or_else(|_| text.clone(), clock).into(), Kind::Date)
            }
            DataRef::Error(error) => {
                (format!("#{}", error.to_string().trim_start_matches('#')).into(), Kind::Failed)
            }
        })
    }

    /// `2026-12-01`, `20:30` or both, from a number of days.
    fn moment(&self, time: &ExcelDateTime) -> String {
        let days = time.as_f64();
        let elapsed = SignedDuration::from_secs((days * DAY).round() as i64);
        if time.is_duration() || days < 1.0 {
            return clock(elapsed);
        }
        let epoch: Date = if self.habits.counts_from_1904 { date(1904, 1, 1) } else { date(1899, 12, 30) };
        match epoch.at(0, 0, 0, 0).checked_add(elapsed) {
            Ok(moment) if moment.time() == Time::midnight() => moment.date().to_string(),
            Ok(moment) => format!("{} {}", moment.date(), moment.time()),
            // A telephone number in a cell meant for dates.
            Err(_) => days.to_string(),
        }
    }
}

/// `20:30`, `20:30:15`, or `36:00` for a day and a half.
fn clock(elapsed: SignedDuration) -> String {
    let (sign, seconds) = (if elapsed.is_negative() { "-" } else { "" }, elapsed.as_secs().unsigned_abs());
    let minutes = format!("{sign}{:02}:{:02}", seconds / 3600, seconds / 60 % 60);
    if seconds.is_multiple_of(60) { minutes } else { format!("{minutes}:{:02}", seconds % 60) }
}
