//! What a fair draw costs with a real coin or die.

use dashu_int::UBig;

use super::Optimal;
use super::optimal::Class;
use crate::budget::Budget;
use crate::error::{ErrorKind, Result};
use crate::exact::{Count, Fraction, Weights};
use crate::random::Rule;

/// Three ways to draw one entry with a coin or a die, and their costs.
///
/// ```
/// use tirada::{Plan, Weights};
///
/// let plan = Plan::new(&Weights::equal(5)?, 2)?;
/// assert_eq!(plan.rule.expected_throws.to_string(), "24/5");
/// assert_eq!(plan.best_round.expected_throws.to_string(), "64/15");
/// assert_eq!(plan.optimal.at_least.to_string(), "18/5");
/// # Ok::<(), tirada::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Plan {
    /// The shortest round that gives every option a combination.
    pub rule: Round,
    /// The length of round that is cheapest on average; the shortest, on a tie.
    pub best_round: Round,
    /// The bound that no method can beat.
    pub optimal: Optimal,
}

/// A fixed number of throws, repeated until its combination belongs to an option.
///
/// With weights, an entry stands for as many options as its weight in lowest whole terms.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Round {
    /// The throws in one round.
    pub throws_per_round: u32,
    /// The ways that they can fall.
    pub combinations: Count,
    /// The combinations that each option owns.
    pub per_option: Count,
    /// The combinations that mean "throw again".
    pub leftover: Count,
    /// The chance of throwing a round again.
    pub repeat: Fraction,
    /// The average number of throws in all.
    pub expected_throws: Fraction,
}

impl Plan {
    /// The plan for a die of `sides` sides; a coin has 2.
    pub fn new(weights: &Weights, sides: u32) -> Result<Self> {
        Self::new_within(weights, sides, &mut Budget::new())
    }

    /// [`Self::new`] under a budget.
    pub fn new_within(weights: &Weights, sides: u32, budget: &mut Budget) -> Result<Self> {
        if sides < 2 {
            return Err(ErrorKind::TooFewSides.into());
        }
        let mut rule = Rule::new(sides, weights.total().0.clone());
        let shortest = Round::of(&rule);
        let mut best_round = shortest.clone();
        // A round costs at least its own length.
        while Fraction::from(i64::from(rule.throws) + 1) < best_round.expected_throws {
            rule = rule.longer();
            let round = Round::of(&rule);
            if round.expected_throws < best_round.expected_throws {
                best_round = round;
            }
        }
        let optimal = Optimal::new(classes(weights), &weights.total().0, sides, budget)?;
        Ok(Self { rule: shortest, best_round, optimal })
    }
}

impl Round {
    pub(super) fn of(rule: &Rule) -> Self {
        let leftover = &rule.combinations % &rule.options;
        Self {
            throws_per_round: rule.throws,
            combinations: Count(rule.combinations.clone()),
            per_option: Count(rule.per_option()),
            repeat: Fraction::of(leftover.clone(), rule.combinations.clone()),
            expected_throws: Fraction::of(&rule.combinations * rule.throws, &rule.combinations - &leftover),
            leftover: Count(leftover),
        }
    }
}

/// The entries grouped by weight.
fn classes(weights: &Weights) -> Vec<Class> {
    if weights.are_equal() {
        return vec![Class { weight: UBig::ONE, entries: weights.entries() }];
    }
    let mut sorted: Vec<&UBig> = weights.whole().iter().collect();
    sorted.sort_unstable();
    sorted
        .chunk_by(|a, b| a == b)
        .map(|run| Class { weight: run[0].clone(), entries: run.len() as u64 })
        .collect()
}
