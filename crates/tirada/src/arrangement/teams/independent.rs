//! Draws the makeup of each team by itself, and starts again unless together they use everybody up. It serves many small
//! teams under several columns, where a count would have too many states.
//!
//! A team's makeup is its number of each kind of unit, and a series of makeups stands for arrangements in proportion to the
//! product of 1 / c! over all those numbers. A makeup is given that weight times x^c, for a whole number x of each kind. Any
//! series that uses everybody has the same product of the x, so they cannot bias the draw. They are fitted only to make
//! such a series likely.
//!
//! The last few teams are not left to luck. A table has the weight of all the ways in which they can use up each remainder,
//! and a try goes on with a chance in proportion to that. The method is known as probabilistic divide and conquer.
//!
//! Under a balance, a try first picks the least sum that a team is to have, and keeps to the makeups that fit it. Every choice
//! throws for the same ranges, those of the heaviest, and a number that it has no use for ends the try.

use dashu_int::UBig;
use rustc_hash::FxHashMap;

use super::kinds::{Kinds, Lister};
use super::rules::{Judge, Rules};
use crate::arrangement::effort::{Effort, STEP};
use crate::arrangement::paths::holder;
use crate::budget::{Cost, SLOT};
use crate::error::{ErrorKind, Result};
use crate::exact::factorial;
use crate::random::Throws;

const FITTINGS: usize = 60;

/// The x are scaled up until the least is this, so that rounding them costs little, or until the weights fill a word.
pub(super) const FINENESS: f64 = 24.0;
const MOST_WEIGHT: f64 = 1e17;

/// In larger teams a word has no room for x of any use.
const LARGEST_TEAM: usize = 16;

/// A balance that allows more least sums than this is left to the judge.
const MOST_BANDS: usize = 12;

pub(super) struct Independent<'a> {
    rules: &'a Rules,
    kinds: Kinds<'a>,
    bands: Vec<Band>,
    /// The greatest total weight of any band's menu, for each size.
    widest: Vec<u64>,
    /// How many teams the tables cover, and the greatest weight in any of them for that many.
    tail: usize,
    heaviest: UBig,
}

/// The arrangements whose lightest team has one sum, or all of them.
struct Band {
    least: Option<i128>,
    /// For the smaller size of team, and for the larger if there is one.
    menus: Vec<Menu>,
    /// For the last 0, 1, 2, … teams: the weight of all their series of makeups, by the units that they use.
    tails: Vec<Tail>,
}

type Tail = FxHashMap<u128, UBig>;

/// The makeups of one size.
struct Menu {
    makeups: Vec<u128>,
    /// Their weights, added up to and including each.
    ends: Vec<u64>,
}

/// A makeup before it has its weight.
struct Makeup {
    units: u128,
    /// Its kinds, once for each unit.
    kinds: Vec<usize>,
    /// The factorial of its size over that of each of its numbers.
    orders: u64,
    sum: i128,
}

