//! What can be done to the dice of a pool: keeps, rerolls, explosions, caps and counts.
#![allow(missing_docs, reason = "the names are those of the manual")]

use std::ops::Range;

use crate::distribution::Comparison;

/// `N` is a number, or in a syntax tree whatever was written for one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Modifier<N = i64> {
    Keep(Keep, N),
    /// With no point, the lowest face matches.
    Reroll {
        once: bool,
        point: Option<Point<N>>,
    },
    /// With no point, the highest face matches.
    Explode(Explosion, Option<Point<N>>),
    Min(N),
    Max(N),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Keep {
    Highest,
    Lowest,
    Middle,
    DropHighest,
    DropLowest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Explosion {
    Separate,
    Compound,
    Penetrate,
    Once,
}

/// A compare point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Point<N = i64>(pub Comparison, pub N);

/// One for each die that is a hit, less one for each that is a miss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Counting<N = i64> {
    pub hit: Point<N>,
    pub miss: Option<Point<N>>,
}

impl<N> Modifier<N> {
    pub(crate) fn is_keep(&self) -> bool {
        matches!(self, Self::Keep(..))
    }
}

impl Keep {
    /// Which of some ranks, counted from the highest die, remain.
    pub(crate) fn of(self, ranks: Range<usize>, number: i64) -> Range<usize> {
        let (Range { start, end }, number) =
            (ranks.clone(), usize::try_from(number).unwrap_or(usize::MAX).min(ranks.len()));
        let skipped = (ranks.len() - number) / 2;
        match self {
            Self::Highest => start..start + number,
            Self::Lowest => end - number..end,
            Self::Middle => start + skipped..start + skipped + number,
            Self::DropHighest => start + number..end,
            Self::DropLowest => start..end - number,
        }
    }
}

impl Explosion {
    /// The most extra rolls in one chain, if chains are followed to some depth.
    pub(crate) fn rolls(self, depth: usize) -> usize {
        match self {
            Self::Once => 1,
            Self::Separate | Self::Compound | Self::Penetrate => depth,
        }
    }

    /// What is taken off each extra roll.
    pub(crate) fn penalty(self) -> i64 {
        match self {
            Self::Penetrate => 1,
            Self::Separate | Self::Compound | Self::Once => 0,
        }
    }
}

impl Point {
    pub(crate) fn matches(self, face: i64) -> bool {
        self.0.holds(face, self.1)
    }
}

impl Counting {
    pub(crate) fn score(self, face: i64) -> i64 {
        i64::from(self.hit.matches(face)) - i64::from(self.miss.is_some_and(|miss| miss.matches(face)))
    }
}
