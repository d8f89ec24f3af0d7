//! Questions about the shape of a pool: sets, straights and duels.

use std::ops::Range;

use dashu_int::ops::UnsignedAbs;
use dashu_int::{IBig, UBig};

use super::walk::{self, Kinds, Reader, Seen};
use super::{Distribution, keep};
use crate::budget::{Budget, Cost};
use crate::error::Result;
use crate::exact::binomial;

/// The most kept dice that show one face.
pub(crate) fn largest_set(kinds: &Kinds, kept: Range<usize>, budget: &mut Budget) -> Result<Distribution> {
    match &keep::merged(kinds)[..] {
        [(die, count)] if kept.len() == *count && die.total().to_u64() == Some(die.len() as u64) => {
            largest_fair_set(*count, die.len(), budget)
        }
        kinds => read(kinds, kept, Sets, |&(_, most)| most, budget),
    }
}

/// The longest run of consecutive faces among the kept dice.
pub(crate) fn longest_straight(
    kinds: &Kinds,
    kept: Range<usize>,
    budget: &mut Budget,
) -> Result<Distribution> {
    match &keep::merged(kinds)[..] {
        [(die, count)] if kept.len() == *count && die.is_fair_die() => {
            longest_fair_straight(*count, die.len(), budget)
        }
        kinds => read(kinds, kept, Straights, |&(_, _, longest)| longest, budget),
    }
}

/// With both pools sorted and paired from the top, the pairs that the first wins outright.
pub(crate) fn duel(first: &Kinds, second: &Kinds, budget: &mut Budget) -> Result<Distribution> {
    let (first, second) = (keep::merged(first), keep::merged(second));
    let duel = Duel { defenders: second.len(), pairs: walk::count_of(&first).min(walk::count_of(&second)) };
    // The second pool's kinds come first at each face, so it takes the ties.
    let both = [second, first].concat();
    read(&both, 0..walk::count_of(&both), duel, |&(_, wins)| wins, budget)
}

fn read<R: Reader>(
    kinds: &Kinds,
    kept: Range<usize>,
    mut reader: R,
    result: impl Fn(&R::State) -> u32,
    budget: &mut Budget,
) -> Result<Distribution> {
    let ends = walk::walk(kinds, kept, &mut reader, budget)?;
    Ok(Distribution::from_pairs(
        ends.into_iter().map(|(state, ways)| (result(&state).into(), ways)),
        walk::total_of(kinds),
    ))
}

/// Its state is the dice on the face at hand, and the most on an earlier one.
struct Sets;

impl Reader for Sets {
    type State = (u32, u32);

    fn read(
        &mut self,
        &(here, most): &(u32, u32),
        seen: &Seen,
        follow: &mut impl FnMut((u32, u32), Option<&UBig>),
        _: &mut Budget,
    ) -> Result<()> {
        follow((here + seen.ranks.len() as u32, most), None);
        Ok(())
    }

    fn leave(&self, (here, most): (u32, u32), _: i64) -> (u32, u32) {
        (0, most.max(here))
    }
}

/// Its state is the last face of the run at hand, that run's length, and the longest so far.
struct Straights;

impl Reader for Straights {
    type State = (i64, u32, u32);

    fn read(
        &mut self,
        state: &Self::State,
        seen: &Seen,
        follow: &mut impl FnMut(Self::State, Option<&UBig>),
        _: &mut Budget,
    ) -> Result<()> {
        let &(last, run, longest) = state;
        let run = match last.abs_diff(seen.face) {
            0 => run.max(1),
            1 => run + 1,
            _ => 1,
        };
        follow((seen.face, run, longest.max(run)), None);
        Ok(())
    }

    fn leave(&self, state: Self::State, face: i64) -> Self::State {
        if state.0 == face { state } else { (0, 0, state.2) }
    }
}

/// Its state is the first pool's dice placed so far, and its wins.
struct Duel {
    /// The number of kinds that belong to the second pool.
    defenders: usize,
    pairs: usize,
}

impl Reader for Duel {
    type State = (u32, u32);
    const DESCENDS: bool = true;

    fn read(
        &mut self,
        &(before, wins): &(u32, u32),
        seen: &Seen,
        follow: &mut impl FnMut((u32, u32), Option<&UBig>),
        _: &mut Budget,
    ) -> Result<()> {
        if seen.kind < self.defenders {
            follow((before, wins), None);
        } else {
            // A die wins if its rival is not yet placed, and so is lower.
            let (after, rivals) = (before as usize + seen.ranks.len(), seen.ranks.start - before as usize);
            follow(
                (after as u32, wins + (rivals.max(before as usize)..after.min(self.pairs)).len() as u32),
                None,
            );
        }
        Ok(())
    }
}

