//! Moving through the text, reading numbers, and the errors for what cannot be read.

use std::ops::Range;

use super::Parser;
use crate::error::{Error, ErrorKind, Result};
use crate::notation::syntax::{Expr, Node};

impl<'a> Parser<'a> {
    pub(super) fn rest(&self) -> &'a str {
        &self.whole[self.at..self.end]
    }

    /// Leaves out a leading `/roll` and surrounding `[[ ]]`, in either order.
    pub(super) fn unwrap_chat_command(&mut self) {
        for _ in 0..2 {
            self.at = self.end - self.rest().trim_start().len();
            let _ = self.eat("/roll") || self.eat("/r");
            let rest = self.rest();
            if let Some(inside) = rest.trim().strip_prefix("[[").and_then(|inside| inside.strip_suffix("]]"))
            {
                self.at += rest.len() - rest.trim_start().len() + 2;
                self.end = self.at + inside.len();
            }
        }
    }

    /// Passes white space and labels, and gives the place reached.
    pub(super) fn skip(&mut self) -> usize {
        loop {
            self.at = self.end - self.rest().trim_start().len();
            if !self.skip_label() {
                return self.at;
            }
        }
    }

    /// A label has a letter in it: `[2]` is more likely a misplaced number than a remark.
    pub(super) fn skip_label(&mut self) -> bool {
        let label =
            self.rest().strip_prefix('[').and_then(|rest| rest.split_once(']')).map(|(label, _)| label);
        let label = label.filter(|label| !label.contains('[') && label.contains(char::is_alphabetic));
        self.at += label.map_or(0, |label| label.len() + 2);
        label.is_some()
    }

    pub(super) fn peek(&mut self) -> Option<char> {
        self.skip();
        self.rest().chars().next()
    }

    /// Whether some text comes next, with no space before it and in any letter case.
    pub(super) fn sees(&self, text: &str) -> bool {
        self.rest().get(..text.len()).is_some_and(|next| next.eq_ignore_ascii_case(text))
    }

    pub(super) fn eat(&mut self, text: &str) -> bool {
        let sees = self.sees(text);
        self.at += if sees { text.len() } else { 0 };
        sees
    }

    pub(super) fn eat_any<T: Copy>(&mut self, spellings: &[(&str, T)]) -> Option<T> {
        spellings.iter().find(|(text, _)| self.eat(text)).map(|&(_, meaning)| meaning)
    }

    pub(super) fn expect(&mut self, text: &'static str) -> Result<()> {
        let at = self.skip();
        if self.eat(text) {
            Ok(())
        } else {
            Err(ErrorKind::MissingSign { wanted: text.chars().next().unwrap_or(' ') }.at(at..at))
        }
    }

    /// The letters, digits and underscores that come next.
    pub(super) fn word(&self) -> &'a str {
        self.run(|c| c.is_alphanumeric() || c == '_')
    }

    pub(super) fn run(&self, belongs: impl Fn(char) -> bool) -> &'a str {
        let rest = self.rest();
        &rest[..rest.len() - rest.trim_start_matches(belongs).len()]
    }

    pub(super) fn sees_digit(&self) -> bool {
        self.rest().starts_with(|c: char| c.is_ascii_digit())
    }

    /// The digits that come next.
    pub(super) fn number(&mut self) -> Result<Expr> {
        let (start, digits) = (self.at, self.run(|c| c.is_ascii_digit()));
        self.at += digits.len();
        let number: i64 = digits.parse().map_err(|_| ErrorKind::NumberTooLarge.at(start..self.at))?;
        let in_list = self.open.last().is_some_and(|&(_, commas)| commas);
        match self.rest().as_bytes() {
            [b',', ..] if in_list => {}
            [b'.' | b',', b'0'..=b'9', ..] => {
                self.at += 1;
                let decimals = self.run(|c| c.is_ascii_digit());
                let span = start..self.at + decimals.len();
                let nearby = match (number, decimals.len()) {
                    (1..1000, 3) => vec![[digits, decimals].concat()],
                    _ if self.whole[..start].trim_end().ends_with(['*', '×', '/'])
                        || self.whole[span.end..].trim_start().starts_with(['*', '×']) =>
                    {
                        vec![format!(
                            "({}/1{})",
                            [digits, decimals].concat().trim_start_matches('0'),
                            "0".repeat(decimals.len())
                        )]
                    }
                    (0, _) => vec!["1".into()],
                    _ => vec![number.to_string(), number.saturating_add(1).to_string()],
                };
                let fixes = nearby.iter().map(|whole| self.replaced(span.clone(), whole));
                return Err(fixes.fold(ErrorKind::NotWhole.at(span.clone()), Error::or_try));
            }
            _ => {}
        }
        Ok(Expr { node: Node::Number(number), span: start..self.at })
    }

    pub(super) fn replaced(&self, span: Range<usize>, with: &str) -> String {
        [&self.whole[..span.start], with, &self.whole[span.end..]].concat()
    }

    /// The error for whatever comes next, where it cannot stand.
    pub(super) fn stray(&mut self) -> Error {
        let next = self.peek().unwrap_or(' ');
        let one = self.at..self.at + next.len_utf8();
        let word = self.at..one.end.max(self.at + self.word().len());
        let gap = self.whole[..self.at].trim_end().len()..self.at;
        let unexpected = ErrorKind::Unexpected { found: self.whole[word.clone()].into() }.at(word.clone());
        if matches!(next, ')' | '}') {
            ErrorKind::Unopened { bracket: next }.at(one.clone()).or_try(self.replaced(one, ""))
        } else if self.sees("..") {
            ErrorKind::StrayRange.at(self.at..self.at + 2)
        } else if matches!(next, '(' | '{' | '0'..='9') || self.starts_die_plainly() {
            let error = ErrorKind::MissingOperator.at(word);
            let error = if next == '(' { error.or_try(self.replaced(gap.clone(), " * ")) } else { error };
            error.or_try(self.replaced(gap, " + "))
        } else if matches!(next, 'x' | 'X' | '·' | '÷')
            && !self.whole[one.end..].starts_with(char::is_alphabetic)
        {
            unexpected.or_try(self.replaced(one, if next == '÷' { "/" } else { "*" }))
        } else if !gap.is_empty() && self.sees_modifier() {
            unexpected.or_try(self.replaced(gap, ""))
        } else {
            unexpected
        }
    }

    pub(super) fn unknown_word(&self, span: Range<usize>, functions: &[&str]) -> Error {
        let word = self.whole[span.clone()].to_lowercase();
        let known = self.names.iter().map(String::as_str).chain(functions.iter().copied());
        let nearest =
            known.map(|known| (strsim::jaro(&word, known), known)).max_by(|a, b| a.0.total_cmp(&b.0));
        let fix = nearest
            .filter(|&(likeness, _)| likeness > 0.8)
            .map(|(_, known)| self.replaced(span.clone(), known));
        fix.into_iter()
            .fold(ErrorKind::Unexpected { found: self.whole[span.clone()].into() }.at(span), Error::or_try)
    }

    pub(super) fn missing_value(&self) -> Error {
        let error = ErrorKind::MissingValue.at(self.at..self.at);
        let before = self.whole[..self.at]
            .trim_end_matches(|c: char| c.is_whitespace() || "+-−*×/^<>=≤≥≠,".contains(c));
        let follows_a_term = before.ends_with(|c: char| !"({;[".contains(c));
        if follows_a_term { error.or_try(self.replaced(before.len()..self.at, "")) } else { error }
    }

    pub(super) fn unclosed(&self, opener: Range<usize>) -> Error {
        let bracket = self.whole[opener.clone()].chars().next().unwrap_or('(');
        let closers = self.open.iter().rev().map(|&(closer, _)| closer);
        let closers: String = closers.take(if self.at == self.end { usize::MAX } else { 1 }).collect();
        ErrorKind::Unclosed { bracket }
            .at(opener)
            .or_try(self.replaced(self.whole[..self.at].trim_end().len()..self.at, &closers))
    }
}
