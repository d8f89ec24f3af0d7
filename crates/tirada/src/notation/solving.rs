//! Finds how deep and how fine the work on a roll must be for its bound to be small enough.

use super::answer::{Answer, Results};
use super::evaluate::{Choice, Evaluated, Evaluator, Settings};
use super::syntax::{Node, Operator, Syntax};
use super::usage::Usage;
use crate::accuracy::figures::Figures;
use crate::accuracy::{Accuracy, End, Truncation};
use crate::budget::Budget;
use crate::distribution::{Condition, Distribution};
use crate::error::{Error, ErrorKind, Result};
use crate::exact::{Count, Quotient};

/// The most extra rolls that a chain of explosions is followed for.
const MAX_DEPTH: usize = 10_000;
/// Rounding is made finer this many times at most.
const MOST_REFINEMENTS: u32 = 4;
/// The work past which an exact answer is slow. A browser does about half as much in the same time.
const SLOW: f64 = if cfg!(target_family = "wasm") { 1e9 } else { 2e9 };

pub(super) fn answer(
    syntax: &Syntax,
    depth: Option<usize>,
    accuracy: Accuracy,
    budget: &mut Budget,
) -> Result<Answer> {
    let first = Settings {
        rounds: accuracy == Accuracy::Estimate,
        must_be_exact: accuracy == Accuracy::Exact,
        ..Settings::first(depth)
    };
    let allowance = budget.allow(if accuracy == Accuracy::EstimateIfSlow { SLOW } else { f64::INFINITY });
    let tried = solve(syntax, first, budget);
    budget.restore(allowance);
    let is_too_large = |error: &Error| {
        matches!(
            error.kind(),
            ErrorKind::TooMuchWork { .. }
                | ErrorKind::TooMuchMemory { .. }
                | ErrorKind::TooManyOutcomes { .. }
        )
    };
    match tried {
        Err(error)
            if is_too_large(&error)
                && matches!(accuracy, Accuracy::EstimateIfTooLarge | Accuracy::EstimateIfSlow) =>
        {
            // If no estimate fits either, the reason is that of the exact answer, unless that was only slow.
            let keeps_its_reason =
                |second: &Error| accuracy == Accuracy::EstimateIfTooLarge && is_too_large(second);
            solve(syntax, Settings { rounds: true, ..first }, budget)
                .map_err(|second| if keeps_its_reason(&second) { error } else { second })
        }
        tried => tried,
    }
    .map(|(answer, _)| answer)
}

/// The choices that best play makes, the likeliest first, each with the mean number of times that it is made.
pub(super) fn strategy(
    syntax: &Syntax,
    depth: Option<usize>,
    budget: &mut Budget,
) -> Result<Vec<(Choice, f64)>> {
    let mut choices = solve(syntax, Settings { records_choices: true, ..Settings::first(depth) }, budget)?.1;
    // Floats that differ only by their rounding keep the order in which they were found.
    choices.sort_by(|a, b| (b.1 as f32).total_cmp(&(a.1 as f32)));
    Ok(choices)
}

/// One pass at some depth and fineness, with its bound, however large that is. It is for testing bounds.
pub fn rough_estimate(
    roll: &super::Roll,
    depth: usize,
    fineness: u32,
) -> Result<(Distribution, crate::exact::Fraction)> {
    let (usage, settings) =
        (Usage::of(&roll.syntax), Settings { depth, fineness, rounds: true, ..Settings::first(None) });
    let Evaluated { odds, risk, .. } =
        Evaluator::new(&roll.syntax, &usage, settings, &mut Budget::new()).evaluate()?;
    Ok((Results::of(odds.ok_or(ErrorKind::NeverHolds)?)?.0.into_numbers()?, risk.bound(depth)))
}

