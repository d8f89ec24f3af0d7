//! How to draw fairly with a real coin or die, and what it costs.

mod data;
mod report;

use std::io::{self, Write};
use std::ops::RangeInclusive;

use serde::Deserialize;
use tirada::{Budget, Plan, Weights};

use super::tool::Tool;
use crate::answer::Answer;
use crate::input;
use crate::list::{Entrants, ListInput, ListSource, Repeats, remarks_on};
use crate::note::Remark;
use crate::refusal::{Refusal, Status};
use crate::report::{Note, Report};
use crate::style::Style;
use crate::work::Slot;

const MOST_PLANS: u64 = 1000;

/// A lone number in the list is a number of options, and a lone `A..B` is a plan for each. Weights need no names.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(default)]
pub struct PlanQuestion {
    pub list: ListInput,
    pub with: Option<String>,
}

pub(crate) struct PlanAnswer {
    tool: Tool,
    plans: Vec<Planned>,
    is_range: bool,
    is_weighted: bool,
    names: Option<Entrants>,
    remarks: Vec<Remark>,
}

struct Planned {
    weights: Weights,
    plan: Plan,
}

impl PlanQuestion {
    pub(crate) fn answer(mut self, budget: &mut Budget) -> Result<PlanAnswer, Refusal> {
        let tool = Tool::read(self.with.as_deref().unwrap_or("coin"))?;
        let is_weighted = self.list.has_weights();
        let mut answer = PlanAnswer {
            tool,
            plans: Vec::new(),
            is_range: false,
            is_weighted,
            names: None,
            remarks: Vec::new(),
        };
        let plan = |weights: Weights, budget: &mut Budget| -> Result<Planned, Refusal> {
            Ok(Planned { plan: Plan::new_within(&weights, tool.sides(), budget)?, weights })
        };
        if let Some((counts, is_range)) = self.counts()? {
            if !is_weighted {
                answer.plans =
                    counts.map(|count| plan(Weights::equal(count)?, budget)).collect::<Result<_, _>>()?;
                return Ok(PlanAnswer { is_range, ..answer });
            } else if !is_range {
                self.list.source = ListSource::Options(vec![format!("1..{}", counts.end())]);
            }
        }
        let list = self.list.read(Repeats::Merge, budget)?;
        answer.is_weighted |= !list.weights.are_equal();
        Ok(PlanAnswer {
            remarks: remarks_on(&list),
            plans: vec![plan(list.weights, budget)?],
            names: Some(list.names),
            ..answer
        })
    }

    /// A table of costs stands beside one plan.
    pub(crate) fn slot(&self) -> Slot {
        if matches!(self.counts(), Ok(Some((_, true)))) { Slot::Aside } else { Slot::Solution }
    }

    /// The numbers of options that stand in place of a list, and whether they were written as a range.
    fn counts(&self) -> Result<Option<(RangeInclusive<u64>, bool)>, Refusal> {
        let ListSource::Options(options) = &self.list.source else { return Ok(None) };
        let count = |text| input::count(text, 1, message!("what-options"));
        let is_numeric = |text: &str| text.trim().chars().all(|c| c.is_ascii_digit() || "+-.,".contains(c));
        Ok(match &options[..] {
            [] if !self.list.weights.is_empty() => Some((1..=self.list.weights.len() as u64, false)),
            [text] if is_numeric(text) => {
                let (low, high) = text.split_once("..").unwrap_or((text, text));
                let (low, high) = (count(low)?, count(high)?);
                if low > high {
                    return Err(refusal!("error-backward-range", low = low, high = high)
                        .or_try(format!("{high}..{low}")));
                } else if high - low >= MOST_PLANS {
                    return Err(
                        refusal!("error-too-many-plans", limit = MOST_PLANS).with_status(Status::PastLimit)
                    );
                }
                Some((low..=high, text.contains("..")))
            }
            _ => None,
        })
    }
}

impl Answer for PlanAnswer {
    fn report(&self, style: Style) -> Report<'_> {
        if self.is_range {
            report::costs(self, style)
        } else {
            report::instructions(self, &self.plans[0], style)
        }
    }

    fn write_json(&self, notes: &[Note], out: &mut dyn Write) -> io::Result<()> {
        data::json(self, notes, out)
    }

    fn write_csv(&self, out: &mut dyn Write) -> io::Result<()> {
        data::csv(self, out)
    }

    fn remarks(&self) -> &[Remark] {
        &self.remarks
    }
}
