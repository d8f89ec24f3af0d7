//! Adds up what the kept dice of some lineups end up worth.

use std::convert::identity;

use dashu_int::UBig;
use dashu_int::ops::{BitTest, Gcd};
use rustc_hash::FxHashMap;

use super::actions::{Action, worth};
use super::keep;
use super::kind::{self, Kind};
use super::lineups::{Lineup, Lineups};
use super::modifier::Counting;
use super::walk::{self, Reader, Seen};
use crate::accuracy::Precision;
use crate::budget::{Budget, Cost};
use crate::distribution::Distribution;
use crate::error::Result;
use crate::odds::{Mixture, Outcomes};

/// The least work of adding up one lineup.
const LINEUP_WORK: f64 = 1e4;

/// `after_keeps` holds, for each origin, the actions that follow the last keep.
pub(super) fn total(
    lineups: &Lineups,
    after_keeps: &[Vec<Action>],
    counting: Option<Counting>,
    precision: Precision,
    budget: &mut Budget,
) -> Result<Distribution> {
    let valuer = Valuer { lineups, after_keeps, counting, precision };
    if let Some(lineup) = lineups.odds.only() {
        return valuer.total(lineup, budget);
    }
    budget.admit(Cost::work(LINEUP_WORK * lineups.odds.len() as f64))?;
    let mut mixture = Mixture::new();
    for (lineup, ways) in lineups.odds.pairs() {
        mixture.add(ways, &valuer.total(lineup, budget)?, identity, budget)?;
    }
    Ok(Distribution::from(mixture.into_odds()).reduced())
}

struct Valuer<'a> {
    lineups: &'a Lineups,
    after_keeps: &'a [Vec<Action>],
    counting: Option<Counting>,
    precision: Precision,
}

impl Valuer<'_> {
    fn worth(&self, die: &Distribution, class: usize, budget: &mut Budget) -> Result<Distribution> {
        worth(
            die,
            &self.after_keeps[self.lineups.classes[class].origin],
            self.counting,
            self.precision,
            budget,
        )
    }

    fn total(&self, lineup: &Lineup, budget: &mut Budget) -> Result<Distribution> {
        let (dice, kinds, kept) =
            (self.lineups.ordered(lineup), self.lineups.kinds(lineup), lineup.kept.clone());
        if self.after_keeps[0].is_empty() && self.counting.is_none() {
            return keep::estimate(&kinds, kept, self.precision, budget);
        }
        let valued = |budget: &mut Budget| -> Result<Vec<Kind>> {
            let kind = |&(class, count): &(usize, usize)| {
                Ok(Kind::dice(self.worth(&self.lineups.classes[class].faces, class, budget)?, count))
            };
            dice.iter().map(kind).collect()
        };
        if lineup.is_whole() {
            return keep::estimate(&valued(budget)?, kept, self.precision, budget);
        }
        let mut worths = FxHashMap::default();
        for (number, (&(class, _), kind)) in dice.iter().zip(&kinds).enumerate() {
            for (face, _) in kind.faces.pairs() {
                worths.insert((face, number), self.worth(&Distribution::constant(face), class, budget)?);
            }
        }
        // Where worth rises or falls with the face, the dice may as well be ranked by it.
        let sure: Option<Vec<(i64, i64)>> =
            worths.iter().map(|(&(face, _), worth)| Some((face, worth.certain()?))).collect();
        if let Some(mut sure) = sure {
            sure.sort_unstable();
            let count = kind::count_of(&kinds);
            let is_function = sure.windows(2).all(|pair| pair[0].0 != pair[1].0 || pair[0].1 == pair[1].1);
            if is_function && sure.is_sorted_by_key(|&(_, worth)| worth) {
                return keep::estimate(&valued(budget)?, kept, self.precision, budget);
            } else if is_function && sure.iter().rev().is_sorted_by_key(|&(_, worth)| worth) {
                return keep::estimate(
                    &valued(budget)?,
                    count - kept.end..count - kept.start,
                    self.precision,
                    budget,
                );
            }
        }
        let unit = worths
            .values()
            .fold(UBig::ONE, |unit, worth| &worth.total().0 / (&unit).gcd(&worth.total().0) * unit);
        let mut reader = Worths { worths, unit, kept: kept.len(), sums: FxHashMap::default() };
        Ok(walk::sums(walk::walk(&kinds, kept, &mut reader, budget)?).reduced())
    }
}

/// Adds a random worth for each kept die, with ways out of one `unit` a die.
struct Worths {
    /// By face and kind.
    worths: FxHashMap<(i64, usize), Distribution>,
    unit: UBig,
    kept: usize,
    /// By face, kind and number of dice.
    sums: FxHashMap<(i64, usize, usize), Vec<(i64, UBig)>>,
}

impl Reader for Worths {
    type State = ();

    fn start(&self) {}

    fn has_close_sums(&self) -> bool {
        walk::lie_close(self.worths.values())
    }

    fn extra_bits(&self) -> f64 {
        (self.kept * self.unit.bit_len()) as f64
    }

    fn read(
        &mut self,
        (): &(),
        seen: &Seen,
        follow: &mut impl FnMut((), i64, Option<&UBig>),
        budget: &mut Budget,
    ) -> Result<()> {
        let key = (seen.face, seen.kind, seen.ranks.len());
        if !self.sums.contains_key(&key) {
            let sum = self.worths[&(seen.face, seen.kind)].power(key.2 as u64, budget)?;
            let factor = self.unit.pow(key.2) / &sum.total().0;
            self.sums.insert(key, sum.pairs().map(|(value, ways)| (value, ways * &factor)).collect());
        }
        self.sums[&key].iter().for_each(|(value, ways)| follow((), *value, Some(ways)));
        Ok(())
    }
}
