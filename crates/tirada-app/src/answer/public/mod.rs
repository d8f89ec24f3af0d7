//! Draws that anyone can check: announcing, revealing and verifying one, and the selection of RFC 3797.

mod announce;
mod clock;
mod copied;
mod file;
mod found;
mod json;
mod near;
mod outcome;
mod post;
mod prizes;
mod receipt;
mod reply;
mod rfc3797;
mod roster;
mod search;
mod sources;
mod verdict;

pub use announce::{AnnounceQuestion, When};
pub use clock::Clock;
pub use file::Document;
pub use receipt::{RevealQuestion, VerifyQuestion};
pub use rfc3797::{Randomness, Rfc3797Question};
