//! Whole numbers and fractions of any length, weights, and rounding.

mod count;
mod factors;
pub(crate) mod fixed;
mod fraction;
mod lifting;
pub(crate) mod linear;
mod modular;
mod operators;
mod quotient;
pub(crate) mod smooth;
mod sparse;
mod weights;
mod whole;
pub(crate) mod words;

pub use count::Count;
pub use fraction::{Fraction, over_one_total};
pub use quotient::Quotient;
pub(crate) use weights::whole_weights;
pub use weights::{Weight, Weights};
pub(crate) use whole::{binomial, factorial, in_base};
