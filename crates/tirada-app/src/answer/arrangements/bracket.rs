//! A knockout with seeds, byes, and people who do not meet in its first round.

use std::borrow::Cow;
use std::io::{self, Write};
use std::rc::Rc;

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use tirada::arrangement::Bracket;
use tirada::{Budget, Fraction};

use super::people::People;
use super::wording::{Places, explained, rules_caption};
use super::{Arrangements, columns, sheet};
use crate::answer::Answer;
use crate::data::{Csv, text_field, write_json};
use crate::list::{Directory, ListInput, Values};
use crate::message::Message;
use crate::note::Remark;
use crate::refusal::Refusal;
use crate::report::{Body, Column, Note, Report, Role, Rows, Table, cells};
use crate::style::{Medium, Style};
use crate::work::Work;

/// The first round of a larger one is a table.
const MOST_ON_SHEET: usize = 1024;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct BracketQuestion {
    pub list: ListInput,
    pub rank_column: Option<String>,
    /// Whether the first seed has the highest number, as with ratings.
    pub highest_first: bool,
    pub group_column: Option<String>,
    pub apart: Vec<Vec<String>>,
    pub odds: bool,
    pub seed: Option<String>,
}

struct Knockout {
    people: People,
    ranks: Vec<Option<Fraction>>,
    matches: Vec<(usize, Option<usize>)>,
    rules: Vec<Message>,
}

impl BracketQuestion {
    pub(crate) fn answer(self, work: &mut Work) -> Result<Rc<dyn Answer>, Refusal> {
        let named = self.rank_column.iter().chain(&self.group_column).cloned().collect();
        let mut people = People::read(self.list, named, work)?;
        let (list, budget) = (people.list.clone(), &mut *work.budget);
        let directory = Directory::new(&list.names)?.without_repeats()?;
        let (mut asked, mut rules) = (Bracket::new(people.count()), Vec::new());
        let ranked = self.rank_column.and(list.values.first());
        let ranks = ranked.map(Values::numbers_or_gaps).transpose()?.unwrap_or_default();
        if let Some(column) = ranked {
            let (sign, key) =
                if self.highest_first { (-1, key!("rule-ratings")) } else { (1, key!("rule-ranks")) };
            asked = asked.ranks(ranks.iter().map(|rank| Some(rank.as_ref()? * sign)));
            rules.push(message!(key, column = &column.heading));
        }
        if let Some(column) = self.group_column.and(list.values.last()) {
            asked = columns::sharing(column).into_iter().fold(asked, Bracket::apart);
            rules.push(message!("rule-groups", column = &column.heading));
        }
        for names in &self.apart {
            asked = asked.apart(directory.entries(names)?);
        }
        rules
            .extend((!self.apart.is_empty()).then(|| message!("rule-first-round", count = self.apart.len())));
        let refusal =
            |error, budget: &mut Budget| explained(error, &list, Places::Matches, || asked.obstacle(budget));
        if self.odds {
            let odds = asked.odds(budget).map_err(|error| refusal(error, budget))?;
            return Ok(Rc::new(Arrangements::of_bracket(odds, list.clone(), people.remarks)));
        }
        let matches =
            asked.draw(&mut people.lot(self.seed), budget).map_err(|error| refusal(error, budget))?;
        Ok(Rc::new(Knockout { people, ranks, matches, rules }))
    }
}

impl Knockout {
    fn slots(&self, style: Style) -> Vec<sheet::Slot> {
        let entrant = |person: usize| match self.ranks.get(person).and_then(Option::as_ref) {
            Some(rank) => format!("({}) {}", style.plain_decimal(rank), self.people.label(person)),
            None => self.people.label(person),
        };
        let slot =
            |person: Option<usize>| (person.map_or_else(|| say!(style, "bye"), entrant), person.is_some());
        self.matches.iter().flat_map(|&(first, second)| [Some(first), second]).map(slot).collect()
    }

    fn sheet(&self, title: String, style: Style) -> Body<'static> {
        let slots = self.slots(style);
        let matches = slots.as_chunks().0.iter().zip(1usize..);
        if slots.len() > MOST_ON_SHEET {
            let columns = [key!("match"), key!("first-side"), key!("second-side")]
                .map(|key| Column::of_text(say!(style, key)));
            let rows = matches.map(|([(first, _), (second, _)], number)| {
                cells([number.to_string(), first.clone(), second.clone()])
            });
            return Body::Table(Table { columns: columns.into(), rows: rows.collect_vec().into() });
        } else if style.medium == Medium::Text {
            return Body::Sketch(sheet::sketch(&slots));
        }
        let in_words =
            matches.map(|([(first, _), (second, _)], number)| format!("{number}. {first} – {second}"));
        let part = |number: usize| {
            [say!(style, "sheet-part", number = number), say!(style, "winner-of-part", number = number)]
        };
        Body::Picture(sheet::picture(&slots, title, in_words.collect(), part))
    }

    fn sides(&self) -> impl Iterator<Item = (Cow<'_, str>, Option<Cow<'_, str>>)> {
        self.matches
            .iter()
            .map(|&(first, second)| (self.people.name(first), second.map(|second| self.people.name(second))))
    }
}

impl Answer for Knockout {
    fn report(&self, style: Style) -> Report<'_> {
        let (question, count) = (say!(style, "knockout"), self.people.count());
        let answer = say!(style, "knockout-size", count = count, byes = 2 * self.matches.len() - count);
        let mut report = Report::new(Body::Headline { question: question.clone(), answer });
        report.push(Role::Main, self.sheet(question, style));
        report.extend(Role::Details, rules_caption(&self.rules, style));
        report.push(Role::Details, self.people.source(style));
        report
    }

    fn write_json(&self, notes: &[Note], out: &mut dyn Write) -> io::Result<()> {
        #[derive(Serialize)]
        struct Json<T> {
            matches: T,
        }
        write_json(out, Json { matches: Rows::new(|| self.sides()) }, notes)
    }

    fn write_csv(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut csv = Csv::new(out, &["match", "first", "second"])?;
        for ((first, second), number) in self.sides().zip(1usize..) {
            csv.row([number.to_string(), text_field(&first), text_field(&second.unwrap_or_default())])?;
        }
        csv.finish()
    }

    fn remarks(&self) -> &[Remark] {
        &self.people.remarks
    }
}
