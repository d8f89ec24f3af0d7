//! Turns what people bring, from typed options to workbooks, into the entries of a draw.

mod columns;
mod delimited;
mod encoding;
mod format;
mod headings;
mod limits;
mod names;
mod outline;
mod people;
mod plain;
mod separator;
mod suspects;
mod table;
mod weights;
mod workbook;

use std::rc::Rc;

use serde::Deserialize;
use tirada::{Budget, Fraction, Weights};

pub(crate) use self::encoding::decode;
use self::format::{Format, is_public_draw};
pub(crate) use self::names::{Names, clean};
use self::people::People;
pub(crate) use self::people::repeated;
use self::weights::Written;
use crate::work::{Shelf, Work};
use crate::{Refusal, Remark};

/// A list as it was given, with the choices that say how to read it.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(default)]
pub struct ListInput {
    pub source: ListSource,
    pub weights: Vec<String>,
    pub columns: Vec<String>,
    pub weight_column: Option<String>,
    pub id_column: Option<String>,
    pub header: Option<bool>,
    pub sheet: Option<String>,
    /// What parts the columns of a text, where that cannot be told from it.
    pub separator: Option<char>,
    pub unique: bool,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum ListSource {
    /// One entry for each argument.
    Options(Vec<String>),
    /// A file with its name, or standard input or pasted text with none.
    Bytes {
        name: Option<String>,
        #[cfg_attr(test, ts(type = "Uint8Array"))]
        bytes: Vec<u8>,
    },
}

impl Default for ListSource {
    fn default() -> Self {
        Self::Options(Vec::new())
    }
}

/// What there is to choose from in a list.
#[derive(Debug, Default, serde::Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Outline {
    /// The filled sheets of a workbook.
    sheets: Vec<String>,
    /// The filled columns of a table, or of plain text that looks like one.
    columns: Vec<OutlineColumn>,
    has_header: bool,
}

#[derive(Debug, serde::Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct OutlineColumn {
    /// What names this column in a [`ListInput`]: its heading if that is unambiguous, or else its number.
    choice: String,
    heading: Option<String>,
    /// The first three values.
    sample: Vec<String>,
}

/// What a draw does with a name that occurs again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Repeats {
    /// One person, with the weights added.
    Merge,
    /// Every line as it comes, unless the list has weights or asks for `unique`.
    Keep,
}

/// The entries of a draw, in the order of their first occurrence.
#[derive(Clone)]
pub(crate) struct List {
    pub(crate) names: Names,
    pub(crate) weights: Weights,
    pub(crate) remarks: Vec<Remark>,
    /// Empty when every entry has weight 1.
    amounts: Vec<Fraction>,
}

/// The filled lines of a list, before any are merged.
#[derive(Default)]
struct Lines {
    names: Names,
    ids: Option<Names>,
    weights: Option<Written>,
}

impl List {
    /// An entry's weight as it was given, added up over its lines.
    pub(crate) fn amount(&self, entry: usize) -> Fraction {
        self.amounts.get(entry).cloned().unwrap_or_else(|| 1.into())
    }
}

impl ListInput {
    /// The longest file that is read. A front end need hand over only one byte more to have it refused.
    pub const MAX_BYTES: usize = limits::BYTES;

    /// The sheets and columns to choose from, under `sheet`, `separator` and `header`. Columns already chosen are ignored.
    pub(crate) fn outline(self) -> Result<Outline, Refusal> {
        outline::of(self)
    }

    /// Puts in the bytes of its file, if it is one.
    pub(crate) fn supply(&mut self, file: Vec<u8>) {
        match &mut self.source {
            ListSource::Bytes { bytes, .. } => *bytes = file,
            ListSource::Options(_) => {}
        }
    }

    /// For a list with no entries: the refusal that they were taken for weights, if it seems so.
    pub fn names_among(weights: &[String]) -> Option<Refusal> {
        let name = weights.iter().find(|text| !weights::is_number(text))?;
        Some(refusal!("error-names-among-weights", name = names::excerpt(name)))
    }

