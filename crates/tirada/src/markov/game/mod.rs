//! Games in which players choose, on an arena of numbered nodes.
//!
//! `play` finds the best play in floats, with a proved error. `exact` settles what floats leave in doubt, and `chain`
//! hands the game under that play to the solvers of plain chains.

pub(crate) mod arena;
pub(crate) mod chain;
mod components;
mod cycle;
mod elimination;
mod ending;
mod exact;
pub(crate) mod numbers;
pub(crate) mod play;
pub(crate) mod worth;
