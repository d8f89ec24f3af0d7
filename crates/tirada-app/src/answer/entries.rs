//! What was read from a list, with each entry's chance.

use std::io::{self, Write};

use tirada::Budget;

use crate::list::{List, ListInput, Repeats};
use crate::report::{Note, Report};
use crate::{Answer, Message, Refusal, Style};

pub(crate) struct Entries(List);

pub(crate) fn answer(input: ListInput, budget: &mut Budget) -> Result<Entries, Refusal> {
    Ok(Entries(input.read(Repeats::Merge, budget)?))
}

impl Answer for Entries {
    fn report(&self, _style: Style) -> Report<'_> {
        Report::default()
    }

    fn write_json(&self, _notes: &[Note], _out: &mut dyn Write) -> io::Result<()> {
        Ok(())
    }

    fn write_csv(&self, _out: &mut dyn Write) -> io::Result<()> {
        Ok(())
    }

    fn remarks(&self) -> &[Message] {
        &self.0.remarks
    }
}
