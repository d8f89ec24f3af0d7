//! The operators, on every kind of value.

use std::ops::Range;
use std::rc::Rc;

use super::syntax::{Operator, Prefix};
use super::value::{Dice, Value, die_of, sum};
use crate::budget::Budget;
use crate::distribution::Distribution;
use crate::distribution::fair::{self, FairSum};
use crate::error::{ErrorKind, Result};
use crate::pool::keep;
use crate::pool::kind::Kind;

/// Arithmetic, logic or a comparison. `None` means that the result does not fit, or is 0 to a negative power.
#[inline]
pub(super) fn on_numbers(operator: Operator, a: i64, b: i64) -> Option<i64> {
    match operator {
        Operator::Add => a.checked_add(b),
        Operator::Subtract => a.checked_sub(b),
        Operator::Multiply => a.checked_mul(b),
        Operator::Divide if b == 0 => Some(0),
        Operator::Divide => a.checked_div(b),
        Operator::Compare(comparison) => Some(comparison.holds(a, b).into()),
        Operator::And => Some((a != 0 && b != 0).into()),
        Operator::Or => Some((a != 0 || b != 0).into()),
        Operator::Power if b < 0 && a.unsigned_abs() != 1 => (a != 0).then_some(0),
        Operator::Power => a.checked_pow(b.unsigned_abs().min(64 + b.unsigned_abs() % 2) as u32),
        Operator::Dice | Operator::At => None,
    }
}

pub(super) fn prefix(prefix: Prefix, value: Value, budget: &mut Budget) -> Result<Value> {
    Ok(match (prefix, value) {
        (Prefix::Die, value) => dice(1, value, budget)?,
        (Prefix::Length, value) => Value::Number(match value {
            Value::Number(number) => {
                number.unsigned_abs().checked_ilog10().map_or(1, |log| i64::from(log) + 1)
            }
            Value::Sequence(entries) => entries.len() as i64,
            Value::Dice(dice) => dice.count as i64,
            Value::Empty { count } => count as i64,
        }),
        (Prefix::Plus, value) | (_, value @ Value::Empty { .. }) => value,
        (_, value @ Value::Sequence(_)) => self::prefix(prefix, value.totalled()?, budget)?,
        (Prefix::Minus, Value::Number(number)) => {
            Value::Number(number.checked_neg().ok_or(ErrorKind::NumberTooLarge)?)
        }
        (Prefix::Minus, Value::Dice(dice)) => {
            Value::pool(dice.count, Rc::new(dice.faces.negated()?), dice.sides.map(|sides| -sides))
        }
        (Prefix::Not, Value::Number(number)) => Value::Number((number == 0).into()),
        (Prefix::Not, Value::Dice(dice)) => {
            dice.total_to_read(budget)?.map(|total| (total == 0).into()).into()
        }
    })
}

pub(super) fn binary(
    operator: Operator,
    a: Value,
    b: Value,
    lowest_first: bool,
    budget: &mut Budget,
) -> Result<Value> {
    let matching = |entries: &[i64], test: &dyn Fn(i64) -> bool| {
        Value::Number(entries.iter().filter(|&&entry| test(entry)).count() as i64)
    };
    Ok(match (operator, &a, &b) {
        (Operator::Dice, ..) => roll(a.totalled()?, b, budget)?,
        (Operator::At, Value::Number(position), _) => at(&[*position], &b, lowest_first, budget)?,
        (Operator::At, Value::Sequence(positions), _) => at(positions, &b, lowest_first, budget)?,
        (Operator::At, ..) => return Err(ErrorKind::DiceAsPosition.into()),
        (Operator::Compare(is), Value::Sequence(entries), Value::Number(number)) => {
            matching(entries, &|entry| is.holds(entry, *number))
        }
        (Operator::Compare(is), Value::Number(number), Value::Sequence(entries)) => {
            matching(entries, &|entry| is.holds(*number, entry))
        }
        (Operator::Compare(is), Value::Sequence(a), Value::Sequence(b)) => {
            Value::Number(is.holds(a, b).into())
        }
        (Operator::Add | Operator::Or, Value::Empty { .. }, _) => b,
        (Operator::Subtract, Value::Empty { .. }, _) => prefix(Prefix::Minus, b, budget)?,
        (Operator::Add | Operator::Subtract | Operator::Or, _, Value::Empty { .. }) => a.totalled()?,
        _ => match (a.totalled()?, b.totalled()?) {
            (Value::Number(_), Value::Number(..0)) if operator == Operator::Power => {
                return Err(ErrorKind::NegativePower.into());
            }
            (Value::Number(a), Value::Number(b)) => {
                Value::Number(on_numbers(operator, a, b).ok_or(ErrorKind::NumberTooLarge)?)
            }
            (a, b) => match a.distribution(budget)?.zip(b.distribution(budget)?) {
                Some((a, b)) => on_dice(operator, &a, &b, budget)?.into(),
                None => Value::EMPTY,
            },
        },
    })
}

