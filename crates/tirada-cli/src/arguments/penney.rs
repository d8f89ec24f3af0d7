use std::path::PathBuf;

use clap::{Args, Subcommand};
use tirada_app::{GameInput, OddsQuestion, OpeningQuestion, PlayQuestion, ReplyQuestion, TableQuestion};

use super::Simulate;

#[derive(Subcommand)]
pub(crate) enum Penney {
    Odds(Odds),
    Reply(Reply),
    Opening(Opening),
    Table(Table),
    Play(Play),
}

#[derive(Args)]
pub(crate) struct Odds {
    #[arg(value_name = "PATTERN", required = true)]
    patterns: Vec<String>,
    #[arg(long)]
    explain: bool,
    #[arg(long, value_name = "FILE.svg")]
    pub(crate) plot: Option<PathBuf>,
    #[command(flatten)]
    simulate: Simulate,
    #[command(flatten)]
    game: Game,
}

#[derive(Args)]
pub(crate) struct Reply {
    #[arg(value_name = "PATTERN")]
    pattern: String,
    #[command(flatten)]
    game: Game,
}

#[derive(Args)]
pub(crate) struct Opening {
    #[arg(value_name = "LENGTH", allow_negative_numbers = true)]
    length: String,
    #[command(flatten)]
    game: Game,
}

#[derive(Args)]
pub(crate) struct Table {
    #[arg(value_name = "LENGTH", allow_negative_numbers = true)]
    length: Option<String>,
    #[arg(long)]
    matrix: bool,
    #[command(flatten)]
    game: Game,
}

#[derive(Args)]
pub(crate) struct Play {
    #[arg(value_name = "PATTERN")]
    patterns: Vec<String>,
    #[arg(long)]
    second: bool,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    seed: Option<String>,
    #[command(flatten)]
    game: Game,
}

const NOT_ROULETTE: [&str; 4] = ["heads", "sides", "symbols", "cards"];
const NOT_CARDS: [&str; 4] = ["heads", "sides", "symbols", "roulette"];

#[derive(Args)]
#[command(next_help_heading = "game")]
struct Game {
    #[arg(long, value_name = "P", group = "kind", allow_negative_numbers = true)]
    heads: Option<String>,
    #[arg(long, value_name = "S", group = "kind", allow_negative_numbers = true)]
    sides: Option<String>,
    #[arg(long, value_name = "A=3", group = "kind", num_args = 1..)]
    symbols: Vec<String>,
    #[arg(long, value_name = "WHEEL", group = "kind", value_parser = ["american", "european"])]
    roulette: Option<String>,
    #[arg(long, value_name = "RULE", requires = "roulette", conflicts_with_all = NOT_ROULETTE)]
    #[arg(value_parser = ["wildcard", "restart", "symbol", "skip"])]
    green: Option<String>,
    #[arg(long, group = "kind")]
    cards: bool,
    #[arg(long, value_name = "N", requires = "cards", conflicts_with_all = NOT_CARDS, allow_negative_numbers = true)]
    red: Option<String>,
    #[arg(long, value_name = "N", requires = "cards", conflicts_with_all = NOT_CARDS, allow_negative_numbers = true)]
    black: Option<String>,
    #[arg(long, value_name = "RULE", requires = "cards", conflicts_with_all = NOT_CARDS)]
    #[arg(value_parser = ["tricks", "first", "cards"])]
    score: Option<String>,
}

impl From<Game> for GameInput {
    fn from(Game { heads, sides, symbols, roulette, green, cards, red, black, score }: Game) -> Self {
        Self { heads, sides, symbols, roulette, green, cards, red, black, score }
    }
}

impl From<Odds> for OddsQuestion {
    fn from(odds: Odds) -> Self {
        Self {
            patterns: odds.patterns,
            explain: odds.explain,
            game: odds.game.into(),
            simulation: odds.simulate.request(),
        }
    }
}

impl From<Reply> for ReplyQuestion {
    fn from(Reply { pattern, game }: Reply) -> Self {
        Self { pattern, game: game.into() }
    }
}

impl From<Opening> for OpeningQuestion {
    fn from(Opening { length, game }: Opening) -> Self {
        Self { length, game: game.into() }
    }
}

impl From<Table> for TableQuestion {
    fn from(Table { length, matrix, game }: Table) -> Self {
        Self { length, matrix, game: game.into() }
    }
}

impl From<Play> for PlayQuestion {
    fn from(Play { patterns, second, seed, game }: Play) -> Self {
        Self { patterns, second, seed, game: game.into(), opening: None, in_mind: None, games: 0 }
    }
}
