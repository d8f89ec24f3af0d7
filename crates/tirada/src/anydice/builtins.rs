//! The built-in functions. Those that are defined by listing rolls go to the fast methods instead.

use std::rc::Rc;

use super::expand;
use super::machine::Machine;
use super::operators::pool_size;
use super::syntax::Kind;
use super::value::Value;
use crate::error::{ErrorKind, Result};
use crate::pool::kind::{self, sorted_rolls};
use crate::pool::modifier::Keep;
use crate::pool::{compounded, keep};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Builtin {
    Absolute,
    Contains,
    Count,
    Explode,
    Keep(Keep),
    Higher,
    Lower,
    Maximum,
    Reverse,
    Sort,
}

const SHAPES: [(&str, Builtin); 16] = [
    ("absolute ?", Builtin::Absolute),
    ("? contains ?", Builtin::Contains),
    ("count ? in ?", Builtin::Count),
    ("explode ?", Builtin::Explode),
    ("highest ? of ?", Builtin::Keep(Keep::Highest)),
    ("highest ? of ? and ?", Builtin::Keep(Keep::Highest)),
    ("highest ? of ? and ? and ?", Builtin::Keep(Keep::Highest)),
    ("lowest ? of ?", Builtin::Keep(Keep::Lowest)),
    ("lowest ? of ? and ?", Builtin::Keep(Keep::Lowest)),
    ("lowest ? of ? and ? and ?", Builtin::Keep(Keep::Lowest)),
    ("middle ? of ?", Builtin::Keep(Keep::Middle)),
    ("highest of ? and ?", Builtin::Higher),
    ("lowest of ? and ?", Builtin::Lower),
    ("maximum of ?", Builtin::Maximum),
    ("reverse ?", Builtin::Reverse),
    ("sort ?", Builtin::Sort),
];

pub(super) fn of_shape(shape: &str) -> Option<Builtin> {
    SHAPES.iter().find(|known| known.0 == shape).map(|known| known.1)
}

/// The words of each, with a `?` for each argument.
pub fn shapes<'a>() -> impl Iterator<Item = &'a str> + Clone {
    SHAPES.iter().map(|known| known.0)
}

impl Builtin {
    /// At least as many as it has parameters.
    pub(super) fn kinds(self) -> &'static [Kind] {
        match self {
            Self::Absolute | Self::Higher | Self::Lower => &[Kind::Number; 2],
            Self::Contains => &[Kind::Sequence, Kind::Number],
            Self::Count | Self::Reverse | Self::Sort => &[Kind::Sequence; 2],
            Self::Explode | Self::Maximum => &[Kind::Dice],
            Self::Keep(_) => &[Kind::Number, Kind::Dice, Kind::Dice, Kind::Dice],
        }
    }
}

pub(super) fn call(machine: &mut Machine, builtin: Builtin, arguments: &mut [Value]) -> Result<Value> {
    // Only these arguments are gone through case by case.
    let expanded: &[Kind] = match builtin {
        Builtin::Contains => &[Kind::Any, Kind::Number],
        Builtin::Count if arguments.iter().all(Value::is_dice) => {
            // Its two sides are alike, so the one with fewer rolls is listed.
            let rolls = |value: &Value| match value {
                Value::Dice(dice) => sorted_rolls(dice.count as usize, dice.faces.len()),
                Value::Number(_) | Value::Sequence(_) | Value::Empty { .. } => 0.0,
            };
            arguments.sort_by(|a, b| rolls(a).total_cmp(&rolls(b)));
            &[Kind::Sequence, Kind::Any]
        }
        Builtin::Keep(_) => &[Kind::Number],
        Builtin::Absolute
        | Builtin::Count
        | Builtin::Explode
        | Builtin::Higher
        | Builtin::Lower
        | Builtin::Maximum
        | Builtin::Reverse
        | Builtin::Sort => &[],
    };
    expand::over(machine, arguments, expanded, |machine, arguments| once(machine, builtin, arguments))
}

