//! The chances of one roll or several.

mod data;
mod explain;
mod family;
mod figures;
mod grid;
mod headings;
mod notes;
mod program;
mod question;
mod reading;
mod report;
mod rolling;
mod solution;
mod solved;
mod values;

use std::io::{self, Write};
use std::rc::Rc;

use itertools::Itertools;
use tirada::internal::favourable;
use tirada::{Condition, Versus};

pub use program::ProgramQuestion;
pub use question::{ConditionInput, DiceQuestion, Showing, question_text};
pub(crate) use reading::reading_of_text;
pub use rolling::RollQuestion;

use self::solution::{Solution, Sweep};
use self::solved::{Chance, Solved};
use crate::answer::views::View;
use crate::report::{Note, Report};
use crate::work::{Shelf, Work};
use crate::{Answer, Refusal, Remark, Style};

/// More rolls than this get a row each, and in text no chart of their outcomes.
const SIDE_BY_SIDE: usize = 3;

/// More series than this cannot be told apart in one chart.
const MOST_CHARTED: usize = 40;

/// What a test gives when it holds.
const YES: Condition = Condition::Exactly(1);

#[derive(Clone)]
pub(crate) struct DiceAnswer {
    rolls: Vec<Solved>,
    empty: Vec<(usize, String)>,
    sweep: Option<Sweep>,
    condition: Option<Condition>,
    versus: Option<Versus>,
    view: View,
    summary: bool,
    explain: bool,
    remarks: Vec<Remark>,
    /// What a person is shown instead, where the condition says nothing about the rolls.
    unconditioned: Option<Box<DiceAnswer>>,
}

impl DiceQuestion {
    pub(crate) fn answer(self, work: &mut Work) -> Result<DiceAnswer, Refusal> {
        let unsolved = DiceAnswer { explain: self.explain, ..DiceAnswer::new(&self.showing)? };
        let typed = question::Typed { texts: self.rolls, set: self.set, depth: self.depth };
        let solution = work.step(Shelf::Solution, typed.clone(), |typed, budget| {
            Solution::of_questions(&typed.read()?, budget)
        })?;
        if let Some(roll) =
            solution.rolls.iter().find(|roll| roll.values.is_some()).filter(|_| unsolved.condition.is_some())
        {
            return Err(refusal!(
                "error-condition-on-words",
                found = roll.value(roll.distribution.max()).to_string()
            ));
        }
        let mut answer = unsolved.with(&solution);
        // The dice are rolled as they were counted, so that nothing comes up that has no row.
        let depths =
            answer.rolls.iter().map(|roll| roll.truncated.as_ref().map(|cut| cut.depth)).collect_vec();
        let observed = self.simulation.run(work, (typed, depths), |((typed, depths), tries), budget| {
            let mut observed = Vec::new();
            for question in typed.read()? {
                for roll in question.rolls() {
                    let roll =
                        depths[observed.len()].into_iter().fold(roll.clone(), tirada::Roll::with_depth);
                    let results = roll.simulate(tries.times, &mut tries.coin(observed.len()), budget);
                    observed.push(results.map_err(|error| Refusal::of_input(&error, question.text()))?);
                }
            }
            Ok(observed)
        })?;
        for (roll, observed) in answer.rolls.iter_mut().zip(observed.as_deref().into_iter().flatten()) {
            roll.observed = Some(Rc::new(roll.placed(observed)));
        }
        Ok(answer.without_an_idle_condition())
    }
}

impl DiceAnswer {
    /// With no rolls yet, so that a slip in what to show is refused before any long work.
    fn new(showing: &Showing) -> Result<Self, Refusal> {
        let (condition, view, summary) = (showing.read_condition()?, showing.read_view()?, showing.summary);
        Ok(Self {
            rolls: Vec::new(),
            empty: Vec::new(),
            sweep: None,
            condition,
            versus: None,
            view,
            summary,
            explain: false,
            remarks: Vec::new(),
            unconditioned: None,
        })
    }

    /// A test gives 1 or 0, so a condition that holds for both or for neither would hide the chance that was asked.
    fn without_an_idle_condition(mut self) -> Self {
        let is_idle = |condition| favourable(condition).contains(&0) == favourable(condition).contains(&1);
        if self.condition.is_some_and(is_idle) && self.rolls.iter().all(Solved::is_test) {
            self.remarks.push(note!("note-condition-on-test"));
            let rolls = self.rolls.iter().map(|roll| Solved { chance: None, ..roll.clone() }).collect();
            self.unconditioned = Some(Box::new(Self { rolls, condition: None, ..self.clone() }));
        }
        self
    }

    fn with(self, Solution { rolls, empty, sweep, versus, remarks }: &Solution) -> Self {
        let tested = |roll: &Solved| Solved {
            chance: self.condition.map(|condition| roll.chance_of(condition)),
            ..roll.clone()
        };
        Self {
            rolls: rolls.iter().map(tested).collect(),
            empty: empty.clone(),
            sweep: sweep.clone(),
            versus: versus.clone(),
            remarks: remarks.clone(),
            ..self
        }
    }
}

impl Answer for DiceAnswer {
    fn report(&self, style: Style) -> Report<'_> {
        if self.rolls.iter().any(|roll| roll.values.is_some()) {
            return values::report(self, style);
        }
        report::report(self.unconditioned.as_deref().unwrap_or(self), style)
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
