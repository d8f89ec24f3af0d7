//! Counts teams one team at a time, knowing only how many units of each kind are left.
//!
//! The next team is always that of the first unit left, so each arrangement is counted once, and the first kinds are soon
//! used up.

use dashu_int::UBig;

use super::kinds::{Kinds, Lister, State};
use super::rules::{Balance, Judge, Rules};
use crate::arrangement::effort::{Effort, STEP};
use crate::arrangement::paths::Paths;
use crate::error::Result;
use crate::random::Throws;

pub(super) struct Counted<'a> {
    people: f64,
    /// How many of the quotas it keeps.
    kept: usize,
    kinds: Kinds<'a>,
    paths: Paths<State>,
}

impl<'a> Counted<'a> {
    pub(super) fn of_all(rules: &'a Rules, effort: &mut Effort) -> Result<Self> {
        Self::new(rules, rules.quotas.len(), rules.balance.as_ref(), effort)
    }

    /// Replaces a count that keeps only some rules with one that keeps more, for as long as the effort lasts.
    pub(super) fn tighten(loose: &mut Option<Self>, rules: &'a Rules, effort: &mut Effort) -> Result<()> {
        loop {
            let kept = loose.as_ref().map_or(0, |loose| loose.kept + 1 + loose.kept / 16);
            if kept >= rules.quotas.len() + usize::from(rules.balance.is_some()) {
                return Ok(());
            }
            *loose = Some(Self::new(rules, kept, None, effort)?);
        }
    }

    pub(super) fn new(
        rules: &'a Rules,
        kept: usize,
        balance: Option<&'a Balance>,
        effort: &mut Effort,
    ) -> Result<Self> {
        let kinds = Kinds::new(rules, kept, balance, effort)?;
        let mut lister = Lister::new(&kinds, true);
        let paths = Paths::new(kinds.start(), rules.teams, effort, |team, state, moves| {
            let mut teams = lister.teams(*state, rules.teams - team - 1, moves.effort)?;
            teams.try_for_each(|(next, ways)| moves.add(next, ways))
        })?;
        Ok(Self { people: rules.people as f64, kept, kinds, paths })
    }

    pub(super) fn arrangements(&self) -> &UBig {
        self.paths.total()
    }

    pub(super) fn try_once(
        &self,
        judge: &mut Judge,
        throws: &mut Throws,
        work: &mut f64,
    ) -> Result<Option<Vec<Vec<usize>>>> {
        let (mut hats, mut teams) = (self.kinds.hats(), Vec::new());
        *work += 1000.0 + 20.0 * self.people;
        judge.start();
        for step in self.paths.draw(throws)? {
            let team = self.kinds.fill(step.from.left - step.to.left, &mut hats, throws)?;
            *work += 1500.0 + STEP * team.len() as f64 + 2.0 * self.people;
            if !judge.accepts(&team) {
                return Ok(None);
            }
            teams.push(team);
        }
        Ok(Some(teams))
    }
}
