//! Moving through the text, and the errors for what cannot be read.

use std::ops::Range;

use super::{Meaning, Parser};
use crate::error::{Error, ErrorKind, Result};
use crate::notation::edits::{fresh_name, is_in_word, reading_once, replaced};
use crate::notation::lexical::{QUOTES, label_length};
use crate::notation::syntax::Expr;

const SINGLE_QUOTES: [char; 5] = ['\'', '‘', '’', '«', '»'];

/// Signs from programming languages, and the words for them here.
const FOREIGN_SIGNS: [(&str, &str); 4] = [("&&", "and"), ("&", "and"), ("||", "or"), ("|", "or")];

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
            let start = self.at + rest.len() - rest.trim_start().len() + 2;
            if let Some(inside) = rest.trim().strip_prefix("[[").and_then(|inside| inside.strip_suffix("]]"))
                // In `[[1d4]]d6 + [[2d6]]` the first brackets are not those of the last.
                && let bare = &self.layers.bare[start..start + inside.len()]
                && bare.find("]]").is_none_or(|closer| bare[..closer].contains("[["))
            {
                self.at = start;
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

    pub(super) fn skip_label(&mut self) -> bool {
        let length = label_length(self.rest());
        self.at += length.unwrap_or(0);
        length.is_some()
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

    /// A whole word of the grammar, after any spaces.
    pub(super) fn eat_keyword(&mut self, keyword: &str) -> bool {
        self.skip();
        self.sees(keyword) && self.word().len() == keyword.len() && self.eat(keyword)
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
        self.run(is_in_word)
    }

    pub(super) fn run(&self, belongs: impl Fn(char) -> bool) -> &'a str {
        let rest = self.rest();
        &rest[..rest.len() - rest.trim_start_matches(belongs).len()]
    }

    pub(super) fn sees_digit(&self) -> bool {
        self.rest().starts_with(|c: char| c.is_ascii_digit())
    }

    pub(super) fn replaced(&self, span: Range<usize>, with: &str) -> String {
        replaced(self.original, &span, with)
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
        } else if next == '#' {
            let (count, roll) = (self.whole[..self.at].trim_end(), self.rest()[1..].trim());
            let start = count.trim_end_matches(|c: char| c.is_ascii_digit()).len();
            let repeated = self.replaced(
                start..self.at + self.rest().trim_end().len(),
                &format!("{{{}#{roll}}}", &count[start..]),
            );
            unexpected.or_try(repeated).or_try(self.replaced(one, " #"))
        } else if next == '!'
            && !self.sees("!=")
            && self.whole[..self.at].ends_with(|c: char| c.is_ascii_digit())
        {
            let start = self.whole[..self.at].trim_end_matches(|c: char| c.is_ascii_digit()).len();
            unexpected
                .or_try(self.replaced(start..one.end, &format!("factorial({})", &self.whole[start..self.at])))
        } else if let Some(&(sign, word)) = FOREIGN_SIGNS.iter().find(|(sign, _)| self.sees(sign)) {
            let word = if gap.is_empty() { format!(" {word} ") } else { word.into() };
            let with = |word: &str| self.replaced(self.at..self.at + sign.len(), word);
            // Teachers write P(A | B).
            let given = (sign == "|").then(|| with(&word.replace("or", "given")));
            given.into_iter().fold(unexpected.or_try(with(&word)), Error::or_try)
        } else if let Some(spanish) = ["dado que", "sabiendo que"].into_iter().find(|words| self.sees(words))
        {
            unexpected.or_try(self.replaced(self.at..self.at + spanish.len(), "given"))
        } else if self.word().eq_ignore_ascii_case("until") {
            self.named_until()
                .into_iter()
                .fold(unexpected, Error::or_try)
                .or_try(self.replaced(word, "given"))
        } else if let Some(word) = self.in_single_quotes() {
            unexpected.or_try(self.replaced(
                self.at..self.at + word.len(),
                &format!("\"{}\"", word.trim_matches(SINGLE_QUOTES)),
            ))
        } else if next == '.' && self.rest()[1..].starts_with(|c: char| c.is_ascii_digit()) {
            unexpected.or_try(self.replaced(one, "0."))
        } else if self.whole[gap.clone()].contains('\n') && self.open.is_empty() && next != ',' {
            ErrorKind::MissingSign { wanted: ';' }
                .at(gap.start..gap.start)
                .or_try(self.replaced(gap.start..gap.start, ";"))
        } else if matches!(next, '(' | '{' | '0'..='9') || self.starts_die_plainly() {
            let error = ErrorKind::MissingOperator.at(word);
            let error = if next == '(' { error.or_try(self.replaced(gap.clone(), " * ")) } else { error };
            // `10 000`
            let is_a_group = self.run(|c| c.is_ascii_digit()).len() == 3
                && self.whole[..gap.start].ends_with(|c: char| c.is_ascii_digit());
            let joined = is_a_group.then(|| self.replaced(gap.clone(), ""));
            let added = (next != '0' || !is_a_group).then(|| self.replaced(gap, " + "));
            joined.into_iter().chain(added).fold(error, Error::or_try)
        } else if matches!(next, 'x' | 'X' | '·' | '÷')
            && !self.whole[one.end..].starts_with(char::is_alphabetic)
        {
            unexpected.or_try(self.replaced(one, if next == '÷' { "/" } else { "*" }))
        } else if self.sees_modifier() {
            let before = &self.whole[..gap.start];
            let name = before.trim_end_matches(is_in_word).len()..gap.start;
            match self.meaning(&before[name.clone()]) {
                Some(Meaning::Value(_)) => {
                    unexpected.or_try(self.replaced(name.start..gap.end, &format!("pool({})", &before[name])))
                }
                Some(Meaning::Function(..)) | None => unexpected.or_try(self.replaced(gap, "")),
            }
        } else {
            unexpected
        }
    }

    /// The word, with its quotes, that comes next in quotes of the wrong kind.
    fn in_single_quotes(&self) -> Option<&'a str> {
        let inside = self.rest().strip_prefix(SINGLE_QUOTES)?;
        let after = inside[inside.find(SINGLE_QUOTES)?..].strip_prefix(SINGLE_QUOTES)?;
        Some(&self.rest()[..self.rest().len() - after.len()])
    }

    /// At the `until` of a question such as `3d6 until >= 10` or `d6 until 6`: the text with a name for the roll.
    fn named_until(&self) -> Option<String> {
        let (roll, test) = (self.original[..self.at].trim(), self.rest()["until".len()..].trim());
        let name = fresh_name(self.original);
        let sign = if test.starts_with(['<', '>', '=', '!', '≤', '≥', '≠']) { "" } else { "= " };
        (!roll.contains(';')).then(|| format!("let {name} = {roll} until {name} {sign}{test}; {name}"))
    }

    /// At the second of two comparisons, after `middle`. The first began at `start`.
    pub(super) fn chained_comparison(&mut self, start: usize, second: Range<usize>, middle: &Expr) -> Error {
        let error = ErrorKind::ChainedComparison.at(second.clone());
        let Ok(last) = self.sum() else { return error };
        let first = self.original[start..middle.span.start].trim_end_matches('(');
        let then = &self.original[second.start..last.span.end];
        let (whole, is_bracketed) = (start..last.span.end, first.len() < middle.span.start - start);
        let both = |name: &str| {
            let name = if is_bracketed && !middle.is_costly { format!("({name})") } else { name.into() };
            format!("{first}{name} and {name} {then}")
        };
        error.or_try(reading_once(self.original, &whole, middle, both))
    }

    pub(super) fn unclosed_quote(&self) -> Error {
        let inside = self.rest().trim_start_matches(QUOTES);
        let (opener, word) =
            (self.at..self.end - inside.len(), inside.split(|c| ",:;)}\n".contains(c)).next().unwrap_or(""));
        let end = opener.end + word.trim_end().len();
        ErrorKind::Unclosed { bracket: '"' }.at(opener).or_try(self.replaced(end..end, "\""))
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
        let closers = self.open.iter().rev().map(|open| open.closer);
        let closers: String =
            closers.take(if self.at == self.end || self.sees(";") { usize::MAX } else { 1 }).collect();
        ErrorKind::Unclosed { bracket }
            .at(opener)
            .or_try(self.replaced(self.whole[..self.at].trim_end().len()..self.at, &closers))
    }
}
