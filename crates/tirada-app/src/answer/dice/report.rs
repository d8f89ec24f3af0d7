//! Dice for a person: the headline, the reading, the figures and the comparison.

use std::cmp::Ordering;
use std::iter;

use itertools::Itertools;
use tirada::internal::{Quotient, favourable};
use tirada::{Condition, Fraction, Versus};

use super::reading::reading;
use super::{Chance, DiceAnswer, Solved, explain};
use crate::answer::chart::{self, Series};
use crate::answer::views::View;
use crate::report::{Body, Chart, ChartRow, Fact, Mark, Point, Report, Role, Table, cells};
use crate::{Key, Medium, Style};

/// More rolls than this get a row each, and in text no chart of their outcomes.
const SIDE_BY_SIDE: usize = 3;

/// More rolls than this cannot be told apart in one chart of their outcomes.
const MOST_CHARTED: usize = 40;

const YES: Condition = Condition::Exactly(1);

pub(super) fn report(answer: &DiceAnswer, style: Style) -> Report<'_> {
    let (rolls, mut report) = (&answer.rolls[..], Report::default());
    let are_tests = answer.condition.is_none() && rolls.iter().all(Solved::is_test);
    let condition = answer.condition.or(are_tests.then_some(YES));
    let title = title(answer, style);
    match (rolls, &answer.versus) {
        ([], _) => return report,
        ([roll], _) => one_roll(&mut report, roll, title.clone(), are_tests, style),
        (_, Some(versus)) if !are_tests => contest(&mut report, rolls, versus, style),
        _ => {
            report.push(Role::Lead, Body::Heading(title.clone()));
            report.extend(Role::Reading, readings(rolls, style));
        }
    }
    if rolls.len() > 1 {
        let chance_of =
            |condition| Body::Heading(say!(style, "chance-of", condition = in_words(condition, style)));
        report.extend(Role::Details, answer.condition.filter(|_| answer.versus.is_some()).map(chance_of));
        let fits_across = rolls.len() <= SIDE_BY_SIDE && !are_tests;
        report.push(
            Role::Details,
            Body::Table(if fits_across {
                a_column_each(rolls, style)
            } else {
                a_row_each(rolls, are_tests, style)
            }),
        );
    }
    report.extend(Role::Details, simulation(rolls, condition, style).map(Body::Table));
    if style.medium == Medium::Graphic || !answer.summary {
        let is_family = rolls.len() > SIDE_BY_SIDE || (are_tests && rolls.len() > 1);
        if let Some(condition) = condition.filter(|_| is_family) {
            report.push(Role::Chart, Body::Chart(a_bar_each(rolls, condition, title.clone(), style)));
        }
        let fits = if style.medium == Medium::Graphic {
            rolls.len() <= MOST_CHARTED && !(is_family && condition.is_some())
        } else {
            style.all || rolls.len() <= SIDE_BY_SIDE
        };
        if fits && (!are_tests || (style.medium == Medium::Graphic && !is_family)) {
            chart::add(&mut report, subject(answer, title, condition, style), style);
        } else if style.medium == Medium::Graphic && condition.is_none() {
            report.push(Role::Chart, Body::Caption(say!(style, "too-many-to-chart", limit = MOST_CHARTED)));
        }
    }
    if answer.explain {
        rolls.iter().for_each(|roll| explain::add(&mut report, roll, answer.condition, style));
    }
    report
}

fn title(answer: &DiceAnswer, style: Style) -> String {
    let names = answer.rolls.iter().map(|roll| roll.name().trim().to_string()).collect_vec();
    let rolls = if names.len() > SIDE_BY_SIDE {
        say!(style, "many-rolls", count = names.len())
    } else {
        style.list(&names)
    };
    iter::once(rolls).chain(answer.condition.map(|condition| in_words(condition, style))).join(", ")
}

pub(super) fn in_words(condition: Condition, style: Style) -> String {
    match condition {
        Condition::Exactly(target) => say!(style, "condition-exactly", target = target),
        Condition::AtLeast(target) => say!(style, "condition-at-least", target = target),
        Condition::AtMost(target) => say!(style, "condition-at-most", target = target),
        Condition::MoreThan(target) => say!(style, "condition-more-than", target = target),
        Condition::LessThan(target) => say!(style, "condition-less-than", target = target),
        Condition::Between(low, high) => say!(style, "condition-between", low = low, high = high),
        _ => format!("{condition:?}"),
    }
}

