//! Finds the entry that a name in a rule or in a file stands for.

use std::borrow::Cow;

use hashbrown::HashMap;
use itertools::Itertools;

use super::headings::folded;
use super::names::{clean, excerpt, holds_all, some_of};
use super::{Entrants, ListInput, Repeats};
use crate::data::text_field;
use crate::work::Work;
use crate::{Refusal, Status};

/// The longest list that rules or turns take.
const MOST_PEOPLE: usize = 1_000_000;
const MOST_SUGGESTED: usize = 3;

pub(crate) struct Directory<'a> {
    names: &'a Entrants,
    /// Each name as it is written, and as our own CSV guards it. `None` stands for several entries.
    exact: HashMap<Cow<'a, str>, Option<usize>>,
    loose: HashMap<String, Option<usize>>,
}

impl<'a> Directory<'a> {
    pub(crate) fn new(names: &'a Entrants) -> Result<Self, Refusal> {
        if names.len() > MOST_PEOPLE {
            return Err(refusal!("error-too-many-people", limit = MOST_PEOPLE).with_status(Status::PastLimit));
        }
        let (mut exact, mut loose) = (HashMap::new(), HashMap::new());
        for entry in 0..names.len() {
            let name = names.get(entry);
            let guarded = Some(text_field(&name)).filter(|guarded| *guarded != name);
            loose.entry(folded(&name)).and_modify(|one| *one = None).or_insert(Some(entry));
            for name in [name].into_iter().chain(guarded.map(Cow::Owned)) {
                exact.entry(name).and_modify(|one| *one = None).or_insert(Some(entry));
            }
        }
        Ok(Self { names, exact, loose })
    }

    /// For a draw in which a name must tell who is meant.
    pub(crate) fn without_repeats(self) -> Result<Self, Refusal> {
        let repeated = self.all().find(|name| self.exact.get(name) == Some(&None));
        repeated.map_or(Ok(self), |name| Err(refusal!("error-repeated-person", name = excerpt(&name))))
    }

    fn all(&self) -> impl Iterator<Item = Cow<'a, str>> + use<'a> {
        let names = self.names;
        (0..names.len()).map(|entry| names.get(entry))
    }

    /// Whoever has this name, in any case or accents, if anybody does. An exact match sets the others aside.
    pub(crate) fn find(&self, name: &str) -> Result<Option<usize>, Refusal> {
        let (name, key) = (clean(name), folded(&clean(name)));
        match self.exact.get(&*name).or_else(|| self.loose.get(&key)) {
            Some(None) => {
                let names = some_of(self.all().filter(|other| folded(other) == key), MOST_SUGGESTED);
                Err(refusal!("error-ambiguous-name", name = excerpt(&name), names = names))
            }
            found => Ok(found.copied().flatten()),
        }
    }

    /// The people of one rule, who must be in the list, and each named once.
    pub(crate) fn entries(&self, names: &[String]) -> Result<Vec<usize>, Refusal> {
        let entries: Vec<usize> = names.iter().map(|name| self.entry(name)).try_collect()?;
        let twice = entries.iter().duplicates().next().map(|&entry| excerpt(&self.names.get(entry)));
        twice.map_or(Ok(entries), |name| Err(refusal!("error-named-twice", name = name)))
    }

    fn entry(&self, name: &str) -> Result<usize, Refusal> {
        self.find(name)?.ok_or_else(|| {
            let wanted = folded(&excerpt(name));
            // A first name alone is nearer to the whole name than its letters show.
            let distance = |other: &Cow<str>| {
                let other = folded(&excerpt(other));
                (!holds_all(&other, &wanted), strsim::damerau_levenshtein(&other, &wanted))
            };
            let nearest = self.all().map(|other| (distance(&other), other)).k_smallest(MOST_SUGGESTED);
            let names = some_of(nearest.map(|(_, other)| other), MOST_SUGGESTED);
            refusal!("error-unknown-name", name = excerpt(name), names = names)
        })
    }
}

impl ListInput {
    /// The first `most` different names that hold all the words of `find`, and whether more do.
    pub(crate) fn names(
        self,
        find: &str,
        most: usize,
        work: &mut Work,
    ) -> Result<(Vec<String>, bool), Refusal> {
        let (list, words) = (self.entrants(Repeats::Mention, work)?, folded(find));
        let all = (0..list.names.len()).map(|entry| list.names.get(entry));
        let mut found = all.filter(|name| words.is_empty() || holds_all(&folded(name), &words)).unique();
        Ok((found.by_ref().take(most).map(String::from).collect(), found.next().is_some()))
    }
}
