//! The braces of a die or a deck.

use super::{Parser, Purpose};
use crate::error::{Error, ErrorKind, Result};
use crate::exact::Fraction;
use crate::notation::lexical::QUOTES;
use crate::notation::syntax::{Expr, Faces, Hand, Node, Run, Weight};

impl Parser<'_> {
    pub(super) fn die_faces(&mut self) -> Result<Vec<Faces>> {
        self.refuse_decimal_commas()?;
        let (start, faces) = (self.at, self.listed_faces(ErrorKind::NoSides)?);
        if faces.is_empty() { Err(ErrorKind::AllWeightsZero.at(start..self.at)) } else { Ok(faces) }
    }

    /// After the word `deck`, which began at `start`.
    pub(super) fn deck(&mut self, start: usize) -> Result<Expr> {
        if self.peek() != Some('{') {
            return Err(ErrorKind::MissingSign { wanted: '{' }.at(self.at..self.at));
        }
        let faces = self.listed_faces(ErrorKind::EmptyDeck)?;
        Ok(self.since(start, Node::Hand(Box::new(Hand::Deck(faces)))))
    }

    /// Those that may have a weight above zero.
    fn listed_faces(&mut self, if_empty: ErrorKind) -> Result<Vec<Faces>> {
        let start = self.at;
        if self.rest()[1..].trim_start().starts_with('}') {
            return Err(if_empty.at(start..start + 1));
        }
        let mut faces = self.enclosed("{", "}", Purpose::Chance, |parser| parser.list(Self::faces))?;
        faces.retain(|faces| !matches!(&faces.weight, Weight::Written(weight) if weight.is_zero()));
        Ok(faces)
    }

    fn faces(&mut self) -> Result<Faces> {
        let (start, first) = (self.skip(), self.face()?);
        self.skip();
        let run = match first.literal() {
            Some(low) if self.eat("..") => {
                let last = self.face()?;
                let high = last.literal().ok_or_else(|| ErrorKind::BadFace.at(last.span.clone()))?;
                if high < low {
                    let error = ErrorKind::BackwardRange { low, high }.at(start..self.at);
                    return Err(error.or_try(self.replaced(start..self.at, &format!("{high}..{low}"))));
                }
                Run::Numbers(low, high)
            }
            Some(number) => Run::Numbers(number, number),
            None => Run::One(first),
        };
        self.skip();
        let weight = if self.eat(":") { self.weight()? } else { Weight::Written(1.into()) };
        Ok(Faces { run, weight })
    }

    fn weight(&mut self) -> Result<Weight> {
        let start = self.skip();
        let text = self.run(|c| !",}".contains(c)).trim_end();
        let Ok(weight) = text.parse::<Fraction>() else {
            return self.nested(Self::sum).map(Weight::Computed);
        };
        self.at += text.len();
        if weight.is_negative() {
            Err(ErrorKind::NegativeFaceWeight.at(start..self.at))
        } else {
            Ok(Weight::Written(weight))
        }
    }

    /// A number, a word, or a tuple of faces.
    fn face(&mut self) -> Result<Expr> {
        let start = self.skip();
        let sign = self.eat_any(&[("-", -1), ("−", -1), ("+", 1)]);
        match self.peek() {
            Some('0'..='9') => {
                let (above, below) = self.face_number()?;
                let above = sign.unwrap_or(1) * above;
                Ok(self.since(
                    start,
                    if above % below == 0 {
                        Node::Number(above / below)
                    } else {
                        Node::Decimal(above, below)
                    },
                ))
            }
            Some(quote) if sign.is_none() && QUOTES.contains(&quote) => self.word_value(),
            Some('(') if sign.is_none() => {
                let mut parts = self.enclosed("(", ")", Purpose::Plain, |parser| parser.list(Self::face))?;
                Ok(if parts.len() == 1 {
                    parts.swap_remove(0)
                } else {
                    self.since(start, Node::Tuple(parts))
                })
            }
            None | Some(',' | '}' | ')') => Err(self.missing_value()),
            Some(_) => Err(self.bad_face()),
        }
    }

    /// A whole number, a decimal or one whole number over another, in its two parts.
    fn face_number(&mut self) -> Result<(i64, i64)> {
        let (start, number) = (self.at, self.numeral()?);
        if self.whole[..self.at].ends_with('%') {
            return Err(ErrorKind::BadFace
                .at(start..self.at)
                .or_try(self.replaced(self.at - 1..self.at, "")));
        }
        let Some(above) = number.literal() else { return Ok(number.written_fraction().unwrap_or((0, 1))) };
        if self.peek() != Some('/') {
            self.at = number.span.end;
            return Ok((above, 1));
        }
        self.at += 1;
        if !self.peek().is_some_and(|next| next.is_ascii_digit()) {
            return Err(self.bad_face());
        }
        match self.number()?.literal() {
            Some(below @ 1..) => Ok((above, below)),
            _ => Err(ErrorKind::DivisionByZero.at(start..self.at)),
        }
    }

    /// Offers quotes for what looks like a word.
    fn bad_face(&self) -> Error {
        let written = self.run(|c| !",:})\n".contains(c)).trim_end();
        let error = ErrorKind::BadFace.at(self.at..self.at + self.word().len());
        let word = written.trim_matches(['\'', '‘', '’', '«', '»']);
        if !word.starts_with(char::is_alphabetic) || self.meaning(word).is_some() {
            return error;
        }
        error.or_try(self.replaced(self.at..self.at + written.len(), &format!("\"{word}\"")))
    }
}
