//! Teams with rules, and the order in which the methods are tried.

mod closest;
mod counted;
mod dealer;
mod independent;
mod kinds;
mod obstacles;
mod rules;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::hash::Hash;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use self::counted::Counted;
use self::dealer::Dealer;
use self::independent::{FINENESS, Independent};
use self::rules::{Judge, Rules};
use super::effort::{allowances, attempt, counting, is_impossible, tries};
use super::model::Model;
use super::paths::Hat;
use super::{Obstacle, as_set, outside};
use crate::budget::Budget;
use crate::error::{ErrorKind, Result};
use crate::exact::{Count, Fraction, Weight};
use crate::random::Throws;

/// From the round that has this share of the last one's work, a search for a balance goes on only if it expects a draw.
const EARLY_END: f64 = 1.0 / 16.0;

/// With this many people, sums that the early rounds could not count are seldom counted later.
const TOO_MANY_TO_COUNT: usize = 100;

/// Some people to be split into teams whose sizes differ by at most one.
///
/// ```
/// use tirada::arrangement::Teams;
/// use tirada::{Budget, Throws};
///
/// let (skills, mut budget) = ([9, 8, 6, 5, 5, 3, 2, 2], Budget::new());
/// let even_sides = Teams::new(8, 2).balance(skills, 0);
/// assert_eq!(even_sides.count(&mut budget)?.to_u64(), Some(2));
///
/// let teams = even_sides.draw(&mut Throws::seeded("friday"), &mut budget)?;
/// assert_eq!(teams[0].iter().map(|&player| skills[player]).sum::<i32>(), 20);
/// # Ok::<(), tirada::Error>(())
/// ```
///
/// # Errors
///
/// Each method that takes a budget refuses no teams, more teams than people, over a million people, a rule that names
/// somebody past the last, and values that are not one for each person.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Teams {
    model: Model,
    teams: usize,
    spreads: Vec<Spread>,
    balance: Option<(Vec<Fraction>, Fraction)>,
    bands: Option<Spread>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Spread {
    given: usize,
    /// Who has each value.
    sets: Vec<Vec<usize>>,
}

impl Teams {
    /// With no other rules.
    pub fn new(people: usize, teams: usize) -> Self {
        Self { model: Model::new(people), teams, spreads: Vec::new(), balance: None, bands: None }
    }

    /// Takes a value for each person. The numbers of those with one value in any two teams differ by at most one, and
    /// those with `None` are free. It may be called again, as for pots and then regions.
    pub fn spread<V: Hash + Eq>(mut self, values: impl IntoIterator<Item = Option<V>>) -> Self {
        let (mut sets, mut given) = (IndexMap::<V, Vec<usize>, FxBuildHasher>::default(), 0);
        for value in values {
            value.into_iter().for_each(|value| sets.entry(value).or_default().push(given));
            given += 1;
        }
        self.spreads.push(Spread { given, sets: sets.into_values().collect() });
        self
    }

    /// No two of these share a team.
    pub fn apart(mut self, people: impl IntoIterator<Item = usize>) -> Self {
        self.model.apart.push(as_set(people));
        self
    }

    /// All of these share a team.
    pub fn together(mut self, people: impl IntoIterator<Item = usize>) -> Self {
        self.model.together.push(as_set(people));
        self
    }

    /// Takes a number for each person, of either sign. The sums of any two teams differ by at most `within`. It
    /// replaces an earlier balance.
    pub fn balance(self, values: impl IntoIterator<Item: Weight>, within: impl Weight) -> Self {
        let values = values.into_iter().map(Weight::into_fraction).collect();
        Self { balance: Some((values, within.into_fraction())), bands: None, ..self }
    }

