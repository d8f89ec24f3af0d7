//! Which row of a table is its header: the one that was chosen or named, or one that is plainly so.

use itertools::Itertools;

use super::columns::{Finder, column_number};
use super::guess;
use super::headings::{self, MOST_TITLES, TITLE_ROWS};
use crate::entries::amount;
use crate::file::{Made, Split};
use crate::table::{Row, Table};
use crate::text::{is_address, is_digits};
use crate::{Fix, Note, Refusal, excerpt, limits};

/// What is known of a table's header when nobody has named it.
enum Found {
    Sure(usize),
    /// The row may be a header, or an entry.
    Maybe(usize),
    Nothing,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    Words,
    Number,
    Address,
    Handle,
}

pub(super) fn find(
    finder: &Finder,
    is_one_column: bool,
    notes: &mut Vec<Note>,
) -> Result<Option<usize>, Refusal> {
    let Finder { table, input, read, .. } = *finder;
    if let Some(line) = input.shown.as_ref().and_then(|shown| shown.header_line) {
        return Ok(table.on_line(line).map(|row| row.at));
    } else if !finder.headers().is_empty() {
        return named(finder).map(Some);
    } else if table.len() == 0
        || input.header == Some(false)
        || matches!(read.made, Made::Arguments | Made::Recipients)
    {
        return Ok(None);
    }
    let is_typed = read.made == Made::Lines;
    let found = match headings::usual_row(table, input.as_is) {
        _ if input.as_is && is_typed => Found::Nothing,
        _ if is_one_column && !input.as_is => in_one_column(table, finder.filled[0], is_typed),
        Some(at) => Found::Sure(at),
        None if input.as_is => Found::Nothing,
        None => match guess::above_numbers(table).filter(|_| input.shown.is_some()) {
            Some(at) => Found::Sure(at),
            None => odd_first_row(table),
        },
    };
    let is_kept = |at: usize| input.keep.contains(&table.row(at).line());
    match (found, input.header) {
        (Found::Sure(at), _) => {
            // Typed lines have no header to speak of: a heading there is one more line that is left out.
            notes.extend((!is_typed && (at > 0 || input.header.is_none())).then(|| guessed(table.row(at))));
            Ok(Some(at))
        }
        (Found::Maybe(at), Some(_)) => Ok(Some(at)),
        (Found::Nothing, Some(_)) => Ok(Some(0)),
        (Found::Maybe(at), None) if !is_kept(at) && !is_turned_away(finder, table.row(at)) => {
            let (row, ids) = (table.row(at), input.id_column.as_deref().and_then(column_number));
            let text = row.texts().find(|(column, _)| ids != Some(column + 1)).unwrap_or_default().1;
            let doubt = message!("doubt-header", line = row.line(), text = excerpt(text), above = at);
            Err(Refusal::in_doubt(doubt, [Fix::Header { line: row.line() }, Fix::NoHeader]))
        }
        (Found::Maybe(_) | Found::Nothing, None) => {
            let is_a_table = !is_one_column && input.shown.is_none() && read.split != Some(Split::Tickets);
            notes.extend(is_a_table.then(|| note!("note-no-header", line = table.row(0).line())));
            Ok(None)
        }
    }
}

/// Whether a first row stays out whichever it is.
fn is_turned_away(Finder { input, .. }: &Finder, row: Row) -> bool {
    let is_excepted = |name: &String| row.texts().any(|(_, text)| crate::folded(text) == crate::folded(name));
    let is_unticked = input.shown.as_ref().is_some_and(|shown| shown.left_out.contains(&row.line()));
    row.at == 0 && (row.is_hidden() || is_unticked || input.except.iter().any(is_excepted))
}

/// The row that has the headers by which columns were named.
fn named(finder: &Finder) -> Result<usize, Refusal> {
    let (table, headers) = (finder.table, finder.headers());
    // A mistyped number must not find itself among the data and make titles of the rows above.
    let has_only_numbers = headers.iter().all(|name| column_number(name).is_some());
    let is_credible = |&at: &usize| !has_only_numbers || headings::usual_in(table.row(at)).is_some();
    match headings::row_with(table, &headers).filter(is_credible) {
        Some(_) if finder.input.header == Some(false) => {
            Err(refusal!("error-header-needed", column = excerpt(headers[0])))
        }
        Some(at) => Ok(at),
        None => {
            let row = finder.likely_header().or(table.rows().next());
            let is_missing =
                |name: &&&str| row.is_none_or(|row| headings::columns_under(row, name).is_empty());
            Err(finder.no_such_column(headers.iter().find(is_missing).unwrap_or(&headers[0])))
        }
    }
}

