//! Dice, their faces, groups and mixed pools.

use super::Parser;
use crate::error::{ErrorKind, Result};
use crate::exact::Fraction;
use crate::notation::syntax::{Expr, Faces, Members, Node, Operator, Pool};

impl Parser<'_> {
    /// A `d` that is not the start of some longer word.
    pub(super) fn starts_die(&self) -> bool {
        let word = self.word().to_lowercase();
        let is_word =
            word.chars().nth(1).is_some_and(|second| !second.is_ascii_digit() && !"fc".contains(second));
        word.starts_with('d') && !is_word && !self.names.contains(&word)
    }

    pub(super) fn starts_die_plainly(&self) -> bool {
        self.starts_die() && !matches!(self.word(), "d" | "D")
    }

    pub(super) fn dice(&mut self, count: Expr) -> Result<Expr> {
        let start = count.span.start;
        self.at += 1;
        let after_d = self.at;
        let (named, next) = (self.eat_any(&[("%", 100), ("f", -1), ("c", 0)]), self.at);
        let faces = match named {
            Some(-1) => Faces::Fate,
            Some(0) => Faces::Coin,
            Some(sides) => Faces::Sides(Expr { node: Node::Number(sides), span: after_d..next }),
            None => match self.peek() {
                Some('0'..='9') => Faces::Sides(self.number()?),
                Some('(') => Faces::Sides(self.bracketed()?),
                Some('{') => self.listed_faces()?,
                _ => {
                    return Err(ErrorKind::MissingSides
                        .at(start..after_d)
                        .or_try(self.replaced(after_d..after_d, "6")));
                }
            },
        };
        if matches!(&faces, Faces::Sides(sides) if sides.literal().is_some_and(|sides| sides < 1)) {
            return Err(ErrorKind::NoSides.at(start..self.at).or_try(self.replaced(after_d..self.at, "6")));
        }
        self.modified(Members::Dice { count, faces }, start)
    }

    fn listed_faces(&mut self) -> Result<Faces> {
        let start = self.at;
        self.refuse_decimal_commas()?;
        if self.rest()[1..].trim_start().starts_with('}') {
            return Err(ErrorKind::NoSides.at(start..start + 1));
        }
        let mut runs = self.enclosed('}', true, Self::run_of_faces)?;
        runs.retain(|(_, _, weight)| !weight.is_zero());
        if runs.is_empty() {
            Err(ErrorKind::AllWeightsZero.at(start..self.at))
        } else {
            Ok(Faces::Listed(runs))
        }
    }

    fn run_of_faces(&mut self) -> Result<(i64, i64, Fraction)> {
        let start = self.skip();
        let low = self.face()?;
        self.skip();
        let high = if self.eat("..") { self.face()? } else { low };
        if high < low {
            return Err(ErrorKind::BackwardRange { low, high }
                .at(start..self.at)
                .or_try(self.replaced(start..self.at, &format!("{high}..{low}"))));
        }
        self.skip();
        if !self.eat(":") {
            return Ok((low, high, 1.into()));
        }
        let (start, text) = (self.skip(), self.run(|c| !",}".contains(c)).trim_end());
        self.at += text.len();
        let weight: Fraction =
            text.parse().map_err(|_| ErrorKind::NotANumber { text: text.into() }.at(start..self.at))?;
        if weight.is_negative() {
            Err(ErrorKind::NegativeFaceWeight.at(start..self.at))
        } else {
            Ok((low, high, weight))
        }
    }

    fn face(&mut self) -> Result<i64> {
        self.skip();
        let sign = self.eat_any(&[("-", -1), ("−", -1), ("+", 1)]).unwrap_or(1);
        match self.peek() {
            Some('0'..='9') => Ok(sign * self.number()?.literal().unwrap_or(0)),
            None | Some(',' | '}') => Err(self.missing_value()),
            Some(_) => Err(ErrorKind::BadFace.at(self.at..self.at + self.word().len())),
        }
    }

    /// `{a, 3#b}`. With modifiers, a lone sum of dice is a pool of its single dice.
    pub(super) fn group(&mut self) -> Result<Expr> {
        let start = self.at;
        let members = self.enclosed('}', true, |parser| {
            let first = parser.expression()?;
            parser.skip();
            if parser.eat("#") {
                return Ok((first, parser.expression()?));
            }
            Ok((Expr { node: Node::Number(1), span: first.span.start..first.span.start }, first))
        })?;
        let single_dice = match &members[..] {
            [(times, only)] if times.span.is_empty() => as_pool(only.clone()).ok(),
            _ => None,
        };
        if let (None, [(times, only)]) = (&single_dice, &members[..])
            && times.span.is_empty()
            && matches!(only.node, Node::Chain(..))
            && self.sees_modifier()
        {
            // Keeping or counting one total would silently do nothing.
            return Err(ErrorKind::NotAPool.at(only.span.clone()));
        }
        self.modified(single_dice.map_or(Members::Group(members), |pool| Members::Mixed(vec![pool])), start)
    }

    pub(super) fn mixed(&mut self, arguments: Vec<Expr>, start: usize) -> Result<Expr> {
        self.modified(Members::Mixed(arguments.into_iter().map(as_pool).collect::<Result<_>>()?), start)
    }
}

/// Dice that are not yet counted, or a sum of such.
pub(super) fn as_pool(expr: Expr) -> Result<Pool> {
    match expr.node {
        Node::Pool(pool) if pool.count.is_none() => Ok(*pool),
        Node::Chain(first, rest) if rest.iter().all(|(operator, _)| *operator == Operator::Add) => {
            let pools = [*first].into_iter().chain(rest.into_iter().map(|(_, term)| term)).map(as_pool);
            Ok(Pool {
                members: Members::Mixed(pools.collect::<Result<_>>()?),
                modifiers: Vec::new(),
                count: None,
                span: expr.span,
            })
        }
        Node::Number(_)
        | Node::Name(..)
        | Node::Pool(_)
        | Node::Negative(_)
        | Node::Chain(..)
        | Node::Call(..)
        | Node::Shape(..)
        | Node::Let { .. } => Err(ErrorKind::NotAPool.at(expr.span)),
    }
}
