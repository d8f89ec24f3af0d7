//! Names that are not equal, and may still be one person's.

use hashbrown::HashMap;
use itertools::Itertools;

use crate::text::{holds_all, words};
use crate::{excerpt, folded, some_of};

const MOST_SUGGESTED: usize = 3;

/// In a shorter name, one letter makes another name: `Ana` and `Ada`.
const SHORTEST_MISTYPED: usize = 6;

/// Some names, by the start of each of their words, so that a long list is not compared with them all.
pub(crate) struct Near<'a> {
    names: Vec<(&'a str, String)>,
    starts: HashMap<String, Vec<usize>>,
}

/// Numbers must be equal, so they are part of every key.
fn starts(folded: &str) -> impl Iterator<Item = String> {
    let digits: String = folded.chars().filter(char::is_ascii_digit).collect();
    words(folded).map(move |word| word.chars().take(3).chain(digits.chars()).collect())
}

impl<'a> Near<'a> {
    pub(crate) fn new(names: impl IntoIterator<Item = &'a str>) -> Self {
        let names = names.into_iter().map(|name| (name, folded(&excerpt(name)))).collect_vec();
        let mut by_start: HashMap<String, Vec<usize>> = HashMap::new();
        for (at, (_, name)) in names.iter().enumerate() {
            starts(name).for_each(|start| by_start.entry(start).or_default().push(at));
        }
        Self { names, starts: by_start }
    }

    /// One that has some of this name's words and no others, or all of them and more, or a slip of one letter.
    pub(crate) fn find(&self, name: &str) -> Option<&'a str> {
        let name = folded(&excerpt(name));
        let mut candidates =
            starts(&name).filter_map(|start| self.starts.get(&start)).flatten().map(|&at| &self.names[at]);
        let is_slip = |other: &str| {
            name.len().min(other.len()) >= SHORTEST_MISTYPED
                && name.len().abs_diff(other.len()) <= 1
                && strsim::damerau_levenshtein(&name, other) <= 1
        };
        candidates
            .find(|(_, other)| is_within(other, &name) || is_within(&name, other) || is_slip(other))
            .map(|found| found.0)
    }
}

/// Whether each word of a name is a word of another, or the initial of one that is left over.
fn is_within(short: &str, long: &str) -> bool {
    let mut spare = words(long).collect_vec();
    words(short).sorted_by_key(|word| std::cmp::Reverse(word.len())).all(|word| {
        let is_initial = word.chars().count() == 1 && word.starts_with(char::is_alphabetic);
        let found = spare.iter().position(|other| *other == word || is_initial && other.starts_with(word));
        found.map(|at| spare.swap_remove(at)).is_some()
    })
}

/// The few names that are most like one that was not found.
pub(crate) fn nearest<T: AsRef<str> + Ord>(name: &str, names: impl Iterator<Item = T>) -> String {
    let wanted = folded(&excerpt(name));
    // A first name alone is nearer to the whole name than its letters show.
    let distance = |other: &str| {
        let other = folded(&excerpt(other));
        (!holds_all(&other, &wanted), strsim::damerau_levenshtein(&other, &wanted))
    };
    let nearest = names.map(|other| (distance(other.as_ref()), other)).k_smallest(MOST_SUGGESTED);
    some_of(nearest.map(|(_, other)| other), MOST_SUGGESTED)
}
