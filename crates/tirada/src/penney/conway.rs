//! Conway's leading numbers, which answer a race without wildcards from the overlaps of its patterns alone.
//!
//! Let `i·j` be the sum of 1/P(s) over the strings s that end pattern i and begin pattern j. If `x[i]` is the chance
//! that i is the longest pattern to end the game, then for every j that can end it, Σ `x[i]` `i·j` is the game's mean
//! length. That is the winnings of gamblers who arrive one a throw and bet on j at fair odds.

use dashu_int::ops::BitTest;
use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;

use super::alphabet::Pattern;
use super::race::{Ending, Race};
use super::source::Source;
use crate::budget::{Budget, Cost};
use crate::error::Result;
use crate::exact::Fraction;
use crate::exact::linear::{self, System};

/// A pattern prepared for Knuth, Morris and Pratt's search.
struct Matcher<'a> {
    pattern: &'a [u32],
    /// For each length of prefix, that of its longest proper border.
    borders: Vec<usize>,
}

/// How a pattern lies in a text.
struct Meeting {
    /// The lengths at which the text's end is the pattern's start, from the longest.
    overlaps: Vec<usize>,
    /// Whether the whole pattern comes before the text's end.
    comes_sooner: bool,
}

impl<'a> Matcher<'a> {
    fn new(pattern: &'a [u32]) -> Self {
        let mut matcher = Self { pattern, borders: vec![0, 0] };
        for &letter in &pattern[1..] {
            matcher.borders.push(matcher.advance(matcher.borders[matcher.borders.len() - 1], letter));
        }
        matcher
    }

    fn advance(&self, mut matched: usize, letter: u32) -> usize {
        while matched > 0 && self.pattern.get(matched) != Some(&letter) {
            matched = self.borders[matched];
        }
        matched + usize::from(self.pattern[matched] == letter)
    }

    fn meet(&self, text: &[u32]) -> Meeting {
        let mut comes_sooner = false;
        let matched = text.iter().fold(0, |matched, &letter| {
            comes_sooner |= matched == self.pattern.len();
            self.advance(matched, letter)
        });
        let overlaps = std::iter::successors(Some(matched), |&length| Some(self.borders[length]));
        Meeting { overlaps: overlaps.take_while(|&length| length > 0).collect(), comes_sooner }
    }
}

/// The leading numbers of some patterns on one that can be thrown, all times `scale`.
struct Column {
    numbers: Vec<UBig>,
    /// The same sums, with each term times its length.
    weighted: Vec<UBig>,
    scale: UBig,
}

impl Column {
    /// One pass along the pattern serves every text.
    fn new(source: &Source, texts: &[&Pattern], pattern: &[u32], budget: &mut Budget) -> Result<Self> {
        let matcher = Matcher::new(pattern);
        let mut overlaps: Vec<Vec<usize>> = texts.iter().map(|text| matcher.meet(text).overlaps).collect();
        let weight = |&letter: &u32| &source.weights[letter as usize];
        let scale: UBig = pattern.iter().map(weight).product();
        let mut column =
            Self { numbers: vec![UBig::ZERO; texts.len()], weighted: vec![UBig::ZERO; texts.len()], scale };
        let (counted, mut term) = (source.counted(), column.scale.clone());
        for (letter, length) in pattern.iter().zip(1..) {
            term *= &counted;
            if !weight(letter).is_one() {
                term /= weight(letter);
            }
            for (i, overlaps) in overlaps.iter_mut().enumerate() {
                if overlaps.pop_if(|&mut overlap| overlap == length).is_some() {
                    column.numbers[i] += &term;
                    column.weighted[i] += &term * length;
                }
            }
            budget.spend(30.0 + 3.0 * texts.len() as f64 + term.bit_len() as f64 / 8.0)?;
        }
        Ok(column)
    }

    fn number(&self, text: usize) -> RBig {
        RBig::from_parts(self.numbers[text].clone().into(), self.scale.clone())
    }
}

pub(super) fn cost(source: &Source, patterns: &[&Pattern]) -> Cost {
    let (players, letters) =
        (patterns.len() as f64, patterns.iter().map(|pattern| pattern.len() as f64).sum::<f64>());
    let bits = letters / players * (source.counted() - 1u8).bit_len().max(1) as f64;
    let solving = linear::cost(players + 1.0, (players + 1.0).powi(2), bits);
    Cost { work: solving.work + letters * (30.0 + 10.0 * players + bits / 8.0), ..solving }
}

