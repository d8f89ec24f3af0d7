//! Conway's formula for one opening against every reply, with each pattern packed into a word.
//!
//! The odds for B against A are A·A - A·B to B·B - B·A. All but B·B are sums of terms that belong to A, and B·B is
//! the same for every opening, so a pair costs only shifts and a few additions.

use std::cmp::Ordering;

use dashu_int::UBig;
use dashu_int::ops::{BitTest, Gcd};

use crate::budget::{Budget, Cost};
use crate::error::Result;
use crate::exact::Fraction;
use crate::penney::alphabet::Pattern;
use crate::penney::source::Source;

/// The limit on a search's size keeps a pattern well within 64 bits.
pub(super) struct Packed<'a> {
    source: &'a Source,
    length: usize,
    bits: usize,
    /// One over each letter's chance, times `unit`. A letter that cannot be thrown has 0.
    inverses: Vec<UBig>,
    /// The powers of that unit, which put terms of all lengths over one denominator.
    units: Vec<UBig>,
    /// Each searched pattern in order, with its leading number on itself, or 0 if it cannot be thrown.
    patterns: Vec<(u64, UBig)>,
}

impl<'a> Packed<'a> {
    /// The cost of one pair, and that of preparing one pattern.
    pub(super) fn cost(source: &Source, length: usize) -> (Cost, Cost) {
        let (length, unit) = (length as f64, unit(source) * source.counted());
        let bits = length * (unit - 1u8).bit_len() as f64;
        let pair = Cost::work(40.0 + 3.0 * length + 2.0 * Cost::of_product(bits, bits));
        (
            pair,
            Cost {
                outcomes: 0.0,
                bytes: 8.0 + Cost::bytes_of_count(bits),
                work: length * (20.0 + bits / 16.0),
            },
        )
    }

    pub(super) fn new(source: &'a Source, length: usize, budget: &mut Budget) -> Result<Self> {
        let (unit, counted) = (unit(source), source.counted());
        let inverse = |weight: &UBig| if weight.is_zero() { UBig::ZERO } else { &unit / weight * &counted };
        let mut packed = Self {
            source,
            length,
            bits: source.weights.len().next_power_of_two().ilog2() as usize,
            inverses: source.weights.iter().map(inverse).collect(),
            units: (0..=length).map(|power| unit.pow(power)).collect(),
            patterns: Vec::new(),
        };
        let letters = u64::from(source.alphabet.searched());
        let work = Self::cost(source, length).1.work;
        for number in 0..letters.pow(length as u32) {
            let digits =
                std::iter::successors(Some(number), |rest| Some(rest / letters)).map(|rest| rest % letters);
            let word =
                digits.zip(0..length).fold(0, |word, (letter, place)| word | letter << (place * packed.bits));
            packed.patterns.push((word, packed.own(word)));
            budget.spend(work)?;
        }
        Ok(packed)
    }

    fn letter(&self, word: u64, place: usize) -> u32 {
        self.end(word >> ((self.length - 1 - place) * self.bits), 1) as u32
    }

    fn end(&self, word: u64, letters: usize) -> u64 {
        word & ((1 << (letters * self.bits)) - 1)
    }

    /// The lengths at which the end of `a` is the start of `b`.
    fn overlaps(&self, a: u64, b: u64) -> impl Iterator<Item = usize> {
        (1..=self.length).filter(move |&k| self.end(a, k) == b >> ((self.length - k) * self.bits))
    }

    fn own(&self, word: u64) -> UBig {
        let mut overlaps = self.overlaps(word, word).peekable();
        let (mut sum, mut product) = (UBig::ZERO, UBig::ONE);
        for k in 1..=self.length {
            product *= &self.inverses[self.letter(word, k - 1) as usize];
            if overlaps.next_if_eq(&k).is_some() {
                sum += &product * &self.units[self.length - k];
            }
        }
        if product.is_zero() { product } else { sum }
    }

    /// What an overlap of each length is worth, along some letters.
    fn terms<'b>(&self, letters: impl Iterator<Item = &'b u32>) -> Vec<UBig> {
        let mut product = UBig::ONE;
        let term = |(&letter, unit): (&u32, &UBig)| {
            product *= &self.inverses[letter as usize];
            &product * unit
        };
        letters.zip(self.units.iter().rev().skip(1)).map(term).collect()
    }

    /// The best replies, among all patterns or only a letter followed by the opening, and how the first fares.
    pub(super) fn best(
        &self,
        opening: &Pattern,
        only_leads: bool,
        budget: &mut Budget,
    ) -> Result<(Vec<Pattern>, [Fraction; 3])> {
        let a = opening.iter().fold(0, |word, &letter| word << self.bits | u64::from(letter));
        let (own, starts, ends) = (self.own(a), self.terms(opening.iter()), self.terms(opening.iter().rev()));
        let odds = |b: u64, theirs: &UBig| match (own.is_zero(), theirs.is_zero()) {
            (false, false) => (
                self.overlaps(a, b).fold(own.clone(), |rest, k| rest - &ends[k - 1]),
                self.overlaps(b, a).fold(theirs.clone(), |rest, k| rest - &starts[k - 1]),
            ),
            (_, never) => (u8::from(!never).into(), u8::from(never).into()),
        };
        // Patterns that differ only in their first letter lie this far apart.
        let stride =
            if only_leads { self.patterns.len() / self.source.alphabet.searched() as usize } else { 1 };
        let first =
            if only_leads { self.patterns.partition_point(|&(word, _)| word < a >> self.bits) } else { 0 };
        let work = 70.0 + 3.0 * self.length as f64 + own.bit_len() as f64 / 4.0;
        let (mut best, mut most) = (Vec::new(), (UBig::ZERO, UBig::ONE));
        for (b, theirs) in self.patterns[first..].iter().step_by(stride).filter(|&&(b, _)| b != a) {
            let odds = odds(*b, theirs);
            match (&odds.0 * &most.1).cmp(&(&most.0 * &odds.1)) {
                Ordering::Greater => (best, most) = (vec![*b], odds),
                Ordering::Equal => best.push(*b),
                Ordering::Less => {}
            }
            budget.spend(work)?;
        }
        let wins = Fraction::of(most.0.clone(), most.0 + most.1);
        let first_wins = if own.is_zero() { Fraction::from(0) } else { wins.complement() };
        let unpacked = |word| (0..self.length).map(|place| self.letter(word, place)).collect();
        Ok((best.into_iter().map(unpacked).collect(), [first_wins, wins, Fraction::from(0)]))
    }
}

/// The least common multiple of the letters' weights.
fn unit(source: &Source) -> UBig {
    source
        .weights
        .iter()
        .filter(|weight| !weight.is_zero())
        .fold(UBig::ONE, |unit, weight| weight / (&unit).gcd(weight) * unit)
}
