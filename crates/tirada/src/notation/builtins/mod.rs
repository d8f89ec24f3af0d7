//! The built-in functions. Each is one entry of `table`, from which the parser, the analysis, the roller, the general
//! method, the editor's completion and the manual's reference all take it.

mod operands;
mod table;

use std::ops::RangeInclusive;

pub(super) use operands::{Dealer, Member, Operands, Yield};
pub use table::Function;

use super::syntax::{Goal, Math};
use crate::error::Result;

/// The entry of a built-in function.
pub struct Builtin {
    /// As it is written, in lower case.
    pub name: &'static str,
    /// Any further arguments are like the last.
    pub parameters: &'static [Parameter],
    /// How many arguments it takes.
    pub arguments: RangeInclusive<usize>,
    pub(super) form: Form,
}

impl Builtin {
    /// The key of one of its messages: `about` for its help, and `read` for its reading in words.
    pub fn key(&self, kind: &str) -> String {
        format!("{kind}-{}", self.name.replace('_', "-"))
    }
}

/// One argument of a built-in function.
pub struct Parameter {
    /// What its help and its reading call it.
    pub name: &'static str,
    /// What it must be.
    pub takes: Takes,
    /// The editor fills this in, so that a completed call has an answer at once. Its templates allow no braces here.
    pub example: &'static str,
}

/// What an argument must be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Takes {
    /// One value. A hand stands for its total.
    Value,
    /// A hand.
    Hand,
    /// A hand or one value, to be looked for in the first argument.
    Sought,
}

/// What the parser makes of a call.
#[derive(Clone, Copy)]
pub(super) enum Form {
    /// A function of its arguments' values.
    Plain(Gives, Meaning),
    /// One that also deals. How many members it deals, and from how many, must not depend on which come up.
    Dealing(Gives, Meaning),
    // The rest have nodes of their own: they are arithmetic, take an argument apart, or leave some unrolled.
    Math(Math),
    If,
    Chance,
    Choose(Goal),
    Pool,
    Only,
}

/// What a function gives when all its arguments are known.
pub(super) type Meaning = fn(&mut Operands) -> Result<Yield>;

/// What is sure of a function's result, whatever its arguments. The bounds on estimates rest on this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Gives {
    /// 1 for yes and 0 for no.
    Test,
    /// A whole number from 0 to the size of its first hand.
    Count,
    /// A value made of parts or members of its first argument, each used once at most.
    Parts,
    /// Any other value.
    Value,
    /// A hand with some members of the argument at this place.
    Members(usize),
    /// A hand with one part of each member of its first argument.
    PartOfEach,
    /// A hand of counts that add up to the size of its first hand.
    Counts,
    /// A standard pack of cards.
    Pack,
}

impl Gives {
    pub(super) fn is_a_hand(self) -> bool {
        matches!(self, Self::Members(_) | Self::PartOfEach | Self::Counts | Self::Pack)
    }
}

impl Function {
    /// `name` is in lower case.
    pub(super) fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|function| function.entry().name == name)
    }

    /// No name can be one of the first functions. A name in scope hides any later one, so that a new function changes
    /// the meaning of no text.
    pub(super) fn is_reserved(self) -> bool {
        self <= Self::Pool
    }

    /// What the argument at some place must be.
    pub fn takes(self, place: usize) -> Takes {
        let parameters = self.entry().parameters;
        parameters[place.min(parameters.len() - 1)].takes
    }

    /// Whether its calls are [`Node::Call`](super::syntax::Node::Call)s.
    pub fn is_plain(self) -> bool {
        self.plain().is_some()
    }

    pub(super) fn deals(self) -> bool {
        matches!(self.entry().form, Form::Dealing(..))
    }

    pub(super) fn gives(self) -> Gives {
        self.plain().map_or(Gives::Value, |(gives, _)| gives)
    }

    pub(super) fn apply(self, operands: &mut Operands) -> Result<Yield> {
        self.plain().expect("any other function has a node of its own").1(operands)
    }

    fn plain(self) -> Option<(Gives, Meaning)> {
        if let Form::Plain(gives, meaning) | Form::Dealing(gives, meaning) = self.entry().form {
            Some((gives, meaning))
        } else {
            None
        }
    }
}
