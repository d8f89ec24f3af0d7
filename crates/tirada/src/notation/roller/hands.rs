//! Hands, and calls of built-in functions, on plain lists of members.

use std::ops::Range;
use std::rc::Rc;

use smallvec::SmallVec;

use super::{DIE_WORK, Item, Member, Roller};
use crate::error::{ErrorKind, Result};
use crate::notation::builtins::{Dealer, Operands, Takes, Yield};
use crate::notation::faces;
use crate::notation::rolled::Fate;
use crate::notation::syntax::{Comparison, Each, Expr, Function, Hand, Node, Operator, Source};
use crate::notation::value::Value;
use crate::pool::MOST_THROWN;

pub(super) fn total(members: &[Member]) -> Result<Value> {
    if let [only] = members {
        return Ok(only.value.clone());
    } else if let Some(member) = members.iter().find(|member| !member.value.can_be_added()) {
        return Err(ErrorKind::NoTotal { member: member.value.to_string() }.into());
    }
    members.iter().try_fold(Value::ZERO, |sum, member| sum.apply(Operator::Add, &member.value))
}

/// Deals by the roller's chooser, and logs each card under the call.
struct RealDealer<'r, 'a, 'b> {
    roller: &'r mut Roller<'a, 'b>,
    term: &'r Range<usize>,
    /// The place in the log of the first card.
    throw: usize,
}

impl Dealer for RealDealer<'_, '_, '_> {
    fn deal(&mut self, pack: &mut Vec<Member>) -> Result<Member> {
        let place = usize::try_from(self.roller.chooser.choose(&pack.len().into())?).unwrap_or_default();
        let card = pack.swap_remove(place).value;
        Ok(Member { logged: self.roller.note(self.term, self.throw, card.clone(), false)?, value: card })
    }

    fn words(&self) -> &[Value] {
        &self.roller.words
    }
}

impl Roller<'_, '_> {
    pub(super) fn check_size(&mut self, members: usize) -> Result<()> {
        if members > MOST_THROWN as usize {
            return Err(ErrorKind::TooManyDice { limit: MOST_THROWN }.into());
        }
        // A hand is sorted, parted and copied as it is read.
        self.budget.claim((3 * members * size_of::<Member>()) as f64)?;
        self.budget.spend(members as f64 * DIE_WORK / 4.0)
    }

    fn hand(&mut self, expr: &Expr) -> Result<Vec<Member>> {
        match self.item(expr)? {
            Item::Hand(members) => self.check_size(members.len()).map(|()| Rc::unwrap_or_clone(members)),
            Item::Value(value) => Err(ErrorKind::NotAHand { found: value.to_string() }.at(expr.span.clone())),
        }
    }

    pub(super) fn hand_or_value(&mut self, expr: &Expr) -> Result<Vec<Member>> {
        let start = self.log.len();
        Ok(match self.item(expr)? {
            Item::Hand(members) => Rc::unwrap_or_clone(members),
            Item::Value(value) => vec![Member { value, logged: start..self.log.len() }],
        })
    }

    /// Shows a member as dropped, unless it was there before `start` in the log and so may count elsewhere.
    pub(super) fn drop_if_new(&mut self, member: &Member, start: usize) {
        if member.logged.start >= start {
            self.mark(&member.logged, Fate::Dropped);
        }
    }

    pub(super) fn made(&mut self, hand: &Hand, term: &Range<usize>) -> Result<Rc<Vec<Member>>> {
        let start = self.log.len();
        let (kept, dropped) = match hand {
            Hand::Deck(_) if self.decks.contains_key(&term.end) => {
                return Ok(Rc::clone(&self.decks[&term.end]));
            }
            Hand::Deck(cards) => {
                let weights = faces::computed_weights(cards)
                    .map(|weight| self.value(weight))
                    .collect::<Result<Vec<_>>>()?;
                let cards = faces::of_deck(cards, &weights, &self.words, self.budget)?;
                let copies = |copies: u64| usize::try_from(copies).unwrap_or(usize::MAX);
                self.check_size(cards.iter().fold(0, |size, &(_, more)| size.saturating_add(copies(more))))?;
                let deck: Rc<Vec<Member>> = Rc::new(
                    cards
                        .into_iter()
                        .flat_map(|(card, more)| vec![Member::unlogged(card); copies(more)])
                        .collect(),
                );
                if weights.is_empty() {
                    self.decks.insert(term.end, Rc::clone(&deck));
                }
                return Ok(deck);
            }
            Hand::Only(hand, comparison, other) => self.only(hand, *comparison, other)?,
            Hand::Each(each) => (self.each(each)?, Vec::new()),
        };
        dropped.iter().for_each(|member| self.drop_if_new(member, start));
        Ok(Rc::new(kept))
    }

