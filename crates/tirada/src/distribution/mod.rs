//! The dense type for whole numbers, and its kernels: sums, powers and comparisons.

mod combine;
pub(crate) mod condition;
mod convolve;
pub(crate) mod explain;
pub(crate) mod fair;
pub(crate) mod fit;
pub(crate) mod laws;
mod power;
mod sampling;
pub(crate) mod statistics;
mod versus;

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::{Range, RangeInclusive};

use dashu_int::UBig;
use dashu_int::ops::BitTest;

use crate::budget::{Budget, Cost};
use crate::error::Result;
use crate::exact::{Count, Fraction, Quotient, Weight};
use crate::odds::{Odds, Outcomes};
pub(crate) use combine::mix;
pub use condition::{Comparison, Condition};
use fair::{Dice, FairSum};
pub use versus::Versus;

/// The outcomes of a roll, each with its whole number of ways out of one common total.
///
/// It is [`Odds`] of whole numbers, stored so that sums are fast. Two distributions are equal when they give the same
/// chances, whatever their totals.
///
/// ```
/// use tirada::{Condition, Distribution};
///
/// let roll = Distribution::die(6)?.sum_of(3)?;
/// assert_eq!(roll.ways(Condition::Exactly(10)).to_string(), "27");
/// assert_eq!(roll.total().to_string(), "216");
/// assert_eq!(roll.chance(Condition::AtLeast(16)).to_string(), "5/108");
/// assert_eq!(roll.modes(), [10, 11]);
/// # Ok::<(), tirada::Error>(())
/// ```
#[derive(Clone)]
pub struct Distribution {
    values: Values,
    len: usize,
    /// The ways of each outcome, none of them zero. A symmetric distribution stores only the lower half.
    ways: Vec<UBig>,
    total: Count,
}

#[derive(Clone)]
enum Values {
    /// Consecutive numbers from this one up.
    From(i64),
    /// Ascending numbers with gaps between them.
    Listed(Vec<i64>),
}

/// One outcome of a [`Distribution`].
#[derive(Clone, Copy, Debug)]
pub struct Outcome<'a> {
    value: i64,
    ways: &'a UBig,
    total: &'a Count,
}

impl Outcome<'_> {
    /// The result of the roll.
    pub fn value(&self) -> i64 {
        self.value
    }

    /// The ways to get it, out of the distribution's total.
    pub fn ways(&self) -> Count {
        Count(self.ways.clone())
    }

    /// Its exact chance.
    pub fn chance(&self) -> Fraction {
        Fraction::of(self.ways.clone(), self.total.0.clone())
    }

    /// The double nearest to its chance. With long counts this is much faster than reducing the fraction.
    pub fn decimal(&self) -> f64 {
        Quotient::new(&self.ways(), self.total).to_f64()
    }
}

impl Distribution {
    /// A fair die with faces from 1 to `sides`.
    ///
    /// # Errors
    ///
    /// If it has no sides, or more than ten million.
    pub fn die(sides: u64) -> Result<Self> {
        FairSum::of(Dice::new(1, sides)?).solve(&mut Budget::new())
    }

    /// A loaded die: each face with its relative weight, as in [`Odds::weighted`].
    ///
    /// ```
    /// use tirada::Distribution;
    ///
    /// let averaging_die = Distribution::weighted([(2, 1), (3, 2), (4, 2), (5, 1)])?;
    /// assert_eq!(averaging_die.mean().to_string(), "7/2");
    /// # Ok::<(), tirada::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If there are no faces, if a weight is negative, or if all are zero.
    pub fn weighted(faces: impl IntoIterator<Item = (i64, impl Weight)>) -> Result<Self> {
        Odds::weighted(faces).map(Self::from)
    }

    /// A roll that always gives `value`.
    pub fn constant(value: i64) -> Self {
        Self::consecutive(value, vec![UBig::ONE], UBig::ONE)
    }

