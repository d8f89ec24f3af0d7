//! A roll as it was written.
#![allow(missing_docs, reason = "the names are those of the manual")]

use std::ops::Range;

use crate::exact::Fraction;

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
pub enum Comparison {
    Equal,
    Unequal,
    Less,
    AtMost,
    More,
    AtLeast,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    LargestSet,
    LongestStraight,
    Duel,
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

/// `N` is a number as written, or once it is worked out.
#[derive(Clone, Debug, PartialEq)]
pub enum Modifier<N> {
    Keep(Keep, N),
    Reroll { once: bool, point: Option<Point<N>> },
    Explode(Explosion, Option<Point<N>>),
    Min(N),
    Max(N),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keep {
    Highest,
    Lowest,
    Middle,
    DropHighest,
    DropLowest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Explosion {
    Separate,
    Compound,
    Penetrate,
    Once,
}

/// A compare point.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point<N>(pub Comparison, pub N);

/// One for each die that is a hit, less one for each that is a miss.
#[derive(Clone, Copy, Debug)]
pub struct Counting<N> {
    pub hit: Point<N>,
    pub miss: Option<Point<N>>,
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

impl Comparison {
    pub fn holds<T: PartialOrd + Copy>(self, a: T, b: T) -> bool {
        match self {
            Self::Equal => a == b,
            Self::Unequal => a != b,
            Self::Less => a < b,
            Self::AtMost => a <= b,
            Self::More => a > b,
            Self::AtLeast => a >= b,
        }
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

impl Point<i64> {
    pub(crate) fn matches(self, face: i64) -> bool {
        self.0.holds(face, self.1)
    }
}

impl Counting<i64> {
    pub(crate) fn score(self, face: i64) -> i64 {
        i64::from(self.hit.matches(face)) - i64::from(self.miss.is_some_and(|miss| miss.matches(face)))
    }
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
            _ => false,
        }
    }
}

/// A pool's modifiers and its count, with their numbers worked out.
pub(super) type Steps = (Vec<(Modifier<i64>, Range<usize>)>, Option<Counting<i64>>);

impl Pool {
    /// `number` works out one number, and is told whether it counts dice.
    pub(super) fn steps<E>(&self, mut number: impl FnMut(&Expr, bool) -> Result<i64, E>) -> Result<Steps, E> {
        let mut steps = Vec::with_capacity(self.modifiers.len());
        for (modifier, span) in &self.modifiers {
            let mut point = |point: &Option<Point<Expr>>| {
                point.as_ref().map(|point| Ok(Point(point.0, number(&point.1, false)?))).transpose()
            };
            let step = match modifier {
                Modifier::Reroll { once, point: written } => {
                    Modifier::Reroll { once: *once, point: point(written)? }
                }
                Modifier::Explode(explosion, written) => Modifier::Explode(*explosion, point(written)?),
                Modifier::Keep(keep, count) => Modifier::Keep(*keep, number(count, true)?),
                Modifier::Min(least) => Modifier::Min(number(least, false)?),
                Modifier::Max(most) => Modifier::Max(number(most, false)?),
            };
            steps.push((step, span.clone()));
        }
        let mut point = |point: &Point<Expr>| Ok(Point(point.0, number(&point.1, false)?));
        let count = self.count.as_ref().map(|count| {
            Ok(Counting { hit: point(&count.hit)?, miss: count.miss.as_ref().map(&mut point).transpose()? })
        });
        Ok((steps, count.transpose()?))
    }
}
