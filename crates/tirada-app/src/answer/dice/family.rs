//! Several rolls side by side: a column, a row, a bar or a cell for each.

use std::iter;

use itertools::Itertools;
use tirada::Condition;
use tirada::internal::Quotient;

use super::figures::UNKNOWN;
use super::grid::Grid;
use super::headings::{row_heading, row_labels};
use super::solution::Sweep;
use super::{DiceAnswer, Solved, YES};
use crate::message::Key;
use crate::report::{Body, Chart, ChartRow, Fact, Mark, Point, Report, Role, Table, cells};
use crate::style::Style;

pub(super) fn a_column_each(rolls: &[Solved], style: Style) -> Table<'static> {
    let facts = |roll: &Solved| {
        let chance = roll.asked().into_iter().flat_map(|condition| {
            let [percent, one_in] = roll.verdict(condition, style);
            let verdict = [Fact::new(say!(style, "chance"), percent), Fact::new(String::new(), one_in)];
            verdict.into_iter().chain(roll.chance_facts(condition, style, Style::short_count))
        });
        chance.chain(roll.statistics(style)).collect_vec()
    };
    let columns = rolls.iter().map(facts).collect_vec();
    let row = |(i, fact): (usize, &Fact)| {
        cells(iter::once(fact.label.clone()).chain(columns.iter().map(|column| column[i].value.clone())))
    };
    let is_known = |(i, _): &(usize, &Fact)| columns.iter().any(|column| column[*i].value != UNKNOWN);
    let headings = iter::once(String::new()).chain(rolls.iter().map(|roll| roll.title.clone())).collect();
    Table::of_figures(headings, columns[0].iter().enumerate().filter(is_known).map(row).collect_vec())
}

pub(super) fn a_row_each(
    rolls: &[Solved],
    heading: String,
    labels: Vec<String>,
    are_tests: bool,
    style: Style,
) -> Table<'static> {
    let headings: &[Key] = match rolls[0].chance {
        _ if are_tests => &[key!("chance"), key!("fraction")],
        Some(_) => &[key!("chance"), key!("mean"), key!("deviation"), key!("range")],
        None => &[key!("mean"), key!("deviation"), key!("median"), key!("range")],
    };
    let row = |(roll, label): (&Solved, String)| {
        let (mean, deviation) = (roll.mean_in_words(style), roll.deviation(style));
        let figures = match &roll.chance {
            _ if are_tests => vec![roll.percent_of(YES, style), roll.fraction_of(YES, style)],
            Some(chance) => {
                vec![roll.percent_of(chance.condition, style), mean, deviation, roll.range(style)]
            }
            None => vec![mean, deviation, roll.median_in_words(style), roll.range(style)],
        };
        cells(iter::once(label).chain(figures))
    };
    Table::of_figures(
        iter::once(heading).chain(headings.iter().map(|&key| say!(style, key))).collect(),
        rolls.iter().zip(labels).map(row).collect_vec(),
    )
}

/// A family of rolls that each have a chance for their answer.
pub(super) fn a_bar_each(answer: &DiceAnswer, title: String, style: Style) -> Chart<'static> {
    let rows = answer
        .rolls
        .iter()
        .zip(row_labels(answer))
        .map(|(roll, label)| (label, roll, roll.asked().unwrap_or(YES)));
    chances(title, row_heading(answer, style), &rows.collect_vec(), style)
}

/// The two results of one test.
pub(super) fn yes_and_no(test: &Solved, title: String, style: Style) -> Chart<'static> {
    let rows =
        [(say!(style, "rolled-yes"), test, YES), (say!(style, "rolled-no"), test, Condition::Exactly(0))];
    chances(title, say!(style, "result"), &rows, style)
}

fn chances(
    title: String,
    label_heading: String,
    rows: &[(String, &Solved, Condition)],
    style: Style,
) -> Chart<'static> {
    let observed = rows.iter().any(|(_, roll, _)| roll.observed.is_some()).then_some(1);
    let row = |&(ref label, roll, condition): &(String, &Solved, Condition)| {
        let point = roll.point_of(condition, style);
        let seen = roll.observed.as_ref().map(|observed| {
            let (ways, total) = (observed.ways(condition), observed.total());
            Point::of_chance(Quotient::new(&ways, total), style.out_of(&ways, total), style)
        });
        let points = iter::once(point.clone()).chain(observed.map(|_| seen.unwrap_or(point))).collect();
        ChartRow { label: label.clone(), value: None, mark: Mark::None, points }
    };
    Chart {
        title,
        label_heading,
        value_heading: say!(style, "chance"),
        series: iter::once(say!(style, "chance")).chain(observed.map(|_| say!(style, "observed"))).collect(),
        observed: observed.into_iter().collect(),
        of_chances: true,
        ordered: false,
        has_marks: false,
        rows: rows.iter().map(row).collect_vec().into(),
    }
}

