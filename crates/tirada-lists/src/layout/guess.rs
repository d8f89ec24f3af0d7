//! What a person would take for the header and the names, at a glance.

use super::Layout;
use super::headings::{self, Part};
use crate::entries::is_number;
use crate::table::{Row, Table};

const GLANCE_ROWS: usize = 20;

/// A name and two surnames.
const MOST_JOINED: usize = 3;

/// The first row of several cells, if it has only words and one of them stands over numbers.
pub(super) fn above_numbers(table: &Table) -> Option<usize> {
    let at = table.rows().take(GLANCE_ROWS).position(|row| row.filled() > 1)?;
    let below = || table.rows().skip(at + 1).take(GLANCE_ROWS);
    let heads_numbers = |(column, _)| below().count() > 1 && mostly(below(), column, is_number);
    let row = table.row(at);
    (row.texts().all(|(_, text)| !is_number(text)) && row.texts().any(heads_numbers)).then_some(at)
}

pub(super) fn names(layout: &Layout) -> Vec<usize> {
    let filled = &layout.filled;
    let free =
        || filled.iter().copied().filter(|&column| ![layout.weights, layout.ids].contains(&Some(column)));
    let headed =
        |part: Part| free().filter(move |&column| headings::part(layout.heading(column)) == Some(part));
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

fn sample<'a>(layout: &Layout<'a>) -> impl Iterator<Item = Row<'a>> {
    layout.below_header().take(GLANCE_ROWS)
}

fn mostly<'a>(rows: impl Iterator<Item = Row<'a>>, column: usize, holds: fn(&str) -> bool) -> bool {
    let (all, passing) =
        rows.fold((0, 0), |(all, passing), row| (all + 1, passing + usize::from(holds(row.get(column)))));
    2 * passing > all
}

/// Not a number, a date, a code or an address.
fn is_wordy(text: &str) -> bool {
    text.starts_with(|c: char| !c.is_ascii_digit())
        && text.contains(char::is_alphabetic)
        && !text.contains('@')
}
