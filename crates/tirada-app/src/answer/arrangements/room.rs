//! A room of desks in rows and columns: the name of each, and its plan with who sits where.

use itertools::Itertools;
use serde::Deserialize;

use crate::picture::{LINE, Look, Panel, Picture, Stroke, letters, width, wrapped};
use crate::refusal::{Refusal, Status};
use crate::style::Style;

/// There is a letter for each row.
const LONGEST_SIDE: usize = 26;

/// The least and the most letters across a desk, and the most lines on it.
const ACROSS: (usize, usize) = (6, 12);
const MOST_LINES: usize = 4;

const GAP: f32 = 6.0;
const PADDING: f32 = 4.0;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Room {
    rows: usize,
    columns: usize,
    /// The row and the column, from 0, of each desk that is taken out.
    gaps: Vec<[usize; 2]>,
}

impl Room {
    fn desks(&self) -> impl Iterator<Item = [usize; 2]> {
        (0..self.rows)
            .cartesian_product(0..self.columns)
            .map(Into::into)
            .filter(|desk| !self.gaps.contains(desk))
    }

    /// `A1` is at the front, on the left of those who sit. A name stays with its place when the room changes.
    pub(super) fn names(&self) -> Result<Vec<String>, Refusal> {
        if self.rows.max(self.columns) > LONGEST_SIDE {
            return Err(refusal!("error-room-too-large", limit = LONGEST_SIDE).with_status(Status::PastLimit));
        }
        Ok(self.desks().map(name).collect())
    }

    /// `sitters` has a name, or none, for each desk.
    pub(super) fn plan(&self, sitters: &[String], style: Style) -> Picture {
        let words = sitters.iter().flat_map(|name| name.split(' ')).map(String::from).collect_vec();
        let across = letters(&words).clamp(ACROSS.0, ACROSS.1);
        let texts = sitters.iter().map(|name| wrapped(name, across, MOST_LINES)).collect_vec();
        let lines = texts.iter().map(Vec::len).max().unwrap_or(1);
        let desk = (width([&"m".repeat(across)]) + 2.0 * PADDING, LINE * (lines + 1) as f32 + 2.0 * PADDING);
        let top = 2.0 * LINE + GAP;
        let mut panel = Panel {
            width: self.columns as f32 * (desk.0 + GAP) + GAP,
            height: top + self.rows as f32 * (desk.1 + GAP),
            ..Panel::default()
        };
        let front = [say!(style, "room-front")];
        panel.write(&front, ((panel.width - width(&front)) / 2.0, LINE / 2.0 + 2.0), Look::Plain);
        let wall = vec![(GAP, LINE + GAP), (panel.width - GAP, LINE + GAP)];
        panel.strokes.push(Stroke { points: wall, look: Look::Marked });
        let mut in_words = Vec::new();
        for (([row, column], text), sitter) in self.desks().zip(&texts).zip(sitters) {
            let (x, y) = (GAP + column as f32 * (desk.0 + GAP), top + row as f32 * (desk.1 + GAP));
            let points = vec![(x, y), (x + desk.0, y), (x + desk.0, y + desk.1), (x, y + desk.1), (x, y)];
            panel
                .strokes
                .push(Stroke { points, look: if sitter.is_empty() { Look::Struck } else { Look::Plain } });
            panel.write(&[name([row, column])], (x + PADDING, y + PADDING + LINE / 2.0), Look::Faint);
            panel.write(text, (x + PADDING, y + f32::midpoint(desk.1, LINE)), Look::Plain);
            in_words.extend((!sitter.is_empty()).then(|| format!("{}: {sitter}", name([row, column]))));
        }
        Picture { title: say!(style, "seating-plan"), panels: vec![panel], in_words }
    }
}

fn name([row, column]: [usize; 2]) -> String {
    format!("{}{}", char::from(b'A' + row as u8), column + 1)
}
