use std::path::{Path, PathBuf};

use clap::Args;
use tirada_app::{
    ConditionInput, DiceQuestion, Example, FindInput, Language, ProgramQuestion, Refusal, RollQuestion,
    Showing, question_text,
};

use super::Simulate;
use crate::files;

#[derive(Args)]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub(crate) struct Dice {
    #[arg(value_name = "ROLL", required_unless_present_any = ["from", "example"], allow_negative_numbers = true)]
    rolls: Vec<String>,
    #[command(flatten)]
    pub(crate) file: FromFile,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    depth: Option<String>,
    #[arg(long, conflicts_with = "estimate")]
    exact: bool,
    #[arg(long)]
    estimate: bool,
    #[arg(long)]
    explain: bool,
    #[arg(long)]
    tree: bool,
    #[arg(long, value_name = "SEARCH", requires = "reach")]
    find: Option<String>,
    #[arg(long, value_name = "VALUE", requires = "find", allow_negative_numbers = true)]
    reach: Option<String>,
    #[arg(long, value_name = "ANSWER", requires = "find")]
    of: Option<String>,
    #[arg(long, value_name = "COUNT", num_args = 1.., value_delimiter = ',', allow_negative_numbers = true)]
    #[arg(conflicts_with_all = ["simulate", "tree", "explain", "find", "Condition"])]
    observed: Option<Vec<String>>,
    #[arg(long, value_name = "FILE.csv")]
    pub(crate) strategy: Option<PathBuf>,
    #[command(flatten)]
    simulate: Simulate,
    #[command(flatten)]
    pub(crate) show: Show,
}

#[derive(Args)]
pub(crate) struct Roll {
    #[arg(
        value_name = "ROLL",
        required_unless_present_any = ["from", "example"],
        conflicts_with_all = ["from", "example"],
        allow_negative_numbers = true
    )]
    text: Option<String>,
    #[command(flatten)]
    file: FromFile,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    times: Option<String>,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    seed: Option<String>,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    depth: Option<String>,
}

#[derive(Args)]
pub(crate) struct FromFile {
    #[arg(long, value_name = "FILE")]
    pub(crate) from: Option<PathBuf>,
    #[arg(long, value_name = "NAME", conflicts_with = "from")]
    example: Option<String>,
    #[arg(long, value_name = "SETTING", allow_hyphen_values = true)]
    set: Vec<String>,
}

#[derive(Args)]
pub(crate) struct Examples {
    #[arg(value_name = "WORD")]
    pub(crate) search: Vec<String>,
    #[arg(long, value_name = "NAME", conflicts_with = "search")]
    pub(crate) text: Option<String>,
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
    #[arg(long, value_name = "P", allow_negative_numbers = true)]
    percentile: Vec<String>,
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
    pub(crate) fn question(&self, language: Language) -> Result<DiceQuestion, Refusal> {
        super::mistakes::refuse_a_file(&self.rolls)?;
        if let [_, .., target] = &self.rolls[..]
            && self.exact
            && target.parse::<i64>().is_ok()
        {
            return Err(tirada_app::refusal!("error-unknown-option", text = format!("--exact {target}"))
                .or_try("--exactly"));
        }
        super::mistakes::refuse_a_split_roll(&self.rolls)?;
        Ok(DiceQuestion {
            rolls: self.file.text(language)?.into_iter().chain(self.rolls.clone()).collect(),
            set: self.file.set.clone(),
            depth: self.depth.clone(),
            showing: self.show.showing(),
            accuracy: self.exact.then_some("exact").or(self.estimate.then_some("estimate")).map(String::from),
            explain: self.explain,
            tree: self.tree,
            find: self.find.clone().zip(self.reach.clone()).map(|(range, reach)| FindInput {
                range,
                reach,
                of: self.of.clone(),
            }),
            observed: self
                .observed
                .clone()
                .map(|counts| counts.into_iter().filter(|count| !count.is_empty()).collect()),
            strategy: self.strategy.is_some(),
            simulation: self.simulate.request(),
        })
    }
}

impl Roll {
    pub(crate) fn question(self, language: Language) -> Result<RollQuestion, Refusal> {
        super::mistakes::refuse_a_file(self.text.as_slice())?;
        let roll = self.file.text(language)?.or(self.text).unwrap_or_default();
        Ok(RollQuestion { roll, set: self.file.set, times: self.times, seed: self.seed, depth: self.depth })
    }
}

impl FromFile {
    fn text(&self, language: Language) -> Result<Option<String>, Refusal> {
        if let Some(name) = &self.example {
            return Ok(Some(Example::named(name)?.text(language)));
        }
        Ok(self.from.as_deref().map(text_of).transpose()?.map(|text| text.trim_end().into()))
    }
}

impl Anydice {
    pub(crate) fn question(&self) -> Result<ProgramQuestion, Refusal> {
        Ok(ProgramQuestion { program: text_of(&self.file)?, showing: self.show.showing() })
    }
}

fn text_of(file: &Path) -> Result<String, Refusal> {
    question_text(files::read_or_stdin(file, ProgramQuestion::MAX_BYTES as u64 + 1)?)
}

impl Show {
    fn showing(&self) -> Showing {
        Showing {
            condition: self.condition.input(),
            view: self.view.clone(),
            summary: self.summary,
            percentiles: self.percentile.clone(),
        }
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
