//! Penney's game: odds, strategy and play.

mod odds;
mod play;
mod setting;
mod strategy;

pub use odds::OddsQuestion;
pub use play::PlayQuestion;
pub use setting::GameInput;
pub use strategy::{OpeningQuestion, ReplyQuestion, TableQuestion};
