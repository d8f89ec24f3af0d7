//! The standard packs, their cards by name, and those as a poker hand.

use std::rc::Rc;

use super::value::Value;
use crate::error::{ErrorKind, Result};
use crate::pool::poker::{self, Cards};

const FRENCH: [&str; 4] = ["clubs", "diamonds", "hearts", "spades"];
/// The letter and the symbols of each of those.
const SIGNS: [&str; 4] = ["c♣♧", "d♦♢", "h♥♡", "s♠♤"];
/// From the ace up.
const RANKS: &str = "a23456789tjqk";
const SPANISH: [&str; 4] = ["oros", "copas", "espadas", "bastos"];

/// The suits of the pack with so many cards, or of every pack if that is not known yet.
pub(super) fn suits(cards: Option<i64>) -> impl Iterator<Item = &'static str> {
    let french = FRENCH.into_iter().filter(move |_| cards.is_none_or(|cards| cards == 52));
    french.chain(SPANISH.into_iter().filter(move |_| cards != Some(52)))
}

/// A whole pack, or the cards that a word names, each as its rank and its suit. `words` are the question's, which has the suits among them.
pub(super) fn cards(count: &Value, words: &[Value]) -> Result<Vec<Value>> {
    if let Value::Word(word) = count {
        return named(&word.text, words);
    }
    let count = count.whole()?;
    let ranks: Vec<i64> = match count {
        52 => (1..=13).collect(),
        48 => (1..=12).collect(),
        40 => (1..=7).chain(10..=12).collect(),
        _ => return Err(ErrorKind::NoSuchPack { cards: count.to_string() }.into()),
    };
    let is_suit = |word: &&Value| matches!(word, Value::Word(word) if suits(Some(count)).any(|suit| suit == word.text.to_lowercase()));
    let suits: Vec<&Value> = words.iter().filter(is_suit).collect();
    let of_rank =
        |rank: i64| suits.iter().map(move |&suit| Value::Tuple(Rc::new([Value::Whole(rank), suit.clone()])));
    Ok(ranks.into_iter().flat_map(of_rank).collect())
}

/// One of the question's words, which the parser has seen to.
fn word(text: &str, words: &[Value]) -> Value {
    let is_it = |word: &&Value| matches!(word, Value::Word(word) if word.text.eq_ignore_ascii_case(text));
    words.iter().find(is_it).cloned().unwrap_or(Value::ZERO)
}

/// `As Kd 10h`.
fn named(text: &str, words: &[Value]) -> Result<Vec<Value>> {
    let card = |(rank, suit): (usize, usize)| {
        Value::Tuple(Rc::new([Value::Whole(rank as i64 + 1), word(FRENCH[suit], words)]))
    };
    Ok(cards_in(text)?.into_iter().map(|(card_is, _)| card(card_is)).collect())
}

/// The cards that a text names: for each, the places of its rank and its suit, and how it is written.
pub fn cards_in(text: &str) -> Result<Vec<((usize, usize), &str)>> {
    // A phone writes a suit's symbol with a mark that asks for colour.
    let is_a_gap = |letter: char| letter.is_whitespace() || matches!(letter, ',' | '\u{fe0e}' | '\u{fe0f}');
    let (mut rest, mut cards) = (text.trim_start_matches(is_a_gap), Vec::new());
    while !rest.is_empty() {
        let mut letters = rest.strip_prefix("10").unwrap_or(rest).chars();
        let rank = if rest.starts_with("10") { Some('t') } else { letters.next() };
        let rank = rank.and_then(|rank| RANKS.find(rank.to_ascii_lowercase()));
        let suit = letters.find(|&letter| !is_a_gap(letter)).map(|sign| sign.to_ascii_lowercase());
        let suit = suit.and_then(|sign| SIGNS.iter().position(|signs| signs.contains(sign)));
        let Some((rank, suit)) = rank.zip(suit) else {
            return Err(
                ErrorKind::UnknownCard { card: rest.split(is_a_gap).next().unwrap_or(rest).into() }.into()
            );
        };
        let written = &rest[..rest.len() - letters.as_str().len()];
        if cards.iter().any(|&(card, _)| card == (rank, suit)) {
            return Err(ErrorKind::RepeatedCard { card: written.into() }.into());
        }
        cards.push(((rank, suit), written));
        rest = letters.as_str().trim_start_matches(is_a_gap);
    }
    Ok(cards)
}

/// A card of the 52.
pub(super) fn poker_card(card: &Value) -> Result<Cards> {
    if let Value::Tuple(parts) = card
        && let [Value::Whole(rank @ 1..=13), Value::Word(suit)] = &parts[..]
        && let Some(suit) = FRENCH.iter().position(|known| suit.text.eq_ignore_ascii_case(known))
    {
        return Ok(poker::card(*rank as u32, suit as u32));
    }
    Err(ErrorKind::NotPokerCards { found: card.to_string() }.into())
}

/// Some different cards of the 52, each with its copies, and those that are already `held`.
pub(super) fn poker_cards<'a>(
    cards: impl IntoIterator<Item = (&'a Value, u64)>,
    held: Cards,
) -> Result<Cards> {
    cards.into_iter().try_fold(held, |held, (card, copies)| match poker_card(card)? {
        bit if copies > 1 || held & bit != 0 => {
            Err(ErrorKind::RepeatedCard { card: card.to_string() }.into())
        }
        bit => Ok(held | bit),
    })
}

pub(super) fn check_poker_size(cards: u64) -> Result<()> {
    if poker::SIZES.contains(&cards) { Ok(()) } else { Err(ErrorKind::PokerSize { cards }.into()) }
}

pub(super) fn poker_strength<'a>(cards: impl IntoIterator<Item = (&'a Value, u64)>) -> Result<Value> {
    let cards = poker_cards(cards, 0)?;
    check_poker_size(cards.count_ones().into())?;
    Ok(Value::Whole(poker::strength(cards).into()))
}

pub(super) fn poker_kinds() -> impl Iterator<Item = &'static str> {
    poker::KINDS.into_iter().map(|(kind, _)| kind)
}

pub(super) fn poker_kind(strength: &Value, words: &[Value]) -> Result<Value> {
    Ok(word(poker::KINDS[poker::kind(strength.whole()?)].0, words))
}
