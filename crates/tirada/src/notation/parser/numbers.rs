//! Whole numbers, decimals and percentages.

use std::ops::Range;

use super::{Parser, Purpose};
use crate::error::{Error, ErrorKind, Result};
use crate::notation::syntax::{Expr, Node};

impl<'a> Parser<'a> {
    /// The digits that come next, where only a whole number can stand.
    pub(super) fn number(&mut self) -> Result<Expr> {
        let (start, digits) = (self.at, self.digits());
        let number: i64 = digits.parse().map_err(|_| ErrorKind::NumberTooLarge.at(start..self.at))?;
        if let Some(decimals) = self.decimals() {
            let nearby = match (number, decimals.len()) {
                (1..1000, 3) => vec![[digits, decimals].concat()],
                (0, _) => vec!["1".into()],
                _ => vec![number.to_string(), number.saturating_add(1).to_string()],
            };
            let fixes = nearby.iter().map(|whole| self.replaced(start..self.at, whole));
            return Err(fixes.fold(ErrorKind::NotWhole.at(start..self.at), Error::or_try));
        }
        Ok(Expr::new(Node::Number(number), start..self.at))
    }

    /// The number that comes next, which may have decimals or be a percentage unless it counts dice.
    pub(super) fn numeral(&mut self) -> Result<Expr> {
        let (start, digits) = (self.at, self.digits());
        let (mark, decimals) = (self.at, self.decimals().unwrap_or(""));
        let end = self.at;
        let is_percentage = self.open.iter().any(|open| open.purpose == Purpose::Chance) && self.eat("%");
        if !is_percentage && (decimals.is_empty() || self.dice_follow()) {
            self.at = start;
            return self.number();
        }
        let with = |number: &str| self.replaced(start..end, number);
        if decimals.len() == 3 && matches!(digits.parse(), Ok(1..1000)) {
            let error =
                ErrorKind::ThousandsOrDecimals.at(start..end).or_try(with(&[digits, decimals].concat()));
            return Err(error.or_try(with(&format!("{digits}.{decimals}0"))));
        } else if self.whole[mark..end].starts_with(',') {
            return Err(ErrorKind::DecimalPoint.at(start..end).or_try(with(&format!("{digits}.{decimals}"))));
        }
        let places = decimals.len() as u32 + if is_percentage { 2 } else { 0 };
        let parts = [digits, decimals].concat().parse().ok().zip(10i64.checked_pow(places));
        let (above, below) = parts.ok_or_else(|| ErrorKind::NumberTooLarge.at(start..end))?;
        Ok(self.since(start, Node::Decimal(above, below)))
    }

    fn dice_follow(&mut self) -> bool {
        let (at, _) = (self.at, self.skip());
        let follow = self.starts_die();
        self.at = at;
        follow
    }

    fn digits(&mut self) -> &'a str {
        let digits = self.run(|c| c.is_ascii_digit());
        self.at += digits.len();
        digits
    }

    /// The digits after a decimal mark. Inside brackets a comma parts things instead.
    fn decimals(&mut self) -> Option<&'a str> {
        match self.rest().as_bytes() {
            [b',', ..] if self.open.last().is_some_and(|open| open.closer != "]]") => None,
            [b'.' | b',', b'0'..=b'9', ..] => {
                self.at += 1;
                Some(self.digits())
            }
            _ => None,
        }
    }

    pub(super) fn with_decimal_point(&self, span: &Range<usize>) -> Option<String> {
        with_decimal_point(self.original, span)
    }

    /// The text with the number and `%` that end at a place written as a decimal.
    pub(super) fn without_percent(&self, end: usize) -> Option<String> {
        let number = self.whole[..end].trim_end().strip_suffix('%')?;
        let start = number.trim_end().trim_end_matches(|c: char| c.is_ascii_digit() || c == '.').len();
        let (span, digits) = (start..number.len() + 1, number[start..].trim_end());
        let is_in_chance = self.open.iter().any(|open| open.purpose == Purpose::Chance);
        let meant = if is_in_chance { format!("{digits}%") } else { format!("{digits}/100") };
        (!digits.is_empty()).then(|| self.replaced(span, &meant))
    }
}

/// The text with a point for the comma, if some part of it ends like `(1,5)` or `(1,5%)`. A tuple loses its parentheses.
pub(in crate::notation) fn with_decimal_point(text: &str, span: &Range<usize>) -> Option<String> {
    let (name, inside) = text[span.clone()].strip_suffix(')')?.split_once('(')?;
    let (whole, decimals) = inside.split_once(',')?;
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let number =
        if name.is_empty() { format!("{whole}.{decimals}") } else { format!("{name}({whole}.{decimals})") };
    (is_digits(whole) && is_digits(decimals.trim_end_matches('%')))
        .then(|| [&text[..span.start], &number, &text[span.end..]].concat())
}
