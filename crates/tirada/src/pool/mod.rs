//! Pools: dice thrown together or cards dealt together, read as a whole.
//!
//! A [`Pool`] can keep its highest or lowest members, add them up and count them. For any other reading, write a
//! [`Scorer`]. Neither lists the hands: they walk the faces, so twenty dice or thirteen cards are quick.
//!
//! ```
//! use tirada::{Budget, Condition, pool::Pool};
//!
//! let hand = Pool::deal([("land", 24), ("spell", 36)], 7)?;
//! let lands = hand.count(|card| *card == "land", &mut Budget::new())?;
//! assert!((lands.chance(Condition::Between(2, 4)).to_f64() - 0.7746).abs() < 1e-4);
//! # Ok::<(), tirada::Error>(())
//! ```

mod actions;
mod faces;
pub(crate) mod hands;
pub(crate) mod joint;
pub(crate) mod keep;
pub(crate) mod kind;
mod lineups;
pub(crate) mod modifier;
pub(crate) mod poker;
pub(crate) mod recipe;
mod scorer;
pub(crate) mod shapes;
pub(crate) mod uncut;
mod walk;
mod worth;

pub(crate) use actions::compounded;
pub use faces::Pool;
pub use scorer::{Scorer, score};
pub(crate) use walk::Order;

/// The most dice that are really thrown at once, rerolls and explosions included.
pub(crate) const MOST_THROWN: u32 = 1_000_000;
