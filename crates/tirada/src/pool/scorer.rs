//! A caller's own reading of one pool or several, by the walk.

use std::hash::Hash;
use std::ops::Range;

use dashu_int::UBig;
use smallvec::{SmallVec, smallvec};

use super::faces::{Pool, faces_of, place_of};
use super::walk::{self, Order, Reader, Seen};
use crate::budget::{Budget, Foreign, LOOK_UP};
use crate::error::Result;
use crate::odds::Odds;

/// Your own way to read a pool: a small state that is shown each face in turn, with how many members show it.
///
/// Hands that reach the same state are counted together from then on, so the work grows with the number of states and
/// not of hands. Keep in the state only what the answer still needs, and keep it in one form: sort a list, and cap a
/// count once more makes no difference.
///
/// The methods must be pure. They are called many times, for all hands at once, in no useful order.
///
/// ```
/// use tirada::{Budget, Distribution, pool::{Pool, Scorer}};
///
/// /// Three of one face and two of another, in Yahtzee.
/// struct FullHouse;
///
/// impl Scorer<i64> for FullHouse {
///     type State = (bool, bool);
///     type Output = bool;
///
///     fn start(&self) -> (bool, bool) {
///         (false, false)
///     }
///
///     fn see(&self, &(three, two): &(bool, bool), _face: &i64, counts: &[u32]) -> (bool, bool) {
///         (three || counts[0] == 3, two || counts[0] == 2)
///     }
///
///     fn finish(&self, &(three, two): &(bool, bool)) -> bool {
///         three && two
///     }
/// }
///
/// let odds = Pool::dice(Distribution::die(6)?, 5).score(&FullHouse, &mut Budget::new())?;
/// assert_eq!(odds.chance(|&is_full| is_full).to_string(), "25/648");
/// # Ok::<(), tirada::Error>(())
/// ```
pub trait Scorer<T> {
    /// What is remembered from one face to the next.
    type State: Clone + Eq + Hash;

    /// What a hand comes to.
    type Output: Eq + Hash;

    /// Whether faces come from the highest down. By default they come from the lowest up.
    fn highest_first(&self) -> bool {
        false
    }

    /// The state before any face is seen.
    fn start(&self) -> Self::State;

    /// The state after one more face.
    ///
    /// - `state` is what the last call gave, or [`Self::start`] for the first face.
    /// - `face` is the next in order. Every face of any of the pools comes exactly once, even if no member shows it. A
    ///   number that no die has never comes.
    /// - `counts` has a number for each pool, in the order given: how many of its kept members show the face. It is
    ///   often 0.
    fn see(&self, state: &Self::State, face: &T, counts: &[u32]) -> Self::State;

    /// What a state comes to once every face has been seen.
    fn finish(&self, state: &Self::State) -> Self::Output;
}

/// The odds of what a [`Scorer`] makes of several separate pools, such as the two sides of a battle.
///
/// Each pool is thrown or dealt by itself, so two deals come from two packs.
///
/// # Errors
///
/// If the scorer has too many states for the budget.
pub fn score<T: Ord, S: Scorer<T>>(
    pools: &[&Pool<T>],
    scorer: &S,
    budget: &mut Budget,
) -> Result<Odds<S::Output>> {
    let faces = faces_of(pools);
    let (mut kinds, mut sides) = (Vec::new(), Vec::new());
    for (number, pool) in pools.iter().enumerate() {
        let (first, members) = (kinds.len(), pool.members());
        kinds.extend(pool.kinds(|face| place_of(face, &faces))?);
        let Range { start, end } = pool.kept;
        let kept = if scorer.highest_first() { start..end } else { members - end..members - start };
        sides.resize(kinds.len(), Side { pool: number, kinds: first..kinds.len(), members, kept });
    }
    // The walk can leave out the dropped members of a lone pool, which saves most of its branches.
    let kept = if let [pool] = pools { pool.kept.clone() } else { 0..super::kind::count_of(&kinds) };
    let mut reader = Scoring { scorer, faces, sides, pools: pools.len() };
    let ends = walk::walk(&kinds, kept, &mut reader, budget)?;
    let outputs = ends.into_mapped(|((state, _), _), _| Ok(Foreign(scorer.finish(&state.0))), budget)?;
    Ok(outputs.relabelled(|output| output.0))
}

/// The pool that a kind belongs to.
#[derive(Clone)]
struct Side {
    pool: usize,
    kinds: Range<usize>,
    members: usize,
    /// In the order of the walk.
    kept: Range<usize>,
}

struct Scoring<'a, T, S> {
    scorer: &'a S,
    faces: Vec<&'a T>,
    /// By kind.
    sides: Vec<Side>,
    pools: usize,
}

impl<T, S: Scorer<T>> Reader for Scoring<'_, T, S> {
    /// The scorer's state, and the counts so far at the face at hand.
    type State = (Foreign<S::State>, SmallVec<[u32; 4]>);

    const SEES_EVERY_FACE: bool = true;

    fn start(&self) -> Self::State {
        (Foreign(self.scorer.start()), smallvec![0; self.pools])
    }

    fn order(&self) -> Option<Order> {
        Some(if self.scorer.highest_first() { Order::HighestFirst } else { Order::LowestFirst })
    }

    fn read(
        &mut self,
        (state, counts): &Self::State,
        seen: &Seen,
        follow: &mut impl FnMut(Self::State, i64, Option<&UBig>),
        budget: &mut Budget,
    ) -> Result<()> {
        let (side, mut counts) = (&self.sides[seen.kind], counts.clone());
        counts[side.pool] += if self.pools == 1 {
            seen.ranks.len()
        } else {
            let placed = side.members - seen.left[side.kinds.clone()].iter().sum::<usize>();
            (placed.max(side.kept.start)..side.kept.end.min(placed + seen.ranks.len())).len()
        } as u32;
        if seen.ends_face {
            let state = Foreign(self.scorer.see(&state.0, self.faces[seen.face as usize], &counts));
            counts.fill(0);
            follow((state, counts), 0, None);
        } else {
            follow((state.clone(), counts), 0, None);
        }
        // A caller's state often lives on the heap.
        budget.spend(2.0 * LOOK_UP)
    }
}
