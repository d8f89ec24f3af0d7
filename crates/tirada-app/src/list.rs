//! The importer as the app uses it: its steps in the page's cache, and what it says as the app's own messages.

use std::rc::Rc;

pub(crate) use tirada_lists::{
    Called, Directory, Enclosure, Entrants, List, ListInput, ListSource, Names, Namesakes, Preview, Repeats,
    Values, Window, clean, decode, excerpt, folded, heads_things, lone_number, read_gifts, read_names,
    read_pairs, read_places, read_teams, read_turns, repeated, some_of,
};
use tirada_lists::{Opened, Source};

use crate::fix::Fix;
use crate::message::{Message, Value};
use crate::note::Remark;
use crate::refusal::{Refusal, Status};
use crate::work::{Slot, Work};

impl Work<'_, '_> {
    /// Reading the file is a step of its own, so that ticking a row or choosing a column does not read it again.
    pub(crate) fn opened(&mut self, mut input: ListInput) -> Result<Opened, Refusal> {
        let read = self.step(Slot::Table, Source::out_of(&mut input), |source, _| Ok(source.read()))?;
        Ok(Opened::new(read, input))
    }

    /// The list as a step, which showing it and drawing from it share.
    pub(crate) fn entrants(
        &mut self,
        input: ListInput,
        repeats: Repeats,
    ) -> Result<Rc<List<Entrants>>, Refusal> {
        let opened = self.opened(input)?;
        self.step(
            Slot::File,
            (opened, repeats),
            |(opened, repeats), budget| Ok(opened.list(repeats, budget)?),
        )
    }

    /// The same, for a draw that needs every name written out.
    pub(crate) fn named_entrants(&mut self, input: ListInput, repeats: Repeats) -> Result<List, Refusal> {
        Ok(Rc::unwrap_or_clone(self.entrants(input, repeats)?).written_out()?)
    }
}

pub(crate) fn remarks_on<N>(list: &List<N>) -> Vec<Remark> {
    let remark = |note: tirada_lists::Note| {
        note.fixes
            .into_iter()
            .map(Fix::List)
            .fold(Remark::of_macro(note.code, note.message.into()), Remark::with_fix)
    };
    list.notes.iter().cloned().map(remark).collect()
}

impl From<tirada_lists::Message> for Message {
    fn from(message: tirada_lists::Message) -> Self {
        let value = |value| match value {
            tirada_lists::Value::Text(text) => Value::Text(text),
            tirada_lists::Value::Number(number) => number.into(),
            tirada_lists::Value::Messages(all) => Value::Messages(all.into_iter().map(Self::from).collect()),
        };
        Self::of_parts(
            message.key,
            message.values.into_iter().map(|(name, one)| (name, value(one))).collect(),
        )
    }
}

impl From<tirada_lists::Refusal> for Refusal {
    fn from(refusal: tirada_lists::Refusal) -> Self {
        let status = if refusal.is_past_limit { Status::PastLimit } else { Status::WrongInput };
        let own = Self::of_macro(refusal.code, refusal.message.into()).with_status(status);
        refusal.fixes.into_iter().map(Fix::List).fold(own, Self::with_fix)
    }
}
