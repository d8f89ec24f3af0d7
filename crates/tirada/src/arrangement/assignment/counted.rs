//! Counts assignments thing by thing, knowing only how many units of each kind are left.

use std::ops::RangeInclusive;

use dashu_int::UBig;
use dashu_int::ops::BitTest;
use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::AssignmentOdds;
use super::board::{Board, Unit};
use super::sizes::later_sums;
use crate::arrangement::effort::Effort;
use crate::arrangement::paths::{Hat, Moves, Paths, Tally};
use crate::budget::Cost;
use crate::error::Result;
use crate::exact::{Count, Fraction, binomial};
use crate::random::Throws;

pub(super) struct Counted<'a> {
    board: &'a Board,
    /// The units that the rules treat alike.
    kinds: Vec<Vec<&'a Unit>>,
    tally: Tally,
    paths: Paths<u128>,
}

/// What one thing can take of a kind that has units left.
struct Offer<'a> {
    kind: usize,
    unit: &'a Unit,
    left: usize,
    /// Whether no later thing may have them.
    is_last_chance: bool,
    /// The most people that the offers after this one can add.
    later: usize,
}

impl<'a> Counted<'a> {
    pub(super) fn new(board: &'a Board, effort: &mut Effort) -> Result<Self> {
        effort.spend(100.0 * (board.people + board.loads.len()) as f64)?;
        let mut kinds: IndexMap<_, Vec<&Unit>, FxBuildHasher> = IndexMap::default();
        board.units.iter().for_each(|unit| {
            kinds.entry((unit.people.len(), &unit.never, &unit.groups)).or_default().push(unit);
        });
        let kinds: Vec<Vec<&Unit>> = kinds.into_values().collect();
        let (tally, things) = (Tally::new(kinds.iter().map(Vec::len))?, board.loads.len());
        let (least, most): (Vec<usize>, Vec<usize>) =
            board.loads.iter().map(|load| (*load.start(), *load.end())).unzip();
        let (needed_later, room_later) = (later_sums(&least), later_sums(&most));
        let may_have = |unit: &Unit, thing: &usize| unit.never.binary_search(thing).is_err();
        let last_chances: Vec<Option<usize>> =
            kinds.iter().map(|kind| (0..things).rfind(|thing| may_have(kind[0], thing))).collect();
        let paths = Paths::new(tally.full, things, effort, |thing, &state, moves| {
            moves.effort.spend(40.0 + 15.0 * kinds.len() as f64)?;
            let (mut offers, mut people, mut later) = (Vec::new(), 0, 0);
            for (kind, unit) in kinds.iter().map(|units| units[0]).enumerate().rev() {
                let left = tally.get(state, kind);
                people += left * unit.people.len();
                if left > 0 && may_have(unit, &thing) {
                    offers.push(Offer {
                        kind,
                        unit,
                        left,
                        is_last_chance: last_chances[kind] == Some(thing),
                        later,
                    });
                    later += left * unit.people.len();
                }
            }
            // What this thing leaves must be enough for the later ones, and not too much.
            let load = least[thing].max(people.saturating_sub(room_later[thing]))
                ..=most[thing].min(people.saturating_sub(needed_later[thing]));
            Lister { tally: &tally, load, groups: Vec::new() }.list(&offers, (state, 0), &UBig::ONE, moves)
        })?;
        Ok(Self { board, kinds, tally, paths })
    }

    /// Any unit of a kind is as likely to be in each of that kind's places.
    pub(super) fn draw(&self, throws: &mut Throws) -> Result<Vec<usize>> {
        let (steps, mut things) = (self.paths.draw(throws)?, vec![0; self.board.people]);
        let mut hats: Vec<Hat<&Unit>> = self.kinds.iter().cloned().map(Hat::new).collect();
        for (thing, step) in steps.enumerate() {
            for (kind, hat) in hats.iter_mut().enumerate() {
                for _ in 0..self.tally.get(step.from - step.to, kind) {
                    hat.take(throws)?.people.iter().for_each(|&person| things[person] = thing);
                }
            }
        }
        Ok(things)
    }

    pub(super) fn odds(&self, effort: &mut Effort) -> Result<AssignmentOdds> {
        let (things, total) = (self.board.loads.len(), self.paths.total());
        let bits = total.bit_len() as f64;
        effort.spend((self.kinds.len() * things) as f64 * 20.0 * Cost::of_product(bits, bits))?;
        let mut taken = vec![vec![UBig::ZERO; things]; self.kinds.len()];
        self.paths.each_move(effort, |thing, from, to, ways| {
            let counts = (0..taken.len()).map(|kind| (kind, self.tally.get(from - to, kind)));
            counts
                .filter(|(_, count)| *count > 0)
                .for_each(|(kind, count)| taken[kind][thing] += &ways * count);
        })?;
        let mut kind_of = vec![0; self.board.people];
        for (kind, units) in self.kinds.iter().enumerate() {
            units.iter().flat_map(|unit| &unit.people).for_each(|&person| kind_of[person] = kind);
        }
        let row = |(taken, units): (Vec<UBig>, &Vec<&Unit>)| {
            taken.into_iter().map(|ways| Fraction::of(ways, total * units.len())).collect()
        };
        Ok(AssignmentOdds {
            arrangements: Count(total.clone()),
            kind_of,
            chances: taken.into_iter().zip(&self.kinds).map(row).collect(),
        })
    }
}

/// Lists what one thing can get.
struct Lister<'a> {
    tally: &'a Tally,
    load: RangeInclusive<usize>,
    /// Those of which it has somebody.
    groups: Vec<usize>,
}

impl Lister<'_> {
    /// Decides the offers from the last, once the thing has `people` in so many `ways` and has `left` the rest.
    fn list(
        &mut self,
        offers: &[Offer],
        (left, people): (u128, usize),
        ways: &UBig,
        moves: &mut Moves<u128>,
    ) -> Result<()> {
        let Some((offer, others)) = offers.split_last() else {
            return if self.load.contains(&people) { moves.add(left, ways.clone()) } else { Ok(()) };
        };
        let (size, groups) = (offer.unit.people.len(), &offer.unit.groups);
        let most = if groups.is_empty() {
            offer.left
        } else {
            usize::from(!groups.iter().any(|group| self.groups.contains(group)))
        };
        let fewest = if offer.is_last_chance { offer.left } else { 0 }
            .max(self.load.start().saturating_sub(people + offer.later).div_ceil(size));
        for count in fewest..=most.min(self.load.end().saturating_sub(people) / size) {
            let long = count.min(offer.left - count) as f64;
            moves.effort.spend(30.0 + long * (15.0 + long / 8.0))?;
            let known = self.groups.len();
            self.groups.extend(groups.iter().filter(|_| count > 0));
            let more = if count == 0 || count == offer.left {
                ways.clone()
            } else {
                ways * binomial(offer.left as u64, count as u64)
            };
            self.list(
                others,
                (left - self.tally.one(offer.kind) * count as u128, people + count * size),
                &more,
                moves,
            )?;
            self.groups.truncate(known);
        }
        Ok(())
    }
}
