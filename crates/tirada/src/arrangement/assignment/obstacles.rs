//! The short reasons why people cannot be assigned.

use super::board::Board;
use crate::arrangement::matching::Matching;
use crate::arrangement::model::Model;
use crate::arrangement::{Obstacle, as_set};
use crate::budget::Budget;
use crate::error::Result;

/// With more places than this in all, a shortage among some of them is not looked for.
const MOST_PLACES: usize = 4_000_000;

pub(super) fn first(model: &Model, board: &Board, budget: &mut Budget) -> Result<Option<Obstacle>> {
    let (people, loads) = (board.people, &board.loads);
    let places = loads.iter().fold(0usize, |sum, load| sum.saturating_add(*load.end()));
    if places < people {
        return Ok(Some(Obstacle::TooFewPlaces {
            people: (0..people).collect(),
            things: (0..loads.len()).collect(),
            places,
        }));
    }
    let largest = loads.iter().map(|load| *load.end()).max().unwrap_or(0);
    let crowding =
        model.crowding(&model.units(), loads.iter().filter(|load| *load.end() > 0).count(), largest);
    if crowding.is_some() || model.never.is_empty() || places > MOST_PLACES {
        return Ok(crowding);
    }
    // The thing of each place that may be filled, and of each that must be.
    let [open, needed] = [true, false].map(|is_open| {
        let own = |thing: usize| {
            std::iter::repeat_n(thing, if is_open { *loads[thing].end() } else { *loads[thing].start() })
        };
        (0..loads.len()).flat_map(own).collect::<Vec<usize>>()
    });
    let in_turn =
        |few: usize, many: usize| (0..many).map(|at| (Some(at).filter(|&at| at < few), at)).collect();
    let may_have = |person: usize, place: usize| board.roster.may_have(person, open[place]);
    let without_a_place = Matching::new(people, in_turn(people, open.len()), &may_have).complete(budget)?;
    let may_get = |place: usize, person: usize| board.roster.may_have(person, needed[place]);
    let unfilled = Matching::new(needed.len(), in_turn(needed.len(), people), &may_get).complete(budget)?;
    // That nobody may have one thing is shorter than that everybody has too few places.
    Ok(match (without_a_place, unfilled) {
        (short, Some([places, people]))
            if short.as_ref().is_none_or(|[many, _]| people.len() + 1 < many.len()) =>
        {
            let things = as_set(places.into_iter().map(|place| needed[place]));
            Some(Obstacle::TooFewPeople {
                needed: things.iter().map(|&thing| loads[thing].start()).sum(),
                things,
                people,
            })
        }
        (short, _) => short.map(|[people, places]| Obstacle::TooFewPlaces {
            people,
            places: places.len(),
            things: as_set(places.into_iter().map(|place| open[place])),
        }),
    })
}
