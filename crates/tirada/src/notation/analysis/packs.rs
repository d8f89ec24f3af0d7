//! What a process can tell of the cards in a pack that it carries from step to step.
//!
//! A wait for an ace looks at a card only to see whether it is one. Any card may then stand for all that look the same,
//! and the pack has 4 × 48 states and not 2^52.

use super::{Analysis, Bound, Calls, Want, bindings};
use crate::notation::syntax::{Expr, Function, Hand, Members, Node, Statement, Syntax, Target};

/// A part that reads one name, and whose value for a hand follows from its value for each card by itself.
pub(in crate::notation) type Look<'a> = (usize, &'a Expr);

impl Analysis {
    /// For a parameter of a function that calls itself: all the looks that are taken at the cards of its hand. `None` if
    /// they may be told apart in any other way.
    pub(in crate::notation) fn looks_at<'a>(
        &self,
        parameter: usize,
        syntax: &'a Syntax,
    ) -> Option<Vec<Look<'a>>> {
        let mut functions = syntax.tables.functions.iter().zip(&self.recursion.calls);
        functions
            .find(|(function, calls)| **calls != Calls::Plain && function.parameters.contains(&parameter))?;
        let bindings = bindings(syntax);
        let mut follower = Follower {
            analysis: self,
            syntax,
            holds_cards: vec![false; bindings.len()],
            bindings,
            looks: Vec::new(),
        };
        follower.holds_cards[parameter] = true;
        while let Some(name) = (0..follower.bindings.len()).find(|&name| follower.is_handed_cards(name)) {
            follower.holds_cards[name] = true;
        }
        // Unless cards are dealt from it, it is no pack, and its members are what a player wants to see.
        let deals =
            |node: &Node| matches!(node, Node::Call(Function::Draw, all) if follower.reads_cards(&all[1]));
        let mut is_dealt_from = false;
        syntax.trees().for_each(|tree| tree.visit(&mut |expr| is_dealt_from |= deals(&expr.node)));
        (is_dealt_from && syntax.trees().all(|tree| follower.follow(tree))).then_some(follower.looks)
    }
}

struct Follower<'f, 'a> {
    analysis: &'f Analysis,
    syntax: &'a Syntax,
    bindings: Vec<Vec<(Bound, &'a Expr)>>,
    /// By name: whether it can hold cards of the pack.
    holds_cards: Vec<bool>,
    looks: Vec<Look<'a>>,
}

impl<'a> Follower<'_, 'a> {
    fn reads_cards(&self, expr: &Expr) -> bool {
        self.analysis.names.free(expr).iter().any(|&name| self.holds_cards[name])
    }

