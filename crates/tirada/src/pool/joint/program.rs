//! A scheduled circuit, as a reader for the walk.

use dashu_int::UBig;
use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::{SmallVec, smallvec};

use super::{Operation, Wire};
use crate::budget::{Budget, Claim, table_bytes};
use crate::error::Result;
use crate::exact::binomial;
use crate::pool::walk::{Order, Reader, Seen};

/// The work of firing one gate.
const FIRING_WORK: f64 = 8.0;

/// A state of the walk, or the outputs of a circuit.
pub(crate) type Numbers = SmallVec<[i64; 4]>;

/// A place in the state.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Slot(pub(super) usize);

impl Slot {
    /// Stands for the sum that the walk keeps outside the state.
    pub(super) const SUM: Self = Self(usize::MAX);
}

/// Where a signal is added, and times what.
pub(super) type Adds = SmallVec<[(Slot, i64); 2]>;

/// A gate's input: what has gathered in a slot, if any signal goes into it, and a constant.
#[derive(Clone, Copy, Default)]
pub(super) struct Reading {
    pub(super) slot: Option<Slot>,
    pub(super) constant: i64,
}

pub(super) struct Firing {
    pub(super) operation: Operation,
    pub(super) inputs: [Reading; 3],
    pub(super) outputs: Vec<Adds>,
}

/// What happens at one class of faces.
pub(super) struct Class {
    /// The first kind of its source. The others follow.
    pub(super) first_kind: usize,
    /// Its copies in the pack, if its source is one.
    pub(super) copies: u64,
    /// For each kind of its source, where the members that show it are added.
    pub(super) adds: Vec<Adds>,
    pub(super) firings: Vec<Firing>,
}

/// Hands as chains that share their beginnings, so that a state holds a whole hand in one number. The empty hand is 0.
#[derive(Default)]
pub(crate) struct Lists(IndexSet<Link, FxBuildHasher>, Claim);

/// The list before it, the place of a face, and its copies.
type Link = (u32, u32, i64);

impl Lists {
    /// The place of each face of a hand, with its copies, in no order.
    pub(crate) fn faces(&self, mut list: i64) -> impl Iterator<Item = (usize, u64)> {
        std::iter::from_fn(move || {
            let (before, place, copies) = self.0[(list as usize).checked_sub(1)?];
            list = before.into();
            Some((place as usize, copies as u64))
        })
    }
}

pub(super) struct Program {
    start: Numbers,
    /// What the gates that need no member add to the walk's sum.
    opening_sum: i64,
    classes: Vec<Class>,
    /// For each kind that later deals depend on, where its copies of the face at hand are noted.
    taken: Vec<Option<Slot>>,
    /// For each kind, the slots in `taken` of the deals before it.
    after: Vec<Vec<Slot>>,
    results: Vec<Slot>,
    binomials: FxHashMap<(u64, u64), UBig>,
    pub(super) lists: Lists,
}

/// A state while it is changed. Sums may pass through numbers that do not fit, as long as the results do.
struct Registers<'a> {
    slots: Numbers,
    sum: i64,
    results: &'a [Slot],
    lists: &'a mut Lists,
}

impl Registers<'_> {
    #[inline]
    fn add(&mut self, adds: &Adds, signal: i64) {
        for &(slot, factor) in adds {
            let register = self.slots.get_mut(slot.0).unwrap_or(&mut self.sum);
            *register = register.wrapping_add(signal.wrapping_mul(factor));
        }
    }

    #[inline]
    fn fire(&mut self, firing: &Firing) {
        let [copies, second, third] = firing.inputs.map(|Reading { slot, constant }| {
            slot.map_or(constant, |slot| std::mem::take(&mut self.slots[slot.0]).wrapping_add(constant))
        });
        let outputs = &firing.outputs;
        match firing.operation {
            Operation::Excess => self.add(&outputs[0], (copies - second).max(0)),
            Operation::Least => self.add(&outputs[0], copies.min(second)),
            Operation::Size(_) | Operation::Raise(..) | Operation::List(..) if copies == 0 => {}
            Operation::Size(_) => self.add(&outputs[copies as usize - 1], 1),
            Operation::Places(start, end) => {
                let passed = second + copies;
                self.add(&outputs[0], (passed.min(end) - second.max(start)).max(0));
                self.add(&outputs[1], passed.min(if end == i64::MAX { start } else { end }));
            }
            Operation::Run => self.add(&outputs[0], if copies > 0 { second + 1 } else { 0 }),
            Operation::Duel => {
                self.add(&outputs[0], third.clamp(0, second));
                self.add(&outputs[1], third + copies - second);
            }
            Operation::Raise(result, level) => {
                let result = &mut self.slots[self.results[result].0];
                *result = level.unwrap_or(copies).max(*result);
            }
            Operation::List(result, place) => {
                let list = &mut self.slots[self.results[result].0];
                *list = self.lists.0.insert_full((*list as u32, place as u32, copies)).0 as i64 + 1;
            }
        }
    }
}

