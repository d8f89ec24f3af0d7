//! Drawing an outcome at random, and counting what came up in many tries.

use dashu_int::UBig;

use super::Distribution;
use crate::error::{ErrorKind, Result};
use crate::odds::{Mixture, owner_of};
use crate::random::Throws;

impl Distribution {
    /// One outcome at random, with exactly its chance. It takes a pass over the outcomes.
    ///
    /// # Errors
    ///
    /// If recorded throws run out, or the system gives no random numbers.
    pub fn sample(&self, throws: &mut Throws) -> Result<i64> {
        Ok(owner_of(self.pairs(), &throws.below_any(&self.total.0)?))
    }

    /// How often each result came up, out of a total that is their number.
    pub(crate) fn observed(results: impl Iterator<Item = Result<i64>>) -> Result<Self> {
        let mut counts = Mixture::new();
        for result in results {
            counts.add_certain(result?, UBig::ONE);
        }
        Ok(counts.finish().ok_or(ErrorKind::NoTries)?.into())
    }
}
