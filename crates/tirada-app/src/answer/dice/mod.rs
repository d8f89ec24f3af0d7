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
use std::rc::Rc;

use itertools::Itertools;
use tirada::internal::{Quotient, favourable, syntax_of};
use tirada::{Budget, Condition, Count, Distribution, Fraction, Roll, Truncation, Versus};

pub use program::ProgramQuestion;
pub use question::{ConditionInput, DiceQuestion, Showing};
pub(crate) use reading::reading_of_text;
pub use rolling::RollQuestion;

use crate::answer::views::View;
use crate::report::{Note, Report};
use crate::work::{Shelf, Work};
use crate::{Answer, Refusal, Remark, Style, Value};

#[derive(Clone)]
pub(crate) struct DiceAnswer {
    rolls: Vec<Solved>,
    empty: Vec<(usize, String)>,
    condition: Option<Condition>,
    versus: Option<Versus>,
    view: View,
    summary: bool,
    explain: bool,
    remarks: Vec<Remark>,
    /// What a person is shown instead, where the condition says nothing about the rolls.
    unconditioned: Option<Box<DiceAnswer>>,
}

/// The part of an answer that no condition, view or simulation changes.
#[derive(Default)]
struct Solution {
    rolls: Vec<Solved>,
    /// The outputs of a program that have no outcomes, each with its place among all of them.
    empty: Vec<(usize, String)>,
    versus: Option<Versus>,
    remarks: Vec<Remark>,
}

/// A distribution with its name and the figures that every format gives. A copy shares what is large.
#[derive(Clone)]
struct Solved {
    name: String,
    /// The notation that it came from, if it did.
    roll: Option<Roll>,
    distribution: Rc<Distribution>,
    truncated: Option<Truncation>,
    mean: Fraction,
    variance: Fraction,
    median: i64,
    modes: Rc<Vec<i64>>,
    chance: Option<Chance>,
    observed: Option<Rc<Distribution>>,
}

#[derive(Clone)]
struct Chance {
    favourable: Count,
    probability: Fraction,
}

impl DiceQuestion {
    pub(crate) fn answer(self, work: &mut Work) -> Result<DiceAnswer, Refusal> {
        let unsolved = DiceAnswer { explain: self.explain, ..DiceAnswer::new(&self.showing)? };
        let solution =
            work.step(Shelf::Solution, (self.rolls, self.depth.clone()), |(texts, depth), budget| {
                Solution::of_rolls(question::read_rolls(&texts, depth.as_deref())?, budget)
            })?;
        let mut answer = unsolved.with(&solution);

        // The dice are rolled as they were counted, so that nothing comes up that has no row.
        let depth = question::read_depth(self.depth.as_deref())?;
        let counted =
            |roll: &Solved| (roll.name.clone(), roll.truncated.as_ref().map(|cut| cut.depth).or(depth));
        let counted = answer.rolls.iter().map(counted).collect_vec();
        let observed = self.simulation.run(work, counted, |(rolls, tries), budget| {
            let observe = |(i, (text, depth)): (usize, (String, _))| {
                let observed =
                    question::read_roll(&text, depth)?.simulate(tries.times, &mut tries.coin(i), budget);
                observed.map(Rc::new).map_err(|error| Refusal::of_input(&error, &text))
            };
            rolls.into_iter().enumerate().map(observe).collect::<Result<Vec<_>, _>>()
        })?;
        for (roll, observed) in answer.rolls.iter_mut().zip(observed.as_deref().into_iter().flatten()) {
            roll.observed = Some(Rc::clone(observed));
        }
        Ok(answer.without_an_idle_condition())
    }
}

impl Solution {
    fn of_rolls(rolls: Vec<Roll>, budget: &mut Budget) -> Result<Self, Refusal> {
        let (mut solved, mut remarks) = (Vec::new(), Vec::new());
        for roll in rolls {
            let analysis =
                roll.analyse_within(budget).map_err(|error| Refusal::of_input(&error, roll.text()))?;
            remarks.extend(question::hints(&roll));
            remarks.extend(analysis.rounded_down.then(|| note!("note-rounded-down")));
            let figures = Solved::new(roll.text().into(), analysis.distribution);
            solved.push(Solved { roll: Some(roll), truncated: analysis.truncated, ..figures });
        }
        let cuts = || solved.iter().filter_map(|roll| roll.truncated.as_ref());
        if let Some((depth, bound)) =
            cuts().map(|cut| cut.depth).max().zip(cuts().map(|cut| &cut.bound).max())
        {
            let cut = message!("explosions-cut", depth = depth, bound = Value::Bound(bound.clone()));
            remarks.push(note!("note-depth-reached", cut = cut));
        }
        let remarks = remarks.into_iter().unique_by(Remark::code).collect();
        Self { rolls: solved, remarks, ..Self::default() }.compared(budget)
    }

    fn compared(mut self, budget: &mut Budget) -> Result<Self, Refusal> {
        if let [first, second] = &self.rolls[..] {
            self.versus = Some(first.distribution.versus_within(&second.distribution, budget)?);
        }
        Ok(self)
    }
}

impl DiceAnswer {
    /// With no rolls yet, so that a slip in what to show is refused before any long work.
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

    fn with(self, Solution { rolls, empty, versus, remarks }: &Solution) -> Self {
        let tested = |roll: &Solved| Solved {
            chance: self.condition.map(|condition| roll.chance_of(condition)),
            ..roll.clone()
        };
        Self {
            rolls: rolls.iter().map(tested).collect(),
            empty: empty.clone(),
            versus: versus.clone(),
            remarks: remarks.clone(),
            ..self
        }
    }
}

impl Solved {
    fn new(name: String, distribution: Distribution) -> Self {
        Self {
            name,
            roll: None,
            truncated: None,
            mean: distribution.mean(),
            variance: distribution.variance(),
            median: distribution.median(),
            modes: distribution.modes().into(),
            distribution: distribution.into(),
            chance: None,
            observed: None,
        }
    }

    fn chance_of(&self, condition: Condition) -> Chance {
        let favourable = self.distribution.ways(condition);
        Chance { probability: Quotient::new(&favourable, self.distribution.total()).reduced(), favourable }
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