    /// The members that pass, and those that do not.
    fn only(
        &mut self,
        hand: &Expr,
        comparison: Comparison,
        other: &Expr,
    ) -> Result<(Vec<Member>, Vec<Member>)> {
        let (members, other) = (self.hand(hand)?, self.value(other)?);
        let passes = |member: &Member| member.value.passes(comparison, &other);
        members
            .iter()
            .try_for_each(|member| passes(member).map(drop))
            .map_err(|error| error.at(hand.span.clone()))?;
        Ok(members.into_iter().partition(|member| passes(member) == Ok(true)))
    }

    pub(super) fn built_in(
        &mut self,
        function: Function,
        written: &[Expr],
        term: &Range<usize>,
    ) -> Result<Item> {
        let (start, mut known, mut sought) = (self.log.len(), SmallVec::new(), 0);
        for (place, argument) in written.iter().enumerate() {
            known.push(match function.takes(place) {
                Takes::Value => vec![Member::unlogged(self.value(argument)?)],
                Takes::Hand if function == Function::Count => self.counted(argument)?,
                Takes::Hand => self.hand(argument)?,
                Takes::Sought => {
                    let members = self.hand_or_value(argument)?;
                    sought += members.len();
                    self.check_size(sought).map(|()| members)?
                }
            });
        }
        let dealer = &mut RealDealer { throw: self.log.len(), roller: self, term };
        Ok(match function.apply(&mut Operands { written, known, dealer })? {
            Yield::Value(value) => Item::Value(value),
            Yield::Hand(kept, dropped) => {
                dropped.iter().for_each(|member| self.drop_if_new(member, start));
                Item::Hand(Rc::new(kept))
            }
        })
    }

    /// Members that only fail a count are not shown as dropped.
    fn counted(&mut self, hand: &Expr) -> Result<Vec<Member>> {
        if let Node::Hand(only) = &hand.node
            && let Hand::Only(hand, comparison, other) = &**only
        {
            Ok(self.only(hand, *comparison, other)?.0)
        } else {
            self.hand(hand)
        }
    }

    fn each(&mut self, each: &Each) -> Result<Vec<Member>> {
        let mut members = Vec::new();
        let source = self.source(&each.source)?;
        for item in self.items(&each.source, source)? {
            let given =
                item.given_to(&each.target).map_err(|error| error.at(each.source.parts()[0].span.clone()))?;
            let value = self.with_names(given, |this| {
                let passes = each.filter.as_ref().map_or(Ok(true), |filter| this.holds(filter))?;
                passes.then(|| this.value(&each.body)).transpose()
            });
            members.extend(value?.map(Member::unlogged));
        }
        Ok(members)
    }

    /// What an each goes over in some ascending members: those, or their different parts by size and then ascending.
    pub(super) fn items(&mut self, source: &Source, members: Vec<Member>) -> Result<Vec<Item>> {
        if !matches!(source, Source::Subsets(_)) {
            return Ok(members.into_iter().map(|member| Item::Value(member.value)).collect());
        }
        let mut subsets: Vec<Vec<Value>> = vec![Vec::new()];
        for set in members.chunk_by(|a, b| a.value == b.value) {
            self.check_size(subsets.len() * (set.len() + 1))?;
            let with = |subset: &Vec<Value>, copies: usize| {
                [subset.clone(), vec![set[0].value.clone(); copies]].concat()
            };
            subsets = subsets
                .iter()
                .flat_map(|subset| (0..=set.len()).map(|copies| with(subset, copies)))
                .collect();
        }
        subsets.sort_by(|a, b| (a.len(), a).cmp(&(b.len(), b)));
        Ok(subsets
            .into_iter()
            .map(|subset| Item::Hand(Rc::new(subset.into_iter().map(Member::unlogged).collect())))
            .collect())
    }

    /// Ascending.
    pub(super) fn source(&mut self, source: &Source) -> Result<Vec<Member>> {
        match source {
            Source::Members(hand) | Source::Subsets(hand) => {
                Ok(Member::highest_first(self.hand(hand)?).into_iter().rev().collect())
            }
            Source::Numbers(low, high) => {
                let numbers = self.whole(low, i64::MIN)?..=self.whole(high, i64::MIN)?;
                self.check_size(numbers.size_hint().0)?;
                Ok(numbers.map(Value::Whole).map(Member::unlogged).collect())
            }
        }
    }
}
