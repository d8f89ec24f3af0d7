//! Sums of fair dice, in a few passes over each count.
//!
//! The counts are the coefficients of Q = Π ((1 - x^s) / (1 - x))^n over the kinds of dice. Its logarithmic
//! derivative is a simple rational function, which turns into a short recurrence. Q is symmetric, so only the
//! lower half is computed.

use std::collections::BTreeMap;

use dashu_int::UBig;

use super::Distribution;
use crate::budget::{Budget, Cost, final_outcome};
use crate::error::{ErrorKind, Result};
use crate::exact::Quotient;
use crate::exact::words::{self, Word};

/// Some fair dice of one size, added to a sum or taken from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dice {
    /// How many dice.
    pub count: u64,
    /// The faces run from 1 to this.
    pub sides: u64,
    /// Whether they are taken away.
    pub negative: bool,
}

impl Dice {
    pub(crate) fn new(count: u64, sides: u64) -> Result<Self> {
        if sides == 0 { Err(ErrorKind::NoSides.into()) } else { Ok(Self { count, sides, negative: false }) }
    }
}

/// Fair dice and a constant, added up.
#[derive(Clone, Debug, Default)]
pub struct FairSum {
    /// The dice, in the order written.
    pub dice: Vec<Dice>,
    /// The sum of the plain numbers.
    pub constant: i64,
}

impl FairSum {
    pub(crate) fn of(dice: Dice) -> Self {
        Self { dice: vec![dice], constant: 0 }
    }

    /// The least and the greatest total.
    pub(crate) fn ends(&self) -> Result<(i64, i64)> {
        let add = |(low, high): (i64, i64), dice: &Dice| {
            let least = i64::try_from(dice.count).ok()?;
            let most = i64::try_from(dice.count.checked_mul(dice.sides)?).ok()?;
            let (least, most) = if dice.negative { (-most, -least) } else { (least, most) };
            Some((low.checked_add(least)?, high.checked_add(most)?))
        };
        let ends = self.dice.iter().try_fold((self.constant, self.constant), add);
        ends.ok_or_else(|| ErrorKind::NumberTooLarge.into())
    }

    /// The (sides, count) of each kind of die that can vary. A die that is taken away only shifts the sum.
    pub(crate) fn kinds(&self) -> Vec<(u64, u64)> {
        let mut kinds = BTreeMap::new();
        for dice in self.dice.iter().filter(|dice| dice.count > 0 && dice.sides > 1) {
            let count: &mut u64 = kinds.entry(dice.sides).or_default();
            *count = count.saturating_add(dice.count);
        }
        kinds.into_iter().collect()
    }

    /// The figures of two or more dice of one size, by their closed forms and with no counting: a stand-in that has the
    /// right ends and total, the mean and the variance, and the modes, of which the first is the median.
    pub fn outline(&self) -> Option<(Distribution, [Quotient; 2], Vec<i64>)> {
        let ([(sides, count @ 2..=100_000)], Ok((low, high))) = (&self.kinds()[..], self.ends()) else {
            return None;
        };
        let (total, ends) = (UBig::from(*sides).pow(*count as usize), i128::from(low) + i128::from(high));
        let variance = Quotient::lowest(((UBig::from(*sides).sqr() - 1u8) * count).into(), 12u8.into(), None);
        let mut modes = vec![ends.div_euclid(2) as i64, (ends + 1).div_euclid(2) as i64];
        modes.dedup();
        let stand_in = Distribution::from_pairs([(low, UBig::ONE), (high, &total - 1u8)], total);
        final_outcome(low)
            .and(final_outcome(high))
            .is_ok()
            .then(|| (stand_in, [Quotient::lowest(ends.into(), 2u8.into(), None), variance], modes))
    }

