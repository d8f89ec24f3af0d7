//! Functions of one roll or of two separate ones, and mixtures of rolls.

use std::hash::Hash;

use dashu_int::UBig;
use dashu_int::ops::{BitTest, Gcd};
use rustc_hash::FxHashMap;

use super::Distribution;
use crate::budget::{Budget, Cost};
use crate::error::{ErrorKind, Result};

/// The work of adding to one count in a hash table, beyond the arithmetic.
pub(crate) const LOOK_UP: f64 = 25.0;

/// The memory of a count in a hash table, beyond its own.
pub(crate) const SLOT: f64 = 70.0;

impl Distribution {
    /// From outcomes in any order, which may repeat. At least one has ways.
    pub(crate) fn from_pairs(pairs: impl IntoIterator<Item = (i64, UBig)>, total: UBig) -> Self {
        let mut pairs: Vec<(i64, UBig)> = pairs.into_iter().collect();
        pairs.sort_unstable_by_key(|&(value, _)| value);
        pairs.dedup_by(|later, first| {
            if later.0 == first.0 {
                first.1 += &later.1;
            }
            later.0 == first.0
        });
        Self::from_sorted(pairs.into_iter(), total)
    }

    /// The outcome, if there is only one.
    pub(crate) fn certain(&self) -> Option<i64> {
        (self.len() == 1).then(|| self.min())
    }

    pub(crate) fn is_same_as(&self, other: &Self) -> bool {
        self.pairs().eq(other.pairs())
    }

    /// `None` from `function` means that its result does not fit.
    pub(crate) fn map(&self, function: impl Fn(i64) -> Option<i64>) -> Result<Self> {
        let pairs = self.pairs().map(|(value, ways)| Some((function(value)?, ways.clone())));
        Ok(Self::from_pairs(
            pairs.collect::<Option<Vec<_>>>().ok_or(ErrorKind::NumberTooLarge)?,
            self.total().0.clone(),
        ))
    }

    pub(crate) fn negated(&self) -> Result<Self> {
        self.map(i64::checked_neg)
    }

    /// The roll, given that its outcome passes a test. Its total is the ways that do.
    pub(crate) fn given(&self, test: impl Fn(i64) -> bool) -> Option<Self> {
        let pairs = || self.pairs().filter(|&(value, _)| test(value));
        let total: UBig = pairs().map(|(_, ways)| ways).sum();
        (!total.is_zero())
            .then(|| Self::from_sorted(pairs().map(|(value, ways)| (value, ways.clone())), total))
    }

    /// The same chances with the least total.
    pub(crate) fn reduced(self) -> Self {
        let common = self.pairs().try_fold(self.total().0.clone(), |common, (_, ways)| {
            Some(common.gcd(ways)).filter(|common| !common.is_one())
        });
        let Some(common) = common else { return self };
        Self::from_sorted(
            self.pairs().map(|(value, ways)| (value, ways / &common)),
            &self.total().0 / &common,
        )
    }

    /// Any function of two separate rolls, which has at most `most` results.
    pub(crate) fn combine(
        &self,
        other: &Self,
        most: f64,
        budget: &mut Budget,
        function: impl Fn(i64, i64) -> Option<i64>,
    ) -> Result<Self> {
        let step = LOOK_UP + Cost::of_product(self.bits(), other.bits());
        let pairs = self.len() as f64 * other.len() as f64;
        let outcomes = most.min(pairs);
        let bytes = outcomes * (SLOT + Cost::bytes_of_count(self.bits() + other.bits()));
        budget.admit(Cost { outcomes, bytes, work: pairs * step })?;
        let mut sums: FxHashMap<i64, UBig> = FxHashMap::default();
        for (a, a_ways) in self.pairs() {
            for (b, b_ways) in other.pairs() {
                *sums.entry(function(a, b).ok_or(ErrorKind::NumberTooLarge)?).or_default() += a_ways * b_ways;
            }
            budget.spend(other.len() as f64 * step)?;
        }
        Ok(Self::from_pairs(sums, &self.total().0 * &other.total().0))
    }

    pub(crate) fn times(&self, other: &Self, budget: &mut Budget) -> Result<Self> {
        let corners =
            [self.min(), self.max()].map(|a| [other.min(), other.max()].map(|b| a as f64 * b as f64));
        let corners = corners.as_flattened().iter().copied();
        let range = corners.clone().fold(f64::MIN, f64::max) - corners.fold(f64::MAX, f64::min);
        self.combine(other, range + 1.0, budget, i64::checked_mul)
    }

