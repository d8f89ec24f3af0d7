//! Reads a question. Expressions are here, and statements, calls, dice and modifiers in the modules below.
//!
//! ```text
//! question   = statement* answer (";" answer)* [";"]
//! answer     = [word ":"] block ("given" either)*
//! block      = statement* either
//! statement  = "let" target "=" block ["until" either] ";"
//!            |  "let" name "(" [name ("," name)*] ")" "=" block ";"  |  "given" block ";"
//! target     = name  |  "(" target ("," target)+ ")"
//!
//! either     = both ("or" both)*
//! both       = denial ("and" denial)*
//! denial     = "not" denial  |  sum [comparison sum]
//! sum        = product (("+" | "-") product)*
//! product    = signed (("*" | "/" | "%") signed)*
//! signed     = ("+" | "-")* term [("^" | "**") signed]
//! term       = [value] "d" die modifier*  |  "{" member ("," member)* "}" modifier*  |  value
//! value      = number  |  word  |  name  |  brackets  |  "[[" block "]]"  |  "deck" faces  |  function brackets
//! brackets   = "(" block ("," block)* ")"  |  "(" block "for" target "in" sum [".." sum] ["if" either] ")"
//! member     = [block "#"] block
//! die        = digits  |  "%"  |  "F"  |  "c"  |  brackets  |  faces
//! faces      = "{" face [":" weight] ("," face [":" weight])* "}"
//! ```

mod ambiguity;
mod answers;
mod calls;
mod commas;
mod cursor;
mod dice;
mod faces;
mod labels;
mod later;
mod modifiers;
mod names;
mod numbers;
mod rollers;
mod statements;

use std::ops::Range;

use rustc_hash::FxHashMap;
use unicode_normalization::UnicodeNormalization;

use super::analysis::Analysis;
use super::edits::compared_with_each;
use super::lexical::{Layers, QUOTES, word_length};
use super::syntax::{Comparison, Expr, Hint, Logic, Node, Operator, Syntax, Tables};
use super::{givens, slips};
use crate::budget::MAX_NESTING;
use crate::error::{ErrorKind, Result};
use crate::stack::with_stack_for;
pub(super) use calls::keeps_parentheses;
pub(super) use numbers::with_decimal_point;

/// Longer spellings come before those that start them.
const COMPARISONS: [(&str, Comparison); 11] = [
    ("==", Comparison::Equal),
    ("=", Comparison::Equal),
    ("!=", Comparison::Unequal),
    ("<>", Comparison::Unequal),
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

/// A text that has no sweep, once it is read.
pub(super) struct Parsed {
    /// Each with its label, if it has one.
    pub(super) answers: Vec<(Option<String>, Syntax, Analysis)>,
    pub(super) inputs: Vec<WrittenInput>,
    pub(super) hints: Vec<Hint>,
}

/// A `let` of the outermost block whose value is a plain number or a word.
pub(super) struct WrittenInput {
    pub(super) name: String,
    pub(super) value: Range<usize>,
    pub(super) label: Option<String>,
    pub(super) word: Option<String>,
}

struct Parser<'a> {
    /// The text as it was typed, from which fixes are made.
    original: &'a str,
    layers: &'a Layers,
    /// The text without its comments, and the end of the part of it that is the question.
    whole: &'a str,
    end: usize,
    at: usize,
    depth: usize,
    open: Vec<Open>,
    /// The names that can be used here, as they are spelled, the latest last.
    scope: Vec<(String, Meaning)>,
    tables: Tables,
    word_numbers: FxHashMap<String, usize>,
    /// The names whose value is written as dice, each with whether that is a single die.
    named_dice: Vec<(usize, bool)>,
    /// The numbers of the functions that are called before they are defined, by where their names are to come.
    awaited: FxHashMap<usize, usize>,
    /// How many definitions of functions lie around the place at hand.
    definitions: usize,
    hints: Vec<Hint>,
}

#[derive(Clone, Copy)]
enum Meaning {
    Value(usize),
    /// A function, with its number of parameters.
    Function(usize, usize),
}

/// A bracket that is not yet closed.
#[derive(Clone, Copy)]
struct Open {
    closer: &'static str,
    purpose: Purpose,
}

/// What a bracket changes in the reading of its inside.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    Plain,
    /// A `%` after a number is a percentage, as it is in a chance and in weights.
    Chance,
    /// A comparison tests each member.
    Selection,
}

pub(super) fn parse(text: &str) -> Result<Parsed> {
    with_stack_for(text, || parse_and_check(text))
}

