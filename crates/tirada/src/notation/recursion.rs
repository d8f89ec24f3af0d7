//! What the text of a question tells of its functions that call themselves, and of its parts that may have no end.

use rustc_hash::FxHashSet;

use super::syntax::{Explosion, Expr, Members, Modifier, Node, Operator, Pool, Statement, Syntax};
use super::usage::Reach;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Calls {
    /// It never comes to call itself.
    Plain,
    /// It calls itself once at most on any path, as the last thing it does or with only something added.
    Process { adds: bool },
    /// It calls itself in some other way.
    Nested,
}

#[derive(Default)]
pub(super) struct Recursion {
    /// By function.
    pub(super) calls: Vec<Calls>,
    /// In a process: its calls of itself, and every part whose value is that of such a call with something added.
    last: FxHashSet<*const Expr>,
    endless: FxHashSet<*const Expr>,
}

impl Recursion {
    pub(super) fn of(syntax: &Syntax) -> Self {
        let (functions, mut recursion) = (&syntax.tables.functions, Self::default());
        let callees: Vec<Vec<usize>> =
            functions.iter().map(|function| Reach::of(&function.body).calls).collect();
        let reaches = |from: usize, to: usize| {
            let (mut seen, mut waiting) = (FxHashSet::default(), vec![from]);
            while let Some(function) = waiting.pop() {
                waiting.extend(seen.insert(function).then_some(&callees[function]).into_iter().flatten());
            }
            seen.contains(&to)
        };
        for (number, function) in functions.iter().enumerate() {
            // Only a function that is defined inside another, and so has a later number, can call it back.
            let returning = callees[number].iter().filter(|&&callee| reaches(callee, number)).count();
            let mut last = Vec::new();
            last_calls(&function.body, number, returning > 0 && syntax.is_test(&function.body), &mut last);
            recursion.calls.push(if returning == 0 {
                Calls::Plain
            } else if returning == last.iter().filter(|part| matches!(part.node, Node::Apply(..))).count() {
                recursion.last.extend(last.iter().map(|&part| std::ptr::from_ref(part)));
                Calls::Process { adds: last.iter().any(|part| matches!(part.node, Node::Chain(..))) }
            } else {
                Calls::Nested
            });
        }
        let mut names = vec![false; syntax.tables.names.len()];
        loop {
            let before = (recursion.endless.len(), names.clone());
            syntax.trees().for_each(|tree| _ = recursion.mark(syntax, tree, &mut names));
            if recursion.endless.len() == before.0 && names == before.1 {
                return recursion;
            }
        }
    }

    pub(super) fn is_last(&self, expr: &Expr) -> bool {
        !self.last.is_empty() && self.last.contains(&std::ptr::from_ref(expr))
    }

    /// Whether a part may depend on a chain of explosions or on a function that calls itself.
    pub(super) fn is_endless(&self, expr: &Expr) -> bool {
        !self.endless.is_empty() && self.endless.contains(&std::ptr::from_ref(expr))
    }

    fn mark(&mut self, syntax: &Syntax, expr: &Expr, names: &mut [bool]) -> bool {
        let mut is_endless = matches!(&expr.node, Node::Pool(pool) if explodes(pool))
            || matches!(expr.node, Node::Name(name) if names[name]);
        for (place, part) in expr.parts().into_iter().enumerate() {
            if !self.mark(syntax, part, names) {
                continue;
            }
            is_endless = true;
            if let Node::Apply(function, _) = expr.node {
                names[syntax.tables.functions[function].parameters[place]] = true;
            } else if let (Node::Then(statement, _), 0) = (&expr.node, place)
                && let Statement::Let(target, _) = &**statement
            {
                target.names().into_iter().for_each(|name| names[name] = true);
            }
        }
        if let Node::Apply(function, _) = expr.node {
            is_endless |= self.calls[function] != Calls::Plain
                || self.is_endless(&syntax.tables.functions[function].body);
        }
        self.endless.extend(is_endless.then_some(std::ptr::from_ref(expr)));
        is_endless
    }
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
        | Node::Read(..)
        | Node::Choose(..) => false,
    };
    found.extend(is_last.then_some(expr));
    is_last
}
