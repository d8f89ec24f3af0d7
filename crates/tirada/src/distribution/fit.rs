//! How well some counted throws fit their odds: Pearson's statistic, and the exact chance of one as large.
//!
//! With `n` throws, the statistic is Σ O² / (n p) − n. So runs can be compared by a whole number, their score Σ O² m, where
//! each outcome's m is in proportion to 1 / p. The runs that score less than the observed one are counted for each half of
//! the outcomes, by their throws and their score so far, and the two halves are then joined.

use std::collections::BTreeMap;

use dashu_int::UBig;
use dashu_int::ops::{BitTest, Gcd};
use rustc_hash::FxHashMap;

use super::Distribution;
use super::laws::chi_squared_above;
use crate::budget::{Budget, Claim, Cost};
use crate::error::{ErrorKind, Result};
use crate::exact::{Fraction, binomial};

/// The exact chance may take this much work. It is the same in every front end, so that all give the same answer.
const EXACT_WORK: f64 = 1e9;

/// The most bits in the number of all runs.
const LONGEST_COUNT: u64 = 1 << 16;

/// The work of finding a score in a table, and of adding one to it.
const LOOKUP_WORK: f64 = 30.0;
const ENTRY_WORK: f64 = 600.0;

/// Some counted throws beside the odds that they should have. [`Distribution::fit`] makes one.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Fit {
    /// For each outcome, the count to expect.
    pub expected: Vec<Fraction>,
    /// For each outcome, the square of the count's distance from that, over that.
    pub terms: Vec<Fraction>,
    /// Pearson's statistic, which is the sum of the terms.
    pub statistic: Fraction,
    /// The chance that as many throws with these odds give a statistic at least as large, unless that is too long to count.
    pub p: Option<Fraction>,
    /// The same from the chi-squared curve, with one degree of freedom fewer than there are outcomes.
    pub approximate_p: f64,
}

impl Distribution {
    /// Sets a count for each outcome, from the least, beside these odds.
    ///
    /// ```
    /// use tirada::{Budget, Distribution};
    ///
    /// let fit = Distribution::die(2)?.fit(&[1, 9], &mut Budget::new())?;
    /// assert_eq!(fit.statistic.to_string(), "32/5");
    /// assert_eq!(fit.p.unwrap().to_string(), "11/512");
    /// # Ok::<(), tirada::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Unless there are two outcomes or more, each with a count, and some count is above 0. Also if the budget's watcher stops it.
    pub fn fit(&self, counts: &[u64], budget: &mut Budget) -> Result<Fit> {
        let throws = counts.iter().try_fold(0i64, |sum, &count| sum.checked_add_unsigned(count));
        let throws = throws.ok_or(ErrorKind::NumberTooLarge)?;
        if self.len() < 2 {
            return Err(ErrorKind::OneOutcome.into());
        } else if counts.len() != self.len() {
            return Err(ErrorKind::WrongCounts { outcomes: self.len(), counts: counts.len() }.into());
        } else if throws == 0 {
            return Err(ErrorKind::NoThrowsCounted.into());
        }
        let expected: Vec<Fraction> = self.outcomes().map(|outcome| outcome.chance() * throws).collect();
        let term = |(expected, &count): (&Fraction, &u64)| (expected - count as i64).pow(2) / expected;
        let terms: Vec<Fraction> = expected.iter().zip(counts).map(term).collect();
        let statistic = terms.iter().fold(Fraction::default(), |sum, term| sum + term);
        let allowance = budget.allow(EXACT_WORK);
        let p = Runs::new(self, counts).map(|runs| runs.chance_of_no_less(budget)).transpose();
        budget.restore(allowance);
        let p = p.or_else(|error| if error.is_too_large() { Ok(None) } else { Err(error) })?;
        Ok(Fit {
            expected,
            terms,
            approximate_p: chi_squared_above(statistic.to_f64(), counts.len() - 1),
            statistic,
            p,
        })
    }
}

struct Runs {
    throws: u64,
    /// The ways of each outcome, in lowest terms, and their sum and their least common multiple.
    weights: Vec<u64>,
    total: u64,
    multiple: u64,
    /// The score of the observed run.
    observed: u128,
}

/// For some of the outcomes, by how many throws they take: each score from the least, with the ways of those throws.
type Half = BTreeMap<u64, Vec<(u128, UBig)>>;

/// One more outcome's count and score, after the runs that have room for them.
struct Move<'a> {
    taken: u64,
    scores: &'a [(u128, UBig)],
    count: u64,
    score: u128,
}

impl Runs {
    /// There is none where the numbers are too long.
    fn new(odds: &Distribution, counts: &[u64]) -> Option<Self> {
        let common = odds.pairs().fold(odds.total().0.clone(), |common, (_, ways)| common.gcd(ways));
        let mut weights: Vec<u64> =
            odds.pairs().map(|(_, ways)| (ways / &common).try_into().ok()).collect::<Option<_>>()?;
        let with = |multiple: u64, &weight: &u64| multiple.checked_mul(weight / multiple.gcd(weight));
        let (multiple, total) =
            (weights.iter().try_fold(1, with)?, u64::try_from(&odds.total().0 / common).ok()?);
        let throws = Some(counts.iter().sum::<u64>())
            .filter(|&throws| throws <= LONGEST_COUNT / u64::from(total.ilog2()))?;
        let score =
            |(&count, &weight): (&u64, &u64)| u128::from(count * count) * u128::from(multiple / weight);
        let observed = counts.iter().zip(&weights).map(score).sum();
        // The halves take these in turn, so they are the same for a fair die with an even number of sides.
        weights.sort_unstable();
        Some(Self { throws, weights, total, multiple, observed })
    }

