//! How much of each name a question needs, and how often it reads it.

use crate::notation::builtins::Takes;
use crate::notation::syntax::{Each, Expr, Function, Hand, Members, Node, Pool, Statement, Syntax, Target};

/// How much of something is needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(in crate::notation) enum Want {
    /// One value: for a hand, its total.
    Total,
    /// A hand, or one value.
    Hand,
}

#[derive(Debug)]
pub(in crate::notation) struct Usage {
    /// By name.
    pub(in crate::notation) wants: Vec<Want>,
    /// By name: how often it can be read each time that it is given a value, where 2 stands for any more.
    reads: Vec<u8>,
}

impl Usage {
    pub(super) fn of(syntax: &Syntax) -> Self {
        let (names, functions) = (syntax.tables.names.len(), syntax.tables.functions.len());
        let mut walk = Walk {
            syntax,
            wants: vec![Want::Total; names],
            reads: vec![0; names],
            levels: vec![0; names],
            results: vec![Want::Total; functions],
        };
        // A want passes from a use back to a definition, so this ends when a pass changes none.
        let mut has_changed = names > 0;
        while has_changed {
            let before = (walk.wants.clone(), walk.results.clone());
            walk.reads.fill(0);
            walk.visit(&syntax.root, Want::Total, 0);
            has_changed = (&walk.wants, &walk.results) != (&before.0, &before.1);
        }
        Self { wants: walk.wants, reads: walk.reads }
    }

    pub(in crate::notation) fn is_unused(&self, name: usize) -> bool {
        self.reads[name] == 0
    }

    /// Whether a name can stand for its whole distribution, since one value of it is read once at most.
    pub(in crate::notation) fn is_read_once(&self, name: usize) -> bool {
        self.reads[name] <= 1 && self.wants[name] == Want::Total
    }
}

/// A walk from the root inwards, which gathers the fields of a [`Usage`].
struct Walk<'a> {
    syntax: &'a Syntax,
    wants: Vec<Want>,
    reads: Vec<u8>,
    /// By name: how many repeating parts of the question lie around the place where it is given.
    levels: Vec<usize>,
    /// By function: the most that any call wants of its result.
    results: Vec<Want>,
}

impl Walk<'_> {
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
            Node::Call(function, arguments) => {
                // The long run tells states apart by all their arguments.
                if let (Function::LongRun, Node::Apply(process, _)) = (function, &arguments[0].block().1.node)
                {
                    self.syntax.tables.functions[*process]
                        .parameters
                        .iter()
                        .for_each(|&name| self.reads[name] = 2);
                }
                for (place, argument) in arguments.iter().enumerate() {
                    let is_a_value = function.takes(place) == Takes::Value;
                    self.visit(argument, if is_a_value { Want::Total } else { Want::Hand }, level);
                }
            }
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
            | Node::Total(_)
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
            Hand::Deck(_) => false,
            Hand::Only(..) => place == 0,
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
}
