//! The people whom the organiser leaves out by name.

use hashbrown::HashMap;
use itertools::Itertools;

use super::{Reason, Verdict, Verdicts};
use crate::near::{Near, nearest};
use crate::table::Row;
use crate::text::{is_address, squeezed, tidy};
use crate::{excerpt, folded};

pub(super) fn leave_out(verdicts: &mut Verdicts) {
    let (layout, input) = (verdicts.layout, verdicts.layout.input);
    if input.except.is_empty() && input.except_any.is_empty() {
        return;
    }
    let mut matches: HashMap<String, Vec<Row>> =
        input.except.iter().chain(&input.except_any).map(|name| (folded(name), Vec::new())).collect();
    // Somebody whom the file leaves out already is no stranger.
    for row in layout.table.rows() {
        let others = row.texts().filter(|&(column, text)| layout.ids == Some(column) || is_address(text));
        for key in others.map(|(_, text)| folded(text)).chain([folded(&layout.label(row))]).unique() {
            matches.get_mut(&key).into_iter().for_each(|rows| rows.push(row));
        }
    }
    let mut absent = Vec::new();
    for (name, must_be_there) in
        input.except.iter().map(|name| (name, true)).chain(input.except_any.iter().map(|name| (name, false)))
    {
        let rows = &matches[&folded(name)];
        let is_a_ticket = verdicts.ranges.as_mut().is_some_and(|ranges| ranges.remove(name.trim()));
        if is_a_ticket {
            continue;
        }
        if !rows.is_empty() {
            one_name(verdicts, name, rows);
        } else if must_be_there {
            let names = nearest(name, verdicts.entering().map(|row| layout.name(row)));
            verdicts.refuse(refusal!("error-nobody-to-except", name = excerpt(name), names = names));
        } else {
            absent.push(name.as_str());
        }
    }
    if let Some(first) = absent.first().filter(|_| absent.len() == input.except_any.len()) {
        verdicts.notes.push(note!("note-nobody-excepted", name = excerpt(first)));
    }
    if !absent.is_empty() && !input.as_is {
        let near = Near::new(absent);
        let found = verdicts
            .entering()
            .filter(|&row| !verdicts.is_kept(row))
            .find_map(|row| Some((row, near.find(&layout.name(row))?)));
        if let Some((row, name)) = found {
            verdicts.ask_about([row], |rows, _| {
                message!("doubt-nearly-excepted", rows = rows, name = excerpt(name))
            });
        }
    }
}

fn one_name<'a>(verdicts: &mut Verdicts<'a>, name: &str, rows: &[Row<'a>]) {
    let (layout, name) = (verdicts.layout, tidy(name, false));
    // A match with the same accents sets the others aside: `Peña` is not `Pena`.
    let (mut wanted, mut key) = (String::new(), String::new());
    squeezed(&name, &mut wanted);
    let closer =
        rows.iter().copied().filter(|&row| squeezed(&layout.label(row), &mut key) == wanted).collect_vec();
    let mut rows = if closer.is_empty() { rows.to_vec() } else { closer };
    rows.retain(|&row| verdicts.enters(row));
    let id = |row: &Row| layout.ids.map(|column| folded(row.get(column)));
    if !rows.iter().map(id).all_equal() {
        rows.retain(|&row| !verdicts.is_kept(row));
    }
    if rows.iter().map(id).all_equal() {
        rows.into_iter().for_each(|row| verdicts.set(row, Verdict::LeftOut(Reason::Excepted)));
    } else {
        let doubt = message!("doubt-which-excepted", rows = verdicts.quoted(&rows));
        let readings =
            rows.iter().take(super::MOST_ROWS_ASKED).map(|row| crate::Fix::Keep { lines: vec![row.line()] });
        verdicts.doubt(&rows, doubt, readings);
    }
}
