//! Long whole numbers built by halving, so that each multiplication has factors of a like size.

use dashu_int::UBig;

/// The ways to choose `k` things out of `n`.
pub(crate) fn binomial(n: u64, k: u64) -> UBig {
    if k > n {
        return UBig::ZERO;
    }
    let k = k.min(n - k);
    product(n - k, n) / product(0, k)
}

pub(crate) fn factorial(n: usize) -> UBig {
    product(0, n as u64)
}

/// The product of the numbers above `low`, up to `high`.
fn product(low: u64, high: u64) -> UBig {
    if high - low <= 16 {
        return (low..high).fold(UBig::ONE, |product, factor| product * (factor + 1));
    }
    let middle = low.midpoint(high);
    product(low, middle) * product(middle, high)
}

/// The number with these digits, the first most significant. They may be larger than the base.
pub(crate) fn in_base(digits: &[UBig], base: &UBig) -> UBig {
    if digits.len() <= 32 {
        return digits.iter().fold(UBig::ZERO, |number, digit| number * base + digit);
    }
    let (high, low) = digits.split_at(digits.len() / 2);
    in_base(high, base) * base.pow(low.len()) + in_base(low, base)
}
