//! Settles by exact arithmetic the choices that floats leave in doubt, so that the play is proved to be the best.
//!
//! Only the options that may be the best are followed, and only what lies beyond a doubtful choice is worked out. All
//! values are whole numbers of one unit, which is made finer when a division needs it.

use std::collections::BTreeMap;

use dashu_int::ops::{BitTest, Gcd, UnsignedAbs};
use dashu_int::{IBig, UBig};
use rustc_hash::FxHashMap;

use super::arena::{Arena, END, Edge, Turn};
use super::components::{Components, is_a_cycle};
use super::cycle::{Cycle, Link};
use super::numbers::{CERTAIN, Ways};
use super::play::{Play, Unsolved};
use super::worth::Worth;
use crate::budget::{Budget, Claim, Cost};
use crate::error::{ErrorKind, Result};
use crate::exact::linear::{Solution, System};

const MOST_ROUNDS: usize = 200;

#[derive(Default)]
pub(super) struct Exact {
    /// By node: whether all play from it is proved.
    is_settled: Vec<bool>,
    /// By node: its place among the values, plus 1.
    places: Vec<u32>,
    /// Each in the unit that has this place.
    values: Vec<(IBig, usize)>,
    /// Each divides the next, and the last is in use.
    units: Vec<UBig>,
    /// By the place of an earlier unit: how many of the last make it.
    scales: FxHashMap<usize, UBig>,
    ways: Ways,
    claim: Claim,
}

/// Whether an edge may be followed by the best play.
fn may_follow(arena: &Arena, worths: &[Worth], node: u32, place: usize) -> bool {
    let turn = arena.turn(node);
    turn == Turn::Chance || {
        let (own, option) =
            (worths[node as usize], Worth::of_edge(arena.edges(node)[place], &arena.numbers, worths));
        turn.sign() * (own.mean - option.mean) <= own.error + option.error
    }
}

impl Play {
    pub(crate) fn is_settled(&self, node: u32) -> bool {
        self.exact.is_settled.get(node as usize) == Some(&true)
    }

    /// The game has been solved in floats.
    pub(super) fn settle(&mut self, arena: &Arena, root: u32, budget: &mut Budget) -> Result<(), Unsolved> {
        let Self { worths, policy, exact, .. } = self;
        exact.is_settled.resize(arena.len(), false);
        exact.places.resize(arena.len(), 0);
        if exact.is_settled[root as usize] {
            return Ok(());
        } else if exact.units.is_empty() {
            exact.units.push(UBig::ONE);
            exact.keep(END, IBig::ZERO, budget)?;
        }
        let (mut is_seen, mut waiting, mut doubtful) = (exact.is_settled.clone(), vec![root], Vec::new());
        while let Some(node) = waiting.pop() {
            let (edges, mut options) = (arena.edges(node), 0);
            for (_, edge) in
                edges.iter().enumerate().filter(|&(place, _)| may_follow(arena, worths, node, place))
            {
                options += 1;
                waiting.extend((!std::mem::replace(&mut is_seen[edge.to as usize], true)).then_some(edge.to));
            }
            doubtful.extend((options > 1 && arena.turn(node) != Turn::Chance).then_some(node));
            budget.spend(10.0 * edges.len() as f64)?;
        }
        let (mut components, mut members) = (Components::default(), Vec::new());
        components.make_room(arena);
        (0..)
            .zip(&exact.places)
            .filter(|(_, place)| **place > 0)
            .for_each(|(node, _)| components.set_done(node));
        let follows = |node, place| may_follow(arena, worths, node, place);
        for node in doubtful {
            components.enter(node);
            while components.next(arena, follows, &mut members) {
                let mut part = Part { exact, arena, policy, follows: &follows, budget };
                part.take_in_amounts(&members)?;
                if is_a_cycle(&members, arena) { part.cycle(&mut members)? } else { part.node(members[0])? }
            }
        }
        is_seen[root as usize] = true;
        exact.is_settled = is_seen;
        Ok(())
    }
}

impl Exact {
    fn unit(&self) -> &UBig {
        &self.units[self.units.len() - 1]
    }

    fn refine(&mut self, factor: &UBig, budget: &mut Budget) -> Result<()> {
        if !factor.is_one() {
            self.units.push(self.unit() * factor);
            self.scales.clear();
            self.claim.add(Cost::bytes_of_count(self.unit().bit_len() as f64), budget)?;
        }
        Ok(())
    }

