//! Takes the names, weights and ids out of a table, once it is settled where they are.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use itertools::Itertools;

use super::names::Names;
use super::ranges::Entrants;
use super::table::{Row, Table};
use super::weights::Written;
use super::{Lines, Values, suspects};
use crate::{Refusal, Remark};

/// Rows count from 0 among the filled ones, and columns from 0 among all.
pub(super) struct Layout<'a> {
    pub(super) table: &'a Table,
    pub(super) header: Option<usize>,
    pub(super) names: Vec<usize>,
    pub(super) weights: Option<usize>,
    pub(super) ids: Option<usize>,
    pub(super) values: Vec<usize>,
    /// The lines of the rows that were unticked.
    pub(super) left_out: &'a BTreeSet<usize>,
}

impl<'a> Layout<'a> {
    /// The rows that enter, each with its place in the table.
    pub(super) fn rows(&self) -> impl Iterator<Item = (usize, Row<'a>)> {
        let below = self.header.map_or(0, |at| at + 1)..self.table.len();
        below.map(|at| (at, self.table.row(at))).filter(|(_, row)| !self.left_out.contains(&row.line))
    }

    /// With `has_no_header`, the user has said so and is not told of what looks like one.
    pub(super) fn lines(&self, has_no_header: bool, remarks: &mut Vec<Remark>) -> Result<Lines, Refusal> {
        if self.weights.is_some() && self.weights == self.ids {
            return Err(refusal!("error-weights-are-ids"));
        }
        let (widest, keeps_numbers) = (self.widest(), self.table.filled_columns().len() > 1);
        let (mut names, mut ids, mut weights) = (Names::default(), Names::default(), Written::default());
        let (mut name, mut numbers, mut last_line) = (String::new(), Vec::new(), 0);
        let header = self.header.map(|at| self.table.row(at));
        let mut values = self.values.iter().map(|&column| Values::new(column, header)).collect_vec();
        for (_, row) in self.rows() {
            if row.width() > widest {
                return Err(refusal!("error-extra-cells", line = row.line).in_row(row.line));
            }
            self.join(row, &mut name).map_err(|refusal| refusal.in_row(row.line))?;
            names.push(&name)?;
            numbers.extend(keeps_numbers.then_some(row.line as u32));
            last_line = row.line;
            values.iter_mut().try_for_each(|column| column.push(row))?;
            if let Some(column) = self.ids {
                ids.push(row.get(column).0)?;
            }
            if let Some(column) = self.weights {
                let (text, kind) = row.get(column);
                weights.push(text, kind, row.line)?;
            }
        }
        remarks.extend(suspects::header_row(self).filter(|_| !has_no_header));
        remarks.extend(suspects::split_weight(self));
        remarks.extend(suspects::total_row(&name, last_line));
        let (ids, weights) = (self.ids.map(|_| ids), self.weights.map(|_| weights));
        Ok(Lines { names: Entrants::Named(names), ids, weights, values, numbers, are_typed: false })
    }

    fn join(&self, row: Row, name: &mut String) -> Result<(), Refusal> {
        name.clear();
        for (text, kind) in
            self.names.iter().map(|&column| row.get(column)).filter(|(text, _)| !text.is_empty())
        {
            if let Some(flaw) = kind.flaw(|| message!("list-line", line = row.line)) {
                return Err(flaw);
            }
            if !name.is_empty() {
                name.push(' ');
            }
            name.push_str(text);
        }
        if name.is_empty() { Err(refusal!("error-missing-name", line = row.line)) } else { Ok(()) }
    }

    /// The most columns that a row can have unless a comma in one of its cells was left unquoted.
    fn widest(&self) -> usize {
        match self.header {
            _ if !self.table.is_split_at_commas() => usize::MAX,
            Some(at) => self.table.row(at).fields,
            None => {
                let counts = self.rows().map(|(_, row)| row.fields).counts();
                let usual = counts.into_iter().max_by_key(|&(fields, count)| (count, Reverse(fields)));
                usual.map_or(0, |(fields, _)| fields)
            }
        }
    }
}
