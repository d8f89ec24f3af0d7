//! Answers that each stand by themselves: those of a calculator, and any that are of different kinds.

use std::collections::HashSet;
use std::iter;

use itertools::Itertools;
use tirada::internal::{analysis_of, syntax_of};
use tirada::{Condition, Fraction, Roll};

use super::family::{givens, simulation};
use super::figures::UNKNOWN;
use super::headings::{readings, title};
use super::plot::Plot;
use super::swept::Range;
use super::{DiceAnswer, Solved, explain, swept, values};
use crate::report::{Body, Chart, Fact, Report, Role, Table, cells};
use crate::style::{Medium, Style};

/// A chance under this is also given as “one in”.
const RARE: f64 = 0.25;
/// A longer fraction is left to JSON, CSV and `all`.
const LONGEST_FRACTION: usize = 21;
/// More answers than this get no chart each, unless all is asked for.
const MOST_CHARTS: usize = 12;

/// Whether the answers can share a table: all are tests, all are numbers, or they give the same words.
pub(super) fn are_of_one_kind(answer: &DiceAnswer) -> bool {
    let count = answer.sweep.as_ref().map_or(answer.rolls.len(), |sweep| sweep.answers.len());
    let of_one = |first: usize| {
        let own = || answer.rolls[first..].iter().step_by(count);
        let values = own().flat_map(|roll| roll.values.iter().flat_map(|values| &**values));
        (own().all(Solved::is_test), values.filter(|value| !value.is_number()).collect::<HashSet<_>>())
    };
    let answers = (0..count).filter(|_| count > 1).map(of_one).collect_vec();
    // One answer may lack a word that the others have.
    let Some((is_test, most)) = answers.iter().max_by_key(|(_, words)| words.len()) else { return true };
    answers
        .iter()
        .all(|(own, words)| own == is_test && words.is_empty() == most.is_empty() && words.is_subset(most))
}

pub(super) fn report(answer: &DiceAnswer, style: Style) -> Report<'_> {
    let mut report = Report::default();
    if let Some(sweep) = &answer.sweep {
        report.push(Role::Lead, Body::Heading(title(answer, style)));
        report.extend(Role::Reading, readings(answer, style));
        let ranges = sweep
            .headings
            .iter()
            .map(|heading| Range { heading: heading.clone(), field: None })
            .collect_vec();
        let labels =
            sweep.answers.iter().zip(&answer.rolls).map(|(label, roll)| question(answer, label, roll, style));
        swept::add(&mut report, &answer.rolls, &ranges, &labels.collect_vec(), style);
    } else {
        headlines(&mut report, answer, style);
        report.extend(Role::Reading, readings(answer, style));
        figures(&mut report, answer, style);
    }
    checks(&mut report, answer, style);
    if answer.explain {
        let asked = |roll: &Solved| answer.condition.as_ref().filter(|_| roll.chance.is_some());
        answer.rolls.iter().for_each(|roll| explain::add(&mut report, roll, asked(roll), style));
    }
    report
}

/// What an answer is called, with the condition if that is about it.
fn question(answer: &DiceAnswer, label: &str, roll: &Solved, style: Style) -> String {
    let condition =
        answer.condition.iter().filter(|_| roll.chance.is_some()).map(|target| target.in_words(style));
    iter::once(label.into()).chain(condition).join(", ")
}

pub(super) fn headlines(report: &mut Report, answer: &DiceAnswer, style: Style) {
    for roll in &answer.rolls {
        super::strategy::opening(report, roll, style);
        let role = if report.blocks.is_empty() { Role::Lead } else { Role::Main };
        report.push(
            role,
            Body::Headline {
                question: question(answer, &roll.title, roll, style),
                answer: gist(roll, style),
            },
        );
    }
}

/// A chart for each answer that has many results, and the fractions of the tests.
pub(super) fn figures<'a>(report: &mut Report<'a>, answer: &'a DiceAnswer, style: Style) {
    if (style.medium == Medium::Graphic || !answer.summary)
        && (style.all || answer.rolls.len() <= MOST_CHARTS)
    {
        let spread = answer.rolls.iter().filter(|roll| !roll.is_test() && !roll.is_fixed());
        spread.for_each(|roll| outcomes(report, answer, roll, style));
    }
    report.extend(Role::Details, fractions(&answer.rolls, style));
}

/// The chance of what is given, and what a simulation gave.
pub(super) fn checks(report: &mut Report, answer: &DiceAnswer, style: Style) {
    report.extend(Role::Details, givens(answer, style));
    for of_chances in [true, false] {
        let alike =
            answer.rolls.iter().filter(|roll| roll.has_numbers() && roll.asked().is_some() == of_chances);
        let table = simulation(&alike.cloned().collect_vec(), style);
        report.extend(Role::Details, table.map(|table| Body::Table(without_corner(table))));
    }
}

fn without_corner(mut table: Table) -> Table {
    table.columns[0].heading.clear();
    table
}

