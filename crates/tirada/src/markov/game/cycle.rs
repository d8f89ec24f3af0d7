//! The best play within one cycle of a game, in floats, by policy iteration. All that lies beyond the cycle is known.

use super::arena::Turn;
use super::elimination::Elimination;
use super::worth::TIE;
use crate::budget::Budget;
use crate::error::Result;

const MOST_ROUNDS: u32 = 1000;
/// When improving has led to endless play this often, a chooser gains by it without limit.
const MOST_ENDLESS_ROUNDS: u32 = 40;
/// The noise of floats can look like a gain, so the least gain that counts is raised, up to this share.
const COARSEST_TIE: f64 = 1e-10;
const LINK_WORK: f64 = 3.0;

/// It is worth `constant + weight × values[to]`. A node of chance is the sum of its links, and a choice is one of them.
#[derive(Clone, Copy)]
pub(super) struct Link {
    /// The place of a member, or their number for all that lies outside.
    pub(super) to: u32,
    pub(super) weight: f64,
    pub(super) constant: f64,
}

pub(super) enum Solved {
    Settled,
    /// No play that ends is the best.
    Endless,
    Unsettled,
}

#[derive(Default)]
pub(super) struct Cycle {
    pub(super) turns: Vec<Turn>,
    starts: Vec<u32>,
    pub(super) links: Vec<Link>,
    /// By place, and then 0 for the outside. A member from which no play surely ends is not a number.
    pub(super) values: Vec<f64>,
    /// By place: the option that is taken.
    pub(super) policy: Vec<u32>,
    /// By place: whether its option has been changed so that play ends.
    pub(super) was_forced: Vec<bool>,
    elimination: Elimination,
}

impl Cycle {
    pub(super) fn reset(&mut self, members: usize) {
        self.turns.clear();
        self.links.clear();
        self.starts.splice(.., [0]);
        self.values.clear();
        self.values.resize(members + 1, 0.0);
        self.policy.clear();
        self.policy.resize(members, 0);
        self.was_forced.clear();
        self.was_forced.resize(members, false);
        self.elimination.reset();
    }

    /// Ends the links of the next member.
    #[inline]
    pub(super) fn close(&mut self, turn: Turn) {
        self.turns.push(turn);
        self.starts.push(self.links.len() as u32);
    }

    pub(super) fn len(&self) -> usize {
        self.turns.len()
    }

    #[inline]
    pub(super) fn links(&self, member: usize) -> &[Link] {
        &self.links[self.starts[member] as usize..self.starts[member + 1] as usize]
    }

    pub(super) fn first_link(&mut self, member: usize) -> &mut Link {
        &mut self.links[self.starts[member] as usize]
    }

    /// The links that play follows.
    #[inline]
    pub(super) fn followed(&self, member: usize) -> &[Link] {
        let links = self.links(member);
        if self.turns[member] == Turn::Chance { links } else { &links[self.policy[member] as usize..][..1] }
    }

    #[inline]
    pub(super) fn worth(&self, link: &Link) -> f64 {
        link.constant + link.weight * self.values[link.to as usize]
    }

    #[inline]
    pub(super) fn worth_as_played(&self, member: usize) -> f64 {
        self.followed(member).iter().map(|link| self.worth(link)).sum()
    }

    /// By how much an option is worse than its member's value.
    #[inline]
    pub(super) fn loss(&self, member: usize, link: &Link) -> f64 {
        self.turns[member].sign() * (self.values[member] - self.worth(link))
    }

    pub(super) fn pass(&self, budget: &mut Budget) -> Result<()> {
        budget.spend(LINK_WORK * self.links.len() as f64)
    }

    pub(super) fn solve(&mut self, budget: &mut Budget) -> Result<Solved> {
        let (mut tie, mut endless_rounds) = (TIE, 0);
        for round in 0..MOST_ROUNDS {
            if !self.improve(tie, budget)? && round > 0 {
                return Ok(Solved::Settled);
            }
            // Two players who both switch at once can chase each other round, which more passes prevent.
            for _ in 0..if round < 8 { u32::from(round == 0) } else { (round * round).min(1000) } {
                self.improve(tie, budget)?;
            }
            if self.make_it_end(budget)? {
                (tie, endless_rounds) = ((4.0 * tie).min(COARSEST_TIE), endless_rounds + 1);
            }
            if endless_rounds > MOST_ENDLESS_ROUNDS {
                return Ok(Solved::Endless);
            }
            self.evaluate(budget)?;
            tie = if round > 20 { (2.0 * tie).min(COARSEST_TIE) } else { tie };
        }
        Ok(Solved::Unsettled)
    }

    /// One pass, in which each member takes its best option by the latest values. Tells whether any switched.
    pub(super) fn improve(&mut self, tie: f64, budget: &mut Budget) -> Result<bool> {
        let mut has_switched = false;
        for member in 0..self.len() {
            if self.values[member].is_nan() {
                continue;
            }
            let (mut value, turn) = (self.worth_as_played(member), self.turns[member]);
            if turn != Turn::Chance {
                let mut taken = self.policy[member];
                for (link, place) in self.links(member).iter().zip(0..) {
                    let worth = self.worth(link);
                    let size = worth.abs() + link.constant.abs();
                    if turn.sign() * (worth - value) > tie * size || value.is_nan() && !worth.is_nan() {
                        (value, taken, has_switched) = (worth, place, true);
                    }
                }
                self.policy[member] = taken;
            }
            self.values[member] = value;
        }
        self.pass(budget).map(|()| has_switched)
    }

    /// The values of the policy, under which play ends.
    fn evaluate(&mut self, budget: &mut Budget) -> Result<()> {
        let mut elimination = std::mem::take(&mut self.elimination);
        let is_solved = elimination.solve(self, budget);
        self.elimination = elimination;
        if is_solved? {
            return Ok(());
        }
        loop {
            let (mut change, mut size) = (0f64, 0f64);
            for member in 0..self.len() {
                let value = self.worth_as_played(member);
                (change, size) = (change.max((value - self.values[member]).abs()), size.max(value.abs()));
                self.values[member] = if self.values[member].is_nan() { f64::NAN } else { value };
            }
            self.pass(budget)?;
            // This only says when to stop. The error is proved afterwards.
            if change <= size * TIE / 4.0 {
                return Ok(());
            }
        }
    }

    /// Takes the first of the options that are as good as floats can tell, and gives each choice just its option's value.
    pub(super) fn prefer_the_first(&mut self, budget: &mut Budget) -> Result<()> {
        let (mut has_switched, mut has_ties) = (false, false);
        for member in 0..self.len() {
            if self.turns[member] != Turn::Chance {
                let size = self.values[member].abs();
                let mut tied =
                    (0..).zip(self.links(member)).filter(|(_, link)| self.loss(member, link) <= TIE * size);
                let first = tied.next().map_or(u32::MAX, |(place, _)| place).min(self.policy[member]);
                has_ties |= tied.next().is_some();
                has_switched |= std::mem::replace(&mut self.policy[member], first) != first;
            }
        }
        if has_switched {
            self.was_forced.fill(false);
            self.make_it_end(budget)?;
        }
        for _ in 0..if has_ties { 3 } else { 0 } {
            for member in 0..self.len() {
                if self.turns[member] != Turn::Chance && !self.values[member].is_nan() {
                    self.values[member] = self.worth_as_played(member);
                }
            }
        }
        self.pass(budget)
    }
}
