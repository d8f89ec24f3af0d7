//! Tells a roller what `best` and `worst` choose, and remembers the work from one game to the next.

use super::spread::Spread;
use super::view::View;
use super::{Evaluator, Settings, Stop};
use crate::budget::Budget;
use crate::error::Result;
use crate::notation::analysis::Want;
use crate::notation::plan::Plan;
use crate::notation::syntax::{Expr, Node};
use crate::notation::value::Value;

/// What a name stands for in a real game.
pub(in crate::notation) enum Known {
    Value(Value),
    Hand(Vec<Value>),
}

pub(in crate::notation) struct Advisor<'a> {
    evaluator: Evaluator<'a, 'static>,
    choices: Vec<&'a Expr>,
}

impl<'a> Advisor<'a> {
    pub(in crate::notation) fn new(
        plan: &'a Plan<'a>,
        depth: Option<usize>,
        budget: &'a mut Budget<'static>,
    ) -> Self {
        Self {
            evaluator: Evaluator::new(plan, Settings::first(depth), budget),
            choices: plan.syntax.choices(),
        }
    }

    /// The place of the option to take. `source` is the hand that an each goes over.
    pub(in crate::notation) fn decide(
        &mut self,
        choice: &Expr,
        names: impl Fn(usize) -> Known,
        source: Option<Vec<Value>>,
    ) -> Result<usize> {
        let (evaluator, own) = (&mut self.evaluator, self.choices.iter().find(|own| own.id == choice.id));
        let Some(Expr { node: Node::Choose(goal, options), .. }) = own else {
            unreachable!("it is a choice")
        };
        let hand = |members: Vec<Value>| View::of(members.into_iter().map(|member| (member, 1)));
        for &name in evaluator.plan.analysis.names.free(choice) {
            evaluator.names[name] = match names(name) {
                Known::Value(value) => value.into(),
                Known::Hand(members) if evaluator.plan.analysis.usage.wants[name] == Want::Hand => {
                    hand(members)?.into()
                }
                Known::Hand(members) => Spread::from(
                    super::hand::Hand::of(members.into_iter().map(|member| (member, 1)))?.total()?,
                ),
            };
        }
        evaluator.decide(*goal, options, source.map(hand).transpose()?).map_err(Stop::into_error)
    }
}
