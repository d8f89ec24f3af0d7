//! The sum of two separate rolls.

use dashu_int::UBig;

use super::Distribution;
use crate::budget::{Budget, Cost};
use crate::error::{ErrorKind, Result};

impl Distribution {
    /// Packs each side's counts into one long number, far enough apart that no sum of products overflows into
    /// its neighbour, so that one multiplication adds every pair of outcomes.
    pub(crate) fn plus(&self, other: &Self, budget: &mut Budget) -> Result<Self> {
        let first = self.min().checked_add(other.min()).ok_or(ErrorKind::NumberTooLarge)?;
        self.max().checked_add(other.max()).ok_or(ErrorKind::NumberTooLarge)?;
        let bits = self.bits() + other.bits();
        let outcomes = (self.len() + other.len() - 1) as f64;
        let work = Cost::of_product(self.len() as f64 * bits, other.len() as f64 * bits);
        budget.admit(Cost { outcomes, bytes: 8.0 * outcomes * Cost::bytes_of_count(bits), work })?;

        let packed = |side: &Self| UBig::from_chunks(side.pairs().map(|(_, ways)| ways), bits as usize);
        let ways = (packed(self) * packed(other)).to_chunks(bits as usize);
        budget.spend(work)?;
        Ok(Self::consecutive(first, ways.into(), &self.total().0 * &other.total().0))
    }
}
