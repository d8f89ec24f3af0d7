//! Whether everybody can have a place of their own, by augmenting paths, and if not, who cannot (Hall's condition).

use super::as_set;
use crate::budget::Budget;
use crate::error::Result;

/// The work of looking at one pair.
pub(super) const LOOK: f64 = 6.0;

/// Some pairs of a person and a place. To ask whether every place can be filled, the two words change sides.
pub(super) struct Matching<'a, F> {
    allows: &'a F,
    place_of: Vec<Option<usize>>,
    holder_of: Vec<Option<usize>>,
    /// The places that nobody has.
    free: Vec<usize>,
}

/// Some people, and all the places that they may have, which are fewer.
pub(super) type Shortage = [Vec<usize>; 2];

impl<'a, F: Fn(usize, usize) -> bool> Matching<'a, F> {
    /// `guess` has each place once, with a different person or with nobody. The pairs that are allowed make a start.
    pub(super) fn new(people: usize, guess: Vec<(Option<usize>, usize)>, allows: &'a F) -> Self {
        let mut matching = Self {
            allows,
            place_of: vec![None; people],
            holder_of: vec![None; guess.len()],
            free: Vec::new(),
        };
        for (person, place) in guess {
            match person.filter(|&person| allows(person, place)) {
                Some(person) => matching.join(person, place),
                None => matching.free.push(place),
            }
        }
        matching
    }

    /// Those who have the same place in every matching. There must be one, with no place to spare.
    pub(super) fn forced(mut self, budget: &mut Budget) -> Result<Vec<usize>> {
        self.complete(budget)?;
        let (first, mut forced) = (self.place_of.clone(), Vec::new());
        for (person, place) in first.into_iter().enumerate() {
            // One who has been moved on the way has already shown a second place.
            let Some(place) = place.filter(|_| self.place_of[person] == place) else { continue };
            (self.place_of[person], self.holder_of[place], self.free) = (None, None, vec![place]);
            if self.augment(person, Some(place), budget)?.is_some() {
                self.join(person, place);
                forced.push(person);
            }
        }
        Ok(forced)
    }

    fn join(&mut self, person: usize, place: usize) {
        (self.place_of[person], self.holder_of[place]) = (Some(place), Some(person));
    }

    /// Finds everybody a place, or else some who cannot all have one.
    pub(super) fn complete(&mut self, budget: &mut Budget) -> Result<Option<Shortage>> {
        for person in 0..self.place_of.len() {
            if self.place_of[person].is_none()
                && let Some(shortage) = self.augment(person, None, budget)?
            {
                return Ok(Some(shortage));
            }
        }
        Ok(None)
    }

    /// Finds a place for `start`, other than `barred`, by moving others along.
    fn augment(
        &mut self,
        start: usize,
        barred: Option<usize>,
        budget: &mut Budget,
    ) -> Result<Option<Shortage>> {
        let allows = self.allows;
        let may = |from, to| allows(from, to) && (from, Some(to)) != (start, barred);
        // Each person who could be moved, with the place here of the one who would take their place.
        let mut movable = vec![(start, 0)];
        let mut unseen: Vec<usize> = (0..self.holder_of.len()).collect();
        budget.spend(unseen.len() as f64 / 2.0)?;
        let mut end = self.free.iter().position(|&free| may(start, free));
        let mut next = 0;
        while end.is_none() {
            let Some(&(person, _)) = movable.get(next) else {
                let places = as_set(movable.iter().filter_map(|&(person, _)| self.place_of[person]));
                return Ok(Some([as_set(movable.iter().map(|&(person, _)| person)), places]));
            };
            let mut at = unseen.len();
            while at > 0 && end.is_none() {
                at -= 1;
                budget.spend(LOOK)?;
                if let Some(holder) = self.holder_of[unseen[at]].filter(|_| may(person, unseen[at])) {
                    unseen.swap_remove(at);
                    movable.push((holder, next));
                    budget.spend(LOOK * self.free.len() as f64)?;
                    end = self.free.iter().position(|&free| may(holder, free));
                }
            }
            next += 1;
        }
        let (mut place, mut at) = (end.map(|end| self.free.swap_remove(end)), movable.len() - 1);
        while let Some(taken) = place {
            let (person, before) = movable[at];
            (place, at) = (self.place_of[person], before);
            self.join(person, taken);
        }
        Ok(None)
    }
}
