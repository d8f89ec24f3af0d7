//! Changes to a question that a refusal or a note offers.

use itertools::Itertools;
use serde::Serialize;
use tirada_lists::Fix as ListFix;

use crate::message::Message;
use crate::reading::reading_of_text;
use crate::style::{FrontEnd, Style};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum Fix {
    /// A text in place of one that was typed. Without `old`, the question has only one that it could be.
    Retype { old: Option<String>, new: String },
    /// Sources of RFC 3797 in place of one that was typed.
    Sources { old: String, new: Vec<String> },
    /// Wait for the exact answer, where an estimate was quicker.
    WorkOutExactly,
    /// Another way to read a list.
    #[serde(untagged)]
    List(ListFix),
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
    /// Whether they are in the notation.
    pub is_a_question: bool,
}

impl Fix {
    /// The arguments that make it at a terminal, if typing will do.
    fn words(&self) -> Option<Vec<String>> {
        let repeated = |flag: &str, values: &[String]| {
            // A value that starts with a hyphen would be taken for a flag.
            let given = |value: &String| {
                if value.starts_with('-') {
                    vec![format!("--{flag}={value}")]
                } else {
                    vec![format!("--{flag}"), value.clone()]
                }
            };
            if values.is_empty() {
                vec![format!("--{flag}")]
            } else {
                values.iter().flat_map(given).collect()
            }
        };
        match self {
            Self::Retype { new, .. } => Some(vec![new.clone()]),
            Self::Sources { new, .. } => Some(repeated("source", new)),
            Self::WorkOutExactly => None,
            Self::List(ListFix::ReadAsColumns { separator }) => Some(vec![format!("sep={separator}")]),
            Self::List(ListFix::Rewrite { entries }) => Some(entries.clone()),
            Self::List(fix) => fix.option().map(|(flag, values)| repeated(flag, &values)),
        }
    }

    /// The same as one text, or in Python as a keyword argument.
    pub(crate) fn typed(&self, style: Style) -> Option<String> {
        let quoted = |word: &String| {
            if word.contains(|c: char| !c.is_alphanumeric() && !"-.=".contains(c)) {
                format!("'{}'", word.replace('\'', r"'\''"))
            } else {
                word.clone()
            }
        };
        match self {
            Self::Sources { new, .. } => {
                Some(new.iter().map(|source| format!("--source '{source}'")).join(" "))
            }
            Self::List(fix) if style.front_end == FrontEnd::Python => keyword(fix),
            Self::Retype { .. } | Self::WorkOutExactly | Self::List(ListFix::ReadAsColumns { .. }) => {
                self.words()?.pop()
            }
            Self::List(_) => Some(self.words()?.iter().map(quoted).join(" ")),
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
            Self::Retype { .. } | Self::WorkOutExactly | Self::List(_) => None,
        }
    }

    pub(crate) fn suggestion(&self, is_of_a_roll: bool, style: Style) -> Option<Suggestion> {
        let reading = match self {
            Self::List(fix) => fix.option().map(|_| Message::from(fix.label()).text(style)),
            Self::Retype { .. } | Self::Sources { .. } | Self::WorkOutExactly => {
                self.reading(is_of_a_roll, style)
            }
        };
        let is_a_question = is_of_a_roll && matches!(self, Self::Retype { .. });
        Some(Suggestion { words: self.words()?, reading, is_a_question })
    }

    pub(crate) fn offer(self, is_of_a_roll: bool, style: Style) -> Offer {
        let (label, is_verbatim) = match &self {
            Self::Retype { new, .. } => (new.clone(), true),
            Self::Sources { new, .. } => (new.join("\n"), true),
            Self::WorkOutExactly => (say!(style, "fix-work-out-exactly"), false),
            Self::List(fix) => (Message::from(fix.label()).text(style), false),
        };
        Offer { label, is_verbatim, reading: self.reading(is_of_a_roll, style), fix: self }
    }
}

/// The fix of a long text is all of it, so only the first line that differs is shown.
pub(crate) fn changed_line(text: &str, fix: &str) -> String {
    fix.lines().zip(text.lines()).find(|(new, old)| new != old).map_or("", |(new, _)| new).trim().into()
}

/// A list's fix as an argument of Python's `read_list`. JSON writes a text as Python reads one.
fn keyword(fix: &ListFix) -> Option<String> {
    let (flag, values) = fix.option()?;
    Some(match (flag, &values[..]) {
        ("no-header", _) => "header=False".into(),
        ("keep", lines) => format!("keep=[{}]", lines.join(", ")),
        ("except", names) => format!("exclude={}", serde_json::json!(names)),
        ("sheet", [name]) => format!("sheet={}", serde_json::json!(name)),
        (flag, values) => {
            format!("{}={}", flag.replace('-', "_"), values.first().map_or("True", String::as_str))
        }
    })
}
