//! Dice notation: its grammar, its exact evaluation, and rolling it.
//!
//! A question goes through four stages: the `parser` makes its `syntax`, the `analysis` finds what that tells of each part,
//! the `plan` chooses each part's method, and `evaluate` gives the odds. The `roller` takes only the first two.

mod analysis;
pub(crate) mod answer;
mod builtins;
mod edits;
mod evaluate;
mod faces;
mod fixes;
mod givens;
mod hint;
mod lexical;
mod packs;
mod parser;
pub(crate) mod parts;
mod plan;
pub(crate) mod question;
mod roll;
pub(crate) mod rolled;
mod roller;
pub(crate) mod search;
pub(crate) mod simple_draw;
mod slips;
mod solving;
mod stages;
mod strategy;
mod sums;
mod sweep;
pub mod syntax;
pub(crate) mod tree;
mod unknown_words;
mod value;

pub use analysis::Analysis;
pub use builtins::{Builtin, Parameter, Takes};
pub use evaluate::room_to_show;
pub use packs::cards_in;
pub use roll::{Roll, analysis_of, fair_sum, floored, hints, play_with, solved, syntax_of, together};
pub use roller::Chooser;
pub use solving::{Solved, answer_plainly, rough_estimate, true_size};
pub use strategy::{Cell, Chosen, Decision, Decisions, Opening, Strategy};
