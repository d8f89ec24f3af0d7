//! Rows that may be entries and may be something else, and entries that may be several.

use itertools::Itertools;

use super::Verdicts;
use crate::file::Made;
use crate::table::{Origin, Row};
use crate::text::is_digits;
use crate::{Fix, excerpt, limits};

/// With fewer rows after them, an empty cell in the first rows says nothing.
const LEAST_FULL_ROWS: usize = 3;

pub(super) fn raise<'a>(verdicts: &mut Verdicts<'a>, totals: &[Row<'a>]) {
    verdicts
        .ask_about(totals.iter().copied(), |rows, count| message!("doubt-total", rows = rows, count = count));
    unmarked(verdicts);
    if verdicts.layout.is_one_column {
        run_together(verdicts);
    } else {
        unlike_the_rest(verdicts);
        split_weight(verdicts);
    }
}

/// A title, a date or `Reserves:` in a numbered list.
fn unmarked(verdicts: &mut Verdicts) {
    let layout = verdicts.layout;
    if let Some(marks) = layout.marks {
        let rows = layout.table.rows().filter(|row| marks.after(row.get(layout.names[0])).is_none());
        verdicts.ask_about(rows, |rows, count| message!("doubt-unmarked", rows = rows, count = count));
    } else if layout.made == Made::Recipients {
        let rows = layout.table.rows().filter(|row| row.filled() == 1);
        verdicts.ask_about(rows, |rows, count| message!("doubt-no-address", rows = rows, count = count));
    }
}

/// A row of points or of units under a header lacks what tells the people apart, and a banner stands across the table.
fn unlike_the_rest(verdicts: &mut Verdicts) {
    let layout = verdicts.layout;
    for &column in layout.filled.iter().filter(|&&column| !layout.reads(column)) {
        let leading = verdicts.entering().take_while(|row| row.get(column).is_empty()).collect_vec();
        let later = || verdicts.entering().skip(leading.len()).map(|row| row.get(column));
        if !leading.is_empty()
            && later().all(|text| !text.is_empty())
            && later().count() >= LEAST_FULL_ROWS
            && later().all_unique()
        {
            let column = layout.title(column);
            verdicts.ask_about(leading, |rows, count| {
                message!("doubt-leading", rows = rows, count = count, column = column)
            });
        }
    }
    if layout.made == Made::Workbook {
        let is_banner = |row: &Row| row.cells().all(|(_, cell)| cell.origin == Origin::Banner);
        let banners = verdicts.entering().filter(is_banner).collect_vec();
        if 2 * banners.len() < verdicts.entering().count() {
            verdicts.ask_about(banners, |rows, count| message!("doubt-banner", rows = rows, count = count));
        }
    }
}

/// A weight that may have lost its decimals to the next cell, as a shorter row suggests: `Ana,1,5` beside `Eva,3`.
fn split_weight(verdicts: &mut Verdicts) {
    let layout = verdicts.layout;
    let Some(column) =
        layout.weights.filter(|_| layout.table.is_split_at_commas() && layout.header.is_none())
    else {
        return;
    };
    let shortest = verdicts.entering().map(Row::fields).min().unwrap_or(0);
    let is_split = |row: &Row| {
        let decimals = row.get(column + 1).trim_end_matches(['%', ' ']);
        row.fields() > shortest
            && is_digits(row.get(column))
            && is_digits(decimals)
            && !verdicts.is_kept(*row)
    };
    let rows = verdicts.entering().filter(is_split).collect_vec();
    if let Some(row) = rows.first() {
        let [whole, decimals] = [column, column + 1].map(|column| excerpt(row.get(column)));
        let doubt = message!("doubt-split-weight", line = row.line(), whole = whole, decimals = decimals);
        let lines = rows.iter().map(|row| row.line()).collect();
        verdicts.doubt(&rows, doubt, [Fix::EditRow { line: row.line() }, Fix::Keep { lines }]);
    }
}

