//! Exactly fair choices among entries, what they cost, and the unfair ways that tempt people.

#[cfg(feature = "beacon")]
mod announcement;
#[cfg(feature = "beacon")]
mod beacon;
pub(crate) mod countdown;
mod optimal;
mod pick;
mod places;
mod plan;
pub(crate) mod replay;
mod rfc3797;
mod shortcut;
pub(crate) mod sizes;
pub(crate) mod turns;
mod urn;

#[cfg(feature = "beacon")]
pub use announcement::{Announcement, Terms};
#[cfg(feature = "beacon")]
pub use beacon::Beacon;
pub use optimal::Optimal;
pub use pick::{Draw, Method};
pub use plan::{Plan, Round};
pub use rfc3797::Rfc3797;
pub use shortcut::Shortcut;
