//! The first player's best choices.

use std::io::{self, Write};

use serde::{Deserialize, Serialize};
use tirada::{Budget, Fraction, Openings};

use super::MOST_LISTED;
use crate::answer::Answer;
use crate::answer::penney::setting::{GameInput, Setting};
use crate::data::{Csv, Exact, text_field, write_json};
use crate::input;
use crate::refusal::Refusal;
use crate::report::{Body, Fact, Note, Report, Role};
use crate::style::Style;

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default)]
pub struct OpeningQuestion {
    pub length: String,
    #[serde(flatten)]
    pub game: GameInput,
}

pub(crate) struct OpeningAnswer {
    setting: Setting,
    length: usize,
    best: Openings,
}

impl OpeningQuestion {
    pub(crate) fn answer(self, budget: &mut Budget) -> Result<OpeningAnswer, Refusal> {
        let (setting, length) = (self.game.read()?, input::length(&self.length, 1, message!("what-length"))?);
        Ok(OpeningAnswer { best: setting.game.openings_within(length, budget)?, setting, length })
    }
}

impl Answer for OpeningAnswer {
    fn report(&self, style: Style) -> Report<'_> {
        let Self { setting, best, .. } = self;
        let mut report = Report::new(Body::Headline {
            question: say!(style, "best-openings", length = self.length),
            answer: setting.shown_list(&best.openings, 4, style),
        });
        report.push(Role::Reading, Body::Caption(setting.name.text(style)));
        let mut facts = vec![
            Fact::new(say!(style, "best-reply-still-wins"), style.chance(&best.second_wins)),
            Fact::new(say!(style, "odds"), style.odds_of(&best.second_wins)),
        ];
        if best.openings.len() > 4 {
            let label = say!(style, "every-best-opening", count = best.openings.len());
            facts.push(Fact::new(label, setting.shown_list(&best.openings, MOST_LISTED, style)));
        }
        report.push(Role::Main, Body::Facts(facts));
        report.extend(Role::Details, (!best.complete).then(|| Body::Text(say!(style, "only-csiriks"))));
        report
    }

    fn write_json(&self, notes: &[Note], out: &mut dyn Write) -> io::Result<()> {
        #[derive(Serialize)]
        struct Json<'a> {
            second_wins: Exact<&'a Fraction>,
            openings: &'a [String],
            complete: bool,
        }
        let Openings { second_wins, openings, complete, .. } = &self.best;
        write_json(out, Json { second_wins: Exact(second_wins), openings, complete: *complete }, notes)
    }

    fn write_csv(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut csv = Csv::new(out, &["opening", "second_wins", "complete"])?;
        let (second_wins, complete) = (self.best.second_wins.to_string(), self.best.complete.to_string());
        self.best
            .openings
            .iter()
            .try_for_each(|opening| csv.row([&text_field(opening), &second_wins, &complete]))?;
        csv.finish()
    }
}
