//! Results that are words or tuples, for a person: labelled bars, and a grid with its margins.

use std::collections::HashMap;
use std::iter;

use itertools::Itertools;
use tirada::internal::Quotient;
use tirada::question::Value;
use tirada::{Condition, Count, Distribution};

use super::grid::Grid;
use super::report::{SIDE_BY_SIDE, a_row_each, given, readings, row_heading, title};
use super::{DiceAnswer, Solved};
use crate::answer::chart::{self, Series};
use crate::answer::views::View;
use crate::report::{Body, Cell, Chart, ChartRow, Fact, Mark, Point, Report, Role};
use crate::{Medium, Style};

/// Past this, only the likeliest results get a bar or a column, unless all are asked for.
const MOST_BARS: usize = 60;
const MOST_COLUMNS: usize = 24;
/// The most values of either part for which a pair gets its grid.
const LONGEST_SIDE: usize = 40;

pub(super) fn report(answer: &DiceAnswer, style: Style) -> Report<'_> {
    let (rolls, title) = (&answer.rolls[..], title(answer, style));
    let [roll] = rolls else {
        let mut report = Report::new(Body::Heading(title.clone()));
        report.extend(Role::Reading, readings(answer, style));
        if rolls.len() <= SIDE_BY_SIDE && answer.sweep.is_none() {
            bars(&mut report, rolls, title, style);
        } else {
            a_column_for_each_value(&mut report, answer, style);
        }
        return report;
    };
    let mut report = Report::new(Body::Headline { question: title.clone(), answer: likeliest(roll, style) });
    report.extend(Role::Reading, readings(answer, style));
    let outcomes =
        Fact::new(say!(style, "different-results"), roll.distribution.outcomes().len().to_string());
    report.push(Role::Main, Body::Facts(given(roll, style).into_iter().chain([outcomes]).collect()));
    let has_charts = style.medium == Medium::Graphic || !answer.summary;
    let grid = pair_grid(roll, style).filter(|_| has_charts);
    if has_charts && (grid.is_none() || roll.observed.is_some()) {
        bars(&mut report, rolls, title, style);
    }
    if let Some(grid) = grid {
        report.extend(Role::Main, grid.tables(style));
        report.push(Role::Main, Body::Caption(say!(style, "grid-margins")));
    }
    let numbers = roll.parts.iter().filter(|part| part.values.is_none()).cloned().collect_vec();
    report.extend(
        Role::Details,
        (!numbers.is_empty())
            .then(|| Body::Table(a_row_each(&numbers, say!(style, "tuple-part"), false, style))),
    );
    if style.medium == Medium::Graphic && roll.parts.len() == 2 {
        roll.parts.iter().for_each(|part| margin(&mut report, part, style));
    }
    if answer.explain {
        super::explain::add(&mut report, roll, None, style);
    }
    report
}

fn likeliest(roll: &Solved, style: Style) -> String {
    let chance = roll.percent(&roll.distribution.chance(Condition::Exactly(roll.modes[0])), style);
    match roll.modes[..] {
        [only] => say!(style, "likeliest", value = roll.value(only).to_string(), chance = chance),
        _ if roll.modes.len() == roll.distribution.outcomes().len() => {
            say!(style, "all-as-likely", count = roll.modes.len(), chance = chance)
        }
        [first, ..] => say!(
            style,
            "likeliest-several",
            value = roll.value(first).to_string(),
            others = roll.modes.len() - 1,
            chance = chance
        ),
        [] => String::new(),
    }
}

/// The ways of each result.
fn ways_of(roll: &Solved, distribution: &Distribution) -> HashMap<Value, Count> {
    let known = distribution.outcomes().filter(|outcome| roll.values.is_none() || outcome.value() >= 0);
    known.map(|outcome| (roll.value(outcome.value()), outcome.ways())).collect()
}

/// The results of some rolls in order, or the likeliest `most` of them, and how many are left out.
fn shown(rolls: &[Solved], most: usize, style: Style) -> (Vec<Value>, usize) {
    let (mut values, mut heights) = (Vec::new(), HashMap::<Value, f64>::new());
    for roll in rolls {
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
    values.sort_by_key(|value| (value.as_number().is_none(), value.as_number()));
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
fn bars(report: &mut Report, rolls: &[Solved], title: String, style: Style) {
    let mut series = Vec::new();
    for roll in rolls {
        series.push((roll, &roll.distribution, ways_of(roll, &roll.distribution), false));
        series.extend(roll.observed.iter().map(|observed| (roll, observed, ways_of(roll, observed), true)));
    }
    let (values, left_out) = shown(rolls, MOST_BARS, style);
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
        ChartRow { label: value.to_string(), value: None, mark: Mark::None, points: points.collect() }
    };
    let chart = Chart {
        title,
        label_heading: say!(style, "result"),
        value_heading: say!(style, "chance"),
        series: series
            .iter()
            .map(
                |(roll, .., is_observed)| {
                    if *is_observed { say!(style, "observed") } else { roll.title.clone() }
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
fn margin<'a>(report: &mut Report<'a>, part: &'a Solved, style: Style) {
    if part.values.is_some() {
        return bars(report, std::slice::from_ref(part), part.title.clone(), style);
    }
    let subject = chart::Subject {
        title: part.title.clone(),
        heading: part.title.clone(),
        series: Series::with_observed(part.title.clone(), &part.distribution, None, style),
        view: View::Exact,
        condition: None,
        is_cut: part.truncated.is_some(),
    };
    chart::add(report, subject, style);
}

fn cell(roll: &Solved, ways: Option<&Count>, style: Style) -> Cell {
    let chance = ways.map(|ways| Quotient::new(ways, roll.distribution.total()).reduced());
    chance.map_or_else(|| "·".into(), |chance| roll.percent(&chance, style)).into()
}

fn pair_grid(roll: &Solved, style: Style) -> Option<Grid> {
    let [down, across] = &roll.parts[..] else { return None };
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
    let row = |(first, margin): &(Value, Count)| {
        let cells = columns.iter().map(|(second, _)| {
            cell(roll, ways.get(&Value::Tuple(vec![first.clone(), second.clone()])), style)
        });
        (first.to_string(), cells.chain([cell(down, Some(margin), style)]).collect())
    };
    let margins =
        columns.iter().map(|(_, margin)| cell(across, Some(margin), style)).chain([Cell::default()]);
    Some(Grid {
        corner: Grid::corner(&down.title, &across.title),
        columns: columns.iter().map(|(value, _)| value.to_string()).chain([say!(style, "total")]).collect(),
        rows: rows.iter().map(row).chain([(say!(style, "total"), margins.collect())]).collect(),
    })
}

/// A row for each roll.
fn a_column_for_each_value(report: &mut Report, answer: &DiceAnswer, style: Style) {
    let (values, left_out) = shown(&answer.rolls, MOST_COLUMNS, style);
    let row = |roll: &Solved| {
        let ways = ways_of(roll, &roll.distribution);
        (roll.title.clone(), values.iter().map(|value| cell(roll, ways.get(value), style)).collect())
    };
    let grid = Grid {
        corner: row_heading(answer, style),
        columns: values.iter().map(Value::to_string).collect(),
        rows: answer.rolls.iter().map(row).collect(),
    };
    report.extend(Role::Main, grid.tables(style));
    report.extend(Role::Main, left_out_caption(values.len(), left_out, style));
}
