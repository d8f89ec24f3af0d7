//! A pool whose faces are of any type. The engine walks them as places in a sorted table.

use std::hash::Hash;
use std::ops::Range;

use dashu_int::UBig;

use super::keep;
use super::kind::Kind;
use super::modifier::Keep;
use super::scorer::{Scorer, score};
use crate::budget::Budget;
use crate::distribution::Distribution;
use crate::error::{ErrorKind, Result};
use crate::odds::{Odds, Outcomes, owner_of};
use crate::random::Throws;

/// Dice thrown together, or cards dealt together. Its members are in no order but that of their faces.
///
/// ```
/// use tirada::{Budget, Distribution, pool::Pool};
///
/// let ability = Pool::dice(Distribution::die(6)?, 4).drop_lowest(1).sum(&mut Budget::new())?;
/// assert_eq!(ability.mean().to_string(), "15869/1296");
/// # Ok::<(), tirada::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Pool<T> {
    /// Each kind of die with how many there are, or the one pack with how many cards are dealt.
    pub(super) lots: Vec<(Odds<T>, usize)>,
    pub(super) is_dealt: bool,
    /// The ranks that count, from 0 for the highest member.
    pub(super) kept: Range<usize>,
}

impl<T> Pool<T> {
    /// So many dice that are all alike. The die is an [`Odds`] or a [`Distribution`].
    pub fn dice(die: impl Into<Odds<T>>, count: u32) -> Self {
        Self::mixed([(die, count)])
    }

    /// Dice of several kinds, each with how many there are.
    pub fn mixed(dice: impl IntoIterator<Item = (impl Into<Odds<T>>, u32)>) -> Self {
        let lots: Vec<_> = dice.into_iter().map(|(die, count)| (die.into(), count as usize)).collect();
        let members = lots.iter().fold(0, |members: usize, (_, count)| members.saturating_add(*count));
        Self { lots, is_dealt: false, kept: 0..members }
    }

    /// So many cards, drawn without replacement from a pack that has these copies of each.
    ///
    /// # Errors
    ///
    /// If the pack is empty, or has fewer cards than are dealt.
    pub fn deal(pack: impl IntoIterator<Item = (T, u32)>, count: u32) -> Result<Self>
    where
        T: Eq + Hash,
    {
        let pack = Odds::gathered(pack.into_iter().map(|(card, copies)| (card, copies.into())));
        let pack = pack.ok_or(ErrorKind::EmptyDeck)?;
        match pack.total().to_u64() {
            Some(cards) if cards < count.into() => {
                Err(ErrorKind::TooFewCards { wanted: count.into(), cards }.into())
            }
            _ => Ok(Self { lots: vec![(pack, count as usize)], is_dealt: true, kept: 0..count as usize }),
        }
    }

    /// Keeps only the highest `count` of its members, or all if it has fewer.
    pub fn highest(self, count: u32) -> Self {
        self.keeping(Keep::Highest, count)
    }

    /// Keeps only the lowest `count` of its members, or all if it has fewer.
    pub fn lowest(self, count: u32) -> Self {
        self.keeping(Keep::Lowest, count)
    }

    /// Leaves out the highest `count` of its members.
    pub fn drop_highest(self, count: u32) -> Self {
        self.keeping(Keep::DropHighest, count)
    }

    /// Leaves out the lowest `count` of its members.
    pub fn drop_lowest(self, count: u32) -> Self {
        self.keeping(Keep::DropLowest, count)
    }

    fn keeping(self, keep: Keep, count: u32) -> Self {
        Self { kept: keep.of(self.kept, count.into()), ..self }
    }

    pub(super) fn members(&self) -> usize {
        self.lots.iter().fold(0, |members, (_, count)| members.saturating_add(*count))
    }

