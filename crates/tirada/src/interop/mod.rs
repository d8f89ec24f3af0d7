//! The traits of other crates, each behind the feature of its name.

#[cfg(feature = "rand")]
mod with_rand;
#[cfg(feature = "serde")]
mod with_serde;
