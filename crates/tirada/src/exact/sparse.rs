//! The factors of a matrix with few entries, modulo a prime.
//!
//! Each pivot is the entry of the diagonal whose row and column have the least product of lengths. That rule is
//! Markowitz's, and keeps the factors nearly as sparse as the matrix.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::mem::take;

use super::factors::Factors;
use super::linear::Row;
use super::modular::{PRODUCTS_AT_ONCE, Prime};
use crate::budget::{Budget, Cost};
use crate::error::Result;

/// Entries by column, in no order.
type Entries = Vec<(u32, u32)>;

pub(super) struct Sparse {
    prime: Prime,
    /// In the order of their elimination.
    pivots: Vec<Pivot>,
}

struct Pivot {
    unknown: usize,
    inverse: u32,
    /// The multiples of earlier pivots' rows that were added to this one.
    lower: Entries,
    /// The rest of its row, negated and divided by the pivot.
    upper: Entries,
}

impl Sparse {
    /// `None` if the prime divides a pivot.
    pub(super) fn of(matrix: &[Row], prime: Prime, budget: &mut Budget) -> Result<Option<Self>> {
        let size = matrix.len();
        let reduced =
            |row: &Row| row.iter().map(|(column, entry)| (*column as u32, prime.residue(entry))).collect();
        // The row of a pivot is left empty. A column goes on listing such rows, but its height does not count them.
        let mut rows: Vec<Entries> = matrix.iter().map(reduced).collect();
        let (mut columns, mut lowers) = (vec![Vec::new(); size], vec![Entries::new(); size]);
        for (i, row) in rows.iter().enumerate() {
            row.iter().for_each(|&(column, _)| columns[column as usize].push(i));
        }
        let mut heights: Vec<usize> = columns.iter().map(Vec::len).collect();
        let price = |row: &Entries, height: usize| (row.len() - 1) as u64 * (height - 1) as u64;
        let mut queue: BinaryHeap<_> = (0..size).map(|i| Reverse((price(&rows[i], heights[i]), i))).collect();
        let (mut pivots, mut entries) = (Vec::with_capacity(size), heights.iter().sum::<usize>());
        // By column: where the row at hand has its entry, if it has one.
        let mut places = vec![0; size];
        while let Some(Reverse((quoted, unknown))) = queue.pop() {
            if rows[unknown].is_empty() || quoted != price(&rows[unknown], heights[unknown]) {
                continue;
            }
            let mut upper = take(&mut rows[unknown]);
            let pivot = remove(&mut upper, unknown);
            if pivot == 0 {
                return Ok(None);
            }
            let (inverse, mut work) = (prime.inverse(pivot), 300);
            for (column, entry) in &mut upper {
                *entry = prime.times(*entry, prime.0 - inverse);
                heights[*column as usize] -= 1;
            }
            let mut changed = take(&mut columns[unknown]);
            changed.retain(|&i| !rows[i].is_empty());
            for &i in &changed {
                let row = &mut rows[i];
                let multiple = remove(row, unknown);
                lowers[i].push((unknown as u32, prime.times(multiple, prime.0 - inverse)));
                row.iter().zip(0..).for_each(|(&(column, _), place)| places[column as usize] = place);
                for &(column, entry) in &upper {
                    let added = u64::from(multiple) * u64::from(entry);
                    if let Some(own) = row.get_mut(places[column as usize]).filter(|own| own.0 == column) {
                        own.1 = prime.reduce(u64::from(own.1) + added);
                    } else {
                        row.push((column, prime.reduce(added)));
                        columns[column as usize].push(i);
                        (heights[column as usize], entries) = (heights[column as usize] + 1, entries + 1);
                    }
                }
                work += 150 + 2 * row.len() + 4 * upper.len();
            }
            changed.extend(upper.iter().map(|&(column, _)| column as usize));
            queue.extend(changed.into_iter().map(|i| Reverse((price(&rows[i], heights[i]), i))));
            pivots.push(Pivot { unknown, inverse, lower: take(&mut lowers[unknown]), upper });
            // This was the cheapest pivot, and even those of a full matrix average a third of their first.
            let to_come = (size - pivots.len()) as f64 * work as f64 / 3.0;
            budget.admit(Cost { outcomes: 0.0, bytes: 40.0 * entries as f64, work: to_come })?;
            budget.spend(work as f64)?;
        }
        Ok(Some(Self { prime, pivots }))
    }

    fn plus_dot(&self, start: u32, entries: &Entries, x: &[u32]) -> u32 {
        entries.chunks(PRODUCTS_AT_ONCE).fold(start, |sum, chunk| {
            let products =
                chunk.iter().map(|&(column, entry)| u64::from(entry) * u64::from(x[column as usize]));
            self.prime.reduce(u64::from(sum) + products.sum::<u64>())
        })
    }
}

fn remove(row: &mut Entries, column: usize) -> u32 {
    row.iter().position(|entry| entry.0 as usize == column).map_or(0, |place| row.swap_remove(place).1)
}

impl Factors for Sparse {
    fn work(&self) -> f64 {
        self.pivots.iter().map(|pivot| 20 + pivot.lower.len() + pivot.upper.len()).sum::<usize>() as f64
    }

    fn solve(&self, x: &mut Vec<u32>) {
        for pivot in &self.pivots {
            x[pivot.unknown] = self.plus_dot(x[pivot.unknown], &pivot.lower, x);
        }
        for pivot in self.pivots.iter().rev() {
            x[pivot.unknown] =
                self.plus_dot(self.prime.times(x[pivot.unknown], pivot.inverse), &pivot.upper, x);
        }
    }
}