    pub(crate) fn solve(&self, budget: &mut Budget) -> Result<Distribution> {
        let kinds = self.kinds();
        let outcomes = 1.0 + kinds.iter().map(|&(s, n)| n as f64 * (s - 1) as f64).sum::<f64>();
        let bits: f64 = kinds.iter().map(|&(s, n)| n as f64 * (s as f64).log2()).sum();
        let half = (outcomes / 2.0).ceil();
        let rows: f64 = kinds.iter().map(|&(s, _)| (s as f64).min(half)).sum();
        let step = 15.0 + (bits / 64.0 + 2.0) * (2.0 + 2.0 * kinds.len() as f64);
        let bytes = half * Cost::bytes_of_count(bits) + rows * (bits / 8.0 + 16.0);
        budget.admit(Cost { outcomes, bytes, work: half * step })?;
        let (first, _) = self.ends()?;

        let (half, width) = (half as usize, words::width_for(bits));
        let mut ways = Vec::with_capacity(half);
        ways.push(UBig::ONE);
        let mut keep = |count: &[Word]| {
            ways.push(words::to_count(count));
            budget.spend(step)
        };
        match kinds[..] {
            [] | [(_, 1)] => ways.resize(half, UBig::ONE),
            [(sides, count)] => one_kind(count as usize, sides as usize, half, width, &mut keep)?,
            _ => several_kinds(&kinds, half, width, &mut keep)?,
        }
        let total = kinds.iter().map(|&(s, n)| UBig::from(s).pow(n as usize)).product();
        Ok(Distribution::symmetric(first, outcomes as usize, ways, total))
    }
}

/// The counts after the first, for n dice of s sides:
/// k·q[k] = (n + k - 1)·q[k-1] - (ns + s - k)·q[k-s] + (ns - n + s + 1 - k)·q[k-s-1].
fn one_kind(
    count: usize,
    sides: usize,
    half: usize,
    width: usize,
    keep: &mut impl FnMut(&[Word]) -> Result<()>,
) -> Result<()> {
    let (n, s) = (count as Word, sides as Word);
    // A ring of the last s + 1 counts, in which those before the first are zero.
    let mut ring = vec![0; (sides + 1) * width];
    ring[0] = 1;
    let mut next = vec![0; width];
    // Counts only grow in the lower half, so the words in use never become fewer.
    let mut used = 2;
    let mut last = 0;
    let after = |row: usize| if row == sides { 0 } else { row + 1 };
    for k in 1..half as Word {
        let oldest = after(last);
        let row = |row: usize| &ring[row * width..];
        let added = [(n + k - 1, row(last)), (n * s - n + s + 1 - k, row(oldest))];
        words::combine(&mut next[..used], added, (n * s + s - k, row(after(oldest))), k);
        keep(&next[..used])?;
        ring[oldest * width..][..used].copy_from_slice(&next[..used]);
        last = oldest;
        if next[used - 1] != 0 {
            used = width.min(used + 1);
        }
    }
    Ok(())
}

/// The counts after the first, for N dice of several kinds: k·q[k] = N·Σ q[j] - Σ n·s·(q[k-s] + q[k-2s] + …),
/// over all j < k and over the kinds. Each kind keeps a running sum for every remainder of k by s.
fn several_kinds(
    kinds: &[(u64, u64)],
    half: usize,
    width: usize,
    keep: &mut impl FnMut(&[Word]) -> Result<()>,
) -> Result<()> {
    let dice: u64 = kinds.iter().map(|&(_, count)| count).sum();
    let one = |rows: usize| {
        let mut sums = vec![0; rows * width];
        sums[0] = 1;
        sums
    };
    // A die with more sides than there are counts to find never reaches back to any of them.
    let reaching = kinds.iter().filter(|&&(sides, _)| sides < half as u64);
    let mut strides: Vec<_> =
        reaching.map(|&(s, n)| (s as usize, (n * s) as Word, one(s as usize))).collect();
    let (mut sum, mut taken, mut next) = (one(1), vec![0; width], vec![0; width]);
    let mut used = 2;
    for k in 1..half {
        taken[..used].fill(0);
        for (sides, factor, sums) in &strides {
            words::add_times(&mut taken[..used], *factor, &sums[k % sides * width..]);
        }
        words::combine(&mut next[..used], [(dice as Word, &sum)], (1, &taken), k as Word);
        keep(&next[..used])?;
        words::add(&mut sum[..used], &next);
        for (sides, _, sums) in &mut strides {
            words::add(&mut sums[k % *sides * width..][..used], &next);
        }
        if sum[used - 1] != 0 {
            used = width.min(used + 1);
        }
    }
    Ok(())
}
