//! Changes to a question that a refusal or a note offers.

use itertools::Itertools;
use serde::Serialize;

use crate::Style;
use crate::answer::dice::reading_of_text;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum Fix {
    /// A text in place of one that was typed. Without `old`, the question has only one that it could be.
    Retype { old: Option<String>, new: String },
    /// Sources of RFC 3797 in place of one that was typed.
    Sources { old: String, new: Vec<String> },
    /// Read each line of the list as one name.
    ReadAsLines,
    /// Read the list as a table with this separator.
    ReadAsColumns { separator: char },
    /// Read a column of the list, from 1, as its weights. With none, they are the numbers that end its lines.
    ReadTickets { column: Option<usize> },
    /// Let the row that was taken as the list's header enter.
    NoHeader,
    /// Untick a row of the list.
    LeaveOut { line: usize },
    /// Open a row of the list for editing.
    EditRow { line: usize },
    /// Wait for the exact answer, where an estimate was quicker.
    WorkOutExactly,
}

/// A fix, with the words for its button.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Offer {
    pub(crate) label: String,
    /// Whether the label is what would be typed, and not a sentence.
    is_verbatim: bool,
    /// What a verbatim label means, in words.
    pub(crate) reading: Option<String>,
    fix: Fix,
}

/// A fix for a terminal.
#[derive(Clone, Debug)]
pub struct Suggestion {
    /// The arguments to type, each of which a shell may need in quotes.
    pub words: Vec<String>,
    /// What they mean.
    pub reading: Option<String>,
}

impl Fix {
    /// What someone at a terminal would type, if typing will do.
    pub(crate) fn typed(&self) -> Option<String> {
        match self {
            Self::Retype { new, .. } => Some(new.clone()),
            Self::Sources { new, .. } => {
                Some(new.iter().map(|source| format!("--source '{source}'")).join(" "))
            }
            Self::ReadAsLines
            | Self::ReadTickets { .. }
            | Self::NoHeader
            | Self::LeaveOut { .. }
            | Self::EditRow { .. }
            | Self::WorkOutExactly => None,
            Self::ReadAsColumns { separator } => Some(format!("sep={separator}")),
        }
    }

    /// `is_of_a_roll` says that a text to retype is a roll.
    fn reading(&self, is_of_a_roll: bool, style: Style) -> Option<String> {
        match self {
            // The reading of a long question would bury the one line that changes.
            Self::Retype { new, .. } if is_of_a_roll && !new.trim().contains('\n') => {
                reading_of_text(new, style)
            }
            Self::Sources { new, .. } => Some(say!(style, "fix-sources", count = new.len())),
            Self::Retype { .. }
            | Self::ReadAsLines
            | Self::ReadAsColumns { .. }
            | Self::ReadTickets { .. }
            | Self::NoHeader
            | Self::LeaveOut { .. }
            | Self::EditRow { .. }
            | Self::WorkOutExactly => None,
        }
    }

    pub(crate) fn suggestion(&self, is_of_a_roll: bool, style: Style) -> Option<Suggestion> {
        let words = if let Self::Sources { new, .. } = self {
            new.iter().flat_map(|source| ["--source".into(), source.clone()]).collect()
        } else {
            vec![self.typed()?]
        };
        Some(Suggestion { words, reading: self.reading(is_of_a_roll, style) })
    }

    pub(crate) fn offer(self, is_of_a_roll: bool, style: Style) -> Offer {
        let (label, is_verbatim) = match &self {
            Self::Retype { new, .. } => (new.clone(), true),
            Self::Sources { new, .. } => (new.join("\n"), true),
            Self::ReadAsLines => (say!(style, "fix-read-as-lines"), false),
            Self::ReadAsColumns { .. } => (say!(style, "fix-read-as-columns"), false),
            Self::ReadTickets { .. } => (say!(style, "fix-read-tickets"), false),
            Self::WorkOutExactly => (say!(style, "fix-work-out-exactly"), false),
            Self::NoHeader => (say!(style, "fix-no-header"), false),
            Self::LeaveOut { line } => (say!(style, "fix-leave-out", line = *line), false),
            Self::EditRow { line } => (say!(style, "fix-edit-row", line = *line), false),
        };
        Offer { label, is_verbatim, reading: self.reading(is_of_a_roll, style), fix: self }
    }
}
