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

use std::io::{self, Write};

use crate::list::Called;
use crate::note::{Note, Remark};
use crate::payload::{Attendee, Awaited, Bout, Dialogue, Gift, Show};
use crate::report::Report;
use crate::style::Style;

/// An exact answer, which can be shown to a person or handed to a program.
pub trait Answer {
    fn report(&self, style: Style) -> Report<'_>;

    fn write_json(&self, notes: &[Note], out: &mut dyn Write) -> io::Result<()>;

    fn write_csv(&self, out: &mut dyn Write) -> io::Result<()>;

    /// What is kept for later: an announcement, a receipt, the pairs of a Secret Santa, or the turns so far.
    fn write_file(&self, _out: &mut dyn Write) -> io::Result<()> {
        Ok(())
    }

    /// The round that decides a public draw.
    fn awaited(&self) -> Option<Awaited> {
        None
    }

    /// How a draw with real throws has gone so far.
    fn dialogue(&self, _style: Style) -> Option<Dialogue> {
        None
    }

    /// How a match of Penney's game stands.
    fn bout(&self, _style: Style) -> Option<Bout> {
        None
    }

    /// `H` or `T` for each flip of a coin.
    fn flips(&self) -> Option<Vec<&'static str>> {
        None
    }

    /// Who gives to whom in a Secret Santa, which its report may keep secret.
    fn gifts(&self) -> Option<&[Gift]> {
        None
    }

    /// Every turn so far, after a draw by turns.
    fn called(&self) -> Option<&[Called]> {
        None
    }

    /// Who has had a turn in this round, and who is absent.
    fn attendance(&self) -> Option<Vec<Attendee>> {
        None
    }

    /// Among whom the winners were drawn, or the next turn will be.
    fn show(&self) -> Option<Show> {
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
