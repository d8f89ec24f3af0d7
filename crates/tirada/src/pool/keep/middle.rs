//! Keeps of fair dice that leave out the highest.

use std::ops::Range;

use dashu_int::UBig;

use super::Threshold;
use crate::budget::{Budget, Cost};
use crate::distribution::Distribution;
use crate::error::Result;
use crate::exact::binomial;
use crate::exact::words::{self, Table};
use crate::pool::kind::{self, Kind};

/// Multiplies the first rows of a table by x + x² + … + x^faces, and gives how many rows are then in use.
fn add_a_die(table: &mut Table, rows: usize, faces: usize) -> usize {
    table.times_run(rows, faces);
    if rows == 0 { 0 } else { rows + faces }
}

pub(super) fn cost_of_one_size(sides: usize, dice: usize, keep: usize) -> Cost {
    let (s, k, bits) = (sides as f64, keep as f64, dice as f64 * (sides as f64).log2() + 1.0);
    let terms = s * s / 2.0 * k * k / 2.0 * Cost::of_product_in_place(bits * 0.6, bits * 0.3);
    let work = terms
        + s * k * k * s * (4.0 + bits / 24.0)
        + s * dice as f64 * 4.0 * Cost::of_product(bits / 2.0, bits / 2.0);
    Cost { outcomes: k * s, bytes: s * k * s * (bits / 8.0 + 8.0), work }
}

/// Middle ranks of dice that count from 0, by the faces on both boundaries.
///
/// Some dice lie strictly between the highest kept face and the lowest. They are fair dice with fewer sides, so all pairs
/// of boundaries that are equally far apart share one Horner evaluation over the number of those dice.
pub(super) fn of_one_size(
    sides: usize,
    dice: usize,
    kept: Range<usize>,
    budget: &mut Budget,
) -> Result<Distribution> {
    let (above, keep, below) = (kept.start, kept.len(), dice - kept.end);
    let (cost, bits) = (cost_of_one_size(sides, dice, keep), dice as f64 * (sides as f64).log2() + 1.0);
    budget.admit(cost)?;
    // The ways for `dropped + i` dice to lie on a face or beyond it, with at most `dropped` beyond. `i` counts from 1.
    let boundary = |beyond: usize, dropped: usize, most: usize| {
        let mut threshold = Threshold::new(UBig::ONE, &beyond.into(), dropped, &UBig::ONE);
        (0..most).map(|_| threshold.next().clone()).collect::<Vec<UBig>>()
    };
    let rows = keep * (sides - 1) + 1;
    let mut sums = Table::new(rows, bits);
    for face in 0..sides {
        // Both boundaries are on this face.
        let (rest, mut chosen) = (boundary(face, below, keep + above), UBig::ONE);
        for higher in 0..=above {
            words::add_product::<false>(
                sums.row(keep * face),
                chosen.as_words(),
                rest[keep + above - higher - 1].as_words(),
            );
            chosen = chosen * ((dice - higher) * (sides - 1 - face)) / (higher + 1);
        }
    }
    let uppers: Vec<_> = (0..sides).map(|face| boundary(sides - 1 - face, above, keep)).collect();
    let lowers: Vec<_> = (0..sides).map(|face| boundary(face, below, keep)).collect();
    let mut by_gap = vec![Table::new(rows, bits); if keep > 1 { sides } else { 0 }];
    for between in (0..keep.saturating_sub(1)).rev() {
        for (gap, table) in by_gap.iter_mut().enumerate().skip(1) {
            table.times_run(rows, gap - 1);
        }
        let outer = dice - between;
        let mut places = binomial(dice as u64, between as u64) * binomial(outer as u64, above as u64 + 1);
        for on_high in 1..keep - between {
            for (high, upper) in uppers.iter().enumerate().skip(1) {
                let ways = &places * &upper[on_high - 1];
                for (low, lower) in lowers[..high].iter().enumerate() {
                    let row = by_gap[high - low].row(keep * low + on_high * (high - low));
                    words::add_product::<false>(
                        row,
                        lower[keep - between - on_high - 1].as_words(),
                        ways.as_words(),
                    );
                }
            }
            places = places * (outer - above - on_high) / (above + on_high + 1);
        }
        budget.spend(cost.work * 2.0 * (keep - between) as f64 / (keep * keep) as f64)?;
    }
    by_gap.iter().for_each(|table| sums.add_rows(0, &[1], table, 0..rows));
    Ok(Distribution::from_run(0, sums.rows().map(words::to_count), UBig::from(sides).pow(dice)))
}