impl<'a> Independent<'a> {
    /// It keeps the quotas that chance would often break. Each other one would cost more tries here than with the judge.
    pub(super) fn new(rules: &'a Rules, fineness: f64, effort: &mut Effort) -> Result<Self> {
        let sizes = rules.share(rules.people);
        if *sizes.end() > LARGEST_TEAM {
            return Err(ErrorKind::TooTight.into());
        }
        let kept = rules.quotas.partition_point(|quota| quota.len().saturating_pow(2) >= 2 * rules.teams);
        let balance = rules.balance.as_ref().filter(|balance| balance.within < MOST_BANDS as i128);
        let kinds = Kinds::new(rules, kept, balance, effort)?;
        let mut by_size: Vec<Vec<Makeup>> = sizes.clone().map(|_| Vec::new()).collect();
        for (after, _) in Lister::new(&kinds, false).teams(kinds.start(), rules.teams - 1, effort)? {
            effort.spend((FITTINGS * (10 + 3 * sizes.end())) as f64)?;
            let units = kinds.tally.full - after.left;
            let counts = || (0..kinds.units.len()).map(|kind| (kind, kinds.tally.get(units, kind)));
            let size: usize = counts().map(|(kind, count)| count * kinds.size(kind)).sum();
            let orders = factorial(size) / counts().map(|(_, count)| factorial(count)).product::<UBig>();
            let sum = counts().map(|(kind, count)| kinds.sum(kind) * count as i128).sum();
            let kinds = counts().flat_map(|(kind, count)| std::iter::repeat_n(kind, count)).collect();
            let orders = u64::try_from(orders).unwrap_or(0);
            by_size[size - sizes.start()].push(Makeup { units, kinds, orders, sum });
        }
        if by_size.iter().any(Vec::is_empty) {
            return Err(ErrorKind::Impossible.into());
        }
        let factors = whole(fitted(&by_size, &kinds, rules), &by_size, &kinds, fineness);
        let band = |least: Option<i128>| {
            let sums = least.zip(balance).map(|(least, balance)| least..=least + balance.within);
            let fits = |makeup: &&Makeup| sums.as_ref().is_none_or(|sums| sums.contains(&makeup.sum));
            let menus = by_size.iter().map(|makeups| Menu::new(makeups.iter().filter(fits), &factors));
            let tails = vec![[(0, UBig::ONE)].into_iter().collect()];
            Ok(Band { least, menus: menus.collect::<Option<_>>().ok_or(ErrorKind::TooTight)?, tails })
        };
        let bands: Vec<Band> = match balance {
            Some(balance) => balance.least_sums(rules.teams).map(Some).map(band).collect::<Result<_>>()?,
            None => vec![band(None)?],
        };
        let widest =
            |size: usize| bands.iter().filter_map(|band| band.menus[size].ends.last().copied()).max();
        let widest = (0..by_size.len()).map(widest).collect::<Option<_>>().ok_or(ErrorKind::Impossible)?;
        Ok(Self { rules, kinds, bands, widest, tail: 0, heaviest: UBig::ONE })
    }

    /// Whether it keeps the balance too, if there is one.
    pub(super) fn is_thorough(&self) -> bool {
        self.rules.balance.is_none() || self.bands[0].least.is_some()
    }

    /// Roughly how many draws so much work would give.
    ///
    /// What a try uses of each kind spreads as the root of the number of teams, and must come within what the last
    /// teams can make up for.
    pub(super) fn expected_draws(&self, work: f64) -> f64 {
        let (teams, tail) = (self.rules.teams, self.tail.max(1));
        let for_each_kind = (tail as f64 / teams as f64).sqrt();
        let of_kinds: f64 = (1..self.kinds.units.len()).map(|_| for_each_kind).product();
        let of_bands: f64 =
            self.bands.iter().map(|band| self.fit(band)).sum::<f64>() / self.bands.len() as f64;
        of_kinds * of_bands * work / (STEP * teams as f64)
    }

    /// How much less likely a try is in a band that is not the heaviest, or whose sums are off the mean.
    fn fit(&self, band: &Band) -> f64 {
        let Some(balance) = &self.rules.balance else { return 1.0 };
        let mean = balance.total as f64 / self.rules.teams as f64;
        let moments = |(menu, &widest): (&Menu, &u64)| {
            let (mut total, mut first, mut second) = (0.0, 0.0, 0.0);
            for (makeup, weight) in menu.weighted() {
                let sums = (0..self.kinds.units.len())
                    .map(|kind| self.kinds.sum(kind) * self.kinds.tally.get(makeup, kind) as i128);
                let (off, weight) = (sums.sum::<i128>() as f64 - mean, weight as f64);
                (total, first, second) = (total + weight, first + weight * off, second + weight * off * off);
            }
            [total / widest as f64, first / total, second / total - first * first / (total * total)]
        };
        let by_size: Vec<[f64; 3]> = band.menus.iter().zip(&self.widest).map(moments).collect();
        let (mut kept, mut off, mut variance) = (1.0, 0.0, 1.0);
        for [share, own_off, own_variance] in (0..self.rules.teams).map(|team| by_size[self.size_of(team)]) {
            (kept, off, variance) = (kept * share, off + own_off, variance + own_variance);
        }
        // The bell curve, in arithmetic that every platform rounds alike.
        kept / (0..8).fold(1.0 + off * off / (2.0 * variance) / 256.0, |power, _| power * power)
    }

