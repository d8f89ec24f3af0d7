//! The laws that a textbook names, recognised in some odds: the binomial, the geometric, and the normal curve beside a sum.

use dashu_int::UBig;
use dashu_int::ops::Gcd;
use statrs::function::gamma::gamma_ur;

use super::{Condition, Distribution};
use crate::exact::Fraction;

/// The number of successes in some separate tries.
pub struct Binomial {
    /// At least 2.
    pub tries: u64,
    /// The chance of each.
    pub success: Fraction,
}

impl Binomial {
    /// The law that has just these odds, if one has.
    pub fn of(odds: &Distribution) -> Option<Self> {
        let tries = u64::try_from(odds.max()).ok()?;
        if tries < 2 || odds.min() != 0 || odds.len() as u64 != tries + 1 {
            return None;
        }
        let success = odds.mean() / tries as i64;
        let (yes, all) = success.as_chance().ok()?;
        // Each chance is the one before, times (n − k) / (k + 1) and p / q.
        let follows = |k: u64| {
            odds.ways_at(k as usize + 1) * ((&all - &yes) * (k + 1))
                == odds.ways_at(k as usize) * (&yes * (tries - k))
        };
        (0..tries).all(follows).then_some(Self { tries, success })
    }
}

/// The number of tries up to the first success, with that one or without it.
pub struct Geometric {
    /// The least outcome: 1 if the success is counted, and 0 if only the failures are.
    pub first: i64,
    /// The chance of each try.
    pub success: Fraction,
}

impl Geometric {
    /// The law with an estimate's true mean, if the estimate is within its `bound` of that law.
    pub fn of(estimate: &Distribution, mean: &Fraction, bound: &Fraction) -> Option<Self> {
        let first = Some(estimate.min()).filter(|first| matches!(first, 0 | 1))?;
        let success = (mean + (1 - first)).reciprocal().filter(|success| *success < Fraction::from(1))?;
        let (chance, margin) = (success.to_f64(), bound.to_f64() + 1e-14);
        let fits = |outcome: super::Outcome| {
            (outcome.decimal() - chance * ((outcome.value() - first) as f64 * (-chance).ln_1p()).exp()).abs()
                <= margin
        };
        estimate.outcomes().all(fits).then_some(Self { first, success })
    }

    /// The failures that come before a favourable outcome: at least the first number, and fewer than any second.
    pub fn failures(&self, condition: Condition) -> Option<(u32, Option<u32>)> {
        let (low, high) = condition.range().into_inner();
        let least = u32::try_from(low.max(self.first) - self.first).ok()?;
        let past = if high == i64::MAX {
            None
        } else {
            Some(u32::try_from(high.checked_sub(self.first - 1)?).ok()?)
        };
        past.is_none_or(|past| past > least).then_some((least, past))
    }

    /// The chance of at least `least` failures, and fewer than any `past`.
    pub fn chance(&self, least: u32, past: Option<u32>) -> Fraction {
        let all_fail = |failures| self.success.complement().pow(failures);
        all_fail(least) - past.map(all_fail).unwrap_or_default()
    }
}

/// The normal curve with the mean and the variance of some odds, and the area under it that stands for a condition.
#[derive(Clone)]
pub struct Normal {
    /// The lower edge of the area and the upper, where it has them: each with the continuity correction, and in
    /// standard deviations from the mean.
    pub edges: [Option<(Fraction, f64)>; 2],
    /// The area.
    pub chance: f64,
}

impl Normal {
    /// It has none where the odds have one outcome, or no outcome is favourable.
    pub fn of(odds: &Distribution, [mean, variance]: [&Fraction; 2], condition: Condition) -> Option<Self> {
        // Outcomes that are all even, say, each stand for a stretch of two.
        let gaps = odds.pairs().skip(1).map(|(value, _)| UBig::from(value.abs_diff(odds.min())));
        let step = i64::try_from(gaps.reduce(|a, b| if a.is_one() { a } else { a.gcd(b) })?).ok()?;
        let (low, high) = condition.range().into_inner();
        let on_the_steps = |end: i64, round_up: bool| {
            let from_least =
                i128::from(end) - i128::from(odds.min()) + i128::from(round_up) * i128::from(step - 1);
            i128::from(odds.min()) + from_least.div_euclid(step.into()) * i128::from(step)
        };
        let (first, last) = (on_the_steps(low, true), on_the_steps(high, false));
        let deviation =
            Some(variance.to_f64().sqrt()).filter(|deviation| *deviation > 0.0 && first <= last)?;
        let edge = |doubled: i128| {
            let edge = Fraction::of(doubled, 2u8);
            let score = (&edge - mean).to_f64() / deviation;
            (edge, score)
        };
        let edges = [
            (low != i64::MIN).then(|| edge(2 * first - i128::from(step))),
            (high != i64::MAX).then(|| edge(2 * last + i128::from(step))),
        ];
        let score = |side: usize, open: f64| edges[side].as_ref().map_or(open, |edge| edge.1);
        let (from, to) = (score(0, f64::NEG_INFINITY), score(1, f64::INFINITY));
        // Taken from the nearer tail, a small area keeps its digits.
        let chance = if from > -to { above(from) - above(to) } else { above(-to) - above(-from) };
        Some(Self { edges, chance })
    }
}

/// The area under the standard normal curve above a score.
fn above(score: f64) -> f64 {
    let tail = chi_squared_above(score * score, 1) / 2.0;
    if score < 0.0 { 1.0 - tail } else { tail }
}

/// The area under the chi-squared curve above a statistic.
pub(super) fn chi_squared_above(statistic: f64, freedom: usize) -> f64 {
    match statistic / 2.0 {
        f64::INFINITY => 0.0,
        half if half > 0.0 => gamma_ur(freedom as f64 / 2.0, half),
        _ => 1.0,
    }
}
