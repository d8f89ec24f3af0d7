//! Every question that a front end can ask, and which module answers it.

use std::rc::Rc;

use serde::Deserialize;

use crate::answer::Answer;
use crate::answer::arrangements::{
    AssignQuestion, BracketQuestion, LeagueQuestion, SantaQuestion, TurnsQuestion,
};
use crate::answer::dice::{DiceQuestion, ProgramQuestion, RollQuestion};
use crate::answer::draws::{DrawQuestion, FlipQuestion, PlanQuestion, ShortcutQuestion};
use crate::answer::entries::Entries;
use crate::answer::penney::{OddsQuestion, OpeningQuestion, PlayQuestion, ReplyQuestion, TableQuestion};
use crate::answer::public::{
    AnnounceQuestion, Clock, Document, RevealQuestion, Rfc3797Question, VerifyQuestion,
};
use crate::list::{ListInput, Repeats};
use crate::refusal::Refusal;
use crate::work::{Slot, Work};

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
    Assign(AssignQuestion),
    Bracket(BracketQuestion),
    League(LeagueQuestion),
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
            | Self::Assign(AssignQuestion { list, .. })
            | Self::Bracket(BracketQuestion { list, .. })
            | Self::League(LeagueQuestion { list, .. })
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
                .thrown_step(Slot::Aside, question.seed.is_some(), question, RollQuestion::answer)
                .map_err(Refusal::in_roll)?,
            Self::Anydice(question) => Rc::new(question.answer(work)?),
            Self::Plan(question) => work.step(question.slot(), question, PlanQuestion::answer)?,
            Self::Shortcut(question) => Rc::new(question.answer(work)?),
            Self::Flip(question) => Rc::new(question.answer()?),
            Self::Draw(question) if question.per.is_some() => Rc::new(question.in_groups(work)?),
            Self::Draw(question) => Rc::new(question.answer(work)?),
            Self::Arrangements(question) => Rc::new(question.arrangements(work)?),
            Self::Santa(question) => question.answer(work)?,
            Self::Assign(question) => question.answer(work)?,
            Self::Bracket(question) => question.answer(work)?,
            Self::League(question) => Rc::new(question.answer(work)?),
            Self::Turns(question) => Rc::new(question.answer(work)?),
            Self::Announce(question) => Rc::new(question.answer(work)?),
            Self::Reveal(question) => question.answer(work)?,
            Self::Verify(question) => question.answer(work)?,
            Self::Rfc3797(question) => Rc::new(question.answer(work)?),
            Self::Odds(question) => Rc::new(question.answer(work)?),
            Self::Reply(question) => work.step(Slot::Solution, question, ReplyQuestion::answer)?,
            Self::Opening(question) => work.step(Slot::Solution, question, OpeningQuestion::answer)?,
            Self::Table(question) => work.step(Slot::Solution, question, TableQuestion::answer)?,
            Self::Play(question) => Rc::new(question.answer(work)?),
            Self::List(input) => Rc::new(Entries::new(work.entrants(input, Repeats::Merge)?)),
            Self::Chances { list, winners } => {
                Rc::new(Entries::new(work.entrants(list, Repeats::Merge)?).among(&winners, work.budget)?)
            }
            Self::Lines(input) => Rc::new(Entries::new(work.entrants(input, Repeats::Mention)?)),
        })
    }
}
