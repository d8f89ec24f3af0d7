//! The best replies to one opening.

use std::io::{self, Write};

use serde::{Deserialize, Serialize};
use tirada::internal::rule_of_thumb;
use tirada::{Budget, Fraction, Reply};

use super::MOST_LISTED;
use crate::answer::Answer;
use crate::answer::penney::setting::{GameInput, Setting};
use crate::data::{Csv, Exact, decimal_field, text_field, write_json};
use crate::refusal::Refusal;
use crate::report::{Body, Fact, Note, Report, Role};
use crate::style::Style;

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default)]
pub struct ReplyQuestion {
    pub pattern: String,
    #[serde(flatten)]
    pub game: GameInput,
}

pub(crate) struct ReplyAnswer {
    setting: Setting,
    reply: Reply,
    thumb: Option<(String, Fraction)>,
}

#[derive(Serialize)]
pub(super) struct ReplyJson<'a> {
    first: &'a str,
    replies: &'a [String],
    wins: Exact<&'a Fraction>,
    first_wins: Exact<&'a Fraction>,
    tie: Exact<&'a Fraction>,
}

impl ReplyQuestion {
    pub(crate) fn answer(self, budget: &mut Budget) -> Result<ReplyAnswer, Refusal> {
        let setting = self.game.read()?;
        let opening = setting.read(&self.pattern)?;
        let reply = setting.game.reply_within(&opening, budget)?;
        Ok(ReplyAnswer { thumb: rule_of_thumb(&setting.game, &opening, budget)?, setting, reply })
    }
}

impl<'a> From<&'a Reply> for ReplyJson<'a> {
    fn from(reply: &'a Reply) -> Self {
        let Reply { first, replies, wins, first_wins, tie, .. } = reply;
        Self { first, replies, wins: Exact(wins), first_wins: Exact(first_wins), tie: Exact(tie) }
    }
}

/// A row for each opening, with its replies parted by spaces.
pub(super) fn write_replies(rows: &[Reply], out: &mut dyn Write) -> io::Result<()> {
    let mut csv = Csv::new(out, &["first", "replies", "wins", "first_wins", "tie", "decimal"])?;
    for row in rows {
        let chances = [&row.wins, &row.first_wins, &row.tie].map(Fraction::to_string);
        let patterns = [text_field(&row.first), text_field(&row.replies.join(" "))];
        csv.row(patterns.into_iter().chain(chances).chain([decimal_field(row.wins.to_f64())]))?;
    }
    csv.finish()
}

impl Answer for ReplyAnswer {
    fn report(&self, style: Style) -> Report<'_> {
        let Self { setting, reply, thumb } = self;
        let (first, best) = (setting.shown(&reply.first, style), setting.shown(&reply.replies[0], style));
        let odds = style.odds(&reply.wins, &reply.first_wins);
        let mut report = Report::new(Body::Headline {
            question: say!(style, "best-reply-to", pattern = &first),
            answer: format!("{}, {odds}", setting.shown_list(&reply.replies, 3, style)),
        });
        report.push(Role::Reading, Body::Caption(setting.name.text(style)));
        let wins =
            |pattern, chance| Fact::new(say!(style, "pattern-wins", pattern = pattern), style.chance(chance));
        let mut facts = vec![wins(&best, &reply.wins), wins(&first, &reply.first_wins)];
        facts.extend(
            (setting.is_cards() || !reply.tie.is_zero())
                .then(|| Fact::new(say!(style, "tie"), style.chance(&reply.tie))),
        );
        if reply.replies.len() > 3 {
            facts.push(Fact::new(
                say!(style, "every-best-reply"),
                setting.shown_list(&reply.replies, MOST_LISTED, style),
            ));
        }
        report.push(Role::Main, Body::Facts(facts));
        if let Some((pattern, chance)) = thumb {
            let key = if *chance == reply.wins { key!("thumb-is-best") } else { key!("thumb-is-worse") };
            let verdict =
                say!(style, key, pattern = setting.shown(pattern, style), percent = style.percent(chance));
            report.push(Role::Details, Body::Text(format!("{} {verdict}", say!(style, "thumb"))));
        }
        report
    }

    fn write_json(&self, notes: &[Note], out: &mut dyn Write) -> io::Result<()> {
        write_json(out, ReplyJson::from(&self.reply), notes)
    }

    fn write_csv(&self, out: &mut dyn Write) -> io::Result<()> {
        write_replies(std::slice::from_ref(&self.reply), out)
    }
}
