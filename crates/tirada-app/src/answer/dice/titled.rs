//! The report of a calculator: a question with a title, and a label for each answer. Each answer stands by itself
//! under its label, and no notation is shown.

use itertools::Itertools;
use tirada::question::Question;

use super::headings::readings;
use super::swept::Range;
use super::{DiceAnswer, apart, explain, swept};
use crate::form::{Extra, Field, Head};
use crate::reading::choices;
use crate::report::{Body, Fact, Report, Role};
use crate::style::{FrontEnd, Medium, Style};

#[derive(Clone)]
pub(super) struct Titled {
    head: Head,
    fields: Vec<Field>,
    /// The label of each answer.
    labels: Vec<String>,
}

impl Titled {
    /// It has none if it sweeps anything but inputs, since only those have a name to chart against.
    pub(super) fn of(question: &Question, answers: usize) -> Option<Self> {
        let (head, fields) = (Head::of(question.text())?, Field::all_of(question));
        let labels = question.rolls()[..answers].iter().map(|roll| roll.label().map(String::from));
        let labels = labels.collect::<Option<_>>()?;
        let ranges = fields.iter().filter(|field| field.is_range()).count();
        (ranges == question.sweeps().len()).then_some(Self { head, fields, labels })
    }
}

pub(super) fn report<'a>(answer: &'a DiceAnswer, titled: &Titled, style: Style) -> Report<'a> {
    let (rolls, mut report) = (&answer.rolls[..], Report::default());
    // The page has these in its form.
    if style.front_end == FrontEnd::Terminal {
        let Head { title, about, .. } = titled.head.clone();
        let fact = |field: &Field| Fact::new(field.label.clone(), field.setting());
        let facts = titled.fields.iter().map(fact).collect_vec();
        report.push(Role::Lead, Body::Heading(title));
        report.extend(Role::Reading, (!about.is_empty()).then_some(Body::Caption(about)));
        report.extend(Role::Reading, (!facts.is_empty()).then_some(Body::Facts(facts)));
    }
    if answer.sweep.is_some() {
        let ranges = titled.fields.iter().filter(|field| field.is_range());
        let ranges = ranges.map(|field| Range { heading: field.heading(), field: Some(field) }).collect_vec();
        swept::add(&mut report, rolls, &ranges, &titled.labels, style);
    } else {
        apart::headlines(&mut report, answer, style);
    }
    // No reading is shown, and what a choice knows decides the answer.
    let known =
        rolls[..titled.labels.len()].iter().flat_map(|roll| &roll.roll).flat_map(|roll| choices(roll, style));
    let starts_with_a_choice = rolls.iter().any(|roll| roll.opening.is_some());
    report.extend(Role::Main, known.unique().filter(|_| !starts_with_a_choice).map(Body::Caption));
    let has_trees = rolls.iter().any(|roll| roll.tree.is_some());
    if answer.sweep.is_none() && !has_trees {
        apart::figures(&mut report, answer, style);
    }
    // A tree's working has the chance of what is given.
    if !has_trees || rolls[0].observed.is_some() {
        apart::checks(&mut report, answer, style);
    }
    if titled.head.extra == Some(Extra::Explain) && !answer.explain && answer.sweep.is_none() {
        explain::add(&mut report, &rolls[0], None, style);
    } else if answer.explain {
        let has_play = rolls.iter().any(|roll| roll.plan.is_some());
        report.extend(Role::Explanation, readings(answer, style).into_iter().filter(|_| !has_play));
        let explained = rolls.iter().filter(|roll| !has_play || roll.plan.is_some());
        explained.for_each(|roll| explain::add(&mut report, roll, None, style));
    }
    for block in report.blocks.iter_mut().filter(|_| style.medium == Medium::Graphic) {
        if let Body::Chart(chart) = &mut block.body {
            apart::drop_long_fractions(chart, style);
        }
    }
    report
}
