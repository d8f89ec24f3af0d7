//! The arithmetic of single values. Division keeps exact fractions, whose two parts each fit in 64 bits.

use num_rational::Ratio;

use super::syntax::{Function, Operator};
use crate::error::{ErrorKind, Result};

/// Wide enough that no operation on two values overflows before it is checked.
pub(super) type Number = Ratio<i128>;

pub(super) fn of(whole: i64) -> Number {
    Number::from_integer(whole.into())
}

pub(super) fn floor(number: Number) -> i64 {
    number.floor().to_integer() as i64
}

pub(super) fn apply(operator: Operator, a: Number, b: Number) -> Result<Number> {
    let zero = of(0);
    let result = match operator {
        Operator::Add => a + b,
        Operator::Subtract => a - b,
        Operator::Multiply => a * b,
        Operator::Divide | Operator::Remainder if b == zero => return Err(ErrorKind::DivisionByZero.into()),
        Operator::Divide => a / b,
        Operator::Remainder => a % b,
        Operator::Power if !b.is_integer() => return Err(ErrorKind::FractionalPower.into()),
        Operator::Power if b < zero => return apply(Operator::Divide, of(1), apply(operator, a, -b)?),
        Operator::Power => {
            // Past 64, only 0, 1 and -1 have powers that fit, and only the exponent's parity matters to them.
            let exponent = b.to_integer().min(64 + b.to_integer() % 2) as u32;
            let [above, below] = [a.numer(), a.denom()].map(|part| part.checked_pow(exponent));
            above
                .zip(below)
                .map(|(above, below)| Number::new_raw(above, below))
                .ok_or(ErrorKind::NumberTooLarge)?
        }
        Operator::Compare(comparison) => of(comparison.holds(a, b).into()),
    };
    let fits = |part: &i128| part.unsigned_abs() <= i64::MAX as u128;
    if fits(result.numer()) && fits(result.denom()) {
        Ok(result)
    } else {
        Err(ErrorKind::NumberTooLarge.into())
    }
}

/// A function of one argument.
pub(super) fn call(function: Function, number: Number) -> Number {
    match function {
        Function::Floor => number.floor(),
        Function::Ceil => number.ceil(),
        Function::Round => (number + Number::new(1, 2)).floor(),
        Function::Abs => number.max(-number),
        Function::If | Function::Min | Function::Max => unreachable!("these take several arguments"),
    }
}
