//! Joins neighbouring situations that have one choice: "turn 2 to 20: roll".

use std::collections::HashSet;

use itertools::Itertools;
use smallvec::SmallVec;
use tirada::internal::{Cell, Decisions};

/// Some situations with one choice. It holds every situation that its ranges do.
#[derive(Clone)]
pub(in crate::answer::dice) struct Run {
    /// For each name: the first and the last place among its values.
    pub(super) ranges: SmallVec<[[u32; 2]; 4]>,
    pub(super) option: usize,
    /// The least mean and the greatest.
    pub(super) means: [f64; 2],
    pub(super) times: f64,
}

/// The runs of one table.
pub(in crate::answer::dice) struct Runs {
    /// For each name: its values, in order.
    pub(super) values: Vec<Vec<Cell>>,
    /// The likeliest first.
    pub(super) all: Vec<Run>,
}

impl Runs {
    pub(super) fn of(table: &Decisions) -> Self {
        let values = (0..table.names.len()).map(|name| values_of(table, name)).collect_vec();
        let in_cell_order =
            values.iter().map(|values| values.iter().copied().zip(0..).sorted().collect_vec()).collect_vec();
        let place = |(cell, known): (&Cell, &Vec<(Cell, u32)>)| {
            [known[known.partition_point(|(other, _)| other < cell)].1; 2]
        };
        let run = |(situation, decision): (&[Cell], tirada::internal::Decision)| Run {
            ranges: situation.iter().zip(&in_cell_order).map(place).collect(),
            option: decision.option,
            means: [decision.mean; 2],
            times: decision.times,
        };
        let mut runs = Self { all: table.rows().map(run).collect(), values };
        let mut numeric = (0..table.names.len()).filter(|&name| runs.is_numeric(name)).collect_vec();
        // The name that joins the most goes first.
        while let Some((place, order)) = numeric
            .iter()
            .enumerate()
            .filter_map(|(place, &name)| Some((place, runs.order(name)?)))
            .max_by_key(|(_, order)| order.joins)
        {
            runs.join(numeric.remove(place), &order.rows);
        }
        // Floats that differ only by their rounding keep their order.
        runs.all.sort_by(|a, b| {
            (b.times as f32).total_cmp(&(a.times as f32)).then_with(|| a.ranges.cmp(&b.ranges))
        });
        runs
    }

    pub(super) fn is_numeric(&self, name: usize) -> bool {
        self.values[name].iter().all(|cell| matches!(cell, Cell::Number(_)))
    }

    /// The runs in an order in which those that one name can join are neighbours. `None` if they are too varied for
    /// a number to stand for each.
    fn order(&self, name: usize) -> Option<Order> {
        let key = |run: &Run| {
            let others = run.ranges.iter().zip(&self.values).enumerate().filter(|(other, _)| *other != name);
            let digits = others.flat_map(|(_, (ends, values))| ends.map(|end| (end, values.len())));
            let mut digits = digits.chain([(run.ranges[name][0], self.values[name].len())]);
            digits.try_fold(0u128, |key, (digit, base)| {
                key.checked_mul(base as u128)?.checked_add(digit.into())
            })
        };
        let mut keys: Vec<(u128, u32)> =
            self.all.iter().zip(0..).map(|(run, row)| Some((key(run)?, row))).collect::<Option<_>>()?;
        keys.sort_unstable();
        let rows = keys.into_iter().map(|(_, row)| row).collect_vec();
        let joins = rows
            .windows(2)
            .filter(|pair| self.all[pair[0] as usize].goes_on_with(&self.all[pair[1] as usize], name))
            .count();
        Some(Order { rows, joins })
    }

    fn join(&mut self, name: usize, order: &[u32]) {
        let mut joined: Vec<Run> = Vec::new();
        for next in order.iter().map(|&row| &self.all[row as usize]) {
            match joined.last_mut().filter(|last| last.goes_on_with(next, name)) {
                Some(last) => {
                    last.ranges[name][1] = next.ranges[name][1];
                    last.means = [last.means[0].min(next.means[0]), last.means[1].max(next.means[1])];
                    last.times += next.times;
                }
                None => joined.push(next.clone()),
            }
        }
        self.all = joined;
    }
}

struct Order {
    rows: Vec<u32>,
    joins: usize,
}

impl Run {
    fn goes_on_with(&self, next: &Self, name: usize) -> bool {
        let fits = |(other, (ours, theirs)): (usize, (&[u32; 2], &[u32; 2]))| {
            if other == name { ours[1] + 1 == theirs[0] } else { ours == theirs }
        };
        self.option == next.option && self.ranges.iter().zip(&next.ranges).enumerate().all(fits)
    }
}

/// Numbers ascend, and anything else follows by its length and then its letters.
fn values_of(table: &Decisions, name: usize) -> Vec<Cell> {
    let cells: HashSet<Cell> = table.rows().map(|(situation, _)| situation[name]).dedup().collect();
    let order = |cell: &Cell| match cell {
        Cell::Number(number) => (0, *number, String::new()),
        Cell::Text(_) => (table.written(*cell).len(), 0, table.written(*cell)),
    };
    cells.into_iter().sorted_by_cached_key(order).collect()
}
