//! A Secret Santa. Nothing in its report tells a pair unless that was asked for.

use std::io::{self, Write};
use std::rc::Rc;

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use tirada::arrangement::Santa;

use super::secrecy::leaks;
use super::wording::seed_note;
use super::{Arrangements, columns};
use crate::answer::Answer;
use crate::data::{Csv, text_field, write_json};
use crate::input;
use crate::list::{Directory, Entrants, List, ListInput, Repeats, remarks_on, some_of};
use crate::note::Remark;
use crate::payload::{Gift, Payload};
use crate::refusal::Refusal;
use crate::report::{Body, Column, Note, Report, Role, Rows, Table, cells};
use crate::style::Style;
use crate::work::Work;

const MOST_LEAVERS_NOTED: usize = 5;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct SantaQuestion {
    pub list: ListInput,
    pub rules: SantaRules,
    pub want: SantaWant,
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
    gifts: Vec<Gift>,
    is_sealed: bool,
    seed: Option<String>,
    remarks: Vec<Remark>,
}

impl SantaQuestion {
    pub(crate) fn answer(mut self, work: &mut Work) -> Result<Rc<dyn Answer>, Refusal> {
        if self.list.has_weights() {
            return Err(refusal!("error-weights-with-rules"));
        }
        self.list.value_columns = self.rules.group_column.iter().cloned().collect();
        let list = work.entrants(self.list.needing_no_weights(), Repeats::Keep)?;
        let mut remarks = remarks_on(&list);
        let (santa, budget) = (self.rules.read(&list, &mut remarks)?, &mut *work.budget);
        remarks.extend(leaks(&santa, &list, self.seed.is_some(), budget)?);
        if self.want == SantaWant::Odds {
            return Ok(Rc::new(Arrangements::of_santa(santa.odds(budget)?, list, remarks)));
        }
        let receivers = santa.draw(&mut input::coin(self.seed.as_deref()), budget)?;
        remarks.extend(seed_note(self.seed.as_ref()));
        let (gifts, is_sealed) = (Gift::all(&list.names, &receivers), self.want == SantaWant::Envelopes);
        Ok(Rc::new(SantaAnswer { gifts, is_sealed, seed: self.seed, remarks }))
    }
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
        for pairs in self.earlier.iter().filter(|_| !list.as_is) {
            directory
                .check_earlier(pairs.iter().flatten().map(|name| (name.as_str(), true)), &list.left_out)?;
        }
        let mut leavers = Vec::new();
        for names in self.earlier.iter().flatten() {
            let found = [directory.find(&names[0])?, directory.find(&names[1])?];
            leavers
                .extend(names.iter().zip(found).filter(|(_, entry)| entry.is_none()).map(|(name, _)| name));
            if let [Some(giver), Some(receiver)] = found {
                santa = santa.never(giver, receiver);
            }
        }
        let leavers = leavers.into_iter().unique().collect_vec();
        if !leavers.is_empty() {
            remarks.push(note!(
                "note-people-left",
                count = leavers.len(),
                names = some_of(leavers, MOST_LEAVERS_NOTED)
            ));
        }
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
            let rows = || self.gifts.iter().map(|gift| cells([gift.giver.clone(), gift.receiver.clone()]));
            report.push(Role::Main, Body::Table(Table { columns, rows: Rows::new(rows) }));
        }
        let source = match &self.seed {
            Some(seed) => say!(style, "drawn-with-seed-and-rules", count = count, seed = seed),
            None => say!(style, "drawn-by-system", count = count),
        };
        report.push(Role::Details, Body::Caption(source));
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
        let mut csv = Csv::new(out, &["giver", "receiver"])?;
        self.gifts
            .iter()
            .try_for_each(|gift| csv.row([text_field(&gift.giver), text_field(&gift.receiver)]))?;
        csv.finish()
    }

    fn payload(&self, _: Style) -> Option<Payload> {
        Some(Payload::Gifts(self.gifts.clone()))
    }

    fn remarks(&self) -> &[Remark] {
        &self.remarks
    }
}