fn gist(roll: &Solved, style: Style) -> String {
    if roll.never_holds() {
        say!(style, "cannot-be-given")
    } else if !roll.has_numbers() {
        values::likeliest(roll, style)
    } else if let Some(condition) = roll.asked() {
        chance(roll, condition, style)
    } else if roll.is_fixed() {
        let written = roll.written(roll.distribution.min(), style);
        let value = if written.contains(['/', '…']) { roll.only_number(style) } else { written };
        let is_arithmetic = |roll: &Roll| !analysis_of(roll).is_random(syntax_of(roll).root.block().1);
        if roll.roll.as_ref().is_some_and(is_arithmetic) {
            value
        } else {
            say!(style, "only-result", value = value)
        }
    } else {
        let on_average = |mean| say!(style, "only-on-average", mean = mean);
        roll.known_mean(style).map_or_else(|| roll.headline(style), on_average)
    }
}

/// “One in 1.29” helps nobody, and a jackpot is plainer as “one in” than as a percentage with an exponent.
fn chance(roll: &Solved, condition: Condition, style: Style) -> String {
    let [percent, one_in] = roll.verdict(condition, style);
    let (chance, blur) = roll.best_chance(condition);
    let is_settled = chance.is_zero() || chance == 1.into();
    match chance.reciprocal().filter(|_| blur.is_none() && percent.contains("e-")) {
        Some(one_in) => say!(style, "one-in", number = grouped(&one_in, style)),
        None if !one_in.is_empty() && (is_settled || chance.to_f64() < RARE) => {
            format!("{percent}, {one_in}")
        }
        None => percent,
    }
}

/// The N of “one in N”, with a space between its thousands if it is long.
fn grouped(ratio: &Fraction, style: Style) -> String {
    let text = style.ratio(ratio);
    let (whole, rest) =
        text.split_at(text.find(|letter: char| !letter.is_ascii_digit()).unwrap_or(text.len()));
    if whole.len() <= 4 {
        return text;
    }
    let groups = whole.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).join("\u{a0}");
    groups + rest
}

/// Whether an exact figure is short enough to tell a reader something.
pub(super) fn is_legible(exact: &str, style: Style) -> bool {
    style.keeps_digits() || exact.len() <= LONGEST_FRACTION
}

/// Each result of one answer, with its chance.
fn outcomes<'a>(report: &mut Report<'a>, answer: &DiceAnswer, roll: &'a Solved, style: Style) {
    let is_drawn = style.medium == Medium::Graphic;
    report.extend(Role::Chart, (answer.rolls.len() > 1).then(|| Body::Heading(roll.title.clone())));
    if !roll.has_numbers() {
        report.extend(Role::Chart, each_word(roll, style).filter(|_| is_drawn).map(Body::Table));
        return values::bars(report, std::slice::from_ref(roll), roll.title.clone(), style);
    }
    let heading = if is_drawn { roll.title.clone() } else { say!(style, "result") };
    let (rolls, target) = (vec![(say!(style, "chance"), roll)], answer.condition.clone());
    Plot { title: roll.title.clone(), heading, rolls, view: answer.view, target }.add_to(report, style);
    let mut figures = roll.statistics(style);
    // The mean and the variance have their fractions in brackets.
    for fact in &mut figures[..2] {
        if let Some((rounded, _)) = fact.value.split_once(" (").filter(|(_, exact)| !is_legible(exact, style))
        {
            fact.value = rounded.into();
        }
    }
    figures.retain(|fact| fact.value != UNKNOWN);
    report.push(Role::Chart, Body::Facts(figures));
}

pub(super) fn drop_long_fractions(chart: &mut Chart, style: Style) {
    let mut rows = chart.rows.read().collect_vec();
    let points = rows.iter_mut().flat_map(|row| &mut row.points);
    points.filter(|point| !is_legible(&point.exact, style)).for_each(|point| point.exact.clear());
    chart.rows = rows.into();
}

/// A bar cannot show how rare a royal flush is.
fn each_word(roll: &Solved, style: Style) -> Option<Table<'static>> {
    let row = |place: i64| {
        let chance = roll.distribution.chance(Condition::Exactly(place));
        let one_in = chance.reciprocal().filter(|_| roll.truncated.is_none());
        let one_in = one_in.map_or_else(|| UNKNOWN.into(), |one_in| grouped(&one_in, style));
        cells([roll.written(place, style), roll.percent(&chance, style), one_in])
    };
    let headings = [key!("result"), key!("chance"), key!("one-in-heading")].map(|key| say!(style, key));
    let rows = || roll.distribution.outcomes().map(|outcome| row(outcome.value())).collect_vec();
    (roll.distribution.outcomes().len() <= values::MOST_BARS)
        .then(|| Table::of_figures(headings.into(), rows()))
}

/// Each chance that is asked for as a fraction, where that is known and is short.
fn fractions(rolls: &[Solved], style: Style) -> Vec<Body<'static>> {
    let fact = |roll: &Solved| {
        let (chance, None) = roll.best_chance(roll.asked()?) else { return None };
        let fraction = style.fraction(&chance);
        is_legible(&fraction, style).then(|| Fact::new(roll.title.clone(), fraction))
    };
    let facts = rolls.iter().filter(|roll| !roll.is_void).filter_map(fact).collect_vec();
    let heading =
        (!facts.is_empty()).then(|| Body::Heading(say!(style, "as-fractions", count = facts.len())));
    heading.map_or_else(Vec::new, |heading| iter::once(heading).chain([Body::Facts(facts)]).collect())
}
