//! What the evaluator keeps of work that it may meet again.

use std::borrow::Borrow;
use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::spread::Spread;
use crate::budget::{Budget, Claim, map_bytes};
use crate::error::Result;

/// A map whose memory is claimed.
pub(super) struct Cache<K, V> {
    entries: FxHashMap<K, V>,
    /// With the large spreads, which the budget tracks by themselves.
    bytes: f64,
    table: Claim,
    contents: Claim,
}

impl<K, V> Default for Cache<K, V> {
    fn default() -> Self {
        Self {
            entries: FxHashMap::default(),
            bytes: 0.0,
            table: Claim::default(),
            contents: Claim::default(),
        }
    }
}

impl<K: Eq + Hash, V> Cache<K, V> {
    #[inline]
    pub(super) fn get<Q: Eq + Hash>(&self, key: &Q) -> Option<&V>
    where
        K: Borrow<Q>,
    {
        self.entries.get(key)
    }

    /// Forgets all its entries at once, if they take more than so many bytes.
    pub(super) fn limit(&mut self, bytes: f64) {
        if self.bytes > bytes {
            *self = Self::default();
        }
    }

    /// Counts a spread that the next entry has.
    pub(super) fn count(&mut self, spread: &Spread, budget: &mut Budget) -> Result<()> {
        let own = spread.tracked(budget)?;
        self.bytes += if own > 0.0 { own } else { spread.rough_bytes() };
        self.contents.add(own, budget)
    }

    /// `bytes` is what the entry keeps on the heap, but for the spreads that have been counted.
    pub(super) fn insert(&mut self, key: K, value: V, bytes: f64, budget: &mut Budget) -> Result<()> {
        self.bytes += size_of::<(K, V)>() as f64 + bytes;
        self.contents.add(bytes, budget)?;
        self.table.set(map_bytes(&self.entries), budget)?;
        self.entries.insert(key, value);
        Ok(())
    }
}
