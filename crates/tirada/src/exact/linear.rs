//! Exact solutions of linear systems, by Dixon's method.
//!
//! The matrix is factored once modulo a small prime p. Each further base-p digit of the solution then costs one
//! substitution in machine words, and the fractions are recovered from enough digits at the end.

use dashu_int::ops::{BitTest, DivRem, UnsignedAbs};
use dashu_int::{IBig, Sign, UBig};

use super::factors::Factors;
use super::in_base;
use crate::budget::{Budget, Cost};
use crate::error::Result;

/// Primes lie just under 2^28, so that 256 products add up within 64 bits.
const PRIME_BITS: f64 = 27.99;
const FIRST_PRIME: u32 = (1 << 28) - 57;

/// Up to this size, determinants are faster: they need a few long multiplications, and no digit-by-digit work.
const SMALL: usize = 4;

/// The nonzero entries of a row, by column.
pub(crate) type Row = Vec<(usize, IBig)>;

/// A square matrix that has an inverse.
pub(crate) struct System {
    rows: Vec<Row>,
    /// Hadamard's bound on the determinant, in bits.
    bits: f64,
    factors: Factors,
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
        Self::factored(rows, Factors::with_pivots, budget)
    }

    /// For the matrix of a chain that is sure to end, whose leading minors are all above zero. It needs no pivots, so its
    /// factors stay within its band.
    pub(crate) fn of_chain(rows: Vec<Row>, budget: &mut Budget) -> Result<Self> {
        let (mut last, mut entries, mut work) = (0, 0.0, 0.0);
        for (i, row) in rows.iter().enumerate() {
            last = last.max(row[row.len() - 1].0);
            let (left, right) = ((i - row[0].0) as f64, (last - i) as f64 + 1.0);
            (entries, work) = (entries + left + right, work + 0.25 * left * right);
        }
        let (size, bits) = (rows.len() as f64, hadamard_bits(&rows));
        let lifting = 2.0 * bits / PRIME_BITS * (0.4 * entries + 90.0 * size);
        budget.admit(Cost::bytes(4.0 * entries + size * bits / 3.0))?;
        budget.admit(Cost::work(work + lifting + 0.01 * bits * bits))?;
        Self::factored(rows, Factors::banded, budget)
    }

    fn factored(
        rows: Vec<Row>,
        factor: fn(&[Row], u32, &mut Budget) -> Result<Option<Factors>>,
        budget: &mut Budget,
    ) -> Result<Self> {
        // Only the few primes that divide a minor can fail. The first is known, which saves looking for it.
        let mut prime = FIRST_PRIME;
        loop {
            if (prime == FIRST_PRIME || (2..1 << 14).all(|factor| !prime.is_multiple_of(factor)))
                && let Some(factors) = factor(&rows, prime, budget)?
            {
                return Ok(Self { bits: hadamard_bits(&rows), rows, factors });
            }
            prime -= 1;
        }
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
        mut rest: Vec<IBig>,
        is_wanted: &dyn Fn(usize) -> bool,
        budget: &mut Budget,
    ) -> Result<Solution> {
        let (size, prime) = (self.rows.len(), self.factors.prime);
        // By Cramer's rule the denominator is at most the determinant's bound, and a numerator that times Σ|rest|.
        let numerator_bits =
            self.bits + rest.iter().map(UnsignedAbs::unsigned_abs).sum::<UBig>().bit_len() as f64;
        let places = ((numerator_bits + self.bits + 3.0) / PRIME_BITS) as usize + 1;
        // Rows of small entries are multiplied out in machine words.
        let small = |row: &Row| {
            row.iter()
                .map(|(column, entry)| Some((*column, i64::try_from(entry).ok()?)))
                .collect::<Option<Vec<_>>>()
        };
        let small: Vec<_> = self.rows.iter().map(small).collect();
        let entries =
            self.rows.iter().flatten().map(|(_, entry)| {
                if entry.bit_len() < 64 { 2.0 } else { 25.0 + entry.bit_len() as f64 / 32.0 }
            });
        let step = 0.4 * self.factors.entries() as f64 + 80.0 * size as f64 + entries.sum::<f64>();
        let mut digits: Vec<Option<Vec<u32>>> =
            (0..size).map(|unknown| is_wanted(unknown).then(Vec::new)).collect();
        for _ in 0..places {
            let next = self.factors.solve(&rest);
            for (i, rest) in rest.iter_mut().enumerate() {
                match &small[i] {
                    Some(row) => {
                        *rest -= row
                            .iter()
                            .map(|&(column, entry)| i128::from(entry) * i128::from(next[column]))
                            .sum::<i128>();
                    }
                    None => self.rows[i].iter().for_each(|(column, entry)| *rest -= entry * next[*column]),
                }
                *rest /= prime;
                digits[i].iter_mut().for_each(|digits| digits.push(next[i]));
            }
            budget.spend(step)?;
        }
        let (base, limit) = (UBig::from(prime), UBig::ONE << (numerator_bits.ceil() as usize));
        let modulus = base.pow(places);
        let mut solution = Solution { numerators: Vec::with_capacity(size), denominator: UBig::ONE };
        for digits in digits {
            let Some(digits) = digits else {
                solution.numerators.push(IBig::ZERO);
                continue;
            };
            let digits: Vec<UBig> = digits.into_iter().rev().map(UBig::from).collect();
            let residue = in_base(&digits, &base) * &solution.denominator % &modulus;
            let (numerator, factor) = recover(residue, &modulus, &limit, budget)?;
            if !factor.is_one() {
                solution.numerators.iter_mut().for_each(|earlier| *earlier *= &factor);
                solution.denominator *= factor;
            }
            solution.numerators.push(numerator);
            budget.spend(6.0 * Cost::of_product(2.0 * self.bits, 2.0 * self.bits))?;
        }
        Ok(solution)
    }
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

/// The fraction with a numerator of at most `limit` that is congruent to `residue`, by Euclid's algorithm.
fn recover(residue: UBig, modulus: &UBig, limit: &UBig, budget: &mut Budget) -> Result<(IBig, UBig)> {
    let (mut above, mut below) = ((modulus.clone(), IBig::ZERO), (residue, IBig::ONE));
    while below.0 > *limit {
        let (quotient, remainder) = above.0.div_rem(&below.0);
        let next = (remainder, above.1 - quotient * &below.1);
        above = std::mem::replace(&mut below, next);
        budget.spend(60.0 + modulus.bit_len() as f64 / 24.0)?;
    }
    let (sign, denominator) = below.1.into_parts();
    Ok((IBig::from_parts(sign, below.0), denominator))
}
