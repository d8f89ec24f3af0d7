//! The sum of the dice that hold some ranks of a pool.
//!
//! The fast methods keep the highest k. They condition on the k-th highest face t, and on the number a of dice above
//! it. With `at` ways on t and `below` under it, the other r = n - a dice fall in F(r) ways that leave at most
//! d = n - k of them under t, and F(r + 1) = (at + below)·F(r) - C(r, d)·below^(d+1)·at^(r-d).

mod fair;
mod loaded;

use std::ops::Range;
use std::rc::Rc;

use dashu_int::UBig;

use super::Distribution;
use super::walk::{self, Kinds, Reader, Seen};
use crate::budget::Budget;
use crate::error::{ErrorKind, Result};

/// `kept` counts ranks from 0 for the highest die, and lies within the pool.
pub(crate) fn sum(kinds: &Kinds, kept: Range<usize>, budget: &mut Budget) -> Result<Distribution> {
    let kinds = merged(kinds);
    let count = walk::count_of(&kinds);
    if kept.len() == count {
        return kinds
            .iter()
            .try_fold(None, |sum: Option<Distribution>, (die, count)| {
                let dice = die.power(*count as u64, budget)?;
                Ok(Some(if let Some(sum) = sum { sum.plus(&dice, budget)? } else { dice }))
            })
            .map(|sum| sum.unwrap_or_else(|| Distribution::constant(0)));
    } else if kept.is_empty() {
        return Ok(Distribution::constant(0));
    }
    let is_top = |(die, _): &(Rc<Distribution>, usize)| {
        die.len() == 1 && kinds.iter().all(|(other, _)| other.max() <= die.min())
    };
    if let Some(top) = kinds.iter().position(is_top).filter(|&top| kinds[top].0.total().0.is_one()) {
        // Dice that are sure to be the highest, as exploded ones often are, need no ranking.
        let mut rest = kinds.clone();
        let (die, sure) = rest.remove(top);
        let share = die.power((kept.start..kept.end.min(sure)).len() as u64, budget)?;
        return sum(&rest, kept.start.saturating_sub(sure)..kept.end.saturating_sub(sure), budget)?
            .plus(&share, budget);
    }
    let fast = match &kinds[..] {
        _ if kept.start == 0 => highest(&kinds, kept.end, budget)?,
        [(die, _)] if kept.end == count => highest(&[(Rc::new(die.negated()?), count)], kept.len(), budget)?
            .map(|sum| sum.negated())
            .transpose()?,
        _ => None,
    };
    fast.map_or_else(
        || weighted_sum(&kinds, kept, |face, ranks| face.checked_mul(ranks.len() as i64), budget),
        Ok,
    )
}

/// By the general method: the sum of what the dice of each face are worth, given their ranks.
pub(crate) fn weighted_sum(
    kinds: &Kinds,
    kept: Range<usize>,
    worth: impl Fn(i64, Range<usize>) -> Option<i64>,
    budget: &mut Budget,
) -> Result<Distribution> {
    Ok(Distribution::from_pairs(walk::walk(kinds, kept, &mut Adder(worth), budget)?, walk::total_of(kinds)))
}

struct Adder<F>(F);

impl<F: Fn(i64, Range<usize>) -> Option<i64>> Reader for Adder<F> {
    type State = i64;

    fn read(
        &mut self,
        sum: &i64,
        seen: &Seen,
        follow: &mut impl FnMut(i64, Option<&UBig>),
        _: &mut Budget,
    ) -> Result<()> {
        let worth = self.0(seen.face, seen.ranks.clone());
        follow(worth.and_then(|worth| sum.checked_add(worth)).ok_or(ErrorKind::NumberTooLarge)?, None);
        Ok(())
    }
}

/// The same pool with equal kinds joined and empty ones gone, for questions that do not tell kinds apart.
pub(crate) fn merged(kinds: &Kinds) -> Vec<(Rc<Distribution>, usize)> {
    let mut merged: Vec<(Rc<Distribution>, usize)> = Vec::new();
    for (die, count) in kinds.iter().filter(|(_, count)| *count > 0) {
        match merged.iter_mut().find(|(other, _)| other.is_same_as(die)) {
            Some((_, total)) => *total += count,
            None => merged.push((Rc::clone(die), *count)),
        }
    }
    merged
}

/// `None` if no fast method suits the pool.
fn highest(kinds: &Kinds, keep: usize, budget: &mut Budget) -> Result<Option<Distribution>> {
    for (die, _) in kinds {
        [die.min(), die.max()]
            .iter()
            .try_for_each(|end| end.checked_mul(keep as i64).map(drop))
            .ok_or(ErrorKind::NumberTooLarge)?;
    }
    match kinds {
        [(first, _), ..]
            if keep > 1 && kinds.iter().all(|(die, _)| die.is_fair_die() && die.min() == first.min()) =>
        {
            fair::highest(kinds, keep, budget).map(Some)
        }
        [(die, count)] if keep == 1 || loaded::suits(die, keep) => {
            let on_closed = |die: &Distribution| {
                if die.is_fair_die() && keep > 1 {
                    fair::highest(&[(Rc::new(die.clone()), *count)], keep, budget)
                } else {
                    loaded::highest(die, *count, keep, budget)
                }
            };
            die.closed_up(keep as u64, on_closed).map(Some)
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
