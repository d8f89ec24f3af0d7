//! The sum of the dice that hold some ranks of a pool.
//!
//! The fast methods keep the highest k. They condition on the k-th highest face t, and on the number a of dice above
//! it. With `at` ways on t and `below` under it, the other r = n - a dice fall in F(r) ways that leave at most
//! d = n - k of them under t, and F(r + 1) = (at + below)·F(r) - C(r, d)·below^(d+1)·at^(r-d).

mod fair;
mod loaded;
mod middle;
mod rounded;

use std::ops::Range;

use dashu_int::UBig;

use super::kind::{self, Kind};
use super::walk::{self, Reader, Seen};
use crate::accuracy::Precision;
use crate::budget::Budget;
use crate::distribution::Distribution;
use crate::error::{ErrorKind, Result};

/// `kept` counts ranks from 0 for the highest member, and lies within the pool.
pub(crate) fn sum(kinds: &[Kind], kept: Range<usize>, budget: &mut Budget) -> Result<Distribution> {
    let kinds = kind::merged(kinds);
    if kept.is_empty() {
        return Ok(Distribution::constant(0));
    } else if kinds.iter().all(|kind| !kind.is_dealt())
        && let Some(sum) = sum_of_dice(&kinds, kept.clone(), budget)?
    {
        return Ok(sum);
    }
    weighted_sum(&kinds, kept, |face, ranks| face.checked_mul(ranks.len() as i64), budget)
}

/// [`sum`] of dice, within two slacks and one more for each die.
pub(crate) fn estimate(
    kinds: &[Kind],
    kept: Range<usize>,
    precision: Precision,
    budget: &mut Budget,
) -> Result<Distribution> {
    let Some(fineness) = precision.for_bits(kind::bits_of(kinds)).filter(|_| !kept.is_empty()) else {
        return sum(kinds, kept, budget);
    };
    let (mut kinds, count) = (kind::merged(kinds), kind::count_of(kinds));
    if kept.len() == count {
        let each = precision.finer(kinds.len() as f64);
        return kinds.iter().try_fold(Distribution::constant(0), |sum, kind| {
            each.shortened(sum.plus(&each.power(&kind.faces, kind.count as u64, budget)?, budget)?, budget)
        });
    }
    for kind in &mut kinds {
        kind.faces = precision.trimmed(&kind.faces, budget)?.map_or_else(|| kind.faces.clone(), Into::into);
    }
    // Short counts, or few dice kept, are quicker done exactly.
    let is_long = kind::bits_of(&kinds) * kept.end.min(count - kept.start) as f64 > 2000.0;
    if let [Kind { faces, .. }] = &kinds[..]
        && is_long
        && faces.len() > 1
        && faces.span() / (faces.stride() as f64) < 12.0 * faces.len() as f64
    {
        let is_mirrored = count - kept.start < kept.end;
        let (die, ranks) = if is_mirrored {
            (faces.negated()?, count - kept.end..count - kept.start)
        } else {
            ((**faces).clone(), kept.clone())
        };
        let sums = die.closed_up(kept.len() as u64, |die| {
            match rounded::sum(die, count, &ranks, fineness, budget)? {
                Some(sums) => Ok(sums),
                None => sum(&[Kind::dice(die.clone(), count)], ranks.clone(), budget),
            }
        })?;
        return if is_mirrored { sums.negated() } else { Ok(sums) };
    }
    sum(&kinds, kept, budget)
}

