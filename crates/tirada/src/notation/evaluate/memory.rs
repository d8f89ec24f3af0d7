//! Remembers what the costly parts of a question gave, so that cases which look alike to a part share its work.
//! A part is remembered by the values of its [inputs](crate::notation::plan::Plan::inputs).

use std::rc::Rc;

use smallvec::SmallVec;

use super::cache::Cache;
use super::footprint::shared_bytes;
use super::ledger::Ledger;
use super::reading::Reading;
use super::spread::{Case, Spread};
use super::tables::Conditional;
use super::{Evaluator, Flow, Stop};
use crate::budget::{Budget, Footprint};
use crate::error::Result;
use crate::notation::analysis::{Calls, Want};
use crate::notation::plan::Input;
use crate::notation::syntax::{Expr, Node};
use crate::notation::value::Value;

/// A part is no longer looked up once it has been new this many more times than it was known, unless it takes more
/// than [`WORTH_KEEPING`]. Being known once makes up for [`HIT_BONUS`] times of being new.
const MOST_MISSES: i64 = 300;
const HIT_BONUS: i64 = 4;
const WORTH_KEEPING: f64 = 3000.0;

/// How well it has paid to remember a part.
#[derive(Clone, Default)]
struct Part {
    misses: i64,
    last_work: f64,
}

type Key = (usize, Want, SmallVec<[Spread; 2]>);

#[derive(Default)]
pub(super) struct Memory {
    /// By id.
    parts: Vec<Part>,
    results: Cache<Key, (Spread, Ledger)>,
    pub(super) readings: Cache<Vec<Reading>, Rc<Conditional>>,
}

impl Memory {
    pub(super) fn keep_reading(
        &mut self,
        readings: Vec<Reading>,
        odds: Rc<Conditional>,
        budget: &mut Budget,
    ) -> Result<()> {
        let bytes: f64 = odds.values().map(Spread::rough_bytes).sum();
        if readings.len() == 1 {
            self.readings.limit(budget.spare_bytes().max(4.0 * bytes));
        }
        odds.values().try_for_each(|spread| self.readings.count(spread, budget))?;
        let views = readings.iter().map(|reading| size_of::<Reading>() as f64 + reading.views.heap_bytes());
        let table = shared_bytes(&odds) + (2 * odds.len() * size_of::<(Vec<Case>, Spread)>()) as f64;
        let bytes = table + views.chain(odds.keys().map(Footprint::heap_bytes)).sum::<f64>();
        self.readings.insert(readings, odds, bytes, budget)
    }
}

impl<'a> Evaluator<'a, '_> {
    pub(super) fn remembered(&mut self, expr: &'a Expr, want: Want) -> Flow<Spread> {
        // Such a function keeps its own results, and a step of a process is new nearly every time.
        let recursion = &self.plan.analysis.recursion;
        let is_kept = |function: usize| {
            recursion.calls[function] == Calls::Nested
                || recursion.calls[function] == Calls::Game && !self.starts_a_game(expr)
        };
        if matches!(expr.node, Node::Apply(function, _) if is_kept(function)) || recursion.ends_a_step(expr) {
            return self.costly_node(expr, want);
        }
        self.memory.parts.resize(self.plan.syntax.parts, Part::default());
        let (place, before, inputs) = (expr.id, self.budget.done(), self.plan.inputs(expr));
        let part = &self.memory.parts[place];
        let is_worth_it = part.misses < MOST_MISSES || part.last_work > WORTH_KEEPING;
        let Some(values) = is_worth_it.then(|| self.values_of(inputs)).transpose()?.flatten() else {
            let result = self.costly_node(expr, want);
            self.memory.parts[place].last_work = self.budget.done() - before;
            return result;
        };
        let key = (place, want, values);
        if let Some((result, ledger)) = self.memory.results.get(&key) {
            self.memory.parts[place].misses -= HIT_BONUS;
            self.ledger.join(ledger.clone());
            return Ok(result.clone());
        }
        let outer = self.repeats;
        if inputs.len() < outer.mixtures || inputs.iter().any(|input| !matches!(input, Input::Name(_))) {
            self.repeats.cases = 1.0;
        }
        let worked = self.by_itself(|this| this.costly_node(expr, want));
        self.repeats = outer;
        let ((result, ledger), memory) = (worked?, &mut self.memory);
        memory.parts[place].misses += 1;
        memory.parts[place].last_work = self.budget.done() - before;
        memory.results.limit(self.budget.spare_bytes());
        key.2.iter().chain([&result]).try_for_each(|spread| memory.results.count(spread, self.budget))?;
        let bytes = ledger.heap_bytes();
        memory.results.insert(key, (result.clone(), ledger.clone()), bytes, self.budget)?;
        self.ledger.join(ledger);
        Ok(result)
    }

    /// `None` if one is a hand on a table, or has no value here: the part may be about to test for that.
    pub(super) fn values_of(&mut self, inputs: &[Input<'a>]) -> Flow<Option<SmallVec<[Spread; 2]>>> {
        let mut values = SmallVec::new();
        for input in inputs {
            let value = match input {
                Input::Name(name) if self.alias(*name).is_some() => return Ok(None),
                Input::Name(name) => Ok(self.names[*name].clone()),
                Input::Value(expr) => self.value(expr),
                Input::Sum(terms) => {
                    terms.iter().try_fold(Value::ZERO.into(), |sum: Spread, (operator, term)| {
                        Ok(sum.apply(*operator, &self.value(term)?, self.budget)?)
                    })
                }
                Input::Extreme(math, all) => self.math(*math, all.iter().copied()),
            };
            match value {
                Ok(Spread::Sure(Case::Hand(view))) if view.tables().is_some() => return Ok(None),
                Ok(value) => values.push(value),
                Err(Stop::Failed(error)) if !error.is_of_the_budget() => return Ok(None),
                Err(other) => return Err(other),
            }
        }
        Ok(Some(values))
    }
}
