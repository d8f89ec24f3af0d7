//! Hands made from other hands.

use std::ops::Range;

use super::{Circuit, Operation, Signal, Wire, places};
use crate::budget::MAX_OUTCOMES;
use crate::error::{ErrorKind, Result};
use crate::pool::modifier::Keep;
use crate::pool::walk::Order;

/// A hand in a [`Circuit`]: the faces that it may hold, ascending, each with its number of copies.
#[derive(Clone)]
pub(crate) struct Copies<T> {
    pub(super) faces: Vec<(T, Wire)>,
    /// Its number of members, if that is always the same.
    pub(super) size: Option<u64>,
    /// An upper bound on that number.
    pub(super) most: u64,
}

impl<T: Ord + Clone> Copies<T> {
    pub(super) fn of_signals(faces: Vec<T>, first: Signal, size: u64) -> Self {
        Self { faces: faces.into_iter().zip((first..).map(Wire::of)).collect(), size: Some(size), most: size }
    }

    /// A hand that is known, from its ascending faces with their copies. It has fewer than 2^63 members.
    pub(crate) fn fixed(copies: &[(T, u64)]) -> Self {
        let wire =
            |(face, copies): &(T, u64)| (face.clone(), Wire { constant: *copies as i64, ..Wire::default() });
        let size = copies.iter().map(|(_, copies)| copies).sum();
        Self { faces: copies.iter().map(wire).collect(), size: Some(size), most: size }
    }

    pub(crate) fn faces(&self) -> impl Iterator<Item = &T> {
        self.faces.iter().map(|(face, _)| face)
    }

    /// Each member replaced by a function of it, or left out.
    pub(crate) fn mapped<U: Ord>(&self, mut function: impl FnMut(&T) -> Option<U>) -> Result<Copies<U>> {
        let faces: Vec<_> =
            self.faces.iter().filter_map(|(face, wire)| Some((function(face)?, wire))).collect();
        let size = self.size.filter(|_| faces.len() == self.faces.len());
        Ok(Copies { faces: joined(faces)?, size, most: self.most })
    }

    pub(crate) fn union<'a>(hands: impl Iterator<Item = &'a Self>) -> Result<Self>
    where
        T: 'a,
    {
        let hands: Vec<&Self> = hands.collect();
        let faces = hands.iter().flat_map(|hand| &hand.faces).map(|(face, wire)| (face.clone(), wire));
        Ok(Self {
            faces: joined(faces.collect())?,
            size: hands.iter().try_fold(0u64, |size, hand| size.checked_add(hand.size?)),
            most: hands.iter().fold(0, |most, hand| most.saturating_add(hand.most)),
        })
    }

    /// What is left once some members that it is sure to hold are taken out.
    pub(crate) fn less(&self, part: &Self) -> Result<Self> {
        let mut rest = self.clone();
        for (face, wire) in &mut rest.faces {
            part.wire(face).into_iter().try_for_each(|taken| wire.add(taken, -1))?;
        }
        rest.size = self.size.zip(part.size).map(|(all, taken)| all - taken);
        Ok(rest)
    }

    pub(super) fn wire(&self, face: &T) -> Option<&Wire> {
        self.faces.binary_search_by(|(other, _)| other.cmp(face)).ok().map(|place| &self.faces[place].1)
    }
}

/// In ascending order, with the wires of equal faces added up.
fn joined<T: Ord>(mut faces: Vec<(T, &Wire)>) -> Result<Vec<(T, Wire)>> {
    faces.sort_by(|a, b| a.0.cmp(&b.0));
    let mut joined: Vec<(T, Wire)> = Vec::with_capacity(faces.len());
    for (face, wire) in faces {
        match joined.last_mut() {
            Some((last, sum)) if *last == face => sum.add(wire, 1)?,
            _ => joined.push((face, wire.clone())),
        }
    }
    Ok(joined)
}

impl Circuit {
    /// The first hand less the second, copy for copy.
    pub(crate) fn without<T: Ord + Clone>(&mut self, hand: &Copies<T>, other: &Copies<T>) -> Copies<T> {
        self.by_face(hand, |face, wire| match other.wire(face) {
            Some(taken) => Gated::By(Operation::Excess, taken.clone()),
            None => Gated::Unchanged(wire.clone()),
        })
    }

    /// What two hands share, copy for copy.
    pub(crate) fn common<T: Ord + Clone>(&mut self, hand: &Copies<T>, other: &Copies<T>) -> Copies<T> {
        let shared = self.by_face(hand, |face, _| {
            other.wire(face).map_or(Gated::Gone, |theirs| Gated::By(Operation::Least, theirs.clone()))
        });
        Copies { most: hand.most.min(other.most), ..shared }
    }

