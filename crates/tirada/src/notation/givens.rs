//! Refuses a `given` that could mean two things: to say what is known, or to roll something again.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::analysis::{Analysis, Calls};
use super::edits::{edited, fresh_name};
use super::lexical::Layers;
use super::syntax::{Expr, Node, Statement, Syntax, Written};
use crate::error::{Error, ErrorKind, Result};

/// `answers` are all those of the question, and `syntax` is the one to check.
pub(super) fn check(
    text: &str,
    layers: &Layers,
    answers: &[&Syntax],
    syntax: &Syntax,
    analysis: &Analysis,
) -> Result<()> {
    let checker = Checker { text, layers, answers, syntax, analysis };
    let calls = [Calls::Plain].into_iter().chain(analysis.recursion.calls.iter().copied());
    for (tree, calls) in syntax.trees().zip(calls) {
        let mut blocks = Vec::new();
        tree.visit(&mut |expr| {
            blocks.extend(matches!(expr.node, Node::Retry(Written::Given, _)).then_some(expr));
        });
        for block in blocks {
            if block.id == syntax.root.id {
                checker.outermost()
            } else {
                checker.inner(block, calls != Calls::Plain)
            }?;
        }
    }
    Ok(())
}

/// The statements of a block, each with where it starts.
fn placed(block: &Expr) -> Vec<(usize, &Statement)> {
    let (mut rest, mut statements) =
        (if let Node::Retry(_, inner) = &block.node { inner } else { block }, Vec::new());
    while let Node::Then(statement, later) = &rest.node {
        statements.push((rest.span.start, &**statement));
        rest = later;
    }
    statements
}

struct Checker<'a> {
    text: &'a str,
    layers: &'a Layers,
    answers: &'a [&'a Syntax],
    syntax: &'a Syntax,
    analysis: &'a Analysis,
}

impl<'a> Checker<'a> {
    /// `given 2d6 >= 10; 2d6` tests other dice than those that it asks about.
    fn outermost(&self) -> Result<()> {
        for (place, (start, statement)) in placed(&self.syntax.root).into_iter().enumerate() {
            if let Statement::Given(test) = statement
                && self.analysis.rolls(test)
                && self.analysis.random_names(test).next().is_none()
            {
                let fix = if place < self.syntax.shared {
                    self.with_a_name(test, start, self.answers)
                } else {
                    self.with_a_name(test, self.syntax.answer.start, &[self.syntax])
                };
                return Err(fix
                    .into_iter()
                    .fold(ErrorKind::AmbiguousGiven.at(test.span.clone()), Error::or_try));
            }
        }
        Ok(())
    }