    /// Takes a number for each person, ranks the people from the highest, and cuts them into bands of one for each
    /// team. No two of a band share a team, which serves where close sums are too tight to draw. Those with equal
    /// numbers keep their order. It replaces an earlier balance.
    ///
    /// If the first [`Self::spread`] so far has enough of each value for every team, each value gets its own bands.
    pub fn balance_by_bands(self, values: impl IntoIterator<Item: Weight>) -> Self {
        let values: Vec<Fraction> = values.into_iter().map(Weight::into_fraction).collect();
        let (given, teams) = (values.len(), self.teams.max(1));
        // Bands that cut across such a column are seldom kept together with it.
        let is_broad =
            |first: &&Spread| first.given == given && first.sets.iter().all(|set| set.len() >= teams);
        let mut groups =
            self.spreads.first().filter(is_broad).map_or_else(Vec::new, |first| first.sets.clone());
        groups.push(outside(&groups, given));
        groups.iter_mut().for_each(|group| group.sort_by_key(|&person| Reverse(&values[person])));
        let sets =
            groups.iter().flat_map(|group| group.chunks(teams)).map(|band| as_set(band.to_vec())).collect();
        Self { balance: None, bands: Some(Spread { given, sets }), ..self }
    }

    /// The people of each team, in rising order. Larger teams come first, and otherwise their order is by lot.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::Impossible`] if the rules cannot be kept, and [`ErrorKind::TooTight`] if no method finds a fair
    /// draw in a fraction of the budget's time.
    pub fn draw(&self, throws: &mut Throws, budget: &mut Budget) -> Result<Vec<Vec<usize>>> {
        let mut found = search(&self.possible(budget)?, throws, budget)?;
        let mut places = Hat::new((0..found.len()).collect());
        let next = |_| Ok(as_set(std::mem::take(&mut found[places.take(throws)?])));
        let mut teams: Vec<Vec<usize>> = (0..self.teams).map(next).collect::<Result<_>>()?;
        teams.sort_by_key(|team| Reverse(team.len()));
        Ok(teams)
    }

    /// The exact number of arrangements: of who is with whom, whatever the teams' order.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::Impossible`] if there are none, and [`ErrorKind::CannotCount`] if counting would take too long.
    pub fn count(&self, budget: &mut Budget) -> Result<Count> {
        let rules = self.possible(budget)?;
        let by_dealing =
            rules.has_one_column().then(|| counting(budget, |effort| Dealer::new(&rules, 0, effort)));
        match by_dealing {
            Some(Ok(dealer)) => Ok(Count(dealer.arrangements(budget)?)),
            Some(Err(error)) if error.kind() != &ErrorKind::CannotCount => Err(error),
            Some(Err(_)) | None => {
                counting(budget, |effort| Ok(Count(Counted::of_all(&rules, effort)?.arrangements().clone())))
            }
        }
    }

    /// A short reason why the rules cannot be kept. They may be impossible without one.
    pub fn obstacle(&self, budget: &mut Budget) -> Result<Option<Obstacle>> {
        if let Some(obstacle) = obstacles::first(self, &Rules::new(self, budget)?) {
            return Ok(Some(obstacle));
        }
        self.model.clash(|model| {
            let rules = Rules::new(&Self { model: model.clone(), ..self.clone() }, budget)?;
            is_impossible(budget, |effort| Counted::of_all(&rules, effort).map(drop))
        })
    }

