//! A calculator's answers against the one or two of its inputs that are ranges.

use itertools::Itertools;

use super::grid::Grid;
use super::titled::Titled;
use super::{Solved, YES, values};
use crate::Style;
use crate::form::Field;
use crate::report::{Body, Chart, Point, Report, Role};

/// One answer's label, and its rolls at each value of the ranges.
type Series<'a> = (&'a String, Vec<&'a Solved>);

pub(super) fn add(report: &mut Report, rolls: &[Solved], titled: &Titled, style: Style) {
    let ranges = titled.fields.iter().filter(|field| field.is_range()).collect_vec();
    let series = |(first, label)| (label, rolls[first..].iter().step_by(titled.labels.len()).collect());
    let answers: Vec<Series> = titled.labels.iter().enumerate().map(series).collect();
    let are_tests = |(_, rolls): &Series| rolls.iter().all(|roll| roll.is_test());
    let mut has_shown_tests = false;
    for answer @ (label, own) in &answers {
        if own.iter().any(|roll| roll.values.is_some()) {
            let corner = ranges.iter().map(|field| field.heading()).join(", ");
            let row = |roll: &Solved| (0..ranges.len()).map(|axis| value(&ranges, axis, roll)).join(", ");
            let labels = own.iter().map(|roll| row(roll)).collect();
            let own = own.iter().copied().cloned().collect_vec();
            let (grid, left_out) = values::grid_of_values(&own, corner, labels, style);
            section(report, label, &grid, |chart| chart, style);
            report.extend(Role::Main, left_out);
        } else if let [down, across] = ranges[..] {
            let rows = own.chunk_by(|a, b| a.swept()[0] == b.swept()[0]).collect_vec();
            let row = |row: &&[&Solved]| {
                (value(&ranges, 0, row[0]), row.iter().map(|roll| figure(roll, style)).collect())
            };
            let grid = Grid {
                corner: Grid::corner(&down.heading(), &across.heading()),
                columns: rows[0].iter().map(|roll| value(&ranges, 1, roll)).collect(),
                rows: rows.iter().map(row).collect(),
            };
            let series = grid.columns.iter().map(|value| format!("{}: {value}", across.heading())).collect();
            let title =
                if are_tests(answer) { (*label).clone() } else { say!(style, "mean-of", label = *label) };
            let chart =
                |chart| Chart { label_heading: down.heading(), series, ..measured(chart, own[0], style) };
            section(report, &title, &grid, chart, style);
        } else if !are_tests(answer) {
            let grid = by_value(&ranges, &[answer], vec![say!(style, "mean")], style);
            let title = say!(style, "mean-of", label = *label);
            section(report, &title, &grid, |chart| measured(chart, own[0], style), style);
        } else if !std::mem::replace(&mut has_shown_tests, true) {
            // Chances share a scale, so they share a chart.
            let tests = answers.iter().filter(|answer| are_tests(answer)).collect_vec();
            let (title, columns) = match tests[..] {
                [_] => ((*label).clone(), vec![say!(style, "chance")]),
                _ => (say!(style, "the-chances"), tests.iter().map(|test| test.0.clone()).collect()),
            };
            section(report, &title, &by_value(&ranges, &tests, columns, style), |chart| chart, style);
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
    if roll.is_test() {
        chart
    } else {
        Chart { value_heading: say!(style, "mean"), of_chances: false, ..chart }
    }
}

/// A row for each value of the only range, and a column for each answer.
fn by_value(ranges: &[&Field], answers: &[&Series], columns: Vec<String>, style: Style) -> Grid {
    let row = |(place, roll): (usize, &&Solved)| {
        (value(ranges, 0, roll), answers.iter().map(|(_, rolls)| figure(rolls[place], style)).collect())
    };
    Grid { corner: ranges[0].heading(), columns, rows: answers[0].1.iter().enumerate().map(row).collect() }
}

/// The value that a roll has along one range: a number, or the words of an option.
fn value(ranges: &[&Field], axis: usize, roll: &Solved) -> String {
    let value = roll.swept()[axis];
    ranges[axis].option(value).map_or_else(|| value.to_string(), String::from)
}

fn figure(roll: &Solved, style: Style) -> Point {
    if roll.is_test() {
        return roll.point_of(YES, style);
    }
    Point { height: roll.mean.to_f64(), text: roll.mean_in_words(style), exact: String::new() }
}
