//! Any list as a table, even one of arguments or plain lines.

mod counts;
mod delimited;
mod encoding;
mod format;
mod lines;
mod recipients;
mod separator;
mod workbook;

use serde::{Deserialize, Serialize};

pub(crate) use self::counts::has_counts;
pub use self::encoding::decode;
use self::format::Format;
use self::separator::Glance;
use crate::layout::{Marks, column_number};
use crate::table::Table;
use crate::{ListInput, ListSource, Note, Refusal};

/// A text box with more than this in it makes the whole page slow.
const LONGEST_EDITABLE: usize = 60_000;

/// How the lines of a text are parted into cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Split {
    /// Each is one name.
    Lines,
    /// Each is a name, which may be followed by its tickets, as in `Pérez, Luis, 3`.
    Tickets,
    /// They are the names and the addresses of an email's recipients.
    Recipients,
    At(char),
}

/// All that the cells of a list depend on.
#[derive(Clone, PartialEq)]
pub struct Source {
    given: ListSource,
    sheet: Option<String>,
    encoding: Option<String>,
    split: Option<Split>,
    /// Those that were named, which help to find the separator. On screen they are chosen once it is found.
    columns: Vec<String>,
    is_shown: bool,
    as_is: bool,
}

/// What a table was made from.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Made {
    Arguments,
    /// Lines that someone typed, and not a table of one column.
    Lines,
    /// Names, and then addresses.
    Recipients,
    Delimited,
    #[default]
    Workbook,
}

/// A file as far as it could be read. What is known of one that was refused still lets the user choose otherwise.
#[derive(Clone, Default)]
pub struct Read {
    pub(crate) table: Table,
    pub(crate) made: Made,
    pub(crate) refusal: Option<Refusal>,
    pub(crate) notes: Vec<Note>,
    pub(crate) sheets: Vec<String>,
    pub(crate) sheet: Option<String>,
    pub(crate) guessed_encoding: Option<&'static str>,
    /// Of a text on screen that is short enough to be edited whole.
    pub(crate) text: Option<String>,
    pub(crate) split: Option<Split>,
}

impl Source {
    /// Takes the file out of a list.
    pub fn out_of(input: &mut ListInput) -> Self {
        let split = input.shown.as_ref().and_then(|shown| shown.split);
        Self {
            given: std::mem::take(&mut input.source),
            sheet: input.sheet.clone(),
            encoding: input.encoding.clone(),
            split: split.or(input.weights_in_names.then_some(Split::Tickets)),
            columns: input.named_columns().filter(|_| input.shown.is_none()).map(String::from).collect(),
            is_shown: input.shown.is_some(),
            as_is: input.as_is,
        }
    }

    pub fn read(self) -> Read {
        let (mut read, has_counts) = (Read::default(), self.split == Some(Split::Tickets));
        let table = self
            .table(&mut read)
            .and_then(|table| if has_counts { counts::apart(&table) } else { Ok(table) });
        match table {
            Ok(table) => Read { table, ..read },
            Err(refusal) => Read { refusal: Some(refusal), ..read },
        }
    }

    fn table(mut self, read: &mut Read) -> Result<Table, Refusal> {
        let (name, bytes) = match std::mem::take(&mut self.given) {
            ListSource::Bytes { name, bytes } => (name, bytes),
            ListSource::Options(options) => {
                read.made = Made::Arguments;
                return lines::of_options(&options, self.as_is);
            }
        };
        let format = Format::of(name.as_deref(), &bytes, self.sheet.as_deref())?;
        if format == Format::Workbook {
            return workbook::read(&bytes, self.sheet.as_deref(), self.as_is, read)
                .map_err(|failure| failure.0);
        }
        let text = encoding::read(bytes, self.encoding.as_deref(), read)?;
        let unmarked = text.trim_start_matches('\u{feff}');
        let is_editable = self.is_shown && text.len() <= LONGEST_EDITABLE;
        read.text = is_editable.then(|| unmarked.replace("\r\n", "\n").replace('\r', "\n"));
        read.split = self.split.or(Some(Split::Lines));
        let is_free = self.split.is_none() && format == Format::Text && !self.as_is;
        let names_two = self.columns.iter().all(|name| column_number(name).is_some_and(|number| number <= 2));
        if self.split == Some(Split::Recipients) || is_free && names_two && recipients::are_in(unmarked) {
            (read.made, read.split) = (Made::Recipients, Some(Split::Recipients));
            return recipients::table(unmarked);
        }
        let given = match self.split {
            Some(Split::At(separator)) => u8::try_from(separator).ok().filter(u8::is_ascii),
            None if format == Format::Delimited || !self.columns.is_empty() => None,
            None if is_free && self.is_table(unmarked, read) => separator::tab_in_every_line(unmarked),
            None | Some(Split::Lines | Split::Tickets | Split::Recipients) => {
                read.made = Made::Lines;
                return lines::table(text, self.as_is);
            }
        };
        read.made = Made::Delimited;
        let columns: Vec<&str> = self.columns.iter().map(String::as_str).collect();
        let table = separator::read(unmarked, given, &columns, self.as_is)?;
        read.split = Some(table.separator.map_or(Split::Lines, |separator| Split::At(separator.into())));
        Ok(table)
    }

    /// Whether a text of no known kind has columns.
    fn is_table(&self, text: &str, read: &mut Read) -> bool {
        // A word processor puts a tab after the number or the bullet of a line.
        if Marks::of(lines::sample(text)).is_some() {
            return false;
        }
        match separator::glance(text) {
            Glance::Table => true,
            Glance::Likely if self.is_shown => true,
            // Whole lines have the chances that their rows would have.
            Glance::Likely => {
                read.notes.push(note!("note-looks-like-table"));
                false
            }
            Glance::Lines => false,
        }
    }
}

/// The table of a file that goes with a list, which has two columns or more if it is text.
pub(crate) fn table_of(file: &str, bytes: Vec<u8>) -> Result<(Table, Made), Refusal> {
    let source = ListSource::Bytes { name: Some(file.into()), bytes };
    // A third column is asked for only so that the text is neither plain lines nor recipients.
    let mut input = ListInput { source, columns: vec!["3".into()], ..ListInput::default() };
    let read = Source::out_of(&mut input).read();
    read.refusal.map_or(Ok((read.table, read.made)), Err)
}
