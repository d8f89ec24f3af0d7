//! Odds of anything: words, cards, tuples or types of your own.
//!
//! [`Odds`] is the general form. For whole numbers, [`Distribution`](crate::Distribution) has the same methods and
//! far faster sums, and each converts into the other with `from`.

mod gather;

use std::fmt;
use std::hash::Hash;

use dashu_int::UBig;
use dashu_int::ops::BitTest;
use rustc_hash::FxHashMap;

use crate::budget::{Budget, Cost, Footprint, Foreign};
use crate::error::{ErrorKind, Result};
pub use crate::exact::Weight;
use crate::exact::{Count, Fraction, whole_weights};
use crate::random::Throws;
pub(crate) use gather::{Mixture, Outcomes, Pairing, crossed, owner_of};

/// Outcomes of any type, each with its whole number of ways out of one total.
///
/// There is always at least one outcome, and none has a chance of zero. They stay in the order in which they first
/// came. Two `Odds` are equal when they give the same chances, whatever their order and their totals.
///
/// ```
/// use tirada::{Budget, odds::Odds};
///
/// let die = Odds::weighted([("skull", 3), ("white shield", 2), ("black shield", 1)])?;
/// let skulls = die.map(|&face| u8::from(face == "skull"));
/// let on_two_dice = skulls.combine(&skulls, |a, b| a + b, &mut Budget::new())?;
/// assert_eq!(on_two_dice.chance(|&skulls| skulls >= 1).to_string(), "3/4");
/// # Ok::<(), tirada::Error>(())
/// ```
#[derive(Clone)]
pub struct Odds<T> {
    ways: Vec<(T, UBig)>,
    total: Count,
}

impl<T: Eq + Hash> Odds<T> {
    /// Each outcome with its relative weight, which is an integer, a [`Count`] or a [`Fraction`].
    ///
    /// An outcome that comes twice gets both weights, and one of weight 0 is left out. Whole weights become the ways.
    ///
    /// # Errors
    ///
    /// If there are no outcomes, if a weight is negative, or if all are zero.
    pub fn weighted(outcomes: impl IntoIterator<Item = (T, impl Weight)>) -> Result<Self> {
        let (outcomes, weights): (Vec<T>, Vec<Fraction>) =
            outcomes.into_iter().map(|(outcome, weight)| (outcome, weight.into_fraction())).unzip();
        let ways = whole_weights(&weights, &mut Budget::new())?;
        Self::gathered(outcomes.into_iter().zip(ways)).ok_or_else(|| ErrorKind::AllWeightsZero.into())
    }

    /// Outcomes that have one way each, like the faces of a fair die. One that comes twice has two.
    ///
    /// # Errors
    ///
    /// If there are none.
    pub fn uniform(outcomes: impl IntoIterator<Item = T>) -> Result<Self> {
        Self::gathered(outcomes.into_iter().map(|outcome| (outcome, UBig::ONE)))
            .ok_or_else(|| ErrorKind::NoEntries.into())
    }

    /// From outcomes that may repeat. `None` if they have no ways.
    pub(crate) fn gathered(ways: impl IntoIterator<Item = (T, UBig)>) -> Option<Self> {
        let mut mixture = Mixture::new();
        ways.into_iter().for_each(|(outcome, ways)| mixture.add_certain(outcome, ways));
        mixture.finish()
    }
}

impl<T> Odds<T> {
    /// An outcome that is sure to happen.
    pub fn certain(outcome: T) -> Self {
        Self::distinct(vec![(outcome, UBig::ONE)], UBig::ONE)
    }

    /// From one outcome or more that all differ, whose ways are above zero and add up to `total`.
    pub(crate) fn distinct(ways: Vec<(T, UBig)>, total: UBig) -> Self {
        Self { ways, total: Count(total) }
    }

    /// The number of equally likely ways in all.
    pub fn total(&self) -> &Count {
        &self.total
    }

    /// Every outcome with its exact chance.
    pub fn chances(&self) -> impl DoubleEndedIterator<Item = (&T, Fraction)> + ExactSizeIterator {
        self.ways.iter().map(|(outcome, ways)| (outcome, Fraction::of(ways.clone(), self.total.0.clone())))
    }

    /// Every outcome with its ways, out of [`Self::total`].
    pub fn ways(&self) -> impl DoubleEndedIterator<Item = (&T, Count)> + ExactSizeIterator {
        self.ways.iter().map(|(outcome, ways)| (outcome, Count(ways.clone())))
    }

    /// The chance of an outcome that passes a test.
    pub fn chance(&self, mut test: impl FnMut(&T) -> bool) -> Fraction {
        let passing = self.ways.iter().filter(|(outcome, _)| test(outcome));
        Fraction::of(passing.map(|(_, ways)| ways).sum::<UBig>(), self.total.0.clone())
    }

    /// The odds of a function of the outcome. Outcomes that it makes equal are joined.
    pub fn map<U: Eq + Hash>(&self, mut function: impl FnMut(&T) -> U) -> Odds<U> {
        let mut mixture = Mixture::new();
        self.ways.iter().for_each(|(outcome, ways)| mixture.add_certain(function(outcome), ways.clone()));
        mixture.into_odds()
    }

    /// The odds given that the outcome passes a test, as if it were rolled again until it did.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::NeverHolds`] if no outcome passes.
    #[doc(alias = "given")]
    pub fn filter(&self, mut test: impl FnMut(&T) -> bool) -> Result<Self>
    where
        T: Clone,
    {
        let ways: Vec<(T, UBig)> = self.ways.iter().filter(|(outcome, _)| test(outcome)).cloned().collect();
        let total: UBig = ways.iter().map(|(_, ways)| ways).sum();
        if ways.is_empty() { Err(ErrorKind::NeverHolds.into()) } else { Ok(Self::distinct(ways, total)) }
    }

