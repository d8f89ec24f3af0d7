//! The sum of many copies of one roll.

use super::Distribution;
use super::fair::{Dice, FairSum};
use crate::budget::{Budget, Cost};
use crate::error::{ErrorKind, Result};

impl Distribution {
    /// The sum of `count` separate rolls of this one.
    pub fn sum_of(&self, count: u64) -> Result<Self> {
        self.sum_of_within(count, &mut Budget::new())
    }

    /// [`Self::sum_of`] under a budget.
    pub fn sum_of_within(&self, count: u64, budget: &mut Budget) -> Result<Self> {
        let sum = self.power(count, budget)?;
        budget.hold(sum.bytes());
        Ok(sum)
    }

    fn power(&self, count: u64, budget: &mut Budget) -> Result<Self> {
        if self.pairs().all(|(_, ways)| ways.is_one()) {
            let shift = (i128::from(self.min()) - 1).checked_mul(count.into());
            let constant = shift.and_then(|shift| shift.try_into().ok()).ok_or(ErrorKind::NumberTooLarge)?;
            return FairSum { dice: vec![Dice::new(count, self.len() as u64)?], constant }.solve(budget);
        }
        let outcomes = count as f64 * (self.len() - 1) as f64 + 1.0;
        let bytes = outcomes * Cost::bytes_of_count(count as f64 * self.bits());
        budget.admit(Cost { outcomes, bytes, work: 0.0 })?;
        let mut sum = Self::constant(0);
        for bit in (0..u64::BITS - count.leading_zeros()).rev() {
            sum = sum.plus(&sum, budget)?;
            if count >> bit & 1 == 1 {
                sum = sum.plus(self, budget)?;
            }
        }
        Ok(sum)
    }
}
