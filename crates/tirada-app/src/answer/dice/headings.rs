//! What an answer, its rows and its series are called, and its reading in words.

use std::iter;

use itertools::Itertools;

use super::solution::LONGEST_HEADING;
use super::{DiceAnswer, SIDE_BY_SIDE, Solved};
use crate::reading::{reading, statements_and_answer};
use crate::report::Body;
use crate::style::Style;

pub(super) fn title(answer: &DiceAnswer, style: Style) -> String {
    let names = answer.rolls.iter().map(|roll| roll.title.clone()).collect_vec();
    let rolls = if let Some(sweep) = &answer.sweep {
        style.list(&sweep.answers)
    } else if names.len() > SIDE_BY_SIDE {
        say!(style, "many-rolls", count = names.len())
    } else {
        style.list(&names)
    };
    iter::once(rolls).chain(answer.condition.as_ref().map(|target| target.in_words(style))).join(", ")
}

/// Whether the rolls differ only in the values of the sweeps, and their titles say no more.
pub(super) fn has_rows_of_values(answer: &DiceAnswer) -> bool {
    let is_a_value = |roll: &Solved| !roll.title.contains(char::is_alphabetic) || roll.title.contains(" = ");
    answer.sweep.as_ref().is_some_and(|sweep| sweep.answers.len() == 1) && answer.rolls.iter().all(is_a_value)
}

/// What the labels of the rows are.
pub(super) fn row_heading(answer: &DiceAnswer, style: Style) -> String {
    let sweep = answer.sweep.as_ref().filter(|_| has_rows_of_values(answer));
    sweep.map_or_else(|| say!(style, "roll"), |sweep| sweep.headings.join(", "))
}

/// One for each roll.
pub(super) fn row_labels(answer: &DiceAnswer) -> Vec<String> {
    let are_values = has_rows_of_values(answer);
    let label = |roll: &Solved| if are_values { roll.swept().iter().join(", ") } else { roll.title.clone() };
    answer.rolls.iter().map(label).collect()
}

/// A chart of one roll has its text for a title already.
pub(super) fn series_name(rolls: &[Solved], roll: &Solved, style: Style) -> String {
    if rolls.len() == 1 && roll.title.chars().count() > LONGEST_HEADING {
        say!(style, "chance")
    } else {
        roll.title.clone()
    }
}

/// A part of a tuple goes by its text, if that has no more than `longest` letters, or else by its place.
pub(super) fn part_name(part: &Solved, place: usize, longest: usize, style: Style) -> String {
    if part.title.is_empty() || part.title.chars().count() > longest {
        say!(style, "numbered-part", number = place + 1)
    } else {
        part.title.clone()
    }
}

/// Of many rolls, only the first and the last are read, and statements that rolls share are read once.
pub(super) fn readings<'a>(answer: &DiceAnswer, style: Style) -> Vec<Body<'a>> {
    let rolls = &answer.rolls;
    let lines = match &rolls[..] {
        [only] => only.roll.iter().flat_map(|roll| reading(roll, style)).collect(),
        _ => first_of_a_sweep(answer, style).unwrap_or_else(|| {
            let is_read = |i| style.all || rolls.len() <= 2 * SIDE_BY_SIDE || i == 0 || i == rolls.len() - 1;
            let read = rolls.iter().enumerate().filter(|&(i, _)| is_read(i));
            one_by_one(read.map(|(_, roll)| (roll, Some(&roll.title))), style)
        }),
    };
    lines.into_iter().map(Body::Caption).collect()
}

/// The rolls of a sweep with statements differ only in some numbers, so the first speaks for all.
fn first_of_a_sweep(answer: &DiceAnswer, style: Style) -> Option<Vec<String>> {
    let (sweep, first) = (answer.sweep.as_ref()?, &answer.rolls[0]);
    if statements_and_answer(first.roll.as_ref()?, style).0.is_empty() {
        return None;
    }
    let values = first.swept().iter().map(i64::to_string).collect_vec();
    let lead = say!(style, "read-first-of-sweep", count = values.len(), values = style.list(&values));
    let names = sweep.answers.iter().map(|name| (sweep.answers.len() > 1).then_some(name));
    Some(iter::once(lead).chain(one_by_one(answer.rolls.iter().zip(names), style)).collect())
}

fn one_by_one<'a>(
    rolls: impl Iterator<Item = (&'a Solved, Option<&'a String>)>,
    style: Style,
) -> Vec<String> {
    let (mut lines, mut shared) = (Vec::new(), Vec::new());
    for (roll, name) in rolls.filter_map(|(solved, name)| Some((solved.roll.as_ref()?, name))) {
        let (statements, mut own) = statements_and_answer(roll, style);
        if statements != shared {
            lines.extend(statements.clone());
            shared = statements;
        }
        if let Some(name) = name {
            own[0] = format!("{name}: {}", own[0]);
        }
        lines.extend(own);
    }
    lines
}
