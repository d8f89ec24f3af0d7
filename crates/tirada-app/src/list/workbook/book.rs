//! The four kinds of workbook, through calamine.

use std::io::Cursor;

use calamine::{CellType, Data, DataRef, Ods, Range, Reader, Sheet, Xls, XlsError, XlsOptions, Xlsb, Xlsx};
use itertools::Itertools;
use memchr::memmem;

use super::archive::Archive;
use super::cells::{Cells, Habits};
use super::{damaged, open_document};
use crate::Refusal;
use crate::list::format::COMPOUND_FILE;
use crate::list::limits;
use crate::list::table::Table;

pub(super) struct Book<'a> {
    file: File<'a>,
    habits: Habits,
}

enum File<'a> {
    Xlsx(Xlsx<Archive<'a>>, Archive<'a>),
    Xlsb(Xlsb<Archive<'a>>, Archive<'a>),
    Xls(Xls<Cursor<&'a [u8]>>),
    Ods(Ods<Cursor<Vec<u8>>>),
}

impl<'a> Book<'a> {
    pub(super) fn open(bytes: &'a [u8]) -> Result<Self, Refusal> {
        if bytes.starts_with(COMPOUND_FILE) {
            return Self::old(bytes);
        }
        let archive = Archive::open(bytes)?;
        if archive.find("xl/workbook.bin").is_some() {
            let book = Xlsb::new(archive.clone()).map_err(|error| archive.refusal(error))?;
            let habits = Habits { counts_from_1904: book.has_1904_epoch(), leaves_formulas: false };
            Ok(Self { file: File::Xlsb(book, archive), habits })
        } else if archive.find("_rels/.rels").is_some() {
            let terms = archive.find("xl/workbook.xml");
            // Documents and slides come in the same kind of archive.
            let refusal =
                |error| if terms.is_some() { archive.refusal(error) } else { refusal!("error-no-sheets") };
            let book = Xlsx::new(archive.clone()).map_err(refusal)?;
            let terms = terms.map(|part| archive.unpacked(part)).transpose()?;
            // A spreadsheet drops this request once it has calculated.
            let asks =
                |flag: &str| memmem::find(terms.as_deref().unwrap_or_default(), flag.as_bytes()).is_some();
            let leaves_formulas = asks(r#"fullCalcOnLoad="1""#) || asks(r#"fullCalcOnLoad="true""#);
            let habits = Habits { counts_from_1904: book.has_1904_epoch(), leaves_formulas };
            Ok(Self { file: File::Xlsx(book, archive), habits })
        } else if let Some(content) = archive.find(open_document::CONTENT) {
            let vetted = open_document::vetted(&archive.unpacked(content)?)?;
            Ok(Self {
                file: File::Ods(Ods::new(Cursor::new(vetted)).map_err(damaged)?),
                habits: Habits::default(),
            })
        } else {
            Err(refusal!("error-no-sheets"))
        }
    }

    fn old(bytes: &'a [u8]) -> Result<Self, Refusal> {
        let mut options = XlsOptions::default();
        options.max_cells = limits::SPANNED_CELLS;
        let book = Xls::new_with_options(Cursor::new(bytes), options).map_err(|error| {
            let is_large = matches!(error, XlsError::CellLimitExceeded { .. });
            if is_large { limits::workbook_too_large() } else { refusal!("error-old-workbook") }
        })?;
        // Spreadsheets save this stream, and the libraries that cannot calculate do not.
        let summary: Vec<u8> = "SummaryInformation".bytes().flat_map(|byte| [byte, 0]).collect();
        let leaves_formulas = memmem::find(bytes, &summary).is_none();
        Ok(Self {
            habits: Habits { counts_from_1904: book.has_1904_epoch(), leaves_formulas },
            file: File::Xls(book),
        })
    }

    pub(super) fn sheets(&self) -> &[Sheet] {
        match &self.file {
            File::Xlsx(book, _) => book.sheets_metadata(),
            File::Xlsb(book, _) => book.sheets_metadata(),
            File::Xls(book) => book.sheets_metadata(),
            File::Ods(book) => book.sheets_metadata(),
        }
    }

    /// A sheet, as far as its first `most` filled rows.
    pub(super) fn table(&mut self, sheet: &str, most: usize) -> Result<Table, Refusal> {
        let mut cells = Cells::new(self.habits, most);
        match &mut self.file {
            File::Xlsx(book, archive) => {
                let mut reader =
                    book.worksheet_cells_reader(sheet).map_err(|error| archive.refusal(error))?;
                while cells.has_room()
                    && let Some(cell) = reader.next_cell_with_formula_metadata().map_err(damaged)?
                {
                    cells.push(cell.pos, &cell.value, cell.formula.is_some())?;
                }
            }
            File::Xlsb(book, archive) => {
                let mut reader =
                    book.worksheet_cells_reader(sheet).map_err(|error| archive.refusal(error))?;
                while cells.has_room()
                    && let Some(cell) = reader.next_cell().map_err(damaged)?
                {
                    cells.push(cell.get_position(), cell.get_value(), false)?;
                }
            }
            File::Xls(book) => push_all(book, sheet, &mut cells)?,
            File::Ods(book) => push_all(book, sheet, &mut cells)?,
        }
        cells.into_table()
    }
}

/// For the kinds that calamine reads whole, as a rectangle of values and another of formulas.
fn push_all<T: AsRef<[u8]>>(
    book: &mut impl Reader<Cursor<T>>,
    sheet: &str,
    cells: &mut Cells,
) -> Result<(), Refusal> {
    let values = book.worksheet_range(sheet).map_err(damaged)?;
    let formulas = book.worksheet_formula(sheet).map_err(damaged)?;
    for place in used(&values).merge(used(&formulas)).dedup() {
        if !cells.has_room() {
            break;
        }
        let value = match values.get_value(place).unwrap_or(&Data::Empty) {
            Data::Int(number) => DataRef::Int(*number),
            Data::Float(number) => DataRef::Float(*number),
            Data::String(text) => DataRef::SharedString(text),
            Data::Bool(truth) => DataRef::Bool(*truth),
            Data::DateTime(time) => DataRef::DateTime(*time),
            Data::DateTimeIso(text) => DataRef::DateTimeIso(text.clone()),
            Data::DurationIso(text) => DataRef::DurationIso(text.clone()),
            Data::Error(error) => DataRef::Error(error.clone()),
            Data::Empty => DataRef::Empty,
        };
        cells.push(place, &value, formulas.get_value(place).is_some_and(|formula| !formula.is_empty()))?;
    }
    Ok(())
}

/// The row and column of each filled cell, in order.
fn used<T: CellType>(range: &Range<T>) -> impl Iterator<Item = (u32, u32)> {
    let (top, left) = range.start().unwrap_or_default();
    range.used_cells().map(move |(row, column, _)| (top + row as u32, left + column as u32))
}
