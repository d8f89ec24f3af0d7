//! Finds the lines that are one person, and the people who may be.

use std::hash::BuildHasher;

use hashbrown::{DefaultHashBuilder, HashMap, HashSet, HashTable};
use itertools::Itertools;
use tirada::Fraction;

use super::names::{Names, excerpt, some_of};
use super::{Namesakes, limits};
use crate::Remark;

const MOST_NAMES_NOTED: usize = 5;

/// Whose each line is. People are numbered in the order of their first lines.
#[derive(Default)]
pub(super) struct People {
    /// Empty when each line is a person of its own.
    owners: Vec<u32>,
    first_only: bool,
}

impl People {
    /// Leaves each person's first line in `names`.
    pub(super) fn find(
        names: &mut Names,
        mut ids: Option<Names>,
        first_only: bool,
        remarks: &mut Vec<Remark>,
    ) -> Self {
        let owners = merge(names, ids.as_mut());
        if !owners.is_empty() {
            let mut repeated = vec![false; names.len()];
            for (person, _) in occurrences(&owners).filter(|&(_, is_first)| !is_first) {
                repeated[person] = true;
            }
            let who = || repeated.iter().positions(|&is_repeated| is_repeated);
            let effect = if first_only { message!("list-first-counts") } else { message!("list-all-count") };
            let shown = some_of(who().map(|person| names.get(person)), MOST_NAMES_NOTED);
            remarks.push(note!("note-duplicates", count = who().count(), names = shown, effect = effect));
        }
        let alike = |texts: &Names| Some(first_alike(texts)?.map(|person| excerpt(names.get(person))));
        remarks.extend(
            alike(names).map(|[first, second]| note!("note-near-duplicates", first = first, second = second)),
        );
        if let Some(ids) = &ids {
            remarks.extend(
                alike(ids).map(|[first, second]| note!("note-similar-ids", first = first, second = second)),
            );
            let count = (0..ids.len()).filter(|&person| ids.get(person).is_empty()).count();
            remarks.extend((count > 0).then(|| note!("note-empty-ids", count = count)));
        }
        Self { owners, first_only }
    }

    /// Whether anyone has several lines that count.
    pub(super) fn adds_lines(&self) -> bool {
        !self.owners.is_empty() && !self.first_only
    }

    /// Each person's number of lines, unless everyone has one.
    pub(super) fn tickets(&self) -> Option<Vec<Fraction>> {
        self.adds_lines().then(|| self.totals(self.owners.iter().map(|_| Fraction::from(1))))
    }

    /// What each person's first line has, of something that every line has.
    pub(super) fn firsts<T>(&self, lines: Vec<T>) -> Vec<T> {
        if self.owners.is_empty() {
            return lines;
        }
        occurrences(&self.owners)
            .zip(lines)
            .filter_map(|((_, is_first), line)| is_first.then_some(line))
            .collect()
    }

    /// Each person's weight, from those of the lines.
    pub(super) fn totals(&self, lines: impl Iterator<Item = Fraction>) -> Vec<Fraction> {
        if self.owners.is_empty() {
            return lines.collect();
        }
        let mut totals = Vec::new();
        for ((person, is_first), weight) in occurrences(&self.owners).zip(lines) {
            if is_first {
                totals.push(weight);
            } else if !self.first_only {
                totals[person] += &weight;
            }
        }
        totals
    }
}

/// How many names stand more than once in a list that was not merged, and some of them.
pub(crate) fn repeated(names: &Names) -> Option<(usize, String)> {
    let mut seen = HashSet::with_capacity(names.len());
    let again = (0..names.len()).map(|at| names.get(at)).filter(|name| !seen.insert(*name));
    let again: Vec<&str> = again.unique().collect();
    (!again.is_empty()).then(|| (again.len(), some_of(again, MOST_NAMES_NOTED)))
}

/// The note that a list which was not merged repeats a name.
pub(super) fn mention(names: &Names) -> Option<Remark> {
    let (count, names) = repeated(names)?;
    Some(note!("note-duplicates", count = count, names = names, effect = message!("list-each-takes-a-place")))
}

