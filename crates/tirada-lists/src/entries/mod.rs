//! The entries of a draw, from the rows that enter: who they are, and their weights.

mod amounts;
mod lines;
mod people;
mod ranges;
mod values;
mod weights;

use std::collections::BTreeMap;

use tirada::{Fraction, Weights};

pub(crate) use self::amounts::{amount, is_block};
pub(crate) use self::lines::Lines;
pub use self::people::repeated;
pub use self::ranges::Entrants;
pub(crate) use self::ranges::Ranges;
pub use self::values::{Values, lone_number};
pub(crate) use self::weights::is_number;
use crate::{LeftOut, Names, Note, Refusal};

/// What a draw does with a name that occurs again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repeats {
    /// One person, with the weights added.
    Merge,
    /// The same, among the lines that share their cell in the last column that the draw reads.
    MergeInGroups,
    /// Every line as it comes, unless the list has weights or asks for `unique`.
    Keep,
    /// The same, with a note if the list is short enough to look.
    Mention,
}

impl Repeats {
    pub(crate) fn merges(self) -> bool {
        matches!(self, Self::Merge | Self::MergeInGroups)
    }
}

/// The entries of a draw, in the order of their first occurrence.
#[derive(Clone)]
pub struct List<N = Names> {
    pub names: N,
    pub weights: Weights,
    pub notes: Vec<Note>,
    pub namesakes: Namesakes,
    /// The columns that the rules of the draw read.
    pub values: Vec<Values>,
    /// The columns to show beside whoever is drawn.
    pub details: Vec<Values>,
    pub left_out: LeftOut,
    /// Whether it was read as it is written, with no doubt raised.
    pub as_is: bool,
    /// Empty when every entry has weight 1.
    amounts: Vec<Fraction>,
}

/// The line of each entry that shares its name with another.
pub type Namesakes = BTreeMap<usize, usize>;

impl<N> List<N> {
    /// An entry's weight as it was given, added up over its lines.
    pub fn amount(&self, entry: usize) -> Fraction {
        self.amounts.get(entry).cloned().unwrap_or_else(|| 1.into())
    }
}

impl List<Entrants> {
    /// For a draw that needs every name.
    pub fn written_out(self) -> Result<List, Refusal> {
        let Self { names, weights, notes, namesakes, values, details, left_out, as_is, amounts } = self;
        Ok(List {
            names: names.written_out()?,
            weights,
            notes,
            namesakes,
            values,
            details,
            left_out,
            as_is,
            amounts,
        })
    }
}
