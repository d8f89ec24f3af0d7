//! The one verdict on each filled row: it enters, it is left out for a reason, or it is in doubt.
//!
//! First the file itself leaves rows out, then the organiser's choices do, and doubts are raised only about the rest.

mod doubts;
mod except;
mod identity;
mod left_out;
mod nobody;
mod structure;
mod tickets;
mod totals;

use std::collections::BTreeSet;

use itertools::{Either, Itertools};
use serde::Serialize;

pub use self::left_out::LeftOut;
pub(crate) use self::totals::adds_up_column;
use crate::entries::Ranges;
use crate::file::Made;
use crate::layout::{Filter, Layout};
use crate::table::Row;
use crate::{Fix, Message, Note, Refusal, Value, excerpt, some_of};

/// The rows that a question names. Its readings are for them all.
const MOST_ROWS_ASKED: usize = 10;

/// Why a row does not enter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "LeftOutReason"))]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    Title,
    Heading,
    Hidden,
    Divider,
    Total,
    /// A number or a bullet with no name after it.
    Unfilled,
    /// Its name is merged with that of a row above.
    Merged,
    Filtered,
    Excepted,
    Unticked,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Verdict {
    Enters,
    Header,
    LeftOut(Reason),
    InDoubt,
}

pub(crate) struct Verdicts<'a> {
    pub(crate) layout: &'a Layout<'a>,
    /// Empty while every row enters.
    each: Vec<Verdict>,
    /// The first doubt, or the first mistake in the choices. Nothing is drawn while there is one.
    pub(crate) refusal: Option<Refusal>,
    pub(crate) notes: Vec<Note>,
    /// The tickets, if the rows that enter are ranges of them.
    pub(crate) ranges: Option<Ranges>,
    /// The rows that are people of their own, though they share an id.
    pub(crate) apart: BTreeSet<usize>,
}

impl<'a> Verdicts<'a> {
    /// `merges` says whether the rows of one person will become one entry.
    pub(crate) fn of(layout: &'a Layout<'a>, merges: bool) -> Self {
        let (refusal, notes) = (layout.flaw.clone(), layout.notes.clone());
        let mut verdicts =
            Self { layout, each: Vec::new(), refusal, notes, ranges: None, apart: BTreeSet::new() };
        if layout.names.is_empty() {
            return verdicts;
        }
        let judges = !layout.input.as_is;
        structure::above_the_entries(&mut verdicts);
        // Whoever types an argument means it.
        let glanced = if judges && layout.made != Made::Arguments {
            structure::suspects(layout)
        } else {
            Some(Vec::new())
        };
        let suspects = match &glanced {
            Some(few) => Either::Left(few.iter().map(|&at| layout.table.row(at))),
            None => Either::Right(layout.below_header()),
        };
        structure::among_the_entries(&mut verdicts, suspects.clone());
        let doubtful_totals = totals::leave_out(&mut verdicts, suspects.clone());
        let heads = doubtful_totals.last().map(|&total| totals::heads_of_groups(&verdicts, total));
        verdicts.choose();
        if judges {
            structure::merged_names(&mut verdicts);
            verdicts.ask_about(heads.unwrap_or_default(), |rows, count| {
                message!("doubt-group-totals", rows = rows, count = count)
            });
            doubts::raise(&mut verdicts, &doubtful_totals);
            if layout.made != Made::Arguments {
                nobody::raise(&mut verdicts, suspects);
            }
            tickets::raise(&mut verdicts);
            if merges {
                identity::raise(&mut verdicts);
            }
        }
        verdicts
    }

    /// What the organiser chose. A row that they keep is spared the file's verdict, and not their own filters.
    fn choose(&mut self) {
        let layout = self.layout;
        for &line in &layout.input.keep {
            match layout.table.on_line(line) {
                Some(row) => self.set(row, Verdict::Enters),
                // On screen, a row that was kept may since have been emptied.
                None if layout.input.shown.is_some() => {}
                None => self.refuse(refusal!("error-no-such-line", line = line)),
            }
        }
        for &line in layout.input.shown.iter().flat_map(|shown| shown.left_out.union(&shown.dismissed)) {
            let row = layout.table.on_line(line).filter(|&row| self.get(row) != Verdict::Header);
            row.into_iter().for_each(|row| self.leave_out(row, Reason::Unticked));
        }
        if !layout.filters.is_empty() {
            self.filter();
        }
        self.ranges = Ranges::among(self).map_err(|refusal| self.refuse(refusal)).ok().flatten();
        except::leave_out(self);
    }