/// The lowest k of dice of several sizes that share their lowest face, by the k-th lowest face.
///
/// Under that face, the dice that can reach it all look alike. The smaller ones are surely under it.
pub(super) fn lowest(kinds: &[Kind], keep: usize, budget: &mut Budget) -> Result<Distribution> {
    let (dice, bits) = (kind::count_of(kinds), kind::bits_of(kinds));
    let sides = kinds.iter().map(|kind| kind.faces.len()).max().unwrap_or(1);
    let (n, k, s) = (dice as f64, keep as f64, sides as f64);
    let step = (n - k + 1.0) * (n + k) * Cost::of_product(bits / 2.0, 64.0) + k * k * s * (4.0 + bits / 24.0);
    budget.admit(Cost { work: s * step, ..Cost::of_table(k * s, bits / 4.0, bits) })?;
    // Rows count down from the sum of k dice on the boundary face.
    let mut sums = Table::new(keep * (sides - 1) + 1, bits);
    for face in 0..sides {
        let (small, large): (Vec<&Kind>, Vec<&Kind>) =
            kinds.iter().partition(|kind| kind.faces.len() <= face);
        let under = small.iter().map(|kind| kind.count).sum::<usize>();
        if under >= keep {
            break;
        }
        // The ways to have so many dice over the face. At most n - k can be.
        let mut over = vec![UBig::ZERO; dice - keep + 1];
        over[0] = UBig::ONE;
        for kind in large.iter().flat_map(|kind| std::iter::repeat_n(kind, kind.count)) {
            for count in (1..over.len()).rev() {
                let more = &over[count - 1] * (kind.faces.len() - 1 - face);
                over[count] += more;
            }
        }
        // Of the others, `lower` are under the face and the rest on it.
        let mut weights = Vec::with_capacity(keep - under);
        for lower in 0..keep - under {
            weights.push(over.iter().sum::<UBig>());
            over.iter_mut()
                .enumerate()
                .for_each(|(count, ways)| *ways = &*ways * (dice - under - count - lower) / (lower + 1));
        }
        let (mut table, mut rows) = (Table::new(keep * face + 1, bits), 0);
        for weight in weights.iter().rev() {
            rows = add_a_die(&mut table, rows, face).max(1);
            words::add_product::<false>(table.row(0), &[1], weight.as_words());
        }
        let mut least = 0;
        for kind in small.iter().flat_map(|kind| std::iter::repeat_n(kind, kind.count)) {
            rows = add_a_die(&mut table, rows, kind.faces.len());
            least += face - kind.faces.len();
        }
        for (row, ways) in table.rows().take(rows).enumerate() {
            words::add(sums.row(keep * face - least - row), ways);
        }
        budget.spend(step)?;
    }
    Ok(Distribution::from_run(
        kinds[0].faces.min() * keep as i64,
        sums.rows().map(words::to_count),
        kind::total_of(kinds),
    ))
}

/// Any ranks of dice of several sizes that share their lowest face.
///
/// From the highest face down, the dice that are not yet placed and can show the face at hand all look alike, so the
/// only state is how many have been placed.
pub(super) fn of_several_sizes(
    kinds: &[Kind],
    kept: Range<usize>,
    budget: &mut Budget,
) -> Result<Distribution> {
    let sides = kinds.iter().map(|kind| kind.faces.len()).max().unwrap_or(1);
    let (rows, bits) = (kept.len() * (sides - 1) + 1, kind::bits_of(kinds));
    let (n, k) = (kind::count_of(kinds) as f64, kept.len() as f64);
    let step = (k * k * rows as f64 / 6.0 + n * n / 2.0) * Cost::of_product_in_place(n, bits / 2.0)
        + n * n * Cost::of_product(n, bits);
    budget.admit(Cost {
        outcomes: rows as f64,
        bytes: (k + 1.0) * rows as f64 * (bits / 8.0 + 8.0),
        work: sides as f64 * step,
    })?;
    let rows_of = |placed: usize| placed.min(kept.end).saturating_sub(kept.start) * (sides - 1) + 1;
    let mut states: Vec<Table> = (0..=kept.end).map(|placed| Table::new(rows_of(placed), bits)).collect();
    states[0].row(0)[0] = 1;
    for face in (0..sides).rev() {
        let able: usize = kinds.iter().filter(|kind| kind.faces.len() > face).map(|kind| kind.count).sum();
        let smaller: Vec<Kind> = kinds.iter().filter(|kind| kind.faces.len() <= face).cloned().collect();
        let others = kind::total_of(&smaller);
        for placed in (0..kept.end.min(able + 1)).rev() {
            let (earlier, later) = states.split_at_mut(placed + 1);
            let (free, mut ways) = (able - placed, UBig::ONE);
            // The ways for enough dice to show this face to settle the keep, with the rest anywhere under it.
            let mut settling = UBig::from(face + 1).pow(free) - UBig::from(face).pow(free);
            for shown in 1..=free.min(kept.end - placed) {
                ways = ways * (free - shown + 1) / shown;
                let start = face * (placed.max(kept.start)..placed + shown).len();
                let factor = if placed + shown < kept.end { ways.clone() } else { &settling * &others };
                later[shown - 1].add_rows(start, factor.as_words(), &earlier[placed], 0..rows_of(placed));
                settling -= &ways * UBig::from(face).pow(free - shown);
            }
        }
        budget.spend(step)?;
    }
    let first = kinds[0].faces.min() * kept.len() as i64;
    Ok(Distribution::from_run(first, states[kept.end].rows().map(words::to_count), kind::total_of(kinds)))
}
