//! A text with the changes that were made to its cells, so that its box and its table always agree.

use itertools::Itertools;

use crate::file::{Made, Read};
use crate::table::{Row, Table};

impl Read {
    /// Every row stays on its line, and the rows that are not among `changed` stay as they were typed.
    pub(super) fn retyped(&self, edited: &Table, changed: impl Iterator<Item = usize>) -> Option<String> {
        let mut changed = changed.peekable();
        if self.made == Made::Recipients && changed.peek().is_some() {
            // Several may have shared a line, so each gets its own.
            let person = |row: Row| {
                if row.filled() > 1 {
                    format!("{} <{}>\n", row.get(0), row.get(1))
                } else {
                    format!("{}\n", row.get(0))
                }
            };
            return self.text.as_ref().map(|_| edited.rows().map(person).collect());
        }
        let mut lines: Vec<String> = self.text.as_ref()?.split('\n').map(String::from).collect();
        let typed = lines.len();
        for line in changed.sorted().dedup().filter(|&line| line > 0) {
            let row = edited.on_line(line);
            let written = row.map_or(Some(String::new()), |row| self.line_of(row, edited.separator))?;
            // A quoted cell may run over several lines, and whatever else lies before the next row is blank.
            let end =
                self.table.rows().map(Row::line).find(|&next| next > line).map_or(typed, |next| next - 1);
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
        if self.made == Made::Lines {
            return Some(row.texts().map(|(_, text)| text).join(", "));
        }
        let mut writer =
            csv::WriterBuilder::new().delimiter(separator.unwrap_or(b',')).from_writer(Vec::new());
        writer.write_record((0..row.width().max(row.fields())).map(|column| row.get(column))).ok()?;
        let written = String::from_utf8(writer.into_inner().ok()?).ok()?;
        Some(written.trim_end_matches('\n').replace("\r\n", "\n").replace('\r', "\n"))
    }
}
