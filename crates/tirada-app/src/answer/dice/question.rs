//! A question about dice as the user typed it, and its reading.

use std::num::IntErrorKind;

use serde::Deserialize;
use tirada::internal::syntax::Hint;
use tirada::internal::syntax_of;
use tirada::{Condition, Roll};

use crate::answer::views::View;
use crate::fix::Fix;
use crate::{Refusal, Remark, Simulation, input};

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(default, rename_all = "kebab-case")]
pub struct DiceQuestion {
    pub rolls: Vec<String>,
    pub depth: Option<String>,
    pub explain: bool,
    #[serde(flatten)]
    pub showing: Showing,
    #[serde(flatten)]
    pub simulation: Simulation,
}

/// What to show of some distributions.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(default)]
pub struct Showing {
    pub condition: Option<ConditionInput>,
    pub view: Option<String>,
    pub summary: bool,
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

pub(super) fn read_rolls(typed: &[String], depth: Option<&str>) -> Result<Vec<Roll>, Refusal> {
    if typed.is_empty() {
        return Err(refusal!("error-empty-roll").or_try("2d6"));
    }
    let depth = read_depth(depth)?;
    let mut rolls = Vec::new();
    for text in typed {
        for one in tirada::internal::swept(text).map_err(|error| Refusal::of_input(&error, text))? {
            // A mistake is shown in what was typed, so that its fix keeps the sweep.
            rolls.push(read_roll(&one, depth).map_err(|refusal| refusal.in_sweep(&one, text))?);
        }
    }
    Ok(rolls)
}

impl Showing {
    pub(super) fn read_condition(&self) -> Result<Option<Condition>, Refusal> {
        let Some(input) = &self.condition else { return Ok(None) };
        Ok(Some(match input {
            ConditionInput::Exactly(text) => Condition::Exactly(target(text)?),
            ConditionInput::AtLeast(text) => Condition::AtLeast(target(text)?),
            ConditionInput::AtMost(text) => Condition::AtMost(target(text)?),
            ConditionInput::MoreThan(text) => Condition::MoreThan(target(text)?),
            ConditionInput::LessThan(text) => Condition::LessThan(target(text)?),
            ConditionInput::Between(low, high) => match (target(low)?, target(high)?) {
                (low, high) if low > high => {
                    return Err(refusal!("error-backward-range", low = low, high = high));
                }
                (low, high) => Condition::Between(low, high),
            },
        }))
    }

    pub(super) fn read_view(&self) -> Result<View, Refusal> {
        let views = [("exact", View::Exact), ("at-least", View::AtLeast), ("at-most", View::AtMost)];
        input::choice(self.view.as_deref().unwrap_or("exact"), &views)
    }
}

fn target(text: &str) -> Result<i64, Refusal> {
    text.trim().replace('−', "-").parse::<i64>().map_err(|error| {
        if matches!(error.kind(), IntErrorKind::PosOverflow | IntErrorKind::NegOverflow) {
            input::too_large(text)
        } else {
            refusal!("error-bad-target", text = text)
        }
    })
}

pub(super) fn read_depth(text: Option<&str>) -> Result<Option<usize>, Refusal> {
    text.map(|text| input::length(text, 0, message!("what-depth"))).transpose()
}

pub(super) fn read_roll(text: &str, depth: Option<usize>) -> Result<Roll, Refusal> {
    Ok(depth
        .into_iter()
        .fold(Roll::parse(text).map_err(|error| Refusal::of_input(&error, text))?, Roll::with_depth))
}

/// Notes on what in a roll is often not what was meant.
pub(super) fn hints(roll: &Roll) -> impl Iterator<Item = Remark> {
    let note = |hint: &Hint| {
        let (note, other) = match hint {
            Hint::StrictComparison(other) => (note!("note-strict-comparison", other = other), other),
            Hint::SeparateDice(other) => (note!("note-separate-dice", other = other), other),
            Hint::ExplodePoint(other) => (note!("note-explode-point", other = other), other),
        };
        note.with_fix(Fix::Retype { old: Some(roll.text().into()), new: other.clone() })
    };
    syntax_of(roll).1.iter().map(note)
}
