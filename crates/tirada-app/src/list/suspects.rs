//! Notes on what was read as it stands, but was probably meant otherwise.

use itertools::Itertools;

use super::headings::{self, TITLE_ROWS};
use super::layout::Layout;
use super::names::{Names, excerpt};
use super::plain;
use super::ranges::Entrants;
use super::table::{Row, Table};
use crate::Remark;
use crate::fix::Fix;

/// The lines of a plain list that are looked at for tickets.
const GLANCE_LINES: usize = 20;

/// The note that a row was taken as the header, which nobody had said it was.
pub(super) fn guessed_header(table: &Table, at: usize) -> Remark {
    let row = table.row(at);
    let heading =
        excerpt(headings::usual_in(row).or(row.cells().next().map(|(_, text)| text)).unwrap_or_default());
    let note = if at == 0 {
        note!("note-header", heading = heading)
    } else {
        note!("note-title-rows", heading = heading, line = row.line, count = at)
    };
    note.with_fix(Fix::NoHeader)
}

/// The first row that entered although it repeats the header or, near the top, is named by a usual heading.
pub(super) fn header_row(layout: &Layout) -> Option<Remark> {
    let column = *layout.names.first()?;
    let heading =
        layout.header.map(|at| layout.table.row(at).get(column).0).filter(|heading| !heading.is_empty());
    layout.rows().find_map(|(at, row)| {
        let (text, line) = (row.get(column).0, row.line);
        let note = if heading.is_some_and(|heading| heading.eq_ignore_ascii_case(text)) {
            note!("note-repeated-header", heading = excerpt(text), line = line)
        } else if at < TITLE_ROWS && headings::is_usual(text, true) {
            note!("note-header-entered", heading = excerpt(text), line = line)
        } else {
            return None;
        };
        Some(note.with_fix(Fix::LeaveOut { line }))
    })
}

/// The note that plain text starts with a heading of people.
pub(super) fn first_line(names: &Names) -> Option<Remark> {
    let first = names.iter().next().filter(|first| names.len() > 1 && headings::part(first).is_some())?;
    Some(note!("note-heading-line", heading = excerpt(first)))
}

/// The note that most of the first lines end in a number, as in `Ana, 3`, which entered as part of the name.
pub(super) fn tickets_in_names(names: &Names) -> Option<Remark> {
    let glance = || names.iter().take(GLANCE_LINES);
    let numbered: Vec<&str> = glance().filter(|name| plain::with_tickets(name).is_some()).collect();
    let first = numbered.first().filter(|_| 2 * numbered.len() >= glance().count())?;
    Some(note!("note-tickets-in-names", name = excerpt(first)).with_fix(Fix::ReadTickets { column: None }))
}

/// The first weight that may have lost its decimals to the next cell, as a shorter row suggests.
pub(super) fn split_weight(layout: &Layout) -> Option<Remark> {
    let column = layout.weights.filter(|_| layout.table.is_split_at_commas())?;
    let rows = || layout.rows().map(|(_, row)| row);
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
    (is_sum || words.iter().any(is_total))
        .then(|| note!("note-total-row", name = excerpt(name), line = line).with_fix(Fix::LeaveOut { line }))
}

/// The note that there is no choice, with what a lone entry may have meant. Only a typed entry can be a range.
pub(super) fn one_entry(names: &Entrants, is_typed: bool) -> Remark {
    let only = if names.len() == 1 { names.get(0) } else { "".into() };
    let (likely, range) = match meant_range(&only).filter(|_| is_typed) {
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
