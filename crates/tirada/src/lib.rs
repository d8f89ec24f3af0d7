#![doc = include_str!("../README.md")]
#![warn(missing_docs)]

mod anydice;
mod budget;
mod dice;
mod draw;
mod error;
mod exact;
mod notation;
mod penney;
mod random;
mod spelling;

pub use anydice::{Output, Program, Run};
pub use budget::{Budget, Progress};
pub use dice::{Condition, Distribution, Outcome, Versus};
#[cfg(feature = "beacon")]
pub use draw::{Announcement, Beacon, Terms};
pub use draw::{Draw, Method, Optimal, Plan, Rfc3797, Round, Shortcut, Weights};
pub use error::{Error, ErrorKind};
pub use exact::{Count, Fraction};
pub use notation::{Analysis, Fate, Roll, Rolled, RolledDie, Truncation};
pub use penney::{
    CardGame, CardOdds, Deck, Game, Green, Matrix, Openings, Race, RaceOdds, Reply, ReplyTable, Score,
    Source, Wheel,
};
pub use random::Throws;

/// What Tirada's own front ends need. Any release may change it.
#[doc(hidden)]
pub mod internal {
    pub use crate::dice::condition::favourable;
    pub use crate::dice::explain::{Counting, Formula, Step, Term};
    pub use crate::dice::fair::{Dice, FairSum};
    pub use crate::dice::views::{Tally, View, bulk, tally, viewed};
    pub use crate::draw::replay::{Pending, Replay, Share, Step as DrawStep, replay, shares, usual_throws};
    pub use crate::draw::shortcut::{simulate_shortcut, worst_ratio};
    pub use crate::error::{ERROR_CODES, details};
    pub use crate::exact::Quotient;
    pub use crate::notation::{
        fair_sum, roll_many, roll_with, simulate, swept, syntax, syntax_of, thrown_together,
    };
    pub use crate::penney::conway::{Leading, LeadingNumbers, leading_numbers};
    pub use crate::penney::play::{LastGame, Played, Shown, play};
    pub use crate::penney::search::{pattern_letters, rule_of_thumb};
    pub use crate::random::unbent;
    pub use crate::spelling::{read_faces, read_flips};
}
