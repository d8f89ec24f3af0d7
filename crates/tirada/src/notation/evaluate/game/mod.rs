//! Processes and games, compiled.
//!
//! `compile` turns the steps of a game into code over machine words, with a table for each throw. `search` runs that
//! for every state into an arena, or `sharing` for only a few. `odds` and `record` take the answers from the solver.
//! Whatever does not suit this is left to the plain evaluator, which is also what the tests hold it equal to.

mod code;
mod compile;
mod keys;
mod machine;
mod odds;
mod operands;
mod record;
mod search;
mod sharing;
mod store;
mod template;
mod words;

use std::rc::Rc;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use self::search::{Engine, Found};
use self::store::Patience;
use super::choices::Offers;
use super::process::{ChainKey, Explored, again};
use super::spread::{Case, Spread};
use super::view::View;
use super::{Evaluator, Flow, Stop};
use crate::budget::Claim;
use crate::error::{Error, ErrorKind};
use crate::notation::analysis::{Calls, Leads, Want};
use crate::notation::strategy::Decisions;
use crate::notation::syntax::{Expr, Node, Statement};

/// A game is kept whole up to this many edges, or up to one for so much of the work that an exact answer may take.
const LEAST_EDGES_KEPT: f64 = 2e6;
const WORK_AN_EDGE_KEPT: f64 = 600.0;

const MOST_NODES_KEPT: usize = 2000;

/// Why compiled work ended early.
enum Halt {
    Stopped(Stop),
    /// The plain evaluator is to take over. If it cannot either, this is why.
    Unfit(Error),
    /// The plain evaluator is expected to be quicker.
    TooLarge,
}

impl From<Stop> for Halt {
    fn from(stop: Stop) -> Self {
        Self::Stopped(stop)
    }
}

impl<E: Into<Error>> From<E> for Halt {
    fn from(error: E) -> Self {
        Self::Stopped(Stop::Failed(error.into()))
    }
}

type Run<T> = Result<T, Halt>;

/// Where the plain evaluator hands over.
pub(super) struct Entry<'a> {
    /// The part that is asked for, and the part at which its game starts: itself, or the body of what it calls.
    whole: &'a Expr,
    body: &'a Expr,
    want: Want,
    /// The odds of the values that some names start with, as calls.
    names: Vec<usize>,
    pub(super) starts: Spread,
    pub(super) key: ChainKey,
}

/// What is known of an answer that is the estimate of one game.
#[derive(Clone, Copy)]
pub(in crate::notation) struct Rough {
    pub(in crate::notation) mean_error: f64,
    /// The gap between its results, if it has only two.
    pub(in crate::notation) range: Option<f64>,
    /// Without odds, its one result stands for its mean.
    pub(in crate::notation) has_odds: bool,
}

#[derive(Default)]
pub(super) struct Games<'a> {
    /// A table of one game may need another, which then has an engine of its own. Each is out of here while it runs.
    engines: Vec<Option<Box<Engine<'a>>>>,
    depth: usize,
    /// By id: the parts that are left to the plain evaluator, each with the error if that cannot do it.
    declined: FxHashMap<usize, Option<Error>>,
    pub(super) strategies: Vec<Vec<Decisions>>,
    strategy_claim: Claim,
    pub(super) has_unlisted_strategy: bool,
    pub(super) was_too_large: bool,
    /// Whether anything that a game started from is inexact.
    has_doubt_outside: bool,
    pub(super) rough: Option<Rough>,
}

impl Games<'_> {
    pub(super) fn forget(&mut self) {
        self.engines.clear();
    }
}

