//! Reads throws and patterns as people write them: in letters or words of either language, or as faces of a die.

use std::ops::Range;

use crate::error::{ErrorKind, Result};

/// The spellings of each symbol of an alphabet, in lower case. Those of one letter may be run together.
pub(crate) type Spellings = [&'static [&'static str]];

const LONGEST_WORD: usize = 10;

pub(crate) const COIN: &Spellings = &[
    &["h", "c", "head", "heads", "cara", "caras"],
    &["t", "x", "s", "tail", "tails", "cruz", "cruces", "sello", "sellos"],
];

/// The runs of a text between spaces, commas, hyphens and the like.
pub(crate) fn words(text: &str) -> impl Iterator<Item = (&str, Range<usize>)> {
    let is_gap = |c: char| c.is_whitespace() || ",;-–".contains(c);
    text.split(is_gap).filter(|word| !word.is_empty()).map(|word| {
        let start = word.as_ptr().addr() - text.as_ptr().addr();
        (word, start..start + word.len())
    })
}

/// The symbol that a word spells, counted from 0.
pub(crate) fn find(spellings: &Spellings, word: &str) -> Option<u32> {
    spellings
        .iter()
        .position(|names| names.iter().any(|name| name.eq_ignore_ascii_case(word)))
        .map(|symbol| symbol as u32)
}

/// The symbols in a text, as whole words or letter by letter. On failure, gives the place of what it could not read.
pub(crate) fn symbols(text: &str, find: impl Fn(&str) -> Option<u32>) -> Result<Vec<u32>, Range<usize>> {
    let mut symbols = Vec::new();
    for (word, span) in words(text) {
        match find(word) {
            Some(symbol) => symbols.push(symbol),
            None => {
                for (at, letter) in word.match_indices(|_| true) {
                    let at = span.start + at;
                    // A short run may be a misspelt word, and in a long one the letter must be found.
                    let place =
                        || if word.len() <= LONGEST_WORD { span.clone() } else { at..at + letter.len() };
                    symbols.push(find(letter).ok_or_else(place)?);
                }
            }
        }
    }
    Ok(symbols)
}

/// The faces of a coin in a text, with heads as 1.
pub fn read_flips(text: &str) -> Result<Vec<u32>> {
    let flips = symbols(text, |word| find(COIN, word))
        .map_err(|span| ErrorKind::NoSuchFlip { found: text[span.clone()].into() }.at(span))?;
    Ok(flips.into_iter().map(|flip| flip + 1).collect())
}

/// The faces of a die in a text. Up to nine sides, their digits may be run together.
pub fn read_faces(text: &str, sides: u32) -> Result<Vec<u32>> {
    let mut faces = Vec::new();
    for (word, span) in words(text) {
        let is_digits = word.bytes().all(|byte| byte.is_ascii_digit());
        let step = if is_digits && sides <= 9 { 1 } else { word.len() };
        for start in span.step_by(step) {
            let written = &text[start..start + step];
            let face = written.parse().ok().filter(|face| is_digits && (1..=sides).contains(face));
            faces.push(face.ok_or_else(|| {
                ErrorKind::NoSuchFace { face: written.into(), sides }.at(start..start + step)
            })?);
        }
    }
    Ok(faces)
}
