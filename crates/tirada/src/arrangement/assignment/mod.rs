//! People assigned to things: the rules, and the order in which the methods are tried.

mod board;
mod counted;
mod guided;
mod obstacles;
mod sizes;
#[cfg(test)]
mod tests;

use self::board::{Board, Judge};
use self::counted::Counted;
use self::guided::Guided;
use self::sizes::Sizes;
use super::effort::{allowances, attempt, counting, is_impossible, tries};
use super::model::Model;
use super::{Obstacle, as_set};
use crate::budget::Budget;
use crate::error::{ErrorKind, Result};
use crate::exact::{Count, Fraction};
use crate::random::Throws;

/// Each person gets one thing: a topic, a chore, a seat or a named team. Things are numbered from 0, as people are.
///
/// ```
/// use tirada::arrangement::Assignment;
/// use tirada::{Budget, Throws};
///
/// // Nobody has last week's chore.
/// let chores = (0..4).fold(Assignment::new(4, 4), |chores, person| chores.never(person, person));
/// assert_ne!(chores.draw(&mut Throws::seeded("week 2"), &mut Budget::new())?[0], 0);
///
/// let odds = chores.odds(&mut Budget::new())?;
/// assert_eq!((odds.arrangements().to_u64(), odds.chance(0, 1)), (Some(9), "1/3".parse()?));
/// # Ok::<(), tirada::Error>(())
/// ```
///
/// # Errors
///
/// Each method that takes a budget refuses no people or no things, over a million of either, and a rule that names
/// somebody or something past the last.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Assignment {
    model: Model,
    things: usize,
    places: Option<Vec<usize>>,
}

/// How many ways an [`Assignment`] can come out, and each person's chance of each thing.
#[derive(Clone, Debug)]
pub struct AssignmentOdds {
    arrangements: Count,
    /// People of one kind have the same chances.
    kind_of: Vec<usize>,
    chances: Vec<Vec<Fraction>>,
}

impl Assignment {
    /// The numbers of people that the things get differ by at most one.
    pub fn new(people: usize, things: usize) -> Self {
        Self { model: Model::new(people), things, places: None }
    }

    /// No thing gets more people than its places, and it may get any fewer.
    pub fn with_places(people: usize, places: impl IntoIterator<Item = usize>) -> Self {
        let places: Vec<usize> = places.into_iter().collect();
        Self { model: Model::new(people), things: places.len(), places: Some(places) }
    }

    /// This person does not get this thing.
    pub fn never(mut self, person: usize, thing: usize) -> Self {
        self.model.never.push([person, thing]);
        self
    }

    /// No two of these get the same thing.
    pub fn apart(mut self, people: impl IntoIterator<Item = usize>) -> Self {
        self.model.apart.push(as_set(people));
        self
    }

    /// All of these get the same thing.
    pub fn together(mut self, people: impl IntoIterator<Item = usize>) -> Self {
        self.model.together.push(as_set(people));
        self
    }

    /// Each person's thing.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::Impossible`] if the rules cannot be kept, and [`ErrorKind::TooTight`] if no method finds a fair
    /// draw in a fraction of the budget's time.
    pub fn draw(&self, throws: &mut Throws, budget: &mut Budget) -> Result<Vec<usize>> {
        let board = self.possible(budget)?;
        let (mut judge, mut sizes, mut guided) = (Judge::new(&board), None, None);
        for work in allowances(budget) {
            if self.places.is_some()
                && let Some(found) = tries(budget, work / 4.0, |work| judge.try_freely(throws, work))?
            {
                return Ok(found);
            }
            if sizes.is_none() {
                sizes = attempt(budget, work, |effort| Sizes::new(&board, effort))?;
            }
            if let Some(sizes) = &sizes {
                if let Some(found) = tries(budget, work, |work| judge.try_from_hat(sizes, throws, work))? {
                    return Ok(found);
                } else if guided.is_none() && !self.model.never.is_empty() {
                    guided = attempt(budget, work, |effort| Guided::new(&board, effort))?;
                }
                if let Some(guided) = &guided
                    && let Some(found) =
                        tries(budget, work, |work| guided.try_once(sizes, &mut judge, throws, work))?
                {
                    return Ok(found);
                }
            }
            if let Some(counted) = attempt(budget, work, |effort| Counted::new(&board, effort))? {
                return counted.draw(throws);
            }
        }
        Err(ErrorKind::TooTight.into())
    }

    /// The exact number of arrangements, and each person's chance of each thing.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::Impossible`] if there are none, and [`ErrorKind::CannotCount`] if counting would take too long.
    pub fn odds(&self, budget: &mut Budget) -> Result<AssignmentOdds> {
        let board = self.possible(budget)?;
        counting(budget, |effort| Counted::new(&board, effort)?.odds(effort))
    }

    /// A short reason why the rules cannot be kept. They may be impossible without one.
    pub fn obstacle(&self, budget: &mut Budget) -> Result<Option<Obstacle>> {
        if let Some(obstacle) = obstacles::first(&self.model, &Board::new(self)?, budget)? {
            return Ok(Some(obstacle));
        }
        self.model.clash(|model| {
            let board = Board::new(&Self { model: model.clone(), places: self.places.clone(), ..*self })?;
            Ok(obstacles::first(model, &board, budget)?.is_some()
                || is_impossible(budget, |effort| Counted::new(&board, effort).map(drop))?)
        })
    }

    fn possible(&self, budget: &mut Budget) -> Result<Board> {
        let board = Board::new(self)?;
        if obstacles::first(&self.model, &board, budget)?.is_some() {
            Err(ErrorKind::Impossible.into())
        } else {
            Ok(board)
        }
    }
}

impl AssignmentOdds {
    /// The number of arrangements that keep the rules: of who has which thing, in no order within a thing.
    pub fn arrangements(&self) -> &Count {
        &self.arrangements
    }

    /// The chance that a person gets a thing. It is 0 if either is not in the draw.
    pub fn chance(&self, person: usize, thing: usize) -> Fraction {
        self.kind_of.get(person).and_then(|&kind| self.chances[kind].get(thing)).cloned().unwrap_or_default()
    }
}
