//! The rows that a file's own structure shows to be no entries.

use itertools::Itertools;

use super::{Reason, Verdict, Verdicts};
use crate::file::Made;
use crate::layout::{Layout, headings};
use crate::table::{Origin, Row};

const DIVIDERS: [char; 7] = ['-', '=', '_', '*', '—', '–', '─'];

/// The header, and the titles above it.
pub(super) fn above_the_entries(verdicts: &mut Verdicts) {
    let layout = verdicts.layout;
    let Some(header) = layout.header.map(|at| layout.table.row(at)) else { return };
    layout.table.rows().take(header.at).for_each(|row| verdicts.leave_out(row, Reason::Title));
    let was_said = layout.input.header.is_some()
        || layout.input.shown.as_ref().is_some_and(|shown| shown.header_line.is_some());
    let is_news = layout.made == Made::Lines && !was_said;
    verdicts.set(header, if is_news { Verdict::LeftOut(Reason::Heading) } else { Verdict::Header });
}

pub(super) fn among_the_entries<'a>(verdicts: &mut Verdicts<'a>, suspects: impl Iterator<Item = Row<'a>>) {
    let layout = verdicts.layout;
    // A list of nothing but signs has `-` and `*` as entries.
    let has_words = layout.table.text().contains(char::is_alphanumeric);
    for row in suspects {
        let reason = match &*layout.name(row) {
            _ if row.is_hidden() => Reason::Hidden,
            _ if has_words && row.texts().all(|(_, text)| is_divider(text)) => Reason::Divider,
            name if repeats_header(layout, row, name) => Reason::Heading,
            "" if layout.marks.is_some() && !row.get(layout.names[0]).is_empty() => Reason::Unfilled,
            _ => continue,
        };
        verdicts.leave_out(row, reason);
    }
}

/// The rows below the header that could be anything but a name. Among ten million plain lines, a glance at their ends
/// tells which are worth reading. With none, they all are.
pub(super) fn suspects(layout: &Layout) -> Option<Vec<usize>> {
    const FIRST_WORDS: [&str; 10] =
        ["total", "subtotal", "suma", "sum ", "grand ", "gran ", "name", "nombre", "apellido", "full "];
    let lines = layout.table.lines().filter(|_| layout.marks.is_none())?;
    let (text, start) = (lines.text.as_bytes(), layout.header.map_or(0, |at| at + 1));
    let first_words = FIRST_WORDS.into_iter().chain([layout.heading(0)]).filter(|word| !word.is_empty());
    let first_words = first_words.map(str::as_bytes).collect_vec();
    let (mut may_start, mut may_end) = ([false; 256], [false; 256]);
    for word in &first_words {
        may_start[usize::from(word[0] | 0x20)] = true;
    }
    for mark in DIVIDERS.into_iter().chain([':', '|', '+', '~']) {
        may_end[usize::from(mark.to_string().bytes().last()?)] = true;
    }
    let is_suspect = |&(from, to): &(u32, u32)| {
        let line = &text[from as usize..to as usize];
        let starts_with =
            |word: &&[u8]| line.get(..word.len()).is_some_and(|own| own.eq_ignore_ascii_case(word));
        let last = line[line.len() - 1];
        may_start[usize::from(line[0] | 0x20)] && first_words.iter().any(starts_with)
            || line.eq_ignore_ascii_case(b"sum")
            || may_end[usize::from(last)]
            || last | 0x20 == b'l'
                && line.last_chunk().is_some_and(|end: &[u8; 5]| end.eq_ignore_ascii_case(b"total"))
    };
    Some(lines.spans[start..].iter().positions(is_suspect).map(|at| start + at).collect())
}

fn is_divider(text: &str) -> bool {
    text.contains(DIVIDERS) && text.chars().all(|c| DIVIDERS.contains(&c) || " |:+".contains(c))
}

/// As where two lists were joined, or a page began.
fn repeats_header(layout: &Layout, row: Row, name: &str) -> bool {
    let heading = layout.heading(layout.names[0]);
    let is_same = !heading.is_empty() && row.get(layout.names[0]).eq_ignore_ascii_case(heading);
    is_same
        || layout.input.header != Some(false)
            && headings::has_heading_word(name)
            && headings::names_people(name)
}

/// A name that is merged over several rows is one entry. Tickets of its own in a later row still count.
pub(super) fn merged_names(verdicts: &mut Verdicts) {
    let layout = verdicts.layout;
    if layout.made != Made::Workbook {
        return;
    }
    let mut has_entered = false;
    for row in layout.table.rows() {
        let is_own = |column: usize| {
            Some(row.cell(column))
                .is_some_and(|(text, cell)| !text.is_empty() && cell.origin != Origin::Above)
        };
        let goes_on = !layout.names.iter().any(|&column| is_own(column)) && !layout.name(row).is_empty();
        let has_tickets = layout.input.has_weights() && layout.weights.is_some_and(is_own);
        if goes_on && has_entered && !has_tickets && verdicts.enters(row) && !verdicts.is_kept(row) {
            verdicts.leave_out(row, Reason::Merged);
        }
        has_entered = goes_on && has_entered || verdicts.enters(row);
    }
}
