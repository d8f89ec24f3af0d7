//! The rules of teams in one form, and the judge of a finished team.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use dashu_int::ops::{BitTest, Gcd};
use dashu_int::{IBig, UBig};
use smallvec::SmallVec;

use super::Teams;
use crate::arrangement::disjoint;
use crate::budget::Budget;
use crate::error::{ErrorKind, Result};
use crate::exact::{Fraction, whole_weights};

/// The sum of a million such values, times a million teams, still fits in 128 bits.
const MOST_BITS: usize = 84;

pub(super) struct Rules {
    pub(super) people: usize,
    pub(super) teams: usize,
    /// Sets of people who must be spread evenly, the largest first. To be apart is that too, for no more than the teams.
    pub(super) quotas: Vec<Vec<usize>>,
    /// Those that each person is in, in rising order.
    pub(super) quotas_of: Vec<SmallVec<[u32; 4]>>,
    /// Some quotas that share nobody, for each spread and for those who are apart. The last has none.
    pub(super) columns: Vec<Vec<Vec<usize>>>,
    /// Everybody once, with whoever must be in their team.
    pub(super) units: Vec<Vec<usize>>,
    pub(super) balance: Option<Balance>,
}

/// In whole numbers that have no common factor.
pub(super) struct Balance {
    pub(super) values: Vec<i128>,
    pub(super) within: i128,
    pub(super) total: i128,
}

/// The least and the greatest sum that some team is known to reach.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Window {
    low: i128,
    high: i128,
}

impl Rules {
    pub(super) fn new(asked: &Teams, budget: &mut Budget) -> Result<Self> {
        let (people, teams) = (asked.model.people, asked.teams);
        let spreads = || asked.spreads.iter().chain(&asked.bands);
        asked.model.check(
            spreads().map(|spread| spread.given).chain(asked.balance.iter().map(|(values, _)| values.len())),
        )?;
        if teams == 0 {
            return Err(ErrorKind::NoEntries.into());
        } else if teams > people {
            return Err(ErrorKind::TooFewEntries { wanted: teams, eligible: people as u64 }.into());
        }
        let all = || spreads().map(|spread| &spread.sets).chain([&asked.model.apart]);
        let mut quotas: Vec<Vec<usize>> = all().flatten().filter(|set| set.len() > 1).cloned().collect();
        quotas.sort_by(|one, other| (Reverse(one.len()), one).cmp(&(Reverse(other.len()), other)));
        quotas.dedup();
        let mut quotas_of = vec![SmallVec::new(); people];
        for (quota, members) in quotas.iter().enumerate() {
            members.iter().for_each(|&person| quotas_of[person].push(quota as u32));
        }
        let columns = all().map(|sets| disjoint(sets, people)).filter(|column| !column.is_empty());
        let columns = columns.chain([Vec::new()]).collect();
        let balance = asked.balance.as_ref().map(|(values, within)| Balance::new(values, within, budget));
        let units = asked.model.units();
        Ok(Self { people, teams, quotas, quotas_of, columns, units, balance: balance.transpose()? })
    }

    /// How many of a set of this size a team may have.
    pub(super) fn share(&self, size: usize) -> RangeInclusive<usize> {
        size / self.teams..=size.div_ceil(self.teams)
    }

    /// Whether the first column is all the rules.
    pub(super) fn has_one_column(&self) -> bool {
        let covered = |sets: &[Vec<usize>]| sets.iter().map(Vec::len).sum::<usize>();
        self.units.len() == self.people
            && self.balance.is_none()
            && covered(&self.columns[0]) == covered(&self.quotas)
    }
}

impl Balance {
    fn new(values: &[Fraction], within: &Fraction, budget: &mut Budget) -> Result<Self> {
        if within.is_negative() {
            return Err(ErrorKind::Impossible.into());
        }
        let sizes: Vec<Fraction> = values.iter().chain([within]).map(Fraction::abs).collect();
        let mut whole = whole_weights(&sizes, budget)?;
        let within = whole.pop().unwrap_or_default();
        let common = whole.iter().filter(|size| !size.is_zero()).fold(UBig::ZERO, Gcd::gcd).max(UBig::ONE);
        let signed = |(size, value): (UBig, &Fraction)| {
            let size = Some(size / &common).filter(|size| size.bit_len() <= MOST_BITS);
            let size = size.and_then(|size| i128::try_from(IBig::from(size)).ok());
            Ok(size.ok_or(ErrorKind::ValuesTooFine)? * if value.is_negative() { -1 } else { 1 })
        };
        let values: Vec<i128> = whole.into_iter().zip(values).map(signed).collect::<Result<_>>()?;
        let widest: i128 = values.iter().map(|value| value.abs()).sum();
        let within = i128::try_from(within / common).map_or(widest, |within| within.min(widest));
        Ok(Self { total: values.iter().sum(), values, within })
    }

