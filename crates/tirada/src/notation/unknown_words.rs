//! The words that a question tests for and never gives, which are probably slips.

use super::builtins::Takes;
use super::packs;
use super::syntax::{Expr, Function, Hand, Node, Syntax};

impl Syntax {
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
        if let Node::Word(word) = expr.node {
            self.is_given[word] |= role == Role::Given;
            self.tested.extend((role != Role::Given).then_some(expr));
        } else if let Node::Name(name) = expr.node {
            self.is_only_sought[name] &= role == Role::Sought;
        } else if let Some((Function::Cards, count)) = expr.call() {
            for (word, is_given) in self.syntax.tables.words.iter().zip(&mut self.is_given) {
                *is_given |= packs::suits(count[0].literal()).any(|suit| suit == word.to_lowercase());
            }
        } else if let Some((Function::PokerHand, _)) = expr.call() {
            for (word, is_given) in self.syntax.tables.words.iter().zip(&mut self.is_given) {
                *is_given |= packs::poker_kinds().any(|kind| kind == word.to_lowercase());
            }
        }
        let seeks = |place: usize| {
            expr.call().is_some_and(|(function, _)| function.takes(place) == Takes::Sought)
                || place > 0 && matches!(&expr.node, Node::Hand(hand) if matches!(**hand, Hand::Only(..)))
        };
        for (place, part) in expr.parts().into_iter().enumerate() {
            let is_sought_there = matches!(expr.node, Node::Apply(function, _) if self.is_only_sought[self.syntax.tables.functions[function].parameters[place]]);
            let role = match () {
                () if matches!(expr.node, Node::Tuple(_)) => role,
                () if expr.comparison().is_some() => Role::Compared,
                () if is_sought_there || seeks(place) => Role::Sought,
                () => Role::Given,
            };
            self.visit(part, role);
        }
    }
}
