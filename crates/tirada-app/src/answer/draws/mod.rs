//! Fair draws: their plans, the unfair shortcuts, and the draws themselves.

mod dialogue;
mod flip;
mod pick;
mod plan;
mod shortcut;
mod tool;

pub use flip::FlipQuestion;
pub use pick::{DrawKind, DrawQuestion, RealThrows};
pub use plan::PlanQuestion;
pub use shortcut::ShortcutQuestion;
