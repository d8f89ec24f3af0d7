//! The chances of one roll or several.

mod apart;
mod data;
mod explain;
mod family;
mod figures;
mod fit;
mod found;
mod grid;
mod headings;
pub(crate) mod notes;
mod percentiles;
mod plot;
mod program;
mod question;
mod report;
mod rolling;
mod solution;
mod solved;
mod strategy;
mod swept;
mod target;
mod titled;
mod tree;
mod values;

use std::io::{self, Write};
use std::rc::Rc;

use itertools::Itertools;
use tirada::internal::syntax_of;
use tirada::question::{Question, Value};
use tirada::{Budget, Condition, Fraction, Roll, Versus};

pub use program::ProgramQuestion;
pub use question::{ConditionInput, DiceQuestion, FindInput, Showing, question_text};
pub use rolling::RollQuestion;

use self::fit::Counted;
use self::found::Found;
use self::solution::{Needs, Solution, Sweep};
use self::solved::Solved;
use self::target::Target;
use self::titled::Titled;
use crate::answer::Answer;
use crate::answer::views::View;
use crate::form::{Extra, Head};
use crate::note::Remark;
use crate::payload::Payload;
use crate::refusal::{Refusal, Status};
use crate::report::{Note, Report};
use crate::style::Style;
use crate::work::{Slot, Work};

/// More rolls than this get a row each, and in text no chart of their outcomes.
const SIDE_BY_SIDE: usize = 3;

/// More series than this cannot be told apart in one chart.
const MOST_CHARTED: usize = 40;

/// The library stops at four times this.
const TRUE_CHANCES_TIME: std::time::Duration = std::time::Duration::from_millis(750);
/// What a test gives when it holds.
const YES: Condition = Condition::Exactly(1);

#[derive(Clone)]
pub(crate) struct DiceAnswer {
    rolls: Vec<Solved>,
    empty: Vec<(usize, String)>,
    sweep: Option<Sweep>,
    titled: Option<Titled>,
    condition: Option<Target>,
    versus: Option<Versus>,
    view: View,
    summary: bool,
    explain: bool,
    /// The percentages whose outcomes are wanted.
    percentiles: Vec<Fraction>,
    found: Option<Rc<Found>>,
    counted: Option<Counted>,
    remarks: Vec<Remark>,
    /// What a person is shown instead, where the condition says nothing about some tests.
    unconditioned: Option<Box<DiceAnswer>>,
}

