//! Counts of tickets that were typed after the names: `Ana, 10`, `Bea x3`, `Cruz (2)`.

use itertools::Itertools;

use crate::entries::is_number;
use crate::layout::headings;
use crate::table::Table;
use crate::text::is_digits;
use crate::{Refusal, limits};

/// What stands between a name and its count. A space alone does not, or `Table 7` would have seven tickets.
const BEFORE_A_COUNT: [&str; 12] = [",", ";", "\t", "(", " x", " X", "×", " *", "=", ": ", " - ", " – "];

/// A count has no more bytes than this, with its mark and a word for tickets.
const LONGEST: usize = 40;

fn is_year(count: &str) -> bool {
    count.len() == 4 && is_digits(count) && ("1800".."2200").contains(&count)
}

fn is_a_word_for_tickets(word: &str) -> bool {
    let is_plural = |ending: &str| headings::heads_weights(&format!("{word}{ending}"));
    word.ends_with(char::is_alphabetic) && (["", "s", "es"].into_iter().any(is_plural) || word == "entry")
}

/// The name and the count of a line. A year in brackets is part of a title.
fn with_count(line: &str) -> Option<(&str, &str)> {
    let open = line.strip_suffix(')').unwrap_or(line);
    let text = match open.rsplit_once(' ') {
        Some((text, word)) if text.ends_with(|c: char| c.is_ascii_digit()) && is_a_word_for_tickets(word) => {
            text
        }
        _ => open,
    };
    if !text.ends_with(|c: char| c.is_ascii_digit() || c == '%') {
        return None;
    }
    // The first mark that leaves a number, so that `Ana, 1,5` has one and a half.
    let mut starts = (text.len().saturating_sub(LONGEST)..text.len()).filter(|&at| text.is_char_boundary(at));
    starts.find_map(|at| {
        let (name, rest) = text.split_at(at);
        let mark = BEFORE_A_COUNT.into_iter().find(|mark| rest.starts_with(mark))?;
        let is_bracketed = mark == "(";
        let count = rest[mark.len()..].trim_start().trim_start_matches(['x', '×']);
        let is_count =
            is_number(count) && is_bracketed == (open != line) && !(is_bracketed && is_year(count));
        let name = name.trim_end_matches([' ', ',']);
        (is_count && !name.is_empty() && !is_number(name)).then_some((name, count))
    })
}

/// The first line with a count, if the counts would change the chances and half of the lines end in one that is no year.
/// Two are enough where they are written as `x3`, since people mark only those who have more than one ticket.
pub(crate) fn has_counts<'a>(lines: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let count = |line| with_count(line).map(|(_, count)| count).filter(|count| !is_year(count));
    let counts = lines.take(limits::SAMPLE_ROWS).map(|line| (line, count(line))).collect_vec();
    let mut counted = counts.iter().filter(|(_, count)| count.is_some());
    let is_half = 2 * counted.clone().count() >= counts.len();
    let do_differ = !counts.iter().map(|(_, count)| count.unwrap_or("1")).all_equal();
    let is_times = |(line, count): &&(&str, Option<&str>)| {
        count
            .and_then(|count| line.strip_suffix(count))
            .is_some_and(|name| name.ends_with(" x") || name.ends_with('×'))
    };
    let are_marked = counted.clone().filter(is_times).count() > 1;
    counted.next().filter(|_| (is_half || are_marked) && do_differ).map(|&(line, _)| line)
}

/// A list of one column as two: its names, and their counts. A name with none has one ticket.
pub(super) fn apart(names: &Table) -> Result<Table, Refusal> {
    if names.filled_columns().len() > 1 {
        return Err(refusal!("error-counts-among-columns"));
    }
    let mut table = names.another();
    for row in names.rows() {
        for (_, line) in row.texts() {
            let unsaid = if headings::is_usual(line, true) { "" } else { "1" };
            let (name, count) = with_count(line).unwrap_or((line, unsaid));
            table.push(0, name)?;
            table.push(1, count)?;
        }
        table.end_row(row.line(), 0, row.is_hidden())?;
    }
    Ok(table)
}