/// From the ways for the answer to be at most 1, 2, and so on.
fn from_cumulative(at_most: Vec<UBig>) -> Distribution {
    let total = at_most[at_most.len() - 1].clone();
    let before = [&UBig::ZERO].into_iter().chain(&at_most).cloned().collect::<Vec<_>>();
    Distribution::from_run(1, at_most.into_iter().zip(before).map(|(ways, before)| ways - before), total)
}

/// The rolls with no face more than m times are n!·[x^n] of the s-th power of the exponential series cut at x^m, which
/// Miller's recurrence gives. Past n/2 only one face can be too common, and a plain count will do.
fn largest_fair_set(dice: usize, sides: usize, budget: &mut Budget) -> Result<Distribution> {
    let (n, bits) = (dice as f64, dice as f64 * (sides as f64).log2().max(1.0));
    let product = 20.0 + Cost::of_product(n / 2.0, bits / 2.0);
    budget.admit(Cost {
        outcomes: n,
        bytes: n * n / 2.0 * Cost::bytes_of_count(n),
        work: n.powi(3) / 12.0 * product,
    })?;
    let mut pascal = vec![vec![UBig::ONE]];
    for k in 1..=dice {
        let inner = pascal[k - 1].windows(2).map(|pair| &pair[0] + &pair[1]);
        pascal.push([UBig::ONE].into_iter().chain(inner).chain([UBig::ONE]).collect());
    }
    let free: Vec<IBig> = (0..=dice).map(|k| IBig::from(sides).pow(k)).collect();
    let mut at_most = vec![UBig::ZERO; dice];
    for most in dice.div_ceil(sides)..dice / 2 {
        let mut ways = free[..=most].to_vec();
        for k in most + 1..=dice {
            let term = |j: usize| {
                &ways[k - j] * (&pascal[k][j] * IBig::from((sides as i64 + 1) * j as i64 - k as i64))
            };
            ways.push((1..=most).map(term).sum::<IBig>() / k);
            budget.spend(most as f64 * product)?;
        }
        at_most[most - 1] = (&ways[dice]).unsigned_abs();
    }
    let mut ways = (&free[dice]).unsigned_abs();
    for most in ((dice / 2).max(1)..=dice).rev() {
        at_most[most - 1].clone_from(&ways);
        if 2 * most > dice {
            ways -= &pascal[dice][most] * UBig::from(sides - 1).pow(dice - most) * sides;
        }
    }
    Ok(from_cumulative(at_most))
}

/// Only the set of faces seen matters. A set of j faces lies in the g = s - j + 1 gaps between the others, with at most
/// m in each, which inclusion and exclusion counts; and the dice cover it in as many ways as there are surjections.
fn longest_fair_straight(dice: usize, sides: usize, budget: &mut Budget) -> Result<Distribution> {
    let (most, bits) = (dice.min(sides), dice as f64 * (sides as f64).log2().max(1.0));
    let (m, s) = (most as f64, sides as u64);
    let step = m * (m.ln() + 1.0) * (200.0 + 30.0 * m)
        + m * Cost::of_product(m * (sides as f64).log2(), bits)
        + Cost::of_product(bits, bits);
    budget.admit(Cost { outcomes: m, bytes: 3.0 * m * Cost::bytes_of_count(bits), work: m * step })?;
    let mut differences: Vec<IBig> = (0..=most).map(|faces| IBig::from(faces).pow(dice)).collect();
    let mut at_most = vec![IBig::ZERO; most];
    for seen in 1..=most as u64 {
        differences = differences.windows(2).map(|pair| &pair[1] - &pair[0]).collect();
        let (gaps, any_set) = (s - seen + 1, binomial(s, seen));
        for (ways, run) in at_most.iter_mut().zip(1u64..) {
            let term = |over: u64| {
                IBig::from(binomial(gaps, over) * binomial(s - over * (run + 1), gaps - 1))
                    * (1 - 2 * (over as i64 % 2))
            };
            *ways += ((1..=seen / (run + 1)).map(term).sum::<IBig>() + &any_set) * &differences[0];
        }
        budget.spend(step)?;
    }
    Ok(from_cumulative(at_most.into_iter().map(UnsignedAbs::unsigned_abs).collect()))
}
