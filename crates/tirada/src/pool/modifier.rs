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
    CompoundPenetrate,
    Once,
}

/// A compare point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Point<N = i64>(pub Comparison, pub N);

/// What is counted in place of adding the dice up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Counting<N = i64> {
    /// One for each die that is a hit, less one for each that is a miss.
    Successes {
        hit: Point<N>,
        miss: Option<Point<N>>,
    },
    Even,
    Odd,
}

impl<N> Modifier<N> {
    pub(crate) fn is_keep(&self) -> bool {
        matches!(self, Self::Keep(..))
    }
}

impl Modifier {
    pub(crate) fn adds_dice(&self) -> bool {
        matches!(self, Self::Explode(explosion, _) if explosion.adds_dice())
    }

    pub(crate) fn compounds(&self) -> bool {
        matches!(self, Self::Explode(explosion, _) if !explosion.adds_dice())
    }

    /// The least and the greatest value that a `min` or a `max` leaves.
    pub(crate) fn bounds(self) -> Option<(i64, i64)> {
        match self {
            Self::Min(least) => Some((least, i64::MAX)),
            Self::Max(most) => Some((i64::MIN, most)),
            Self::Keep(..) | Self::Reroll { .. } | Self::Explode(..) => None,
        }
    }
}

impl Keep {
    /// Which of some ranks, counted from the highest die, remain.
    pub(crate) fn of(self, ranks: Range<usize>, number: i64) -> Range<usize> {
        let kept = self.of_many(ranks.len() as u64, number as u64);
        ranks.start + kept.start as usize..ranks.start + kept.end as usize
    }

    /// Which ranks of a whole hand remain.
    pub(crate) fn of_many(self, size: u64, number: u64) -> Range<u64> {
        let number = number.min(size);
        let skipped = (size - number) / 2;
        match self {
            Self::Highest => 0..number,
            Self::Lowest => size - number..size,
            Self::Middle => skipped..skipped + number,
            Self::DropHighest => number..size,
            Self::DropLowest => 0..size - number,
        }
    }
}

impl Explosion {
    /// The most extra rolls in one chain, if chains are followed to some depth.
    pub(crate) fn rolls(self, depth: usize) -> usize {
        match self {
            Self::Once => 1,
            Self::Separate | Self::Compound | Self::Penetrate | Self::CompoundPenetrate => depth,
        }
    }

    /// Whether the extra rolls are dice of their own, or else add into the die that exploded.
    pub fn adds_dice(self) -> bool {
        match self {
            Self::Separate | Self::Penetrate | Self::Once => true,
            Self::Compound | Self::CompoundPenetrate => false,
        }
    }

    /// What is taken off each extra roll.
    pub(crate) fn penalty(self) -> i64 {
        match self {
            Self::Penetrate | Self::CompoundPenetrate => 1,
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
        match self {
            Self::Successes { hit, miss } => {
                i64::from(hit.matches(face)) - i64::from(miss.is_some_and(|miss| miss.matches(face)))
            }
            Self::Even => 1 - face.rem_euclid(2),
            Self::Odd => face.rem_euclid(2),
        }
    }
}
