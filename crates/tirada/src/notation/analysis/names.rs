//! Where each name gets its value, and which names each part takes from outside itself.

use super::Tree;
use crate::notation::syntax::{Expr, Hand, Node, Statement, Syntax, Target};

/// How a part gives a name its value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::notation) enum Bound {
    Let,
    /// The name stands for one part of a tuple.
    PartOfLet,
    Argument,
    /// An each goes over the part.
    Member,
}

impl Bound {
    /// Whether the name stands for all that the part gives.
    pub(in crate::notation) fn is_whole(self) -> bool {
        matches!(self, Self::Let | Self::Argument)
    }
}

/// By name: each part that gives it a value.
pub(in crate::notation) fn bindings(syntax: &Syntax) -> Vec<Vec<(Bound, &Expr)>> {
    let mut bindings = vec![Vec::new(); syntax.tables.names.len()];
    for tree in syntax.trees().filter(|_| !syntax.tables.names.is_empty()) {
        tree.visit(&mut |expr| {
            if let Node::Apply(function, arguments) = &expr.node {
                let parameters = syntax.tables.functions[*function].parameters.iter();
                parameters
                    .zip(arguments)
                    .for_each(|(&name, value)| bindings[name].push((Bound::Argument, value)));
            } else if let Some((target, bound, values)) = binder(expr) {
                for name in target.names() {
                    bindings[name].extend(values.iter().map(|&value| (bound, value)));
                }
            }
        });
    }
    bindings
}

/// What a `let` or an each names, and from which parts.
fn binder(expr: &Expr) -> Option<(&Target, Bound, Vec<&Expr>)> {
    if let Node::Then(statement, _) = &expr.node
        && let Statement::Let(target, value) = &**statement
    {
        Some((
            target,
            if matches!(target, Target::Name(_)) { Bound::Let } else { Bound::PartOfLet },
            vec![value],
        ))
    } else if let Node::Hand(hand) = &expr.node
        && let Hand::Each(each) = &**hand
    {
        Some((&each.target, Bound::Member, each.source.parts()))
    } else {
        None
    }
}

#[derive(Debug)]
pub(in crate::notation) struct Names {
    /// By id.
    free: Vec<Vec<usize>>,
    /// By function: the names from outside it that it reads, itself or through its calls.
    pub(in crate::notation) captured: Vec<Vec<usize>>,
}

impl Names {
    pub(super) fn of(tree: &Tree) -> Self {
        let functions = &tree.syntax.tables.functions;
        let captured = |function: usize, free: &[Vec<usize>]| {
            let read = free[tree.body(function).id].iter().copied();
            read.filter(|name| !functions[function].parameters.contains(name)).collect::<Vec<_>>()
        };
        let free = tree.settle(|expr, inner, free: &[Vec<usize>]| {
            let mut names: Vec<usize> = inner.iter().flat_map(|part| &free[part.id]).copied().collect();
            if let Node::Name(name) = expr.node {
                names.push(name);
            } else if let Node::Apply(function, _) = expr.node {
                names.extend(captured(function, free));
            } else if let Some(given) = binder(expr).map(|(target, ..)| target.names()) {
                // A later function may read a name before the `let` that gives it.
                let early = inner
                    .first()
                    .filter(|_| matches!(expr.node, Node::Then(..)))
                    .map(|value| &free[value.id]);
                names.retain(|name| !given.contains(name) || early.is_some_and(|early| early.contains(name)));
            }
            names.sort_unstable();
            names.dedup();
            names
        });
        Self { captured: (0..functions.len()).map(|function| captured(function, &free)).collect(), free }
    }

    /// The names from outside that a part reads, itself or through its calls, in rising order.
    pub(in crate::notation) fn free(&self, expr: &Expr) -> &[usize] {
        &self.free[expr.id]
    }
}