    /// The least that the sums of some values can differ by, between the highest team and the lowest, under the other
    /// rules. Any balance so far is left out. For the closest teams, give it to [`Self::balance`].
    ///
    /// ```
    /// use tirada::Budget;
    /// use tirada::arrangement::Teams;
    ///
    /// assert_eq!(Teams::new(4, 2).least_difference([1800, 1500, 1420, 1210], &mut Budget::new())?, 90.into());
    /// # Ok::<(), tirada::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`ErrorKind::Impossible`] if the other rules cannot be kept, and [`ErrorKind::TooTight`] if the least is not
    /// proved in a fraction of the budget's time.
    pub fn least_difference(
        &self,
        values: impl IntoIterator<Item: Weight>,
        budget: &mut Budget,
    ) -> Result<Fraction> {
        let values: Vec<Fraction> = values.into_iter().map(Weight::into_fraction).collect();
        let balanced = self.clone().balance(&values, 0);
        let mut rules = Rules::new(&balanced, budget)?;
        let balance = rules.balance.take().ok_or(ErrorKind::Impossible)?;
        if obstacles::first(&balanced, &rules).is_some() {
            return Err(ErrorKind::Impossible.into());
        }
        let work = allowances(budget).last().unwrap_or_default();
        let teams = attempt(budget, work, |effort| closest::teams(&rules, &balance.values, effort))?
            .ok_or(ErrorKind::TooTight)?;
        let sums = || {
            teams
                .iter()
                .map(|team| team.iter().fold(Fraction::default(), |sum, &person| sum + &values[person]))
        };
        Ok(sums().max().unwrap_or_default() - sums().min().unwrap_or_default())
    }

    fn possible(&self, budget: &mut Budget) -> Result<Rules> {
        let rules = Rules::new(self, budget)?;
        if obstacles::first(self, &rules).is_some() { Err(ErrorKind::Impossible.into()) } else { Ok(rules) }
    }
}

/// The teams, in an order that means nothing.
fn search(rules: &Rules, throws: &mut Throws, budget: &mut Budget) -> Result<Vec<Vec<usize>>> {
    let mut judge = Judge::new(rules);
    let mut dealers: Vec<Option<Dealer>> = (0..rules.columns.len()).map(|_| None).collect();
    let (mut independent, mut loose) = (None, None);
    let last = allowances(budget).last().unwrap_or_default();
    for work in allowances(budget) {
        // Where each team can be drawn by itself, the other methods seldom do better, so they get less.
        let rest = if independent.as_ref().is_some_and(Independent::is_thorough) { work / 3.0 } else { work };
        // Sums of values that nearly all differ are found only by dealing.
        let share = if rules.balance.is_some() { work } else { rest / 4.0 } / dealers.len() as f64;
        for column in 0..dealers.len() {
            // The last column is the empty one, which does nothing that another does not do better.
            if rules.columns[column].is_empty() && dealers[..column].iter().any(Option::is_some) {
                break;
            } else if dealers[column].is_none() {
                dealers[column] = attempt(budget, 4.0 * share, |effort| Dealer::new(rules, column, effort))?;
            }
            if let Some(dealer) = &mut dealers[column]
                && let Some(found) = tries(budget, share, |work| dealer.try_once(&mut judge, throws, work))?
            {
                return Ok(found);
            }
        }
        if independent.is_none() {
            independent = attempt(budget, work / 2.0, |effort| Independent::new(rules, FINENESS, effort))?;
        }
        if let Some(independent) = &mut independent {
            attempt(budget, work, |effort| independent.lengthen(rules.teams / 2, effort))?;
            if let Some(found) =
                tries(budget, 2.0 * work, |work| independent.try_once(&mut judge, throws, work))?
            {
                return Ok(found);
            }
        }
        let counted = attempt(budget, rest, |effort| Counted::of_all(rules, effort))?;
        if counted.is_none() {
            attempt(budget, rest / 4.0, |effort| Counted::tighten(&mut loose, rules, effort))?;
        }
        if let Some(counted) = counted.as_ref().or(loose.as_ref())
            && let Some(found) = tries(budget, rest / 4.0, |work| counted.try_once(&mut judge, throws, work))?
        {
            return Ok(found);
        }
        if rules.balance.is_some() && rules.people >= TOO_MANY_TO_COUNT && work >= EARLY_END * last {
            // This knows only of tries that failed, so giving up favours no arrangement.
            let independent = independent.as_ref().filter(|independent| independent.is_thorough());
            let by_makeups = independent.map_or(0.0, |independent| independent.expected_draws(2.0 * last));
            if judge.expected_draws() * last / work + by_makeups < 1.0 {
                break;
            }
        }
    }
    Err(ErrorKind::TooTight.into())
}
