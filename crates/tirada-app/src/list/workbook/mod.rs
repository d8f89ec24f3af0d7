//! One sheet of a workbook, as a table.

mod archive;
mod book;
mod cells;
mod open_document;

use std::panic::{AssertUnwindSafe, catch_unwind};

use calamine::{SheetType, SheetVisible};

use self::book::Book;
use super::headings::folded;
use super::limits;
use super::names::{excerpt, some_of};
use super::table::Table;
use crate::{Refusal, Remark};

const MOST_SHEETS_LISTED: usize = 20;

#[derive(Default)]
pub(super) struct Sheets {
    pub(super) table: Table,
    pub(super) chosen: String,
    /// Of those that were looked into. The hidden ones come last.
    pub(super) filled: Vec<String>,
}

/// How much is learnt of the sheets that are not read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Others {
    /// Enough to say that there is a choice.
    Any,
    /// Enough to offer the choice.
    All,
}

/// The sheet that is `wanted`, or else the first filled one that shows.
pub(super) fn read(
    bytes: &[u8],
    wanted: Option<&str>,
    others: Others,
    remarks: &mut Vec<Remark>,
) -> Result<Sheets, Refusal> {
    // calamine indexes past the end of a few damaged records. Nothing that it has touched is used again.
    catch_unwind(AssertUnwindSafe(|| choose(bytes, wanted, others, remarks))).map_err(damaged)?
}

fn choose(
    bytes: &[u8],
    wanted: Option<&str>,
    others: Others,
    remarks: &mut Vec<Remark>,
) -> Result<Sheets, Refusal> {
    let mut book = Book::open(bytes)?;
    let mut all = book.sheets().to_vec();
    if all.is_empty() {
        return Err(refusal!("error-no-sheets"));
    } else if all.len() > limits::SHEETS {
        return Err(limits::workbook_too_large());
    }
    let listing = some_of(all.iter().map(|sheet| &sheet.name), MOST_SHEETS_LISTED);
    all.sort_by_key(|sheet| sheet.visible != SheetVisible::Visible);

    let (mut taken, mut filled) = (None, Vec::new());
    for sheet in all.iter().filter(|sheet| sheet.typ == SheetType::WorkSheet) {
        let name = &sheet.name;
        // An exact match sets the others aside: `Año` is not `Ano`.
        let is_wanted = |wanted: &str| {
            wanted == name || folded(wanted) == folded(name) && all.iter().all(|other| other.name != wanted)
        };
        if taken.is_none() && wanted.is_none_or(is_wanted) {
            let table = book.table(name, usize::MAX)?;
            filled.extend((table.len() > 0).then(|| name.clone()));
            taken = (wanted.is_some() || table.len() > 0).then_some((sheet, table));
        } else if others == Others::All || wanted.is_none() && filled.len() < 2 {
            // A sheet that is too large to look into is hardly empty.
            let is_filled = !book.table(name, 1).is_ok_and(|table| table.len() == 0);
            filled.extend(is_filled.then(|| name.clone()));
        }
    }
    let Some((sheet, table)) = taken else {
        let missing = |sheet| Err(refusal!("error-no-such-sheet", sheet = excerpt(sheet), sheets = listing));
        return wanted.map_or_else(|| Ok(Sheets::default()), missing);
    };
    if wanted.is_none() && filled.len() > 1 {
        remarks.push(note!("note-sheet", sheet = excerpt(&sheet.name), sheets = listing));
    }
    if wanted.is_none() && sheet.visible != SheetVisible::Visible {
        remarks.push(note!("note-hidden-sheet", sheet = excerpt(&sheet.name)));
    }
    Ok(Sheets { table, chosen: sheet.name.clone(), filled })
}

fn damaged<E>(_: E) -> Refusal {
    refusal!("error-damaged-workbook")
}
