//! Makes an `OpenDocument` spreadsheet fit to be read whole.
//!
//! calamine writes out every repeated row and cell before anyone can count them, so they are counted here first. It
//! would also read what lies unseen under a merged cell, and lose the text of a cell that states no type.

use std::io::{Cursor, Write};

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, Writer};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::damaged;
use crate::Refusal;
use crate::list::limits;

pub(super) const CONTENT: &str = "content.xml";

/// A workbook with only this content, if it is within the limits.
pub(super) fn vetted(content: &[u8]) -> Result<Vec<u8>, Refusal> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::with_capacity(content.len() + 1000)));
    let stored = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    let kind = "application/vnd.oasis.opendocument.spreadsheet";
    for (path, text) in [("mimetype", kind), ("META-INF/manifest.xml", ""), (CONTENT, "")] {
        zip.start_file(path, stored).map_err(damaged)?;
        zip.write_all(text.as_bytes()).map_err(damaged)?;
    }
    copy(content, &mut Writer::new(std::io::BufWriter::new(&mut zip)))?;
    Ok(zip.finish().map_err(damaged)?.into_inner())
}

fn copy(content: &[u8], out: &mut Writer<impl Write>) -> Result<(), Refusal> {
    let mut xml = Reader::from_reader(content);
    xml.config_mut().expand_empty_elements = true;
    let (mut size, mut is_spreadsheet) = (Size::default(), false);
    loop {
        let event = xml.read_event().map_err(damaged)?;
        if let Event::Start(start) = &event {
            match start.name().as_ref() {
                "office:spreadsheet" => is_spreadsheet = true,
                "table:table" => size.start_sheet(),
                "table:table-row" => size.start_row(number(start, "table:number-rows-repeated")?),
                "table:table-cell" | "table:covered-table-cell" => {
                    let (events, bytes) = cell(start.clone(), &mut xml)?;
                    size.add(number(start, REPEATS)?, bytes)?;
                    events.into_iter().try_for_each(|event| out.write_event(event)).map_err(damaged)?;
                    continue;
                }
                _ => {}
            }
        } else if event == Event::Eof {
            return if is_spreadsheet { Ok(()) } else { Err(refusal!("error-no-sheets")) };
        }
        out.write_event(event).map_err(damaged)?;
    }
}

const REPEATS: &str = "table:number-columns-repeated";

/// A cell with nothing in it but its paragraphs, and about the bytes that it holds.
fn cell<'a>(mut start: BytesStart<'a>, xml: &mut Reader<&'a [u8]>) -> Result<(Vec<Event<'a>>, f64), Refusal> {
    let is_covered = start.name().as_ref() == "table:covered-table-cell";
    let (mut inner, mut depth, mut bytes) = (Vec::new(), 0, 0.0);
    loop {
        let event = xml.read_event().map_err(damaged)?;
        if let Event::Start(element) = &event {
            if depth == 0 && (is_covered || element.name().as_ref() != "text:p") {
                xml.read_to_end(element.name()).map_err(damaged)?;
                continue;
            }
            bytes += number(element, "text:c")?;
            depth += 1;
        } else if matches!(event, Event::End(_) | Event::Eof) {
            if depth == 0 {
                break;
            }
            depth -= 1;
        } else if depth == 0 {
            continue;
        } else {
            bytes += event.len() as f64;
        }
        if bytes > limits::WORKBOOK_CELL_BYTES as f64 {
            return Err(limits::workbook_too_large());
        }
        inner.push(event);
    }
    // Numbers and dates are read by their values, and all else as it is shown.
    let kind = attribute(&start, "office:value-type");
    if is_covered || !inner.is_empty() && matches!(kind.as_deref(), None | Some("time" | "boolean")) {
        let repeats = number(&start, REPEATS)?.to_string();
        start.clear_attributes().push_attribute((REPEATS, &*repeats));
        start.extend_attributes((!is_covered).then_some(("office:value-type", "string")));
    }
    let is_read = |name: &str| name.starts_with("office:") || name == "table:formula";
    let values = start.attributes().flatten().filter(|found| is_read(found.key.as_ref()));
    bytes += values.map(|found| 1.0 + found.value.len() as f64).sum::<f64>();
    let end = Event::End(start.to_end().into_owned());
    Ok(([Event::Start(start)].into_iter().chain(inner).chain([end]).collect(), bytes))
}

fn attribute(element: &BytesStart, name: &str) -> Option<String> {
    Some(element.try_get_attribute(name).ok()??.value.into_owned())
}

/// A count that is 1 unless it is stated.
fn number(element: &BytesStart, name: &str) -> Result<f64, Refusal> {
    attribute(element, name).map_or(Ok(1.0), |text| Ok(text.trim().parse::<u64>().map_err(damaged)? as f64))
}

/// What the sheets come to, once their repeats are written out. Floats cannot overflow.
#[derive(Default)]
struct Size {
    bytes: f64,
    /// The cells that earlier sheets span.
    earlier: f64,
    /// Of the rectangle from this sheet's corner to its last filled row and column.
    height: f64,
    width: f64,
    /// As far as the end of this row and of its last cell.
    rows: f64,
    columns: f64,
    row_repeats: f64,
}

impl Size {
    fn start_sheet(&mut self) {
        *self =
            Self { bytes: self.bytes, earlier: self.earlier + self.height * self.width, ..Self::default() };
    }

    fn start_row(&mut self, repeats: f64) {
        (self.rows, self.columns, self.row_repeats) = (self.rows + repeats, 0.0, repeats);
    }

    fn add(&mut self, repeats: f64, bytes: f64) -> Result<(), Refusal> {
        self.columns += repeats;
        if bytes > 0.0 {
            (self.height, self.width) = (self.rows, self.width.max(self.columns));
            self.bytes += bytes * repeats * self.row_repeats;
        }
        // calamine would drop the rows and columns past the most that a spreadsheet has.
        let is_within = self.bytes <= limits::WORKBOOK_BYTES as f64
            && self.earlier + self.height * self.width <= limits::SPANNED_CELLS as f64
            && self.height <= limits::SHEET_ROWS as f64
            && self.width <= limits::COLUMNS as f64;
        if is_within { Ok(()) } else { Err(limits::workbook_too_large()) }
    }
}
