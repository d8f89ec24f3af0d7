//! Questions, and what their answers can do.

mod chart;
pub(crate) mod dice;
pub(crate) mod draws;
mod entries;
pub(crate) mod penney;
pub(crate) mod public;

use std::io::{self, Write};

use serde::Deserialize;
use tirada::Budget;

use crate::list::Repeats;
use crate::report::{Awaited, Bout, Dialogue, Note, Report};
use crate::{AnnounceQuestion, Document, RevealQuestion, Rfc3797Question, VerifyQuestion};
use crate::{DiceQuestion, DrawQuestion, FlipQuestion, PlanQuestion, ShortcutQuestion};
use crate::{ListInput, Refusal, Remark, Style};
use crate::{OddsQuestion, OpeningQuestion, PlayQuestion, ReplyQuestion, TableQuestion};
use crate::{ProgramQuestion, RollQuestion};

/// Everything that a front end can ask. What a user types stays text until it is read here.
#[derive(Clone, Debug, Deserialize)]
#[serde(tag = "ask", rename_all = "kebab-case")]
pub enum Question {
    Dice(DiceQuestion),
    Roll(RollQuestion),
    Anydice(ProgramQuestion),
    Plan(PlanQuestion),
    Shortcut(ShortcutQuestion),
    Flip(FlipQuestion),
    List(ListInput),
    /// A list as a shuffle or teams read it, where a repeated name keeps each of its places.
    Lines(ListInput),
    Draw(DrawQuestion),
    Announce(AnnounceQuestion),
    Reveal(RevealQuestion),
    Verify(VerifyQuestion),
    Rfc3797(Rfc3797Question),
    Odds(OddsQuestion),
    Reply(ReplyQuestion),
    Opening(OpeningQuestion),
    Table(TableQuestion),
    Play(PlayQuestion),
}

impl Question {
    /// The list that the question is about, if it is about one.
    pub fn list_mut(&mut self) -> Option<&mut ListInput> {
        match self {
            Self::List(list)
            | Self::Lines(list)
            | Self::Plan(PlanQuestion { list, .. })
            | Self::Announce(AnnounceQuestion { list, .. })
            | Self::Rfc3797(Rfc3797Question { list, .. })
            | Self::Draw(DrawQuestion { list, .. }) => Some(list),
            Self::Dice(_)
            | Self::Roll(_)
            | Self::Anydice(_)
            | Self::Shortcut(_)
            | Self::Flip(_)
            | Self::Reveal(_)
            | Self::Verify(_)
            | Self::Odds(_)
            | Self::Reply(_)
            | Self::Opening(_)
            | Self::Table(_)
            | Self::Play(_) => None,
        }
    }

    /// The announcement or the receipt that the question is about, if it is about one.
    pub fn document_mut(&mut self) -> Option<&mut Document> {
        match self {
            Self::Reveal(question) => Some(&mut question.announcement),
            Self::Verify(question) => Some(&mut question.receipt),
            Self::Dice(_)
            | Self::Roll(_)
            | Self::Anydice(_)
            | Self::Plan(_)
            | Self::Shortcut(_)
            | Self::Flip(_)
            | Self::List(_)
            | Self::Lines(_)
            | Self::Draw(_)
            | Self::Announce(_)
            | Self::Rfc3797(_)
            | Self::Odds(_)
            | Self::Reply(_)
            | Self::Opening(_)
            | Self::Table(_)
            | Self::Play(_) => None,
        }
    }

    pub fn answer(self, budget: &mut Budget) -> Result<Box<dyn Answer>, Refusal> {
        Ok(match self {
            Self::Dice(question) => Box::new(question.answer(budget)?),
            Self::Roll(question) => Box::new(question.answer(budget)?),
            Self::Anydice(question) => Box::new(question.answer(budget)?),
            Self::Plan(question) => Box::new(question.answer(budget)?),
            Self::Shortcut(question) => Box::new(question.answer(budget)?),
            Self::Flip(question) => Box::new(question.answer()?),
            Self::Draw(question) => Box::new(question.answer(budget)?),
            Self::Announce(question) => Box::new(question.answer(budget)?),
            Self::Reveal(question) => question.answer(budget)?,
            Self::Verify(question) => Box::new(question.answer(budget)?),
            Self::Rfc3797(question) => Box::new(question.answer(budget)?),
            Self::Odds(question) => Box::new(question.answer(budget)?),
            Self::Reply(question) => Box::new(question.answer(budget)?),
            Self::Opening(question) => Box::new(question.answer(budget)?),
            Self::Table(question) => Box::new(question.answer(budget)?),
            Self::Play(question) => Box::new(question.answer(budget)?),
            Self::List(input) => Box::new(entries::answer(input, Repeats::Merge, budget)?),
            Self::Lines(input) => Box::new(entries::answer(input, Repeats::Keep, budget)?),
        })
    }
}

/// An exact answer, which can be shown to a person or handed to a program.
pub trait Answer {
    fn report(&self, style: Style) -> Report<'_>;

    fn write_json(&self, notes: &[Note], out: &mut dyn Write) -> io::Result<()>;

    fn write_csv(&self, out: &mut dyn Write) -> io::Result<()>;

    /// The announcement or the receipt of a public draw.
    fn write_file(&self, _out: &mut dyn Write) -> io::Result<()> {
        Ok(())
    }

    /// The round that decides a public draw.
    fn awaited(&self) -> Option<Awaited> {
        None
    }

    /// How a draw with real throws has gone so far.
    fn dialogue(&self, _style: Style) -> Option<Dialogue> {
        None
    }

    /// How a match of Penney's game stands.
    fn bout(&self, _style: Style) -> Option<Bout> {
        None
    }

    /// The remarks behind [`Self::notes`].
    fn remarks(&self) -> &[Remark] {
        &[]
    }

    fn notes(&self, style: Style) -> Vec<Note> {
        self.remarks().iter().map(|remark| remark.worded(style)).collect()
    }
}
