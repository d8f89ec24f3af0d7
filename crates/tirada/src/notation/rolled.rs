//! What came up when a roll was really rolled.

use std::ops::Range;

use super::answer::Value;
use super::roller::Roller;
use crate::error::{Error, ErrorKind};

/// One roll of a [`Roll`](crate::Roll) whose result is a whole number.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rolled {
    /// The result.
    pub value: i64,
    /// Every die thrown, in order. One whose face is no whole number is left out: [`Played`] has those too.
    pub dice: Vec<RolledDie>,
}

/// One die of a [`Rolled`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RolledDie {
    /// The bytes of the roll's text that asked for it.
    pub term: Range<usize>,
    /// The face that it showed.
    pub face: i64,
    /// What it was worth in the end, after `min`, `max`, compounding and penetration.
    pub value: i64,
    /// What became of it.
    pub fate: Fate,
    /// Whether an explosion added it.
    pub extra: bool,
}

/// What became of a die.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Fate {
    /// It counts.
    Kept,
    /// A keep or a drop left it out, or left out the total that it is part of.
    Dropped,
    /// Another roll took its place.
    Rerolled,
    /// It was added into the die that exploded.
    Compounded,
}

/// One roll of any [`Roll`](crate::Roll), with its dice and cards.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Played {
    /// The result.
    pub value: Value,
    /// Every die thrown, card dealt and `chance` taken, in order. Tries in which a `given` failed are left out.
    pub pieces: Vec<Piece>,
    /// How many times the outermost block was thrown until its `given`s held.
    pub tries: u64,
    /// Each call of a function that calls itself, and each choice, in order.
    pub turns: Vec<Turn>,
}

/// One step of a whole game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// The call or the chosen value, as it could be written, such as `war(3, 2)`. It is empty if an argument was chosen.
    pub text: String,
    /// The bytes of the roll's text that hold the call, or the option that was chosen.
    pub term: Range<usize>,
    /// Whether it is a choice.
    pub is_choice: bool,
    /// The place among the pieces of the first that came after it.
    pub first_piece: usize,
}

/// One die, card or `chance` of a [`Played`]. Its fields are those of a [`RolledDie`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Piece {
    /// The bytes of the roll's text that asked for it.
    pub term: Range<usize>,
    /// The place among the pieces of the first that was thrown or dealt with it.
    pub throw: usize,
    /// The face that it showed.
    pub face: Value,
    /// What it was worth in the end.
    pub value: Value,
    /// What became of it.
    pub fate: Fate,
    /// Whether an explosion added it.
    pub extra: bool,
}

impl Played {
    /// From the result of a roller's latest roll.
    pub(super) fn new(result: &super::value::Value, roller: &Roller) -> Self {
        let piece = |logged: &super::roller::Logged| Piece {
            term: logged.term.clone(),
            throw: logged.throw,
            face: Value::of(&logged.face),
            value: Value::of(&logged.value),
            fate: logged.fate,
            extra: logged.extra,
        };
        Self {
            value: Value::of(result),
            pieces: roller.log.iter().map(piece).collect(),
            tries: roller.tries,
            turns: roller.turns.clone().unwrap_or_default(),
        }
    }

    pub(super) fn into_rolled(self) -> Result<Rolled, Error> {
        let value =
            self.value.as_number().ok_or_else(|| ErrorKind::NotNumbers { found: self.value.to_string() })?;
        let die = |Piece { term, face, value, fate, extra, .. }| {
            Some(RolledDie { term, face: face.as_number()?, value: value.as_number()?, fate, extra })
        };
        Ok(Rolled { value, dice: self.pieces.into_iter().filter_map(die).collect() })
    }
}