impl<'a> Evaluator<'a, '_> {
    /// Whether to hand a part over as the start of a game. The sooner, the more of the game is one graph, but sure
    /// values and separate throws are better worked out beside it.
    #[expect(clippy::wildcard_enum_match_arm, reason = "no other part leads to a game")]
    pub(super) fn starts_a_game(&self, expr: &Expr) -> bool {
        let (analysis, recursion) = (self.plan.analysis, &self.plan.analysis.recursion);
        if recursion.leads(expr) != Leads::ToAGame
            || recursion.tail(expr).is_some()
            || !self.settings.compiles
        {
            return false;
        }
        match &expr.node {
            Node::Apply(function, _) => !matches!(recursion.calls[*function], Calls::Process { .. }),
            Node::Then(statement, _) => {
                matches!(&**statement, Statement::Let(_, value) if analysis.rolls(value))
            }
            Node::If(all) => all[..all.len() - 1].iter().step_by(2).any(|test| analysis.rolls(test)),
            Node::Chain(..) => expr.parts().into_iter().filter(|term| analysis.rolls(term)).count() <= 1,
            Node::Choose(_, options) => {
                let sources = crate::notation::syntax::Each::among(options)
                    .into_iter()
                    .flat_map(|each| each.source.parts());
                !{ sources }.any(|source| analysis.rolls(source))
            }
            Node::Negative(_) | Node::Not(_) | Node::Logic(..) => true,
            _ => false,
        }
    }

    pub(super) fn game(&mut self, expr: &'a Expr, want: Want) -> Flow<Spread> {
        self.compiled_or_plain(
            expr,
            |this, patience| this.compiled_odds(expr, want, patience),
            |this| this.plain_node(expr, want),
        )
    }

    /// The options of a choice whose names each have one value, if it is a choice within a game.
    pub(super) fn offers_of_game(
        &mut self,
        choice: &'a Expr,
        source: Option<&View>,
        plain: impl FnOnce(&mut Self) -> Flow<Offers>,
    ) -> Flow<Offers> {
        if self.plan.analysis.recursion.leads(choice) != Leads::ToAGame || !self.settings.compiles {
            return plain(self);
        }
        let compiled = |this: &mut Self, patience| {
            let mut names = this.plan.analysis.names.free(choice).to_vec();
            let mut spreads: SmallVec<_> = names.iter().map(|&name| this.names[name].clone()).collect();
            names.extend(source.map(|_| this.names.len()));
            spreads.extend(source.cloned().map(Spread::from));
            let entry = this.entry_with(choice, choice, Want::Total, names, spreads)?;
            this.with_engine(patience, true, |engine, this| engine.offers(&entry, this))
        };
        self.compiled_or_plain(choice, compiled, plain)
    }

    /// Only compiled code can follow a game that comes round again, so if the plain evaluator finds that it does, no
    /// listing is too long.
    fn compiled_or_plain<T>(
        &mut self,
        expr: &Expr,
        compiled: impl Fn(&mut Self, Patience) -> Run<T>,
        plain: impl FnOnce(&mut Self) -> Flow<T>,
    ) -> Flow<T> {
        let counted = |this: &mut Self, patience| {
            this.games.has_doubt_outside |= !this.ledger.is_exact();
            let outer = std::mem::take(&mut this.ledger);
            let result = compiled(this, patience);
            let own = std::mem::replace(&mut this.ledger, outer);
            result.inspect(|_| this.ledger.join(own))
        };
        if !self.games.declined.contains_key(&expr.id) {
            let reason = match counted(self, Patience::OF_A_GAME) {
                Ok(result) => return Ok(result),
                Err(Halt::Stopped(stop)) => return Err(stop),
                Err(Halt::Unfit(error)) => Some(error),
                Err(Halt::TooLarge) => None,
            };
            self.games.declined.insert(expr.id, reason);
        }
        let error = match self.weighing_apart(plain) {
            Ok((result, ledger)) => {
                self.ledger.join(ledger);
                return Ok(result);
            }
            Err(Stop::Failed(error)) if self.is_of_a_game(&error) => error,
            Err(other) => return Err(other),
        };
        match self.games.declined[&expr.id]
            .clone()
            .map_or_else(|| counted(self, Patience::ENDLESS), |reason| Err(reason.into()))
        {
            Ok(result) => Ok(result),
            Err(Halt::Stopped(stop)) => Err(stop),
            Err(Halt::Unfit(reason)) => Err(reason.into()),
            Err(Halt::TooLarge) => Err(error.into()),
        }
    }

    fn is_of_a_game(&self, error: &Error) -> bool {
        let mut functions = self.plan.syntax.tables.functions.iter().zip(&self.plan.analysis.recursion.calls);
        matches!(error.kind(), ErrorKind::NotAProcess { name } if functions.any(|(one, calls)| one.name == *name && *calls == Calls::Game))
    }

    fn compiled_odds(&mut self, expr: &'a Expr, want: Want, patience: Patience) -> Run<Spread> {
        let entry = self.entry(expr, want, patience)?;
        self.odds_from(&entry, patience)
    }

    fn odds_from(&mut self, entry: &Entry<'a>, patience: Patience) -> Run<Spread> {
        self.games.has_doubt_outside |= !self.ledger.is_exact();
        let a_mean_will_do = self.settings.a_mean_will_do && self.is_the_answer(entry.whole);
        self.with_engine(patience, a_mean_will_do, |engine, this| {
            match (engine.search(entry, a_mean_will_do.then(|| this.most_edges()), this)?, &engine.shared) {
                (Found::Shared(root), Some(shared)) => {
                    let worth = shared.worths[root as usize];
                    this.ledger.regret += worth.regret();
                    this.games.has_unlisted_strategy = true;
                    this.only_the_mean(worth)
                }
                (Found::Whole(root) | Found::Shared(root), _) => engine.odds(root, entry, this),
            }
        })
    }

    /// `None` where the plain evaluator is to find the states of a process. It also names any error in them.
    fn unless_declined<T>(
        &mut self,
        entry: &Entry<'a>,
        work: impl FnOnce(&mut Self) -> Run<T>,
    ) -> Flow<Option<T>> {
        if !self.settings.compiles || self.games.declined.contains_key(&entry.body.id) {
            return Ok(None);
        }
        match work(self) {
            Ok(result) => return Ok(Some(result)),
            Err(Halt::Stopped(Stop::Failed(error)))
                if *error.kind() == ErrorKind::NumberTooLarge || error.mixes_kinds() => {}
            Err(Halt::Stopped(stop)) => return Err(stop),
            Err(Halt::Unfit(_) | Halt::TooLarge) => {}
        }
        self.games.declined.insert(entry.body.id, None);
        Ok(None)
    }

    pub(super) fn compiled_process(&mut self, entry: &Entry<'a>) -> Flow<Option<Spread>> {
        self.unless_declined(entry, |this| this.odds_from(entry, Patience::OF_A_PROCESS))
    }

    /// The chain of a process, or of a game under play that is proved the best.
    pub(super) fn compiled_chain(&mut self, entry: &Entry<'a>) -> Flow<Option<Rc<Explored>>> {
        let is_a_game = self.plan.analysis.recursion.leads(entry.whole) == Leads::ToAGame;
        self.unless_declined(entry, |this| {
            this.with_engine(
                if is_a_game { Patience::OF_A_GAME } else { Patience::OF_A_PROCESS },
                false,
                |engine, this| {
                    let (Found::Whole(root) | Found::Shared(root)) = engine.search(entry, None, this)?;
                    if engine.store.arena.has_choices() {
                        engine.prove(root, f64::INFINITY, this)?;
                    }
                    let explored = engine.explored(root, true, this)?;
                    Ok(this.keep_chain(entry, explored)?)
                },
            )
        })
    }

    /// An engine that has failed is dropped, since its search is unfinished.
    fn with_engine<T>(
        &mut self,
        patience: Patience,
        may_be_shared: bool,
        work: impl FnOnce(&mut Engine<'a>, &mut Self) -> Run<T>,
    ) -> Run<T> {
        let depth = self.games.depth;
        self.games.engines.resize_with(self.games.engines.len().max(depth + 1), || None);
        // Each answer takes time by the size of the arena, which a game of chance that is asked for often would keep growing.
        let is_of_use = |engine: &Engine| match engine.shared {
            Some(_) => may_be_shared,
            None => engine.store.arena.has_choices() || engine.store.arena.len() < MOST_NODES_KEPT,
        };
        let kept = self.games.engines[depth].take().filter(|engine| is_of_use(engine));
        let mut engine = kept.unwrap_or_else(|| Box::new(Engine::new(self)));
        (engine.store.patience, self.games.depth) = (patience, depth + 1);
        let result = work(&mut engine, self);
        self.games.depth = depth;
        self.games.engines[depth] = result.is_ok().then_some(engine);
        result
    }

    fn entry(&mut self, expr: &'a Expr, want: Want, patience: Patience) -> Run<Entry<'a>> {
        if let Node::Apply(function, arguments) = &expr.node {
            return Ok(self.entry_of_call(expr, *function, arguments, want)?);
        }
        let (names, mut spreads) = (self.plan.analysis.names.free(expr).to_vec(), SmallVec::new());
        for &name in &names {
            if matches!(self.names[name], Spread::Sure(Case::Absent(_))) {
                return Err(ErrorKind::NotExact.into());
            }
            spreads.push(self.if_few_hands(&self.names[name].clone(), patience)?.ok_or(Halt::TooLarge)?);
        }
        Ok(self.entry_with(expr, expr, want, names, spreads)?)
    }

    /// `None` unless the part is a call of a process, or starts a game.
    pub(super) fn entry_of_chain(&mut self, expr: &'a Expr) -> Flow<Option<Entry<'a>>> {
        let is_a_process = matches!(expr.node, Node::Apply(function, _) if matches!(self.plan.analysis.recursion.calls[function], Calls::Process { .. }));
        if !is_a_process && (!self.starts_a_game(expr) || self.games.declined.contains_key(&expr.id)) {
            return Ok(None);
        }
        match self.entry(expr, Want::Total, Patience::OF_A_GAME) {
            Ok(entry) => Ok(Some(entry)),
            Err(Halt::Stopped(stop)) => Err(stop),
            Err(Halt::Unfit(_) | Halt::TooLarge) => Ok(None),
        }
    }

    pub(super) fn entry_of_call(
        &mut self,
        call: &'a Expr,
        function: usize,
        arguments: &'a [Expr],
        want: Want,
    ) -> Flow<Entry<'a>> {
        let (definition, captured) =
            (&self.plan.syntax.tables.functions[function], &self.plan.analysis.names.captured[function]);
        let adds = self.plan.analysis.recursion.calls[function] == (Calls::Process { adds: true });
        let mut spreads = self.arguments(function, arguments)?;
        spreads.extend(self.captured(function)?.into_iter().map(Spread::Sure));
        let names = definition.parameters.iter().chain(captured).copied().collect();
        self.entry_with(call, &definition.body, if adds { Want::Total } else { want }, names, spreads)
    }

    fn entry_with(
        &mut self,
        whole: &'a Expr,
        body: &'a Expr,
        want: Want,
        names: Vec<usize>,
        spreads: SmallVec<[Spread; 3]>,
    ) -> Flow<Entry<'a>> {
        let function = if let Node::Apply(function, _) = whole.node { function } else { usize::MAX };
        let starts = self.across(&spreads, &mut |_, cases| Ok(again(function, cases.into())))?;
        Ok(Entry { whole, body, want, names, starts, key: (body.id, want, spreads) })
    }

    /// Whether the odds of a part are those of the whole question, as they stand.
    fn is_the_answer(&self, expr: &Expr) -> bool {
        self.repeats.mixtures == 0 && !self.games.has_doubt_outside && self.plan.syntax.root.passes_on(expr)
    }

    fn most_edges(&self) -> f64 {
        LEAST_EDGES_KEPT.max(self.exact_work(true) / WORK_AN_EDGE_KEPT)
    }
}
