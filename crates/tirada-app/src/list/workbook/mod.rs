//! One sheet of an `.xlsx` or `.ods` workbook, as a table.
//!
//! The XML is streamed here because spreadsheet crates build whole sheets and string tables before a limit can apply.

mod dates;
mod ods;
mod package;
mod xlsx;

use self::package::Package;
use super::headings::folded;
use super::limits;
use super::names::{excerpt, some_of};
use super::table::{Kind, Table};
use crate::{Refusal, Remark};

const MOST_SHEETS_LISTED: usize = 20;

pub(super) fn read(bytes: &[u8], sheet: Option<&str>, remarks: &mut Vec<Remark>) -> Result<Table, Refusal> {
    choose(bytes, sheet, &mut Choice::default(), remarks)
}

/// The table that [`read`] gives, and the names of all the filled sheets.
pub(super) fn survey(bytes: &[u8], sheet: Option<&str>) -> Result<(Table, Vec<String>), Refusal> {
    let mut choice = Choice { looks_into_all: true, ..Choice::default() };
    let table = choose(bytes, sheet, &mut choice, &mut Vec::new())?;
    Ok((table, choice.filled))
}

fn choose(
    bytes: &[u8],
    sheet: Option<&str>,
    choice: &mut Choice,
    remarks: &mut Vec<Remark>,
) -> Result<Table, Refusal> {
    let mut package = Package::open(bytes)?;
    choice.wanted = sheet.map(folded);
    if package.has("_rels/.rels") || package.has(xlsx::USUAL_WORKBOOK) {
        xlsx::read(&mut package, choice)?;
    } else if package.has(ods::CONTENT) {
        ods::read(&mut package, choice)?;
    }
    if choice.names.is_empty() {
        return Err(refusal!("error-no-sheets"));
    }
    let sheets = some_of(&choice.names, MOST_SHEETS_LISTED);
    match (choice.taken.take(), sheet) {
        (None, Some(sheet)) => Err(refusal!("error-no-such-sheet", sheet = excerpt(sheet), sheets = sheets)),
        (None, None) => Ok(Table::default()),
        (Some((name, table)), _) => {
            if sheet.is_none() && choice.filled.len() > 1 {
                remarks.push(note!("note-sheet", sheet = excerpt(&name), sheets = sheets));
            }
            Ok(table)
        }
    }
}

/// Chooses among the sheets as they go by: the one that was asked for, or else the first filled one.
#[derive(Default)]
struct Choice {
    wanted: Option<String>,
    names: Vec<String>,
    taken: Option<(String, Table)>,
    /// Of the sheets that were looked into.
    filled: Vec<String>,
    looks_into_all: bool,
}

impl Choice {
    /// `fill` reads the sheet until the table has a given number of rows. It is not called for a needless sheet.
    fn offer(
        &mut self,
        name: &str,
        fill: impl FnOnce(&mut Table, usize) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        if self.names.len() == limits::SHEETS {
            return Err(limits::workbook_too_large());
        }
        self.names.push(excerpt(name));
        let mut table = Table::default();
        if self.taken.is_none() && self.wanted.as_ref().is_none_or(|wanted| *wanted == folded(name)) {
            fill(&mut table, usize::MAX)?;
            self.filled.extend((table.len() > 0).then(|| name.into()));
            self.taken = (self.wanted.is_some() || table.len() > 0).then(|| (name.into(), table));
        } else if self.looks_into_all || self.wanted.is_none() && self.filled.len() < 2 {
            // A sheet that is too large to look into is hardly empty.
            let is_filled = fill(&mut table, 1).is_err() || table.len() > 0;
            self.filled.extend(is_filled.then(|| name.into()));
        }
        Ok(())
    }
}

fn damaged<E>(_: E) -> Refusal {
    refusal!("error-damaged-workbook")
}

/// The value of a numeric cell. Rust prints it as its shortest decimal.
fn number(text: &str) -> Result<f64, Refusal> {
    // Adding zero turns -0 into 0.
    text.trim()
        .parse()
        .ok()
        .filter(|number: &f64| number.is_finite())
        .map(|number| number + 0.0)
        .ok_or_else(|| damaged(()))
}

/// Adds a cell. A few bytes of XML can name a long text again, so the text is counted as it is written out.
fn push(table: &mut Table, column: usize, text: &str, kind: Kind) -> Result<(), Refusal> {
    if table.byte_count() + text.len() > limits::WORKBOOK_BYTES {
        return Err(limits::workbook_too_large());
    }
    table.push(column, text, kind)
}