fn parse_and_check(text: &str) -> Result<Parsed> {
    let layers = Layers::of(text);
    let mut parser = Parser::new(text, &layers);
    parser.unwrap_chat_command();
    if parser.peek().is_none() {
        return Err(ErrorKind::EmptyRoll.at(0..text.len()).or_try("2d6"));
    }
    let (answers, inputs) = parser.question()?;
    let tables = parser.tables.numbered();
    let answers: Vec<_> = answers.into_iter().map(|answer| answer.analysed(&tables)).collect();
    answers.iter().try_for_each(|(_, syntax, analysis)| later::refuse_early_reads(syntax, analysis))?;
    let trees: Vec<&Syntax> = answers.iter().map(|(_, syntax, _)| syntax).collect();
    trees.iter().try_for_each(|syntax| slips::check(text, syntax))?;
    answers
        .iter()
        .try_for_each(|(_, syntax, analysis)| givens::check(text, &layers, &trees, syntax, analysis))?;
    Ok(Parsed { answers, inputs, hints: parser.hints })
}

impl<'a> Parser<'a> {
    fn new(text: &'a str, layers: &'a Layers) -> Self {
        Self {
            original: text,
            layers,
            whole: &layers.code,
            end: text.len(),
            at: 0,
            depth: 0,
            open: Vec::new(),
            scope: Vec::new(),
            tables: Tables::default(),
            word_numbers: FxHashMap::default(),
            named_dice: Vec::new(),
            awaited: FxHashMap::default(),
            definitions: 0,
            hints: Vec::new(),
        }
    }

    fn since(&self, start: usize, node: Node) -> Expr {
        Expr::new(node, start..start + self.whole[start..self.at].trim_end().len())
    }

    /// Goes one level deeper.
    fn descend(&mut self) -> Result<()> {
        if self.depth == MAX_NESTING {
            return Err(ErrorKind::TooDeep { limit: MAX_NESTING }.at(self.at..self.at));
        }
        self.depth += 1;
        Ok(())
    }

    fn nested<T>(&mut self, inner: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.descend()?;
        let result = with_stack_for(self.whole, || inner(self));
        self.depth -= 1;
        result
    }

    /// A word of the grammar that could also start a value, where a name in scope wins.
    fn eat_unless_named(&mut self, keyword: &str) -> bool {
        self.meaning(keyword).is_none() && self.eat_keyword(keyword)
    }

    fn either(&mut self) -> Result<Expr> {
        self.logic(Logic::Or, "or", |parser| parser.logic(Logic::And, "and", Self::denial))
    }

    fn logic(&mut self, logic: Logic, keyword: &str, operand: fn(&mut Self) -> Result<Expr>) -> Result<Expr> {
        let start = self.skip();
        let mut operands = vec![operand(self)?];
        while self.eat_keyword(keyword) {
            operands.push(operand(self)?);
        }
        self.refuse_values_as_tests(logic, &operands)?;
        Ok(if operands.len() == 1 {
            operands.swap_remove(0)
        } else {
            self.since(start, Node::Logic(logic, operands))
        })
    }

    /// `a = 1 or 2` would always hold.
    fn refuse_values_as_tests(&self, logic: Logic, operands: &[Expr]) -> Result<()> {
        let is_value =
            |expr: &&Expr| matches!(expr.node, Node::Number(_) | Node::Decimal(..) | Node::Word(_));
        for (place, test) in operands.iter().enumerate() {
            let values: Vec<&Expr> = operands[place + 1..].iter().take_while(is_value).collect();
            if let (Some((left, comparison, right)), Some(last)) = (test.comparison(), values.last()) {
                let of_members = self.open.last().is_some_and(|open| open.purpose == Purpose::Selection);
                let (span, all) = (test.span.start..last.span.end, [&[right], &values[..]].concat());
                let fix =
                    compared_with_each(self.original, &span, (left, comparison, logic), &all, of_members);
                return Err(ErrorKind::NumberAsTest.at(values[0].span.clone()).or_try(fix));
            }
        }
        Ok(())
    }

