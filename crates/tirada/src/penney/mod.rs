//! Penney's game: which pattern comes first, and how to choose one.

mod alphabet;
mod cards;
mod chain;
pub(crate) mod conway;
mod orders;
pub(crate) mod play;
mod race;
pub(crate) mod search;
mod source;
mod tracker;

pub use cards::{CardGame, CardOdds, Deck, Score};
pub use race::{Race, RaceOdds};
pub use search::{Game, Matrix, Openings, Reply, ReplyTable};
pub use source::{Green, Source, Wheel};
