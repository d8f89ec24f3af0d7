//! What some answers give a front end to act on, beside the report that it shows.

mod attendee;
mod bout;
mod dialogue;
mod gift;
mod show;

use serde::Serialize;

pub use self::attendee::Attendee;
pub(crate) use self::attendee::Standing;
pub use self::bout::{Bout, Token};
pub use self::dialogue::{Dialogue, Face, Turn};
pub use self::gift::Gift;
pub use self::show::Show;

/// A public draw, when its round is due, and where a person can fetch it then.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Awaited {
    pub commitment: String,
    pub time: String,
    pub address: String,
}
