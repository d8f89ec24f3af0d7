//! A question as it was written.
#![allow(missing_docs, reason = "the names are those of the manual")]

mod numbering;
mod pools;

use std::ops::Range;
use std::sync::Arc;

pub use self::pools::{Die, Faces, Members, Pool, Run, Weight};
pub use super::builtins::Function;
pub use super::hint::{Elsewhere, Hint, HintKind};
pub use crate::distribution::Comparison;
pub use crate::pool::modifier::{Counting, Explosion, Keep, Modifier, Point};

/// One answer of a question, inside the statements that it shares with the others.
#[derive(Clone, Debug)]
pub struct Syntax {
    pub root: Expr,
    pub tables: Arc<Tables>,
    /// How many of the root's statements are the question's. Any others are this answer's own.
    pub shared: usize,
    /// The bytes of the text that hold the answer, without its label.
    pub answer: Range<usize>,
    /// How many parts its trees have. Their ids are below this.
    pub(super) parts: usize,
}

/// What the tree refers to by number.
#[derive(Clone, Debug, Default)]
pub struct Tables {
    /// Every name that a `let`, a parameter or a `for` gives, even if an earlier one is spelled alike.
    pub names: Vec<String>,
    /// As first written, in that order.
    pub words: Vec<String>,
    pub functions: Vec<Definition>,
    /// How many parts the bodies of the functions have.
    pub(super) parts: usize,
}

#[derive(Clone, Debug)]
pub struct Definition {
    pub name: String,
    pub parameters: Vec<usize>,
    pub body: Expr,
}

/// A part of a question, and the bytes of the text that it covers.
#[derive(Clone, Debug)]
pub struct Expr {
    pub node: Node,
    pub span: Range<usize>,
    /// Its number among the parts of its [`Syntax`], by which the analysis and the plan know it.
    pub(super) id: usize,
    /// Whether it is more than arithmetic on names and constants: it has dice, a hand or a call in it.
    pub(super) is_costly: bool,
}

#[derive(Clone, Debug)]
pub enum Node {
    Number(i64),
    /// A decimal, a percentage or a face such as `1/3`, as a fraction that may not be in lowest terms.
    Decimal(i64, i64),
    Word(usize),
    Tuple(Vec<Expr>),
    Name(usize),
    Negative(Box<Expr>),
    Not(Box<Expr>),
    /// Operations of one rank, from the left. A comparison or a power has only one.
    Chain(Box<Expr>, Vec<(Operator, Expr)>),
    Logic(Logic, Vec<Expr>),
    /// Tests and values in turn, and a last value.
    If(Vec<Expr>),
    Math(Math, Vec<Expr>),
    Chance(Box<Expr>),
    Pool(Box<Pool>),
    Hand(Box<Hand>),
    /// `[[X]]`.
    Total(Box<Expr>),
    /// A built-in function that works out all its arguments first.
    Call(Function, Vec<Expr>),
    /// A call of the function with this number.
    Apply(usize, Vec<Expr>),
    /// Several options, or one each.
    Choose(Goal, Vec<Expr>),
    /// A statement, and the rest of its block.
    Then(Box<Statement>, Box<Expr>),
    /// A block that has a `given` among its statements.
    Retry(Written, Box<Expr>),
}

/// How a block that is rolled again was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Written {
    Given,
    /// `let x = ROLL until TEST` gives `x` the block `let x = ROLL; given TEST; x`.
    Until,
}

#[derive(Clone, Debug)]
pub enum Statement {
    Let(Target, Expr),
    /// The function with this number is defined here.
    Define(usize),
    Given(Expr),
}

