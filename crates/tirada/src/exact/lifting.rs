//! The solution of a linear system digit by digit, in the base of a prime, and the fractions that those digits stand for.

use dashu_int::ops::{BitTest, DivRem, DivRemAssign, UnsignedAbs};
use dashu_int::{IBig, UBig};

use super::factors::Factors;
use super::in_base;
use super::linear::{Row, Solution};
use super::modular::Prime;
use crate::budget::{Budget, Cost};
use crate::error::Result;

/// What the digits so far leave of the right-hand side, over the power of the prime that they have reached.
/// It is never much more than the sum of its row.
enum Rest<'a> {
    Words(Vec<i64>, Vec<Vec<(usize, i64)>>),
    Long(Vec<IBig>, &'a [Row]),
}

pub(super) struct Lifting<'a> {
    factors: &'a dyn Factors,
    prime: Prime,
    rest: Rest<'a>,
    /// Of one digit.
    pub(super) work: f64,
}

impl<'a> Lifting<'a> {
    pub(super) fn new(rows: &'a [Row], factors: &'a dyn Factors, prime: Prime) -> Self {
        let in_words = |row: &Row| {
            let fits = row.iter().map(|(_, entry)| entry.unsigned_abs()).sum::<UBig>().bit_len() < 34;
            row.iter()
                .map(|(column, entry)| Some((*column, i64::try_from(entry).ok().filter(|_| fits)?)))
                .collect()
        };
        let (size, entries) = (rows.len(), rows.iter().flatten());
        let (rest, work) = if let Some(rows) = rows.iter().map(in_words).collect() {
            (Rest::Words(vec![0; size], rows), 12 * size + entries.count())
        } else {
            let products: usize = entries.map(|(_, entry)| 20 + entry.bit_len() / 32).sum();
            (Rest::Long(vec![IBig::ZERO; size], rows), 80 * size + products)
        };
        Self { factors, prime, rest, work: factors.work() + work as f64 }
    }

    /// The next digit of each unknown, given the next of each right-hand side.
    pub(super) fn next(&mut self, right: impl Iterator<Item = i64>) -> Vec<u32> {
        let prime = self.prime;
        match &mut self.rest {
            Rest::Words(rest, rows) => {
                let base = i64::from(prime.0);
                rest.iter_mut().zip(right).for_each(|(rest, digit)| *rest += digit);
                // A multiple of the prime that is greater than any rest takes the sign away.
                let mut digits = rest.iter().map(|rest| prime.reduce((rest + (base << 10)) as u64)).collect();
                self.factors.solve(&mut digits);
                // The division is exact, so it is a product with the inverse modulo 2^64. Each step doubles its bits.
                let inverse =
                    (0..5).fold(base, |x, _| x.wrapping_mul(2i64.wrapping_sub(base.wrapping_mul(x))));
                for (rest, row) in rest.iter_mut().zip(rows) {
                    let taken: i64 =
                        row.iter().map(|&(column, entry)| entry * i64::from(digits[column])).sum();
                    *rest = (*rest - taken).wrapping_mul(inverse);
                }
                digits
            }
            Rest::Long(rest, rows) => {
                rest.iter_mut().zip(right).for_each(|(rest, digit)| *rest += digit);
                let mut digits = rest.iter().map(|rest| prime.residue(rest)).collect();
                self.factors.solve(&mut digits);
                for (rest, row) in rest.iter_mut().zip(*rows) {
                    row.iter().for_each(|(column, entry)| *rest -= entry * digits[*column]);
                    *rest /= prime.0;
                }
                digits
            }
        }
    }

    /// [`Self::next`], taking the digits off the right-hand side.
    pub(super) fn next_of(&mut self, right: &mut [IBig]) -> Vec<u32> {
        let base = i64::from(self.prime.0);
        self.next(right.iter_mut().map(|side| if side.is_zero() { 0 } else { side.div_rem_assign(base) }))
    }
}

/// The fractions with these digits, from the lowest, if no numerator over their common denominator passes `bits`.
/// No digits stand for 0, and a digit may be greater than the prime.
pub(super) fn fractions(
    all: Vec<Vec<u64>>,
    prime: Prime,
    bits: f64,
    budget: &mut Budget,
) -> Result<Solution> {
    let (base, limit) = (UBig::from(prime.0), UBig::ONE << (bits.ceil() as usize));
    let modulus = base.pow(all.iter().map(Vec::len).max().unwrap_or(0));
    let mut solution = Solution { numerators: Vec::with_capacity(all.len()), denominator: UBig::ONE };
    for digits in all {
        if digits.is_empty() {
            solution.numerators.push(IBig::ZERO);
            continue;
        }
        let digits: Vec<UBig> = digits.into_iter().rev().map(UBig::from).collect();
        let residue = in_base(&digits, &base) * &solution.denominator % &modulus;
        let (numerator, factor) = recover(residue, &modulus, &limit, budget)?;
        if !factor.is_one() {
            solution.numerators.iter_mut().for_each(|earlier| *earlier *= &factor);
            solution.denominator *= factor;
        }
        solution.numerators.push(numerator);
        budget.spend(6.0 * Cost::of_product(2.0 * bits, 2.0 * bits))?;
    }
    Ok(solution)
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
