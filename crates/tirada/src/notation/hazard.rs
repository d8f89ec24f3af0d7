//! The chance that a chain of explosions is cut short.
//!
//! A chain that has started is stopped at depth d if its d extra rolls all match. So the mean number of chains
//! started, times that chance, bounds the chance that any is stopped.

use std::collections::BTreeMap;

use dashu_int::UBig;
use dashu_ratio::RBig;

use crate::exact::Fraction;

/// The default depth makes the bound less than one in this many.
const ONE_IN: u64 = 1_000_000_000_000;

/// For each chance of going on, at least the mean number of chains that start.
#[derive(Clone, Default)]
pub(super) struct Hazards(BTreeMap<RBig, RBig>);

impl Hazards {
    pub(super) fn start(&mut self, chains: RBig, going_on: RBig) {
        if !chains.is_zero() {
            *self.0.entry(going_on).or_default() += chains;
        }
    }

    /// Adds those of a part that is rolled `times` out of `total` on average.
    pub(super) fn add(&mut self, other: Self, times: &UBig, total: &UBig) {
        for (going_on, chains) in other.0 {
            self.start(chains * Fraction::of(times.clone(), total.clone()).0, going_on);
        }
    }

    pub(super) fn bound(&self, depth: usize) -> Fraction {
        let sum = self
            .0
            .iter()
            .fold(RBig::ZERO, |sum, (going_on, chains)| sum + chains * going_on.pow(depth as isize));
        Fraction(sum.min(RBig::ONE))
    }

    /// The least depth whose bound is small enough, or `None` if that is past `most`.
    pub(super) fn safe_depth(&self, most: usize) -> Option<usize> {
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