/// A grid for each answer, of its chance or else its mean.
pub(super) fn two_sweeps(report: &mut Report, rolls: &[Solved], sweep: &Sweep, style: Style) {
    for (first, name) in sweep.answers.iter().enumerate() {
        let of_chances = rolls[first].asked().is_some();
        let grid = a_cell_each(&rolls[first..], sweep, |roll| roll.figure(style));
        let caption = if of_chances { key!("grid-of-chances") } else { key!("grid-of-means") };
        report.extend(Role::Main, (sweep.answers.len() > 1).then(|| Body::Heading(name.clone())));
        report.extend(Role::Main, grid.tables(style));
        report.push(Role::Main, Body::Caption(say!(style, caption)));
        let chart = grid.lines(name, style).map(|chart| Chart {
            label_heading: sweep.headings[0].clone(),
            value_heading: say!(style, if of_chances { key!("chance") } else { key!("mean") }),
            series: grid.columns.iter().map(|value| format!("{} = {value}", sweep.headings[1])).collect(),
            of_chances,
            ..chart
        });
        report.extend(Role::Main, chart.map(Body::Chart));
    }
}

/// Of the answer that the first of `rolls` gives.
fn a_cell_each(rolls: &[Solved], sweep: &Sweep, figure: impl Fn(&Solved) -> Point) -> Grid {
    let own = rolls.iter().step_by(sweep.answers.len()).collect_vec();
    let rows = own.chunk_by(|a, b| a.swept()[0] == b.swept()[0]).collect_vec();
    let row =
        |row: &&[&Solved]| (row[0].swept()[0].to_string(), row.iter().map(|roll| figure(roll)).collect());
    Grid {
        corner: Grid::corner(&sweep.headings[0], &sweep.headings[1]),
        columns: rows[0].iter().map(|roll| roll.swept()[1].to_string()).collect(),
        rows: rows.iter().map(row).collect(),
    }
}

/// The chance that the `given`s held: once if the rolls agree on it, or else for each.
pub(super) fn givens(answer: &DiceAnswer, style: Style) -> Vec<Body<'static>> {
    let rolls = &answer.rolls;
    if rolls.iter().map(|roll| &roll.given).all_equal() {
        return Vec::from_iter(rolls[0].given_fact(style).map(|fact| Body::Facts(vec![fact])));
    }
    let heading = say!(style, "given-held");
    if let Some(sweep) = answer.sweep.as_ref().filter(|sweep| sweep.headings.len() == 2) {
        let (count, mut bodies) = (sweep.answers.len(), Vec::new());
        let are_shared =
            rolls.chunks(count).all(|answers| answers.iter().map(|roll| &roll.given).all_equal());
        let given = (0..if are_shared { 1 } else { count })
            .filter(|&first| rolls[first..].iter().step_by(count).any(|roll| roll.given.is_some()));
        for first in given {
            let grid = a_cell_each(&rolls[first..], sweep, |roll| {
                roll.point(&roll.given.clone().unwrap_or(i64::from(!roll.never_holds()).into()), style)
            });
            bodies.push(Body::Heading(if are_shared {
                heading.clone()
            } else {
                format!("{heading}: {}", sweep.answers[first])
            }));
            bodies.extend(grid.tables(style));
        }
        return bodies;
    }
    let row = |(roll, label): (&Solved, String)| Some(cells([label, roll.given_fact(style)?.value]));
    let rows = rolls.iter().zip(row_labels(answer)).filter_map(row).collect_vec();
    vec![Body::Table(Table::of_figures(vec![row_heading(answer, style), heading], rows))]
}

/// What each roll's simulation gave, beside the exact figure.
pub(super) fn simulation(rolls: &[Solved], style: Style) -> Option<Table<'static>> {
    let row = |roll: &Solved| {
        let observed = roll.observed.as_ref()?;
        let figures = match roll.asked() {
            Some(condition) => {
                let seen =
                    format!("{} ({})", style.percent(&observed.chance(condition)), observed.ways(condition));
                [seen, roll.percent_of(condition, style)]
            }
            None => [style.number(roll.observed_mean.as_ref()?), roll.mean_in_words(style)],
        };
        Some(cells([roll.title.clone(), observed.total().to_string()].into_iter().chain(figures)))
    };
    let rows = rolls.iter().filter_map(row).collect_vec();
    let figures = if rolls.first()?.asked().is_some() {
        [key!("observed"), key!("exact")]
    } else {
        [key!("observed-mean"), key!("exact-mean")]
    };
    let headings = [key!("roll"), key!("tries")].into_iter().chain(figures).map(|key| say!(style, key));
    (!rows.is_empty()).then(|| Table::of_figures(headings.collect(), rows))
}
