//! Remembers what the costly parts of a question gave, so that cases which look alike to a part share its work.
//!
//! A part is remembered by what it takes from outside itself. That is not the names that it uses, but the values of the
//! plain arithmetic around them: `(min(a, 3))d6` is the same for every `a` from 3 up, and the rest of a block that only
//! adds `a` and `b` to its own dice is the same whenever `a + b` is.

use std::rc::Rc;

use rustc_hash::FxHashMap;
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
use crate::notation::recursion::Calls;
use crate::notation::syntax::{Expr, Math, Node, Operator};
use crate::notation::usage::{Reach, Usage, Want};
use crate::notation::value::Value;

/// A part is no longer looked up once it has been new this many more times than it was known, unless it takes more
/// than [`WORTH_KEEPING`]. Being known once makes up for [`HIT_BONUS`] times of being new.
const MOST_MISSES: i64 = 300;
const HIT_BONUS: i64 = 4;
const WORTH_KEEPING: f64 = 3000.0;

/// Something that a part takes from outside.
enum Input<'a> {
    Name(usize),
    Value(&'a Expr),
    /// Some terms of a sum.
    Sum(Vec<(Operator, &'a Expr)>),
    /// Some arguments of a `min` or a `max`.
    Extreme(Math, Vec<&'a Expr>),
}

struct Part<'a> {
    inputs: Rc<[Input<'a>]>,
    misses: i64,
    last_work: f64,
}

type Key = (usize, Want, SmallVec<[Spread; 2]>);

#[derive(Default)]
pub(super) struct Memory<'a> {
    /// Where in `parts` each part is, by its address.
    places: FxHashMap<*const Expr, usize>,
    parts: Vec<Part<'a>>,
    results: Cache<Key, (Spread, Ledger)>,
    pub(super) readings: Cache<Vec<Reading>, Rc<Conditional>>,
}

impl Memory<'_> {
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
        if matches!(expr.node, Node::Apply(function, _) if self.usage.recursion.calls[function] == Calls::Nested)
            || self.usage.recursion.is_last(expr)
        {
            return self.costly_node(expr, want);
        }
        let parts = &mut self.memory.parts;
        let place = *self.memory.places.entry(expr).or_insert_with(|| {
            let mut finder = Finder { usage: self.usage, inner: Reach::of(expr).given, inputs: Vec::new() };
            finder.find(expr);
            parts.push(Part { inputs: finder.inputs.into(), misses: 0, last_work: 0.0 });
            parts.len() - 1
        });
        let part = &self.memory.parts[place];
        let (before, inputs) = (self.budget.done(), Rc::clone(&part.inputs));
        let is_worth_it = part.misses < MOST_MISSES || part.last_work > WORTH_KEEPING;
        let Some(values) = is_worth_it.then(|| self.values_of(&inputs)).transpose()?.flatten() else {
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
    fn values_of(&mut self, inputs: &[Input<'a>]) -> Flow<Option<SmallVec<[Spread; 2]>>> {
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

/// Finds the inputs of a part.
struct Finder<'a, 'u> {
    usage: &'u Usage<'a>,
    /// The names that the part gives itself.
    inner: Vec<usize>,
    inputs: Vec<Input<'a>>,
}

impl<'a> Finder<'a, '_> {
    /// Whether it is arithmetic on names from outside that are sure to be single values.
    fn is_plain(&self, expr: &Expr) -> bool {
        let is_sure = |name: usize| {
            !self.inner.contains(&name)
                && self.usage.wants[name] == Want::Total
                && !self.usage.is_read_once(name)
        };
        !expr.is_costly
            && if let Node::Name(name) = expr.node {
                is_sure(name)
            } else {
                expr.parts().into_iter().all(|part| self.is_plain(part))
            }
    }

    fn name(&mut self, name: usize) {
        if !self.inner.contains(&name)
            && !self.inputs.iter().any(|input| matches!(input, Input::Name(known) if *known == name))
        {
            self.inputs.push(Input::Name(name));
        }
    }

    fn find(&mut self, expr: &'a Expr) {
        let varies = |expr: &Expr| !Reach::of(expr).read.is_empty();
        let is_input = |expr: &Expr| self.is_plain(expr) && varies(expr);
        let mut parts = expr.parts();
        if let Node::Name(name) = expr.node {
            return self.name(name);
        } else if self.is_plain(expr) {
            return self.inputs.extend(varies(expr).then_some(Input::Value(expr)));
        } else if let Node::Apply(function, _) = expr.node {
            self.usage.captured[function].iter().for_each(|&name| self.name(name));
        } else if let Node::Chain(first, rest) = &expr.node
            && matches!(rest[0].0, Operator::Add | Operator::Subtract)
            && parts.iter().filter(|part| is_input(part)).count() > 1
        {
            let terms = [(Operator::Add, &**first)]
                .into_iter()
                .chain(rest.iter().map(|(operator, term)| (*operator, term)));
            let input = Input::Sum(terms.filter(|(_, term)| is_input(term)).collect());
            parts.retain(|part| !is_input(part));
            self.inputs.push(input);
        } else if let Node::Math(math @ (Math::Min | Math::Max), all) = &expr.node
            && parts.iter().any(|part| is_input(part))
        {
            let input = Input::Extreme(*math, all.iter().filter(|part| self.is_plain(part)).collect());
            parts.retain(|part| !self.is_plain(part));
            self.inputs.push(input);
        }
        parts.into_iter().for_each(|part| self.find(part));
    }
}