/// `None` if only the walk will do.
fn sum_of_dice(kinds: &[Kind], kept: Range<usize>, budget: &mut Budget) -> Result<Option<Distribution>> {
    let count = kind::count_of(kinds);
    if kept.len() == count {
        return kinds.iter().try_fold(None, |sum: Option<Distribution>, kind| {
            let dice = kind.faces.power(kind.count as u64, budget)?;
            Ok(Some(if let Some(sum) = sum { sum.plus(&dice, budget)? } else { dice }))
        });
    }
    let is_top = |kind: &Kind| {
        kind.faces.len() == 1 && kinds.iter().all(|other| other.faces.max() <= kind.faces.min())
    };
    if let Some(top) = kinds.iter().position(is_top).filter(|&top| kinds[top].faces.total().0.is_one()) {
        // Dice that are sure to be the highest, as exploded ones often are, need no ranking.
        let mut rest = kinds.to_vec();
        let Kind { faces, count: sure, .. } = rest.remove(top);
        let share = faces.power((kept.start..kept.end.min(sure)).len() as u64, budget)?;
        let below = sum(&rest, kept.start.saturating_sub(sure)..kept.end.saturating_sub(sure), budget)?;
        return below.plus(&share, budget).map(Some);
    }
    match kinds {
        _ if kept.start == 0 => highest(kinds, kept.end, budget),
        [kind] if kept.end == count => {
            let mirrored = highest(&[Kind::dice(kind.faces.negated()?, count)], kept.len(), budget)?;
            mirrored.map(|sum| sum.negated()).transpose()
        }
        _ if !are_fair(kinds) || kinds[0].faces.min().abs_diff(0) > 1 << 20 => Ok(None),
        [Kind { faces, .. }] => {
            // With many sides and few dice, the tables would be large and the walk is quick.
            let suits =
                middle::cost_of_one_size(faces.len(), count, kept.len()).bytes < 5e8 && faces.len() > 1;
            let least = faces.min() * kept.len() as i64;
            suits
                .then(|| Ok(middle::of_one_size(faces.len(), count, kept, budget)?.shifted(least)))
                .transpose()
        }
        _ if kept.end == count => middle::lowest(kinds, kept.len(), budget).map(Some),
        _ => middle::of_several_sizes(kinds, kept, budget).map(Some),
    }
}

/// Whether they are fair dice that share their lowest face.
fn are_fair(kinds: &[Kind]) -> bool {
    kinds.iter().all(|kind| kind.faces.is_fair_die() && kind.faces.min() == kinds[0].faces.min())
}

/// By the general method: the sum of what the members that show each face are worth, given their ranks.
pub(crate) fn weighted_sum(
    kinds: &[Kind],
    kept: Range<usize>,
    worth: impl Fn(i64, Range<usize>) -> Option<i64>,
    budget: &mut Budget,
) -> Result<Distribution> {
    let has_close_sums = walk::lie_close(kinds.iter().map(|kind| &*kind.faces));
    Ok(walk::sums(walk::walk(kinds, kept, &mut Adder { worth, has_close_sums }, budget)?))
}

struct Adder<F> {
    worth: F,
    has_close_sums: bool,
}

impl<F: Fn(i64, Range<usize>) -> Option<i64>> Reader for Adder<F> {
    type State = ();

    fn start(&self) {}

    fn has_close_sums(&self) -> bool {
        self.has_close_sums
    }

    fn read(
        &mut self,
        (): &(),
        seen: &Seen,
        follow: &mut impl FnMut((), i64, Option<&UBig>),
        _: &mut Budget,
    ) -> Result<()> {
        follow((), (self.worth)(seen.face, seen.ranks.clone()).ok_or(ErrorKind::NumberTooLarge)?, None);
        Ok(())
    }
}

/// `None` if no fast method suits the dice.
fn highest(kinds: &[Kind], keep: usize, budget: &mut Budget) -> Result<Option<Distribution>> {
    let mut ends = kinds.iter().flat_map(|kind| [kind.faces.min(), kind.faces.max()]);
    if ends.any(|end| end.checked_mul(keep as i64).is_none()) {
        return Err(ErrorKind::NumberTooLarge.into());
    }
    match kinds {
        _ if keep > 1 && are_fair(kinds) => fair::highest(kinds, keep, budget).map(Some),
        [Kind { faces, count, .. }] if keep == 1 || loaded::suits(faces, keep) => {
            let on_closed = |die: &Distribution| {
                if die.is_fair_die() && keep > 1 {
                    fair::highest(&[Kind::dice(die.clone(), *count)], keep, budget)
                } else {
                    loaded::highest(die, *count, keep, budget)
                }
            };
            faces.closed_up(keep as u64, on_closed).map(Some)
        }
        _ => Ok(None),
    }
}

/// F(r) for r = d + 1, d + 2, …, at one threshold.
struct Threshold {
    at: UBig,
    up_to: UBig,
    dropped: usize,
    dice: usize,
    ways: UBig,
    /// C(r, d)·below^(d+1)·at^(r-d): the ways in which one more die below would be one too many.
    full: UBig,
}

impl Threshold {
    fn new(at: UBig, below: &UBig, dropped: usize, factor: &UBig) -> Self {
        let up_to = &at + below;
        Self {
            ways: up_to.pow(dropped) * factor,
            full: below.pow(dropped + 1) * factor,
            at,
            up_to,
            dropped,
            dice: dropped,
        }
    }

    fn next(&mut self) -> &UBig {
        self.ways *= &self.up_to;
        self.ways -= &self.full;
        self.dice += 1;
        self.full *= &self.at * self.dice;
        self.full /= self.dice - self.dropped;
        &self.ways
    }
}
