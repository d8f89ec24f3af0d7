use dashu_int::UBig;

use super::{Comparison, Distribution};
use crate::budget::{Budget, Cost};
use crate::error::Result;
use crate::exact::Fraction;

/// Which of two separate rolls comes out higher.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Versus {
    /// The chance that the first is higher.
    pub first: Fraction,
    /// The chance that they are equal.
    pub tie: Fraction,
    /// The chance that the second is higher.
    pub second: Fraction,
}

impl Distribution {
    /// Sets this roll against another.
    ///
    /// ```
    /// use tirada::Distribution;
    ///
    /// let contest = Distribution::die(6)?.sum_of(2)?.versus(&Distribution::die(12)?)?;
    /// assert_eq!(contest.first.to_string(), "1/2");
    /// assert_eq!(contest.second.to_string(), "5/12");
    /// # Ok::<(), tirada::Error>(())
    /// ```
    pub fn versus(&self, other: &Self) -> Result<Versus> {
        self.versus_within(other, &mut Budget::new())
    }

    /// [`Self::versus`] under a budget.
    pub fn versus_within(&self, other: &Self, budget: &mut Budget) -> Result<Versus> {
        let total = &self.total().0 * &other.total().0;
        let [first, tie, second] = self.contest(other, budget)?.map(|ways| Fraction::of(ways, total.clone()));
        Ok(Versus { first, tie, second })
    }

    /// 1 where a comparison of two separate rolls holds, and 0 where it does not.
    pub(crate) fn compared(&self, comparison: Comparison, other: &Self, budget: &mut Budget) -> Result<Self> {
        let ways = self.contest(other, budget)?;
        let total = ways.iter().sum();
        Ok(Self::from_pairs(
            [1, 0, -1].map(|sign| comparison.holds(sign, 0).into()).into_iter().zip(ways),
            total,
        ))
    }

    /// The ways in which this roll is higher, equal and lower.
    fn contest(&self, other: &Self, budget: &mut Budget) -> Result<[UBig; 3]> {
        let overlap = self.positions(&(other.min()..=other.max()));
        let step = 2.0 * Cost::of_product(self.bits(), other.bits());
        budget.admit(Cost::work(step * overlap.len() as f64))?;

        let mut higher = self.ways_among(overlap.end..self.len()) * &other.total().0;
        let (mut tied, mut beaten) = (UBig::ZERO, UBig::ZERO);
        let mut rivals = other.pairs().peekable();
        for position in overlap {
            let (value, ways) = (self.value_at(position), self.ways_at(position));
            while let Some((_, lower)) = rivals.next_if(|&(rival, _)| rival < value) {
                beaten += lower;
            }
            higher += ways * &beaten;
            if let Some(&(_, equal)) = rivals.peek().filter(|&&(rival, _)| rival == value) {
                tied += ways * equal;
            }
            budget.spend(step)?;
        }
        let lower = &self.total().0 * &other.total().0 - &higher - &tied;
        Ok([higher, tied, lower])
    }
}