    fn denial(&mut self) -> Result<Expr> {
        let start = self.skip();
        if self.eat_unless_named("not") {
            let inner = self.nested(Self::denial)?;
            return Ok(self.since(start, Node::Not(Box::new(inner))));
        }
        let left = self.sum()?;
        self.skip();
        let Some(comparison) = self.eat_any(&COMPARISONS) else { return Ok(left) };
        let right = self.sum()?;
        let second = self.skip();
        if self.eat_any(&COMPARISONS).is_some() {
            return Err(self.chained_comparison(start, second..self.at, &right));
        }
        Ok(self.since(start, Node::Chain(Box::new(left), vec![(Operator::Compare(comparison), right)])))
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
            if operator == Operator::Remainder {
                self.refuse_a_percentage()?;
            }
            rest.push((operator, operand(self)?));
        }
        self.refuse_fraction_of_dice(&first, &rest)?;
        Ok(if rest.is_empty() { first } else { self.since(start, Node::Chain(Box::new(first), rest)) })
    }

    fn signed(&mut self) -> Result<Expr> {
        let (start, mut negative) = (self.skip(), false);
        self.refuse_label_before_value()?;
        while let Some(sign) = self.eat_any(&SUMS) {
            negative ^= sign == Operator::Subtract;
            self.skip();
            self.refuse_label_before_value()?;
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
            return self.dice(Expr::new(Node::Number(1), start..start));
        }
        let value = match self.peek() {
            Some('0'..='9') => self.numeral()?,
            Some('(') => self.bracketed()?,
            Some('{') => return self.group(),
            Some('[') if self.sees("[[") => self.inline_roll()?,
            Some(quote) if QUOTES.contains(&quote) => self.word_value()?,
            Some(letter) if letter.is_alphabetic() => self.named()?,
            None | Some(')' | '}' | ',' | ';') => return Err(self.missing_value()),
            Some(_) => return Err(self.stray()),
        };
        let end = self.at;
        if value.literal().is_some() {
            self.refuse_value_in_label(Some(" * "))?;
        }
        self.skip();
        // Dice that are not in brackets cannot count other dice.
        if self.starts_die() && !matches!(&value.node, Node::Pool(pool) if pool.span.start == start) {
            return self.dice(Expr { span: start..end, ..value });
        }
        self.at = end;
        Ok(value)
    }

    /// `[[X]]`, which is the total of X.
    fn inline_roll(&mut self) -> Result<Expr> {
        let (start, inner) =
            (self.at, self.enclosed("[[", "]]", Purpose::Plain, |parser| parser.nested(Self::block))?);
        Ok(self.since(start, Node::Total(Box::new(inner))))
    }

    /// The text inside the quotes that come next.
    fn quoted(&mut self) -> Result<&'a str> {
        let Some(length) = word_length(self.rest()) else { return Err(self.unclosed_quote()) };
        let word = &self.rest()[..length];
        self.at += length;
        Ok(word.trim_matches(QUOTES))
    }

    fn word_value(&mut self) -> Result<Expr> {
        let (start, word) = (self.at, self.quoted()?);
        let number = self.number_of_word(word);
        Ok(self.since(start, Node::Word(number)))
    }

    /// Letter case, and the way that accents are encoded, do not tell words apart.
    fn number_of_word(&mut self, word: &str) -> usize {
        let (words, count) = (&mut self.tables.words, self.word_numbers.len());
        *self.word_numbers.entry(word.to_lowercase().nfc().collect()).or_insert_with(|| {
            words.push(word.into());
            count
        })
    }

    /// One value in parentheses, or a tuple.
    fn bracketed(&mut self) -> Result<Expr> {
        let (start, mut inside) = (self.at, self.arguments(Purpose::Plain)?);
        Ok(if inside.len() == 1 { inside.swap_remove(0) } else { self.since(start, Node::Tuple(inside)) })
    }

    /// What stands in the parentheses at hand: one block or more, or an each.
    fn arguments(&mut self, purpose: Purpose) -> Result<Vec<Expr>> {
        self.enclosed("(", ")", purpose, |parser| match parser.each()? {
            Some(each) => Ok(vec![each]),
            None => parser.list(Self::block),
        })
    }

    /// One item or more, with commas between them.
    fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        let (mut items, mut bounds) = (Vec::new(), vec![self.at]);
        loop {
            items.push(self.nested(&mut item)?);
            let goes_on = self.peek() == Some(',');
            bounds.push(self.at + 1);
            if !goes_on {
                return self.refuse_commas_in_numbers(&bounds).map(|()| items);
            }
            self.at += 1;
        }
    }

    /// What stands between the bracket at hand and its closer.
    fn enclosed<T>(
        &mut self,
        opener: &str,
        closer: &'static str,
        purpose: Purpose,
        inside: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        let opener = self.at..self.at + opener.len();
        self.at = opener.end;
        self.open.push(Open { closer, purpose });
        let inside = inside(self)?;
        match self.peek() {
            _ if self.eat(closer) => {}
            Some(')' | '}' | ';') | None => return Err(self.unclosed(opener)),
            Some(_) => return Err(self.stray()),
        }
        self.open.pop();
        Ok(inside)
    }
}
