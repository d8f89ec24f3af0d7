//! A matrix as a product of two triangular ones, modulo a prime.

use dashu_int::IBig;
use dashu_int::ops::RemEuclid;

use super::linear::Row;
use crate::budget::Budget;
use crate::error::Result;

/// The prime is under 2^28, so this many products add up within 64 bits.
const PRODUCTS_AT_ONCE: usize = 255;

/// Both factors in one table, with the diagonal inverted.
pub(super) struct Factors {
    pub(super) prime: u32,
    /// Each row from the column of its first entry, up to its last.
    table: Vec<(usize, Vec<u32>)>,
    /// The row of the matrix that each row of the table came from.
    order: Vec<usize>,
}

impl Factors {
    /// `None` if the prime divides the determinant.
    pub(super) fn with_pivots(rows: &[Row], prime: u32, budget: &mut Budget) -> Result<Option<Self>> {
        let size = rows.len();
        let mut factors = Self { prime, table: vec![(0, vec![0; size]); size], order: (0..size).collect() };
        for (i, row) in rows.iter().enumerate() {
            for (column, entry) in row {
                factors.table[i].1[*column] = factors.residue(entry);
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
            let inverse = factors.inverse(column[j]);
            column[j] = 1;
            for (i, entry) in column.into_iter().enumerate() {
                factors.table[i].1[j] = if i < j { entry } else { factors.times(entry, inverse) };
            }
            budget.spend(0.12 * (size * size) as f64)?;
        }
        Ok(Some(factors))
    }

    /// Row by row, with no exchanges. `None` if the prime divides a leading minor.
    pub(super) fn banded(rows: &[Row], prime: u32, budget: &mut Budget) -> Result<Option<Self>> {
        let (size, wide) = (rows.len(), u64::from(prime));
        let mut factors = Self { prime, table: Vec::with_capacity(size), order: (0..size).collect() };
        let mut sums = vec![0u64; size];
        for (i, row) in rows.iter().enumerate() {
            let (first, mut end) = (row[0].0, row[row.len() - 1].0 + 1);
            row.iter().for_each(|(column, entry)| sums[*column] = factors.residue(entry).into());
            for k in first..i {
                let (start, earlier) = &factors.table[k];
                let multiple = factors.times((sums[k] % wide) as u32, earlier[k - start]);
                sums[k] = multiple.into();
                if multiple != 0 {
                    let (upper, negated) = (&earlier[k - start + 1..], u64::from(prime - multiple));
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
            entries[i - first] = factors.inverse(entries[i - first]);
            factors.table.push((first, entries));
            budget.spend(300.0 + (i - first) as f64 * (10.0 + 0.25 * (end - i) as f64))?;
        }
        Ok(Some(factors))
    }

    pub(super) fn entries(&self) -> usize {
        self.table.iter().map(|(_, row)| row.len()).sum()
    }

    pub(super) fn solve(&self, right: &[IBig]) -> Vec<u32> {
        let mut x: Vec<u32> = self.order.iter().map(|&row| self.residue(&right[row])).collect();
        for (i, (first, row)) in self.table.iter().enumerate() {
            x[i] = self.less_dot(x[i], row, &x[*first..i]);
        }
        for (i, (first, row)) in self.table.iter().enumerate().rev() {
            x[i] = self.times(self.less_dot(x[i], &row[i - first + 1..], &x[i + 1..]), row[i - first]);
        }
        x
    }

    fn residue(&self, number: &IBig) -> u32 {
        u32::try_from(number.rem_euclid(IBig::from(self.prime))).unwrap_or_default()
    }

    /// `from` less the dot product, over the shorter of the two slices.
    fn less_dot(&self, from: u32, a: &[u32], b: &[u32]) -> u32 {
        let prime = u64::from(self.prime);
        let chunks = a.chunks(PRODUCTS_AT_ONCE).zip(b.chunks(PRODUCTS_AT_ONCE));
        let dot = |(a, b): (&[u32], &[u32])| {
            a.iter().zip(b).map(|(&a, &b)| u64::from(a) * u64::from(b)).sum::<u64>()
        };
        (chunks.fold(u64::from(from), |rest, chunk| rest + prime - dot(chunk) % prime) % prime) as u32
    }

    fn times(&self, a: u32, b: u32) -> u32 {
        (u64::from(a) * u64::from(b) % u64::from(self.prime)) as u32
    }

    /// By Fermat's little theorem.
    fn inverse(&self, number: u32) -> u32 {
        let step = |power, bit: u32| {
            self.times(self.times(power, power), if (self.prime - 2) >> bit & 1 == 1 { number } else { 1 })
        };
        (0..28).rev().fold(1, step)
    }
}
