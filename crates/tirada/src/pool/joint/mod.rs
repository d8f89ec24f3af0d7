//! The joint odds of several readings of some hands, in one walk and without listing the hands.
//!
//! A hand is described by its copies of each face. Those of a pool come from the walk, and those of a hand made from
//! others (what is left of one, its sets, its highest few) are worked out by gates. Whatever is linear in the copies,
//! such as a union, a filter or a total, needs no gate at all. `schedule` then turns the circuit into a reader whose
//! state holds only the sums that some gate is still waiting for.

mod hands;
mod program;
mod readings;
mod schedule;

use std::ops::Range;

use smallvec::{SmallVec, smallvec};

use super::kind::{self, Kind};
use super::walk::Order;
use crate::error::{ErrorKind, Result};
pub(crate) use hands::Copies;
pub(crate) use program::{Lists, Numbers};

/// A number that the walk or a gate gives: the copies of one face in one pool, or a gate's output.
type Signal = usize;

/// A sum of signals, each times a factor, and a constant.
#[derive(Clone, Default)]
struct Wire {
    terms: SmallVec<[(Signal, i64); 2]>,
    constant: i64,
}

impl Wire {
    fn of(signal: Signal) -> Self {
        Self { terms: smallvec![(signal, 1)], constant: 0 }
    }

    fn add(&mut self, other: &Self, factor: i64) -> Result<()> {
        let times = |number: i64| number.checked_mul(factor).ok_or(ErrorKind::NumberTooLarge);
        for &(signal, own) in &other.terms {
            self.terms.push((signal, times(own)?));
        }
        self.constant = self.constant.checked_add(times(other.constant)?).ok_or(ErrorKind::NumberTooLarge)?;
        Ok(())
    }
}

/// What a gate does with its inputs, of which the first is always the copies of one face.
#[derive(Clone, Copy)]
enum Operation {
    /// Gives the first less the second, or 0.
    Excess,
    /// Gives the lesser of the two.
    Least,
    /// Has an output for each number of copies from 1 up to this, and gives 1 on the one that it is given.
    Size(usize),
    /// The second input is the members passed so far. Gives how many copies lie at these places, and the members passed
    /// after them, as far as that still matters.
    Places(i64, i64),
    /// The second input is the length of the run of faces up to this one. Gives the length with it.
    Run,
    /// The inputs are the copies of two hands, and how many more of the first have been passed. Gives how many of the
    /// second's lose their pair, and that lead afterwards.
    Duel,
    /// Raises a result to the input, or to this number if the input is not 0.
    Raise(usize, Option<i64>),
    /// Adds the copies of the face of this number to the list that a result stands for.
    List(usize, usize),
}

impl Operation {
    fn outputs(self) -> usize {
        match self {
            Self::Raise(..) | Self::List(..) => 0,
            Self::Excess | Self::Least | Self::Run => 1,
            Self::Places(..) | Self::Duel => 2,
            Self::Size(most) => most,
        }
    }
}

struct Gate {
    operation: Operation,
    inputs: SmallVec<[Wire; 3]>,
    first_output: Signal,
    /// The gates that do one thing to every face of a hand are a row. This is the row, and the gate's place in it.
    row: usize,
    place: usize,
}

impl Gate {
    /// One that only asks whether a face is there can hear of each part of its input as that comes, and keep nothing.
    fn may_fire_early(&self) -> bool {
        let only_grows = |wire: &Wire| wire.constant >= 0 && wire.terms.iter().all(|&(_, factor)| factor > 0);
        matches!(self.operation, Operation::Raise(_, Some(_))) && only_grows(&self.inputs[0])
    }
}

/// Some dice, or all the deals from one pack. Its faces are known by their places, from the lowest.
struct Source {
    faces: usize,
    /// Each with the signal of its first face. The kinds of one lot of dice all have the same signals.
    kinds: Vec<(Kind, Signal)>,
    /// For each deal, the deals whose cards had left the pack before it.
    after: Vec<Vec<usize>>,
}

