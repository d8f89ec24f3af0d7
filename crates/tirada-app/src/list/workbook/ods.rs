//! The sheets of an `OpenDocument` spreadsheet.

use super::package::{Element, Package, Xml, extend};
use super::{Choice, number, push};
use crate::Refusal;
use crate::list::limits;
use crate::list::names::is_blank;
use crate::list::table::{Kind, Table};

pub(super) const CONTENT: &str = "content.xml";

/// A longer run of spaces is cut to this, since a few bytes can ask for billions.
const MOST_SPACES: usize = 100;

/// Equal cells side by side.
struct Run {
    column: usize,
    length: usize,
    text: String,
    kind: Kind,
}

pub(super) fn read(package: &mut Package, choice: &mut Choice) -> Result<(), Refusal> {
    let (mut xml, root) = package.part(CONTENT)?;
    while let Some(book) = xml.descendant(&root, None)? {
        while book.name() == "spreadsheet"
            && let Some(sheet) = xml.child(&book)?
        {
            if sheet.name() == "table" {
                let name = sheet.attribute("name").unwrap_or_default();
                choice.offer(&name, |table, most| rows(&mut xml, &sheet, table, most))?;
            }
        }
    }
    Ok(())
}

fn rows(xml: &mut Xml, sheet: &Element, table: &mut Table, most: usize) -> Result<(), Refusal> {
    let mut above = 0usize;
    while table.len() < most
        && let Some(row) = xml.descendant(sheet, None)?
    {
        match row.name() {
            "table-row" => {}
            "table-header-rows" | "table-row-group" | "table-rows" => continue,
            _ => {
                xml.skip(&row)?;
                continue;
            }
        }
        let repeats = row.number("number-rows-repeated")?.unwrap_or(1);
        let runs = runs(xml, &row)?;
        let copies = if runs.is_empty() { 0 } else { repeats.min(most) };
        let total = |size: fn(&Run) -> usize| -> f64 {
            runs.iter().map(|run| size(run) as f64 * run.length as f64 * copies as f64).sum()
        };
        if table.cell_count() as f64 + total(|_| 1) > limits::CELLS as f64
            || copies > limits::ENTRIES
            || total(|run| run.text.len()) > limits::WORKBOOK_BYTES as f64
        {
            return Err(limits::workbook_too_large());
        }
        for copy in 1..=copies {
            for run in &runs {
                (run.column..run.column + run.length)
                    .try_for_each(|column| push(table, column, &run.text, run.kind))?;
            }
            table.end_row(above.saturating_add(copy), 0)?;
        }
        above = above.saturating_add(repeats);
    }
    Ok(())
}

/// The filled cells of a row.
fn runs(xml: &mut Xml, row: &Element) -> Result<Vec<Run>, Refusal> {
    let (mut runs, mut column, mut bytes) = (Vec::new(), 0usize, 0);
    while let Some(cell) = xml.child(row)? {
        let length = cell.number("number-columns-repeated")?.unwrap_or(1).max(1);
        // The other kind, a covered cell, lies unseen under a merged one.
        if cell.name() == "table-cell" {
            let (text, kind) = value(xml, &cell)?;
            bytes += text.len();
            if bytes > limits::WORKBOOK_BYTES {
                return Err(limits::workbook_too_large());
            }
            if !text.chars().all(is_blank) {
                if column.saturating_add(length) > limits::COLUMNS {
                    return Err(limits::too_many_cells());
                }
                runs.push(Run { column, length, text, kind });
            }
        }
        column = column.saturating_add(length);
    }
    Ok(runs)
}

fn value(xml: &mut Xml, cell: &Element) -> Result<(String, Kind), Refusal> {
    let kind = match (cell.attribute("value-type").as_deref(), cell.attribute("value")) {
        (Some("float" | "percentage" | "currency"), Some(value)) => {
            return Ok((number(&value)?.to_string(), Kind::Number));
        }
        (Some("error"), _) => return Ok(("#".into(), Kind::Failed)),
        (Some("date" | "time"), _) => Kind::Date,
        _ => Kind::Text,
    };
    if let Some(date) = cell.attribute("date-value") {
        return Ok((date.trim_end_matches("T00:00:00").replace('T', " "), kind));
    }
    let mut text = String::new();
    while let Some(paragraph) = xml.child(cell)? {
        if paragraph.name() != "p" {
            continue;
        }
        if !text.is_empty() {
            extend(&mut text, "\n")?;
        }
        while let Some(inner) = xml.descendant(&paragraph, Some(&mut text))? {
            match inner.name() {
                "s" => {
                    let spaces = inner.number("c")?.unwrap_or(1).min(MOST_SPACES);
                    extend(&mut text, &" ".repeat(spaces))?;
                }
                "tab" => extend(&mut text, "\t")?,
                "line-break" => extend(&mut text, "\n")?,
                "annotation" => xml.skip(&inner)?,
                _ => {}
            }
        }
    }
    if text.is_empty() {
        extend(&mut text, &cell.attribute("string-value").unwrap_or_default())?;
    }
    Ok((text, kind))
}
