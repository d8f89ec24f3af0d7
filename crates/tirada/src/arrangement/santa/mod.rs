//! A Secret Santa: its rules, and the order in which the methods are tried.

mod board;
mod classes;
mod households;
mod obstacles;
mod rooks;
#[cfg(test)]
mod tests;

use dashu_int::UBig;

use self::board::Board;
use self::classes::Counted;
use self::households::Households;
use super::effort::{Effort, allowances, attempt, counting, tries};
use super::model::Model;
use super::paths::Hat;
use super::{Obstacle, as_set};
use crate::budget::Budget;
use crate::error::{ErrorKind, Result};
use crate::exact::{Count, Fraction};
use crate::random::Throws;

/// The work that a look for pairs that are no secret may spend on counting.
const BRIEF_COUNT: f64 = 5e7;

/// A Secret Santa: everyone gives one gift and gets one, and nobody gives to themselves.
///
/// ```
/// use tirada::arrangement::Santa;
/// use tirada::{Budget, Throws};
///
/// let (santa, mut budget) = (Santa::new(5).never(0, 1).never(0, 2), Budget::new());
/// let receivers = santa.draw(&mut Throws::seeded("office"), &mut budget)?;
/// assert!([3, 4].contains(&receivers[0]));
///
/// let odds = santa.odds(&mut budget)?;
/// assert_eq!((odds.arrangements().to_u64(), odds.chance(1, 0)), (Some(22), "3/11".parse()?));
/// # Ok::<(), tirada::Error>(())
/// ```
///
/// # Errors
///
/// Each method that takes a budget refuses no people, over a million, and a rule that names somebody past the last.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Santa {
    model: Model,
    no_swaps: bool,
    circle: bool,
}

/// How many ways a [`Santa`] can come out, and the chance of each gift.
#[derive(Clone, Debug)]
pub struct SantaOdds {
    arrangements: Count,
    /// People of one class have the same chances, but for those of their own household.
    class_of: Vec<usize>,
    household_of: Vec<usize>,
    /// From a person of one class to a person of another household, by their classes.
    chances: Vec<Vec<Fraction>>,
}

impl Santa {
    /// With no other rules.
    pub fn new(people: usize) -> Self {
        Self { model: Model::new(people), no_swaps: false, circle: false }
    }

    /// None of these gives to another of them, as in a household.
    pub fn apart(mut self, people: impl IntoIterator<Item = usize>) -> Self {
        self.model.apart.push(as_set(people));
        self
    }

    /// The one does not give to the other, who may still give to the one.
    pub fn never(mut self, giver: usize, receiver: usize) -> Self {
        self.model.never.push([giver, receiver]);
        self
    }

    /// No two people give to each other.
    pub fn no_swaps(self) -> Self {
        Self { no_swaps: true, ..self }
    }

    /// The gifts go round one circle, through everybody.
    pub fn circle(self) -> Self {
        Self { circle: true, ..self }
    }

    /// Each person's receiver.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::Impossible`] if the rules cannot be kept, and [`ErrorKind::TooTight`] if no method finds a fair
    /// draw in a fraction of the budget's time.
    pub fn draw(&self, throws: &mut Throws, budget: &mut Budget) -> Result<Vec<usize>> {
        let board = self.possible(budget)?;
        let (mut hat, mut households) = (Hat::new((0..self.model.people).collect()), None);
        for work in allowances(budget) {
            if let Some(found) = tries(budget, work, |work| board.try_from_hat(&mut hat, throws, work))? {
                return Ok(found);
            }
            if households.is_none() && board.has_groups() {
                households = attempt(budget, 2.0 * work, |effort| Households::new(&board, effort))?;
            }
            if let Some(households) = &households
                && let Some(found) = tries(budget, work, |work| households.try_once(&board, throws, work))?
            {
                return Ok(found);
            }
            if let Some(counted) = attempt(budget, work, |effort| Counted::new(&board, effort))? {
                return counted.draw(throws);
            }
        }
        Err(ErrorKind::TooTight.into())
    }

    /// The exact number of arrangements, and the chance of each gift.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::Impossible`] if there are none, and [`ErrorKind::CannotCount`] if counting would take too long.
    pub fn odds(&self, budget: &mut Budget) -> Result<SantaOdds> {
        let board = self.possible(budget)?;
        counting(budget, |effort| SantaOdds::new(&board, effort))
    }

