//! Questions, and what their answers can do.

pub(crate) mod arrangements;
mod axis;
mod blur;
pub(crate) mod chart;
pub(crate) mod dice;
pub(crate) mod draws;
mod entries;
pub(crate) mod examples;
mod numerals;
pub(crate) mod penney;
pub(crate) mod public;
mod views;

use std::io::{self, Write};
use std::rc::Rc;

use serde::Deserialize;

use self::entries::Entries;
use crate::list::{Called, Repeats};
use crate::report::{Attendee, Awaited, Bout, Dialogue, Gift, Note, Report, Show};
use crate::work::{Shelf, Work};
use crate::{AnnounceQuestion, Clock, Document, RevealQuestion, Rfc3797Question, VerifyQuestion};
use crate::{DiceQuestion, DrawQuestion, FlipQuestion, PlanQuestion, ShortcutQuestion};
use crate::{ListInput, Refusal, Remark, SantaQuestion, Style, TurnsQuestion};
use crate::{OddsQuestion, OpeningQuestion, PlayQuestion, ReplyQuestion, TableQuestion};
use crate::{ProgramQuestion, RollQuestion};

/// Everything that a front end can ask. What a user types stays text until it is read here.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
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
    /// A list with each entry's chance of being among some winners.
    Chances {
        list: ListInput,
        winners: String,
    },
    Draw(DrawQuestion),
    /// How many ways the teams of a draw can come out.
    Arrangements(DrawQuestion),
    Santa(SantaQuestion),
    Turns(TurnsQuestion),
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
    /// Puts in what does not travel as JSON: the bytes of the question's file, and the time.
    pub(crate) fn supply(&mut self, bytes: Vec<u8>, clock: Clock) {
        match self {
            Self::List(list)
            | Self::Lines(list)
            | Self::Plan(PlanQuestion { list, .. })
            | Self::Rfc3797(Rfc3797Question { list, .. })
            | Self::Chances { list, .. }
            | Self::Santa(SantaQuestion { list, .. })
            | Self::Turns(TurnsQuestion { list, .. })
            | Self::Arrangements(DrawQuestion { list, .. })
            | Self::Draw(DrawQuestion { list, .. }) => list.supply(bytes),
            Self::Announce(question) => {
                question.list.supply(bytes);
                question.clock = clock;
            }
            Self::Reveal(RevealQuestion { announcement: document, .. })
            | Self::Verify(VerifyQuestion { receipt: document, .. }) => *document = Document { bytes, clock },
            Self::Dice(_)
            | Self::Roll(_)
            | Self::Anydice(_)
            | Self::Shortcut(_)
            | Self::Flip(_)
            | Self::Odds(_)
            | Self::Reply(_)
            | Self::Opening(_)
            | Self::Table(_)
            | Self::Play(_) => {}
        }
    }

    /// A question with nothing to vary but how it is written is one step. The others make their own steps, so that
    /// another view or one more throw leaves the costly part as it is.
    pub fn answer(self, work: &mut Work) -> Result<Rc<dyn Answer>, Refusal> {
        Ok(match self {
            Self::Dice(question) => Rc::new(question.answer(work).map_err(Refusal::in_roll)?),
            Self::Roll(question) => work
                .thrown_step(Shelf::Aside, question.seed.is_some(), question, RollQuestion::answer)
                .map_err(Refusal::in_roll)?,
            Self::Anydice(question) => Rc::new(question.answer(work)?),
            Self::Plan(question) => work.step(question.shelf(), question, PlanQuestion::answer)?,
            Self::Shortcut(question) => Rc::new(question.answer(work)?),
            Self::Flip(question) => Rc::new(question.answer()?),
            Self::Draw(question) => Rc::new(question.answer(work)?),
            Self::Arrangements(question) => Rc::new(question.arrangements(work)?),
            Self::Santa(question) => question.answer(work)?,
            Self::Turns(question) => Rc::new(question.answer(work)?),
            Self::Announce(question) => Rc::new(question.answer(work)?),
            Self::Reveal(question) => question.answer(work)?,
            Self::Verify(question) => question.answer(work)?,
            Self::Rfc3797(question) => Rc::new(question.answer(work)?),
            Self::Odds(question) => Rc::new(question.answer(work)?),
            Self::Reply(question) => work.step(Shelf::Solution, question, ReplyQuestion::answer)?,
            Self::Opening(question) => work.step(Shelf::Solution, question, OpeningQuestion::answer)?,
            Self::Table(question) => work.step(Shelf::Solution, question, TableQuestion::answer)?,
            Self::Play(question) => Rc::new(question.answer(work)?),
            Self::List(input) => Rc::new(Entries::new(work.entrants(input, Repeats::Merge)?)),
            Self::Chances { list, winners } => {
                Rc::new(Entries::new(work.entrants(list, Repeats::Merge)?).among(&winners, work.budget)?)
            }
            Self::Lines(input) => Rc::new(Entries::new(work.entrants(input, Repeats::Mention)?)),
        })
    }
}

/// An exact answer, which can be shown to a person or handed to a program.
pub trait Answer {
    fn report(&self, style: Style) -> Report<'_>;

    fn write_json(&self, notes: &[Note], out: &mut dyn Write) -> io::Result<()>;

    fn write_csv(&self, out: &mut dyn Write) -> io::Result<()>;

    /// What is kept for later: an announcement, a receipt, the pairs of a Secret Santa, or the turns so far.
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

    /// `H` or `T` for each flip of a coin.
    fn flips(&self) -> Option<Vec<&'static str>> {
        None
    }

    /// Who gives to whom in a Secret Santa, which its report may keep secret.
    fn gifts(&self) -> Option<&[Gift]> {
        None
    }

    /// Every turn so far, after a draw by turns.
    fn called(&self) -> Option<&[Called]> {
        None
    }

    /// Who has had a turn in this round, and who is absent.
    fn attendance(&self) -> Option<Vec<Attendee>> {
        None
    }

    /// Among whom the winners were drawn, or the next turn will be.
    fn show(&self) -> Option<Show> {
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
