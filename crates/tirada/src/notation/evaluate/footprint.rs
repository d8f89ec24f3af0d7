//! The memory of values, cases and spreads.

use std::rc::Rc;

use dashu_int::UBig;
use dashu_int::ops::BitTest;
use dashu_ratio::RBig;

use super::calls::Again;
use super::ledger::Ledger;
use super::spread::{Case, Spread};
use super::{Evaluator, Totals};
use crate::budget::{Budget, Claim, Cost, Footprint, block_bytes, table_bytes};
use crate::error::Result;
use crate::notation::answer::{self, Results};
use crate::notation::value::Value;
use crate::odds::Outcomes;

/// The memory of what an `Rc` points to, with its two counts.
pub(super) fn shared_bytes<T: ?Sized>(shared: &Rc<T>) -> f64 {
    block_bytes(2 * size_of::<usize>() + size_of_val(&**shared))
}

fn fraction_bytes(number: &RBig) -> f64 {
    [number.numerator().bit_len(), number.denominator().bit_len()]
        .map(|bits| Cost::heap_of_count(bits as f64))
        .iter()
        .sum()
}

impl Footprint for Value {
    #[inline]
    fn heap_bytes(&self) -> f64 {
        if let Self::Long(number) = self {
            return shared_bytes(number) + fraction_bytes(number);
        }
        let Self::Tuple(parts) = self else { return 0.0 };
        shared_bytes(parts) + parts.iter().map(Self::bytes_as_a_part).sum::<f64>()
    }
}

impl Value {
    /// A tuple that is a part of many, as a card is of hands, is divided among them.
    pub(super) fn bytes_as_a_part(&self) -> f64 {
        let Self::Tuple(parts) = self else { return self.heap_bytes() };
        match Rc::strong_count(parts) {
            1 => self.heap_bytes(),
            owners => shared_bytes(parts) / owners as f64,
        }
    }

    /// The tuple of some parts. It is refused if its parts share so much that it could never be written out.
    pub(in crate::notation) fn tuple(parts: Rc<[Self]>, budget: &mut Budget) -> Result<Self> {
        let is_nested = parts.iter().any(|part| matches!(part, Self::Tuple(_)));
        let tuple = Self::Tuple(parts);
        if is_nested {
            tuple.claim_a_copy(&mut Claim::default(), budget)?;
        }
        Ok(tuple)
    }

    /// Claims the room for a copy that shares nothing, as a result is. A tuple that is made of itself again and again
    /// doubles each time, so the count stops at the limit.
    pub(in crate::notation) fn claim_a_copy(&self, claim: &mut Claim, budget: &mut Budget) -> Result<()> {
        if let Self::Word(word) = self {
            claim.add(block_bytes(word.text.len()), budget)?;
        } else if let Self::Long(_) = self {
            claim.add(self.heap_bytes(), budget)?;
        } else if let Self::Tuple(parts) = self {
            claim.add(block_bytes(parts.len() * size_of::<answer::Value>()), budget)?;
            parts.iter().try_for_each(|part| part.claim_a_copy(claim, budget))?;
        }
        Ok(())
    }
}

impl Footprint for answer::Value {
    fn heap_bytes(&self) -> f64 {
        if let Self::Word(word) = self {
            block_bytes(word.len())
        } else if let Self::Tuple(parts) = self {
            parts.heap_bytes()
        } else if let Self::Fraction(number) = self {
            block_bytes(size_of_val(&**number)) + fraction_bytes(&number.0)
        } else {
            0.0
        }
    }
}

impl Footprint for Case {
    #[inline]
    fn heap_bytes(&self) -> f64 {
        match self {
            Self::Value(value) => value.heap_bytes(),
            Self::Hand(view) => view.heap_bytes(),
            Self::Again(again) => shared_bytes(again) + again.heap_bytes(),
            Self::Absent(_) => 0.0,
        }
    }
}

impl Footprint for Again {
    fn heap_bytes(&self) -> f64 {
        self.arguments.heap_bytes() + self.added.heap_bytes()
    }
}

impl Footprint for Ledger {
    fn heap_bytes(&self) -> f64 {
        40.0 * self.choices.len() as f64
    }
}

impl Footprint for Spread {
    #[inline]
    fn heap_bytes(&self) -> f64 {
        match self {
            Self::Sure(case) => case.heap_bytes(),
            Self::Whole(whole) => shared_bytes(whole) + whole.bytes(),
            Self::Mixed(odds) => shared_bytes(odds) + odds.bytes(),
        }
    }
}

impl Spread {
    /// Has the budget [track](Budget::track) it, and gives the bytes that it does not.
    #[inline]
    pub(super) fn tracked(&self, budget: &mut Budget) -> Result<f64> {
        match self {
            Self::Sure(Case::Hand(view)) => view.tracked(budget),
            Self::Sure(case) => Ok(case.heap_bytes()),
            Self::Whole(whole) => budget.track(whole, self.heap_bytes()),
            Self::Mixed(odds) if budget.is_tracking(odds) => Ok(0.0),
            Self::Mixed(odds) => budget.track(odds, self.heap_bytes()),
        }
    }

    /// Its memory, judged by its first case.
    pub(super) fn rough_bytes(&self) -> f64 {
        let Self::Mixed(odds) = self else { return self.heap_bytes() };
        odds.table_bytes() + odds.len() as f64 * odds.at(0).0.heap_bytes()
    }
}

/// Refuses so many results that are tuples of some faces, if they would not fit even with the smallest face throughout.
pub(super) fn room_for_tuples<'a>(
    tuples: f64,
    parts: u64,
    faces: impl Iterator<Item = &'a Value>,
    budget: &mut Budget,
) -> Result<()> {
    let mut smallest = f64::INFINITY;
    for face in faces {
        let mut copy = Claim::default();
        face.claim_a_copy(&mut copy, budget)?;
        smallest = smallest.min(copy.bytes());
    }
    let part = smallest + (size_of::<Value>() + size_of::<answer::Value>()) as f64;
    let tables = 3 * size_of::<(Value, UBig)>();
    budget.claim(tuples * (parts as f64 * part + tables as f64)).map(drop)
}

impl Totals {
    /// Refuses if they cannot be turned into results, which are gathered afresh and share nothing.
    pub(in crate::notation) fn room_for_results(&self, budget: &mut Budget) -> Result<()> {
        let Self::Mixed(odds) = self else { return Ok(()) };
        let gathering = table_bytes::<(Value, UBig)>(odds.len(), 7) + odds.table_bytes();
        let mut claim = budget.claim(odds.bytes() + gathering)?;
        odds.pairs().try_for_each(|(value, _)| value.claim_a_copy(&mut claim, budget))
    }
}

impl Evaluator<'_, '_> {
    /// [`Totals::room_for_results`], while this has the budget.
    pub(in crate::notation) fn room_for_results(&mut self, totals: &Totals) -> Result<()> {
        totals.room_for_results(self.budget)
    }
}

/// Refuses results that are words or tuples, if whoever shows them has no room for so many copies.
pub fn room_to_show(results: &Results, copies: f64, budget: &mut Budget) -> Result<()> {
    if let Results::Values(odds) = results { budget.claim(copies * odds.bytes()).map(drop) } else { Ok(()) }
}
