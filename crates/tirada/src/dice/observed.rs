//! What happened in many tries, as a distribution whose total is their number.

use rustc_hash::FxHashMap;

use super::Distribution;
use crate::error::Result;

impl Distribution {
    /// Counts one result or more.
    pub(crate) fn observed(results: impl Iterator<Item = Result<i64>>) -> Result<Self> {
        let mut counts: FxHashMap<i64, u64> = FxHashMap::default();
        for result in results {
            *counts.entry(result?).or_default() += 1;
        }
        let total: u64 = counts.values().sum();
        Ok(Self::from_pairs(counts.into_iter().map(|(value, count)| (value, count.into())), total.into()))
    }
}
