//! How each part of a question is to be worked out: which of its dice go to the kernel of fair sums, and by what its
//! odds are remembered. A part is planned when it is first reached, and then never again, however many cases reach it.

use std::cell::OnceCell;

use super::analysis::{Analysis, Want};
use super::sums;
use super::syntax::{Expr, Math, Node, Operator, Syntax};
use super::value::Value;
use crate::distribution::fair::FairSum;

pub(super) struct Plan<'a> {
    pub(super) syntax: &'a Syntax,
    pub(super) analysis: &'a Analysis,
    /// The words of the question, by their numbers.
    pub(super) words: Vec<Value>,
    /// By id.
    steps: Vec<Step<'a>>,
}

#[derive(Default)]
struct Step<'a> {
    sum: OnceCell<Sum<'a>>,
    inputs: OnceCell<Vec<Input<'a>>>,
}

/// How much of a part is a sum of numbers and plain fair dice.
pub(super) enum Sum<'a> {
    All(FairSum),
    /// Those terms together, and the others.
    Part(FairSum, Vec<(Operator, &'a Expr)>),
    None,
}

/// Something that a part takes from outside.
pub(super) enum Input<'a> {
    Name(usize),
    Value(&'a Expr),
    /// Some terms of a sum.
    Sum(Vec<(Operator, &'a Expr)>),
    /// Some arguments of a `min` or a `max`.
    Extreme(Math, Vec<&'a Expr>),
}

impl<'a> Plan<'a> {
    pub(super) fn new(syntax: &'a Syntax, analysis: &'a Analysis) -> Self {
        let steps = std::iter::repeat_with(Step::default).take(syntax.parts).collect();
        Self { syntax, analysis, words: Value::words(&syntax.tables), steps }
    }

    pub(super) fn is_constant(&self, name: usize) -> bool {
        self.analysis.is_constant(name, self.syntax)
    }

    pub(super) fn sum(&self, expr: &'a Expr) -> &Sum<'a> {
        if !expr.is_costly {
            return &Sum::None;
        }
        self.steps[expr.id].sum.get_or_init(|| match (sums::fair(expr), &expr.node) {
            (Some(all), _) => Sum::All(all),
            (None, Node::Chain(first, rest)) => {
                sums::split(first, rest).map_or(Sum::None, |(fair, others)| Sum::Part(fair, others))
            }
            (None, _) => Sum::None,
        })
    }

    /// What a part takes from outside itself. That is not the names that it uses, but the values of the plain
    /// arithmetic around them: `(min(a, 3))d6` is the same for every `a` from 3 up, and the rest of a block that only
    /// adds `a` and `b` to its own dice is the same whenever `a + b` is.
    pub(super) fn inputs(&self, expr: &'a Expr) -> &[Input<'a>] {
        self.steps[expr.id].inputs.get_or_init(|| {
            let mut finder =
                Finder { analysis: self.analysis, outer: self.analysis.names.free(expr), inputs: Vec::new() };
            finder.find(expr);
            finder.inputs
        })
    }
}

/// Finds the inputs of a part.
struct Finder<'a> {
    analysis: &'a Analysis,
    /// The names that the part takes from outside.
    outer: &'a [usize],
    inputs: Vec<Input<'a>>,
}

impl<'a> Finder<'a> {
    /// Whether it is arithmetic on names from outside that are sure to be single values.
    fn is_plain(&self, expr: &Expr) -> bool {
        let is_sure = |name: usize| {
            self.outer.contains(&name)
                && self.analysis.usage.wants[name] == Want::Total
                && !self.analysis.usage.is_read_once(name)
        };
        !expr.is_costly
            && if let Node::Name(name) = expr.node {
                is_sure(name)
            } else {
                expr.parts().into_iter().all(|part| self.is_plain(part))
            }
    }

    fn name(&mut self, name: usize) {
        if self.outer.contains(&name)
            && !self.inputs.iter().any(|input| matches!(input, Input::Name(known) if *known == name))
        {
            self.inputs.push(Input::Name(name));
        }
    }

    fn find(&mut self, expr: &'a Expr) {
        let varies = |expr: &Expr| !self.analysis.names.free(expr).is_empty();
        let is_input = |expr: &Expr| self.is_plain(expr) && varies(expr);
        let mut parts = expr.parts();
        if let Node::Name(name) = expr.node {
            return self.name(name);
        } else if self.is_plain(expr) {
            return self.inputs.extend(varies(expr).then_some(Input::Value(expr)));
        } else if let Node::Apply(function, _) = expr.node {
            self.analysis.names.captured[function].iter().for_each(|&name| self.name(name));
        } else if let Node::Chain(first, rest) = &expr.node
            && matches!(rest[0].0, Operator::Add | Operator::Subtract)
            && parts.iter().filter(|part| is_input(part)).count() > 1
        {
            let terms = [(Operator::Add, &**first)]
                .into_iter()
                .chain(rest.iter().map(|(operator, term)| (*operator, term)));
            let input = Input::Sum(terms.filter(|(_, term)| is_input(term)).collect());
            parts.retain(|part| !is_input(part));
            self.inputs.push(input);
        } else if let Node::Math(math @ (Math::Min | Math::Max), all) = &expr.node
            && parts.iter().any(|part| is_input(part))
        {
            let input = Input::Extreme(*math, all.iter().filter(|part| self.is_plain(part)).collect());
            parts.retain(|part| !self.is_plain(part));
            self.inputs.push(input);
        }
        parts.into_iter().for_each(|part| self.find(part));
    }
}
