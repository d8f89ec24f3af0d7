//! Why a tempting method is unfair.

use std::io::{self, Write};
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use tirada::internal::Quotient;
use tirada::{Condition, Count, Distribution, Fraction, Outcome, Shortcut};

use crate::answer::Answer;
use crate::answer::chart::{self, Series};
use crate::answer::views::View;
use crate::data::{Csv, Exact, decimal_field, write_json};
use crate::input::{self, Simulation};
use crate::message::Key;
use crate::refusal::Refusal;
use crate::report::{Body, Fact, Note, Report, Role, Rows};
use crate::style::Style;
use crate::work::{Slot, Work};

/// Each shortcut with its name and its title and its description.
const SHORTCUTS: [(&str, (Shortcut, Key, Key)); 4] = [
    ("ladder", (Shortcut::Ladder, key!("shortcut-ladder"), key!("shortcut-ladder-how"))),
    ("bracket", (Shortcut::Bracket, key!("shortcut-bracket"), key!("shortcut-bracket-how"))),
    ("leftovers", (Shortcut::Leftovers, key!("shortcut-leftovers"), key!("shortcut-leftovers-how"))),
    ("count", (Shortcut::Count, key!("shortcut-count"), key!("shortcut-count-how"))),
];

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default)]
pub struct ShortcutQuestion {
    pub shortcut: String,
    pub options: String,
    #[serde(flatten)]
    pub simulation: Simulation,
}

pub(crate) struct ShortcutAnswer {
    title: Key,
    how: Key,
    options: u64,
    chances: Rc<Distribution>,
    worst_ratio: Fraction,
    observed: Option<Rc<Distribution>>,
}

impl ShortcutQuestion {
    pub(crate) fn answer(&self, work: &mut Work) -> Result<ShortcutAnswer, Refusal> {
        let (shortcut, title, how) = input::choice(&self.shortcut, &SHORTCUTS)?;
        let options = input::count(&self.options, 1, message!("what-options"))?;
        let chances = work.step(Slot::Solution, (shortcut, options), |(shortcut, options), budget| {
            Ok(shortcut.solve_within(options, budget)?)
        })?;
        let observed =
            self.simulation.run(work, (shortcut, options), |((shortcut, options), tries), budget| {
                Ok(shortcut.simulate(options, tries.times, &mut tries.coin(0), budget)?)
            })?;
        Ok(ShortcutAnswer { title, how, options, worst_ratio: worst_ratio(&chances)?, chances, observed })
    }
}

impl ShortcutAnswer {
    fn times_chosen(observed: &Distribution, option: &Outcome) -> u64 {
        observed.ways(Condition::Exactly(option.value())).to_u64().unwrap_or(0)
    }
}

impl Answer for ShortcutAnswer {
    fn report(&self, style: Style) -> Report<'_> {
        let question = say!(style, self.title, count = self.options);
        let is_fair = self.worst_ratio == Fraction::from(1);
        let answer = if is_fair {
            say!(style, "shortcut-fair")
        } else {
            say!(style, "shortcut-unfair", ratio = style.ratio(&self.worst_ratio))
        };
        let mut report = Report::new(Body::Headline { question: question.clone(), answer });
        report.push(Role::Main, Body::Text(say!(style, self.how)));
        let fair = Quotient::new(&Count::from(1), &Count::from(self.options)).reduced();
        report.push(
            Role::Main,
            Body::Facts(vec![
                Fact::new(say!(style, "fair-share"), style.chance(&fair)),
                Fact::new(say!(style, "worst-ratio"), style.fraction(&self.worst_ratio)),
            ]),
        );
        let series =
            Series::with_observed(say!(style, "exact"), &self.chances, self.observed.as_deref(), style);
        let heading = say!(style, "option");
        chart::add(
            &mut report,
            chart::Subject {
                title: question,
                heading,
                series,
                view: View::Exact,
                condition: None,
                blur: None,
                axis: None,
            },
            style,
        );
        report
    }

    fn write_json(&self, notes: &[Note], out: &mut dyn Write) -> io::Result<()> {
        #[derive(Serialize)]
        struct Json<'a> {
            chances: Rows<'a, Exact<Fraction>>,
            worst_ratio: Exact<&'a Fraction>,
            #[serde(skip_serializing_if = "Option::is_none")]
            simulation: Option<Observed<'a>>,
        }
        #[derive(Serialize)]
        struct Observed<'a> {
            times: Option<u64>,
            counts: Rows<'a, u64>,
        }
        let chances = Rows::new(|| self.chances.outcomes().map(|option| Exact(option.chance())));
        let simulation = self.observed.as_ref().map(|observed| Observed {
            times: observed.total().to_u64(),
            counts: Rows::new(|| self.chances.outcomes().map(|option| Self::times_chosen(observed, &option))),
        });
        write_json(out, Json { chances, worst_ratio: Exact(&self.worst_ratio), simulation }, notes)
    }

    fn write_csv(&self, out: &mut dyn Write) -> io::Result<()> {
        let header = ["option", "chance", "decimal", "observed"];
        let mut csv = Csv::new(out, &header[..if self.observed.is_some() { 4 } else { 3 }])?;
        for option in self.chances.outcomes() {
            let fields =
                [option.value().to_string(), option.chance().to_string(), decimal_field(option.decimal())];
            let observed =
                self.observed.as_ref().map(|observed| Self::times_chosen(observed, &option).to_string());
            csv.row(fields.into_iter().chain(observed))?;
        }
        csv.finish()
    }
}

/// The greatest chance over the least.
fn worst_ratio(chances: &Distribution) -> Result<Fraction, tirada::Error> {
    let ways = || chances.outcomes().map(|option| option.ways());
    Fraction::new(ways().max().unwrap_or_default(), ways().min().unwrap_or_default())
}
