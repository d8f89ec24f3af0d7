//! The sum of many copies of one roll.

use dashu_int::UBig;
use dashu_int::ops::Gcd;

use super::Distribution;
use super::fair::{Dice, FairSum};
use crate::budget::{Budget, Cost};
use crate::error::{ErrorKind, Result};
use crate::exact::words::{self, Word};

impl Distribution {
    /// The sum of `count` separate rolls of this one.
    ///
    /// # Errors
    ///
    /// If a sum does not fit in 64 bits, or the work is past the default limits.
    pub fn sum_of(&self, count: u64) -> Result<Self> {
        self.sum_of_within(count, &mut Budget::new())
    }

    /// [`Self::sum_of`] under a budget.
    pub fn sum_of_within(&self, count: u64, budget: &mut Budget) -> Result<Self> {
        let sum = self.power(count, budget)?;
        budget.hold(sum.bytes());
        Ok(sum)
    }

    /// Whether the outcomes are consecutive and each has one way.
    pub(crate) fn is_fair_die(&self) -> bool {
        self.total().to_u64() == Some(self.len() as u64)
            && self.max().abs_diff(self.min()) < self.len() as u64
    }

    /// The greatest whole number that divides every gap between outcomes, or 1 if there is none.
    pub(crate) fn stride(&self) -> u64 {
        let mut gaps = self.pairs().skip(1).map(|(value, _)| value.abs_diff(self.min()));
        gaps.try_fold(0u64, |stride, gap| Some(stride.gcd(gap)).filter(|&stride| stride > 1))
            .unwrap_or(1)
            .max(1)
    }

    /// Works out a sum of `count` faces on a die whose faces are closed up to count from 0, and spreads it out again.
    pub(crate) fn closed_up(&self, count: u64, sum: impl FnOnce(&Self) -> Result<Self>) -> Result<Self> {
        let (least, stride) = (self.min(), self.stride());
        let closed = self.checked_map(|value| (value.abs_diff(least) / stride).try_into().ok())?;
        let start = i128::from(least) * i128::from(count);
        sum(&closed)?
            .checked_map(|value| (start.checked_add(i128::from(value) * i128::from(stride))?).try_into().ok())
    }

    pub(crate) fn power(&self, count: u64, budget: &mut Budget) -> Result<Self> {
        let times =
            |value: i128| i64::try_from(value * i128::from(count)).map_err(|_| ErrorKind::NumberTooLarge);
        match count {
            0 => return Ok(Self::constant(0)),
            1 => return Ok(self.clone()),
            _ if self.is_fair_die() => {
                let constant = times(i128::from(self.min()) - 1)?;
                return FairSum { dice: vec![Dice::new(count, self.len() as u64)?], constant }.solve(budget);
            }
            _ => {}
        }
        let die = self.clone().reduced();
        if die.is_fair_die() {
            return die.power(count, budget);
        } else if die.stride() > 1 {
            return die.closed_up(count, |die| die.power(count, budget));
        }
        let (first, _) = (times(die.min().into())?, times(die.max().into())?);
        let (n, faces) = (count as f64, die.len() as f64);
        let (span, bits) = (n * (die.span() - 1.0) + 1.0, n * die.bits());
        // The sorted rolls bound the outcomes of a die whose faces lie far apart.
        let rolls = (1..die.len().min(64)).fold(1.0, |rolls, face| rolls * (n + face as f64) / face as f64);
        let (outcomes, is_sparse) = (span.min(rolls), 20.0 * rolls < span);
        let step = faces * (Cost::of_product(die.bits() + 40.0, bits) - 5.0) + 150.0;
        let by_squaring = 2.0 * Cost::of_product(span * bits / 2.0, span * bits / 2.0);
        let bytes = outcomes * Cost::bytes_of_count(bits);
        if !is_sparse && span * step < by_squaring + 200.0 * span {
            budget.admit(Cost { outcomes: span, bytes, work: span * step })?;
            return die.by_miller(count, first, step, budget);
        }
        budget.admit(Cost {
            outcomes,
            bytes,
            work: if is_sparse { 40.0 * outcomes * n } else { by_squaring },
        })?;
        if is_sparse {
            return (1..count).try_fold(die.clone(), |sum, _| sum.plus(&die, budget));
        }
        (0..count.ilog2()).rev().try_fold(die.clone(), |sum, bit| {
            let twice = sum.plus(&sum, budget)?;
            if count >> bit & 1 == 1 { twice.plus(&die, budget) } else { Ok(twice) }
        })
    }

    /// J. C. P. Miller's recurrence for a power of a polynomial: `k·w[0]·q[k] = Σ (nj + j - k)·w[j]·q[k-j]`.
    fn by_miller(&self, count: u64, first: i64, step: f64, budget: &mut Budget) -> Result<Self> {
        let (n, lowest) = (count as usize, self.ways_at(0));
        let terms: Vec<(usize, &UBig)> = self.offsets().skip(1).collect();
        let length = n * (self.span() as usize - 1) + 1;
        let mut ways = Vec::with_capacity(length);
        ways.push(lowest.pow(n));
        let mut sum = vec![0; words::width_for((n + 1) as f64 * self.bits())];
        let mut factor = vec![0; words::width_for(self.bits())];
        for k in 1..length {
            sum.fill(0);
            for &(j, weight) in terms.iter().take_while(|&&(j, _)| j <= k) {
                let (reach, earlier) = (n * j + j, ways[k - j].as_words());
                factor.fill(0);
                words::add_product::<false>(&mut factor, &[reach.abs_diff(k) as Word], weight.as_words());
                let add = if reach < k { words::add_product::<true> } else { words::add_product::<false> };
                add(&mut sum, words::trimmed(&factor), earlier);
            }
            ways.push(words::to_count(&sum) / (lowest * k));
            budget.spend(step)?;
        }
        Ok(Self::from_run(first, ways.into_iter(), self.total().0.pow(n)))
    }
}