/// What a `let` or a `for` names.
#[derive(Clone, Debug)]
pub enum Target {
    Name(usize),
    Parts(Vec<Target>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
    Compare(Comparison),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Logic {
    And,
    Or,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Best,
    Worst,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Math {
    Abs,
    Min,
    Max,
    Floor,
    Ceil,
    Round,
}

/// What gives a hand, other than dice and built-in functions.
#[derive(Clone, Debug)]
pub enum Hand {
    Deck(Vec<Faces>),
    Only(Expr, Comparison, Expr),
    Each(Each),
}

#[derive(Clone, Debug)]
pub struct Each {
    pub body: Expr,
    pub target: Target,
    pub source: Source,
    pub filter: Option<Expr>,
}

/// What an [`Each`] goes over.
#[derive(Clone, Debug)]
pub enum Source {
    Members(Expr),
    Numbers(Expr, Expr),
    /// Every different part of a hand.
    Subsets(Expr),
}

impl Expr {
    pub(super) fn new(node: Node, span: Range<usize>) -> Self {
        let mut expr = Self { node, span, id: 0, is_costly: false };
        expr.is_costly = match expr.node {
            Node::Chance(_)
            | Node::Pool(_)
            | Node::Hand(_)
            | Node::Total(_)
            | Node::Call(..)
            | Node::Apply(..)
            | Node::Then(..)
            | Node::Retry(..)
            | Node::Choose(..) => true,
            Node::Number(_) | Node::Decimal(..) | Node::Word(_) | Node::Name(_) => false,
            Node::Tuple(_)
            | Node::Negative(_)
            | Node::Not(_)
            | Node::Chain(..)
            | Node::Logic(..)
            | Node::If(_)
            | Node::Math(..) => expr.parts().iter().any(|part| part.is_costly),
        };
        expr
    }

    /// The number, if that is all it is.
    pub fn literal(&self) -> Option<i64> {
        if let Node::Number(number) = self.node { Some(number) } else { None }
    }

    /// Its two parts, if it is a decimal, a percentage, or one whole number over another.
    pub fn written_fraction(&self) -> Option<(i64, i64)> {
        if let Node::Decimal(above, below) = self.node {
            return Some((above, below));
        }
        let Node::Chain(above, rest) = &self.node else { return None };
        if let [(Operator::Divide, below)] = &rest[..] { above.literal().zip(below.literal()) } else { None }
    }

    /// The two sides and the sign, if it is a comparison.
    pub fn comparison(&self) -> Option<(&Self, Comparison, &Self)> {
        let Node::Chain(left, rest) = &self.node else { return None };
        if let [(Operator::Compare(comparison), right)] = &rest[..] {
            Some((left, *comparison, right))
        } else {
            None
        }
    }

    /// The function and its arguments, if it is a [`Node::Call`].
    pub fn call(&self) -> Option<(Function, &[Self])> {
        if let Node::Call(function, arguments) = &self.node { Some((*function, arguments)) } else { None }
    }

    /// Whether it is a deck, a selection, an each, or a built-in function that gives a hand.
    pub fn makes_a_hand(&self) -> bool {
        matches!(self.node, Node::Hand(_))
            || self.call().is_some_and(|(function, _)| function.gives().is_a_hand())
    }

    /// Whether it, or anything inside it, passes a test.
    pub(super) fn has(&self, test: impl Fn(&Node) -> bool) -> bool {
        let mut has = false;
        self.visit(&mut |part| has |= test(&part.node));
        has
    }

    /// Whether one of some names is written in it.
    pub(super) fn mentions(&self, names: &[usize]) -> bool {
        self.has(|node| matches!(node, Node::Name(name) if names.contains(name)))
    }

    /// Whether it is another part, or gives that one's value as its own after some statements and tests.
    pub(super) fn passes_on(&self, other: &Self) -> bool {
        self.id == other.id
            || matches!(&self.node, Node::Then(_, rest) | Node::Retry(_, rest) if rest.passes_on(other))
            || matches!(&self.node, Node::If(all) if all.chunks(2).any(|branch| branch[branch.len() - 1].passes_on(other)))
    }

    /// The statements of a block, and what it ends with. Anything else is a block with none.
    pub fn block(&self) -> (Vec<&Statement>, &Self) {
        let (mut statements, mut rest) = (Vec::new(), self);
        if let Node::Retry(_, block) = &rest.node {
            rest = block;
        }
        while let Node::Then(statement, later) = &rest.node {
            statements.push(&**statement);
            rest = later;
        }
        (statements, rest)
    }

    /// The block of some statements that ends with this.
    pub(super) fn after(self, statements: Vec<Statement>) -> Self {
        let has_a_given = statements.iter().any(|statement| matches!(statement, Statement::Given(_)));
        let span = self.span.clone();
        let then = |rest, statement| Self::new(Node::Then(Box::new(statement), Box::new(rest)), span.clone());
        let block = statements.into_iter().rev().fold(self, then);
        if has_a_given { Self::new(Node::Retry(Written::Given, Box::new(block)), span) } else { block }
    }

    /// The expressions directly inside it. A function's body is not inside its definition or its calls.
    pub fn parts(&self) -> Vec<&Self> {
        match &self.node {
            Node::Number(_) | Node::Decimal(..) | Node::Word(_) | Node::Name(_) => Vec::new(),
            Node::Negative(inner)
            | Node::Not(inner)
            | Node::Chance(inner)
            | Node::Total(inner)
            | Node::Retry(_, inner) => {
                vec![inner]
            }
            Node::Tuple(all)
            | Node::Logic(_, all)
            | Node::If(all)
            | Node::Math(_, all)
            | Node::Call(_, all)
            | Node::Choose(_, all)
            | Node::Apply(_, all) => all.iter().collect(),
            Node::Chain(first, rest) => {
                [&**first].into_iter().chain(rest.iter().map(|(_, term)| term)).collect()
            }
            Node::Pool(pool) => pool.parts(),
            Node::Hand(hand) => match &**hand {
                Hand::Deck(faces) => faces.iter().flat_map(Faces::parts).collect(),
                Hand::Only(hand, _, other) => vec![hand, other],
                Hand::Each(each) => {
                    each.source.parts().into_iter().chain(&each.filter).chain([&each.body]).collect()
                }
            },
            Node::Then(statement, rest) => match &**statement {
                Statement::Let(_, value) | Statement::Given(value) => vec![value, rest],
                Statement::Define(_) => vec![rest],
            },
        }
    }

    /// Calls a function on it and on everything inside it, outer parts first.
    pub fn visit<'a>(&'a self, function: &mut impl FnMut(&'a Self)) {
        function(self);
        self.parts().into_iter().for_each(|part| part.visit(function));
    }
}

impl Syntax {
    /// Whether the answer has a `given` that the question's other answers do not.
    pub fn has_own_given(&self) -> bool {
        self.root.block().0[self.shared..].iter().any(|statement| matches!(statement, Statement::Given(_)))
    }

    /// Whether it has a `best` or a `worst`.
    pub fn has_choices(&self) -> bool {
        self.trees().any(|tree| tree.has(|node| matches!(node, Node::Choose(..))))
    }

    /// Each `best` and `worst`.
    pub fn choices(&self) -> Vec<&Expr> {
        let mut choices = Vec::new();
        for tree in self.trees() {
            tree.visit(&mut |expr| choices.extend(matches!(expr.node, Node::Choose(..)).then_some(expr)));
        }
        choices
    }

    /// If the answer is written as a tuple: each part, with its name if it is just a name.
    pub fn written_parts(&self) -> Vec<(&Expr, Option<&str>)> {
        let Node::Tuple(parts) = &self.root.block().1.node else { return Vec::new() };
        let name = |part: &Expr| {
            if let Node::Name(name) = part.node { Some(self.tables.names[name].as_str()) } else { None }
        };
        parts.iter().map(|part| (part, name(part))).collect()
    }

    /// Whether a name is given by a statement of the outermost block.
    pub(super) fn is_outermost(&self, name: usize) -> bool {
        let statements = self.root.block().0;
        statements
            .iter()
            .any(|statement| matches!(statement, Statement::Let(Target::Name(own), _) if *own == name))
    }

    /// The root, and the body of every function.
    pub fn trees(&self) -> impl Iterator<Item = &Expr> {
        [&self.root].into_iter().chain(self.tables.functions.iter().map(|function| &function.body))
    }
}

impl Target {
    pub fn names(&self) -> Vec<usize> {
        match self {
            Self::Name(name) => vec![*name],
            Self::Parts(parts) => parts.iter().flat_map(Self::names).collect(),
        }
    }
}

impl Each {
    /// The each that a choice goes over, if that is its only argument.
    pub fn among(options: &[Expr]) -> Option<&Self> {
        let [Expr { node: Node::Hand(hand), .. }] = options else { return None };
        if let Hand::Each(each) = &**hand { Some(each) } else { None }
    }
}

impl Source {
    pub(super) fn parts(&self) -> Vec<&Expr> {
        match self {
            Self::Members(hand) | Self::Subsets(hand) => vec![hand],
            Self::Numbers(low, high) => vec![low, high],
        }
    }
}