    /// The higher of two separate rolls, in one pass: it is at most v when both are.
    pub(crate) fn higher_of(&self, other: &Self, budget: &mut Budget) -> Result<Self> {
        let outcomes = (self.len() + other.len()) as f64;
        let step = LOOK_UP + Cost::of_product(self.bits(), other.bits());
        let bytes = outcomes * Cost::bytes_of_count(self.bits() + other.bits());
        budget.admit(Cost { outcomes: self.len().max(other.len()) as f64, bytes, work: outcomes * step })?;
        let mut sides = [self, other].map(|side| (side.pairs().peekable(), UBig::ZERO));
        let (mut pairs, mut before) = (Vec::new(), UBig::ZERO);
        while let Some(value) = sides.iter_mut().filter_map(|(pairs, _)| Some(pairs.peek()?.0)).min() {
            for (pairs, so_far) in &mut sides {
                pairs.next_if(|&(next, _)| next == value).into_iter().for_each(|(_, ways)| *so_far += ways);
            }
            let both = &sides[0].1 * &sides[1].1;
            pairs.push((value, &both - &before));
            before = both;
            budget.spend(step)?;
        }
        Ok(Self::from_sorted(pairs.into_iter(), before))
    }

    pub(crate) fn lower_of(&self, other: &Self, budget: &mut Budget) -> Result<Self> {
        self.negated()?.higher_of(&other.negated()?, budget)?.negated()
    }
}

/// Rolls of which one happens, each with a whole weight, gathered over the least common multiple of their totals.
pub(crate) struct Mixture<K = i64> {
    ways: FxHashMap<K, UBig>,
    unit: UBig,
    weight: UBig,
}

impl<K: Hash + Eq> Mixture<K> {
    pub(crate) fn new() -> Self {
        Self { ways: FxHashMap::default(), unit: UBig::ONE, weight: UBig::ZERO }
    }

    pub(crate) fn add_pairs<'a>(
        &mut self,
        weight: &UBig,
        pairs: impl ExactSizeIterator<Item = (K, &'a UBig)>,
        total: &UBig,
        budget: &mut Budget,
    ) -> Result<()> {
        let bits = (self.unit.bit_len() + weight.bit_len()) as f64;
        let mut touched = pairs.len();
        if !(&self.unit % total).is_zero() {
            let missing = total / (&self.unit).gcd(total);
            self.ways.values_mut().for_each(|ways| *ways *= &missing);
            self.unit *= missing;
            touched += self.ways.len();
        }
        let factor = &self.unit / total * weight;
        pairs.for_each(|(value, ways)| *self.ways.entry(value).or_default() += ways * &factor);
        self.weight += weight;
        let outcomes = self.ways.len() as f64;
        budget.admit(Cost { outcomes, bytes: outcomes * (SLOT + Cost::bytes_of_count(bits)), work: 0.0 })?;
        budget.spend(touched as f64 * (LOOK_UP + Cost::of_product(bits, total.bit_len() as f64)))
    }

    /// The ways of each outcome, in no order, and their total.
    pub(crate) fn into_parts(self) -> (FxHashMap<K, UBig>, UBig) {
        (self.ways, self.unit * self.weight)
    }
}

impl Mixture {
    pub(crate) fn add(&mut self, weight: &UBig, roll: &Distribution, budget: &mut Budget) -> Result<()> {
        self.add_pairs(weight, roll.pairs(), &roll.total().0, budget)
    }

    /// `None` if nothing was added.
    pub(crate) fn finish(self) -> Option<Distribution> {
        self.finish_with(Vec::new())
    }

    /// [`Self::finish`], after adding some outcomes that are certain, each with its weight.
    pub(crate) fn finish_with(self, mut certain: Vec<(i64, UBig)>) -> Option<Distribution> {
        let total = (self.weight + certain.iter().map(|(_, weight)| weight).sum::<UBig>()) * &self.unit;
        certain.iter_mut().for_each(|(_, weight)| *weight *= &self.unit);
        certain.extend(self.ways);
        (!total.is_zero()).then(|| Distribution::from_pairs(certain, total))
    }
}

/// A mixture of at least one roll.
pub(crate) fn mix(
    parts: impl IntoIterator<Item = (UBig, Distribution)>,
    budget: &mut Budget,
) -> Result<Distribution> {
    let mut mixture = Mixture::new();
    parts.into_iter().try_for_each(|(weight, roll)| mixture.add(&weight, &roll, budget))?;
    Ok(mixture.finish().unwrap_or_else(|| Distribution::constant(0)))
}
