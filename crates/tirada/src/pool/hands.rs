//! Every hand of a pool.

use std::hash::Hash;

use dashu_int::UBig;

use super::faces::{Pool, faces_of, place_of};
use super::kind::{self, Kind};
use super::scorer::Scorer;
use crate::budget::{Budget, Cost, Footprint, Foreign, MAX_OUTCOMES, block_bytes};
use crate::error::{ErrorKind, Result};
use crate::exact::binomial;
use crate::odds::Odds;

/// The work of making one hand, and of each of its members.
const HAND_WORK: f64 = 100.0;
const MEMBER_WORK: f64 = 5.0;

impl<T: Ord + Clone + Hash> Pool<T> {
    /// Every hand that it can show, from the highest, and each with its members from the highest. They soon become
    /// many: see [`Self::score`].
    ///
    /// # Errors
    ///
    /// If the hands are too many for the budget.
    pub fn hands(&self, budget: &mut Budget) -> Result<Odds<Vec<T>>> {
        let faces = faces_of(&[self]);
        let largest_face = faces.iter().map(|&face| Foreign(face.clone()).heap_bytes()).fold(0.0, f64::max);
        let members = self.kept.len();
        let hand_bytes = block_bytes(members.saturating_mul(size_of::<T>())) + members as f64 * largest_face;
        let kinds = self.kinds(|face| place_of(face, &faces))?;
        if let ([kind], true) = (&kinds[..], members == self.members()) {
            let hand = |runs: &mut dyn Iterator<Item = (usize, usize)>| {
                let mut hand = Vec::with_capacity(members);
                runs.for_each(|(face, copies)| hand.resize(hand.len() + copies, faces[face].clone()));
                Ok(hand)
            };
            return listed(kind, hand, hand_bytes, budget);
        }
        let copies = self.score(&Copies, budget)?;
        budget.admit(Cost::bytes(copies.len() as f64 * 2.0 * hand_bytes + 2.0 * copies.table_bytes()))?;
        let (mut hands, total) = copies
            .relabelled(|hand| {
                let mut all = Vec::with_capacity(members);
                all.extend(
                    hand.into_iter().flat_map(|(face, copies)| std::iter::repeat_n(face, copies as usize)),
                );
                all
            })
            .into_parts();
        hands.sort_unstable_by(|a, b| b.0.cmp(&a.0));
        Ok(Odds::distinct(hands, total))
    }
}

/// The members of a hand that show one face.
struct Run {
    /// Counted from the highest.
    face: usize,
    copies: usize,
    /// The members that had no face before it.
    left: usize,
    /// Of the hand up to its end.
    ways: UBig,
}

/// Where the members are alike and all are kept, no two ways of the walk would meet, so the hands are simply listed.
/// `hand` makes one from the places of its faces, highest first, with their copies.
pub(crate) fn listed<H>(
    kind: &Kind,
    hand: impl Fn(&mut dyn Iterator<Item = (usize, usize)>) -> Result<H>,
    hand_bytes: f64,
    budget: &mut Budget,
) -> Result<Odds<H>> {
    let kinds = std::slice::from_ref(kind);
    let (count, bits) = (kind.fewest_hands(), kind::bits_of(kinds));
    let work = HAND_WORK + kind.count as f64 * (MEMBER_WORK + bits / 64.0);
    let cost = |hands: f64| Cost::of_table(hands, size_of::<H>() as f64 + hand_bytes, bits);
    if count > MAX_OUTCOMES as f64 {
        return Err(ErrorKind::TooManyHands { limit: MAX_OUTCOMES }.into());
    }
    budget.admit(Cost { work: count * work, ..cost(count) })?;

    let mut ways: Vec<&UBig> = kind.faces.pairs().map(|(_, ways)| ways).collect();
    ways.reverse();
    let room = |face: usize| {
        if kind.is_dealt() { usize::try_from(ways[face]).unwrap_or(usize::MAX) } else { usize::MAX }
    };
    let mut room_after = vec![0usize; ways.len()];
    for face in (1..ways.len()).rev() {
        room_after[face - 1] = room_after[face].saturating_add(room(face));
    }
    let run = |before: &[Run], face: usize, copies: usize, left: usize| {
        let mut own = kind.falls(ways[face], copies);
        if !kind.is_dealt() {
            own *= binomial(left as u64, copies as u64);
        }
        before.last().into_iter().for_each(|last| own *= &last.ways);
        Run { face, copies, left, ways: own }
    };

    let (mut hands, mut runs) = (Vec::with_capacity(count as usize), Vec::<Run>::new());
    let (mut face, mut left) = (0, kind.count);
    loop {
        // The highest hand that starts with these runs.
        while left > 0 {
            let copies = room(face).min(left);
            runs.push(run(&runs, face, copies, left));
            (face, left) = (face + 1, left - copies);
        }
        if hands.len() == hands.capacity() {
            budget.admit(cost(2.0 * hands.len() as f64))?;
        }
        let hand = hand(&mut runs.iter().map(|run| (ways.len() - 1 - run.face, run.copies)))?;
        hands.push((hand, runs.last().map_or(UBig::ONE, |run| run.ways.clone())));
        budget.spend(work)?;
        // The last run that can give a member up to the lower faces does so.
        let can_give = |run: &Run| run.left - run.copies < room_after[run.face];
        let Some(last) = std::iter::from_fn(|| runs.pop()).find(can_give) else {
            return Ok(Odds::distinct(hands, kind::total_of(kinds)));
        };
        if last.copies > 1 {
            runs.push(run(&runs, last.face, last.copies - 1, last.left));
        }
        (face, left) = (last.face + 1, last.left - last.copies + 1);
    }
}

/// Reads a hand as its faces from the highest, each with its copies.
struct Copies;

impl<T: Clone + Eq + Hash> Scorer<T> for Copies {
    type State = Vec<(T, u32)>;
    type Output = Self::State;

    fn highest_first(&self) -> bool {
        true
    }

    fn start(&self) -> Self::State {
        Vec::new()
    }

    fn see(&self, hand: &Self::State, face: &T, counts: &[u32]) -> Self::State {
        hand.iter().cloned().chain((counts[0] > 0).then(|| (face.clone(), counts[0]))).collect()
    }

    fn finish(&self, hand: &Self::State) -> Self::Output {
        hand.clone()
    }
}
