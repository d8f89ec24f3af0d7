//! The fixtures of a league, round by round.

use std::io::{self, Write};

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use tirada::arrangement::League;

use super::people::People;
use crate::answer::Answer;
use crate::data::{Csv, text_field, write_json};
use crate::list::{Directory, ListInput};
use crate::note::Remark;
use crate::refusal::Refusal;
use crate::report::{Body, Column, Note, Report, Role, Rows, Table, cells};
use crate::style::{FrontEnd, Style};
use crate::work::Work;

/// The page shows no more matches than this. Its CSV has them all.
const MOST_ON_PAGE: usize = 5000;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct LeagueQuestion {
    pub list: ListInput,
    pub twice: bool,
    pub seed: Option<String>,
}

pub(crate) struct Fixtures {
    people: People,
    rounds: Vec<Vec<[usize; 2]>>,
}

impl LeagueQuestion {
    pub(crate) fn answer(self, work: &mut Work) -> Result<Fixtures, Refusal> {
        let mut people = People::read(self.list, Vec::new(), work)?;
        Directory::new(&people.list.names)?.without_repeats()?;
        let league = League::new(people.count());
        let rounds = if self.twice { league.twice() } else { league }.draw(&mut people.lot(self.seed))?;
        Ok(Fixtures { people, rounds })
    }
}

impl Fixtures {
    fn round(&self, matches: &[[usize; 2]], number: usize, style: Style) -> [Body<'static>; 2] {
        let mut plays = vec![false; self.people.count()];
        matches.iter().flatten().for_each(|&person| plays[person] = true);
        let heading = match plays.iter().position(|plays| !plays) {
            Some(resting) => {
                say!(style, "league-round-with-rest", round = number, name = self.people.label(resting))
            }
            None => say!(style, "league-round", round = number),
        };
        let columns = [say!(style, "home"), say!(style, "away")].map(Column::of_text).into();
        let rows = matches.iter().map(|sides| cells(sides.map(|person| self.people.label(person))));
        [Body::Heading(heading), Body::Table(Table { columns, rows: rows.collect_vec().into() })]
    }
}

impl Answer for Fixtures {
    fn report(&self, style: Style) -> Report<'_> {
        let (rounds, each) = (self.rounds.len(), self.rounds[0].len());
        let answer = say!(style, "league-size", rounds = rounds, matches = rounds * each);
        let mut report = Report::new(Body::Headline { question: say!(style, "league"), answer });
        let shown = if style.front_end == FrontEnd::Page { rounds.min(MOST_ON_PAGE / each) } else { rounds };
        let bodies = self.rounds[..shown]
            .iter()
            .zip(1..)
            .flat_map(|(matches, number)| self.round(matches, number, style));
        report.extend(Role::Main, bodies);
        report.extend(
            Role::Main,
            (shown < rounds).then(|| Body::Caption(say!(style, "rounds-folded", count = shown))),
        );
        report.push(Role::Details, self.people.source(style));
        report
    }

    fn write_json(&self, notes: &[Note], out: &mut dyn Write) -> io::Result<()> {
        #[derive(Serialize)]
        struct Json<T> {
            rounds: T,
        }
        let named = |matches: &Vec<[usize; 2]>| {
            matches.iter().map(|sides| sides.map(|person| self.people.name(person))).collect_vec()
        };
        write_json(out, Json { rounds: Rows::new(|| self.rounds.iter().map(named)) }, notes)
    }

    fn write_csv(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut csv = Csv::new(out, &["round", "home", "away"])?;
        for (matches, number) in self.rounds.iter().zip(1usize..) {
            for sides in matches {
                let [home, away] = sides.map(|person| text_field(&self.people.name(person)));
                csv.row([number.to_string(), home, away])?;
            }
        }
        csv.finish()
    }

    fn remarks(&self) -> &[Remark] {
        &self.people.remarks
    }
}
