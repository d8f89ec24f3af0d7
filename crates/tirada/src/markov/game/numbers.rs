//! The chances and the amounts of a game. Each is kept once, exactly and as a float, so that an edge holds only its number.

use dashu_int::UBig;
use dashu_int::ops::{BitTest, Gcd};
use dashu_ratio::RBig;
use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::budget::Cost;

/// The number of the chance 1.
pub(crate) const CERTAIN: u32 = 0;

/// The memory of a number that is short, and of one remembered result.
const NUMBER_BYTES: f64 = 150.0;
const RESULT_BYTES: f64 = 40.0;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Operation {
    Add,
    Multiply,
    Divide,
}

pub(crate) struct Numbers {
    chances: IndexSet<RBig, FxBuildHasher>,
    chance_floats: Vec<f64>,
    results: FxHashMap<(Operation, u32, u32), u32>,
    /// The first is 0.
    amounts: Vec<RBig>,
    /// Each with whether that is exact.
    amount_floats: Vec<(f64, bool)>,
    bytes: f64,
}

impl Default for Numbers {
    fn default() -> Self {
        Self {
            chances: [RBig::ONE].into_iter().collect(),
            chance_floats: vec![1.0],
            results: FxHashMap::default(),
            amounts: vec![RBig::ZERO],
            amount_floats: vec![(0.0, true)],
            bytes: 0.0,
        }
    }
}

impl Numbers {
    pub(crate) fn chance(&mut self, chance: RBig) -> u32 {
        let (number, is_new) = self.chances.insert_full(chance);
        if is_new {
            let chance = &self.chances[number];
            self.chance_floats.push(chance.to_f64().value());
            self.bytes += NUMBER_BYTES + 2.0 * Cost::heap_of_count(chance.denominator().bit_len() as f64);
        }
        number as u32
    }

    #[inline]
    pub(crate) fn product(&mut self, a: u32, b: u32) -> u32 {
        if a == CERTAIN { b } else { self.result(Operation::Multiply, a, b) }
    }

    pub(crate) fn result(&mut self, operation: Operation, a: u32, b: u32) -> u32 {
        if let Some(&known) = self.results.get(&(operation, a, b)) {
            return known;
        }
        let (left, right) = (self.exact_chance(a), self.exact_chance(b));
        let result = self.chance(match operation {
            Operation::Add => left + right,
            Operation::Multiply => left * right,
            Operation::Divide => left / right,
        });
        self.bytes += RESULT_BYTES;
        self.results.insert((operation, a, b), result);
        result
    }

    pub(crate) fn exact_chance(&self, chance: u32) -> &RBig {
        &self.chances[chance as usize]
    }

    #[inline]
    pub(crate) fn float_chance(&self, chance: u32) -> f64 {
        self.chance_floats[chance as usize]
    }

    /// Gives the next number to an amount. The caller sees to it that none comes twice.
    pub(crate) fn new_amount(&mut self, amount: RBig) -> u32 {
        let float = amount.to_f64();
        self.amount_floats.push((*float.value_ref(), float.error_ref().is_none()));
        self.amounts.push(amount);
        self.bytes += NUMBER_BYTES;
        self.amounts.len() as u32 - 1
    }

    pub(crate) fn exact_amount(&self, amount: u32) -> &RBig {
        &self.amounts[amount as usize]
    }

    #[inline]
    pub(crate) fn float_amount(&self, amount: u32) -> f64 {
        self.amount_floats[amount as usize].0
    }

    #[inline]
    pub(super) fn is_a_float(&self, amount: u32) -> bool {
        self.amount_floats[amount as usize].1
    }

    pub(super) fn amounts(&self) -> usize {
        self.amounts.len()
    }

    pub(super) fn bytes(&self) -> f64 {
        self.bytes
    }
}

/// Some chances as ways over one total. Neighbouring nodes mostly have the same chances, so it keeps the last.
#[derive(Default)]
pub(super) struct Ways {
    chances: Vec<u32>,
    pub(super) each: Vec<UBig>,
    pub(super) total: UBig,
}

impl Ways {
    pub(super) fn of(&mut self, chances: impl Iterator<Item = u32> + Clone, numbers: &Numbers) -> &Self {
        if !self.chances.iter().copied().eq(chances.clone()) {
            self.chances.clear();
            self.chances.extend(chances);
            let exact = || self.chances.iter().map(|&chance| numbers.exact_chance(chance));
            self.total = exact().map(RBig::denominator).fold(UBig::ONE, |total, below| {
                if (&total % below).is_zero() { total } else { below / below.gcd(&total) * total }
            });
            let ways = |chance: &RBig| {
                &self.total / chance.denominator() * chance.numerator().as_ubig().unwrap_or(&UBig::ZERO)
            };
            self.each.clear();
            self.each.extend(exact().map(ways));
        }
        self
    }
}