impl Program {
    pub(super) fn new(
        slots: usize,
        opening: Vec<Firing>,
        classes: Vec<Class>,
        taken: Vec<Option<Slot>>,
        after: Vec<Vec<Slot>>,
        results: Vec<Slot>,
    ) -> Self {
        let mut lists = Lists::default();
        let mut registers =
            Registers { slots: smallvec![0; slots], sum: 0, results: &results, lists: &mut lists };
        opening.into_iter().for_each(|firing| registers.fire(&firing));
        let (start, opening_sum) = (registers.slots, registers.sum);
        Self { start, opening_sum, classes, taken, after, results, binomials: FxHashMap::default(), lists }
    }

    /// The outputs of the circuit, from a final state and the walk's sum.
    pub(super) fn results(&self, state: &Numbers, sum: i64, wires: &[Wire]) -> Numbers {
        let result = |(slot, wire): (&Slot, &Wire)| {
            state
                .get(slot.0)
                .map_or(sum.wrapping_add(self.opening_sum), |&held| held)
                .wrapping_add(wire.constant)
        };
        self.results.iter().zip(wires).map(result).collect()
    }
}

impl Reader for Program {
    type State = Numbers;

    const SEES_EVERY_FACE: bool = true;

    fn start(&self) -> Numbers {
        self.start.clone()
    }

    fn order(&self) -> Option<Order> {
        Some(Order::HighestFirst)
    }

    #[inline]
    fn read(
        &mut self,
        state: &Numbers,
        seen: &Seen,
        follow: &mut impl FnMut(Numbers, i64, Option<&UBig>),
        budget: &mut Budget,
    ) -> Result<()> {
        let (class, shown) = (&self.classes[-seen.face as usize], seen.ranks.len() as i64);
        let mut share = None;
        if !self.after[seen.kind].is_empty() {
            let left =
                class.copies - self.after[seen.kind].iter().map(|slot| state[slot.0] as u64).sum::<u64>();
            if shown as u64 > left {
                return Ok(());
            }
            share = Some(
                &*self.binomials.entry((left, shown as u64)).or_insert_with(|| binomial(left, shown as u64)),
            );
        }
        let slots = Numbers::from_slice(state);
        let mut registers = Registers { slots, sum: 0, results: &self.results, lists: &mut self.lists };
        registers.add(&class.adds[seen.kind - class.first_kind], shown);
        if let Some(slot) = self.taken[seen.kind] {
            registers.slots[slot.0] = shown;
        }
        if seen.ends_face {
            class.firings.iter().for_each(|firing| registers.fire(firing));
            let Lists(links, claim) = registers.lists;
            if links.len() + class.firings.len() > links.capacity() && !links.is_empty() {
                claim
                    .set(table_bytes::<Link>(links.len() + class.firings.len(), links.capacity()), budget)?;
            }
            let taken = &self.taken[class.first_kind..][..class.adds.len()];
            taken.iter().flatten().for_each(|slot| registers.slots[slot.0] = 0);
        }
        follow(registers.slots, registers.sum, share);
        budget.spend(FIRING_WORK * class.firings.len() as f64 + state.len() as f64)
    }
}
