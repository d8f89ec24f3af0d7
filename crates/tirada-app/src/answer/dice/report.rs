//! Results that are numbers, for a person: which headline, figures and charts a roll or several get.

use std::cmp::Ordering;

use itertools::Itertools;
use tirada::Versus;

use super::family::{a_bar_each, a_column_each, a_row_each, givens, simulation, two_sweeps, yes_and_no};
use super::figures::{UNKNOWN, fraction, joint_blur, percent};
use super::headings::{readings, row_heading, row_labels, series_name, title};
use super::plot::Plot;
use super::target::Target;
use super::{DiceAnswer, MOST_CHARTED, SIDE_BY_SIDE, Solved, explain};
use crate::report::{Body, Fact, Report, Role, Table, cells};
use crate::style::{Medium, Style};

pub(super) fn report(answer: &DiceAnswer, style: Style) -> Report<'_> {
    let (rolls, mut report) = (&answer.rolls[..], Report::default());
    let are_tests = answer.condition.is_none() && rolls.iter().all(Solved::is_test);
    let has_chances = answer.condition.is_some() || are_tests;
    let title = title(answer, style);
    match (rolls, &answer.versus) {
        ([], _) => return report,
        ([roll], _) => one_roll(&mut report, answer, roll, title.clone(), are_tests, style),
        (_, Some(versus)) if !are_tests && answer.sweep.is_none() => {
            contest(&mut report, answer, versus, style);
        }
        _ => {
            report.push(Role::Lead, Body::Heading(title.clone()));
            report.extend(Role::Reading, readings(answer, style));
        }
    }
    let grid = answer.sweep.as_ref().filter(|sweep| sweep.headings.len() == 2);
    if let Some(sweep) = grid {
        two_sweeps(&mut report, rolls, sweep, style);
    } else if rolls.len() > 1 {
        let chance_of =
            |target: &Target| Body::Heading(say!(style, "chance-of", condition = target.in_words(style)));
        report.extend(
            Role::Details,
            answer
                .condition
                .as_ref()
                .filter(|_| answer.versus.is_some() && answer.sweep.is_none())
                .map(chance_of),
        );
        let fits_across = rolls.len() <= SIDE_BY_SIDE && !are_tests;
        report.push(
            Role::Details,
            Body::Table(if fits_across {
                a_column_each(rolls, style)
            } else {
                a_row_each(rolls, row_heading(answer, style), row_labels(answer), are_tests, style)
            }),
        );
    }
    if rolls.len() > 1 {
        report.extend(Role::Details, givens(answer, style));
    }
    report.extend(Role::Details, simulation(rolls, style).map(Body::Table));
    if grid.is_none() && (style.medium == Medium::Graphic || !answer.summary) {
        let is_family = rolls.len() > SIDE_BY_SIDE || (are_tests && rolls.len() > 1);
        if has_chances && is_family {
            report.push(Role::Chart, Body::Chart(a_bar_each(answer, title.clone(), style)));
        }
        let fits = if style.medium == Medium::Graphic {
            rolls.len() <= MOST_CHARTED && !(is_family && has_chances)
        } else {
            style.all || rolls.len() <= SIDE_BY_SIDE
        };
        if are_tests && !is_family && style.medium == Medium::Graphic {
            report.push(Role::Chart, Body::Chart(yes_and_no(&rolls[0], title, style)));
        } else if fits && !are_tests {
            let rolls = rolls.iter().map(|roll| (series_name(rolls, roll, style), roll)).collect();
            let (view, target) = (answer.view, answer.condition.clone());
            Plot { title, heading: say!(style, "total"), rolls, view, target }.add_to(&mut report, style);
        } else if style.medium == Medium::Graphic && !has_chances {
            report.push(Role::Chart, Body::Caption(say!(style, "too-many-to-chart", limit = MOST_CHARTED)));
        }
    }
    if answer.explain {
        rolls.iter().for_each(|roll| explain::add(&mut report, roll, answer.condition.as_ref(), style));
    }
    report
}

fn one_roll(
    report: &mut Report,
    whole: &DiceAnswer,
    roll: &Solved,
    question: String,
    is_test: bool,
    style: Style,
) {
    let chance = roll.asked();
    let answer = match chance {
        Some(condition) => roll.verdict(condition, style).iter().filter(|part| !part.is_empty()).join(", "),
        None => roll.headline(style),
    };
    let answer = if roll.dropped.is_some() { say!(style, "answer-is-cut", answer = answer) } else { answer };
    let known = |facts: Vec<Fact>| facts.into_iter().filter(|fact| fact.value != UNKNOWN).collect_vec();
    report.push(Role::Lead, Body::Headline { question, answer });
    report.extend(Role::Reading, readings(whole, style));
    report.extend(
        Role::Main,
        chance
            .map(|condition| known(roll.chance_facts(condition, style, Style::count)))
            .filter(|facts| !facts.is_empty())
            .map(Body::Facts),
    );
    report.extend(Role::Main, roll.given_fact(style).map(|fact| Body::Facts(vec![fact])));
    super::strategy::opening(report, roll, style);
    if !(is_test || roll.is_fixed() && roll.values.is_some()) {
        let total = (chance.is_none() && roll.truncated.is_none() && !roll.is_void)
            .then(|| Fact::new(say!(style, "total-ways"), style.count(roll.distribution.total())));
        let role = if chance.is_some() { Role::Details } else { Role::Main };
        report.push(role, Body::Facts(known(roll.statistics(style)).into_iter().chain(total).collect()));
    }
}

fn contest(report: &mut Report, whole: &DiceAnswer, versus: &Versus, style: Style) {
    let rolls = &whole.rolls;
    let (first, second) = (rolls[0].title.as_str(), rolls[1].title.as_str());
    let blur = joint_blur(rolls.iter(), |a, b| a + b);
    let is_close = blur.as_ref().is_some_and(|blur| {
        !blur.is_a_rule && (&versus.first - &versus.second).abs() <= &blur.bound + &blur.bound
    });
    let are_alike = rolls[0].values == rolls[1].values && rolls[0].distribution == rolls[1].distribution;
    let answer = match if is_close { Ordering::Equal } else { versus.first.cmp(&versus.second) } {
        _ if are_alike => say!(style, "same-odds"),
        Ordering::Equal => say!(style, "evenly-matched"),
        Ordering::Greater => say!(style, "more-often-higher", roll = first),
        Ordering::Less => say!(style, "more-often-higher", roll = second),
    };
    // Answers with labels of their own may be of two different things, which nobody has set against each other.
    let are_rivals = rolls.iter().flat_map(|roll| &roll.roll).all(|roll| roll.label().is_none());
    let question =
        if are_rivals { say!(style, "against", first = first, second = second) } else { title(whole, style) };
    report.push(
        Role::Lead,
        if are_rivals || are_alike { Body::Headline { question, answer } } else { Body::Heading(question) },
    );
    report.extend(Role::Reading, readings(whole, style));
    let row = |label, chance| {
        cells([label, percent(blur.as_ref(), chance, style), fraction(blur.as_ref(), chance, style)])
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
