//! The values of a cycle under one policy, by Gaussian elimination in floats.
//!
//! The members come in the order in which a search left them. Each then depends only on the few that close a cycle
//! around it, so rows stay short.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::cycle::Cycle;
use crate::budget::{Budget, Claim};
use crate::error::Result;

/// It gives up past this many steps for each link, and a few more.
const STEPS_A_LINK: usize = 200;
const SPARE_STEPS: usize = 100_000_000;
const STEP_WORK: f64 = 4.0;

#[derive(Default)]
pub(super) struct Elimination {
    /// By member: its value is its constant plus its terms, which are all of later members. Each has where they end.
    rows: Vec<(f64, usize)>,
    terms: Vec<(u32, f64)>,
    /// The row at hand: its weights by member, and which those are.
    weights: Vec<Option<f64>>,
    earlier: BinaryHeap<Reverse<u32>>,
    later: Vec<u32>,
    /// Whether this cycle's rows were found to fill up.
    is_too_full: bool,
}

impl Elimination {
    pub(super) fn reset(&mut self) {
        self.is_too_full = false;
    }

    /// Sets the values, unless that would take too long.
    pub(super) fn solve(&mut self, cycle: &mut Cycle, budget: &mut Budget) -> Result<bool> {
        let (outside, mut steps, mut claim) = (cycle.len() as u32, 0, Claim::default());
        let (most_steps, most_terms) =
            (STEPS_A_LINK * cycle.links.len() + SPARE_STEPS, budget.spare_bytes() / 32.0);
        self.rows.clear();
        self.terms.clear();
        self.weights.resize(cycle.len(), None);
        for member in 0..outside {
            self.is_too_full |=
                steps > most_steps || self.terms.len() as f64 > most_terms + 2.0 * cycle.links.len() as f64;
            if self.is_too_full {
                return Ok(false);
            } else if cycle.values[member as usize].is_nan() {
                self.rows.push((f64::NAN, self.terms.len()));
                continue;
            }
            let (mut constant, before) = (0.0, steps);
            for link in cycle.followed(member as usize) {
                constant += link.constant;
                if link.to < member {
                    steps += self.substitute(link.to, link.weight, member, &mut constant);
                } else if link.to < outside {
                    self.add(link.to, link.weight, member);
                }
            }
            while let Some(Reverse(earlier)) = self.earlier.pop() {
                let weight = self.weights[earlier as usize].take().unwrap_or(0.0);
                steps += self.substitute(earlier, weight, member, &mut constant);
            }
            let scale = self.weights[member as usize].take().map_or(1.0, |own| 1.0 / (1.0 - own).max(1e-30));
            for later in self.later.drain(..) {
                self.terms.extend(self.weights[later as usize].take().map(|weight| (later, weight * scale)));
            }
            self.rows.push((constant * scale, self.terms.len()));
            budget.spend(STEP_WORK * (steps - before + 2) as f64)?;
            claim.set(32.0 * self.terms.len() as f64, budget)?;
        }
        for member in (0..outside).rev() {
            let terms = self.terms[self.terms_of(member)].iter();
            let value = terms.map(|&(later, weight)| weight * cycle.values[later as usize]).sum::<f64>();
            cycle.values[member as usize] = self.rows[member as usize].0 + value;
        }
        Ok(true)
    }

    #[inline]
    fn terms_of(&self, member: u32) -> std::ops::Range<usize> {
        member.checked_sub(1).map_or(0, |before| self.rows[before as usize].1)..self.rows[member as usize].1
    }

    /// Adds so many times the row of an earlier member to that at hand, and gives the steps that took.
    #[inline]
    fn substitute(&mut self, earlier: u32, times: f64, member: u32, constant: &mut f64) -> usize {
        *constant += times * self.rows[earlier as usize].0;
        let terms = self.terms_of(earlier);
        for place in terms.clone() {
            let (other, weight) = self.terms[place];
            self.add(other, times * weight, member);
        }
        terms.len() + 1
    }

    #[inline]
    fn add(&mut self, other: u32, weight: f64, member: u32) {
        if let Some(known) = &mut self.weights[other as usize] {
            *known += weight;
            return;
        }
        self.weights[other as usize] = Some(weight);
        if other < member { self.earlier.push(Reverse(other)) } else { self.later.push(other) }
    }
}
