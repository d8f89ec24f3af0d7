//! What happened in many tries, as a distribution whose total is their number.

use std::collections::HashMap;

use super::Distribution;
use super::fair::FairSum;
use crate::budget::{Budget, Cost};
use crate::error::Result;
use crate::random::Throws;

impl Distribution {
    /// Counts the results of `times` tries, one or more, each of which takes about `work`.
    pub(crate) fn observed(
        times: u64,
        work: f64,
        budget: &mut Budget,
        mut attempt: impl FnMut(&mut Budget) -> Result<i64>,
    ) -> Result<Self> {
        let work = work + 20.0;
        budget.admit(Cost::work(times as f64 * work))?;
        let mut counts: HashMap<i64, u64> = HashMap::new();
        for _ in 0..times {
            *counts.entry(attempt(budget)?).or_default() += 1;
            budget.spend(work)?;
        }
        let mut counts: Vec<(i64, u64)> = counts.into_iter().collect();
        counts.sort_unstable();
        Ok(Self::from_sorted(counts.into_iter().map(|(value, count)| (value, count.into())), times.into()))
    }
}

impl FairSum {
    /// Rolls every die, `times` times over. The sum must have been solved, which shows that its totals fit.
    pub fn simulate(&self, times: u64, throws: &mut Throws, budget: &mut Budget) -> Result<Distribution> {
        let (least, _) = self.ends()?;
        let kinds = self.kinds();
        let work = kinds.iter().map(|&(_, count)| 8.0 * count as f64).sum();
        Distribution::observed(times, work, budget, |_| {
            let mut dice = kinds.iter().flat_map(|&(sides, count)| (0..count).map(move |_| sides));
            dice.try_fold(least, |total, sides| Ok(total + throws.below(sides)? as i64))
        })
    }
}
