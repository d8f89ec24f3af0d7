//! Turns what people bring, from typed options to workbooks, into the entries of a draw.

use tirada::{Budget, Fraction, Weights};

use crate::{Message, Refusal};

/// A list as it was given, with the choices that say how to read it.
#[derive(Clone, Debug, Default)]
pub struct ListInput {
    pub source: ListSource,
    pub weights: Vec<String>,
    pub columns: Vec<String>,
    pub weight_column: Option<String>,
    pub id_column: Option<String>,
    pub header: Option<bool>,
    pub sheet: Option<String>,
    pub unique: bool,
}

#[derive(Clone, Debug)]
pub enum ListSource {
    /// One entry for each argument.
    Options(Vec<String>),
    /// A file with its name, or standard input or pasted text with none.
    Bytes { name: Option<String>, bytes: Vec<u8> },
}

impl Default for ListSource {
    fn default() -> Self {
        Self::Options(Vec::new())
    }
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
pub(crate) struct List {
    pub(crate) names: Names,
    pub(crate) weights: Weights,
    pub(crate) remarks: Vec<Message>,
}

pub(crate) struct Names(Vec<String>);

impl Names {
    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn get(&self, entry: usize) -> &str {
        &self.0[entry]
    }
}

impl ListInput {
    pub(crate) fn read(self, _repeats: Repeats, budget: &mut Budget) -> Result<List, Refusal> {
        let names = match self.source {
            ListSource::Options(names) => names,
            ListSource::Bytes { bytes, .. } => {
                String::from_utf8_lossy(&bytes).lines().map(Into::into).collect()
            }
        };
        let weights =
            self.weights.iter().map(|weight| weight.parse()).collect::<Result<Vec<Fraction>, _>>()?;
        let weights = if weights.is_empty() {
            Weights::equal(names.len() as u64)?
        } else {
            Weights::new_within(&weights, budget)?
        };
        Ok(List { names: Names(names), weights, remarks: Vec::new() })
    }
}
