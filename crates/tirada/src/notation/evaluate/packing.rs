//! Tuples of whole numbers written as one number each, so that the dense kernels can add them.
//!
//! Each part is a digit, in a base wide enough for every sum that is to be made, so that none carries into the next.

use super::spread::{Case, Spread};
use crate::budget::{Budget, Cost, Footprint};
use crate::distribution::Distribution;
use crate::error::Result;
use crate::notation::value::Value;
use crate::odds::{Odds, Outcomes};

/// The least and the greatest value of each part.
pub(super) type Ends = Vec<(i64, i64)>;

pub(super) struct Packing {
    ends: Ends,
    /// What 1 is worth in each part.
    units: Vec<i64>,
}

/// The parts of a tuple of whole numbers of some length, or of 0.
pub(super) fn parts(value: &Value, length: usize) -> Option<Vec<i64>> {
    value.parts(length).ok()?.iter().map(Value::as_whole).collect()
}

/// If some values are all tuples of whole numbers of one length, or 0, and not all 0: the ends of each part.
pub(super) fn ends<'a>(values: impl Iterator<Item = &'a Value> + Clone) -> Option<Ends> {
    let length = values
        .clone()
        .find_map(|value| if let Value::Tuple(parts) = value { Some(parts.len()) } else { None })?;
    let widest = |ends: Ends, value: &Value| {
        Some(
            ends.iter()
                .zip(parts(value, length)?)
                .map(|(&(low, high), part)| (low.min(part), high.max(part)))
                .collect(),
        )
    };
    { values }.try_fold(vec![(i64::MAX, i64::MIN); length], widest)
}

impl Packing {
    /// For sums whose parts have these ends. `None` if those would not fit.
    pub(super) fn new(ends: impl Iterator<Item = (i128, i128)>) -> Option<Self> {
        // Far enough from 2^63 that no term of a sum comes near it either.
        let small =
            |number: i128| i64::try_from(number).ok().filter(|number| number.unsigned_abs() < 1 << 50);
        let (mut packing, mut unit) = (Self { ends: Vec::new(), units: Vec::new() }, 1);
        for (low, high) in ends {
            small(low.abs().max(high.abs()).checked_mul(unit)?)?;
            packing.ends.push((small(low)?, small(high)?));
            packing.units.push(small(unit)?);
            unit = unit.checked_mul(high - low + 1)?;
        }
        (packing.units.len() < 1 << 10).then_some(packing)
    }

    /// `None` if it does not fit.
    pub(super) fn packed(&self, value: &Value) -> Option<i64> {
        let parts = parts(value, self.units.len())?;
        parts
            .iter()
            .zip(&self.units)
            .try_fold(0i64, |sum, (part, unit)| sum.checked_add(part.checked_mul(*unit)?))
    }

    pub(super) fn unpacked(&self, sums: &Distribution, budget: &mut Budget) -> Result<Spread> {
        let tuple_bytes =
            size_of::<Case>() as f64 + Value::Tuple(vec![Value::ZERO; self.units.len()].into()).heap_bytes();
        // Their table is made twice.
        budget
            .claim(Cost::of_table(sums.len() as f64, tuple_bytes + 32.0, sums.bits()).bytes + sums.bytes())?;
        let least: i64 = self.ends.iter().zip(&self.units).map(|(&(low, _), unit)| low * unit).sum();
        let tuple = |sum: i64| {
            let part = |(&(low, high), unit): (&(i64, i64), &i64)| {
                Value::Whole((sum - least) / unit % (high - low + 1) + low)
            };
            Case::Value(Value::Tuple(self.ends.iter().zip(&self.units).map(part).collect()))
        };
        Ok(Odds::from(sums).relabelled(tuple).into())
    }
}

/// The sum or the difference of two spreads, if both are many tuples of whole numbers.
pub(super) fn sum(
    first: &Spread,
    second: &Spread,
    is_difference: bool,
    budget: &mut Budget,
) -> Result<Option<Spread>> {
    let (Spread::Mixed(first), Spread::Mixed(second)) = (first, second) else { return Ok(None) };
    let values = [first, second].map(|odds| odds.pairs().map(|(case, _)| case.value()).collect::<Vec<_>>());
    let prepared = || {
        // 0 plus 0 is the number, where this would make it a tuple.
        values.iter().find(|values| !values.contains(&&Value::ZERO))?;
        let (ours, theirs) = (ends(values[0].iter().copied())?, ends(values[1].iter().copied())?);
        let summed = ours.iter().zip(&theirs).map(|(&(a, b), &(c, d))| {
            let [a, b, c, d] = [a, b, c, d].map(i128::from);
            if is_difference { (a - d, b - c) } else { (a + c, b + d) }
        });
        let packing = Packing::new(summed).filter(|_| ours.len() == theirs.len())?;
        let packed = |odds: &Odds<Case>| {
            let pairs = odds.pairs().map(|(case, ways)| Some((packing.packed(case.value())?, ways.clone())));
            Some(Distribution::from_pairs(pairs.collect::<Option<Vec<_>>>()?, odds.all_ways().clone()))
        };
        Some((packed(first)?, packed(second)?, packing))
    };
    let Some((first, second, packing)) = prepared() else { return Ok(None) };
    let sums = if is_difference { first.minus(&second, budget)? } else { first.plus(&second, budget)? };
    packing.unpacked(&sums, budget).map(Some)
}
