//! The general method for pools: a walk over the faces, not the dice (after Liu's Icepool).
//!
//! At each face it branches on how many of the dice not yet placed show it, passes those that are kept to a reader
//! with a small state, and merges equal states. Once no more dice can be kept, the rest collapse into one power.

use std::hash::Hash;
use std::ops::Range;
use std::rc::Rc;

use dashu_int::UBig;
use rustc_hash::FxHashMap;

use super::Distribution;
use super::combine::{LOOK_UP, SLOT};
use crate::budget::{Budget, Cost};
use crate::error::Result;

/// Dice of several kinds, each with its count. Of two dice that show one face, the earlier kind ranks higher.
pub(crate) type Kinds = [(Rc<Distribution>, usize)];

pub(crate) type Ways<S> = FxHashMap<S, UBig>;

/// Some kept dice of one kind that show one face.
pub(crate) struct Seen {
    pub(crate) face: i64,
    pub(crate) kind: usize,
    /// Their ranks, from 0 for the highest die of the pool.
    pub(crate) ranks: Range<usize>,
}

/// What is asked of a pool. Faces come in order, from one end or the other.
pub(crate) trait Reader {
    type State: Clone + Eq + Hash + Default;

    /// Whether faces must come from the highest.
    const DESCENDS: bool = false;

    /// Gives each state that can follow, with its weight if there are several.
    fn read(
        &mut self,
        state: &Self::State,
        seen: &Seen,
        follow: &mut impl FnMut(Self::State, Option<&UBig>),
        budget: &mut Budget,
    ) -> Result<()>;

    /// Forgets what mattered only at a face, once every kind has had it.
    fn leave(&self, state: Self::State, _face: i64) -> Self::State {
        state
    }
}

pub(crate) fn count_of(kinds: &Kinds) -> usize {
    kinds.iter().map(|(_, count)| count).sum()
}

pub(crate) fn bits_of(kinds: &Kinds) -> f64 {
    kinds.iter().map(|(die, count)| *count as f64 * die.log_total()).sum::<f64>() + 1.0
}

pub(crate) fn total_of(kinds: &Kinds) -> UBig {
    kinds.iter().map(|(die, count)| die.total().0.pow(*count)).product()
}

/// The ways of each final state, out of [`total_of`], when the dice of the ranks in `kept` are read.
pub(crate) fn walk<R: Reader>(
    kinds: &Kinds,
    kept: Range<usize>,
    reader: &mut R,
    budget: &mut Budget,
) -> Result<Ways<R::State>> {
    let (count, bits) = (count_of(kinds), bits_of(kinds));
    budget.admit(Cost {
        outcomes: count as f64,
        bytes: count as f64 * bits / 8.0,
        work: count as f64 * bits,
    })?;
    let ascends = !R::DESCENDS && count - kept.start < kept.end;
    let mut steps: Vec<(i64, usize, &UBig)> = kinds
        .iter()
        .enumerate()
        .flat_map(|(kind, (die, _))| die.pairs().map(move |(face, ways)| (face, kind, ways)))
        .collect();
    steps.sort_by_key(|&(face, kind, _)| (std::cmp::Reverse(face), kind));
    if ascends {
        steps.reverse();
    }
    let mut walk = Walk {
        count,
        bits,
        ascends,
        kept: if ascends { count - kept.end..count - kept.start } else { kept },
        unseen: kinds.iter().map(|(die, _)| die.total().0.clone()).collect(),
        done: Ways::default(),
    };
    let start = [(R::State::default(), UBig::ONE)].into_iter().collect();
    let mut open: Open<R::State> =
        [(kinds.iter().map(|(_, count)| *count).collect(), start)].into_iter().collect();
    for (i, &(face, kind, ways)) in steps.iter().enumerate() {
        walk.admit(&open, kind, steps.len() - i, budget)?;
        let is_last_here = steps.get(i + 1).is_none_or(|next| next.0 != face);
        open = walk.step(open, (face, kind, ways), is_last_here, reader, budget)?;
    }
    // Only a pool with no dice is still open.
    walk.done.extend(open.into_values().flatten());
    Ok(walk.done)
}

/// The states, under the number of dice of each kind that are not yet placed.
type Open<S> = FxHashMap<Vec<usize>, Ways<S>>;

struct Walk<S> {
    count: usize,
    bits: f64,
    ascends: bool,
    /// In the order of the walk.
    kept: Range<usize>,
    /// For each kind, the ways of the faces still to come.
    unseen: Vec<UBig>,
    done: Ways<S>,
}

