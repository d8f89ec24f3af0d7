//! A matrix as a product of two triangular ones, modulo a prime.

use super::linear::Row;
use super::modular::{PRODUCTS_AT_ONCE, Prime};
use crate::budget::Budget;
use crate::error::Result;

pub(super) trait Factors {
    /// Turns the residues of a right-hand side into those of its solution.
    fn solve(&self, x: &mut Vec<u32>);

    /// Of one [`Self::solve`].
    fn work(&self) -> f64;
}

/// Both factors in one table, with the diagonal inverted.
pub(super) struct Dense {
    prime: Prime,
    /// Each row from the column of its first entry, up to its last.
    table: Vec<(usize, Vec<u32>)>,
    /// The row of the matrix that each row of the table came from.
    order: Vec<usize>,
}

/// The factors of a matrix whose entries are all near its diagonal. Each row of a solution waits for the one before, so
/// this keeps the last few in registers, and reduces each just once.
pub(super) struct Narrow {
    prime: Prime,
    /// For each row, negated: its entries from the diagonal leftwards, and those rightwards over the diagonal.
    lower: Vec<[u32; Self::REACH]>,
    upper: Vec<[u32; Self::REACH]>,
    inverses: Vec<u32>,
}

impl Narrow {
    /// How far from the diagonal an entry may be.
    pub(super) const REACH: usize = 8;

    pub(super) fn of(rows: &[Row], prime: Prime, budget: &mut Budget) -> Result<Option<Self>> {
        let Some(Dense { table, .. }) = Dense::banded(rows, prime, budget)? else { return Ok(None) };
        let mut factors = Self { prime, lower: Vec::new(), upper: Vec::new(), inverses: Vec::new() };
        for (i, (first, row)) in table.iter().enumerate() {
            let (diagonal, inverse) = (i - first, row[i - first]);
            let negated = |at: Option<usize>, by: u32| {
                at.and_then(|at| row.get(at)).map_or(0, |&entry| prime.times(prime.0 - entry, by))
            };
            factors.lower.push(std::array::from_fn(|step| negated(diagonal.checked_sub(step + 1), 1)));
            factors.upper.push(std::array::from_fn(|step| negated(Some(diagonal + step + 1), inverse)));
            factors.inverses.push(inverse);
        }
        Ok(Some(factors))
    }

    /// The next unknown, which joins the `last` few.
    #[inline]
    fn next(&self, from: u64, row: &[u32; Self::REACH], last: &mut [u32; Self::REACH]) -> u32 {
        let products = row.iter().zip(*last).rev().map(|(&entry, known)| u64::from(entry) * u64::from(known));
        let next = self.prime.reduce(products.fold(from, |sum, product| sum + product));
        *last = std::array::from_fn(|place| if place == 0 { next } else { last[place - 1] });
        next
    }
}

impl Factors for Narrow {
    fn solve(&self, x: &mut Vec<u32>) {
        let mut last = [0; Self::REACH];
        for (x, row) in x.iter_mut().zip(&self.lower) {
            *x = self.next((*x).into(), row, &mut last);
        }
        last = [0; Self::REACH];
        for ((x, row), &inverse) in x.iter_mut().zip(&self.upper).zip(&self.inverses).rev() {
            *x = self.next(u64::from(*x) * u64::from(inverse), row, &mut last);
        }
    }

    fn work(&self) -> f64 {
        20.0 * self.lower.len() as f64
    }
}

impl Dense {
    /// `None` if the prime divides the determinant.
    pub(super) fn with_pivots(rows: &[Row], prime: Prime, budget: &mut Budget) -> Result<Option<Self>> {
        let size = rows.len();
        let mut factors = Self { prime, table: vec![(0, vec![0; size]); size], order: (0..size).collect() };
        for (i, row) in rows.iter().enumerate() {
            for (column, entry) in row {
                factors.table[i].1[*column] = prime.residue(entry);
            }
        }
        for j in 0..size {
            let mut column: Vec<u32> = factors.table.iter().map(|row| row.1[j]).collect();
            for i in 0..size {
                column[i] = factors.less_dot(column[i], &factors.table[i].1, &column[..i.min(j)]);
            }
            let Some(pivot) = (j..size).find(|&i| column[i] != 0) else { return Ok(None) };
            factors.table.swap(j, pivot);
            factors.order.swap(j, pivot);
            column.swap(j, pivot);
            let inverse = prime.inverse(column[j]);
            column[j] = 1;
            for (i, entry) in column.into_iter().enumerate() {
                factors.table[i].1[j] = if i < j { entry } else { prime.times(entry, inverse) };
            }
            budget.spend(0.12 * (size * size) as f64)?;
        }
        Ok(Some(factors))
    }

