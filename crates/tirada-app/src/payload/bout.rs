//! Where a match of Penney's game stands, for a front end to show and to carry on.

use serde::Serialize;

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
