//! Where a chain that never ends spends its time.

use std::collections::BTreeMap;

use dashu_int::ops::UnsignedAbs;
use dashu_int::{IBig, UBig};

use super::graph::{Graph, To};
use crate::budget::Budget;
use crate::error::Result;
use crate::exact::linear::System;
use crate::odds::{Mixture, Odds};

impl Graph {
    /// The share of each state among the visits to those that count. Each closed set of states counts by the chance of
    /// settling in it. `None` if one has no state that counts.
    pub(crate) fn long_run(
        &self,
        counts: impl Fn(usize) -> bool,
        budget: &mut Budget,
    ) -> Result<Option<Odds<usize>>> {
        let components = self.components(|_| true);
        let stays =
            |state: &usize| self.moves(*state).iter().all(|one| components.is_within(self, *state, one));
        let closed: Vec<&[usize]> = components.each().filter(|members| members.iter().all(stays)).collect();
        let mut sets = vec![None; self.len()];
        for (set, members) in closed.iter().enumerate() {
            members.iter().for_each(|&state| sets[state] = Some(set));
        }
        let until_settled = self
            .all_moves()
            .iter()
            .map(|one| (self.target(one).and_then(|next| sets[next]).map_or(one.to, To::End), 0));
        let settling = self.rewritten(until_settled).endings(&vec![0; self.len()], budget)?;
        let mut shares = Mixture::new();
        for ((set, _), ways) in settling.into_parts().0 {
            let visits = closed[set].iter().copied().zip(self.visits_between_returns(closed[set], budget)?);
            let Some(own) = Odds::gathered(visits.filter(|(state, _)| counts(*state))) else {
                return Ok(None);
            };
            shares.add(&ways, &own, |&state| state, budget)?;
        }
        Ok(Some(shares.into_odds()))
    }

    /// In proportion to the mean visits to each member of a closed set, from one visit to its first to the next.
    fn visits_between_returns(&self, members: &[usize], budget: &mut Budget) -> Result<Vec<UBig>> {
        let own = |(place, &state): (usize, &usize)| {
            BTreeMap::from([(place, IBig::from(self.total(state).clone()))])
        };
        let mut rows: Vec<_> = members.iter().enumerate().map(own).collect();
        for (from, &state) in members.iter().enumerate() {
            for one in self.moves(state) {
                if let Some(to @ 1..) = self.target(one).and_then(|next| members.binary_search(&next).ok()) {
                    *rows[to].entry(from).or_default() -= &one.ways;
                }
            }
        }
        let system =
            System::of_chain(rows.into_iter().map(|row| row.into_iter().collect()).collect(), budget)?;
        let solution =
            system.solve((0..members.len()).map(|place| IBig::from(place == 0)).collect(), budget)?;
        let visits: Vec<UBig> = members
            .iter()
            .zip(solution.numerators)
            .map(|(&state, share)| share.unsigned_abs() * self.total(state))
            .collect();
        let common = visits.iter().fold(visits[0].clone(), dashu_int::ops::Gcd::gcd);
        Ok(visits.into_iter().map(|visits| visits / &common).collect())
    }
}
