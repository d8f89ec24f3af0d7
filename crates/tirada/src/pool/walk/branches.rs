//! How many members can show a face, and in how many ways.

use std::cmp::Reverse;
use std::ops::Range;

use dashu_int::UBig;
use dashu_int::ops::BitTest;
use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::Order;
use crate::budget::{Budget, Claim, Cost, LOOK_UP, SLOT};
use crate::error::Result;
use crate::pool::kind::{self, Drawn, Kind};

/// One face of one kind.
pub(super) struct Step<'a> {
    pub(super) face: i64,
    pub(super) kind: usize,
    ways: &'a UBig,
    /// Whether no later kind has the face.
    pub(super) ends_face: bool,
}

impl<'a> Step<'a> {
    pub(super) fn all(kinds: &'a [Kind], order: Order) -> Vec<Self> {
        let of_kind = |(number, kind): (usize, &'a Kind)| {
            kind.faces.pairs().map(move |(face, ways)| Self { face, kind: number, ways, ends_face: true })
        };
        let mut steps: Vec<Self> = kinds.iter().enumerate().flat_map(of_kind).collect();
        steps.sort_by_key(|step| (Reverse(step.face), step.kind));
        if order == Order::LowestFirst {
            steps.reverse();
        }
        for i in 1..steps.len() {
            steps[i - 1].ends_face = steps[i - 1].face != steps[i].face;
        }
        steps
    }
}

/// States are grouped by how many members of each kind are left to place. A group's states share their branches.
pub(super) struct Groups(IndexSet<Box<[usize]>, FxBuildHasher>);

impl Groups {
    /// The number of the group whose states need no more steps.
    pub(super) const FINISHED: usize = usize::MAX;

    /// The whole pool, as group 0.
    pub(super) fn starting(kinds: &[Kind]) -> Self {
        Self([kinds.iter().map(|kind| kind.count).collect()].into_iter().collect())
    }

    pub(super) fn left(&self, group: usize) -> &[usize] {
        &self.0[group]
    }

    fn number_of(&mut self, left: &[usize]) -> usize {
        self.0.get_index_of(left).unwrap_or_else(|| self.0.insert_full(left.into()).0)
    }
}

pub(super) struct Branch {
    /// The kept ranks that it fills.
    pub(super) ranks: Range<usize>,
    /// The group that it leads to.
    pub(super) group: usize,
    /// Its place in [`Branches::weights`].
    pub(super) weight: usize,
}

/// The branches of every group, at the step at hand.
pub(super) struct Branches<'a> {
    kinds: &'a [Kind],
    count: usize,
    bits: f64,
    order: Order,
    /// The kept ranks, counted in the order of the walk.
    kept: Range<usize>,
    never_finishes: bool,
    /// Whether the ways for the members that are left to fall can be counted without the reader.
    can_close: bool,
    /// For each kind, the faces still to come.
    unseen: Vec<Unseen>,
    weights: Vec<UBig>,
    weights_claim: Claim,
    branches: Vec<Branch>,
    by_group: Vec<Range<usize>>,
}

/// Some faces of a kind, and the ways in which each number of its members can fall on them.
struct Unseen {
    ways: UBig,
    falls: FxHashMap<usize, UBig>,
}

impl Unseen {
    fn new(ways: UBig) -> Self {
        Self { ways, falls: FxHashMap::default() }
    }

    fn falls(&mut self, kind: &Kind, members: usize) -> &UBig {
        if !self.falls.contains_key(&members) {
            let ways = match members.checked_sub(1).and_then(|fewer| self.falls.get(&fewer)) {
                Some(fewer) if fewer.is_zero() => UBig::ZERO,
                Some(fewer) if kind.is_dealt() => fewer * (&self.ways - (members - 1)) / members,
                Some(fewer) => fewer * &self.ways,
                None => kind.falls(&self.ways, members),
            };
            self.falls.insert(members, ways);
        }
        &self.falls[&members]
    }
}

impl<'a> Branches<'a> {
    pub(super) fn new(kinds: &'a [Kind], kept: Range<usize>, order: Order, never_finishes: bool) -> Self {
        let count = kind::count_of(kinds);
        Self {
            kinds,
            count,
            bits: kind::bits_of(kinds),
            order,
            kept: in_order(kept, count, order),
            never_finishes,
            can_close: kinds.iter().all(|kind| kind.drawn != Drawn::FromTheRest),
            unseen: kinds.iter().map(|kind| Unseen::new(kind.faces.total().0.clone())).collect(),
            weights: Vec::new(),
            weights_claim: Claim::default(),
            branches: Vec::new(),
            by_group: Vec::new(),
        }
    }

    /// A finished state has none.
    pub(super) fn of(&self, group: usize) -> &[Branch] {
        self.by_group.get(group).map_or(&[], |range| &self.branches[range.clone()])
    }

    pub(super) fn weights(&self) -> &[UBig] {
        &self.weights
    }

