//! Exact solutions of linear systems, by Dixon's method.
//!
//! The matrix is factored once modulo a small prime p. Each further base-p digit of the solution then costs one
//! substitution in machine words, and the fractions are recovered from enough digits at the end.

use dashu_int::ops::{BitTest, DivRem, RemEuclid, UnsignedAbs};
use dashu_int::{IBig, Sign, UBig};

use super::in_base;
use crate::budget::{Budget, Cost};
use crate::error::Result;

/// Primes lie just under 2^28, so that 256 products add up within 64 bits.
const PRIME_BITS: f64 = 27.99;
const PRODUCTS_AT_ONCE: usize = 256;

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
        let norm = |row: &Row| row.iter().map(|(_, entry)| entry.sqr()).sum::<UBig>().bit_len() as f64 / 2.0;
        let bits = rows.iter().map(norm).sum();
        // Only the few primes that divide the determinant can fail.
        let mut prime = 1 << 28;
        loop {
            prime -= 1;
            if (2..1 << 14).all(|factor| prime % factor != 0)
                && let Some(factors) = Factors::new(&rows, prime, budget)?
            {
                return Ok(Self { rows, bits, factors });
            }
        }
    }

    pub(crate) fn solve(&self, right: Vec<IBig>, budget: &mut Budget) -> Result<Solution> {
        if self.rows.len() <= SMALL { self.by_cramer(&right, budget) } else { self.by_lifting(right, budget) }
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

    fn by_lifting(&self, mut rest: Vec<IBig>, budget: &mut Budget) -> Result<Solution> {
        let (size, prime) = (self.rows.len(), self.factors.prime);
        // By Cramer's rule the denominator is at most the determinant's bound, and a numerator that times Σ|rest|.
        let numerator_bits =
            self.bits + rest.iter().map(UnsignedAbs::unsigned_abs).sum::<UBig>().bit_len() as f64;
        let places = ((numerator_bits + self.bits + 3.0) / PRIME_BITS) as usize + 1;
        let entries = self.rows.iter().flatten().map(|(_, entry)| 25.0 + entry.bit_len() as f64 / 32.0);
        let step = 0.4 * (size * size) as f64 + 60.0 * size as f64 + entries.sum::<f64>();

        let mut digits = vec![Vec::with_capacity(places); size];
        for _ in 0..places {
            let next = self.factors.solve(&rest);
            for ((row, rest), (digits, &digit)) in
                self.rows.iter().zip(&mut rest).zip(digits.iter_mut().zip(&next))
            {
                for (column, entry) in row {
                    *rest -= entry * next[*column];
                }
                *rest /= prime;
                digits.push(digit);
            }
            budget.spend(step)?;
        }

        let (base, limit) = (UBig::from(prime), UBig::ONE << (numerator_bits.ceil() as usize));
        let modulus = base.pow(places);
        let mut solution = Solution { numerators: Vec::with_capacity(size), denominator: UBig::ONE };
        for digits in digits {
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

/// The lower and upper triangular factors modulo a prime, in one table, with the diagonal inverted.
struct Factors {
    prime: u32,
    table: Vec<Vec<u32>>,
    /// The row of the matrix that each row of the table came from.
    order: Vec<usize>,
}

impl Factors {
    /// `None` if the prime divides the determinant.
    fn new(rows: &[Row], prime: u32, budget: &mut Budget) -> Result<Option<Self>> {
        let size = rows.len();
        let mut factors = Self { prime, table: vec![vec![0; size]; size], order: (0..size).collect() };
        for (i, row) in rows.iter().enumerate() {
            for (column, entry) in row {
                factors.table[i][*column] = factors.residue(entry);
            }
        }
        for j in 0..size {
            let mut column: Vec<u32> = factors.table.iter().map(|row| row[j]).collect();
            for i in 0..size {
                column[i] = factors.less_dot(column[i], &factors.table[i], &column[..i.min(j)]);
            }
            let Some(pivot) = (j..size).find(|&i| column[i] != 0) else { return Ok(None) };
            factors.table.swap(j, pivot);
            factors.order.swap(j, pivot);
            column.swap(j, pivot);
            let inverse = factors.inverse(column[j]);
            column[j] = 1;
            for (i, entry) in column.into_iter().enumerate() {
                factors.table[i][j] = if i < j { entry } else { factors.times(entry, inverse) };
            }
            budget.spend(0.12 * (size * size) as f64)?;
        }
        Ok(Some(factors))
    }

    fn solve(&self, right: &[IBig]) -> Vec<u32> {
        let mut x: Vec<u32> = self.order.iter().map(|&row| self.residue(&right[row])).collect();
        for (i, row) in self.table.iter().enumerate() {
            x[i] = self.less_dot(x[i], row, &x[..i]);
        }
        for (i, row) in self.table.iter().enumerate().rev() {
            x[i] = self.times(self.less_dot(x[i], &row[i + 1..], &x[i + 1..]), row[i]);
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
