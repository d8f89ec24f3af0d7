//! A hand whose members are known.

use crate::budget::{Footprint, block_bytes};
use crate::error::{ErrorKind, Result};
use crate::notation::syntax::{Keep, Operator};
use crate::notation::value::Value;

/// Each different member, ascending, with its copies. There are fewer than 2^63 in all.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct Hand(Vec<(Value, u64)>);

impl Footprint for Hand {
    fn heap_bytes(&self) -> f64 {
        let members = self.0.iter().map(|(member, _)| member.bytes_as_a_part());
        block_bytes(self.0.capacity() * size_of::<(Value, u64)>()) + members.sum::<f64>()
    }
}

impl Hand {
    /// From members in any order, which may repeat or have no copies.
    pub(super) fn of(members: impl IntoIterator<Item = (Value, u64)>) -> Result<Self> {
        let mut members: Vec<_> = members.into_iter().collect();
        members.retain(|&(_, copies)| copies > 0);
        let size = members.iter().try_fold(0i64, |size, &(_, copies)| size.checked_add_unsigned(copies));
        size.ok_or(ErrorKind::NumberTooLarge)?;
        members.sort_unstable_by(|a, b| a.0.cmp(&b.0));
        members.dedup_by(|later, first| {
            first.1 += if later.0 == first.0 { later.1 } else { 0 };
            later.0 == first.0
        });
        // Millions of hands may be kept.
        members.shrink_to_fit();
        Ok(Self(members))
    }

    pub(super) fn members(&self) -> &[(Value, u64)] {
        &self.0
    }

    pub(super) fn size(&self) -> u64 {
        self.0.iter().map(|(_, copies)| copies).sum()
    }

    fn copies(&self, member: &Value) -> u64 {
        self.0.binary_search_by(|(other, _)| other.cmp(member)).map_or(0, |place| self.0[place].1)
    }

    /// With a new number of copies for each member, which is no more than it had.
    pub(super) fn thinned(&self, mut copies: impl FnMut(&Value, u64) -> u64) -> Self {
        let members = self.0.iter().map(|(member, had)| (member, copies(member, *had)));
        Self(
            members
                .filter(|&(_, copies)| copies > 0)
                .map(|(member, copies)| (member.clone(), copies))
                .collect(),
        )
    }

    pub(super) fn without(&self, other: &Self) -> Self {
        self.thinned(|member, copies| copies.saturating_sub(other.copies(member)))
    }

    pub(super) fn common(&self, other: &Self) -> Self {
        self.thinned(|member, copies| copies.min(other.copies(member)))
    }

    pub(super) fn kept(&self, keep: Keep, number: u64) -> Self {
        let mut rank = self.size();
        let kept = keep.of_many(rank, number);
        self.thinned(|_, copies| {
            rank -= copies;
            (rank + copies).min(kept.end).saturating_sub(rank.max(kept.start))
        })
    }

    /// The sum of its members, or the member itself if it has one, or 0.
    pub(super) fn total(&self) -> Result<Value> {
        if let [(only, 1)] = &self.0[..] {
            return Ok(only.clone());
        }
        self.0.iter().try_fold(Value::ZERO, |sum, (member, copies)| {
            if !member.can_be_added() {
                return Err(ErrorKind::NoTotal { member: member.to_string() }.into());
            }
            sum.apply(Operator::Add, &member.times(*copies)?)
        })
    }

    /// Every different part of it, by size and then ascending.
    pub(super) fn subsets(&self) -> Vec<Self> {
        // The copies taken count down like an odometer, whose first wheel is the least member.
        let (mut taken, mut subsets): (Vec<u64>, _) =
            (self.0.iter().map(|&(_, copies)| copies).collect(), Vec::new());
        loop {
            let mut wheels = taken.iter();
            subsets.push(self.thinned(|_, _| wheels.next().copied().unwrap_or(0)));
            let Some(wheel) = taken.iter().rposition(|&copies| copies > 0) else { break };
            taken[wheel] -= 1;
            taken.iter_mut().zip(&self.0).skip(wheel + 1).for_each(|(taken, &(_, copies))| *taken = copies);
        }
        subsets.sort_by_cached_key(Self::size);
        subsets
    }

    pub(super) fn longest_straight(&self) -> usize {
        self.0.chunk_by(|a, b| are_consecutive(&a.0, &b.0)).map(<[_]>::len).max().unwrap_or(0)
    }

    /// With both sorted and paired from the top, the pairs that this hand wins outright.
    pub(super) fn duel(&self, other: &Self) -> u64 {
        let (mut ours, mut above, mut passed, mut wins) = (self.0.iter().rev().peekable(), 0u64, 0, 0);
        for (member, copies) in other.0.iter().rev() {
            while let Some((_, more)) = ours.next_if(|(own, _)| own > member) {
                above += more;
            }
            wins += above.saturating_sub(passed).min(*copies);
            passed += copies;
        }
        wins
    }
}

/// Whether one number is 1 more than another.
pub(super) fn are_consecutive(lower: &Value, higher: &Value) -> bool {
    lower.apply(Operator::Add, &Value::Whole(1)).is_ok_and(|next| next == *higher)
}