/// Some pools, and what is read from them.
pub(crate) struct Circuit {
    order: Order,
    sources: Vec<Source>,
    signals: usize,
    gates: Vec<Gate>,
    rows: usize,
    /// What is added into each result. Gates write to those that have nothing.
    results: Vec<Wire>,
}

/// One number that the walk gives for each hand, by its place among them.
#[derive(Clone, Copy)]
pub(crate) struct Output(pub(crate) usize);

/// One of a circuit's packs.
#[derive(Clone, Copy)]
pub(crate) struct Pack(usize);

impl Circuit {
    /// It is quickest when the order starts from the end that members are kept from, in any hand of varying size.
    pub(crate) fn new(order: Order) -> Self {
        Self { order, sources: Vec::new(), signals: 0, gates: Vec::new(), rows: 0, results: Vec::new() }
    }

    /// The kept members of some dice.
    pub(crate) fn dice(&mut self, kinds: &[Kind], kept: Range<usize>) -> Copies<i64> {
        let mut faces: Vec<i64> =
            kinds.iter().flat_map(|kind| kind.faces.pairs().map(|(face, _)| face)).collect();
        faces.sort_unstable();
        faces.dedup();
        let first = self.new_signals(faces.len());
        let by_place = |kind: &Kind| {
            let place = |face| faces.partition_point(|&other| other < face) as i64;
            (Kind::dice(kind.faces.map(place), kind.count), first)
        };
        let (members, kinds) = (kind::count_of(kinds), kind::merged(kinds).iter().map(by_place).collect());
        self.sources.push(Source { faces: faces.len(), kinds, after: Vec::new() });
        let all = Copies::of_signals(faces, first, members as u64);
        self.at_ranks(&all, kept.start as u64..kept.end as u64)
    }

    /// A pack with so many different cards, from which nothing is dealt yet.
    pub(crate) fn pack(&mut self, cards: usize) -> Pack {
        self.sources.push(Source { faces: cards, kinds: Vec::new(), after: Vec::new() });
        Pack(self.sources.len() - 1)
    }

    /// A deal from what some earlier deals, counted from 0, have left of a pack. `deal` has the whole pack, with each
    /// card's place for its face.
    pub(crate) fn deal(&mut self, pack: Pack, deal: Kind, after: Vec<usize>) -> Copies<usize> {
        let (cards, count) = (self.sources[pack.0].faces, deal.count as u64);
        let first = self.new_signals(cards);
        self.sources[pack.0].kinds.push((deal, first));
        self.sources[pack.0].after.push(after);
        Copies::of_signals((0..cards).collect(), first, count)
    }

    fn new_signals(&mut self, count: usize) -> Signal {
        self.signals += count;
        self.signals - count
    }

    /// Starts a row of gates.
    fn row(&mut self) {
        self.rows += 1;
    }

    /// Adds a gate to the last row, for the face at `place` of `faces` counted from the lowest, and gives its first output.
    fn gate(&mut self, operation: Operation, inputs: &[&Wire], (place, faces): (usize, usize)) -> Signal {
        let first_output = self.new_signals(operation.outputs());
        let place = match self.order {
            Order::LowestFirst => place,
            Order::HighestFirst => faces - 1 - place,
        };
        let inputs = inputs.iter().map(|&wire| wire.clone()).collect();
        self.gates.push(Gate { operation, inputs, first_output, row: self.rows - 1, place });
        first_output
    }

    fn result(&mut self, sum: Wire) -> Output {
        self.results.push(sum);
        Output(self.results.len() - 1)
    }
}

/// The places of so many faces, counted from the lowest, in an order.
fn places(faces: usize, order: Order) -> impl Iterator<Item = usize> {
    (0..faces).map(move |i| match order {
        Order::LowestFirst => i,
        Order::HighestFirst => faces - 1 - i,
    })
}
