//! What a question does with each of its names and functions, as far as its text tells.

use std::collections::BTreeSet;

use super::recursion::Recursion;
use super::syntax::{Each, Expr, Hand, Maker, Measure, Members, Node, Pool, Statement, Syntax, Target};

/// How much of something is needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Want {
    /// One value: for a hand, its total.
    Total,
    /// A hand, or one value.
    Hand,
}

pub(super) struct Usage<'a> {
    syntax: &'a Syntax,
    /// By name.
    pub(super) wants: Vec<Want>,
    /// By name: how often it can be read each time that it is given a value, where 2 stands for any more.
    reads: Vec<u8>,
    /// By name: how many repeating parts of the question lie around the place where it is given.
    levels: Vec<usize>,
    /// By function: the most that any call wants of its result.
    results: Vec<Want>,
    /// By function: the names from outside it that it reads, itself or through its calls.
    pub(super) captured: Vec<Vec<usize>>,
    pub(super) recursion: Recursion,
}

impl<'a> Usage<'a> {
    pub(super) fn of(syntax: &'a Syntax) -> Self {
        let (names, functions) = (syntax.tables.names.len(), syntax.tables.functions.len());
        let mut usage = Self {
            syntax,
            wants: vec![Want::Total; names],
            reads: vec![0; names],
            levels: vec![0; names],
            results: vec![Want::Total; functions],
            captured: Vec::new(),
            recursion: Recursion::of(syntax),
        };
        if names + functions == 0 {
            return usage;
        }
        // A want passes from a use back to a definition, so this ends when a pass changes none.
        loop {
            let before = (usage.wants.clone(), usage.results.clone());
            usage.reads.fill(0);
            usage.visit(&syntax.root, Want::Total, 0);
            if (&usage.wants, &usage.results) == (&before.0, &before.1) {
                break;
            }
        }
        usage.follow_calls();
        usage
    }

    pub(super) fn is_unused(&self, name: usize) -> bool {
        self.reads[name] == 0
    }

    /// Whether a name is given by a statement of the outermost block.
    pub(super) fn is_outermost(&self, name: usize) -> bool {
        self.syntax
            .root
            .block()
            .0
            .iter()
            .any(|statement| matches!(statement, Statement::Let(Target::Name(own), _) if *own == name))
    }

    /// Whether a name can stand for its whole distribution, since one value of it is read once at most.
    pub(super) fn is_read_once(&self, name: usize) -> bool {
        self.reads[name] <= 1 && self.wants[name] == Want::Total
    }

    /// `level` counts the parts around it that may be worked out more than once, or for more than one purpose.
    fn visit(&mut self, expr: &Expr, want: Want, level: usize) {
        match &expr.node {
            Node::Name(name) => {
                self.wants[*name] = self.wants[*name].max(want);
                self.reads[*name] =
                    if level > self.levels[*name] { 2 } else { (self.reads[*name] + 1).min(2) };
            }
            Node::If(all) => {
                for (place, part) in all.iter().enumerate() {
                    let is_test = place % 2 == 0 && place + 1 < all.len();
                    self.visit(part, if is_test { Want::Total } else { want }, level);
                }
            }
            Node::Pool(pool) => self.pool(pool, level),
            Node::Hand(hand) => self.hand(hand, expr, level),
            Node::Read(Measure::Total, all) => self.visit(&all[0], Want::Total, level),
            Node::Read(_, all) => all.iter().for_each(|hand| self.visit(hand, Want::Hand, level)),
            Node::Apply(function, arguments) => {
                self.results[*function] = self.results[*function].max(want);
                for (argument, &parameter) in
                    arguments.iter().zip(&self.syntax.tables.functions[*function].parameters)
                {
                    self.visit(argument, self.wants[parameter], level);
                }
            }
            Node::Then(statement, rest) => self.statement(statement, rest, want, level),
            // A choice knows the value of every name that its options read.
            Node::Choose(_, all) => match Each::among(all) {
                Some(each) => {
                    self.visit(&all[0], Want::Hand, level + 1);
                    self.visit(&each.body, want, level + 2);
                }
                None => all.iter().for_each(|option| self.visit(option, want, level + 1)),
            },
            Node::Retry(_, block) => self.visit(block, want, level + 1),
            Node::Number(_)
            | Node::Decimal(..)
            | Node::Word(_)
            | Node::Tuple(_)
            | Node::Negative(_)
            | Node::Not(_)
            | Node::Chain(..)
            | Node::Logic(..)
            | Node::Math(..)
            | Node::Chance(_) => {
                expr.parts().into_iter().for_each(|part| self.visit(part, Want::Total, level));
            }
        }
    }

