//! Scans for what calamine does not report: hidden rows, the sheet on show, and the merges and the size of `.ods`.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{Cursor, Read};
use std::iter::from_fn;

use calamine::Dimensions;
use itertools::{Itertools, iproduct};
use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::Outcome;
use super::cells::Place;
use crate::limits;
use crate::text::is_digits;

pub(super) type Zip<'a> = zip::ZipArchive<Cursor<&'a [u8]>>;

/// Of one sheet.
#[derive(Default)]
pub(super) struct Unreported {
    pub(super) hidden: BTreeSet<u32>,
    pub(super) merges: Vec<Dimensions>,
    /// The cells that are read as they are shown, and not by their values.
    pub(super) shown: BTreeMap<Place, String>,
}

/// The part whose path ends so, which writers spell in any case and with either slash.
pub(super) fn part(zip: &mut Zip, path: &str) -> Option<Vec<u8>> {
    let plain = |path: &str| format!("/{}", path.replace('\\', "/").trim_start_matches('/').to_lowercase());
    let all = zip.file_names().map(|name| plain(&name.unwrap_or_default())).enumerate();
    let at = all.filter(|(_, name)| name.ends_with(&plain(path))).min_by_key(|(_, name)| name.len())?.0;
    let mut bytes = Vec::new();
    zip.by_index(at).ok()?.read_to_end(&mut bytes).ok().map(|_| bytes)
}

pub(super) fn elements<'a>(xml: &'a [u8], name: &'a str) -> impl Iterator<Item = BytesStart<'a>> {
    let mut reader = Reader::from_reader(xml);
    let events = from_fn(move || reader.read_event().ok().filter(|event| *event != Event::Eof));
    let starts =
        events.filter_map(|one| if let Event::Start(e) | Event::Empty(e) = one { Some(e) } else { None });
    starts.filter(move |start| start.local_name().as_ref() == name)
}

pub(super) fn get<T: std::str::FromStr>(element: &BytesStart, attribute: &str) -> Option<T> {
    element.attributes().flatten().find(|one| one.key.local_name().as_ref() == attribute)?.value.parse().ok()
}

/// A little-endian number, or 0 past the end.
pub(super) fn number(bytes: &[u8], at: usize, length: usize) -> usize {
    bytes.iter().skip(at).take(length).rfold(0, |number, &byte| number << 8 | usize::from(byte))
}

/// The data of each record of a type. A type and a length take seven bits a byte in `.xlsb`, and two bytes in `.xls`,
/// where each sheet ends with a record of type 10.
pub(super) fn records(mut bytes: &[u8], wanted: usize, is_xlsb: bool) -> impl Iterator<Item = &[u8]> {
    let all = from_fn(move || {
        let mut field = || {
            let length = if is_xlsb { bytes.iter().take(4).position(|&byte| byte < 0x80)? + 1 } else { 2 };
            let field = bytes.split_off(..length)?;
            let packed = field.iter().rfold(0, |number, &byte| number << 7 | usize::from(byte & 0x7F));
            Some(if is_xlsb { packed } else { number(field, 0, 2) })
        };
        let (kind, length) = (field().filter(|&kind| is_xlsb || kind != 10)?, field()?);
        Some((kind, bytes.split_off(..length)?))
    });
    all.filter_map(move |(kind, data)| (kind == wanted).then_some(data))
}

fn linked(zip: &mut Zip, links: &str, id: String) -> Option<Vec<u8>> {
    let (links, id) = (part(zip, links)?, Some(id));
    let link = elements(&links, "Relationship").find(|link| get(link, "Id") == id)?;
    part(zip, get::<String>(&link, "Target")?.trim_start_matches(['.', '/']))
}

pub(super) fn hidden_in_xlsx(zip: &mut Zip, sheet: usize) -> Option<BTreeSet<u32>> {
    let id = get(&elements(&part(zip, "workbook.xml")?, "sheet").nth(sheet)?, "id")?;
    let (sheet, mut line) = (linked(zip, "workbook.xml.rels", id)?, 0_u32);
    let hidden = |row: BytesStart| {
        line = get(&row, "r").unwrap_or(line.saturating_add(1));
        let is_hidden = get(&row, "hidden") == Some(1) || get(&row, "hidden") == Some(true);
        line.checked_sub(1).filter(|_| is_hidden || get(&row, "ht") == Some(0.0))
    };
    Some(elements(&sheet, "row").filter_map(hidden).collect())
}

/// Each `BrtRowHdr` with the flag `fDyZero`, in the part that a `BrtBundleSh` names in UTF-16.
pub(super) fn hidden_in_xlsb(zip: &mut Zip, sheet: usize) -> Option<BTreeSet<u32>> {
    let entry = records(&part(zip, "workbook.bin")?, 0x9C, true).nth(sheet)?.to_vec();
    let id = entry.iter().skip(12).step_by(2).take(number(&entry, 8, 4)).map(|&byte| char::from(byte));
    let sheet = linked(zip, "workbook.bin.rels", id.collect())?;
    let hidden = records(&sheet, 0, true).filter(|row| number(row, 11, 1) & 0x10 != 0);
    Some(hidden.map(|row| number(row, 0, 4) as u32).collect())
}

