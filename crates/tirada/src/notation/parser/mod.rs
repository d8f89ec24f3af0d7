//! Reads dice notation: arithmetic here, and dice with their modifiers in the modules below.

mod ambiguity;
mod cursor;
mod dice;
mod modifiers;

use super::syntax::{Comparison, Expr, Function, Hint, Node, Operator, Shape};
use crate::budget::MAX_NESTING;
use crate::error::{ErrorKind, Result};

/// Longer spellings come before those that start them.
const COMPARISONS: [(&str, Comparison); 10] = [
    ("==", Comparison::Equal),
    ("=", Comparison::Equal),
    ("!=", Comparison::Unequal),
    ("≠", Comparison::Unequal),
    ("<=", Comparison::AtMost),
    ("≤", Comparison::AtMost),
    ("<", Comparison::Less),
    (">=", Comparison::AtLeast),
    ("≥", Comparison::AtLeast),
    (">", Comparison::More),
];
const SUMS: [(&str, Operator); 3] =
    [("+", Operator::Add), ("-", Operator::Subtract), ("−", Operator::Subtract)];
const PRODUCTS: [(&str, Operator); 4] = [
    ("*", Operator::Multiply),
    ("×", Operator::Multiply),
    ("/", Operator::Divide),
    ("%", Operator::Remainder),
];

/// Each function with its least and greatest number of arguments.
const FUNCTIONS: [(&str, Callee, usize, usize); 10] = [
    ("if", Callee::Plain(Function::If), 3, 3),
    ("abs", Callee::Plain(Function::Abs), 1, 1),
    ("min", Callee::Plain(Function::Min), 2, usize::MAX),
    ("max", Callee::Plain(Function::Max), 2, usize::MAX),
    ("floor", Callee::Plain(Function::Floor), 1, 1),
    ("ceil", Callee::Plain(Function::Ceil), 1, 1),
    ("round", Callee::Plain(Function::Round), 1, 1),
    ("largest_set", Callee::Shape(Shape::LargestSet), 1, 1),
    ("longest_straight", Callee::Shape(Shape::LongestStraight), 1, 1),
    ("duel", Callee::Shape(Shape::Duel), 2, 2),
];

#[derive(Clone, Copy)]
enum Callee {
    Plain(Function),
    Shape(Shape),
}

struct Parser<'a> {
    /// The whole text, and the end of the part of it that is the roll.
    whole: &'a str,
    end: usize,
    at: usize,
    depth: usize,
    /// The closers of the brackets that are open, each with whether commas part things inside it.
    open: Vec<(char, bool)>,
    names: Vec<String>,
    hints: Vec<Hint>,
}

/// Where some of an error's fixes can be read and others cannot, only the former are offered.
pub(super) fn parse(text: &str) -> Result<(Expr, Vec<Hint>)> {
    read(text).map_err(|error| error.preferring(|fix| read(fix).is_ok()))
}

fn read(text: &str) -> Result<(Expr, Vec<Hint>)> {
    let mut parser = Parser {
        whole: text,
        end: text.len(),
        at: 0,
        depth: 0,
        open: Vec::new(),
        names: Vec::new(),
        hints: Vec::new(),
    };
    parser.unwrap_chat_command();
    if parser.peek().is_none() {
        return Err(ErrorKind::EmptyRoll.at(0..text.len()).or_try("2d6"));
    }
    let expr = parser.expression()?;
    if parser.peek().is_some() { Err(parser.stray()) } else { Ok((expr, parser.hints)) }
}

