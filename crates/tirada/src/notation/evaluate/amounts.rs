//! What a process adds up, as the whole numbers that a chain's moves carry.
//!
//! Fractions are counted in one unit, and each part of a tuple is a digit that is wide enough never to carry.

use super::spread::Case;
use crate::error::Result;
use crate::markov::graph::{Graph, Move, To};
use crate::notation::syntax::Operator;
use crate::notation::value::{Value, common_denominator};

/// The bits that the digits share.
const BITS: u32 = 62;
/// A part that grows around a cycle has room for at least 2 to this power of its largest steps.
const LEAST_ROOM: u32 = 16;

pub(super) struct Amounts {
    /// How many make 1.
    pub(super) unit: i64,
    /// One for each part, from the lowest. There are none for plain numbers.
    pub(super) digits: Vec<Digit>,
}

#[derive(Clone, Copy)]
pub(super) struct Digit {
    bits: u32,
    /// Whether some cycle adds to it, so that it has no last value.
    pub(super) grows: bool,
}

impl Amounts {
    pub(super) const WHOLE: Self = Self { unit: 1, digits: Vec::new() };

    /// Writes into a graph the amounts that are no whole numbers, each given with the place of its move, and the endings that
    /// can be added to those. `None` if they do not fit.
    pub(super) fn written_into(
        graph: &mut Graph,
        endings: &mut Vec<Case>,
        odd: Vec<(usize, Value)>,
    ) -> Option<Self> {
        let adds = || graph.all_moves().iter().any(|one| one.added != 0 && matches!(one.to, To::State(_)));
        if odd.is_empty() && (endings.len() == 1 || !adds()) {
            return Some(Self::WHOLE);
        }
        let length = odd
            .iter()
            .find_map(|(_, amount)| if let Value::Tuple(parts) = amount { Some(parts.len()) } else { None });
        let numbers = |value: &Value| {
            let parts = length.map_or_else(|| Ok([value.clone()].into()), |length| value.parts(length));
            parts.ok().filter(|parts| parts.iter().all(Value::is_number))
        };
        let with_its_ending = |one: &Move| match one.to {
            To::End(end @ 1..) if matches!(&endings[end], Case::Value(value) if numbers(value).is_some()) => {
                (To::End(0), endings[end].value().clone())
            }
            To::End(_) | To::State(_) => (one.to, Value::Whole(one.added)),
        };
        let (targets, mut values): (Vec<To>, Vec<Value>) =
            graph.all_moves().iter().map(with_its_ending).unzip();
        odd.into_iter().for_each(|(place, amount)| values[place] = amount);
        let unit = common_denominator(&values)?;
        let in_units = |value: &Value| {
            numbers(&value.scaled(Operator::Multiply, unit).ok()?)?.iter().map(Value::as_whole).collect()
        };
        let parts: Vec<Vec<i64>> = values.iter().map(in_units).collect::<Option<_>>()?;
        let amounts =
            Self { unit, digits: length.map_or(Some(Vec::new()), |length| digits(graph, &parts, length))? };
        if targets.iter().all(|to| !matches!(to, To::End(1..))) {
            endings.truncate(1);
        }
        *graph = graph.rewritten(targets.into_iter().zip(parts.iter().map(|parts| amounts.packed(parts))));
        Some(amounts)
    }

    pub(super) fn is_whole(&self) -> bool {
        self.unit == 1 && self.digits.is_empty()
    }

    pub(super) fn packed(&self, parts: &[i64]) -> i64 {
        if self.digits.is_empty() {
            return parts[0];
        }
        self.digits.iter().zip(parts).rev().fold(0, |above, (digit, part)| (above << digit.bits) + part)
    }

    /// The parts of a sum of tuples, in units.
    pub(super) fn parts(&self, mut sum: i64) -> impl Iterator<Item = i64> {
        self.digits.iter().map(move |digit| {
            let part = sum << (i64::BITS - digit.bits) >> (i64::BITS - digit.bits);
            sum = (sum - part) >> digit.bits;
            part
        })
    }

    /// Whether no part of a sum could carry with one more step.
    pub(super) fn has_room(&self, sum: i64) -> bool {
        self.parts(sum).zip(&self.digits).all(|(part, digit)| part.abs() < 1 << (digit.bits - 2))
    }

    pub(super) fn value(&self, sum: i64) -> Result<Value> {
        let in_units = if self.digits.is_empty() {
            Value::Whole(sum)
        } else {
            Value::Tuple(self.parts(sum).map(Value::Whole).collect())
        };
        in_units.scaled(Operator::Divide, self.unit)
    }
}

/// `parts` has what each move adds. The parts that grow share the bits that the others leave.
fn digits(graph: &Graph, parts: &[Vec<i64>], length: usize) -> Option<Vec<Digit>> {
    let digit = |place: usize| {
        let amounts = || parts.iter().map(|parts| parts[place]);
        let grows = graph.adding(amounts()).heights().is_none();
        let sizes = amounts().map(|amount| u128::from(amount.unsigned_abs()));
        // No sum passes that of all the moves, unless a cycle adds to it.
        let most = if grows { sizes.max().unwrap_or(0) << LEAST_ROOM } else { sizes.sum() };
        Digit { bits: u128::BITS - most.leading_zeros() + 2, grows }
    };
    let mut digits: Vec<Digit> = (0..length).map(digit).collect();
    let spare = BITS.checked_sub(digits.iter().map(|digit| digit.bits).sum())?;
    let growing = digits.iter().filter(|digit| digit.grows).count() as u32;
    digits.iter_mut().filter(|digit| digit.grows).for_each(|digit| digit.bits += spare / growing);
    Some(digits)
}
