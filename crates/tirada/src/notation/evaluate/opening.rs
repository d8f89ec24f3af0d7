//! The choice that a question starts with, before anything is thrown: "what should I do here?".

use super::blocks::{Bindings, destructured};
use super::spread::{Case, Spread};
use super::{Evaluator, Flow};
use crate::notation::strategy::Opening;
use crate::notation::syntax::{Each, Expr, Node, Statement, Target};

/// It is looked for within this many calls.
const MOST_CALLS: usize = 20;

impl<'a> Evaluator<'a, '_> {
    /// The odds have been worked out, so most of this is remembered.
    pub(super) fn opening(&mut self) -> Flow<Option<Opening>> {
        let work = 1e9 + 2.0 * self.budget.done();
        let opening =
            self.attempt(work, |this| this.by_itself(|this| this.opening_of(&this.plan.syntax.root, 0)))?;
        Ok(opening.and_then(|(opening, _)| opening))
    }

    #[expect(clippy::wildcard_enum_match_arm, reason = "any other part does something with the result")]
    fn opening_of(&mut self, expr: &'a Expr, calls: usize) -> Flow<Option<Opening>> {
        let (bindings, rest, calls) = match &expr.node {
            _ if calls > MOST_CALLS || !self.plan.analysis.recursion.chooses(expr) => return Ok(None),
            Node::Choose(_, options) => return self.weighed(expr, options),
            Node::Then(statement, rest) => match &**statement {
                Statement::Define(_) => (Some(Bindings::new()), &**rest, calls),
                Statement::Let(Target::Name(name), value) => {
                    (self.if_sure([(*name, value)])?, &**rest, calls)
                }
                Statement::Let(target, value) => {
                    let parts = self.sure_value(value)?.map(|tuple| destructured(target, tuple.value()));
                    (parts.transpose()?, &**rest, calls)
                }
                Statement::Given(_) => return Ok(None),
            },
            Node::If(all) => {
                let mut branch = &all[all.len() - 1];
                for pair in all.chunks_exact(2) {
                    let Some(test) = self.sure_value(&pair[0])? else { return Ok(None) };
                    if test.value().truth()? {
                        branch = &pair[1];
                        break;
                    }
                }
                (Some(Bindings::new()), branch, calls)
            }
            Node::Apply(function, arguments) => {
                let definition = &self.plan.syntax.tables.functions[*function];
                (
                    self.if_sure(definition.parameters.iter().copied().zip(arguments))?,
                    &definition.body,
                    calls + 1,
                )
            }
            _ => return Ok(None),
        };
        let Some(bindings) = bindings else { return Ok(None) };
        self.deeper(|this| this.with_names(bindings, |this| this.opening_of(rest, calls)))
    }

    fn sure_value(&mut self, expr: &'a Expr) -> Flow<Option<Case>> {
        Ok(if self.plan.analysis.recursion.chooses(expr) { None } else { sure(self.value(expr)?) })
    }

    fn if_sure(&mut self, given: impl IntoIterator<Item = (usize, &'a Expr)>) -> Flow<Option<Bindings>> {
        let mut bindings = Bindings::new();
        for (name, value) in given {
            let is_chosen = self.plan.analysis.recursion.chooses(value);
            let Some(case) = (!is_chosen).then(|| self.value_for(name, value)).transpose()?.and_then(sure)
            else {
                return Ok(None);
            };
            bindings.push((name, Spread::Sure(case)));
        }
        Ok(Some(bindings))
    }

    fn weighed(&mut self, choice: &'a Expr, options: &'a [Expr]) -> Flow<Option<Opening>> {
        let source = match Each::among(options).map(|each| self.source(&each.source)).transpose()?.map(sure) {
            Some(None) => return Ok(None),
            source => source.flatten().map(Case::into_hand).transpose()?,
        };
        let offers = self.offers(choice, source.as_ref())?;
        let options = offers.all.iter().map(|(offer, mean)| (offer.written(choice), *mean)).collect();
        Ok(Some(Opening { span: choice.span.clone(), options, best: offers.best }))
    }
}

/// Its one case, unless that is a hand that is still to be thrown.
fn sure(spread: Spread) -> Option<Case> {
    match spread {
        Spread::Sure(Case::Hand(view)) if view.known().is_none() => None,
        Spread::Sure(case) => Some(case),
        Spread::Whole(_) | Spread::Mixed(_) => None,
    }
}
