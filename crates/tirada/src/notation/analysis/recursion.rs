//! The functions that call themselves or each other, and the parts that may have no end.

use super::kinds::Kind;
use super::{Bound, Tree};
use crate::notation::syntax::{Each, Explosion, Expr, Members, Modifier, Node, Operator, Pool};

/// The functions that call each other form a circle, and are all of one kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::notation) enum Calls {
    /// It never comes to call itself.
    Plain,
    /// It makes one call within its circle at most on any path, and at most adds or subtracts the result.
    Process { adds: bool },
    /// The same, where such a call may be an option of a choice.
    Game,
    /// It calls itself in some other way.
    Nested,
}

/// What a part's value comes from, with nothing done to it but adding, subtracting and choosing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::notation) enum Leads {
    #[default]
    Nowhere,
    ToAProcess,
    ToAGame,
}

/// A call within a circle that ends a step, or a part around such a call.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::notation) struct Tail {
    /// Whether the step subtracts it.
    pub(in crate::notation) is_negated: bool,
    /// Whether the step belongs to a process, and so has no choice on the way.
    pub(in crate::notation) is_of_a_process: bool,
    /// Whether a roller may finish the step before it makes the call.
    pub(in crate::notation) can_wait: bool,
}

#[derive(Debug)]
pub(in crate::notation) struct Recursion {
    /// By function.
    pub(in crate::notation) calls: Vec<Calls>,
    /// The others are by id.
    tails: Vec<Option<Tail>>,
    leads: Vec<Leads>,
    endless: Vec<bool>,
    chooses: Vec<bool>,
}

impl Recursion {
    pub(super) fn of(tree: &Tree, kinds: &[Kind]) -> Self {
        let functions = &tree.syntax.tables.functions;
        let callees: Vec<Vec<usize>> = functions.iter().map(|function| callees(&function.body)).collect();
        let reached: Vec<Vec<bool>> =
            (0..functions.len()).map(|function| reached(function, &callees)).collect();
        let (mut calls, mut tails) = (vec![Calls::Plain; functions.len()], vec![None; tree.syntax.parts]);
        for (first, from_first) in reached.iter().enumerate() {
            let is_within = |other: usize| from_first[other] && reached[other][first];
            let circle: Vec<usize> = (0..functions.len()).filter(|&other| is_within(other)).collect();
            if circle.first() != Some(&first) {
                continue;
            }
            let mut finder = Finder { is_within: &is_within, kinds, found: Vec::new() };
            for &member in &circle {
                finder.find(tree.body(member), Tail { can_wait: true, ..Tail::default() });
            }
            let count =
                |test: fn(&Node) -> bool| finder.found.iter().filter(|(part, _)| test(&part.node)).count();
            let inner_calls =
                circle.iter().flat_map(|&member| &callees[member]).filter(|&&callee| is_within(callee));
            let kind = if inner_calls.count() > count(|node| matches!(node, Node::Apply(..))) {
                Calls::Nested
            } else if count(|node| matches!(node, Node::Choose(..))) > 0 {
                Calls::Game
            } else {
                let adds = count(|node| {
                    matches!(node, Node::Chain(..) | Node::Negative(_) | Node::Not(_) | Node::Total(_))
                });
                Calls::Process { adds: adds > 0 }
            };
            circle.iter().for_each(|&member| calls[member] = kind);
            let is_of_a_process = kind != Calls::Game;
            // Seeds depend on the order of the throws. A process of one function that only adds makes its call last.
            let only_adds =
                circle.len() == 1 && is_of_a_process && finder.found.iter().all(|(_, tail)| !tail.is_negated);
            for (part, tail) in finder.found.into_iter().filter(|_| kind != Calls::Nested) {
                tails[part.id] = Some(Tail { is_of_a_process, can_wait: tail.can_wait || only_adds, ..tail });
            }
        }
        let leads = tree.settle(|expr, _, leads: &[Leads]| {
            let onward =
                onward(expr, kinds).into_iter().map(|(part, _)| leads[part.id]).max().unwrap_or_default();
            if let Node::Apply(function, _) = expr.node {
                let inside = leads[tree.body(function).id];
                return match calls[function] {
                    Calls::Plain => inside,
                    Calls::Process { .. } => inside.max(Leads::ToAProcess),
                    Calls::Game => Leads::ToAGame,
                    Calls::Nested => Leads::Nowhere,
                };
            }
            if matches!(expr.node, Node::Choose(..)) && onward < Leads::ToAGame {
                Leads::Nowhere
            } else {
                onward
            }
        });
        let endless = tree.settle(|expr, inner, endless: &[bool]| {
            let is_bound_so = |&(bound, value): &(Bound, &Expr)| bound != Bound::Member && endless[value.id];
            inner.iter().any(|part| endless[part.id])
                || matches!(&expr.node, Node::Pool(pool) if explodes(pool))
                || matches!(expr.node, Node::Name(name) if tree.bindings[name].iter().any(is_bound_so))
                || matches!(expr.node, Node::Apply(own, _) if calls[own] != Calls::Plain || endless[tree.body(own).id])
        });
        let chooses = tree.settle(|expr, inner, chooses: &[bool]| {
            inner.iter().any(|part| chooses[part.id])
                || matches!(expr.node, Node::Choose(..))
                || matches!(expr.node, Node::Apply(function, _) if chooses[tree.body(function).id])
        });
        Self { calls, tails, leads, endless, chooses }
    }

