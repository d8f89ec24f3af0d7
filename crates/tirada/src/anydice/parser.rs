//! Reads a program.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::lexer::{Token, tokens};
use super::slips;
use super::syntax::{Block, Expr, Function, Item, Kind, Node, Operator, Prefix, Statement, Syntax};
use crate::budget::MAX_NESTING;
use crate::distribution::Comparison;
use crate::error::{Error, ErrorKind, Result};
use crate::stack::with_stack_for;

/// Each binary operator with its rank, the tightest highest.
fn binary(token: Token) -> Option<(Operator, u8)> {
    let Token::Symbol(symbol) = token else { return None };
    let compare = |comparison| (Operator::Compare(comparison), 1);
    Some(match symbol {
        "&" => (Operator::And, 0),
        "|" => (Operator::Or, 0),
        "=" => compare(Comparison::Equal),
        "!=" => compare(Comparison::Unequal),
        "<" => compare(Comparison::Less),
        "<=" => compare(Comparison::AtMost),
        ">" => compare(Comparison::More),
        ">=" => compare(Comparison::AtLeast),
        "+" => (Operator::Add, 2),
        "-" => (Operator::Subtract, 2),
        "*" => (Operator::Multiply, 3),
        "/" => (Operator::Divide, 3),
        "^" => (Operator::Power, 4),
        "@" => (Operator::At, 5),
        "d" => (Operator::Dice, 6),
        _ => return None,
    })
}

const PREFIXES: [(&str, Prefix); 5] = [
    ("d", Prefix::Die),
    ("+", Prefix::Plus),
    ("-", Prefix::Minus),
    ("!", Prefix::Not),
    ("#", Prefix::Length),
];
const KINDS: [(&str, Kind); 4] =
    [("n", Kind::Number), ("s", Kind::Sequence), ("d", Kind::Dice), ("?", Kind::Any)];

struct Parser<'a> {
    text: &'a str,
    tokens: Vec<(Token<'a>, Range<usize>)>,
    at: usize,
    depth: usize,
    deepest: usize,
    in_function: bool,
    fixed: usize,
    numbers: [FxHashMap<String, usize>; 2],
    syntax: Syntax,
}

pub(super) fn read(text: &str) -> Result<Syntax> {
    let (tokens, numbers, syntax) =
        (tokens(text).map_err(|error| slips::unclosed(text, error))?, Default::default(), Syntax::default());
    let mut parser =
        Parser { text, tokens, at: 0, depth: 0, deepest: 0, in_function: false, fixed: 0, numbers, syntax };
    while parser.peek() != Token::End {
        let statement = parser.statement()?;
        parser.syntax.statements.push(statement);
    }
    Ok(parser.syntax)
}

fn number_of(name: &str, numbers: &mut FxHashMap<String, usize>, names: &mut Vec<String>) -> usize {
    *numbers.entry(name.into()).or_insert_with(|| {
        names.push(name.into());
        names.len() - 1
    })
}