fn solve(
    syntax: &Syntax,
    mut settings: Settings,
    budget: &mut Budget,
) -> Result<(Answer, Vec<(Choice, f64)>)> {
    let too_deep = || Error::from(ErrorKind::TooManyExplosions { limit: MAX_DEPTH });
    let (usage, mut refinements) = (Usage::of(syntax), 0);
    loop {
        let depth = Some(settings.depth).filter(|&depth| depth <= MAX_DEPTH).ok_or_else(too_deep)?;
        let mut evaluator = Evaluator::new(syntax, &usage, settings, budget);
        let Evaluated { odds, given, risk, has_endless_states, choices } = evaluator.evaluate()?;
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
        if let Some(bits) = risk.bits_too_coarse() {
            (settings.fineness, refinements) = (settings.fineness + bits + 4, refinements + 1);
            if refinements > MOST_REFINEMENTS {
                return Err(ErrorKind::NoBound.into());
            }
            continue;
        }
        settings.depth = if may_deepen { risk.safe_depth(MAX_DEPTH).ok_or_else(too_deep)? } else { depth };
        if settings.depth > depth {
            continue;
        }
        evaluator.room_for_results(&totals)?;
        let (results, rounded_down) = Results::of(totals)?;
        let cuts_chains = risk.cuts_chains();
        let truncated = Some(Truncation {
            depth: if cuts_chains { depth } else { 0 },
            bound: risk.bound(depth),
            cuts_chains,
        });
        let truncated = truncated.filter(|cut| !cut.bound.is_zero());
        let has_uncut =
            truncated.is_some() && results.as_numbers().is_some() && !(settings.has_own_depth && cuts_chains);
        let uncut = has_uncut.then(|| evaluator.true_figures()).transpose()?.map(Figures::into_uncut);
        let has_light_tails = truncated.is_none()
            || uncut.as_ref().is_some_and(|uncut| matches!((uncut.min, uncut.max), (End::At(_), End::At(_))))
            || syntax.is_test(&syntax.root)
            || !has_endless_states
                && [&results]
                    .into_iter()
                    .chain(&results.parts().unwrap_or_default())
                    .filter_map(Results::as_numbers)
                    .all(|numbers| has_light_tails(syntax, numbers));
        drop(evaluator);
        budget.hold(results.bytes());
        let is_rounded_to_fit = settings.rounds && risk.is_rounded();
        return Ok((
            Answer { results, given, truncated, uncut, has_light_tails, is_rounded_to_fit, rounded_down },
            choices,
        ));
    }
}

/// The tails of explosions and of waits fall geometrically, and so do those of anything made from them without a power
/// that is itself random. A function that calls itself could hide such a power, and a high one shows its tail late, so
/// the last outcomes of the estimate must also add nothing to its mean square.
fn has_light_tails(syntax: &Syntax, estimate: &Distribution) -> bool {
    let mut has_random_power = false;
    let mut look = |expr: &super::syntax::Expr| {
        has_random_power |= matches!(&expr.node, Node::Chain(_, rest) if rest[0].0 == Operator::Power && rest[0].1.literal().is_none());
    };
    syntax.trees().for_each(|tree| tree.visit(&mut look));
    let (middle, mut sums) = (estimate.median(), [0.0; 2]);
    let mut below = 0.0;
    for (value, ways) in estimate.pairs() {
        let chance = Quotient::new(&Count(ways.clone()), estimate.total()).to_f64();
        let is_far = below + chance < 1e-10 || below > 1.0 - 1e-10;
        sums[usize::from(is_far)] += chance * (value as f64 - middle as f64).powi(2);
        below += chance;
    }
    !has_random_power && sums[1] <= 1e-5 * sums[0].max(1.0)
}

/// The exact chance of a condition in the endless roll, if it can be had within some work.
pub(super) fn true_chance(
    syntax: &Syntax,
    condition: Condition,
    work: f64,
    budget: &mut Budget,
) -> Result<Option<crate::exact::Fraction>> {
    let (low, high) = crate::distribution::condition::favourable(condition).into_inner();
    let top = if high == i64::MAX { low } else { high + 1 };
    let usage = Usage::of(syntax);
    Ok(Evaluator::new(syntax, &usage, Settings::first(None), budget)
        .true_odds(top, work)?
        .map(|odds| odds.chance(condition)))
}
