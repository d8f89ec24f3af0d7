//! Where a draw with real throws stands, for a front end to show and to carry on.

use serde::Serialize;

/// A draw with real throws, as far as it has gone.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Dialogue {
    pub intro: String,
    /// Each throw so far, as it may be typed.
    pub throws: Vec<String>,
    pub turns: Vec<Turn>,
    /// How many entries are drawn. When it changes, so do the combinations.
    pub stage: usize,
    /// What an unfinished round has settled.
    pub status: Option<String>,
    /// The request for the next throw, unless the draw is done.
    pub ask: Option<String>,
    /// The possible replies, if they are few.
    pub faces: Vec<Face>,
}

/// Some throws and what they meant.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Turn {
    pub throws: String,
    pub meaning: String,
    /// They were discarded.
    pub struck: bool,
    /// They drew an entry.
    pub decisive: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Face {
    pub value: String,
    pub label: String,
}
