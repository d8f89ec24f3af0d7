//! Tables with a heading for each row and each column: two sweeps, two parts of a tuple, or rolls against words.

use std::iter;

use itertools::Itertools;

use super::MOST_CHARTED;
use crate::report::{Body, Chart, ChartRow, Mark, Point, Table, cells};
use crate::style::{Medium, Style};

/// The columns of a terminal.
const TEXT_WIDTH: usize = 78;

pub(super) struct Grid {
    pub(super) corner: String,
    pub(super) columns: Vec<String>,
    pub(super) rows: Vec<(String, Vec<Point>)>,
}

impl Grid {
    /// `down ↓  across →`.
    pub(super) fn corner(down: &str, across: &str) -> String {
        format!("{down}\u{a0}↓  {across}\u{a0}→")
    }

    /// One table, or in text as many as it takes for no figure to be broken.
    pub(super) fn tables(&self, style: Style) -> Vec<Body<'static>> {
        let width = |text: &String| text.chars().count();
        let first = self
            .rows
            .iter()
            .map(|(label, _)| width(label))
            .chain([width(&self.corner).min(20)])
            .max()
            .unwrap_or(0);
        let figures = self.rows.iter().flat_map(|(_, points)| points).map(|point| &point.text);
        let each = figures.chain(&self.columns).map(width).max().unwrap_or(0).min(20) + 3;
        let room = if style.medium == Medium::Text {
            TEXT_WIDTH.saturating_sub(first.min(30) + 2) / each
        } else {
            usize::MAX
        };
        let across = self.columns.len().div_ceil(self.columns.len().div_ceil(room.max(1)).max(1)).max(1);
        let table = |(part, columns): (usize, &[String])| {
            let row = |(label, points): &(String, Vec<Point>)| {
                let figures = points.iter().skip(part * across).take(across).map(|point| &point.text);
                cells(iter::once(label).chain(figures).cloned())
            };
            let headings = iter::once(&self.corner).chain(columns).cloned().collect();
            Body::Table(Table::of_figures(headings, self.rows.iter().map(row).collect_vec()))
        };
        self.columns.chunks(across).enumerate().map(table).collect()
    }

    /// Where pictures can be drawn, a series of chances for each column. Lines join rows that are headed by numbers.
    /// No view changes it, so it goes with its table and does not take the role of a chart.
    pub(super) fn lines(&self, title: &str, style: Style) -> Option<Chart<'static>> {
        let row = |(label, points): &(String, Vec<Point>)| ChartRow {
            label: label.clone(),
            value: label.parse().ok(),
            mark: Mark::None,
            points: points.clone(),
        };
        (style.medium == Medium::Graphic && self.columns.len() <= MOST_CHARTED).then(|| Chart {
            title: title.into(),
            label_heading: self.corner.clone(),
            value_heading: say!(style, "chance"),
            series: self.columns.clone(),
            observed: Vec::new(),
            of_chances: true,
            ordered: self.rows.iter().all(|(label, _)| label.parse::<i64>().is_ok()),
            has_marks: false,
            rows: self.rows.iter().map(row).collect_vec().into(),
        })
    }
}
