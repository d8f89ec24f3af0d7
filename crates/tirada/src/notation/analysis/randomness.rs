//! Which parts and names are random.

use std::collections::BTreeSet;

use super::names::Names;
use super::{Analysis, Tree};
use crate::notation::syntax::{Expr, Math, Members, Node, Operator, Statement, Syntax};

#[derive(Debug)]
pub(super) struct Randomness {
    /// By id: whether anything in the part is rolled.
    rolls: Vec<bool>,
    /// By function: whether a call rolls anything.
    functions: Vec<bool>,
    /// By name: whether its value depends on what is rolled.
    names: Vec<bool>,
}

impl Randomness {
    pub(super) fn of(tree: &Tree, names: &Names) -> Self {
        let rolls = tree.settle(|expr, inner, rolls: &[bool]| {
            inner.iter().any(|part| rolls[part.id])
                || rolls_here(expr, |function| rolls[tree.body(function).id])
        });
        let (mut random, mut has_grown) = (vec![false; tree.bindings.len()], true);
        while std::mem::take(&mut has_grown) {
            for (name, values) in tree.bindings.iter().enumerate() {
                let is_random =
                    |value: &Expr| rolls[value.id] || names.free(value).iter().any(|&read| random[read]);
                if !random[name] && values.iter().any(|(_, value)| is_random(value)) {
                    (random[name], has_grown) = (true, true);
                }
            }
        }
        let functions = tree.syntax.tables.functions.iter().map(|function| rolls[function.body.id]).collect();
        Self { rolls, functions, names: random }
    }
}

fn rolls_here(expr: &Expr, function_rolls: impl Fn(usize) -> bool) -> bool {
    matches!(expr.node, Node::Chance(_))
        || matches!(expr.node, Node::Apply(function, _) if function_rolls(function))
        || matches!(expr.node, Node::Call(function, _) if function.deals())
        || matches!(&expr.node, Node::Pool(pool) if pool.has_members(|members| matches!(members, Members::Dice { .. })))
}

impl Analysis {
    /// Whether this very part throws dice, deals or takes a chance, or calls a function that does.
    pub(in crate::notation) fn rolls_here(&self, expr: &Expr) -> bool {
        rolls_here(expr, |function| self.randomness.functions[function])
    }

    /// Whether anything in a part does.
    pub(in crate::notation) fn rolls(&self, expr: &Expr) -> bool {
        self.randomness.rolls[expr.id]
    }

    /// The random names from outside that a part reads. A `best` or a `worst` knows their values when it chooses.
    pub fn random_names(&self, expr: &Expr) -> impl Iterator<Item = usize> {
        self.names.free(expr).iter().copied().filter(|&name| self.randomness.names[name])
    }

    /// Whether a name has one value throughout the question.
    pub(in crate::notation) fn is_constant(&self, name: usize, syntax: &Syntax) -> bool {
        !self.randomness.names[name] && syntax.is_outermost(name)
    }

    /// Whether a part rolls anything, or reads a name that was rolled.
    pub fn is_random(&self, expr: &Expr) -> bool {
        self.rolls(expr) || self.random_names(expr).next().is_some()
    }

    /// Whether an outermost `given` is about something random, and so is more than a check of the inputs.
    pub fn has_a_condition(&self, syntax: &Syntax) -> bool {
        syntax
            .root
            .block()
            .0
            .iter()
            .any(|statement| matches!(statement, Statement::Given(test) if self.is_random(test)))
    }

    /// The outermost products in a part that divide something random, and are not rounded or only tested.
    pub(in crate::notation) fn divisions<'e>(&self, expr: &'e Expr) -> Vec<&'e Expr> {
        let divides = matches!(&expr.node, Node::Chain(_, rest) if rest.iter().any(|(operator, _)| *operator == Operator::Divide));
        if divides && self.is_random(expr) {
            vec![expr]
        } else if expr.comparison().is_some()
            || matches!(expr.node, Node::Math(Math::Floor | Math::Ceil | Math::Round, _) | Node::Chance(_))
        {
            Vec::new()
        } else {
            expr.parts().into_iter().flat_map(|part| self.divisions(part)).collect()
        }
    }

    /// The random names of the outermost block that the answer depends on, itself or through a `given`. Two answers of
    /// one question are separate if they share none.
    pub fn outermost_rolls(&self, syntax: &Syntax) -> BTreeSet<usize> {
        let (statements, answer) = syntax.root.block();
        let (mut names, mut random) = (BTreeSet::from_iter(self.names.free(answer)), BTreeSet::new());
        loop {
            let before = (names.len(), random.len());
            for statement in statements.iter().rev() {
                match statement {
                    Statement::Let(target, value)
                        if target.names().iter().any(|name| names.contains(name)) =>
                    {
                        names.extend(self.names.free(value));
                        random.extend(target.names().into_iter().filter(|_| self.rolls(value)));
                    }
                    Statement::Given(test) if self.random_names(test).any(|name| names.contains(&name)) => {
                        names.extend(self.names.free(test));
                    }
                    Statement::Let(..) | Statement::Given(_) | Statement::Define(_) => {}
                }
            }
            if (names.len(), random.len()) == before {
                return random;
            }
        }
    }
}
