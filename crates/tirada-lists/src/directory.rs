//! Finds the entry that a name in a rule or in a file stands for.

use std::borrow::Cow;

use hashbrown::{HashMap, HashSet};
use itertools::Itertools;

use crate::near::{Near, nearest};
use crate::records::unguarded;
use crate::text::holds_all;
use crate::{Entrants, LeftOut, Refusal, clean, excerpt, folded, some_of};

/// The longest list that rules or turns take.
const MOST_PEOPLE: usize = 1_000_000;
const MOST_SUGGESTED: usize = 3;

pub struct Directory<'a> {
    names: &'a Entrants,
    /// `None` stands for several entries.
    exact: HashMap<Cow<'a, str>, Option<usize>>,
    loose: HashMap<String, Option<usize>>,
}

impl<'a> Directory<'a> {
    pub fn new(names: &'a Entrants) -> Result<Self, Refusal> {
        if names.len() > MOST_PEOPLE {
            return Err(refusal!("error-too-many-people", limit = MOST_PEOPLE).past_limit());
        }
        let (mut exact, mut loose) = (HashMap::new(), HashMap::new());
        for entry in 0..names.len() {
            let name = names.get(entry);
            loose.entry(folded(&name)).and_modify(|one| *one = None).or_insert(Some(entry));
            exact.entry(name).and_modify(|one| *one = None).or_insert(Some(entry));
        }
        Ok(Self { names, exact, loose })
    }

    /// For a draw in which a name must tell who is meant.
    pub fn without_repeats(self) -> Result<Self, Refusal> {
        let repeated = self.names.iter().find(|name| self.exact.get(name) == Some(&None));
        repeated.map_or(Ok(self), |name| Err(refusal!("error-repeated-person", name = excerpt(&name))))
    }

    /// Whoever has this name, in any case or accents, if anybody does. An exact match sets the others aside.
    pub fn find(&self, name: &str) -> Result<Option<usize>, Refusal> {
        let (name, bare) = (clean(name), unguarded(&clean(name)));
        let key = folded(&bare);
        match self.exact.get(&*name).or_else(|| self.exact.get(&*bare)).or_else(|| self.loose.get(&key)) {
            Some(None) => {
                let names = some_of(self.names.iter().filter(|other| folded(other) == key), MOST_SUGGESTED);
                Err(refusal!("error-ambiguous-name", name = excerpt(&name), names = names))
            }
            found => Ok(found.copied().flatten()),
        }
    }

    /// A few of the names that are most like one.
    pub fn nearest(&self, name: &str) -> String {
        nearest(name, self.names.iter())
    }

    /// The people of one rule, who must be in the list, and each named once.
    pub fn entries(&self, names: &[String]) -> Result<Vec<usize>, Refusal> {
        let unknown = |name| refusal!("error-unknown-name", name = excerpt(name), names = self.nearest(name));
        let entries: Vec<usize> =
            names.iter().map(|name| self.find(name)?.ok_or_else(|| unknown(name))).try_collect()?;
        let twice = entries.iter().duplicates().next().map(|&entry| excerpt(&self.names.get(entry)));
        twice.map_or(Ok(entries), |name| Err(refusal!("error-named-twice", name = name)))
    }

    /// Checks the names of an earlier draw, where people may since have left. It is in doubt if it has none of the list's,
    /// or if one of those that still count is nearly the name of someone whom it does not name.
    /// Those who are `left_out` of this draw are known to be other people.
    pub fn check_earlier<'b>(
        &self,
        names: impl Iterator<Item = (&'b str, bool)>,
        left_out: &LeftOut,
    ) -> Result<(), Refusal> {
        let away: HashSet<String> = left_out.iter().map(|(_, name, _)| folded(name)).collect();
        let (mut is_named, mut strangers, mut counting) =
            (vec![false; self.names.len()], Vec::new(), Vec::new());
        for (name, counts) in names {
            // A name that could be several people's is refused where it counts.
            if let Some(entry) = self.find(name).unwrap_or(None) {
                is_named[entry] = true;
            } else if !away.contains(&folded(name)) {
                strangers.push(name);
                counting.extend(counts.then_some(name));
            }
        }
        let near = Near::new(counting.into_iter().unique());
        let mut unnamed = self.names.iter().zip(&is_named).filter(|(_, is_named)| !**is_named);
        let doubt = match unnamed.find_map(|(person, _)| Some((near.find(&person)?, person))) {
            Some((name, person)) => {
                message!("doubt-near-name", name = excerpt(name), person = excerpt(&person))
            }
            None if strangers.is_empty() || is_named.contains(&true) => return Ok(()),
            None => message!(
                "doubt-all-strangers",
                names = some_of(strangers.into_iter().unique(), MOST_SUGGESTED)
            ),
        };
        Err(Refusal::in_doubt(doubt, []))
    }

    /// The first `most` different names that hold all the words of `find`, and whether more do.
    pub fn search(names: &Entrants, find: &str, most: usize) -> (Vec<String>, bool) {
        let words = folded(find);
        let mut found =
            names.iter().filter(|name| words.is_empty() || holds_all(&folded(name), &words)).unique();
        (found.by_ref().take(most).map(String::from).collect(), found.next().is_some())
    }
}
