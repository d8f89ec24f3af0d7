//! The rules of teams, from names and columns to the library's people.

use itertools::Itertools;
use serde::Deserialize;
use tirada::arrangement::Teams;
use tirada::{Budget, ErrorKind, Fraction, Throws};

use super::balance::{Balance, offering_bands, too_close};
use super::earlier::Earlier;
use super::wording::{Places, explained};
use super::{Arrangements, columns};
use crate::list::{Directory, Entrants, List, Values, remarks_on};
use crate::message::{Message, Value};
use crate::note::Remark;
use crate::refusal::Refusal;

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct TeamRules {
    pub spread_columns: Vec<String>,
    pub apart: Vec<Vec<String>>,
    pub together: Vec<Vec<String>>,
    /// The teams of each earlier draw.
    #[serde(default)]
    #[cfg_attr(test, ts(as = "Option<Vec<Vec<Vec<String>>>>"))]
    pub earlier: Vec<Vec<Vec<String>>>,
    /// A column, and the most by which its sums may differ, the word for bands, or nothing for the closest.
    pub balance: Option<[String; 2]>,
}

/// What some teams were held to.
#[derive(Default)]
pub(crate) struct Held {
    /// Who is kept apart is not told, since the result may be shown to them.
    pub(crate) sentences: Vec<Message>,
    /// The one of them that gives the least difference, if that was asked for.
    pub(super) closest: Option<Message>,
    pub(crate) within: Option<Fraction>,
    /// Of each team that was drawn, if they are balanced.
    pub(crate) sums: Option<Vec<Fraction>>,
    pub(crate) remarks: Vec<Remark>,
}

impl TeamRules {
    /// Those that the list must be read with.
    pub(crate) fn columns(&self) -> Vec<String> {
        self.spread_columns.iter().chain(self.balance.iter().map(|[column, _]| column)).cloned().collect()
    }

    /// An order which gives the teams when it is dealt round them.
    pub(crate) fn draw(
        &self,
        list: &List<Entrants>,
        count: usize,
        throws: &mut Throws,
        budget: &mut Budget,
    ) -> Result<(Vec<usize>, Held), Refusal> {
        let (others, mut held) = self.read(list, count)?;
        let teams =
            self.balanced(&others, list, &mut held, budget, |asked, budget| asked.draw(throws, budget));
        let by_sums = self.balanced_column(list).filter(|_| {
            !self.balance.iter().any(|[_, text]| matches!(Balance::read(text), Ok(Balance::Bands)))
        });
        let teams = teams.map_err(|refusal| offering_bands(refusal, &others, by_sums))?;
        if let Some(numbers) = self.balanced_column(list).map(Values::numbers).transpose()? {
            let sum = |team: &Vec<usize>| {
                team.iter().fold(Fraction::default(), |sum, &person| sum + &numbers[person])
            };
            held.sums = Some(teams.iter().map(sum).collect());
        }
        Ok(((0..list.names.len()).map(|place| teams[place % count][place / count]).collect(), held))
    }

    pub(crate) fn count(
        &self,
        list: &List<Entrants>,
        count: usize,
        budget: &mut Budget,
    ) -> Result<Arrangements, Refusal> {
        let (others, mut held) = self.read(list, count)?;
        let count = self.balanced(&others, list, &mut held, budget, Teams::count)?;
        let remarks = [remarks_on(list), std::mem::take(&mut held.remarks)].concat();
        Ok(Arrangements::of_teams(count, held, remarks))
    }

    fn balanced_column<'a>(&self, list: &'a List<Entrants>) -> Option<&'a Values> {
        self.balance.as_ref().and(list.values.last())
    }

    /// What `ask` gives once any balance is added to the `others`.
    fn balanced<T>(
        &self,
        others: &Teams,
        list: &List<Entrants>,
        held: &mut Held,
        budget: &mut Budget,
        ask: impl FnOnce(&Teams, &mut Budget) -> Result<T, tirada::Error>,
    ) -> Result<T, Refusal> {
        let refusal = |error, teams: &Teams, budget: &mut Budget| {
            explained(error, list, Places::Teams, || teams.obstacle(budget))
        };
        let Some(([_, text], column)) = self.balance.as_ref().zip(list.values.last()) else {
            return ask(others, budget).map_err(|error| refusal(error, others, budget));
        };
        let (numbers, heading) = (column.numbers()?, &column.heading);
        let sentence = match Balance::read(text)? {
            Balance::Bands => message!("rule-bands", column = heading),
            Balance::Within(within) => {
                held.within = Some(within);
                message!("rule-balance", column = heading, within = text.trim())
            }
            Balance::Closest => {
                let least = others
                    .least_difference(&numbers, budget)
                    .map_err(|error| refusal(error, others, budget))?;
                held.within = Some(least.clone());
                held.closest
                    .insert(message!("rule-closest", column = heading, least = Value::Plain(least)))
                    .clone()
            }
        };
        held.sentences.insert(self.spread_columns.len(), sentence);
        let asked = match &held.within {
            Some(within) => others.clone().balance(numbers, within),
            None => others.clone().balance_by_bands(numbers),
        };
        ask(&asked, budget).map_err(|error| {
            let may_be_too_close =
                held.closest.is_none() && [ErrorKind::Impossible, ErrorKind::TooTight].contains(error.kind());
            let too_close = held
                .within
                .as_ref()
                .filter(|_| may_be_too_close)
                .and_then(|within| too_close(others, column, within));
            too_close.unwrap_or_else(|| refusal(error, &asked, budget))
        })
    }

    /// With every rule but the balance.
    fn read(&self, list: &List<Entrants>, count: usize) -> Result<(Teams, Held), Refusal> {
        let directory = Directory::new(&list.names)?;
        let (mut teams, mut held) = (Teams::new(list.names.len(), count), Held::default());
        for column in &list.values[..self.spread_columns.len()] {
            columns::check_spread(column, list)?;
            teams = teams.spread(column.words());
            held.sentences.push(message!("rule-spread", column = &column.heading));
        }
        for names in &self.together {
            teams = teams.together(directory.entries(names)?);
        }
        for names in &self.apart {
            teams = teams.apart(directory.entries(names)?);
        }
        let mut earlier = Earlier::of(list, &directory);
        for old in &self.earlier {
            let mut entries = earlier.entries(old.iter().flatten())?.into_iter();
            let sets =
                old.iter().map(|team| entries.by_ref().take(team.len()).flatten().unique().collect_vec());
            let sets = sets.filter(|set| set.len() > 1).collect_vec();
            if sets.is_empty() && !list.as_is {
                return Err(columns::in_doubt(message!("doubt-no-partners")));
            }
            teams = sets.into_iter().fold(teams, Teams::apart);
        }
        held.remarks.extend(earlier.note());
        let (sets, files) = (self.together.len() + self.apart.len(), self.earlier.len());
        held.sentences.extend((sets > 0).then(|| message!("rule-of-names", count = sets)));
        held.sentences.extend((files > 0).then(|| message!("rule-new-partners", count = files)));
        Ok((teams, held))
    }
}
