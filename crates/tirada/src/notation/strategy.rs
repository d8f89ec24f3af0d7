//! What best play does, as tables: one for each `best` or `worst`, with a row for each situation.

use std::ops::Range;

use indexmap::{IndexMap, IndexSet};
use rustc_hash::FxBuildHasher;

/// The choices of one roll.
#[derive(Clone, Debug, Default)]
pub struct Strategy {
    /// In the order of the text.
    pub tables: Vec<Decisions>,
    /// Whether a game was solved without keeping its situations, since they are too many.
    pub is_too_large: bool,
}

/// An option.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Chosen {
    /// The argument at these bytes of the text.
    Argument(Range<usize>),
    /// This value, for the target of an each.
    Value(String),
}

/// The choice that a roll starts with, before anything is thrown.
#[derive(Clone, Debug)]
pub struct Opening {
    /// The bytes of the roll's text that hold the `best` or the `worst`.
    pub span: Range<usize>,
    /// Each option, with its mean.
    pub options: Vec<(Chosen, f64)>,
    /// The place of the one to take.
    pub best: usize,
}

/// What a name stands for in a situation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Cell {
    /// A whole number.
    Number(i64),
    /// Anything else, by its number among the texts of its table.
    Text(u32),
}

/// What is done in one situation.
#[derive(Clone, Copy, Debug)]
pub struct Decision {
    /// Its number among the options of its table.
    pub option: usize,
    /// What that gives on average.
    pub mean: f64,
    /// How often a game comes here on average. It is 0 where best play never does.
    pub times: f64,
}

/// The situations of one `best` or `worst`.
#[derive(Clone, Debug)]
pub struct Decisions {
    /// The bytes of the roll's text that hold it.
    pub span: Range<usize>,
    /// The names that its options depend on.
    pub names: Vec<String>,
    texts: IndexSet<String, FxBuildHasher>,
    options: IndexSet<Chosen, FxBuildHasher>,
    /// A cell for each name, row by row.
    cells: Vec<Cell>,
    rows: Vec<Decision>,
}

impl Decisions {
    pub(super) fn new(span: Range<usize>, names: Vec<String>) -> Self {
        let (texts, options) = Default::default();
        Self { span, names, texts, options, cells: Vec::new(), rows: Vec::new() }
    }

    /// The cell for a value as it could be written.
    pub(super) fn cell(&mut self, written: String) -> Cell {
        written.parse().map_or_else(|_| Cell::Text(self.texts.insert_full(written).0 as u32), Cell::Number)
    }

    pub(super) fn number_of(&mut self, option: Chosen) -> usize {
        self.options.insert_full(option).0
    }

    pub(super) fn push(&mut self, situation: &[Cell], decision: Decision) {
        self.cells.extend_from_slice(situation);
        self.rows.push(decision);
    }

    /// Each situation, with what is done there.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = (&[Cell], Decision)> + Clone {
        let width = self.names.len();
        self.rows
            .iter()
            .enumerate()
            .map(move |(row, &decision)| (&self.cells[row * width..][..width], decision))
    }

    /// The options that are ever taken.
    pub fn options(&self) -> impl ExactSizeIterator<Item = &Chosen> {
        self.options.iter()
    }

    /// A cell as it could be written in a question.
    pub fn written(&self, cell: Cell) -> String {
        match cell {
            Cell::Number(number) => number.to_string(),
            Cell::Text(text) => self.texts[text as usize].clone(),
        }
    }

    pub(super) fn bytes(&self) -> f64 {
        (size_of_val(&self.cells[..]) + size_of_val(&self.rows[..])) as f64
    }

    /// Takes in the rows of another table of the same choice.
    fn append(&mut self, other: &Self) {
        for (situation, decision) in other.rows() {
            let cells: Vec<Cell> = situation.iter().map(|&cell| self.cell(other.written(cell))).collect();
            let option = self.number_of(other.options[decision.option].clone());
            self.push(&cells, Decision { option, ..decision });
        }
    }

    /// Makes one row of those that have the same situation.
    fn merge_repeats(&mut self) {
        let mut merged = IndexMap::<&[Cell], Decision, FxBuildHasher>::default();
        for (situation, decision) in self.rows() {
            merged.entry(situation).and_modify(|known| known.times += decision.times).or_insert(decision);
        }
        (self.cells, self.rows) =
            (merged.keys().flat_map(|cells| *cells).copied().collect(), merged.values().copied().collect());
    }
}

impl Strategy {
    /// From tables in any order, each with the mean number of times that its part of the roll is played.
    pub(super) fn of(tables: impl IntoIterator<Item = (Decisions, f64)>, is_too_large: bool) -> Self {
        let mut all = IndexMap::<_, (Decisions, bool), FxBuildHasher>::default();
        for (mut table, times) in tables {
            table.rows.iter_mut().for_each(|row| row.times *= times);
            let key = (table.span.start, table.names.clone());
            if let Some((known, has_repeats)) = all.get_mut(&key) {
                known.append(&table);
                *has_repeats = true;
            } else {
                all.insert(key, (table, false));
            }
        }
        all.sort_keys();
        all.values_mut().filter(|(_, has_repeats)| *has_repeats).for_each(|(table, _)| table.merge_repeats());
        Self { tables: all.into_values().map(|(table, _)| table).collect(), is_too_large }
    }
}
