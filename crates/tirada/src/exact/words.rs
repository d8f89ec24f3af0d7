//! Arithmetic on counts held as slices of words, least significant first, for the inner loops of recurrences.
//!
//! Nothing here allocates. Results are taken modulo the width of the slice, so a step may pass through a negative
//! number as long as the count that comes out fits.

use std::ops::Range;

use dashu_int::{DoubleWord, UBig};

pub(crate) use dashu_int::Word;

/// The words that hold a count of this many bits, with one to spare for a small factor.
pub(crate) fn width_for(bits: f64) -> usize {
    (bits / f64::from(Word::BITS)) as usize + 2
}

/// The words of a count without its leading zeros.
pub(crate) fn trimmed(words: &[Word]) -> &[Word] {
    &words[..words.iter().rposition(|&word| word != 0).map_or(0, |last| last + 1)]
}

pub(crate) fn to_count(words: &[Word]) -> UBig {
    UBig::from_words(trimmed(words))
}

/// `sum += term`, over the words of `sum`.
pub(crate) fn add(sum: &mut [Word], term: &[Word]) {
    let mut carry = 0;
    for (word, &other) in sum.iter_mut().zip(term) {
        carry += DoubleWord::from(*word) + DoubleWord::from(other);
        *word = carry as Word;
        carry >>= Word::BITS;
    }
}

/// `sum -= term`, over the words of `sum`.
fn subtract(sum: &mut [Word], term: &[Word]) {
    let mut carry = 1;
    for (word, &other) in sum.iter_mut().zip(term) {
        carry += DoubleWord::from(*word) + DoubleWord::from(!other);
        *word = carry as Word;
        carry >>= Word::BITS;
    }
}

/// `sum += factor · term`, over the words of `sum`.
pub(crate) fn add_times(sum: &mut [Word], factor: Word, term: &[Word]) {
    let mut carry = 0;
    for (word, &other) in sum.iter_mut().zip(term) {
        carry += product(factor, other) + DoubleWord::from(*word);
        *word = carry as Word;
        carry >>= Word::BITS;
    }
}

/// `out = (Σ added - taken) / divisor` in one pass, where each is a small factor times a count, the division leaves
/// no remainder, and `out` has room for the result before it is divided.
///
/// An exact division runs from the low word up, by multiplying with the divisor's inverse, so it can follow the
/// sum word by word.
#[inline]
pub(crate) fn combine<const N: usize>(
    out: &mut [Word],
    added: [(Word, &[Word]); N],
    taken: (Word, &[Word]),
    divisor: Word,
) {
    let twos = divisor.trailing_zeros();
    let odd = divisor >> twos;
    let inverse = inverse_of(odd);
    let added = added.map(|(factor, words)| (factor, &words[..out.len()]));
    let taken = (taken.0, &taken.1[..out.len()]);
    let (mut plus, mut minus, mut owed): (DoubleWord, DoubleWord, Word) = (0, 0, 0);
    for (i, word) in out.iter_mut().enumerate() {
        plus = added.iter().fold(plus >> Word::BITS, |sum, &(factor, words)| sum + product(factor, words[i]));
        minus = (minus >> Word::BITS) + product(taken.0, taken.1[i]);
        let (difference, short) = (plus as Word).overflowing_sub(minus as Word);
        let (rest, shorter) = difference.overflowing_sub(owed);
        *word = rest.wrapping_mul(inverse);
        owed = (product(*word, odd) >> Word::BITS) as Word + (Word::from(short) + Word::from(shorter));
    }
    shift_down(out, twos);
}

fn product(a: Word, b: Word) -> DoubleWord {
    DoubleWord::from(a) * DoubleWord::from(b)
}

/// The inverse of an odd word modulo the word size. Each Newton step doubles the 5 bits that are right at first.
fn inverse_of(odd: Word) -> Word {
    (0..4).fold(odd.wrapping_mul(3) ^ 2, |x, _| x.wrapping_mul(Word::wrapping_sub(2, odd.wrapping_mul(x))))
}

