//! People, and the rules about who may go where and with whom. Every draw with rules has these.
//!
//! A place is a thing of an assignment, a receiver of a Secret Santa, a team, or a match of a bracket.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use smallvec::SmallVec;

use super::{Obstacle, as_set};
use crate::error::{ErrorKind, Result};

const MOST_PEOPLE: usize = 1_000_000;

/// Among more rules than this, those that clash are not looked for.
const MOST_SIFTED: usize = 200;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Model {
    pub(super) people: usize,
    /// Each set is in rising order.
    pub(super) apart: Vec<Vec<usize>>,
    pub(super) together: Vec<Vec<usize>>,
    /// A person and a place.
    pub(super) never: Vec<[usize; 2]>,
}

/// The same rules by person.
pub(super) struct Roster {
    people: Vec<Person>,
    /// Those who are apart: sets of two people or more, who may be in several.
    pub(super) groups: Vec<Vec<usize>>,
}

/// Each list is in rising order.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct Person {
    pub(super) groups: SmallVec<[u32; 2]>,
    pub(super) never: SmallVec<[u32; 2]>,
    /// Where the places are people: who may not have this one.
    pub(super) never_from: SmallVec<[u32; 2]>,
}

impl Model {
    pub(super) fn new(people: usize) -> Self {
        Self { people, ..Self::default() }
    }

    /// Refuses too many people or none, a rule that names somebody who is not among them, and a column of values that
    /// has not one for each.
    pub(super) fn check(&self, lengths: impl IntoIterator<Item = usize>) -> Result<()> {
        let people = self.people;
        let mut named = self
            .apart
            .iter()
            .chain(&self.together)
            .flatten()
            .chain(self.never.iter().map(|[person, _]| person));
        if people == 0 {
            Err(ErrorKind::NoEntries.into())
        } else if people > MOST_PEOPLE {
            Err(ErrorKind::TooManyPeople { limit: MOST_PEOPLE }.into())
        } else if let Some(&person) = named.find(|&&person| person >= people) {
            Err(ErrorKind::NoSuchPerson { person, people }.into())
        } else if let Some(values) = lengths.into_iter().find(|&values| values != people) {
            Err(ErrorKind::ValuesMiscounted { values, people }.into())
        } else {
            Ok(())
        }
    }

    /// Everybody once, with whoever must be in their place.
    pub(super) fn units(&self) -> Vec<Vec<usize>> {
        let mut units: Vec<Vec<usize>> = (0..self.people).map(|person| vec![person]).collect();
        let mut unit_of: Vec<usize> = (0..self.people).collect();
        for pair in self.together.iter().flat_map(|set| set.windows(2)) {
            let mut both = [unit_of[pair[0]], unit_of[pair[1]]];
            both.sort_by_key(|&unit| units[unit].len());
            let moved = std::mem::take(&mut units[both[0]]);
            moved.iter().for_each(|&person| unit_of[person] = both[1]);
            units[both[1]].extend(moved);
        }
        units.retain(|unit| !unit.is_empty());
        units
    }

    /// The pigeonholes of any draw that has so many places, of which the largest holds `most`.
    pub(super) fn crowding(&self, units: &[Vec<usize>], places: usize, most: usize) -> Option<Obstacle> {
        if let Some(people) = self.apart.iter().find(|people| people.len() > places) {
            return Some(Obstacle::TooManyApart { people: people.clone() });
        } else if let Some(unit) = units.iter().find(|unit| unit.len() > most.max(1)) {
            return Some(Obstacle::TooManyTogether { people: as_set(unit.iter().copied()), most });
        }
        crowd(units, self.people, self.apart.iter().map(|set| (set, 1)))
            .map(|(people, _)| Obstacle::TogetherAndApart { people })
    }

    /// Some rules that cannot be kept, of which none can be spared. `is_impossible` may answer no where it cannot tell.
    pub(super) fn clash(
        &self,
        mut is_impossible: impl FnMut(&Self) -> Result<bool>,
    ) -> Result<Option<Obstacle>> {
        let count = |model: &Self| model.apart.len() + model.together.len() + model.never.len();
        if count(self) > MOST_SIFTED || !is_impossible(self)? {
            return Ok(None);
        }
        let mut needed = self.clone();
        for rule in (0..count(self)).rev() {
            let (mut fewer, sets) = (needed.clone(), self.apart.len() + self.together.len());
            match rule {
                _ if rule < self.apart.len() => drop(fewer.apart.remove(rule)),
                _ if rule < sets => drop(fewer.together.remove(rule - self.apart.len())),
                _ => _ = fewer.never.remove(rule - sets),
            }
            if is_impossible(&fewer)? {
                needed = fewer;
            }
        }
        let has_any = count(&needed) > 0;
        let Self { apart, together, never, .. } = needed;
        Ok(has_any.then_some(Obstacle::Clash { apart, together, never }))
    }
}

/// Of the first set that has more people in one unit than the number beside it: those people, and that number.
pub(super) fn crowd<'a>(
    units: &[Vec<usize>],
    people: usize,
    sets: impl IntoIterator<Item = (&'a Vec<usize>, usize)>,
) -> Option<(Vec<usize>, usize)> {
    let mut unit_of = vec![0; people];
    for (unit, members) in units.iter().enumerate() {
        members.iter().for_each(|&person| unit_of[person] = unit);
    }
    sets.into_iter().find_map(|(set, most)| {
        let mut joined: Vec<usize> =
            set.iter().copied().filter(|&person| units[unit_of[person]].len() > 1).collect();
        joined.sort_by_key(|&person| unit_of[person]);
        Some((
            joined.chunk_by(|a, b| unit_of[*a] == unit_of[*b]).find(|part| part.len() > most)?.to_vec(),
            most,
        ))
    })
}

impl Roster {
    /// Where the places `are_people`, nobody has themselves or one from whom they are apart, so no `never` need say so.
    pub(super) fn new(model: &Model, are_people: bool) -> Self {
        let mut groups: Vec<Vec<usize>> =
            model.apart.iter().filter(|group| group.len() > 1).cloned().collect();
        groups.sort();
        groups.dedup();
        let mut people = vec![Person::default(); model.people];
        for (group, members) in groups.iter().enumerate() {
            members.iter().for_each(|&person| people[person].groups.push(group as u32));
        }
        let (mut roster, mut never) = (Self { people, groups }, model.never.clone());
        never.sort_unstable();
        never.dedup();
        for [person, place] in never {
            if !are_people || roster.may_meet(person, place) {
                roster.people[person].never.push(place as u32);
                roster
                    .people
                    .get_mut(place)
                    .filter(|_| are_people)
                    .into_iter()
                    .for_each(|own| own.never_from.push(person as u32));
            }
        }
        roster
    }

    pub(super) fn people(&self) -> &[Person] {
        &self.people
    }

    /// Whether they are two people, and not apart.
    #[inline]
    pub(super) fn may_meet(&self, one: usize, other: usize) -> bool {
        one != other && !self.people[one].groups.iter().any(|group| self.people[other].groups.contains(group))
    }

    #[inline]
    pub(super) fn may_have(&self, person: usize, place: usize) -> bool {
        self.people[person].never.binary_search(&(place as u32)).is_err()
    }

    /// Those among some people whom the rules treat alike.
    pub(super) fn classes(&self, among: impl IntoIterator<Item = usize>) -> Vec<Vec<usize>> {
        let mut classes: IndexMap<&Person, Vec<usize>, FxBuildHasher> = IndexMap::default();
        among.into_iter().for_each(|person| classes.entry(&self.people[person]).or_default().push(person));
        classes.into_values().collect()
    }
}
