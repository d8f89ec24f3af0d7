//! Dice notation: its grammar, its exact evaluation, and rolling it.

pub(crate) mod answer;
mod edits;
mod evaluate;
mod faces;
mod fixes;
mod givens;
mod hint;
mod lexical;
mod meaning;
mod packs;
mod parser;
pub(crate) mod question;
mod randomness;
mod recursion;
mod roll;
pub(crate) mod rolled;
mod roller;
pub(crate) mod simple_draw;
mod slips;
mod solving;
mod sums;
mod sweep;
pub mod syntax;
mod usage;
mod value;

pub use evaluate::{Choice, Chosen, room_to_show};
pub use parser::function_names;
pub use roll::{Roll, fair_sum, floored, hints, play_with, strategy, syntax_of, together};
pub use roller::Chooser;
pub use solving::{rough_estimate, true_size};
