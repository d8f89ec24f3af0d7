//! A chart as an SVG picture.

use plotters::coord::Shift;
use plotters::coord::types::RangedCoordf64;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};
use tirada_app::report::{Chart, ChartRow, Mark};
use tirada_app::{Language, Style};

use super::{bars::cut, width_of};

const SIZE: (u32, u32) = (900, 500);
const FONT: &str = "sans-serif";
const INK: RGBColor = RGBColor(40, 44, 52);
const GRID: RGBColor = RGBColor(228, 230, 235);
const UNMARKED: RGBColor = RGBColor(176, 186, 200);
const MARKED_BAND: RGBColor = RGBColor(255, 243, 205);

/// Okabe and Ito's colours, which stay apart for colour-blind readers.
const SERIES: [RGBColor; 7] = [
    RGBColor(0, 114, 178),
    RGBColor(213, 94, 0),
    RGBColor(0, 158, 115),
    RGBColor(204, 121, 167),
    RGBColor(230, 159, 0),
    RGBColor(86, 180, 233),
    RGBColor(0, 0, 0),
];

/// Several series over more rows than this are lines, where the labels are in order.
const MOST_GROUPED_BARS: usize = 48;

/// About the width of a character of a label, in pixels.
const CHARACTER: usize = 8;

type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;
type Plot<'a, 'b> = ChartContext<'a, SVGBackend<'b>, Cartesian2d<RangedCoordf64, RangedCoordf64>>;
type Drawn = Result<(), DrawingAreaErrorKind<std::io::Error>>;

pub(crate) fn draw(chart: &Chart, style: Style) -> String {
    let mut svg = String::new();
    draw_on(&SVGBackend::with_string(&mut svg, SIZE).into_drawing_area(), chart, style)
        .expect("drawing into a string cannot fail");
    svg
}

fn draw_on(area: &Area, chart: &Chart, style: Style) -> Drawn {
    let rows: Vec<ChartRow> = chart.rows.read().collect();
    let tallest = rows.iter().flat_map(|row| &row.points).map(|point| point.height).fold(1e-9, f64::max);
    let top = tallest * 1.05;
    area.fill(&WHITE)?;
    let mut plot = ChartBuilder::on(area)
        .caption(cut(&chart.title, 70), (FONT, 24, &INK))
        .margin(18)
        .margin_right(if chart.series.len() > 1 { 190 } else { 30 })
        .x_label_area_size(52)
        .y_label_area_size(78)
        .build_cartesian_2d(0.0..rows.len() as f64, 0.0..top)?;
    if chart.series.len() > 1 {
        let marked = rows.iter().enumerate().filter(|(_, row)| row.mark != Mark::None);
        plot.draw_series(
            marked
                .map(|(x, _)| Rectangle::new([(x as f64, 0.0), (x as f64 + 1.0, top)], MARKED_BAND.filled())),
        )?;
    }
    let mark = if style.language == Language::Spanish { "," } else { "." };
    let (scale, unit) = if chart.of_chances { (100.0, " %") } else { (1.0, "") };
    plot.configure_mesh()
        .disable_x_mesh()
        .x_labels(0)
        .max_light_lines(0)
        .bold_line_style(GRID)
        .label_style((FONT, 17, &INK))
        .x_desc(&chart.label_heading)
        .y_desc(&chart.value_heading)
        .y_label_formatter(&|height| {
            format!("{}{unit}", (height * scale * 1e6).round() / 1e6).replace('.', mark)
        })
        .draw()?;
    for series in 0..chart.series.len() {
        draw_series(&mut plot, chart, &rows, series)?;
    }
    draw_labels(area, &plot, &rows)?;
    if chart.series.len() > 1 {
        draw_legend(area, &chart.series)?;
    }
    area.present()
}

fn colour(series: usize) -> RGBColor {
    SERIES[series % SERIES.len()]
}

fn draw_series(plot: &mut Plot, chart: &Chart, rows: &[ChartRow], series: usize) -> Drawn {
    let count = chart.series.len();
    let heights = rows.iter().enumerate().map(|(x, row)| (x as f64, row.points[series].height, row.mark));
    if count > 1 && chart.ordered && count * rows.len() > MOST_GROUPED_BARS {
        let line = LineSeries::new(heights.map(|(x, y, _)| (x + 0.5, y)), colour(series).stroke_width(2));
        return plot.draw_series(line).map(drop);
    }
    let width = 0.84 / count as f64;
    let bars = heights.map(|(x, y, mark)| {
        let fill = match mark {
            Mark::None if chart.has_marks && count == 1 => UNMARKED.filled(),
            Mark::Part if count == 1 => colour(series).mix(0.6).filled(),
            Mark::None | Mark::Part | Mark::Whole => colour(series).filled(),
        };
        let left = x + 0.08 + width * series as f64;
        Rectangle::new([(left, 0.0), (left + width, y)], fill)
    });
    plot.draw_series(bars).map(drop)
}

/// As many labels as fit beneath the bars, evenly spaced.
fn draw_labels(area: &Area, plot: &Plot, rows: &[ChartRow]) -> Drawn {
    let labels: Vec<String> = rows.iter().map(|row| cut(&row.label, 24)).collect();
    let longest = labels.iter().map(|label| width_of(label)).max().unwrap_or(0);
    let step =
        (rows.len() * (longest + 1) * CHARACTER).div_ceil(plot.plotting_area().dim_in_pixel().0 as usize);
    let look = (FONT, 17, &INK).into_text_style(area).pos(Pos::new(HPos::Center, VPos::Top));
    labels.iter().enumerate().step_by(step.max(1)).try_for_each(|(i, label)| {
        let (x, y) = plot.backend_coord(&(i as f64 + 0.5, 0.0));
        area.draw_text(label, &look, (x, y + 8))
    })
}

fn draw_legend(area: &Area, names: &[String]) -> Drawn {
    let (x, step) = (SIZE.0 as i32 - 176, (400 / names.len()).clamp(12, 24) as i32);
    let look = (FONT, 17, &INK).into_text_style(area).pos(Pos::new(HPos::Left, VPos::Center));
    for ((series, name), y) in names.iter().enumerate().zip((70..SIZE.1 as i32).step_by(step as usize)) {
        area.draw(&Rectangle::new([(x, y - 5), (x + 14, y + 5)], colour(series).filled()))?;
        area.draw_text(&cut(name, 22), &look, (x + 20, y))?;
    }
    Ok(())
}
