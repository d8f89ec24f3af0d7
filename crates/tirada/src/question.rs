//! Questions in dice notation that go beyond one roll of numbers: cards, words, several answers, inputs and sweeps.
//!
//! [`Question`] reads such a text into [`Roll`](crate::Roll)s, and [`Roll::answer`](crate::Roll::answer) gives the odds
//! of one, whatever its results are.
//!
//! ```
//! use tirada::question::Value;
//! use tirada::{Budget, Roll};
//!
//! // A move in Apocalypse World, given that it did not miss.
//! let roll = Roll::parse(r#"let total = 2d6 + 1; given total > 6; if(total <= 9, "partial", "full")"#)?;
//! let answer = roll.answer(&mut Budget::new())?;
//! assert_eq!(answer.results.to_odds().chance(|result| *result == Value::from("full")).to_string(), "5/13");
//! assert_eq!(answer.given.unwrap().to_string(), "13/18");
//! # Ok::<(), tirada::Error>(())
//! ```

pub use crate::notation::answer::{Answer, Mean, OddsOrMean, Results, Value};
pub use crate::notation::question::{Input, Question};
pub use crate::notation::rolled::{Piece, Played, Turn};
pub use crate::notation::search::{Found, Search};
pub use crate::notation::tree::{Branch, Leaf, Stage, Tree};
