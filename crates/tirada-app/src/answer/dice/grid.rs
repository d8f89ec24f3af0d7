//! Tables with a heading for each row and each column: two sweeps, two parts of a tuple, or rolls against words.

use std::iter;

use itertools::Itertools;

use crate::report::{Body, Cell, Table};
use crate::{Medium, Style};

/// The columns of a terminal.
const TEXT_WIDTH: usize = 78;

pub(super) struct Grid {
    pub(super) corner: String,
    pub(super) columns: Vec<String>,
    pub(super) rows: Vec<(String, Vec<Cell>)>,
}

impl Grid {
    /// `down ↓  across →`.
    pub(super) fn corner(down: &str, across: &str) -> String {
        format!("{down}\u{a0}↓  {across}\u{a0}→")
    }

    /// One table, or in text as many as it takes for no figure to be broken.
    pub(super) fn tables(self, style: Style) -> Vec<Body<'static>> {
        let width = |text: &String| text.chars().count();
        let first = self
            .rows
            .iter()
            .map(|(label, _)| width(label))
            .chain([width(&self.corner).min(20)])
            .max()
            .unwrap_or(0);
        let cells = self.rows.iter().flat_map(|(_, cells)| cells).map(|cell| &cell.text);
        let each = cells.chain(&self.columns).map(width).max().unwrap_or(0).min(20) + 3;
        let room = if style.medium == Medium::Text {
            TEXT_WIDTH.saturating_sub(first.min(30) + 2) / each
        } else {
            usize::MAX
        };
        let across = self.columns.len().div_ceil(self.columns.len().div_ceil(room.max(1)).max(1)).max(1);
        let table = |(part, columns): (usize, &[String])| {
            let row = |(label, cells): &(String, Vec<Cell>)| {
                iter::once(label.clone().into())
                    .chain(cells.iter().skip(part * across).take(across).cloned())
                    .collect_vec()
            };
            let headings = iter::once(&self.corner).chain(columns).cloned().collect();
            Body::Table(Table::of_figures(headings, self.rows.iter().map(row).collect_vec()))
        };
        self.columns.chunks(across).enumerate().map(table).collect()
    }
}
