//! The user's changes to the cells of a list. Its file is never changed.

use std::collections::BTreeMap;

use itertools::{EitherOrBoth, Itertools};
use serde::Deserialize;

use crate::Refusal;
use crate::table::{Row, Table};

/// A new text for one cell. A line that the file lacks is a new row.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Edit {
    pub(super) line: usize,
    /// From 1.
    column: usize,
    text: String,
}

pub(crate) fn edited(old: &Table, edits: &[Edit]) -> Result<Table, Refusal> {
    let mut changes: BTreeMap<usize, BTreeMap<usize, &str>> = BTreeMap::new();
    for Edit { line, column, text } in edits {
        changes.entry(*line).or_default().insert(column.saturating_sub(1), text);
    }
    let mut table = old.another();
    for pair in old.rows().merge_join_by(&changes, |row, (line, _)| row.line().cmp(line)) {
        let (line, fields, is_hidden) = match pair {
            EitherOrBoth::Left(row) | EitherOrBoth::Both(row, _) => {
                (row.line(), row.fields(), row.is_hidden())
            }
            EitherOrBoth::Right((&line, cells)) => {
                (line, cells.keys().last().map_or(0, |last| last + 1), false)
            }
        };
        let (row, new) = pair.left_and_right();
        let (old, new) = (row.into_iter().flat_map(Row::cells), new.into_iter().flat_map(|(_, cells)| cells));
        for cell in old.merge_join_by(new, |(_, cell), (column, _)| usize::from(cell.column).cmp(column)) {
            match cell {
                EitherOrBoth::Left((text, cell)) => table.push_cell(text, cell)?,
                EitherOrBoth::Right((&column, text)) | EitherOrBoth::Both(_, (&column, text)) => {
                    table.push(column, text)?;
                }
            }
        }
        table.end_row(line, fields, is_hidden)?;
    }
    Ok(table)
}
