//! Giving names, and finding what one stands for.

use std::ops::Range;

use super::calls::is_reserved;
use super::{Meaning, Parser};
use crate::error::{Error, ErrorKind, Result};
use crate::notation::edits::{edited, is_in_word, unused_name};
use crate::notation::syntax::Target;

impl Parser<'_> {
    /// Letter case matters only between names that are both defined, such as `N` and `n`.
    pub(super) fn meaning(&self, name: &str) -> Option<Meaning> {
        let in_any_case = |known: &str| {
            known.chars().flat_map(char::to_lowercase).eq(name.chars().flat_map(char::to_lowercase))
        };
        let found = self.scope.iter().rfind(|(known, _)| known == name);
        found
            .or_else(|| self.scope.iter().rfind(|(known, _)| in_any_case(known)))
            .map(|&(_, meaning)| meaning)
    }

    pub(super) fn bring_into_scope(&mut self, target: &Target) {
        for name in target.names() {
            self.scope.push((self.tables.names[name].clone(), Meaning::Value(name)));
        }
    }

    pub(super) fn value_name(&mut self, taken: &mut Vec<String>) -> Result<usize> {
        let name = self.new_name(taken)?;
        self.tables.names.push(name);
        Ok(self.tables.names.len() - 1)
    }

    /// `taken` holds the names beside it.
    pub(super) fn new_name(&mut self, taken: &mut Vec<String>) -> Result<String> {
        let (start, written) = (self.skip(), self.word().to_string());
        let (name, span) = (written.to_lowercase(), start..start + written.len());
        let is_die = name.strip_prefix('d').is_some_and(|rest| {
            matches!(rest, "" | "f" | "c") || rest.starts_with(|c: char| c.is_ascii_digit())
        });
        if !name.starts_with(char::is_alphabetic) {
            return Err(ErrorKind::BadName.at(span));
        } else if is_die || is_reserved(&name) {
            return Err(self.renamed(span, &name));
        } else if taken.contains(&written) {
            return Err(ErrorKind::RepeatedName { name: written }.at(span));
        }
        taken.push(written.clone());
        self.at = span.end;
        Ok(written)
    }

    /// The error for a name that is a die or a function, with a text that calls it something else.
    fn renamed(&self, span: Range<usize>, name: &str) -> Error {
        let wanted = match name.strip_prefix('d') {
            Some("c") => "difficulty".into(),
            Some(sides) if !is_reserved(name) => format!("roll{sides}"),
            _ => format!("my_{name}"),
        };
        let (bare, new) = (&self.layers.bare, unused_name(self.original, &[&wanted]));
        let is_a_function = bare[span.end..].trim_start().starts_with('(');
        // In `let d6 = d6;` the second is still the die.
        let is_a_let = bare[..span.start].trim_end().to_lowercase().ends_with("let") && !is_a_function;
        let from = if is_a_let {
            bare[span.end..].find(';').map_or(bare.len(), |end| span.end + end)
        } else {
            span.end
        };
        let is_a_use = |&at: &usize| {
            let (before, after) = (&bare[..at], bare.get(at + name.len()..).unwrap_or(""));
            bare.get(at..at + name.len()).is_some_and(|word| word.eq_ignore_ascii_case(name))
                && !before.ends_with(|c: char| is_in_word(c) || c == ')')
                && !after.starts_with(|c: char| is_in_word(c) || "{%".contains(c))
                && after.starts_with('(') == is_a_function
        };
        let uses = (from..bare.len())
            .filter(|&at| bare.is_char_boundary(at))
            .filter(is_a_use)
            .map(|at| at..at + name.len());
        let edits = [span.clone()].into_iter().chain(uses).map(|place| (place, new.clone())).collect();
        ErrorKind::BadName.at(span).or_try(edited(self.original, edits))
    }
}