impl<S: Clone + Eq + Hash> Walk<S> {
    fn step_work(&self) -> f64 {
        LOOK_UP + Cost::of_product(self.bits / 2.0, self.bits / 4.0)
    }

    /// The steps to come are taken to cost about what this one does.
    fn admit(&self, open: &Open<S>, kind: usize, steps_left: usize, budget: &mut Budget) -> Result<()> {
        let states = open.values().map(Ways::len).sum::<usize>() as f64;
        let branches: f64 = open
            .iter()
            .map(|(left, states)| (left[kind].min(self.kept.end) + 1) as f64 * states.len() as f64)
            .sum();
        let bytes = 2.0 * states * (SLOT + size_of::<S>() as f64 + Cost::bytes_of_count(self.bits));
        budget.admit(Cost {
            outcomes: states,
            bytes,
            work: branches * self.step_work() * steps_left as f64 / 2.0,
        })
    }

    fn step<R: Reader<State = S>>(
        &mut self,
        open: Open<S>,
        (face, kind, ways): (i64, usize, &UBig),
        is_last_here: bool,
        reader: &mut R,
        budget: &mut Budget,
    ) -> Result<Open<S>> {
        let with_face = self.unseen[kind].clone();
        self.unseen[kind] -= ways;
        let (mut next, mut made, work) = (Open::default(), 0, self.step_work());
        for (left, states) in open {
            let placed = self.count - left.iter().sum::<usize>();
            let needed = self.kept.end - placed;
            for (shown, weight, finishes) in self.branches(&left, kind, needed, ways, &with_face) {
                let ranks = placed.max(self.kept.start)..(placed + shown).max(self.kept.start);
                let ranks =
                    if self.ascends { self.count - ranks.end..self.count - ranks.start } else { ranks };
                let seen = Seen { face, kind, ranks };
                let target = if finishes {
                    &mut self.done
                } else {
                    let mut left = left.clone();
                    left[kind] -= shown;
                    next.entry(left).or_default()
                };
                let before = target.len();
                let mut followers = Vec::new();
                for (state, so_far) in &states {
                    let ways = so_far * &weight;
                    if seen.ranks.is_empty() {
                        followers.push((state.clone(), ways));
                    } else {
                        let follow = &mut |state, share: Option<&UBig>| {
                            followers
                                .push((state, share.map_or_else(|| ways.clone(), |share| &ways * share)));
                        };
                        reader.read(state, &seen, follow, budget)?;
                    }
                    budget.spend(followers.len() as f64 * work)?;
                    for (state, ways) in followers.drain(..) {
                        *target
                            .entry(if is_last_here || finishes { reader.leave(state, face) } else { state })
                            .or_default() += ways;
                    }
                }
                made += target.len() - before;
                let bytes = made as f64 * (SLOT + size_of::<S>() as f64 + Cost::bytes_of_count(self.bits));
                budget.admit(Cost { outcomes: made as f64, bytes, work: 0.0 })?;
            }
        }
        Ok(next)
    }

    /// For each number of the kind's dice that may show the face: its weight, and whether it fills the kept ranks.
    /// All the numbers that do are one branch, whose weight includes every way for the other dice to fall.
    fn branches(
        &self,
        left: &[usize],
        kind: usize,
        needed: usize,
        ways: &UBig,
        with_face: &UBig,
    ) -> Vec<(usize, UBig, bool)> {
        let (dice, later) = (left[kind], &self.unseen[kind]);
        let (mut branches, mut weight, mut short) = (Vec::new(), UBig::ONE, UBig::ZERO);
        for shown in 0..needed.min(dice + 1) {
            if shown == dice || !later.is_zero() {
                branches.push((shown, weight.clone(), false));
            }
            if needed <= dice {
                short = short * later + &weight;
            }
            weight = weight * ways * (dice - shown) / (shown + 1);
        }
        if needed <= dice {
            let others = left.iter().zip(&self.unseen).enumerate().filter(|&(other, _)| other != kind);
            let others: UBig = others.map(|(_, (&dice, unseen))| unseen.pow(dice)).product();
            branches.push((
                needed,
                (with_face.pow(dice) - short * later.pow(dice + 1 - needed)) * others,
                true,
            ));
        }
        branches.retain(|(_, weight, _)| !weight.is_zero());
        branches
    }
}
