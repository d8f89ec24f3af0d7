#![doc = include_str!("../README.md")]
#![warn(missing_docs, clippy::wildcard_enum_match_arm)]

mod accuracy;
mod anydice;
pub mod arrangement;
mod budget;
mod distribution;
mod draw;
mod error;
mod exact;
mod interop;
pub mod markov;
mod notation;
pub mod odds;
mod penney;
pub mod pool;
pub mod question;
mod random;
mod stack;

pub use accuracy::{Accuracy, End, Truncation, Uncut};
pub use anydice::{Output, Program, Run};
pub use budget::{Budget, Progress};
pub use distribution::fit::Fit;
pub use distribution::{Condition, Distribution, Outcome, Versus};
#[cfg(feature = "beacon")]
pub use draw::{Announcement, Beacon, Terms};
pub use draw::{Draw, Method, Optimal, Plan, Rfc3797, Round, Shortcut};
pub use error::{Error, ErrorKind};
pub use exact::{Count, Fraction, Weights};
pub use notation::Roll;
pub use notation::rolled::{Fate, Rolled, RolledDie};
pub use penney::{
    CardGame, CardOdds, Deck, Game, Green, Matrix, Openings, Race, RaceOdds, Reply, ReplyTable, Score,
    Source, Wheel,
};
pub use random::Throws;

/// What Tirada's own front ends need. Any release may change it.
#[doc(hidden)]
pub mod internal {
    pub use crate::anydice::anydice_functions;
    pub use crate::budget::release;
    pub use crate::distribution::condition::favourable;
    pub use crate::distribution::explain::{Counting, Formula, Step, Term};
    pub use crate::distribution::fair::{Dice, FairSum};
    pub use crate::distribution::laws::{Binomial, Geometric, Normal};
    pub use crate::distribution::numbered;
    pub use crate::distribution::statistics::{moments, settled_quantile};
    pub use crate::draw::countdown::countdown;
    pub use crate::draw::replay::{Pending, Replay, Share, Step as DrawStep, replay, shares, usual_throws};
    pub use crate::draw::sizes::TeamSizes;
    pub use crate::draw::turns::{Turn, Turns};
    pub use crate::error::ERROR_CODES;
    pub use crate::exact::{Quotient, over_one_total};
    pub use crate::notation::parts::{Tested, dice_added, failed_check, tested};
    pub use crate::notation::simple_draw::{SimpleDraw, simple_draw};
    pub use crate::notation::{
        Analysis, Builtin, Cell, Chooser, Chosen, Decision, Decisions, Opening, Parameter, Solved, Strategy,
        Takes, analysis_of, answer_plainly, cards_in, fair_sum, floored, hints, play_with, room_to_show,
        rough_estimate, solved, syntax, syntax_of, together, true_size,
    };
    pub use crate::penney::conway::{Leading, LeadingNumbers, leading_numbers};
    pub use crate::penney::play::{LastGame, Played, Shown, play};
    pub use crate::penney::search::{pattern_letters, rule_of_thumb};
    pub use crate::random::spelling::{read_faces, read_flips};
    pub use crate::random::unbent;
    pub use crate::stack::with_stack;
}
