//! Distributions, and the methods that build them.

pub(crate) mod combine;
pub(crate) mod condition;
mod convolve;
mod distribution;
pub(crate) mod explain;
pub(crate) mod fair;
pub(crate) mod keep;
mod observed;
mod power;
pub(crate) mod shapes;
mod statistics;
mod versus;
pub(crate) mod views;
pub(crate) mod walk;

pub use condition::Condition;
pub use distribution::{Distribution, Outcome};
pub use versus::Versus;
