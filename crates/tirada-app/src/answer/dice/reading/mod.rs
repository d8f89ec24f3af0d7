//! A roll in words, so that whoever typed it can see which meaning was taken.
//!
//! Each statement has a line. Brackets show what belongs together, and never nest: what would stand in inner ones gets a
//! capital letter instead, and a line of its own.

mod dice;
mod hands;

use std::cell::{Cell, RefCell};

use itertools::Itertools;
use tirada::internal::syntax::{
    Comparison, Each, Expr, Goal, Logic, Math, Measure, Members, Node, Operator, Statement, Syntax, Target,
};
use tirada::internal::syntax_of;
use tirada::question::Question;
use tirada::{Fraction, Roll};

use crate::Style;

/// A line longer than this helps nobody, and nor do more lines than this.
const LONGEST: usize = 700;
const MOST_LINES: usize = 40;

pub(super) fn reading(roll: &Roll, style: Style) -> Vec<String> {
    let (statements, answer) = statements_and_answer(roll, style);
    [statements, answer].concat()
}

/// The lines of the statements, which a question's answers share, and those of this answer.
pub(super) fn statements_and_answer(roll: &Roll, style: Style) -> (Vec<String>, Vec<String>) {
    let syntax = syntax_of(roll);
    let reader = Reader {
        style,
        syntax,
        is_in_brackets: Cell::new(false),
        letters: Cell::new(0),
        asides: RefCell::default(),
    };
    let (statements, answer) = syntax.root.block();
    let lines =
        statements.iter().take(MOST_LINES).flat_map(|statement| reader.lines(reader.statement(statement)));
    let more = (statements.len() > MOST_LINES).then(|| "…".into());
    (lines.chain(more).collect(), reader.lines(reader.sentence(answer)))
}

/// The reading of a text that is a question. Of several rolls, the first is read.
pub(crate) fn reading_of_text(text: &str, style: Style) -> Option<String> {
    let question = Question::parse(text).ok()?;
    let (words, count) = (reading(&question.rolls()[0], style).join(" "), question.rolls().len());
    Some(if count == 1 { words } else { say!(style, "first-of-sweep", count = count, reading = words) })
}

struct Reader<'a> {
    style: Style,
    syntax: &'a Syntax,
    is_in_brackets: Cell<bool>,
    letters: Cell<usize>,
    /// The lines of the letters that the line at hand has used.
    asides: RefCell<Vec<String>>,
}

