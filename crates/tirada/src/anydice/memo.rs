//! Remembers what costly calls gave.
//!
//! A call depends on its arguments, on the outer variables that it may read, and on its depth if it ran into the
//! limit. Whatever else it depends on changes only between top-level statements, which empty the memory.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::machine::{Callee, Machine, STEP};
use super::syntax::{Block, Expr, Node, Statement};
use super::value::Value;
use crate::budget::Claim;
use crate::error::Result;

/// A call that took less is cheaper to repeat than to look up.
const WORTH_KEEPING: f64 = 40.0 * STEP;

/// A function is no longer looked up once this many more of its calls were new than were known.
const MOST_MISSES: i64 = 50_000;

/// The memory of an entry, beyond its values.
const ENTRY_BYTES: f64 = 300.0;

type Variables = BTreeSet<usize>;

#[derive(Default)]
pub(super) struct Memo {
    /// For each function, the variables that it may read before it sets them. Empty until one is needed.
    outer: Vec<Variables>,
    /// For each function that has been worth keeping, its misses less a bonus for each hit.
    misses: Vec<Option<i64>>,
    known: FxHashMap<(usize, Vec<Option<Value>>), Vec<Known>>,
    bytes: f64,
    /// Those of them that the budget does not track.
    claim: Claim,
}

struct Known {
    result: Value,
    /// The depth that the call was made at, and the deepest that it reached or tried to.
    depth: u64,
    deepest: u64,
    past_depth: f64,
}

impl Machine<'_, '_> {
    pub(super) fn remembered(&mut self, function: usize, arguments: &mut [Value]) -> Result<Value> {
        let (depth, limit) = (self.depth, self.function_depth);
        let misses = self.memo.misses.get(function).copied().flatten();
        let is_expanded = || arguments.iter().any(Value::is_dice);
        let key = misses
            .map_or_else(is_expanded, |misses| misses < MOST_MISSES)
            .then(|| self.key(function, arguments))
            .transpose()?;
        let serves = |known: &&Known| {
            known.depth == depth || (known.deepest <= limit && depth + known.deepest - known.depth <= limit)
        };
        if let Some(known) = key.as_ref().and_then(|key| self.memo.known.get(key)?.iter().find(serves)) {
            self.deepest = self.deepest.max(depth + known.deepest - known.depth);
            self.memo.misses[function] = Some(misses.unwrap_or(0) - 20);
            let (result, past_depth) = (known.result.clone(), known.past_depth);
            self.may_pass_the_depth(past_depth);
            return Ok(result);
        }
        let (before, deepest) = (self.budget.done(), std::mem::take(&mut self.deepest));
        let past_depth = std::mem::take(&mut self.past_depth);
        let result = self.enter(&self.syntax.functions[function], arguments)?;
        let known =
            Known { result: result.clone(), depth, deepest: self.deepest, past_depth: self.past_depth };
        self.may_pass_the_depth(past_depth);
        self.deepest = self.deepest.max(deepest);
        let is_worth_it = self.budget.done() - before > WORTH_KEEPING;
        if is_worth_it || misses.is_some() {
            self.memo.misses.resize(self.syntax.functions.len(), None);
            *self.memo.misses[function].get_or_insert(0) += 1;
        }
        if let Some(key) = key.filter(|_| is_worth_it && self.memo.bytes < self.budget.spare_bytes()) {
            self.memo.bytes += ENTRY_BYTES;
            self.memo.claim.add(ENTRY_BYTES, self.budget)?;
            for value in key.1.iter().flatten().chain([&result]) {
                self.memo.bytes += value.bytes();
                self.memo.claim.add(value.tracked(self.budget)?, self.budget)?;
            }
            self.memo.known.entry(key).or_default().push(known);
        }
        Ok(result)
    }

    fn key(&mut self, function: usize, arguments: &[Value]) -> Result<(usize, Vec<Option<Value>>)> {
        if self.memo.outer.is_empty() {
            self.memo.outer = self.outer_variables()?;
        }
        let outer = self.memo.outer[function].iter().map(|&variable| self.slots[variable].value.clone());
        let values: Vec<_> = arguments.iter().cloned().map(Some).chain(outer).collect();
        let hashing = values.iter().flatten().map(|value| if value.is_dice() { 1.0 } else { value.work() });
        self.budget.spend(hashing.sum())?;
        Ok((function, values))
    }

    /// Goes round until what each function reads through the others stops growing.
    fn outer_variables(&mut self) -> Result<Vec<Variables>> {
        let mut outer = vec![Variables::new(); self.syntax.functions.len()];
        loop {
            let mut has_grown = false;
            for (number, function) in self.syntax.functions.iter().enumerate() {
                let mut reader = Reader { callees: &self.callees, outer: &outer, read: Variables::new() };
                reader.block(&function.body, function.parameters.iter().copied().collect());
                self.budget.spend(STEP * (4 * function.body.len() + reader.read.len()) as f64)?;
                has_grown |= reader.read != outer[number];
                outer[number] = reader.read;
            }
            if !has_grown {
                return Ok(outer);
            }
        }
    }
}

struct Reader<'a> {
    callees: &'a [Option<Callee>],
    outer: &'a [Variables],
    read: Variables,
}

impl Reader<'_> {
    /// `set` holds the variables that are sure to have been set by now.
    fn block(&mut self, block: &Block, mut set: Variables) {
        for statement in block {
            match statement {
                Statement::Assign(variable, expr) => {
                    self.expr(expr, &set);
                    set.insert(*variable);
                }
                Statement::Result(expr) => self.expr(expr, &set),
                Statement::Loop(variable, source, body) => {
                    self.expr(source, &set);
                    self.block(body, set.iter().copied().chain([*variable]).collect());
                }
                Statement::If(branches, otherwise) => {
                    for (test, body) in branches {
                        self.expr(test, &set);
                        self.block(body, set.clone());
                    }
                    self.block(otherwise, set.clone());
                }
                Statement::Output(..)
                | Statement::LowestFirst(_)
                | Statement::ExplodeDepth(_)
                | Statement::FunctionDepth(_)
                | Statement::Define(_) => {}
            }
        }
    }

    fn expr(&mut self, expr: &Expr, set: &Variables) {
        match expr.node {
            Node::Variable(variable) if !set.contains(&variable) => drop(self.read.insert(variable)),
            Node::Call(shape, _) => {
                if let Some(Callee::Defined(function)) = self.callees[shape] {
                    self.read.extend(self.outer[function].difference(set));
                }
            }
            Node::Number(_)
            | Node::Variable(_)
            | Node::Prefix(..)
            | Node::Chain(..)
            | Node::Sequence(_)
            | Node::Fixed(..) => {}
        }
        expr.parts().into_iter().for_each(|part| self.expr(part, set));
    }
}
