//! The best play of a whole game in floats, component by component, with a proof of how good it is.
//!
//! The proof is an error for each node, such that no option can pass the node's mean by more than the error allows, and the
//! option taken cannot fall short of it by more. Then no play that ends can, by induction on its moves.

use super::arena::{Arena, Turn};
use super::components::{Components, is_a_cycle};
use super::cycle::{Cycle, Link, Solved};
use super::exact::Exact;
use super::worth::{MARGIN, Worth};
use crate::budget::{Budget, Cost};
use crate::error::{Error, Result};

const EDGE_WORK: f64 = 8.0;
/// The memory of a member of a cycle, and of one of its edges.
const MEMBER_BYTES: f64 = 100.0;
const LINK_BYTES: f64 = 50.0;

/// Why a game has no best play.
pub(crate) enum Unsolved {
    /// Play may go on for ever among these nodes.
    Endless(Vec<u32>),
    Failed(Error),
}

impl<E: Into<Error>> From<E> for Unsolved {
    fn from(error: E) -> Self {
        Self::Failed(error.into())
    }
}

/// It may be solved again once the arena has more nodes, and keeps what it has found.
#[derive(Default)]
pub(crate) struct Play {
    pub(super) worths: Vec<Worth>,
    /// By node: the place of the option that is taken.
    pub(super) policy: Vec<u32>,
    pub(super) exact: Exact,
    /// The first nodes that were found to have no end.
    stuck: Vec<u32>,
    components: Components,
    cycle: Cycle,
    /// By node: its place in the cycle at hand, plus 1.
    places: Vec<u32>,
}

impl Play {
    pub(crate) fn worths(&self) -> &[Worth] {
        &self.worths
    }

    /// The place of the option that is taken at a choice.
    pub(crate) fn taken(&self, node: u32) -> usize {
        self.policy[node as usize] as usize
    }

    /// Whether play follows an edge. A game of chance need not be solved for this.
    #[inline]
    pub(super) fn follows(&self, arena: &Arena, node: u32, place: usize) -> bool {
        arena.turn(node) == Turn::Chance || self.taken(node) == place
    }

    /// Exact play may take this part of the time limit. It takes far longer than proved play, and is seldom worth a long wait.
    pub(crate) const SHARE_OF_THE_TIME: f64 = 12.0;

    /// Solves every node, and settles the play from one exactly if that and its odds are expected to take no more than
    /// `most_work`, or if floats are not close enough. It tells whether it did.
    pub(crate) fn solve_closely(
        &mut self,
        arena: &Arena,
        root: u32,
        most_work: f64,
        budget: &mut Budget,
    ) -> Result<(Worth, bool), Unsolved> {
        let worth = self.solve(arena, root, budget)?;
        let most_work = if worth.is_close() { most_work } else { f64::INFINITY };
        if !arena.has_choices() || !self.admit_exact_work(arena, root, most_work, budget)? {
            return Ok((worth, !arena.has_choices()));
        }
        let allowance = budget.allow(most_work);
        let settled = self.settle(arena, root, budget);
        budget.restore(allowance);
        match settled {
            Err(Unsolved::Failed(error)) if error.is_too_large() && most_work.is_finite() => {
                // A cycle may be half settled, so the play is found anew.
                *self = Self::default();
                Ok((self.solve(arena, root, budget)?, false))
            }
            settled => settled.map(|()| (worth, true)),
        }
    }

    /// Whether exact odds are expected to take no more than `most_work`. Past the budget's own limit they are refused.
    pub(crate) fn admit_exact_work(
        &self,
        arena: &Arena,
        root: u32,
        most_work: f64,
        budget: &mut Budget,
    ) -> Result<bool> {
        let work = self.exact_work(arena, root, most_work.min(budget.work_left()));
        Ok(work <= most_work && budget.admit(Cost::work(work)).map(|()| true)?)
    }

    /// Solves every node, and gives what one is worth.
    pub(crate) fn solve(&mut self, arena: &Arena, root: u32, budget: &mut Budget) -> Result<Worth, Unsolved> {
        let (solved, mut members) = (self.worths.len().max(1), Vec::new());
        budget.admit(Cost::work(
            (arena.len() - solved) as f64 * if arena.has_choices() { 200.0 } else { 40.0 },
        ))?;
        self.worths.resize(arena.len(), Worth::default());
        self.policy.resize(if arena.has_choices() { arena.len() } else { 0 }, 0);
        self.components.make_room(arena);
        // Nodes are found before those that they lead to, so from the last one back most need no search.
        for node in (solved as u32..arena.len() as u32).rev() {
            if self.components.is_done(node) {
                continue;
            }
            if arena.edges(node).iter().all(|edge| self.components.is_done(edge.to)) {
                self.components.set_done(node);
                self.weigh(arena, node, budget)?;
                continue;
            }
            self.components.enter(node);
            while self.components.next(arena, |_, _| true, &mut members) {
                if is_a_cycle(&members, arena) {
                    self.solve_cycle(arena, &members, budget)?;
                } else {
                    self.weigh(arena, members[0], budget)?;
                }
            }
        }
        let worth = self.worths[root as usize];
        if worth.mean.is_nan() { Err(Unsolved::Endless(self.stuck.clone())) } else { Ok(worth) }
    }

    #[inline]
    fn weigh(&mut self, arena: &Arena, node: u32, budget: &mut Budget) -> Result<()> {
        let (turn, edges) = (arena.turn(node), arena.edges(node));
        let (worth, taken) = Worth::of_node(turn, edges, &arena.numbers, &self.worths);
        self.worths[node as usize] = worth;
        if turn != Turn::Chance {
            self.policy[node as usize] = taken;
        }
        budget.spend(EDGE_WORK * edges.len() as f64)
    }

