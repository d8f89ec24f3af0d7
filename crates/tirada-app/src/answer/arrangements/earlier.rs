//! The names in the results of earlier draws, some of whose people and things have since gone.

use itertools::Itertools;

use crate::list::{Directory, Entrants, List, some_of};
use crate::note::Remark;
use crate::refusal::Refusal;

pub(super) const MOST_NOTED: usize = 5;

pub(super) struct Earlier<'a> {
    list: &'a List<Entrants>,
    directory: &'a Directory<'a>,
    gone: Vec<&'a str>,
}

impl<'a> Earlier<'a> {
    pub(super) fn of(list: &'a List<Entrants>, directory: &'a Directory) -> Self {
        Self { list, directory, gone: Vec::new() }
    }

    /// The entry of each name of one file, if it is still there. A file that seems meant otherwise is in doubt.
    pub(super) fn entries(
        &mut self,
        names: impl Iterator<Item = &'a String> + Clone,
    ) -> Result<Vec<Option<usize>>, Refusal> {
        if !self.list.as_is {
            self.directory
                .check_earlier(names.clone().map(|name| (name.as_str(), true)), &self.list.left_out)?;
        }
        let entries: Vec<_> = names.clone().map(|name| self.directory.find(name)).try_collect()?;
        self.gone
            .extend(names.zip(&entries).filter(|(_, entry)| entry.is_none()).map(|(name, _)| name.as_str()));
        Ok(entries)
    }

    pub(super) fn note(self) -> Option<Remark> {
        let gone = self.gone.into_iter().unique().collect_vec();
        (!gone.is_empty())
            .then(|| note!("note-people-left", count = gone.len(), names = some_of(gone, MOST_NOTED)))
    }
}
