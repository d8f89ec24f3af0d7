//! The names that a draw gave, read from its list as they are written.

use std::borrow::Cow;

use serde::{Serialize, Serializer};

use crate::language::Language;
use crate::list::{Entrants, Names, Namesakes, Values};
use crate::style::Style;

/// The names of every `step`-th of some entries.
#[derive(Clone, Copy)]
pub struct Drawn<'a> {
    list: Among<'a>,
    entries: &'a [usize],
    step: usize,
    lines: Option<(&'a Namesakes, Language)>,
    /// The cells that follow each name, and what stands before each.
    details: (&'a [Values], &'static str),
}

#[derive(Clone, Copy)]
enum Among<'a> {
    Names(&'a Names),
    Entrants(&'a Entrants),
}

impl<'a> Drawn<'a> {
    pub(crate) fn new(names: &'a Names, entries: &'a [usize], step: usize) -> Self {
        Self { list: Among::Names(names), entries, step, lines: None, details: (&[], "") }
    }

    pub(crate) fn among(entrants: &'a Entrants, entries: &'a [usize], step: usize) -> Self {
        let list = match entrants {
            Entrants::Named(names) => Among::Names(names),
            Entrants::Numbered(_) => Among::Entrants(entrants),
        };
        Self { list, entries, step, lines: None, details: (&[], "") }
    }

    /// With its line after each name that several entries share.
    pub(crate) fn with_lines(self, namesakes: &'a Namesakes, language: Language) -> Self {
        Self { lines: (!namesakes.is_empty()).then_some((namesakes, language)), ..self }
    }

    pub(crate) fn with_details(self, columns: &'a [Values]) -> Self {
        Self { details: (columns, " · "), ..self }
    }

    /// For another program to read: the names, and after a tab each cell that was asked for.
    pub fn bare(self) -> Self {
        Self { lines: None, details: (self.details.0, "\t"), ..self }
    }

    pub fn len(&self) -> usize {
        self.entries.len().div_ceil(self.step)
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub(crate) fn entries(&self) -> impl Iterator<Item = usize> + use<'a> {
        self.entries.iter().step_by(self.step).copied()
    }

    /// Names are fetched a batch at a time: in a long list each is a wait for memory, and so the waits overlap.
    pub fn iter(&self) -> impl Iterator<Item = Cow<'a, str>> + use<'a> {
        let drawn = *self;
        drawn.entries.chunks(drawn.step.saturating_mul(256)).flat_map(move |batch| {
            let entries = batch.iter().step_by(drawn.step).copied();
            match drawn {
                Self { list: Among::Names(names), lines: None, details: ([], _), .. } => {
                    entries.map(|entry| names.get(entry).into()).collect()
                }
                _ => entries.map(|entry| drawn.label(entry)).collect::<Vec<_>>(),
            }
        })
    }

    fn label(&self, entry: usize) -> Cow<'a, str> {
        let name = match self.list {
            Among::Names(names) => names.get(entry).into(),
            Among::Entrants(entrants) => entrants.get(entry),
        };
        let name =
            match self.lines.and_then(|(namesakes, language)| Some((*namesakes.get(&entry)?, language))) {
                Some((line, language)) => {
                    say!(Style { language, ..Style::default() }, "name-with-line", name = &*name, line = line)
                        .into()
                }
                None => name,
            };
        let (columns, gap) = self.details;
        let cells =
            columns.iter().map(|column| column.cell(entry)).filter(|cell| gap == "\t" || !cell.is_empty());
        cells.fold(name, |label, cell| format!("{label}{gap}{}", cell.replace('\t', " ")).into())
    }
}

impl Serialize for Drawn<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}
