//! The figures that sum a distribution up.

use std::cmp::Ordering;

use dashu_int::{IBig, UBig};

use super::{Condition, Distribution};
use crate::error::Result;
use crate::exact::{Fraction, Quotient, smooth};
use crate::odds::owner_of;

impl Distribution {
    /// The average outcome.
    pub fn mean(&self) -> Fraction {
        let (part, whole) = self.mean_parts();
        Fraction::of(part, whole)
    }

    /// The mean squared distance from the mean. Its square root is the standard deviation.
    pub fn variance(&self) -> Fraction {
        let (part, whole) = self.variance_parts();
        Fraction::of(part, whole)
    }

    /// The least outcome whose cumulative chance reaches 1/2.
    pub fn median(&self) -> i64 {
        if self.is_mirrored() {
            return self.value_at((self.len() - 1) / 2);
        }
        self.reaching(&((&self.total().0 + 1u8) >> 1))
    }

    /// The least outcome whose cumulative chance reaches `share`. At 0 it is the least outcome of all.
    ///
    /// ```
    /// use tirada::{Distribution, Fraction};
    ///
    /// // Nine fireballs in ten do 34 damage or less.
    /// assert_eq!(Distribution::die(6)?.sum_of(8)?.quantile(&Fraction::new(9, 10)?)?, 34);
    /// # Ok::<(), tirada::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`ErrorKind::NotAChance`](crate::ErrorKind::NotAChance) if `share` is not from 0 to 1.
    pub fn quantile(&self, share: &Fraction) -> Result<i64> {
        let (above, below) = share.as_chance()?;
        Ok(self.reaching(&((&self.total().0 * above + &below - 1u8) / below)))
    }

    /// The least outcome that has this many ways with all those below it.
    fn reaching(&self, ways: &UBig) -> i64 {
        if ways.is_zero() { self.min() } else { owner_of(self.pairs(), &(ways - 1u8)) }
    }

    /// The most likely outcomes, from the least.
    pub fn modes(&self) -> Vec<i64> {
        let (mut modes, mut most) = (Vec::new(), self.ways_at(0));
        for (value, ways) in self.pairs() {
            match ways.cmp(most) {
                Ordering::Greater => {
                    most = ways;
                    modes.clear();
                    modes.push(value);
                }
                Ordering::Equal => modes.push(value),
                Ordering::Less => {}
            }
        }
        modes
    }

    fn mean_parts(&self) -> (IBig, UBig) {
        let (total, ends, offset) = (&self.total().0, IBig::from(self.min()) + self.max(), self.moment(1));
        if offset.is_zero() { (ends, 2u8.into()) } else { (offset + ends * total, total << 1) }
    }

    fn variance_parts(&self) -> (IBig, UBig) {
        let (total, offset) = (&self.total().0, self.moment(1));
        if offset.is_zero() {
            (self.moment(2), total << 2)
        } else {
            (self.moment(2) * total - offset.sqr(), total.sqr() << 2)
        }
    }

    /// The sum over all ways of a power of twice the distance from the middle of the range. A mirrored distribution has the
    /// same on both sides, but for the sign.
    fn moment(&self, power: usize) -> IBig {
        let (terms, sides) = match (self.is_mirrored(), power % 2) {
            (true, 1) => (0, 0),
            (true, _) => (self.len() / 2, 2),
            (false, _) => (self.len(), 1),
        };
        let ends = i128::from(self.min()) + i128::from(self.max());
        let term = |(value, ways): (i64, &UBig)| ways * IBig::from(2 * i128::from(value) - ends).pow(power);
        self.pairs().take(terms).map(term).sum::<IBig>() * sides
    }
}

/// The mean and the variance in lowest terms. With millions of digits, this is much quicker than making fractions of them.
pub fn moments(odds: &Distribution) -> [Quotient; 2] {
    let primes = smooth::primes_of(&odds.total().0);
    [odds.mean_parts(), odds.variance_parts()]
        .map(|(part, whole)| Quotient::lowest(part, whole, primes.as_ref()))
}

/// The quantile of an estimate whose chances are within `bound` of the true ones, unless that leaves it open.
pub fn settled_quantile(odds: &Distribution, share: &Fraction, bound: &Fraction) -> Result<Option<i64>> {
    let outcome = odds.quantile(share)?;
    let is_settled = odds.chance(Condition::AtMost(outcome)) - bound >= *share
        && odds.chance(Condition::LessThan(outcome)) + bound < *share;
    Ok((is_settled || bound.is_zero()).then_some(outcome))
}
