//! The standard packs of cards.

use std::rc::Rc;

use super::value::Value;
use crate::error::{ErrorKind, Result};

const FRENCH: [&str; 4] = ["clubs", "diamonds", "hearts", "spades"];
const SPANISH: [&str; 4] = ["oros", "copas", "espadas", "bastos"];

/// The suits of the pack with so many cards, or of every pack if that is not known yet.
pub(super) fn suits(cards: Option<i64>) -> impl Iterator<Item = &'static str> {
    let french = FRENCH.into_iter().filter(move |_| cards.is_none_or(|cards| cards == 52));
    french.chain(SPANISH.into_iter().filter(move |_| cards != Some(52)))
}

/// Each card as its rank and its suit. `words` are the question's, which has the suits among them.
pub(super) fn cards(count: &Value, words: &[Value]) -> Result<Vec<Value>> {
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
