//! One sheet of a workbook, as a table.

mod book;
mod cells;
mod unreported;

use calamine::{Reader, SheetType, SheetVisible};

use super::Read;
use crate::table::Table;
use crate::{Fix, Refusal, excerpt, folded, limits, some_of};

const MOST_SHEETS_LISTED: usize = 20;

/// A refusal, which any error of a library becomes: to the user, they all mean that the file is damaged.
pub(super) struct Failure(pub(super) Refusal);
type Outcome<T = ()> = Result<T, Failure>;

fn damaged() -> Refusal {
    refusal!("error-damaged-workbook")
}

impl<E: std::error::Error> From<E> for Failure {
    fn from(_: E) -> Self {
        Self(damaged())
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self(refusal)
    }
}

/// The sheet that is `wanted`, or else the first filled one that shows.
pub(super) fn read(bytes: &[u8], wanted: Option<&str>, as_is: bool, read: &mut Read) -> Outcome<Table> {
    let mut book = book::Book::open(bytes)?;
    let all = book.file.sheets_metadata().to_vec();
    if all.is_empty() || all.len() > limits::SHEETS {
        Err(if all.is_empty() { refusal!("error-no-sheets") } else { limits::workbook_too_large() })?;
    }
    let sheets = some_of(all.iter().map(|sheet| &sheet.name), MOST_SHEETS_LISTED);
    let (name, is_hidden) =
        (|at: usize| excerpt(&all[at].name), |at: usize| all[at].visible != SheetVisible::Visible);
    let is_filled = |&at: &usize| all[at].typ == SheetType::WorkSheet && book.is_filled(at);
    let mut filled: Vec<usize> = (0..all.len()).filter(is_filled).collect();
    filled.sort_by_key(|&at| is_hidden(at));
    read.sheets = filled.iter().map(|&at| all[at].name.clone()).collect();
    // An exact match sets the others aside: `Año` is not `Ano`.
    let named = |name: &str| {
        let alike = || all.iter().position(|sheet| folded(&sheet.name) == folded(name));
        let found = all.iter().position(|sheet| sheet.name == name).or_else(alike);
        found.ok_or_else(|| refusal!("error-no-such-sheet", sheet = excerpt(name), sheets = &*sheets))
    };
    let chosen = wanted.map(named).transpose()?.or(filled.first().copied()).unwrap_or(0);
    let shown = book.on_show.unwrap_or(0);
    if wanted.is_none() && !as_is && shown != chosen && filled.contains(&shown) && !is_hidden(shown) {
        let readings = [shown, chosen].map(|at| Fix::Sheet { name: all[at].name.clone() });
        Err(Refusal::in_doubt(message!("doubt-sheet", shown = name(shown), first = name(chosen)), readings))?;
    } else if wanted.is_none() {
        let note = note!("note-sheet", sheet = name(chosen), sheets = sheets);
        read.notes.extend((filled.len() > 1).then_some(note));
        read.notes.extend(is_hidden(chosen).then(|| note!("note-hidden-sheet", sheet = name(chosen))));
    }
    read.sheet = Some(all[chosen].name.clone());
    book.table(chosen, as_is)
}
