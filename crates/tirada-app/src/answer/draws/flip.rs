//! A coin for those who have none.

use std::io::{self, Write};

use serde::{Deserialize, Serialize};

use super::tool::Tool;
use crate::answer::Answer;
use crate::data::{Csv, write_json};
use crate::input;
use crate::payload::Payload;
use crate::refusal::{Refusal, Status};
use crate::report::{Body, Note, Report, Role, Rows};
use crate::style::Style;

const MOST_FLIPS: u64 = 10_000_000;

/// Text shows this many flips, in groups of ten.
const MOST_SHOWN: usize = 1000;

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(default)]
pub struct FlipQuestion {
    pub times: Option<String>,
    pub seed: Option<String>,
}

/// The faces, with heads as 1.
pub(crate) struct Flips(Vec<u32>);

impl FlipQuestion {
    pub(crate) fn answer(&self) -> Result<Flips, Refusal> {
        let times = input::count(self.times.as_deref().unwrap_or("1"), 1, message!("what-flips"))?;
        if times > MOST_FLIPS {
            return Err(refusal!("error-too-many-flips", limit = MOST_FLIPS).with_status(Status::PastLimit));
        }
        let mut coin = input::coin(self.seed.as_deref());
        Ok(Flips((0..times).map(|_| coin.throw()).collect::<Result<_, _>>()?))
    }
}

impl Flips {
    fn letters(&self) -> impl Iterator<Item = &'static str> {
        self.0.iter().map(|&face| if face == 1 { "H" } else { "T" })
    }
}

impl Answer for Flips {
    fn report(&self, style: Style) -> Report<'_> {
        if let [face] = self.0[..] {
            return Report::new(Body::Heading(say!(
                style,
                if face == 1 { key!("heads") } else { key!("tails") }
            )));
        }
        let heads = self.0.iter().filter(|&&face| face == 1).count();
        let question = say!(style, "flips-made", count = self.0.len());
        let answer = say!(style, "heads-and-tails", heads = heads, tails = self.0.len() - heads);
        let shown = if style.all { self.0.len() } else { self.0.len().min(MOST_SHOWN) };
        let letters = Tool::Coin.written(&self.0[..shown], style);
        let groups: Vec<_> = letters.as_bytes().chunks(10).map(String::from_utf8_lossy).collect();
        let mut report = Report::new(Body::Headline { question, answer });
        report.push(Role::Main, Body::Text(groups.join(" ")));
        if shown < self.0.len() {
            report.push(Role::Main, Body::Caption(say!(style, "first-flips-shown", count = shown)));
        }
        report
    }

    fn payload(&self, _: Style) -> Option<Payload> {
        Some(Payload::Flips(self.letters().collect()))
    }

    fn write_json(&self, notes: &[Note], out: &mut dyn Write) -> io::Result<()> {
        #[derive(Serialize)]
        struct Json<'a> {
            flips: Rows<'a, &'static str>,
        }
        write_json(out, Json { flips: Rows::new(|| self.letters()) }, notes)
    }

    fn write_csv(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut csv = Csv::new(out, &["flip"])?;
        self.letters().try_for_each(|letter| csv.row([letter]))?;
        csv.finish()
    }
}
