//! Exact solutions of linear systems, by Dixon's method.
//!
//! The matrix is factored once modulo a small prime p. Each further base-p digit of the solution then costs one
//! substitution in machine words, and the fractions are recovered from enough digits at the end.

use dashu_int::ops::{BitTest, EstimatedLog2, UnsignedAbs};
use dashu_int::{IBig, Sign, UBig};

use super::factors::{Dense, Factors, Narrow};
use super::lifting::{Lifting, fractions};
use super::modular::{PRIME_BITS, Prime};
use super::sparse::Sparse;
use crate::budget::{Budget, Cost};
use crate::error::Result;

/// A band is taken whole if it has at most this many places for each entry of the matrix.
const FULL_BAND: f64 = 4.0;

/// Up to this size, determinants are faster: they need a few long multiplications, and no digit-by-digit work.
const SMALL: usize = 4;

/// The nonzero entries of a row, by column.
pub(crate) type Row = Vec<(usize, IBig)>;

/// A square matrix that has an inverse.
pub(crate) struct System {
    rows: Vec<Row>,
    /// A bound on the determinant and on every cofactor, in bits.
    bits: f64,
    prime: Prime,
    factors: Box<dyn Factors>,
}

/// Numerators over one denominator.
pub(crate) struct Solution {
    pub(crate) numerators: Vec<IBig>,
    pub(crate) denominator: UBig,
}

/// The cost of factoring a system and solving it twice, the second time for the first solution.
pub(crate) fn cost(size: f64, entries: f64, entry_bits: f64) -> Cost {
    let bits = size * (entry_bits + 0.5);
    if size <= SMALL as f64 {
        // Most of the time goes in reducing the fractions afterwards.
        return Cost { outcomes: 0.0, bytes: 20.0 * bits, work: 0.004 * bits * bits };
    }
    let digits = 5.0 * bits / PRIME_BITS;
    let lifting = digits * (0.4 * size * size + 60.0 * size + entries * (25.0 + entry_bits / 32.0));
    let recovery = 0.08 * bits * bits + 12.0 * size * Cost::of_product(3.0 * bits, 3.0 * bits);
    let bytes = 4.0 * size * size + entries * Cost::bytes_of_count(entry_bits) + size * (4.0 * digits + bits);
    Cost { outcomes: 0.0, bytes, work: 0.12 * size.powi(3) + lifting + recovery }
}

impl System {
    pub(crate) fn new(rows: Vec<Row>, budget: &mut Budget) -> Result<Self> {
        Self::factored(hadamard_bits(&rows), rows, Dense::with_pivots, budget)
    }

    /// For the matrix of a chain that is sure to end. Its principal minors are all above zero, so any entry of its
    /// diagonal will do as a pivot. They and its cofactors are sums over forests of moves, so none passes the product of the diagonal.
    pub(crate) fn of_chain(rows: Vec<Row>, budget: &mut Budget) -> Result<Self> {
        Self::dominant(rows, 0.0, budget)
    }

    /// The same, where some moves subtract what follows. A row may then add up to twice its diagonal.
    pub(crate) fn of_game(rows: Vec<Row>, budget: &mut Budget) -> Result<Self> {
        let bits = rows.len() as f64;
        Self::dominant(rows, bits, budget)
    }

    /// No minor passes the product of the diagonal by more than `bits`.
    fn dominant(rows: Vec<Row>, mut bits: f64, budget: &mut Budget) -> Result<Self> {
        let (mut last, mut band, mut work) = (0, 0.0, 0.0);
        for (i, row) in rows.iter().enumerate() {
            last = last.max(row[row.len() - 1].0);
            let (left, right) = ((i - row[0].0) as f64, (last - i) as f64 + 1.0);
            (band, work) = (band + left + right, work + 0.25 * left * right);
            bits +=
                row.iter().find(|entry| entry.0 == i).map_or(0.0, |entry| f64::from(entry.1.log2_bounds().1));
        }
        let (size, entries) = (rows.len() as f64, rows.iter().map(Vec::len).sum::<usize>() as f64);
        let lifting = 2.0 * bits / PRIME_BITS * (30.0 * size + 2.0 * entries);
        budget.admit(Cost::work(lifting + 0.01 * bits * bits))?;
        let is_near = |(i, row): (usize, &Row)| row.iter().all(|entry| entry.0.abs_diff(i) <= Narrow::REACH);
        if rows.iter().enumerate().all(is_near) {
            return Self::factored(bits, rows, Narrow::of, budget);
        }
        if band > FULL_BAND * entries {
            return Self::factored(bits, rows, Sparse::of, budget);
        }
        budget.admit(Cost { outcomes: 0.0, bytes: 4.0 * band, work })?;
        Self::factored(bits, rows, Dense::banded, budget)
    }