impl Parser<'_> {
    fn since(&self, start: usize, node: Node) -> Expr {
        Expr { node, span: start..start + self.whole[start..self.at].trim_end().len() }
    }

    fn nested<T>(&mut self, inner: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.depth == MAX_NESTING {
            return Err(ErrorKind::TooDeep { limit: MAX_NESTING }.at(self.at..self.at));
        }
        self.depth += 1;
        let result = inner(self);
        self.depth -= 1;
        result
    }

    fn expression(&mut self) -> Result<Expr> {
        let start = self.skip();
        if self.word().eq_ignore_ascii_case("let") {
            return self.nested(|parser| parser.binding(start));
        }
        let left = self.sum()?;
        self.skip();
        let Some(comparison) = self.eat_any(&COMPARISONS) else { return Ok(left) };
        let right = self.sum()?;
        let second = self.skip();
        if self.eat_any(&COMPARISONS).is_some() {
            return Err(ErrorKind::ChainedComparison.at(second..self.at));
        }
        Ok(self.since(start, Node::Chain(Box::new(left), vec![(Operator::Compare(comparison), right)])))
    }

    fn binding(&mut self, start: usize) -> Result<Expr> {
        self.at += "let".len();
        let (named, name) = (self.skip(), self.word().to_lowercase());
        let span = named..named + self.word().len();
        let is_die = name.strip_prefix('d').is_some_and(|rest| {
            matches!(rest, "" | "f" | "c") || rest.starts_with(|c: char| c.is_ascii_digit())
        });
        if is_die
            || !name.starts_with(char::is_alphabetic)
            || ["let", "pool"].contains(&&*name)
            || FUNCTIONS.iter().any(|known| known.0 == name)
        {
            return Err(ErrorKind::BadName.at(span));
        }
        self.at = span.end;
        self.expect("=")?;
        let value = Box::new(self.expression()?);
        self.expect(";")?;
        self.names.push(name.clone());
        let body = Box::new(self.expression()?);
        self.names.pop();
        Ok(self.since(start, Node::Let { name, value, body }))
    }

    fn sum(&mut self) -> Result<Expr> {
        self.chain(&SUMS, |parser| parser.chain(&PRODUCTS, Self::signed))
    }

    fn chain(
        &mut self,
        operators: &[(&str, Operator)],
        operand: fn(&mut Self) -> Result<Expr>,
    ) -> Result<Expr> {
        let start = self.skip();
        let first = operand(self)?;
        let mut rest = Vec::new();
        while let Some(operator) = {
            self.skip();
            self.eat_any(operators)
        } {
            rest.push((operator, operand(self)?));
        }
        Ok(if rest.is_empty() { first } else { self.since(start, Node::Chain(Box::new(first), rest)) })
    }

    fn signed(&mut self) -> Result<Expr> {
        let (start, mut negative) = (self.skip(), false);
        while let Some(sign) = self.eat_any(&SUMS) {
            negative ^= sign == Operator::Subtract;
            self.skip();
        }
        let (base_start, mut value) = (self.at, self.term()?);
        self.skip();
        if self.eat("^") || self.eat("**") {
            let exponent = self.nested(Self::signed)?;
            value = self.since(base_start, Node::Chain(Box::new(value), vec![(Operator::Power, exponent)]));
        }
        Ok(match value.literal() {
            _ if !negative => value,
            Some(number) => self.since(start, Node::Number(-number)),
            None => self.since(start, Node::Negative(Box::new(value))),
        })
    }

    /// A value, which may be the count of some dice.
    fn term(&mut self) -> Result<Expr> {
        let start = self.at;
        if self.starts_die() {
            return self.dice(Expr { node: Node::Number(1), span: start..start });
        }
        let value = match self.peek() {
            Some('0'..='9') => self.number()?,
            Some('(') => self.bracketed()?,
            Some('{') => return self.group(),
            Some(letter) if letter.is_alphabetic() => self.named()?,
            None | Some(')' | '}' | ',' | ';') => return Err(self.missing_value()),
            Some(_) => return Err(self.stray()),
        };
        let end = self.at;
        self.skip();
        // Dice that are not in brackets cannot count other dice.
        if self.starts_die() && !matches!(&value.node, Node::Pool(pool) if pool.span.start == start) {
            return self.dice(Expr { span: start..end, ..value });
        }
        self.at = end;
        Ok(value)
    }

    fn bracketed(&mut self) -> Result<Expr> {
        self.enclosed(')', false, Self::expression).map(|mut inside| inside.swap_remove(0))
    }

    /// What stands between the bracket at hand and its closer: one item, or with `commas` one or more.
    fn enclosed<T>(
        &mut self,
        closer: char,
        commas: bool,
        item: fn(&mut Self) -> Result<T>,
    ) -> Result<Vec<T>> {
        let opener = self.at..self.at + 1;
        self.at = opener.end;
        self.open.push((closer, commas));
        let mut items = vec![self.nested(item)?];
        while commas && self.peek() == Some(',') {
            self.at += 1;
            items.push(self.nested(item)?);
        }
        match self.peek() {
            Some(next) if next == closer => self.at += 1,
            Some(')' | '}') | None => return Err(self.unclosed(opener)),
            Some(_) => return Err(self.stray()),
        }
        self.open.pop();
        Ok(items)
    }

    fn named(&mut self) -> Result<Expr> {
        let (start, word) = (self.at, self.word().to_lowercase());
        let name = start..start + self.word().len();
        if let Some(level) = self.names.iter().rposition(|known| *known == word) {
            self.at = name.end;
            return Ok(self.since(start, Node::Name(word, level)));
        }
        let function = FUNCTIONS.iter().find(|known| known.0 == word);
        if function.is_none() && word != "pool" {
            return Err(self.unknown_word(name, &FUNCTIONS.map(|known| known.0)));
        }
        self.at = name.end;
        if self.peek() != Some('(') {
            return Err(ErrorKind::MissingSign { wanted: '(' }.at(self.at..self.at));
        }
        let arguments = self.enclosed(')', true, Self::expression)?;
        let Some(&(_, callee, least, most)) = function else { return self.mixed(arguments, start) };
        if !(least..=most).contains(&arguments.len()) {
            let kind = if most > least {
                ErrorKind::TooFewArguments { name: word }
            } else {
                ErrorKind::WrongArguments { name: word, wanted: least }
            };
            return Err(kind.at(start..self.at));
        }
        Ok(match callee {
            Callee::Plain(function) => self.since(start, Node::Call(function, arguments)),
            Callee::Shape(shape) => self.since(
                start,
                Node::Shape(shape, arguments.into_iter().map(dice::as_pool).collect::<Result<_>>()?),
            ),
        })
    }
}
