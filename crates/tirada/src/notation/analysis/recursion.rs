//! The functions that call themselves, and the parts that may have no end.

use rustc_hash::FxHashSet;

use super::kinds::Kind;
use super::{Bound, Tree};
use crate::notation::syntax::{Explosion, Expr, Members, Modifier, Node, Operator, Pool};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::notation) enum Calls {
    /// It never comes to call itself.
    Plain,
    /// It calls itself once at most on any path, as the last thing it does or with only something added.
    Process { adds: bool },
    /// It calls itself in some other way.
    Nested,
}

#[derive(Debug)]
pub(in crate::notation) struct Recursion {
    /// By function.
    pub(in crate::notation) calls: Vec<Calls>,
    /// These two are by id.
    tails: Vec<bool>,
    endless: Vec<bool>,
}

impl Recursion {
    pub(super) fn of(tree: &Tree, kinds: &[Kind]) -> Self {
        let functions = &tree.syntax.tables.functions;
        let callees: Vec<Vec<usize>> = functions.iter().map(|function| callees(&function.body)).collect();
        let reaches = |from: usize, to: usize| {
            let (mut seen, mut waiting) = (FxHashSet::default(), vec![from]);
            while let Some(function) = waiting.pop() {
                waiting.extend(seen.insert(function).then_some(&callees[function]).into_iter().flatten());
            }
            seen.contains(&to)
        };
        let (mut calls, mut tails) = (Vec::new(), vec![false; tree.syntax.parts]);
        for (number, function) in functions.iter().enumerate() {
            // Only a function that is defined inside another, and so has a later number, can call it back.
            let returning = callees[number].iter().filter(|&&callee| reaches(callee, number)).count();
            let mut last = Vec::new();
            last_calls(&function.body, number, kinds[function.body.id] == Kind::Test, &mut last);
            calls.push(if returning == 0 {
                Calls::Plain
            } else if returning == last.iter().filter(|part| matches!(part.node, Node::Apply(..))).count() {
                last.iter().for_each(|part| tails[part.id] = true);
                Calls::Process { adds: last.iter().any(|part| matches!(part.node, Node::Chain(..))) }
            } else {
                Calls::Nested
            });
        }
        let endless = tree.settle(|expr, inner, endless: &[bool]| {
            let is_bound_so = |&(bound, value): &(Bound, &Expr)| bound != Bound::Member && endless[value.id];
            inner.iter().any(|part| endless[part.id])
                || matches!(&expr.node, Node::Pool(pool) if explodes(pool))
                || matches!(expr.node, Node::Name(name) if tree.bindings[name].iter().any(is_bound_so))
                || matches!(expr.node, Node::Apply(own, _) if calls[own] != Calls::Plain || endless[tree.body(own).id])
        });
        Self { calls, tails, endless }
    }

    /// Whether a part is a process's call of itself, or has the value of such a call with something added.
    pub(in crate::notation) fn is_tail(&self, expr: &Expr) -> bool {
        self.tails[expr.id]
    }

    /// Whether a part may depend on a chain of explosions or on a function that calls itself.
    pub(in crate::notation) fn is_endless(&self, expr: &Expr) -> bool {
        self.endless[expr.id]
    }
}

/// One for each call.
fn callees(body: &Expr) -> Vec<usize> {
    let mut callees = Vec::new();
    body.visit(&mut |expr| {
        if let Node::Apply(function, _) = expr.node {
            callees.push(function);
        }
    });
    callees
}

fn explodes(pool: &Pool) -> bool {
    pool.modifiers.iter().any(
        |(modifier, _)| matches!(modifier, Modifier::Explode(explosion, _) if *explosion != Explosion::Once),
    ) || matches!(&pool.members, Members::Mixed(pools) if pools.iter().any(explodes))
}

/// Gathers the calls of a function that end some part of its body, and the parts around them. The last test of an `and`
/// or an `or` ends it only if the function gives nothing but yes and no.
fn last_calls<'a>(expr: &'a Expr, function: usize, is_test: bool, found: &mut Vec<&'a Expr>) -> bool {
    let mut ends = |part: &'a Expr| last_calls(part, function, is_test, found);
    let is_last = match &expr.node {
        Node::Apply(callee, _) => *callee == function,
        Node::If(all) => {
            all.iter().skip(1).step_by(2).chain(all.last()).filter(|branch| ends(branch)).count() > 0
        }
        Node::Then(_, rest) | Node::Retry(_, rest) => ends(rest),
        Node::Logic(_, tests) => is_test && tests.last().is_some_and(ends),
        Node::Chain(first, rest) => {
            let added = rest.iter().filter(|(operator, _)| *operator == Operator::Add).map(|(_, term)| term);
            matches!(rest[0].0, Operator::Add | Operator::Subtract)
                && [&**first].into_iter().chain(added).any(ends)
        }
        Node::Number(_)
        | Node::Decimal(..)
        | Node::Word(_)
        | Node::Tuple(_)
        | Node::Name(_)
        | Node::Negative(_)
        | Node::Not(_)
        | Node::Math(..)
        | Node::Chance(_)
        | Node::Pool(_)
        | Node::Hand(_)
        | Node::Total(_)
        | Node::Call(..)
        | Node::Choose(..) => false,
    };
    found.extend(is_last.then_some(expr));
    is_last
}
