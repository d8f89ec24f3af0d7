//! A list that the user sees as a table, as on the page. Its rows have the verdicts that its entries come from.

mod edits;
mod preview;
mod retyped;

pub(crate) use self::edits::{Edit, edited};
pub use self::preview::{Preview, Window};
