//! A selection by RFC 3797.

use std::io::{self, Write};

use serde::{Deserialize, Serialize};
use tirada::Rfc3797;

use super::prizes::{Prizes, PrizesJson};
use super::sources;
use crate::answer::Answer;
use crate::data::write_json;
use crate::input;
use crate::list::{List, ListInput, Repeats, remarks_on, repeated};
use crate::note::Remark;
use crate::refusal::Refusal;
use crate::report::{Body, Fact, Note, Report, Role};
use crate::style::Style;
use crate::work::Work;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Rfc3797Question {
    pub list: ListInput,
    pub randomness: Randomness,
    pub winners: String,
    pub reserves: String,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Randomness {
    Sources(Vec<String>),
    Key(String),
}

pub(crate) struct Selection {
    list: List,
    remarks: Vec<Remark>,
    method: Rfc3797,
    drawn: Vec<usize>,
    winners: usize,
}

impl Rfc3797Question {
    pub(crate) fn answer(self, work: &mut Work) -> Result<Selection, Refusal> {
        let method = match self.randomness {
            Randomness::Key(key) => Rfc3797::from_key(key)?,
            Randomness::Sources(texts) => sources::read(&texts)?,
        };
        let (winners, reserves) = input::prizes(&self.winners, &self.reserves)?;
        if self.list.has_weights() {
            return Err(refusal!("error-weights-in-rfc3797"));
        }
        // Merging a repeated name would move every later entry from its published position.
        let list = work.named_entrants(self.list.needing_no_weights(), Repeats::Keep)?;
        let drawn = method.draw_within(list.names.len(), winners.saturating_add(reserves), work.budget)?;
        let mut remarks = remarks_on(&list);
        remarks.extend(repeated(&list.names).map(|(count, names)| {
            note!("note-duplicates", count = count, names = names, effect = message!("list-each-in-place"))
        }));
        Ok(Selection { list, remarks, method, drawn, winners })
    }
}

impl Selection {
    fn prizes(&self) -> Prizes<'_> {
        Prizes { names: &self.list.names, drawn: &self.drawn, winners: self.winners }
    }
}

impl Answer for Selection {
    fn report(&self, style: Style) -> Report<'_> {
        let key = Fact::new(say!(style, "fact-key"), self.method.key().into());
        let mut report = Report::new(self.prizes().block(style));
        report.push(Role::Main, Body::Facts(vec![self.prizes().positions(style), key]));
        report.push(
            Role::Details,
            Body::Caption(say!(style, "drawn-by-rfc3797", count = self.list.names.len())),
        );
        report
    }

    fn write_json(&self, notes: &[Note], out: &mut dyn Write) -> io::Result<()> {
        #[derive(Serialize)]
        struct Json<'a> {
            key: &'a str,
            #[serde(flatten)]
            prizes: PrizesJson<'a>,
        }
        write_json(out, Json { key: self.method.key(), prizes: self.prizes().json() }, notes)
    }

    fn write_csv(&self, out: &mut dyn Write) -> io::Result<()> {
        self.prizes().write_csv(out)
    }

    fn remarks(&self) -> &[Remark] {
        &self.remarks
    }
}