impl DiceQuestion {
    pub(crate) fn answer(self, work: &mut Work) -> Result<DiceAnswer, Refusal> {
        let unsolved = DiceAnswer { explain: self.explain, ..DiceAnswer::new(&self.showing)? };
        let accuracy = question::read_accuracy(self.accuracy.as_deref())?;
        let mut typed = question::Typed { texts: self.rolls, set: self.set, depth: self.depth, accuracy };
        let found = self
            .find
            .map(|find| Found::of(&mut typed, find, unsolved.condition.clone(), work))
            .transpose()?;
        let extra = typed.texts.first().and_then(|text| Head::of(text)?.extra);
        // Before the odds, so that a tree that is too large is refused at once.
        let trees = if self.tree || extra == Some(Extra::Tree) {
            work.step(Slot::Trees, (typed.clone(), self.tree), |(typed, is_asked), budget| {
                tree::all_of(&typed, is_asked, budget)
            })?
        } else {
            Rc::default()
        };
        let needs_outcomes =
            self.explain || self.tree || self.observed.is_some() || !unsolved.percentiles.is_empty();
        let is_long = || {
            typed.read().is_ok_and(|all| {
                all.iter().map(|question| question.rolls().len()).sum::<usize>() > MOST_CHARTED
            })
        };
        let has_choices = || {
            typed.read().is_ok_and(|all| {
                all.iter().flat_map(Question::rolls).any(|roll| syntax_of(roll).has_choices())
            })
        };
        let needs = if (self.explain || self.strategy) && has_choices() {
            Needs::Strategy { is_shown: self.explain }
        } else if unsolved.summary && !needs_outcomes && is_long() {
            Needs::Summary(unsolved.condition.as_ref().map(Target::whole))
        } else {
            Needs::Everything
        };
        let solution = work.step(Slot::Solution, (typed.clone(), needs), |(typed, needs), budget| {
            Solution::of_questions(&typed, needs, budget)
        })?;
        if let Some(roll) =
            solution.rolls.iter().find(|roll| !roll.has_numbers()).filter(|_| unsolved.condition.is_some())
        {
            return Err(refusal!(
                "error-condition-on-words",
                found = roll.value(roll.distribution.max()).to_string()
            ));
        }
        let mut answer = DiceAnswer { found, ..unsolved.with(&solution) };
        answer.rolls.iter_mut().zip(&*trees).for_each(|(roll, tree)| roll.tree = Some(Rc::clone(tree)));
        percentiles::check(&answer)?;
        answer.counted = self.observed.map(|counts| Counted::of(&answer.rolls, &counts, work)).transpose()?;
        answer.remarks.extend(
            (extra == Some(Extra::Observed)
                && answer.counted.as_ref().is_none_or(|counted| counted.counts.is_empty()))
            .then(|| note!("note-no-throws")),
        );
        answer.find_true_chances(&typed, work)?;
        let mut plans = answer.rolls.iter().flat_map(|roll| &roll.plan).peekable();
        if self.strategy && plans.peek().is_none() {
            return Err(refusal!("error-no-strategy"));
        } else if self.strategy && plans.any(|plan| plan.is_too_large()) {
            return Err(refusal!("error-strategy-too-large").with_status(Status::PastLimit));
        }
        // The dice are rolled as they were counted, so that nothing comes up that has no row.
        let depths = answer
            .rolls
            .iter()
            .map(|roll| {
                (!roll.is_void)
                    .then(|| roll.truncated.as_ref().filter(|cut| cut.cuts_chains).map(|cut| cut.depth))
            })
            .collect_vec();
        let observed = self.simulation.run(work, (typed, depths), |((typed, depths), tries), budget| {
            let mut observed = Vec::new();
            for question in typed.read()? {
                for roll in question.rolls() {
                    let roll = depths[observed.len()]
                        .map(|depth| depth.into_iter().fold(roll.clone(), Roll::with_depth));
                    let results =
                        roll.map(|roll| roll.simulate(tries.times, &mut tries.coin(observed.len()), budget));
                    observed.push(
                        results.transpose().map_err(|error| Refusal::of_input(&error, question.text()))?,
                    );
                }
            }
            Ok(observed)
        })?;
        for (roll, observed) in answer.rolls.iter_mut().zip(observed.as_deref().into_iter().flatten()) {
            observed.iter().for_each(|observed| roll.observe(observed));
        }
        Ok(answer.without_an_idle_condition())
    }
}

impl DiceAnswer {
    /// With no rolls yet, so that a slip in what to show is refused before any long work.
    fn new(showing: &Showing) -> Result<Self, Refusal> {
        let (condition, view, summary) = (
            showing.condition.as_ref().map(Target::read).transpose()?,
            showing.read_view()?,
            showing.summary,
        );
        Ok(Self {
            rolls: Vec::new(),
            empty: Vec::new(),
            sweep: None,
            titled: None,
            condition,
            versus: None,
            view,
            summary,
            explain: false,
            percentiles: percentiles::read(&showing.percentiles)?,
            found: None,
            counted: None,
            remarks: Vec::new(),
            unconditioned: None,
        })
    }