fn shift_down(words: &mut [Word], bits: u32) {
    if bits == 0 {
        return;
    }
    for i in 1..words.len() {
        words[i - 1] = (words[i - 1] >> bits) | (words[i] << (Word::BITS - bits));
    }
    if let Some(last) = words.last_mut() {
        *last >>= bits;
    }
}

/// `sum += a · b`, or `-=`, over the words of `sum`. It is fastest with the shorter factor first.
#[inline]
pub(crate) fn add_product<const SUBTRACT: bool>(sum: &mut [Word], a: &[Word], b: &[Word]) {
    for (shift, &factor) in a.iter().enumerate().take(sum.len()) {
        let sum = &mut sum[shift..];
        let (under, over) = sum.split_at_mut(b.len().min(sum.len()));
        let mut carry: Word = 0;
        let mut step = |word: &mut Word, term: DoubleWord| {
            let term = term + DoubleWord::from(carry);
            let (result, overflows) = if SUBTRACT {
                word.overflowing_sub(term as Word)
            } else {
                word.overflowing_add(term as Word)
            };
            *word = result;
            carry = (term >> Word::BITS) as Word + Word::from(overflows);
            carry
        };
        let last = under.iter_mut().zip(b).fold(0, |_, (word, &other)| step(word, product(factor, other)));
        if last != 0 {
            over.iter_mut().any(|word| step(word, 0) == 0);
        }
    }
}

/// Counts of one width, side by side in one block of memory.
#[derive(Clone)]
pub(crate) struct Table {
    words: Vec<Word>,
    width: usize,
}

impl Table {
    /// Zeros, each with room for a count of this many bits.
    pub(crate) fn new(rows: usize, bits: f64) -> Self {
        let width = width_for(bits) - 1;
        Self { words: vec![0; rows * width], width }
    }

    pub(crate) fn row(&mut self, row: usize) -> &mut [Word] {
        &mut self.words[row * self.width..][..self.width]
    }

    pub(crate) fn rows(&self) -> impl DoubleEndedIterator<Item = &[Word]> + ExactSizeIterator {
        self.words.chunks_exact(self.width)
    }

    /// Adds `factor` times each of some rows of `other` to the rows from `start` on.
    #[inline]
    pub(crate) fn add_rows(&mut self, start: usize, factor: &[Word], other: &Self, rows: Range<usize>) {
        let rows = other.words[rows.start * other.width..rows.end * other.width].chunks_exact(other.width);
        for (sum, row) in self.words[start * self.width..].chunks_exact_mut(self.width).zip(rows) {
            let row = trimmed(row);
            let (short, long) = if row.len() < factor.len() { (row, factor) } else { (factor, row) };
            add_product::<false>(sum, short, long);
        }
    }

    /// Turns each row into the sum of those up to it: a division by 1 - x.
    pub(crate) fn accumulate(&mut self) {
        let mut rows = self.words.chunks_exact_mut(self.width);
        let Some(mut previous) = rows.next() else { return };
        for row in rows {
            add(row, previous);
            previous = row;
        }
    }

    /// Multiplies the first `rows` rows by x + x² + … + x^run, as far as there is room.
    pub(crate) fn times_run(&mut self, rows: usize, run: usize) {
        let (width, end) = (self.width, ((rows + run) * self.width).min(self.words.len()));
        let words = &mut self.words[..if rows == 0 { 0 } else { end }];
        if run == 0 || words.is_empty() {
            return words.fill(0);
        }
        // A shift, a running sum, and that sum less itself `run` rows before.
        words.copy_within(..end - width, width);
        words[..width].fill(0);
        for start in (width..end).step_by(width) {
            let (earlier, row) = words.split_at_mut(start);
            add(&mut row[..width], &earlier[start - width..]);
        }
        for start in (run * width..end).step_by(width).rev() {
            let (earlier, row) = words.split_at_mut(start);
            subtract(&mut row[..width], &earlier[start - run * width..]);
        }
    }

    pub(crate) fn clear(&mut self, rows: usize) {
        self.words[..rows * self.width].fill(0);
    }
}
