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
use crate::list::Called;

/// What an answer has for a front end to act on. Most answers have only their report.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", content = "content", rename_all = "kebab-case")]
pub enum Payload {
    /// The round that decides a public draw.
    Awaited(Awaited),
    /// How a match of Penney's game stands.
    Bout(Bout),
    /// `H` or `T` for each flip of a coin.
    Flips(Vec<&'static str>),
    /// The outcomes of a roll whose real throws are to be counted.
    Outcomes(Vec<String>),
    /// Who gives to whom in a Secret Santa, which its report may keep secret.
    Gifts(Vec<Gift>),
    /// A pick, a shuffle or teams.
    Draw {
        /// How it has gone so far, if its throws are real.
        dialogue: Option<Dialogue>,
        /// Among whom its winners were drawn, once it has winners.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        show: Option<Show>,
    },
    /// Every turn so far, after a draw by turns.
    Called(Vec<Called>),
    /// How the turns stand, with no draw.
    Turns {
        /// Who has had a turn in this round, and who is absent.
        attendance: Vec<Attendee>,
        /// Among whom the next turn will be drawn.
        show: Show,
    },
}

/// A public draw, when its round is due, and where a person can fetch it then.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Awaited {
    pub commitment: String,
    pub time: String,
    pub address: String,
}
