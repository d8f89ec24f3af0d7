//! Results that are words or tuples, for a person: labelled bars, and a grid with its margins.

use std::collections::HashMap;
use std::iter;

use itertools::Itertools;
use tirada::internal::syntax::{Function, Node};
use tirada::internal::{Quotient, syntax_of};
use tirada::question::Value;
use tirada::{Condition, Count, Distribution};

use super::family::{a_row_each, givens, yes_and_no};
use super::grid::Grid;
use super::headings::{part_name, readings, row_heading, row_labels, series_name, title};
use super::plot::Plot;
use super::solution::LONGEST_HEADING;
use super::{DiceAnswer, SIDE_BY_SIDE, Solved, explain};
use crate::answer::numerals::Numerals;
use crate::answer::views::View;
use crate::report::{Body, Chart, ChartRow, Fact, Mark, Point, Report, Role};
use crate::style::{Medium, Style};

/// Past this, only the likeliest results get a bar or a column, unless all are asked for.
pub(super) const MOST_BARS: usize = 60;
const MOST_COLUMNS: usize = 24;
/// The most values of either part for which a pair gets its grid.
const LONGEST_SIDE: usize = 40;
/// The most results that a headline names as equally likely.
const MOST_TIES: usize = 3;

pub(super) fn report(answer: &DiceAnswer, style: Style) -> Report<'_> {
    let (rolls, title) = (&answer.rolls[..], title(answer, style));
    let mut report = Report::new(match rolls {
        [roll] => Body::Headline { question: title.clone(), answer: likeliest(roll, style) },
        _ => Body::Heading(title.clone()),
    });
    report.extend(Role::Reading, readings(answer, style));
    if let [roll] = rolls {
        one_roll(&mut report, answer, roll, title, style);
    } else {
        if rolls.len() <= SIDE_BY_SIDE && answer.sweep.is_none() {
            bars(&mut report, rolls, title, style);
        } else {
            a_column_for_each_value(&mut report, answer, &title, style);
        }
        report.extend(Role::Details, givens(answer, style));
    }
    if answer.explain {
        rolls.iter().for_each(|roll| explain::add(&mut report, roll, None, style));
    }
    report
}

fn one_roll<'a>(report: &mut Report<'a>, answer: &DiceAnswer, roll: &'a Solved, title: String, style: Style) {
    let outcomes =
        Fact::new(say!(style, "different-results"), roll.distribution.outcomes().len().to_string());
    report.push(Role::Main, Body::Facts(roll.given_fact(style).into_iter().chain([outcomes]).collect()));
    let has_charts = style.medium == Medium::Graphic || !answer.summary;
    let grid = pair_grid(roll, style).filter(|_| has_charts);
    // A picture of a pair shows its results themselves while they are few, and then each part by itself.
    let is_pictured = style.medium == Medium::Graphic && roll.distribution.outcomes().len() <= MOST_COLUMNS;
    if let Some(grid) = &grid {
        report.extend(Role::Main, grid.tables(style));
        report.push(Role::Main, Body::Caption(say!(style, "grid-margins")));
    }
    if has_charts && (grid.is_none() || is_pictured || roll.observed.is_some()) {
        bars(report, std::slice::from_ref(roll), title, style);
    }
    let named = roll
        .parts
        .iter()
        .enumerate()
        .map(|(place, part)| (part, part_name(part, place, 2 * LONGEST_HEADING, style)));
    for are_tests in [false, true] {
        let alike = named.clone().filter(|(part, _)| part.has_numbers() && part.is_test() == are_tests);
        let (parts, names): (Vec<Solved>, _) = alike.map(|(part, name)| (part.clone(), name)).unzip();
        let table = (!parts.is_empty())
            .then(|| a_row_each(&parts, say!(style, "tuple-part"), names, are_tests, style));
        report.extend(Role::Details, table.map(Body::Table));
    }
    if style.medium == Medium::Graphic && roll.parts.len() == 2 && !is_pictured {
        named.for_each(|(part, name)| margin(report, part, name, answer.view, style));
    }
}

pub(super) fn likeliest(roll: &Solved, style: Style) -> String {
    let chance = roll.percent(&roll.distribution.chance(Condition::Exactly(roll.modes[0])), style);
    let (ties, results) = (roll.modes.len(), roll.distribution.outcomes().len());
    let value = |place: usize| roll.written(roll.modes[place], style);
    match ties {
        1 if results == 1 && roll.truncated.is_none() => say!(style, "only-result", value = value(0)),
        1 => say!(style, "likeliest", value = value(0), chance = chance),
        _ if ties == results => say!(style, "all-as-likely", count = ties, chance = chance),
        ..=MOST_TIES => {
            let first = (0..ties - 1).map(value).join(", ");
            say!(style, "likeliest-tied", first = first, last = value(ties - 1), chance = chance)
        }
        _ => say!(style, "likeliest-several", value = value(0), others = ties - 1, chance = chance),
    }
}

