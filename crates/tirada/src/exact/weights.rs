//! Relative weights, and their whole terms.

use dashu_int::UBig;
use dashu_int::ops::{BitTest, Gcd, UnsignedAbs};

use super::{Count, Fraction};
use crate::budget::{Budget, Cost};
use crate::error::{ErrorKind, Result};

/// The entries of a draw, as their relative weights in lowest whole terms. Entries are numbered from 0.
///
/// ```
/// use tirada::Weights;
///
/// let weights = Weights::new(&["1.5".parse()?, "0".parse()?, "1".parse()?])?;
/// assert_eq!(weights.total().to_string(), "5");
/// assert_eq!(weights.chances().map(|chance| chance.to_string()).collect::<Vec<_>>(), ["3/5", "0", "2/5"]);
/// # Ok::<(), tirada::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weights {
    entries: u64,
    /// Empty when every weight is 1.
    whole: Vec<UBig>,
    total: Count,
}

impl Weights {
    /// Entries that all have the same chance.
    pub fn equal(entries: u64) -> Result<Self> {
        if entries == 0 {
            return Err(ErrorKind::NoEntries.into());
        }
        Ok(Self { entries, whole: Vec::new(), total: entries.into() })
    }

    /// An entry for each weight. None may be negative, and an entry of weight 0 is never drawn.
    pub fn new(weights: &[Fraction]) -> Result<Self> {
        Self::new_within(weights, &mut Budget::new())
    }

    /// [`Self::new`] under a budget. Many different denominators make the whole terms very long.
    pub fn new_within(weights: &[Fraction], budget: &mut Budget) -> Result<Self> {
        let mut whole = whole_weights(weights, budget)?;
        let equal = Self::equal(weights.len() as u64)?;
        let mut common = UBig::ZERO;
        for weight in whole.iter().filter(|weight| !weight.is_zero()) {
            common = common.gcd(weight);
            if common.is_one() {
                break;
            }
            budget.spend(gcd_work(weight))?;
        }
        if common.is_zero() {
            return Err(ErrorKind::AllWeightsZero.into());
        } else if !common.is_one() {
            whole.iter_mut().for_each(|weight| *weight /= &common);
        }
        if whole.iter().all(UBig::is_one) {
            return Ok(equal);
        }
        Ok(Self { total: Count(whole.iter().sum()), whole, ..equal })
    }

    /// The number of entries.
    pub fn entries(&self) -> u64 {
        self.entries
    }

    /// The number of entries that can be drawn: those whose weight is not 0.
    pub fn eligible(&self) -> u64 {
        self.entries - self.whole.iter().filter(|weight| weight.is_zero()).count() as u64
    }

    /// Whether all entries have the same chance.
    pub fn are_equal(&self) -> bool {
        self.whole.is_empty()
    }

    /// The sum of the weights in lowest whole terms.
    pub fn total(&self) -> &Count {
        &self.total
    }

    /// The weights in lowest whole terms, or none if they are equal.
    pub(crate) fn whole(&self) -> &[UBig] {
        &self.whole
    }

    /// Each entry's weight in lowest whole terms.
    pub fn lowest_terms(&self) -> impl Iterator<Item = Count> {
        (0..self.entries).map(|entry| Count(self.whole.get(entry as usize).cloned().unwrap_or(UBig::ONE)))
    }

    /// Each entry's chance of being drawn first.
    pub fn chances(&self) -> impl Iterator<Item = Fraction> {
        self.lowest_terms().map(|tickets| Fraction::of(tickets.0, self.total.0.clone()))
    }
}

/// The work of a gcd or a division with one long number and one short.
fn gcd_work(long: &UBig) -> f64 {
    40.0 + long.bit_len() as f64 / 8.0
}

/// One weight or more, none of them negative, times the least common multiple of their denominators.
pub(crate) fn whole_weights(weights: &[Fraction], budget: &mut Budget) -> Result<Vec<UBig>> {
    if weights.is_empty() {
        return Err(ErrorKind::NoEntries.into());
    } else if let Some(entry) = weights.iter().position(Fraction::is_negative) {
        return Err(ErrorKind::NegativeWeight { entry }.into());
    }
    let (count, mut below) = (weights.len() as f64, UBig::ONE);
    for weight in weights {
        let missing = weight.0.denominator() / (&below).gcd(weight.0.denominator());
        if !missing.is_one() {
            below *= missing;
            let bytes = 2.0 * count * Cost::bytes_of_count(below.bit_len() as f64);
            budget.admit(Cost { outcomes: 0.0, bytes, work: count * gcd_work(&below) })?;
        }
        budget.spend(gcd_work(&below))?;
    }
    let whole = |weight: &Fraction| weight.0.numerator().unsigned_abs() * (&below / weight.0.denominator());
    Ok(weights.iter().map(whole).collect())
}

/// An exact number that can be a weight: an integer, a [`Count`] or a [`Fraction`].
///
/// Floats are not, since `0.1` is not a tenth. Parse a [`Fraction`] from the text instead.
pub trait Weight {
    /// The same number.
    fn into_fraction(self) -> Fraction;
}

macro_rules! integer_weights {
    ($($integer:ty),+) => {$(
        impl Weight for $integer {
            fn into_fraction(self) -> Fraction {
                Fraction(self.into())
            }
        }
    )+};
}

integer_weights!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize);

impl Weight for Count {
    fn into_fraction(self) -> Fraction {
        self.into()
    }
}

impl Weight for Fraction {
    fn into_fraction(self) -> Fraction {
        self
    }
}

impl<W: Weight + Clone> Weight for &W {
    fn into_fraction(self) -> Fraction {
        self.clone().into_fraction()
    }
}