    /// Before any team is made: some team is at or below the mean, and some at or above it.
    pub(super) fn first_window(&self, teams: usize) -> Window {
        Window { low: self.total.div_euclid(teams as i128), high: -(-self.total).div_euclid(teams as i128) }
    }

    pub(super) fn sum(&self, people: &[usize]) -> i128 {
        people.iter().map(|&person| self.values[person]).sum()
    }

    /// Those that the lightest team may have.
    pub(super) fn least_sums(&self, teams: usize) -> RangeInclusive<i128> {
        let Window { low, high } = self.first_window(teams);
        high - self.within..=low
    }

    /// The sums that another team may have.
    pub(super) fn sums(&self, window: Window) -> RangeInclusive<i128> {
        window.high - self.within..=window.low + self.within
    }

    /// The window once a team has some sum, if that fits and so can the teams that are left, with the `rest`.
    pub(super) fn after(&self, window: Window, sum: i128, rest: i128, teams: usize) -> Option<Window> {
        let next = Window { low: window.low.min(sum), high: window.high.max(sum) };
        let (least, most) = self.sums(next).into_inner();
        let can_finish = (least * teams as i128..=most * teams as i128).contains(&rest);
        (next.high - next.low <= self.within && can_finish).then_some(next)
    }
}

/// Looks at the teams of one try in turn, so that a broken rule ends it early. Their sizes are taken on trust.
pub(super) struct Judge<'a> {
    rules: &'a Rules,
    /// How many a team may have of each quota, and then of each unit of several, if it has any.
    limits: Vec<RangeInclusive<usize>>,
    limits_of: Vec<SmallVec<[u32; 4]>>,
    /// The first so many quotas have somebody in every team.
    everywhere: usize,
    counts: Vec<usize>,
    window: Window,
    rest: i128,
    teams_left: usize,
    /// Under a balance, how many tries have got 0, 1, 2, … teams past it.
    reached: Vec<u64>,
}

impl<'a> Judge<'a> {
    pub(super) fn new(rules: &'a Rules) -> Self {
        let mut limits: Vec<_> = rules.quotas.iter().map(|quota| rules.share(quota.len())).collect();
        let mut limits_of = rules.quotas_of.clone();
        for unit in rules.units.iter().filter(|unit| unit.len() > 1) {
            unit.iter().for_each(|&person| limits_of[person].push(limits.len() as u32));
            limits.push(unit.len()..=unit.len());
        }
        let everywhere = rules.quotas.partition_point(|quota| quota.len() >= rules.teams);
        let counts = vec![0; limits.len()];
        Self {
            rules,
            limits,
            limits_of,
            everywhere,
            counts,
            window: Window::default(),
            rest: 0,
            teams_left: 0,
            reached: vec![0; rules.teams + 1],
        }
    }

    pub(super) fn start(&mut self) {
        if let Some(balance) = &self.rules.balance {
            let teams = self.rules.teams;
            (self.window, self.rest, self.teams_left) = (balance.first_window(teams), balance.total, teams);
            self.reached[0] += 1;
        }
    }

    /// Roughly how many draws as many tries again would give, if each team is as hard to get past as the latest that
    /// enough tries have met. The last team takes what is left, and is no harder.
    pub(super) fn expected_draws(&self) -> f64 {
        const ENOUGH: u64 = 30;
        let met = self.reached.partition_point(|&tries| tries >= ENOUGH).max(1);
        let share = (self.reached[met.min(self.rules.teams)] + 1) as f64 / (self.reached[met - 1] + 1) as f64;
        (met..self.rules.teams).fold(self.reached[met - 1] as f64, |tries, _| tries * share)
    }

    pub(super) fn accepts(&mut self, team: &[usize]) -> bool {
        let touched = || team.iter().flat_map(|&person| &self.limits_of[person]).map(|&limit| limit as usize);
        touched().for_each(|limit| self.counts[limit] += 1);
        let is_fine = self.counts[..self.everywhere].iter().all(|&count| count > 0)
            && touched().all(|limit| self.limits[limit].contains(&self.counts[limit]));
        touched().for_each(|limit| self.counts[limit] = 0);
        let Some(balance) = self.rules.balance.as_ref().filter(|_| is_fine) else { return is_fine };
        let sum = balance.sum(team);
        (self.rest, self.teams_left) = (self.rest - sum, self.teams_left - 1);
        let Some(window) = balance.after(self.window, sum, self.rest, self.teams_left) else { return false };
        self.window = window;
        self.reached[self.rules.teams - self.teams_left] += 1;
        true
    }
}
