//! What a person would take for the header, the names and the tickets, at a glance.

use itertools::Itertools;

use crate::Remark;
use crate::fix::Fix;
use crate::list::headings::{self, Part};
use crate::list::layout::Layout;
use crate::list::names::excerpt;
use crate::list::table::{Row, Table};
use crate::list::weights::is_number;

const GLANCE_ROWS: usize = 20;

/// A name and two surnames.
const MOST_JOINED: usize = 3;

/// In typed lines, `Phone` or `Tickets` at the top may be a prize, so only a heading of people counts.
pub(super) fn header(table: &Table, is_plain: bool) -> Option<usize> {
    let heads_people = |at: usize| table.row(at).cells().any(|(_, text)| headings::part(text).is_some());
    let is_titled = table.len() > 2 && table.row(0).filled() == 1 && table.row(1).filled() == 1;
    if is_titled && !heads_people(0) && headings::part(table.row(1).get(0).0) == Some(Part::Name) {
        Some(1)
    } else if is_plain {
        (table.len() > 1 && heads_people(0)).then_some(0)
    } else {
        headings::usual_row(table).or_else(|| above_numbers(table))
    }
}

/// The first row of several cells, if it has only words and one of them stands over numbers.
fn above_numbers(table: &Table) -> Option<usize> {
    let at = table.rows().take(GLANCE_ROWS).position(|row| row.filled() > 1)?;
    let below = || table.rows().skip(at + 1).take(GLANCE_ROWS);
    let heads_numbers = |(column, _)| below().count() > 1 && mostly(below(), column, is_number);
    let row = table.row(at);
    (row.cells().all(|(_, text)| !is_number(text)) && row.cells().any(heads_numbers)).then_some(at)
}

pub(super) fn names(layout: &Layout) -> Vec<usize> {
    let filled = layout.table.filled_columns();
    let free =
        || filled.iter().copied().filter(|&column| ![layout.weights, layout.ids].contains(&Some(column)));
    let heading = |column: usize| layout.header.map_or("", |at| layout.table.row(at).get(column).0);
    let headed = |part: Part| free().filter(move |&column| headings::part(heading(column)) == Some(part));
    let holds_words = |&column: &usize| mostly(sample(layout), column, is_wordy);
    let name = headed(Part::Name).next().or_else(|| headed(Part::Person).find(holds_words));
    let joined: Vec<usize> = name.into_iter().chain(headed(Part::Surname)).take(MOST_JOINED).collect();
    if !joined.is_empty() {
        return joined;
    }
    // With no headings to tell a surname from a town, a longer name is safer than two people made one.
    let wordy: Vec<usize> =
        free().filter(holds_words).take(if layout.header.is_some() { 1 } else { MOST_JOINED }).collect();
    if wordy.is_empty() { free().chain(filled.first().copied()).take(1).collect() } else { wordy }
}

/// The offer of a column as the tickets. They change the chances, so they are never taken unasked.
pub(super) fn tickets(layout: &Layout) -> Option<Remark> {
    let is_free = |column: &usize| !layout.names.contains(column) && layout.ids != Some(*column);
    let numeric = layout.table.filled_columns().into_iter().filter(is_free);
    let mut numeric = numeric.filter(|&column| mostly(sample(layout), column, is_number));
    let header = layout.header.map(|at| layout.table.row(at));
    let column = match header {
        Some(row) => numeric.find(|&column| headings::heads_weights(row.get(column).0))?,
        // Numbers before the names only count the rows.
        None => numeric.filter(|column| layout.names.first() < Some(column)).exactly_one().ok()?,
    };
    let heading = header.map_or_else(|| (column + 1).to_string(), |row| excerpt(row.get(column).0));
    Some(
        note!("note-tickets-unused", column = heading)
            .with_fix(Fix::ReadTickets { column: Some(column + 1) }),
    )
}

fn sample<'a>(layout: &Layout<'a>) -> impl Iterator<Item = Row<'a>> {
    layout.rows().take(GLANCE_ROWS).map(|(_, row)| row)
}

fn mostly<'a>(rows: impl Iterator<Item = Row<'a>>, column: usize, holds: fn(&str) -> bool) -> bool {
    let (all, passing) =
        rows.fold((0, 0), |(all, passing), row| (all + 1, passing + usize::from(holds(row.get(column).0))));
    2 * passing > all
}

/// Not a number, a date, a code or an address.
fn is_wordy(text: &str) -> bool {
    text.starts_with(|c: char| !c.is_ascii_digit())
        && text.contains(char::is_alphabetic)
        && !text.contains('@')
}
