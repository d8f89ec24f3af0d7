//! The code that a game is compiled to. Running it from a site, with that site's key in its registers, gives one node's edges.

use std::ops::Range;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::keys::Keys;
use super::words::{FAILED, Word};
use crate::markov::game::arena::Turn;
use crate::notation::syntax::{Comparison, Expr, Math, Operator};

pub(super) type Register = u32;

/// The register that holds 0.
pub(super) const ZERO: Register = 0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Arithmetic {
    Add,
    Subtract,
    Multiply,
    Remainder,
    Min,
    Max,
    /// `floor(a / b)`, with no fraction on the way.
    Quotient,
    Compare(Comparison),
    /// These two are left to the plain arithmetic of values.
    Other(Operator),
    Unary(Math),
}

#[derive(Clone, Copy)]
pub(super) enum Op {
    Copy {
        to: Register,
        from: Register,
    },
    Work {
        how: Arithmetic,
        to: Register,
        a: Register,
        b: Register,
    },
    /// Goes to `otherwise` unless the comparison holds.
    Compare {
        how: Comparison,
        a: Register,
        b: Register,
        otherwise: u32,
    },
    /// Goes to `otherwise` if the test is 0.
    Test {
        test: Register,
        otherwise: u32,
    },
    Jump(u32),
    /// Takes the one value that a table has for its keys.
    Look {
        table: u32,
        keys: u32,
        to: Register,
    },
    /// Goes on once for each outcome or option that a table has for its keys.
    Each {
        table: u32,
        keys: u32,
        to: Register,
    },
    /// Goes on once from each of the next so many operations.
    Options(u32),
    /// The rest end a path. This one gives an edge to the node of a site.
    Go {
        site: u32,
        keys: u32,
        amount: Register,
        is_negated: bool,
    },
    End {
        amount: Register,
    },
    Reject,
}

/// A part of the question whose every set of values is a node.
pub(super) struct Site<'a> {
    pub(super) expr: &'a Expr,
    pub(super) turn: Turn,
    /// The names of its key, which has the registers from `first` on.
    pub(super) names: Vec<usize>,
    pub(super) first: Register,
    pub(super) start: u32,
    /// Where some names are outer: whether it does more with them than test them and pass them on.
    pub(super) is_a_port: bool,
    /// For a gated choice: a site that has an edge for each option that it offers in a context.
    pub(super) offers: Option<u32>,
    pub(super) nodes: Keys,
}

/// What only the slow paths need to know of an operation.
#[derive(Clone, Default)]
pub(super) struct Origin {
    /// Where its error is placed. Without one, it gives a word that says that it failed.
    pub(super) span: Option<Range<usize>>,
    /// For a table: the names that its part reads.
    pub(super) names: Vec<(usize, Register)>,
}

pub(super) struct Code<'a> {
    pub(super) ops: Vec<Op>,
    pub(super) origins: Vec<Origin>,
    /// The registers that hold the keys of operations, one list after another.
    pub(super) keys: Vec<Register>,
    /// A constant has a register of its own.
    pub(super) registers: Vec<Word>,
    pub(super) sites: Vec<Site<'a>>,
    /// By the id of a site's part.
    pub(super) site_numbers: FxHashMap<usize, u32>,
    /// By name: its class, if it is outer. See `sharing`.
    pub(super) outer: Vec<Option<usize>>,
    /// Whether a choice that goes over outer names may be gated. See `template`.
    pub(super) has_gates: bool,
    /// The tests that read outer names and no others.
    pub(super) guards: Vec<&'a Expr>,
    /// Each name that a call hands on as it is, with the name that it has there.
    pub(super) passed: Vec<(usize, usize)>,
    pub(super) may_end_in_a_hand: bool,
}

impl Code<'_> {
    pub(super) fn new(outer: Vec<Option<usize>>) -> Self {
        Self {
            ops: Vec::new(),
            origins: Vec::new(),
            keys: Vec::new(),
            registers: vec![0],
            sites: Vec::new(),
            site_numbers: FxHashMap::default(),
            outer,
            has_gates: false,
            guards: Vec::new(),
            passed: Vec::new(),
            may_end_in_a_hand: false,
        }
    }

    /// The key of a site whose names are all outer.
    pub(super) fn outer_key(&self, site: u32, context: &[Word]) -> SmallVec<[Word; 4]> {
        let word = |&name: &usize| self.class(name).map_or(FAILED, |class| context[class]);
        self.sites[site as usize].names.iter().map(word).collect()
    }

    pub(super) fn class(&self, name: usize) -> Option<usize> {
        self.outer.get(name).copied().flatten()
    }

    /// By register: whether its value can change the way that a game goes, or be cut down on its way to the next step.
    pub(super) fn steering(&self) -> Vec<bool> {
        // A register is handed on if it is part of a key.
        let (mut steers, mut is_handed_on) =
            (vec![false; self.registers.len()], vec![false; self.registers.len()]);
        loop {
            let before = (steers.clone(), is_handed_on.clone());
            let mut feed = |from: Register, to: Option<Register>, only_adds: bool, is_a_key: bool| {
                let (steered, handed) = to
                    .map_or((true, false), |to| (steers[to as usize], is_a_key || is_handed_on[to as usize]));
                steers[from as usize] |= steered || handed && !only_adds;
                is_handed_on[from as usize] |= handed;
            };
            for (op, origin) in self.ops.iter().zip(&self.origins) {
                let read = origin.names.iter().map(|&(_, register)| register);
                match *op {
                    Op::Copy { to, from } => feed(from, Some(to), true, false),
                    Op::Work { how, to, a, b } => {
                        let only_adds =
                            matches!(how, Arithmetic::Add | Arithmetic::Subtract | Arithmetic::Multiply);
                        [a, b].into_iter().for_each(|from| feed(from, Some(to), only_adds, false));
                    }
                    Op::Compare { a, b, .. } => {
                        [a, b].into_iter().for_each(|from| feed(from, None, false, false));
                    }
                    Op::Test { test, .. } => feed(test, None, false, false),
                    Op::Look { to, .. } => read.for_each(|from| feed(from, Some(to), false, false)),
                    Op::Each { .. } => read.for_each(|from| feed(from, None, false, false)),
                    Op::Go { site, keys, .. } => {
                        let site = &self.sites[site as usize];
                        let keys = self.keys[keys as usize..].iter().zip(site.first..).take(site.names.len());
                        keys.for_each(|(&from, to)| feed(from, Some(to), true, true));
                    }
                    Op::Jump(_) | Op::Options(_) | Op::End { .. } | Op::Reject => {}
                }
            }
            if (&steers, &is_handed_on) == (&before.0, &before.1) {
                return steers;
            }
        }
    }
}