/// Of many rolls, only the first and the last are read.
fn readings<'a>(rolls: &[Solved], style: Style) -> impl Iterator<Item = Body<'a>> {
    let is_read = move |&(i, _): &(usize, &Solved)| {
        style.all || rolls.len() <= 2 * SIDE_BY_SIDE || i == 0 || i == rolls.len() - 1
    };
    rolls.iter().enumerate().filter(is_read).filter_map(move |(_, solved)| {
        let words = reading(solved.roll.as_ref()?, style);
        Some(Body::Caption(if rolls.len() == 1 {
            words
        } else {
            format!("{}: {words}", solved.name().trim())
        }))
    })
}

fn one_roll(report: &mut Report, roll: &Solved, question: String, is_test: bool, style: Style) {
    let yes = is_test.then(|| Chance {
        favourable: roll.distribution.ways(YES),
        probability: roll.distribution.chance(YES),
    });
    let chance = roll.chance.as_ref().or(yes.as_ref());
    let answer = match chance {
        Some(chance) => {
            roll.verdict(&chance.probability, style).iter().filter(|part| !part.is_empty()).join(", ")
        }
        None => {
            say!(
                style,
                "on-average",
                mean = roll.about_number(style.number(&roll.mean)),
                range = roll.range(style)
            )
        }
    };
    report.push(Role::Lead, Body::Headline { question, answer });
    report.extend(Role::Reading, readings(std::slice::from_ref(roll), style));
    report
        .extend(Role::Main, chance.map(|chance| Body::Facts(roll.chance_facts(chance, style, Style::count))));
    if !is_test {
        let total = (chance.is_none() && roll.truncated.is_none())
            .then(|| Fact::new(say!(style, "total-ways"), style.count(roll.distribution.total())));
        let role = if chance.is_some() { Role::Details } else { Role::Main };
        report.push(role, Body::Facts(roll.statistics(style).into_iter().chain(total).collect()));
    }
}

fn contest(report: &mut Report, rolls: &[Solved], versus: &Versus, style: Style) {
    let (first, second) = (rolls[0].name().trim(), rolls[1].name().trim());
    let answer = match versus.first.cmp(&versus.second) {
        Ordering::Equal => say!(style, "evenly-matched"),
        Ordering::Greater => say!(style, "more-often-higher", roll = first),
        Ordering::Less => say!(style, "more-often-higher", roll = second),
    };
    report.push(
        Role::Lead,
        Body::Headline { question: say!(style, "against", first = first, second = second), answer },
    );
    report.extend(Role::Reading, readings(rolls, style));
    let rougher = if rolls[0].truncated.is_some() { &rolls[0] } else { &rolls[1] };
    let row = |label, chance| {
        cells([label, rougher.about(style.percent(chance)), rougher.about(style.fraction(chance))])
    };
    let rows = vec![
        row(say!(style, "is-higher", roll = first), &versus.first),
        row(say!(style, "tie"), &versus.tie),
        row(say!(style, "is-higher", roll = second), &versus.second),
    ];
    report.push(
        Role::Main,
        Body::Table(Table::of_figures(
            vec![String::new(), say!(style, "chance"), say!(style, "fraction")],
            rows,
        )),
    );
}

fn a_column_each(rolls: &[Solved], style: Style) -> Table<'static> {
    let facts = |roll: &Solved| {
        let chance = roll.chance.iter().flat_map(|chance| {
            let [percent, one_in] = roll.verdict(&chance.probability, style);
            let verdict = [Fact::new(say!(style, "chance"), percent), Fact::new(String::new(), one_in)];
            verdict.into_iter().chain(roll.chance_facts(chance, style, Style::short_count))
        });
        chance.chain(roll.statistics(style)).collect_vec()
    };
    let columns = rolls.iter().map(facts).collect_vec();
    let row = |(i, fact): (usize, &Fact)| {
        cells(iter::once(fact.label.clone()).chain(columns.iter().map(|column| column[i].value.clone())))
    };
    let headings =
        iter::once(String::new()).chain(rolls.iter().map(|roll| roll.name().trim().into())).collect();
    Table::of_figures(headings, columns[0].iter().enumerate().map(row).collect_vec())
}

