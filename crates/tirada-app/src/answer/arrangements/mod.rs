//! Draws with rules: Secret Santa, teams, things to assign, tournaments, and turns.

mod assign;
mod balance;
mod bracket;
pub(crate) mod columns;
mod earlier;
mod league;
mod odds;
mod people;
mod room;
mod santa;
mod secrecy;
mod sheet;
mod teams;
mod turns;
mod wording;

pub use assign::{AssignQuestion, Things};
pub use bracket::BracketQuestion;
pub use league::LeagueQuestion;
pub(crate) use odds::Arrangements;
pub use santa::{SantaQuestion, SantaRules, SantaWant};
pub(crate) use teams::Held;
pub use teams::TeamRules;
pub(crate) use turns::Round;
pub use turns::{Turns, TurnsQuestion};
pub(crate) use wording::{rules_caption, seed_note, source_caption};
