//! The notes on what keeps a Secret Santa from being secret.

use tirada::Budget;
use tirada::arrangement::Santa;

use super::wording::{Places, explained, named};
use crate::list::{Entrants, List};
use crate::note::Remark;
use crate::refusal::Refusal;

/// They depend on the rules alone, so they tell nothing about the draw. Rules that cannot be kept are refused.
pub(super) fn leaks(
    santa: &Santa,
    list: &List<Entrants>,
    has_seed: bool,
    budget: &mut Budget,
) -> Result<Vec<Remark>, Refusal> {
    let forced = santa
        .forced_givers(budget)
        .map_err(|error| explained(error, list, Places::Gifts, || santa.obstacle(budget)))?;
    let knowing = santa.knowing_givers(budget)?.len();
    let notes = [
        // Naming more of them could name the receiver of the first.
        forced.first().map(|&first| {
            note!("note-forced-pair", giver = named(&list.names, &[first]), others = forced.len() - 1)
        }),
        (knowing > 0).then(|| note!("note-no-secret", count = knowing, others = list.names.len() - knowing)),
        has_seed.then(|| note!("note-seed-tells-pairs")),
    ];
    Ok(notes.into_iter().flatten().collect())
}
