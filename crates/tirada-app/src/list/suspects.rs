//! Notes on what was read as it stands, but was probably meant otherwise.

use itertools::Itertools;

use super::headings::{self, TITLE_ROWS};
use super::names::{Names, excerpt};
use super::table::{Row, Table};
use crate::Remark;

/// The first row that entered although it repeats the header or, near the top, is named by a usual heading.
pub(super) fn header_row(
    table: &Table,
    header: Option<usize>,
    name_columns: &[usize],
    said: Option<bool>,
) -> Option<Remark> {
    let column = *name_columns.first().filter(|_| said != Some(false))?;
    let heading = header.map(|at| table.row(at).get(column).0).filter(|heading| !heading.is_empty());
    table.rows().enumerate().skip(header.map_or(0, |at| at + 1)).find_map(|(at, row)| {
        let text = row.get(column).0;
        if heading.is_some_and(|heading| heading.eq_ignore_ascii_case(text)) {
            return Some(note!("note-repeated-header", heading = excerpt(text), line = row.line));
        }
        (at < TITLE_ROWS && headings::is_usual(text, true))
            .then(|| note!("note-header-entered", heading = excerpt(text), line = row.line))
    })
}

/// The first weight that may have lost its decimals to the next cell, as a shorter row suggests.
pub(super) fn split_weight(table: &Table, header: Option<usize>, column: usize) -> Option<Remark> {
    if !table.is_split_at_commas {
        return None;
    }
    let rows = || table.rows().skip(header.map_or(0, |at| at + 1));
    let shortest = rows().min_by_key(|row| row.fields)?;
    let is_split = |row: &Row| {
        let (whole, decimals) = (row.get(column).0, row.get(column + 1).0);
        row.fields > shortest.fields && is_digits(whole) && is_digits(decimals.trim_end_matches(['%', ' ']))
    };
    let row = rows().find(is_split)?;
    let [whole, decimals] = [column, column + 1].map(|column| excerpt(row.get(column).0));
    Some(note!(
        "note-uneven-rows",
        line = row.line,
        other = shortest.line,
        whole = whole,
        decimals = decimals
    ))
}

pub(super) fn total_row(name: &str, line: usize) -> Option<Remark> {
    let folded = headings::folded(name);
    let words: Vec<&str> =
        folded.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let is_total = |word: &&str| ["total", "totales", "totals", "subtotal"].contains(word);
    // Suma is also a given name.
    let is_sum = matches!(words[..], ["sum" | "suma"] | ["sum", "of", ..] | ["suma", "de", ..]);
    (is_sum || words.iter().any(is_total)).then(|| note!("note-total-row", name = excerpt(name), line = line))
}

/// The note that there is no choice, with what a lone entry may have meant. Only a typed entry can be a range.
pub(super) fn one_entry(names: &Names, is_typed: bool) -> Remark {
    let only = if names.len() == 1 { names.get(0) } else { "" };
    let (likely, range) = match meant_range(only).filter(|_| is_typed) {
        Some(range) => ("range", range),
        None if only.contains([',', ';']) => ("several", String::new()),
        None => ("nothing", String::new()),
    };
    note!("note-one-entry", likely = likely, range = range)
}

fn meant_range(text: &str) -> Option<String> {
    let ends = ["...", "..", "…", "-", "–", ":", " to ", " al ", " a "]
        .iter()
        .find_map(|mark| text.split_once(mark));
    let (low, high) = ends.map_or(("1", text), |(low, high)| (low.trim(), high.trim()));
    let (first, last) = [low, high].into_iter().filter_map(headings::number).collect_tuple()?;
    (first < last).then(|| excerpt(&format!("{low}..{high}")))
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
