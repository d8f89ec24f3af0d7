//! Counts the ways through a series of steps, and finds the way that has a given number.

use std::hash::Hash;

use dashu_int::UBig;
use dashu_int::ops::{BitTest, DivRem};
use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::effort::Effort;
use crate::budget::Cost;
use crate::error::{ErrorKind, Result};
use crate::exact::binomial;
use crate::random::Throws;

/// The work and the memory of a state, and of a move, beyond their arithmetic.
const STATE: Cost = Cost { outcomes: 0.0, bytes: 120.0, work: 200.0 };
const MOVE: Cost = Cost { outcomes: 0.0, bytes: 12.0, work: 70.0 };

/// Every state that some steps can reach from a start. Whatever is reached by the last step is an end.
pub(super) struct Paths<S> {
    layers: Vec<Layer<S>>,
    /// The numbers of ways that moves have. Few of them differ.
    factors: IndexSet<UBig, FxBuildHasher>,
}

struct Layer<S> {
    states: Vec<S>,
    /// The ways from each state to an end.
    completions: Vec<UBig>,
    /// Where each state's moves start, and where the last one's end.
    starts: Vec<u32>,
    moves: Vec<Move>,
}

#[derive(Clone, Copy)]
struct Move {
    to: u32,
    factor: u32,
}

/// Takes the moves of one state after another.
pub(super) struct Moves<'a, 'b, 'c, S> {
    reached: IndexSet<S, FxBuildHasher>,
    moves: Vec<Move>,
    factors: &'a mut IndexSet<UBig, FxBuildHasher>,
    pub(super) effort: &'a mut Effort<'b, 'c>,
}

/// One step of a path, with the number of the way in which its move is made.
pub(super) struct Step<'a, S> {
    pub(super) from: &'a S,
    pub(super) to: &'a S,
    pub(super) way: UBig,
}

impl<S: Hash + Eq> Moves<'_, '_, '_, S> {
    /// A move that can be made in so many ways, at least one.
    pub(super) fn add(&mut self, to: S, ways: UBig) -> Result<()> {
        let (to, is_new) = self.reached.insert_full(to);
        self.moves.push(Move { to: to as u32, factor: self.factors.insert_full(ways).0 as u32 });
        let Cost { bytes, work, .. } = if is_new { STATE } else { Cost::default() };
        self.effort.hold(MOVE.bytes + bytes)?;
        self.effort.spend(MOVE.work + work)
    }
}

impl<S> Layer<S> {
    fn of(states: Vec<S>) -> Self {
        Self { states, completions: Vec::new(), starts: vec![0], moves: Vec::new() }
    }

    fn moves_of(&self, state: usize) -> &[Move] {
        &self.moves[self.starts[state] as usize..self.starts[state + 1] as usize]
    }
}

impl<S: Hash + Eq> Paths<S> {
    /// `expand` adds the moves of a state at a step. With no way through, the rules are impossible.
    pub(super) fn new(
        start: S,
        steps: usize,
        effort: &mut Effort,
        mut expand: impl FnMut(usize, &S, &mut Moves<S>) -> Result<()>,
    ) -> Result<Self> {
        let mut paths = Self { layers: vec![Layer::of(vec![start])], factors: IndexSet::default() };
        for step in 0..steps {
            let (layer, factors) = (&mut paths.layers[step], &mut paths.factors);
            let mut moves = Moves { reached: IndexSet::default(), moves: Vec::new(), factors, effort };
            for state in &layer.states {
                expand(step, state, &mut moves)?;
                layer.starts.push(u32::try_from(moves.moves.len()).map_err(|_| ErrorKind::TooTight)?);
            }
            if moves.reached.is_empty() {
                return Err(ErrorKind::Impossible.into());
            }
            layer.moves = moves.moves;
            paths.layers.push(Layer::of(moves.reached.into_iter().collect()));
        }
        paths.layers[steps].completions = vec![UBig::ONE; paths.layers[steps].states.len()];
        for step in (0..steps).rev() {
            paths.layers[step].completions = paths.completions_at(step, effort)?;
        }
        Ok(paths)
    }

    fn completions_at(&self, step: usize, effort: &mut Effort) -> Result<Vec<UBig>> {
        let layer = &self.layers[step];
        let of_state = |state| {
            let moves = layer.moves_of(state);
            let ways: UBig = moves.iter().map(|&one| self.ways_by(step, one)).sum();
            let bits = ways.bit_len() as f64;
            effort.hold(Cost::bytes_of_count(bits))?;
            effort.spend(moves.len() as f64 * (20.0 + bits / 16.0)).map(|()| ways)
        };
        (0..layer.states.len()).map(of_state).collect()
    }

    /// The ways to an end that begin with a move.
    fn ways_by(&self, step: usize, one: Move) -> UBig {
        &self.factors[one.factor as usize] * &self.layers[step + 1].completions[one.to as usize]
    }

    pub(super) fn total(&self) -> &UBig {
        &self.layers[0].completions[0]
    }

