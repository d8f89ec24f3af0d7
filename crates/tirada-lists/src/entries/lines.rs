//! The cells of the rows that enter, and how they become entries.

use std::cmp::Reverse;

use itertools::Itertools;
use tirada::{Budget, Weights};

use super::people::{self, People};
use super::ranges::Ranges;
use super::weights::Written;
use super::{Entrants, List, Namesakes, Repeats, Values};
use crate::file::Made;
use crate::layout::column_number;
use crate::table::Row;
use crate::verdict::{Verdict, Verdicts};
use crate::{LeftOut, ListInput, Names, Note, Reason, Refusal, excerpt, limits};

/// The rows that enter, before any are merged.
pub(crate) struct Lines {
    names: Pending,
    ids: Option<Names>,
    weights: Option<Written>,
    values: Vec<Values>,
    details: Vec<Values>,
    /// Where each is in its table, if another column there could tell two of one name apart.
    numbers: Vec<u32>,
    /// Whether a range could have stood among them.
    are_typed: bool,
    left_out: LeftOut,
    notes: Vec<Note>,
}

enum Pending {
    Names(Names),
    Ranges(Ranges),
    /// They are the table's own plain lines, with these verdicts.
    Plain(Vec<Verdict>),
}

impl Lines {
    pub(crate) fn of(mut verdicts: Verdicts, mut notes: Vec<Note>) -> Result<Self, Refusal> {
        let (layout, input) = (verdicts.layout, verdicts.layout.input);
        if let Some(refusal) = verdicts.refusal.take() {
            return Err(refusal);
        } else if layout.weights.is_some() && layout.weights == layout.ids {
            return Err(refusal!("error-weights-are-ids"));
        }
        let left_out = LeftOut::of(&verdicts)?;
        notes.extend(verdicts.notes.drain(..).chain(left_out.note()));
        let columns = |columns: &[usize]| {
            columns.iter().map(|&column| Values::new(column, layout.title(column))).collect()
        };
        let mut lines = Self {
            names: Pending::Plain(Vec::new()),
            ids: layout.ids.map(|_| Names::default()),
            weights: layout.weights.filter(|_| !input.equal).map(|_| Written::default()),
            values: columns(&layout.values),
            details: columns(&layout.details),
            numbers: Vec::new(),
            are_typed: matches!(layout.made, Made::Arguments | Made::Lines),
            left_out,
            notes,
        };
        if !input.weights.is_empty() {
            lines.weights = Some(typed_weights(&verdicts)?);
        }
        let is_plain = layout.table.lines().is_some()
            && layout.marks.is_none()
            && input.named_columns().next().is_none();
        lines.names = match verdicts.ranges.take() {
            Some(ranges) => Pending::Ranges(ranges),
            None if is_plain => Pending::Plain(verdicts.into_each()),
            None => Pending::Names(lines.take_cells(&verdicts)?),
        };
        Ok(lines)
    }

    /// Gives the names, and keeps the other cells.
    fn take_cells(&mut self, verdicts: &Verdicts) -> Result<Names, Refusal> {
        let (layout, widest, mut names) = (verdicts.layout, widest(verdicts), Names::default());
        for row in verdicts.entering() {
            let (line, name) = (row.line(), layout.name(row));
            // A title that was kept has whatever cell it has.
            let name = if verdicts.layout.header >= Some(row.at) { layout.label(row) } else { name };
            let flaw = layout
                .names
                .iter()
                .find_map(|&column| row.cell(column).1.kind.flaw(|| message!("list-line", line = line)));
            let flaw = (row.width() > widest).then(|| refusal!("error-extra-cells", line = line)).or(flaw);
            if let Some(flaw) =
                flaw.or_else(|| name.is_empty().then(|| refusal!("error-missing-name", line = line)))
            {
                return Err(flaw.in_row(line));
            }
            names.push(&name)?;
            self.numbers.extend((layout.filled.len() > 1).then_some(line as u32));
            self.values.iter_mut().chain(&mut self.details).try_for_each(|column| column.push(row))?;
            match self.ids.as_mut().zip(layout.ids.map(|column| row.get(column))) {
                Some((ids, id)) if verdicts.apart.contains(&row.at) => ids.push(&format!("{id}\0{name}"))?,
                Some((ids, id)) => ids.push(id)?,
                None => {}
            }
            if let Some((weights, (text, cell))) =
                self.weights.as_mut().zip(layout.weights.map(|column| row.cell(column)))
            {
                weights.push(text, cell.kind, line)?;
            }
        }
        Ok(names)
    }

