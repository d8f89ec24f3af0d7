//! Answers that stand by themselves, against the one or two values that are ranges.

use itertools::Itertools;

use super::grid::Grid;
use super::{Solved, values};
use crate::form::Field;
use crate::report::{Body, Chart, Report, Role};
use crate::style::Style;

/// One answer's label, and its rolls at each value of the ranges.
type Series<'a> = (&'a String, Vec<&'a Solved>);

/// A sweep, and the field of a calculator that it fills, if it does.
pub(super) struct Range<'a> {
    pub(super) heading: String,
    pub(super) field: Option<&'a Field>,
}

/// `labels` are those of the answers.
pub(super) fn add(report: &mut Report, rolls: &[Solved], ranges: &[Range], labels: &[String], style: Style) {
    let series = |(first, label)| (label, rolls[first..].iter().step_by(labels.len()).collect());
    let answers: Vec<Series> = labels.iter().enumerate().map(series).collect();
    let are_chances = |(_, rolls): &Series| rolls.iter().all(|roll| roll.asked().is_some());
    let mut has_shown_chances = false;
    for answer @ (label, own) in &answers {
        if own.iter().any(|roll| !roll.has_numbers()) {
            let corner = ranges.iter().map(|range| &range.heading).join(", ");
            let row = |roll: &Solved| (0..ranges.len()).map(|axis| value(ranges, axis, roll)).join(", ");
            let labels = own.iter().map(|roll| row(roll)).collect();
            let own = own.iter().copied().cloned().collect_vec();
            let (grid, left_out) = values::grid_of_values(&own, corner, labels, style);
            section(report, label, &grid, |chart| chart, style);
            report.extend(Role::Main, left_out);
        } else if let [down, across] = ranges {
            let rows = own.chunk_by(|a, b| a.swept()[0] == b.swept()[0]).collect_vec();
            let row = |row: &&[&Solved]| {
                (value(ranges, 0, row[0]), row.iter().map(|roll| roll.figure(style)).collect())
            };
            let grid = Grid {
                corner: Grid::corner(&down.heading, &across.heading),
                columns: rows[0].iter().map(|roll| value(ranges, 1, roll)).collect(),
                rows: rows.iter().map(row).collect(),
            };
            let series = grid.columns.iter().map(|value| format!("{}: {value}", across.heading)).collect();
            let title =
                if are_chances(answer) { (*label).clone() } else { say!(style, "mean-of", label = *label) };
            let chart = |chart| Chart {
                label_heading: down.heading.clone(),
                series,
                ..measured(chart, own[0], style)
            };
            section(report, &title, &grid, chart, style);
        } else if !are_chances(answer) {
            let grid = by_value(ranges, &[answer], vec![say!(style, "mean")], style);
            let title = say!(style, "mean-of", label = *label);
            section(report, &title, &grid, |chart| measured(chart, own[0], style), style);
        } else if !std::mem::replace(&mut has_shown_chances, true) {
            // Chances share a scale, so they share a chart.
            let tests = answers.iter().filter(|answer| are_chances(answer)).collect_vec();
            let (title, columns) = match tests[..] {
                [_] => ((*label).clone(), vec![say!(style, "chance")]),
                _ => (say!(style, "the-chances"), tests.iter().map(|test| test.0.clone()).collect()),
            };
            section(report, &title, &by_value(ranges, &tests, columns, style), |chart| chart, style);
        }
    }
}

fn section(
    report: &mut Report,
    title: &str,
    grid: &Grid,
    finished: impl FnOnce(Chart<'static>) -> Chart<'static>,
    style: Style,
) {
    report.push(if report.blocks.is_empty() { Role::Lead } else { Role::Main }, Body::Heading(title.into()));
    report.extend(Role::Main, grid.lines(title, style).map(finished).map(Body::Chart));
    report.extend(Role::Main, grid.tables(style));
}

/// A chart of chances, or of means if that is what the roll has.
fn measured(chart: Chart<'static>, roll: &Solved, style: Style) -> Chart<'static> {
    if roll.asked().is_some() {
        chart
    } else {
        Chart { value_heading: say!(style, "mean"), of_chances: false, ..chart }
    }
}

/// A row for each value of the only range, and a column for each answer.
fn by_value(ranges: &[Range], answers: &[&Series], columns: Vec<String>, style: Style) -> Grid {
    let row = |(place, roll): (usize, &&Solved)| {
        (value(ranges, 0, roll), answers.iter().map(|(_, rolls)| rolls[place].figure(style)).collect())
    };
    Grid {
        corner: ranges[0].heading.clone(),
        columns,
        rows: answers[0].1.iter().enumerate().map(row).collect(),
    }
}

/// The value that a roll has along one range: a number, or the words of an option.
fn value(ranges: &[Range], axis: usize, roll: &Solved) -> String {
    let value = roll.swept()[axis];
    ranges[axis].field.and_then(|field| field.option(value)).map_or_else(|| value.to_string(), String::from)
}
