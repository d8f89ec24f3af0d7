//! What Tirada's front ends share: a [`Question`] goes in, and an [`Answer`] comes out, which gives a
//! [`report::Report`] in the user's language and exact data as JSON or CSV.
//!
//! This crate is internal. Any release may change it; programs should use the `tirada` crate.

// Clippy then names each match that a new variant would fall through, even where an enum is `non_exhaustive`.
#![warn(clippy::wildcard_enum_match_arm)]

#[macro_use]
mod message;
#[macro_use]
mod note;
#[macro_use]
mod refusal;
mod answer;
mod data;
mod drawn;
mod fix;
mod form;
mod input;
mod language;
mod list;
mod page;
pub mod payload;
mod phrases;
pub mod picture;
mod question;
mod reading;
pub mod report;
mod style;
mod work;

pub use answer::Answer;
pub use answer::arrangements::{
    AssignQuestion, BracketQuestion, LeagueQuestion, SantaQuestion, SantaRules, SantaWant, TeamRules, Things,
    Turns, TurnsQuestion,
};
pub use answer::chart::chart_of;
pub use answer::dice::notes::{fraction_kept, hints};
pub use answer::dice::{
    ConditionInput, DiceQuestion, FindInput, ProgramQuestion, RollQuestion, Showing, question_text,
};
pub use answer::draws::{DrawKind, DrawQuestion, FlipQuestion, PlanQuestion, RealThrows, ShortcutQuestion};
pub use answer::examples::Examples;
pub use answer::penney::{
    GameInput, OddsQuestion, OpeningQuestion, PlayQuestion, ReplyQuestion, TableQuestion,
};
pub use answer::public::{
    AnnounceQuestion, Clock, Document, Randomness, RevealQuestion, Rfc3797Question, VerifyQuestion, When,
};
pub use fix::Suggestion;
pub use form::{Example, in_own_unit};
pub use input::Simulation;
pub use language::Language;
pub use message::{Key, Message, Value};
pub use note::Remark;
pub use page::Server;
pub use question::Question;
pub use refusal::{Refusal, Status, WordedRefusal};
pub use style::{FrontEnd, MAX_DIGITS, Medium, Style};
pub use tirada_lists::{
    Called, ListInput, ListSource, folded, read_names, read_pairs, read_places, read_teams, read_turns,
};
pub use work::Work;