    /// [`Self::read`] as a step, which showing a list and drawing from it share.
    pub(crate) fn read_once(self, repeats: Repeats, work: &mut Work) -> Result<Rc<List>, Refusal> {
        work.step(Shelf::File, (self, repeats), |(input, repeats), budget| input.read(repeats, budget))
    }

    pub(crate) fn read(mut self, repeats: Repeats, budget: &mut Budget) -> Result<List, Refusal> {
        let mut remarks = Vec::new();
        let is_typed = matches!(self.source, ListSource::Options(_));
        let Lines { mut names, ids, weights: written } = self.lines(&mut remarks)?;
        let people = if repeats == Repeats::Merge || self.unique || written.is_some() {
            People::find(&mut names, ids, self.unique, &mut remarks)
        } else {
            People::default()
        };
        remarks.extend(written.as_ref().and_then(Written::mixed_percentages));
        let (amounts, weights) = match (written, people.tickets()) {
            (Some(written), _) => written.weigh(&people, budget)?,
            (None, Some(tickets)) => {
                let weights = Weights::new_within(&tickets, budget)?;
                (tickets, weights)
            }
            (None, None) => (Vec::new(), Weights::equal(names.len() as u64)?),
        };
        if weights.eligible() == 1 {
            remarks.push(suspects::one_entry(&names, is_typed));
        }
        Ok(List { names, weights, remarks, amounts })
    }

    fn lines(&mut self, remarks: &mut Vec<Remark>) -> Result<Lines, Refusal> {
        if !self.weights.is_empty() && self.weight_column.is_some() {
            return Err(refusal!("error-weights-twice"));
        }
        let mut lines = match std::mem::take(&mut self.source) {
            ListSource::Options(_)
                if self.names_a_column() || self.header.is_some() || self.sheet.is_some() =>
            {
                return Err(refusal!("error-options-have-no-columns"));
            }
            ListSource::Options(options) => Lines { names: plain::options(&options)?, ..Lines::default() },
            ListSource::Bytes { name, bytes } => self.lines_of_file(name.as_deref(), bytes, remarks)?,
        };
        if lines.names.len() == 0 {
            return Err(Self::names_among(&self.weights).unwrap_or_else(|| refusal!("error-no-entries")));
        }
        if !self.weights.is_empty() {
            lines.weights = Some(Written::typed(&self.weights, lines.names.len())?);
        }
        Ok(lines)
    }

    fn lines_of_file(
        &self,
        name: Option<&str>,
        bytes: Vec<u8>,
        remarks: &mut Vec<Remark>,
    ) -> Result<Lines, Refusal> {
        let table = match self.format(name, &bytes)? {
            Format::Workbook => workbook::read(&bytes, self.sheet.as_deref(), remarks)?,
            Format::Text if !self.names_a_column() => {
                let text = encoding::decode(bytes, remarks)?;
                remarks.extend(separator::looks_like_table(&text).then(|| note!("note-looks-like-table")));
                let names = plain::lines(text, self.header == Some(true))?;
                return Ok(Lines { names, ..Lines::default() });
            }
            Format::Text | Format::Delimited => separator::read(&encoding::decode(bytes, remarks)?, self)?,
        };
        columns::lines(&table, self, remarks)
    }

    fn format(&self, name: Option<&str>, bytes: &[u8]) -> Result<Format, Refusal> {
        if bytes.len() > limits::BYTES {
            return Err(limits::too_large());
        }
        if is_public_draw(bytes) {
            return Err(refusal!("error-list-is-a-draw"));
        }
        match Format::of(name, bytes)? {
            Format::Text | Format::Delimited if self.sheet.is_some() => Err(refusal!("error-not-a-workbook")),
            format @ (Format::Text | Format::Delimited | Format::Workbook) => Ok(format),
        }
    }

    fn named_columns(&self) -> impl Iterator<Item = &str> {
        self.columns.iter().chain(&self.weight_column).chain(&self.id_column).map(|name| name.trim())
    }

    fn names_a_column(&self) -> bool {
        self.named_columns().next().is_some()
    }
}
