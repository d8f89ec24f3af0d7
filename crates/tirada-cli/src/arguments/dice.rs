use std::path::PathBuf;

use clap::Args;
use tirada_app::{ConditionInput, DiceQuestion, ProgramQuestion, Refusal, RollQuestion, Showing};

use super::Simulate;
use crate::files;

#[derive(Args)]
pub(crate) struct Dice {
    #[arg(value_name = "ROLL", required = true, allow_negative_numbers = true)]
    rolls: Vec<String>,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    depth: Option<String>,
    #[arg(long)]
    explain: bool,
    #[command(flatten)]
    simulate: Simulate,
    #[command(flatten)]
    pub(crate) show: Show,
}

#[derive(Args)]
pub(crate) struct Roll {
    #[arg(value_name = "ROLL", allow_negative_numbers = true)]
    text: String,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    times: Option<String>,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    seed: Option<String>,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    depth: Option<String>,
}

#[derive(Args)]
pub(crate) struct Anydice {
    #[arg(value_name = "FILE")]
    pub(crate) file: PathBuf,
    #[command(flatten)]
    pub(crate) show: Show,
}

#[derive(Args)]
pub(crate) struct Show {
    #[arg(long, value_parser = ["exact", "at-least", "at-most"])]
    view: Option<String>,
    #[arg(long)]
    summary: bool,
    #[arg(long, value_name = "FILE.svg")]
    pub(crate) plot: Option<PathBuf>,
    #[command(flatten)]
    condition: Condition,
}

#[derive(Args)]
#[group(multiple = false)]
#[command(next_help_heading = "condition")]
struct Condition {
    #[arg(long, value_name = "T", allow_negative_numbers = true)]
    exactly: Option<String>,
    #[arg(long, value_name = "T", allow_negative_numbers = true)]
    at_least: Option<String>,
    #[arg(long, value_name = "T", allow_negative_numbers = true)]
    at_most: Option<String>,
    #[arg(long, value_name = "T", allow_negative_numbers = true)]
    more_than: Option<String>,
    #[arg(long, value_name = "T", allow_negative_numbers = true)]
    less_than: Option<String>,
    #[arg(long, value_names = ["LOW", "HIGH"], num_args = 2, action = clap::ArgAction::Set, allow_negative_numbers = true)]
    between: Option<Vec<String>>,
}

impl Dice {
    pub(crate) fn question(&self) -> Result<DiceQuestion, Refusal> {
        super::mistakes::refuse_a_split_roll(&self.rolls)?;
        Ok(DiceQuestion {
            rolls: self.rolls.clone(),
            depth: self.depth.clone(),
            showing: self.show.showing(),
            explain: self.explain,
            simulation: self.simulate.request(),
        })
    }
}

impl From<Roll> for RollQuestion {
    fn from(Roll { text, times, seed, depth }: Roll) -> Self {
        Self { roll: text, times, seed, depth }
    }
}

impl Anydice {
    pub(crate) fn question(&self) -> Result<ProgramQuestion, Refusal> {
        let bytes = files::read_or_stdin(&self.file, ProgramQuestion::MAX_BYTES as u64 + 1)?;
        ProgramQuestion::of_bytes(bytes, self.show.showing())
    }
}

impl Show {
    fn showing(&self) -> Showing {
        Showing { condition: self.condition.input(), view: self.view.clone(), summary: self.summary }
    }
}

impl Condition {
    fn input(&self) -> Option<ConditionInput> {
        (self.exactly.clone().map(ConditionInput::Exactly))
            .or(self.at_least.clone().map(ConditionInput::AtLeast))
            .or(self.at_most.clone().map(ConditionInput::AtMost))
            .or(self.more_than.clone().map(ConditionInput::MoreThan))
            .or(self.less_than.clone().map(ConditionInput::LessThan))
            .or(self.between.as_ref().map(|ends| ConditionInput::Between(ends[0].clone(), ends[1].clone())))
    }
}
