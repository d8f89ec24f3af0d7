//! The entries that remain in a draw, in list order, each standing for as many consecutive options as its weight.

use std::ops::{AddAssign, SubAssign};

use dashu_int::UBig;

use super::optimal::Class;
use crate::exact::Weights;

pub(super) struct Urn {
    total: UBig,
    left: u64,
    store: Store,
}

enum Store {
    /// A bit for each entry, and a count for each word of them.
    Equal {
        present: Vec<u64>,
        sums: Sums<u64>,
    },
    Weighted {
        weights: Vec<UBig>,
        sums: Sums<UBig>,
    },
}

impl Urn {
    pub(super) fn new(weights: &Weights) -> Self {
        let store = if weights.are_equal() {
            let starts = (0..weights.entries()).step_by(64);
            let present: Vec<u64> =
                starts.map(|start| u64::MAX >> (64 - (weights.entries() - start).min(64))).collect();
            Store::Equal {
                sums: Sums::new(present.iter().map(|word| word.count_ones().into()).collect()),
                present,
            }
        } else {
            Store::Weighted { weights: weights.whole().to_vec(), sums: Sums::new(weights.whole().to_vec()) }
        };
        Self { total: weights.total().0.clone(), left: weights.eligible(), store }
    }

    /// The number of options that remain.
    pub(super) fn total(&self) -> &UBig {
        &self.total
    }

    /// The number of entries that can still be drawn.
    pub(super) fn left(&self) -> u64 {
        self.left
    }

    /// The entry that an option, counted from 0 and below the total, stands for.
    pub(super) fn find(&self, option: UBig) -> usize {
        match &self.store {
            Store::Equal { present, sums } => {
                let (word, before) = sums.find(u64::try_from(option).unwrap_or_default());
                let rest = (0..before).fold(present[word], |bits, _| bits & (bits - 1));
                64 * word + rest.trailing_zeros() as usize
            }
            Store::Weighted { sums, .. } => sums.find(option).0,
        }
    }

    pub(super) fn remove(&mut self, entry: usize) {
        self.left -= 1;
        match &mut self.store {
            Store::Equal { present, sums } => {
                present[entry / 64] &= !(1 << (entry % 64));
                sums.subtract(entry / 64, &1);
                self.total -= 1u8;
            }
            Store::Weighted { weights, sums } => {
                let weight = std::mem::take(&mut weights[entry]);
                sums.subtract(entry, &weight);
                self.total -= weight;
            }
        }
    }

    /// What remains, in list order.
    pub(super) fn classes(&self) -> Vec<Class> {
        match &self.store {
            Store::Equal { .. } => vec![Class { weight: UBig::ONE, entries: self.left }],
            Store::Weighted { weights, .. } => {
                let present = weights.iter().filter(|weight| !weight.is_zero());
                present.map(|weight| Class { weight: weight.clone(), entries: 1 }).collect()
            }
        }
    }
}

/// A Fenwick tree: built in linear time, then searched and changed in logarithmic time.
struct Sums<T>(Vec<T>);

impl<T: Clone + Ord + for<'a> AddAssign<&'a T> + for<'a> SubAssign<&'a T>> Sums<T> {
    fn new(mut nodes: Vec<T>) -> Self {
        for child in 0..nodes.len() {
            let (below, above) = nodes.split_at_mut(child + 1);
            if let Some(parent) = above.get_mut((child | (child + 1)) - child - 1) {
                *parent += &below[child];
            }
        }
        Self(nodes)
    }

    /// The item that holds `target` when all are laid end to end, and how far into it that is.
    fn find(&self, mut target: T) -> (usize, T) {
        let mut passed = 0;
        for level in (0..=self.0.len().ilog2()).rev() {
            if let Some(node) = self.0.get(passed + (1 << level) - 1).filter(|node| **node <= target) {
                target -= node;
                passed += 1 << level;
            }
        }
        (passed, target)
    }

    fn subtract(&mut self, mut item: usize, amount: &T) {
        while let Some(node) = self.0.get_mut(item) {
            *node -= amount;
            item |= item + 1;
        }
    }
}
