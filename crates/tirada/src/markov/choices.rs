//! Chains in which players choose.

use std::fmt::Debug;
use std::hash::Hash;

use dashu_ratio::RBig;
use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::game::arena::{self, Arena, END, Edge};
use super::game::play::{Play, Unsolved};
use super::game::worth::Worth;
use super::{Chain, Step};
use crate::budget::{Budget, Claim, Footprint, Foreign, table_bytes};
use crate::error::{Error, ErrorKind, Result};
use crate::exact::Fraction;
use crate::odds::Odds;

/// The memory of one move, as it is kept until the play is known.
const MOVE_BYTES: f64 = 80.0;

/// What happens in one state of a game with choices.
#[derive(Clone, Debug)]
pub enum Turn<S, T> {
    /// Nobody chooses.
    Throw(Odds<Step<S, T>>),
    /// A player takes the option that makes the game worth the most on average.
    Best(Vec<Odds<Step<S, T>>>),
    /// A player takes the one that makes it worth the least.
    Worst(Vec<Odds<Step<S, T>>>),
}

/// The choices of a game, from [`Chain::with_choices`].
pub struct BestPlay<S> {
    states: IndexSet<Foreign<S>, FxBuildHasher>,
    /// By state.
    nodes: Vec<u32>,
    arena: Arena,
    play: Play,
    is_exact: bool,
}

impl<T: Clone + Eq + Hash> Chain<T> {
    /// Solves a game with choices, and gives the chain that it is under the best play, with that play. A game is worth
    /// what `worth` says of its ending, plus `each_step` for every step. Of equal options, the first under which the game
    /// still ends is taken.
    ///
    /// ```
    /// use tirada::markov::{Chain, Step, Turn};
    /// use tirada::odds::Odds;
    /// use tirada::{Budget, Distribution};
    ///
    /// // Keep a d20, or throw again. Each throw costs 1.
    /// let throw = Odds::from(Distribution::die(20)?);
    /// let again = throw.map(|&face| Step::Go(face));
    /// let turn = |&face: &i64| Ok(Turn::Best(vec![Odds::certain(Step::End(face)), again.clone()]));
    /// let mut budget = Budget::new();
    /// let (chain, play) = Chain::with_choices(1, turn, |&face| face.into(), &(-1).into(), &mut budget)?;
    /// assert_eq!((play.taken(&14), play.taken(&15)), (Some(1), Some(0)));
    /// assert_eq!(chain.endings(&mut budget)?.chance(|&face| face == 20).to_string(), "1/6");
    /// # Ok::<(), tirada::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`Self::explore`]. [`ErrorKind::MayNotEnd`] also if a player gains by never ending, and
    /// [`ErrorKind::NothingToChoose`] for a choice with no options.
    pub fn with_choices<S: Eq + Hash + Debug>(
        start: S,
        mut turn: impl FnMut(&S) -> Result<Turn<S, T>>,
        worth: impl Fn(&T) -> Fraction,
        each_step: &Fraction,
        budget: &mut Budget,
    ) -> Result<(Self, BestPlay<S>)> {
        let mut states = IndexSet::<_, FxBuildHasher>::from_iter([Foreign(start)]);
        let (mut turns, mut claim, mut heap_bytes) = (Vec::new(), Claim::default(), 0.0);
        while let Some(state) = states.get_index(turns.len()) {
            heap_bytes += state.heap_bytes();
            let (kind, options) = match turn(&state.0)? {
                Turn::Throw(only) => (arena::Turn::Chance, vec![only]),
                Turn::Best(options) => (arena::Turn::Best, options),
                Turn::Worst(options) => (arena::Turn::Worst, options),
            };
            if options.is_empty() {
                return Err(ErrorKind::NothingToChoose.into());
            }
            let mut numbered = |step| match step {
                Step::Go(next) => Step::Go(states.insert_full(Foreign(next)).0),
                Step::End(ending) => Step::End(ending),
            };
            let options: Vec<_> =
                options.into_iter().map(|option| option.relabelled(&mut numbered)).collect();
            let moves = options.iter().map(Odds::len).sum::<usize>() as f64;
            heap_bytes += (moves + 2.0) * (MOVE_BYTES + size_of::<T>() as f64);
            claim.set(
                heap_bytes + table_bytes::<S>(states.len() + moves as usize, states.capacity()),
                budget,
            )?;
            budget.spend(400.0 * moves)?;
            turns.push((kind, options));
        }
        let (arena, nodes) = arena_of(&turns, &worth, each_step);
        let refusal = |unsolved| match unsolved {
            Unsolved::Failed(error) => error,
            Unsolved::Endless(stuck) => {
                let state = nodes.partition_point(|node| Some(node) <= stuck.iter().min()).max(1) - 1;
                Error::from(ErrorKind::MayNotEnd { state: format!("{:?}", states[state].0) })
            }
        };
        let mut play = Play::default();
        let most_work = budget.work_allowed() / Play::SHARE_OF_THE_TIME;
        let is_exact = play.solve_closely(&arena, nodes[0], most_work, budget).map_err(refusal)?.1;
        let taken =
            |state: usize| if turns[state].0 == arena::Turn::Chance { 0 } else { play.taken(nodes[state]) };
        let chain = Self::explore(0, |&state| Ok(turns[state].1[taken(state)].clone()), budget)?;
        Ok((chain, BestPlay { states, nodes, arena, play, is_exact }))
    }
}

