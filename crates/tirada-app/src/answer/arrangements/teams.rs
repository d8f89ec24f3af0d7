//! The rules of teams, from names and columns to the library's people.

use serde::Deserialize;
use tirada::arrangement::Teams;
use tirada::{Budget, Throws};

use super::balance::{balanced, offering_bands};
use super::wording::explained;
use super::{Arrangements, columns};
use crate::list::{Directory, Entrants, List, remarks_on};
use crate::message::Message;
use crate::refusal::Refusal;

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct TeamRules {
    pub spread_columns: Vec<String>,
    pub apart: Vec<Vec<String>>,
    pub together: Vec<Vec<String>>,
    /// A column, and the most by which its sums may differ or the word for bands.
    pub balance: Option<[String; 2]>,
}

impl TeamRules {
    /// Those that the list must be read with.
    pub(crate) fn columns(&self) -> Vec<String> {
        self.spread_columns.iter().chain(self.balance.iter().map(|[column, _]| column)).cloned().collect()
    }

    /// An order which gives the teams when it is dealt round them, and a sentence for each rule of a column. Who
    /// is kept apart is not told, since the result may be shown to them.
    pub(crate) fn draw(
        &self,
        list: &List<Entrants>,
        count: usize,
        throws: &mut Throws,
        budget: &mut Budget,
    ) -> Result<(Vec<usize>, Vec<Message>), Refusal> {
        let (asked, sentences) = self.read(list, count)?;
        let teams =
            asked.draw(throws, budget).map_err(|error| explained(error, list, || asked.obstacle(budget)));
        let teams = teams.map_err(|refusal| {
            offering_bands(refusal, &asked, self.balance.as_ref().and(list.values.last()))
        })?;
        Ok(((0..list.names.len()).map(|place| teams[place % count][place / count]).collect(), sentences))
    }

    pub(crate) fn count(
        &self,
        list: &List<Entrants>,
        count: usize,
        budget: &mut Budget,
    ) -> Result<Arrangements, Refusal> {
        let (asked, _) = self.read(list, count)?;
        let count = asked.count(budget).map_err(|error| explained(error, list, || asked.obstacle(budget)))?;
        Ok(Arrangements::of_teams(count, remarks_on(list)))
    }

    fn read(&self, list: &List<Entrants>, count: usize) -> Result<(Teams, Vec<Message>), Refusal> {
        let directory = Directory::new(&list.names)?;
        let (mut teams, mut sentences) = (Teams::new(list.names.len(), count), Vec::new());
        for column in &list.values[..self.spread_columns.len()] {
            columns::check_spread(column, list)?;
            teams = teams.spread(column.words());
            sentences.push(message!("rule-spread", column = &column.heading));
        }
        if let Some(([_, text], column)) = self.balance.as_ref().zip(list.values.last()) {
            let sentence;
            (teams, sentence) = balanced(teams, column, text)?;
            sentences.push(sentence);
        }
        for names in &self.together {
            teams = teams.together(directory.entries(names)?);
        }
        for names in &self.apart {
            teams = teams.apart(directory.entries(names)?);
        }
        if !self.together.is_empty() || !self.apart.is_empty() {
            sentences.push(message!("rule-of-names", count = self.together.len() + self.apart.len()));
        }
        Ok((teams, sentences))
    }
}
