//! What the cells of a sheet mean in a list: numbers, dates and formulas as text, and merges as they look.

use std::collections::BTreeSet;

use calamine::{Data, Dimensions, ExcelDateTime};
use itertools::Itertools;

use super::unreported::Unreported;
use super::{Outcome, damaged};
use crate::limits;
use crate::table::{Cell, Kind, Origin, Table};
use crate::verdict::adds_up_column;

/// A row and a column, from 0.
pub(super) type Place = (u32, u32);

/// A table in the making, from cells that come row by row.
#[derive(Default)]
pub(super) struct Cells {
    table: Table,
    found: Unreported,
    leaves_formulas: bool,
    last: Option<Place>,
    /// The columns where some formula has a true result, so that a 0 there is one too.
    calculated: BTreeSet<u16>,
}

impl Cells {
    pub(super) fn new(found: Unreported, leaves_formulas: bool, as_is: bool) -> Self {
        Self { table: Table::new(as_is), found, leaves_formulas, ..Self::default() }
    }

    pub(super) fn push(&mut self, place: Place, value: Data, formula: &str) -> Outcome {
        while let Some(&skipped) = self.found.shown.keys().next().filter(|&&first| first < place) {
            self.push(skipped, Data::Empty, "")?;
        }
        match self.last.replace(place) {
            Some((row, _)) if row < place.0 => self.table.end_row(row as usize + 1, 0, false)?,
            Some(last) if last >= place => Err(damaged())?,
            _ => {}
        }
        let (column, is_empty) = (place.1.try_into().unwrap_or(u16::MAX), value == Data::Empty);
        let (text, kind) = meaning(value);
        let (text, kind) = match (self.found.shown.remove(&place), &*text) {
            (Some(shown), _) if !self.table.as_is || kind != Kind::Number => (shown, kind),
            _ if formula.is_empty() => (text, kind),
            _ if is_empty => ("#".into(), Kind::Failed),
            (_, "" | "0") if self.leaves_formulas => (format!("{text:#<1}"), Kind::Uncalculated),
            _ => (text, kind),
        };
        let has_result = !(formula.is_empty() || is_empty || kind == Kind::Uncalculated);
        self.calculated.extend(has_result.then_some(column));
        let origin = if adds_up_column(formula, column.into()) { Origin::Sum } else { Origin::Own };
        put(&mut self.table, &text, Cell { column, kind, origin })
    }

    /// Only now is it known which formulas were calculated.
    pub(super) fn into_table(mut self) -> Outcome<Table> {
        self.push((u32::MAX, 0), Data::Empty, "")?;
        let merges = self.found.merges.iter().filter(|_| !self.table.as_is);
        let (mut table, mut merges) =
            (self.table.another(), merges.sorted_by_key(|one| one.start).peekable());
        // The merges that reach a row, each with its value.
        let mut open: Vec<(&Dimensions, (&str, Cell))> = Vec::new();
        for row in self.table.rows() {
            let y = row.line() as u32 - 1;
            while let Some(merge) = merges.next_if(|merge| merge.start.0 <= y) {
                let value = Some(row.cell(merge.start.1 as usize)).filter(|_| merge.start.0 == y);
                open.push((merge, value.unwrap_or_default()));
            }
            open.retain(|(merge, _)| y <= merge.end.0);
            let is_seen = |cell: &Cell| !open.iter().any(|(merge, _)| merge.contains(y, cell.column.into()));
            let seen = row.cells().filter(|(_, cell)| is_seen(cell)).collect_vec();
            let is_filled = !seen.is_empty() || open.iter().any(|(merge, _)| merge.start.0 == y);
            let merged = open.iter().filter(|_| is_filled).map(|&(merge, (text, cell))| {
                let first = if merge.start.1 < merge.end.1 { Origin::Banner } else { cell.origin };
                (text, Cell { origin: if merge.start.0 < y { Origin::Above } else { first }, ..cell })
            });
            for (text, cell) in merged.chain(seen).sorted_by_key(|(_, cell)| cell.column) {
                let is_result = cell.kind == Kind::Uncalculated && self.calculated.contains(&cell.column);
                let result = (text.trim_matches('#'), Cell { kind: Kind::Number, ..cell });
                let (text, cell) = if is_result { result } else { (text, cell) };
                put(&mut table, text, cell)?;
            }
            table.end_row(row.line(), 0, self.found.hidden.contains(&y))?;
        }
        Ok(table)
    }
}

/// A few bytes can name a long text again, so the text is counted as it is written out.
fn put(table: &mut Table, text: &str, cell: Cell) -> Outcome {
    let fits = text.len() <= limits::WORKBOOK_CELL_BYTES && table.text().len() <= limits::WORKBOOK_BYTES;
    Ok(if fits { table.push_cell(text, cell) } else { Err(limits::workbook_too_large()) }?)
}

fn meaning(value: Data) -> (String, Kind) {
    match value {
        Data::Empty | Data::String(_) => (value.to_string().replace("\r\n", "\n"), Kind::Text),
        Data::Bool(_) => (value.to_string().to_uppercase(), Kind::Text),
        Data::Int(number) => (number.to_string(), Kind::Number),
        // Rust prints the shortest decimal, and adding zero turns -0 into 0.
        Data::Float(number) => ((number + 0.0).to_string(), Kind::Number),
        Data::DateTime(time) => (moment(time), Kind::Date),
        Data::DateTimeIso(text) => (text.trim_end_matches("T00:00:00").replace('T', " "), Kind::Date),
        Data::DurationIso(text) => {
            (text.parse().map_or(text, |time: jiff::SignedDuration| clock(time.as_secs())), Kind::Date)
        }
        Data::Error(error) => (format!("#{}", error.to_string().trim_start_matches('#')), Kind::Failed),
    }
}

/// `2026-12-01`, `20:30` or both.
fn moment(time: ExcelDateTime) -> String {
    let (days, (year, month, day, hour, minute, second, _)) = (time.as_f64(), time.to_ymd_hms_milli());
    let moment = format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}");
    match days {
        _ if time.is_duration() || days < 1.0 => clock((days * 86_400.0).round() as i64),
        // A telephone number in a cell meant for dates.
        2_958_466.0.. => days.to_string(),
        _ => moment.trim_end_matches(" 00:00:00").into(),
    }
}

/// `20:30`, `20:30:15`, or `36:00` for a day and a half.
fn clock(seconds: i64) -> String {
    let (sign, seconds) = (if seconds < 0 { "-" } else { "" }, seconds.unsigned_abs());
    let minutes = format!("{sign}{:02}:{:02}", seconds / 3600, seconds / 60 % 60);
    if seconds.is_multiple_of(60) { minutes } else { format!("{minutes}:{:02}", seconds % 60) }
}
