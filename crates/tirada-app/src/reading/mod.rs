//! A roll in words, so that whoever typed it can see which meaning was taken.
//!
//! Each statement has a sentence. A part is put as `steps` to follow, as a `test` that holds or not, or as a `phrase` for its
//! value. Words show no precedence, so parentheses say what belongs together.

mod dice;
mod hands;
mod steps;
mod values;

use itertools::Itertools;
use tirada::Roll;
use tirada::internal::syntax::{Comparison, Expr, Statement, Syntax, Target};
use tirada::internal::{Analysis, analysis_of, syntax_of};
use tirada::question::Question;

use crate::style::Style;

/// A line longer than this helps nobody, and nor do more lines than this.
const LONGEST: usize = 700;
const MOST_LINES: usize = 40;

pub(super) fn reading(roll: &Roll, style: Style) -> Vec<String> {
    let (statements, answer) = statements_and_answer(roll, style);
    [statements, answer].concat()
}

/// The lines of the statements that a question's answers share, and those of this answer.
pub(super) fn statements_and_answer(roll: &Roll, style: Style) -> (Vec<String>, Vec<String>) {
    let reader = Reader::new(roll, style);
    let (statements, answer) = reader.syntax.root.block();
    let (shared, own) = statements.split_at(reader.syntax.shared);
    let lines = |statements: &[&Statement]| {
        let lines =
            statements.iter().take(MOST_LINES).map(|statement| sentence(&reader.statement(statement)));
        lines.chain((statements.len() > MOST_LINES).then(|| "…".into())).collect_vec()
    };
    let (known, own): (Vec<&Expr>, Vec<&Statement>) =
        own.iter().partition_map(|&statement| match statement {
            Statement::Given(test) => itertools::Either::Left(test),
            Statement::Let(..) | Statement::Define(_) => itertools::Either::Right(statement),
        });
    let steps = reader.steps(answer, reader.analysis.is_test(answer));
    let last = match &known[..] {
        [] => steps,
        [test] => say!(style, "read-knowing", test = reader.test(test), steps = steps),
        _ => say!(
            style,
            "read-knowing",
            test = style.list(&known.iter().map(|test| reader.clause(test)).collect_vec()),
            steps = steps
        ),
    };
    (lines(shared), [lines(&own), vec![sentence(&last)]].concat())
}

/// What each `best` and `worst` of a roll knows.
pub(super) fn choices(roll: &Roll, style: Style) -> Vec<String> {
    let reader = Reader::new(roll, style);
    reader
        .syntax
        .choices()
        .into_iter()
        .map(|choice| sentence(&say!(style, "read-choice", when = reader.when_chosen(choice))))
        .collect()
}

/// The reading of a text that is a question. Of several rolls, the first is read.
pub(crate) fn reading_of_text(text: &str, style: Style) -> Option<String> {
    let question = Question::parse(text).ok()?;
    let (words, count) = (reading(&question.rolls()[0], style).join(" "), question.rolls().len());
    Some(if count == 1 { words } else { say!(style, "first-of-sweep", count = count, reading = words) })
}

fn sentence(words: &str) -> String {
    let mut letters = words.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    let mut sentence: String = first.chain(letters.by_ref().take(LONGEST)).collect();
    sentence.push(if letters.next().is_some() { '…' } else { '.' });
    sentence
}

struct Reader<'a> {
    style: Style,
    text: &'a str,
    syntax: &'a Syntax,
    analysis: &'a Analysis,
}

impl<'a> Reader<'a> {
    fn new(roll: &'a Roll, style: Style) -> Self {
        Self { style, text: roll.text(), syntax: syntax_of(roll), analysis: analysis_of(roll) }
    }

    fn name(&self, name: usize) -> String {
        say!(self.style, "read-name", name = &self.syntax.tables.names[name])
    }

    fn names(&self, names: &[usize]) -> String {
        self.style.list(&names.iter().map(|&name| self.name(name)).collect_vec())
    }

    fn target(&self, target: &Target) -> String {
        self.names(&target.names())
    }

    fn call(&self, function: usize, arguments: &[String]) -> String {
        let name = say!(self.style, "read-name", name = &self.syntax.tables.functions[function].name);
        if arguments.is_empty() {
            name
        } else {
            say!(self.style, "read-call", name = name, arguments = self.style.list(arguments))
        }
    }

    fn when_chosen(&self, choice: &Expr) -> String {
        match &self.analysis.random_names(choice).collect_vec()[..] {
            [] => say!(self.style, "read-chosen-blind"),
            known => say!(self.style, "read-chosen-knowing", names = self.names(known)),
        }
    }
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