    /// One of the ways through, each as likely as any other. Its steps are worked out as they are asked for.
    pub(super) fn draw(&self, throws: &mut Throws) -> Result<impl Iterator<Item = Step<'_, S>> + use<'_, S>> {
        let (mut number, mut state) = (throws.below_any(self.total())?, 0);
        Ok(self.layers.windows(2).enumerate().map_while(move |(step, pair)| {
            let moves = pair[0].moves_of(state).iter().map(|&one| (one, self.ways_by(step, one)));
            let taken = holder(&mut number, moves)?;
            let way = digit(&mut number, &self.factors[taken.factor as usize]);
            let from = &pair[0].states[std::mem::replace(&mut state, taken.to as usize)];
            Some(Step { from, to: &pair[1].states[state], way })
        }))
    }

    /// Calls `see` with the step and the states of each move, and the number of ways through that make it.
    pub(super) fn each_move(
        &self,
        effort: &mut Effort,
        mut see: impl FnMut(usize, &S, &S, UBig),
    ) -> Result<()> {
        let mut arrivals = vec![UBig::ONE];
        let work =
            40.0 + Cost::of_product(self.total().bit_len() as f64, self.total().bit_len() as f64 / 4.0);
        for (step, pair) in self.layers.windows(2).enumerate() {
            let mut next = vec![UBig::ZERO; pair[1].states.len()];
            for (state, ways) in arrivals.iter().enumerate() {
                for one in pair[0].moves_of(state) {
                    let (to, ways) = (one.to as usize, ways * &self.factors[one.factor as usize]);
                    see(step, &pair[0].states[state], &pair[1].states[to], &ways * &pair[1].completions[to]);
                    next[to] += ways;
                    effort.spend(work)?;
                }
            }
            arrivals = next;
        }
        Ok(())
    }
}

/// The item that holds a number when their ways are laid end to end. The number becomes its place within that item.
pub(super) fn holder<T>(number: &mut UBig, items: impl IntoIterator<Item = (T, UBig)>) -> Option<T> {
    for (item, ways) in items {
        if *number < ways {
            return Some(item);
        }
        *number -= ways;
    }
    None
}

/// Takes the last digit off a number that is written in some base.
pub(super) fn digit(number: &mut UBig, base: &UBig) -> UBig {
    let (rest, digit) = std::mem::take(number).div_rem(base);
    *number = rest;
    digit
}

/// Parts some items into `count` that are chosen and the rest. Each `way` below the binomial gives another choice.
pub(super) fn choose(items: &[usize], mut count: usize, mut way: UBig) -> [Vec<usize>; 2] {
    let mut ways = binomial(items.len() as u64, count as u64);
    let (mut chosen, mut rest) = (Vec::new(), Vec::new());
    for (at, &item) in items.iter().enumerate() {
        let with_it = &ways * count / (items.len() - at);
        if way < with_it {
            (ways, count) = (with_it, count - 1);
            chosen.push(item);
        } else {
            way -= &with_it;
            ways -= with_it;
            rest.push(item);
        }
    }
    [chosen, rest]
}

/// Things that are taken out one at a time, at random: Fisher and Yates's shuffle, as far as it is needed.
pub(super) struct Hat<T> {
    items: Vec<T>,
    taken: usize,
}

impl<T: Copy> Hat<T> {
    pub(super) fn new(items: Vec<T>) -> Self {
        Self { items, taken: 0 }
    }

    /// There must be one left.
    #[inline]
    pub(super) fn take(&mut self, throws: &mut Throws) -> Result<T> {
        let other = self.taken + throws.below((self.items.len() - self.taken) as u64)? as usize;
        self.items.swap(self.taken, other);
        self.taken += 1;
        Ok(self.items[self.taken - 1])
    }

    /// In the order in which they came out.
    pub(super) fn taken(&self) -> &[T] {
        &self.items[..self.taken]
    }

    pub(super) fn refill(&mut self) {
        self.taken = 0;
    }
}

/// How many are left of each of some classes, in the bits of one number.
pub(super) struct Tally {
    /// The lowest bit of each class, and its mask once shifted down.
    fields: Vec<(u32, u128)>,
    /// A spare bit above each class, from which a subtraction that goes below zero borrows.
    guards: u128,
    pub(super) full: u128,
}

impl Tally {
    /// No class may be empty. With too many bits there would be far too many states as well.
    pub(super) fn new(sizes: impl IntoIterator<Item = usize>) -> Result<Self> {
        let (mut tally, mut shift) = (Self { fields: Vec::new(), guards: 0, full: 0 }, 0);
        for size in sizes {
            let bits = size.ilog2() + 1;
            if shift + bits >= u128::BITS {
                return Err(ErrorKind::TooTight.into());
            }
            tally.fields.push((shift, (1 << bits) - 1));
            tally.full |= (size as u128) << shift;
            tally.guards |= 1 << (shift + bits);
            shift += bits + 1;
        }
        Ok(tally)
    }

    /// What is left once some are taken, if there are enough of every class.
    pub(super) fn less(&self, left: u128, taken: u128) -> Option<u128> {
        (((left | self.guards) - taken) & self.guards == self.guards).then(|| left - taken)
    }

    pub(super) fn get(&self, left: u128, class: usize) -> usize {
        let (shift, mask) = self.fields[class];
        (left >> shift & mask) as usize
    }

    pub(super) fn classes(&self) -> usize {
        self.fields.len()
    }

    pub(super) fn one(&self, class: usize) -> u128 {
        1 << self.fields[class].0
    }

    /// The first class of which any are left, or the last class if none are.
    pub(super) fn first(&self, left: u128) -> usize {
        self.fields.partition_point(|&(shift, _)| shift <= left.trailing_zeros()) - 1
    }
}
