//! A game under one policy, which is a plain chain: its graph, what that would cost to solve exactly, and its visits.

use dashu_int::UBig;
use dashu_int::ops::EstimatedLog2;

use super::arena::{Arena, END, Edge, NEGLIGIBLE, Turn};
use super::components::{Components, is_a_cycle};
use super::numbers::Ways;
use super::play::Play;
use crate::budget::{Budget, Claim};
use crate::error::Result;
use crate::markov::graph::{Graph, Move, To};

const MOVE_WORK: f64 = 40.0;
/// Visits only put the rows of a strategy in order, so a slow cycle is not followed for longer than this.
const MOST_VISITS_WORK: f64 = 2e8;

/// The amount of a move, as the caller is asked for it.
pub(crate) struct Added {
    pub(crate) amount: u32,
    pub(crate) is_negated: bool,
    pub(crate) is_last: bool,
    /// Among all the moves.
    pub(crate) place: usize,
}

impl Play {
    /// The chain from a node, and the node of each of its states. A node that is reached both added and subtracted is two
    /// states. `added` gives the ending of a last move, and what any move adds. Nodes that decide nothing are passed over,
    /// unless `is_kept`.
    pub(crate) fn graph(
        &self,
        arena: &Arena,
        root: u32,
        is_kept: impl Fn(u32) -> bool,
        mut added: impl FnMut(Added) -> Result<(usize, i64)>,
        budget: &mut Budget,
    ) -> Result<(Graph, Vec<u32>)> {
        let mut claim = budget.claim(8.0 * arena.len() as f64)?;
        let (mut numbers, mut states) = (vec![0u32; 2 * arena.len()], vec![(root, false)]);
        numbers[2 * root as usize] = 1;
        let (mut graph, mut ways, mut moves) = (Graph::default(), Ways::default(), Vec::new());
        while let Some(&(node, is_negated)) = states.get(graph.len()) {
            let (edges, is_chance) = (self.followed(arena, node), arena.turn(node) == Turn::Chance);
            if is_chance {
                ways.of(edges.iter().map(|edge| edge.label), &arena.numbers);
            }
            for (place, &edge) in edges.iter().enumerate() {
                let (mut edge, mut is_negated) = (edge, is_negated);
                while edge.amount() == 0
                    && let [next] = *self.followed(arena, edge.to)
                    && (next.to == END || arena.turn(edge.to) != Turn::Chance)
                    && !is_kept(edge.to)
                {
                    (edge, is_negated) = (next, is_negated != edge.is_negated());
                }
                let is_last = edge.to == END;
                let (ending, added) =
                    added(Added { amount: edge.amount(), is_negated, is_last, place: graph.size() + place })?;
                let next = (edge.to, is_negated != edge.is_negated());
                let number = &mut numbers[2 * next.0 as usize + usize::from(next.1)];
                if *number == 0 && !is_last {
                    states.push(next);
                    *number = states.len() as u32;
                }
                let to = if is_last { To::End(ending) } else { To::State(*number as usize - 1) };
                moves.push(Move {
                    to,
                    added,
                    ways: if is_chance { ways.each[place].clone() } else { UBig::ONE },
                });
            }
            graph.push_reduced(moves.drain(..), if is_chance { ways.total.clone() } else { UBig::ONE });
            claim.set(8.0 * arena.len() as f64 + 80.0 * states.len() as f64 + graph.bytes_soon(), budget)?;
            budget.spend(MOVE_WORK * edges.len() as f64)?;
        }
        Ok((graph, states.into_iter().map(|(node, _)| node).collect()))
    }

    #[inline]
    fn followed<'a>(&self, arena: &'a Arena, node: u32) -> &'a [Edge] {
        let edges = arena.edges(node);
        if arena.turn(node) == Turn::Chance { edges } else { &edges[self.taken(node)..][..1] }
    }

    /// About the least work that exact odds would take, or something past `most`. It goes by the length that the
    /// denominators reach on the longest way through. With choices, cycles seldom share a denominator, so all theirs count.
    pub(super) fn exact_work(&self, arena: &Arena, root: u32, most: f64) -> f64 {
        let (mut components, mut members) = (Components::from(root, arena), Vec::new());
        let (mut lengths, mut of_cycles, mut work) = (vec![0f32; arena.len()], 0f32, 0.0);
        while work <= most
            && components.next(arena, |node, place| self.follows(arena, node, place), &mut members)
        {
            let (mut own, mut beyond, mut edges) = (0f32, 0f32, 0);
            for &node in &members {
                let followed = self.followed(arena, node);
                if followed.len() > 1 {
                    own += arena.numbers.exact_chance(followed[0].label).denominator().log2_est();
                }
                beyond = followed.iter().fold(beyond, |most, edge| most.max(lengths[edge.to as usize]));
                edges += followed.len();
            }
            of_cycles += if members.len() > 1 && arena.has_choices() { own } else { 0.0 };
            let bits = f64::from(of_cycles.max(own + beyond));
            members.iter().for_each(|&node| lengths[node as usize] = own + beyond);
            work += edges as f64 * (200.0 + bits / 30.0);
            if members.len() > 1 {
                work += members.len() as f64 * bits * (1.0 + bits / 3000.0);
            }
        }
        work
    }

    /// By node, about how often a game from `root` comes there.
    pub(crate) fn visits(&self, arena: &Arena, root: u32, budget: &mut Budget) -> Result<Vec<f64>> {
        let _claim: Claim = budget.claim(32.0 * arena.len() as f64)?;
        let (mut components, mut members) = (Components::from(root, arena), Vec::new());
        let (mut order, mut starts) = (Vec::new(), Vec::new());
        while components.next(arena, |node, place| self.follows(arena, node, place), &mut members) {
            starts.push(order.len());
            order.extend_from_slice(&members);
        }
        let (mut visits, mut arriving) = (vec![0.0; arena.len()], vec![0.0; arena.len()]);
        arriving[root as usize] = 1.0;
        for start in starts.into_iter().rev() {
            let (members, begun) = (&order[start..], budget.done());
            let waiting = |arriving: &[f64]| members.iter().map(|&node| arriving[node as usize]).sum::<f64>();
            let enough = if is_a_cycle(members, arena) { waiting(&arriving) * 1e-10 } else { 0.0 };
            while waiting(&arriving) > enough.max(NEGLIGIBLE) && budget.done() - begun < MOST_VISITS_WORK {
                for &node in members.iter().rev() {
                    let (times, edges) =
                        (std::mem::take(&mut arriving[node as usize]), self.followed(arena, node));
                    visits[node as usize] += times;
                    for edge in edges {
                        let chance =
                            if edges.len() > 1 { arena.numbers.float_chance(edge.label) } else { 1.0 };
                        arriving[edge.to as usize] += times * chance;
                    }
                    budget.spend(3.0 * edges.len() as f64)?;
                }
            }
            order.truncate(start);
        }
        Ok(visits)
    }
}