    fn factored<F: Factors + 'static>(
        bits: f64,
        rows: Vec<Row>,
        factor: fn(&[Row], Prime, &mut Budget) -> Result<Option<F>>,
        budget: &mut Budget,
    ) -> Result<Self> {
        for prime in Prime::all() {
            if let Some(factors) = factor(&rows, prime, budget)? {
                return Ok(Self { rows, bits, prime, factors: Box::new(factors) });
            }
        }
        unreachable!("only the few primes that divide a minor can fail")
    }

    pub(crate) fn solve(&self, right: Vec<IBig>, budget: &mut Budget) -> Result<Solution> {
        self.solve_for(right, &|_| true, budget)
    }

    /// An unknown that is not wanted may be left at 0.
    pub(crate) fn solve_for(
        &self,
        right: Vec<IBig>,
        is_wanted: &dyn Fn(usize) -> bool,
        budget: &mut Budget,
    ) -> Result<Solution> {
        if self.rows.len() <= SMALL {
            self.by_cramer(&right, budget)
        } else {
            self.by_lifting(right, is_wanted, budget)
        }
    }

    fn by_cramer(&self, right: &[IBig], budget: &mut Budget) -> Result<Solution> {
        let size = self.rows.len();
        let mut with_column = |replaced: usize| -> Result<IBig> {
            let entry =
                |row: usize, column: usize| match self.rows[row].iter().find(|entry| entry.0 == column) {
                    _ if column == replaced => right[row].clone(),
                    found => found.map(|entry| entry.1.clone()).unwrap_or_default(),
                };
            budget.spend(40.0 * Cost::of_product(self.bits, self.bits))?;
            Ok(determinant(&(0..size).collect::<Vec<_>>(), &entry))
        };
        let (sign, denominator) = with_column(size)?.into_parts();
        let numerators = (0..size).map(|column| Ok(with_column(column)? * sign)).collect::<Result<_>>()?;
        Ok(Solution { numerators, denominator })
    }

    fn by_lifting(
        &self,
        mut right: Vec<IBig>,
        is_wanted: &dyn Fn(usize) -> bool,
        budget: &mut Budget,
    ) -> Result<Solution> {
        // By Cramer's rule the denominator is at most the determinant's bound, and a numerator that times Σ|right|.
        let bits = self.bits + length_of(&right);
        let places = ((bits + self.bits + 3.0) / PRIME_BITS) as usize + 1;
        let (mut lifting, mut digits) = (self.lifting(), vec![Vec::new(); right.len()]);
        let wanted: Vec<usize> = (0..right.len()).filter(|&unknown| is_wanted(unknown)).collect();
        let (count, step) =
            (wanted.len() as f64, lifting.work + right.len() as f64 * length_of(&right) / 200.0);
        let work = places as f64 * step + count * 6.0 * Cost::of_product(2.0 * bits, 2.0 * bits);
        budget.admit(Cost { outcomes: 0.0, bytes: count * 12.0 * places as f64, work })?;
        for _ in 0..places {
            let next = lifting.next_of(&mut right);
            wanted.iter().for_each(|&unknown| digits[unknown].push(next[unknown].into()));
            budget.spend(step)?;
        }
        fractions(digits, self.prime, bits, budget)
    }

    /// The sums of some sets of unknowns. Then, by itself, the sum of all the unknowns when the first solution is the
    /// right-hand side. The digits of the one feed the other as they come, so only the sums become fractions.
    pub(crate) fn sums_twice(
        &self,
        mut right: Vec<IBig>,
        sets: &[Vec<usize>],
        budget: &mut Budget,
    ) -> Result<[Solution; 2]> {
        let of_a_sum = (right.len() as f64).log2() + self.bits;
        let bits = [length_of(&right) + of_a_sum, length_of(&right) + 2.0 * of_a_sum];
        let places = [1, 2]
            .map(|times| ((bits[times - 1] + times as f64 * self.bits + 3.0) / PRIME_BITS) as usize + 1);
        let (mut first, mut second) = (self.lifting(), self.lifting());
        let (mut sums, mut whole) = (vec![Vec::new(); sets.len()], Vec::new());
        budget.admit(Cost::work(places[1] as f64 * 2.0 * first.work))?;
        for place in 0..places[1] {
            let digits = first.next_of(&mut right);
            for (sum, set) in sums.iter_mut().zip(sets).filter(|_| place < places[0]) {
                sum.push(set.iter().map(|&unknown| u64::from(digits[unknown])).sum());
            }
            whole.push(second.next(digits.into_iter().map(i64::from)).into_iter().map(u64::from).sum());
            budget.spend(2.0 * first.work)?;
        }
        Ok([
            fractions(sums, self.prime, bits[0], budget)?,
            fractions(vec![whole], self.prime, bits[1], budget)?,
        ])
    }

    fn lifting(&self) -> Lifting<'_> {
        Lifting::new(&self.rows, &*self.factors, self.prime)
    }
}

/// The bits of the sum of some numbers, without their signs.
fn length_of(numbers: &[IBig]) -> f64 {
    numbers.iter().map(UnsignedAbs::unsigned_abs).sum::<UBig>().bit_len() as f64
}

/// Hadamard's bound on the determinant.
fn hadamard_bits(rows: &[Row]) -> f64 {
    rows.iter().map(|row| row.iter().map(|(_, entry)| entry.sqr()).sum::<UBig>().bit_len() as f64 / 2.0).sum()
}

/// Of the first rows and these columns, by expansion along the last of those rows.
fn determinant(columns: &[usize], entry: &impl Fn(usize, usize) -> IBig) -> IBig {
    let term = |(i, &column): (usize, &usize)| {
        let minor = determinant(&[&columns[..i], &columns[i + 1..]].concat(), entry);
        entry(columns.len() - 1, column) * minor * Sign::from((columns.len() - i).is_multiple_of(2))
    };
    if columns.is_empty() { IBig::ONE } else { columns.iter().enumerate().map(term).sum() }
}