/// The entries that share a name, with their `lines`. There are none if those are unknown.
pub(super) fn namesakes(names: &Names, lines: &[u32]) -> Namesakes {
    let (mut firsts, mut namesakes) = (HashMap::new(), Namesakes::new());
    for (entry, name) in names.iter().take(lines.len()).enumerate() {
        let first = *firsts.entry(name).or_insert(entry);
        if first != entry {
            namesakes.extend([first, entry].map(|entry| (entry, lines[entry] as usize)));
        }
    }
    namesakes
}

/// Each line's person, and whether it is their first.
fn occurrences(owners: &[u32]) -> impl Iterator<Item = (usize, bool)> {
    owners.iter().scan(0, |seen, &person| {
        let is_first = person == *seen;
        *seen += u32::from(is_first);
        Some((person as usize, is_first))
    })
}

/// Moves first lines to the front and drops the rest. Gives each line's person, or nothing if none repeats.
fn merge(names: &mut Names, mut ids: Option<&mut Names>) -> Vec<u32> {
    let hasher = DefaultHashBuilder::default();
    let mut seen = HashTable::with_capacity(names.len());
    let (mut owners, mut people) = (Vec::new(), 0);
    for line in 0..names.len() {
        let keys = ids.as_deref().unwrap_or(names);
        let (key, key_of) = (keys.get(line), |person: &u32| keys.get(*person as usize));
        let next = people as u32;
        let owner = if key.is_empty() {
            next
        } else {
            let entry = seen.entry(
                hasher.hash_one(key),
                |person| key_of(person) == key,
                |person| hasher.hash_one(key_of(person)),
            );
            *entry.or_insert(next).get()
        };
        if owner == next {
            names.spans[people] = names.spans[line];
            if let Some(ids) = &mut ids {
                ids.spans[people] = ids.spans[line];
            }
            people += 1;
        } else if owners.is_empty() {
            owners.extend(0..next);
        }
        if !owners.is_empty() {
            owners.push(owner);
        }
    }
    names.spans.truncate(people);
    if let Some(ids) = ids {
        ids.spans.truncate(people);
    }
    owners
}

/// The first two texts that differ only in case or spaces.
fn first_alike(texts: &Names) -> Option<[usize; 2]> {
    let is_folded =
        |text: &str| text.bytes().all(|byte| byte.is_ascii_graphic() && !byte.is_ascii_uppercase());
    if (0..texts.len()).all(|at| is_folded(texts.get(at))) {
        return None;
    }
    // Sorting hashes reads memory in order. A table would fetch and fold a far-off text at each chance collision.
    let (hasher, mut key) = (DefaultHashBuilder::default(), String::new());
    let mask = limits::ENTRIES.next_power_of_two() as u64 - 1;
    let tagged = |at: usize| hasher.hash_one(fold(texts.get(at), &mut key)) & !mask | at as u64;
    let mut sorted: Vec<u64> = (0..texts.len()).map(tagged).collect();
    sorted.sort_unstable();
    let mut other = String::new();
    let neighbours = sorted.windows(2).filter(|pair| pair[0] ^ pair[1] <= mask);
    let are_alike = |pair: &[usize; 2]| {
        let [first, second] = pair.map(|at| texts.get(at));
        first != second && fold(first, &mut key) == fold(second, &mut other)
    };
    neighbours.map(|pair| [pair[0], pair[1]].map(|tagged| (tagged & mask) as usize)).filter(are_alike).min()
}

fn fold<'a>(text: &str, key: &'a mut String) -> &'a str {
    key.clear();
    for c in text.chars().filter(|c| !c.is_whitespace()) {
        if c.is_ascii() {
            key.push(c.to_ascii_lowercase());
        } else if ('à'..='ÿ').contains(&c) {
            key.push(c);
        } else {
            // By way of capitals, so that `ß` meets `SS` and the two small sigmas meet.
            key.extend(c.to_uppercase().flat_map(char::to_lowercase));
        }
    }
    key
}
