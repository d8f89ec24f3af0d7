//! The general method: a Markov chain over the prefixes that the run so far matches. It answers any race.

use std::collections::{BTreeMap, BTreeSet};

use dashu_int::ops::BitTest;
use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;

use super::alphabet::Pattern;
use super::race::Ending;
use super::source::Source;
use super::tracker::{self, Next, Throw, Tracker};
use crate::budget::{Budget, Cost};
use crate::error::Result;
use crate::exact::linear::System;

pub(super) fn cost(source: &Source, runs: f64) -> Cost {
    // Measured on races with wildcards, where a third of the runs merge: the factors have about this many entries.
    let (states, moves) = (0.7 * runs, (source.weights.len() as f64 + 2.0).min(runs));
    let (entries, bits) = (states * (2.0 * moves + states / 240.0), states * source.total.bit_len() as f64);
    let each = if source.total.bit_len() < 28 { 1.0 } else { 8.0 + source.total.bit_len() as f64 / 100.0 };
    let lifting = bits / 7.0 * 2.0 * (entries + 32.0 * each * states);
    Cost { outcomes: 0.0, bytes: 40.0 * entries, work: 3000.0 * runs + lifting + 0.3 * bits * bits }
}

/// At least one pattern can be thrown.
///
/// With Q the chances of moving between runs, the expected visits v solve v(I - Q) = start. Solving again with v
/// on the right gives a vector whose sum is the mean of T(T + 1)/2, for a game of T throws.
pub(super) fn solve(source: &Source, patterns: &[&Pattern], budget: &mut Budget) -> Result<Ending> {
    let (throws, weights) = distinct_throws(source, patterns);
    let table = Tracker::new(patterns).automaton(&throws, budget, |runs| cost(source, runs))?;
    let table = if source.has_wildcard() { tracker::merged(&table, budget)? } else { table };
    let total = IBig::from(source.total.clone());
    let mut rows: Vec<BTreeMap<usize, IBig>> =
        (0..table.len()).map(|run| [(run, total.clone())].into()).collect();
    for (from, moves) in table.iter().enumerate() {
        for (next, weight) in moves.iter().zip(&weights) {
            if let Next::Run(to) = next {
                *rows[*to].entry(from).or_default() -= weight;
            }
        }
    }
    let system = System::of_chain(rows.into_iter().map(|row| row.into_iter().collect()).collect(), budget)?;
    let mut start = vec![IBig::ZERO; table.len()];
    start[0] = IBig::ONE;
    // By player, with a tie last, and by throw: the runs that it finishes.
    let mut finishes = BTreeMap::<(usize, usize), Vec<usize>>::new();
    for (run, moves) in table.iter().enumerate() {
        for (throw, next) in moves.iter().enumerate() {
            if let Next::Finish(winner) = next {
                finishes.entry((winner.unwrap_or(patterns.len()), throw)).or_default().push(run);
            }
        }
    }
    let (finishes, mut sets): (Vec<_>, Vec<_>) = finishes.into_iter().unzip();
    sets.push((0..table.len()).collect());
    // The matrix is `total` times I - Q, so each solution is short of that factor.
    let [visits, again] = system.sums_twice(start, &sets, budget)?;

    let mut ends = vec![IBig::ZERO; patterns.len() + 1];
    for (&(winner, throw), visits) in finishes.iter().zip(&visits.numerators) {
        ends[winner] += visits * &weights[throw];
    }
    let mut wins: Vec<RBig> =
        ends.into_iter().map(|ways| RBig::from_parts(ways, visits.denominator.clone())).collect();
    let mean = RBig::from_parts(&visits.numerators[finishes.len()] * &total, visits.denominator);
    let triangle = RBig::from_parts(&again.numerators[0] * total.sqr() * 2, again.denominator);
    Ok(Ending { tie: wins.pop().unwrap_or_default(), wins, variance: triangle - &mean - mean.sqr(), mean })
}

/// The throws that can happen, with the letters that no pattern holds merged into one miss.
fn distinct_throws(source: &Source, patterns: &[&Pattern]) -> (Vec<Throw>, Vec<UBig>) {
    let held: BTreeSet<u32> = patterns.iter().copied().flatten().copied().collect();
    let (misses, others): (Vec<_>, Vec<_>) = source
        .throws()
        .partition(|(throw, _)| matches!(throw, Throw::Letter(letter) if !held.contains(letter)));
    let miss = (Throw::Miss, misses.into_iter().map(|(_, weight)| weight).sum());
    let all = others.into_iter().map(|(throw, weight)| (throw, weight.clone())).chain([miss]);
    all.filter(|(_, weight)| !weight.is_zero()).unzip()
}
