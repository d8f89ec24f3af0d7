//! Refuses tests that would be answered as “impossible” or “certain” only because they do not say what was meant.
//!
//! A test that merely never holds, such as `2d6 = 13`, is no slip.

use std::cell::OnceCell;
use std::ops::Range;

use super::analysis::{Bound, bindings};
use super::builtins::{Gives, Takes};
use super::edits::{compared_with_each, replaced};
use super::faces::constant;
use super::syntax::{
    Comparison, Expr, Function, Hand, Logic, Members, Modifier, Node, Operator, Pool, Run, Statement, Syntax,
};
use super::value::Value;
use super::{packs, sums};
use crate::error::{Error, ErrorKind, Result};

pub(super) fn check(text: &str, syntax: &Syntax) -> Result<()> {
    let (checker, mut parts) = (Checker { text, syntax, values: OnceCell::new() }, Vec::new());
    syntax.trees().for_each(|tree| tree.visit(&mut |expr| parts.push(expr)));
    checker.label()?;
    parts.into_iter().try_for_each(|expr| checker.part(expr))
}

struct Checker<'a> {
    text: &'a str,
    syntax: &'a Syntax,
    /// By name: each part that gives it its whole value.
    values: OnceCell<Vec<Vec<&'a Expr>>>,
}

/// The hand from which another takes some members, unchanged.
fn taken_from(expr: &Expr) -> Option<&Expr> {
    if let Some((function, arguments)) = expr.call() {
        return if let Gives::Members(place) = function.gives() { Some(&arguments[place]) } else { None };
    }
    let Node::Hand(hand) = &expr.node else { return None };
    if let Hand::Only(hand, ..) = &**hand { Some(hand) } else { None }
}

/// The members of a group of constants, such as `{5, 6}`.
fn listed(expr: &Expr) -> Option<Vec<&Expr>> {
    let Node::Pool(pool) = &expr.node else { return None };
    let Members::Group(members) = &pool.members else { return None };
    let is_constant = |(times, member): &(Expr, Expr)| {
        times.span.is_empty() && !member.is_costly && !matches!(member.node, Node::Name(_))
    };
    (members.len() > 1
        && members.iter().all(is_constant)
        && pool.modifiers.is_empty()
        && pool.count.is_none())
    .then(|| members.iter().map(|(_, member)| member).collect())
}

/// Whether a number is written as chances are: a decimal under 1, a quotient, or what one of those leaves of 1.
fn is_a_chance(expr: &Expr) -> bool {
    let Node::Chain(first, rest) = &expr.node else {
        return expr.written_fraction().is_some_and(|(above, below)| 0 < above && above < below);
    };
    matches!(&rest[..], [(Operator::Subtract, other)] if first.literal() == Some(1) && is_a_chance(other))
        || matches!(rest.last(), Some((Operator::Divide, _)))
}

