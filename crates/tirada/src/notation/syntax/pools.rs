//! The dice, decks and pools of a question, as they were written.

use std::ops::Range;

use super::Expr;
use crate::exact::Fraction;
use crate::pool::modifier::{Counting, Modifier, Point};

#[derive(Clone, Debug)]
pub struct Pool {
    pub members: Members,
    pub modifiers: Vec<(Modifier<Expr>, Range<usize>)>,
    pub count: Option<Counting<Expr>>,
    pub span: Range<usize>,
}

#[derive(Clone, Debug)]
pub enum Members {
    Dice {
        count: Expr,
        die: Die,
    },
    /// Totals that are treated like dice, each with how often it is rolled.
    Group(Vec<(Expr, Expr)>),
    /// The single members of several pools.
    Mixed(Vec<Pool>),
    /// Those of any other hand, or one value.
    Of(Expr),
}

#[derive(Clone, Debug)]
pub enum Die {
    Sides(Expr),
    Fate,
    Coin,
    Listed(Vec<Faces>),
}

/// One item in the braces of a die or a deck: some faces that each have the same weight.
#[derive(Clone, Debug)]
pub struct Faces {
    pub run: Run,
    pub weight: Weight,
}

#[derive(Clone, Debug)]
pub enum Run {
    /// With both ends in it.
    Numbers(i64, i64),
    /// A fraction, a word, or a tuple of constants.
    One(Expr),
}

#[derive(Clone, Debug)]
pub enum Weight {
    Written(Fraction),
    Computed(Expr),
}

impl Faces {
    pub(super) fn parts(&self) -> impl Iterator<Item = &Expr> {
        let face = if let Run::One(face) = &self.run { Some(face) } else { None };
        face.into_iter().chain(self.computed_weight())
    }

    pub(in crate::notation) fn computed_weight(&self) -> Option<&Expr> {
        if let Weight::Computed(weight) = &self.weight { Some(weight) } else { None }
    }
}

impl Pool {
    pub(in crate::notation) fn plain(members: Members, span: Range<usize>) -> Self {
        Self { members, modifiers: Vec::new(), count: None, span }
    }

    pub(super) fn parts(&self) -> Vec<&Expr> {
        [self.members.parts(), self.amounts()].concat()
    }

    /// The numbers of its own modifiers and of its count.
    pub(in crate::notation) fn amounts(&self) -> Vec<&Expr> {
        let mut amounts = Vec::new();
        let Ok(_) = self.worked_out(|amount, _| {
            amounts.push(amount);
            Ok::<_, std::convert::Infallible>(0)
        });
        amounts
    }

    /// Its modifiers and its count, with their numbers worked out by `number`, which is told whether one counts dice.
    pub(in crate::notation) fn worked_out<'a, E>(
        &'a self,
        mut number: impl FnMut(&'a Expr, bool) -> Result<i64, E>,
    ) -> Result<(Vec<Modifier>, Option<Counting>), E> {
        let mut modifiers = Vec::with_capacity(self.modifiers.len());
        for (modifier, _) in &self.modifiers {
            let mut point = |point: &'a Option<Point<Expr>>| {
                point.as_ref().map(|point| Ok(Point(point.0, number(&point.1, false)?))).transpose()
            };
            modifiers.push(match modifier {
                Modifier::Reroll { once, point: written } => {
                    Modifier::Reroll { once: *once, point: point(written)? }
                }
                Modifier::Explode(explosion, written) => Modifier::Explode(*explosion, point(written)?),
                Modifier::Keep(keep, count) => Modifier::Keep(*keep, number(count, true)?),
                Modifier::Min(least) => Modifier::Min(number(least, false)?),
                Modifier::Max(most) => Modifier::Max(number(most, false)?),
            });
        }
        let mut point = |point: &'a Point<Expr>| Ok(Point(point.0, number(&point.1, false)?));
        let count = self.count.as_ref().map(|count| {
            Ok(match count {
                Counting::Successes { hit, miss } => {
                    Counting::Successes { hit: point(hit)?, miss: miss.as_ref().map(&mut point).transpose()? }
                }
                Counting::Even => Counting::Even,
                Counting::Odd => Counting::Odd,
            })
        });
        Ok((modifiers, count.transpose()?))
    }

    /// Where each modifier stands, with those of inner pools first.
    pub(in crate::notation) fn modifier_spans(&self) -> Vec<Range<usize>> {
        let inner = if let Members::Mixed(pools) = &self.members { &pools[..] } else { &[] };
        let own = self.modifiers.iter().map(|(_, span)| span.clone());
        inner.iter().flat_map(Self::modifier_spans).chain(own).collect()
    }

    /// Whether its members, at any level, pass a test.
    pub(in crate::notation) fn has_members(&self, test: fn(&Members) -> bool) -> bool {
        test(&self.members)
            || matches!(&self.members, Members::Mixed(pools) if pools.iter().any(|pool| pool.has_members(test)))
    }

    /// Whether it holds only dice of numbers, at every level.
    pub(in crate::notation) fn is_of_dice(&self) -> bool {
        !self.has_members(|members| members.are_no_dice() || matches!(members, Members::Group(_)))
    }
}

impl Members {
    pub(in crate::notation) fn parts(&self) -> Vec<&Expr> {
        match self {
            Self::Dice { count, die: Die::Sides(sides) } => vec![count, sides],
            Self::Dice { count, die: Die::Listed(faces) } => {
                [count].into_iter().chain(faces.iter().flat_map(Faces::parts)).collect()
            }
            Self::Dice { count: only, die: Die::Fate | Die::Coin } | Self::Of(only) => vec![only],
            Self::Group(members) => members.iter().flat_map(|(times, member)| [times, member]).collect(),
            Self::Mixed(pools) => pools.iter().flat_map(Pool::parts).collect(),
        }
    }

    /// Whether they are anything but dice of numbers and a group's totals.
    pub(in crate::notation) fn are_no_dice(&self) -> bool {
        match self {
            Self::Dice { die: Die::Listed(faces), .. } => {
                faces.iter().any(|faces| matches!(faces.run, Run::One(_)))
            }
            Self::Of(_) => true,
            Self::Dice { .. } | Self::Group(_) | Self::Mixed(_) => false,
        }
    }
}
