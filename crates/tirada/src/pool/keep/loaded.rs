//! The highest k of many copies of any die whose faces lie close together.
//!
//! Each threshold needs Σ w(a)·P^a, where P is the polynomial of the faces above it. With few faces that is one Horner
//! evaluation each. With few dice kept it is cheaper to carry the powers of P down from one threshold to the next.

use dashu_int::UBig;

use super::Threshold;
use crate::budget::{Budget, Cost};
use crate::distribution::Distribution;
use crate::error::Result;
use crate::exact::binomial;
use crate::exact::words::{self, Table};

/// Whether a table with a row for every sum would be mostly filled.
pub(super) fn suits(die: &Distribution, keep: usize) -> bool {
    let span = die.span() / die.stride() as f64;
    let rolls = (1..die.len().min(8)).fold(1.0, |rolls, face| rolls * (keep + face) as f64 / face as f64);
    span < 12.0 * die.len() as f64 || (die.len() > 2 && keep as f64 * span < rolls)
}

/// The die's lowest face is 0.
pub(super) fn highest(
    die: &Distribution,
    count: usize,
    keep: usize,
    budget: &mut Budget,
) -> Result<Distribution> {
    let (k, faces, span, bits) =
        (keep as f64, die.len() as f64, die.span(), count as f64 * die.log_total() + 1.0);
    let by_horner = faces / 2.0 < k / 2.0 + 4.0;
    let small = Cost::of_product(die.bits(), if by_horner { bits } else { k * die.bits() }) - 10.0;
    let passes = if by_horner {
        faces / 3.0 * small
    } else {
        k / 6.0 * small + Cost::of_product(k * die.bits(), bits) / 2.0
    };
    let step = k * (k - 1.0) / 2.0 * span * passes + (k + 2.0) * (100.0 + Cost::of_product(bits, bits));
    let outcomes = if keep == 1 { faces } else { k * (span - 1.0) + 1.0 };
    let tables = if by_horner { 4.0 } else { 2.0 + k * k * die.bits() / bits / 3.0 };
    budget.admit(Cost {
        outcomes,
        bytes: tables * outcomes * Cost::bytes_of_count(bits),
        work: faces * step,
    })?;
    let total = die.total().0.pow(count);
    if keep == 1 {
        return best_of(die, count, total, step, budget);
    }

    // Rows count down from the greatest sum, and so do the faces, so that every polynomial starts at row 0.
    let top = die.max() as usize;
    let faces: Vec<(usize, &UBig)> = die.offsets().rev().map(|(face, ways)| (top - face, ways)).collect();
    let choices: Vec<UBig> = (0..keep).map(|above| binomial(count as u64, above as u64)).collect();
    let mut sums = Table::new(keep * top + 1, bits);
    let mut method =
        if by_horner { Method::Horner([sums.clone(), sums.clone()]) } else { Method::powers(die, keep, top) };
    let mut below = die.total().0.clone();
    for (i, &(depth, at)) in faces.iter().enumerate() {
        below -= at;
        let mut threshold = Threshold::new(at.clone(), &below, count - keep, &UBig::ONE);
        let weights =
            choices.iter().enumerate().rev().map(|(above, choices)| (above, threshold.next() * choices));
        method.add(&mut sums, weights, &faces[..=i], keep, depth);
        budget.spend(step)?;
    }
    Ok(Distribution::from_run(0, sums.rows().rev().map(words::to_count), total))
}

/// The highest is at most v when every die is.
fn best_of(
    die: &Distribution,
    count: usize,
    total: UBig,
    step: f64,
    budget: &mut Budget,
) -> Result<Distribution> {
    let (mut pairs, mut so_far, mut before) = (Vec::with_capacity(die.len()), UBig::ZERO, UBig::ZERO);
    for (value, ways) in die.pairs() {
        so_far += ways;
        let all = so_far.pow(count);
        pairs.push((value, &all - &before));
        before = all;
        budget.spend(step)?;
    }
    Ok(Distribution::from_sorted(pairs.into_iter(), total))
}

enum Method {
    /// Two tables to work in.
    Horner([Table; 2]),
    /// P^0 to P^(k-1).
    Powers(Vec<Table>),
}

impl Method {
    fn powers(die: &Distribution, keep: usize, top: usize) -> Self {
        let mut powers: Vec<Table> =
            (0..keep).map(|a| Table::new(a * top + 1, a as f64 * die.log_total() + 1.0)).collect();
        powers[0].row(0)[0] = 1;
        Self::Powers(powers)
    }

    /// Adds the rolls whose threshold is the last of `faces`, `depth` below the top.
    fn add(
        &mut self,
        sums: &mut Table,
        weights: impl Iterator<Item = (usize, UBig)>,
        faces: &[(usize, &UBig)],
        keep: usize,
        depth: usize,
    ) {
        let (higher, at) = (&faces[..faces.len() - 1], faces[faces.len() - 1].1);
        match self {
            Self::Horner([sum, next]) => {
                let mut rows = 0;
                for (above, weight) in weights {
                    let last = (keep - above) * depth;
                    next.clear(last + 1);
                    higher
                        .iter()
                        .for_each(|(shift, ways)| next.add_rows(*shift, ways.as_words(), sum, 0..rows));
                    words::add_product::<false>(next.row(last), &[1], weight.as_words());
                    std::mem::swap(sum, next);
                    rows = last + 1;
                }
                sums.add_rows(0, &[1], sum, 0..rows);
            }
            Self::Powers(powers) => {
                for (above, weight) in weights {
                    sums.add_rows(
                        (keep - above) * depth,
                        weight.as_words(),
                        &powers[above],
                        0..above * depth + 1,
                    );
                }
                // Pascal's triangle takes the powers of P to those of P plus this face, by small products alone.
                for a in (1..keep).flat_map(|round| (round..keep).rev()) {
                    let (lower, upper) = powers.split_at_mut(a);
                    upper[0].add_rows(depth, at.as_words(), &lower[a - 1], 0..(a - 1) * depth + 1);
                }
            }
        }
    }
}
