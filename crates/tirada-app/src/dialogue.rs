//! Where a draw with real throws or a match stands, for a front end to show and to carry on.

use serde::Serialize;

/// A draw with real throws, as far as it has gone.
#[derive(Default, Serialize)]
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

/// A match of Penney's game, and its last game.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Bout {
    /// What the next question must carry to go on with the same match.
    pub seed: String,
    pub opening: String,
    /// What the game is played with.
    pub setting: String,
    pub intro: String,
    /// Each player with their pattern, and without it.
    pub players: Vec<String>,
    pub names: Vec<String>,
    pub throws: Vec<Token>,
    /// The throws before those shown.
    pub hidden: u64,
    pub verdict: String,
    /// The score so far, alone and beside the exact chances.
    pub tally: String,
    pub running: String,
}

/// One throw or card.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Token {
    pub text: String,
    /// The same in every language.
    pub letter: String,
    pub completes: bool,
    /// Whose pattern it completes, if only one.
    pub player: Option<usize>,
}
