//! What is exactly true of the sum of a chain that adds around its cycles. The graph is whole, and has no trap.

use std::collections::VecDeque;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::graph::{Graph, Move, To};
use crate::accuracy::figures::Reach;
use crate::accuracy::growth::Growth;
use crate::budget::{Budget, Cost};
use crate::distribution::Distribution;
use crate::error::{ErrorKind, Result};
use crate::exact::fixed;

/// The search for an end is given up after trying this many moves.
const MOST_TRIED: usize = 20_000_000;

impl Graph {
    /// The least sum for a `sign` of 1, and the greatest for -1, by the method of Bellman and Ford.
    pub(crate) fn extreme(&self, sign: i64) -> Option<Reach> {
        let endless = if sign > 0 { Reach::Down } else { Reach::Up };
        let components = self.components(|one| one.added * sign <= 0);
        let gains = |state: usize| {
            self.moves(state).iter().any(|one| one.added * sign < 0 && components.is_within(self, state, one))
        };
        if (0..self.len()).any(gains) {
            return Some(endless);
        }
        // For each state, the best sum so far and the length of its path. A path of more moves than states has a cycle.
        let (mut best, mut waiting, mut end) =
            (vec![(i128::MAX, 0); self.len()], VecDeque::from([(0, 0)]), i128::MAX);
        best[0].0 = 0;
        let mut tried = 0;
        while let Some((state, reached)) = waiting.pop_front() {
            let (so_far, length) = best[state];
            for one in self.moves(state).iter().filter(|_| reached == so_far) {
                let sum = so_far + i128::from(one.added * sign);
                tried += 1;
                match one.to {
                    To::End(_) => end = end.min(sum),
                    To::State(next) if sum < best[next].0 => {
                        best[next] = (sum, length + 1);
                        waiting.push_back((next, sum));
                    }
                    To::State(_) => {}
                }
            }
            if length > self.len() || tried > MOST_TRIED {
                return (length > self.len()).then_some(endless);
            }
        }
        Some(Reach::At((end * i128::from(sign)).into()))
    }

    /// A chain with an ending for each total of one part of the amounts, and those totals. `parted` gives that part of an
    /// amount, which no cycle may add to, and what the move is to add instead.
    pub(crate) fn by_totals(
        &self,
        parted: impl Fn(i64) -> (i64, i64),
        budget: &mut Budget,
    ) -> Result<(Self, Vec<i64>)> {
        let mut states = IndexSet::<(usize, i64), FxBuildHasher>::from_iter([(0, 0)]);
        let (mut totals, mut graph) = (IndexSet::<i64, FxBuildHasher>::default(), Self::default());
        while let Some(&(state, so_far)) = states.get_index(graph.len()) {
            let onward = |one: &Move| {
                let (part, added) = parted(one.added);
                let total = so_far.checked_add(part).ok_or(ErrorKind::NumberTooLarge)?;
                let to = match one.to {
                    To::State(next) => To::State(states.insert_full((next, total)).0),
                    To::End(_) => To::End(totals.insert_full(total).0),
                };
                Ok(Move { to, added, ways: one.ways.clone() })
            };
            graph.push(self.moves(state).iter().map(onward).collect::<Result<Vec<_>>>()?);
            budget.admit(Cost::bytes(100.0 * graph.size() as f64))?;
            budget.spend(150.0 * self.moves(state).len() as f64)?;
        }
        Ok((graph, totals.into_iter().collect()))
    }

    /// A bound on the number of moves. If from every state half the runs end within n moves, it is n times a wait for heads.
    pub(crate) fn most_moves(&self, budget: &mut Budget) -> Result<Growth> {
        let moves = |state: usize| {
            let chance = |one: &Move| fixed::to_f64(fixed::of(&one.ways, self.total(state)));
            self.moves(state).iter().filter_map(|one| Some((self.target(one)?, chance(one)))).collect()
        };
        let moves: Vec<Vec<(usize, f64)>> = (0..self.len()).map(moves).collect();
        let (mut running, mut taken) = (vec![1.0; self.len()], 0.0);
        // The gap to a half covers the rounding of floats.
        while running.iter().any(|&chance| chance > 0.49) {
            let still =
                |moves: &Vec<(usize, f64)>| moves.iter().map(|&(to, chance)| chance * running[to]).sum();
            (running, taken) = (moves.iter().map(still).collect(), taken + 1.0);
            budget.spend(40.0 + 3.0 * self.size() as f64)?;
        }
        Ok(Growth::at_most(taken).times(Growth::tries(0.5)))
    }

    /// The exact odds of the sum with everything from `top` up as `top`, if only a last move can take away from it.
    /// The sum so far goes into the state, and a run that is sure to reach the top ends there.
    pub(crate) fn capped(&self, top: i64, budget: &mut Budget) -> Result<Option<Distribution>> {
        let is_last = |one: &&Move| matches!(one.to, To::End(_));
        let lowest_last = self.all_moves().iter().filter(is_last).map(|one| one.added).min().unwrap_or(0);
        let Some(enough) = top
            .checked_sub(lowest_last)
            .filter(|_| self.all_moves().iter().all(|one| is_last(&one) || one.added >= 0))
        else {
            return Ok(None);
        };
        let (mut states, mut graph) =
            (IndexSet::<(usize, i64), FxBuildHasher>::from_iter([(0, 0)]), Self::default());
        while let Some(&(state, so_far)) = states.get_index(graph.len()) {
            graph.push(self.moves(state).iter().map(|one| {
                let sum = so_far.saturating_add(one.added);
                let (to, added) = match one.to {
                    To::State(next) if sum < enough => (To::State(states.insert_full((next, sum)).0), 0),
                    To::State(_) => (To::End(0), top),
                    To::End(_) => (To::End(0), sum.min(top)),
                };
                Move { to, added, ways: one.ways.clone() }
            }));
            budget.admit(Cost::bytes(100.0 * graph.size() as f64))?;
            budget.spend(150.0 * self.moves(state).len() as f64)?;
        }
        Ok(Some(graph.endings(&vec![0; graph.len()], budget)?.relabelled(|(_, sum)| sum).into()))
    }
}
