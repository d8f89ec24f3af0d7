//! What the meaning of a built-in function is given, and what it gives back.

use std::ops::Range;

use smallvec::SmallVec;

use crate::error::{Error, ErrorKind, Result};
use crate::notation::syntax::Expr;
use crate::notation::value::Value;

/// A member of a hand, and the places in the roller's log of the dice or the cards that it came from.
#[derive(Clone)]
pub(in crate::notation) struct Member {
    pub(in crate::notation) value: Value,
    pub(in crate::notation) logged: Range<usize>,
}

impl Member {
    pub(in crate::notation) fn unlogged(value: Value) -> Self {
        Self { value, logged: 0..0 }
    }

    pub(in crate::notation) fn highest_first(mut members: Vec<Self>) -> Vec<Self> {
        members.sort_by(|a, b| b.value.cmp(&a.value));
        members
    }
}

/// The roller deals one way. The general method deals every way in turn.
pub(in crate::notation) trait Dealer {
    /// Takes one member out of a pack that is not empty, each as likely as any other.
    fn deal(&mut self, pack: &mut Vec<Member>) -> Result<Member>;

    /// The words of the question, by their numbers.
    fn words(&self) -> &[Value];
}

/// The result of a call.
pub(in crate::notation) enum Yield {
    Value(Value),
    /// The members of a hand, and those of its arguments that a roll shows as dropped.
    Hand(Vec<Member>, Vec<Member>),
}

impl Yield {
    pub(super) fn count(count: usize) -> Self {
        Self::Value(Value::Whole(count as i64))
    }

    pub(super) fn hand(members: impl IntoIterator<Item = Member>) -> Self {
        Self::Hand(members.into_iter().collect(), Vec::new())
    }

    pub(super) fn tuple(members: Vec<Member>) -> Self {
        Self::Value(Value::Tuple(members.into_iter().map(|member| member.value).collect()))
    }
}

/// The arguments of a call, once they are known. Errors about one are given its place in the text.
pub(in crate::notation) struct Operands<'a> {
    pub(in crate::notation) written: &'a [Expr],
    /// One value is a hand of one.
    pub(in crate::notation) known: SmallVec<[Vec<Member>; 2]>,
    pub(in crate::notation) dealer: &'a mut dyn Dealer,
}

impl Operands<'_> {
    pub(super) fn blame(&self, place: usize, error: impl Into<Error>) -> Error {
        error.into().at(self.written[place].span.clone())
    }

    pub(super) fn value(&self, place: usize) -> &Value {
        &self.known[place][0].value
    }

    pub(super) fn whole(&self, place: usize) -> Result<i64> {
        self.value(place).whole().map_err(|error| self.blame(place, error))
    }

    /// A number of members, which is 1 if it is not written.
    pub(super) fn count(&self, place: usize) -> Result<u64> {
        let count = if place < self.known.len() { self.whole(place)? } else { 1 };
        count.try_into().map_err(|_| self.blame(place, ErrorKind::NegativeCount))
    }

    /// Each hand can be taken once.
    pub(super) fn hand(&mut self, place: usize) -> Vec<Member> {
        std::mem::take(&mut self.known[place])
    }

    /// From the highest.
    pub(super) fn sorted(&mut self, place: usize) -> Vec<Member> {
        Member::highest_first(self.hand(place))
    }

    /// A hand that must be of numbers, from the highest.
    pub(super) fn numbers(&mut self, place: usize) -> Result<Vec<Member>> {
        let members = self.sorted(place);
        match members.first().filter(|highest| !highest.value.is_number()) {
            Some(odd) => Err(self.blame(place, odd.value.not_a_number())),
            None => Ok(members),
        }
    }

    /// The first hand, and the members of all the other arguments, which are to be looked for in it.
    pub(super) fn hand_and_sought(&mut self) -> (Vec<Member>, Vec<Member>) {
        let (hand, mut sought) = (self.hand(0), self.known[1..].concat());
        for other in &mut sought {
            other.value = other.value.as_among(hand.iter().map(|member| &member.value)).clone();
        }
        (hand, sought)
    }

    /// So many members of a hand, in the order in which they are dealt.
    pub(super) fn dealt(&mut self, place: usize, count: u64) -> Result<Vec<Member>> {
        let mut pack = self.hand(place);
        if count > pack.len() as u64 {
            return Err(ErrorKind::TooFewCards { wanted: count, cards: pack.len() as u64 }.into());
        }
        (0..count).map(|_| self.dealer.deal(&mut pack)).collect()
    }
}
