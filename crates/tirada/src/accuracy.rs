//! Where an answer stops being exact: chains of explosions that are cut short, and counts too long to carry.

use std::collections::BTreeMap;

use dashu_int::UBig;
use dashu_ratio::RBig;

use crate::distribution::Distribution;
use crate::exact::Fraction;

/// The default depth makes the bound less than one in this many.
const ONE_IN: u64 = 1_000_000_000_000;

/// A die that is fed into itself doubles the length of its counts each time, so no exact answer is within reach.
/// Past this many bits, the counts are cut to [`ROUNDED_BITS`].
const LONGEST_BITS: f64 = 65_536.0;
const ROUNDED_BITS: usize = 1024;

/// Where chains of explosions are stopped, with their last roll standing.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Truncation {
    /// The most extra rolls in a chain.
    pub depth: usize,
    /// An upper bound on the chance that any chain is stopped, and so on the error in any chance.
    pub bound: Fraction,
}

/// The risk that some chain of explosions is cut short, for any depth.
///
/// A chain that has started is stopped at depth d if its d extra rolls all match. So the mean number of chains
/// started, times that chance, is an upper bound on the chance that any is stopped. This holds, for each chance of
/// going on, an upper bound on the mean number of chains that start.
#[derive(Clone, Default)]
pub(crate) struct CutRisk(BTreeMap<RBig, RBig>);

impl CutRisk {
    pub(crate) fn start(&mut self, chains: RBig, going_on: RBig) {
        if !chains.is_zero() {
            *self.0.entry(going_on).or_default() += chains;
        }
    }

    pub(crate) fn is_none(&self) -> bool {
        self.0.is_empty()
    }

    /// Adds the risk of a part that is rolled once.
    #[inline]
    pub(crate) fn join(&mut self, other: Self) {
        if !other.is_none() {
            other.0.into_iter().for_each(|(going_on, chains)| self.start(chains, going_on));
        }
    }

    /// Adds the risk of a part that is rolled `times` out of `total` on average.
    pub(crate) fn add(&mut self, other: Self, times: &UBig, total: &UBig) {
        for (going_on, chains) in other.0 {
            self.start(chains * Fraction::of(times.clone(), total.clone()).0, going_on);
        }
    }

    pub(crate) fn bound(&self, depth: usize) -> Fraction {
        let sum = self
            .0
            .iter()
            .fold(RBig::ZERO, |sum, (going_on, chains)| sum + chains * going_on.pow(depth as isize));
        Fraction(sum.min(RBig::ONE))
    }

    /// The least depth whose bound is small enough, or `None` if that is past `most`.
    pub(crate) fn safe_depth(&self, most: usize) -> Option<usize> {
        let is_safe = |depth: &usize| self.bound(*depth) < Fraction::of(1, ONE_IN);
        let mut high = std::iter::successors(Some(1), |depth| (*depth < most).then(|| most.min(2 * depth)))
            .find(is_safe)?;
        let mut low = high / 2;
        while high - low > 1 {
            let middle = low.midpoint(high);
            *(if is_safe(&middle) { &mut high } else { &mut low }) = middle;
        }
        Some(high)
    }
}

/// A die's rounded copy, if its counts are far longer than any sum with as many outcomes has. No outcome is lost.
pub(crate) fn rounded_if_too_long(die: &Distribution) -> Option<Distribution> {
    let bits = die.bits();
    (bits > LONGEST_BITS && bits > 64.0 * die.len() as f64).then(|| {
        let cut = |ways: &UBig| (ways >> (bits as usize - ROUNDED_BITS)).max(UBig::ONE);
        let pairs: Vec<_> = die.pairs().map(|(face, ways)| (face, cut(ways))).collect();
        let total = pairs.iter().map(|(_, ways)| ways).sum();
        Distribution::from_sorted(pairs.into_iter(), total)
    })
}
