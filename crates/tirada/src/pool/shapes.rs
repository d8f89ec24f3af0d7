//! Questions about the shape of a pool: sets, straights and duels.

use std::ops::Range;

use dashu_int::ops::UnsignedAbs;
use dashu_int::{IBig, UBig};

use super::kind::{self, Drawn, Kind};
use super::walk::{self, Order, Reader, Seen};
use crate::budget::{Budget, Cost};
use crate::distribution::Distribution;
use crate::error::Result;
use crate::exact::binomial;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Shape {
    LargestSet,
    LongestStraight,
    Duel,
}

/// The most kept members that show one face.
pub(super) fn largest_set(kinds: &[Kind], kept: Range<usize>, budget: &mut Budget) -> Result<Distribution> {
    match &kind::merged(kinds)[..] {
        [Kind { faces, count, drawn: Drawn::Apart }]
            if kept.len() == *count && faces.total().to_u64() == Some(faces.len() as u64) =>
        {
            largest_fair_set(*count, faces.len(), budget)
        }
        kinds => {
            Ok(walk::walk(kinds, kept, &mut Sets, budget)?.map(|&((_, most), _)| i64::from(most)).into())
        }
    }
}

/// The longest run of consecutive faces among the kept members.
pub(super) fn longest_straight(
    kinds: &[Kind],
    kept: Range<usize>,
    budget: &mut Budget,
) -> Result<Distribution> {
    match &kind::merged(kinds)[..] {
        [Kind { faces, count, drawn: Drawn::Apart }] if kept.len() == *count && faces.is_fair_die() => {
            longest_fair_straight(*count, faces.len(), budget)
        }
        kinds => {
            let ends = walk::walk(kinds, kept, &mut Straights, budget)?;
            Ok(ends.map(|&((_, _, longest), _)| i64::from(longest)).into())
        }
    }
}

/// With the kept members of both pools sorted and paired from the top, the pairs that the first wins outright.
pub(super) fn duel(
    (first, attacking): (&[Kind], &Range<usize>),
    (second, defending): (&[Kind], &Range<usize>),
    budget: &mut Budget,
) -> Result<Distribution> {
    let (first, second) = (kind::merged(first), kind::merged(second));
    let (attackers, defenders) = (kind::count_of(&first), kind::count_of(&second));
    let (passed_over, pairs) = ([attacking.start, defending.start], attacking.len().min(defending.len()));
    let mut duel = Duel { defending_kinds: second.len(), attackers, passed_over, pairs };
    // Once this many dice are placed, so are all the first pool's that have a rival.
    let decisive = (attacking.start + pairs + defenders).min(attackers + defenders);
    // The second pool's kinds come first at each face, so it takes the ties.
    Ok(walk::sums(walk::walk(&[second, first].concat(), 0..decisive, &mut duel, budget)?))
}

/// Its state is the members on the face at hand, and the most on an earlier one.
struct Sets;

impl Reader for Sets {
    type State = (u32, u32);

    fn start(&self) -> Self::State {
        (0, 0)
    }

    fn read(
        &mut self,
        &(here, most): &Self::State,
        seen: &Seen,
        follow: &mut impl FnMut(Self::State, i64, Option<&UBig>),
        _: &mut Budget,
    ) -> Result<()> {
        let here = here + seen.ranks.len() as u32;
        follow(if seen.ends_face { (0, most.max(here)) } else { (here, most) }, 0, None);
        Ok(())
    }
}

/// Its state is the last face of the run at hand, that run's length, and the longest so far.
struct Straights;

impl Reader for Straights {
    type State = (i64, u32, u32);

    fn start(&self) -> Self::State {
        (0, 0, 0)
    }

    fn read(
        &mut self,
        &(last, run, longest): &Self::State,
        seen: &Seen,
        follow: &mut impl FnMut(Self::State, i64, Option<&UBig>),
        _: &mut Budget,
    ) -> Result<()> {
        let (last, run) = match last.abs_diff(seen.face) {
            1.. if seen.ranks.is_empty() && seen.ends_face => (0, 0),
            _ if seen.ranks.is_empty() => (last, run),
            0 => (seen.face, run.max(1)),
            1 => (seen.face, run + 1),
            _ => (seen.face, 1),
        };
        follow((last, run, longest.max(run)), 0, None);
        Ok(())
    }
}

/// Adds up the wins of the first pool.
struct Duel {
    /// The number of kinds that belong to the second pool.
    defending_kinds: usize,
    attackers: usize,
    /// How many of each pool's highest dice are not kept.
    passed_over: [usize; 2],
    pairs: usize,
}

impl Reader for Duel {
    type State = ();

    fn start(&self) {}

    fn order(&self) -> Option<Order> {
        Some(Order::HighestFirst)
    }

    fn read(
        &mut self,
        (): &(),
        seen: &Seen,
        follow: &mut impl FnMut((), i64, Option<&UBig>),
        _: &mut Budget,
    ) -> Result<()> {
        let mut wins = 0;
        if seen.kind >= self.defending_kinds {
            // A die wins if its rival is not yet placed, and so is lower.
            let before = self.attackers - seen.left[self.defending_kinds..].iter().sum::<usize>();
            let (after, rivals) = (before + seen.ranks.len(), seen.ranks.start - before);
            let [ours, theirs] = self.passed_over;
            let first = before.saturating_sub(ours).max(rivals.saturating_sub(theirs));
            wins = (first..after.saturating_sub(ours).min(self.pairs)).len();
        }
        follow((), wins as i64, None);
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
