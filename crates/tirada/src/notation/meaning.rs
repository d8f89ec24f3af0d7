//! What can be told of a question's answers from its text: which are tests, and what is probably a slip.

use std::collections::BTreeSet;

use super::packs;
use super::syntax::{Each, Expr, Hand, Maker, Measure, Node, Statement, Syntax, Target};

impl Syntax {
    /// What each name is given by its `let`, unless it is a part of that.
    pub(super) fn definitions(&self) -> Vec<Option<&Expr>> {
        let mut definitions = vec![None; self.tables.names.len()];
        for tree in self.trees() {
            tree.visit(&mut |expr| {
                if let Node::Then(statement, _) = &expr.node
                    && let Statement::Let(Target::Name(name), value) = &**statement
                {
                    definitions[*name] = Some(value);
                }
            });
        }
        definitions
    }

    /// Whether some part gives 1 for yes and 0 for no.
    pub fn is_test(&self, expr: &Expr) -> bool {
        let (definitions, mut waiting, mut seen) = (self.definitions(), vec![expr], BTreeSet::new());
        let mut is_only_a_number = true;
        while let Some(expr) = waiting.pop() {
            let expr = expr.block().1;
            if !seen.insert(std::ptr::from_ref(expr)) {
                continue;
            }
            let follows = match &expr.node {
                Node::Name(name) => definitions[*name].map(|value| vec![value]),
                Node::Apply(function, _) => Some(vec![&self.tables.functions[*function].body]),
                Node::If(all) => Some(all.iter().skip(1).step_by(2).chain(all.last()).collect()),
                Node::Choose(_, all) => {
                    Some(Each::among(all).map_or_else(|| all.iter().collect(), |each| vec![&each.body]))
                }
                Node::Then(..) | Node::Retry(..) => Some(vec![expr.block().1]),
                Node::Number(0 | 1)
                | Node::Not(_)
                | Node::Logic(..)
                | Node::Chance(_)
                | Node::Read(Measure::Has, _) => Some(Vec::new()),
                Node::Chain(..) => expr.comparison().map(|_| Vec::new()),
                Node::Number(_)
                | Node::Decimal(..)
                | Node::Word(_)
                | Node::Tuple(_)
                | Node::Negative(_)
                | Node::Math(..)
                | Node::Pool(_)
                | Node::Hand(_)
                | Node::Read(..) => None,
            };
            let Some(follows) = follows else { return false };
            is_only_a_number &= matches!(expr.node, Node::Number(_) | Node::Name(_) | Node::Apply(..));
            waiting.extend(follows);
        }
        !is_only_a_number
    }

    /// Whether it has a `best` or a `worst`.
    pub fn has_choices(&self) -> bool {
        let mut has_choices = false;
        self.trees()
            .for_each(|tree| tree.visit(&mut |expr| has_choices |= matches!(expr.node, Node::Choose(..))));
        has_choices
    }

    /// If the answer is written as a tuple: each part, with its name if it is just a name.
    pub fn written_parts(&self) -> Vec<(&Expr, Option<&str>)> {
        let Node::Tuple(parts) = &self.root.block().1.node else { return Vec::new() };
        let name = |part: &Expr| {
            if let Node::Name(name) = part.node { Some(self.tables.names[name].as_str()) } else { None }
        };
        parts.iter().map(|part| (part, name(part))).collect()
    }

    /// The words that the answer tests for and that nothing in the question gives, each where it is first tested.
    pub(super) fn unknown_words(&self) -> Vec<&Expr> {
        if self.tables.words.is_empty() {
            return Vec::new();
        }
        let mut words = Words {
            syntax: self,
            is_given: vec![false; self.tables.words.len()],
            is_only_sought: vec![true; self.tables.names.len()],
            tested: Vec::new(),
        };
        // A parameter that is only sought passes that on to its arguments, which may be parameters too.
        loop {
            let before = words.is_only_sought.clone();
            words.tested.clear();
            self.trees().for_each(|tree| words.visit(tree, Role::Given));
            if words.is_only_sought == before {
                break;
            }
        }
        let mut is_known = words.is_given;
        words.tested.sort_by_key(|expr| expr.span.start);
        words.tested.retain(
            |expr| matches!(expr.node, Node::Word(word) if !std::mem::replace(&mut is_known[word], true)),
        );
        words.tested
    }
}

/// What a part's value is for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Given,
    /// It is one side of a comparison.
    Compared,
    /// It is looked for among the members of a hand.
    Sought,
}

struct Words<'a> {
    syntax: &'a Syntax,
    is_given: Vec<bool>,
    /// By name.
    is_only_sought: Vec<bool>,
    tested: Vec<&'a Expr>,
}

impl<'a> Words<'a> {
    fn visit(&mut self, expr: &'a Expr, role: Role) {
        let hand = if let Node::Hand(hand) = &expr.node { Some(&**hand) } else { None };
        if let Node::Word(word) = expr.node {
            self.is_given[word] |= role == Role::Given;
            self.tested.extend((role != Role::Given).then_some(expr));
        } else if let Node::Name(name) = expr.node {
            self.is_only_sought[name] &= role == Role::Sought;
        } else if let Some(Hand::Made(Maker::Cards, count)) = hand {
            for (word, is_given) in self.syntax.tables.words.iter().zip(&mut self.is_given) {
                *is_given |= packs::suits(count[0].literal()).any(|suit| suit == word.to_lowercase());
            }
        }
        let seeks = matches!(expr.node, Node::Read(Measure::Has, _))
            || matches!(hand, Some(Hand::Only(..) | Hand::Made(Maker::Without | Maker::Common, _)));
        for (place, part) in expr.parts().into_iter().enumerate() {
            let is_sought_there = matches!(expr.node, Node::Apply(function, _) if self.is_only_sought[self.syntax.tables.functions[function].parameters[place]]);
            let role = match () {
                () if matches!(expr.node, Node::Tuple(_)) => role,
                () if expr.comparison().is_some() => Role::Compared,
                () if is_sought_there || seeks && place > 0 => Role::Sought,
                () => Role::Given,
            };
            self.visit(part, role);
        }
    }
}
