//! Blocks and their statements, and what a `let` or a `for` names.

use std::ops::Range;

use super::{Meaning, Parser, Purpose};
use crate::error::{Error, ErrorKind, Result};
use crate::notation::edits::is_in_word;
use crate::notation::syntax::{
    Definition, Each, Expr, Hand, Members, Node, Source, Statement, Target, Written,
};

/// A statement, where it starts, and the place of its value with any parentheses.
#[derive(Clone)]
pub(super) struct Placed {
    pub(super) statement: Statement,
    pub(super) start: usize,
    pub(super) value: Range<usize>,
}

impl Placed {
    pub(super) fn given(test: Expr, start: usize) -> Self {
        Self { value: test.span.clone(), statement: Statement::Given(test), start }
    }

    pub(super) fn is_given(&self) -> bool {
        matches!(self.statement, Statement::Given(_))
    }
}

impl Parser<'_> {
    pub(super) fn block(&mut self) -> Result<Expr> {
        let (scope, depth) = (self.scope.len(), self.depth);
        let (statements, result) = (self.statements()?, self.either()?);
        self.scope.truncate(scope);
        self.depth = depth;
        Ok(around(&statements, result))
    }

    /// Each statement leaves the rest of its block one level deeper.
    pub(super) fn statements(&mut self) -> Result<Vec<Placed>> {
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
        self.ended(start, block)
    }

    fn ended(&mut self, start: usize, block: Expr) -> Result<(Expr, Range<usize>)> {
        let span = start..self.whole[..self.at].trim_end().len();
        self.skip();
        if self.eat(";") { Ok((block, span)) } else { Err(self.missing_semicolon(span)) }
    }

    /// The next line may have been read as part of the value, so the end of each line is a place to try.
    fn missing_semicolon(&self, value: Range<usize>) -> Error {
        let line_ends = self.whole[value.clone()].match_indices('\n').map(|(at, _)| value.start + at).take(3);
        let ends = line_ends.chain([value.end]).map(|end| self.whole[..end].trim_end().len());
        let mut error = ErrorKind::MissingSign { wanted: ';' }.at(value.end..value.end);
        if self.word().eq_ignore_ascii_case("given") && !self.whole[value.end..self.at].contains('\n') {
            error = error.or_try(self.replaced(self.at..self.at + "given".len(), "until"));
        }
        ends.fold(error, |error, end| error.or_try(self.replaced(end..end, ";")))
    }

    fn binding(&mut self) -> Result<(Statement, Range<usize>)> {
        self.skip();
        if self.rest()[self.word().len()..].trim_start().starts_with('(') && !self.word().is_empty() {
            return self.definition();
        }
        let target = self.target(&mut Vec::new())?;
        self.expect("=")?;
        let (start, value) = (self.skip(), self.block()?);
        if let (Target::Name(name), Node::Pool(pool)) = (&target, &value.node) {
            let is_one = matches!(&pool.members, Members::Dice { count, .. } if count.literal() == Some(1));
            self.named_dice.push((*name, is_one && pool.modifiers.is_empty()));
        }
        let value = if self.eat_keyword("until") { self.until(&target, start, value)? } else { value };
        let (value, span) = self.ended(start, value)?;
        self.bring_into_scope(&target);
        Ok((Statement::Let(target, value), span))
    }

    /// After `let TARGET = ROLL until`. The test reads names of its own, which are spelled like the target's.
    fn until(&mut self, target: &Target, start: usize, roll: Expr) -> Result<Expr> {
        let (scope, tried) = (self.scope.len(), self.twin(target));
        self.bring_into_scope(&tried);
        let test = self.nested(|parser| parser.nested(Self::either))?;
        self.scope.truncate(scope);
        if !test.mentions(&tried.names()) {
            // `let t = 3d6 until 3d6 >= 10`
            let (name, written) = (&self.tables.names[tried.names()[0]], &self.whole[roll.span.clone()]);
            let twin = test
                .parts()
                .into_iter()
                .find(|part| self.whole[part.span.clone()].eq_ignore_ascii_case(written));
            let named = twin.map(|twin| self.replaced(twin.span.clone(), name));
            let compared = (!test.is_costly && test.parts().is_empty())
                .then(|| self.replaced(test.span.start..test.span.start, &format!("{name} = ")));
            return Err(named
                .into_iter()
                .chain(compared)
                .fold(ErrorKind::UntilIgnoresRoll.at(test.span), Error::or_try));
        }
        let end = self.whole[..self.at].trim_end().len();
        let result = value_of(&tried, end);
        let statements = [
            Placed { value: roll.span.clone(), statement: Statement::Let(tried, roll), start },
            Placed::given(test, start),
        ];
        Ok(Expr::new(Node::Retry(Written::Until, Box::new(in_order(&statements, result))), start..end))
    }

    /// New names that are spelled like those of a target.
    fn twin(&mut self, target: &Target) -> Target {
        match target {
            Target::Name(name) => {
                self.tables.names.push(self.tables.names[*name].clone());
                Target::Name(self.tables.names.len() - 1)
            }
            Target::Parts(parts) => Target::Parts(parts.iter().map(|part| self.twin(part)).collect()),
        }
    }

    fn definition(&mut self) -> Result<(Statement, Range<usize>)> {
        let (start, name, mut taken) = (self.skip(), self.new_name(&mut Vec::new())?, Vec::new());
        self.skip();
        let parameters = self.enclosed("(", ")", Purpose::Plain, |parser| match parser.peek() {
            Some(')') => Ok(Vec::new()),
            _ => parser.list(|parser| parser.value_name(&mut taken)),
        })?;
        self.expect("=")?;
        let number = self.function_at(start);
        self.scope.push((name.clone(), Meaning::Function(number, parameters.len())));
        let scope = self.scope.len();
        parameters.iter().for_each(|&parameter| self.bring_into_scope(&Target::Name(parameter)));
        self.definitions += 1;
        let (body, span) = self.ended_block()?;
        self.definitions -= 1;
        self.tables.functions[number] = Definition { name, parameters, body };
        self.scope.truncate(scope);
        Ok((Statement::Define(number), span))
    }

    /// `taken` holds the names beside it.
    fn target(&mut self, taken: &mut Vec<String>) -> Result<Target> {
        if self.peek() != Some('(') {
            return self.value_name(taken).map(Target::Name);
        }
        let mut parts =
            self.enclosed("(", ")", Purpose::Plain, |parser| parser.list(|parser| parser.target(taken)))?;
        Ok(if parts.len() == 1 { parts.swap_remove(0) } else { Target::Parts(parts) })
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
            if self.peek() != Some('(') {
                return Err(ErrorKind::MissingSign { wanted: '(' }.at(self.at..self.at));
            }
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

/// The value that a target has taken apart, which is written nowhere.
fn value_of(target: &Target, at: usize) -> Expr {
    let node = match target {
        Target::Name(name) => Node::Name(*name),
        Target::Parts(parts) => Node::Tuple(parts.iter().map(|part| value_of(part, at)).collect()),
    };
    Expr::new(node, at..at)
}

fn in_order(statements: &[Placed], result: Expr) -> Expr {
    statements.iter().rev().fold(result, |rest, placed| {
        let span = placed.start..rest.span.end;
        Expr::new(Node::Then(Box::new(placed.statement.clone()), Box::new(rest)), span)
    })
}

/// A block, from its statements and what it ends with.
pub(super) fn around(statements: &[Placed], result: Expr) -> Expr {
    let block = in_order(statements, result);
    if statements.iter().any(Placed::is_given) {
        let span = block.span.clone();
        return Expr::new(Node::Retry(Written::Given, Box::new(block)), span);
    }
    block
}