    /// The parts that roll something, outer ones first.
    fn rolling(&self, expr: &'a Expr) -> Vec<&'a Expr> {
        let mut parts = Vec::new();
        expr.visit(&mut |part| parts.extend(self.analysis.rolls_here(part).then_some(part)));
        parts
    }

    /// The text with a `let`, at `start`, for some dice that a test and the answers both spell.
    fn with_a_name(&self, test: &'a Expr, start: usize, answers: &[&'a Syntax]) -> Option<String> {
        let spelling =
            |part: &Expr| self.layers.code[part.span.clone()].to_lowercase().replace(char::is_whitespace, "");
        let twins = |dice: &Expr| -> Vec<&Expr> {
            let twin = |answer: &&'a Syntax| {
                self.rolling(answer.root.block().1).into_iter().find(|part| spelling(part) == spelling(dice))
            };
            answers.iter().filter_map(twin).collect()
        };
        let tested = self.rolling(test);
        let dice = *tested.iter().find(|dice| !twins(dice).is_empty()).or(tested.first())?;
        let name = fresh_name(self.text);
        let uses = twins(dice).into_iter().chain([dice]).map(|part| (part.span.clone(), name.clone()));
        let statement = (start..start, format!("let {name} = {}; ", &self.text[dice.span.clone()]));
        Some(edited(self.text, [statement].into_iter().chain(uses).collect()))
    }

    /// Such a block is rolled again, which changes nothing unless its test and its value depend on a roll of its own. In a
    /// function that calls itself it does change something, but only one step, where the whole game is as likely to be meant.
    fn inner(&self, block: &'a Expr, calls_itself: bool) -> Result<()> {
        let statements = placed(block);
        // For each name, the places of the statements whose rolls it depends on.
        let mut rolls: BTreeMap<usize, BTreeSet<usize>> = BTreeMap::new();
        let behind = |expr: &Expr, rolls: &BTreeMap<usize, BTreeSet<usize>>| -> BTreeSet<usize> {
            self.analysis
                .names
                .free(expr)
                .iter()
                .filter_map(|name| rolls.get(name))
                .flatten()
                .copied()
                .collect()
        };
        let mut tests = Vec::new();
        for (place, (_, statement)) in statements.iter().enumerate() {
            match statement {
                Statement::Let(target, value) => {
                    let mut own = behind(value, &rolls);
                    own.extend(self.analysis.rolls(value).then_some(place));
                    rolls.extend(target.names().into_iter().map(|name| (name, own.clone())));
                }
                Statement::Given(test) => tests.push((place, test, behind(test, &rolls))),
                Statement::Define(_) => {}
            }
        }
        // One test can tie the rolls of another to the value.
        let mut tied = behind(block.block().1, &rolls);
        while let Some(test) = tests.iter().position(|(.., own)| !calls_itself && !own.is_disjoint(&tied)) {
            tied.extend(tests.remove(test).2);
        }
        let Some(&(place, test, _)) = tests.first() else { return Ok(()) };
        let given = statements[place].0..self.after_statement(test.span.end);
        let written =
            self.layers.code[given.start + "given".len()..given.end].trim().trim_end_matches(';').trim_end();
        let fixes = [
            self.with_until(&statements[..place], test, &given, written),
            self.as_known(block, &given, written),
        ];
        Err(fixes
            .into_iter()
            .flatten()
            .fold(ErrorKind::AmbiguousGiven.at(given.start..test.span.end), Error::or_try))
    }

    fn semicolon(&self, from: usize) -> usize {
        self.layers.bare[from..].find(';').map_or(self.text.len(), |at| from + at)
    }

    /// Past the next semicolon, and the spaces after it.
    fn after_statement(&self, from: usize) -> usize {
        let rest = self.text.get(self.semicolon(from) + 1..).unwrap_or("");
        self.text.len() - rest.trim_start().len()
    }

    /// The text where the last roll that a test reads is rolled again.
    fn with_until(
        &self,
        above: &[(usize, &Statement)],
        test: &Expr,
        given: &Range<usize>,
        written: &str,
    ) -> Option<String> {
        let read = self.analysis.names.free(test);
        let value = above.iter().rev().find_map(|(_, statement)| match statement {
            Statement::Let(target, value) if self.analysis.rolls(value) => {
                target.names().iter().any(|name| read.contains(name)).then_some(value)
            }
            Statement::Let(..) | Statement::Given(_) | Statement::Define(_) => None,
        })?;
        let end = self.semicolon(value.span.end);
        Some(edited(self.text, vec![(end..end, format!(" until {written}")), (given.clone(), String::new())]))
    }

    /// The text where the block's statements, up to a `given`, stand outside it and say what is known.
    fn as_known(&self, block: &Expr, given: &Range<usize>, written: &str) -> Option<String> {
        let (moved, answer) = (block.span.start..given.end, &self.syntax.answer);
        let lets = &self.text[moved.start..given.start];
        let mut edits = if answer.contains(&moved.start) {
            vec![
                (answer.start..answer.start, lets.into()),
                (answer.end..answer.end, format!(" given {written}")),
            ]
        } else {
            let start = placed(&self.syntax.root)
                .into_iter()
                .map(|(start, _)| start)
                .rfind(|&start| start < moved.start)?;
            // A function rolls afresh at each call, which its statements would no longer do.
            let is_in_a_function = self.syntax.trees().skip(1).any(|body| body.span.contains(&moved.start));
            if is_in_a_function && !lets.is_empty() {
                return None;
            }
            vec![(start..start, self.text[moved.clone()].into())]
        };
        edits.push((moved, String::new()));
        Some(edited(self.text, edits))
    }
}
