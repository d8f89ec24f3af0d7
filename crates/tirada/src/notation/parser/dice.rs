//! Dice and groups.

use super::{Parser, Purpose};
use crate::error::{ErrorKind, Result};
use crate::notation::syntax::{Die, Expr, Faces, Members, Node, Operator, Pool, Run, Weight};

impl Parser<'_> {
    /// A `d` that is not the start of some longer word.
    pub(super) fn starts_die(&self) -> bool {
        if !self.sees("d") {
            return false;
        }
        let word = self.word().to_lowercase();
        let is_word =
            word.chars().nth(1).is_some_and(|second| !second.is_ascii_digit() && !"fc".contains(second));
        !is_word && self.meaning(self.word()).is_none()
    }

    pub(super) fn starts_die_plainly(&self) -> bool {
        self.starts_die() && !matches!(self.word(), "d" | "D")
    }

    pub(super) fn dice(&mut self, count: Expr) -> Result<Expr> {
        let start = count.span.start;
        self.at += 1;
        let after_d = self.at;
        let die = if self.eat("%") {
            Die::Sides(Expr::new(Node::Number(100), after_d..self.at))
        } else if self.eat("f.1") {
            // Fudge's variant with four blank faces.
            let face = |(face, weight): (i64, i64)| Faces {
                run: Run::Numbers(face, face),
                weight: Weight::Written(weight.into()),
            };
            Die::Listed([(-1, 1), (0, 4), (1, 1)].map(face).into())
        } else if self.eat("f.2") || self.eat("f") {
            Die::Fate
        } else if self.eat("c") {
            Die::Coin
        } else {
            self.refuse_value_in_label(None)?;
            match self.peek() {
                Some('0'..='9') => Die::Sides(self.number()?),
                Some('(') => Die::Sides(self.bracketed()?),
                Some('[') if self.sees("[[") => Die::Sides(self.inline_roll()?),
                Some('{') => Die::Listed(self.die_faces()?),
                _ => {
                    return Err(ErrorKind::MissingSides
                        .at(start..after_d)
                        .or_try(self.replaced(after_d..after_d, "6")));
                }
            }
        };
        let least = i64::from(count.literal() != Some(0));
        if matches!(&die, Die::Sides(sides) if sides.literal().is_some_and(|sides| sides < least)) {
            return Err(ErrorKind::NoSides.at(start..self.at).or_try(self.replaced(after_d..self.at, "6")));
        }
        self.modified(Members::Dice { count, die }, start)
    }

    /// `1/2d6` is half a die to most who write it.
    pub(super) fn refuse_fraction_of_dice(&self, first: &Expr, rest: &[(Operator, Expr)]) -> Result<()> {
        if let (Some(above), [(Operator::Divide, dice), ..]) = (first.literal(), rest)
            && let Node::Pool(pool) = &dice.node
            && let Members::Dice { count, .. } = &pool.members
            && count.literal().is_some_and(|below| 0 < above && above < below)
            && !self.whole[first.span.end..dice.span.start].contains('(')
        {
            let die = self.whole[count.span.end..].trim_start();
            let error = ErrorKind::FractionOfDice.at(first.span.start..dice.span.end);
            return Err(error
                .or_try(self.replaced(count.span.end..self.whole.len() - die.len(), " * "))
                .or_try(
                    self.replaced(dice.span.clone(), &format!("({})", &self.original[dice.span.clone()])),
                ));
        }
        Ok(())
    }

    /// `{a, 3#b}`. With modifiers, a lone sum of dice is a pool of its single dice.
    pub(super) fn group(&mut self) -> Result<Expr> {
        let member = |parser: &mut Self| {
            let first = parser.block()?;
            parser.skip();
            if parser.eat("#") {
                return Ok((first, parser.block()?));
            }
            Ok((Expr::new(Node::Number(1), first.span.start..first.span.start), first))
        };
        let (start, members) =
            (self.at, self.enclosed("{", "}", Purpose::Plain, |parser| parser.list(member))?);
        let members = match &members[..] {
            [(times, only)] if times.span.is_empty() => match as_pool(only.clone()) {
                Ok(pool) => Members::Mixed(vec![pool]),
                // Keeping or counting one total would silently do nothing.
                Err(total)
                    if (matches!(total.node, Node::Chain(..)) || total.makes_a_hand())
                        && self.sees_modifier() =>
                {
                    let error = ErrorKind::NotAPool.at(total.span.clone());
                    let as_hand = format!("pool({})", &self.original[total.span.clone()]);
                    return Err(error.or_try(self.replaced(start..self.at, &as_hand)));
                }
                Err(_) => Members::Group(members),
            },
            _ => Members::Group(members),
        };
        self.modified(members, start)
    }
}

/// Dice that are not yet counted, or a sum of such. Anything else is given back.
pub(super) fn as_pool(expr: Expr) -> Result<Pool, Box<Expr>> {
    fn is_pool(expr: &Expr) -> bool {
        matches!(&expr.node, Node::Pool(pool) if pool.count.is_none())
            || matches!(&expr.node, Node::Chain(_, rest) if rest.iter().all(|(operator, _)| *operator == Operator::Add))
                && expr.parts().into_iter().all(is_pool)
    }
    if !is_pool(&expr) {
        return Err(Box::new(expr));
    } else if let Node::Pool(pool) = expr.node {
        return Ok(*pool);
    }
    let terms = expr.parts().into_iter().filter_map(|term| as_pool(term.clone()).ok());
    Ok(Pool::plain(Members::Mixed(terms.collect()), expr.span))
}
