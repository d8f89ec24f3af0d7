//! The states of a chain by number, the moves between them, and its strongly connected components.

use dashu_int::UBig;
use dashu_int::ops::Gcd;

use crate::budget::list_bytes;

/// Where a move leads. States and endings are each numbered from 0.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum To {
    State(usize),
    End(usize),
}

#[derive(Clone)]
pub(crate) struct Move {
    pub(crate) to: To,
    pub(crate) added: i64,
    pub(crate) ways: UBig,
}

/// It starts at state 0, from which all others can be reached. A move may lead to a state that has not been pushed yet.
#[derive(Default)]
pub(crate) struct Graph {
    moves: Vec<Move>,
    /// For each state: where its moves end, and the sum of their ways.
    states: Vec<(usize, UBig)>,
}

/// The strongly connected components, each before all that it leads to.
pub(super) struct Components {
    pub(super) order: Vec<usize>,
    ends: Vec<usize>,
    /// By state.
    pub(super) numbers: Vec<usize>,
}

impl Graph {
    /// Gives the next state its moves, of which there is at least one.
    pub(crate) fn push(&mut self, moves: impl IntoIterator<Item = Move>) {
        let start = self.moves.len();
        self.moves.extend(moves);
        let moves = &mut self.moves[start..];
        let common = moves[1..].iter().try_fold(moves[0].ways.clone(), |common, next| {
            Some(common.gcd(&next.ways)).filter(|common| !common.is_one())
        });
        if let Some(common) = common {
            moves.iter_mut().for_each(|one| one.ways /= &common);
        }
        let total = moves.iter().map(|one| &one.ways).sum();
        self.states.push((self.moves.len(), total));
    }

    /// The same, for ways that share no factor and whose sum is known.
    #[inline]
    pub(super) fn push_reduced(&mut self, moves: impl IntoIterator<Item = Move>, total: UBig) {
        self.moves.extend(moves);
        self.states.push((self.moves.len(), total));
    }

    pub(crate) fn len(&self) -> usize {
        self.states.len()
    }

    /// The number of moves.
    pub(crate) fn size(&self) -> usize {
        self.moves.len()
    }

    pub(crate) fn all_moves(&self) -> &[Move] {
        &self.moves
    }

    /// The same states and chances, with a new target and amount for each of [`Self::all_moves`].
    pub(crate) fn rewritten(&self, changes: impl IntoIterator<Item = (To, i64)>) -> Self {
        let moves = self.moves.iter().zip(changes);
        let moves = moves.map(|(one, (to, added))| Move { to, added, ways: one.ways.clone() });
        Self { moves: moves.collect(), states: self.states.clone() }
    }

    /// The same, where only the amounts change.
    pub(crate) fn adding(&self, amounts: impl IntoIterator<Item = i64>) -> Self {
        self.rewritten(self.moves.iter().map(|one| one.to).zip(amounts))
    }

    pub(super) fn moves(&self, state: usize) -> &[Move] {
        &self.moves[state.checked_sub(1).map_or(0, |before| self.states[before].0)..self.states[state].0]
    }

    pub(super) fn total(&self, state: usize) -> &UBig {
        &self.states[state].1
    }

    /// The state that a move leads to, if it has been pushed.
    pub(super) fn target(&self, one: &Move) -> Option<usize> {
        if let To::State(state) = one.to { Some(state).filter(|&state| state < self.len()) } else { None }
    }

    /// By Tarjan's method, over the moves that pass a test, and with a stack of its own.
    pub(super) fn components(&self, counts: impl Fn(&Move) -> bool) -> Components {
        const UNSEEN: usize = usize::MAX;
        let (mut low, mut numbers) = (vec![UNSEEN; self.len()], vec![UNSEEN; self.len()]);
        let (mut open, mut path, mut order, mut starts) =
            (Vec::new(), Vec::new(), Vec::with_capacity(self.len()), Vec::new());
        for root in 0..self.len() {
            let mut entered = Some(root).filter(|&root| low[root] == UNSEEN);
            loop {
                if let Some(state) = entered.take() {
                    low[state] = open.len();
                    path.push((state, open.len(), self.moves(state).iter()));
                    open.push(state);
                }
                let Some((state, place, moves)) = path.last_mut() else { break };
                let (state, place) = (*state, *place);
                if let Some(next) = moves.filter(|one| counts(one)).find_map(|one| self.target(one)) {
                    if low[next] == UNSEEN {
                        entered = Some(next);
                    } else if numbers[next] == UNSEEN {
                        low[state] = low[state].min(low[next]);
                    }
                    continue;
                }
                path.pop();
                if low[state] == place {
                    // States that were found together lie together, which keeps a component's matrix banded.
                    open[place..].sort_unstable_by(|a, b| b.cmp(a));
                    open[place..].iter().for_each(|&member| numbers[member] = starts.len());
                    starts.push(order.len());
                    order.extend(open.drain(place..));
                } else if let Some(&(parent, ..)) = path.last() {
                    low[parent] = low[parent].min(low[state]);
                }
            }
        }
        order.reverse();
        Components { ends: starts.iter().rev().map(|start| order.len() - start).collect(), order, numbers }
    }

    /// The first state of a set that can be entered and never left.
    pub(crate) fn trap(&self) -> Option<usize> {
        let components = self.components(|_| true);
        let stays =
            |state: &usize| self.moves(*state).iter().all(|one| components.is_within(self, *state, one));
        components.each().filter(|members| members.iter().all(stays)).map(|members| members[0]).min()
    }
}

impl Graph {
    /// The memory of its lists once they have room for a few more moves and states, without any long counts.
    pub(crate) fn bytes_soon(&self) -> f64 {
        list_bytes(&self.moves) + list_bytes(&self.states)
    }
}

impl Components {
    pub(super) fn each(&self) -> impl Iterator<Item = &[usize]> {
        [&0].into_iter().chain(&self.ends).zip(&self.ends).map(|(&start, &end)| &self.order[start..end])
    }

    /// Whether a move from a state stays in its component.
    pub(super) fn is_within(&self, graph: &Graph, state: usize, one: &Move) -> bool {
        graph.target(one).is_some_and(|next| self.numbers[next] == self.numbers[state])
    }
}
