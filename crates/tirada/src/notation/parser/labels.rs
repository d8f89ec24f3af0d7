//! Square brackets hold a label, which is ignored. Where they stand for parentheses, that would answer another question.

use std::ops::Range;

use super::Parser;
use crate::error::{Error, ErrorKind, Result};
use crate::notation::lexical::{Layers, label_length};
use crate::notation::syntax::Expr;

impl Parser<'_> {
    /// Where a value is to start, after any labels: `2d6 * [d4 + 1] + 1` and `[n]d6`, but not `[fire] 2d6`.
    pub(super) fn refuse_label_before_value(&self) -> Result<()> {
        let before = self.whole[..self.at].trim_end();
        let label =
            before.strip_suffix(']').and_then(|before| before.rfind('[')).map(|start| start..before.len());
        let Some(label) = label.filter(|label| label_length(&self.whole[label.start..]) == Some(label.len()))
        else {
            return Ok(());
        };
        let value_follows = self.rest().starts_with(|c: char| c.is_alphanumeric() || "({[\"“„".contains(c));
        let is_a_count = label.end == self.at && self.starts_die();
        if !value_follows || self.as_value(&label).is_some_and(|value| value.is_costly || is_a_count) {
            return Err(self.brackets_as_value(label, ""));
        }
        Ok(())
    }

    /// At a label that touches what is before it: `4d6kh[n]`, or with `joint`, dice after a number, as in `2[d4 + 1]`.
    pub(super) fn refuse_value_in_label(&self, joint: Option<&str>) -> Result<()> {
        let Some(label) = label_length(self.rest()).map(|length| self.at..self.at + length) else {
            return Ok(());
        };
        match self.as_value(&label) {
            Some(value) if joint.is_none() || value.is_costly => {
                Err(self.brackets_as_value(label, joint.unwrap_or("")))
            }
            Some(_) | None => Ok(()),
        }
    }

    /// What a label would be in parentheses, if anything.
    fn as_value(&self, label: &Range<usize>) -> Option<Expr> {
        let inside = &self.whole[label.start + 1..label.end - 1];
        let layers = Layers::of(inside);
        let mut parser = Parser { scope: self.scope.clone(), ..Parser::new(inside, &layers) };
        parser.either().ok().filter(|_| parser.peek().is_none())
    }

    fn brackets_as_value(&self, label: Range<usize>, joint: &str) -> Error {
        let fix = self
            .replaced(label.clone(), &format!("{joint}({})", &self.original[label.start + 1..label.end - 1]));
        ErrorKind::BracketsAsValue.at(label).or_try(fix)
    }
}
