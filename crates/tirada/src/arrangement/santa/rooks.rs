//! The odds of a Secret Santa whose only rules are households, and perhaps one circle.
//!
//! By inclusion and exclusion, each household has a polynomial: the coefficient of x^j is, up to its sign, the number of
//! ways in which gifts within it join its members into j chains. In the product of them all, x^j then stands for the ways
//! to join j chains up: j!, or (j - 1)! in one circle. A gift between two households takes a chain from each and makes
//! them one, which is x times the two derivatives.

use dashu_int::ops::{BitTest, UnsignedAbs};
use dashu_int::{IBig, UBig};

use super::SantaOdds;
use super::board::Board;
use crate::arrangement::as_set;
use crate::arrangement::effort::Effort;
use crate::budget::Cost;
use crate::error::{ErrorKind, Result};
use crate::exact::{Count, Fraction};

/// Its coefficients, from that of x^0.
type Polynomial = Vec<IBig>;

pub(super) fn odds(board: &Board, effort: &mut Effort) -> Result<SantaOdds> {
    let (households, people) = (board.households(), board.len() as f64);
    effort.foresee(people * people * (10.0 + people / 60.0))?;
    let sizes = as_set(households.iter().map(Vec::len));
    let own: Vec<Polynomial> = sizes.iter().map(|&size| of_household(size, board.circle)).collect();
    let (mut class_of, mut household_of) = (vec![0; board.len()], vec![0; board.len()]);
    let (mut all, mut alike) = (vec![IBig::ONE], vec![0; sizes.len()]);
    for (household, members) in households.iter().enumerate() {
        let class = sizes.partition_point(|&size| size < members.len());
        members.iter().for_each(|&person| (class_of[person], household_of[person]) = (class, household));
        all = product(&all, &own[class], effort)?;
        alike[class] += 1;
    }
    let total = ways(&all, board.circle);
    if total.is_zero() {
        return Err(ErrorKind::Impossible.into());
    }
    let mut chances = vec![vec![Fraction::from(0); sizes.len()]; sizes.len()];
    for from in 0..sizes.len() {
        let giving = with_derivative(&all, &own[from], effort)?;
        for to in (0..=from).filter(|&to| to != from || alike[from] > 1) {
            let mut joined = with_derivative(&giving, &own[to], effort)?;
            joined.insert(0, IBig::ZERO);
            effort.spend(Cost::of_product(total.bit_len() as f64, total.bit_len() as f64) * 50.0)?;
            let chance = Fraction::of(ways(&joined, board.circle), &total * sizes[from] * sizes[to]);
            (chances[from][to], chances[to][from]) = (chance.clone(), chance);
        }
    }
    Ok(SantaOdds { arrangements: Count(total), class_of, household_of, chances })
}

/// For a circle the gifts may close no ring, which gives Lah's numbers in place of the rook numbers.
fn of_household(size: usize, circle: bool) -> Polynomial {
    let mut terms = vec![IBig::ZERO; size + 1];
    terms[size] = IBig::ONE;
    for chains in (1..=size).rev() {
        terms[chains - 1] = -(&terms[chains] * chains * (chains - usize::from(circle))) / (size - chains + 1);
    }
    terms
}

fn ways(polynomial: &[IBig], circle: bool) -> UBig {
    let terms = polynomial[usize::from(circle)..].iter().enumerate().rev();
    terms.fold(IBig::ZERO, |higher, (power, term)| higher * (power + 1) + term).unsigned_abs()
}

fn work_of_row(term: &IBig, row: &[IBig]) -> f64 {
    let bits = |term: &IBig| term.bit_len() as f64;
    row.len() as f64 * (20.0 + Cost::of_product(bits(term), row.iter().map(bits).fold(0.0, f64::max)))
}

fn product(long: &[IBig], short: &[IBig], effort: &mut Effort) -> Result<Polynomial> {
    let mut product = vec![IBig::ZERO; long.len() + short.len() - 1];
    for (power, term) in long.iter().enumerate() {
        effort.spend(work_of_row(term, short))?;
        product[power..].iter_mut().zip(short).for_each(|(sum, other)| *sum += term * other);
    }
    Ok(product)
}

/// A polynomial with one of its factors, whose leading coefficient is 1, replaced by that factor's derivative.
fn with_derivative(whole: &[IBig], factor: &[IBig], effort: &mut Effort) -> Result<Polynomial> {
    let (mut rest, degree) = (whole.to_vec(), factor.len() - 1);
    for power in (0..rest.len() - degree).rev() {
        let term = rest[power + degree].clone();
        effort.spend(work_of_row(&term, factor))?;
        rest[power..].iter_mut().zip(&factor[..degree]).for_each(|(left, other)| *left -= &term * other);
    }
    let derivative: Polynomial = (1..=degree).map(|power| &factor[power] * power).collect();
    product(&rest[degree..], &derivative, effort)
}
