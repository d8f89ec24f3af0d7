//! Chances in 127 binary places, for the inner loops of estimates.
//!
//! Every operation rounds down, so a sum of such chances falls short of 1 by at least all that was lost.

use dashu_int::UBig;

pub(crate) type Fixed = u128;

pub(crate) const PLACES: u32 = 127;
pub(crate) const ONE: Fixed = 1 << PLACES;

/// `ways` is at most `total`.
pub(crate) fn of(ways: &UBig, total: &UBig) -> Fixed {
    if let (Ok(ways), Ok(total)) = (u64::try_from(ways), u64::try_from(total)) {
        let (high, total) = (u128::from(ways) << 63, u128::from(total));
        return ((high / total) << 64) | (((high % total) << 64) / total);
    }
    ((ways << PLACES as usize) / total).try_into().unwrap_or(ONE)
}

/// One in 2 to this power, or the least chance there is.
pub(crate) fn one_in_two_to(power: u32) -> Fixed {
    ONE >> power.min(PLACES)
}

/// Short of the product by less than eight in the last place.
#[inline]
pub(crate) fn times(a: Fixed, b: Fixed) -> Fixed {
    let (a_high, a_low, b_high, b_low) = (a >> 64, u128::from(a as u64), b >> 64, u128::from(b as u64));
    (a_high * b_high + ((a_high * b_low) >> 64) + ((a_low * b_high) >> 64)) << 1
}

pub(crate) fn to_f64(chance: Fixed) -> f64 {
    chance as f64 / ONE as f64
}
