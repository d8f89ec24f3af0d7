//! Which parts and names of a question are random, as far as its text tells.

use std::collections::BTreeSet;

use super::syntax::{Expr, Hand, Maker, Math, Members, Node, Operator, Statement, Syntax};
use super::usage::{Reach, Usage};

pub(super) struct Randomness<'a> {
    pub(super) usage: Usage<'a>,
    names: Vec<bool>,
    /// By function: whether a call rolls anything.
    functions: Vec<bool>,
}

impl<'a> Randomness<'a> {
    pub(super) fn of(syntax: &'a Syntax) -> Self {
        let functions = &syntax.tables.functions;
        let mut known = Self {
            usage: Usage::of(syntax),
            names: vec![false; syntax.tables.names.len()],
            functions: vec![false; functions.len()],
        };
        // Each name with a part that gives it a value.
        let mut given: Vec<(Vec<usize>, &Expr)> = Vec::new();
        let mut note = |expr: &'a Expr| {
            if let Node::Then(statement, _) = &expr.node
                && let Statement::Let(target, value) = &**statement
            {
                given.push((target.names(), value));
            } else if let Node::Apply(function, arguments) = &expr.node {
                given.extend(functions[*function].parameters.iter().map(|&name| vec![name]).zip(arguments));
            } else if let Node::Hand(hand) = &expr.node
                && let Hand::Each(each) = &**hand
            {
                given.extend(each.source.parts().into_iter().map(|source| (each.target.names(), source)));
            }
        };
        syntax.trees().for_each(|tree| tree.visit(&mut note));
        loop {
            let before = (known.names.clone(), known.functions.clone());
            for (number, function) in functions.iter().enumerate() {
                known.functions[number] = known.rolls(&function.body);
            }
            for (names, value) in &given {
                if known.is_random(value) {
                    names.iter().for_each(|&name| known.names[name] = true);
                }
            }
            if (&known.names, &known.functions) == (&before.0, &before.1) {
                return known;
            }
        }
    }

    /// Whether this very part throws dice, deals or takes a chance, or calls a function that does.
    pub(super) fn rolls_here(&self, expr: &Expr) -> bool {
        matches!(expr.node, Node::Chance(_))
            || matches!(expr.node, Node::Apply(function, _) if self.functions[function])
            || matches!(&expr.node, Node::Hand(hand) if matches!(**hand, Hand::Made(Maker::Draw, _)))
            || matches!(&expr.node, Node::Pool(pool) if pool.has_members(|members| matches!(members, Members::Dice { .. })))
    }

    /// Whether anything in a part does.
    pub(super) fn rolls(&self, expr: &Expr) -> bool {
        expr.is_costly && (self.rolls_here(expr) || expr.parts().into_iter().any(|part| self.rolls(part)))
    }

    /// The names from outside that a part reads, itself or through its calls.
    pub(super) fn reads(&self, expr: &Expr) -> BTreeSet<usize> {
        let Reach { read, given, calls } = Reach::of(expr);
        let captured = calls.into_iter().flat_map(|function| self.usage.captured[function].iter().copied());
        read.into_iter().chain(captured).filter(|name| !given.contains(name)).collect()
    }

    pub(super) fn random_names(&self, expr: &Expr) -> impl Iterator<Item = usize> {
        self.reads(expr).into_iter().filter(|&name| self.names[name])
    }

    pub(super) fn is_random(&self, expr: &Expr) -> bool {
        self.rolls(expr) || self.random_names(expr).next().is_some()
    }

    /// The outermost products in a part that divide something random, and are not rounded or only tested.
    pub(super) fn divisions<'e>(&self, expr: &'e Expr) -> Vec<&'e Expr> {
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
}

impl Syntax {
    /// Each `best` and `worst`, with the random names that its options use. It knows their values when it chooses.
    pub fn choices(&self) -> Vec<(&Expr, Vec<usize>)> {
        let mut choices = Vec::new();
        self.trees().for_each(|tree| {
            tree.visit(&mut |expr| choices.extend(matches!(expr.node, Node::Choose(..)).then_some(expr)));
        });
        if choices.is_empty() {
            return Vec::new();
        }
        let randomness = Randomness::of(self);
        choices.into_iter().map(|choice| (choice, randomness.random_names(choice).collect())).collect()
    }

    /// The random names of the outermost block that the answer depends on, itself or through a `given`. Two answers of
    /// one question are separate if they share none.
    pub fn random_names(&self) -> BTreeSet<usize> {
        let (randomness, (statements, answer)) = (Randomness::of(self), self.root.block());
        let (mut names, mut random) = (randomness.reads(answer), BTreeSet::new());
        loop {
            let before = (names.len(), random.len());
            for statement in statements.iter().rev() {
                match statement {
                    Statement::Let(target, value)
                        if target.names().iter().any(|name| names.contains(name)) =>
                    {
                        names.extend(randomness.reads(value));
                        random.extend(target.names().into_iter().filter(|_| randomness.rolls(value)));
                    }
                    Statement::Given(test)
                        if randomness.random_names(test).any(|name| names.contains(&name)) =>
                    {
                        names.extend(randomness.reads(test));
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
