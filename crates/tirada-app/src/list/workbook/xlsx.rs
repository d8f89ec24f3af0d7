//! The sheets of an Excel workbook.

use super::package::{Element, Package, Xml};
use super::{Choice, damaged, dates, number, push};
use crate::Refusal;
use crate::list::limits;
use crate::list::names::{Names, clean};
use crate::list::table::{Kind, Table};

pub(super) const USUAL_WORKBOOK: &str = "xl/workbook.xml";

/// A part that another refers to.
struct Link {
    id: String,
    kind: String,
    path: String,
}

/// What the cells of all sheets refer to.
#[derive(Default)]
struct Shared {
    strings: Names,
    is_date: Vec<bool>,
    day_offset: f64,
}

pub(super) fn read(package: &mut Package, choice: &mut Choice) -> Result<(), Refusal> {
    let path_of = |links: &[Link], kind: &str| {
        links.iter().find(|link| link.kind == kind).map(|link| link.path.clone())
    };
    let path = path_of(&links(package, "")?, "officeDocument").unwrap_or(USUAL_WORKBOOK.into());
    if !path.to_ascii_lowercase().contains(".xml") {
        return Ok(());
    }
    let mut shared = Shared::default();
    let sheets = sheets(package, &path, &mut shared)?;
    let links = links(package, &path)?;
    if let Some(path) = path_of(&links, "sharedStrings").filter(|path| package.has(path)) {
        shared.strings = strings(package, &path)?;
    }
    if let Some(path) = path_of(&links, "styles").filter(|path| package.has(path)) {
        shared.is_date = dates::styles(package, &path)?;
    }
    for (name, id) in sheets {
        let link = links.iter().find(|link| link.id == id).ok_or_else(|| damaged(()))?;
        choice.offer(&name, |table, most| shared.rows(package, &link.path, table, most))?;
    }
    Ok(())
}

fn links(package: &mut Package, from: &str) -> Result<Vec<Link>, Refusal> {
    let (folder, file) = from.split_at(from.rfind('/').map_or(0, |at| at + 1));
    let (path, mut links) = (format!("{folder}_rels/{file}.rels"), Vec::new());
    if !package.has(&path) {
        return Ok(links);
    }
    let (mut xml, root) = package.part(&path)?;
    while let Some(link) = xml.child(&root)? {
        if links.len() == 2 * limits::SHEETS {
            return Err(limits::workbook_too_large());
        }
        let [id, kind, target] =
            ["Id", "Type", "Target"].map(|name| link.attribute(name).unwrap_or_default());
        let path = target.strip_prefix('/').map_or_else(|| format!("{folder}{target}"), Into::into);
        links.push(Link { id: id.into(), kind: kind.rsplit('/').next().unwrap_or_default().into(), path });
    }
    Ok(links)
}

/// Each sheet's name and the id of its link.
fn sheets(package: &mut Package, path: &str, shared: &mut Shared) -> Result<Vec<(String, String)>, Refusal> {
    let (mut xml, root) = package.part(path)?;
    let mut sheets = Vec::new();
    while let Some(element) = xml.descendant(&root, None)? {
        let get = |name| element.attribute(name).unwrap_or_default().into_owned();
        match element.name() {
            "sheet" if sheets.len() == limits::SHEETS => return Err(limits::workbook_too_large()),
            "sheet" => sheets.push((get("name"), get("id"))),
            "workbookPr" if matches!(&*get("date1904"), "1" | "true") => {
                shared.day_offset = dates::DAYS_TO_1904;
            }
            _ => {}
        }
    }
    Ok(sheets)
}

fn strings(package: &mut Package, path: &str) -> Result<Names, Refusal> {
    let (mut xml, root) = package.part(path)?;
    let mut strings = Names::default();
    while let Some(item) = xml.child(&root)? {
        if strings.len() == limits::CELLS {
            return Err(limits::workbook_too_large());
        }
        strings.push(&clean(&rich_text(&mut xml, &item)?))?;
    }
    Ok(strings)
}

fn rich_text(xml: &mut Xml, item: &Element) -> Result<String, Refusal> {
    let mut text = String::new();
    while let Some(element) = xml.descendant(item, None)? {
        match element.name() {
            "t" => xml.text(&element, &mut text)?,
            // A guide to pronunciation.
            "rPh" => xml.skip(&element)?,
            _ => {}
        }
    }
    Ok(unescaped(text))
}

/// Excel writes what XML cannot hold as `_x000D_`.
fn unescaped(text: String) -> String {
    let Some((first, rest)) = text.split_once("_x") else { return text };
    let mut plain = String::from(first);
    for piece in rest.split("_x") {
        let code = piece.get(..5).and_then(|code| u32::from_str_radix(code.strip_suffix('_')?, 16).ok());
        if let Some(c) = code.and_then(char::from_u32).filter(|&c| c != '\0') {
            plain.push(c);
            plain.push_str(&piece[5..]);
        } else {
            plain.extend(["_x", piece]);
        }
    }
    plain.replace("\r\n", "\n")
}

/// The column of a reference such as `AB12`, from 0.
fn column_of(reference: &str) -> Option<usize> {
    let mut letters = reference.bytes().take_while(u8::is_ascii_alphabetic);
    let add = |column: usize, letter: u8| column.checked_mul(26)?.checked_add(usize::from(letter & 31));
    letters.try_fold(0, add)?.checked_sub(1)
}

impl Shared {
    fn rows(&self, package: &mut Package, path: &str, table: &mut Table, most: usize) -> Result<(), Refusal> {
        let (mut xml, root) = package.part(path)?;
        let mut line = 0usize;
        while table.len() < most
            && let Some(row) = xml.descendant(&root, None)?
        {
            if row.name() != "row" {
                continue;
            }
            line = row.number("r")?.unwrap_or(line.saturating_add(1));
            let mut next = 0;
            while let Some(cell) = xml.child(&row)? {
                let column = cell.attribute("r").map_or(Some(next), |reference| column_of(&reference));
                let column = column.filter(|&column| column >= next).ok_or_else(|| damaged(()))?;
                let (text, kind) = self.value(&mut xml, &cell)?;
                push(table, column, &text, kind)?;
                next = column.saturating_add(1);
            }
            table.end_row(line, 0)?;
        }
        Ok(())
    }

    fn value(&self, xml: &mut Xml, cell: &Element) -> Result<(String, Kind), Refusal> {
        let (mut text, mut has_formula) = (String::new(), false);
        while let Some(part) = xml.child(cell)? {
            match part.name() {
                "v" => xml.text(&part, &mut text)?,
                "is" => text = rich_text(xml, &part)?,
                "f" => has_formula = true,
                _ => {}
            }
        }
        Ok(match cell.attribute("t").as_deref() {
            Some("inlineStr") => (text, Kind::Text),
            Some("str") => (unescaped(text), Kind::Text),
            _ if text.is_empty() && has_formula => ("#".into(), Kind::Failed),
            _ if text.is_empty() => (text, Kind::Text),
            Some("s") => {
                let at = text.trim().parse().ok().filter(|&at| at < self.strings.len());
                (self.strings.get(at.ok_or_else(|| damaged(()))?).into(), Kind::Text)
            }
            Some("b") => (if text == "0" { "FALSE" } else { "TRUE" }.into(), Kind::Text),
            Some("e") => (text, Kind::Failed),
            Some("d") => (text, Kind::Date),
            _ if self.is_date.get(cell.number("s")?.unwrap_or(0)) == Some(&true) => {
                (dates::text(number(&text)?, self.day_offset), Kind::Date)
            }
            _ => (number(&text)?.to_string(), Kind::Number),
        })
    }
}
