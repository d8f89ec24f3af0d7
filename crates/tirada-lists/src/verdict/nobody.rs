//! Names that are written as no entrant's would be: headings among the names, places that nobody took, and figures
//! at the foot of a table. A name alone settles nothing, so each is asked about.

use itertools::Itertools;

use super::Verdicts;
use crate::entries::amount;
use crate::folded;
use crate::table::Row;
use crate::text::{is_among, words};

/// What a book of tickets or a pivot table has in place of a name.
const PLACEHOLDERS: [&str; 13] = [
    "-",
    "—",
    "(blank)",
    "(en blanco)",
    "(vacío)",
    "unsold",
    "not sold",
    "void",
    "sin vender",
    "no vendido",
    "no vendida",
    "anulado",
    "anulada",
];

const FIGURES: &str = "average mean median highest lowest maximum minimum promedio media mediana maximo minimo \
    maxima minima";
const WITH_A_FIGURE: &str = "class group overall score mark grade nota clase grupo general de del la";

/// An export may have this many rows about its columns under its header.
const MOST_ROWS_ABOUT_COLUMNS: usize = 2;

/// `suspects` are the rows that could be anything but a name.
pub(super) fn raise<'a>(verdicts: &mut Verdicts<'a>, suspects: impl Iterator<Item = Row<'a>>) {
    let layout = verdicts.layout;
    let is_odd = |&row: &Row<'a>| {
        let name = layout.name(row);
        let is_struck_out = name.len() > 2 && name.starts_with('~') && name.ends_with('~');
        name.ends_with(':')
            || is_struck_out
            || !layout.is_one_column && PLACEHOLDERS.iter().any(|word| name.eq_ignore_ascii_case(word))
    };
    let mut rows = suspects.filter(|&row| verdicts.enters(row)).filter(is_odd).collect_vec();
    // Where every name is written so, it is the list's own style.
    if !rows.is_empty() && rows.len() == verdicts.entering().count() {
        rows.clear();
    }
    if !layout.is_one_column {
        rows.extend(about_columns(verdicts).into_iter().chain(figures_at_the_foot(verdicts)));
    }
    let rows = rows.into_iter().sorted_by_key(|row| row.at).dedup_by(|a, b| a.at == b.at);
    verdicts.ask_about(rows, |rows, count| message!("doubt-nobody", rows = rows, count = count));
}

/// The first rows, down to one that is a program's record of each column: `{"ImportId":"QID1"}`.
fn about_columns<'a>(verdicts: &Verdicts<'a>) -> Vec<Row<'a>> {
    let first = verdicts.entering().take(MOST_ROWS_ABOUT_COLUMNS).collect_vec();
    let record = first.iter().position(|row| row.texts().all(|(_, text)| text.starts_with('{')));
    record.map_or_else(Vec::new, |last| first[..=last].to_vec())
}

/// The last rows, if each has a number and is named as a figure of the others: `Class average`, `Nota máxima`.
fn figures_at_the_foot<'a>(verdicts: &Verdicts<'a>) -> Vec<Row<'a>> {
    let layout = verdicts.layout;
    let is_a_figure = |&row: &Row<'a>| {
        let name = folded(&layout.label(row));
        words(&name).any(|word| is_among(FIGURES, word))
            && words(&name).all(|word| is_among(FIGURES, word) || is_among(WITH_A_FIGURE, word))
            && row.texts().any(|(_, text)| amount(text).is_some())
    };
    let from_the_foot = (0..layout.table.len()).rev().map(|at| layout.table.row(at));
    let mut from_the_foot = from_the_foot.filter(|&row| verdicts.enters(row)).peekable();
    let figures = from_the_foot.peeking_take_while(is_a_figure).collect_vec();
    if from_the_foot.nth(1).is_some() { figures } else { Vec::new() }
}