    /// A short reason why the rules cannot be kept. With no swaps or one circle, they may be impossible without one.
    pub fn obstacle(&self, budget: &mut Budget) -> Result<Option<Obstacle>> {
        obstacles::obstacle(&Board::new(self)?, budget)
    }

    /// The givers whom the rules leave one receiver, so that their gift is no secret.
    ///
    /// A gift that is forced only by the rule of no swaps or of one circle is found if the arrangements are quick to count.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::Impossible`] if the rules are found not to be possible.
    pub fn forced_givers(&self, budget: &mut Budget) -> Result<Vec<usize>> {
        let board = self.possible(budget)?;
        if (board.circle || board.no_swaps)
            && let Some(odds) = attempt(budget, BRIEF_COUNT, |effort| SantaOdds::new(&board, effort))?
        {
            let is_forced = |&giver: &usize| odds.chances[odds.class_of[giver]].contains(&1.into());
            return Ok((0..self.model.people).filter(is_forced).collect());
        }
        obstacles::forced(&board, budget)
    }

    /// The givers who can tell every pair from the rules and their own receiver, whoever that turns out to be.
    ///
    /// They are found if the arrangements are quick to count.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::Impossible`] if the rules are found not to be possible.
    pub fn knowing_givers(&self, budget: &mut Budget) -> Result<Vec<usize>> {
        let board = self.possible(budget)?;
        if obstacles::is_roomy(&board) {
            return Ok(Vec::new());
        }
        let Some(odds) = attempt(budget, BRIEF_COUNT, |effort| SantaOdds::new(&board, effort))? else {
            return Ok(Vec::new());
        };
        // Such a giver has another receiver in each arrangement.
        let Some(count) = odds.arrangements.to_u64().filter(|&count| count < self.model.people as u64) else {
            return Ok(Vec::new());
        };
        let receivers =
            |giver| (0..self.model.people).filter(|&to| !odds.chance(giver, to).is_zero()).count();
        Ok((0..self.model.people).filter(|&giver| receivers(giver) as u64 == count).collect())
    }

    fn possible(&self, budget: &mut Budget) -> Result<Board> {
        let board = Board::new(self)?;
        if obstacles::obstacle(&board, budget)?.is_some() {
            Err(ErrorKind::Impossible.into())
        } else {
            Ok(board)
        }
    }
}

impl SantaOdds {
    fn new(board: &Board, effort: &mut Effort) -> Result<Self> {
        if board.has_only_households() {
            rooks::odds(board, effort)
        } else {
            Counted::new(board, effort)?.odds(effort)
        }
    }

    /// From the number of gifts between any two classes, added up over all arrangements. Nobody shares a household.
    fn of_classes(arrangements: &UBig, classes: &[Vec<usize>], gifts: Vec<Vec<UBig>>) -> Self {
        let people = classes.iter().map(Vec::len).sum();
        let mut class_of = vec![0; people];
        for (class, members) in classes.iter().enumerate() {
            members.iter().for_each(|&person| class_of[person] = class);
        }
        let row = |(from, gifts): (usize, Vec<UBig>)| {
            let chance = |(to, gifts): (usize, UBig)| {
                let receivers = classes[to].len() - usize::from(from == to);
                Fraction::of(gifts, arrangements * classes[from].len() * receivers.max(1))
            };
            gifts.into_iter().enumerate().map(chance).collect()
        };
        let chances = gifts.into_iter().enumerate().map(row).collect();
        Self {
            arrangements: Count(arrangements.clone()),
            class_of,
            household_of: (0..people).collect(),
            chances,
        }
    }

    /// The number of arrangements that keep the rules.
    pub fn arrangements(&self) -> &Count {
        &self.arrangements
    }

    /// The chance that one person gives to another. It is 0 for somebody who is not in the draw.
    pub fn chance(&self, giver: usize, receiver: usize) -> Fraction {
        match [giver, receiver].map(|person| self.household_of.get(person)) {
            [Some(one), Some(other)] if one != other => {
                self.chances[self.class_of[giver]][self.class_of[receiver]].clone()
            }
            _ => 0.into(),
        }
    }
}
