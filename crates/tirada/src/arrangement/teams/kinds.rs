//! Units that the rules treat alike, and the teams that can be made of those that are left.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use dashu_int::UBig;
use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::rules::{Balance, Rules, Window};
use crate::arrangement::effort::Effort;
use crate::arrangement::paths::{Hat, Tally};
use crate::error::Result;
use crate::exact::binomial;
use crate::random::Throws;

/// Those that set a few people apart from the rest come first, and then those with the largest sums.
pub(super) struct Kinds<'a> {
    rules: &'a Rules,
    kinds: Vec<Kind>,
    /// The units of each kind.
    pub(super) units: Vec<Vec<usize>>,
    pub(super) tally: Tally,
    /// What a team may have of each quota that is kept. Quota 0 is everybody, and the rules' own follow from 1.
    shares: Vec<RangeInclusive<usize>>,
    balance: Option<&'a Balance>,
}

#[derive(PartialEq, Eq, Hash)]
struct Kind {
    /// The people that a unit has of each quota.
    amounts: Vec<(usize, usize)>,
    sum: i128,
}

/// What is left once some teams are made.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct State {
    pub(super) left: u128,
    window: Window,
}

impl<'a> Kinds<'a> {
    /// Under the sizes, who is together, the first `kept` quotas, and a balance if it is given.
    pub(super) fn new(
        rules: &'a Rules,
        kept: usize,
        balance: Option<&'a Balance>,
        effort: &mut Effort,
    ) -> Result<Self> {
        effort.spend(200.0 * rules.people as f64)?;
        let mut kinds: IndexMap<Kind, Vec<usize>, FxBuildHasher> = IndexMap::default();
        for (unit, members) in rules.units.iter().enumerate() {
            let mut amounts = BTreeMap::from([(0, members.len())]);
            let quotas =
                members.iter().flat_map(|&person| &rules.quotas_of[person]).map(|&quota| quota as usize);
            quotas
                .filter(|&quota| quota < kept)
                .for_each(|quota| *amounts.entry(quota + 1).or_default() += 1);
            let sum = balance.map_or(0, |balance| balance.sum(members));
            kinds.entry(Kind { amounts: amounts.into_iter().collect(), sum }).or_default().push(unit);
        }
        kinds.sort_by_cached_key(|kind, _| {
            let smallest_first: Vec<usize> = kind.amounts.iter().rev().map(|&(quota, _)| quota).collect();
            Reverse((kind.amounts[0].1, smallest_first, kind.sum))
        });
        let (kinds, units): (Vec<Kind>, Vec<Vec<usize>>) = kinds.into_iter().unzip();
        let sizes = [rules.people].into_iter().chain(rules.quotas[..kept].iter().map(Vec::len));
        let shares = sizes.map(|size| rules.share(size)).collect();
        Ok(Self { rules, kinds, tally: Tally::new(units.iter().map(Vec::len))?, units, shares, balance })
    }

    pub(super) fn start(&self) -> State {
        let window = self.balance.map(|balance| balance.first_window(self.rules.teams));
        State { left: self.tally.full, window: window.unwrap_or_default() }
    }

    /// The people in a unit of a kind.
    pub(super) fn size(&self, kind: usize) -> usize {
        self.kinds[kind].amounts[0].1
    }

    pub(super) fn sum(&self, kind: usize) -> i128 {
        self.kinds[kind].sum
    }

    pub(super) fn hats(&self) -> Vec<Hat<usize>> {
        self.units.iter().cloned().map(Hat::new).collect()
    }

    /// The people of a team that has so many of each kind. Any unit of a kind is as likely to be in each of its places.
    pub(super) fn fill(
        &self,
        team: u128,
        hats: &mut [Hat<usize>],
        throws: &mut Throws,
    ) -> Result<Vec<usize>> {
        let mut people = Vec::new();
        for (kind, hat) in hats.iter_mut().enumerate() {
            for _ in 0..self.tally.get(team, kind) {
                people.extend(&self.rules.units[hat.take(throws)?]);
            }
        }
        Ok(people)
    }
}

/// A quota while a team is being made.
#[derive(Clone, Copy, Default)]
struct Filling {
    least: usize,
    most: usize,
    taken: usize,
    /// In the kinds that are still to be decided.
    undecided: usize,
}

/// Lists the teams that can come next.
pub(super) struct Lister<'a> {
    kinds: &'a Kinds<'a>,
    /// Whether each must hold the first unit that is left.
    is_anchored: bool,
    /// With no value below zero, a sum that is too great stays so.
    sums_only_grow: bool,
    window: Window,
    teams_after: usize,
    rest: i128,
    quotas: Vec<Filling>,
    /// The kinds of which any are left, with their numbers.
    present: Vec<(usize, usize)>,
    /// The choices so far, each as the two numbers of a binomial.
    choices: Vec<(usize, usize)>,
    found: Vec<(State, UBig)>,
}

