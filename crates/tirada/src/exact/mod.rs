//! Whole numbers and fractions of any length, and their rounding.

mod count;
mod fraction;
pub(crate) mod linear;
mod quotient;
mod whole;
pub(crate) mod words;

pub use count::Count;
pub use fraction::Fraction;
pub use quotient::Quotient;
pub(crate) use whole::{binomial, in_base};
