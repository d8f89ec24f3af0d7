//! Tells a roller what `best` and `worst` choose and how a `long_run` falls, and remembers the work from one game to the next.

use dashu_int::UBig;
use rustc_hash::FxHashMap;

use super::choices::{Offer, Offers};
use super::view::View;
use super::{Evaluator, Settings, Stop};
use crate::budget::Budget;
use crate::error::Result;
use crate::notation::analysis::Want;
use crate::notation::plan::Plan;
use crate::notation::syntax::{Each, Expr, Node};
use crate::notation::value::Value;
use crate::odds::Outcomes;

/// What a name stands for in a real game.
pub(in crate::notation) enum Known {
    Value(Value),
    Hand(Vec<Value>),
}

/// Says what a name stands for.
pub(in crate::notation) type Names<'a> = &'a dyn Fn(usize) -> Known;

/// What a roller cannot find by throwing.
pub(in crate::notation) trait Advice {
    /// The place of the option to take. `source` is the hand that an each goes over.
    fn decide(&mut self, choice: &Expr, names: Names, source: Option<Vec<Value>>) -> Result<usize>;

    /// Each result of a part with its ways, and their total.
    fn odds(&mut self, part: &Expr, names: Names) -> Result<(Vec<(Value, UBig)>, UBig)>;
}

pub(in crate::notation) struct Advisor<'a> {
    evaluator: Evaluator<'a, 'static>,
    /// Once advice has been asked for, every part by its id.
    parts: FxHashMap<usize, &'a Expr>,
}

impl<'a> Advisor<'a> {
    pub(in crate::notation) fn new(
        plan: &'a Plan<'a>,
        depth: Option<usize>,
        budget: &'a mut Budget<'static>,
    ) -> Self {
        let settings = Settings { exact_work: Some(f64::INFINITY), ..Settings::first(depth) };
        Self { evaluator: Evaluator::new(plan, settings, budget), parts: FxHashMap::default() }
    }

    /// Gives the names that a part reads their values, and gives the evaluator's own reference to the part.
    fn prepare(&mut self, part: &Expr, names: Names) -> Result<&'a Expr> {
        let evaluator = &mut self.evaluator;
        if self.parts.is_empty() {
            evaluator
                .plan
                .syntax
                .trees()
                .for_each(|tree| tree.visit(&mut |own| _ = self.parts.insert(own.id, own)));
        }
        for &name in evaluator.plan.analysis.names.free(part) {
            evaluator.names[name] = match names(name) {
                Known::Value(value) => value.into(),
                Known::Hand(members) if evaluator.plan.analysis.usage.wants[name] == Want::Hand => {
                    hand(members)?.into()
                }
                Known::Hand(members) => {
                    super::hand::Hand::of(members.into_iter().map(|member| (member, 1)))?.total()?.into()
                }
            };
        }
        Ok(self.parts[&part.id])
    }
}

fn hand(members: Vec<Value>) -> Result<View> {
    View::of(members.into_iter().map(|member| (member, 1)))
}

impl Advice for Advisor<'_> {
    fn decide(&mut self, choice: &Expr, names: Names, source: Option<Vec<Value>>) -> Result<usize> {
        let (choice, source) = (self.prepare(choice, names)?, source.map(hand).transpose()?);
        let Offers { mut all, best } =
            self.evaluator.offers(choice, source.as_ref()).map_err(Stop::into_error)?;
        let each = if let Node::Choose(_, options) = &choice.node { Each::among(options) } else { None };
        match (all.swap_remove(best).0, each.zip(source)) {
            (Offer::Item(item), Some((each, view))) => {
                let items = self.evaluator.items(&each.source, &view).map_err(Stop::into_error)?;
                Ok(items.iter().position(|(other, _)| *other == item).unwrap_or(0))
            }
            (Offer::Argument(place), _) => Ok(place),
            (Offer::Item(_), None) => unreachable!("only an each has items"),
        }
    }

    fn odds(&mut self, part: &Expr, names: Names) -> Result<(Vec<(Value, UBig)>, UBig)> {
        let part = self.prepare(part, names)?;
        let odds = self.evaluator.remembered(part, Want::Total).map_err(Stop::into_error)?;
        Ok((
            odds.pairs().map(|(case, ways)| (case.value().clone(), ways.clone())).collect(),
            odds.all_ways().clone(),
        ))
    }
}
