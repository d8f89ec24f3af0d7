//! Exactly fair choices among entries, what they cost, and the unfair ways that tempt people.

mod weights;

pub use weights::Weights;
