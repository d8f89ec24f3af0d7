//! CSV with a known separator.
//!
//! The `csv` crate never fails on a quote, so one that is left open takes the rows below into a single name.

use std::borrow::Cow;

use memchr::memchr;

use super::encoding::line_ends;
use super::table::{Kind, Table};
use crate::Refusal;

pub(super) struct Reader<'a> {
    rest: &'a str,
    separator: Option<u8>,
    line: usize,
    /// Quotes that neither opened nor closed a field: a sign of the wrong separator.
    pub(super) stray_quotes: usize,
    /// Separators with no space after them, as programs write them and people do not.
    pub(super) tight_separators: usize,
}

impl<'a> Reader<'a> {
    /// With no separator, each line is one field.
    pub(super) fn new(text: &'a str, separator: Option<u8>, line: usize) -> Self {
        Self { rest: text, separator, line, stray_quotes: 0, tight_separators: 0 }
    }

    /// Reads until the table has `most` rows, or the text ends.
    pub(super) fn fill(&mut self, table: &mut Table, most: usize) -> Result<(), Refusal> {
        table.is_split_at_commas = self.separator == Some(b',');
        while !self.rest.is_empty() && table.len() < most {
            let (line, mut fields) = (self.line, 0);
            loop {
                table.push(fields, &self.field()?, Kind::Text)?;
                fields += 1;
                if !self.pass_separator() {
                    break;
                }
            }
            table.end_row(line, fields)?;
            let line_end = if self.rest.starts_with("\r\n") { 2 } else { self.rest.len().min(1) };
            self.rest = &self.rest[line_end..];
            self.line += 1;
        }
        Ok(())
    }

    fn pass_separator(&mut self) -> bool {
        let found = self.separator.and_then(|separator| self.rest.strip_prefix(char::from(separator)));
        if let Some(rest) = found {
            self.tight_separators += usize::from(!rest.starts_with([' ', '\u{a0}']));
            self.rest = rest;
        }
        found.is_some()
    }

    fn field(&mut self) -> Result<Cow<'a, str>, Refusal> {
        let whole = self.rest.trim_start_matches([' ', '\u{feff}']);
        let Some(inside) = whole.strip_prefix('"') else {
            let field = self.take_unquoted(whole);
            self.stray_quotes += usize::from(field.contains('"'));
            return Ok(field.into());
        };
        let line = self.line;
        let unclosed = || refusal!("error-unclosed-quote", line = line);
        let quoted = &inside[..closing_quote(inside.as_bytes()).ok_or_else(unclosed)?];
        let breaks = line_ends(quoted.as_bytes());
        if !self.take_unquoted(&inside[quoted.len() + 1..]).trim().is_empty() {
            // On one line this is a nickname, `"Chato" Pérez`. Over several, the quote was another field's.
            self.stray_quotes += 1;
            return if breaks == 0 {
                Ok(whole[..whole.len() - self.rest.len()].into())
            } else {
                Err(unclosed())
            };
        }
        self.line += breaks;
        Ok(if quoted.contains(['"', '\r']) {
            quoted.replace("\"\"", "\"").replace("\r\n", "\n").replace('\r', "\n").into()
        } else {
            quoted.into()
        })
    }

    fn take_unquoted(&mut self, text: &'a str) -> &'a str {
        let end = text.bytes().position(|byte| matches!(byte, b'\n' | b'\r') || Some(byte) == self.separator);
        let (field, rest) = text.split_at(end.unwrap_or(text.len()));
        self.rest = rest;
        field
    }
}

fn closing_quote(inside: &[u8]) -> Option<usize> {
    let mut at = 0;
    loop {
        at += memchr(b'"', &inside[at..])?;
        if inside.get(at + 1) != Some(&b'"') {
            return Some(at);
        }
        at += 2;
    }
}
