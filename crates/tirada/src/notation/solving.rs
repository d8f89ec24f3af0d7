//! Finds how deep and how fine the work on a roll must be for its bound to be small enough.

use dashu_ratio::RBig;

use super::analysis::Calls;
use super::answer::{Answer, Mean, OddsOrMean, Results};
use super::evaluate::{EXACT_TRY, Evaluated, Evaluator, Rough, Settings};
use super::roll::Roll;
use super::strategy::{Opening, Strategy};
use crate::accuracy::figures::Figures;
use crate::accuracy::growth::Growth;
use crate::accuracy::{self, Accuracy, Truncation, Uncut};
use crate::budget::Budget;
use crate::distribution::{Condition, Distribution};
use crate::error::{Error, ErrorKind, Result};
use crate::exact::Fraction;
use crate::stack::with_stack_for;

/// The most extra rolls that a chain of explosions is followed for.
const MAX_DEPTH: usize = 10_000;
/// Rounding is made finer this many times at most.
const MOST_REFINEMENTS: u32 = 4;
/// The work past which an exact answer is slow. A browser does about half as much in the same time.
const SLOW: f64 = if cfg!(target_family = "wasm") { 1e9 } else { 2e9 };
/// An answer with more bytes of counts than this is slow to read and to show, however quickly it is found.
const BULKY: f64 = 1e8;
/// A tail is followed further if an estimated mean could be off by more than this, or a standard deviation by a hundred
/// times as much. The bound is then brought down by this many bits at most.
const MEAN_ERROR: f64 = 1e-6;
const MOST_CLOSER: f64 = 200.0;

/// All that is found of a roll.
#[derive(Clone, Debug)]
pub struct Solved {
    /// The mean stands alone only where that was allowed.
    pub answer: OddsOrMean,
    /// These two are empty unless they were asked for.
    pub strategy: Strategy,
    #[allow(missing_docs)]
    pub opening: Option<Opening>,
}

pub(super) fn answer(roll: &Roll, accuracy: Accuracy, budget: &mut Budget) -> Result<Answer> {
    solved(roll, accuracy, Settings::first(roll.depth), budget).map(Solved::into_odds)
}

/// The answer with nothing compiled. It is for testing what is.
pub fn answer_plainly(roll: &Roll, budget: &mut Budget) -> Result<Answer> {
    solved(roll, roll.accuracy, Settings { compiles: false, ..Settings::first(roll.depth) }, budget)
        .map(Solved::into_odds)
}

impl Solved {
    fn into_odds(self) -> Answer {
        let OddsOrMean::Odds(answer) = self.answer else { unreachable!("a mean was not allowed") };
        answer
    }
}

/// `wanted` says what to find beside the odds.
pub(super) fn solved(
    roll: &Roll,
    accuracy: Accuracy,
    wanted: Settings,
    budget: &mut Budget,
) -> Result<Solved> {
    // An estimate of a game needs all its states too, so it would gain nothing by a first try that is cut short.
    let is_a_quick_game =
        accuracy == Accuracy::EstimateIfSlow && roll.plan().analysis.recursion.calls.contains(&Calls::Game);
    let exact_work = match accuracy {
        Accuracy::Exact | Accuracy::EstimateIfEndless => None,
        Accuracy::EstimateIfTooLarge => Some(f64::INFINITY),
        Accuracy::EstimateIfSlow => Some(SLOW / 2.0),
        Accuracy::Estimate => Some(EXACT_TRY),
    };
    let first = Settings {
        rounds: accuracy == Accuracy::Estimate || is_a_quick_game,
        must_be_exact: accuracy == Accuracy::Exact,
        exact_work,
        a_mean_will_do: wanted.a_mean_will_do && exact_work.is_some(),
        ..wanted
    };
    let is_hurried = accuracy == Accuracy::EstimateIfSlow && !is_a_quick_game;
    let (work, bytes) = if is_hurried { (SLOW, BULKY) } else { (f64::INFINITY, f64::INFINITY) };
    let allowance = budget.allow(work);
    let tried =
        budget.sparingly(bytes, |budget| with_stack_for(roll.text(), || closely(roll, first, budget)));
    budget.restore(allowance);
    let is_too_large = |error: &Error| {
        error.is_too_large() || is_hurried && matches!(error.kind(), ErrorKind::TooManyStates { .. })
    };
    match tried {
        Err(error)
            if is_too_large(&error)
                && !first.rounds
                && matches!(accuracy, Accuracy::EstimateIfTooLarge | Accuracy::EstimateIfSlow) =>
        {
            // If no estimate fits either, the reason is that of the exact answer, unless that was only slow.
            let keeps_its_reason =
                |second: &Error| accuracy == Accuracy::EstimateIfTooLarge && is_too_large(second);
            let estimate = Settings { rounds: true, exact_work: Some(EXACT_TRY), ..first };
            with_stack_for(roll.text(), || closely(roll, estimate, budget))
                .map_err(|second| if keeps_its_reason(&second) { error } else { second })
        }
        tried => tried,
    }
}

