//! Calls of a function that is defined further on, so that functions can call each other.

use super::{Meaning, Parser};
use crate::error::{ErrorKind, Result};
use crate::notation::analysis::Analysis;
use crate::notation::edits::is_in_word;
use crate::notation::syntax::{Definition, Expr, Node, Syntax};

impl Parser<'_> {
    /// Within a function, and after a name that has no meaning yet: the function of that name that a block around this
    /// place goes on to define.
    pub(super) fn later_function(&mut self, name: &str) -> Option<Meaning> {
        if self.definitions == 0 || !self.rest().trim_start().starts_with('(') {
            return None;
        }
        let (bare, mut depth, mut least) = (&self.layers.bare[..self.end], 0, 0);
        for (at, letter) in bare[self.at..].char_indices().map(|(at, letter)| (self.at + at, letter)) {
            depth += i32::from("({".contains(letter)) - i32::from(")}".contains(letter));
            least = least.min(depth);
            let is_a_let = bare.get(at..at + 3).is_some_and(|word| word.eq_ignore_ascii_case("let"));
            if depth == least
                && is_a_let
                && !bare[..at].ends_with(is_in_word)
                && !bare[at + 3..].starts_with(is_in_word)
            {
                let named = bare[at + 3..].trim_start();
                let after = named.trim_start_matches(is_in_word);
                if named[..named.len() - after.len()].to_lowercase() == name.to_lowercase()
                    && let Some((parameters, _)) =
                        after.trim_start().strip_prefix('(').and_then(|rest| rest.split_once(')'))
                {
                    let count = if parameters.trim().is_empty() { 0 } else { parameters.split(',').count() };
                    return Some(Meaning::Function(self.function_at(bare.len() - named.len()), count));
                }
            }
        }
        None
    }

    /// The number of the function whose name is defined at some place.
    pub(super) fn function_at(&mut self, place: usize) -> usize {
        *self.awaited.entry(place).or_insert_with(|| {
            let body = Expr::new(Node::Number(0), 0..0);
            self.tables.functions.push(Definition { name: String::new(), parameters: Vec::new(), body });
            self.tables.functions.len() - 1
        })
    }
}

/// A later function may read a name that has no value yet where the first call is made.
pub(super) fn refuse_early_reads(syntax: &Syntax, analysis: &Analysis) -> Result<()> {
    let Some(&name) = analysis.names.free(&syntax.root).first() else { return Ok(()) };
    let mut call = None;
    syntax.root.visit(&mut |expr| {
        if matches!(expr.node, Node::Apply(..)) && analysis.names.free(expr).contains(&name) {
            call = call.take().or(Some(expr.span.clone()));
        }
    });
    Err(ErrorKind::ReadTooSoon { name: syntax.tables.names[name].clone() }
        .at(call.unwrap_or(syntax.root.span.clone())))
}
