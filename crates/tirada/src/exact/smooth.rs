//! Lowest terms without a long greatest common divisor, which takes quadratic time. The total of a roll is nearly always
//! a product of small primes, and then only those can cancel.

use dashu_int::UBig;
use dashu_int::ops::{BitTest, Gcd};

/// Under this many bits, Euclid's algorithm is as quick.
const LONG: usize = 100_000;
const SMALL: u32 = 200;

/// The product of the primes of a long number, if they are all small.
pub(crate) fn primes_of(number: &UBig) -> Option<UBig> {
    if number.bit_len() < LONG {
        return None;
    }
    let (mut rest, mut primes) = (number >> number.trailing_zeros()?, UBig::from(2u8));
    for factor in (3..SMALL).step_by(2) {
        if &rest % factor == 0 {
            rest.remove(&factor.into());
            primes *= factor;
        }
    }
    rest.is_one().then_some(primes)
}

/// `primes` is a multiple of every prime of `whole`, or `None`.
pub(crate) fn in_lowest_terms(mut part: UBig, mut whole: UBig, primes: Option<&UBig>) -> (UBig, UBig) {
    let mut tried = primes.filter(|_| !part.is_zero()).unwrap_or(&whole).clone();
    loop {
        let common = (&tried).gcd(&part).gcd(&whole);
        (part, whole) = (part / &common, whole / &common);
        if common.is_one() || primes.is_none() {
            return (part, whole);
        }
        tried = common.sqr();
    }
}