    /// Which menu a team takes from. The larger teams come first.
    fn size_of(&self, team: usize) -> usize {
        usize::from(team < self.rules.people % self.rules.teams)
    }

    /// Puts more teams into the tables, up to `most`, for as long as the effort lasts.
    pub(super) fn lengthen(&mut self, most: usize, effort: &mut Effort) -> Result<()> {
        while self.tail < most {
            let (size, bits) =
                (self.size_of(self.rules.teams - 1 - self.tail), 60.0 * (self.tail + 1) as f64);
            let work = |band: &Band| band.menus[size].makeups.len() as f64 * (70.0 + bits / 10.0);
            effort.foresee(
                self.bands.iter().map(|band| work(band) * band.tails[self.tail].len() as f64).sum(),
            )?;
            let longer = |band: &Band| {
                let (tally, mut longer) = (&self.kinds.tally, Tail::default());
                for (used, weight) in &band.tails[self.tail] {
                    let (known, left) = (longer.len(), tally.full - used);
                    for (makeup, own) in
                        band.menus[size].weighted().filter(|&(makeup, _)| tally.less(left, makeup).is_some())
                    {
                        *longer.entry(used + makeup).or_default() += weight * own;
                    }
                    effort.hold((longer.len() - known) as f64 * (SLOT + Cost::bytes_of_count(bits)))?;
                    effort.spend(work(band))?;
                }
                Ok(longer)
            };
            let longer: Vec<Tail> = self.bands.iter().map(longer).collect::<Result<_>>()?;
            self.heaviest
                .clone_from(longer.iter().flat_map(Tail::values).max().ok_or(ErrorKind::Impossible)?);
            self.bands.iter_mut().zip(longer).for_each(|(band, tail)| band.tails.push(tail));
            self.tail += 1;
        }
        Ok(())
    }

    pub(super) fn try_once(
        &self,
        judge: &mut Judge,
        throws: &mut Throws,
        work: &mut f64,
    ) -> Result<Option<Vec<Vec<usize>>>> {
        let band = &self.bands[throws.below(self.bands.len() as u64)? as usize];
        let Some(makeups) = self.makeups(band, throws, work)? else { return Ok(None) };
        *work += 2.0 * STEP * self.rules.people as f64;
        let mut hats = self.kinds.hats();
        let teams: Vec<Vec<usize>> = makeups
            .into_iter()
            .map(|makeup| self.kinds.fill(makeup, &mut hats, throws))
            .collect::<Result<_>>()?;
        // Teams with close sums fit several bands, and must come from only one.
        let lightest = || {
            self.rules.balance.as_ref().and_then(|balance| teams.iter().map(|team| balance.sum(team)).min())
        };
        judge.start();
        let is_fine = (band.least.is_none() || band.least == lightest())
            && teams.iter().all(|team| judge.accepts(team));
        Ok(is_fine.then_some(teams))
    }

    /// A makeup for each team, if they use everybody up.
    fn makeups(&self, band: &Band, throws: &mut Throws, work: &mut f64) -> Result<Option<Vec<u128>>> {
        let (tally, teams) = (&self.kinds.tally, self.rules.teams);
        let (mut left, mut makeups) = (tally.full, Vec::with_capacity(teams));
        for size in (0..teams - self.tail).map(|team| self.size_of(team)) {
            *work += 2.0 * STEP;
            let makeup = band.menus[size].holder(throws.below(self.widest[size])?);
            let Some(rest) = makeup.and_then(|makeup| tally.less(left, makeup)) else { return Ok(None) };
            makeups.push(std::mem::replace(&mut left, rest) - rest);
        }
        if !band.tails[self.tail].contains_key(&left) {
            return Ok(None);
        }
        // A number past the weight of what is left has no holder, which ends the try.
        let mut number = throws.below_any(&self.heaviest)?;
        for later in band.tails.iter().rev().skip(1) {
            let menu = &band.menus[self.size_of(makeups.len())];
            *work += 500.0 + 40.0 * menu.makeups.len() as f64;
            let ways = |(makeup, own)| Some(((makeup, own), later.get(&tally.less(left, makeup)?)? * own));
            let Some((makeup, own)) = holder(&mut number, menu.weighted().filter_map(ways)) else {
                return Ok(None);
            };
            (number, left) = (number / own, left - makeup);
            makeups.push(makeup);
        }
        Ok(Some(makeups))
    }
}

