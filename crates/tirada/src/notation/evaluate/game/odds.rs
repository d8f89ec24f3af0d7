//! The odds of a game whose nodes have all been found: exact where that fits, or else an estimate, or else only the mean.

use dashu_int::UBig;
use dashu_ratio::RBig;
use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::search::Engine;
use super::words::is_whole;
use super::{Entry, Halt, Rough, Run};
use crate::error::{ErrorKind, Result};
use crate::markov::game::chain::Added;
use crate::markov::game::play::{Play, Unsolved};
use crate::markov::game::worth::{ROUNDING, Worth};
use crate::notation::evaluate::amounts::Amounts;
use crate::notation::evaluate::ledger::Ledger;
use crate::notation::evaluate::process::Explored;
use crate::notation::evaluate::spread::{Case, Spread};
use crate::notation::evaluate::{Evaluator, Flow, Stop};
use crate::notation::syntax::Operator;
use crate::notation::value::Value;
use crate::odds::Odds;

/// A game of chance with fewer edges than this goes straight to the solvers of chains.
const FEW_EDGES: usize = 50_000;
/// Where the mean would do, an estimate of all the odds is tried for this long.
const ESTIMATE_WORK: f64 = 5e9;
/// The binary places of an estimate of two results.
const PLACES: u32 = 70;

/// The play that was found from a node.
#[derive(Clone, Copy)]
pub(super) struct Proof {
    /// For a game with choices.
    pub(super) worth: Option<Worth>,
    /// Whether it is the best for certain, and exact odds are expected to fit.
    pub(super) is_exact: bool,
}

impl<'a> Engine<'a> {
    /// Finds the play, and settles it exactly if that is expected to take no more than `most_work`.
    pub(super) fn prove(
        &mut self,
        root: u32,
        most_work: f64,
        evaluator: &mut Evaluator<'a, '_>,
    ) -> Run<Proof> {
        let arena = &self.store.arena;
        if !arena.has_choices() {
            let is_small = arena.all_edges().len() <= FEW_EDGES;
            return Ok(Proof {
                worth: None,
                is_exact: is_small || self.play.admit_exact_work(arena, root, most_work, evaluator.budget)?,
            });
        }
        let solved = self.play.solve_closely(arena, root, most_work, evaluator.budget);
        let (worth, is_exact) = solved.map_err(|unsolved| self.refusal(unsolved, evaluator))?;
        Ok(Proof { worth: Some(worth), is_exact })
    }

    /// The game under its play, as a chain.
    pub(super) fn explored(
        &self,
        root: u32,
        is_best: bool,
        evaluator: &mut Evaluator<'a, '_>,
    ) -> Run<Explored> {
        let mut endings = IndexSet::<Case, FxBuildHasher>::from_iter([Case::Value(Value::ZERO)]);
        let mut odd = Vec::new();
        let added = |Added { amount, is_negated, is_last, place }| -> Result<(usize, i64)> {
            let word = self.store.amounts.key(amount as usize)[0];
            if is_whole(word) {
                return Ok((0, if is_negated { -word } else { word }));
            }
            let value = self.store.words.value(word);
            let value = if is_negated { Value::ZERO.apply(Operator::Subtract, &value)? } else { value };
            Ok(if let Value::Whole(number) = value {
                (0, number)
            } else if is_last {
                (endings.insert_full(Case::Value(value)).0, 0)
            } else {
                odd.push((place, value));
                (0, 0)
            })
        };
        let is_kept = |node| !self.ledgers.is_empty() && self.ledgers.contains_key(&node);
        let (mut graph, nodes) =
            self.play.graph(&self.store.arena, root, is_kept, added, evaluator.budget)?;
        if let Some(trap) = (!self.store.arena.has_choices()).then(|| graph.trap()).flatten() {
            return Err(self.refusal(Unsolved::Endless(nodes[trap..].to_vec()), evaluator).into());
        }
        let ledgers = nodes
            .iter()
            .enumerate()
            .filter(|(_, node)| is_kept(**node))
            .map(|(state, node)| (state, self.ledgers[node].clone()));
        let (ledgers, mut endings) = (ledgers.collect(), endings.into_iter().collect());
        let amounts = Amounts::written_into(&mut graph, &mut endings, odd)
            .ok_or(Halt::Unfit(ErrorKind::NumberTooLarge.into()))?;
        Ok(Explored { graph, amounts, endings, is_whole: true, is_best, ledgers })
    }

