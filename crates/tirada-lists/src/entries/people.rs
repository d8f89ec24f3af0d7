//! Finds the lines that are one person, and the people who may be.

use std::hash::BuildHasher;

use hashbrown::{DefaultHashBuilder, HashMap, HashSet, HashTable};
use itertools::Itertools;
use tirada::Fraction;

use super::{Namesakes, Values};
use crate::text::squeezed;
use crate::{ListInput, Names, Note, Refusal, excerpt, limits, some_of};

const MOST_NAMES_NOTED: usize = 5;

/// Whose each line is. People are numbered in the order of their first lines.
#[derive(Default)]
pub(super) struct People {
    /// Empty when each line is a person of its own.
    owners: Vec<u32>,
    first_only: bool,
}

impl People {
    /// Leaves each person's first line in `names`. Lines of different `groups` are never one person.
    pub(super) fn find(
        names: &mut Names,
        ids: Option<Names>,
        groups: Option<&Values>,
        input: &ListInput,
        notes: &mut Vec<Note>,
    ) -> Result<Self, Refusal> {
        let (first_only, has_ids) = (input.unique, ids.is_some());
        // Ids, and names that are to count once, are the same in any case and with any spaces.
        let mut keys = match (ids, input.as_is) {
            (ids, true) => ids,
            (Some(ids), false) => Some(all_squeezed(&ids)?),
            (None, false) => first_only.then(|| all_squeezed(names)).transpose()?,
        };
        if let Some(groups) = groups {
            keys = Some(in_groups(keys.as_ref().unwrap_or(names), groups)?);
        }
        let owners = merge(names, keys.as_mut());
        if !owners.is_empty() {
            let mut repeated = vec![false; names.len()];
            for (person, _) in occurrences(&owners).filter(|&(_, is_first)| !is_first) {
                repeated[person] = true;
            }
            let who = || repeated.iter().positions(|&is_repeated| is_repeated);
            let effect = if first_only { message!("list-first-counts") } else { message!("list-all-count") };
            let shown = some_of(who().map(|person| names.get(person)), MOST_NAMES_NOTED);
            notes.push(note!("note-duplicates", count = who().count(), names = shown, effect = effect));
        }
        if let Some(pair) = first_alike(names) {
            let [first, second] = pair.map(|person| excerpt(names.get(person)));
            notes.push(note!("note-near-duplicates", first = first, second = second));
        }
        let count = keys.iter().filter(|_| has_ids).flat_map(Names::iter).filter(|id| id.is_empty()).count();
        notes.extend((count > 0).then(|| note!("note-empty-ids", count = count)));
        Ok(Self { owners, first_only })
    }

    /// The lines of each person that count.
    pub(super) fn lines_of_each(&self, lines: usize) -> Vec<Vec<usize>> {
        let mut each: Vec<Vec<usize>> = Vec::new();
        for line in 0..lines {
            match each.get_mut(self.owners.get(line).map_or(line, |&person| person as usize)) {
                Some(own) => own.extend((!self.first_only).then_some(line)),
                None => each.push(vec![line]),
            }
        }
        each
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
pub fn repeated(names: &Names) -> Option<(usize, String)> {
    let mut seen = HashSet::with_capacity(names.len());
    let again = (0..names.len()).map(|at| names.get(at)).filter(|name| !seen.insert(*name));
    let again: Vec<&str> = again.unique().collect();
    (!again.is_empty()).then(|| (again.len(), some_of(again, MOST_NAMES_NOTED)))
}

/// The note that a list which was not merged repeats a name.
pub(super) fn mention(names: &Names) -> Option<Note> {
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
    let tagged = |at: usize| hasher.hash_one(squeezed(texts.get(at), &mut key)) & !mask | at as u64;
    let mut sorted: Vec<u64> = (0..texts.len()).map(tagged).collect();
    sorted.sort_unstable();
    let mut other = String::new();
    let neighbours = sorted.windows(2).filter(|pair| pair[0] ^ pair[1] <= mask);
    let are_alike = |pair: &[usize; 2]| {
        let [first, second] = pair.map(|at| texts.get(at));
        first != second && squeezed(first, &mut key) == squeezed(second, &mut other)
    };
    neighbours.map(|pair| [pair[0], pair[1]].map(|tagged| (tagged & mask) as usize)).filter(are_alike).min()
}

fn all_squeezed(texts: &Names) -> Result<Names, Refusal> {
    let (mut keys, mut key) = (Names::default(), String::new());
    texts.iter().try_for_each(|text| keys.push(squeezed(text, &mut key))).map(|()| keys)
}

/// Each key after its group. An empty one stays empty, since it matches nobody.
fn in_groups(keys: &Names, groups: &Values) -> Result<Names, Refusal> {
    let mut joined = Names::default();
    for (key, group) in keys.iter().zip(groups.words()) {
        joined.push(&if key.is_empty() {
            String::new()
        } else {
            format!("{}\0{key}", group.unwrap_or_default())
        })?;
    }
    Ok(joined)
}