    fn keep(&mut self, node: u32, value: IBig, budget: &mut Budget) -> Result<()> {
        self.claim.add(40.0 + 2.0 * Cost::bytes_of_count(value.bit_len() as f64), budget)?;
        self.values.push((value, self.units.len() - 1));
        self.places[node as usize] = self.values.len() as u32;
        Ok(())
    }

    /// The amount of an edge, and with it the node that it leads to if that is known.
    fn known(&mut self, edge: Edge, arena: &Arena, budget: &mut Budget) -> Result<IBig> {
        let (last, bits) = (self.units.len() - 1, self.unit().bit_len() as f64);
        budget.spend(60.0 + bits / 20.0)?;
        let mut value = IBig::ZERO;
        if let Some(place) = self.places[edge.to as usize].checked_sub(1) {
            let (known, unit) = &mut self.values[place as usize];
            if *unit < last && !known.is_zero() {
                let scale =
                    self.scales.entry(*unit).or_insert_with(|| &self.units[last] / &self.units[*unit]);
                budget.spend(Cost::of_product(bits, scale.bit_len() as f64))?;
                (*known, *unit) = (&*known * &*scale, last);
            }
            value = if edge.is_negated() { -&*known } else { known.clone() };
        }
        if edge.amount() != 0 {
            let amount = arena.numbers.exact_amount(edge.amount());
            value += amount.numerator() * (self.unit() / amount.denominator());
        }
        Ok(value)
    }
}

/// The work on one component.
struct Part<'p, 'b> {
    exact: &'p mut Exact,
    arena: &'p Arena,
    policy: &'p mut [u32],
    follows: &'p dyn Fn(u32, usize) -> bool,
    budget: &'p mut Budget<'b>,
}

impl Part<'_, '_> {
    /// Makes the unit fine enough for the fractions that the members add.
    fn take_in_amounts(&mut self, members: &[u32]) -> Result<()> {
        for edge in members.iter().flat_map(|&node| self.arena.edges(node)).filter(|edge| edge.amount() != 0)
        {
            let below = self.arena.numbers.exact_amount(edge.amount()).denominator();
            if !below.is_one() {
                self.exact.refine(&(below / below.gcd(self.exact.unit())), self.budget)?;
            }
        }
        Ok(())
    }

    fn node(&mut self, node: u32) -> Result<()> {
        let (turn, edges) = (self.arena.turn(node), self.arena.edges(node));
        if turn != Turn::Chance {
            let (value, tied) =
                self.best_options(node, |part, edge| part.exact.known(edge, part.arena, part.budget))?;
            self.policy[node as usize] = tied[0];
            return self.exact.keep(node, value, self.budget);
        }
        let (mut sum, mut ways) = (IBig::ZERO, std::mem::take(&mut self.exact.ways));
        for (&edge, ways) in
            edges.iter().zip(&ways.of(edges.iter().map(|edge| edge.label), &self.arena.numbers).each)
        {
            sum += self.exact.known(edge, self.arena, self.budget)? * ways;
        }
        let common = (&sum % &ways.total).unsigned_abs().gcd(&ways.total);
        self.exact.refine(&(&ways.total / &common), self.budget)?;
        self.exact.ways = ways;
        self.exact.keep(node, sum / common, self.budget)
    }

    /// The value of a choice, and the places of the options that have it.
    fn best_options(
        &mut self,
        node: u32,
        mut worth: impl FnMut(&mut Self, Edge) -> Result<IBig>,
    ) -> Result<(IBig, Vec<u32>)> {
        let (mut best, mut tied, is_best) = (IBig::ZERO, Vec::new(), self.arena.turn(node) == Turn::Best);
        for (place, &edge) in self.arena.edges(node).iter().enumerate() {
            if (self.follows)(node, place) {
                let value = worth(self, edge)?;
                if tied.is_empty() || value != best && (value > best) == is_best {
                    (best, tied) = (value, vec![place as u32]);
                } else if value == best {
                    tied.push(place as u32);
                }
            }
        }
        Ok((best, tied))
    }