/// The answer, with its tail followed far enough for the mean to be of use, if that takes only a few times the work.
fn closely(roll: &Roll, settings: Settings, budget: &mut Budget) -> Result<Solved> {
    let start = budget.done();
    let mut solved = budget.briefly(|budget| solve(roll, settings, budget))?;
    let OddsOrMean::Odds(answer) = &mut solved.answer else { return Ok(solved) };
    let excess = [&*answer].into_iter().chain(&answer.parts).map(excess_error).fold(0.0, f64::max);
    if excess > 1.0 {
        // An error falls a little more slowly than the bound on chances does.
        let closer = (1.2 * excess.log2() + 4.0).min(MOST_CLOSER) as u32;
        let allowance = budget.allow(5e8 + 4.0 * (budget.done() - start));
        let settings = Settings {
            closer,
            fineness: settings.fineness + closer,
            a_mean_will_do: false,
            records_choices: false,
            weighs_the_opening: false,
            ..settings
        };
        let further = budget.briefly(|budget| solve(roll, settings, budget));
        budget.restore(allowance);
        match further {
            Ok(further) => *answer = further.into_odds(),
            Err(error) if *error.kind() == ErrorKind::Stopped => return Err(error),
            Err(_) => {}
        }
    }
    budget.hold(answer.results.bytes());
    Ok(solved)
}

/// How many times too large the errors are in those figures of an estimate that are not known exactly.
fn excess_error(answer: &Answer) -> f64 {
    let (Some(mean), Some(variance)) = (&answer.mean_bound, &answer.variance_bound) else { return 0.0 };
    if variance.is_zero() || answer.uncut.as_ref().is_some_and(|uncut| uncut.variance.is_some()) {
        return 0.0;
    }
    let deviation = answer.results.variance().map_or(1.0, |variance| variance.to_f64().sqrt().max(1.0));
    mean.to_f64().max(variance.to_f64() / (200.0 * deviation)) / MEAN_ERROR
}

/// One pass at some depth and fineness, with its bound, however large that is. It is for testing bounds.
pub fn rough_estimate(roll: &Roll, depth: usize, fineness: u32) -> Result<(Distribution, Fraction)> {
    let (plan, settings) = (roll.plan(), Settings { depth, fineness, rounds: true, ..Settings::first(None) });
    let Evaluated { odds, risk, .. } = Evaluator::new(&plan, settings, &mut Budget::new()).evaluate()?;
    Ok((Results::of(odds.ok_or(ErrorKind::NeverHolds)?)?.into_numbers()?, risk.bound(depth)))
}