/// The ways of each result.
fn ways_of(roll: &Solved, distribution: &Distribution) -> HashMap<Value, Count> {
    let known = distribution
        .outcomes()
        .filter(|outcome| !roll.is_void && (roll.values.is_none() || outcome.value() >= 0));
    known.map(|outcome| (roll.value(outcome.value()), outcome.ways())).collect()
}

/// The results of some rolls in order, or the likeliest `most` of them, and how many are left out.
fn shown(rolls: &[Solved], most: usize, style: Style) -> (Vec<Value>, usize) {
    let (mut values, mut heights) = (Vec::new(), HashMap::<Value, f64>::new());
    for roll in rolls.iter().filter(|roll| !roll.is_void) {
        // A result that is new goes after the one before it in its roll, which keeps the order of writing.
        let (mut previous, is_first) = (None, values.is_empty());
        for outcome in roll.distribution.outcomes() {
            let value = roll.value(outcome.value());
            if !heights.contains_key(&value) {
                let place = if is_first || values.len() > MOST_BARS {
                    values.len()
                } else {
                    values.iter().position(|known| Some(known) == previous.as_ref()).map_or(0, |at| at + 1)
                };
                values.insert(place, value.clone());
            }
            *heights.entry(value.clone()).or_default() +=
                Quotient::new(&outcome.ways(), roll.distribution.total()).to_f64();
            previous = Some(value);
        }
    }
    values.sort_by_cached_key(|value| (!value.is_number(), value.to_fraction()));
    if style.all || values.len() <= most {
        return (values, 0);
    }
    let left_out = values.len() - most;
    values.sort_by(|a, b| heights[b].total_cmp(&heights[a]));
    values.truncate(most);
    (values, left_out)
}

fn left_out_caption(shown: usize, left_out: usize, style: Style) -> Option<Body<'static>> {
    let hint = (style.medium == Medium::Text).then(|| say!(style, "all-lists-every-row"));
    let words =
        iter::once(say!(style, "likeliest-shown", shown = shown, count = shown + left_out)).chain(hint);
    (left_out > 0).then(|| Body::Caption({ words }.join(" ")))
}

/// A labelled bar for each result.
pub(super) fn bars(report: &mut Report, rolls: &[Solved], title: String, style: Style) {
    let mut series = Vec::new();
    for roll in rolls {
        series.push((roll, &roll.distribution, ways_of(roll, &roll.distribution), false));
        series.extend(roll.observed.iter().map(|observed| (roll, observed, ways_of(roll, observed), true)));
    }
    let (values, left_out) = shown(rolls, MOST_BARS, style);
    let numerals = Numerals::of(&values);
    let row = |value: &Value| {
        let points = series.iter().map(|(roll, distribution, ways, is_observed)| {
            let (ways, total) = (ways.get(value).cloned().unwrap_or_default(), distribution.total());
            let chance = Quotient::new(&ways, total);
            if *is_observed {
                return Point::of_chance(chance, style.out_of(&ways, total), style);
            }
            let exact =
                if roll.truncated.is_some() { String::new() } else { style.fraction(&chance.reduced()) };
            Point { text: roll.percent(&chance.reduced(), style), ..Point::of_chance(chance, exact, style) }
        });
        ChartRow {
            label: numerals.written(value, style),
            value: None,
            mark: Mark::None,
            points: points.collect(),
        }
    };
    let chart = Chart {
        title,
        label_heading: say!(style, "result"),
        value_heading: say!(style, "chance"),
        series: series
            .iter()
            .map(
                |(roll, .., is_observed)| {
                    if *is_observed { say!(style, "observed") } else { series_name(rolls, roll, style) }
                },
            )
            .collect(),
        observed: series.iter().positions(|(.., is_observed)| *is_observed).collect(),
        of_chances: true,
        ordered: false,
        has_marks: false,
        rows: values.iter().map(row).collect_vec().into(),
    };
    report.push(Role::Chart, Body::Chart(chart));
    report.extend(Role::Chart, left_out_caption(values.len(), left_out, style));
}

