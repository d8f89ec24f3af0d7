//! CSV with a known separator.
//!
//! `csv` never fails on a quote, so one that is left open would take the rows below into a single name. Its reader
//! of single fields shows what each was made from, which is how that is caught.

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::encoding::line_ends;
use super::table::{Kind, Table};
use crate::Refusal;

pub(super) struct Reader<'a> {
    csv: csv_core::Reader,
    rest: &'a str,
    separator: Option<u8>,
    line: usize,
    /// Room for a field without its quotes.
    unquoted: Vec<u8>,
    /// Quotes that neither opened nor closed a field: a sign of the wrong separator.
    pub(super) stray_quotes: usize,
    /// Separators with no space after them, as programs write them and people do not.
    pub(super) tight_separators: usize,
}

struct Field<'a> {
    written: &'a str,
    unquoted_length: usize,
    ends_row: bool,
}

impl<'a> Reader<'a> {
    /// With no separator, each line is one field.
    pub(super) fn new(text: &'a str, separator: Option<u8>, line: usize) -> Self {
        // No text holds a NUL.
        let csv = ReaderBuilder::new().delimiter(separator.unwrap_or(0)).build();
        Self {
            csv,
            rest: text,
            separator,
            line,
            unquoted: vec![0; 256],
            stray_quotes: 0,
            tight_separators: 0,
        }
    }

    /// Reads until the table has `most` rows, or the text ends.
    pub(super) fn fill(&mut self, table: &mut Table, most: usize) -> Result<(), Refusal> {
        table.separator = self.separator;
        while table.len() < most && self.reach_row() {
            let (line, mut fields) = (self.line, 0);
            loop {
                let field = self.field().ok_or_else(|| self.unclosed())?;
                self.push(&field, fields, table)?;
                fields += 1;
                if field.ends_row {
                    break;
                }
                self.tight_separators += usize::from(!self.rest.starts_with([' ', '\u{a0}']));
            }
            table.end_row(line, fields)?;
        }
        Ok(())
    }

    /// Passes line ends and empty lines, which `csv` would pass without counting them.
    fn reach_row(&mut self) -> bool {
        let row = self.rest.trim_start_matches(['\n', '\r', ' ', '\u{feff}']);
        self.line += line_ends(&self.rest.as_bytes()[..self.rest.len() - row.len()]);
        self.rest = row;
        !row.is_empty()
    }

    /// The next field, unless its quote is never closed.
    fn field(&mut self) -> Option<Field<'a>> {
        // People type a space between a separator and a quote.
        let text = self.rest.trim_start_matches([' ', '\u{feff}']);
        let (mut read, mut length) = (0, 0);
        while read <= text.len() {
            // The last line may lack its end.
            let input = if read < text.len() { &text.as_bytes()[read..] } else { b"\n" };
            let (result, taken, given) = self.csv.read_field(input, &mut self.unquoted[length..]);
            (read, length) = (read + taken, length + given);
            if let ReadFieldResult::Field { record_end } = result {
                let (written, rest) = text.split_at(read - 1);
                self.rest = if record_end { rest } else { &rest[1..] };
                return Some(Field { written, unquoted_length: length, ends_row: record_end });
            }
            self.unquoted.resize(self.unquoted.len().max(2 * length), 0);
        }
        None
    }

    fn push(&mut self, field: &Field, column: usize, table: &mut Table) -> Result<(), Refusal> {
        let written = field.written;
        if !written.starts_with('"') {
            self.stray_quotes += usize::from(written.contains('"'));
            return table.push(column, written, Kind::Text);
        }
        let unquoted = String::from_utf8_lossy(&self.unquoted[..field.unquoted_length]);
        let quotes = |text: &str| text.matches('"').count();
        let breaks = line_ends(written.as_bytes());
        if written.trim_end().ends_with('"') && quotes(written) == 2 + 2 * quotes(&unquoted) {
            self.line += breaks;
            let text =
                if breaks > 0 { unquoted.replace("\r\n", "\n").replace('\r', "\n").into() } else { unquoted };
            return table.push(column, &text, Kind::Text);
        }
        // On one line this is a nickname, `"Chato" Pérez`. Over several, the quote was another field's.
        self.stray_quotes += 1;
        if breaks == 0 { table.push(column, written, Kind::Text) } else { Err(self.unclosed()) }
    }

    fn unclosed(&self) -> Refusal {
        refusal!("error-unclosed-quote", line = self.line)
    }
}
