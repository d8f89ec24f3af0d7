//! The report of a calculator: a question with a title, and a label for each answer. Each answer stands by itself
//! under its label, and no notation is shown.

use std::iter;

use itertools::Itertools;
use tirada::question::Question;
use tirada::{Condition, Fraction};

use super::family::{givens, simulation};
use super::figures::UNKNOWN;
use super::headings::readings;
use super::{DiceAnswer, Solved, YES, explain, swept, values};
use crate::answer::chart::{self, Series};
use crate::form::{Field, Head};
use crate::report::{Body, Chart, Fact, Report, Role, Table, cells};
use crate::{FrontEnd, Medium, Style};

/// A chance under this is also given as “one in”.
const RARE: f64 = 0.25;
/// A longer fraction is left to JSON, CSV and `all`.
const LONGEST_FRACTION: usize = 21;

#[derive(Clone)]
pub(super) struct Titled {
    head: Head,
    pub(super) fields: Vec<Field>,
    /// The label of each answer.
    pub(super) labels: Vec<String>,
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
        let Head { title, about } = titled.head.clone();
        let fact = |field: &Field| Fact::new(field.label.clone(), field.setting());
        let facts = titled.fields.iter().map(fact).collect_vec();
        report.push(Role::Lead, Body::Heading(title));
        report.extend(Role::Reading, (!about.is_empty()).then_some(Body::Caption(about)));
        report.extend(Role::Reading, (!facts.is_empty()).then_some(Body::Facts(facts)));
    }
    if answer.sweep.is_some() {
        swept::add(&mut report, rolls, titled, style);
    } else {
        for roll in rolls {
            let role = if report.blocks.is_empty() { Role::Lead } else { Role::Main };
            report.push(role, Body::Headline { question: roll.title.clone(), answer: gist(roll, style) });
        }
        if style.medium == Medium::Graphic || !answer.summary {
            let spread = rolls.iter().filter(|roll| !roll.is_test() && !is_fixed(roll));
            spread.for_each(|roll| outcomes(&mut report, answer, roll, style));
        }
        report.extend(Role::Details, fractions(rolls, style));
    }
    report.extend(Role::Details, givens(answer, style));
    for condition in [Some(YES), None] {
        let alike =
            rolls.iter().filter(|roll| roll.values.is_none() && roll.is_test() == condition.is_some());
        let alike = alike.cloned().collect_vec();
        let table = simulation(&alike, condition, style).filter(|_| !alike.is_empty());
        report.extend(Role::Details, table.map(|table| Body::Table(without_corner(table))));
    }
    if answer.explain {
        let has_play = rolls.iter().any(|roll| !roll.strategy.is_empty());
        report.extend(Role::Explanation, readings(answer, style).into_iter().filter(|_| !has_play));
        let explained = rolls.iter().filter(|roll| !has_play || !roll.strategy.is_empty());
        explained.for_each(|roll| explain::add(&mut report, roll, None, style));
    }
    for block in report.blocks.iter_mut().filter(|_| style.medium == Medium::Graphic) {
        if let Body::Chart(chart) = &mut block.body {
            drop_long_fractions(chart, style);
        }
    }
    report
}

fn without_corner(mut table: Table) -> Table {
    table.columns[0].heading.clear();
    table
}

fn is_fixed(roll: &Solved) -> bool {
    roll.truncated.is_none() && roll.distribution.min() == roll.distribution.max()
}

fn gist(roll: &Solved, style: Style) -> String {
    if roll.values.is_some() {
        values::likeliest(roll, style)
    } else if roll.is_test() {
        chance(roll, style)
    } else if is_fixed(roll) {
        say!(style, "only-result", value = roll.distribution.min())
    } else {
        let on_average = |mean| say!(style, "only-on-average", mean = mean);
        roll.known_mean(style).map_or_else(|| roll.headline(style), on_average)
    }
}

/// “One in 1.29” helps nobody, and a jackpot is plainer as “one in” than as a percentage with an exponent.
fn chance(roll: &Solved, style: Style) -> String {
    let [percent, one_in] = roll.verdict(YES, style);
    let (chance, blur) = roll.best_chance(YES);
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
fn is_legible(exact: &str, style: Style) -> bool {
    style.all || exact.len() <= LONGEST_FRACTION
}

/// Each result of one answer, with its chance.
fn outcomes<'a>(report: &mut Report<'a>, answer: &DiceAnswer, roll: &'a Solved, style: Style) {
    let is_drawn = style.medium == Medium::Graphic;
    report.extend(Role::Chart, (answer.rolls.len() > 1).then(|| Body::Heading(roll.title.clone())));
    if roll.values.is_some() {
        report.extend(Role::Chart, each_word(roll, style).filter(|_| is_drawn).map(Body::Table));
        return values::bars(report, std::slice::from_ref(roll), roll.title.clone(), style);
    }
    let subject = chart::Subject {
        title: roll.title.clone(),
        heading: if is_drawn { roll.title.clone() } else { say!(style, "result") },
        series: Series::with_observed(
            say!(style, "chance"),
            &roll.distribution,
            roll.observed.as_deref(),
            style,
        ),
        view: answer.view,
        condition: None,
        blur: roll.blur(),
    };
    chart::add(report, subject, style);
    let mut figures = roll.statistics(style);
    // The mean comes first, with its fraction in brackets.
    if figures[0].value.split_once('(').is_some_and(|(_, exact)| !is_legible(exact, style)) {
        figures[0].value = roll.mean_in_words(style);
    }
    figures.retain(|fact| fact.value != UNKNOWN);
    report.push(Role::Chart, Body::Facts(figures));
}

fn drop_long_fractions(chart: &mut Chart, style: Style) {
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
        cells([roll.value(place).to_string(), roll.percent(&chance, style), one_in])
    };
    let headings = [key!("result"), key!("chance"), key!("one-in-heading")].map(|key| say!(style, key));
    let rows = || roll.distribution.outcomes().map(|outcome| row(outcome.value())).collect_vec();
    (roll.distribution.outcomes().len() <= values::MOST_BARS)
        .then(|| Table::of_figures(headings.into(), rows()))
}

/// The chance of each test as a fraction, where that is known and is short.
fn fractions(rolls: &[Solved], style: Style) -> Vec<Body<'static>> {
    let fact = |roll: &Solved| {
        let (chance, None) = roll.best_chance(YES) else { return None };
        let fraction = style.fraction(&chance);
        is_legible(&fraction, style).then(|| Fact::new(roll.title.clone(), fraction))
    };
    let facts = rolls.iter().filter(|roll| roll.is_test()).filter_map(fact).collect_vec();
    let heading =
        (!facts.is_empty()).then(|| Body::Heading(say!(style, "as-fractions", count = facts.len())));
    heading.map_or_else(Vec::new, |heading| iter::once(heading).chain([Body::Facts(facts)]).collect())
}
