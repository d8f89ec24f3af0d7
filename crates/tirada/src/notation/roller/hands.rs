//! Dealing cards, and the functions of hands, on plain lists of members.

use std::ops::Range;
use std::rc::Rc;

use super::{DIE_WORK, Item, Member, Roller};
use crate::error::{ErrorKind, Result};
use crate::notation::rolled::Fate;
use crate::notation::syntax::{Comparison, Each, Expr, Hand, Maker, Measure, Node, Operator, Source};
use crate::notation::value::Value;
use crate::notation::{faces, packs};
use crate::pool::MOST_THROWN;

pub(super) fn total(members: &[Member]) -> Result<Value> {
    if let [only] = members {
        return Ok(only.value.clone());
    } else if let Some(member) = members.iter().find(|member| !member.value.can_be_added()) {
        return Err(ErrorKind::NoTotal { member: member.value.to_string() }.into());
    }
    members.iter().try_fold(Value::ZERO, |sum, member| sum.apply(Operator::Add, &member.value))
}

fn unlogged(value: Value) -> Member {
    Member { value, logged: 0..0 }
}

fn highest_first(mut members: Vec<Member>) -> Vec<Member> {
    members.sort_by(|a, b| b.value.cmp(&a.value));
    members
}

/// The members of a hand that others do not take, copy for copy, and those that they do.
fn matched(hand: Vec<Member>, others: Vec<Member>) -> (Vec<Member>, Vec<Member>) {
    let mut others = highest_first(others).into_iter().peekable();
    highest_first(hand).into_iter().partition(|member| {
        while others.next_if(|other| other.value > member.value).is_some() {}
        others.next_if(|other| other.value == member.value).is_none()
    })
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

    /// From the highest.
    fn numbers(&mut self, expr: &Expr) -> Result<Vec<Member>> {
        let members = highest_first(self.hand(expr)?);
        members
            .first()
            .map_or(Ok(true), |highest| highest.value.truth())
            .map_err(|error| error.at(expr.span.clone()))?;
        Ok(members)
    }

    /// The members of the first argument, and those of all the others, which are to be looked for among them.
    fn hand_and_others(&mut self, arguments: &[Expr]) -> Result<(Vec<Member>, Vec<Member>)> {
        let hand = self.hand(&arguments[0])?;
        let others = arguments[1..].iter().map(|other| self.hand_or_value(other));
        let mut others = others.collect::<Result<Vec<_>>>()?.concat();
        self.check_size(others.len())?;
        for other in &mut others {
            other.value = other.value.as_among(hand.iter().map(|member| &member.value)).clone();
        }
        Ok((hand, others))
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
                    cards.into_iter().flat_map(|(card, more)| vec![unlogged(card); copies(more)]).collect(),
                );
                if weights.is_empty() {
                    self.decks.insert(term.end, Rc::clone(&deck));
                }
                return Ok(deck);
            }
            Hand::Only(hand, comparison, other) => self.only(hand, *comparison, other)?,
            Hand::Each(each) => (self.each(each)?, Vec::new()),
            Hand::Made(maker, arguments) => self.made_by(*maker, arguments, term)?,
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

    /// The members that it gives, and those that it drops.
    fn made_by(
        &mut self,
        maker: Maker,
        arguments: &[Expr],
        term: &Range<usize>,
    ) -> Result<(Vec<Member>, Vec<Member>)> {
        let (first, others) = (&arguments[0], &arguments[1..]);
        let made = match maker {
            Maker::Cards => {
                packs::cards(&self.value(first)?, &self.words)?.into_iter().map(unlogged).collect()
            }
            Maker::Ranks | Maker::Suits => {
                let part = |card: Member| {
                    Ok(Member { value: card.value.part(usize::from(maker == Maker::Suits))?, ..card })
                };
                self.hand(first)?
                    .into_iter()
                    .map(part)
                    .collect::<Result<_>>()
                    .map_err(|error| error.at(first.span.clone()))?
            }
            Maker::Draw => {
                let (count, mut pack) = (self.count(first)?, self.hand(&others[0])?);
                if count > pack.len() {
                    return Err(
                        ErrorKind::TooFewCards { wanted: count as u64, cards: pack.len() as u64 }.into()
                    );
                }
                let throw = self.log.len();
                let deal = |_| {
                    let place = usize::try_from(self.chooser.choose(&pack.len().into())?).unwrap_or_default();
                    let card = pack.swap_remove(place).value;
                    Ok(Member { logged: self.note(term, throw, card.clone(), false)?, value: card })
                };
                (0..count).map(deal).collect::<Result<_>>()?
            }
            Maker::Highest | Maker::Lowest => {
                let mut members = self.numbers(first)?;
                let count = others.first().map_or(Ok(1), |count| self.whole(count, 0))?;
                if maker == Maker::Lowest {
                    members.reverse();
                }
                let dropped = members.split_off(members.len().min(count.try_into().unwrap_or(usize::MAX)));
                return Ok((members, dropped));
            }
            Maker::Without | Maker::Common => {
                let (hand, others) = self.hand_and_others(arguments)?;
                let (rest, shared) = matched(hand, others);
                return Ok(if maker == Maker::Without { (rest, shared) } else { (shared, rest) });
            }
            Maker::Unique | Maker::Sets => {
                let members = highest_first(self.hand(first)?);
                let one = |set: &[Member]| {
                    if maker == Maker::Sets {
                        unlogged(Value::Whole(set.len() as i64))
                    } else {
                        set[0].clone()
                    }
                };
                members.chunk_by(|a, b| a.value == b.value).map(one).collect()
            }
        };
        Ok((made, Vec::new()))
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
            members.extend(value?.map(unlogged));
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
            .map(|subset| Item::Hand(Rc::new(subset.into_iter().map(unlogged).collect())))
            .collect())
    }

    /// Ascending.
    pub(super) fn source(&mut self, source: &Source) -> Result<Vec<Member>> {
        match source {
            Source::Members(hand) | Source::Subsets(hand) => {
                Ok(highest_first(self.hand(hand)?).into_iter().rev().collect())
            }
            Source::Numbers(low, high) => {
                let numbers = self.whole(low, i64::MIN)?..=self.whole(high, i64::MIN)?;
                self.check_size(numbers.size_hint().0)?;
                Ok(numbers.map(Value::Whole).map(unlogged).collect())
            }
        }
    }

    pub(super) fn measured(&mut self, measure: Measure, arguments: &[Expr]) -> Result<Value> {
        let (first, others) = (&arguments[0], &arguments[1..]);
        let longest = |members: &[Member], are_together: fn(&Member, &Member) -> bool| {
            members.chunk_by(are_together).map(<[_]>::len).max()
        };
        let number = match measure {
            Measure::Total => return self.value(first),
            Measure::Sorted => {
                return Ok(Value::Tuple(
                    highest_first(self.hand(first)?).into_iter().map(|member| member.value).collect(),
                ));
            }
            Measure::Count => {
                // Members that only fail a count are not shown as dropped.
                if let Node::Hand(only) = &first.node
                    && let Hand::Only(hand, comparison, other) = &**only
                {
                    self.only(hand, *comparison, other)?.0.len()
                } else {
                    self.hand(first)?.len()
                }
            }
            Measure::Has => {
                let (hand, others) = self.hand_and_others(arguments)?;
                matched(others, hand).0.is_empty().into()
            }
            Measure::LargestSet => {
                longest(&highest_first(self.hand(first)?), |a, b| a.value == b.value).unwrap_or(0)
            }
            Measure::LongestStraight => {
                let mut members = self.numbers(first)?;
                members.dedup_by(|a, b| a.value == b.value);
                longest(&members, |a, b| a.value.apply(Operator::Subtract, &b.value) == Ok(Value::Whole(1)))
                    .unwrap_or(0)
            }
            Measure::Duel => {
                let (ours, theirs) = (self.numbers(first)?, self.numbers(&others[0])?);
                ours.iter().zip(&theirs).filter(|(ours, theirs)| ours.value > theirs.value).count()
            }
        };
        Ok(Value::Whole(number as i64))
    }
}
