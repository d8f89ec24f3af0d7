//! Parts of a question asked by themselves, for the working that a report shows.

use std::ops::Range;

use super::Roll;
use super::answer::Answer;
use super::syntax::{Comparison, Expr, Logic, Members, Node, Operator, Statement, Target};
use crate::budget::Budget;
use crate::distribution::Condition;

/// A part is worked out a second time only if that takes no more than this.
const PART_WORK: f64 = 5e8;

/// A test of one whole number against certain ones, such as `38dc >= 20` or `x >= 3 and x <= 5`.
pub struct Tested {
    /// The number by itself.
    pub roll: Roll,
    /// Its odds.
    pub answer: Answer,
    /// Its outcomes that pass.
    pub condition: Condition,
}

/// Some part of a roll as the answer, after so many of its statements.
fn alone(roll: &Roll, part: &Expr, statements: usize) -> Roll {
    let before = roll.syntax.root.block().0.into_iter().take(statements);
    roll.with_root(part.clone().after(before.cloned().collect()), &roll.syntax.tables, 0)
}

fn odds(roll: &Roll) -> Option<Answer> {
    let mut budget = Budget::new();
    budget.allow(PART_WORK);
    roll.worked_out(&mut budget).ok()
}

/// The whole number that a part is, if nothing random goes into it.
fn certain(roll: &Roll, part: &Expr) -> Option<i64> {
    if roll.analysis.is_random(part) {
        return None;
    }
    part.literal().or_else(|| odds(&alone(roll, part, usize::MAX))?.results.as_numbers()?.certain())
}

/// What the answer of a roll tests, if it is such a test.
pub fn tested(roll: &Roll) -> Option<Tested> {
    let (number, condition) = match &roll.syntax.root.block().1 {
        Expr { node: Node::Logic(Logic::And, tests), .. } if tests.len() == 2 => {
            let ((number, first), (other, second)) = (compared(roll, &tests[0])?, compared(roll, &tests[1])?);
            let is_one_throw =
                matches!((&number.node, &other.node), (Node::Name(a), Node::Name(b)) if a == b);
            let ((low, high), (other_low, other_high)) =
                (first.range().into_inner(), second.range().into_inner());
            is_one_throw.then_some((number, Condition::Between(low.max(other_low), high.min(other_high))))?
        }
        answer => compared(roll, answer)?,
    };
    let roll = alone(roll, number, usize::MAX);
    let answer = odds(&roll).filter(|answer| answer.results.as_numbers().is_some())?;
    Some(Tested { roll, answer, condition })
}

fn compared<'a>(roll: &Roll, test: &'a Expr) -> Option<(&'a Expr, Condition)> {
    let (left, comparison, right) = test.comparison()?;
    let is_turned = roll.analysis.is_random(right);
    let (number, target) =
        if is_turned { (right, certain(roll, left)?) } else { (left, certain(roll, right)?) };
    let condition = match (comparison, is_turned) {
        (Comparison::Equal, _) => Condition::Exactly,
        (Comparison::Less, false) | (Comparison::More, true) => Condition::LessThan,
        (Comparison::AtMost, false) | (Comparison::AtLeast, true) => Condition::AtMost,
        (Comparison::More, false) | (Comparison::Less, true) => Condition::MoreThan,
        (Comparison::AtLeast, false) | (Comparison::AtMost, true) => Condition::AtLeast,
        (Comparison::Unequal, _) => return None,
    };
    Some((number, condition(target)))
}

/// How many separate dice a roll adds up, if that is all it does.
pub fn dice_added(roll: &Roll) -> Option<u64> {
    let (statements, answer) = roll.syntax.root.block();
    let named = statements.iter().find_map(|statement| match (statement, &answer.node) {
        (Statement::Let(Target::Name(own), value), Node::Name(name)) if own == name => Some(value),
        _ => None,
    });
    dice_in(roll, named.unwrap_or(answer)).filter(|_| !roll.analysis.has_a_condition(&roll.syntax))
}

fn dice_in(roll: &Roll, sum: &Expr) -> Option<u64> {
    if !roll.analysis.is_random(sum) {
        return Some(0);
    } else if matches!(&sum.node, Node::Chain(_, rest) if matches!(rest[0].0, Operator::Add | Operator::Subtract))
    {
        return sum.parts().into_iter().map(|term| dice_in(roll, term)).sum();
    }
    let Node::Pool(pool) = &sum.node else { return None };
    let Members::Dice { count, .. } = &pool.members else { return None };
    let is_plain = pool.modifiers.is_empty() && !sum.parts().iter().any(|part| roll.analysis.is_random(part));
    certain(roll, count).filter(|_| is_plain)?.try_into().ok()
}

/// The place of the first outermost `given` that reads only certain values, and fails.
pub fn failed_check(roll: &Roll) -> Option<Range<usize>> {
    roll.syntax.root.block().0.into_iter().enumerate().find_map(|(place, statement)| {
        let Statement::Given(test) = statement else { return None };
        let fails = || {
            odds(&alone(roll, test, place))
                .and_then(|test| test.results.mean())
                .is_some_and(|mean| mean.is_zero())
        };
        (!roll.analysis.is_random(test) && fails()).then(|| test.span.clone())
    })
}