    fn solve_cycle(&mut self, arena: &Arena, members: &[u32], budget: &mut Budget) -> Result<(), Unsolved> {
        let edges: usize = members.iter().map(|&node| arena.edges(node).len()).sum();
        let _claim = budget.claim(members.len() as f64 * MEMBER_BYTES + edges as f64 * LINK_BYTES)?;
        budget.spend(3.0 * EDGE_WORK * edges as f64)?;
        self.places.resize(arena.len(), 0);
        members.iter().zip(1..).for_each(|(&node, place)| self.places[node as usize] = place);
        self.link_means(arena, members);
        if matches!(self.cycle.solve(budget)?, Solved::Endless) || self.cycle.has_a_stand_off(budget)? {
            return Err(Unsolved::Endless(members.to_vec()));
        }
        self.cycle.prefer_the_first(budget)?;
        for (place, &node) in members.iter().enumerate() {
            self.worths[node as usize].mean = self.cycle.values[place];
            if arena.turn(node) != Turn::Chance {
                self.policy[node as usize] = self.cycle.policy[place];
            }
        }
        if self.stuck.is_empty() {
            self.stuck.extend(members.iter().filter(|&&node| self.worths[node as usize].mean.is_nan()));
        }
        let is_proved = self.prove(arena, members, budget)?;
        for (&node, &error) in members.iter().zip(&self.cycle.values) {
            self.worths[node as usize].error =
                if is_proved { error.max(0.0) * MARGIN } else { f64::INFINITY };
            self.places[node as usize] = 0;
        }
        Ok(())
    }

    /// The members' own worths are still 0, so an edge's worth is just what is known of it.
    fn link_means(&mut self, arena: &Arena, members: &[u32]) {
        self.cycle.reset(members.len());
        let outside = members.len() as u32;
        for &node in members {
            let (turn, mut beyond) = (arena.turn(node), None);
            for &edge in arena.edges(node) {
                let chance = if turn == Turn::Chance { arena.numbers.float_chance(edge.label) } else { 1.0 };
                let constant = chance * Worth::of_edge(edge, &arena.numbers, &self.worths).mean;
                match self.places[edge.to as usize].checked_sub(1) {
                    None if turn == Turn::Chance => *beyond.get_or_insert(0.0) += constant,
                    place => {
                        let (to, weight) = (place.unwrap_or(outside), chance * edge.sign());
                        self.cycle.links.push(Link { to, weight, constant });
                    }
                }
            }
            self.cycle.links.extend(beyond.map(|constant| Link { to: outside, weight: 1.0, constant }));
            self.cycle.close(turn);
        }
    }

    /// The errors are the values of a second game on the same cycle, in which one player collects as much as each move
    /// could be off. Every throw pays a little more than that, which leaves room for the rounding of this game itself.
    fn prove(&mut self, arena: &Arena, members: &[u32], budget: &mut Budget) -> Result<bool> {
        let (cycle, outside, mut slack) = (&mut self.cycle, members.len() as u32, 0f64);
        cycle.reset(members.len());
        for (member, &node) in members.iter().enumerate() {
            let (turn, edges, mean) = (arena.turn(node), arena.edges(node), self.worths[node as usize].mean);
            let to = |next: u32| self.places[next as usize].checked_sub(1).unwrap_or(outside);
            cycle.values[member] = if mean.is_nan() { mean } else { 0.0 };
            if turn == Turn::Chance {
                let again = Worth::of_node(turn, edges, &arena.numbers, &self.worths).0;
                let (residual, first) = ((again.mean - mean).abs(), cycle.links.len());
                let link = |to, weight| Link { to, weight, constant: 0.0 };
                let inner = edges.iter().filter(|edge| to(edge.to) < outside);
                cycle
                    .links
                    .extend(inner.map(|edge| link(to(edge.to), arena.numbers.float_chance(edge.label))));
                cycle.links.extend((cycle.links.len() - first < edges.len()).then(|| link(outside, 1.0)));
                cycle.links[first].constant = again.error + residual;
                slack = slack.max(again.error + residual);
            } else {
                cycle.policy[member] = self.policy[node as usize];
                for (&edge, place) in edges.iter().zip(0..) {
                    let option = Worth::of_edge(edge, &arena.numbers, &self.worths);
                    let gain = turn.sign() * (option.mean - mean);
                    let gain = if place == cycle.policy[member] { gain.abs() } else { gain };
                    cycle.links.push(Link { to: to(edge.to), weight: 1.0, constant: gain + option.error });
                }
            }
            cycle.close(if turn == Turn::Chance { turn } else { Turn::Best });
        }
        if cycle.links.iter().any(|link| link.constant.is_infinite()) {
            return Ok(false);
        }
        slack *= 1e-6;
        let is_a_throw =
            |cycle: &Cycle, member| cycle.turns[member] == Turn::Chance && cycle.links(member).len() > 1;
        for member in 0..cycle.len() {
            if is_a_throw(cycle, member) {
                cycle.first_link(member).constant += slack;
            }
        }
        let is_settled = matches!(cycle.solve(budget)?, Solved::Settled);
        let holds = |member: usize| {
            let allowed = cycle.values[member] * (1.0 + 1e-12)
                + if is_a_throw(cycle, member) { slack / 2.0 } else { 0.0 };
            let passes = |needed: f64| needed > allowed || needed.is_infinite();
            if cycle.turns[member] == Turn::Chance {
                !passes(cycle.worth_as_played(member))
            } else {
                !cycle.links(member).iter().any(|link| passes(cycle.worth(link)))
            }
        };
        Ok(is_settled && (0..cycle.len()).all(holds))
    }
}
