//! Functions that call themselves, other than processes. Each set of arguments is worked out once.
//!
//! The depth of the calls is not limited by the stack. When they go too deep, the work is dropped, the deepest call is
//! worked out first, and the others are tried again.

use std::rc::Rc;

use rustc_hash::FxHashSet;
use smallvec::SmallVec;

use super::blocks::Bindings;
use super::cache::Cache;
use super::cases::Repeats;
use super::footprint::shared_bytes;
use super::ledger::Ledger;
use super::spread::{Absent, Case, Spread};
use super::{Evaluator, Flow, Stop};
use crate::budget::{Claim, Footprint};
use crate::error::ErrorKind;
use crate::notation::analysis::Want;
use crate::notation::syntax::Expr;
use crate::notation::value::Value;

/// The levels of the stack that calls may take before the deepest is put first. Safari gives a worker 512 kB,
/// and takes several of them for each level.
const MOST_LEVELS: usize = if cfg!(target_family = "wasm") { 40 } else { 200 };
/// The most calls that may wait for one another.
pub(in crate::notation) const MOST_WAITING: u64 = 1_000_000;

/// Values, and hands whose members are known.
pub(super) type Arguments = SmallVec<[Case; 3]>;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Call {
    function: usize,
    want: Want,
    /// Its arguments, and then the names that it captures.
    given: Arguments,
}

#[derive(Default)]
pub(super) struct Calls {
    results: Cache<Rc<Call>, (Spread, Ledger)>,
    open: FxHashSet<Rc<Call>>,
    /// The level of the outermost call that is being worked out.
    base: Option<usize>,
}

impl<'a> Evaluator<'a, '_> {
    /// The odds of each argument, with every hand listed.
    pub(super) fn arguments(
        &mut self,
        function: usize,
        arguments: &'a [Expr],
    ) -> Flow<SmallVec<[Spread; 3]>> {
        let parameters = &self.plan.syntax.tables.functions[function].parameters;
        let listed = |(place, (&parameter, argument))| {
            if self.plan.analysis.usage.wants[parameter] == Want::Total
                && let Some(exact) = self.up_to_the_end(function, place, argument)?
            {
                return Ok(exact);
            }
            let value = self.value_for(parameter, argument)?;
            if self.plan.analysis.usage.wants[parameter] == Want::Hand {
                self.with_hands_listed(&value)
            } else {
                Ok(value)
            }
        };
        parameters.iter().zip(arguments).enumerate().map(listed).collect()
    }

    pub(super) fn with_hands_listed(&mut self, spread: &Spread) -> Flow<Spread> {
        self.each_case(spread, &mut |this, case| {
            if let Case::Hand(view) = case {
                this.listed(view, &mut |_, view| Ok(view.into()))
            } else {
                Ok(Spread::Sure(case))
            }
        })
    }

    /// What the names from outside a function stand for. Each has one case, since the function may read it often.
    pub(super) fn captured(&mut self, function: usize) -> Flow<Arguments> {
        let captured = &self.plan.analysis.names.captured[function];
        let known = |name: &usize| Ok(self.with_hands_listed(&self.names[*name].clone())?.into_case());
        captured.iter().map(known).collect()
    }

    /// Works the body of a function out, given its arguments and perhaps then the names that it captures.
    pub(super) fn body(&mut self, function: usize, given: &[Case], want: Want) -> Flow<(Spread, Ledger)> {
        let definition = &self.plan.syntax.tables.functions[function];
        let names = definition.parameters.iter().chain(&self.plan.analysis.names.captured[function]);
        let bindings: Bindings =
            names.zip(given).map(|(&name, case)| (name, Spread::Sure(case.clone()))).collect();
        let outer = std::mem::replace(&mut self.repeats, Repeats { cases: 1.0, mixtures: 1 });
        let result = self
            .with_names(bindings, |this| this.by_itself(|this| this.wanted_afresh(&definition.body, want)));
        self.repeats = outer;
        result
    }

    pub(super) fn nested_call(&mut self, function: usize, arguments: &'a [Expr], want: Want) -> Flow<Spread> {
        let (arguments, captured) = (self.arguments(function, arguments)?, self.captured(function)?);
        self.across(&arguments, &mut |this, arguments| {
            let call = Call { function, want, given: arguments.iter().chain(&captured).cloned().collect() };
            let (result, ledger) = match (this.calls.results.get(&call), this.calls.base) {
                (Some(known), _) => known.clone(),
                (None, None) => this.outermost(call.into())?,
                (None, Some(_)) if this.calls.open.contains(&call) => {
                    return Err(ErrorKind::NotAProcess {
                        name: this.plan.syntax.tables.functions[function].name.clone(),
                    }
                    .into());
                }
                (None, Some(base)) if this.levels > base + MOST_LEVELS => {
                    return Err(Stop::Deep(call.into()));
                }
                (None, Some(_)) => {
                    let call = Rc::new(call);
                    this.calls.open.insert(Rc::clone(&call));
                    let result = this.work_out(&call);
                    this.calls.open.remove(&call);
                    result?
                }
            };
            this.ledger.join(ledger);
            Ok(result)
        })
    }

    fn work_out(&mut self, call: &Rc<Call>) -> Flow<(Spread, Ledger)> {
        let result = self.body(call.function, &call.given, call.want)?;
        let bytes = shared_bytes(call) + call.given.heap_bytes() + result.1.heap_bytes();
        self.calls.results.count(&result.0, self.budget)?;
        self.calls.results.insert(Rc::clone(call), result.clone(), bytes, self.budget)?;
        Ok(result)
    }

    fn outermost(&mut self, call: Rc<Call>) -> Flow<(Spread, Ledger)> {
        self.calls.base = Some(self.levels);
        // Each with the number of calls that have been begun on the way to it.
        let mut waiting = vec![(call, 0)];
        let mut claim = Claim::default();
        let result = loop {
            let (call, depth) = waiting[waiting.len() - 1].clone();
            self.calls.open.insert(Rc::clone(&call));
            match self.work_out(&call) {
                Ok(_) if waiting.len() > 1 => _ = (waiting.pop(), self.calls.open.remove(&call)),
                Err(Stop::Deep(_)) if depth > MOST_WAITING => {
                    break Err(ErrorKind::TooManyCalls { limit: MOST_WAITING }.into());
                }
                // A call takes two levels at least.
                Err(Stop::Deep(deeper)) => {
                    if let Err(error) =
                        claim.add(shared_bytes(&deeper) + deeper.given.heap_bytes(), self.budget)
                    {
                        break Err(error.into());
                    }
                    waiting.push((deeper, depth + MOST_LEVELS as u64 / 4));
                }
                result @ (Ok(_) | Err(_)) => break result,
            }
        };
        self.calls.base = None;
        self.calls.open.clear();
        result
    }

    /// A call as it could be written.
    pub(super) fn written_call(&self, function: usize, arguments: &[Case]) -> String {
        let definition = &self.plan.syntax.tables.functions[function];
        let argument = |(case, &name): (&Case, &usize)| {
            if *case == Case::Absent(Absent::Unused) {
                self.plan.syntax.tables.names[name].clone()
            } else {
                case.to_string()
            }
        };
        format!(
            "{}({})",
            definition.name,
            arguments.iter().zip(&definition.parameters).map(argument).collect::<Vec<_>>().join(", ")
        )
    }
}

/// A process's call within its circle. It is added to something, or subtracted from it.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Again {
    pub(super) function: usize,
    /// With the names that the function captures.
    pub(super) arguments: Arguments,
    pub(super) added: Value,
    pub(super) is_negated: bool,
}
