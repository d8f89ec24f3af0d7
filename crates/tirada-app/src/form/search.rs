//! Finding texts by some words: those that have them all, or else the closest.

use itertools::Itertools;

use crate::list::folded;

/// Shorter words are alike only if they are the same.
const SHORTEST_STEM: usize = 4;

/// A word that more than one text in this many has, such as “the”, tells nothing of what is wanted.
const COMMON: usize = 3;

/// Whether each word of `search` starts a word of `text`.
pub(super) fn has_all(text: &str, search: &str) -> bool {
    let known = words(text);
    words(search).iter().all(|wanted| known.iter().any(|word| starts(word, wanted)))
}

/// The places of the texts that come closest to a search. A word counts for more the fewer texts have one like it.
pub(super) fn closest(texts: &[String], search: &str) -> Vec<usize> {
    let texts = texts.iter().map(|text| words(text)).collect_vec();
    let mut scores = vec![0; texts.len()];
    for wanted in words(search).iter().filter(|word| word.len() > 2).unique() {
        let places =
            texts.iter().positions(|known| known.iter().any(|word| is_like(word, wanted))).collect_vec();
        if places.len() * COMMON <= texts.len() {
            places.iter().for_each(|&place| scores[place] += texts.len() / places.len());
        }
    }
    let best = scores.iter().copied().max().unwrap_or(0);
    scores.into_iter().positions(|score| score > 0 && 2 * score >= best).collect()
}

fn words(text: &str) -> Vec<String> {
    let text = folded(text);
    let words = text.split(|letter: char| !letter.is_alphanumeric() && letter != '&');
    words.filter(|word| !word.is_empty()).map(String::from).collect()
}

/// Someone who looks for “birthdays” wants “birthday” too.
fn starts(word: &str, wanted: &str) -> bool {
    word.starts_with(wanted.strip_suffix('s').filter(|stem| stem.len() > 2).unwrap_or(wanted))
}

/// Another form of the word, as “flipping” is of “flips”, or a slip of one letter.
fn is_like(word: &str, wanted: &str) -> bool {
    let shared = word.chars().zip(wanted.chars()).take_while(|(a, b)| a == b).count();
    let shorter = word.chars().count().min(wanted.chars().count());
    starts(word, wanted)
        || shared >= SHORTEST_STEM.max(shorter - 1)
        || (shorter > SHORTEST_STEM && strsim::osa_distance(word, wanted) == 1)
}
