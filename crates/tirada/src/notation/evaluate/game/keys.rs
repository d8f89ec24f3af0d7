//! A map from a few words to a number. While its keys fill enough of their ranges it is a plain array, and otherwise it hashes.

use super::words::Word;
use crate::budget::list_bytes;

/// An array may have this many cells for each key, and a few in any case.
const CELLS_A_KEY: f64 = 32.0;
const FREE_CELLS: f64 = 4096.0;

pub(super) struct Keys {
    width: usize,
    /// The keys, in the order in which they came, and their numbers.
    words: Vec<Word>,
    numbers: Vec<u32>,
    /// 0 where there is no key. An array holds a key's number plus 1, and a hash table its row plus 1.
    slots: Vec<u32>,
    /// For an array: the least word of each place in a key, and how many words it has room for.
    ranges: Option<Vec<(Word, u64)>>,
}

impl Keys {
    pub(super) fn new(width: usize) -> Self {
        let ranges = Some(vec![(0, 1); width]);
        Self { width, words: Vec::new(), numbers: Vec::new(), slots: vec![0], ranges }
    }

    #[inline]
    pub(super) fn width(&self) -> usize {
        self.width
    }

    pub(super) fn len(&self) -> usize {
        self.numbers.len()
    }

    #[inline]
    pub(super) fn key(&self, row: usize) -> &[Word] {
        &self.words[row * self.width..][..self.width]
    }

    pub(super) fn rows(&self) -> impl Iterator<Item = (&[Word], u32)> + Clone {
        self.numbers.iter().enumerate().map(|(row, &number)| (self.key(row), number))
    }

    /// The number of the key that some registers hold.
    #[expect(clippy::inline_always, reason = "a quarter of the time of a large game went in calling it")]
    #[inline(always)]
    pub(super) fn get_from(&self, registers: &[Word], places: &[u32]) -> Option<u32> {
        let key = places.iter().map(|&place| registers[place as usize]);
        match &self.ranges {
            Some(ranges) => self.slots[cell(ranges, key)?].checked_sub(1),
            None => self.hashed(key),
        }
    }

    #[inline]
    pub(super) fn find(&self, key: impl Iterator<Item = Word> + Clone) -> Option<u32> {
        match &self.ranges {
            Some(ranges) => self.slots[cell(ranges, key)?].checked_sub(1),
            None => self.hashed(key),
        }
    }

    #[inline(never)]
    fn hashed(&self, key: impl Iterator<Item = Word> + Clone) -> Option<u32> {
        self.slots[self.slot(key)].checked_sub(1).map(|row| self.numbers[row as usize])
    }

    /// Where a key is in the hash table, or would go.
    #[inline]
    #[expect(clippy::needless_pass_by_value, reason = "an iterator is as light as a reference to it")]
    fn slot(&self, key: impl Iterator<Item = Word> + Clone) -> usize {
        let hash = key.clone().fold(0u64, |hash, word| {
            (hash.rotate_left(23) ^ word as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        });
        let (mut slot, mask) = ((hash >> 32) as usize, self.slots.len() - 1);
        loop {
            slot &= mask;
            match self.slots[slot].checked_sub(1) {
                Some(row) if !self.key(row as usize).iter().copied().eq(key.clone()) => slot += 1,
                Some(_) | None => return slot,
            }
        }
    }

    /// Adds a key that is new, and gives its row.
    #[inline]
    pub(super) fn insert(&mut self, key: impl Iterator<Item = Word>, number: u32) -> usize {
        self.words.extend(key);
        self.numbers.push(number);
        let row = self.len() - 1;
        if !self.place(row) {
            self.make_room();
        }
        row
    }

    #[inline]
    fn place(&mut self, row: usize) -> bool {
        let key = self.key(row).iter().copied();
        let (slot, entry) = match &self.ranges {
            Some(ranges) => (cell(ranges, key), self.numbers[row]),
            None => ((2 * row < self.slots.len()).then(|| self.slot(key)), row as u32),
        };
        slot.map(|slot| self.slots[slot] = entry + 1).is_some()
    }

    /// A range that has run over grows by half on that side, so that growing takes little time in all.
    #[cold]
    fn make_room(&mut self) {
        let range = |place: usize| {
            let words = (0..self.len()).map(|row| i128::from(self.key(row)[place]));
            let earlier = self.ranges.as_ref().filter(|_| self.len() > 1).map(|ranges| ranges[place]);
            let Some((low, size)) = earlier.map(|(low, size)| (i128::from(low), i128::from(size))) else {
                let (low, high) =
                    words.fold((i128::MAX, i128::MIN), |(low, high), word| (low.min(word), high.max(word)));
                return (low - (high - low) / 8, high + (high - low) / 8);
            };
            let (new, high) = (i128::from(self.key(self.len() - 1)[place]), low + size - 1);
            (if new < low { new - size / 2 } else { low }, if new > high { new + size / 2 } else { high })
        };
        let ranges: Vec<(i128, i128)> = (0..self.width).map(range).collect();
        let cells: f64 = ranges.iter().map(|(low, high)| (high - low + 1) as f64).product();
        let is_dense = cells <= FREE_CELLS + CELLS_A_KEY * self.len() as f64;
        // The differences wrap round as the words do, so a range may start below the least word.
        self.ranges = is_dense
            .then(|| ranges.iter().map(|&(low, high)| (low as Word, (high - low + 1) as u64)).collect());
        self.slots = Vec::new();
        self.slots = vec![0; if is_dense { cells as usize } else { (3 * self.len()).next_power_of_two() }];
        (0..self.len()).for_each(|row| _ = self.place(row));
    }

    pub(super) fn bytes_soon(&self) -> f64 {
        list_bytes(&self.words) + list_bytes(&self.numbers) + 2.0 * size_of_val(&self.slots[..]) as f64
    }
}

#[inline]
fn cell(ranges: &[(Word, u64)], key: impl Iterator<Item = Word>) -> Option<usize> {
    let mut cell = 0;
    for (&(low, size), word) in ranges.iter().zip(key) {
        let offset = word.wrapping_sub(low) as u64;
        if offset >= size {
            return None;
        }
        cell = cell * size + offset;
    }
    Some(cell as usize)
}