    /// Moves on to a step, and gives the groups that its branches lead to.
    pub(super) fn step(&mut self, step: &Step, groups: &Groups, budget: &mut Budget) -> Result<Groups> {
        let kind = &self.kinds[step.kind];
        let later_ways = &self.unseen[step.kind].ways - step.ways;
        let mut with_face = std::mem::replace(&mut self.unseen[step.kind], Unseen::new(later_ways));
        let as_count = |ways: &UBig| usize::try_from(ways).unwrap_or(usize::MAX);
        // The most members that this face can take, and that all the later ones can.
        let (room_here, room_later) = match as_count(&self.unseen[step.kind].ways) {
            later if kind.is_dealt() => (as_count(step.ways), later),
            0 => (usize::MAX, 0),
            _ => (usize::MAX, usize::MAX),
        };
        let most_shown = |left: &[usize]| left[step.kind].min(room_here).min(self.kept.end);
        let branches: f64 = groups.0.iter().map(|left| most_shown(left) as f64 + 1.0).sum();
        let branch_work = LOOK_UP + 5.0 * self.kinds.len() as f64;
        let bytes = branches * size_of::<Branch>() as f64
            + groups.0.len() as f64
                * (SLOT + 8.0 * self.kinds.len() as f64 + Cost::bytes_of_count(self.bits));
        budget.admit(Cost { outcomes: groups.0.len() as f64, bytes, work: branches * branch_work })?;

        self.weights.clear();
        self.weights_claim.set(0.0, budget)?;
        self.branches.clear();
        self.by_group.clear();
        let (mut later, mut after) = (Groups(IndexSet::default()), Vec::new());
        let mut known: FxHashMap<usize, Vec<usize>> = FxHashMap::default();
        for left in &groups.0 {
            let (members, first) = (left[step.kind], self.branches.len());
            let placed = self.count - left.iter().sum::<usize>();
            let needed = if self.can_close { self.kept.end.saturating_sub(placed) } else { usize::MAX };
            let short = needed.min(members.min(room_here) + 1);
            // A pack's weights do not depend on how many cards are still to come.
            let weights = known.entry(if kind.is_dealt() { 0 } else { members }).or_default();
            self.extend_weights(weights, step, members, short, budget)?;
            after.clear();
            after.extend_from_slice(left);
            for (shown, &weight) in
                weights[..short].iter().enumerate().skip(members.saturating_sub(room_later))
            {
                after[step.kind] = members - shown;
                self.push(placed..placed + shown, later.number_of(&after), weight);
            }
            if needed <= members.min(room_here) {
                // Any number from `needed` up fills the kept ranks, however the other members fall.
                let mut weight = with_face.falls(kind, members).clone();
                for shown in (0..needed).rev() {
                    weight -=
                        &self.weights[weights[shown]] * self.unseen[step.kind].falls(kind, members - shown);
                }
                for (other, &members) in left.iter().enumerate().filter(|&(other, _)| other != step.kind) {
                    weight *= self.unseen[other].falls(&self.kinds[other], members);
                }
                after.fill(0);
                let group = if self.never_finishes { later.number_of(&after) } else { Groups::FINISHED };
                self.push(placed..placed + needed, group, self.weights.len());
                self.weights.push(weight);
                budget.spend(
                    (needed + left.len()) as f64 * Cost::of_product(self.bits / 2.0, self.bits / 2.0),
                )?;
            }
            self.by_group.push(first..self.branches.len());
            budget.spend((self.branches.len() - first) as f64 * branch_work)?;
        }
        Ok(later)
    }

    /// Lists the weights for each number below `end` of some members to show the step's face: C(members, shown) times
    /// the face's ways for each, or for a pack C(copies, shown).
    fn extend_weights(
        &mut self,
        known: &mut Vec<usize>,
        step: &Step,
        members: usize,
        end: usize,
        budget: &mut Budget,
    ) -> Result<()> {
        for shown in known.len()..end {
            let weight = match known.last().map(|&last| &self.weights[last]) {
                None => UBig::ONE,
                Some(_) if self.kinds[step.kind].drawn == Drawn::FromTheRest => UBig::ONE,
                Some(last) if self.kinds[step.kind].is_dealt() => last * (step.ways - (shown - 1)) / shown,
                Some(last) => last * step.ways * (members + 1 - shown) / shown,
            };
            self.weights_claim.add(Cost::bytes_of_count(weight.bit_len() as f64), budget)?;
            known.push(self.weights.len());
            self.weights.push(weight);
            budget.spend(2.0 * Cost::of_product(64.0, self.bits / 2.0))?;
        }
        Ok(())
    }

    /// Adds the branch in which the members at some places of the walk show the face.
    fn push(&mut self, places: Range<usize>, group: usize, weight: usize) {
        let kept = places.start.max(self.kept.start)..places.end.max(self.kept.start);
        self.branches.push(Branch { ranks: in_order(kept, self.count, self.order), group, weight });
    }
}

/// Turns ranks from the highest into places in the order of a walk, and back.
fn in_order(ranks: Range<usize>, count: usize, order: Order) -> Range<usize> {
    match order {
        Order::HighestFirst => ranks,
        Order::LowestFirst => count - ranks.end..count - ranks.start,
    }
}
