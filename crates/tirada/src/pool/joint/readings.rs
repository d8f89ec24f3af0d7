//! The numbers that can be read from a hand.

use super::{Circuit, Copies, Operation, Output, Wire, places};
use crate::error::{ErrorKind, Result};
use crate::pool::walk::Order;

impl Circuit {
    /// The sum of what each member is worth.
    pub(crate) fn sum<T>(&mut self, hand: &Copies<T>, worth: impl Fn(&T) -> i64) -> Result<Output> {
        let (mut sum, most) = (Wire::default(), i64::try_from(hand.most).unwrap_or(i64::MAX));
        for (worth, wire) in hand.faces.iter().map(|(face, wire)| (worth(face), wire)) {
            worth.checked_mul(most).ok_or(ErrorKind::NumberTooLarge)?;
            if worth != 0 {
                sum.add(wire, worth)?;
            }
        }
        Ok(self.result(sum))
    }

    /// The sum over the faces of what so many copies of each are worth. No copies are worth nothing.
    pub(crate) fn scored<T>(&mut self, hand: &Copies<T>, worth: impl Fn(&T, u64) -> i64) -> Output {
        self.row();
        let mut sum = Wire::default();
        for (place, (face, wire)) in hand.faces.iter().enumerate() {
            let first = self.gate(Operation::Size(hand.most as usize), &[wire], (place, hand.faces.len()));
            sum.terms.extend(
                (first..).zip((1..=hand.most).map(|copies| worth(face, copies))).filter(|term| term.1 != 0),
            );
        }
        self.result(sum)
    }

    /// The greatest `level`, which is above 0, of the place of any face that the hand holds, or 0 if it is empty.
    pub(crate) fn greatest<T>(&mut self, hand: &Copies<T>, level: impl Fn(usize) -> i64) -> Output {
        self.with_each_face(hand, |result, place| Operation::Raise(result, Some(level(place))))
    }

    /// The most copies of any face.
    pub(crate) fn largest_set<T>(&mut self, hand: &Copies<T>) -> Output {
        self.with_each_face(hand, |result, _| Operation::Raise(result, None))
    }

    /// The hand itself, as the number of one of the walk's [`Lists`](super::Lists).
    pub(crate) fn list<T>(&mut self, hand: &Copies<T>) -> Output {
        self.with_each_face(hand, Operation::List)
    }

    fn with_each_face<T>(
        &mut self,
        hand: &Copies<T>,
        operation: impl Fn(usize, usize) -> Operation,
    ) -> Output {
        self.row();
        let result = self.result(Wire::default());
        for (place, (_, wire)) in hand.faces.iter().enumerate() {
            self.gate(operation(result.0, place), &[wire], (place, hand.faces.len()));
        }
        result
    }

    /// The longest run of faces of which each `follows` the one below it.
    pub(crate) fn longest_run<T>(&mut self, hand: &Copies<T>, follows: impl Fn(&T, &T) -> bool) -> Output {
        self.row();
        let (result, faces) = (self.result(Wire::default()), &hand.faces);
        let mut before: Option<(usize, Wire)> = None;
        for place in places(faces.len(), self.order) {
            let run =
                before.filter(|(last, _)| follows(&faces[place.min(*last)].0, &faces[place.max(*last)].0));
            let inputs = [&faces[place].1, &run.unwrap_or_default().1];
            let run = Wire::of(self.gate(Operation::Run, &inputs, (place, faces.len())));
            self.gate(Operation::Raise(result.0, None), &[&run], (place, faces.len()));
            before = Some((place, run));
        }
        result
    }

    /// With both hands sorted and paired from the top, the pairs that the first wins outright.
    pub(crate) fn duel<T: Ord + Clone>(&mut self, first: &Copies<T>, second: &Copies<T>) -> Output {
        self.row();
        let mut faces: Vec<&T> = first.faces().chain(second.faces()).collect();
        faces.sort_unstable();
        faces.dedup();
        let (mut wins, mut lead, none) = (Wire::default(), Wire::default(), Wire::default());
        for place in places(faces.len(), Order::HighestFirst) {
            let [ours, theirs] = [first, second].map(|hand| hand.wire(faces[place]).unwrap_or(&none));
            let output = self.gate(Operation::Duel, &[ours, theirs, &lead], (place, faces.len()));
            wins.terms.push((output, 1));
            lead = Wire::of(output + 1);
        }
        self.result(wins)
    }
}