fn on_dice(
    operator: Operator,
    a: &Distribution,
    b: &Distribution,
    budget: &mut Budget,
) -> Result<Distribution> {
    let truth = |die: &Distribution| die.map(|value| (value != 0).into());
    let each = |a, b| on_numbers(operator, a, b);
    if operator == Operator::Power && b.min() < 0 && !a.positions(&(0..=0)).is_empty() {
        return Err(ErrorKind::NegativePower.into());
    }
    budget.spend(30.0 * (a.len() + b.len()) as f64)?;
    if !matches!(operator, Operator::Add | Operator::Subtract | Operator::Compare(_)) {
        a.room_for_a_pass(budget).and(b.room_for_a_pass(budget))?;
    }
    match operator {
        Operator::Add => a.plus(b, budget),
        Operator::Subtract => a.minus(b, budget),
        Operator::Compare(comparison) => a.compared(comparison, b, budget).map(Distribution::reduced),
        _ if b.len() == 1 => a.checked_map(|value| each(value, b.min())).map(Distribution::reduced),
        Operator::Multiply => a.times(b, budget).map(Distribution::reduced),
        Operator::And | Operator::Or => {
            truth(a).checked_combine(&truth(b), 2.0, each, budget).map(Distribution::reduced)
        }
        Operator::Divide => {
            a.checked_combine(b, 2.0 * (a.min() as f64).abs().max((a.max() as f64).abs()) + 1.0, each, budget)
        }
        Operator::Power => a.checked_combine(b, f64::INFINITY, each, budget),
        Operator::Dice | Operator::At => unreachable!("these do not work on totals"),
    }
}

/// The `d` operator. Dice on its left are a random count.
fn roll(count: Value, die: Value, budget: &mut Budget) -> Result<Value> {
    let counts = match count {
        Value::Number(count) => return dice(count, die, budget),
        other @ (Value::Sequence(_) | Value::Dice(_) | Value::Empty { .. }) => other.distribution(budget)?,
    };
    let Some((counts, die)) = counts.zip(dice(1, die, budget)?.distribution(budget)?) else {
        return Ok(Value::Empty { count: 1 });
    };
    let sum = |count: i64, budget: &mut Budget| {
        let total = die.power(count.unsigned_abs(), budget)?;
        if count < 0 { total.negated() } else { Ok(total) }
    };
    Ok(counts.and_then(sum, budget)?.reduced().into())
}

fn dice(count: i64, die: Value, budget: &mut Budget) -> Result<Value> {
    let (faces, sides) = match die {
        Value::Empty { .. } => return Ok(Value::EMPTY),
        Value::Sequence(entries) => {
            let Some(faces) = die_of(&entries, budget)? else { return Ok(Value::EMPTY) };
            (Rc::new(faces), None)
        }
        _ if count == 0 => (Rc::new(Distribution::constant(0)), Some(0)),
        Value::Number(0) => (Rc::new(Distribution::constant(0)), Some(0)),
        Value::Number(sides) => {
            let fair = fair::Dice { negative: sides < 0, ..fair::Dice::new(1, sides.unsigned_abs())? };
            (Rc::new(FairSum::of(fair).solve(budget)?), Some(sides))
        }
        Value::Dice(_) if count == 1 => return Ok(die),
        Value::Dice(_) if count == -1 => return prefix(Prefix::Minus, die, budget),
        Value::Dice(dice) => (Rc::clone(dice.total(budget)?), dice.sides.filter(|_| dice.count == 1)),
    };
    budget.spend(100.0 + 10.0 * faces.len() as f64)?;
    match count {
        0 => Ok(Value::pool(1, Rc::new(Distribution::constant(0)), Some(0))),
        1.. => Ok(Value::pool(count as u64, faces, sides)),
        _ => prefix(Prefix::Minus, Value::pool(count.unsigned_abs(), faces, sides), budget),
    }
}

fn at(positions: &[i64], value: &Value, lowest_first: bool, budget: &mut Budget) -> Result<Value> {
    let within = |length: u64| {
        positions
            .iter()
            .filter(move |&&position| position >= 1 && position as u64 <= length)
            .map(|&position| position as usize - 1)
    };
    Ok(match value {
        Value::Sequence(entries) => {
            Value::Number(sum(within(entries.len() as u64).map(|place| entries[place]))?)
        }
        Value::Number(number) => {
            let length = number.unsigned_abs().checked_ilog10().map_or(1, |log| log + 1);
            let digit = |place: usize| {
                number / 10i64.pow(if lowest_first { place as u32 } else { length - 1 - place as u32 }) % 10
            };
            Value::Number(sum(within(length.into()).map(digit))?)
        }
        Value::Dice(dice) => {
            let count = pool_size(dice)?;
            let mut ranks: Vec<usize> = within(dice.count)
                .map(|place| if lowest_first { count - 1 - place } else { place })
                .collect();
            ranks.sort_unstable();
            let kinds = [Kind::dice(Rc::clone(&dice.faces), count)];
            let kept = ranks.first().zip(ranks.last()).map_or(0..0, |(first, last)| *first..last + 1);
            let times = |some: Range<usize>| {
                (ranks.partition_point(|&rank| rank < some.end)
                    - ranks.partition_point(|&rank| rank < some.start)) as i64
            };
            if ranks.iter().copied().eq(kept.clone()) {
                keep::sum(&kinds, kept, budget)?.into()
            } else {
                keep::weighted_sum(&kinds, kept, |face, some| face.checked_mul(times(some)), budget)?.into()
            }
        }
        Value::Empty { count: 1 } if within(1).next().is_none() => Distribution::constant(0).into(),
        Value::Empty { .. } => Value::EMPTY,
    })
}

pub(super) fn pool_size(dice: &Dice) -> Result<usize> {
    u32::try_from(dice.count)
        .map(|count| count as usize)
        .map_err(|_| ErrorKind::TooManyDice { limit: u32::MAX }.into())
}
