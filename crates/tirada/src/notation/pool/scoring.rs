//! Adds up what the kept dice of some hands end up worth.

use std::rc::Rc;

use dashu_int::UBig;
use dashu_int::ops::Gcd;
use rustc_hash::FxHashMap;

use super::Context;
use super::chains::{Action, worth};
use super::hands::{Hand, Hands};
use crate::budget::{Budget, Cost};
use crate::dice::combine::Mixture;
use crate::dice::walk::{self, Reader, Seen};
use crate::dice::{Distribution, keep};
use crate::error::{ErrorKind, Result};
use crate::notation::syntax::Counting;

/// `tails` holds, for each origin, the actions that follow the last keep.
pub(super) fn total(
    hands: &Hands,
    tails: &[Vec<Action>],
    count: Option<Counting<i64>>,
    context: &mut Context,
) -> Result<Distribution> {
    let scorer = Scorer { hands, tails, count, depth: context.depth };
    if let [(hand, _)] = &hands.hands[..] {
        return scorer.hand(hand, context.budget);
    }
    context.budget.admit(Cost::work(1e4 * hands.hands.len() as f64))?;
    let mut mixture = Mixture::new();
    for (hand, ways) in &hands.hands {
        mixture.add(ways, &scorer.hand(hand, context.budget)?, context.budget)?;
    }
    Ok(mixture.finish().map_or_else(|| Distribution::constant(0), Distribution::reduced))
}

struct Scorer<'a> {
    hands: &'a Hands,
    tails: &'a [Vec<Action>],
    count: Option<Counting<i64>>,
    depth: usize,
}

impl Scorer<'_> {
    fn worth(&self, die: &Distribution, class: usize, budget: &mut Budget) -> Result<Distribution> {
        worth(die, &self.tails[self.hands.classes[class].origin], self.count, self.depth, budget)
    }

    fn hand(&self, hand: &Hand, budget: &mut Budget) -> Result<Distribution> {
        let (dice, kinds) = (self.hands.ordered(hand), self.hands.kinds(hand));
        if self.tails[0].is_empty() && self.count.is_none() {
            return keep::sum(&kinds, hand.kept.clone(), budget);
        }
        let scored = |budget: &mut Budget| -> Result<Vec<_>> {
            dice.iter()
                .map(|&(class, count)| {
                    Ok((Rc::new(self.worth(&self.hands.classes[class].faces, class, budget)?), count))
                })
                .collect()
        };
        if hand.is_whole() {
            return keep::sum(&scored(budget)?, hand.kept.clone(), budget);
        }
        let mut worths = FxHashMap::default();
        for (kind, (&(class, _), (die, _))) in dice.iter().zip(&kinds).enumerate() {
            for (face, _) in die.pairs() {
                worths.insert((face, kind), self.worth(&Distribution::constant(face), class, budget)?);
            }
        }
        // Where worth rises or falls with the face, the dice may as well be ranked by it.
        let sure: Option<Vec<(i64, i64)>> =
            worths.iter().map(|(&(face, _), worth)| Some((face, worth.certain()?))).collect();
        if let Some(mut sure) = sure {
            sure.sort_unstable();
            let count = walk::count_of(&kinds);
            let is_function = sure.windows(2).all(|pair| pair[0].0 != pair[1].0 || pair[0].1 == pair[1].1);
            if is_function && sure.is_sorted_by_key(|&(_, worth)| worth) {
                return keep::sum(&scored(budget)?, hand.kept.clone(), budget);
            } else if is_function && sure.iter().rev().is_sorted_by_key(|&(_, worth)| worth) {
                return keep::sum(&scored(budget)?, count - hand.kept.end..count - hand.kept.start, budget);
            }
        }
        let unit = worths
            .values()
            .fold(UBig::ONE, |unit, worth| &worth.total().0 / (&unit).gcd(&worth.total().0) * unit);
        let total = walk::total_of(&kinds) * unit.pow(hand.kept.len());
        let mut reader = Worths { worths, unit, sums: FxHashMap::default() };
        Ok(Distribution::from_pairs(walk::walk(&kinds, hand.kept.clone(), &mut reader, budget)?, total)
            .reduced())
    }
}

/// Adds a random worth for each kept die, with ways out of one `unit` a die.
struct Worths {
    /// By face and kind.
    worths: FxHashMap<(i64, usize), Distribution>,
    unit: UBig,
    /// By face, kind and number of dice.
    sums: FxHashMap<(i64, usize, usize), Vec<(i64, UBig)>>,
}

impl Reader for Worths {
    type State = i64;

    fn read(
        &mut self,
        so_far: &i64,
        seen: &Seen,
        follow: &mut impl FnMut(i64, Option<&UBig>),
        budget: &mut Budget,
    ) -> Result<()> {
        let key = (seen.face, seen.kind, seen.ranks.len());
        if !self.sums.contains_key(&key) {
            let sum = self.worths[&(seen.face, seen.kind)].power(key.2 as u64, budget)?;
            let factor = self.unit.pow(key.2) / &sum.total().0;
            self.sums.insert(key, sum.pairs().map(|(value, ways)| (value, ways * &factor)).collect());
        }
        for (value, ways) in &self.sums[&key] {
            follow(so_far.checked_add(*value).ok_or(ErrorKind::NumberTooLarge)?, Some(ways));
        }
        Ok(())
    }
}
