//! The four kinds of workbook, through calamine.

use std::collections::HashMap;
use std::io::{self, Cursor, Read as _};

use calamine::{Data, DataType, Ods, Reader, Sheets, Xls, XlsError, XlsOptions, Xlsb, Xlsx};
use itertools::Itertools;
use zip::ZipArchive;

use super::cells::{Cells, Place};
use super::unreported::{self, Unreported, Zip, elements, get, number, part, records};
use super::{Outcome, damaged};
use crate::file::format::COMPOUND_FILE;
use crate::limits;
use crate::table::Table;

pub(super) struct Book<'a> {
    pub(super) file: Sheets<Cursor<&'a [u8]>>,
    /// The sheet that was on show when it was saved.
    pub(super) on_show: Option<usize>,
    /// Of each sheet, for the kinds that are held whole.
    unreported: Vec<Unreported>,
    zip: Option<Zip<'a>>,
    /// Its writer cannot calculate, and stores 0 or an empty text for a formula whose result it was not told.
    leaves_formulas: bool,
}

/// calamine has no limit on what it unpacks, and leaves a part before its checksum.
fn tested(bytes: &[u8]) -> Outcome<Zip<'_>> {
    let (mut zip, mut room) = (ZipArchive::new(Cursor::new(bytes))?, limits::WORKBOOK_BYTES as u64);
    for at in 0..zip.len() {
        let part = zip.by_index(at)?;
        let stated = part.size();
        room = room.checked_sub(stated).ok_or_else(limits::workbook_too_large)?;
        let size = io::copy(&mut part.take(stated + 1), &mut io::sink())?;
        stated.checked_sub(size).ok_or_else(damaged)?;
    }
    Ok(zip)
}

