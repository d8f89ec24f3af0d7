//! The two ways to put odds together: one of several happens (a mixture), or two happen apart (a cross product).

use std::hash::Hash;

use dashu_int::UBig;
use dashu_int::ops::{BitTest, Gcd};
use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::Odds;
use crate::budget::{Budget, Cost, LOOK_UP, SLOT};
use crate::error::Result;

/// Outcomes with their ways, however they are stored.
pub(crate) trait Outcomes<'a>: Copy {
    type Outcome: Clone;

    /// There is at least one.
    fn pairs(self) -> impl ExactSizeIterator<Item = (Self::Outcome, &'a UBig)>;

    /// The sum of their ways.
    fn all_ways(self) -> &'a UBig;
}

/// With the ways of some outcomes laid end to end and counted from 0, the outcome that owns one of them.
pub(crate) fn owner_of<'a, T>(mut pairs: impl Iterator<Item = (T, &'a UBig)>, way: &UBig) -> T {
    let mut so_far = UBig::ZERO;
    let owner = pairs.find(|(_, ways)| {
        so_far += *ways;
        so_far > *way
    });
    owner.expect("the way is below the total").0
}

/// Gathers alternatives, each with a whole weight, over the least common multiple of their totals.
pub(crate) struct Mixture<T> {
    ways: IndexMap<T, UBig, FxBuildHasher>,
    /// The ways that a weight of 1 stands for.
    unit: UBig,
    weight: UBig,
}

impl<T: Hash + Eq> Mixture<T> {
    pub(crate) fn new() -> Self {
        Self { ways: IndexMap::default(), unit: UBig::ONE, weight: UBig::ZERO }
    }

    /// Adds an alternative that has one outcome.
    pub(crate) fn add_certain(&mut self, outcome: T, weight: UBig) {
        if !weight.is_zero() {
            self.weight += &weight;
            *self.ways.entry(outcome).or_default() +=
                if self.unit.is_one() { weight } else { weight * &self.unit };
        }
    }

    /// [`Self::add_certain`], held to a budget.
    pub(crate) fn add_certain_within(&mut self, outcome: T, weight: UBig, budget: &mut Budget) -> Result<()> {
        let (before, bits) = (self.ways.len(), (self.unit.bit_len() + weight.bit_len()) as f64);
        self.add_certain(outcome, weight);
        if self.ways.len() > before && before % 1024 == 1023 {
            budget.admit(Cost::of_table(before as f64, SLOT + size_of::<T>() as f64, bits))?;
        }
        budget.spend(bits / 32.0)
    }

    /// The sum of the weights so far.
    pub(crate) fn weight(&self) -> &UBig {
        &self.weight
    }

    /// Adds an alternative, whose weight is above zero, with each of its outcomes put through `function`.
    pub(crate) fn add<'a, O: Outcomes<'a>>(
        &mut self,
        weight: &UBig,
        odds: O,
        function: impl FnMut(O::Outcome) -> T,
        budget: &mut Budget,
    ) -> Result<()> {
        self.add_scaled(weight, (weight, odds.all_ways()), odds, function, budget)
    }

    /// `times` over `total` is the weight over the alternative's own total.
    fn add_scaled<'a, O: Outcomes<'a>>(
        &mut self,
        weight: &UBig,
        (times, total): (&UBig, &UBig),
        odds: O,
        mut function: impl FnMut(O::Outcome) -> T,
        budget: &mut Budget,
    ) -> Result<()> {
        let bits = (self.unit.bit_len() + weight.bit_len()) as f64;
        let mut touched = odds.pairs().len();
        if !(&self.unit % total).is_zero() {
            let missing = total / (&self.unit).gcd(total);
            self.ways.values_mut().for_each(|ways| *ways *= &missing);
            self.unit *= missing;
            touched += self.ways.len();
        }
        let factor = &self.unit / total * times;
        for (outcome, ways) in odds.pairs() {
            *self.ways.entry(function(outcome)).or_default() += ways * &factor;
        }
        self.weight += weight;
        budget.admit(Cost::of_table(self.ways.len() as f64, SLOT, bits))?;
        budget.spend(touched as f64 * (LOOK_UP + Cost::of_product(bits, total.bit_len() as f64)))
    }

    /// [`Self::add`] where the weight is itself a count of the alternative's own ways, so that the two mostly cancel.
    pub(crate) fn add_cancelling<'a, O: Outcomes<'a>>(
        &mut self,
        weight: &UBig,
        odds: O,
        function: impl FnMut(O::Outcome) -> T,
        budget: &mut Budget,
    ) -> Result<()> {
        let common = weight.gcd(odds.all_ways());
        self.add_scaled(weight, (&(weight / &common), &(odds.all_ways() / &common)), odds, function, budget)
    }

    /// The number of outcomes so far.
    pub(crate) fn len(&self) -> usize {
        self.ways.len()
    }

    /// `None` if nothing was added.
    pub(crate) fn finish(self) -> Option<Odds<T>> {
        (!self.ways.is_empty()).then(|| self.into_odds())
    }

    /// Something must have been added.
    pub(crate) fn into_odds(self) -> Odds<T> {
        debug_assert!(!self.ways.is_empty());
        Odds::distinct(self.ways.into_iter().collect(), self.unit * self.weight)
    }
}

/// What is known beforehand of a function of two outcomes.
#[derive(Clone, Copy)]
pub(crate) struct Pairing {
    /// It has at most this many results. `None` leaves them to be counted as they come.
    pub(crate) results: Option<f64>,
    /// The work of calling it and looking its result up.
    pub(crate) work: f64,
    /// The memory of a result in a table, without its count.
    pub(crate) bytes: f64,
}

impl Pairing {
    /// Any function of a caller's.
    pub(crate) const UNKNOWN: Self = Self { results: None, work: 2.0 * LOOK_UP, bytes: 2.0 * SLOT };

    /// Plain arithmetic on whole numbers.
    pub(crate) const fn of_numbers(results: f64) -> Self {
        Self { results: Some(results), work: LOOK_UP, bytes: SLOT }
    }
}

/// The odds of a function of two separate outcomes, from every pair of them.
pub(crate) fn crossed<'a, 'b, A: Outcomes<'a>, B: Outcomes<'b>, T: Hash + Eq>(
    first: A,
    second: B,
    pairing: Pairing,
    mut function: impl FnMut(A::Outcome, B::Outcome) -> Result<T>,
    budget: &mut Budget,
) -> Result<Odds<T>> {
    let [first_bits, second_bits] = [first.all_ways(), second.all_ways()].map(|total| total.bit_len() as f64);
    let step = pairing.work + Cost::of_product(first_bits, second_bits);
    let pairs = first.pairs().len() as f64 * second.pairs().len() as f64;
    let table = |results: f64| Cost::of_table(results, pairing.bytes, first_bits + second_bits);
    budget.admit(Cost { work: pairs * step, ..table(pairing.results.unwrap_or(0.0).min(pairs)) })?;
    let mut sums: IndexMap<T, UBig, FxBuildHasher> = IndexMap::default();
    for (a, a_ways) in first.pairs() {
        for (b, b_ways) in second.pairs() {
            *sums.entry(function(a.clone(), b)?).or_default() += a_ways * b_ways;
            budget.spend(step)?;
        }
        if pairing.results.is_none() {
            budget.admit(table(sums.len() as f64))?;
        }
    }
    Ok(Odds::distinct(sums.into_iter().collect(), first.all_ways() * second.all_ways()))
}
