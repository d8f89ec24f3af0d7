//! Rolling the dice, and showing each one.

use std::io::{self, Write};

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use tirada::{Budget, Fate, Roll, Rolled, RolledDie};

use super::question::{hints, read_depth, read_roll};
use super::reading::reading;
use crate::data::{Csv, write_json};
use crate::report::{Body, Column, Note, Report, Role, Rows, Table, cells};
use crate::{Answer, Key, Medium, Refusal, Remark, Style, input};

/// The rolls, and the dice of one roll, that are shown without `all`.
const MOST_ROLLS: usize = 100;
const MOST_DICE: usize = 300;

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(default)]
pub struct RollQuestion {
    pub roll: String,
    pub times: Option<String>,
    pub seed: Option<String>,
    pub depth: Option<String>,
}

type Test = fn(&RolledDie) -> bool;

pub(crate) struct Rolls {
    roll: Roll,
    results: Vec<Rolled>,
    remarks: Vec<Remark>,
}

impl RollQuestion {
    pub(crate) fn answer(self, budget: &mut Budget) -> Result<Rolls, Refusal> {
        let times = input::count(self.times.as_deref().unwrap_or("1"), 1, message!("what-rolls"))?;
        let roll = read_roll(&self.roll, read_depth(self.depth.as_deref())?)?;
        let results = roll.roll_many(times, &mut input::coin(self.seed.as_deref()), budget);
        Ok(Rolls {
            results: results.map_err(|error| Refusal::of_input(&error, &self.roll))?,
            remarks: hints(&roll).collect(),
            roll,
        })
    }
}

/// `6 !4 (1) 2→3`, with a bar between terms.
fn written(dice: &[RolledDie], style: Style) -> String {
    let one = |die: &RolledDie| {
        let mark = if die.fate == Fate::Compounded {
            "+"
        } else if die.extra {
            "!"
        } else {
            ""
        };
        let shown = if die.value == die.face {
            format!("{mark}{}", die.face)
        } else {
            format!("{mark}{}→{}", die.face, die.value)
        };
        match die.fate {
            Fate::Dropped => format!("({shown})"),
            Fate::Rerolled => format!("{shown}↻"),
            Fate::Kept | Fate::Compounded => shown,
            _ => format!("{shown}?"),
        }
    };
    let shown = if style.all { dice.len() } else { dice.len().min(MOST_DICE) };
    let terms = dice[..shown].chunk_by(RolledDie::is_thrown_with).map(|term| term.iter().map(one).join(" "));
    terms.chain((shown < dice.len()).then(|| say!(style, "and-more", count = dice.len() - shown))).join(" | ")
}

impl Rolls {
    fn legend(&self, style: Style) -> String {
        let marks: [(Key, Test); 5] = [
            (key!("legend-dropped"), |die| die.fate == Fate::Dropped),
            (key!("legend-rerolled"), |die| die.fate == Fate::Rerolled),
            (key!("legend-extra"), |die| die.extra && die.fate != Fate::Compounded),
            (key!("legend-compounded"), |die| die.fate == Fate::Compounded),
            (key!("legend-changed"), |die| die.face != die.value),
        ];
        let is_used =
            |test: Test| self.results.iter().take(MOST_ROLLS).flat_map(|rolled| &rolled.dice).any(test);
        marks.into_iter().filter(|&(_, test)| is_used(test)).map(|(key, _)| say!(style, key)).join(" ")
    }
}

impl Answer for Rolls {
    fn report(&self, style: Style) -> Report<'_> {
        let name = self.roll.text().trim().to_string();
        let shown = if style.all { self.results.len() } else { self.results.len().min(MOST_ROLLS) };
        let values = self
            .results
            .iter()
            .take(12)
            .map(|rolled| rolled.value.to_string())
            .chain((self.results.len() > 12).then(|| "…".into()));
        let mut report =
            Report::new(Body::Headline { question: name, answer: values.collect_vec().join(", ") });
        report.push(Role::Reading, Body::Caption(reading(&self.roll, style)));
        if let [only] = &self.results[..] {
            report
                .extend(Role::Main, (!only.dice.is_empty()).then(|| Body::Text(written(&only.dice, style))));
        } else {
            let row = move |rolled: &Rolled| cells([rolled.value.to_string(), written(&rolled.dice, style)]);
            let columns = vec![
                Column { heading: say!(style, "total"), figures: true },
                Column::of_text(say!(style, "dice-shown")),
            ];
            report.push(
                Role::Main,
                Body::Table(Table {
                    columns,
                    rows: Rows::new(move || self.results[..shown].iter().map(row)),
                }),
            );
        }
        let cut = (shown < self.results.len())
            .then(|| say!(style, "first-rows-shown", shown = shown, count = self.results.len()));
        let hint =
            (cut.is_some() && style.medium == Medium::Text).then(|| say!(style, "all-lists-every-row"));
        let caption = [self.legend(style)].into_iter().chain(cut).chain(hint).join(" ");
        report.extend(Role::Main, (!caption.is_empty()).then(|| Body::Caption(caption.trim().into())));
        report
    }

    fn write_json(&self, notes: &[Note], out: &mut dyn Write) -> io::Result<()> {
        #[derive(Serialize)]
        struct Json<'a> {
            results: Rows<'a, ResultJson<'a>>,
        }
        #[derive(Serialize)]
        struct ResultJson<'a> {
            value: i64,
            dice: Vec<DieJson<'a>>,
        }
        #[derive(Serialize)]
        struct DieJson<'a> {
            term: &'a str,
            face: i64,
            value: i64,
            fate: &'static str,
            extra: bool,
        }
        let die = |die: &RolledDie| {
            let fate = match die.fate {
                Fate::Dropped => "dropped",
                Fate::Rerolled => "rerolled",
                Fate::Compounded => "compounded",
                Fate::Kept => "kept",
                _ => "unknown",
            };
            DieJson {
                term: &self.roll.text()[die.term.clone()],
                face: die.face,
                value: die.value,
                fate,
                extra: die.extra,
            }
        };
        let result =
            |rolled: &Rolled| ResultJson { value: rolled.value, dice: rolled.dice.iter().map(die).collect() };
        write_json(out, Json { results: Rows::new(|| self.results.iter().map(result)) }, notes)
    }

    fn write_csv(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut csv = Csv::new(out, &["number", "value"])?;
        self.results
            .iter()
            .zip(1u64..)
            .try_for_each(|(rolled, number)| csv.row([number.to_string(), rolled.value.to_string()]))?;
        csv.finish()
    }

    fn remarks(&self) -> &[Remark] {
        &self.remarks
    }
}