    pub(super) fn odds(
        &mut self,
        root: u32,
        entry: &Entry<'a>,
        evaluator: &mut Evaluator<'a, '_>,
    ) -> Run<Spread> {
        let (has_choices, edges) = (self.store.arena.has_choices(), self.store.arena.all_edges().len());
        let most_work = evaluator.exact_work(has_choices);
        let Proof { worth, is_exact } = self.prove(root, most_work, evaluator)?;
        if evaluator.settings.records_choices && has_choices {
            self.record(root, evaluator)?;
        }
        let mut chain = None;
        if is_exact {
            let explored = self.explored(root, true, evaluator)?;
            let explored = evaluator.keep_chain(entry, explored)?;
            if most_work.is_infinite() || !has_choices && edges <= FEW_EDGES {
                return Ok(evaluator.odds_of_chain(&explored)?);
            }
            match evaluator.within(most_work, |this| this.exact_odds_of_chain(&explored)) {
                Ok(Some(odds)) => return Ok(odds),
                Ok(None) => {}
                Err(Stop::Failed(error)) if error.is_too_large() => evaluator.games.was_too_large = true,
                Err(other) => return Err(other.into()),
            }
            chain = Some(explored);
        } else {
            evaluator.games.was_too_large = true;
        }
        evaluator.become_an_estimate()?;
        let worth = match worth {
            None if self.store.odd_amount.is_none() && self.ledgers.is_empty() => {
                Some(self.worth_of_chance(root, evaluator)?)
            }
            worth => worth,
        };
        let (is_the_answer, is_best) = (evaluator.is_the_answer(entry.whole), is_exact || !has_choices);
        evaluator.ledger.regret += worth.filter(|_| !is_best).map_or(0.0, Worth::regret);
        let worth = worth.filter(|_| self.ledgers.values().all(Ledger::is_exact));
        if let Some(worth) = worth.filter(|_| self.ledgers.is_empty())
            && let Some((odds, range)) = self.of_two_results(worth, evaluator)?
        {
            let rough = Rough {
                mean_error: 2.0 * worth.error + range * 0.5f64.powi(60),
                range: Some(range),
                has_odds: true,
            };
            evaluator.games.rough = is_the_answer.then_some(rough);
            return Ok(odds);
        }
        let worth = worth.filter(|worth| is_the_answer && worth.is_close());
        let mean = worth.filter(|_| evaluator.settings.a_mean_will_do);
        let allowance = evaluator.budget.allow(if mean.is_some() { ESTIMATE_WORK } else { f64::INFINITY });
        let estimate = match chain {
            Some(explored) => Ok(explored),
            None => self
                .explored(root, is_best, evaluator)
                .and_then(|explored| Ok(evaluator.keep_chain(entry, explored)?)),
        };
        let estimate = estimate.and_then(|explored| Ok(evaluator.estimated_odds_of_chain(&explored)?));
        evaluator.budget.restore(allowance);
        match (estimate, mean) {
            (Err(Halt::Stopped(Stop::Failed(error))), Some(mean))
                if error.is_too_large() || matches!(error.kind(), ErrorKind::WaitTooLong { .. }) =>
            {
                evaluator.only_the_mean(mean)
            }
            (Ok(odds), _) => {
                if let Some(worth) = worth.filter(|_| !is_best) {
                    let gap = (odds.mean()?.to_f64().value() - worth.mean).abs()
                        + 2.0 * ROUNDING * worth.mean.abs();
                    evaluator.games.rough =
                        Some(Rough { mean_error: gap + worth.error, range: None, has_odds: true });
                }
                // Every chance may have come out exactly, and the play is still not proved the best.
                evaluator.ledger.risk.lose(u128::from(!is_best), 127);
                Ok(odds)
            }
            (failed, _) => failed,
        }
    }

    /// Unlike a choice, a throw cannot keep away from where the game sticks.
    fn worth_of_chance(&mut self, root: u32, evaluator: &mut Evaluator<'a, '_>) -> Result<Worth> {
        self.play
            .solve(&self.store.arena, root, evaluator.budget)
            .map_err(|unsolved| self.refusal(unsolved, evaluator))
    }

    /// Where there are only two results, the mean tells their odds. It also gives the gap between them.
    fn of_two_results(
        &self,
        worth: Worth,
        evaluator: &mut Evaluator<'a, '_>,
    ) -> Result<Option<(Spread, f64)>> {
        let Some([low, high]) = self.store.arena.two_results() else { return Ok(None) };
        let (range, all) = (&high - &low, UBig::ONE << PLACES as usize);
        let error = worth.error / range.to_f64().value() * 1.001;
        let (Ok(mean), true) =
            (RBig::try_from(worth.mean), error < 0.5f64.powi(evaluator.settings.fineness as i32 - 15))
        else {
            return Ok(None);
        };
        let high_ways =
            UBig::try_from(((mean - &low) / &range * &all).round()).unwrap_or_default().min(all.clone());
        let mut ways = Vec::new();
        for (result, own) in
            [(low, &all - &high_ways), (high, high_ways)].into_iter().filter(|(_, own)| !own.is_zero())
        {
            ways.push((Case::Value(Value::of_number(result)?), own));
        }
        evaluator.ledger.risk.lose((error * 2f64.powi(PLACES as i32)) as u128 + 2, PLACES);
        Ok(Some((Odds::distinct(ways, all).into(), range.to_f64().value())))
    }
}

impl Evaluator<'_, '_> {
    /// How much work an exact answer may take before an estimate is given instead.
    pub(super) fn exact_work(&self, has_choices: bool) -> f64 {
        match self.settings.exact_work {
            Some(_) if self.settings.must_be_exact => f64::INFINITY,
            Some(work) => {
                work.min(self.budget.work_allowed() / if has_choices { Play::SHARE_OF_THE_TIME } else { 2.0 })
            }
            None => f64::INFINITY,
        }
    }

    fn within<T>(&mut self, most_work: f64, work: impl FnOnce(&mut Self) -> Flow<T>) -> Flow<T> {
        let allowance = self.budget.allow(most_work);
        let result = work(self);
        self.budget.restore(allowance);
        result
    }

    /// A stand-in for the odds of the whole answer, of which nothing but the mean may be used.
    pub(super) fn only_the_mean(&mut self, worth: Worth) -> Run<Spread> {
        let mean = RBig::try_from(worth.mean).ok().filter(|_| worth.is_close()).ok_or(ErrorKind::NoBound)?;
        self.games.rough = Some(Rough { mean_error: worth.error, range: None, has_odds: false });
        Ok(Value::of_number(mean)?.into())
    }
}
