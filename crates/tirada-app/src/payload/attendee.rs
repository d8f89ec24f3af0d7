//! Where each person stands in a round of turns.

use serde::Serialize;

#[derive(Clone, Copy, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "TurnStanding"))]
pub(crate) struct Standing {
    pub(crate) has_had_turn: bool,
    pub(crate) is_absent: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Attendee {
    pub(crate) name: String,
    #[serde(flatten)]
    pub(crate) standing: Standing,
}
