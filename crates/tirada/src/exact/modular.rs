//! Arithmetic modulo a prime that is just under 2^28.

use dashu_int::IBig;
use dashu_int::ops::RemEuclid;

pub(super) const PRIME_BITS: f64 = 27.99;

/// So many products of two residues add up within 64 bits.
pub(super) const PRODUCTS_AT_ONCE: usize = 255;

const FIRST: u32 = (1 << 28) - 57;

#[derive(Clone, Copy)]
pub(super) struct Prime(pub(super) u32);

impl Prime {
    /// From the greatest down. The first is known, which saves looking for it.
    pub(super) fn all() -> impl Iterator<Item = Self> {
        let is_prime =
            |number: &u32| *number == FIRST || (2..1 << 14).all(|factor| !number.is_multiple_of(factor));
        (1 << 27..=FIRST).rev().filter(is_prime).map(Self)
    }

    #[inline]
    pub(super) fn reduce(self, number: u64) -> u32 {
        // It is nearly always the first, and dividing by a constant takes only multiplications.
        (if self.0 == FIRST { number % u64::from(FIRST) } else { number % u64::from(self.0) }) as u32
    }

    pub(super) fn residue(self, number: &IBig) -> u32 {
        u32::try_from(number.rem_euclid(IBig::from(self.0))).unwrap_or_default()
    }

    #[inline]
    pub(super) fn times(self, a: u32, b: u32) -> u32 {
        self.reduce(u64::from(a) * u64::from(b))
    }

    /// By Fermat's little theorem.
    pub(super) fn inverse(self, number: u32) -> u32 {
        let step = |power, bit: u32| {
            self.times(self.times(power, power), if (self.0 - 2) >> bit & 1 == 1 { number } else { 1 })
        };
        (0..28).rev().fold(1, step)
    }
}