type Options<T> = Vec<Odds<Step<usize, T>>>;

/// With the node of each state. Those of its options follow it, if it has a choice.
fn arena_of<T>(
    turns: &[(arena::Turn, Options<T>)],
    worth: impl Fn(&T) -> Fraction,
    each_step: &Fraction,
) -> (Arena, Vec<u32>) {
    let size = |(kind, options): &(arena::Turn, Options<T>)| {
        u32::from(*kind != arena::Turn::Chance) + options.len() as u32
    };
    let nodes: Vec<u32> =
        turns.iter().scan(1, |next, turn| Some(std::mem::replace(next, *next + size(turn)))).collect();
    let (mut arena, mut amounts) =
        (Arena::default(), IndexSet::<RBig, FxBuildHasher>::from_iter([RBig::ZERO]));
    for ((kind, options), &node) in turns.iter().zip(&nodes) {
        if *kind != arena::Turn::Chance {
            let edges: Vec<Edge> =
                (0..options.len() as u32).map(|place| Edge::new(node + 1 + place, place, 0, false)).collect();
            arena.push(*kind, &edges);
        }
        for option in options {
            let edge = |(step, chance): (&Step<usize, T>, Fraction)| {
                let (to, amount) = match step {
                    Step::Go(next) => (nodes[*next], each_step.clone()),
                    Step::End(ending) => (END, each_step + worth(ending)),
                };
                let (number, is_new) = amounts.insert_full(amount.0.clone());
                if is_new {
                    arena.numbers.new_amount(amount.0);
                }
                Edge::new(to, arena.numbers.chance(chance.0), number as u32, false)
            };
            let edges: Vec<Edge> = option.chances().map(edge).collect();
            arena.push(arena::Turn::Chance, &edges);
        }
    }
    (arena, nodes)
}

impl<S: Eq + Hash> BestPlay<S> {
    /// The node of a state that has a choice, and from which play can surely end.
    fn choice(&self, state: usize) -> Option<u32> {
        Some(self.nodes[state]).filter(|&node| {
            self.arena.turn(node) != arena::Turn::Chance && !self.play.worths()[node as usize].mean.is_nan()
        })
    }

    fn place(&self, state: &S) -> Option<usize> {
        self.states.get_index_of(&Borrowed(state))
    }

    /// The place of the option to take in a state, if that has a choice.
    pub fn taken(&self, state: &S) -> Option<usize> {
        self.choice(self.place(state)?).map(|node| self.play.taken(node))
    }

    /// Every state that has a choice, with the place of the option to take.
    pub fn choices(&self) -> impl Iterator<Item = (&S, usize)> {
        self.states
            .iter()
            .enumerate()
            .filter_map(|(place, state)| Some((&state.0, self.play.taken(self.choice(place)?))))
    }

    /// About what the rest of the game is worth after each option of a state, as decimals. One after which no play surely
    /// ends has none.
    pub fn decimals(&self, state: &S) -> Vec<Option<f64>> {
        let edges = self
            .place(state)
            .and_then(|place| self.choice(place))
            .into_iter()
            .flat_map(|node| self.arena.edges(node));
        edges
            .map(|edge| Some(self.play.worths()[edge.to as usize].mean).filter(|mean| !mean.is_nan()))
            .collect()
    }

    /// How far the mean of this play can be from that of the best. It is 0 unless the game was too large to settle exactly.
    pub fn regret(&self) -> Fraction {
        let worth: Worth = self.play.worths()[self.nodes[0] as usize];
        RBig::try_from(worth.regret()).ok().filter(|_| !self.is_exact).map(Fraction).unwrap_or_default()
    }
}

/// A caller's state, to look up among those that were found.
#[derive(Hash)]
struct Borrowed<'a, S>(&'a S);

impl<S: Eq> indexmap::Equivalent<Foreign<S>> for Borrowed<'_, S> {
    fn equivalent(&self, known: &Foreign<S>) -> bool {
        *self.0 == known.0
    }
}

impl<S> Debug for BestPlay<S> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("BestPlay").field("states", &self.nodes.len()).finish_non_exhaustive()
    }
}