    /// Row by row, with no exchanges. `None` if the prime divides a leading minor.
    pub(super) fn banded(rows: &[Row], prime: Prime, budget: &mut Budget) -> Result<Option<Self>> {
        let (size, wide) = (rows.len(), u64::from(prime.0));
        let mut factors = Self { prime, table: Vec::with_capacity(size), order: (0..size).collect() };
        let mut sums = vec![0u64; size];
        for (i, row) in rows.iter().enumerate() {
            let (first, mut end) = (row[0].0, row[row.len() - 1].0 + 1);
            row.iter().for_each(|(column, entry)| sums[*column] = prime.residue(entry).into());
            for k in first..i {
                let (start, earlier) = &factors.table[k];
                let multiple = prime.times((sums[k] % wide) as u32, earlier[k - start]);
                sums[k] = multiple.into();
                if multiple != 0 {
                    let (upper, negated) = (&earlier[k - start + 1..], u64::from(prime.0 - multiple));
                    sums[k + 1..]
                        .iter_mut()
                        .zip(upper)
                        .for_each(|(sum, &entry)| *sum += negated * u64::from(entry));
                    end = end.max(start + earlier.len());
                }
                if (k - first) % PRODUCTS_AT_ONCE == PRODUCTS_AT_ONCE - 1 {
                    sums[k + 1..end].iter_mut().for_each(|sum| *sum %= wide);
                }
            }
            let mut entries: Vec<u32> =
                sums[first..end].iter_mut().map(|sum| (std::mem::take(sum) % wide) as u32).collect();
            if entries[i - first] == 0 {
                return Ok(None);
            }
            entries[i - first] = prime.inverse(entries[i - first]);
            factors.table.push((first, entries));
            budget.spend(300.0 + (i - first) as f64 * (10.0 + 0.25 * (end - i) as f64))?;
        }
        Ok(Some(factors))
    }

    /// `from` less the dot product, over the shorter of the two slices.
    #[inline]
    fn less_dot(&self, from: u32, a: &[u32], b: &[u32]) -> u32 {
        let dot = |(a, b): (&[u32], &[u32])| {
            a.iter().zip(b).map(|(&a, &b)| u64::from(a) * u64::from(b)).sum::<u64>()
        };
        if a.len().min(b.len()) < PRODUCTS_AT_ONCE {
            let above_the_dot = u64::from(self.prime.0).pow(2) * (PRODUCTS_AT_ONCE as u64 - 1);
            return self.prime.reduce(u64::from(from) + above_the_dot - dot((a, b)));
        }
        let chunks = a.chunks(PRODUCTS_AT_ONCE).zip(b.chunks(PRODUCTS_AT_ONCE));
        let negated = chunks.map(|chunk| u64::from(self.prime.0 - self.prime.reduce(dot(chunk))));
        self.prime.reduce(u64::from(from) + negated.sum::<u64>())
    }
}

impl Factors for Dense {
    fn solve(&self, x: &mut Vec<u32>) {
        *x = self.order.iter().map(|&row| x[row]).collect();
        for (i, (first, row)) in self.table.iter().enumerate() {
            x[i] = self.less_dot(x[i], row, &x[*first..i]);
        }
        for (i, (first, row)) in self.table.iter().enumerate().rev() {
            x[i] = self.prime.times(self.less_dot(x[i], &row[i - first + 1..], &x[i + 1..]), row[i - first]);
        }
    }

    fn work(&self) -> f64 {
        self.table.iter().map(|(_, row)| 30.0 + 0.4 * row.len() as f64).sum()
    }
}