    /// One of each member.
    pub(crate) fn unique<T: Ord + Clone>(&mut self, hand: &Copies<T>) -> Copies<T> {
        let unique =
            self.by_face(hand, |_, _| Gated::By(Operation::Least, Wire { constant: 1, ..Wire::default() }));
        Copies { most: hand.most.min(hand.faces.len() as u64), ..unique }
    }

    fn by_face<T: Clone>(&mut self, hand: &Copies<T>, gated: impl Fn(&T, &Wire) -> Gated) -> Copies<T> {
        self.row();
        let mut faces = Vec::with_capacity(hand.faces.len());
        for (place, (face, wire)) in hand.faces.iter().enumerate() {
            let wire = match gated(face, wire) {
                Gated::Gone => continue,
                Gated::Unchanged(wire) => wire,
                Gated::By(operation, other) => {
                    Wire::of(self.gate(operation, &[wire, &other], (place, hand.faces.len())))
                }
            };
            faces.push((face.clone(), wire));
        }
        Copies { faces, size: None, most: hand.most }
    }

    /// The size of each set of equal members.
    pub(crate) fn sets<T>(&mut self, hand: &Copies<T>) -> Result<Copies<i64>> {
        if hand.most as f64 * hand.faces.len() as f64 > MAX_OUTCOMES as f64 {
            return Err(ErrorKind::TooManyOutcomes { limit: MAX_OUTCOMES }.into());
        }
        self.row();
        let largest = hand.most as usize;
        let mut faces: Vec<(i64, Wire)> = (1..=largest as i64).map(|size| (size, Wire::default())).collect();
        for (place, (_, wire)) in hand.faces.iter().enumerate() {
            let first = self.gate(Operation::Size(largest), &[wire], (place, hand.faces.len()));
            faces.iter_mut().zip(first..).for_each(|((_, sets), signal)| sets.terms.push((signal, 1)));
        }
        Ok(Copies { faces, size: None, most: hand.most.min(hand.faces.len() as u64) })
    }

    /// The members that a keep leaves. A middle keep needs a hand whose size is always the same.
    pub(crate) fn kept<T: Clone>(&mut self, hand: &Copies<T>, keep: Keep, number: u64) -> Copies<T> {
        if let Some(size) = hand.size {
            return self.at_ranks(hand, keep.of_many(size, number));
        }
        let (order, kept) = match keep {
            Keep::Highest => (Order::HighestFirst, 0..number),
            Keep::Lowest => (Order::LowestFirst, 0..number),
            Keep::DropHighest => (Order::HighestFirst, number..u64::MAX),
            Keep::DropLowest => (Order::LowestFirst, number..u64::MAX),
            Keep::Middle => unreachable!("the middle of a hand is only asked for once its size is known"),
        };
        self.at_places(hand, kept, order)
    }

    /// The members at some ranks of a hand whose size is always the same.
    pub(super) fn at_ranks<T: Clone>(&mut self, hand: &Copies<T>, ranks: Range<u64>) -> Copies<T> {
        let (size, kept) = (hand.size.unwrap_or(hand.most), ranks.end - ranks.start);
        if kept == size {
            return hand.clone();
        }
        let places = match self.order {
            Order::HighestFirst => ranks,
            Order::LowestFirst => size - ranks.end..size - ranks.start,
        };
        Copies { size: Some(kept), ..self.at_places(hand, places, self.order) }
    }

    /// The members at some places of a hand, counted from one end.
    fn at_places<T: Clone>(&mut self, hand: &Copies<T>, kept: Range<u64>, order: Order) -> Copies<T> {
        self.row();
        let [start, end] = [kept.start, kept.end].map(|place| i64::try_from(place).unwrap_or(i64::MAX));
        let (mut faces, mut passed) = (hand.faces.clone(), Wire::default());
        for place in places(faces.len(), order) {
            let inputs = [&faces[place].1, &passed];
            let first = self.gate(Operation::Places(start, end), &inputs, (place, faces.len()));
            (faces[place].1, passed) = (Wire::of(first), Wire::of(first + 1));
        }
        Copies { faces, size: None, most: hand.most.min(kept.end - kept.start) }
    }
}

/// What becomes of the copies of one face.
enum Gated {
    Gone,
    Unchanged(Wire),
    /// They go through a gate, with this second input.
    By(Operation, Wire),
}
