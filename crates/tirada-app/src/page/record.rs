//! The result of a draw as a file for a person's spreadsheet: in their language, and saying when and how it was drawn.

use itertools::Itertools;
use serde::Deserialize;

use super::sheet::separators;
use crate::data::guarded;
use crate::language::Language;
use crate::style::Style;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct DrawRecord {
    /// The draw's exact data. It cannot be drawn again, so the page keeps this and hands it back.
    csv: String,
    language: Language,
    has_decimal_comma: bool,
    /// When and how it was drawn. They go in the first row, to the right of the columns that the command line has.
    time: String,
    method: String,
}

impl DrawRecord {
    pub(super) fn written(&self) -> csv::Result<String> {
        let style = Style { language: self.language, ..Style::default() };
        let word = |word: &str| say!(style, "record-word", word = word);
        let (separator, other) = separators(self.has_decimal_comma);
        let mut reader = csv::Reader::from_reader(self.csv.as_bytes());
        let headings = reader.headers()?.clone();
        let has_roles = headings.get(0) == Some("role");
        let roles = ["winner", "reserve"].map(word);

        let mut out = Vec::new();
        let mut writer = csv::WriterBuilder::new().delimiter(separator).from_writer(&mut out);
        writer.write_record(headings.iter().chain(["time", "method"]).map(word))?;
        let mut about = [self.time.as_str(), self.method.as_str()];
        for row in reader.records() {
            let row = row?;
            let mut cells = row.iter().chain(std::mem::take(&mut about)).collect_vec();
            if has_roles {
                cells[0] = &roles[usize::from(cells[0] == "reserve")];
            }
            writer.write_record(cells.into_iter().map(|cell| guarded(cell, other)))?;
        }
        writer.flush()?;
        drop(writer);
        Ok(String::from_utf8_lossy(&out).into_owned())
    }
}
