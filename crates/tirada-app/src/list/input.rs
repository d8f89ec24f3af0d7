//! A list as it was given, and the filled lines that it has.

use serde::Deserialize;

use super::format::Format;
use super::names::{Names, excerpt};
use super::ranges::Entrants;
use super::shown::Shown;
use super::weights::{self, Written};
use super::workbook::{self, Others};
use super::{Lines, columns, encoding, limits, plain, separator, suspects};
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
    /// The columns that the rules of a draw read. The draw names them, and not the front end.
    #[serde(skip)]
    pub value_columns: Vec<String>,
    pub header: Option<bool>,
    pub sheet: Option<String>,
    /// The name of a text's encoding, in place of a guess.
    pub encoding: Option<String>,
    pub unique: bool,
    /// There if the user is looking at the list as a table. What they have not chosen is then guessed, not asked for.
    pub shown: Option<Shown>,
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

impl ListInput {
    /// The longest file that is read. A front end need hand over only one byte more to have it refused.
    pub const MAX_BYTES: usize = limits::BYTES;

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
        Some(refusal!("error-names-among-weights", name = excerpt(name)))
    }

    pub(crate) fn has_weights(&self) -> bool {
        !self.weights.is_empty() || self.weight_column.is_some()
    }

    pub(super) fn lines(&mut self, remarks: &mut Vec<Remark>) -> Result<Lines, Refusal> {
        if !self.weights.is_empty() && self.weight_column.is_some() {
            return Err(refusal!("error-weights-twice"));
        }
        let mut lines = match std::mem::take(&mut self.source) {
            ListSource::Options(_)
                if self.names_a_column() || self.header.is_some() || self.sheet.is_some() =>
            {
                return Err(refusal!("error-options-have-no-columns"));
            }
            ListSource::Options(options) => {
                Lines { are_typed: true, ..Lines::of(Entrants::of(plain::options(&options)?)?) }
            }
            ListSource::Bytes { name, bytes } => self.lines_of_file(name.as_deref(), bytes, remarks)?,
        };
        if !self.weights.is_empty() {
            let count = Some(lines.names.len()).filter(|&count| count > 0);
            let no_entries =
                || Self::names_among(&self.weights).unwrap_or_else(|| refusal!("error-no-entries"));
            lines.weights = Some(Written::typed(&self.weights, count.ok_or_else(no_entries)?)?);
        }
        Ok(lines)
    }

    fn lines_of_file(
        &self,
        name: Option<&str>,
        bytes: Vec<u8>,
        remarks: &mut Vec<Remark>,
    ) -> Result<Lines, Refusal> {
        let (sheet, label) = (self.sheet.as_deref(), self.encoding.as_deref());
        let table = match Format::of(name, &bytes, sheet)? {
            Format::Workbook => workbook::read(&bytes, sheet, Others::Any, remarks)?.table,
            Format::Text if !self.names_a_column() => {
                return self.plain_lines(encoding::read(bytes, label, remarks)?.text, remarks);
            }
            Format::Text | Format::Delimited => {
                let columns: Vec<&str> = self.named_columns().collect();
                separator::read(&encoding::read(bytes, label, remarks)?.text, None, &columns)?
            }
        };
        columns::lines(&table, self, remarks)
    }

    fn plain_lines(&self, text: String, remarks: &mut Vec<Remark>) -> Result<Lines, Refusal> {
        let is_table = separator::looks_like_table(&text);
        remarks.extend(is_table.then(|| note!("note-looks-like-table")));
        let names: Names = plain::lines(text, self.header == Some(true))?;
        if !is_table && self.weights.is_empty() {
            remarks.extend(suspects::tickets_in_names(&names));
        }
        remarks.extend(suspects::first_line(&names).filter(|_| !is_table && self.header.is_none()));
        Ok(Lines::of(Entrants::Named(names)))
    }

    pub(super) fn named_columns(&self) -> impl Iterator<Item = &str> {
        self.columns
            .iter()
            .chain(&self.weight_column)
            .chain(&self.id_column)
            .chain(&self.value_columns)
            .map(|name| name.trim())
    }

    fn names_a_column(&self) -> bool {
        self.named_columns().next().is_some()
    }
}
