//! What is thrown, over and over, until a pattern appears.

use dashu_int::UBig;

use super::alphabet::Alphabet;
use super::tracker::Throw;
use crate::error::{ErrorKind, Result};
use crate::exact::Fraction;
use crate::exact::Weights;
use crate::random::spelling;

const MOST_SIDES: u32 = 1_000_000;

/// A coin, a die, a roulette wheel or any alphabet with weights, whose throws are independent.
///
/// Patterns are read in any letter case, with spaces, commas and hyphens ignored. A coin's letters are H and T, a
/// wheel's R, B and G, and a die's are its faces, with commas between them above nine sides. Spanish letters and
/// the words of both languages are read too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    pub(super) alphabet: Alphabet,
    /// Of each letter.
    pub(super) weights: Vec<UBig>,
    /// A throw that is no letter, with its weight.
    pub(super) extra: Option<(Throw, UBig)>,
    pub(super) total: UBig,
}

/// A roulette wheel, with 18 red pockets and 18 black.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Wheel {
    /// Two green pockets.
    American,
    /// One green pocket.
    European,
}

/// What a green pocket means in a race of colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Green {
    /// It matches either colour, for every player.
    Wildcard,
    /// It wipes the run so far.
    Restart,
    /// It is a third letter, which patterns may hold.
    #[default]
    Symbol,
    /// It is ignored, though it counts as a throw.
    Skip,
}

impl Source {
    /// Heads and tails, equally likely.
    pub fn fair_coin() -> Self {
        Self::new(Alphabet::Coin, vec![UBig::ONE; 2], None)
    }

    /// A coin with this chance of heads.
    pub fn coin(heads: &Fraction) -> Result<Self> {
        let (heads, total) = heads.as_chance()?;
        Ok(Self::new(Alphabet::Coin, vec![heads.clone(), total - heads], None))
    }

    /// A fair die.
    pub fn die(sides: u32) -> Result<Self> {
        match sides {
            ..2 => Err(ErrorKind::TooFewSides.into()),
            2..=MOST_SIDES => Ok(Self::new(Alphabet::Die(sides), vec![UBig::ONE; sides as usize], None)),
            _ => Err(ErrorKind::TooManySides { limit: MOST_SIDES }.into()),
        }
    }

    /// Two symbols or more, each with its name and its relative weight. Letter case does not tell names apart.
    pub fn symbols<N: AsRef<str>>(symbols: impl IntoIterator<Item = (N, Fraction)>) -> Result<Self> {
        let upper = |(name, weight): (N, Fraction)| (name.as_ref().trim().to_uppercase(), weight);
        let mut symbols: Vec<(String, Fraction)> = symbols.into_iter().map(upper).collect();
        symbols.sort();
        let (names, weights): (Vec<String>, Vec<Fraction>) = symbols.into_iter().unzip();
        if let Some(name) =
            names.iter().find(|name| spelling::words(name).next().is_none_or(|(word, _)| word != *name))
        {
            return Err(ErrorKind::BadSymbol { name: name.clone() }.into());
        } else if let Some(pair) = names.windows(2).find(|pair| pair[0] == pair[1]) {
            return Err(ErrorKind::RepeatedSymbol { name: pair[0].clone() }.into());
        } else if names.len() < 2 {
            return Err(ErrorKind::TooFewSymbols.into());
        }
        let weights = Weights::new(&weights)?.lowest_terms().map(|tickets| tickets.0).collect();
        Ok(Self::new(Alphabet::Named(names), weights, None))
    }

    /// The colours of a roulette wheel.
    pub fn roulette(wheel: Wheel, green: Green) -> Self {
        let colour = UBig::from(if wheel == Wheel::American { 9u8 } else { 18 });
        let mut weights = vec![colour; 2];
        let extra = match green {
            Green::Wildcard => Some(Throw::Wildcard),
            Green::Restart => Some(Throw::Miss),
            Green::Skip => Some(Throw::Skipped),
            Green::Symbol => None,
        };
        weights.extend(extra.is_none().then_some(UBig::ONE));
        Self::new(
            Alphabet::Colours { green: extra.is_none() },
            weights,
            extra.map(|throw| (throw, UBig::ONE)),
        )
    }

    fn new(alphabet: Alphabet, weights: Vec<UBig>, extra: Option<(Throw, UBig)>) -> Self {
        let total = weights.iter().chain(extra.iter().map(|(_, weight)| weight)).sum();
        Self { alphabet, weights, extra, total }
    }

    /// Every throw with its weight.
    pub(super) fn throws(&self) -> impl Iterator<Item = (Throw, &UBig)> {
        let letters = self.weights.iter().zip(0..).map(|(weight, letter)| (Throw::Letter(letter), weight));
        letters.chain(self.extra.iter().map(|(throw, weight)| (*throw, weight)))
    }

    pub(super) fn has_wildcard(&self) -> bool {
        matches!(self.extra, Some((Throw::Wildcard, _)))
    }

    /// The total weight of the throws that are not skipped.
    pub(super) fn counted(&self) -> UBig {
        match &self.extra {
            Some((Throw::Skipped, weight)) => &self.total - weight,
            _ => self.total.clone(),
        }
    }

    /// Whether every throw that counts is a searched letter, and all are equally likely.
    pub(super) fn is_fair(&self) -> bool {
        self.weights.iter().all(|weight| *weight == self.weights[0])
            && &self.weights[0] * self.alphabet.searched() == self.counted()
    }

    pub(super) fn can_throw(&self, pattern: &[u32]) -> bool {
        pattern.iter().all(|&letter| !self.weights[letter as usize].is_zero())
    }
}
