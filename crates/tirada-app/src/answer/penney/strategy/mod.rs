//! How to choose a pattern.

mod opening;
mod reply;
mod table;

pub use opening::OpeningQuestion;
pub use reply::ReplyQuestion;
pub use table::TableQuestion;

/// The most patterns that one sentence lists.
const MOST_LISTED: usize = 48;
