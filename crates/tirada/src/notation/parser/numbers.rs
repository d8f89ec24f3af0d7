//! Whole numbers, decimals and percentages.

use std::ops::Range;

use super::{Parser, Purpose};
use crate::error::{Error, ErrorKind, Result};
use crate::exact::{Fraction, Quotient};
use crate::notation::edits::is_in_word;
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
        let is_percentage = self.is_in_chance() && !self.sees_modulo() && self.eat("%");
        if !is_percentage && digits == "0" && !decimals.is_empty() && self.dice_follow() {
            let share = self.replaced(start..end, &format!("0.{decimals} * "));
            return Err(ErrorKind::NotWhole
                .at(start..end)
                .or_try(share)
                .or_try(self.replaced(start..end, "1")));
        } else if !is_percentage && (decimals.is_empty() || self.dice_follow()) {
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

    fn is_in_chance(&self) -> bool {
        self.open.iter().any(|open| open.purpose == Purpose::Chance)
    }

    /// A `%` that touches the value after it.
    fn sees_modulo(&self) -> bool {
        self.rest()
            .strip_prefix('%')
            .is_some_and(|rest| rest.starts_with(|c: char| c.is_alphanumeric() || c == '('))
    }

    /// Just after the `%` of a product: `d6 * 50% + 1` would be a remainder, of a division by +1.
    pub(super) fn refuse_a_percentage(&self) -> Result<()> {
        let (sign, before) = (self.at - 1, self.whole[..self.at - 1].trim_end());
        let start = before.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.').len();
        let (number, after) = (&before[start..], self.rest().trim_start());
        let Ok(share) = format!("{number}%").parse::<Fraction>() else { return Ok(()) };
        let value_follows = after.starts_with(|c: char| c.is_alphanumeric() || "({[".contains(c));
        let is_negative =
            after.strip_prefix(['-', '−']).is_some_and(|rest| !rest.starts_with(char::is_whitespace));
        let is_remainder = if before.len() == sign {
            value_follows && after.len() == self.rest().len()
        } else {
            value_follows || is_negative
        };
        // The number may be the sides of a die, or the end of a name.
        if is_remainder || before[..start].ends_with(is_in_word) {
            return Ok(());
        }
        let span = start..self.at;
        let with = |meant: &str| self.replaced(span.clone(), meant);
        let mut decimal = Quotient::from(&share).exact_decimal(0).unwrap_or_default();
        // Three decimals would be refused in turn.
        if decimal.split_once('.').is_some_and(|(whole, decimals)| whole != "0" && decimals.len() == 3) {
            decimal.push('0');
        }
        let statement = before.rsplit([';', ',']).next().unwrap_or("").to_lowercase();
        let is_a_test = before[..start].trim_end().ends_with("if(") && after.starts_with(',');
        let meant = match () {
            () if self.is_in_chance() => format!("{number}%"),
            () if statement.contains("d100") || statement.contains("d%") => number.into(),
            () if is_a_test => format!("chance({number}%)"),
            () => decimal,
        };
        let error = ErrorKind::PercentOrModulo.at(span.clone()).or_try(with(&meant));
        Err(if value_follows || is_negative {
            error.or_try(with(&format!("{number} % ")).replace("%  ", "% "))
        } else {
            error
        })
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
