//! The letters of patterns, as they are read and written.

use std::ops::Range;

use crate::error::{Error, ErrorKind, Result};
use crate::random::spelling::{self, COIN, Spellings};

const COLOURS: &Spellings =
    &[&["b", "n", "black", "negro", "negra"], &["r", "red", "rojo", "roja"], &["g", "v", "green", "verde"]];

pub(super) const GREEN: u32 = 2;

/// Letters count from 0, in the order in which their names sort.
pub(super) type Pattern = Vec<u32>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Alphabet {
    Coin,
    Die(u32),
    /// Black and red, and green if a pattern may hold it.
    Colours {
        green: bool,
    },
    Named(Vec<String>),
}

impl Alphabet {
    pub(super) fn read(&self, text: &str) -> Result<Pattern> {
        let unknown = |span: Range<usize>| self.unknown(text, span);
        let pattern = match self {
            Self::Coin => spelling::symbols(text, |word| spelling::find(COIN, word)).map_err(unknown)?,
            Self::Die(sides) => {
                spelling::read_faces(text, *sides)?.into_iter().map(|face| face - 1).collect()
            }
            Self::Colours { green } => {
                let pattern =
                    spelling::symbols(text, |word| spelling::find(COLOURS, word)).map_err(unknown)?;
                if !green && pattern.contains(&GREEN) {
                    return Err(ErrorKind::GreenInPattern.at(0..text.len()));
                }
                pattern
            }
            Self::Named(names) => {
                let find =
                    |word: &str| names.binary_search(&word.to_uppercase()).ok().map(|letter| letter as u32);
                spelling::symbols(text, find).map_err(unknown)?
            }
        };
        if pattern.is_empty() { Err(ErrorKind::EmptyPattern.at(0..text.len())) } else { Ok(pattern) }
    }

    fn unknown(&self, text: &str, span: Range<usize>) -> Error {
        let found = text[span.clone()].into();
        match self {
            Self::Coin => ErrorKind::NoSuchFlip { found },
            Self::Named(names) => ErrorKind::NoSuchSymbol { found, symbols: names.join(", ") },
            Self::Die(_) | Self::Colours { .. } => ErrorKind::NoSuchColour { found },
        }
        .at(span)
    }

    pub(super) fn write(&self, pattern: &[u32]) -> String {
        let letters =
            |names: &[u8]| pattern.iter().map(|&letter| char::from(names[letter as usize])).collect();
        let joined = |name: &dyn Fn(u32) -> String, is_short: bool| {
            pattern.iter().map(|&letter| name(letter)).collect::<Vec<_>>().join(if is_short {
                ""
            } else {
                ","
            })
        };
        match self {
            Self::Coin => letters(b"HT"),
            Self::Colours { .. } => letters(b"BRG"),
            Self::Die(sides) => joined(&|letter| (letter + 1).to_string(), *sides <= 9),
            Self::Named(names) => joined(
                &|letter| names[letter as usize].clone(),
                names.iter().all(|name| name.chars().count() == 1),
            ),
        }
    }

    /// The letters that searches use, which never include green.
    pub(super) fn searched(&self) -> u32 {
        match self {
            Self::Coin | Self::Colours { .. } => 2,
            Self::Die(sides) => *sides,
            Self::Named(names) => names.len() as u32,
        }
    }
}
