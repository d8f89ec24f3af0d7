//! A program as it was written. Variables and the shapes of functions are numbered.

use std::ops::Range;

use crate::distribution::Comparison;

#[derive(Clone, Debug, Default)]
pub(super) struct Syntax {
    pub(super) statements: Block,
    pub(super) variables: Vec<String>,
    /// A shape is a function's words, with `?` for each parameter.
    pub(super) shapes: Vec<String>,
    pub(super) functions: Vec<Function>,
}

pub(super) type Block = Vec<Statement>;

#[derive(Clone, Debug)]
pub(super) struct Function {
    pub(super) shape: usize,
    pub(super) parameters: Vec<usize>,
    pub(super) kinds: Vec<Kind>,
    pub(super) body: Block,
    /// How deeply its body nests, which bounds the stack that one call needs.
    pub(super) nesting: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Number,
    Sequence,
    Dice,
    Any,
}

#[derive(Clone, Debug)]
pub(super) enum Statement {
    Assign(usize, Expr),
    /// The name is the place of its text, inside the quotes.
    Output(Expr, Option<Range<usize>>),
    LowestFirst(bool),
    ExplodeDepth(Expr),
    FunctionDepth(Expr),
    Define(usize),
    Loop(usize, Expr, Block),
    If(Vec<(Expr, Block)>, Block),
    Result(Expr),
}

#[derive(Clone, Debug)]
pub(super) struct Expr {
    pub(super) node: Node,
    pub(super) span: Range<usize>,
}

#[derive(Clone, Debug)]
pub(super) enum Node {
    Number(i64),
    Variable(usize),
    Prefix(Prefix, Box<Expr>),
    /// Operations of one rank, from the left.
    Chain(Box<Expr>, Vec<(Operator, Expr)>),
    Sequence(Vec<Item>),
    Call(usize, Vec<Expr>),
    /// Something that uses no variable and no function, with a number under which its value is kept.
    Fixed(usize, Box<Expr>),
}

#[derive(Clone, Debug)]
pub(super) struct Item {
    pub(super) value: Expr,
    pub(super) up_to: Option<Expr>,
    pub(super) times: Option<Expr>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Prefix {
    Die,
    Plus,
    Minus,
    Not,
    Length,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Operator {
    Dice,
    At,
    Power,
    Multiply,
    Divide,
    Add,
    Subtract,
    Compare(Comparison),
    And,
    Or,
}

impl Expr {
    /// Whether the last thing that it does is to compare, or to join or deny tests.
    pub(super) fn is_test(&self) -> bool {
        match &self.node {
            Node::Chain(_, rest) => {
                matches!(rest.last(), Some((Operator::Compare(_) | Operator::And | Operator::Or, _)))
            }
            Node::Prefix(prefix, _) => *prefix == Prefix::Not,
            Node::Fixed(_, inner) => inner.is_test(),
            Node::Number(_) | Node::Variable(_) | Node::Sequence(_) | Node::Call(..) => false,
        }
    }

    pub(super) fn parts(&self) -> Vec<&Self> {
        match &self.node {
            Node::Number(_) | Node::Variable(_) | Node::Fixed(..) => Vec::new(),
            Node::Prefix(_, inner) => vec![inner],
            Node::Chain(first, rest) => {
                [&**first].into_iter().chain(rest.iter().map(|(_, operand)| operand)).collect()
            }
            Node::Sequence(items) => items
                .iter()
                .flat_map(|item| [&item.value].into_iter().chain(&item.up_to).chain(&item.times))
                .collect(),
            Node::Call(_, arguments) => arguments.iter().collect(),
        }
    }
}