    fn chance_of_no_less(&self, budget: &mut Budget) -> Result<Fraction> {
        let [ours, theirs] =
            [0, 1].map(|start| self.weights.iter().copied().skip(start).step_by(2).collect::<Vec<_>>());
        let (mut claim, mut closer) = (Claim::default(), UBig::ZERO);
        let first = self.half(&ours, &mut claim, budget)?;
        let second = if ours == theirs { None } else { Some(self.half(&theirs, &mut claim, budget)?) };
        let mut orders = Binomials::default();
        for (&taken, scores) in &first {
            let Some(others) = second.as_ref().unwrap_or(&first).get(&(self.throws - taken)) else {
                continue;
            };
            let (mut others, mut below, mut ways) = (others.iter().peekable(), UBig::ZERO, UBig::ZERO);
            for (score, own) in scores.iter().rev() {
                while let Some((_, more)) = others.next_if(|(other, _)| *other + score < self.observed) {
                    below += more;
                }
                budget.spend(LOOKUP_WORK + product_work(own, &below))?;
                ways += own * &below;
            }
            let orders = orders.at(self.throws, taken);
            budget.spend(2.0 * product_work(&ways, orders))?;
            closer += ways * orders;
        }
        Ok(Fraction::of(closer, UBig::from(self.total).pow(self.throws as usize)).complement())
    }

    /// Only what can still end with a score below the observed one is kept.
    fn half(&self, weights: &[u64], claim: &mut Claim, budget: &mut Budget) -> Result<Half> {
        let (mut half, mut others) = (Half::from([(0, vec![(0, UBig::ONE)])]), self.total);
        for &weight in weights {
            others -= weight;
            budget.admit(Cost::work(LOOKUP_WORK * half.len() as f64 * self.throws as f64))?;
            let moves = || half.iter().flat_map(|(&taken, scores)| self.moves(taken, scores, weight, others));
            let each = |&Move { scores, count, .. }: &Move| {
                let factor = count as f64 * f64::from(self.total.ilog2() + 1);
                let product = Cost::of_product(scores[0].1.bit_len() as f64, factor);
                Cost::of_product(factor, factor) + scores.len() as f64 * (LOOKUP_WORK + product)
            };
            // What cannot be finished is not begun.
            budget.admit(Cost::work(moves().map(|one| each(&one)).sum()))?;
            let (mut next, mut orders) =
                (BTreeMap::<u64, FxHashMap<u128, UBig>>::new(), Binomials::default());
            for one in moves() {
                let factor =
                    orders.at(one.taken + one.count, one.count) * UBig::from(weight).pow(one.count as usize);
                let sums = next.entry(one.taken + one.count).or_default();
                let before = sums.len();
                for (score, ways) in one.scores {
                    *sums.entry(score + one.score).or_default() += ways * &factor;
                }
                let (added, bits) =
                    ((sums.len() - before) as f64, (one.scores[0].1.bit_len() + factor.bit_len()) as f64);
                budget.spend(each(&one) + added * ENTRY_WORK)?;
                claim.add(added * (32.0 + Cost::bytes_of_count(bits)), budget)?;
            }
            half = next.into_iter().map(|(taken, scores)| (taken, ascending(scores))).collect();
        }
        Ok(half)
    }

    /// Each count that one more outcome can have, after some have taken so many throws. `others` is the weight of the rest.
    fn moves<'a>(
        &'a self,
        taken: u64,
        scores: &'a [(u128, UBig)],
        weight: u64,
        others: u64,
    ) -> impl Iterator<Item = Move<'a>> {
        (0..=self.throws - taken).filter_map(move |count| {
            let score = u128::from(count * count) * u128::from(self.multiple / weight);
            // The other outcomes score least when they share the other throws in proportion to their weights.
            let rest = u128::from((self.throws - taken - count).pow(2)) * u128::from(self.multiple);
            let room = self.observed.checked_sub(score + rest.div_ceil(others.into()))?;
            let scores = &scores[..scores.partition_point(|(earlier, _)| *earlier < room)];
            (!scores.is_empty()).then_some(Move { taken, scores, count, score })
        })
    }
}

fn ascending(scores: FxHashMap<u128, UBig>) -> Vec<(u128, UBig)> {
    let mut scores: Vec<_> = scores.into_iter().collect();
    scores.sort_unstable_by_key(|&(score, _)| score);
    scores
}

fn product_work(a: &UBig, b: &UBig) -> f64 {
    Cost::of_product(a.bit_len() as f64, b.bit_len() as f64)
}

/// Binomial coefficients, each from the one before where it is its neighbour.
#[derive(Default)]
struct Binomials {
    last: Option<(u64, u64)>,
    value: UBig,
}

impl Binomials {
    fn at(&mut self, n: u64, k: u64) -> &UBig {
        self.value = match self.last.replace((n, k)) {
            Some(last) if (last.0, last.1 + 1) == (n, k) => &self.value * (n - k + 1) / k,
            Some(last) if (last.0 + 1, last.1 + 1) == (n, k) => &self.value * n / k,
            Some(_) | None => binomial(n, k),
        };
        &self.value
    }
}
