//! The people of a list, and those of a Secret Santa's saved pairs.

use hashbrown::HashMap;
use tirada_lists::unguarded;

use super::protocol::Outcome;
use crate::list::{Entrants, ListInput, Names, Repeats, read_gifts};
use crate::payload::Gift;
use crate::refusal::Refusal;
use crate::work::Work;

/// No longer list can have rules or turns.
const MOST_PEOPLE: usize = 1_000_000;

/// Every name in its place, repeats included.
pub(super) fn roster(list: ListInput, work: &mut Work) -> Result<Outcome, Refusal> {
    let list = work.entrants(list.needing_no_weights(), Repeats::Mention)?;
    let has_more = list.names.len() > MOST_PEOPLE;
    let count = if has_more { 0 } else { list.names.len() };
    Ok(Outcome::Named { names: (0..count).map(|entry| list.names.get(entry).into()).collect(), has_more })
}

/// The envelopes of the draw that left this file.
pub(super) fn envelopes(file: &str, bytes: Vec<u8>) -> Result<Outcome, Refusal> {
    let (pairs, enclosures): (Vec<_>, Vec<_>) = read_gifts(file, bytes)?.into_iter().unzip();
    if pairs.is_empty() {
        return Err(refusal!("error-not-pairs"));
    }
    let (mut names, mut places, mut receivers) = (Names::default(), HashMap::new(), Vec::new());
    for [giver, _] in &pairs {
        places.insert(giver, names.len());
        names.push(&unguarded(giver))?;
    }
    for [_, receiver] in &pairs {
        // In a file that was written by hand, somebody may get a gift and give none.
        if !places.contains_key(receiver) {
            places.insert(receiver, names.len());
            names.push(&unguarded(receiver))?;
        }
        receivers.push(places[receiver]);
    }
    Ok(Outcome::Sealed {
        gifts: Gift::all(&Entrants::Named(names), &receivers, |giver| enclosures[giver].clone())?,
    })
}
