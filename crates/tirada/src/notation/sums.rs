//! Finds the plain fair dice in a roll, which have a method of their own.

use super::syntax::{Die, Expr, Members, Node, Operator};
use crate::distribution::fair::{Dice, FairSum};

/// The expression as a sum of numbers and of dice that count from 1, if that is all it is.
pub(super) fn fair(expr: &Expr) -> Option<FairSum> {
    let mut sum = FairSum::default();
    gather(expr, false, &mut sum).map(|()| sum)
}

/// For a sum with fair dice in it: its fair terms together, and the others.
pub(super) fn split<'a>(
    first: &'a Expr,
    rest: &'a [(Operator, Expr)],
) -> Option<(FairSum, Vec<(Operator, &'a Expr)>)> {
    if !matches!(rest[0].0, Operator::Add | Operator::Subtract) {
        return None;
    }
    let (mut sum, mut others) = (FairSum::default(), Vec::new());
    for (operator, term) in
        [(Operator::Add, first)].into_iter().chain(rest.iter().map(|(operator, term)| (*operator, term)))
    {
        let (dice, constant) = (sum.dice.len(), sum.constant);
        if gather(term, operator == Operator::Subtract, &mut sum).is_none() {
            sum.dice.truncate(dice);
            sum.constant = constant;
            others.push((operator, term));
        }
    }
    (!sum.dice.is_empty()).then_some((sum, others))
}

fn gather(expr: &Expr, negative: bool, sum: &mut FairSum) -> Option<()> {
    match &expr.node {
        Node::Number(number) => {
            sum.constant = sum.constant.checked_add(if negative { -number } else { *number })?;
        }
        Node::Negative(inner) => gather(inner, !negative, sum)?,
        Node::Chain(first, rest) if matches!(rest[0].0, Operator::Add | Operator::Subtract) => {
            gather(first, negative, sum)?;
            rest.iter().try_for_each(|(operator, term)| {
                gather(term, negative != (*operator == Operator::Subtract), sum)
            })?;
        }
        Node::Pool(pool) if pool.modifiers.is_empty() && pool.count.is_none() => {
            let Members::Dice { count, die: Die::Sides(sides) } = &pool.members else { return None };
            let dice =
                Dice::new(count.literal()?.try_into().ok()?, sides.literal()?.try_into().ok()?).ok()?;
            sum.dice.push(Dice { negative, ..dice });
        }
        Node::Decimal(..)
        | Node::Word(_)
        | Node::Tuple(_)
        | Node::Name(_)
        | Node::Not(_)
        | Node::Chain(..)
        | Node::Logic(..)
        | Node::If(_)
        | Node::Math(..)
        | Node::Chance(_)
        | Node::Pool(_)
        | Node::Hand(_)
        | Node::Total(_)
        | Node::Call(..)
        | Node::Apply(..)
        | Node::Then(..)
        | Node::Choose(..)
        | Node::Retry(..) => return None,
    }
    Some(())
}