impl<'a> Book<'a> {
    pub(super) fn open(bytes: &'a [u8]) -> Outcome<Self> {
        let has = |bytes: &[u8], text: &str| memchr::memmem::find(bytes, text.as_bytes()).is_some();
        if bytes.starts_with(COMPOUND_FILE) {
            let mut options = XlsOptions::default();
            options.max_cells = limits::SPANNED_CELLS;
            let file = match Xls::new_with_options(Cursor::new(bytes), options) {
                Err(XlsError::CellLimitExceeded { .. }) => Err(limits::workbook_too_large()),
                read => read.map(Sheets::Xls).map_err(|_| refusal!("error-old-workbook")),
            }?;
            // Spreadsheets save this stream, and the libraries that cannot calculate do not.
            let leaves_formulas = !has(bytes, &"SummaryInformation".chars().join("\0"));
            let (on_show, unreported) = unreported::of_xls(bytes)?;
            return Ok(Self { file, on_show, unreported, zip: None, leaves_formulas });
        }
        let (mut zip, cursor, mut leaves_formulas) = (tested(bytes)?, Cursor::new(bytes), false);
        let ((on_show, unreported), file) = if let Some(terms) = part(&mut zip, "workbook.bin") {
            // From `BrtBookView`.
            let on_show = records(&terms, 0x9E, true).next().map(|view| number(view, 24, 4));
            ((on_show, Vec::new()), Sheets::Xlsb(Xlsb::new(cursor)?))
        } else if let Some(terms) = part(&mut zip, "workbook.xml") {
            // A spreadsheet drops this request once it has calculated.
            leaves_formulas = has(&terms, r#"fullCalcOnLoad="1""#) || has(&terms, r#"fullCalcOnLoad="true""#);
            let on_show = elements(&terms, "workbookView").next().and_then(|view| get(&view, "activeTab"));
            ((on_show, Vec::new()), Sheets::Xlsx(Xlsx::new(cursor)?))
        } else {
            let content = part(&mut zip, "content.xml").filter(|xml| has(xml, "<office:spreadsheet"));
            let content = content.ok_or_else(|| refusal!("error-no-sheets"))?;
            (unreported::of_ods(&content, &mut zip)?, Sheets::Ods(Ods::new(cursor)?))
        };
        Ok(Self { file, on_show, unreported, zip: Some(zip), leaves_formulas })
    }

    /// Reading stops at the first cell. A sheet that cannot be read is hardly empty.
    pub(super) fn is_filled(&mut self, sheet: usize) -> bool {
        let is_shown = self.unreported.get(sheet).is_some_and(|found| !found.shown.is_empty());
        let stop = |_, value: Data, formula: &str| {
            if value.is_empty() && formula.is_empty() { Ok(()) } else { Err(damaged().into()) }
        };
        is_shown || self.each_cell(sheet, stop).is_err()
    }

    pub(super) fn table(&mut self, sheet: usize, as_is: bool) -> Outcome<Table> {
        let mut found = self.unreported.get_mut(sheet).map(std::mem::take).unwrap_or_default();
        let name = self.file.sheets_metadata()[sheet].name.clone();
        match (&mut self.file, &mut self.zip) {
            (Sheets::Xlsx(book), Some(zip)) => {
                found.hidden = unreported::hidden_in_xlsx(zip, sheet).ok_or_else(damaged)?;
                found.merges = book.merge_cells_by_sheet_name(&name)?;
                let mut reader = book.worksheet_cells_reader(&name)?;
                let widths = reader.styles().iter().map(padded_width).collect_vec();
                let pads = widths.iter().any(Option::is_some);
                while pads && let Some((cell, style)) = reader.next_cell_with_style_id()? {
                    let number = cell.get_value().get_float().zip(widths.get(style).copied().flatten());
                    let padded = number.map(|(number, width)| format!("{number:0width$}"));
                    found.shown.extend(padded.map(|text| (cell.get_position(), text)));
                }
            }
            (Sheets::Xlsb(book), Some(zip)) => {
                found.hidden = unreported::hidden_in_xlsb(zip, sheet).ok_or_else(damaged)?;
                found.merges = book.merge_cells_by_sheet_name(&name)?;
            }
            (Sheets::Xls(book), _) => found.merges = book.merge_cells_by_sheet_name(&name)?,
            _ => {}
        }
        let mut cells = Cells::new(found, self.leaves_formulas, as_is);
        self.each_cell(sheet, |place, value, formula| cells.push(place, value, formula))?;
        cells.into_table()
    }

    /// The cells row by row, each with its formula or an empty text.
    fn each_cell(&mut self, at: usize, mut take: impl FnMut(Place, Data, &str) -> Outcome) -> Outcome {
        let name = self.file.sheets_metadata()[at].name.clone();
        if let Sheets::Xlsx(book) = &mut self.file {
            let mut reader = book.worksheet_cells_reader(&name)?;
            while let Some(cell) = reader.next_cell_with_formula()? {
                take(cell.pos, cell.value.into(), &cell.formula.unwrap_or_default())?;
            }
        } else if let Sheets::Xlsb(book) = &mut self.file {
            let formulas = book.worksheet_cells_reader(&name)?.formulas()?;
            let formulas: HashMap<Place, _> = formulas.iter().map(|one| (one.get_position(), one)).collect();
            let mut reader = book.worksheet_cells_reader(&name)?;
            while let Some(cell) = reader.next_cell()? {
                let formula = formulas.get(&cell.get_position()).map_or("", |one| one.get_value());
                take(cell.get_position(), cell.get_value().clone().into(), formula)?;
            }
        } else {
            let (values, formulas) = (self.file.worksheet_range(&name)?, self.file.worksheet_formula(&name)?);
            for place in used(&values).merge(used(&formulas)).dedup() {
                let formula = formulas.get_value(place).map_or("", String::as_str);
                take(place, values.get_value(place).cloned().unwrap_or_default(), formula)?;
            }
        }
        Ok(())
    }
}

/// The width of a format such as `000`.
fn padded_width(style: &calamine::Style) -> Option<usize> {
    let code = &style.number_format.as_ref()?.format_code;
    (code.len() > 1 && code.bytes().all(|byte| byte == b'0')).then_some(code.len())
}

fn used<T: calamine::CellType>(range: &calamine::Range<T>) -> impl Iterator<Item = Place> {
    let (top, left) = range.start().unwrap_or_default();
    range.used_cells().map(move |(row, column, _)| (top + row as u32, left + column as u32))
}
