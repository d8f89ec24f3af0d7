//! What the column of a rule means. One that would change nothing was surely meant otherwise, so it is in doubt.

use itertools::Itertools;

use crate::list::{Directory, Entrants, List, Values};
use crate::message::Message;
use crate::refusal::Refusal;

pub(super) fn in_doubt(doubt: Message) -> Refusal {
    refusal!("error-in-doubt", doubt = doubt)
}

/// The people who have each value. An empty cell is shared with nobody.
pub(crate) fn sharing(column: &Values) -> Vec<Vec<usize>> {
    let groups = column.words().zip(0..).filter_map(|(word, person)| Some((word?, person))).into_group_map();
    groups.into_values().sorted().collect()
}

/// The sets of people who do not give to each other: those who share a cell, or each with the partner whom theirs names.
pub(super) fn households(
    column: &Values,
    list: &List<Entrants>,
    directory: &Directory,
) -> Result<Vec<Vec<usize>>, Refusal> {
    let groups = sharing(column);
    if list.as_is || groups.iter().any(|group| group.len() > 1) {
        return Ok(groups);
    }
    let cells = (0..list.names.len())
        .map(|person| (person, column.cell(person)))
        .filter(|(_, cell)| !cell.is_empty());
    let mut couples = Vec::new();
    for (person, cell) in cells.clone() {
        let partner = directory.find(cell)?.filter(|&partner| partner != person);
        couples.extend(partner.map(|partner| vec![person.min(partner), person.max(partner)]));
    }
    // Some partners may not take part.
    if 2 * couples.len() <= groups.len() {
        return Err(in_doubt(message!("doubt-all-differ", column = &column.heading)));
    }
    directory.check_earlier(cells.map(|(_, cell)| (cell, true)), &list.left_out)?;
    Ok(couples.into_iter().sorted().dedup().collect())
}

/// For a rule that shares out each value, which must have some that repeat.
pub(super) fn check_spread(column: &Values, list: &List<Entrants>) -> Result<(), Refusal> {
    check_varies(column, list)?;
    let do_all_differ = !list.as_is && column.words().flatten().all_unique();
    if do_all_differ { Err(in_doubt(message!("doubt-all-differ", column = &column.heading))) } else { Ok(()) }
}

pub(crate) fn check_varies(column: &Values, list: &List<Entrants>) -> Result<(), Refusal> {
    let are_all_equal = !list.as_is && column.words().all_equal();
    if are_all_equal { Err(in_doubt(message!("doubt-all-equal", column = &column.heading))) } else { Ok(()) }
}
