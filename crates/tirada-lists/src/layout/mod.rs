//! Where a table has its header, its names and each other column that is read.

mod columns;
mod filter;
mod guess;
mod header;
pub(crate) mod headings;
mod marks;

use std::borrow::Cow;

use itertools::Itertools;

use self::columns::Finder;
pub(crate) use self::columns::column_number;
pub(crate) use self::filter::{Filter, column_of};
pub(crate) use self::marks::Marks;
use crate::file::{Made, Read, Split};
use crate::table::{Row, Table};
use crate::{ListInput, Note, Refusal};

/// Columns count from 0.
pub(crate) struct Layout<'a> {
    pub(crate) table: &'a Table,
    pub(crate) input: &'a ListInput,
    pub(crate) made: Made,
    /// The columns that hold anything.
    pub(crate) filled: Vec<usize>,
    /// Whether the list came as one column, though the counts after its names may have become a second.
    pub(crate) is_one_column: bool,
    /// Among the filled rows, from 0.
    pub(crate) header: Option<usize>,
    pub(crate) names: Vec<usize>,
    pub(crate) weights: Option<usize>,
    pub(crate) ids: Option<usize>,
    pub(crate) values: Vec<usize>,
    pub(crate) details: Vec<usize>,
    pub(crate) filters: Vec<Filter>,
    /// The numbers or the bullets that the names have before them.
    pub(crate) marks: Option<Marks>,
    pub(crate) notes: Vec<Note>,
    /// The first thing that could not be found or settled. The rest of the layout can still be shown.
    pub(crate) flaw: Option<Refusal>,
}

impl<'a> Layout<'a> {
    pub(crate) fn find(table: &'a Table, read: &Read, input: &'a ListInput) -> Self {
        let filled = table.filled_columns();
        let has_counts = input.weights_in_names || read.split == Some(Split::Tickets);
        let is_one_column = filled.len() == 1 || has_counts;
        let finder = Finder { table, input, read, filled: &filled };
        let (mut notes, mut flaws) = (Vec::new(), Vec::new());
        let header =
            header::find(&finder, is_one_column, &mut notes).map_err(|flaw| flaws.push(flaw)).ok().flatten();
        let mut column =
            |name: &str| finder.column(name.trim(), header).map_err(|flaw| flaws.push(flaw)).ok();
        let weights =
            input.weight_column.as_deref().and_then(&mut column).or(input.weights_in_names.then_some(1));
        let ids =
            input.id_column.as_deref().and_then(&mut column).or((read.made == Made::Recipients).then_some(1));
        let mut all = |names: &[String]| names.iter().filter_map(|name| column(name)).collect_vec();
        let (values, details, names) =
            (all(&input.value_columns), all(&input.show_columns), all(&input.columns));
        let filter = |text: &String| Filter::read(text, |name| finder.column(name, header));
        let filters = input
            .filters
            .iter()
            .filter_map(|text| filter(text).map_err(|flaw| flaws.push(flaw)).ok())
            .collect();
        let which_column = refusal!("error-which-column", columns = finder.listing());
        let mut layout = Self {
            table,
            input,
            made: read.made,
            filled,
            is_one_column,
            header,
            names: if input.shown.is_some() { names.into_iter().unique().collect() } else { names },
            weights,
            ids,
            values,
            details,
            filters,
            marks: None,
            notes,
            flaw: flaws.into_iter().next(),
        };
        if layout.names.is_empty() {
            layout.names = layout.unnamed_names().unwrap_or_else(|| {
                layout.flaw.get_or_insert(which_column);
                guess::names(&layout)
            });
        }
        if let (&[column], false) = (&layout.names[..], input.as_is || read.made == Made::Arguments) {
            layout.marks = Marks::of(layout.below_header().map(|row| row.get(column)));
        }
        layout
    }

    /// The columns of names, if there is no need to ask for them.
    fn unnamed_names(&self) -> Option<Vec<usize>> {
        if self.made == Made::Recipients || self.is_one_column {
            return Some(self.filled.iter().copied().take(1).collect());
        } else if self.input.shown.is_some() {
            return Some(guess::names(self));
        }
        let unread = self.filled.iter().copied().filter(|&column| !self.reads(column));
        // A column that is only tested or shown may well hold the names.
        let is_spoken_for = self.details.is_empty() && self.filters.is_empty();
        let heads_names = |&column: &usize| is_spoken_for || headings::part(self.heading(column)).is_some();
        unread.exactly_one().ok().filter(heads_names).map(|only| vec![only])
    }

    /// Whether any choice names this column.
    pub(crate) fn reads(&self, column: usize) -> bool {
        let named =
            self.names.iter().chain(&self.weights).chain(&self.ids).chain(&self.values).chain(&self.details);
        named.chain(self.filters.iter().map(|filter| &filter.column)).contains(&column)
    }

    /// Empty if there is no header.
    pub(crate) fn heading(&self, column: usize) -> &'a str {
        self.header.map_or("", |at| self.table.row(at).get(column))
    }

    /// Its heading, or else its number.
    pub(crate) fn title(&self, column: usize) -> String {
        Some(self.heading(column))
            .filter(|text| !text.is_empty())
            .map_or((column + 1).to_string(), crate::excerpt)
    }

    pub(crate) fn below_header(&self) -> impl Iterator<Item = Row<'a>> + Clone + use<'a> {
        let table = self.table;
        (self.header.map_or(0, |at| at + 1)..table.len()).map(|at| table.row(at))
    }

    /// Its cells of names, joined, without any number or bullet.
    pub(crate) fn name(&self, row: Row<'a>) -> Cow<'a, str> {
        match self.names[..] {
            [only] => self.marks.and_then(|marks| marks.after(row.get(only))).unwrap_or(row.get(only)).into(),
            _ => self
                .names
                .iter()
                .map(|&column| row.get(column))
                .filter(|text| !text.is_empty())
                .join(" ")
                .into(),
        }
    }

    /// What to call a row: its name, or else its first cell that is no id.
    pub(crate) fn label(&self, row: Row<'a>) -> Cow<'a, str> {
        let other = || row.texts().find(|&(column, _)| Some(column) != self.ids).unwrap_or_default().1.into();
        Some(self.name(row)).filter(|name| !name.is_empty()).unwrap_or_else(other)
    }
}
