//! A chart in a terminal: a row of figures and bars for each label.

use std::io::{self, Write};
use std::ops::Range;

use tirada_app::report::{Chart, ChartRow, Mark};
use tirada_app::{Style, key, say};

use super::{Paint, WIDTH, pad, width_of, wrap};

const SIDE_BY_SIDE: usize = 3;
const LONGEST_LABEL: usize = 36;
const SHORTEST_BAR: usize = 6;

/// The widths of the parts of a row, and the height of the longest bar.
#[derive(Default)]
struct Measures {
    label: usize,
    /// For each series, with the gap before it.
    exact: Vec<usize>,
    percent: usize,
    tallest: f64,
    whole_marks: bool,
    part_marks: bool,
}

pub(super) fn write(chart: &Chart, style: Style, paint: Paint, out: &mut dyn Write) -> io::Result<()> {
    let measures = Measures::of(chart);
    // Of four, two and two: a simulation stays beside its roll.
    let most = if chart.series.len().is_multiple_of(2) { 2 } else { SIDE_BY_SIDE };
    let together = (1..=most).rev().find(|&count| measures.room(count) >= SHORTEST_BAR).unwrap_or(1);
    for first in (0..chart.series.len()).step_by(together) {
        if first > 0 {
            writeln!(out)?;
        }
        write_series(chart, first..chart.series.len().min(first + together), &measures, paint, out)?;
    }
    if measures.whole_marks || measures.part_marks {
        let legend =
            say!(style, if measures.part_marks { key!("marks-legend-part") } else { key!("marks-legend") });
        writeln!(out, "\n{}", paint.with(Paint::FAINT, &legend))?;
    }
    Ok(())
}

impl Measures {
    fn of(chart: &Chart) -> Self {
        let is_single = chart.series.len() == 1;
        let percent = if is_single { width_of(&chart.value_heading) } else { 0 };
        let mut measures = Self {
            label: width_of(&chart.label_heading),
            exact: vec![0; chart.series.len()],
            percent,
            ..Self::default()
        };
        for row in chart.rows.read() {
            measures.label = measures.label.max(width_of(&row.label).min(LONGEST_LABEL));
            measures.whole_marks |= row.mark == Mark::Whole;
            measures.part_marks |= row.mark == Mark::Part;
            for (point, exact) in row.points.iter().zip(&mut measures.exact) {
                if !point.exact.is_empty() {
                    *exact = (width_of(&point.exact) + 2).max(*exact);
                }
                measures.percent = measures.percent.max(width_of(&point.text));
                measures.tallest = measures.tallest.max(point.height.unwrap_or(0.0));
            }
        }
        if measures.room(1) < 2 * SHORTEST_BAR {
            measures.exact.fill(0);
        }
        measures
    }

    /// The room for each bar when this many stand side by side.
    fn room(&self, bars: usize) -> usize {
        let exact = self.exact.chunks(bars).map(|some| some.iter().sum()).max().unwrap_or(0usize);
        (WIDTH.saturating_sub(2 + self.label + exact) / bars).saturating_sub(self.percent + 3)
    }
}

fn write_series(
    chart: &Chart,
    series: Range<usize>,
    measures: &Measures,
    paint: Paint,
    out: &mut dyn Write,
) -> io::Result<()> {
    let room = measures.room(series.len());
    let mut heading = format!("  {}", pad(&chart.label_heading, measures.label, chart.ordered));
    if chart.series.len() == 1 {
        heading += &pad(&chart.value_heading, measures.exact[0] + 2 + measures.percent, true);
    } else {
        let width = measures.percent + 1 + room;
        for (name, exact) in chart.series[series.clone()].iter().zip(&measures.exact[series.clone()]) {
            heading = heading
                + "  "
                + &pad(&pad(&cut(name, width), exact + measures.percent, true), exact + width, false);
        }
    }
    writeln!(out, "{}", paint.with(Paint::FAINT, heading.trim_end()))?;
    for row in chart.rows.read() {
        writeln!(out, "{}", line(chart, &row, series.clone(), measures, paint).trim_end())?;
    }
    Ok(())
}

fn line(chart: &Chart, row: &ChartRow, series: Range<usize>, measures: &Measures, paint: Paint) -> String {
    let room = measures.room(series.len());
    let (sign, block) = match row.mark {
        Mark::Whole => ("►", "█"),
        Mark::Part => ("▻", "▒"),
        Mark::None => (" ", if chart.has_marks { "░" } else { "█" }),
    };
    let label = pad(&cut(&row.label, measures.label), measures.label, chart.ordered);
    let mut line = format!("{} {label}", paint.with(Paint::MARKED, sign));
    for (i, point) in series.clone().zip(&row.points[series]) {
        if measures.exact[i] > 0 {
            line += &pad(&point.exact, measures.exact[i], true);
        }
        let height = point.height.unwrap_or(0.0);
        let length = (height / measures.tallest * room as f64).round() as usize;
        let bar = if length == 0 && height > 0.0 && room > 0 { "▏".into() } else { block.repeat(length) };
        let is_marked = row.mark != Mark::None && chart.series.len() == 1;
        let colour = if is_marked { Paint::MARKED } else { Paint::SERIES[i % Paint::SERIES.len()] };
        line += &pad(&point.text.replace('\u{a0}', " "), measures.percent + 2, true);
        line = line + " " + &paint.with(colour, &bar) + &" ".repeat(room - width_of(&bar));
    }
    line
}

/// As much of a text as fits on one line.
fn cut(text: &str, width: usize) -> String {
    let mut lines = wrap(text, width);
    if lines.len() > 1 {
        lines = wrap(&text.replace(' ', "\u{a0}"), width.saturating_sub(1).max(1));
        lines[0].push('…');
    }
    lines.swap_remove(0)
}