    /// `plain` gives up the table's lines.
    pub(crate) fn into_list(
        self,
        plain: impl FnOnce() -> Names,
        repeats: Repeats,
        input: &ListInput,
        budget: &mut Budget,
    ) -> Result<List<Entrants>, Refusal> {
        let Self {
            names,
            ids,
            weights: written,
            mut values,
            mut details,
            numbers,
            are_typed,
            left_out,
            mut notes,
        } = self;
        let mut names = match names {
            Pending::Names(names) => Entrants::Named(names),
            Pending::Ranges(ranges) => Entrants::Numbered(ranges),
            Pending::Plain(verdicts) => {
                let (mut names, mut each) = (plain(), verdicts.iter());
                if !verdicts.is_empty() {
                    names.spans.retain(|_| each.next() == Some(&Verdict::Enters));
                }
                Entrants::Named(names)
            }
        };
        if names.is_empty() {
            return Err(refusal!("error-no-entries"));
        }
        let (mut people, mut namesakes) = (People::default(), Namesakes::new());
        if let Entrants::Named(names) = &mut names {
            if repeats.merges() || input.unique || written.is_some() {
                let has_ids = ids.is_some();
                let groups = values.last().filter(|_| repeats == Repeats::MergeInGroups);
                people = People::find(names, ids, groups, input, &mut notes)?;
                values.iter_mut().for_each(|column| column.keep_firsts(&people));
                details.iter_mut().try_for_each(|column| column.join_each(&people))?;
                if has_ids {
                    namesakes = people::namesakes(names, &people.firsts(numbers));
                }
            } else if repeats == Repeats::Mention && names.len() <= limits::MENTIONED {
                notes.extend(people::mention(names));
                namesakes = people::namesakes(names, &numbers);
            }
        }
        let (amounts, weights) = match (written, people.tickets()) {
            (Some(written), _) if input.as_is => written.weigh(&people, budget)?,
            (Some(written), _) => written.made_plain()?.weigh(&people, budget)?,
            (None, Some(tickets)) => {
                let weights = Weights::new_within(&tickets, budget)?;
                (tickets, weights)
            }
            (None, None) => (Vec::new(), Weights::equal(names.len() as u64)?),
        };
        if weights.eligible() == 1 {
            notes.push(one_entry(&names, are_typed));
        }
        Ok(List { names, weights, notes, namesakes, values, details, left_out, as_is: input.as_is, amounts })
    }
}

/// One for each entry, with or without those whom the organiser leaves out.
fn typed_weights(verdicts: &Verdicts) -> Result<Written, Refusal> {
    let weights = &verdicts.layout.input.weights;
    let entries = verdicts
        .ranges
        .clone()
        .map_or_else(|| verdicts.entering().count(), |ranges| Entrants::Numbered(ranges).len());
    let each = verdicts.layout.table.rows().map(|row| verdicts.get(row));
    let offered = each
        .filter(|one| matches!(one, Verdict::Enters | Verdict::LeftOut(Reason::Excepted | Reason::Filtered)));
    if weights.len() == entries {
        Written::typed(weights.iter())
    } else if verdicts.ranges.is_none() && weights.len() == offered.clone().count() {
        Written::typed(
            weights
                .iter()
                .zip(offered)
                .filter(|(_, verdict)| *verdict == Verdict::Enters)
                .map(|(weight, _)| weight),
        )
    } else {
        Err(refusal!("error-weights-miscounted", weights = weights.len(), entries = entries))
    }
}

/// The most columns that a row can have unless a comma in one of its cells was left unquoted.
fn widest(verdicts: &Verdicts) -> usize {
    let table = verdicts.layout.table;
    match verdicts.layout.header {
        _ if !table.is_split_at_commas() => usize::MAX,
        Some(at) => table.row(at).fields(),
        None => {
            let counts = verdicts.entering().map(Row::fields).counts();
            counts
                .into_iter()
                .max_by_key(|&(fields, count)| (count, Reverse(fields)))
                .map_or(0, |(fields, _)| fields)
        }
    }
}

/// The note that there is no choice, with what a lone entry may have meant. Only a typed entry can be a range.
fn one_entry(names: &Entrants, is_typed: bool) -> Note {
    let only = if names.len() == 1 { names.get(0) } else { "".into() };
    let (likely, range) = match meant_range(&only).filter(|_| is_typed) {
        Some(range) => ("range", range),
        None if only.contains([',', ';']) => ("several", String::new()),
        None => ("nothing", String::new()),
    };
    note!("note-one-entry", likely = likely, range = range)
}

fn meant_range(text: &str) -> Option<String> {
    let ends = ["...", "..", "…", "-", "–", ":", " to ", " al ", " a "]
        .iter()
        .find_map(|mark| text.split_once(mark));
    let (low, high) = ends.map_or(("1", text), |(low, high)| (low.trim(), high.trim()));
    let (first, last) = [low, high].into_iter().filter_map(column_number).collect_tuple()?;
    (first < last).then(|| excerpt(&format!("{low}..{high}")))
}
