use dashu_int::UBig;

/// The ways to choose `k` things out of `n`.
pub(crate) fn binomial(n: u64, k: u64) -> UBig {
    if k > n {
        return UBig::ZERO;
    }
    let k = k.min(n - k);
    product(n - k, n) / product(0, k)
}

/// The product of the numbers above `low`, up to `high`. Halving keeps the factors of a like size.
fn product(low: u64, high: u64) -> UBig {
    if high - low <= 16 {
        return (low..high).fold(UBig::ONE, |product, factor| product * (factor + 1));
    }
    let middle = low.midpoint(high);
    product(low, middle) * product(middle, high)
}
