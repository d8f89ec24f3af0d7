//! Questions, blocks and their statements, and what a `let` or a `for` names.

use std::ops::Range;

use super::calls::is_reserved;
use super::{Meaning, Parser, Purpose, WrittenInput};
use crate::error::{Error, ErrorKind, Result};
use crate::notation::lexical::word_length;
use crate::notation::syntax::{
    Definition, Each, Expr, Hand, Members, Node, Operator, Source, Statement, Target,
};

/// A statement, where it starts, and the place of its value with any parentheses.
struct Placed {
    statement: Statement,
    start: usize,
    value: Range<usize>,
}

type Answers = Vec<(Option<String>, Expr)>;

impl Parser<'_> {
    pub(super) fn question(&mut self) -> Result<(Answers, Vec<WrittenInput>)> {
        let statements = self.statements()?;
        let mut answers = Vec::new();
        loop {
            let label = self.label()?;
            answers.push((label, around(&statements, self.block()?)));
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
        is_plain.then(|| WrittenInput { name: self.tables.names[*name].clone(), value: span.clone(), label })
    }

    pub(super) fn block(&mut self) -> Result<Expr> {
        let (scope, depth) = (self.scope.len(), self.depth);
        let (statements, result) = (self.statements()?, self.either()?);
        self.scope.truncate(scope);
        self.depth = depth;
        Ok(around(&statements, result))
    }

    /// Each statement leaves the rest of its block one level deeper.
    fn statements(&mut self) -> Result<Vec<Placed>> {
        let mut statements = Vec::new();
        loop {
            let start = self.skip();
            let is_let = self.eat_keyword("let");
            if !is_let && !self.eat_unless_named("given") {
                return Ok(statements);
            }
            self.descend()?;
            let (statement, value) = if is_let {
                self.binding()?
            } else {
                let (test, span) = self.ended_block()?;
                (Statement::Given(test), span)
            };
            statements.push(Placed { statement, start, value });
        }
    }

    /// A block and its `;`.
    fn ended_block(&mut self) -> Result<(Expr, Range<usize>)> {
        let (start, block) = (self.skip(), self.block()?);
        let span = start..self.whole[..self.at].trim_end().len();
        self.skip();
        if self.eat(";") { Ok((block, span)) } else { Err(self.missing_semicolon(span)) }
    }

    /// The next line may have been read as part of the value, so the end of each line is a place to try.
    fn missing_semicolon(&self, value: Range<usize>) -> Error {
        let line_ends = self.whole[value.clone()].match_indices('\n').map(|(at, _)| value.start + at).take(3);
        let ends = line_ends.chain([value.end]).map(|end| self.whole[..end].trim_end().len());
        let error = ErrorKind::MissingSign { wanted: ';' }.at(value.end..value.end);
        ends.fold(error, |error, end| error.or_try(self.replaced(end..end, ";")))
    }

    fn binding(&mut self) -> Result<(Statement, Range<usize>)> {
        self.skip();
        if self.rest()[self.word().len()..].trim_start().starts_with('(') && !self.word().is_empty() {
            return self.definition();
        }
        let target = self.target(&mut Vec::new())?;
        self.expect("=")?;
        let (value, span) = self.ended_block()?;
        if let (Target::Name(name), Node::Pool(pool)) = (&target, &value.node) {
            let is_one = matches!(&pool.members, Members::Dice { count, .. } if count.literal() == Some(1));
            self.named_dice.push((*name, is_one && pool.modifiers.is_empty()));
        }
        self.bring_into_scope(&target);
        Ok((Statement::Let(target, value), span))
    }

    fn definition(&mut self) -> Result<(Statement, Range<usize>)> {
        let (name, mut taken) = (self.new_name(&mut Vec::new())?, Vec::new());
        self.skip();
        let parameters = self.enclosed("(", ")", Purpose::Plain, |parser| match parser.peek() {
            Some(')') => Ok(Vec::new()),
            _ => parser.list(|parser| parser.value_name(&mut taken)),
        })?;
        self.expect("=")?;
        let (number, body) = (self.tables.functions.len(), Expr::new(Node::Number(0), 0..0));
        self.scope.push((name.to_lowercase(), Meaning::Function(number, parameters.len())));
        let scope = self.scope.len();
        parameters.iter().for_each(|&parameter| self.bring_into_scope(&Target::Name(parameter)));
        // It takes its number before any function that is defined inside it.
        self.tables.functions.push(Definition { name, parameters, body });
        let (body, span) = self.ended_block()?;
        self.tables.functions[number].body = body;
        self.scope.truncate(scope);
        Ok((Statement::Define(number), span))
    }

    /// `taken` holds the names beside it, in lower case.
    fn target(&mut self, taken: &mut Vec<String>) -> Result<Target> {
        if self.peek() != Some('(') {
            return self.value_name(taken).map(Target::Name);
        }
        let mut parts =
            self.enclosed("(", ")", Purpose::Plain, |parser| parser.list(|parser| parser.target(taken)))?;
        Ok(if parts.len() == 1 { parts.swap_remove(0) } else { Target::Parts(parts) })
    }

    fn value_name(&mut self, taken: &mut Vec<String>) -> Result<usize> {
        let name = self.new_name(taken)?;
        self.tables.names.push(name);
        Ok(self.tables.names.len() - 1)
    }

    fn new_name(&mut self, taken: &mut Vec<String>) -> Result<String> {
        let (start, written) = (self.skip(), self.word());
        let (name, span) = (written.to_lowercase(), start..start + written.len());
        let is_die = name.strip_prefix('d').is_some_and(|rest| {
            matches!(rest, "" | "f" | "c") || rest.starts_with(|c: char| c.is_ascii_digit())
        });
        if is_die || !name.starts_with(char::is_alphabetic) || is_reserved(&name) {
            return Err(ErrorKind::BadName.at(span));
        } else if taken.contains(&name) {
            return Err(ErrorKind::RepeatedName { name }.at(span));
        }
        taken.push(name);
        self.at = span.end;
        Ok(written.into())
    }

    fn bring_into_scope(&mut self, target: &Target) {
        for name in target.names() {
            self.scope.push((self.tables.names[name].to_lowercase(), Meaning::Value(name)));
        }
    }

    /// The inside of a parenthesis, if it is an each. Its target comes after the body that uses it, so is read first.
    pub(super) fn each(&mut self) -> Result<Option<Expr>> {
        let (start, scope) = (self.skip(), self.scope.len());
        let Some(keyword) = self.for_ahead() else { return Ok(None) };
        self.at = keyword + "for".len();
        let target = self.target(&mut Vec::new())?;
        self.eat_keyword("in");
        let source = std::mem::replace(&mut self.at, start);
        self.bring_into_scope(&target);
        let body = self.nested(Self::block)?;
        self.scope.truncate(scope);
        if self.skip() != keyword {
            return Err(self.stray());
        }
        self.at = source;
        let source = self.nested(Self::source)?;
        self.bring_into_scope(&target);
        let filter = self.eat_keyword("if").then(|| self.nested(Self::either)).transpose()?;
        self.scope.truncate(scope);
        Ok(Some(self.since(start, Node::Hand(Box::new(Hand::Each(Each { body, target, source, filter }))))))
    }

    fn source(&mut self) -> Result<Source> {
        self.skip();
        let inside = self.layers.bare[self.at..self.end]
            .strip_prefix('(')
            .and_then(|rest| rest.split(['(', ')', '{']).next());
        if inside.is_some_and(|inside| inside.contains("..") && !inside.contains(" in ")) {
            return self.enclosed("(", ")", Purpose::Plain, Self::source);
        }
        if self.word().eq_ignore_ascii_case("subsets") && self.eat_unless_named("subsets") {
            self.skip();
            let hand = self.enclosed("(", ")", Purpose::Plain, Self::block)?;
            return self.hand(hand).map(Source::Subsets);
        }
        let first = self.sum()?;
        self.skip();
        Ok(if self.eat("..") {
            Source::Numbers(first, self.sum()?)
        } else {
            Source::Members(self.hand(first)?)
        })
    }

    /// Where `for TARGET in` stands in the parenthesis at hand, outside any inner bracket.
    fn for_ahead(&self) -> Option<usize> {
        let (bare, mut depth) = (&self.layers.bare[..self.end], 0);
        let is_in_word = |c: char| c.is_alphanumeric() || c == '_';
        let starts_with = |text: &'_ str, word: &str| {
            text.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word))
                && !text[word.len()..].starts_with(is_in_word)
        };
        for (at, letter) in bare[self.at..].char_indices().map(|(at, letter)| (self.at + at, letter)) {
            match letter {
                '(' | '{' => depth += 1,
                ')' | '}' | ',' if depth == 0 => return None,
                ')' | '}' => depth -= 1,
                'f' | 'F'
                    if depth == 0 && starts_with(&bare[at..], "for") && !bare[..at].ends_with(is_in_word) =>
                {
                    let target = bare[at + "for".len()..].trim_start();
                    let after = if target.starts_with('(') {
                        after_parentheses(target)
                    } else {
                        target.trim_start_matches(is_in_word)
                    };
                    if after.len() < target.len() && starts_with(after.trim_start(), "in") {
                        return Some(at);
                    }
                }
                _ => {}
            }
        }
        None
    }
}

/// What follows the parenthesis that a text starts with.
fn after_parentheses(text: &str) -> &str {
    let mut depth = 0;
    let end = text.find(|letter| {
        depth += i32::from(letter == '(') - i32::from(letter == ')');
        depth == 0
    });
    end.map_or("", |end| &text[end + 1..])
}

/// A block, from its statements and what it ends with.
fn around(statements: &[Placed], result: Expr) -> Expr {
    let block = statements.iter().rev().fold(result, |rest, placed| {
        let span = placed.start..rest.span.end;
        Expr::new(Node::Then(Box::new(placed.statement.clone()), Box::new(rest)), span)
    });
    if statements.iter().any(|placed| matches!(placed.statement, Statement::Given(_))) {
        let span = block.span.clone();
        return Expr::new(Node::Retry(Box::new(block)), span);
    }
    block
}
