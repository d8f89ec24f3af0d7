//! How the results of a roll are written: as decimals if all have short ones, and otherwise as fractions.

use itertools::Itertools;
use tirada::internal::Quotient;
use tirada::question::Value;

use crate::style::Style;

const MOST_PLACES: usize = 4;

/// The decimal places of a number, or of each part of a tuple. `None` stands for fractions.
#[derive(Clone, Default)]
pub(super) struct Numerals(Vec<Option<usize>>);

/// Those of a number that has few.
fn places(value: &Value) -> Option<usize> {
    match value {
        Value::Fraction(number) => {
            let decimal = Quotient::from(&**number).exact_decimal(0)?;
            Some(decimal.rsplit('.').next()?.len()).filter(|&places| places <= MOST_PLACES)
        }
        Value::Tuple(parts) => parts.iter().try_fold(0, |most, part| Some(places(part)?.max(most))),
        Value::Number(_) | Value::Word(_) | _ => Some(0),
    }
}

impl Numerals {
    pub(super) fn of<'a>(values: impl IntoIterator<Item = &'a Value>) -> Self {
        let mut columns: Vec<Option<usize>> = Vec::new();
        for value in values {
            let parts = if let Value::Tuple(parts) = value { parts } else { std::slice::from_ref(value) };
            columns.resize(columns.len().max(parts.len()), Some(0));
            for (column, part) in columns.iter_mut().zip(parts) {
                *column = column.and_then(|most| Some(places(part)?.max(most)));
            }
        }
        Self(columns)
    }

    /// A value by itself.
    pub(super) fn single(value: &Value, style: Style) -> String {
        Self::of([value]).written(value, style)
    }

    pub(super) fn written(&self, value: &Value, style: Style) -> String {
        let column = |place: usize| self.0.get(place).copied().unwrap_or(Some(0));
        if let Value::Tuple(parts) = value {
            return tuple(
                parts.iter().enumerate().map(|(place, part)| with_places(part, column(place), style)),
            );
        }
        with_places(value, column(0), style)
    }
}

fn with_places(value: &Value, places: Option<usize>, style: Style) -> String {
    match (value, places) {
        (Value::Tuple(parts), _) => tuple(parts.iter().map(|part| with_places(part, places, style))),
        (Value::Number(number), None | Some(0)) => number.to_string(),
        _ => value.to_fraction().map_or_else(
            || value.to_string(),
            |number| {
                let decimal = places.and_then(|places| Quotient::from(&number).exact_decimal(places));
                decimal.map_or_else(|| style.fraction(&number), |decimal| style.local(&decimal))
            },
        ),
    }
}

/// A semicolon parts numbers that have decimal commas.
fn tuple(parts: impl Iterator<Item = String>) -> String {
    let parts = parts.collect_vec();
    let has_commas =
        parts.iter().any(|part| part.contains(',') && part.ends_with(|c: char| c.is_ascii_digit()));
    format!("({})", parts.join(if has_commas { "; " } else { ", " }))
}
