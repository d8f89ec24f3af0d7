//! Who may have what, the judge of a try, and the two plainest methods, which start again at the first broken rule.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use rustc_hash::FxHashSet;

use super::Assignment;
use super::sizes::Sizes;
use crate::arrangement::as_set;
use crate::arrangement::effort::STEP;
use crate::arrangement::model::{Model, Roster};
use crate::arrangement::paths::Hat;
use crate::error::{ErrorKind, Result};
use crate::random::Throws;

pub(super) struct Board {
    pub(super) people: usize,
    pub(super) roster: Roster,
    /// Those with the most rules come first, so that a try that is to fail does so soon.
    pub(super) units: Vec<Unit>,
    /// How many people each thing may get.
    pub(super) loads: Vec<RangeInclusive<usize>>,
}

/// People who must have the same thing, and the rules of them all, in rising order.
pub(super) struct Unit {
    pub(super) people: Vec<usize>,
    pub(super) never: Vec<usize>,
    pub(super) groups: Vec<usize>,
}

impl Board {
    pub(super) fn new(&Assignment { ref model, things, ref places }: &Assignment) -> Result<Self> {
        model.check([])?;
        Model::new(things).check([])?;
        if let Some(&[_, thing]) = model.never.iter().find(|[_, thing]| *thing >= things) {
            return Err(ErrorKind::NoSuchThing { thing, things }.into());
        }
        let (people, roster) = (model.people, Roster::new(model, false));
        let loads = match places {
            Some(places) => places.iter().map(|&places| 0..=places.min(people)).collect(),
            None => vec![people / things..=people.div_ceil(things); things],
        };
        let unit = |people: Vec<usize>| {
            let members = || people.iter().map(|&person| &roster.people()[person]);
            let never = as_set(members().flat_map(|member| &member.never).map(|&thing| thing as usize));
            let groups = as_set(members().flat_map(|member| &member.groups).map(|&group| group as usize));
            Unit { people, never, groups }
        };
        let mut units: Vec<Unit> = model.units().into_iter().map(unit).collect();
        units.sort_by_key(|unit| Reverse((unit.people.len(), unit.never.len(), unit.groups.len())));
        Ok(Self { people, roster, units, loads })
    }
}

/// Looks at the units of one try in turn.
pub(super) struct Judge<'a> {
    board: &'a Board,
    /// Each group with each thing that one of it has.
    taken: FxHashSet<(usize, usize)>,
}

impl<'a> Judge<'a> {
    pub(super) fn new(board: &'a Board) -> Self {
        Self { board, taken: FxHashSet::default() }
    }

    /// Each person's thing, if the rules about people are kept. `next` gives a person's thing, or ends the try. It is
    /// told the unit, and the thing that any earlier member of that has.
    pub(super) fn placed(
        &mut self,
        work: &mut f64,
        mut next: impl FnMut(usize, &Unit, Option<usize>) -> Result<Option<usize>>,
    ) -> Result<Option<Vec<usize>>> {
        self.taken.clear();
        *work += self.board.people as f64 / 2.0;
        let mut things = vec![0; self.board.people];
        for unit in &self.board.units {
            let mut shared = None;
            for &person in &unit.people {
                *work += 2.0 * STEP;
                let Some(thing) = next(person, unit, shared)? else { return Ok(None) };
                let is_fine = shared.map_or_else(
                    || {
                        unit.never.binary_search(&thing).is_err()
                            && unit.groups.iter().all(|&group| self.taken.insert((group, thing)))
                    },
                    |shared| shared == thing,
                );
                if !is_fine {
                    return Ok(None);
                }
                (things[person], shared) = (thing, Some(thing));
            }
        }
        Ok(Some(things))
    }

    /// Each unit takes any thing that it may, as if there were places for all. No thing may have a least load.
    pub(super) fn try_freely(&mut self, throws: &mut Throws, work: &mut f64) -> Result<Option<Vec<usize>>> {
        let mut room: Vec<usize> = self.board.loads.iter().map(|load| *load.end()).collect();
        *work += room.len() as f64;
        self.placed(work, |_, unit, shared| {
            let Some(open) = room.len().checked_sub(unit.never.len()).filter(|&open| open > 0) else {
                return Ok(None);
            };
            let thing = match shared {
                Some(thing) => thing,
                None => unit.never.iter().fold(throws.below(open as u64)? as usize, |thing, &barred| {
                    thing + usize::from(barred <= thing)
                }),
            };
            Ok(room[thing].checked_sub(1).map(|left| room[thing] = left).map(|()| thing))
        })
    }

    /// Each person takes a place out of a hat.
    pub(super) fn try_from_hat(
        &mut self,
        sizes: &Sizes,
        throws: &mut Throws,
        work: &mut f64,
    ) -> Result<Option<Vec<usize>>> {
        let sizes = sizes.draw(throws, work)?;
        let mut hat = Hat::new(
            sizes.iter().enumerate().flat_map(|(thing, &size)| std::iter::repeat_n(thing, size)).collect(),
        );
        *work += 3.0 * self.board.people as f64;
        self.placed(work, |_, _, _| hat.take(throws).map(Some))
    }
}
