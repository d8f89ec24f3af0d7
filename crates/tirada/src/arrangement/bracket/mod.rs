//! A knockout bracket: its slots, and the order in which the methods are tried.

mod counted;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use self::counted::Counted;
use super::effort::{STEP, allowances, attempt, counting, is_impossible, tries};
use super::model::{Model, Roster};
use super::paths::Hat;
use super::{Obstacle, as_set};
use crate::budget::Budget;
use crate::error::{ErrorKind, Result};
use crate::exact::{Count, Fraction, Weight};
use crate::random::Throws;

/// A knockout of the next power of two. Its slots are numbered as seeds are, so that the first meets the last, and the
/// first two can meet only in the final. Slots past the people are byes.
///
/// ```
/// use tirada::arrangement::Bracket;
/// use tirada::{Budget, Throws};
///
/// let bracket = Bracket::new(3).ranks([Some(2), None, Some(1)]);
/// assert_eq!(bracket.draw(&mut Throws::seeded("cup"), &mut Budget::new())?, [(2, None), (0, Some(1))]);
/// # Ok::<(), tirada::Error>(())
/// ```
///
/// # Errors
///
/// Each method that takes a budget refuses fewer than two people, over a million, a rule that names somebody past the
/// last, and ranks that are not one for each person.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bracket {
    model: Model,
    ranks: Option<Vec<Option<Fraction>>>,
}

/// How many ways the slots of a [`Bracket`] can be filled, and the chance of each tie in its first round.
#[derive(Clone, Debug)]
pub struct BracketOdds {
    arrangements: Count,
    class_of: Vec<usize>,
    /// Of two people, by their classes with the lower first. Those that cannot meet are left out.
    chances: BTreeMap<[usize; 2], Fraction>,
}

/// Who may be in each slot.
struct Sheet {
    roster: Roster,
    /// The people of each rank, from the lowest, and the tier of each slot that is no bye.
    tiers: Vec<Vec<usize>>,
    tier_of: Vec<usize>,
    slots: usize,
}

impl Bracket {
    /// With everyone by lot.
    pub fn new(people: usize) -> Self {
        Self { model: Model::new(people), ranks: None }
    }

    /// Takes a rank for each person. Lower ranks take lower slots, by lot among equals, and those with `None` come last.
    pub fn ranks(self, ranks: impl IntoIterator<Item = Option<impl Weight>>) -> Self {
        Self { ranks: Some(ranks.into_iter().map(|rank| rank.map(Weight::into_fraction)).collect()), ..self }
    }

    /// No two of these meet in the first round.
    pub fn apart(mut self, people: impl IntoIterator<Item = usize>) -> Self {
        self.model.apart.push(as_set(people));
        self
    }

    /// The matches of the first round, from the top of the sheet, each with its lower slot first. `None` is a bye.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::Impossible`] if the rules cannot be kept, and [`ErrorKind::TooTight`] if no method finds a fair
    /// draw in a fraction of the budget's time.
    pub fn draw(&self, throws: &mut Throws, budget: &mut Budget) -> Result<Vec<(usize, Option<usize>)>> {
        let sheet = self.possible()?;
        let mut hats: Vec<Hat<usize>> = sheet.tiers.iter().cloned().map(Hat::new).collect();
        for work in allowances(budget) {
            if let Some(found) = tries(budget, work, |work| sheet.try_from_hats(&mut hats, throws, work))? {
                return Ok(sheet.matches(&found));
            } else if let Some(counted) = attempt(budget, work, |effort| Counted::new(&sheet, effort))? {
                return Ok(sheet.matches(&counted.draw(throws)?));
            }
        }
        Err(ErrorKind::TooTight.into())
    }

    /// The exact number of ways to fill the slots, and the chance of each tie.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::Impossible`] if there are none, and [`ErrorKind::CannotCount`] if counting would take too long.
    pub fn odds(&self, budget: &mut Budget) -> Result<BracketOdds> {
        let sheet = self.possible()?;
        counting(budget, |effort| Counted::new(&sheet, effort)?.odds(effort))
    }