fn once(machine: &mut Machine, builtin: Builtin, arguments: &[Value]) -> Result<Value> {
    let budget = &mut *machine.budget;
    let work = |value: &Value| if value.is_dice() { value.work() } else { 10.0 * value.work() };
    budget.spend(arguments.iter().map(work).sum())?;
    if matches!(builtin, Builtin::Contains | Builtin::Count | Builtin::Reverse | Builtin::Sort) {
        arguments.iter().try_for_each(|argument| argument.room_for_a_pass(budget))?;
    }
    Ok(match (builtin, arguments) {
        (Builtin::Absolute, [Value::Number(number)]) => {
            Value::Number(number.checked_abs().ok_or(ErrorKind::NumberTooLarge)?)
        }
        (Builtin::Absolute, [Value::Dice(dice)]) => {
            dice.total_to_read(budget)?.checked_map(i64::checked_abs)?.into()
        }
        (Builtin::Contains, [Value::Sequence(entries), Value::Number(number)]) => {
            Value::Number(entries.contains(number).into())
        }
        (Builtin::Contains, [Value::Dice(dice), Value::Number(number)]) => {
            let is_it = dice.faces.map(|face| (face == *number).into()).reduced();
            keep::sum(&[kind::Kind::dice(is_it, pool_size(dice)?)], 0..1, budget)?.into()
        }
        (Builtin::Count, [Value::Sequence(a), Value::Sequence(b)]) => Value::Number(equal_pairs(a, b)),
        (
            Builtin::Count,
            [Value::Sequence(entries), Value::Dice(dice)] | [Value::Dice(dice), Value::Sequence(entries)],
        ) => {
            let mut sorted = entries.to_vec();
            sorted.sort_unstable();
            dice.faces.map(|face| occurrences(&sorted, face)).reduced().power(dice.count, budget)?.into()
        }
        (Builtin::Explode, [Value::Dice(dice)]) => {
            compounded(dice.total(budget)?, machine.explode_depth.try_into().unwrap_or(usize::MAX), budget)?
                .into()
        }
        (Builtin::Keep(_), [_, Value::Empty { .. }]) => Value::EMPTY,
        (Builtin::Keep(keep), [Value::Number(number), pools @ ..]) => {
            let pools =
                pools.iter().filter_map(|pool| if let Value::Dice(dice) = pool { Some(dice) } else { None });
            let kinds = pools
                .map(|dice| Ok(kind::Kind::dice(Rc::clone(&dice.faces), pool_size(dice)?)))
                .collect::<Result<Vec<_>>>()?;
            keep::sum(&kinds, keep.of(0..kind::count_of(&kinds), *number.max(&0)), budget)?.into()
        }
        (Builtin::Higher, [Value::Number(a), Value::Number(b)]) => Value::Number(*a.max(b)),
        (Builtin::Lower, [Value::Number(a), Value::Number(b)]) => Value::Number(*a.min(b)),
        (Builtin::Higher | Builtin::Lower, [a, b]) => {
            match a.distribution(budget)?.zip(b.distribution(budget)?) {
                Some((a, b)) if builtin == Builtin::Higher => a.higher_of(&b, budget)?.reduced().into(),
                Some((a, b)) => a.lower_of(&b, budget)?.reduced().into(),
                None => Value::EMPTY,
            }
        }
        (Builtin::Maximum, [Value::Dice(dice)]) => Value::Number(
            (i128::from(dice.faces.max()) * i128::from(dice.count))
                .try_into()
                .map_err(|_| ErrorKind::NumberTooLarge)?,
        ),
        (Builtin::Maximum, _) => Value::Number(0),
        (Builtin::Reverse | Builtin::Sort, [Value::Sequence(entries)]) => {
            let mut entries = entries.to_vec();
            if builtin == Builtin::Sort {
                entries.sort_unstable();
            }
            if builtin == Builtin::Reverse || !machine.lowest_first {
                entries.reverse();
            }
            entries.into()
        }
        (Builtin::Reverse | Builtin::Sort, [Value::Dice(dice)]) => {
            Value::pool(1, Rc::clone(dice.total(budget)?), None)
        }
        // One of the arguments is the empty die.
        (
            Builtin::Absolute
            | Builtin::Contains
            | Builtin::Count
            | Builtin::Explode
            | Builtin::Keep(_)
            | Builtin::Higher
            | Builtin::Lower
            | Builtin::Reverse
            | Builtin::Sort,
            _,
        ) => Value::EMPTY,
    })
}

fn occurrences(sorted: &[i64], entry: i64) -> i64 {
    (sorted.partition_point(|&other| other <= entry) - sorted.partition_point(|&other| other < entry)) as i64
}

fn equal_pairs(a: &[i64], b: &[i64]) -> i64 {
    if a.len().min(b.len()) <= 16 {
        return a.iter().map(|entry| b.iter().filter(|&other| other == entry).count() as i64).sum();
    }
    let mut sorted = a.to_vec();
    sorted.sort_unstable();
    b.iter().map(|&entry| occurrences(&sorted, entry)).sum()
}