impl<'a> Lister<'a> {
    pub(super) fn new(kinds: &'a Kinds, is_anchored: bool) -> Self {
        Self {
            kinds,
            is_anchored,
            sums_only_grow: kinds.kinds.iter().all(|kind| kind.sum >= 0),
            window: Window::default(),
            teams_after: 0,
            rest: 0,
            quotas: vec![Filling::default(); kinds.shares.len()],
            present: Vec::new(),
            choices: Vec::new(),
            found: Vec::new(),
        }
    }

    /// What each such team would leave for the `teams_after` it, and in how many ways it can be made.
    pub(super) fn teams(
        &mut self,
        from: State,
        teams_after: usize,
        effort: &mut Effort,
    ) -> Result<std::vec::Drain<'_, (State, UBig)>> {
        let Kinds { kinds, tally, shares, .. } = self.kinds;
        effort.spend(12.0 * (kinds.len() + shares.len()) as f64)?;
        (self.window, self.teams_after, self.rest) = (from.window, teams_after, 0);
        self.quotas.fill(Filling::default());
        self.present.clear();
        for (at, kind) in kinds.iter().enumerate() {
            let count = tally.get(from.left, at);
            self.present.extend((count > 0).then_some((at, count)));
            kind.amounts.iter().for_each(|&(quota, amount)| self.quotas[quota].undecided += count * amount);
            self.rest += kind.sum * count as i128;
        }
        // What this team leaves must be enough for the later ones, and not too much.
        for (quota, share) in self.quotas.iter_mut().zip(shares) {
            let left = |each: usize| quota.undecided.saturating_sub(each * teams_after);
            (quota.least, quota.most) =
                (left(*share.end()).max(*share.start()), left(*share.start()).min(*share.end()));
        }
        self.list(0, from.left, 0, effort)?;
        Ok(self.found.drain(..))
    }

    /// Decides how many to take of each present kind from the one at `place` on.
    fn list(&mut self, place: usize, left: u128, sum: i128, effort: &mut Effort) -> Result<()> {
        effort.spend(30.0)?;
        let is_full = self.quotas[0].taken == self.quotas[0].most;
        let Some(&(at, count)) = self.present.get(place).filter(|_| !is_full) else {
            return self.finish(left, sum, effort);
        };
        let Kinds { kinds, tally, balance, .. } = self.kinds;
        let (kind, anchor) = (&kinds[at], usize::from(self.is_anchored && place == 0));
        let (mut fewest, mut most) = (anchor, count);
        for &(quota, amount) in &kind.amounts {
            let quota = &mut self.quotas[quota];
            quota.undecided -= count * amount;
            let (lacking, room) =
                (quota.least.saturating_sub(quota.taken + quota.undecided), quota.most - quota.taken);
            // Nearly every unit is one person, and dividing is slow.
            let (lacking, room) =
                if amount == 1 { (lacking, room) } else { (lacking.div_ceil(amount), room / amount) };
            (fewest, most) = (fewest.max(lacking), most.min(room));
        }
        for taken in fewest..=most {
            let sum = sum + kind.sum * taken as i128;
            if self.sums_only_grow && balance.is_some_and(|balance| sum > *balance.sums(self.window).end()) {
                break;
            }
            kind.amounts.iter().for_each(|&(quota, amount)| self.quotas[quota].taken += taken * amount);
            self.choices.push((count - anchor, taken - anchor));
            self.list(place + 1, left - tally.one(at) * taken as u128, sum, effort)?;
            self.choices.pop();
            kind.amounts.iter().for_each(|&(quota, amount)| self.quotas[quota].taken -= taken * amount);
        }
        kind.amounts.iter().for_each(|&(quota, amount)| self.quotas[quota].undecided += count * amount);
        Ok(())
    }

    fn finish(&mut self, left: u128, sum: i128, effort: &mut Effort) -> Result<()> {
        let window = match self.kinds.balance {
            _ if self.quotas.iter().any(|quota| quota.taken < quota.least) => None,
            Some(balance) => balance.after(self.window, sum, self.rest - sum, self.teams_after),
            None => Some(self.window),
        };
        let Some(window) = window else { return Ok(()) };
        let mut ways = UBig::ONE;
        for &(among, taken) in self.choices.iter().filter(|&&(among, taken)| 0 < taken && taken < among) {
            effort.spend(taken as f64 * (15.0 + taken as f64 / 16.0))?;
            ways *= if taken == 1 { among.into() } else { binomial(among as u64, taken as u64) };
        }
        self.found.push((State { left, window }, ways));
        effort.spend(100.0)
    }
}