impl<'a> Checker<'a> {
    fn of(&self, expr: &Expr) -> &'a str {
        &self.text[expr.span.clone()]
    }

    fn instead(&self, expr: &Expr, with: &str) -> String {
        replaced(self.text, &expr.span, with)
    }

    fn joined<'e>(&self, parts: impl IntoIterator<Item = &'e Expr>) -> String {
        parts.into_iter().map(|part| self.of(part)).collect::<Vec<_>>().join(", ")
    }

    fn part(&self, expr: &'a Expr) -> Result<()> {
        if let Some((left, comparison, right)) = expr.comparison() {
            self.comparison(expr, (left, comparison, right), false)?;
            self.comparison(expr, (right, comparison, left), false)
        } else if let Node::Hand(hand) = &expr.node
            && let Hand::Only(hand, comparison, other) = &**hand
        {
            self.comparison(expr, (hand, *comparison, other), true)
        } else if let Some((function, [hand, others @ ..])) = expr.call()
            && function.takes(1) == Takes::Sought
        {
            others.iter().try_for_each(|other| self.sought(hand, other))
        } else if let Some((Function::LargestSet | Function::Sets | Function::Unique, [hand])) = expr.call() {
            self.sets(hand)
        } else if let Node::If(all) = &expr.node {
            all[..all.len() - 1].iter().step_by(2).try_for_each(|test| self.test(test))
        } else if let Node::Logic(_, tests) = &expr.node {
            tests.iter().try_for_each(|test| self.test(test))?;
            tests.windows(2).try_for_each(|pair| self.dice_as_test(&pair[0], &pair[1]))
        } else if let Node::Then(statement, _) = &expr.node
            && let Statement::Given(test) = &**statement
        {
            self.test(test)?;
            // `given 7` or `given a + b` would say nothing.
            let says_nothing =
                test.literal().is_some_and(|number| number > 1) || self.is_of_dice_above_zero(test);
            if says_nothing { Err(ErrorKind::AlwaysYes.at(test.span.clone())) } else { Ok(()) }
        } else if let Node::Not(test) = &expr.node {
            self.test(test)
        } else if let Node::Chain(first, rest) = &expr.node {
            let befores = [&**first].into_iter().chain(rest.iter().map(|(_, operand)| operand));
            befores
                .zip(rest)
                .try_for_each(|(before, (operator, after))| self.count_times_die(before, *operator, after))
        } else if let Node::Pool(pool) = &expr.node {
            self.count_in_braces(pool)
        } else {
            Ok(())
        }
    }

    /// `"Sixes" = count(…)` would test whether a number is that word.
    fn label(&self) -> Result<()> {
        let Some((word, Comparison::Equal, value)) = self.syntax.root.block().1.comparison() else {
            return Ok(());
        };
        if word.span.start == self.syntax.answer.start
            && self.syntax.unknown_words().iter().any(|unknown| unknown.span == word.span)
        {
            let sign = word.span.end..value.span.start;
            return Err(ErrorKind::LabelOrTest
                .at(word.span.clone())
                .or_try(replaced(self.text, &sign, ": ")));
        }
        Ok(())
    }

    /// `n*d6kh3` would keep three of one die, and multiply that.
    fn count_times_die(&self, count: &Expr, operator: Operator, die: &Expr) -> Result<()> {
        if operator == Operator::Multiply
            && !count.is_costly
            && let Node::Pool(pool) = &die.node
            && matches!(pool.modifiers.first(), Some((Modifier::Keep(..), _)))
            && matches!(&pool.members, Members::Dice { count, .. } if count.span.is_empty())
        {
            return Err(self.count_of_dice(count, count.span.start..die.span.start));
        }
        Ok(())
    }

    /// `{n}d6` would drop six members from a group of one.
    fn count_in_braces(&self, pool: &Pool) -> Result<()> {
        if let Members::Group(members) = &pool.members
            && let [(times, count)] = &members[..]
            && times.span.is_empty()
            && !count.is_costly
            && let Some((Modifier::Keep(..), drop)) = pool.modifiers.first()
            && self.text[drop.clone()].starts_with(['d', 'D'])
        {
            return Err(self.count_of_dice(count, pool.span.start..drop.start));
        }
        Ok(())
    }

    fn count_of_dice(&self, count: &Expr, written: Range<usize>) -> Error {
        let fix = replaced(self.text, &written, &format!("({})", self.of(count)));
        ErrorKind::CountOfDice.at(written).or_try(fix)
    }

    /// What a part can stand for, through names, calls and branches. A name that nothing gives whole stands for itself.
    fn sources(&self, expr: &'a Expr, onward: fn(&'a Expr) -> Option<&'a Expr>) -> Vec<&'a Expr> {
        let (mut waiting, mut seen, mut sources) = (vec![expr], Vec::<&Expr>::new(), Vec::new());
        while let Some(expr) = waiting.pop().map(|expr| expr.block().1) {
            if seen.iter().any(|&earlier| earlier.id == expr.id) {
                continue;
            }
            seen.push(expr);
            if let Node::Name(name) = expr.node
                && let values @ [_, ..] = &self.values.get_or_init(|| self.values_of_names())[name][..]
            {
                waiting.extend(values);
            } else if let Node::Apply(function, _) = expr.node {
                waiting.push(&self.syntax.tables.functions[function].body);
            } else if let Node::If(all) = &expr.node {
                waiting.extend(all.iter().skip(1).step_by(2).chain(all.last()));
            } else if let Some(inner) = onward(expr) {
                waiting.push(inner);
            } else {
                sources.push(expr);
            }
        }
        sources
    }

    fn values_of_names(&self) -> Vec<Vec<&'a Expr>> {
        let whole = |all: Vec<(Bound, _)>| {
            all.into_iter().filter(|(bound, _)| bound.is_whole()).map(|(_, value)| value)
        };
        bindings(self.syntax).into_iter().map(|all| whole(all).collect()).collect()
    }

    /// Whether a value is sure to come from parts that pass a test.
    fn is(&self, value: &'a Expr, test: impl Fn(&'a Expr) -> bool) -> bool {
        let sources = self.sources(value, |_| None);
        !sources.is_empty() && sources.into_iter().all(test)
    }

    /// The same for the members of a hand.
    fn holds(&self, hand: &'a Expr, test: impl Fn(&'a Expr) -> bool) -> bool {
        let sources = self.sources(hand, taken_from);
        !sources.is_empty() && sources.into_iter().all(test)
    }

    fn holds_cards(&self, hand: &'a Expr) -> bool {
        self.holds(hand, |source| matches!(source.call(), Some((Function::Cards, _))))
    }

    fn holds_parts_of_cards(&self, hand: &'a Expr, part: Function) -> bool {
        self.holds(hand, |source| {
            source.call().is_some_and(|(function, all)| function == part && self.holds_cards(&all[0]))
        })
    }

    fn holds_numbers(&self, hand: &'a Expr) -> bool {
        let is_of_numbers = |source: &Expr| {
            matches!(&source.node, Node::Pool(pool) if pool.is_of_dice())
                || matches!(source.call(), Some((Function::Sets, _)))
                || matches!(&source.node, Node::Hand(hand) if matches!(&**hand, Hand::Deck(cards) if cards.iter().all(|cards| matches!(cards.run, Run::Numbers(..)))))
        };
        self.holds(hand, is_of_numbers) || self.holds_parts_of_cards(hand, Function::Ranks)
    }

    /// Whether a hand is of cards of which no two can be alike: one deal, or several that each leave the earlier ones out.
    fn holds_different_cards(&self, hand: &'a Expr) -> bool {
        let leaves_out = |deal: &'a Expr, other: &Expr| {
            let mut packs = self.sources(deal, |source| {
                source.call().filter(|(function, _)| *function == Function::Draw).map(|(_, all)| &all[1])
            });
            let names_it = |pack: &Expr| matches!(pack.call(), Some((Function::Without, all)) if all[1..].iter().any(|gone| self.of(gone) == self.of(other)));
            matches!(other.node, Node::Name(_)) && packs.pop().is_some_and(names_it) && packs.is_empty()
        };
        let is_of_deals = |source: &'a Expr| {
            let Node::Pool(pool) = &source.node else { return false };
            let deals = pool.members.parts();
            let are_apart = |(place, &a): (usize, &&'a Expr)| {
                deals[..place].iter().all(|&b| leaves_out(a, b) || leaves_out(b, a))
            };
            matches!(pool.members, Members::Mixed(_))
                && deals.iter().all(|deal| self.holds_cards(deal))
                && deals.iter().enumerate().all(are_apart)
        };
        self.holds_cards(hand) || self.holds(hand, is_of_deals)
    }

    /// `largest_set(draw(5, cards(52)))` is always 1.
    fn sets(&self, hand: &'a Expr) -> Result<()> {
        if !self.holds_different_cards(hand) {
            return Ok(());
        }
        let fixes = ["ranks", "suits"].map(|part| self.instead(hand, &format!("{part}({})", self.of(hand))));
        Err(fixes.into_iter().fold(ErrorKind::WholeCards.at(hand.span.clone()), Error::or_try))
    }

    /// One side of a comparison, or each member of a hand, against the other side.
    fn comparison(
        &self,
        whole: &Expr,
        (left, comparison, right): (&'a Expr, Comparison, &'a Expr),
        of_members: bool,
    ) -> Result<()> {
        if let Some(values) = listed(right) {
            let is_either_way = !comparison.is_order() || left.span.start < right.span.start;
            let fix = is_either_way.then(|| {
                compared_with_each(self.text, &whole.span, (left, comparison, Logic::Or), &values, of_members)
            });
            return Err(fix.into_iter().fold(ErrorKind::ListAsValue.at(right.span.clone()), Error::or_try));
        } else if let Node::Tuple(parts) = &right.node
            && !of_members
            && self.is(left, |source| matches!(source.node, Node::Call(Function::Sorted, _)))
        {
            let words = Value::words(&self.syntax.tables);
            let members = parts.iter().map(|part| Some((constant(part, &words)?, part)));
            let mut members: Vec<(Value, &Expr)> = members.collect::<Option<_>>().unwrap_or_default();
            if !members.is_sorted_by(|a, b| a.0 >= b.0) {
                members.sort_by(|a, b| b.0.cmp(&a.0));
                let fix = format!("({})", self.joined(members.into_iter().map(|(_, part)| part)));
                return Err(ErrorKind::NotSorted.at(right.span.clone()).or_try(self.instead(right, &fix)));
            }
        }
        self.rank_or_suit(left, right)
    }

    /// `has(3d6, (1, 2, 3))` looks for one member, and not for three.
    fn sought(&self, hand: &'a Expr, other: &'a Expr) -> Result<()> {
        if self.is(other, |source| matches!(source.node, Node::Tuple(_))) && self.holds_numbers(hand) {
            let fix = matches!(other.node, Node::Tuple(_))
                .then(|| self.instead(other, &self.joined(other.parts())));
            return Err(fix
                .into_iter()
                .fold(ErrorKind::TupleAmongNumbers.at(other.span.clone()), Error::or_try));
        }
        self.rank_or_suit(hand, other)
    }

    /// A suit that is looked for among ranks, a rank among suits, or a card that is written suit first.
    fn rank_or_suit(&self, hand: &'a Expr, other: &'a Expr) -> Result<()> {
        let is_suit = |expr: &Expr| matches!(expr.node, Node::Word(word) if packs::suits(None).any(|suit| suit == self.syntax.tables.words[word].to_lowercase()));
        let with = |part: &str| {
            hand.call()
                .filter(|_| hand.makes_a_hand())
                .map(|(_, all)| self.instead(hand, &format!("{part}({})", self.of(&all[0]))))
        };
        let fix = if is_suit(other) && self.holds_parts_of_cards(hand, Function::Ranks) {
            with("suits")
        } else if other.literal().is_some_and(|rank| rank > 0)
            && self.holds_parts_of_cards(hand, Function::Suits)
        {
            with("ranks")
        } else if let Node::Tuple(parts) = &other.node
            && matches!(&parts[..], [suit, _] if is_suit(suit))
            && self.holds_cards(hand)
        {
            Some(self.instead(other, &format!("({})", self.joined(parts.iter().rev()))))
        } else {
            return Ok(());
        };
        Err(fix.into_iter().fold(ErrorKind::RankOrSuit.at(other.span.clone()), Error::or_try))
    }

    /// `if(0.7, 1, 0)` or `if(p / 100, 1, 0)`, where the chance was meant.
    fn test(&self, test: &'a Expr) -> Result<()> {
        if test.comparison().is_none() && self.is(test, is_a_chance) {
            let as_chance = |part: &Expr| self.instead(part, &format!("chance({})", self.of(part)));
            // A name that is used again is most likely one event, and not the chance of several.
            let mut uses = 0;
            self.syntax.trees().for_each(|tree| {
                tree.visit(&mut |part| {
                    uses += usize::from(
                        matches!((&part.node, &test.node), (Node::Name(a), Node::Name(b)) if a == b),
                    );
                });
            });
            let named = self.given_to(test).filter(|_| uses > 1);
            let fixes = named.into_iter().chain([test]).map(as_chance);
            return Err(fixes.fold(ErrorKind::AlwaysYes.at(test.span.clone()), Error::or_try));
        }
        Ok(())
    }

    /// The one value that a name is given.
    fn given_to(&self, name: &Expr) -> Option<&'a Expr> {
        let Node::Name(name) = name.node else { return None };
        if let [value] = self.values.get_or_init(|| self.values_of_names())[name][..] {
            Some(value)
        } else {
            None
        }
    }

    /// Whether it is dice that never show 0, or a sum of names for such dice.
    fn is_of_dice_above_zero(&self, value: &'a Expr) -> bool {
        let are_dice = |source: &Expr| {
            sums::fair(source)
                .is_some_and(|sum| !sum.dice.is_empty() && sum.ends().is_ok_and(|(least, _)| least > 0))
        };
        self.is(value, |source| {
            are_dice(source)
                || matches!(&source.node, Node::Chain(_, rest) if rest.iter().all(|(operator, _)| *operator == Operator::Add))
                    && source.parts().into_iter().all(|part| self.is(part, are_dice))
        })
    }

    /// `a or b = 6`, where `a` is a die.
    fn dice_as_test(&self, dice: &'a Expr, next: &'a Expr) -> Result<()> {
        let Some((left, ..)) = next.comparison() else { return Ok(()) };
        if self.is_of_dice_above_zero(dice) {
            let meant = [self.of(dice), &self.text[left.span.end..next.span.end]].concat();
            return Err(ErrorKind::AlwaysYes.at(dice.span.clone()).or_try(self.instead(dice, &meant)));
        }
        Ok(())
    }
}
