//! A whole question: the statements that its answers share, its inputs, and each answer with what it alone is given.

use std::ops::Range;
use std::sync::Arc;

use super::statements::{Placed, around};
use super::{Parser, WrittenInput};
use crate::error::Result;
use crate::notation::analysis::Analysis;
use crate::notation::lexical::{QUOTES, word_length};
use crate::notation::syntax::{Expr, Node, Operator, Statement, Syntax, Tables, Target, Written};

/// An answer, before the question's tables are complete.
pub(super) struct WrittenAnswer {
    label: Option<String>,
    root: Expr,
    shared: usize,
    span: Range<usize>,
}

impl WrittenAnswer {
    pub(super) fn analysed(self, tables: &Arc<Tables>) -> (Option<String>, Syntax, Analysis) {
        let syntax = Syntax::new(self.root, tables, self.shared, self.span);
        let analysis = Analysis::of(&syntax);
        (self.label, syntax, analysis)
    }
}

impl Parser<'_> {
    pub(super) fn question(&mut self) -> Result<(Vec<WrittenAnswer>, Vec<WrittenInput>)> {
        let (statements, mut answers) = (self.statements()?, Vec::new());
        loop {
            answers.push(self.answer(&statements)?);
            let goes_on = self.peek() == Some(';') && self.eat(";");
            match self.peek() {
                None => {
                    return Ok((
                        answers,
                        statements.iter().filter_map(|placed| self.input(placed)).collect(),
                    ));
                }
                Some(_) if !goes_on => return Err(self.stray()),
                Some(_) => {}
            }
        }
    }

    /// What an answer is given joins the question's statements, so that it reaches back to all of them.
    fn answer(&mut self, shared: &[Placed]) -> Result<WrittenAnswer> {
        let (label, start, scope, depth) = (self.label()?, self.skip(), self.scope.len(), self.depth);
        let (mut own, mut result, mut after) = (self.statements()?, self.either()?, Vec::new());
        while self.eat_keyword("given") {
            self.descend()?;
            after.push(Placed::given(self.either()?, start));
        }
        self.scope.truncate(scope);
        self.depth = depth;
        // A `given` that follows a `let` of the answer's own is that block's, as it would be in brackets.
        let leading = own.iter().take_while(|placed| placed.is_given()).count();
        if after.is_empty() && own[leading..].iter().any(Placed::is_given) {
            result = around(&own.split_off(leading), result);
        }
        result = without_leading_givens(result, &mut own);
        let root = around(&[shared, &own, &after].concat(), result);
        Ok(WrittenAnswer {
            label,
            root,
            shared: shared.len(),
            span: start..self.whole[..self.at].trim_end().len(),
        })
    }

    fn label(&mut self) -> Result<Option<String>> {
        self.skip();
        let is_label = word_length(self.rest())
            .is_some_and(|length| self.rest()[length..].trim_start().starts_with(':'));
        if !is_label {
            return Ok(None);
        }
        let label = self.quoted()?;
        self.expect(":").map(|()| Some(label.into()))
    }

    fn input(&self, Placed { statement, value: span, .. }: &Placed) -> Option<WrittenInput> {
        let Statement::Let(Target::Name(name), value) = statement else { return None };
        let is_written = |expr: &Expr| matches!(expr.node, Node::Number(_) | Node::Decimal(..));
        let is_plain = is_written(value)
            || matches!(value.node, Node::Word(_))
            || matches!(&value.node, Node::Negative(inner) if is_written(inner))
            || matches!(&value.node, Node::Chain(above, rest) if matches!(&rest[..], [(Operator::Divide, below)] if is_written(above) && is_written(below)));
        let is_on_its_line = |comment: &&Range<usize>| {
            self.whole
                .get(span.end..comment.start)
                .is_some_and(|gap| gap.trim() == ";" && !gap.contains(['\n', '\r']))
        };
        let comment = self.layers.comments.iter().find(is_on_its_line);
        let label = comment.map(|comment| self.original[comment.clone()].trim_start_matches('#').trim());
        let label = label.filter(|label| !label.is_empty()).map(String::from);
        let word = matches!(value.node, Node::Word(_))
            .then(|| self.whole[value.span.clone()].trim_matches(QUOTES).into());
        is_plain.then(|| WrittenInput {
            name: self.tables.names[*name].clone(),
            value: span.clone(),
            label,
            word,
        })
    }
}

/// Moves the `given`s with which a block starts to the statements before it.
fn without_leading_givens(mut block: Expr, statements: &mut Vec<Placed>) -> Expr {
    while let Node::Retry(Written::Given, inner) = &block.node
        && let Node::Then(statement, rest) = &inner.node
        && let Statement::Given(test) = &**statement
    {
        statements.push(Placed::given(test.clone(), inner.span.start));
        let has_more = matches!(rest.node, Node::Then(..))
            && rest.block().0.iter().any(|later| matches!(later, Statement::Given(_)));
        block = if has_more {
            Expr::new(Node::Retry(Written::Given, rest.clone()), rest.span.clone())
        } else {
            (**rest).clone()
        };
    }
    block
}