impl Menu {
    /// Unless the weights overflow.
    fn new<'a>(makeups: impl Iterator<Item = &'a Makeup>, factors: &[u64]) -> Option<Self> {
        let mut total = 0u64;
        let with_end = |makeup: &Makeup| {
            let weight = makeup
                .kinds
                .iter()
                .try_fold(makeup.orders, |weight, &kind| weight.checked_mul(factors[kind]))?;
            total = total.checked_add(weight).filter(|&total| total < 1 << 63)?;
            Some((makeup.units, total))
        };
        let (makeups, ends) = makeups.map(with_end).collect::<Option<_>>()?;
        Some(Self { makeups, ends })
    }

    fn weighted(&self) -> impl Iterator<Item = (u128, u64)> {
        let weights = self.ends.iter().scan(0, |start, &end| Some(end - std::mem::replace(start, end)));
        self.makeups.iter().copied().zip(weights)
    }

    fn holder(&self, number: u64) -> Option<u128> {
        self.makeups.get(self.ends.partition_point(|&end| end <= number)).copied()
    }
}

impl Makeup {
    fn weight(&self, factors: &[f64]) -> f64 {
        self.kinds.iter().fold(self.orders as f64, |weight, &kind| weight * factors[kind])
    }
}

/// The x under which the teams use each kind up on average. It takes only arithmetic that every platform rounds alike.
fn fitted(by_size: &[Vec<Makeup>], kinds: &Kinds, rules: &Rules) -> Vec<f64> {
    let wanted: Vec<f64> = kinds.units.iter().map(|units| units.len() as f64).collect();
    let mut factors: Vec<f64> = wanted.iter().map(|units| units / rules.people as f64).collect();
    let larger = rules.people % rules.teams;
    for _ in 0..FITTINGS {
        let mut used = vec![0.0; factors.len()];
        for (makeups, teams) in by_size.iter().zip([rules.teams - larger, larger]) {
            let total: f64 = makeups.iter().map(|makeup| makeup.weight(&factors)).sum();
            for makeup in makeups {
                let expected = teams as f64 * makeup.weight(&factors) / total;
                makeup.kinds.iter().for_each(|&kind| used[kind] += expected);
            }
        }
        for (kind, factor) in factors.iter_mut().enumerate() {
            *factor *= (wanted[kind] / used[kind]).sqrt().clamp(0.5, 2.0);
        }
    }
    factors
}

/// Multiplying each x by one number for each of its people changes no team's chances.
fn whole(mut factors: Vec<f64>, by_size: &[Vec<Makeup>], kinds: &Kinds, fineness: f64) -> Vec<u64> {
    const GROWTH: f64 = 1.125;
    let grown = |value: f64, people: usize| (0..people).fold(value, |value, _| value * GROWTH);
    let largest = &by_size[by_size.len() - 1];
    let size = largest[0].kinds.iter().map(|&kind| kinds.size(kind)).sum();
    let mut total: f64 = largest.iter().map(|makeup| makeup.weight(&factors)).sum();
    while total > 0.0 && grown(total, size) < MOST_WEIGHT && factors.iter().any(|&factor| factor < fineness) {
        total = grown(total, size);
        factors.iter_mut().enumerate().for_each(|(kind, factor)| *factor = grown(*factor, kinds.size(kind)));
    }
    factors.into_iter().map(|factor| (factor.round() as u64).max(1)).collect()
}