    /// The number of cards and the pack, if a name is given a deal.
    fn deal_of(&self, name: usize) -> Option<&'a [Expr]> {
        let [(Bound::Let, value)] = self.bindings[name][..] else { return None };
        value.call().filter(|(function, _)| *function == Function::Draw).map(|(_, arguments)| arguments)
    }

    fn is_one_card(&self, name: usize) -> bool {
        self.deal_of(name).is_some_and(|deal| deal[0].literal() == Some(1))
    }

    fn keeps_cards(&self, name: usize) -> bool {
        self.analysis.usage.wants[name] == Want::Hand || self.is_one_card(name)
    }

    fn is_handed_cards(&self, name: usize) -> bool {
        let hands_on = |&(bound, value): &(Bound, &Expr)| {
            bound.is_whole() && self.reads_cards(value) && self.only_moves(value)
        };
        !self.holds_cards[name] && self.keeps_cards(name) && self.bindings[name].iter().any(hands_on)
    }

    /// Whether a part gives cards without looking at any. Taking some out must look, unless they were dealt from there.
    #[expect(clippy::wildcard_enum_match_arm, reason = "any other part may look")]
    fn only_moves(&self, expr: &Expr) -> bool {
        match &expr.node {
            _ if !self.reads_cards(expr) => true,
            Node::Name(_) => true,
            Node::Call(Function::Draw, all) => !self.reads_cards(&all[0]) && self.only_moves(&all[1]),
            Node::Call(Function::Without, _) => self.rest_of(expr).is_some(),
            Node::Pool(pool) if pool.modifiers.is_empty() && pool.count.is_none() => match &pool.members {
                Members::Of(hand) => self.only_moves(hand),
                Members::Mixed(all) => all.iter().all(|one| {
                    one.modifiers.is_empty()
                        && matches!(&one.members, Members::Of(hand) if self.only_moves(hand))
                }),
                Members::Dice { .. } | Members::Group(_) => false,
            },
            _ => false,
        }
    }

    /// The name of a pack, and then those of the deals that have left it in turn.
    fn rest_of(&self, expr: &Expr) -> Option<Vec<usize>> {
        if let Node::Name(name) = expr.node {
            return match self.bindings[name][..] {
                [(Bound::Let, value)] if matches!(value.call(), Some((Function::Without, _))) => {
                    self.rest_of(value)
                }
                _ => Some(vec![name]),
            };
        }
        let Some((Function::Without, [pack, deals @ ..])) = expr.call() else { return None };
        deals.iter().try_fold(self.rest_of(pack)?, |mut rest, deal| {
            let Node::Name(deal) = deal.node else { return None };
            (self.rest_of(&self.deal_of(deal)?[1])? == rest).then(|| rest.push(deal)).map(|()| rest)
        })
    }

    /// Gathers the looks in a part, and tells whether it does nothing else with the cards.
    #[expect(clippy::wildcard_enum_match_arm, reason = "no other part names a value")]
    fn follow(&mut self, expr: &'a Expr) -> bool {
        let free = self.analysis.names.free(expr);
        let read: Vec<usize> = free
            .iter()
            .copied()
            .filter(|&name| self.holds_cards[name] || !self.analysis.is_constant(name, self.syntax))
            .collect();
        let mut is_pure = !self.analysis.rolls(expr);
        expr.visit(&mut |part| is_pure &= !matches!(part.node, Node::Apply(function, _) if self.analysis.recursion.calls[function] != Calls::Plain));
        if let [name] = read[..]
            && self.holds_cards[name]
            && is_pure
            && (self.is_one_card(name) || is_card_by_card(expr, name))
        {
            self.looks.push((name, expr));
            return true;
        }
        let given: Vec<Option<usize>> = match &expr.node {
            Node::Name(name) => return !self.holds_cards[*name],
            Node::Call(Function::LongRun, _) => return false,
            Node::Call(Function::Count, all) if self.only_moves(&all[0]) => return true,
            Node::Apply(function, _) => {
                self.syntax.tables.functions[*function].parameters.iter().copied().map(Some).collect()
            }
            Node::Then(statement, _) => match **statement {
                Statement::Let(Target::Name(name), _) => vec![Some(name)],
                Statement::Let(..) | Statement::Given(_) | Statement::Define(_) => Vec::new(),
            },
            _ => Vec::new(),
        };
        expr.parts().into_iter().enumerate().all(|(place, part)| {
            let name = given.get(place).copied().flatten();
            name.is_some_and(|name| self.holds_cards[name] && self.only_moves(part)) || self.follow(part)
        })
    }
}

/// Whether a part is the ranks or the suits of a hand, or those of its members that pass a comparison with a constant.
fn is_card_by_card(expr: &Expr, name: usize) -> bool {
    let is_of_it =
        |hand: &Expr| matches!(hand.node, Node::Name(own) if own == name) || is_card_by_card(hand, name);
    matches!(expr.call(), Some((Function::Ranks | Function::Suits, [hand])) if is_of_it(hand))
        || matches!(&expr.node, Node::Hand(only) if matches!(&**only, Hand::Only(hand, _, other) if is_of_it(hand) && !other.is_costly && !other.mentions(&[name])))
}
