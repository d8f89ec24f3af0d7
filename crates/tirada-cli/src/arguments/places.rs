//! The commands that put people into places: things, the slots of a knockout, and the fixtures of a league.

use std::path::{Path, PathBuf};

use clap::{ArgGroup, Args};
use tirada_app::{
    AssignQuestion, BracketQuestion, LeagueQuestion, ListInput, ListSource, Question, Refusal, Style, Things,
    read_places, refusal,
};

use super::arrangements::Sets;
use super::list::List;
use crate::files;

#[derive(Args)]
#[command(group = ArgGroup::new("things").args(["to", "to_from"]).required(true))]
pub(crate) struct Assign {
    #[arg(long, value_name = "THING", num_args = 1..)]
    to: Vec<String>,
    #[arg(long, value_name = "FILE")]
    to_from: Option<PathBuf>,
    #[arg(long, value_name = "C", conflicts_with = "to")]
    to_column: Vec<String>,
    #[arg(long, value_name = "C", conflicts_with = "to")]
    places_column: Option<String>,
    #[command(flatten)]
    lot: Lot,
    #[arg(long, value_names = ["NAME", "THING"], help_heading = "rules")]
    never: Vec<String>,
    #[arg(long, value_name = "FILE", help_heading = "rules")]
    never_from: Vec<PathBuf>,
    #[command(flatten)]
    apart: Sets<false>,
    #[command(flatten)]
    together: Sets<true>,
    #[command(flatten)]
    list: List,
}

#[derive(Args)]
pub(crate) struct Bracket {
    #[command(flatten)]
    lot: Lot,
    #[arg(long, value_name = "FILE.svg", conflicts_with = "odds")]
    pub(crate) plot: Option<PathBuf>,
    #[arg(long, value_name = "C", help_heading = "rules")]
    rank_column: Option<String>,
    #[arg(long, help_heading = "rules", requires = "rank_column")]
    highest_first: bool,
    #[arg(long, value_name = "C", help_heading = "rules")]
    group_column: Option<String>,
    #[command(flatten)]
    apart: Sets<false>,
    #[command(flatten)]
    pub(crate) list: List,
}

#[derive(Args)]
pub(crate) struct League {
    #[arg(long)]
    twice: bool,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    seed: Option<String>,
    #[command(flatten)]
    list: List,
}

/// A draw, or else its odds.
#[derive(Args)]
struct Lot {
    #[arg(long)]
    odds: bool,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, conflicts_with = "odds")]
    seed: Option<String>,
}

impl Assign {
    pub(crate) fn question(&self, style: Style) -> Result<Question, Refusal> {
        let source = match &self.to_from {
            Some(path) => ListSource::Bytes {
                name: Some(path.to_string_lossy().into()),
                bytes: files::read_table(path)?,
            },
            None => match &self.to[..] {
                [only] if Path::new(only).is_file() => {
                    return Err(
                        refusal!("error-thing-is-file", path = only).or_try(format!("--to-from={only}"))
                    );
                }
                things => ListSource::Options(things.into()),
            },
        };
        let things = ListInput { source, columns: self.to_column.clone(), ..ListInput::default() };
        Ok(Question::Assign(AssignQuestion {
            things: Things::Listed(things.into(), self.places_column.clone()),
            never: self.never.as_chunks().0.into(),
            earlier: files::read_each(&self.never_from, read_places)?,
            apart: self.apart.0.clone(),
            together: self.together.0.clone(),
            list: self.list.input(style)?,
            odds: self.lot.odds,
            seed: self.lot.seed.clone(),
        }))
    }
}

impl Bracket {
    pub(crate) fn question(&self, style: Style) -> Result<Question, Refusal> {
        Ok(Question::Bracket(BracketQuestion {
            list: self.list.input(style)?,
            rank_column: self.rank_column.clone(),
            highest_first: self.highest_first,
            group_column: self.group_column.clone(),
            apart: self.apart.0.clone(),
            odds: self.lot.odds,
            seed: self.lot.seed.clone(),
        }))
    }
}

impl League {
    pub(crate) fn question(&self, style: Style) -> Result<Question, Refusal> {
        Ok(Question::League(LeagueQuestion {
            list: self.list.input(style)?,
            twice: self.twice,
            seed: self.seed.clone(),
        }))
    }
}
