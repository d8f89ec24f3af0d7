//! Rounding for programs that feed a die into itself, and how far off that leaves their outputs.

use dashu_int::UBig;
use dashu_int::ops::BitTest;

use super::Truncation;
use crate::distribution::Distribution;
use crate::exact::Fraction;

/// A die that is fed into itself doubles the length of its counts each time, so no exact answer is within reach.
/// Past this many bits, the counts are cut to [`ROUNDED_BITS`].
const LONGEST_BITS: f64 = 65_536.0;
const ROUNDED_BITS: usize = 1024;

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

/// A bound on the error of every die of a program so far, as a power of 2.
///
/// The error of a die is at most the sum of those of the rounded dice that go into one roll of it. Each of them
/// multiplies its total by a number of [`ROUNDED_BITS`] bits, so the length of the total tells how many there can be.
#[derive(Default)]
pub(crate) struct Rounding(Option<f64>);

impl Rounding {
    pub(crate) fn has_begun(&self) -> bool {
        self.0.is_some()
    }

    fn of(&self, die: &Distribution) -> Option<f64> {
        Some(self.0? + (1.0 + die.bits() / (ROUNDED_BITS - 24) as f64).log2())
    }

    /// Hears that a die is about to be rounded, which moves each count by less than 1.
    pub(crate) fn note(&mut self, die: &Distribution) {
        let own = (die.len() as f64).log2() + 2.0 - ROUNDED_BITS as f64;
        self.0 = Some(self.of(die).map_or(own, |earlier| earlier.max(own) + 1.0));
    }

    /// Hears that only some ways of a roll were kept, which magnifies any error in them.
    pub(crate) fn condition(&mut self, kept: &UBig, all: &UBig) {
        if let Some(error) = self.0.as_mut().filter(|_| kept != all && !kept.is_zero()) {
            *error += (all.bit_len() - kept.bit_len() + 2) as f64;
        }
    }

    pub(crate) fn truncation(&self, output: &Distribution) -> Option<Truncation> {
        let bound = Fraction::of(1, UBig::ONE << (-self.of(output)?).max(0.0) as usize);
        Some(Truncation { depth: 0, bound, cuts_chains: false, regret: Fraction::default() })
    }
}
