//! A Secret Santa. Nothing in its report tells a pair unless that was asked for.

use std::io::{self, Write};
use std::rc::Rc;

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use tirada::arrangement::Santa;

use super::earlier::Earlier;
use super::people::People;
use super::secrecy::leaks;
use super::{Arrangements, columns};
use crate::answer::Answer;
use crate::data::{Csv, text_field, write_json};
use crate::list::{Directory, Enclosure, Entrants, List, ListInput};
use crate::note::Remark;
use crate::payload::{Gift, Payload};
use crate::refusal::Refusal;
use crate::report::{Body, Column, Note, Report, Role, Rows, Table, cells};
use crate::style::Style;
use crate::work::Work;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct SantaQuestion {
    pub list: ListInput,
    pub rules: SantaRules,
    pub want: SantaWant,
    /// For every envelope.
    pub message: Option<String>,
    pub seed: Option<String>,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct SantaRules {
    pub group_column: Option<String>,
    pub apart: Vec<Vec<String>>,
    /// A giver and a receiver.
    pub never: Vec<[String; 2]>,
    /// The same, from each earlier draw, whose people may have left.
    pub earlier: Vec<Vec<[String; 2]>>,
    pub no_swaps: bool,
    pub circle: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum SantaWant {
    Envelopes,
    Pairs,
    Odds,
}

struct SantaAnswer {
    people: People,
    gifts: Vec<Gift>,
    is_sealed: bool,
}

impl SantaQuestion {
    pub(crate) fn answer(self, work: &mut Work) -> Result<Rc<dyn Answer>, Refusal> {
        let mut people = People::read(self.list, self.rules.group_column.iter().cloned().collect(), work)?;
        let list = people.list.clone();
        let (santa, budget) = (self.rules.read(&list, &mut people.remarks)?, &mut *work.budget);
        people.remarks.extend(leaks(&santa, &list, self.seed.is_some(), budget)?);
        if self.want == SantaWant::Odds {
            return Ok(Rc::new(Arrangements::of_santa(santa.odds(budget)?, list, people.remarks)));
        }
        let receivers = santa.draw(&mut people.lot(self.seed), budget)?;
        let message = self.message.as_deref().unwrap_or_default().trim();
        let enclosure =
            |giver: usize| Enclosure { wishes: wishes(&list, receivers[giver]), message: message.into() };
        let gifts = Gift::all(&list.names, &receivers, enclosure)?;
        Ok(Rc::new(SantaAnswer { people, gifts, is_sealed: self.want == SantaWant::Envelopes }))
    }
}

/// Each of somebody's cells that is to be shown, after its heading if it has one.
fn wishes(list: &List<Entrants>, person: usize) -> String {
    let filled = list.details.iter().filter(|column| !column.cell(person).is_empty());
    let headed = filled.map(|column| match column.heading.parse::<usize>() {
        Ok(_) => column.cell(person).into(),
        Err(_) => format!("{}: {}", column.heading.trim_end_matches(':'), column.cell(person)),
    });
    { headed }.join(" · ")
}

impl SantaRules {
    fn read(&self, list: &List<Entrants>, remarks: &mut Vec<Remark>) -> Result<Santa, Refusal> {
        let directory = Directory::new(&list.names)?.without_repeats()?;
        let mut santa = Santa::new(list.names.len());
        for column in &list.values {
            santa = columns::households(column, list, &directory)?.into_iter().fold(santa, Santa::apart);
        }
        for names in &self.apart {
            santa = santa.apart(directory.entries(names)?);
        }
        for names in &self.never {
            let pair = directory.entries(names)?;
            santa = santa.never(pair[0], pair[1]);
        }
        let mut earlier = Earlier::of(list, &directory);
        for pairs in &self.earlier {
            for (giver, receiver) in earlier.entries(pairs.iter().flatten())?.into_iter().tuples() {
                if let Some((giver, receiver)) = giver.zip(receiver) {
                    santa = santa.never(giver, receiver);
                }
            }
        }
        remarks.extend(earlier.note());
        let santa = if self.no_swaps { santa.no_swaps() } else { santa };
        Ok(if self.circle { santa.circle() } else { santa })
    }
}

impl Answer for SantaAnswer {
    fn report(&self, style: Style) -> Report<'_> {
        let count = self.gifts.len();
        let answer = say!(
            style,
            if self.is_sealed { key!("santa-sealed") } else { key!("santa-shown") },
            count = count
        );
        let mut report = Report::new(Body::Headline { question: say!(style, "secret-santa"), answer });
        if self.is_sealed {
            report.push(Role::Main, Body::Text(say!(style, "santa-what-next")));
        } else {
            let columns = [say!(style, "giver"), say!(style, "receiver")].map(Column::of_text).into();
            let receiver = |gift: &Gift| {
                [&gift.receiver, &gift.wishes].into_iter().filter(|text| !text.is_empty()).join(" · ")
            };
            let rows = move || self.gifts.iter().map(move |gift| cells([gift.giver.clone(), receiver(gift)]));
            report.push(Role::Main, Body::Table(Table { columns, rows: Rows::new(rows) }));
        }
        report.push(Role::Details, self.people.source(style));
        report
    }

    fn write_json(&self, notes: &[Note], out: &mut dyn Write) -> io::Result<()> {
        #[derive(Serialize)]
        struct Pair<'a> {
            giver: &'a str,
            receiver: &'a str,
        }
        #[derive(Serialize)]
        #[serde(untagged)]
        enum Json<'a> {
            Sealed { envelopes: usize },
            Shown { pairs: Rows<'a, Pair<'a>> },
        }
        let pairs =
            Rows::new(|| self.gifts.iter().map(|gift| Pair { giver: &gift.giver, receiver: &gift.receiver }));
        let json =
            if self.is_sealed { Json::Sealed { envelopes: self.gifts.len() } } else { Json::Shown { pairs } };
        write_json(out, json, notes)
    }

    fn write_csv(&self, out: &mut dyn Write) -> io::Result<()> {
        if !self.is_sealed {
            return self.write_file(out);
        }
        let mut csv = Csv::new(out, &["giver", "file"])?;
        self.gifts.iter().try_for_each(|gift| csv.row([text_field(&gift.giver), text_field(&gift.file)]))?;
        csv.finish()
    }

    fn write_file(&self, out: &mut dyn Write) -> io::Result<()> {
        let has_more = self.gifts.iter().any(|gift| !gift.wishes.is_empty() || !gift.message.is_empty());
        let count = if has_more { 4 } else { 2 };
        let mut csv = Csv::new(out, &[["giver", "receiver"], Enclosure::HEADINGS].concat()[..count])?;
        for Gift { giver, receiver, wishes, message, .. } in &self.gifts {
            csv.row([giver, receiver, wishes, message][..count].iter().map(|text| text_field(text)))?;
        }
        csv.finish()
    }

    fn payload(&self, _: Style) -> Option<Payload> {
        Some(Payload::Gifts(self.gifts.clone()))
    }

    fn remarks(&self) -> &[Remark] {
        &self.people.remarks
    }
}
