//! Hands, and what is read from them, in words.

use itertools::Itertools;
use tirada::internal::Takes;
use tirada::internal::syntax::{Each, Expr, Faces, Function, Hand, Node, Run, Source, Weight};

use super::{LONGEST, Reader, name};
use crate::message::Message;

impl Reader<'_> {
    pub(super) fn hand(&self, hand: &Hand) -> String {
        let style = self.style;
        match hand {
            Hand::Deck(cards) => say!(style, "read-deck", cards = self.faces(cards, true)),
            Hand::Only(hand, comparison, other) => {
                let point = say!(style, "read-point", is = name(*comparison), value = self.operand(other));
                say!(style, "read-only", hand = self.inner_hand(hand), point = point)
            }
            Hand::Each(each) => self.each(each),
        }
    }

    /// A hand that more words follow. Those could be taken for a part of it, if it ends in words of its own.
    fn inner_hand(&self, hand: &Expr) -> String {
        let ends_open = matches!(hand.node, Node::Call(Function::Without | Function::Common, _))
            || matches!(&hand.node, Node::Hand(made) if !matches!(**made, Hand::Deck(_)));
        if hand.makes_a_hand() && !ends_open { self.phrase(hand) } else { self.operand(hand) }
    }

    pub(super) fn each(&self, each: &Each) -> String {
        let source = match &each.source {
            Source::Members(hand) => say!(self.style, "read-in", hand = self.inner_hand(hand)),
            Source::Subsets(hand) => say!(self.style, "read-subsets", hand = self.inner_hand(hand)),
            Source::Numbers(low, high) => {
                say!(self.style, "read-from-to", low = self.operand(low), high = self.operand(high))
            }
        };
        let (target, body) = (self.target(&each.target), self.whole(&each.body));
        match &each.filter {
            Some(test) => say!(
                self.style,
                "read-each-if",
                body = body,
                target = target,
                source = source,
                test = self.test(test)
            ),
            None => say!(self.style, "read-each", body = body, target = target, source = source),
        }
    }

    #[expect(clippy::wildcard_enum_match_arm, reason = "a new function needs only its message")]
    pub(super) fn built_in(&self, function: Function, all: &[Expr]) -> String {
        let (style, hand, others) = (self.style, || self.inner_hand(&all[0]), || self.operands(&all[1..]));
        match function {
            Function::Draw => {
                let (count, n) = self.amount(&all[0]);
                say!(style, "read-draw", count = count, n = n, hand = self.phrase(&all[1]))
            }
            Function::Highest | Function::Lowest => {
                let (count, n) = all.get(1).map_or((String::new(), 1), |count| self.amount(count));
                let key =
                    if function == Function::Highest { key!("read-highest") } else { key!("read-lowest") };
                say!(style, key, count = count, n = n, hand = self.phrase(&all[0]))
            }
            Function::Without => say!(style, "read-without", hand = hand(), others = others()),
            Function::Common => say!(style, "read-common", hand = hand(), others = others()),
            Function::Has => say!(style, "read-has", hand = hand(), others = others()),
            Function::Cards if matches!(all[0].node, Node::Word(_)) => {
                say!(style, "read-named-cards", cards = self.operand(&all[0]))
            }
            Function::Sorted => say!(style, "read-sorted", hand = hand()),
            Function::Count => {
                if let Node::Hand(only) = &all[0].node
                    && let Hand::Only(hand, comparison, other) = &**only
                {
                    let point =
                        say!(style, "read-point", is = name(*comparison), value = self.operand(other));
                    return say!(style, "read-how-many-are", hand = self.inner_hand(hand), point = point);
                }
                say!(style, "read-how-many", hand = self.phrase(&all[0]))
            }
            _ => self.by_parameters(function, all),
        }
    }

    /// The message `read-NAME`, with each argument under its parameter's name.
    fn by_parameters(&self, function: Function, all: &[Expr]) -> String {
        let entry = function.entry();
        let values = entry.parameters.iter().zip(all).map(|(parameter, argument)| {
            let words =
                if parameter.takes == Takes::Value { self.operand(argument) } else { self.phrase(argument) };
            (parameter.name, words.into())
        });
        Message::of_parts(entry.key("read").into(), values.collect()).text(self.style)
    }

    /// The faces of a die, or the cards of a deck.
    pub(super) fn faces(&self, all: &[Faces], are_cards: bool) -> String {
        let one = |Faces { run, weight }: &Faces| {
            let faces = match run {
                Run::Numbers(low, high) if low == high => low.to_string(),
                Run::Numbers(low, high) => say!(self.style, "from-to", low = *low, high = *high),
                Run::One(face) => self.phrase(face),
            };
            let weight = match weight {
                Weight::Written(weight) if *weight == 1.into() => return faces,
                Weight::Written(weight) => self.style.fraction(weight),
                Weight::Computed(weight) => self.operand(weight),
            };
            say!(
                self.style,
                if are_cards { key!("read-copies") } else { key!("read-weight") },
                faces = faces,
                weight = weight
            )
        };
        self.style.list(&all.iter().take(LONGEST).map(one).collect_vec())
    }
}
