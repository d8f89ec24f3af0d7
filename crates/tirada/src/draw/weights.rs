use dashu_int::UBig;
use dashu_int::ops::{BitTest, Gcd, UnsignedAbs};

use crate::budget::{Budget, Cost};
use crate::error::{ErrorKind, Result};
use crate::exact::{Count, Fraction};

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
        let equal = Self::equal(weights.len() as u64)?;
        if let Some(entry) = weights.iter().position(Fraction::is_negative) {
            return Err(ErrorKind::NegativeWeight { entry }.into());
        }
        // Over fractions in lowest terms, the unit is the gcd of the numerators over the lcm of the denominators.
        let (mut above, mut below) = (UBig::ZERO, UBig::ONE);
        let step = |below: &UBig| 40.0 + below.bit_len() as f64 / 8.0;
        for weight in weights.iter().filter(|weight| !weight.is_zero()) {
            above = above.gcd(weight.0.numerator().unsigned_abs());
            let missing = weight.0.denominator() / (&below).gcd(weight.0.denominator());
            if !missing.is_one() {
                below *= missing;
                let (count, bytes) = (weights.len() as f64, Cost::bytes_of_count(below.bit_len() as f64));
                budget.admit(Cost {
                    outcomes: 0.0,
                    bytes: 2.0 * count * bytes,
                    work: count * step(&below),
                })?;
            }
            budget.spend(step(&below))?;
        }
        if above.is_zero() {
            return Err(ErrorKind::AllWeightsZero.into());
        }
        let in_units = |weight: &Fraction| {
            weight.0.numerator().unsigned_abs() / &above * (&below / weight.0.denominator())
        };
        let whole: Vec<UBig> = weights.iter().map(in_units).collect();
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
    pub(super) fn whole(&self) -> &[UBig] {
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
