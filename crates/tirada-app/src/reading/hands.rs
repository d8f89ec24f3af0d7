//! Hands, and what is read from them, in words.

use itertools::Itertools;
use tirada::internal::syntax::{Each, Expr, Faces, Hand, Maker, Measure, Node, Run, Source, Weight};

use super::{LONGEST, Reader, name};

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
            Hand::Made(maker, all) => {
                let (hand, others) = (|| self.inner_hand(&all[0]), || self.operands(&all[1..]));
                match maker {
                    Maker::Cards => say!(style, "read-cards", count = self.operand(&all[0])),
                    Maker::Ranks => say!(style, "read-ranks", hand = self.phrase(&all[0])),
                    Maker::Suits => say!(style, "read-suits", hand = self.phrase(&all[0])),
                    Maker::Draw => {
                        let (count, n) = self.amount(&all[0]);
                        say!(style, "read-draw", count = count, n = n, hand = self.phrase(&all[1]))
                    }
                    Maker::Highest | Maker::Lowest => {
                        let (count, n) = all.get(1).map_or((String::new(), 1), |count| self.amount(count));
                        let key =
                            if *maker == Maker::Highest { key!("read-highest") } else { key!("read-lowest") };
                        say!(style, key, count = count, n = n, hand = self.phrase(&all[0]))
                    }
                    Maker::Without => say!(style, "read-without", hand = hand(), others = others()),
                    Maker::Common => say!(style, "read-common", hand = hand(), others = others()),
                    Maker::Unique => say!(style, "read-unique", hand = self.phrase(&all[0])),
                    Maker::Sets => say!(style, "read-sets", hand = self.phrase(&all[0])),
                }
            }
        }
    }

    /// A hand that more words follow. Those could be taken for a part of it, if it ends in words of its own.
    fn inner_hand(&self, hand: &Expr) -> String {
        let ends_open = |hand: &Hand| {
            matches!(hand, Hand::Only(..) | Hand::Each(_) | Hand::Made(Maker::Without | Maker::Common, _))
        };
        if matches!(&hand.node, Node::Hand(made) if !ends_open(made)) {
            self.phrase(hand)
        } else {
            self.operand(hand)
        }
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

    pub(super) fn measure(&self, measure: Measure, all: &[Expr]) -> String {
        let (style, hand) = (self.style, || self.phrase(&all[0]));
        match measure {
            Measure::Total => say!(style, "read-total", hand = self.operand(&all[0])),
            Measure::Count => {
                if let Node::Hand(only) = &all[0].node
                    && let Hand::Only(hand, comparison, other) = &**only
                {
                    let point =
                        say!(style, "read-point", is = name(*comparison), value = self.operand(other));
                    return say!(style, "read-how-many-are", hand = self.inner_hand(hand), point = point);
                }
                say!(style, "read-how-many", hand = hand())
            }
            Measure::Has => {
                say!(style, "read-has", hand = self.inner_hand(&all[0]), others = self.operands(&all[1..]))
            }
            Measure::Sorted => say!(style, "read-sorted", hand = self.inner_hand(&all[0])),
            Measure::LargestSet => say!(style, "read-largest-set", dice = hand()),
            Measure::LongestStraight => say!(style, "read-longest-straight", dice = hand()),
            Measure::Duel => say!(style, "read-duel", first = hand(), second = self.phrase(&all[1])),
        }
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
