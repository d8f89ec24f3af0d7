//! The two ways to put odds together: one of several happens (a mixture), or two happen apart (a cross product).

use std::hash::Hash;

use dashu_int::UBig;
use dashu_int::ops::{BitTest, Gcd};
use indexmap::IndexMap;
use indexmap::map::Entry;
use rustc_hash::FxBuildHasher;

use super::Odds;
use crate::budget::{Budget, Claim, Cost, Footprint, LOOK_UP, SLOT, table_bytes};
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

/// Outcomes with their ways, whose memory is claimed as they come.
struct Tally<T> {
    ways: IndexMap<T, UBig, FxBuildHasher>,
    /// What the outcomes keep on the heap.
    heap_bytes: f64,
    /// The memory is next claimed at this many outcomes, or at this much on the heap.
    next_claim: (usize, f64),
    claim: Claim,
}

/// So many outcomes, or so many bytes on the heap, may come between two claims.
const CLAIM_EVERY: (usize, f64) = (128, 16e3);

impl<T> Tally<T> {
    fn new() -> Self {
        Self { ways: IndexMap::default(), heap_bytes: 0.0, next_claim: CLAIM_EVERY, claim: Claim::default() }
    }

    fn into_odds(self, total: UBig) -> Odds<T> {
        Odds::distinct(self.ways.into_iter().collect(), total)
    }

    /// Claims the room for some more outcomes, with counts of so many bits, and for the odds that they will all become.
    #[cold]
    fn claim(&mut self, bits: f64, budget: &mut Budget) -> Result<()> {
        self.next_claim = (self.ways.len() + CLAIM_EVERY.0, self.heap_bytes + CLAIM_EVERY.1);
        let table = table_bytes::<(T, UBig)>(self.next_claim.0, self.ways.capacity());
        let odds = Cost::of_table(self.ways.len() as f64, size_of::<T>() as f64, bits);
        budget.admit(Cost { bytes: 0.0, ..odds })?;
        self.claim.set(table + odds.bytes + self.heap_bytes, budget)
    }
}

impl<T: Hash + Eq + Footprint> Tally<T> {
    #[inline]
    fn add(&mut self, outcome: T, ways: UBig, bits: f64, budget: &mut Budget) -> Result<()> {
        match self.ways.entry(outcome) {
            Entry::Occupied(known) => *known.into_mut() += ways,
            Entry::Vacant(new) => {
                self.heap_bytes += new.key().heap_bytes();
                new.insert(ways);
                if self.ways.len() >= self.next_claim.0 || self.heap_bytes > self.next_claim.1 {
                    self.claim(bits, budget)?;
                }
            }
        }
        Ok(())
    }
}

/// Gathers alternatives, each with a whole weight, over the least common multiple of their totals.
pub(crate) struct Mixture<T> {
    tally: Tally<T>,
    /// The ways that a weight of 1 stands for.
    unit: UBig,
    weight: UBig,
}

impl<T: Hash + Eq> Mixture<T> {
    pub(crate) fn new() -> Self {
        Self { tally: Tally::new(), unit: UBig::ONE, weight: UBig::ZERO }
    }

    /// Adds an alternative that has one outcome. Its memory is not counted.
    pub(crate) fn add_certain(&mut self, outcome: T, weight: UBig) {
        if !weight.is_zero() {
            self.weight += &weight;
            *self.tally.ways.entry(outcome).or_default() +=
                if self.unit.is_one() { weight } else { weight * &self.unit };
        }
    }

    /// The sum of the weights so far.
    pub(crate) fn weight(&self) -> &UBig {
        &self.weight
    }

    /// `None` if nothing was added.
    pub(crate) fn finish(self) -> Option<Odds<T>> {
        (!self.tally.ways.is_empty()).then(|| self.into_odds())
    }

    /// Something must have been added.
    pub(crate) fn into_odds(self) -> Odds<T> {
        debug_assert!(!self.tally.ways.is_empty());
        self.tally.into_odds(self.unit * self.weight)
    }
}

impl<T: Hash + Eq + Footprint> Mixture<T> {
    /// [`Self::add_certain`], held to a budget.
    #[inline]
    pub(crate) fn add_certain_within(&mut self, outcome: T, weight: UBig, budget: &mut Budget) -> Result<()> {
        if weight.is_zero() {
            return Ok(());
        }
        let bits = (self.unit.bit_len() + weight.bit_len()) as f64;
        self.weight += &weight;
        let ways = if self.unit.is_one() { weight } else { weight * &self.unit };
        self.tally.add(outcome, ways, bits, budget)?;
        budget.spend(bits / 32.0)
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
        let (mut touched, mut new_bits) = (odds.pairs().len(), bits);
        if !(&self.unit % total).is_zero() {
            let missing = total / (&self.unit).gcd(total);
            new_bits += missing.bit_len() as f64;
            if new_bits > 128.0 {
                self.tally.claim(new_bits, budget)?;
            }
            self.tally.ways.values_mut().for_each(|ways| *ways *= &missing);
            self.unit *= missing;
            touched += self.tally.ways.len();
        }
        let factor = &self.unit / total * times;
        for (outcome, ways) in odds.pairs() {
            self.tally.add(function(outcome), ways * &factor, new_bits, budget)?;
        }
        self.weight += weight;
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
}

/// What is known beforehand of a function of two outcomes.
#[derive(Clone, Copy)]
pub(crate) struct Pairing {
    /// It has at most this many results. `None` leaves them to be counted as they come.
    pub(crate) results: Option<f64>,
    /// The work of calling it and looking its result up.
    pub(crate) work: f64,
    /// The memory of one of those results in a table, without its count.
    pub(crate) bytes: f64,
}

impl Pairing {
    /// Any function of a caller's.
    pub(crate) const UNKNOWN: Self = Self { results: None, work: 2.0 * LOOK_UP, bytes: 0.0 };

    /// Plain arithmetic on whole numbers.
    pub(crate) const fn of_numbers(results: f64) -> Self {
        Self { results: Some(results), work: LOOK_UP, bytes: SLOT }
    }
}

/// The odds of a function of two separate outcomes, from every pair of them.
pub(crate) fn crossed<'a, 'b, A: Outcomes<'a>, B: Outcomes<'b>, T: Hash + Eq + Footprint>(
    first: A,
    second: B,
    pairing: Pairing,
    mut function: impl FnMut(A::Outcome, B::Outcome) -> Result<T>,
    budget: &mut Budget,
) -> Result<Odds<T>> {
    let [first_bits, second_bits] = [first.all_ways(), second.all_ways()].map(|total| total.bit_len() as f64);
    let (bits, step) = (first_bits + second_bits, pairing.work + Cost::of_product(first_bits, second_bits));
    let pairs = first.pairs().len() as f64 * second.pairs().len() as f64;
    let table = Cost::of_table(pairing.results.unwrap_or(0.0).min(pairs), pairing.bytes, bits);
    budget.admit(Cost { work: pairs * step, ..table })?;
    let mut sums = Tally::new();
    for (a, a_ways) in first.pairs() {
        for (b, b_ways) in second.pairs() {
            sums.add(function(a.clone(), b)?, a_ways * b_ways, bits, budget)?;
            budget.spend(step)?;
        }
    }
    Ok(sums.into_odds(first.all_ways() * second.all_ways()))
}
