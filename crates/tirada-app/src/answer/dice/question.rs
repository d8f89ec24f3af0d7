//! A question about dice as the user typed it, and its reading.

use serde::Deserialize;
use tirada::Accuracy;
use tirada::question::Question;

use super::program::ProgramQuestion;
use crate::answer::views::View;
use crate::form::with_settings;
use crate::input::{self, Simulation};
use crate::list;
use crate::refusal::{Refusal, Status};

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(default, rename_all = "kebab-case")]
pub struct DiceQuestion {
    pub rolls: Vec<String>,
    /// Values for inputs, each as `NAME=VALUE`.
    #[cfg_attr(test, ts(as = "Option<Vec<String>>"))]
    pub set: Vec<String>,
    pub depth: Option<String>,
    /// `exact`, `estimate`, or `quick` for an estimate of what would be slow. Without it, what is too large is estimated.
    pub accuracy: Option<String>,
    pub explain: bool,
    #[cfg_attr(test, ts(as = "Option<bool>"))]
    pub tree: bool,
    pub find: Option<FindInput>,
    /// How often each outcome came up in real throws. With no counts, the answer only names the outcomes.
    pub observed: Option<Vec<String>>,
    /// Whether its strategy is to be saved.
    #[cfg_attr(test, ts(as = "Option<bool>"))]
    pub strategy: bool,
    #[serde(flatten)]
    pub showing: Showing,
    #[serde(flatten)]
    pub simulation: Simulation,
}

/// A question asked backwards.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct FindInput {
    /// `NAME=LOW..HIGH`.
    pub range: String,
    pub reach: String,
    /// The label of an answer, or its number. Without it, the first is meant.
    pub of: Option<String>,
}

/// What to show of some distributions.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(default)]
pub struct Showing {
    pub condition: Option<ConditionInput>,
    pub view: Option<String>,
    pub summary: bool,
    #[cfg_attr(test, ts(as = "Option<Vec<String>>"))]
    pub percentiles: Vec<String>,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum ConditionInput {
    Exactly(String),
    AtLeast(String),
    AtMost(String),
    MoreThan(String),
    LessThan(String),
    Between(String, String),
}

/// The text of a question or a program from a file, in any encoding that lists can have.
pub fn question_text(bytes: Vec<u8>) -> Result<String, Refusal> {
    if bytes.len() > ProgramQuestion::MAX_BYTES {
        return Err(refusal!("error-program-too-long", limit = ProgramQuestion::MAX_BYTES / 1_000_000)
            .with_status(Status::PastLimit));
    }
    let text = list::decode(bytes).map_err(|_| refusal!("error-program-not-text"))?;
    Ok(text.trim_start_matches('\u{feff}').into())
}

/// All that decides which rolls there are.
#[derive(Clone, PartialEq)]
pub(super) struct Typed {
    pub(super) texts: Vec<String>,
    pub(super) set: Vec<String>,
    pub(super) depth: Option<String>,
    pub(super) accuracy: Accuracy,
}

impl Typed {
    pub(super) fn read(&self) -> Result<Vec<Question>, Refusal> {
        if self.texts.is_empty() {
            return Err(refusal!("error-empty-roll").or_try("2d6"));
        }
        let depth =
            self.depth.as_deref().map(|text| input::length(text, 0, message!("what-depth"))).transpose()?;
        let read = |text: &String| {
            let question = Question::parse(text).map_err(|error| Refusal::of_input(&error, text))?;
            Ok(depth.into_iter().fold(question.with_accuracy(self.accuracy), Question::with_depth))
        };
        let questions = self.texts.iter().map(read).collect::<Result<_, Refusal>>()?;
        with_settings(questions, &self.set)
    }
}

pub(super) fn read_accuracy(text: Option<&str>) -> Result<Accuracy, Refusal> {
    let choices =
        [("exact", Accuracy::Exact), ("estimate", Accuracy::Estimate), ("quick", Accuracy::EstimateIfSlow)];
    text.map_or(Ok(Accuracy::EstimateIfTooLarge), |text| input::choice(text, &choices))
}

impl Showing {
    pub(super) fn read_view(&self) -> Result<View, Refusal> {
        let views = [("exact", View::Exact), ("at-least", View::AtLeast), ("at-most", View::AtMost)];
        input::choice(self.view.as_deref().unwrap_or("exact"), &views)
    }
}