/// One part of a tuple by itself.
fn margin<'a>(report: &mut Report<'a>, part: &'a Solved, name: String, view: View, style: Style) {
    if !part.has_numbers() {
        return bars(report, std::slice::from_ref(part), name, style);
    } else if part.is_test() {
        return report.push(Role::Chart, Body::Chart(yes_and_no(part, name, style)));
    }
    Plot {
        title: name.clone(),
        heading: name,
        rolls: vec![(say!(style, "chance"), part)],
        view,
        target: None,
    }
    .add_to(report, style);
}

fn cell(roll: &Solved, ways: Option<&Count>, style: Style) -> Point {
    let point = |ways| roll.point(&Quotient::new(ways, roll.distribution.total()).reduced(), style);
    if roll.is_void { roll.figure(style) } else { ways.map_or_else(|| blank("·"), point) }
}

fn blank(text: &str) -> Point {
    Point { height: Some(0.0), text: text.into(), exact: String::new() }
}

fn pair_grid(roll: &Solved, style: Style) -> Option<Grid> {
    let [down, across] = &roll.parts[..] else { return None };
    // The two members of a sorted hand are not a first and a second.
    if roll
        .roll
        .as_ref()
        .is_some_and(|roll| matches!(syntax_of(roll).root.block().1.node, Node::Call(Function::Sorted, _)))
    {
        return None;
    }
    let values = |part: &Solved| {
        part.distribution
            .outcomes()
            .map(|outcome| (part.value(outcome.value()), outcome.ways()))
            .collect_vec()
    };
    let (rows, columns) = (values(down), values(across));
    if rows.len().max(columns.len()) > if style.all { 10 * LONGEST_SIDE } else { LONGEST_SIDE } {
        return None;
    }
    let ways = ways_of(roll, &roll.distribution);
    let label = |part: &Solved, value: &Value| {
        if part.is_test() {
            super::rolling::yes_or_no(value, style)
        } else {
            part.numerals.written(value, style)
        }
    };
    let row = |(first, margin): &(Value, Count)| {
        let cells = columns.iter().map(|(second, _)| {
            cell(roll, ways.get(&Value::Tuple(vec![first.clone(), second.clone()])), style)
        });
        (label(down, first), cells.chain([cell(down, Some(margin), style)]).collect())
    };
    let margins = columns.iter().map(|(_, margin)| cell(across, Some(margin), style)).chain([blank("")]);
    // The two names share the corner.
    let letters = down.title.chars().count() + across.title.chars().count();
    let longest = if letters <= LONGEST_HEADING { LONGEST_HEADING } else { LONGEST_HEADING / 2 };
    Some(Grid {
        corner: Grid::corner(&part_name(down, 0, longest, style), &part_name(across, 1, longest, style)),
        columns: columns
            .iter()
            .map(|(value, _)| label(across, value))
            .chain([say!(style, "total")])
            .collect(),
        rows: rows.iter().map(row).chain([(say!(style, "total"), margins.collect())]).collect(),
    })
}

fn a_column_for_each_value(report: &mut Report, answer: &DiceAnswer, title: &str, style: Style) {
    let (grid, left_out) =
        grid_of_values(&answer.rolls, row_heading(answer, style), row_labels(answer), style);
    report.extend(Role::Main, grid.tables(style));
    report.extend(Role::Main, left_out);
    report.extend(Role::Main, grid.lines(title, style).map(Body::Chart));
}

/// A row for each roll, and under it one for its simulation. The caption tells of results that have no column.
pub(super) fn grid_of_values(
    rolls: &[Solved],
    corner: String,
    labels: Vec<String>,
    style: Style,
) -> (Grid, Option<Body<'static>>) {
    let (values, left_out) = shown(rolls, MOST_COLUMNS, style);
    let numerals = Numerals::of(&values);
    let mut grid = Grid {
        corner,
        columns: values.iter().map(|value| numerals.written(value, style)).collect(),
        rows: Vec::new(),
    };
    for (roll, label) in rolls.iter().zip(labels) {
        let ways = ways_of(roll, &roll.distribution);
        grid.rows.push((label, values.iter().map(|value| cell(roll, ways.get(value), style)).collect()));
        if let Some(observed) = &roll.observed {
            let ways = ways_of(roll, observed);
            let seen = |value| {
                let times = ways.get(value).cloned().unwrap_or_default();
                Point::of_chance(Quotient::new(&times, observed.total()), String::new(), style)
            };
            grid.rows.push((say!(style, "observed"), values.iter().map(seen).collect()));
        }
    }
    (grid, left_out_caption(values.len(), left_out, style))
}