impl<'a> Parser<'a> {
    fn peek(&self) -> Token<'a> {
        self.tokens[self.at].0
    }

    fn span(&self) -> Range<usize> {
        self.tokens[self.at].1.clone()
    }

    /// A symbol or a word.
    fn eat(&mut self, wanted: &str) -> bool {
        let sees = matches!(self.peek(), Token::Symbol(text) | Token::Word(text) if text == wanted);
        self.at += usize::from(sees);
        sees
    }

    /// A known slip near the token at hand, or else the plain error.
    fn fail(&self, plain: Error) -> Error {
        slips::near(self.text, self.span().start).unwrap_or(plain)
    }

    fn unexpected(&self) -> Error {
        self.fail(ErrorKind::OutOfPlace { found: self.text[self.span()].into() }.at(self.span()))
    }

    fn expect(&mut self, wanted: &str) -> Result<()> {
        if self.eat(wanted) {
            return Ok(());
        }
        let end = self.tokens[self.at - 1].1.end;
        let gap = if wanted.len() > 1 || wanted == "{" { " " } else { "" };
        let stands_for_it =
            matches!((wanted, self.peek()), (":", Token::Symbol("=")) | ("over", Token::Word("in")));
        let replaced = end..if stands_for_it { self.span().end } else { end };
        let fix = slips::replaced(self.text, replaced, &[gap, wanted].concat());
        Err(self.fail(ErrorKind::MissingWord { wanted: wanted.into() }.at(self.span()).or_try(fix)))
    }

    fn nested<T>(&mut self, inner: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.depth == MAX_NESTING {
            return Err(ErrorKind::TooDeep { limit: MAX_NESTING }.at(self.span()));
        }
        self.depth += 1;
        self.deepest = self.deepest.max(self.depth);
        let result = with_stack_for(self.text, || inner(self));
        self.depth -= 1;
        result
    }

    fn variable(&mut self) -> Result<usize> {
        let Token::Variable(name) = self.peek() else {
            return Err(self.fail(ErrorKind::MissingVariable.at(self.span())));
        };
        self.at += 1;
        Ok(number_of(name, &mut self.numbers[0], &mut self.syntax.variables))
    }

    fn shape(&mut self, words: &[&str]) -> usize {
        number_of(&words.join(" "), &mut self.numbers[1], &mut self.syntax.shapes)
    }

    fn statement(&mut self) -> Result<Statement> {
        let (token, span) = (self.peek(), self.span());
        let next = self.tokens.get(self.at + 1).map(|next| next.0);
        match token {
            Token::Variable(_) if matches!(next, Some(Token::Symbol(":" | "="))) => {
                let variable = self.variable()?;
                self.expect(":")?;
                return Ok(Statement::Assign(variable, self.expression(0)?));
            }
            Token::Word("output" | "set" | "function") if self.in_function => {
                return Err(ErrorKind::NotInFunction { word: self.text[span.clone()].into() }.at(span));
            }
            Token::Word("result") if !self.in_function => {
                return Err(ErrorKind::ResultOutsideFunction.at(span));
            }
            Token::Word("output" | "set" | "function" | "loop" | "if" | "result") => self.at += 1,
            Token::Integer(_)
            | Token::Variable(_)
            | Token::Word(_)
            | Token::Text(_)
            | Token::Symbol(_)
            | Token::Stray
            | Token::End => {
                let slip = matches!(token, Token::Variable(_))
                    .then(|| slips::compound_assignment(self.text, span.clone()))
                    .flatten()
                    .or_else(|| slips::near(self.text, span.start))
                    .or_else(|| slips::bare_value(self.text, span, self.in_function));
                return Err(slip.unwrap_or_else(|| self.unexpected()));
            }
        }
        match token {
            Token::Word("output") => self.output(),
            Token::Word("set") => self.setting(),
            Token::Word("function") => self.function(),
            Token::Word("if") => self.branches(),
            Token::Word("loop") => {
                let variable = self.variable()?;
                self.expect("over")?;
                let source = self.expression(0)?;
                if self.eat("..") {
                    return Err(slips::unbraced(
                        self.text,
                        source.span.start..self.expression(0)?.span.end,
                        "",
                    ));
                }
                Ok(Statement::Loop(variable, source, self.block()?))
            }
            Token::Integer(_)
            | Token::Variable(_)
            | Token::Word(_)
            | Token::Text(_)
            | Token::Symbol(_)
            | Token::Stray
            | Token::End => {
                self.expect(":")?;
                let result = self.expression(0)?;
                if matches!(self.peek(), Token::Symbol("}") | Token::End) {
                    Ok(Statement::Result(result))
                } else {
                    Err(self.fail(ErrorKind::AfterResult.at(self.span())))
                }
            }
        }
    }

    fn block(&mut self) -> Result<Block> {
        let opener = self.span();
        self.expect("{")?;
        self.nested(|parser| {
            let mut block = Block::new();
            while !parser.eat("}") {
                if parser.peek() == Token::End {
                    return Err(ErrorKind::Unclosed { bracket: '{' }.at(opener).or_try(slips::replaced(
                        parser.text,
                        parser.span(),
                        " }",
                    )));
                }
                block.push(parser.statement()?);
            }
            Ok(block)
        })
    }

    fn output(&mut self) -> Result<Statement> {
        let value = self.expression(0)?;
        if !self.eat("named") {
            return Ok(Statement::Output(value, None));
        }
        let span = self.span();
        if !matches!(self.peek(), Token::Text(_)) {
            return Err(slips::unquoted_name(self.text, self.tokens[self.at - 1].1.end));
        }
        self.at += 1;
        Ok(Statement::Output(value, Some(span.start + 1..span.end - 1)))
    }

    fn setting(&mut self) -> Result<Statement> {
        let (name, span) = (self.peek(), self.span());
        let Token::Text(name @ ("position order" | "explode depth" | "maximum function depth")) = name else {
            return Err(self.fail(ErrorKind::UnknownSetting.at(span)));
        };
        self.at += 1;
        self.expect("to")?;
        match (name, self.peek()) {
            ("position order", Token::Text(order @ ("highest first" | "lowest first"))) => {
                self.at += 1;
                Ok(Statement::LowestFirst(order == "lowest first"))
            }
            ("position order", _) | (_, Token::Text(_)) => {
                Err(self.fail(ErrorKind::UnknownSetting.at(self.span())))
            }
            ("explode depth", _) => Ok(Statement::ExplodeDepth(self.expression(0)?)),
            _ => Ok(Statement::FunctionDepth(self.expression(0)?)),
        }
    }

    fn function(&mut self) -> Result<Statement> {
        self.expect(":")?;
        let (mut words, mut parameters, mut kinds) = (Vec::new(), Vec::new(), Vec::new());
        loop {
            match self.peek() {
                Token::Word(word) | Token::Symbol(word @ "d") => {
                    words.push(word);
                    self.at += 1;
                }
                Token::Variable(_) => {
                    words.push("?");
                    parameters.push(self.variable()?);
                    let kind = if self.eat(":") {
                        KINDS.iter().find(|(name, _)| self.eat(name))
                    } else {
                        KINDS.last()
                    };
                    kinds.push(kind.ok_or_else(|| ErrorKind::UnknownKind.at(self.span()))?.1);
                }
                Token::Integer(_) => return Err(ErrorKind::BadLetter.at(self.span())),
                Token::Text(_) | Token::Symbol(_) | Token::Stray | Token::End => break,
            }
        }
        (self.in_function, self.deepest) = (true, self.depth);
        let (shape, body) = (self.shape(&words), self.block()?);
        self.in_function = false;
        self.syntax.functions.push(Function {
            shape,
            parameters,
            kinds,
            body,
            nesting: self.deepest - self.depth,
        });
        Ok(Statement::Define(self.syntax.functions.len() - 1))
    }

    fn branches(&mut self) -> Result<Statement> {
        let mut branches = Vec::new();
        loop {
            branches.push((self.expression(0)?, self.block()?));
            if !self.eat("else") {
                return Ok(Statement::If(branches, Block::new()));
            } else if !self.eat("if") {
                return Ok(Statement::If(branches, self.block()?));
            }
        }
    }

    /// What began at `start` and has just ended. If it is the same every time, it is marked so.
    fn made(&mut self, start: usize, node: Node) -> Expr {
        let expr = Expr { node, span: start..self.tokens[self.at - 1].1.end };
        let is_fixed = |part: &&Expr| matches!(part.node, Node::Number(_) | Node::Fixed(..));
        if !matches!(expr.node, Node::Prefix(..) | Node::Chain(..) | Node::Sequence(_))
            || !expr.parts().iter().all(is_fixed)
        {
            return expr;
        }
        self.fixed += 1;
        Expr { span: expr.span.clone(), node: Node::Fixed(self.fixed - 1, Box::new(expr)) }
    }

    /// Operations of this rank or a tighter one.
    fn expression(&mut self, loosest: u8) -> Result<Expr> {
        let start = self.span().start;
        let mut left = self.operand()?;
        while let Some((_, rank)) = binary(self.peek()).filter(|&(_, rank)| rank >= loosest) {
            let mut rest = Vec::new();
            while let Some((operator, _)) = binary(self.peek()).filter(|&(_, next)| next == rank) {
                self.at += 1;
                rest.push((operator, self.nested(|parser| parser.expression(rank + 1))?));
            }
            left = self.made(start, Node::Chain(Box::new(left), rest));
        }
        Ok(left)
    }

    fn operand(&mut self) -> Result<Expr> {
        let (token, span) = (self.peek(), self.span());
        let node = if let Some(&(_, prefix)) = PREFIXES.iter().find(|(symbol, _)| self.eat(symbol)) {
            Node::Prefix(prefix, Box::new(self.nested(Self::operand)?))
        } else if self.eat("(") {
            let inner = self.nested(|parser| parser.expression(0))?;
            return self.expect(")").map(|()| inner);
        } else if self.eat("{") {
            Node::Sequence(self.nested(Self::items)?)
        } else if self.eat("[") {
            self.nested(Self::call)?
        } else {
            match token {
                Token::Variable(_) => Node::Variable(self.variable()?),
                Token::Integer(digits) => {
                    self.at += 1;
                    Node::Number(digits.parse().map_err(|_| ErrorKind::NumberTooLarge.at(span.clone()))?)
                }
                Token::Word("legacy") => return Err(ErrorKind::LegacyNotation.at(span)),
                Token::Word(_) => return Err(self.fail(slips::bare_call(self.text, span))),
                Token::Stray => return Err(self.unexpected()),
                Token::Text(_) | Token::Symbol(_) | Token::End => {
                    return Err(self.fail(ErrorKind::MissingValue.at(span)));
                }
            }
        };
        Ok(self.made(span.start, node))
    }

    fn items(&mut self) -> Result<Vec<Item>> {
        let mut items = Vec::new();
        while !self.eat("}") {
            let value = self.expression(0)?;
            let up_to = self.eat("..").then(|| self.expression(0)).transpose()?;
            items.push(Item { value, up_to, times: self.eat(":").then(|| self.expression(0)).transpose()? });
            if matches!(self.peek(), Token::Integer(_)) {
                self.expect(",")?;
            } else if !self.eat(",") {
                self.expect("}")?;
                break;
            }
        }
        Ok(items)
    }

    fn call(&mut self) -> Result<Node> {
        let (mut words, mut arguments) = (Vec::new(), Vec::new());
        while !self.eat("]") {
            match self.peek() {
                Token::Word("named") if matches!(self.tokens[self.at + 1].0, Token::Text(_)) => {
                    self.expect("]")?;
                }
                Token::Word(word) => {
                    words.push(word);
                    self.at += 1;
                }
                Token::End | Token::Text(_) | Token::Symbol("}" | ")" | ":") => self.expect("]")?,
                Token::Integer(_) | Token::Variable(_) | Token::Symbol(_) | Token::Stray => {
                    words.push("?");
                    arguments.push(self.expression(0)?);
                }
            }
        }
        Ok(Node::Call(self.shape(&words), arguments))
    }
}
