//! `long_run`: the share of the time that a process which never ends spends in each state.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::calls::Again;
use super::ledger::Ledger;
use super::spread::{Case, Spread};
use super::{Evaluator, Flow, Stop};
use crate::budget::{Claim, Footprint, table_bytes};
use crate::error::{ErrorKind, Result};
use crate::markov::graph::{Graph, Move, To};
use crate::notation::analysis::{Calls, Want};
use crate::notation::syntax::{Expr, Node, Statement};
use crate::notation::value::Value;
use crate::odds::{Mixture, Outcomes};

const MOST_STATES: u64 = 100_000;

impl<'a> Evaluator<'a, '_> {
    /// Only the calls of the function that is named count as time. Others of its circle are parts of its step.
    #[expect(clippy::wildcard_enum_match_arm, reason = "any other part is refused")]
    pub(super) fn long_run(&mut self, call: &'a Expr) -> Flow<Spread> {
        let refusal = || Stop::from(ErrorKind::NoLongRun).at(call);
        let (function, arguments) = match &call.node {
            Node::Then(statement, rest) if matches!(**statement, Statement::Define(_)) => {
                return self.long_run(rest);
            }
            Node::Apply(function, arguments)
                if !arguments.is_empty()
                    && self.plan.analysis.recursion.calls[*function] == (Calls::Process { adds: false }) =>
            {
                (*function, arguments)
            }
            _ => return Err(refusal()),
        };
        let mut step = self.entry_of_call(call, function, arguments, Want::Total)?.starts;
        let (mut states, mut graph) = (IndexSet::<Again, FxBuildHasher>::default(), Graph::default());
        let (mut cuts, mut claim, mut heap_bytes) = (Ledger::default(), Claim::default(), 0.0);
        loop {
            let numbered = |(case, ways): (Case, &dashu_int::UBig)| {
                let Case::Again(next) = case else { return Err(refusal()) };
                Ok(Move {
                    to: To::State(1 + states.insert_full((*next).clone()).0),
                    added: 0,
                    ways: ways.clone(),
                })
            };
            graph.push(step.pairs().map(numbered).collect::<Flow<Vec<_>>>()?);
            let Some(state) = states.get_index(graph.len() - 1) else { break };
            if states.len() as u64 > MOST_STATES {
                return Err(Stop::from(ErrorKind::LongRunTooLarge { limit: MOST_STATES }).at(call));
            }
            heap_bytes += state.heap_bytes();
            claim.set(
                heap_bytes + table_bytes::<Again>(states.len(), states.capacity()) + graph.bytes_soon(),
                self.budget,
            )?;
            let ledger;
            (step, ledger) = self.body(state.function, &state.arguments, Want::Total)?;
            // However seldom a chain is cut, over an endless run it will be.
            if !self.is_exact(&ledger) {
                return Err(ErrorKind::InexactGame.into());
            }
            cuts = if cuts.is_exact() { ledger } else { cuts };
        }
        self.ledger.risk.join(cuts.risk);
        let shares = graph
            .long_run(|state| states[state - 1].function == function, self.budget)?
            .ok_or_else(refusal)?;
        let mut results = Mixture::new();
        for (state, ways) in shares.into_parts().0 {
            let parts = states[state - 1].arguments[..arguments.len()]
                .iter()
                .map(as_a_value)
                .collect::<Result<Vec<_>>>()?;
            let value = if let [only] = &parts[..] { only.clone() } else { Value::Tuple(parts.into()) };
            results.add_certain_within(Case::Value(value), ways, self.budget)?;
        }
        Ok(results.into_odds().into())
    }
}

/// A hand is the tuple of its members, from the highest.
fn as_a_value(case: &Case) -> Result<Value> {
    let Case::Hand(view) = case else { return Ok(case.value().clone()) };
    if view.size() > Some(MOST_STATES) {
        return Err(ErrorKind::TooManyDice { limit: MOST_STATES as u32 }.into());
    }
    let members = view.known().into_iter().flat_map(|hand| hand.members().iter().rev());
    Ok(Value::Tuple(
        members.flat_map(|(member, copies)| std::iter::repeat_n(member.clone(), *copies as usize)).collect(),
    ))
}
