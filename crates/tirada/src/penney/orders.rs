//! Counts the orders of a deck's colours, card by card: by the reds dealt, the state of a machine that reads them, and a score.

use std::ops::RangeInclusive;

use dashu_int::UBig;
use smallvec::SmallVec;

use crate::budget::{Budget, Cost};
use crate::error::Result;
use crate::exact::words::{self, Word};

/// The states that follow from one state and colour, each with its change in the score.
pub(super) type Moves = SmallVec<[(usize, isize); 2]>;

/// It starts in state 0, with a score of 0.
pub(super) struct Machine {
    /// By state, and then black or red.
    pub(super) moves: Vec<[Moves; 2]>,
    pub(super) red: usize,
    pub(super) black: usize,
}

/// The counts once some cards have been dealt.
///
/// The counts of one state's scores lie side by side, each with room to spare. So they move as one long number, and no
/// carry passes from one to the next.
#[derive(Clone)]
pub(super) struct Layer {
    pub(super) dealt: usize,
    pub(super) reds: RangeInclusive<usize>,
    scores: RangeInclusive<isize>,
    states: usize,
    /// The words of one count.
    width: usize,
    words: Vec<Word>,
}

/// Enough for the orders of the cards dealt, each counted as often as it has cards.
fn bits(red: usize, black: usize, dealt: usize) -> f64 {
    let of_a_place = (dealt as f64 + 1.0).log2();
    (dealt as f64).min(red.min(black) as f64 * of_a_place) + of_a_place
}

/// For a machine with so many states, and so many scores on average.
pub(super) fn cost(red: usize, black: usize, states: f64, scores: f64) -> Cost {
    let row = scores * (bits(red, black, usize::midpoint(red, black)) / 64.0 + 0.6).max(1.0);
    let (fewer, more) = (red.min(black) as f64 + 1.0, red.max(black) as f64 + 1.0);
    Cost {
        outcomes: 0.0,
        bytes: 40.0 * fewer * states * row,
        work: fewer * more * states * (30.0 + 2.5 * row),
    }
}

impl Machine {
    /// Deals the whole deck, and shows `see` every layer. `scores` gives those that are told apart once so many cards
    /// are dealt: any beyond them count as the nearest.
    pub(super) fn deal(
        &self,
        scores: impl Fn(usize) -> RangeInclusive<isize>,
        budget: &mut Budget,
        mut see: impl FnMut(&Layer),
    ) -> Result<Layer> {
        let states = self.moves.len();
        let mut now = Layer { dealt: 0, reds: 0..=0, scores: scores(0), states, width: 1, words: Vec::new() };
        now.empty();
        now.words[now.scores.start().unsigned_abs()] = 1;
        let mut next = now.clone();
        for dealt in 1..=self.red + self.black {
            see(&now);
            now.widen(words::width_for(bits(self.red, self.black, dealt)) - 1);
            (next.dealt, next.width, next.scores) = (dealt, now.width, scores(dealt));
            next.reds = dealt.saturating_sub(self.black)..=dealt.min(self.red);
            next.empty();
            for reds in now.reds.clone() {
                for (state, moves) in self.moves.iter().enumerate() {
                    let from = now.row(reds, state);
                    for (moves, reds) in moves.iter().zip(reds..) {
                        if next.reds.contains(&reds) {
                            moves.iter().for_each(|&(to, points)| {
                                next.add(reds, to, now.scores.start() + points, from);
                            });
                        }
                    }
                }
                budget.spend(states as f64 * (30.0 + 2.5 * now.row_length() as f64))?;
            }
            std::mem::swap(&mut now, &mut next);
        }
        see(&now);
        Ok(now)
    }
}

impl Layer {
    /// The orders that end in some states with a score that is under, equal to and over `level`.
    pub(super) fn about(&self, reds: usize, states: impl Iterator<Item = usize>, level: f64) -> [UBig; 3] {
        let mut sums = [(); 3].map(|()| SmallVec::<[Word; 8]>::from_elem(0, self.width));
        for state in states {
            for (ways, score) in self.row(reds, state).chunks_exact(self.width).zip(self.scores.clone()) {
                let side = usize::from(score as f64 >= level) + usize::from(score as f64 > level);
                words::add(&mut sums[side], ways);
            }
        }
        sums.map(|sum| words::to_count(&sum))
    }

    fn row_length(&self) -> usize {
        (self.scores.end().abs_diff(*self.scores.start()) + 1) * self.width
    }

    fn start_of(&self, reds: usize, state: usize) -> usize {
        ((reds - self.reds.start()) * self.states + state) * self.row_length()
    }

    fn row(&self, reds: usize, state: usize) -> &[Word] {
        &self.words[self.start_of(reds, state)..][..self.row_length()]
    }

    fn empty(&mut self) {
        self.words.clear();
        self.words.resize(self.start_of(self.reds.end() + 1, 0), 0);
    }

    fn widen(&mut self, width: usize) {
        if width > self.width {
            let mut wider = vec![0; self.words.len() / self.width * width];
            for (to, from) in wider.chunks_exact_mut(width).zip(self.words.chunks_exact(self.width)) {
                to[..from.len()].copy_from_slice(from);
            }
            (self.words, self.width) = (wider, width);
        }
    }

    /// Adds the counts of the scores from `first` on to a row.
    fn add(&mut self, reds: usize, state: usize, first: isize, counts: &[Word]) {
        let (start, length, width) = (self.start_of(reds, state), self.row_length(), self.width);
        let row = &mut self.words[start..start + length];
        let offset = (first - self.scores.start()) * width as isize;
        let (under, rest) = counts.split_at(offset.min(0).unsigned_abs().min(counts.len()));
        let offset = (offset.max(0) as usize).min(length);
        let (within, over) = rest.split_at(rest.len().min(length - offset));
        words::add(&mut row[offset..], within);
        for (beyond, edge) in [(under, 0), (over, length - width)] {
            if !beyond.is_empty() {
                beyond.chunks_exact(width).for_each(|ways| words::add(&mut row[edge..], ways));
            }
        }
    }
}
