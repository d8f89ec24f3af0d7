//! Tells a roller what `best` and `worst` choose, and remembers the work from one game to the next.

use rustc_hash::FxHashMap;

use super::spread::Spread;
use super::view::View;
use super::{Evaluator, Settings, Stop};
use crate::budget::Budget;
use crate::error::Result;
use crate::notation::syntax::{Expr, Node, Syntax};
use crate::notation::usage::{Reach, Usage, Want};
use crate::notation::value::Value;

/// What a name stands for in a real game.
pub(in crate::notation) enum Known {
    Value(Value),
    Hand(Vec<Value>),
}

pub(in crate::notation) struct Advisor<'a> {
    evaluator: Evaluator<'a, 'static>,
    /// Each choice by its address, with the names from outside that it reads.
    choices: FxHashMap<*const Expr, (&'a Expr, Vec<usize>)>,
}

impl<'a> Advisor<'a> {
    pub(in crate::notation) fn new(
        syntax: &'a Syntax,
        usage: &'a Usage<'a>,
        depth: Option<usize>,
        budget: &'a mut Budget<'static>,
    ) -> Self {
        let mut choices = FxHashMap::default();
        let mut note = |expr: &'a Expr| {
            if matches!(expr.node, Node::Choose(..)) {
                let Reach { mut read, given, calls } = Reach::of(expr);
                read.extend(calls.into_iter().flat_map(|function| &usage.captured[function]));
                read.retain(|name| !given.contains(name));
                choices.insert(std::ptr::from_ref(expr), (expr, read));
            }
        };
        syntax.trees().for_each(|tree| tree.visit(&mut note));
        Self { evaluator: Evaluator::new(syntax, usage, Settings::first(depth), budget), choices }
    }

    /// The place of the option to take. `source` is the hand that an each goes over.
    pub(in crate::notation) fn decide(
        &mut self,
        choice: &Expr,
        names: impl Fn(usize) -> Known,
        source: Option<Vec<Value>>,
    ) -> Result<usize> {
        let (evaluator, (choice, read)) = (&mut self.evaluator, &self.choices[&std::ptr::from_ref(choice)]);
        let Node::Choose(goal, options) = &choice.node else { unreachable!("only choices are listed") };
        let hand = |members: Vec<Value>| View::of(members.into_iter().map(|member| (member, 1)));
        for &name in read {
            evaluator.names[name] = match names(name) {
                Known::Value(value) => value.into(),
                Known::Hand(members) if evaluator.usage.wants[name] == Want::Hand => hand(members)?.into(),
                Known::Hand(members) => Spread::from(
                    super::hand::Hand::of(members.into_iter().map(|member| (member, 1)))?.total()?,
                ),
            };
        }
        evaluator.decide(*goal, options, source.map(hand).transpose()?).map_err(Stop::into_error)
    }
}
