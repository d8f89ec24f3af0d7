//! Whole numbers and fractions of any length, and their rounding.

mod binomial;
mod count;
mod fraction;
mod quotient;
pub(crate) mod words;

pub(crate) use binomial::binomial;
pub use count::Count;
pub use fraction::Fraction;
pub use quotient::Quotient;
