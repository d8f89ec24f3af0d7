//! Numbers that are not all whole, as whole positions along one scale, so that they can be charted and compared.

use std::ops::RangeInclusive;

use tirada::question::Value;
use tirada::{Condition, Fraction};

use super::numerals::Numerals;
use crate::style::Style;

/// Where numbers have no short common denominator, about this many positions lie between the least and the greatest.
const POSITIONS: f64 = 1e12;
const MOST_PARTS: i64 = 1_000_000;

pub(super) struct Axis {
    /// Ascending, and each with its position.
    pub(super) values: Vec<Value>,
    positions: Vec<i64>,
    /// What one position is worth.
    unit: Fraction,
    /// Whether each position is a multiple of the unit. Otherwise only those of the values stand for anything.
    is_even: bool,
    numerals: Numerals,
}

impl Axis {
    pub(super) fn of(values: impl Iterator<Item = Value>) -> Self {
        let mut values: Vec<Value> = values.collect();
        values.sort();
        values.dedup();
        let numbers: Vec<Fraction> = values.iter().filter_map(Value::to_fraction).collect();
        let finer = |parts: i64, number: &Fraction| {
            parts
                .checked_mul((number * parts).denominator().to_u64()?.try_into().ok()?)
                .filter(|&parts| parts <= MOST_PARTS)
        };
        let even = numbers.iter().try_fold(1, finer).and_then(|parts| {
            let position =
                |number: &Fraction| (number * parts).floor().filter(|position| position.abs() < 1 << 53);
            Some((Fraction::from(1) / parts, numbers.iter().map(position).collect::<Option<_>>()?))
        });
        let is_even = even.is_some();
        let (unit, positions) = even.unwrap_or_else(|| rounded(&numbers));
        Self { numerals: Numerals::of(&values), values, positions, unit, is_even }
    }

    /// That of one of its values.
    pub(super) fn position(&self, value: &Value) -> i64 {
        self.positions[self.values.partition_point(|known| known < value)]
    }

    /// The positions of the values at some places in its list.
    pub(super) fn condition(&self, places: &RangeInclusive<i64>) -> Condition {
        let position = |place: i64| {
            let within = usize::try_from(place).ok().and_then(|place| self.positions.get(place));
            within.copied().unwrap_or(if place < 0 { i64::MIN } else { i64::MAX })
        };
        Condition::Between(position(*places.start()), position(*places.end()))
    }

    /// From the first to the last of its values among some positions, if there are any.
    pub(super) fn taken(&self, bin: &RangeInclusive<i64>) -> Option<RangeInclusive<i64>> {
        let places = self.positions.partition_point(|at| at < bin.start())
            ..self.positions.partition_point(|at| at <= bin.end());
        (!places.is_empty()).then(|| self.positions[places.start]..=self.positions[places.end - 1])
    }

    /// The part of a bin whose ends can be named, if it has one.
    pub(super) fn named(&self, bin: RangeInclusive<i64>) -> Option<RangeInclusive<i64>> {
        if self.is_even { Some(bin) } else { self.taken(&bin) }
    }

    pub(super) fn value(&self, position: i64) -> Value {
        match self.positions.binary_search(&position) {
            Ok(place) => self.values[place].clone(),
            Err(_) => (&self.unit * position).into(),
        }
    }

    pub(super) fn label(&self, position: i64, style: Style) -> String {
        self.numerals.written(&self.value(position), style)
    }

    /// What so many positions are worth.
    pub(super) fn width(&self, positions: i64, style: Style) -> String {
        Numerals::single(&(&self.unit * positions).into(), style)
    }
}

/// A power of ten, and rising positions that are about so many of it above the least of some ascending numbers.
fn rounded(numbers: &[Fraction]) -> (Fraction, Vec<i64>) {
    let span = (&numbers[numbers.len() - 1] - &numbers[0]).to_f64().max(1e-280);
    let power = (span / POSITIONS).log10().ceil();
    let ten = Fraction::from(10).pow(power.abs() as u32);
    let unit = if power < 0.0 { Fraction::from(1) / ten } else { ten };
    let mut last = -1;
    let position = |number: &Fraction| {
        last = (((number - &numbers[0]) / &unit).floor().unwrap_or(0)).max(last + 1);
        last
    };
    let positions = numbers.iter().map(position).collect();
    (unit, positions)
}
