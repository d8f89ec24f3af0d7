//! The other ways to read a list that a note or a refusal offers.

use serde::Serialize;

use crate::Message;

/// Columns are numbered from 1, and rows by their lines.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "ListFix"))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Fix {
    /// Each line is one name.
    ReadAsLines,
    /// It is a table with this separator.
    ReadAsColumns {
        separator: char,
    },
    /// A column holds the weights. With none, they are the counts that end the lines.
    ReadTickets {
        column: Option<usize>,
    },
    /// The numbers are no weights.
    Equal,
    /// This row is the header.
    Header {
        line: usize,
    },
    NoHeader,
    /// These rows enter.
    Keep {
        lines: Vec<usize>,
    },
    /// These rows do not. Without `names`, that can be done only in a table on screen.
    LeaveOut {
        lines: Vec<usize>,
        names: Vec<String>,
    },
    /// The entries are meant as they are written, which keeping the first of them says.
    AsWritten {
        line: usize,
    },
    EditRow {
        line: usize,
    },
    /// This column tells people apart.
    IdColumn {
        column: usize,
    },
    /// These rows share an id, and are people of their own.
    Apart {
        lines: Vec<usize>,
    },
    /// These rows share a name, and are one person.
    Together {
        lines: Vec<usize>,
    },
    /// Rows that share an id are one person.
    TrustIds,
    Sheet {
        name: String,
    },
    /// These entries, in place of all that were typed.
    Rewrite {
        entries: Vec<String>,
    },
}

impl Fix {
    /// The reading, in words.
    pub fn label(&self) -> Message {
        match self {
            Self::ReadAsLines => message!("fix-read-as-lines"),
            Self::ReadAsColumns { .. } => message!("fix-read-as-columns"),
            Self::ReadTickets { .. } => message!("fix-read-tickets"),
            Self::Equal => message!("fix-equal"),
            Self::Header { .. } => message!("fix-header"),
            Self::NoHeader => message!("fix-no-header"),
            Self::Keep { lines } => message!("fix-keep", count = lines.len(), line = lines[0]),
            Self::LeaveOut { lines, .. } => message!("fix-leave-out", count = lines.len(), line = lines[0]),
            Self::AsWritten { .. } => message!("fix-as-written"),
            Self::EditRow { line } => message!("fix-edit-row", line = *line),
            Self::IdColumn { .. } | Self::Apart { .. } => message!("fix-different-people"),
            Self::Together { .. } | Self::TrustIds => message!("fix-one-person"),
            Self::Sheet { name } => message!("fix-sheet", sheet = crate::excerpt(name)),
            Self::Rewrite { entries } => {
                message!("fix-rewrite", entries = crate::some_of(entries, MOST_ENTRIES_SHOWN))
            }
        }
    }

    /// The option that makes it, by the name of its flag, with a value for each time that it is given.
    pub fn option(&self) -> Option<(&'static str, Vec<String>)> {
        let numbers = |numbers: &[usize]| numbers.iter().map(usize::to_string).collect();
        Some(match self {
            Self::ReadTickets { column: Some(column) } => ("weight-column", numbers(&[*column])),
            Self::ReadTickets { column: None } => ("weights-in-names", Vec::new()),
            Self::Equal => ("equal", Vec::new()),
            Self::Header { .. } => ("header", Vec::new()),
            Self::NoHeader => ("no-header", Vec::new()),
            Self::Keep { lines } | Self::Apart { lines } | Self::Together { lines } => {
                ("keep", numbers(lines))
            }
            Self::LeaveOut { names, .. } if !names.is_empty() => ("except", names.clone()),
            Self::AsWritten { line } => ("keep", numbers(&[*line])),
            Self::IdColumn { column } => ("id-column", numbers(&[*column])),
            Self::TrustIds => ("trust-ids", Vec::new()),
            Self::Sheet { name } => ("sheet", vec![name.clone()]),
            Self::ReadAsLines
            | Self::ReadAsColumns { .. }
            | Self::LeaveOut { .. }
            | Self::EditRow { .. }
            | Self::Rewrite { .. } => return None,
        })
    }
}

const MOST_ENTRIES_SHOWN: usize = 4;
