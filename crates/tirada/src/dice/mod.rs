//! Distributions, and the methods that build them.

mod condition;
mod convolve;
mod distribution;
pub(crate) mod explain;
pub(crate) mod fair;
mod observed;
mod power;
mod statistics;
mod versus;
pub(crate) mod views;

pub use condition::Condition;
pub use distribution::{Distribution, Outcome};
pub use versus::Versus;
