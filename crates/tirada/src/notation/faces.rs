//! The die that some written faces stand for.

use super::syntax::Faces;
use crate::budget::{Budget, Cost};
use crate::distribution::Distribution;
use crate::error::Result;
use crate::exact::{Fraction, Weights};

/// A die that is not given by its number of sides.
pub(super) fn listed(faces: &Faces, budget: &mut Budget) -> Result<Distribution> {
    let runs = match faces {
        Faces::Listed(runs) => &runs[..],
        Faces::Coin => &[(0, 1, Fraction::from(1))],
        Faces::Fate => &[(-1, 1, Fraction::from(1))],
        Faces::Sides(_) => unreachable!("a fair die is never listed"),
    };
    let outcomes = runs.iter().map(|&(low, high, _)| high.abs_diff(low) as f64 + 1.0).sum();
    budget.admit(Cost { outcomes, bytes: 64.0 * outcomes, work: 50.0 * outcomes })?;
    let weights = Weights::new_within(&runs.iter().map(|run| run.2.clone()).collect::<Vec<_>>(), budget)?;
    let pairs = runs
        .iter()
        .zip(weights.lowest_terms())
        .flat_map(|(&(low, high, _), ways)| (low..=high).map(move |face| (face, ways.0.clone())));
    let pairs: Vec<_> = pairs.collect();
    let total = pairs.iter().map(|(_, ways)| ways).sum();
    Ok(Distribution::from_pairs(pairs, total))
}