    pub(in crate::notation) fn tail(&self, expr: &Expr) -> Option<Tail> {
        self.tails[expr.id]
    }

    /// Whether a part is a process's call within its circle, or adds to such a call or subtracts it.
    pub(in crate::notation) fn ends_a_step(&self, expr: &Expr) -> bool {
        self.tails[expr.id].is_some_and(|tail| tail.is_of_a_process)
    }

    pub(in crate::notation) fn leads(&self, expr: &Expr) -> Leads {
        self.leads[expr.id]
    }

    /// Whether a part may depend on a chain of explosions or on a function that calls itself.
    pub(in crate::notation) fn is_endless(&self, expr: &Expr) -> bool {
        self.endless[expr.id]
    }

    /// Whether a part has a `best` or a `worst`, itself or through its calls.
    pub(in crate::notation) fn chooses(&self, expr: &Expr) -> bool {
        self.chooses[expr.id]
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

/// By function: whether one comes to call it.
fn reached(from: usize, callees: &[Vec<usize>]) -> Vec<bool> {
    let (mut is_reached, mut waiting) = (vec![false; callees.len()], callees[from].clone());
    while let Some(function) = waiting.pop() {
        if !std::mem::replace(&mut is_reached[function], true) {
            waiting.extend(&callees[function]);
        }
    }
    is_reached
}

fn explodes(pool: &Pool) -> bool {
    pool.modifiers.iter().any(
        |(modifier, _)| matches!(modifier, Modifier::Explode(explosion, _) if *explosion != Explosion::Once),
    ) || matches!(&pool.members, Members::Mixed(pools) if pools.iter().any(explodes))
}

/// The inner parts whose value a part passes on, each with whether it is subtracted. That of a `not`, or of the last
/// test of an `and` or an `or`, is passed on only if it is nothing but yes and no.
fn onward<'a>(expr: &'a Expr, kinds: &[Kind]) -> Vec<(&'a Expr, bool)> {
    let is_a_test = |part: &&Expr| kinds[part.id] != Kind::Other;
    let added = |part| (part, false);
    match &expr.node {
        Node::If(all) => {
            all[..all.len() - 1].iter().skip(1).step_by(2).chain(all.last()).map(added).collect()
        }
        Node::Then(_, rest) | Node::Retry(_, rest) | Node::Total(rest) => vec![(rest, false)],
        Node::Negative(inner) => vec![(inner, true)],
        Node::Not(inner) => Some(&**inner).filter(is_a_test).map(|inner| (inner, true)).into_iter().collect(),
        Node::Logic(_, tests) => tests.last().filter(is_a_test).map(added).into_iter().collect(),
        Node::Chain(first, rest) if matches!(rest[0].0, Operator::Add | Operator::Subtract) => {
            let later = rest.iter().map(|(operator, term)| (term, *operator == Operator::Subtract));
            [added(first)].into_iter().chain(later).collect()
        }
        Node::Choose(_, all) => {
            Each::among(all).map_or_else(|| all.iter().map(added).collect(), |each| vec![added(&each.body)])
        }
        Node::Number(_)
        | Node::Decimal(..)
        | Node::Word(_)
        | Node::Tuple(_)
        | Node::Name(_)
        | Node::Chain(..)
        | Node::Math(..)
        | Node::Chance(_)
        | Node::Pool(_)
        | Node::Hand(_)
        | Node::Call(..)
        | Node::Apply(..) => Vec::new(),
    }
}

/// Gathers the calls within a circle that end a step, and the parts around them.
struct Finder<'a, 'f> {
    is_within: &'f dyn Fn(usize) -> bool,
    kinds: &'f [Kind],
    found: Vec<(&'a Expr, Tail)>,
}

impl<'a> Finder<'a, '_> {
    fn find(&mut self, expr: &'a Expr, tail: Tail) -> bool {
        let mut is_last = matches!(expr.node, Node::Apply(callee, _) if (self.is_within)(callee));
        let (is_a_sum, parts) = (matches!(expr.node, Node::Chain(..)), onward(expr, self.kinds));
        let last_costly = parts.iter().rposition(|(part, _)| part.is_costly);
        for (place, (part, is_subtracted)) in parts.into_iter().enumerate() {
            // Only one term of a sum can end it.
            if !(is_a_sum && is_last) {
                let can_wait = tail.can_wait && !(is_a_sum && last_costly > Some(place));
                is_last |=
                    self.find(part, Tail { is_negated: tail.is_negated != is_subtracted, can_wait, ..tail });
            }
        }
        self.found.extend(is_last.then_some((expr, tail)));
        is_last
    }
}
