//! Exact data for programs: the pieces that every answer's JSON and CSV share.

use std::fmt::Display;
use std::io::{self, Write};

use serde::{Serialize, Serializer};
use serde_json::value::RawValue;
use tirada::Count;

use crate::report::Note;

/// A count or a fraction, which JSON holds as a string.
#[derive(Clone, Debug)]
pub(crate) struct Exact<T>(pub(crate) T);

impl<T: Display> Serialize for Exact<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

/// A count that JSON holds as a number, with all its digits.
pub(crate) struct Whole<'a>(pub(crate) &'a Count);

impl Serialize for Whole<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        RawValue::from_string(self.0.to_string()).map_err(serde::ser::Error::custom)?.serialize(serializer)
    }
}

/// Writes an answer's fields and its notes as one object on one line.
pub(crate) fn write_json(out: &mut dyn Write, answer: impl Serialize, notes: &[Note]) -> io::Result<()> {
    #[derive(Serialize)]
    struct WithNotes<'a, T> {
        #[serde(flatten)]
        answer: T,
        notes: &'a [Note],
    }
    serde_json::to_writer(&mut *out, &WithNotes { answer, notes })?;
    writeln!(out)
}

/// One table under one header row.
pub(crate) struct Csv<'a>(csv::Writer<&'a mut dyn Write>);

impl<'a> Csv<'a> {
    pub(crate) fn new(out: &'a mut dyn Write, header: &[&str]) -> io::Result<Self> {
        let mut csv = Self(csv::Writer::from_writer(out));
        csv.row(header)?;
        Ok(csv)
    }

    #[expect(clippy::wildcard_enum_match_arm, reason = "only a failure to write is told apart")]
    pub(crate) fn row(&mut self, fields: impl IntoIterator<Item: AsRef<[u8]>>) -> io::Result<()> {
        // Unwrapped, so that a closed pipe is still known for one.
        self.0.write_record(fields).map_err(|error| match error.into_kind() {
            csv::ErrorKind::Io(error) => error,
            other => io::Error::other(format!("{other:?}")),
        })
    }

    pub(crate) fn finish(mut self) -> io::Result<()> {
        self.0.flush()
    }
}

/// A user's text as a field that no spreadsheet takes for a formula, and no terminal for a command.
pub(crate) fn text_field(text: &str) -> String {
    guarded(text, ';')
}

/// A spreadsheet that expects the `other` separator or a tab starts a cell after each, and after a line end, whatever
/// the quotes say. So every such start is guarded, as the field's own is.
pub(crate) fn guarded(text: &str, other: char) -> String {
    let mut field = String::from(if text.starts_with(['\t', '\r']) { "'" } else { "" });
    let mut starts_cell = true;
    for c in text.chars() {
        if starts_cell && "=+-@".contains(c) {
            field.push('\'');
        }
        let parts_cells = c == other || matches!(c, '\t' | '\r' | '\n');
        starts_cell = parts_cells || starts_cell && (c.is_whitespace() || c == '"');
        if c.is_control() && !parts_cells {
            field.extend(c.escape_default());
        } else {
            field.push(c);
        }
    }
    field
}

/// The shortest digits that read back as the same double.
pub(crate) fn decimal_field(decimal: f64) -> String {
    format!("{decimal:?}")
}
