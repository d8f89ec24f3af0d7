//! Reads sums of dice and numbers.

use std::ops::Range;

use crate::dice::fair::{Dice, FairSum};
use crate::error::{Error, ErrorKind, Result};

const MAX_NESTING: usize = 200;

pub(super) fn parse(text: &str) -> Result<FairSum> {
    if text.trim().is_empty() {
        return Err(ErrorKind::EmptyRoll.at(0..text.len()).or_try("2d6"));
    }
    let mut parser = Parser { text, at: 0, sum: FairSum::default() };
    parser.sum(false, 0)?;
    match parser.peek() {
        None => Ok(parser.sum),
        Some(_) => Err(parser.stray()),
    }
}

struct Parser<'a> {
    text: &'a str,
    at: usize,
    sum: FairSum,
}

impl Parser<'_> {
    fn sum(&mut self, negative: bool, depth: usize) -> Result<()> {
        loop {
            let start = self.at;
            let mut negative = negative;
            while let Some(sign) = self.take(&['+', '-', '−']) {
                negative ^= sign != '+';
            }
            self.term(start, negative, depth)?;
            if !matches!(self.peek(), Some('+' | '-' | '−')) {
                return Ok(());
            }
        }
    }

    /// `start` is where the term's signs began.
    fn term(&mut self, start: usize, negative: bool, depth: usize) -> Result<()> {
        match self.peek() {
            Some('(') => self.bracketed(negative, depth),
            Some('0'..='9' | 'd' | 'D') => self.dice_or_number(negative),
            None | Some(')') => {
                let error = ErrorKind::MissingValue.at(self.at..self.at);
                let follows_a_term =
                    !matches!(self.text[..start].trim_end().chars().last(), None | Some('('));
                let shorter = [self.text[..start].trim_end(), &self.text[self.at..]].concat();
                Err(if follows_a_term { error.or_try(shorter) } else { error })
            }
            Some(_) => Err(self.stray()),
        }
    }

    fn bracketed(&mut self, negative: bool, depth: usize) -> Result<()> {
        let open = self.at..self.at + 1;
        if depth == MAX_NESTING {
            return Err(ErrorKind::TooDeep { limit: MAX_NESTING }.at(open));
        }
        self.at = open.end;
        self.sum(negative, depth + 1)?;
        match self.take(&[')']) {
            Some(_) => Ok(()),
            None if self.peek().is_some() => Err(self.stray()),
            None => {
                let closed = [self.text.trim_end(), &")".repeat(depth + 1)].concat();
                Err(ErrorKind::Unclosed { bracket: '(' }.at(open).or_try(closed))
            }
        }
    }

    fn dice_or_number(&mut self, negative: bool) -> Result<()> {
        let start = self.at;
        let count = self.number()?;
        if self.take(&['d', 'D']).is_none() {
            let number = count.map_or(0, |number| if negative { -number } else { number });
            let sum = self.sum.constant.checked_add(number);
            self.sum.constant = sum.ok_or_else(|| ErrorKind::NumberTooLarge.at(start..self.at))?;
            return Ok(());
        }
        let after_d = self.at;
        let Some(sides) = self.number()? else {
            let error = ErrorKind::MissingSides.at(start..after_d);
            let ends_here = !self.peek().is_some_and(char::is_alphabetic);
            return Err(if ends_here { error.or_try(self.replaced(after_d..after_d, "6")) } else { error });
        };
        let dice = Dice::new(count.unwrap_or(1) as u64, sides as u64)
            .map_err(|error| error.at(start..self.at).or_try(self.replaced(after_d..self.at, "6")))?;
        self.sum.dice.push(Dice { negative, ..dice });
        Ok(())
    }

    fn number(&mut self) -> Result<Option<i64>> {
        if !self.peek().is_some_and(|next| next.is_ascii_digit()) {
            return Ok(None);
        }
        let start = self.at;
        self.at = self.end_of(start, |next| next.is_ascii_digit());
        let digits = &self.text[start..self.at];
        let number: i64 = digits.parse().map_err(|_| ErrorKind::NumberTooLarge.at(start..self.at))?;
        if let [b'.' | b',', b'0'..=b'9', ..] = self.text.as_bytes()[self.at..] {
            let span = start..self.end_of(self.at + 1, |next| next.is_ascii_digit());
            let decimals = &self.text[self.at + 1..span.end];
            let nearby = match (number, decimals.len()) {
                (1..1000, 3) => vec![[digits, decimals].concat()],
                (0, _) => vec!["1".into()],
                _ => vec![number.to_string(), number.saturating_add(1).to_string()],
            };
            let fixes = nearby.iter().map(|whole| self.replaced(span.clone(), whole));
            return Err(fixes.fold(ErrorKind::NotWhole.at(span.clone()), Error::or_try));
        }
        Ok(Some(number))
    }

    /// The error for whatever comes next, where it cannot stand.
    fn stray(&mut self) -> Error {
        let next = self.peek().unwrap_or(' ');
        let one = self.at..self.at + next.len_utf8();
        let word = self.at..self.end_of(self.at, char::is_alphanumeric).max(one.end);
        let found = &self.text[word.clone()];
        let is_value =
            next == '(' || found.trim_start_matches(['d', 'D']).starts_with(|c: char| c.is_ascii_digit());
        let before = self.text[..self.at].trim_end();
        if next == ')' {
            ErrorKind::Unopened { bracket: next }.at(one.clone()).or_try(self.replaced(one, ""))
        } else if is_value {
            ErrorKind::MissingOperator.at(word).or_try(self.replaced(before.len()..self.at, " + "))
        } else {
            ErrorKind::Unexpected { found: found.into() }.at(word)
        }
    }

    /// The next character that is not white space.
    fn peek(&mut self) -> Option<char> {
        self.at = self.end_of(self.at, char::is_whitespace);
        self.text[self.at..].chars().next()
    }

    fn take(&mut self, wanted: &[char]) -> Option<char> {
        let next = self.peek().filter(|next| wanted.contains(next))?;
        self.at += next.len_utf8();
        Some(next)
    }

    fn end_of(&self, start: usize, belongs: impl Fn(char) -> bool) -> usize {
        self.text.len() - self.text[start..].trim_start_matches(belongs).len()
    }

    fn replaced(&self, span: Range<usize>, with: &str) -> String {
        [&self.text[..span.start], with, &self.text[span.end..]].concat()
    }
}
