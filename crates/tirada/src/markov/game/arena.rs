//! The nodes of a game by number, and the edges between them.

use super::numbers::Numbers;
use crate::budget::list_bytes;

/// The node at which every game ends. It is worth 0.
pub(crate) const END: u32 = 0;

/// What happens at a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Turn {
    Chance,
    Best,
    Worst,
}

impl Turn {
    /// What makes the chooser's better option the greater number.
    #[inline]
    pub(crate) fn sign(self) -> f64 {
        if self == Self::Worst { -1.0 } else { 1.0 }
    }
}

/// An edge is worth its amount, plus or minus the node that it leads to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Edge {
    pub(crate) to: u32,
    /// The number of its chance. For an option, it is whatever the caller tells options apart by.
    pub(crate) label: u32,
    /// Twice the number of its amount, and 1 more if the node is subtracted.
    pub(crate) effect: u32,
}

impl Edge {
    #[inline]
    pub(crate) fn new(to: u32, label: u32, amount: u32, is_negated: bool) -> Self {
        Self { to, label, effect: amount << 1 | u32::from(is_negated) }
    }

    #[inline]
    pub(crate) fn amount(self) -> u32 {
        self.effect >> 1
    }

    #[inline]
    pub(crate) fn is_negated(self) -> bool {
        self.effect & 1 == 1
    }

    #[inline]
    pub(crate) fn sign(self) -> f64 {
        if self.is_negated() { -1.0 } else { 1.0 }
    }
}

/// Nodes are pushed in the order of their numbers, and an edge may lead to one that is still to come.
pub(crate) struct Arena {
    pub(crate) numbers: Numbers,
    turns: Vec<Turn>,
    /// Where the edges of each node start, and then where those of the last end.
    starts: Vec<u32>,
    edges: Vec<Edge>,
    has_choices: bool,
}

impl Default for Arena {
    fn default() -> Self {
        Self {
            numbers: Numbers::default(),
            turns: vec![Turn::Chance],
            starts: vec![0, 0],
            edges: Vec::new(),
            has_choices: false,
        }
    }
}

impl Arena {
    /// The most edges that its numbers have room for, with some to spare.
    pub(crate) const MOST_EDGES: usize = 2_000_000_000;

    /// Gives the next node its edges, of which there is at least one.
    #[inline]
    pub(crate) fn push(&mut self, turn: Turn, edges: &[Edge]) {
        self.has_choices |= turn != Turn::Chance;
        self.turns.push(turn);
        self.edges.extend_from_slice(edges);
        self.starts.push(self.edges.len() as u32);
    }

    /// The number of nodes, with [`END`].
    pub(crate) fn len(&self) -> usize {
        self.turns.len()
    }

    pub(crate) fn all_edges(&self) -> &[Edge] {
        &self.edges
    }

    pub(crate) fn has_choices(&self) -> bool {
        self.has_choices
    }

    #[inline]
    pub(crate) fn turn(&self, node: u32) -> Turn {
        self.turns[node as usize]
    }

    #[inline]
    pub(crate) fn edges(&self, node: u32) -> &[Edge] {
        &self.edges[self.starts[node as usize] as usize..self.starts[node as usize + 1] as usize]
    }

    /// Its memory once it has grown a little, with what solving it takes for each node.
    pub(crate) fn bytes_soon(&self) -> f64 {
        let lists = [list_bytes(&self.edges), list_bytes(&self.starts), list_bytes(&self.turns)];
        lists.iter().sum::<f64>() + self.numbers.bytes() + 32.0 * self.len() as f64
    }

    /// For a game of chance that is still being found: the chance that it has ended, and the chance that it has come to a
    /// node that has no edges yet. The rest is still going round after these few passes.
    pub(crate) fn ended_and_unknown(&self, root: u32, nodes: usize, passes: usize) -> [f64; 2] {
        let mut chances = vec![0.0; nodes];
        chances[root as usize] = 1.0;
        for _ in 0..passes {
            let mut went_back = 0.0;
            for node in 1..self.len() as u32 {
                let chance = std::mem::take(&mut chances[node as usize]);
                for edge in self.edges(node).iter().filter(|_| chance > NEGLIGIBLE) {
                    let share = chance * self.numbers.float_chance(edge.label);
                    chances[edge.to as usize] += share;
                    went_back += if edge.to != END && edge.to <= node { share } else { 0.0 };
                }
            }
            if went_back < 1e-3 {
                break;
            }
        }
        [chances[END as usize], chances[self.len()..].iter().sum()]
    }

    /// The results, if play can only ever have two, as it does where one player wins or the other.
    pub(crate) fn two_results(&self) -> Option<[dashu_ratio::RBig; 2]> {
        let mut is_used = vec![[false; 2]; 2 * self.numbers.amounts()];
        self.edges.iter().for_each(|edge| is_used[edge.effect as usize][usize::from(edge.to == END)] = true);
        let used = |is_last: bool| {
            let effects = (0u32..).zip(&is_used).filter(move |(_, used)| used[usize::from(is_last)]);
            effects.map(|(effect, _)| (self.numbers.exact_amount(effect >> 1), effect & 1 == 1))
        };
        let mut results: std::collections::BTreeSet<_> =
            used(true).map(|(amount, _)| amount.clone()).collect();
        for _ in 0..2 {
            for (amount, is_negated) in used(false) {
                if results.len() > 2 {
                    return None;
                }
                let after = |result| if is_negated { amount - result } else { amount + result };
                results.extend(results.iter().map(after).collect::<Vec<_>>());
            }
        }
        Vec::from_iter(results).try_into().ok()
    }
}

/// Smaller floats are slow to work with.
pub(super) const NEGLIGIBLE: f64 = 1e-250;
