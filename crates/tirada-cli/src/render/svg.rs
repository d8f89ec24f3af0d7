//! A chart as an SVG picture.

use plotters::coord::Shift;
use plotters::coord::types::RangedCoordf64;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};
use tirada_app::Style;
use tirada_app::report::{Chart, ChartRow, Mark, Report};

use super::{plain, width_of, wrap};

/// The plot with its axes. The title, the legend and upright labels add to it.
const PLOT: (usize, usize) = (900, 460);
/// What the plot's margins and the labels of its heights take of its width.
const BESIDE_THE_BARS: usize = 126;
const TITLE_LINE: usize = 30;
const LEGEND_LINE: usize = 24;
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

/// About the width of a character of a label, in pixels, and the room that an upright label takes.
const CHARACTER: usize = 8;
const UPRIGHT_LABEL: usize = 18;

/// The characters of a line of the title, and of the legend.
const TITLE_WIDTH: usize = 64;
const LEGEND_WIDTH: usize = 90;

type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;
type Plot<'a, 'b> = ChartContext<'a, SVGBackend<'b>, Cartesian2d<RangedCoordf64, RangedCoordf64>>;
type Drawn = Result<(), DrawingAreaErrorKind<std::io::Error>>;

/// The picture grows to hold its words, so that none is cut or left out.
struct Layout {
    width: usize,
    title: Vec<String>,
    /// The lines of each series' name.
    legend: Vec<Vec<String>>,
    /// The height of the labels, if they are names that fit only upright.
    upright: Option<usize>,
    /// Of labels in order, only every so many is needed.
    label_step: usize,
}

impl Layout {
    fn new(chart: &Chart, rows: &[ChartRow]) -> Self {
        let longest = rows.iter().map(|row| width_of(&row.label)).max().unwrap_or(0);
        let step = (rows.len() * (longest + 1) * CHARACTER).div_ceil(PLOT.0 - BESIDE_THE_BARS).max(1);
        let upright = (step > 1 && !chart.ordered).then_some((longest + 1) * CHARACTER);
        let named = chart.series.iter().filter(|_| chart.series.len() > 1);
        Self {
            width: PLOT.0.max(upright.map_or(0, |_| BESIDE_THE_BARS + rows.len() * UPRIGHT_LABEL)),
            title: wrap(&chart.title, TITLE_WIDTH),
            legend: named.map(|name| wrap(name, LEGEND_WIDTH)).collect(),
            upright,
            label_step: upright.map_or(step, |_| 1),
        }
    }

    fn title_height(&self) -> usize {
        self.title.len() * TITLE_LINE + 10
    }

    fn legend_height(&self) -> usize {
        self.legend.iter().map(Vec::len).sum::<usize>() * LEGEND_LINE
    }

    fn height(&self) -> usize {
        self.title_height() + PLOT.1 + self.upright.unwrap_or(0) + self.legend_height()
    }
}

/// The first picture of a report, or else its first chart.
pub fn of_report(report: &Report, style: Style) -> Option<String> {
    report
        .first_picture()
        .map(super::picture::draw)
        .or_else(|| report.first_chart().map(|chart| draw(chart, style)))
}

#[expect(clippy::missing_panics_doc, reason = "drawing into a string cannot fail")]
pub fn draw(chart: &Chart, style: Style) -> String {
    let rows: Vec<ChartRow> = chart.rows.read().collect();
    let (layout, mut svg) = (Layout::new(chart, &rows), String::new());
    let size = (layout.width as u32, layout.height() as u32);
    draw_on(&SVGBackend::with_string(&mut svg, size).into_drawing_area(), chart, &rows, &layout, style)
        .expect("drawing into a string cannot fail");
    svg
}

fn draw_on(area: &Area, chart: &Chart, rows: &[ChartRow], layout: &Layout, style: Style) -> Drawn {
    let heights = || rows.iter().flat_map(|row| &row.points).filter_map(|point| point.height);
    // A mean can be below zero.
    let (bottom, top) = (1.05 * heights().fold(0.0, f64::min), 1.05 * heights().fold(1e-9, f64::max));
    area.fill(&WHITE)?;
    let look = (FONT, 24, &INK).into_text_style(area).pos(Pos::new(HPos::Center, VPos::Top));
    for (i, line) in layout.title.iter().enumerate() {
        area.draw_text(line, &look, (PLOT.0 as i32 / 2, (18 + i * TITLE_LINE) as i32))?;
    }
    let mut plot = ChartBuilder::on(area)
        .margin(18)
        .margin_top(18 + layout.title_height() as u32)
        .margin_bottom(18 + layout.legend_height() as u32)
        .margin_right(30)
        .x_label_area_size(52 + layout.upright.unwrap_or(0) as u32)
        .y_label_area_size(78)
        .build_cartesian_2d(0.0..rows.len() as f64, bottom..top)?;
    if chart.series.len() > 1 {
        let marked = rows.iter().enumerate().filter(|(_, row)| row.mark != Mark::None);
        plot.draw_series(marked.map(|(x, _)| {
            Rectangle::new([(x as f64, bottom), (x as f64 + 1.0, top)], MARKED_BAND.filled())
        }))?;
    }
    let mark = style.language.decimal_mark();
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
        draw_series(&mut plot, chart, rows, series)?;
    }
    draw_labels(area, &plot, rows, layout)?;
    draw_legend(area, layout)?;
    area.present()
}

fn colour(series: usize) -> RGBColor {
    SERIES[series % SERIES.len()]
}

fn draw_series(plot: &mut Plot, chart: &Chart, rows: &[ChartRow], series: usize) -> Drawn {
    let count = chart.series.len();
    let heights =
        rows.iter().enumerate().filter_map(|(x, row)| Some((x as f64, row.points[series].height?, row.mark)));
    if count > 1 && chart.ordered && count * rows.len() > MOST_GROUPED_BARS {
        let points: Vec<(f64, f64)> = heights.map(|(x, y, _)| (x + 0.5, y)).collect();
        return points.chunk_by(|a, b| b.0 - a.0 < 1.5).try_for_each(|unbroken| {
            plot.draw_series(LineSeries::new(unbroken.to_vec(), colour(series).stroke_width(2))).map(drop)
        });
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

fn draw_labels(area: &Area, plot: &Plot, rows: &[ChartRow], layout: &Layout) -> Drawn {
    let look = (FONT, 17, &INK).into_text_style(area);
    let look = match layout.upright {
        Some(_) => look.pos(Pos::new(HPos::Right, VPos::Center)).transform(FontTransform::Rotate270),
        None => look.pos(Pos::new(HPos::Center, VPos::Top)),
    };
    rows.iter().enumerate().step_by(layout.label_step).try_for_each(|(i, row)| {
        let (x, y) = plot.backend_coord(&(i as f64 + 0.5, plot.y_range().start));
        area.draw_text(&plain(&row.label).replace('\u{a0}', " "), &look, (x, y + 8))
    })
}

fn draw_legend(area: &Area, layout: &Layout) -> Drawn {
    let (x, mut y) = (96, (layout.height() - layout.legend_height()) as i32);
    let look = (FONT, 17, &INK).into_text_style(area).pos(Pos::new(HPos::Left, VPos::Center));
    for (series, lines) in layout.legend.iter().enumerate() {
        area.draw(&Rectangle::new([(x, y - 5), (x + 14, y + 5)], colour(series).filled()))?;
        for line in lines {
            area.draw_text(line, &look, (x + 20, y))?;
            y += LEGEND_LINE as i32;
        }
    }
    Ok(())
}
