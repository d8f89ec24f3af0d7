//! The strongly connected components of a game, one at a time, each after all that it leads to. This is Tarjan's method.

use super::arena::{Arena, END};

const UNSEEN: u32 = 0;
const DONE: u32 = u32::MAX;

#[derive(Default)]
pub(super) struct Components {
    /// By node. For one that is open, the earliest open node that it is known to lead to.
    marks: Vec<u32>,
    /// Each node on the way, with its next edge and its own first mark.
    path: Vec<(u32, u32, u32)>,
    /// The nodes that have been left, and whose component is still open.
    left: Vec<u32>,
    count: u32,
}

impl Components {
    pub(super) fn make_room(&mut self, arena: &Arena) {
        if self.marks.is_empty() {
            // Memory that is asked for as zeros costs nothing until it is used.
            self.marks = vec![UNSEEN; arena.len()];
            self.marks[END as usize] = DONE;
        }
        self.marks.resize(arena.len(), UNSEEN);
    }

    pub(super) fn from(root: u32, arena: &Arena) -> Self {
        let mut components = Self::default();
        components.make_room(arena);
        components.enter(root);
        components
    }

    #[inline]
    pub(super) fn is_done(&self, node: u32) -> bool {
        self.marks[node as usize] == DONE
    }

    #[inline]
    pub(super) fn set_done(&mut self, node: u32) {
        self.marks[node as usize] = DONE;
    }

    #[inline]
    pub(super) fn enter(&mut self, node: u32) {
        if self.marks[node as usize] == UNSEEN {
            self.count += 1;
            self.marks[node as usize] = self.count;
            self.path.push((node, 0, self.count));
        }
    }

    /// Fills `members` with the next component, over the edges that pass a test of their node and place. Each member
    /// comes after those that it leads to, but for the edges that close a cycle.
    pub(super) fn next(
        &mut self,
        arena: &Arena,
        follows: impl Fn(u32, usize) -> bool,
        members: &mut Vec<u32>,
    ) -> bool {
        'path: while let Some(&(node, first, mark)) = self.path.last() {
            let mut low = self.marks[node as usize];
            for (place, edge) in arena.edges(node).iter().enumerate().skip(first as usize) {
                match self.marks[edge.to as usize] {
                    DONE => {}
                    _ if !follows(node, place) => {}
                    UNSEEN => {
                        self.marks[node as usize] = low;
                        let last = self.path.len() - 1;
                        self.path[last].1 = place as u32;
                        self.enter(edge.to);
                        continue 'path;
                    }
                    open => low = low.min(open),
                }
            }
            self.marks[node as usize] = low;
            self.path.pop();
            self.left.push(node);
            if low == mark {
                let earlier = self.left.iter().rposition(|&other| self.marks[other as usize] < mark);
                members.clear();
                members.extend(self.left.drain(earlier.map_or(0, |place| place + 1)..));
                members.iter().for_each(|&member| self.marks[member as usize] = DONE);
                return true;
            }
        }
        false
    }
}

/// Whether play can go round within a component.
pub(super) fn is_a_cycle(members: &[u32], arena: &Arena) -> bool {
    members.len() > 1 || arena.edges(members[0]).iter().any(|edge| edge.to == members[0])
}
