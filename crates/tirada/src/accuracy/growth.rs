//! How large a roll can be in its far tail, which is what bounds the error of an estimated mean.
//!
//! A roll X is described by upper bounds on its norms, E[|X|^p]^(1/p). They follow from those of its parts by the
//! inequalities of Minkowski and Hölder, whether or not the parts are independent. A share ε of its cases then adds at most
//! ‖X‖_p ε^(1 − 1/p) to its mean.

use std::array;

/// The norms are those for p = 2, 4, 8 and so on, and the last is the greatest value.
const NORMS: usize = 13;

/// Covers the rounding of floats.
const MARGIN: f64 = 1.001;

#[derive(Clone, Copy)]
pub(crate) struct Growth([f64; NORMS]);

/// One over p.
fn root(norm: usize) -> f64 {
    if norm + 1 >= NORMS { 0.0 } else { 0.5f64.powi(norm as i32 + 1) }
}

/// Nothing times anything is nothing, even if that has no bound.
fn product(a: f64, b: f64) -> f64 {
    if a == 0.0 || b == 0.0 { 0.0 } else { a * b }
}

impl Growth {
    pub(crate) const NOTHING: Self = Self::at_most(0.0);
    pub(crate) const ONE: Self = Self::at_most(1.0);
    pub(crate) const UNKNOWN: Self = Self::at_most(f64::INFINITY);

    pub(crate) const fn at_most(size: f64) -> Self {
        Self([size; NORMS])
    }

    /// The number of tries, where each is followed by another with at most this chance. It is no more than 1 plus an
    /// exponential wait of rate λ, whose norm is (p!)^(1/p) / λ, and so under (p + 1) / 2λ.
    pub(crate) fn tries(going_on: f64) -> Self {
        let rate = (-going_on.ln()).max(0.0);
        Self(array::from_fn(|norm| {
            if going_on == 0.0 { 1.0 } else { 1.0 + (1.0 / root(norm) + 1.0) / (2.0 * rate) }
        }))
    }

    pub(crate) fn is_known(self) -> bool {
        self.0[0].is_finite()
    }

    fn norm(self, norm: usize) -> f64 {
        self.0[norm.min(NORMS - 1)]
    }

    pub(crate) fn sixteenth_norm(self) -> f64 {
        self.norm(3)
    }

    /// Only its greatest value, which holds whatever the roll is conditioned on.
    pub(crate) fn greatest(self) -> f64 {
        self.norm(NORMS)
    }

    pub(crate) fn plus(self, other: Self) -> Self {
        Self(array::from_fn(|norm| self.0[norm] + other.0[norm]))
    }

    /// Also the sum of as many rolls of one as the other says.
    pub(crate) fn times(self, other: Self) -> Self {
        Self(array::from_fn(|norm| {
            let either_bounded =
                product(self.greatest(), other.0[norm]).min(product(self.0[norm], other.greatest()));
            either_bounded.min(product(self.norm(norm + 1), other.norm(norm + 1)))
        }))
    }

    pub(crate) fn power(self, exponent: u32) -> Self {
        let further = exponent.next_power_of_two().ilog2() as usize;
        Self(array::from_fn(|norm| self.norm(norm + further).powf(exponent.into())))
    }

    /// One of the two, where which may depend on what they show.
    pub(crate) fn either(self, other: Self) -> Self {
        let greater = |norm: usize| self.0[norm].max(other.0[norm]) * 2f64.powf(root(norm));
        Self(array::from_fn(|norm| greater(norm).min(self.0[norm] + other.0[norm]).min(greater(NORMS - 1))))
    }

    /// Given something that has at least this chance.
    pub(crate) fn given(self, chance: f64) -> Self {
        Self(array::from_fn(|norm| product(self.0[norm], chance.powf(-root(norm))).min(self.greatest())))
    }

    /// The most that a share of its cases adds to the mean of a power of it, which is 1 or 2.
    pub(crate) fn tail(self, share: f64, power: i32) -> f64 {
        let by = |norm: usize| self.0[norm].powi(power) * share.powf(1.0 - f64::from(power) * root(norm));
        MARGIN * (0..NORMS).map(by).fold(f64::INFINITY, f64::min)
    }
}