/// The sheet on show, from `Window1`, and for each `BoundSheet8` its rows with the flag `fDyZero`.
pub(super) fn of_xls(bytes: &[u8]) -> Outcome<(Option<usize>, Vec<Unreported>)> {
    let (mut file, mut stream) = (cfb::CompoundFile::open(Cursor::new(bytes))?, Vec::new());
    file.open_stream("Workbook").or_else(|_| file.open_stream("Book"))?.read_to_end(&mut stream)?;
    let sheets = records(&stream, 0x85, false).take(limits::SHEETS).map(|sheet| {
        let rows = records(stream.get(number(sheet, 0, 4)..).unwrap_or_default(), 0x208, false);
        let hidden = rows.filter(|row| number(row, 12, 1) & 0x20 != 0).map(|row| number(row, 0, 2) as u32);
        Unreported { hidden: hidden.collect(), ..Unreported::default() }
    });
    Ok((records(&stream, 0x3D, false).next().map(|window| number(window, 10, 2)), sheets.collect()))
}

/// The sheet on show, and each sheet. calamine would write out every repeated row and cell before anyone could count
/// them, drop those past the most that a spreadsheet has, and lose the text of a cell that states no type.
pub(super) fn of_ods(content: &[u8], zip: &mut Zip) -> Outcome<(Option<usize>, Vec<Unreported>)> {
    let (mut xml, mut sheets, mut names) =
        (Reader::from_reader(content), Vec::<Unreported>::new(), Vec::new());
    let (mut rows, mut columns, mut is_hidden) = (0..0_u32, 0..0_u32, false);
    // Floats cannot overflow.
    let [mut earlier, mut height, mut width, mut bytes] = [0.0_f64; 4];
    xml.config_mut().expand_empty_elements = true;
    while let Some(event) = Some(xml.read_event()?).filter(|event| *event != Event::Eof) {
        let Event::Start(one) = event else { continue };
        let count = |what| get(&one, &format!("number-{what}")).unwrap_or(1.0_f64).max(1.0) as u32;
        let (name, after) = (one.local_name(), |start: u32, what| start.saturating_add(count(what)));
        if name.as_ref() == "table" {
            names.push(get::<String>(&one, "name"));
            sheets.push(Unreported::default());
            (earlier, height, width, rows) = (earlier + height * width, 0.0, 0.0, 0..0);
        } else if name.as_ref() == "table-row" {
            (rows, columns) = (rows.end..after(rows.end, "rows-repeated"), 0..0);
            is_hidden = get(&one, "visibility").is_some_and(|state: String| state != "visible");
        } else if let Some(sheet) = sheets.last_mut().filter(|_| name.as_ref().ends_with("table-cell")) {
            columns = columns.end..after(columns.end, "columns-repeated");
            let (start, inside) = ((rows.start, columns.start), xml.read_text(one.name())?);
            let end = (after(start.0, "rows-spanned") - 1, after(start.1, "columns-spanned") - 1);
            sheet.merges.extend((start < end).then_some(Dimensions { start, end }));
            let kind: Option<String> = get(&one, "value-type");
            if inside.is_empty() && kind.is_none() && get::<String>(&one, "formula").is_none() {
                continue;
            }
            let spaces: f64 =
                elements(inside.as_bytes(), "s").filter_map(|s| get(&s, "c").map(f64::abs)).sum();
            bytes += (spaces + (one.len() + inside.len()) as f64) * rows.len() as f64 * columns.len() as f64;
            (height, width) = (rows.end.into(), width.max(columns.end.into()));
            let most = [limits::WORKBOOK_BYTES, limits::SHEET_ROWS, limits::COLUMNS, limits::SPANNED_CELLS];
            let sizes = [bytes, height, width, earlier + height * width];
            if sizes.iter().zip(most).any(|(size, most)| *size > most as f64) {
                Err(limits::workbook_too_large())?;
            }
            sheet.hidden.extend(rows.clone().filter(|_| is_hidden));
            let text = paragraphs(&inside);
            let is_padded = text.starts_with('0') && text.len() > 1 && is_digits(&text);
            let is_shown = is_padded || matches!(kind.as_deref(), None | Some("time" | "boolean"));
            let places = iproduct!(rows.clone(), columns.clone()).filter(|_| is_shown && !text.is_empty());
            sheet.shown.extend(places.map(|place| (place, text.clone())));
        }
    }
    let settings = String::from_utf8(part(zip, "settings.xml").unwrap_or_default())?;
    let active = settings.split_once("\"ActiveTable\"").and_then(|(_, rest)| rest.split(['>', '<']).nth(1));
    Ok((names.iter().position(|name| name.as_deref() == active), sheets))
}

/// The text of a cell without its tags, after any comment on it.
fn paragraphs(inside: &str) -> String {
    let own = inside.rsplit("</office:annotation>").next().unwrap_or_default().split("<text:p").skip(1);
    let bare = |one: &str| one.split('<').filter_map(|piece| Some(piece.split_once('>')?.1)).join("");
    quick_xml::escape::unescape(&own.map(|one| bare(one.trim_end())).join("\n")).unwrap_or_default().into()
}
