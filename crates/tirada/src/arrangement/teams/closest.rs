//! Finds teams whose sums are as close as any can be, by branch and bound. It draws nothing: only their difference is used.

use std::cmp::Reverse;

use dashu_int::ops::Gcd;

use super::rules::{Judge, Rules};
use crate::arrangement::effort::Effort;
use crate::error::{ErrorKind, Result};

/// Each is a level on the stack.
const MOST_UNITS: usize = 500;

struct Search<'a> {
    rules: &'a Rules,
    /// The units in the order in which they are placed, each with its sum.
    units: Vec<(&'a [usize], i128)>,
    /// After so many units: for each number of the people left, the least and the greatest sum of so many.
    reach: Vec<Vec<(i128, i128)>>,
    total: i128,
    teams: Vec<Team>,
    /// The closest so far, with their difference, and a difference that none can be under.
    best: Option<(i128, Vec<Vec<usize>>)>,
    floor: i128,
}

#[derive(Clone)]
struct Team {
    size: usize,
    people: Vec<usize>,
    sum: i128,
    /// How many it has of each quota.
    counts: Vec<usize>,
}

/// `rules` have no balance.
pub(super) fn teams(rules: &Rules, values: &[i128], effort: &mut Effort) -> Result<Vec<Vec<usize>>> {
    if rules.units.len() > MOST_UNITS || rules.people > 4 * MOST_UNITS {
        return Err(ErrorKind::TooTight.into());
    }
    let (total, people, teams) = (values.iter().sum::<i128>(), rules.people as i128, rules.teams as i128);
    let mut units: Vec<(&[usize], i128)> =
        rules.units.iter().map(|unit| (&unit[..], unit.iter().map(|&person| values[person]).sum())).collect();
    // Those that are hard to place go first, and those near the mean are left to even things up.
    units.sort_by_key(|&(unit, sum)| {
        Reverse((unit.len(), (sum * people - total * unit.len() as i128).abs(), sum))
    });
    let reach = |placed: usize| {
        let mut left: Vec<i128> =
            units[placed..].iter().flat_map(|(unit, _)| *unit).map(|&person| values[person]).collect();
        left.sort_unstable();
        let ends = left.iter().zip(left.iter().rev());
        let sums = ends.scan((0, 0), |sums, (low, high)| {
            *sums = (sums.0 + low, sums.1 + high);
            Some(*sums)
        });
        [(0, 0)].into_iter().chain(sums).collect()
    };
    // Teams of one size differ by a multiple of whatever divides the differences between people.
    let gaps = values.iter().map(|value| value.abs_diff(values[0])).filter(|&gap| gap > 0);
    let step = if people % teams == 0 { gaps.reduce(Gcd::gcd).unwrap_or(1) as i128 } else { 1 };
    let in_steps = if people % teams == 0 { (total - people * values[0]) / step } else { total };
    let team = |team| {
        let size = rules.people / rules.teams + usize::from(team < rules.people % rules.teams);
        Team { size, people: Vec::new(), sum: 0, counts: vec![0; rules.quotas.len()] }
    };
    let mut search = Search {
        rules,
        reach: (0..=units.len()).map(reach).collect(),
        units,
        total,
        teams: (0..rules.teams).map(team).collect(),
        best: None,
        floor: if in_steps % teams == 0 { 0 } else { step },
    };
    search.floor = search.floor.max(search.bound(0));
    search.place(0, effort)?;
    Ok(search.best.ok_or(ErrorKind::Impossible)?.1)
}

impl Search<'_> {
    /// No way to finish has a smaller difference than this.
    fn bound(&self, placed: usize) -> i128 {
        // Some team ends at or above the mean, and some at or below it.
        let count = self.teams.len() as i128;
        let (mut highest, mut lowest) = (-(-self.total).div_euclid(count), self.total.div_euclid(count));
        for team in &self.teams {
            let (least, most) = self.reach[placed][team.size - team.people.len()];
            (highest, lowest) = (highest.max(team.sum + least), lowest.min(team.sum + most));
        }
        // What one team has over the mean, the others lack between them.
        let others = (count - 1).max(1);
        let below = if count > 1 { (self.total - highest).div_euclid(others) } else { lowest };
        let above = if count > 1 { -(lowest - self.total).div_euclid(others) } else { highest };
        highest.max(above) - lowest.min(below)
    }

    fn place(&mut self, placed: usize, effort: &mut Effort) -> Result<()> {
        effort.spend(60.0 + 15.0 * self.teams.len() as f64)?;
        let bound = self.bound(placed);
        if self.best.as_ref().is_some_and(|(best, _)| *best <= bound.max(self.floor)) {
            return Ok(());
        }
        let Some(&(unit, sum)) = self.units.get(placed) else {
            effort.spend(30.0 * self.rules.people as f64)?;
            let mut judge = Judge::new(self.rules);
            if self.teams.iter().all(|team| judge.accepts(&team.people)) {
                self.best = Some((bound, self.teams.iter().map(|team| team.people.clone()).collect()));
            }
            return Ok(());
        };
        // Empty teams of one size are alike, so only the first is tried.
        let is_like_the_last = |team: usize| {
            team > 0
                && self.teams[team - 1].people.is_empty()
                && self.teams[team - 1].size == self.teams[team].size
        };
        let has_room = |team: &usize| {
            self.teams[*team].people.len() + unit.len() <= self.teams[*team].size && !is_like_the_last(*team)
        };
        let mut open: smallvec::SmallVec<[usize; 8]> = (0..self.teams.len()).filter(has_room).collect();
        let people = self.rules.people as i128;
        let lean = (sum * people - self.total * unit.len() as i128).signum();
        // A strong unit first tries the team that average people would leave weakest.
        open.sort_by_key(|&team| {
            let Team { size, people: own, sum, .. } = &self.teams[team];
            lean * (sum * people + self.total * (size - own.len()) as i128)
        });
        let rules = self.rules;
        let quotas = || unit.iter().flat_map(|&person| &rules.quotas_of[person]).map(|&quota| quota as usize);
        for team in open {
            let own = &mut self.teams[team];
            own.people.extend(unit);
            own.sum += sum;
            quotas().for_each(|quota| own.counts[quota] += 1);
            if quotas().all(|quota| own.counts[quota] <= *rules.share(rules.quotas[quota].len()).end()) {
                self.place(placed + 1, effort)?;
            }
            let own = &mut self.teams[team];
            own.people.truncate(own.people.len() - unit.len());
            own.sum -= sum;
            quotas().for_each(|quota| own.counts[quota] -= 1);
        }
        Ok(())
    }
}