    /// The pool as the engine takes it, with a number in place of each face.
    pub(super) fn kinds(&self, mut number: impl FnMut(&T) -> i64) -> Result<Vec<Kind>> {
        if self.members() >= u32::MAX as usize {
            return Err(ErrorKind::TooManyDice { limit: u32::MAX - 1 }.into());
        }
        let kind = |(faces, count): &(Odds<T>, usize)| {
            let numbered = faces.pairs().map(|(face, ways)| (number(face), ways.clone()));
            let faces = Distribution::from_pairs(numbered, faces.total().0.clone());
            if self.is_dealt { Kind::deal(faces, *count) } else { Kind::dice(faces, *count) }
        };
        Ok(self.lots.iter().map(kind).collect())
    }
}

impl Pool<i64> {
    /// The total of its members.
    ///
    /// # Errors
    ///
    /// If a total does not fit in 64 bits, or the work does not fit the budget.
    pub fn sum(&self, budget: &mut Budget) -> Result<Distribution> {
        keep::sum(&self.kinds(|&face| face)?, self.kept.clone(), budget)
    }
}

impl<T: Ord> Pool<T> {
    /// How many of its members pass a test.
    ///
    /// # Errors
    ///
    /// If the work does not fit the budget.
    pub fn count(&self, mut test: impl FnMut(&T) -> bool, budget: &mut Budget) -> Result<Distribution> {
        if self.kept.len() == self.members() {
            // With nothing to rank, the faces that pass are all alike, and so are those that fail.
            return keep::sum(&self.kinds(|face| test(face).into())?, self.kept.clone(), budget);
        }
        let faces = faces_of(&[self]);
        let passes: Vec<bool> = faces.iter().map(|face| test(face)).collect();
        let worth =
            |face: i64, ranks: Range<usize>| Some(i64::from(passes[face as usize]) * ranks.len() as i64);
        keep::weighted_sum(&self.kinds(|face| place_of(face, &faces))?, self.kept.clone(), worth, budget)
    }

    /// The odds of what a [`Scorer`] makes of it.
    ///
    /// # Errors
    ///
    /// If the scorer has too many states for the budget.
    pub fn score<S: Scorer<T>>(&self, scorer: &S, budget: &mut Budget) -> Result<Odds<S::Output>> {
        score(&[self], scorer, budget)
    }

    /// Throws or deals it once, and gives the members that it keeps, from the highest.
    ///
    /// # Errors
    ///
    /// If it has more than a million members, if recorded throws run out, or if the system gives no random numbers.
    pub fn sample(&self, throws: &mut Throws) -> Result<Vec<&T>> {
        if self.members() > super::MOST_THROWN as usize {
            return Err(ErrorKind::TooManyDice { limit: super::MOST_THROWN }.into());
        }
        let mut hand = Vec::with_capacity(self.members());
        for (faces, count) in &self.lots {
            let mut left: Vec<(&T, UBig)> = faces.pairs().map(|(face, ways)| (face, ways.clone())).collect();
            let mut total = faces.total().0.clone();
            for _ in 0..*count {
                let place =
                    owner_of(left.iter().map(|(_, ways)| ways).enumerate(), &throws.below_any(&total)?);
                hand.push(left[place].0);
                if self.is_dealt {
                    left[place].1 -= 1u8;
                    total -= 1u8;
                }
            }
        }
        hand.sort_unstable_by(|a, b| b.cmp(a));
        Ok(hand.drain(self.kept.clone()).collect())
    }
}

/// Every face of some pools, once each and ascending.
pub(super) fn faces_of<'a, T: Ord>(pools: &[&'a Pool<T>]) -> Vec<&'a T> {
    let lots = pools.iter().flat_map(|pool| &pool.lots);
    let mut faces: Vec<&T> = lots.flat_map(|(faces, _)| faces.pairs().map(|(face, _)| face)).collect();
    faces.sort_unstable();
    faces.dedup();
    faces
}

pub(super) fn place_of<T: Ord>(face: &T, faces: &[&T]) -> i64 {
    faces.partition_point(|&other| other < face) as i64
}
