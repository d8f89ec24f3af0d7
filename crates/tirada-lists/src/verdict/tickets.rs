//! Numbers that may be tickets, which nobody has said they are. They change the chances, so they are never taken unasked.

use itertools::Itertools;

use super::Verdicts;
use crate::entries::{amount, is_block};
use crate::file::{Made, has_counts};
use crate::layout::headings;
use crate::{Fix, excerpt, limits};

/// A column of whole numbers up to this may count tickets.
const SMALL: u32 = 100;

pub(super) fn raise(verdicts: &mut Verdicts) {
    let layout = verdicts.layout;
    if layout.input.equal || layout.input.has_weights() || layout.made == Made::Recipients {
        return;
    }
    if layout.filled.len() == 1 {
        let names = verdicts.entering().take(limits::SAMPLE_ROWS).map(|row| layout.name(row)).collect_vec();
        if let Some(first) = has_counts(names.iter().map(|name| &**name)) {
            let doubt = message!("doubt-counts", text = excerpt(first));
            verdicts.doubt(&[], doubt, [Fix::ReadTickets { column: None }, Fix::Equal]);
        }
        return;
    }
    let cells = |column: usize| verdicts.entering().map(move |row| row.get(column));
    let holds_numbers = |&column: &usize| {
        let filled = cells(column).filter(|text| !text.is_empty()).take(limits::SAMPLE_ROWS).collect_vec();
        2 * filled.iter().filter(|text| amount(text).is_some() || is_block(text)).count() > filled.len()
    };
    let unread = layout.filled.iter().copied().filter(|&column| !layout.reads(column));
    let numeric = unread.filter(holds_numbers).filter(|&column| !cells(column).all_equal()).collect_vec();
    let headed = numeric.iter().copied().find(|&column| headings::heads_weights(layout.heading(column)));
    // On screen nobody has named the columns, so lines such as `Ana,3` come here too.
    let is_shown = layout.input.shown.is_some();
    let is_last_of_two =
        |&column: &usize| is_shown && layout.header.is_none() && layout.filled[1..] == [column];
    // Numbers before the names only count the rows.
    let are_small_counts = |&column: &usize| {
        let counts = || cells(column).map(|text| text.parse::<u32>().ok().filter(|&count| count <= SMALL));
        let number_the_rows =
            || counts().count() > 3 && counts().zip(1..).all(|(count, row)| count == Some(row));
        layout.names[0] < column && counts().all(|count| count.is_some()) && !number_the_rows()
    };
    let lone = numeric.iter().copied().filter(|_| is_shown).filter(are_small_counts).exactly_one().ok();
    let fix = |column: usize| Fix::ReadTickets { column: Some(column + 1) };
    if let Some(column) = headed.or(lone.filter(is_last_of_two)) {
        verdicts.doubt(
            &[],
            message!("doubt-tickets", column = layout.title(column)),
            [fix(column), Fix::Equal],
        );
    } else if let Some(column) = lone {
        verdicts
            .notes
            .push(note!("note-tickets-unused", column = layout.title(column)).with_fix(fix(column)));
    }
}
