//! Fills one place after another, and breaks no `never` on the way. It serves many of those, where a hat would all but
//! always fail. The method is that of Huber and Law (2008) for perfect matchings.
//!
//! A person who may still have r of the places has a factor g(r), and a state has the product U of its people's factors.
//! Each step goes to a next state with the chance U(next) / U(now), and the try ends with whatever chance is left over.
//! Along a whole try these chances cancel to 1 / U(start), which is the same for every arrangement.
//!
//! The chances of one step add up to at most S e^(−S/e), where S is the sum of 1 / g(r − 1) over those who may take the
//! place, provided that g(r) ≥ g(r − 1) e^(1 / (e g(r − 1))). That is never above 1.

use std::collections::BTreeMap;

use dashu_int::UBig;

use super::board::{Board, Judge};
use super::sizes::Sizes;
use crate::arrangement::effort::Effort;
use crate::arrangement::model::Person;
use crate::budget::Cost;
use crate::error::Result;
use crate::random::Throws;

/// Factors are whole numbers, of which this many make 1.
const ONE: u64 = 1 << 20;

/// Takes some chances over one total, and gives the place of one of them, or none with the chance that is left.
pub(super) type Choose<'a> = &'a mut dyn FnMut(&[UBig], &UBig) -> Result<Option<usize>>;

pub(super) struct Guided<'a> {
    board: &'a Board,
    /// g(r) for each r. g(0) is never used.
    factors: Vec<u64>,
    /// The greatest U(start) for any sizes of the things.
    greatest: UBig,
}

impl<'a> Guided<'a> {
    pub(super) fn new(board: &'a Board, effort: &mut Effort) -> Result<Self> {
        effort.spend(work_of_a_try(board.people))?;
        // Three terms of that exponential, with the last made larger to stand for the rest, all rounded up.
        let next = |&g: &u64| {
            let [g, one] = [g, ONE].map(u128::from);
            let more = (36_788 * one).div_ceil(100_000)
                + (6_767 * one * one).div_ceil(100_000 * g)
                + (one * one * one).div_ceil(100 * g * g);
            Some((g + more) as u64)
        };
        let factors: Vec<u64> =
            [0].into_iter().chain(std::iter::successors(Some(ONE), next)).take(board.people + 1).collect();
        let all: usize = board.loads.iter().map(std::ops::RangeInclusive::end).sum();
        let most = |person: &Person| {
            let barred = || person.never.iter().map(|&thing| &board.loads[thing as usize]);
            (board.people - barred().map(std::ops::RangeInclusive::start).sum::<usize>())
                .min(all - barred().map(std::ops::RangeInclusive::end).sum::<usize>())
        };
        let greatest = board.roster.people().iter().map(|person| UBig::from(factors[most(person)])).product();
        Ok(Self { board, factors, greatest })
    }

    pub(super) fn try_once(
        &self,
        sizes: &Sizes,
        judge: &mut Judge,
        throws: &mut Throws,
        work: &mut f64,
    ) -> Result<Option<Vec<usize>>> {
        let sizes = sizes.draw(throws, work)?;
        let Some(things) =
            self.filled(&sizes, &mut |chances, total| by_flips(chances, total, throws), work)?
        else {
            return Ok(None);
        };
        judge.placed(work, |person, _, _| Ok(Some(things[person])))
    }

    /// Each person's thing, under the `never`s alone.
    pub(super) fn filled(
        &self,
        sizes: &[usize],
        choose: Choose,
        work: &mut f64,
    ) -> Result<Option<Vec<usize>>> {
        let (people, roster, g) = (self.board.people, &self.board.roster, &self.factors);
        let open = |person: usize| {
            people - roster.people()[person].never.iter().map(|&thing| sizes[thing as usize]).sum::<usize>()
        };
        // Each person who has no thing yet, with the number of places that they may still have.
        let mut waiting: Vec<(usize, usize)> = (0..people).map(|person| (person, open(person))).collect();
        let (step, mut things) = (work_of_a_try(people) / people as f64, vec![0; people]);
        *work += step;
        if choose(&[waiting.iter().map(|&(_, open)| UBig::from(g[open])).product()], &self.greatest)?
            .is_none()
        {
            return Ok(None);
        }
        for thing in sizes.iter().enumerate().flat_map(|(thing, &size)| std::iter::repeat_n(thing, size)) {
            *work += step;
            // Those who may take the place, by how many they have open.
            let mut takers = BTreeMap::<usize, Vec<usize>>::new();
            for (at, &(_, open)) in
                waiting.iter().enumerate().filter(|(_, (person, _))| roster.may_have(*person, thing))
            {
                takers.entry(open).or_default().push(at);
            }
            let last_chance = takers.remove(&1).unwrap_or_default();
            let product = |less: usize| {
                takers
                    .iter()
                    .map(|(open, alike)| UBig::from(g[open - less]).pow(alike.len()))
                    .product::<UBig>()
            };
            let (after, before) = (product(1), product(0));
            // Somebody who may have no other place must have this one.
            let (options, chances): (Vec<&Vec<usize>>, Vec<UBig>) = match last_chance.len() {
                0 => takers
                    .iter()
                    .map(|(open, alike)| (alike, &after / g[open - 1] * ONE * alike.len()))
                    .unzip(),
                1 => (vec![&last_chance], vec![after]),
                _ => return Ok(None),
            };
            let Some(alike) = choose(&chances, &before)?.map(|option| options[option]) else {
                return Ok(None);
            };
            let Some(one) = choose(&vec![UBig::ONE; alike.len()], &alike.len().into())? else {
                return Ok(None);
            };
            takers.values().flatten().for_each(|&at| waiting[at].1 -= 1);
            things[waiting.swap_remove(alike[one]).0] = thing;
        }
        Ok(Some(things))
    }
}

fn work_of_a_try(people: usize) -> f64 {
    let (people, bits) = (people as f64, 14.0 * people as f64);
    people * (1500.0 + 40.0 * people + 6.0 * Cost::of_product(bits, bits))
}

/// Flips give the binary digits of a point from 0 to 1, and only as many as it takes to tell whose share holds it.
pub(super) fn by_flips(chances: &[UBig], total: &UBig, throws: &mut Throws) -> Result<Option<usize>> {
    let add = |sum: &mut UBig, chance: &UBig| {
        *sum += chance;
        Some(sum.clone())
    };
    let ends: Vec<UBig> = chances.iter().scan(UBig::ZERO, add).collect();
    debug_assert!(ends.last().is_none_or(|last| last <= total), "the bound holds");
    // The point is from `low` to `low + total`, where the ends are doubled for each flip.
    let (mut low, mut flips) = (UBig::ZERO, 0);
    loop {
        let share = ends.partition_point(|end| end << flips <= low);
        if ends.get(share).is_none_or(|end| &low + total <= end << flips) {
            return Ok(Some(share).filter(|&share| share < ends.len()));
        }
        (low, flips) = ((low << 1) + total * throws.below(2)?, flips + 1);
    }
}