/// Entries that were typed with commas between them, or ranges with hyphens.
fn run_together(verdicts: &mut Verdicts) {
    let layout = verdicts.layout;
    let rows = verdicts.entering().take(limits::SAMPLE_ROWS).collect_vec();
    let names = rows.iter().map(|&row| layout.name(row)).collect_vec();
    let apart = |text: &str| {
        text.split([',', ';']).map(str::trim).filter(|name| !name.is_empty()).map(String::from).collect_vec()
    };
    let in_a_chat = (layout.made == Made::Lines).then(|| senders(&names)).flatten();
    let before_a_comma = names.iter().find(|name| name.len() > 1 && name.ends_with(','));
    let (doubt, entries) = match (&names[..], in_a_chat, before_a_comma) {
        _ if rows.iter().any(|&row| verdicts.is_kept(row)) => return,
        ([only], ..) if only.matches([',', ';']).count() > 1 && apart(only).len() > 1 => {
            (message!("doubt-one-line", text = excerpt(only)), apart(only))
        }
        ([first, ..], Some(senders), _) => (message!("doubt-chat", text = excerpt(first)), senders),
        ([first, ..], ..) if layout.made == Made::Lines && are_lists(&names) => {
            (message!("doubt-several-a-line", text = excerpt(first)), apart(&names.join(",")))
        }
        (.., Some(first)) if layout.made == Made::Arguments => {
            (message!("doubt-commas", text = excerpt(first)), apart(&names.join(" ")))
        }
        _ => match hyphen_ranges(&names) {
            Some((first, ranges)) => (message!("doubt-hyphens", text = excerpt(first)), ranges),
            None => return,
        },
    };
    // Only what was typed can be typed again.
    let is_whole = matches!(layout.made, Made::Arguments | Made::Lines) && rows.len() < limits::SAMPLE_ROWS;
    let readings = is_whole.then_some(Fix::Rewrite { entries }).into_iter();
    verdicts.doubt(&rows, doubt, readings.chain([Fix::AsWritten { line: rows[0].line() }]));
}

/// Whether each line has three parts or more, and not the same number, as the rows of a table would.
fn are_lists(lines: &[impl AsRef<str>]) -> bool {
    let mut commas = lines.iter().map(|line| line.as_ref().matches([',', ';']).count());
    commas.clone().all(|count| count > 1) && !commas.all_equal()
}

/// Who wrote them, if most lines are messages from a chat: `[12/12/26, 10:01] Ana: me` or `12/12/26, 10:01 - Ana: me`.
fn senders(lines: &[impl AsRef<str>]) -> Option<Vec<String>> {
    let sender = |line: &str| {
        let (time, rest) =
            line.strip_prefix('[').map_or(line.split_once(" - "), |open| open.split_once("] "))?;
        let is_a_time =
            time.starts_with(|c: char| c.is_ascii_digit()) && time.contains(':') && time.contains('/');
        Some(rest.split_once(": ").filter(|_| is_a_time)?.0.to_string())
    };
    let senders = lines.iter().filter_map(|line| sender(line.as_ref())).collect_vec();
    (2 * senders.len() > lines.len()).then(|| senders.into_iter().unique().collect())
}

/// The first range and all the entries with `..`, if they are rising ranges or numbers, and none overlaps another.
fn hyphen_ranges<'a>(names: &'a [impl AsRef<str>]) -> Option<(&'a str, Vec<String>)> {
    let ends = |name: &'a str| name.split_once(['-', '–']).map(|(low, high)| (low.trim(), high.trim()));
    let number = |text: &str| text.parse::<u64>().ok().filter(|_| is_digits(text));
    let span = |name: &'a str| match ends(name) {
        Some((low, high)) => number(low).zip(number(high)).filter(|(low, high)| low < high),
        None => number(name).map(|only| (only, only)),
    };
    let names = || names.iter().map(AsRef::as_ref);
    let spans: Vec<(u64, u64)> = names().map(span).collect::<Option<_>>()?;
    let are_apart = spans.into_iter().sorted().tuple_windows().all(|(lower, higher)| lower.1 < higher.0);
    let dotted = |name| ends(name).map_or(name.into(), |(low, high)| format!("{low}..{high}"));
    Some((names().find(|name| are_apart && ends(name).is_some())?, names().map(dotted).collect()))
}
