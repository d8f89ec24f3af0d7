//! The die or the deck that some written faces stand for.

use dashu_int::UBig;

use super::syntax::{Die, Expr, Faces, Node, Run, Weight};
use super::value::Value;
use crate::budget::{Budget, Cost};
use crate::error::{ErrorKind, Result};
use crate::exact::{Fraction, Weights};

/// The faces of a die that is not given by its number of sides, each with its ways. They may repeat.
///
/// `computed` has the value of each weight that is not written out, and `words` are the question's.
pub(super) fn of_die(
    die: &Die,
    computed: &[Value],
    words: &[Value],
    budget: &mut Budget,
) -> Result<Vec<(Value, UBig)>> {
    let equal = |faces: std::ops::RangeInclusive<i64>| {
        Ok(faces.map(|face| (Value::Whole(face), UBig::ONE)).collect())
    };
    match die {
        Die::Coin => equal(0..=1),
        Die::Fate => equal(-1..=1),
        Die::Listed(faces) => {
            let weights = Weights::new_within(&weights(faces, computed)?, budget)?;
            spread(faces, weights.lowest_terms().map(|ways| ways.0), words, budget)
        }
        Die::Sides(_) => unreachable!("a fair die is never listed"),
    }
}

/// The cards of a deck, each with its copies. They may repeat.
pub(super) fn of_deck(
    faces: &[Faces],
    computed: &[Value],
    words: &[Value],
    budget: &mut Budget,
) -> Result<Vec<(Value, u64)>> {
    let copies = |weight: Fraction| match weight.numerator().to_u64() {
        _ if weight.denominator() != 1.into() => Err(ErrorKind::NotWhole.into()),
        copies => copies.ok_or_else(|| ErrorKind::NumberTooLarge.into()),
    };
    let copies: Vec<u64> = weights(faces, computed)?.into_iter().map(copies).collect::<Result<_>>()?;
    spread(faces, copies.into_iter(), words, budget)
}

/// The weights that are not written out.
pub(super) fn computed_weights(faces: &[Faces]) -> impl Iterator<Item = &Expr> {
    faces.iter().filter_map(Faces::computed_weight)
}

fn weights(faces: &[Faces], computed: &[Value]) -> Result<Vec<Fraction>> {
    let mut computed = computed.iter();
    let weight = |faces: &Faces| match &faces.weight {
        Weight::Written(weight) => Ok(weight.clone()),
        Weight::Computed(expr) => match computed.next().unwrap_or(&Value::ZERO).fraction() {
            Ok(weight) if weight.is_negative() => Err(ErrorKind::NegativeFaceWeight.at(expr.span.clone())),
            weight => weight.map_err(|error| error.at(expr.span.clone())),
        },
    };
    faces.iter().map(weight).collect()
}

/// Each single face with its item's weight, unless that is zero.
fn spread<W: Clone + Default + PartialEq>(
    faces: &[Faces],
    weights: impl Iterator<Item = W>,
    words: &[Value],
    budget: &mut Budget,
) -> Result<Vec<(Value, W)>> {
    let length = |faces: &Faces| {
        if let Run::Numbers(low, high) = faces.run { high.abs_diff(low) as f64 + 1.0 } else { 1.0 }
    };
    let outcomes = faces.iter().map(length).sum();
    budget.admit(Cost { outcomes, bytes: 100.0 * outcomes, work: 50.0 * outcomes })?;
    budget.spend(50.0 * outcomes)?;
    let mut all = Vec::with_capacity(outcomes as usize);
    for (faces, weight) in faces.iter().zip(weights).filter(|(_, weight)| *weight != W::default()) {
        match &faces.run {
            Run::Numbers(low, high) => {
                all.extend((*low..=*high).map(|face| (Value::Whole(face), weight.clone())));
            }
            Run::One(face) => all.push((constant(face, words).ok_or(ErrorKind::BadFace)?, weight)),
        }
    }
    Ok(all)
}

/// The value of a face, or of anything else that is written like one.
pub(super) fn constant(face: &Expr, words: &[Value]) -> Option<Value> {
    if let Node::Word(word) = face.node {
        Some(words[word].clone())
    } else if let Node::Decimal(above, below) = face.node {
        Value::ratio(above, below).ok()
    } else if let Node::Tuple(parts) = &face.node {
        parts.iter().map(|part| constant(part, words)).collect::<Option<_>>().map(Value::Tuple)
    } else {
        face.literal().map(Value::Whole)
    }
}