    /// The exact chance of the condition, for each roll that is an estimate. They share a few seconds between them.
    fn find_true_chances(&mut self, typed: &question::Typed, work: &mut Work) -> Result<(), Refusal> {
        let wanted =
            self.rolls.iter().map(|roll| roll.uncut.is_some() && roll.values.is_none()).collect_vec();
        let Some(condition) = self.condition.as_ref().map(Target::whole).filter(|_| wanted.contains(&true))
        else {
            return Ok(());
        };
        let chances =
            work.step(Slot::Target, (typed.clone(), wanted, condition), |(typed, wanted, condition), _| {
                let (questions, mut budget) =
                    (typed.read()?, Budget::new().with_time_limit(Some(TRUE_CHANCES_TIME)));
                let rolls = questions.iter().flat_map(Question::rolls).zip(wanted);
                let chance = |(roll, is_wanted): (&Roll, bool)| {
                    Ok(if is_wanted { roll.uncut_chance(condition, &mut budget)? } else { None })
                };
                rolls.map(chance).collect::<Result<Vec<_>, Refusal>>()
            })?;
        for (chance, uncut) in self.rolls.iter_mut().filter_map(|roll| roll.chance.as_mut()).zip(&*chances) {
            chance.uncut.clone_from(uncut);
        }
        Ok(())
    }

    /// A test gives 1 or 0, so a condition that holds for both or for neither would hide the chance that was asked.
    fn without_an_idle_condition(mut self) -> Self {
        if self.condition.as_ref().is_some_and(Target::is_idle_for_tests)
            && self.rolls.iter().any(Solved::is_test)
        {
            self.remarks.push(note!("note-condition-on-test"));
            let plain = |roll: &Solved| Solved {
                chance: roll.chance.clone().filter(|_| !roll.is_test()),
                ..roll.clone()
            };
            let rolls = self.rolls.iter().map(plain).collect_vec();
            let condition = self.condition.clone().filter(|_| rolls.iter().any(|roll| roll.chance.is_some()));
            self.unconditioned = Some(Box::new(Self { rolls, condition, ..self.clone() }));
        }
        self
    }

    fn with(self, Solution { rolls, empty, sweep, titled, versus, remarks }: &Solution) -> Self {
        let tested = |roll: &Solved| Solved {
            chance: self.condition.as_ref().map(|target| roll.chance_of(target)),
            ..roll.clone()
        };
        Self {
            rolls: rolls.iter().map(tested).collect(),
            empty: empty.clone(),
            sweep: sweep.clone(),
            titled: titled.clone(),
            versus: versus.clone(),
            remarks: remarks.clone(),
            ..self
        }
    }
}

fn has_fractions(value: &Value) -> bool {
    if let Value::Tuple(parts) = value {
        parts.iter().any(has_fractions)
    } else {
        matches!(value, Value::Fraction(_))
    }
}

impl Answer for DiceAnswer {
    fn report(&self, style: Style) -> Report<'_> {
        let shown = self.unconditioned.as_deref().unwrap_or(self);
        let mut report = if let Some(report) =
            self.counted.as_ref().and_then(|counted| counted.report(&self.rolls[0], style))
        {
            report
        } else if let Some(titled) = self.titled.as_ref().filter(|_| self.condition.is_none()) {
            titled::report(self, titled, style)
        } else if !apart::are_of_one_kind(shown) {
            apart::report(shown, style)
        } else if shown.rolls.iter().all(Solved::has_numbers) {
            report::report(shown, style)
        } else {
            values::report(shown, style)
        };
        tree::add(&mut report, shown, style);
        percentiles::add(&mut report, shown, style);
        if let Some(found) = &self.found {
            found.lead(&mut report, style);
        }
        report
    }

    fn payload(&self, style: Style) -> Option<Payload> {
        self.counted.as_ref().map(|_| Payload::Outcomes(fit::outcomes(&self.rolls[0], style)))
    }

    fn write_json(&self, notes: &[Note], out: &mut dyn Write) -> io::Result<()> {
        data::json(self, notes, out)
    }

    fn write_csv(&self, out: &mut dyn Write) -> io::Result<()> {
        if self.summary { data::summary_csv(self, out) } else { data::outcomes_csv(self, out) }
    }

    fn write_file(&self, out: &mut dyn Write) -> io::Result<()> {
        strategy::write_csv(&self.rolls, out)
    }

    fn remarks(&self) -> &[Remark] {
        &self.remarks
    }
}