    /// A short reason why the rules cannot be kept. They may be impossible without one.
    pub fn obstacle(&self, budget: &mut Budget) -> Result<Option<Obstacle>> {
        if let Some(obstacle) = self.crowding(&Sheet::new(self)?) {
            return Ok(Some(obstacle));
        }
        self.model.clash(|model| {
            let sheet = Sheet::new(&Self { model: model.clone(), ranks: self.ranks.clone() })?;
            is_impossible(budget, |effort| Counted::new(&sheet, effort).map(drop))
        })
    }

    fn crowding(&self, sheet: &Sheet) -> Option<Obstacle> {
        self.model.crowding(&self.model.units(), sheet.slots / 2, 2)
    }

    fn possible(&self) -> Result<Sheet> {
        let sheet = Sheet::new(self)?;
        if self.crowding(&sheet).is_some() { Err(ErrorKind::Impossible.into()) } else { Ok(sheet) }
    }
}

impl BracketOdds {
    /// The number of ways to fill the slots that keep the rules.
    pub fn arrangements(&self) -> &Count {
        &self.arrangements
    }

    /// The chance that two people meet in the first round. It is 0 for somebody who is not in the draw.
    pub fn chance(&self, one: usize, other: usize) -> Fraction {
        let classes = self.class_of.get(one).zip(self.class_of.get(other)).filter(|_| one != other);
        classes.and_then(|(&a, &b)| self.chances.get(&[a.min(b), a.max(b)])).cloned().unwrap_or_default()
    }
}

impl Sheet {
    fn new(Bracket { model, ranks }: &Bracket) -> Result<Self> {
        model.check(ranks.iter().map(Vec::len))?;
        if model.people < 2 {
            return Err(ErrorKind::NoOpponent.into());
        }
        let rank = |person: &usize| ranks.as_ref().and_then(|ranks| ranks[*person].as_ref());
        let mut people: Vec<usize> = (0..model.people).collect();
        people.sort_by_key(|person| (rank(person).is_none(), rank(person)));
        let tiers: Vec<Vec<usize>> = people.chunk_by(|a, b| rank(a) == rank(b)).map(<[_]>::to_vec).collect();
        let tier_of = tiers.iter().enumerate().flat_map(|(tier, people)| vec![tier; people.len()]).collect();
        Ok(Self {
            roster: Roster::new(model, false),
            tiers,
            tier_of,
            slots: model.people.next_power_of_two(),
        })
    }

    /// The slots that are no byes, match by match from the outside in. Each says whether it meets the one before.
    fn order(&self) -> impl Iterator<Item = (usize, bool)> {
        let sides = (0..self.slots / 2).flat_map(|slot| [(slot, false), (self.slots - 1 - slot, true)]);
        sides.filter(|&(slot, _)| slot < self.tier_of.len())
    }

    /// Who is in each slot, unless two meet who may not.
    fn try_from_hats(
        &self,
        hats: &mut [Hat<usize>],
        throws: &mut Throws,
        work: &mut f64,
    ) -> Result<Option<Vec<usize>>> {
        hats.iter_mut().for_each(Hat::refill);
        *work += 2.0 * self.tier_of.len() as f64;
        let mut holders = vec![0; self.tier_of.len()];
        for (slot, is_second) in self.order() {
            holders[slot] = hats[self.tier_of[slot]].take(throws)?;
            *work += STEP;
            if is_second && !self.roster.may_meet(holders[self.slots - 1 - slot], holders[slot]) {
                return Ok(None);
            }
        }
        Ok(Some(holders))
    }

    /// Going back from the final, each slot is joined by the one that it would beat in the round before.
    fn matches(&self, holders: &[usize]) -> Vec<(usize, Option<usize>)> {
        let mut slots = vec![0];
        while 2 * slots.len() < self.slots {
            slots = slots.iter().flat_map(|&slot| [slot, 2 * slots.len() - 1 - slot]).collect();
        }
        slots.into_iter().map(|slot| (holders[slot], holders.get(self.slots - 1 - slot).copied())).collect()
    }
}