    /// Outcomes from `first` up, none with no ways. The last must fit in 64 bits.
    pub(crate) fn consecutive(first: i64, ways: Vec<UBig>, total: UBig) -> Self {
        Self::symmetric(first, ways.len(), ways, total)
    }

    /// `len` outcomes from `first` up, of which those past `lower_half` mirror the ones in it.
    pub(crate) fn symmetric(first: i64, len: usize, lower_half: Vec<UBig>, total: UBig) -> Self {
        Self { values: Values::From(first), len, ways: lower_half, total: Count(total) }
    }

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

    /// From ascending outcomes, of which at least one has ways. Those with none are left out.
    pub(crate) fn from_sorted(pairs: impl Iterator<Item = (i64, UBig)>, total: UBig) -> Self {
        // Lists that grew by doubling could take twice the memory that is counted for them.
        let most = pairs.size_hint().0;
        let mut lists = (Vec::with_capacity(most), Vec::with_capacity(most));
        lists.extend(pairs.filter(|(_, ways)| !ways.is_zero()));
        let (mut values, mut ways): (Vec<i64>, Vec<UBig>) = lists;
        if ways.capacity() > ways.len() + 64 {
            values.shrink_to_fit();
            ways.shrink_to_fit();
        }
        let len = values.len();
        let has_gaps = values[len - 1].abs_diff(values[0]) >= len as u64;
        Self {
            values: if has_gaps { Values::Listed(values) } else { Values::From(values[0]) },
            len,
            ways,
            total: Count(total),
        }
    }

    /// The number of equally likely ways in all. For a sum of fair dice it is the product of their sides.
    pub fn total(&self) -> &Count {
        &self.total
    }

    /// The least outcome.
    pub fn min(&self) -> i64 {
        self.value_at(0)
    }

    /// The greatest outcome.
    pub fn max(&self) -> i64 {
        self.value_at(self.len - 1)
    }

    /// Every possible outcome, from the least.
    pub fn outcomes(&self) -> impl DoubleEndedIterator<Item = Outcome<'_>> + ExactSizeIterator + Clone {
        self.pairs().map(|(value, ways)| Outcome { value, ways, total: &self.total })
    }

    /// The ways that meet a condition.
    pub fn ways(&self, condition: Condition) -> Count {
        Count(self.ways_among(self.positions(&condition.range())))
    }

    /// The chance of meeting a condition.
    pub fn chance(&self, condition: Condition) -> Fraction {
        Fraction::of(self.ways(condition).0, self.total.0.clone())
    }

    pub(crate) fn len(&self) -> usize {
        self.len
    }

    /// The outcome, if there is only one.
    pub(crate) fn certain(&self) -> Option<i64> {
        (self.len == 1).then(|| self.min())
    }

    /// Whether the ways are the same too, and not only the chances.
    pub(crate) fn is_same_as(&self, other: &Self) -> bool {
        self.pairs().eq(other.pairs())
    }

    /// Both ends must still fit in 64 bits.
    pub(crate) fn shifted(&self, by: i64) -> Self {
        let values = match &self.values {
            Values::From(first) => Values::From(first + by),
            Values::Listed(values) => Values::Listed(values.iter().map(|value| value + by).collect()),
        };
        Self { values, len: self.len, ways: self.ways.clone(), total: self.total.clone() }
    }

    pub(crate) fn is_mirrored(&self) -> bool {
        self.ways.len() < self.len
    }

    pub(crate) fn value_at(&self, position: usize) -> i64 {
        match &self.values {
            Values::From(first) => first + position as i64,
            Values::Listed(values) => values[position],
        }
    }

    pub(crate) fn ways_at(&self, position: usize) -> &UBig {
        self.ways.get(position).unwrap_or_else(|| &self.ways[self.len - 1 - position])
    }

    pub(crate) fn pairs(&self) -> impl DoubleEndedIterator<Item = (i64, &UBig)> + ExactSizeIterator + Clone {
        (0..self.len).map(|position| (self.value_at(position), self.ways_at(position)))
    }

    /// The positions of the outcomes that lie in a range.
    pub(crate) fn positions(&self, values: &RangeInclusive<i64>) -> Range<usize> {
        let below = |value: i128| match &self.values {
            Values::From(first) => (value - i128::from(*first)).clamp(0, self.len as i128) as usize,
            Values::Listed(values) => values.partition_point(|&listed| i128::from(listed) < value),
        };
        let start = below((*values.start()).into());
        start..below(i128::from(*values.end()) + 1).max(start)
    }

    pub(crate) fn ways_among(&self, positions: Range<usize>) -> UBig {
        positions.fold(UBig::ZERO, |sum, position| sum + self.ways_at(position))
    }

    /// The length of the longest count, at most.
    pub(crate) fn bits(&self) -> f64 {
        self.total.0.bit_len() as f64
    }

    /// The base-2 logarithm of the total, or a little more.
    pub(crate) fn log_total(&self) -> f64 {
        self.total.to_u64().map_or(self.bits(), |total| (total as f64).log2() * (1.0 + 1e-12))
    }

    pub(crate) fn bytes(&self) -> f64 {
        let listed = if let Values::Listed(values) = &self.values { size_of_val(&values[..]) } else { 0 };
        self.ways.len() as f64 * Cost::bytes_of_count(self.bits()) + listed as f64
    }

    /// Refuses if a pass such as [`Self::map`], which counts no memory itself, would not fit.
    #[inline]
    pub(crate) fn room_for_a_pass(&self, budget: &mut Budget) -> Result<()> {
        // Its pairs are listed and sorted, and then parted.
        let lists = 2 * size_of::<(i64, UBig)>() - size_of::<UBig>();
        budget.claim(Cost::of_table(self.len as f64, lists as f64, self.bits()).bytes).map(drop)
    }
}