fn a_row_each(rolls: &[Solved], are_tests: bool, style: Style) -> Table<'static> {
    let headings: &[Key] = match rolls[0].chance {
        _ if are_tests => &[key!("roll"), key!("chance"), key!("fraction")],
        Some(_) => &[key!("roll"), key!("chance"), key!("mean"), key!("deviation"), key!("range")],
        None => &[key!("roll"), key!("mean"), key!("deviation"), key!("median"), key!("range")],
    };
    let row = |roll: &Solved| {
        let [mean, deviation] = [style.number(&roll.mean), style.deviation(&roll.variance)]
            .map(|figure| roll.about_number(figure));
        let figures = match &roll.chance {
            _ if are_tests => vec![roll.percent(&roll.mean, style), roll.about(style.fraction(&roll.mean))],
            Some(chance) => {
                vec![roll.percent(&chance.probability, style), mean, deviation, roll.range(style)]
            }
            None => vec![mean, deviation, roll.median.to_string(), roll.range(style)],
        };
        cells(iter::once(roll.name().trim().into()).chain(figures))
    };
    Table::of_figures(
        headings.iter().map(|&key| say!(style, key)).collect(),
        rolls.iter().map(row).collect_vec(),
    )
}

/// A family of rolls under one condition.
fn a_bar_each(rolls: &[Solved], condition: Condition, title: String, style: Style) -> Chart<'static> {
    let row = |roll: &Solved| {
        let chance: Fraction = roll.distribution.chance(condition);
        let exact = if style.medium == Medium::Graphic { style.fraction(&chance) } else { String::new() };
        let point = Point {
            text: roll.percent(&chance, style),
            ..Point::of_chance(Quotient::from(&chance), exact, style)
        };
        let observed = roll.observed.as_ref().map(|observed| {
            let (ways, total) = (observed.ways(condition), observed.total());
            Point::of_chance(Quotient::new(&ways, total), style.out_of(&ways, total), style)
        });
        let points = iter::once(point).chain(observed).collect();
        ChartRow { label: roll.name().trim().into(), value: None, mark: Mark::None, points }
    };
    let observed = rolls[0].observed.as_ref();
    Chart {
        title,
        label_heading: say!(style, "roll"),
        value_heading: say!(style, "chance"),
        series: iter::once(say!(style, "chance")).chain(observed.map(|_| say!(style, "observed"))).collect(),
        observed: observed.iter().map(|_| 1).collect(),
        of_chances: true,
        ordered: false,
        has_marks: false,
        rows: rolls.iter().map(row).collect_vec().into(),
    }
}

fn subject(
    answer: &DiceAnswer,
    title: String,
    condition: Option<Condition>,
    style: Style,
) -> chart::Subject<'_> {
    let series = answer.rolls.iter().flat_map(|roll| {
        Series::with_observed(roll.name().trim().into(), &roll.distribution, roll.observed.as_deref(), style)
    });
    // A cumulative row is favourable only if it runs the same way as the condition.
    let condition = condition.filter(|condition| match answer.view {
        View::Exact => true,
        View::AtLeast => *favourable(*condition).end() == i64::MAX,
        View::AtMost => *favourable(*condition).start() == i64::MIN,
    });
    let is_cut = answer.rolls.iter().any(|roll| roll.truncated.is_some());
    chart::Subject {
        title,
        heading: say!(style, "total"),
        series: series.collect(),
        view: answer.view,
        condition,
        is_cut,
    }
}

/// What each roll's simulation gave, beside the exact figure.
fn simulation(rolls: &[Solved], condition: Option<Condition>, style: Style) -> Option<Table<'static>> {
    let row = |roll: &Solved| {
        let observed = roll.observed.as_ref()?;
        let figures = match condition {
            Some(condition) => {
                let seen =
                    format!("{} ({})", style.percent(&observed.chance(condition)), observed.ways(condition));
                [seen, roll.percent(&roll.distribution.chance(condition), style)]
            }
            None => [style.number(&observed.mean()), roll.about_number(style.number(&roll.mean))],
        };
        Some(cells([roll.name().trim().into(), observed.total().to_string()].into_iter().chain(figures)))
    };
    let rows = rolls.iter().map(row).collect::<Option<Vec<_>>>()?;
    let figures = if condition.is_some() {
        [key!("observed"), key!("exact")]
    } else {
        [key!("observed-mean"), key!("exact-mean")]
    };
    Some(Table::of_figures(
        [key!("roll"), key!("tries")].into_iter().chain(figures).map(|key| say!(style, key)).collect(),
        rows,
    ))
}
