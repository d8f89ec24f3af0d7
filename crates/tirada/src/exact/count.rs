use std::fmt;
use std::str::FromStr;

use dashu_int::UBig;

use crate::error::{Error, ErrorKind, Result};

/// A number of ways: a whole number from zero up, of any length.
///
/// It has the operators of an unsigned integer, by value or by reference, and with a `u64` on the right.
///
/// ```
/// use tirada::Count;
///
/// let yahtzees = Count::from(6);
/// assert_eq!(Count::from(6).pow(5) - &yahtzees, Count::from(7770));
/// assert_eq!(yahtzees.checked_sub(&Count::from(7)), None);
/// ```
///
/// # Panics
///
/// As with Rust's own integers, `-` panics below zero, and `/` and `%` on a divisor of zero. [`Self::checked_sub`] and
/// [`Self::checked_div`] do not.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Count(pub(crate) UBig);

impl Count {
    /// Whether this is zero.
    pub fn is_zero(&self) -> bool {
        self.0.is_zero()
    }

    /// The same number, if it fits in 64 bits.
    pub fn to_u64(&self) -> Option<u64> {
        u64::try_from(&self.0).ok()
    }

    /// This less another, unless the other is greater.
    pub fn checked_sub(&self, other: &Self) -> Option<Self> {
        (self >= other).then(|| self - other)
    }

    /// This over another and rounded down, unless the other is zero.
    pub fn checked_div(&self, other: &Self) -> Option<Self> {
        (!other.is_zero()).then(|| self / other)
    }

    /// This to a power.
    pub fn pow(&self, exponent: u32) -> Self {
        Self(self.0.pow(exponent as usize))
    }

    /// The number with these bytes, least significant first.
    pub fn from_le_bytes(bytes: &[u8]) -> Self {
        Self(UBig::from_le_bytes(bytes))
    }

    /// Its bytes, least significant first, for passing it to another library of big integers.
    pub fn to_le_bytes(&self) -> Vec<u8> {
        self.0.to_le_bytes().into()
    }
}

impl From<u64> for Count {
    fn from(count: u64) -> Self {
        Self(count.into())
    }
}

/// Reads decimal digits, and nothing else.
impl FromStr for Count {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let number = text.bytes().all(|byte| byte.is_ascii_digit()).then(|| text.parse().ok()).flatten();
        number.map(Self).ok_or_else(|| ErrorKind::NotANumber { text: text.into() }.at(0..text.len()))
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.0, f)
    }
}

impl fmt::Debug for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