    fn statement(&mut self, statement: &Statement, rest: &Expr, want: Want, level: usize) {
        if let Statement::Let(target, _) = statement {
            self.give(target, level);
        }
        self.visit(rest, want, level);
        match statement {
            Statement::Let(Target::Name(name), value) => self.visit(value, self.wants[*name], level),
            Statement::Let(Target::Parts(_), value) | Statement::Given(value) => {
                self.visit(value, Want::Total, level);
            }
            Statement::Define(function) => {
                let definition = &self.syntax.tables.functions[*function];
                definition.parameters.iter().for_each(|&parameter| self.levels[parameter] = level + 1);
                self.visit(&definition.body, self.results[*function], level + 1);
            }
        }
    }

    fn give(&mut self, target: &Target, level: usize) {
        target.names().into_iter().for_each(|name| self.levels[name] = level);
    }

    fn pool(&mut self, pool: &Pool, level: usize) {
        // A modifier's number must be certain, so a name there is taken case by case.
        pool.amounts().into_iter().for_each(|amount| self.visit(amount, Want::Total, level + 1));
        match &pool.members {
            Members::Dice { .. } => {
                pool.members.parts().into_iter().for_each(|part| self.visit(part, Want::Total, level));
            }
            Members::Group(members) => {
                for (times, member) in members {
                    self.visit(times, Want::Total, level);
                    self.visit(member, Want::Total, level + usize::from(times.literal() != Some(1)));
                }
            }
            Members::Mixed(pools) => pools.iter().for_each(|pool| self.pool(pool, level)),
            Members::Of(hand) => self.visit(hand, Want::Hand, level),
        }
    }

    fn hand(&mut self, hand: &Hand, expr: &Expr, level: usize) {
        let is_hand = |place: usize| match hand {
            Hand::Deck(_) | Hand::Made(Maker::Cards, _) => false,
            Hand::Made(Maker::Draw, _) => place == 1,
            Hand::Made(Maker::Without | Maker::Common, _) => true,
            Hand::Only(..)
            | Hand::Made(
                Maker::Ranks | Maker::Suits | Maker::Highest | Maker::Lowest | Maker::Unique | Maker::Sets,
                _,
            ) => place == 0,
            Hand::Each(each) => each.source.parts().len() == 1,
        };
        let parts = if let Hand::Each(each) = hand {
            self.give(&each.target, level);
            each.filter.iter().chain([&each.body]).for_each(|part| self.visit(part, Want::Total, level + 1));
            each.source.parts()
        } else {
            expr.parts()
        };
        for (place, part) in parts.into_iter().enumerate() {
            self.visit(part, if is_hand(place) { Want::Hand } else { Want::Total }, level);
        }
    }

    fn follow_calls(&mut self) {
        let functions = &self.syntax.tables.functions;
        let own: Vec<Reach> = functions.iter().map(|function| Reach::of(&function.body)).collect();
        // A function captures what it reads and what its callees capture, less what it gives itself.
        self.captured = vec![Vec::new(); functions.len()];
        let mut has_grown = true;
        while std::mem::take(&mut has_grown) {
            for (number, (function, own)) in functions.iter().zip(&own).enumerate() {
                let reached =
                    own.read.iter().chain(own.calls.iter().flat_map(|&callee| &self.captured[callee]));
                let is_outer =
                    |name: &&usize| !own.given.contains(name) && !function.parameters.contains(name);
                let captured: BTreeSet<usize> = reached.filter(is_outer).copied().collect();
                has_grown |= captured.len() > self.captured[number].len();
                self.captured[number] = captured.into_iter().collect();
            }
        }
    }
}

/// The names and the functions that one tree deals with, not counting the bodies of those functions.
pub(super) struct Reach {
    pub(super) read: Vec<usize>,
    pub(super) given: Vec<usize>,
    pub(super) calls: Vec<usize>,
}

impl Reach {
    pub(super) fn of(tree: &Expr) -> Self {
        let mut reach = Self { read: Vec::new(), given: Vec::new(), calls: Vec::new() };
        tree.visit(&mut |expr| {
            if let Node::Name(name) = expr.node {
                reach.read.push(name);
            } else if let Node::Apply(function, _) = expr.node {
                reach.calls.push(function);
            } else if let Node::Then(statement, _) = &expr.node
                && let Statement::Let(target, _) = &**statement
            {
                reach.given.extend(target.names());
            } else if let Node::Hand(hand) = &expr.node
                && let Hand::Each(each) = &**hand
            {
                reach.given.extend(each.target.names());
            }
        });
        reach
    }
}
