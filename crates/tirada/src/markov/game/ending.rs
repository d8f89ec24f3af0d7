//! Only play that surely ends counts. This makes the policy of a cycle such, and finds where that leaves the value in doubt.

use super::arena::Turn;
use super::cycle::{Cycle, Link};
use crate::budget::Budget;
use crate::error::Result;

/// Options that are closer than this share of their size may keep a stand-off going.
const NEAR: f64 = 1e-12;
/// A stand-off is looked for from no more members than this.
const MOST_SUSPECTS: usize = 64;

impl Cycle {
    /// Changes as few options as it must, and the cheapest, for play to end from every member. One from which no play
    /// surely ends becomes not a number. Tells whether it changed any.
    pub(super) fn make_it_end(&mut self, budget: &mut Budget) -> Result<bool> {
        let mut has_forced = false;
        loop {
            let mut ends = vec![false; self.len() + 1];
            ends[self.len()] = true;
            let mut most_loss = 0f64;
            while self.spread(&mut ends, Self::leads_out, budget)? > 0 {
                // One that was forced before and went back gains by staying, so another player may have to give way.
                let cheapest = |is_fresh: bool| {
                    let stuck = (0..self.len())
                        .filter(|&member| !ends[member] && self.was_forced[member] != is_fresh);
                    let losses = stuck.filter_map(|member| self.way_out(member, &ends)).map(|(loss, _)| loss);
                    losses.reduce(f64::min).map(|loss| (loss, is_fresh))
                };
                let Some((loss, is_fresh)) = cheapest(true).or_else(|| cheapest(false)) else { break };
                (most_loss, has_forced) = (loss.max(2.0 * most_loss), true);
                for member in 0..self.len() {
                    ends[member] = ends[member] || self.leads_out(member, &ends);
                    if !ends[member]
                        && self.was_forced[member] != is_fresh
                        && let Some((_, place)) = self.way_out(member, &ends).filter(|way| way.0 <= most_loss)
                    {
                        (self.policy[member], self.was_forced[member], ends[member]) = (place, true, true);
                    }
                }
            }
            if ends.iter().zip(&self.values).all(|(&ends, value)| ends || value.is_nan()) {
                return Ok(has_forced);
            }
            let mut is_lost: Vec<bool> = ends.iter().map(|ends| !ends).collect();
            self.spread(&mut is_lost, Self::must_be_lost, budget)?;
            self.values
                .iter_mut()
                .zip(is_lost)
                .filter(|(_, is_lost)| *is_lost)
                .for_each(|(value, _)| *value = f64::NAN);
        }
    }

    /// Adds to a set each member that passes a test, until none does. Gives how many are left out. Passes go each way in turn.
    fn spread(
        &self,
        set: &mut [bool],
        joins: impl Fn(&Self, usize, &[bool]) -> bool,
        budget: &mut Budget,
    ) -> Result<usize> {
        let mut others: Vec<usize> = (0..set.len() - 1).filter(|&member| !set[member]).collect();
        loop {
            let before = others.len();
            others.retain(|&member| {
                set[member] = joins(self, member, set);
                !set[member]
            });
            budget.spend(10.0 * before as f64)?;
            if others.len() == before || others.is_empty() {
                return Ok(others.len());
            }
            others.reverse();
        }
    }

    fn leads_out(&self, member: usize, ends: &[bool]) -> bool {
        let followed = self.followed(member);
        !self.values[member].is_nan()
            && followed.iter().any(|link| ends[link.to as usize])
            && followed.iter().all(|link| !self.worth(link).is_nan())
    }

    fn must_be_lost(&self, member: usize, is_lost: &[bool]) -> bool {
        let mut lost =
            self.links(member).iter().map(|link| is_lost[link.to as usize] || link.constant.is_nan());
        if self.turns[member] == Turn::Chance { lost.any(|lost| lost) } else { lost.all(|lost| lost) }
    }

    /// The least loss of an option that leads to the end, and its place.
    fn way_out(&self, member: usize, ends: &[bool]) -> Option<(f64, u32)> {
        let options = self.links(member).iter().zip(0..).filter(|_| self.turns[member] != Turn::Chance);
        let losses = options
            .filter(|(link, _)| ends[link.to as usize])
            .map(|(link, place)| (self.loss(member, link), place));
        losses.filter(|(loss, _)| !loss.is_nan()).min_by(|a, b| a.0.total_cmp(&b.0))
    }

    /// Whether one player can keep the game going for ever at no cost, while the other could end it only at a loss. Who
    /// gives way, and so the value, then depends on what endless play would be worth.
    pub(super) fn has_a_stand_off(&self, budget: &mut Budget) -> Result<bool> {
        let is_played = |member: usize, link: &Link| {
            self.turns[member] == Turn::Chance || self.loss(member, link) <= NEAR * self.values[member].abs()
        };
        let played = |member: usize| self.links(member).iter().filter(move |link| is_played(member, link));
        if (0..self.len()).all(|member| self.turns[member] == Turn::Chance || played(member).count() < 2) {
            return Ok(false);
        }
        // Each member is there twice, the second time with the players swapped, as they are after a subtraction.
        let outside = 2 * self.len();
        let after = |state: usize, link: &Link| {
            (2 * link.to as usize + ((state % 2) ^ usize::from(link.weight < 0.0))).min(outside)
        };
        let onward = |state: usize| played(state / 2).map(move |link| after(state, link));
        let belongs_to = |state: usize, turns: [Turn; 2]| self.turns[state / 2] == turns[state % 2];
        let (staller, other) = ([Turn::Best, Turn::Worst], [Turn::Worst, Turn::Best]);
        let mut must_end = vec![false; outside + 1];
        must_end[outside] = true;
        let joins = |_: &Self, state: usize, ends: &[bool]| {
            if belongs_to(state, staller) {
                onward(state).all(|next| ends[next])
            } else {
                onward(state).any(|next| ends[next])
            }
        };
        self.spread(&mut must_end, joins, budget)?;
        let could_give_way = |state: &usize| {
            let member = state / 2;
            !must_end[*state]
                && belongs_to(*state, other)
                && self
                    .links(member)
                    .iter()
                    .any(|link| !is_played(member, link) && !self.loss(member, link).is_nan())
        };
        for suspect in (0..outside).filter(could_give_way).take(MOST_SUSPECTS) {
            let (mut is_seen, mut waiting) = (must_end.clone(), vec![suspect]);
            while let Some(state) = waiting.pop() {
                waiting.extend(onward(state).filter(|&next| !std::mem::replace(&mut is_seen[next], true)));
            }
            self.pass(budget)?;
            if is_seen[suspect] {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