    /// The odds of a function of this outcome and a separate one. `a.combine(&a, ..)` rolls `a` twice.
    ///
    /// # Errors
    ///
    /// If the pairs of outcomes are too many for the budget.
    pub fn combine<U, V: Eq + Hash>(
        &self,
        other: &Odds<U>,
        mut function: impl FnMut(&T, &U) -> V,
        budget: &mut Budget,
    ) -> Result<Odds<V>> {
        let odds = crossed(self, other, Pairing::UNKNOWN, |a, b| Ok(Foreign(function(a, b))), budget)?;
        Ok(odds.relabelled(|outcome| outcome.0))
    }

    /// Chains another roll to this one. `next` gives the odds that follow each outcome, and is lent the budget.
    ///
    /// # Errors
    ///
    /// The first error of `next`, or the budget's.
    #[doc(alias = "chain", alias = "flat_map")]
    pub fn and_then<U: Clone + Eq + Hash>(
        &self,
        mut next: impl FnMut(&T, &mut Budget) -> Result<Odds<U>>,
        budget: &mut Budget,
    ) -> Result<Odds<U>> {
        let mut mixture = Mixture::new();
        for (outcome, ways) in &self.ways {
            let odds = budget.briefly(|budget| next(outcome, budget))?;
            mixture.add(ways, &odds, |outcome| Foreign(outcome.clone()), budget)?;
        }
        Ok(mixture.into_odds().relabelled(|outcome| outcome.0))
    }

    /// The same odds with their outcomes in ascending order.
    pub fn sorted(mut self) -> Self
    where
        T: Ord,
    {
        self.ways.sort_unstable_by(|a, b| a.0.cmp(&b.0));
        self
    }

    /// One outcome at random, with exactly its chance. It takes a pass over the outcomes.
    ///
    /// # Errors
    ///
    /// If recorded throws run out, or the system gives no random numbers.
    pub fn sample(&self, throws: &mut Throws) -> Result<&T> {
        Ok(owner_of(self.pairs(), &throws.below_any(&self.total.0)?))
    }

    pub(crate) fn len(&self) -> usize {
        self.ways.len()
    }

    pub(crate) fn at(&self, place: usize) -> (&T, &UBig) {
        (&self.ways[place].0, &self.ways[place].1)
    }

    /// The length of the longest count, at most.
    pub(crate) fn bits(&self) -> f64 {
        self.total.0.bit_len() as f64
    }

    /// Its memory, without what its outcomes keep on the heap.
    pub(crate) fn table_bytes(&self) -> f64 {
        Cost::of_table(self.len() as f64, size_of::<T>() as f64, self.bits()).bytes
    }

    /// All its memory. It takes a pass over the outcomes.
    pub(crate) fn bytes(&self) -> f64
    where
        T: Footprint,
    {
        self.table_bytes() + self.ways.iter().map(|(outcome, _)| outcome.heap_bytes()).sum::<f64>()
    }

    /// [`Self::map`] within a budget, which the function is lent. Each outcome is dropped once it has been used.
    pub(crate) fn into_mapped<U: Eq + Hash + Footprint>(
        self,
        mut function: impl FnMut(&T, &mut Budget) -> Result<U>,
        budget: &mut Budget,
    ) -> Result<Odds<U>>
    where
        T: Footprint,
    {
        let (mut own, mut mixture) = (budget.claim(self.bytes())?, Mixture::new());
        for (outcome, ways) in self.ways {
            mixture.add_certain_within(function(&outcome, budget)?, ways, budget)?;
            own.add(-outcome.heap_bytes(), budget)?;
        }
        Ok(mixture.into_odds())
    }

    /// The outcome, if there is only one.
    pub(crate) fn only(&self) -> Option<&T> {
        if let [(outcome, _)] = &self.ways[..] { Some(outcome) } else { None }
    }

    /// [`Self::map`] for a function that keeps different outcomes apart.
    pub(crate) fn relabelled<U>(self, mut function: impl FnMut(T) -> U) -> Odds<U> {
        let ways = self.ways.into_iter().map(|(outcome, ways)| (function(outcome), ways)).collect();
        Odds { ways, total: self.total }
    }

    /// Each outcome with its ways, and their total.
    pub(crate) fn into_parts(self) -> (Vec<(T, UBig)>, UBig) {
        (self.ways, self.total.0)
    }
}

impl<'a, T> Outcomes<'a> for &'a Odds<T> {
    type Outcome = &'a T;

    fn pairs(self) -> impl ExactSizeIterator<Item = (&'a T, &'a UBig)> {
        self.ways.iter().map(|(outcome, ways)| (outcome, ways))
    }

    fn all_ways(self) -> &'a UBig {
        &self.total.0
    }
}

impl<T: Eq + Hash> PartialEq for Odds<T> {
    fn eq(&self, other: &Self) -> bool {
        let theirs: FxHashMap<&T, &UBig> = other.pairs().collect();
        let is_alike = |(outcome, ways): (&T, &UBig)| {
            theirs.get(outcome).is_some_and(|&theirs| ways * &other.total.0 == theirs * &self.total.0)
        };
        // Both sets of chances add up to 1, so the other has no further outcome.
        self.pairs().all(is_alike)
    }
}

impl<T: Eq + Hash> Eq for Odds<T> {}

impl<T: fmt::Debug> fmt::Debug for Odds<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.pairs()).finish()
    }
}
