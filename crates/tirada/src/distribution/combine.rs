//! Functions of one roll or of two separate ones, and mixtures of rolls.

use std::convert::identity;

use dashu_int::UBig;
use dashu_int::ops::Gcd;

use super::Distribution;
use crate::budget::{Budget, Claim, Cost, LOOK_UP};
use crate::error::{ErrorKind, Result};
use crate::odds::{Mixture, Pairing, crossed};

impl Distribution {
    /// The distribution of a function of the outcome.
    ///
    /// ```
    /// use tirada::Distribution;
    ///
    /// let halved = Distribution::die(6)?.map(|damage| (damage + 1) / 2);
    /// assert_eq!(halved, Distribution::die(3)?);
    /// # Ok::<(), tirada::Error>(())
    /// ```
    pub fn map(&self, mut function: impl FnMut(i64) -> i64) -> Self {
        Self::from_pairs(
            self.pairs().map(|(value, ways)| (function(value), ways.clone())),
            self.total.0.clone(),
        )
    }

    /// `None` from `function` means that its result does not fit.
    pub(crate) fn checked_map(&self, function: impl Fn(i64) -> Option<i64>) -> Result<Self> {
        let pairs = self.pairs().map(|(value, ways)| Some((function(value)?, ways.clone())));
        let pairs = pairs.collect::<Option<Vec<_>>>().ok_or(ErrorKind::NumberTooLarge)?;
        Ok(Self::from_pairs(pairs, self.total.0.clone()))
    }

    pub(crate) fn negated(&self) -> Result<Self> {
        self.checked_map(i64::checked_neg)
    }

    /// The roll given that its outcome passes a test, as if it were rolled again until it did. Its total is the ways
    /// that pass.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::NeverHolds`] if no outcome passes.
    #[doc(alias = "given")]
    pub fn filter(&self, mut test: impl FnMut(i64) -> bool) -> Result<Self> {
        let passing: Vec<(i64, UBig)> = self
            .pairs()
            .filter(|&(value, _)| test(value))
            .map(|(value, ways)| (value, ways.clone()))
            .collect();
        let total: UBig = passing.iter().map(|(_, ways)| ways).sum();
        if total.is_zero() {
            Err(ErrorKind::NeverHolds.into())
        } else {
            Ok(Self::from_sorted(passing.into_iter(), total))
        }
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

    /// The distribution of any function of this roll and a separate one. It goes through every pair of outcomes.
    ///
    /// # Errors
    ///
    /// If the pairs are too many for the budget.
    pub fn combine(
        &self,
        other: &Self,
        mut function: impl FnMut(i64, i64) -> i64,
        budget: &mut Budget,
    ) -> Result<Self> {
        Ok(crossed(self, other, Pairing::UNKNOWN, |a, b| Ok(function(a, b)), budget)?.into())
    }

    /// [`Self::combine`] for a function with at most so many results. `None` from it means that one does not fit.
    pub(crate) fn checked_combine(
        &self,
        other: &Self,
        results: f64,
        function: impl Fn(i64, i64) -> Option<i64>,
        budget: &mut Budget,
    ) -> Result<Self> {
        let checked = |a, b| function(a, b).ok_or_else(|| ErrorKind::NumberTooLarge.into());
        Ok(crossed(self, other, Pairing::of_numbers(results), checked, budget)?.into())
    }

    /// Chains another roll to this one. `next` gives the roll that follows each outcome, and is lent the budget.
    ///
    /// ```
    /// use tirada::{Budget, Distribution};
    ///
    /// // Roll a d4, and then that many d6.
    /// let d6 = Distribution::die(6)?;
    /// let sum = Distribution::die(4)?.and_then(|dice, budget| d6.sum_of_within(dice as u64, budget), &mut Budget::new())?;
    /// assert_eq!(sum.mean().to_string(), "35/4");
    /// # Ok::<(), tirada::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The first error of `next`, or the budget's.
    #[doc(alias = "chain", alias = "flat_map")]
    pub fn and_then(
        &self,
        mut next: impl FnMut(i64, &mut Budget) -> Result<Self>,
        budget: &mut Budget,
    ) -> Result<Self> {
        let mut mixture = Mixture::new();
        for (value, ways) in self.pairs() {
            let roll = budget.briefly(|budget| next(value, budget))?;
            mixture.add(ways, &roll, identity, budget)?;
        }
        Ok(mixture.into_odds().into())
    }

    /// The product of this roll and a separate one.
    ///
    /// # Errors
    ///
    /// If a product does not fit in 64 bits, or the work does not fit the budget.
    pub fn times(&self, other: &Self, budget: &mut Budget) -> Result<Self> {
        let corners =
            [self.min(), self.max()].map(|a| [other.min(), other.max()].map(|b| a as f64 * b as f64));
        let corners = corners.as_flattened().iter().copied();
        let range = corners.clone().fold(f64::MIN, f64::max) - corners.fold(f64::MAX, f64::min);
        self.checked_combine(other, range + 1.0, i64::checked_mul, budget)
    }

    /// The higher of this roll and a separate one.
    ///
    /// # Errors
    ///
    /// If the work does not fit the budget.
    pub fn higher_of(&self, other: &Self, budget: &mut Budget) -> Result<Self> {
        let outcomes = (self.len() + other.len()) as f64;
        let step = LOOK_UP + Cost::of_product(self.bits(), other.bits());
        let bytes = outcomes * Cost::bytes_of_count(self.bits() + other.bits());
        if self.len() > other.len() { self } else { other }.room_for_a_pass(budget)?;
        budget.admit(Cost { outcomes: self.len().max(other.len()) as f64, bytes, work: outcomes * step })?;
        // One pass will do: the higher is at most v when both are.
        let mut sides = [self, other].map(|side| (side.pairs().peekable(), UBig::ZERO));
        let (mut pairs, mut before) = (Vec::with_capacity(self.len().max(other.len())), UBig::ZERO);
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

    /// The lower of this roll and a separate one.
    ///
    /// # Errors
    ///
    /// If the work does not fit the budget.
    pub fn lower_of(&self, other: &Self, budget: &mut Budget) -> Result<Self> {
        // Flipping every bit reverses the order, and unlike negating it cannot overflow.
        let reversed = |roll: &Self| roll.map(|value| !value);
        let mut copies = Claim::default();
        let mut copy = |roll: &Self| {
            roll.room_for_a_pass(budget)?;
            let copy = reversed(roll);
            copies.add(copy.bytes(), budget).map(|()| copy)
        };
        let higher = copy(self)?.higher_of(&copy(other)?, budget)?;
        Ok(reversed(&higher))
    }
}

/// A mixture of one roll or more, each with its weight.
pub(crate) fn mix(
    parts: impl IntoIterator<Item = (UBig, Distribution)>,
    budget: &mut Budget,
) -> Result<Distribution> {
    let mut mixture = Mixture::new();
    parts.into_iter().try_for_each(|(weight, roll)| mixture.add(&weight, &roll, identity, budget))?;
    Ok(mixture.into_odds().into())
}
