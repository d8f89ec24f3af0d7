//! Exactly fair choices among entries, what they cost, and the unfair ways that tempt people.

mod optimal;
mod pick;
mod plan;
pub(crate) mod replay;
pub(crate) mod rule;
pub(crate) mod shortcut;
mod urn;
mod weights;

pub use optimal::Optimal;
pub use pick::{Draw, Method};
pub use plan::{Plan, Round};
pub use shortcut::Shortcut;
pub use weights::Weights;
