//! A list as it was given, with the choices that say how to read it.

use std::collections::BTreeSet;

use serde::Deserialize;

use crate::entries::is_number;
use crate::file::Split;
use crate::shown::Edit;
use crate::{Refusal, excerpt, limits};

/// A column is named by its header or by its number from 1, and a row by its line.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(default)]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub struct ListInput {
    pub source: ListSource,
    pub weights: Vec<String>,
    pub columns: Vec<String>,
    pub weight_column: Option<String>,
    pub id_column: Option<String>,
    /// The columns that the rules of a draw read. The draw names them, and not the front end.
    #[serde(skip)]
    pub value_columns: Vec<String>,
    /// The columns to show beside whoever is drawn.
    #[cfg_attr(feature = "typescript", ts(as = "Option<Vec<String>>"))]
    pub show_columns: Vec<String>,
    pub header: Option<bool>,
    pub sheet: Option<String>,
    /// The name of a text's encoding, in place of a guess.
    pub encoding: Option<String>,
    pub unique: bool,
    /// No weights are read, and numbers that could be weights raise no doubt.
    #[cfg_attr(feature = "typescript", ts(as = "Option<bool>"))]
    pub equal: bool,
    /// The page says this by its `split`.
    #[serde(skip)]
    pub weights_in_names: bool,
    /// Rows that share an id are one person, whatever their names.
    #[cfg_attr(feature = "typescript", ts(as = "Option<bool>"))]
    pub trust_ids: bool,
    /// Every filled row below the header enters, as it is written.
    #[serde(skip)]
    pub as_is: bool,
    /// Rows that enter although the file would leave them out, or in doubt.
    #[cfg_attr(feature = "typescript", ts(as = "Option<Vec<usize>>"))]
    pub keep: BTreeSet<usize>,
    /// Tests such as `Paid=yes`, which a row must all pass.
    #[cfg_attr(feature = "typescript", ts(as = "Option<Vec<String>>"))]
    pub filters: Vec<String>,
    /// People to leave out, each of whom must be in the list. The page unticks them.
    #[serde(skip)]
    pub except: Vec<String>,
    /// People to leave out if they are there, such as earlier winners.
    #[cfg_attr(feature = "typescript", ts(as = "Option<Vec<String>>"))]
    pub except_any: Vec<String>,
    /// There if the user is looking at the list as a table. Its header and names are then guessed, not asked for.
    pub shown: Option<Shown>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum ListSource {
    /// One entry for each argument.
    Options(Vec<String>),
    /// A file with its name, or standard input or pasted text with none.
    Bytes {
        name: Option<String>,
        #[cfg_attr(feature = "typescript", ts(type = "Uint8Array"))]
        bytes: Vec<u8>,
    },
}

/// What can be done to a list only in a table on screen.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(default)]
pub struct Shown {
    pub(crate) split: Option<Split>,
    pub(crate) header_line: Option<usize>,
    /// The rows that are unticked.
    pub(crate) left_out: BTreeSet<usize>,
    /// The rows that were in doubt, and are no entries. Unlike an unticked row, none is somebody who is away.
    #[cfg_attr(feature = "typescript", ts(as = "Option<Vec<usize>>"))]
    pub(crate) dismissed: BTreeSet<usize>,
    pub(crate) edits: Vec<Edit>,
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
    pub fn supply(&mut self, file: Vec<u8>) {
        match &mut self.source {
            ListSource::Bytes { bytes, .. } => *bytes = file,
            ListSource::Options(_) => {}
        }
    }

    /// For a list with no entries: the refusal that they were taken for weights, if it seems so.
    pub fn names_among(weights: &[String]) -> Option<Refusal> {
        let name = weights.iter().find(|text| !is_number(text))?;
        Some(refusal!("error-names-among-weights", name = excerpt(name)))
    }

    pub fn has_weights(&self) -> bool {
        !self.equal && (!self.weights.is_empty() || self.weight_column.is_some() || self.weights_in_names)
    }

    /// For a draw in which tickets count for nothing, so that nobody is asked about them.
    pub fn needing_no_weights(self) -> Self {
        Self { equal: !self.has_weights(), ..self }
    }

    /// Every column that a choice names.
    pub(crate) fn named_columns(&self) -> impl Iterator<Item = &str> {
        let named = self.columns.iter().chain(&self.weight_column).chain(&self.id_column);
        let named = named.chain(&self.value_columns).chain(&self.show_columns).map(String::as_str);
        named.chain(self.filters.iter().map(|filter| crate::layout::column_of(filter))).map(str::trim)
    }
}