impl<'a> Outcomes<'a> for &'a Distribution {
    type Outcome = i64;

    fn pairs(self) -> impl ExactSizeIterator<Item = (i64, &'a UBig)> {
        Distribution::pairs(self)
    }

    fn all_ways(self) -> &'a UBig {
        &self.total.0
    }
}

impl From<Odds<i64>> for Distribution {
    fn from(odds: Odds<i64>) -> Self {
        let (ways, total) = odds.into_parts();
        Self::from_pairs(ways, total)
    }
}

impl From<&Distribution> for Odds<i64> {
    fn from(roll: &Distribution) -> Self {
        Self::distinct(
            roll.pairs().map(|(value, ways)| (value, ways.clone())).collect(),
            roll.total.0.clone(),
        )
    }
}

impl From<Distribution> for Odds<i64> {
    fn from(roll: Distribution) -> Self {
        Self::from(&roll)
    }
}

impl PartialEq for Distribution {
    fn eq(&self, other: &Self) -> bool {
        if self.total == other.total {
            return self.is_same_as(other);
        }
        let is_alike = |((a, a_ways), (b, b_ways)): ((i64, &UBig), (i64, &UBig))| {
            a == b && a_ways * &other.total.0 == b_ways * &self.total.0
        };
        self.len == other.len && self.pairs().zip(other.pairs()).all(is_alike)
    }
}

impl Eq for Distribution {}

/// Equal distributions may differ in all their ways, so only the outcomes count.
impl Hash for Distribution {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.len, self.min(), self.value_at(self.len / 2), self.max()).hash(state);
    }
}

impl fmt::Debug for Distribution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.pairs()).finish()
    }
}

/// The outcomes of some odds, and the odds of each place in that list.
pub fn numbered<T>(odds: Odds<T>) -> (Vec<T>, Distribution) {
    let (pairs, total) = odds.into_parts();
    let (outcomes, ways) = pairs.into_iter().unzip();
    (outcomes, Distribution::consecutive(0, ways, total))
}