/// In one column a title looks like an entry, so only the heading can tell.
fn in_one_column(table: &Table, column: usize, is_typed: bool) -> Found {
    let text = |at: usize| table.row(at).get(column);
    let stands_over_another_form = |at: usize| at + 1 < table.len() && form(text(at + 1)) != Form::Words;
    if headings::is_usual(text(0), true) && (!is_typed || table.len() > 1) {
        // Typed at the top of a list, `Phone` or `Tickets` may be a prize.
        let is_sure = !is_typed || headings::part(text(0)).is_some() || stands_over_another_form(0);
        return if is_sure { Found::Sure(0) } else { Found::Maybe(0) };
    }
    // `Participants (4)`.
    if text(0).split_once(" (").is_some_and(|(heading, _)| headings::part(heading).is_some())
        && !table.rows().skip(1).take(1).any(|row| headings::has_heading_word(row.get(column)))
        && table.len() > 1
    {
        return Found::Maybe(0);
    }
    let mut titles = 0;
    for at in 1..table.len().saturating_sub(1).min(TITLE_ROWS) {
        titles += usize::from(text(at - 1).contains(char::is_alphanumeric));
        let (heading, is_near) = (text(at), titles <= MOST_TITLES);
        if !headings::is_usual(heading, true) {
            continue;
        }
        // `Student` may be one of several roles, which `Students` or `Student:` is not.
        let heads_people = headings::part(heading).is_some();
        let is_plain = headings::names_people(heading) || heads_people && heading.ends_with(['s', 'S', ':']);
        if is_near && titles < table.len() - at && (is_plain || stands_over_another_form(at)) {
            return Found::Sure(at);
        } else if headings::names_people(heading) || is_near && heads_people {
            return Found::Maybe(at);
        }
    }
    odd_first_row(table)
}

/// A first row that alone asks or announces something, or that alone has another form than the rest of a column.
fn odd_first_row(table: &Table) -> Found {
    let asks = |text: &str| text.ends_with(['?', ':', '？', '：']);
    let rest = || table.rows().skip(1).take(limits::SAMPLE_ROWS);
    let is_alone = table.row(0).filled() == 1 && rest().all(|row| row.filled() == 1);
    let is_odd = |(column, first): (usize, &str)| {
        let below = || rest().map(move |row| row.get(column));
        let other_form = below().map(form).all_equal_value().ok().filter(|&others| others != form(first));
        // Among several columns, only words can be headings.
        let is_other = other_form.is_some() && (is_alone || form(first) == Form::Words);
        table.len() > 1 && asks(first) && !below().any(asks) || table.len() > 2 && is_other
    };
    if table.row(0).texts().any(is_odd) { Found::Maybe(0) } else { Found::Nothing }
}

fn form(text: &str) -> Form {
    let is_ticket = |end: &str| is_digits(end.trim_start_matches(|c: char| c.is_ascii_uppercase()));
    let is_range = text
        .split_once("..")
        .or(text.split_once('-'))
        .is_some_and(|(low, high)| is_ticket(low) && is_ticket(high));
    match text {
        _ if amount(text).is_some() || is_range || is_ticket(text) => Form::Number,
        _ if is_address(text) => Form::Address,
        _ if text.starts_with('@') && !text.contains(' ') => Form::Handle,
        _ => Form::Words,
    }
}

/// The note that a row was taken as the header, which nobody had said it was.
fn guessed(row: Row) -> Note {
    let heading =
        excerpt(headings::usual_in(row).or(row.texts().next().map(|(_, text)| text)).unwrap_or_default());
    let note = if row.at == 0 {
        note!("note-header", heading = heading)
    } else {
        note!("note-title-rows", heading = heading, line = row.line())
    };
    note.with_fix(Fix::NoHeader)
}
