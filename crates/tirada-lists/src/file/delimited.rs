//! CSV with a known separator.
//!
//! `csv` never fails on a quote, so one that is left open would take the rows below into a single name. Its reader
//! of single fields shows what each was made from, which is how that is caught.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use super::encoding::line_ends;
use crate::Refusal;
use crate::table::Table;

/// What reading some rows has shown.
#[derive(Default)]
pub(super) struct Rows {
    pub(super) table: Table,
    /// Quotes that neither opened nor closed a field: a sign of the wrong separator.
    pub(super) stray_quotes: usize,
    /// Separators with no space after them, as programs write them and people do not.
    pub(super) tight_separators: usize,
}

impl Rows {
    /// Reads the first `most` rows of a text that starts on `line`. With no separator, each line is one field.
    pub(super) fn read(&mut self, mut rest: &str, mut line: usize, most: usize) -> Result<(), Refusal> {
        // No text holds a NUL.
        let mut csv = ReaderBuilder::new().delimiter(self.table.separator.unwrap_or(0)).build();
        let (mut room, mut fields, mut row_line) = (vec![0; 256], 0, line);
        while self.table.len() < most {
            // `csv` would pass empty lines without counting them. People type a space between a separator and a quote.
            let text =
                rest.trim_start_matches(|c| " \u{feff}".contains(c) || fields == 0 && "\n\r".contains(c));
            line += line_ends(&rest.as_bytes()[..rest.len() - text.len()]);
            match fields {
                0 if text.is_empty() => break,
                0 => row_line = line,
                _ => self.tight_separators += usize::from(!rest.starts_with([' ', '\u{a0}'])),
            }
            let unclosed = || refusal!("error-unclosed-quote", line = line);
            let (read, unquoted, ends_row) = field(&mut csv, text, &mut room).ok_or_else(unclosed)?;
            let (written, quotes) = (&text[..read], |text: &str| text.matches('"').count());
            let is_quoted = written.starts_with('"') && written.trim_end().ends_with('"');
            if is_quoted && quotes(written) == 2 + 2 * quotes(unquoted) {
                self.table.push(fields, &unquoted.replace("\r\n", "\n").replace('\r', "\n"))?;
                line += line_ends(written.as_bytes());
            } else if written.contains(['\n', '\r']) {
                // On one line this would be a nickname, `"Chato" Pérez`. Over several, the quote was another field's.
                self.stray_quotes += 1;
                return Err(unclosed());
            } else {
                self.stray_quotes += usize::from(written.contains('"'));
                self.table.push(fields, written)?;
            }
            (rest, fields) = (&text[read + usize::from(!ends_row)..], fields + 1);
            if ends_row {
                self.table.end_row(row_line, std::mem::take(&mut fields), false)?;
            }
        }
        Ok(())
    }
}

/// The length of the first field, its text without quotes, and whether it ends its row. None if a quote is never closed.
fn field<'a>(csv: &mut Reader, text: &str, room: &'a mut Vec<u8>) -> Option<(usize, &'a str, bool)> {
    let (mut read, mut length) = (0, 0);
    while read <= text.len() {
        // The last line may lack its end.
        let input = if read < text.len() { &text.as_bytes()[read..] } else { b"\n" };
        let (result, taken, given) = csv.read_field(input, &mut room[length..]);
        (read, length) = (read + taken, length + given);
        if let ReadFieldResult::Field { record_end } = result {
            return Some((read - 1, str::from_utf8(&room[..length]).ok()?, record_end));
        }
        room.resize(room.len().max(2 * length), 0);
    }
    None
}
