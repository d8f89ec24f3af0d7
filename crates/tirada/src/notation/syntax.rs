//! A roll as it was written.
#![allow(missing_docs, reason = "the names are those of the manual")]

use std::ops::Range;

pub use crate::distribution::Comparison;
use crate::exact::Fraction;
pub use crate::pool::modifier::{Counting, Explosion, Keep, Modifier, Point};
pub use crate::pool::shapes::Shape;

/// A part of a roll, and the bytes of the text that it covers.
#[derive(Clone, Debug)]
pub struct Expr {
    pub node: Node,
    pub span: Range<usize>,
}

#[derive(Clone, Debug)]
pub enum Node {
    Number(i64),
    /// A name, and how many `let`s lie outside the one that gave it.
    Name(String, usize),
    /// The sum of a pool's dice, or their count.
    Pool(Box<Pool>),
    Negative(Box<Expr>),
    /// Operations of one rank, from the left. A comparison or a power has only one.
    Chain(Box<Expr>, Vec<(Operator, Expr)>),
    Call(Function, Vec<Expr>),
    Shape(Shape, Vec<Pool>),
    Let {
        name: String,
        value: Box<Expr>,
        body: Box<Expr>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
    Compare(Comparison),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Function {
    If,
    Abs,
    Min,
    Max,
    Floor,
    Ceil,
    Round,
}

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
        faces: Faces,
    },
    /// Totals that are treated like dice, each with how often it is rolled.
    Group(Vec<(Expr, Expr)>),
    /// The single dice of several pools.
    Mixed(Vec<Pool>),
}

#[derive(Clone, Debug)]
pub enum Faces {
    Sides(Expr),
    Fate,
    Coin,
    /// Runs of faces, each face with the run's weight, which is above zero.
    Listed(Vec<(i64, i64, Fraction)>),
}

/// Something in a roll that is often not what was meant.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    /// A modifier has `>` or `<`, which some rollers read as inclusive. It holds the inclusive spelling.
    StrictComparison(String),
    /// Extra dice are kept or dropped on their own. It holds the compounding spelling.
    SeparateDice(String),
    /// A compare point belongs to an explosion. It holds the spelling that counts dice.
    ExplodePoint(String),
}

impl Expr {
    /// The number, if that is all it is.
    pub fn literal(&self) -> Option<i64> {
        if let Node::Number(number) = self.node { Some(number) } else { None }
    }

    /// Whether the result is 1 for yes and 0 for no.
    pub fn is_test(&self) -> bool {
        match &self.node {
            Node::Chain(_, rest) => matches!(rest[..], [(Operator::Compare(_), _)]),
            Node::Let { body, .. } => body.is_test(),
            Node::Number(_)
            | Node::Name(..)
            | Node::Pool(_)
            | Node::Negative(_)
            | Node::Call(..)
            | Node::Shape(..) => false,
        }
    }
}

impl Pool {
    /// Its modifiers and its count, with their numbers worked out by `number`, which is told whether one counts dice.
    pub(super) fn worked_out<E>(
        &self,
        mut number: impl FnMut(&Expr, bool) -> Result<i64, E>,
    ) -> Result<(Vec<Modifier>, Option<Counting>), E> {
        let mut modifiers = Vec::with_capacity(self.modifiers.len());
        for (modifier, _) in &self.modifiers {
            let mut point = |point: &Option<Point<Expr>>| {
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
        let mut point = |point: &Point<Expr>| Ok(Point(point.0, number(&point.1, false)?));
        let count = self.count.as_ref().map(|count| {
            Ok(Counting { hit: point(&count.hit)?, miss: count.miss.as_ref().map(&mut point).transpose()? })
        });
        Ok((modifiers, count.transpose()?))
    }

    /// Where each modifier stands, with those of inner pools first.
    pub(super) fn modifier_spans(&self) -> Vec<Range<usize>> {
        let inner = if let Members::Mixed(pools) = &self.members { &pools[..] } else { &[] };
        let own = self.modifiers.iter().map(|(_, span)| span.clone());
        inner.iter().flat_map(Self::modifier_spans).chain(own).collect()
    }
}
