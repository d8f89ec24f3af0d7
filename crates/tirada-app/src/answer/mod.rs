//! The trait that every answer has, and a module for each family of questions.

pub(crate) mod arrangements;
mod axis;
mod blur;
pub(crate) mod chart;
pub(crate) mod dice;
pub(crate) mod draws;
pub(crate) mod entries;
pub(crate) mod examples;
mod numerals;
pub(crate) mod penney;
pub(crate) mod public;
mod views;

use std::borrow::Cow;
use std::io::{self, Write};

use crate::note::{Note, Remark};
use crate::payload::Payload;
use crate::report::{Report, Rows};
use crate::style::Style;

/// An exact answer, which can be shown to a person or handed to a program.
pub trait Answer {
    fn report(&self, style: Style) -> Report<'_>;

    fn write_json(&self, notes: &[Note], out: &mut dyn Write) -> io::Result<()>;

    fn write_csv(&self, out: &mut dyn Write) -> io::Result<()>;

    /// The fields of each line that a pipe gets in place of the names drawn, where the names alone would not do.
    fn fields(&self) -> Option<Rows<'_, Vec<Cow<'_, str>>>> {
        None
    }

    /// What is kept for later: an announcement, a receipt, the pairs of a Secret Santa, the turns so far, or a strategy.
    fn write_file(&self, _out: &mut dyn Write) -> io::Result<()> {
        Ok(())
    }

    /// What a front end needs to carry on, such as the next request of a draw with real throws.
    fn payload(&self, _style: Style) -> Option<Payload> {
        None
    }

    /// The remarks behind [`Self::notes`].
    fn remarks(&self) -> &[Remark] {
        &[]
    }

    fn notes(&self, style: Style) -> Vec<Note> {
        self.remarks().iter().map(|remark| remark.worded(style)).collect()
    }
}
