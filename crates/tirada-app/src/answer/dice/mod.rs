//! The chances of one roll or several.

mod data;
mod explain;
mod figures;
mod program;
mod question;
mod reading;
mod report;
mod rolling;

use std::io::{self, Write};

use itertools::Itertools;
use tirada::internal::{Quotient, View, simulate, syntax_of};
use tirada::{Budget, Condition, Count, Distribution, Fraction, Roll, Truncation, Versus};

pub use program::ProgramQuestion;
pub use question::{ConditionInput, DiceQuestion, Showing};
pub use rolling::RollQuestion;

use crate::report::{Note, Report};
use crate::{Answer, Refusal, Remark, Style, Value};

pub(crate) struct DiceAnswer {
    rolls: Vec<Solved>,
    /// The outputs of a program that have no outcomes, each with its place among all of them.
    empty: Vec<(usize, String)>,
    condition: Option<Condition>,
    versus: Option<Versus>,
    view: View,
    summary: bool,
    explain: bool,
    remarks: Vec<Remark>,
}

/// A distribution with its name and the figures that every format gives.
struct Solved {
    name: String,
    /// The notation that it came from, if it did.
    roll: Option<Roll>,
    distribution: Distribution,
    truncated: Option<Truncation>,
    mean: Fraction,
    variance: Fraction,
    median: i64,
    modes: Vec<i64>,
    chance: Option<Chance>,
    observed: Option<Distribution>,
}

struct Chance {
    favourable: Count,
    probability: Fraction,
}

impl DiceQuestion {
    pub(crate) fn answer(&self, budget: &mut Budget) -> Result<DiceAnswer, Refusal> {
        let mut answer = DiceAnswer { explain: self.explain, ..DiceAnswer::new(&self.showing)? };
        let (mut remarks, rolls) = (Vec::new(), self.read_rolls()?);
        for (i, roll) in rolls.into_iter().enumerate() {
            let refusal = |error| Refusal::of_input(&error, roll.text());
            let analysis = roll.analyse_within(budget).map_err(refusal)?;
            let observe = |(times, mut coin)| {
                // The dice are rolled as they were counted, so that nothing comes up that has no row.
                let cut =
                    analysis.truncated.iter().fold(roll.clone(), |roll, cut| roll.with_depth(cut.depth));
                simulate(&cut, times, &mut coin, budget).map_err(refusal)
            };
            let observed = self.simulation.read(i)?.map(observe).transpose()?;
            remarks.extend(question::hints(&roll));
            remarks.extend(analysis.rounded_down.then(|| note!("note-rounded-down")));
            let solved = Solved::new(roll.text().into(), analysis.distribution, answer.condition);
            answer.rolls.push(Solved { roll: Some(roll), truncated: analysis.truncated, observed, ..solved });
        }
        let cuts = || answer.rolls.iter().filter_map(|roll| roll.truncated.as_ref());
        if let Some((depth, bound)) =
            cuts().map(|cut| cut.depth).max().zip(cuts().map(|cut| &cut.bound).max())
        {
            let cut = message!("explosions-cut", depth = depth, bound = Value::Bound(bound.clone()));
            remarks.push(note!("note-depth-reached", cut = cut));
        }
        answer.remarks = remarks.into_iter().unique_by(Remark::code).collect();
        answer.compared(budget)
    }
}

impl DiceAnswer {
    /// With no rolls yet.
    fn new(showing: &Showing) -> Result<Self, Refusal> {
        let (condition, view, summary) = (showing.read_condition()?, showing.read_view()?, showing.summary);
        Ok(Self {
            rolls: Vec::new(),
            empty: Vec::new(),
            condition,
            versus: None,
            view,
            summary,
            explain: false,
            remarks: Vec::new(),
        })
    }

    fn compared(mut self, budget: &mut Budget) -> Result<Self, Refusal> {
        if let [first, second] = &self.rolls[..] {
            self.versus = Some(first.distribution.versus_within(&second.distribution, budget)?);
        }
        Ok(self)
    }
}

impl Solved {
    fn new(name: String, distribution: Distribution, condition: Option<Condition>) -> Self {
        let chance = condition.map(|condition| {
            let favourable = distribution.ways(condition);
            Chance { probability: Quotient::new(&favourable, distribution.total()).reduced(), favourable }
        });
        let (mean, variance) = (distribution.mean(), distribution.variance());
        let (median, modes) = (distribution.median(), distribution.modes());
        Self {
            name,
            roll: None,
            distribution,
            truncated: None,
            mean,
            variance,
            median,
            modes,
            chance,
            observed: None,
        }
    }

    /// How many simulated rolls met a condition.
    fn times_observed(&self, condition: Condition) -> Option<u64> {
        self.observed.as_ref()?.ways(condition).to_u64()
    }

    fn name(&self) -> &str {
        &self.name
    }

    /// Whether it is a comparison, which gives 1 for yes.
    fn is_test(&self) -> bool {
        self.roll.as_ref().is_some_and(|roll| syntax_of(roll).0.is_test())
    }
}

impl Answer for DiceAnswer {
    fn report(&self, style: Style) -> Report<'_> {
        report::report(self, style)
    }

    fn write_json(&self, notes: &[Note], out: &mut dyn Write) -> io::Result<()> {
        data::json(self, notes, out)
    }

    fn write_csv(&self, out: &mut dyn Write) -> io::Result<()> {
        if self.summary { data::summary_csv(self, out) } else { data::outcomes_csv(self, out) }
    }

    fn remarks(&self) -> &[Remark] {
        &self.remarks
    }
}