    fn filter(&mut self) {
        let layout = self.layout;
        let offered = self.entering().collect_vec();
        for &row in &offered {
            let tests = layout.filters.iter().map(|filter| filter.passes(row)).collect_vec();
            if tests.iter().any(|test| matches!(test, Ok(false))) {
                self.leave_out(row, Reason::Filtered);
            } else if let Some(refusal) = tests.into_iter().find_map(Result::err) {
                self.refuse(refusal);
            }
        }
        for filter in layout.filters.iter().filter(|filter| filter.shuts_out_a_word()) {
            if offered.iter().all(|&row| matches!(filter.passes(row), Ok(true))) {
                let (column, cells) =
                    (layout.title(filter.column), self.cells_under(filter.column, &offered));
                self.notes.push(note!("note-nobody-filtered", column = column, cells = cells));
            }
        }
        if !offered.is_empty() && self.entering().next().is_none() {
            let passes_none =
                |filter: &&Filter| !offered.iter().any(|&row| matches!(filter.passes(row), Ok(true)));
            let column = layout.filters.iter().find(passes_none).unwrap_or(&layout.filters[0]).column;
            let cells = self.cells_under(column, &offered);
            self.refuse(refusal!("error-filtered-away", column = layout.title(column), cells = cells));
        }
    }

    /// Some of the different cells of a column, unless they are ids.
    fn cells_under(&self, column: usize, rows: &[Row]) -> String {
        let cells = rows.iter().map(|row| row.get(column));
        some_of(
            cells.filter(|text| !text.is_empty() && self.layout.ids != Some(column)).unique(),
            MOST_ROWS_ASKED,
        )
    }

    pub(crate) fn get(&self, row: Row) -> Verdict {
        self.each.get(row.at).copied().unwrap_or(Verdict::Enters)
    }

    fn set(&mut self, row: Row, verdict: Verdict) {
        if self.get(row) != verdict {
            self.each.resize(self.layout.table.len(), Verdict::Enters);
            self.each[row.at] = verdict;
        }
    }

    fn leave_out(&mut self, row: Row, reason: Reason) {
        self.set(row, Verdict::LeftOut(reason));
    }

    fn enters(&self, row: Row) -> bool {
        self.get(row) == Verdict::Enters
    }

    pub(crate) fn entering(&self) -> impl Iterator<Item = Row<'a>> + Clone {
        self.layout.table.rows().filter(|&row| self.enters(row))
    }

    /// Of every row, or none if they all enter.
    pub(crate) fn into_each(self) -> Vec<Verdict> {
        self.each
    }

    fn is_kept(&self, row: Row) -> bool {
        !self.layout.input.keep.is_empty() && self.layout.input.keep.contains(&row.line())
    }

    fn refuse(&mut self, refusal: Refusal) {
        self.refusal.get_or_insert(refusal);
    }

    /// Puts some rows in doubt.
    fn doubt(&mut self, rows: &[Row], doubt: Message, readings: impl IntoIterator<Item = Fix>) {
        rows.iter().for_each(|&row| self.set(row, Verdict::InDoubt));
        self.refuse(Refusal::in_doubt(doubt, readings));
    }

    /// Asks whether some rows enter, if any of them is still to be settled. `why` gets the rows in words, and their count.
    fn ask_about(
        &mut self,
        rows: impl IntoIterator<Item = Row<'a>>,
        why: impl FnOnce(Value, usize) -> Message,
    ) {
        let rows = rows.into_iter().filter(|&row| self.enters(row) && !self.is_kept(row)).collect_vec();
        if !rows.is_empty() {
            let lines = rows.iter().map(|row| row.line()).collect_vec();
            let names = rows.iter().map(|&row| self.layout.label(row).into_owned()).unique().collect();
            let readings = [Fix::LeaveOut { lines: lines.clone(), names }, Fix::Keep { lines }];
            self.doubt(&rows, why(self.quoted(&rows), rows.len()), readings);
        }
    }

    /// Each row's line and name.
    fn quoted(&self, rows: &[Row<'a>]) -> Value {
        let row = |(place, &row): (usize, &Row<'a>)| {
            let (line, name) = (row.line(), excerpt(&self.layout.label(row)));
            message!("doubt-row", line = line, name = name, after = rows.len() - 1 - place)
        };
        let more = rows.len().checked_sub(MOST_ROWS_ASKED).filter(|&count| count > 0);
        let more = more.map(|count| message!("doubt-more-rows", count = count));
        Value::Messages(rows.iter().enumerate().take(MOST_ROWS_ASKED).map(row).chain(more).collect())
    }
}