/// Every pattern can be thrown, and there is at least one.
pub(super) fn solve(source: &Source, patterns: &[&Pattern], budget: &mut Budget) -> Result<Ending> {
    budget.admit(cost(source, patterns))?;
    // A pattern never ends the game if another comes sooner within it, and ties if another ends it too.
    let (mut is_live, mut ties) = (vec![true; patterns.len()], vec![false; patterns.len()]);
    for (j, inner) in patterns.iter().enumerate() {
        let matcher = Matcher::new(inner);
        for (i, outer) in patterns.iter().enumerate().filter(|&(i, _)| i != j) {
            let meeting = matcher.meet(outer);
            let ends_it = meeting.overlaps.first() == Some(&inner.len());
            let is_a_later_copy = ends_it && outer.len() == inner.len() && j < i;
            is_live[i] &= !meeting.comes_sooner && !is_a_later_copy;
            ties[i] |= ends_it;
            budget.spend(40.0 + 5.0 * outer.len() as f64)?;
        }
    }
    let players: Vec<usize> = (0..patterns.len()).filter(|&player| is_live[player]).collect();
    let live: Vec<&Pattern> = players.iter().map(|&player| patterns[player]).collect();
    let columns =
        live.iter().map(|pattern| Column::new(source, &live, pattern, budget)).collect::<Result<Vec<_>>>()?;

    // The unknowns are the x[i] and then the mean, and the last equation makes the x[i] add up to 1.
    let row = |column: &Column| {
        let numbers = column.numbers.iter().map(|number| IBig::from(number.clone()));
        numbers
            .chain([-IBig::from(column.scale.clone())])
            .enumerate()
            .filter(|(_, entry)| !entry.is_zero())
            .collect()
    };
    let whole = (0..live.len()).map(|i| (i, IBig::ONE)).collect();
    let system = System::new(columns.iter().map(row).chain([whole]).collect(), budget)?;
    let first = system.solve(columns.iter().map(|_| IBig::ZERO).chain([IBig::ONE]).collect(), budget)?;
    let (chances, mean) = (&first.numerators[..live.len()], &first.numerators[live.len()]);

    // The same equations for generating functions, differentiated at 1, give the mean of T(T - 1)/2 in the last place.
    let right =
        |column: &Column| chances.iter().zip(&column.weighted).map(|(chance, number)| chance * number).sum();
    let second = system.solve(columns.iter().map(right).chain([mean.clone()]).collect(), budget)?;
    let over_first = |numerator: &IBig| RBig::from_parts(numerator.clone(), first.denominator.clone());
    let pairs = RBig::from_parts(&second.numerators[live.len()] * 2, second.denominator * &first.denominator);
    let mean = over_first(mean);

    let mut ending = Ending {
        wins: vec![RBig::ZERO; patterns.len()],
        tie: RBig::ZERO,
        variance: pairs + &mean - mean.sqr(),
        mean,
    };
    for (&player, chance) in players.iter().zip(chances) {
        *(if ties[player] { &mut ending.tie } else { &mut ending.wins[player] }) += over_first(chance);
    }
    // Each throw that counts takes a geometric number of throws, with mean s and variance s(s - 1).
    let stretch = stretch(source);
    ending.variance = (ending.variance * &stretch + &ending.mean * (&stretch - RBig::ONE)) * &stretch;
    ending.mean *= stretch;
    Ok(ending)
}

fn stretch(source: &Source) -> RBig {
    RBig::from_parts(source.total.clone().into(), source.counted())
}

/// The mean wait for a pattern that can be thrown, with no rival.
pub(super) fn wait(source: &Source, pattern: &Pattern, budget: &mut Budget) -> Result<RBig> {
    Ok(Column::new(source, &[pattern], pattern, budget)?.number(0) * stretch(source))
}

/// The chance that `second` beats `first`, where both can be thrown and neither lies within the other.
pub(super) fn beats(source: &Source, first: &Pattern, second: &Pattern, budget: &mut Budget) -> Result<RBig> {
    let on_first = Column::new(source, &[first, second], first, budget)?;
    let on_second = Column::new(source, &[first, second], second, budget)?;
    let for_second = on_first.number(0) - on_second.number(0);
    Ok(&for_second / (on_second.number(1) - on_first.number(1) + &for_second))
}

/// One leading number, worked out.
#[derive(Clone, Debug)]
pub struct Leading {
    /// The lengths at which the end of one pattern is the start of the other, from the longest.
    pub overlaps: Vec<usize>,
    /// The number. With a fair coin or die it is Conway's own, in which an overlap of one letter is worth 1.
    pub value: Fraction,
}

/// The leading numbers of a race, worked out.
#[derive(Clone, Debug)]
pub struct LeadingNumbers {
    /// `table[i][j]` compares the end of pattern i with the start of pattern j.
    pub table: Vec<Vec<Leading>>,
    /// The number of letters, if they are equally likely.
    pub base: Option<u32>,
    /// For the first two players, the odds in favour of each.
    pub odds: Option<[Fraction; 2]>,
}

/// `None` where they do not settle the race: with a wildcard, a pattern that cannot be thrown, or one within another.
pub fn leading_numbers(race: &Race, budget: &mut Budget) -> Result<Option<LeadingNumbers>> {
    let (source, patterns) = (&race.source, race.patterns.iter().collect::<Vec<_>>());
    if source.has_wildcard() || !patterns.iter().all(|pattern| source.can_throw(pattern)) {
        return Ok(None);
    }
    let base = source.is_fair().then(|| source.alphabet.searched());
    let mut table = vec![Vec::new(); patterns.len()];
    for (j, pattern) in patterns.iter().enumerate() {
        let (matcher, column) = (Matcher::new(pattern), Column::new(source, &patterns, pattern, budget)?);
        for (i, text) in patterns.iter().enumerate() {
            let Meeting { overlaps, comes_sooner } = matcher.meet(text);
            if i != j && (comes_sooner || overlaps.first() == Some(&pattern.len())) {
                return Ok(None);
            }
            table[i].push(Leading {
                overlaps,
                value: Fraction(column.number(i) / RBig::from(base.unwrap_or(1))),
            });
        }
    }
    let difference = |i: usize, j: usize| Fraction(&table[i][i].value.0 - &table[i][j].value.0);
    let odds = (patterns.len() == 2).then(|| [difference(1, 0), difference(0, 1)]);
    Ok(Some(LeadingNumbers { table, base, odds }))
}
