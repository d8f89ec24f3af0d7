//! Whole games, as Markov chains over states of your own.
//!
//! Say what one step does, and [`Chain`] finds every state, and solves the game exactly, cycles and all.
//! [`Chain::with_choices`] first finds the best play of a game in which players choose.
//!
//! ```
//! use tirada::markov::{Chain, Step};
//! use tirada::odds::Odds;
//! use tirada::{Budget, Distribution};
//!
//! // Craps. The state is the point, once there is one.
//! let two_dice = Odds::from(Distribution::die(6)?.sum_of(2)?);
//! let throw = |point: &Option<i64>| {
//!     Ok(two_dice.map(|&total| match (*point, total) {
//!         (None, 7 | 11) => Step::End("win"),
//!         (None, 2 | 3 | 12) | (Some(_), 7) => Step::End("lose"),
//!         (Some(point), _) if total == point => Step::End("win"),
//!         _ => Step::Go(point.or(Some(total))),
//!     }))
//! };
//! let mut budget = Budget::new();
//! let craps = Chain::explore(None, throw, &mut budget)?;
//! assert_eq!(craps.endings(&mut budget)?.chance(|ending| *ending == "win").to_string(), "244/495");
//! assert_eq!(craps.length(&mut budget)?.mean.to_string(), "557/165");
//! # Ok::<(), tirada::Error>(())
//! ```

mod choices;
pub(crate) mod estimate;
mod exact;
mod far;
pub(crate) mod game;
pub(crate) mod graph;
mod long_run;
mod uncut;

use std::fmt::Debug;
use std::hash::Hash;

use dashu_int::ops::BitTest;
use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use crate::budget::{Budget, Claim, Cost, Footprint, Foreign, table_bytes};
use crate::distribution::Distribution;
use crate::error::{ErrorKind, Result};
use crate::exact::Fraction;
use crate::odds::Odds;
pub use choices::{BestPlay, Turn};
use graph::{Graph, Move, To};

/// What one step of a game leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step<S, T> {
    /// The game goes on from this state.
    Go(S),
    /// The game is over, with this ending.
    End(T),
}

/// A game with finitely many states, which is sure to end in one of some endings of type `T`.
pub struct Chain<T> {
    /// Every step adds 1.
    counting: Graph,
    /// The same, where none adds anything.
    plain: Graph,
    endings: Vec<T>,
}

/// How many steps a game takes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Length {
    /// The mean number of steps.
    pub mean: Fraction,
    /// The variance of that number.
    pub variance: Fraction,
}

impl<T: Clone + Eq + Hash> Chain<T> {
    /// Finds every state that can be reached from `start`. It calls `step` once for each.
    ///
    /// # Errors
    ///
    /// Those of `step`; [`ErrorKind::MayNotEnd`] with a state at which the game can stick; and a limit's, if the states
    /// are too many for the budget or have no end.
    pub fn explore<S: Eq + Hash + Debug>(
        start: S,
        mut step: impl FnMut(&S) -> Result<Odds<Step<S, T>>>,
        budget: &mut Budget,
    ) -> Result<Self> {
        let mut states = IndexSet::<_, FxBuildHasher>::from_iter([Foreign(start)]);
        let mut endings = IndexSet::<Foreign<T>, FxBuildHasher>::default();
        let (mut claim, mut heap_bytes) = (Claim::default(), 0.0);
        let (mut counting, mut plain) = (Graph::default(), Graph::default());
        while let Some(state) = states.get_index(plain.len()) {
            let (moves, total) = step(&state.0)?.into_parts();
            let (known_states, known_endings) = (states.len(), endings.len());
            let numbered = |(next, ways)| {
                let to = match next {
                    Step::Go(state) => To::State(states.insert_full(Foreign(state)).0),
                    Step::End(ending) => To::End(endings.insert_full(Foreign(ending)).0),
                };
                Move { to, added: 0, ways }
            };
            let moves: Vec<Move> = moves.into_iter().map(numbered).collect();
            budget.spend(300.0 * moves.len() as f64)?;
            heap_bytes += states[known_states..].iter().map(Footprint::heap_bytes).sum::<f64>()
                + endings[known_endings..].iter().map(Footprint::heap_bytes).sum::<f64>()
                + 2.0 * moves.len() as f64 * Cost::heap_of_count(total.bit_len() as f64);
            let tables = table_bytes::<S>(states.len() + moves.len(), states.capacity())
                + table_bytes::<T>(endings.len() + moves.len(), endings.capacity());
            budget.admit(Cost { outcomes: states.len() as f64, ..Cost::default() })?;
            claim.set(heap_bytes + tables + counting.bytes_soon() + plain.bytes_soon(), budget)?;
            counting.push(moves.iter().map(|one| Move { added: 1, ..one.clone() }));
            plain.push(moves);
        }
        if let Some(trap) = plain.trap() {
            return Err(ErrorKind::MayNotEnd { state: format!("{:?}", states[trap].0) }.into());
        }
        Ok(Self { counting, plain, endings: endings.into_iter().map(|ending| ending.0).collect() })
    }

    /// The odds of how it ends.
    ///
    /// # Errors
    ///
    /// Here and below, if the work does not fit the budget.
    pub fn endings(&self, budget: &mut Budget) -> Result<Odds<T>> {
        let endings = self.plain.endings(&vec![0; self.plain.len()], budget)?;
        Ok(endings.sorted().relabelled(|(ending, _)| self.endings[ending].clone()))
    }

    /// The mean and the variance of its number of steps, the last one included.
    pub fn length(&self, budget: &mut Budget) -> Result<Length> {
        let [mean, variance] = self.counting.moments(budget)?.map(Fraction);
        Ok(Length { mean, variance })
    }

    /// The odds of its number of steps, where `most` stands for that many or more.
    pub fn length_up_to(&self, most: u32, budget: &mut Budget) -> Result<Distribution> {
        Ok(self.counting.capped(most.into(), budget)?.unwrap_or_else(|| unreachable!("every step adds 1")))
    }
}

impl<T: Debug> Debug for Chain<T> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Chain")
            .field("states", &self.plain.len())
            .field("endings", &self.endings)
            .finish_non_exhaustive()
    }
}
