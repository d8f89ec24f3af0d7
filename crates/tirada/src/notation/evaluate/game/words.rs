//! Every value of a compiled game is one machine word: a whole number is itself, and anything else is its place in a list.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use crate::budget::{Footprint, table_bytes};
use crate::notation::evaluate::spread::Case;
use crate::notation::value::Value;

pub(super) type Word = i64;

/// Stands for arithmetic that failed, where that is no error yet.
pub(super) const FAILED: Word = Word::MIN;
/// The words below this are places in the list.
const LEAST_NUMBER: Word = -(1 << 62);

#[inline]
pub(super) fn is_whole(word: Word) -> bool {
    word >= LEAST_NUMBER
}

#[derive(Default)]
pub(super) struct Words {
    cases: IndexSet<Case, FxBuildHasher>,
    heap_bytes: f64,
}

impl Words {
    /// A hand must have its members known.
    #[inline]
    pub(super) fn word(&mut self, case: Case) -> Word {
        if let Case::Value(Value::Whole(number)) = case
            && is_whole(number)
        {
            return number;
        }
        let (place, is_new) = self.cases.insert_full(case);
        self.heap_bytes += if is_new { self.cases[place].heap_bytes() } else { 0.0 };
        FAILED + 1 + place as Word
    }

    #[inline]
    pub(super) fn case(&self, word: Word) -> Case {
        if is_whole(word) {
            Case::Value(Value::Whole(word))
        } else {
            self.cases[(word - FAILED - 1) as usize].clone()
        }
    }

    /// Whether it is a word of the question, which equals nothing but itself.
    #[inline]
    pub(super) fn is_text(&self, word: Word) -> bool {
        !is_whole(word) && matches!(self.cases[(word - FAILED - 1) as usize], Case::Value(Value::Word(_)))
    }

    /// For a word that is no hand.
    #[inline]
    pub(super) fn value(&self, word: Word) -> Value {
        self.case(word).value().clone()
    }

    pub(super) fn bytes(&self) -> f64 {
        self.heap_bytes + table_bytes::<Case>(self.cases.len(), self.cases.capacity())
    }
}
