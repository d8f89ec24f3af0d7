//! Where an answer stops being exact, and how far off it can then be.
//!
//! An estimate comes with one bound: no set of outcomes has a chance that is further than that from the truth. Such
//! bounds add up over the parts of a question, and are weighed as its cases are.

mod feedback;
pub(crate) mod figures;
pub(crate) mod growth;
mod precision;

use std::collections::BTreeMap;

use dashu_int::UBig;
use dashu_ratio::RBig;

use crate::exact::Fraction;
pub(crate) use feedback::{Rounding, rounded_if_too_long};
pub use figures::{End, Uncut};
pub(crate) use precision::Precision;

/// The default depth makes the bound less than one in this many.
const ONE_IN: u64 = 1_000_000_000_000;

/// When an answer may be an estimate.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Accuracy {
    /// Never. What has no exact answer is refused.
    Exact,
    /// Only if the roll has no last outcome, as with dice that explode or a wait.
    #[default]
    EstimateIfEndless,
    /// Also if the exact answer is past the limits.
    EstimateIfTooLarge,
    /// Also if the exact answer would take more than about two seconds.
    EstimateIfSlow,
    /// Whenever that saves work.
    Estimate,
}

/// How an estimate came about, and how far off it can be.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Truncation {
    /// The most extra rolls in a chain of explosions, whose last roll stands. It is 0 if `cuts_chains` is false.
    pub depth: usize,
    /// The chance of any set of outcomes is within this of the truth.
    pub bound: Fraction,
    /// Whether any chain could be cut short. If not, the estimate comes only from rounding and from dropping far tails.
    pub cuts_chains: bool,
    /// Where a game was too large for its best play to be settled exactly, the odds are those of the play that was found.
    /// The mean of that is within this of the best. Otherwise it is 0.
    pub regret: Fraction,
}

/// The risk that some chain of explosions is cut short, for any depth.
///
/// A chain that has started is stopped at depth d if its d extra rolls all match. So the mean number of chains
/// started, times that chance, is an upper bound on the chance that any is stopped. This holds, for each chance of
/// going on, an upper bound on the mean number of chains that start.
#[derive(Clone, Default)]
pub(crate) struct CutRisk(BTreeMap<RBig, RBig>, Lost);

/// What rounding has lost, whatever the depth.
type Lost = RBig;

impl CutRisk {
    pub(crate) fn start(&mut self, chains: RBig, going_on: RBig) {
        if !chains.is_zero() {
            *self.0.entry(going_on).or_default() += chains;
        }
    }

    pub(crate) fn is_none(&self) -> bool {
        self.0.is_empty() && self.1.is_zero()
    }

    pub(crate) fn is_rounded(&self) -> bool {
        !self.1.is_zero()
    }

    pub(crate) fn cuts_chains(&self) -> bool {
        !self.0.is_empty()
    }

    /// What rounding has lost.
    pub(crate) fn lost(&self) -> Fraction {
        Fraction(short(self.1.clone()))
    }

    /// The greatest chance that a chain goes on.
    pub(crate) fn going_on(&self) -> f64 {
        self.0.keys().next_back().map_or(0.0, |chance| chance.to_f64().value())
    }

    /// Adds a loss of so many in 2 to some power.
    pub(crate) fn lose(&mut self, parts: u128, power: u32) {
        self.1 += RBig::from_parts(parts.into(), UBig::ONE << power as usize);
    }

    /// By how many bits rounding must be finer to leave nine tenths of the bound to the chains, or half if there are
    /// none. Here and below, the bound is to be `closer` bits under the default.
    pub(crate) fn bits_too_coarse(&self, closer: u32) -> Option<u32> {
        let parts = if self.cuts_chains() { 10 } else { 2 };
        let excess = (&self.1 * RBig::from(UBig::from(parts * ONE_IN) << closer as usize)).floor();
        (!excess.is_zero()).then(|| dashu_int::ops::BitTest::bit_len(&excess) as u32)
    }

    /// Adds the risk of a part that is rolled once.
    #[inline]
    pub(crate) fn join(&mut self, other: Self) {
        if !other.is_none() {
            self.1 += other.1;
            other.0.into_iter().for_each(|(going_on, chains)| self.start(chains, going_on));
        }
    }

    /// Adds the risk of a part that is rolled `times` out of `total` on average.
    pub(crate) fn add(&mut self, other: Self, times: &UBig, total: &UBig) {
        if other.is_none() {
            return;
        }
        let share = Fraction::of(times.clone(), total.clone()).0;
        self.1 += short(other.1 * &share);
        for (going_on, chains) in other.0 {
            self.start(chains * &share, going_on);
        }
    }

    pub(crate) fn bound(&self, depth: usize) -> Fraction {
        let sum = self.0.iter().fold(short(self.1.clone()), |sum, (going_on, chains)| {
            sum + chains * going_on.pow(depth as isize)
        });
        Fraction(sum.min(RBig::ONE))
    }

    /// The least depth whose bound is small enough, or `None` if that is past `most`.
    pub(crate) fn safe_depth(&self, most: usize, closer: u32) -> Option<usize> {
        let is_safe =
            |depth: &usize| self.bound(*depth) < Fraction::of(1, UBig::from(ONE_IN) << closer as usize);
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

/// A number that is no less, with about 32 bits of its own, so that sums of such stay short.
pub(crate) fn short(number: RBig) -> RBig {
    use dashu_int::ops::BitTest;
    let places = (number.denominator().bit_len() + 32).saturating_sub(number.numerator().bit_len());
    let scale = UBig::ONE << places;
    RBig::from_parts((number * RBig::from(scale.clone())).ceil(), scale)
}
