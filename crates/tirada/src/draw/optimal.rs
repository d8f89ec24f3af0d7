//! Knuth and Yao's method, which needs the fewest throws on average.
//!
//! Write each entry's chance in base S, the die's sides. At depth j of the tree of throws, an entry gets as many
//! leaves as its j-th digit, and the nodes left over go on.

use dashu_int::UBig;
use dashu_int::ops::{BitTest, DivRem, Gcd};

use crate::budget::{Budget, Cost};
use crate::error::Result;
use crate::exact::{Fraction, in_base};

/// The exact cost is given while its period takes at most this many bits, and this many steps to add up.
const LONGEST_FRACTION: f64 = 262_144.0;
const MOST_STEPS: usize = 20_000_000;

/// Bounds agree to this many bits, far more than a double holds.
const BOUND_BITS: f64 = 100.0;

/// The least average number of throws with which any method can make a draw.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Optimal {
    /// The average, unless its fraction is too long to compute.
    pub expected_throws: Option<Fraction>,
    /// A lower bound on it, or the average itself if that is known.
    pub at_least: Fraction,
    /// An upper bound on it, or the average itself if that is known.
    pub at_most: Fraction,
}

/// Some entries of one weight.
#[derive(Clone, Debug)]
pub(super) struct Class {
    pub(super) weight: UBig,
    pub(super) entries: u64,
}

/// A way down the tree, for two entries or more.
#[derive(Clone)]
pub(super) struct Descent {
    classes: Vec<Class>,
    /// What is left of each class's chance, over `total`, after the digits so far.
    remainders: Vec<UBig>,
    total: UBig,
    sides: u32,
    /// Which of this depth's nodes that are not leaves the throws have led to.
    node: u128,
}

impl Descent {
    pub(super) fn new(classes: Vec<Class>, total: UBig, sides: u32) -> Self {
        Self {
            remainders: classes.iter().map(|class| class.weight.clone()).collect(),
            classes,
            total,
            sides,
            node: 0,
        }
    }

    /// The work of one step.
    pub(super) fn work(&self) -> f64 {
        self.classes.len() as f64 * (30.0 + self.total.bit_len() as f64 / 16.0)
    }

    /// Takes a throw. At a leaf, gives the first option of its entry.
    pub(super) fn step(&mut self, digit: u32) -> Option<UBig> {
        self.node = self.node * u128::from(self.sides) + u128::from(digit);
        let mut before = UBig::ZERO;
        for (class, remainder) in self.classes.iter().zip(&mut self.remainders) {
            let (each, rest) = (&*remainder * self.sides).div_rem(&self.total);
            let each = u128::try_from(each).unwrap_or_default();
            let leaves = each * u128::from(class.entries);
            if self.node < leaves {
                return Some(before + &class.weight * (self.node / each));
            }
            self.node -= leaves;
            before += &class.weight * class.entries;
            *remainder = rest;
        }
        None
    }

    /// The number of nodes that go on at this depth, and then moves to the next.
    fn undecided(&mut self) -> UBig {
        let mut sum = UBig::ZERO;
        for (class, remainder) in self.classes.iter().zip(&mut self.remainders) {
            sum += &*remainder * class.entries;
            *remainder = &*remainder * self.sides % &self.total;
        }
        sum / &self.total
    }
}

impl Optimal {
    /// The average depth of a leaf is the sum, over the depths j, of the nodes that go on over S^j. Those counts
    /// repeat when the powers of S do, modulo the total.
    pub(super) fn new(classes: Vec<Class>, total: &UBig, sides: u32, budget: &mut Budget) -> Result<Self> {
        if total.is_one() {
            return Ok(Self::exactly(Fraction::from(0)));
        }
        let entries: u64 = classes.iter().map(|class| class.entries).sum();
        let bits_a_throw = f64::from(sides).log2();
        let longest = ((LONGEST_FRACTION / bits_a_throw) as usize).min(MOST_STEPS / classes.len());
        let cycle = cycle_of_powers(sides, total, longest, budget)?;
        let enough = ((BOUND_BITS + (entries as f64).log2()) / bits_a_throw) as usize + 2;
        let depth = cycle.map_or(enough, |(lead, period)| lead + period);

        let mut descent = Descent::new(classes, total.clone(), sides);
        budget.admit(Cost::work(depth as f64 * descent.work()))?;
        let mut counts = Vec::with_capacity(depth);
        for _ in 0..depth {
            counts.push(descent.undecided());
            budget.spend(descent.work())?;
        }
        let base = UBig::from(sides);
        let Some((lead, period)) = cycle else {
            // Fewer nodes than entries go on at any depth, so the rest adds less than `entries` in the last place.
            let (sum, unit) = (in_base(&counts, &base), base.pow(depth - 1));
            let at_most = Fraction::of(&sum + entries, unit.clone());
            return Ok(Self { expected_throws: None, at_least: Fraction::of(sum, unit), at_most });
        };
        budget.spend((period as f64 * bits_a_throw / 64.0).powi(2))?;
        let repeating = in_base(&counts, &base) - in_base(&counts[..lead], &base);
        Ok(Self::exactly(Fraction::of(repeating * sides, base.pow(lead) * (base.pow(period) - 1u8))))
    }

    fn exactly(average: Fraction) -> Self {
        Self { at_least: average.clone(), at_most: average.clone(), expected_throws: Some(average) }
    }
}

/// After how many powers of `sides` their remainders by `total` start to repeat, and how often, if that is soon.
fn cycle_of_powers(
    sides: u32,
    total: &UBig,
    longest: usize,
    budget: &mut Budget,
) -> Result<Option<(usize, usize)>> {
    let (mut coprime, mut lead) = (total.clone(), 0);
    loop {
        let common = (&coprime).gcd(UBig::from(sides));
        if common.is_one() {
            break;
        }
        coprime /= common;
        lead += 1;
    }
    let one = UBig::ONE % &coprime;
    let mut power = one.clone();
    for period in 1..=longest.saturating_sub(lead) {
        power = power * sides % &coprime;
        if power == one {
            return Ok(Some((lead, period)));
        }
        budget.spend(15.0 + coprime.bit_len() as f64 / 16.0)?;
    }
    Ok(None)
}