    /// Policy iteration, from the policy of the floats. That is nearly always the best already.
    fn cycle(&mut self, members: &mut [u32]) -> Result<(), Unsolved> {
        let (found, arena) = (members.to_vec(), self.arena);
        // Nodes that were found together lie together, which keeps the matrix banded.
        members.sort_unstable();
        for round in 0..MOST_ROUNDS {
            let Solution { numerators, denominator } = self.values_as_played(members)?;
            let (mut tied, mut switches) = (FxHashMap::default(), 0);
            for &node in members.iter().filter(|&&node| arena.turn(node) != Turn::Chance) {
                let worth = |part: &mut Self, edge: Edge| {
                    let inner =
                        members.binary_search(&edge.to).map_or(IBig::ZERO, |place| numerators[place].clone());
                    let known = part.exact.known(edge, arena, part.budget)? * &denominator;
                    Ok(if edge.is_negated() { known - inner } else { known + inner })
                };
                let (best, taken) = (self.best_options(node, worth)?.1, self.policy[node as usize]);
                let is_beaten = !best.contains(&taken);
                // One at a time, two players are unlikely to chase each other round.
                let stays = !is_beaten || round > 10 && switches > 0;
                switches += usize::from(is_beaten);
                tied.insert(node, (if stays { taken } else { best[0] }, best));
            }
            let is_allowed = |node: u32, place: u32| {
                if switches == 0 { tied[&node].1.contains(&place) } else { tied[&node].0 == place }
            };
            if !self.take_the_first_that_end(&found, is_allowed)? {
                return Err(Unsolved::Endless(found));
            } else if switches == 0 {
                let common = numerators
                    .iter()
                    .fold(denominator.clone(), |common, next| (next % &common).unsigned_abs().gcd(common));
                self.exact.refine(&(denominator / &common), self.budget)?;
                for (&node, value) in members.iter().zip(numerators) {
                    self.exact.keep(node, value / &common, self.budget)?;
                }
                return Ok(());
            }
        }
        Err(ErrorKind::NoBound.into())
    }

    fn values_as_played(&mut self, members: &[u32]) -> Result<Solution> {
        let (mut rows, mut right, mut ways) = (Vec::new(), Vec::new(), Ways::default());
        for (place, &node) in members.iter().enumerate() {
            let (edges, is_chance) = (self.arena.edges(node), self.arena.turn(node) == Turn::Chance);
            let edges = if is_chance { edges } else { &edges[self.policy[node as usize] as usize..][..1] };
            ways.of(
                edges.iter().map(|edge| if is_chance { edge.label } else { CERTAIN }),
                &self.arena.numbers,
            );
            let (mut row, mut known) =
                (BTreeMap::from([(place, IBig::from(ways.total.clone()))]), IBig::ZERO);
            for (&edge, ways) in edges.iter().zip(&ways.each) {
                known += self.exact.known(edge, self.arena, self.budget)? * ways;
                if let Ok(column) = members.binary_search(&edge.to) {
                    *row.entry(column).or_default() +=
                        ways * IBig::from(if edge.is_negated() { 1 } else { -1 });
                }
            }
            rows.push(row.into_iter().collect());
            right.push(known);
        }
        System::of_game(rows, self.budget)?.solve(right, self.budget)
    }

    /// Sets the policy, unless play cannot end by the options that are allowed.
    fn take_the_first_that_end(
        &mut self,
        members: &[u32],
        is_allowed: impl Fn(u32, u32) -> bool,
    ) -> Result<bool> {
        let places: FxHashMap<u32, u32> = members.iter().copied().zip(0..).collect();
        let mut cycle = Cycle::default();
        cycle.reset(members.len());
        for (member, &node) in members.iter().enumerate() {
            let is_chance = self.arena.turn(node) == Turn::Chance;
            let is_open = |place: u32| is_chance || is_allowed(node, place);
            for (edge, place) in self.arena.edges(node).iter().zip(0..) {
                let to = places.get(&edge.to).copied().unwrap_or(members.len() as u32);
                // A later option is a greater loss.
                let constant = if is_open(place) { -f64::from(place) } else { f64::NAN };
                cycle.links.push(Link { to, weight: 1.0, constant });
            }
            cycle.policy[member] =
                (0..self.arena.edges(node).len() as u32).find(|&place| is_open(place)).unwrap_or(0);
            cycle.close(if is_chance { Turn::Chance } else { Turn::Best });
        }
        cycle.make_it_end(self.budget)?;
        let ends = cycle.values.iter().all(|value| !value.is_nan());
        members
            .iter()
            .zip(cycle.policy)
            .filter(|_| ends)
            .for_each(|(&node, taken)| self.policy[node as usize] = taken);
        Ok(ends)
    }
}
