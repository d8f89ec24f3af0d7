//! The general method for pools: a walk over the faces, not the dice (after Liu's Icepool).
//!
//! A step is one face of one kind. It branches on how many of the members not yet placed show that face, passes those
//! that are kept to a reader with a small state, and merges equal states. Once no more can be kept, all the ways for
//! the rest to fall are one branch.
//!
//! Most readers also add something up. That sum stays out of the state: each state has a row of counts, one for each
//! sum, and a move shifts and adds a whole row for the price of one look-up.

mod branches;
mod sheet;

use std::hash::Hash;
use std::ops::Range;

use dashu_int::UBig;

use super::kind::{self, Kind};
use crate::budget::{Budget, Cost, Footprint};
use crate::distribution::Distribution;
use crate::error::Result;
use crate::odds::{Mixture, Odds};
use branches::{Branches, Groups, Step};
use sheet::Sheet;

/// The work of one move, without its arithmetic: asking the reader, and finding the state that follows.
const MOVE_WORK: f64 = 35.0;

/// Which end of the faces a walk starts from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Order {
    HighestFirst,
    LowestFirst,
}

/// What one step shows a reader.
pub(crate) struct Seen<'a> {
    pub(crate) face: i64,
    pub(crate) kind: usize,
    /// The ranks of the kept members of the kind that show the face, from 0 for the highest of the pool. Often none.
    pub(crate) ranks: Range<usize>,
    /// How many members of each kind were still to be placed before this step.
    pub(crate) left: &'a [usize],
    /// Whether the reader will hear no more of this face.
    pub(crate) ends_face: bool,
}

/// What is asked of a pool.
pub(crate) trait Reader {
    type State: Clone + Eq + Hash + Footprint;

    /// Whether it is shown the remaining faces even when every kept member has been placed.
    const SEES_EVERY_FACE: bool = false;

    fn start(&self) -> Self::State;

    /// `None` leaves it to the walk, which starts from the end that is nearer to the kept ranks.
    fn order(&self) -> Option<Order> {
        None
    }

    /// Whether its sums lie close enough together for a row with a place for each.
    fn has_close_sums(&self) -> bool {
        true
    }

    /// How much longer the shares that it gives can make a count.
    fn extra_bits(&self) -> f64 {
        0.0
    }

    /// Gives each state that can follow and what it adds to the sum, with its share of the ways if there are several.
    fn read(
        &mut self,
        state: &Self::State,
        seen: &Seen,
        follow: &mut impl FnMut(Self::State, i64, Option<&UBig>),
        budget: &mut Budget,
    ) -> Result<()>;
}

/// The odds of each final state with its sum, when the members of the ranks in `kept` are read.
pub(crate) fn walk<R: Reader>(
    kinds: &[Kind],
    kept: Range<usize>,
    reader: &mut R,
    budget: &mut Budget,
) -> Result<Odds<(R::State, i64)>> {
    let (count, bits) = (kind::count_of(kinds), kind::bits_of(kinds) + reader.extra_bits());
    // The weights of one step's branches.
    let weights = kept.end.min(count - kept.start) as f64;
    budget.admit(Cost { outcomes: weights, bytes: weights * bits / 8.0, work: weights * bits })?;
    let nearer = if count - kept.start < kept.end { Order::LowestFirst } else { Order::HighestFirst };
    let order = reader.order().unwrap_or(nearer);
    let steps = Step::all(kinds, order);
    let mut branches = Branches::new(kinds, kept, order, R::SEES_EVERY_FACE);
    let mut groups = Groups::starting(kinds);
    let mut sheet = Sheet::starting(reader.start(), bits, reader.has_close_sums());
    let mut ends = Mixture::new();

    for (done, step) in steps.iter().enumerate() {
        let later = branches.step(step, &groups, budget)?;
        // The steps to come are taken to cost about half of what this one does.
        let moves = |(group, sums): (usize, usize)| {
            branches.of(group).len() as f64 * (MOVE_WORK + sums as f64 * sheet.product_work())
        };
        let work = sheet.rows().map(moves).sum::<f64>();
        budget.admit(Cost::work(work * (steps.len() - done) as f64 / 2.0))?;

        let mut next = sheet.successor(budget)?;
        for (row, (group, state)) in sheet.states().enumerate() {
            for branch in branches.of(group) {
                let seen = Seen {
                    face: step.face,
                    kind: step.kind,
                    ranks: branch.ranks.clone(),
                    left: groups.left(group),
                    ends_face: step.ends_face || branch.group == Groups::FINISHED,
                };
                let follow = &mut |state, added, share: Option<&UBig>| {
                    next.plan(&sheet, row, (branch.group, state), added, branch.weight, share);
                };
                reader.read(state, &seen, follow, budget)?;
            }
            budget.spend(branches.of(group).len() as f64 * MOVE_WORK)?;
            next.carry_out_if_full(&sheet, branches.weights(), budget)?;
        }
        next.carry_out(&sheet, branches.weights(), budget)?;
        next.drain(|group| group == Groups::FINISHED, &mut ends, budget)?;
        (sheet, groups) = (next, later);
    }
    sheet.drain(|group| group != Groups::FINISHED, &mut ends, budget)?;
    Ok(ends.into_odds())
}

/// The distribution of a walk's sum, whatever its states.
pub(crate) fn sums<S>(ends: Odds<(S, i64)>) -> Distribution {
    let (ways, total) = ends.into_parts();
    Distribution::from_pairs(ways.into_iter().map(|((_, sum), ways)| (sum, ways)), total)
}

/// Whether sums of the faces of some dice would fill a fair part of a row.
pub(super) fn lie_close<'a>(dice: impl Iterator<Item = &'a Distribution>) -> bool {
    const WIDEST_MEAN_GAP: f64 = 16.0;
    let (least, greatest, faces) = dice.fold((i64::MAX, i64::MIN, 0), |(least, greatest, faces), die| {
        (least.min(die.min()), greatest.max(die.max()), faces + die.len())
    });
    (greatest.abs_diff(least) as f64) < WIDEST_MEAN_GAP * faces as f64
}