fn solve(roll: &Roll, mut settings: Settings, budget: &mut Budget) -> Result<Solved> {
    let too_deep = || Error::from(ErrorKind::TooManyExplosions { limit: MAX_DEPTH });
    let mut refinements = 0;
    loop {
        let depth = Some(settings.depth).filter(|&depth| depth <= MAX_DEPTH).ok_or_else(too_deep)?;
        let plan = roll.plan();
        let mut evaluator = Evaluator::new(&plan, settings, budget);
        let Evaluated { odds, given, risk, regret, was_too_large, rough, strategy, opening } =
            evaluator.evaluate()?;
        let may_deepen = risk.cuts_chains() && !settings.has_own_depth;
        let Some(totals) = odds else {
            // What is given may hold only in a tail that was cut or dropped.
            if !may_deepen && !risk.is_rounded() {
                return Err(ErrorKind::NeverHolds.into());
            } else if !may_deepen && refinements == MOST_REFINEMENTS {
                return Err(ErrorKind::NoBound.into());
            }
            (settings.depth, refinements) =
                if may_deepen { (2 * depth, refinements) } else { (depth, refinements + 1) };
            settings.fineness += if may_deepen { 3 * depth as u32 } else { settings.fineness };
            continue;
        };
        if let Some(bits) = risk.bits_too_coarse(settings.closer) {
            (settings.fineness, refinements) = (settings.fineness + bits + 4, refinements + 1);
            if refinements > MOST_REFINEMENTS {
                return Err(ErrorKind::NoBound.into());
            }
            continue;
        }
        settings.depth = if may_deepen {
            risk.safe_depth(MAX_DEPTH, settings.closer).ok_or_else(too_deep)?
        } else {
            depth
        };
        if settings.depth > depth {
            continue;
        }
        evaluator.room_for_results(&totals)?;
        let (cuts_chains, regret) = (risk.cuts_chains(), rounded_up(regret).unwrap_or_default());
        let truncated = Truncation {
            depth: if cuts_chains { depth } else { 0 },
            bound: risk.bound(depth),
            cuts_chains,
            regret: regret.clone(),
        };
        let results = Results::of(totals)?;
        if let Some(Rough { mean_error, has_odds: false, .. }) = rough {
            let known = results.mean().zip(rounded_up(mean_error)).filter(|_| risk.is_none());
            let (mean, bound) = known.ok_or(ErrorKind::NoBound)?;
            return Ok(Solved { answer: OddsOrMean::Mean(Mean { mean, bound, regret }), strategy, opening });
        }
        let none = results.ends().map(|_| Fraction::default());
        let mut answer = Answer {
            results,
            given,
            truncated: Some(truncated).filter(|cut| !cut.bound.is_zero()),
            uncut: None,
            mean_bound: none.clone(),
            variance_bound: none,
            parts: Vec::new(),
            is_rounded_to_fit: (settings.rounds || was_too_large) && risk.is_rounded(),
        };
        // Under a depth of the user's the cut is the rule, so only what was rounded is an error.
        let is_a_rule = settings.has_own_depth && cuts_chains;
        let error = if is_a_rule { risk.lost() } else { risk.bound(depth) };
        if let Some(Rough { mean_error, range, .. }) = rough {
            // Two results that are `range` apart have a variance of at most the mean's error times that more or less.
            answer.mean_bound = rounded_up(mean_error);
            answer.variance_bound = range.and_then(|range| rounded_up(mean_error * range));
            answer.uncut = Some(Figures::default().into_uncut());
        } else if !error.is_zero() {
            let held = least_given(&answer, &error);
            let mut judge = Judge { evaluator, error: error.to_f64(), held, is_a_rule, growth: None };
            for (place, results) in answer.results.parts().into_iter().flatten().enumerate() {
                let (given, truncated) = (answer.given.clone(), answer.truncated.clone());
                let part = Answer {
                    results,
                    given,
                    truncated,
                    parts: Vec::new(),
                    uncut: None,
                    mean_bound: None,
                    variance_bound: None,
                    ..answer
                };
                answer.parts.push(judge.judged(part, Some(place))?);
            }
            answer = judge.judged(answer, None)?;
        }
        return Ok(Solved { answer: OddsOrMean::Odds(answer), strategy, opening });
    }
}

/// A bound as a short fraction, with a margin for the rounding of floats.
fn rounded_up(bound: f64) -> Option<Fraction> {
    RBig::try_from(bound * (1.0 + 1e-9)).ok().map(|bound| Fraction(accuracy::short(bound)))
}