impl Reader<'_> {
    /// A sentence, and those of its letters.
    fn lines(&self, words: String) -> Vec<String> {
        let sentence = |words: String| {
            let mut letters = words.chars();
            let first = letters.next().into_iter().flat_map(char::to_uppercase);
            let mut sentence: String = first.chain(letters.by_ref().take(LONGEST)).collect();
            sentence.push(if letters.next().is_some() { '…' } else { '.' });
            sentence
        };
        [words].into_iter().chain(self.asides.take().into_iter().take(MOST_LINES)).map(sentence).collect()
    }

    fn statement(&self, statement: &Statement) -> String {
        match statement {
            Statement::Let(target, value) => {
                say!(self.style, "read-let", name = self.target(target), value = self.phrase(value))
            }
            Statement::Given(test) => say!(self.style, "read-given", test = self.test(test)),
            Statement::Define(function) => {
                let definition = &self.syntax.tables.functions[*function];
                let call = self.call(
                    *function,
                    &definition.parameters.iter().map(|&name| self.name(name)).collect_vec(),
                );
                say!(
                    self.style,
                    if definition.body.block().0.is_empty() {
                        key!("read-define")
                    } else {
                        key!("read-define-steps")
                    },
                    call = call,
                    value = self.phrase(&definition.body)
                )
            }
        }
    }

    fn sentence(&self, expr: &Expr) -> String {
        if let Node::Pool(pool) = &expr.node
            && !matches!(pool.members, Members::Of(_))
        {
            self.rolling(pool)
        } else if expr
            .comparison()
            .is_some_and(|(left, ..)| matches!(left.node, Node::Pool(_) | Node::Chain(..)))
        {
            say!(self.style, "read-check", test = self.phrase(expr))
        } else if self.syntax.is_test(expr) {
            say!(self.style, "read-check-that", test = self.test(expr))
        } else {
            say!(self.style, "read-work-out", value = self.phrase(expr))
        }
    }

    /// Whether its words say that something is so.
    fn is_a_claim(expr: &Expr) -> bool {
        expr.comparison().is_some()
            || matches!(expr.node, Node::Not(_) | Node::Logic(..) | Node::Read(Measure::Has, _))
    }

    /// As something that holds or does not.
    fn test(&self, expr: &Expr) -> String {
        if Self::is_a_claim(expr) {
            return self.phrase(expr);
        }
        let key = if self.syntax.is_test(expr) { key!("read-holds") } else { key!("read-not-zero") };
        say!(self.style, key, value = self.operand(expr, u8::MAX))
    }

    fn name(&self, name: usize) -> String {
        say!(self.style, "read-name", name = &self.syntax.tables.names[name])
    }

    fn target(&self, target: &Target) -> String {
        self.style.list(&target.names().into_iter().map(|name| self.name(name)).collect_vec())
    }

    fn call(&self, function: usize, arguments: &[String]) -> String {
        let name = say!(self.style, "read-name", name = &self.syntax.tables.functions[function].name);
        if arguments.is_empty() {
            name
        } else {
            say!(self.style, "read-call", name = name, arguments = self.style.list(arguments))
        }
    }

    fn phrase(&self, expr: &Expr) -> String {
        let style = self.style;
        match &expr.node {
            Node::Number(number) => number.to_string(),
            Node::Decimal(above, below) => {
                Fraction::new(*above, *below).map(|number| style.plain_decimal(&number)).unwrap_or_default()
            }
            Node::Word(word) => say!(style, "read-word", word = &self.syntax.tables.words[*word]),
            Node::Tuple(parts) if !parts.iter().any(|part| !part.parts().is_empty()) => {
                format!("({})", parts.iter().map(|part| self.phrase(part)).join(", "))
            }
            Node::Tuple(parts) => say!(style, "read-tuple", parts = self.operands(parts)),
            Node::Name(name) => self.name(*name),
            Node::Pool(pool) => self.pool(pool),
            Node::Hand(hand) => self.hand(hand),
            Node::Read(measure, all) => self.measure(*measure, all),
            Node::Negative(inner) if inner.literal().is_some() => format!("-{}", self.phrase(inner)),
            Node::Negative(inner) => say!(style, "read-negative", value = self.operand(inner, u8::MAX)),
            Node::Not(inner) => say!(style, "read-not", test = self.clause(inner)),
            Node::Chain(first, rest) => {
                let rank = rank(rest[0].0);
                let first = self.operand(first, rank);
                let rest = rest.iter().take(LONGEST).map(|(operator, term)| {
                    format!("{} {}", self.operator(*operator), self.operand(term, rank))
                });
                [first].into_iter().chain(rest).join(" ")
            }
            Node::Logic(logic, tests) => {
                let joint =
                    say!(style, if *logic == Logic::And { key!("read-and") } else { key!("read-or") });
                tests.iter().take(LONGEST).map(|test| self.clause(test)).join(&format!(" {joint} "))
            }
            Node::If(all) => {
                let case = |pair: &[Expr]| {
                    say!(style, "read-case", yes = self.operand(&pair[1], 0), test = self.test(&pair[0]))
                };
                let cases = all.chunks_exact(2).take(LONGEST).map(case).join(", ");
                say!(style, "read-if", cases = cases, no = self.operand(&all[all.len() - 1], 0))
            }
            Node::Math(math, all) => {
                let key = match math {
                    Math::Abs => key!("read-abs"),
                    Math::Min => key!("read-min-of"),
                    Math::Max => key!("read-max-of"),
                    Math::Floor => key!("read-floor"),
                    Math::Ceil => key!("read-ceil"),
                    Math::Round => key!("read-round"),
                };
                say!(style, key, value = self.operands(all))
            }
            Node::Chance(chance) => say!(style, "read-chance", chance = self.operand(chance, u8::MAX)),
            Node::Choose(goal, all) => {
                let options = Each::among(all).map_or_else(|| self.operands(all), |each| self.each(each));
                say!(
                    style,
                    if *goal == Goal::Best { key!("read-best") } else { key!("read-worst") },
                    options = options
                )
            }
            Node::Apply(function, all) => {
                self.call(*function, &all.iter().map(|one| self.operand(one, u8::MAX)).collect_vec())
            }
            Node::Then(..) | Node::Retry(_) => {
                let (statements, result) = expr.block();
                let first =
                    statements.iter().take(MOST_LINES).map(|statement| self.statement(statement)).join("; ");
                say!(style, "read-block", first = first, value = self.phrase(result))
            }
        }
    }

    /// A test among others.
    fn clause(&self, test: &Expr) -> String {
        if matches!(test.node, Node::Logic(..) | Node::Not(_)) {
            self.bracketed(test)
        } else {
            self.test(test)
        }
    }

    fn operands(&self, all: &[Expr]) -> String {
        self.style.list(&all.iter().take(LONGEST).map(|one| self.operand(one, u8::MAX)).collect_vec())
    }

    /// In brackets, unless it is plain. A product inside a sum gets them too, since words show no precedence.
    fn operand(&self, expr: &Expr, outer: u8) -> String {
        let is_plain = match &expr.node {
            Node::Number(_) | Node::Decimal(..) | Node::Word(_) | Node::Name(_) | Node::Pool(_) => true,
            Node::Tuple(all) => all.iter().all(|part| part.parts().is_empty()),
            Node::Apply(_, all) => all.is_empty() || outer == 0,
            Node::Chain(_, rest) => outer == 0 && rank(rest[0].0) > 0,
            Node::Read(..) | Node::Hand(_) | Node::Chance(_) => outer == 0 && !Self::is_a_claim(expr),
            Node::Negative(inner) => inner.literal().is_some(),
            Node::Not(_)
            | Node::Logic(..)
            | Node::If(_)
            | Node::Math(..)
            | Node::Then(..)
            | Node::Choose(..)
            | Node::Retry(_) => false,
        };
        if is_plain { self.phrase(expr) } else { self.bracketed(expr) }
    }

    fn bracketed(&self, expr: &Expr) -> String {
        let is_block = matches!(expr.node, Node::Then(..) | Node::Retry(_));
        let was_in_brackets = self.is_in_brackets.get();
        if !was_in_brackets && !is_block {
            self.is_in_brackets.set(true);
            let words = format!("[{}]", self.phrase(expr));
            self.is_in_brackets.set(false);
            return words;
        }
        let (number, place) = (self.letters.replace(self.letters.get() + 1), self.asides.borrow().len());
        let letter = char::from(b'A' + (number % 26) as u8).to_string().repeat(number / 26 + 1);
        self.is_in_brackets.set(false);
        let key = if Self::is_a_claim(expr) { key!("read-letter-for-test") } else { key!("read-letter") };
        let aside = say!(self.style, key, letter = &letter, value = self.phrase(expr));
        self.is_in_brackets.set(was_in_brackets);
        self.asides.borrow_mut().insert(place, aside);
        letter
    }

    fn operator(&self, operator: Operator) -> String {
        let key = match operator {
            Operator::Add => key!("read-plus"),
            Operator::Subtract => key!("read-minus"),
            Operator::Multiply => key!("read-times"),
            Operator::Divide => key!("read-divided"),
            Operator::Remainder => key!("read-remainder"),
            Operator::Power => key!("read-power"),
            Operator::Compare(comparison) => return say!(self.style, "read-compare", is = name(comparison)),
        };
        say!(self.style, key)
    }
}

fn rank(operator: Operator) -> u8 {
    u8::from(!matches!(operator, Operator::Compare(_)))
}

fn name(comparison: Comparison) -> &'static str {
    match comparison {
        Comparison::Equal => "equal",
        Comparison::Unequal => "unequal",
        Comparison::Less => "less",
        Comparison::AtMost => "most",
        Comparison::More => "more",
        Comparison::AtLeast => "least",
    }
}
