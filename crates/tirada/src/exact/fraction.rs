use std::fmt;
use std::str::FromStr;

use dashu_int::ops::UnsignedAbs;
use dashu_int::{IBig, Sign, UBig};
use dashu_ratio::RBig;

use super::{Count, Weight};
use crate::error::{Error, ErrorKind, Result};

/// An exact fraction in lowest terms. It prints as `1/6`, or as `7` when it is whole.
///
/// It is read exactly from a fraction, a decimal with a point or a comma, or a percentage:
///
/// ```
/// use tirada::Fraction;
///
/// for text in ["3/5", "0.6", "0,6", "60%"] {
///     assert_eq!(text.parse::<Fraction>()?.to_string(), "3/5");
/// }
/// # Ok::<(), tirada::Error>(())
/// ```
///
/// It has the usual operators, by value or by reference, and with an `i64` on the right:
///
/// ```
/// use tirada::Fraction;
///
/// let no_six = Fraction::new(5, 6)?.pow(4);
/// assert_eq!(Fraction::from(1) - &no_six, "671/1296".parse()?);
/// assert!(no_six * 2 < Fraction::from(1));
/// # Ok::<(), tirada::Error>(())
/// ```
///
/// # Panics
///
/// As with Rust's own integers, `/` panics on a divisor of zero. [`Self::checked_div`] does not.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fraction(pub(crate) RBig);

/// Some chances as ways out of the least total that suits them all.
pub fn over_one_total<const N: usize>(chances: [&Fraction; N]) -> ([Count; N], Count) {
    let total = chances.iter().fold(UBig::ONE, |total, chance| {
        &total / dashu_int::ops::Gcd::gcd(&total, &chance.denominator().0) * chance.denominator().0
    });
    (chances.map(|chance| Count(chance.numerator().0 * (&total / chance.denominator().0))), Count(total))
}

impl Fraction {
    /// One number over another.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::DivisionByZero`] if the denominator is zero.
    pub fn new(numerator: impl Weight, denominator: impl Weight) -> Result<Self> {
        let quotient = numerator.into_fraction().checked_div(&denominator.into_fraction());
        quotient.ok_or_else(|| ErrorKind::DivisionByZero.into())
    }

    /// `whole` must not be zero.
    pub(crate) fn of(part: impl Into<IBig>, whole: impl Into<UBig>) -> Self {
        Self(RBig::from_parts(part.into(), whole.into()))
    }

    /// As so many ways out of a total, if it is from 0 to 1.
    pub(crate) fn as_chance(&self) -> Result<(UBig, UBig)> {
        if self.is_negative() || self.0 > RBig::ONE {
            return Err(ErrorKind::NotAChance.into());
        }
        Ok((self.numerator().0, self.denominator().0))
    }

    /// One less this.
    pub(crate) fn complement(&self) -> Self {
        Self(RBig::ONE - &self.0)
    }

    /// The numerator, without its sign.
    pub fn numerator(&self) -> Count {
        Count(self.0.numerator().unsigned_abs())
    }

    /// The denominator, which is 1 for a whole number.
    pub fn denominator(&self) -> Count {
        Count(self.0.denominator().clone())
    }

    /// Whether this is zero.
    pub fn is_zero(&self) -> bool {
        self.0.is_zero()
    }

    /// Whether this is less than zero.
    pub fn is_negative(&self) -> bool {
        self.0.sign() == Sign::Negative
    }

    /// One over this: the N of "one in N". Zero has none.
    pub fn reciprocal(&self) -> Option<Self> {
        (!self.is_zero()).then(|| Self(RBig::ONE / &self.0))
    }

    /// This over another, unless the other is zero.
    pub fn checked_div(&self, other: &Self) -> Option<Self> {
        (!other.is_zero()).then(|| self / other)
    }

    /// This to a power.
    pub fn pow(&self, exponent: u32) -> Self {
        Self(self.0.pow(exponent as isize))
    }

    /// This without its sign.
    pub fn abs(&self) -> Self {
        if self.is_negative() { -self } else { self.clone() }
    }

    /// The greatest whole number that is no more than this, if it fits in 64 bits.
    pub fn floor(&self) -> Option<i64> {
        self.0.floor().try_into().ok()
    }

    /// The nearest double.
    pub fn to_f64(&self) -> f64 {
        self.0.to_f64().value()
    }
}

impl From<i64> for Fraction {
    fn from(whole: i64) -> Self {
        Self(whole.into())
    }
}

impl From<Count> for Fraction {
    fn from(count: Count) -> Self {
        Self(count.0.into())
    }
}

impl FromStr for Fraction {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        signed(text.trim())
            .map(Self)
            .ok_or_else(|| ErrorKind::NotANumber { text: text.into() }.at(0..text.len()))
    }
}

fn signed(text: &str) -> Option<RBig> {
    match text.strip_prefix(['-', '−']) {
        Some(rest) => unsigned(rest).map(|number| -number),
        None => unsigned(text.strip_prefix('+').unwrap_or(text)),
    }
}

fn unsigned(text: &str) -> Option<RBig> {
    if let Some(percent) = text.strip_suffix('%') {
        return Some(decimal(percent)? / RBig::from(100));
    }
    let Some((above, below)) = text.split_once('/') else { return decimal(text) };
    Some(decimal(above)? / decimal(below).filter(|below| !below.is_zero())?)
}

fn decimal(text: &str) -> Option<RBig> {
    let text = text.trim();
    let (whole, decimals) = text.split_once(['.', ',']).unwrap_or((text, ""));
    let digits = [whole, decimals].concat();
    let number: UBig = digits.bytes().all(|byte| byte.is_ascii_digit()).then(|| digits.parse().ok())??;
    Some(RBig::from_parts(number.into(), UBig::from(10u8).pow(decimals.len())))
}

impl fmt::Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (above, below) = (self.0.numerator(), self.0.denominator());
        let text = if below.is_one() { above.to_string() } else { format!("{above}/{below}") };
        f.pad_integral(!self.is_negative(), "", text.trim_start_matches('-'))
    }
}

impl fmt::Debug for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