/// At most the true chance of what an estimate was given.
fn least_given(answer: &Answer, error: &Fraction) -> f64 {
    answer.given.as_ref().map_or(1.0, |held| (held * error.complement()).to_f64())
}

/// Finds what is known of the truth behind an estimate.
struct Judge<'a, 'b> {
    evaluator: Evaluator<'a, 'b>,
    /// The bound on the estimate's chances.
    error: f64,
    /// At most the chance of what it was given.
    held: f64,
    is_a_rule: bool,
    /// Once it has been needed.
    growth: Option<Growth>,
}

impl Judge<'_, '_> {
    /// The answer, or one part of it, with its true figures and the bounds on its own.
    fn judged(&mut self, answer: Answer, part: Option<usize>) -> Result<Answer> {
        let Some(ends) = answer.results.ends() else { return Ok(answer) };
        let uncut = (!self.is_a_rule)
            .then(|| self.evaluator.true_figures(part))
            .transpose()?
            .map(Figures::into_uncut);
        let (mean, variance) =
            (answer.results.mean().unwrap_or_default(), answer.results.variance().unwrap_or_default());
        let gap = |truth: &Option<Fraction>, own: &Fraction| {
            truth.as_ref().map(|truth| Fraction(accuracy::short((truth - own).abs().0)))
        };
        let gaps = uncut
            .as_ref()
            .map_or([None, None], |uncut| [gap(&uncut.mean, &mean), gap(&uncut.variance, &variance)]);
        let [mean_bound, variance_bound] = match gaps {
            [Some(_), Some(_)] => gaps,
            [mean_gap, _] => {
                let [of_mean, of_variance] = self.bounds(&mean, &ends, uncut.as_ref())?;
                [mean_gap.or(of_mean), of_variance]
            }
        };
        Ok(Answer { uncut, mean_bound, variance_bound, ..answer })
    }

    /// The truth and the estimate differ only in a share of their cases. That share can add to the true moments about the
    /// estimate's mean only what the tail allows, and to the estimate's own only what its ends do.
    fn bounds(
        &mut self,
        mean: &Fraction,
        ends: &[Fraction; 2],
        uncut: Option<&Uncut>,
    ) -> Result<[Option<Fraction>; 2]> {
        let reach = |ends: [&Fraction; 2]| {
            Growth::at_most(ends.map(|end| (end - mean).abs().to_f64()).into_iter().fold(0.0, f64::max))
        };
        let truth =
            match (uncut.and_then(|uncut| uncut.least.as_ref().zip(uncut.greatest.as_ref())), self.growth) {
                (Some((least, greatest)), _) => reach([least, greatest]),
                (None, known) => {
                    let growth = known.map_or_else(|| self.evaluator.true_growth(self.held), Ok)?;
                    self.growth.insert(growth).plus(Growth::at_most(mean.abs().to_f64()))
                }
            };
        let share = self.error.max(f64::MIN_POSITIVE);
        let moved = |power| truth.tail(share, power) + reach([&ends[0], &ends[1]]).tail(share, power);
        Ok([moved(1), moved(2) + moved(1).powi(2)].map(rounded_up))
    }
}

/// A bound on E[|X|^16]^(1/16) for the true roll X, or for any part of it, of which this is the estimate.
pub fn true_size(roll: &Roll, answer: &Answer, budget: &mut Budget) -> Result<f64> {
    let held = answer.truncated.as_ref().map_or(1.0, |cut| least_given(answer, &cut.bound));
    let plan = roll.plan();
    Ok(Evaluator::new(&plan, Settings::first(None), budget).true_growth(held)?.sixteenth_norm())
}

/// The exact chance of a condition in the endless roll, if it can be had within some work.
pub(super) fn true_chance(
    roll: &Roll,
    condition: Condition,
    work: f64,
    budget: &mut Budget,
) -> Result<Option<Fraction>> {
    let (low, high) = crate::distribution::condition::favourable(condition).into_inner();
    let top = if high == i64::MAX { low } else { high + 1 };
    let plan = roll.plan();
    Ok(Evaluator::new(&plan, Settings::first(None), budget)
        .true_odds(top, work)?
        .map(|odds| odds.chance(condition)))
}
