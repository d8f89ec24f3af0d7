//! Changes to a question that a refusal or a note offers.

use serde::Serialize;

use crate::Style;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum Fix {
    /// A text in place of one that was typed. Without `old`, the question has only one that it could be.
    Retype { old: Option<String>, new: String },
    /// One roll in place of all of them.
    JoinRolls { roll: String },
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
}

/// A fix, with the words for its button.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Offer {
    pub(crate) label: String,
    /// Whether the label is what would be typed, and not a sentence.
    is_verbatim: bool,
    fix: Fix,
}

impl Fix {
    /// What someone at a terminal would type, if typing will do.
    pub(crate) fn typed(&self) -> Option<String> {
        match self {
            Self::Retype { new: text, .. } | Self::JoinRolls { roll: text } => Some(text.clone()),
            Self::ReadAsLines
            | Self::ReadTickets { .. }
            | Self::NoHeader
            | Self::LeaveOut { .. }
            | Self::EditRow { .. } => None,
            Self::ReadAsColumns { separator } => Some(format!("sep={separator}")),
        }
    }

    pub(crate) fn offer(self, style: Style) -> Offer {
        let (label, is_verbatim) = match &self {
            Self::Retype { new: text, .. } | Self::JoinRolls { roll: text } => (text.clone(), true),
            Self::ReadAsLines => (say!(style, "fix-read-as-lines"), false),
            Self::ReadAsColumns { .. } => (say!(style, "fix-read-as-columns"), false),
            Self::ReadTickets { .. } => (say!(style, "fix-read-tickets"), false),
            Self::NoHeader => (say!(style, "fix-no-header"), false),
            Self::LeaveOut { line } => (say!(style, "fix-leave-out", line = *line), false),
            Self::EditRow { line } => (say!(style, "fix-edit-row", line = *line), false),
        };
        Offer { label, is_verbatim, fix: self }
    }
}
