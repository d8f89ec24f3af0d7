//! Draws with rules: Secret Santa, teams, and turns.

mod balance;
pub(crate) mod columns;
mod odds;
mod santa;
mod secrecy;
mod teams;
mod turns;
mod wording;

pub(crate) use odds::Arrangements;
pub use santa::{SantaQuestion, SantaRules, SantaWant};
pub use teams::TeamRules;
pub(crate) use turns::Round;
pub use turns::{Turns, TurnsQuestion};
pub(crate) use wording::seed_note;
