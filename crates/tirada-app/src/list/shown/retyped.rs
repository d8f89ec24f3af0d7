//! A text with the changes that were made to its cells, so that its box and its table always agree.

use itertools::Itertools;

use super::source::Read;
use crate::list::table::{Row, Table};

impl Read {
    /// Every row stays on its line, and the rows that are not among `changed` stay as they were typed.
    pub(super) fn retyped(&self, edited: &Table, changed: impl Iterator<Item = usize>) -> Option<String> {
        let mut lines: Vec<String> = self.text.as_ref()?.split('\n').map(String::from).collect();
        let typed = lines.len();
        for line in changed.sorted().dedup().filter(|&line| line > 0) {
            let row = edited.rows().find(|row| row.line == line);
            let written = row.map_or(Some(String::new()), |row| self.line_of(row, edited.separator))?;
            // A quoted cell may run over several lines, and whatever else lies before the next row is blank.
            let end = self.line_after(line).map_or(typed, |next| next - 1);
            let end = end.max(line + written.matches('\n').count());
            lines.resize(lines.len().max(end), String::new());
            for (old, new) in
                lines[line - 1..end].iter_mut().zip(written.split('\n').chain(std::iter::repeat("")))
            {
                *old = new.into();
            }
        }
        Some(lines.join("\n"))
    }

    fn line_of(&self, row: Row, separator: Option<u8>) -> Option<String> {
        if self.is_plain {
            return Some(row.cells().map(|(_, text)| text).join(", "));
        }
        let mut writer =
            csv::WriterBuilder::new().delimiter(separator.unwrap_or(b',')).from_writer(Vec::new());
        writer.write_record((0..row.width().max(row.fields)).map(|column| row.get(column).0)).ok()?;
        let written = String::from_utf8(writer.into_inner().ok()?).ok()?;
        Some(written.trim_end_matches('\n').replace("\r\n", "\n").replace('\r', "\n"))
    }
}
