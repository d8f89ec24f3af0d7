//! Workbooks: two saved by Calc, and others built here to be odd or harmful.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{assert_file_refused, read, run_on};

const SAVED: [&[u8]; 2] = [include_bytes!("raffle.xlsx"), include_bytes!("raffle.ods")];
const TOO_LARGE: (i32, &str) = (3, "workbook-too-large");
const DAMAGED: (i32, &str) = (2, "damaged-workbook");

fn archive(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, text) in parts {
        zip.start_file(*path, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Sheets `One` and `Two` with these rows.
fn xlsx(rows: [&str; 2]) -> Vec<u8> {
    let [one, two] = rows.map(|rows| format!("<worksheet><sheetData>{rows}</sheetData></worksheet>"));
    let strings =
        "<sst uniqueCount='4000000000'><si><r><t>A</t></r><r><t>na</t></r><rPh><t>x</t></rPh></si></sst>";
    let links = "<Rs><R Id='a' Target='1.xml'/><R Id='b' Target='/xl/2.xml'/><R Type='x/sharedStrings' Target='s.xml'/></Rs>";
    archive(&[
        ("xl/workbook.xml", "<workbook><sheet name='One' r:id='a'/><sheet name='Two' r:id='b'/></workbook>"),
        ("xl/_rels/workbook.xml.rels", links),
        ("xl/s.xml", strings),
        ("xl/2.xml", &two),
        ("xl/1.xml", &one),
    ])
}

fn ods(rows: &str) -> Vec<u8> {
    archive(&[(
        "content.xml",
        &format!("<d><spreadsheet><table name='One'>{rows}</table></spreadsheet></d>"),
    )])
}

#[test]
fn a_workbook_is_known_by_its_bytes_and_read_by_its_values() {
    for bytes in SAVED {
        let weighted = |column| read(&format!("a.txt --column nombre --weight-column {column}"), bytes);
        assert_eq!(weighted("participacion"), "José Peña 1/3 | Pérez, Luis 0 | Ana  & Eva 2/3");
        assert_eq!(weighted("cuota"), "José Peña 3/5 | Pérez, Luis 0 | Ana  & Eva 2/5");
        assert_eq!(read("a --column fecha", bytes), "2026-12-01 1/3 | 2024-02-29 1/3 | 2026-01-31 1/3");
        assert_file_refused(
            "a --column nombre --weight-column fecha",
            bytes,
            (2, "weight-is-date"),
            "line 4",
        );
    }
}

#[test]
fn the_first_filled_sheet_is_read_unless_another_is_named() {
    let names =
        "<row><c t='s'><v>0</v></c></row><row hidden='1'><c t='inlineStr'><is><t>Eva</t></is></c></row>";
    let numbers = "<row><c><v>7.0</v></c></row><row><c><v>0.10000000000000001</v></c></row>";
    assert_eq!(read("a.xlsx", xlsx([names, numbers])), "Ana 1/2 | Eva 1/2 | note:sheet");
    assert_eq!(read("a.xlsx --sheet two", xlsx([names, numbers])), "7 1/2 | 0.1 1/2");
    assert_eq!(read("a.xlsx", xlsx(["<row><c/></row>", names])), "Ana 1/2 | Eva 1/2");
    assert_file_refused("a.xlsx --column n", xlsx([names, numbers]), (2, "column-not-on-sheet"), "--sheet");
    assert_file_refused("a.xlsx --sheet 3", xlsx([names, ""]), (2, "no-such-sheet"), "One; Two");
}

#[test]
fn a_failed_formula_is_no_name() {
    for cell in ["<c t='e'><v>#N/A</v></c>", "<c><f>A1</f><v/></c>"] {
        let book = xlsx([&format!("<row r='7'>{cell}</row>"), ""]);
        assert_file_refused("a.xlsx", book, (2, "failed-formula"), "line 7");
    }
}

#[test]
fn empty_space_costs_nothing() {
    let far = "<row><c><v>1</v></c></row><row r='1048576'><c r='XFD1048576'><v>2</v></c></row>";
    assert_file_refused("a.xlsx --column 1", xlsx([far, ""]), (2, "missing-name"), "line 1048576");
    let rows = "<table-row number-rows-repeated='2'><table-cell><annotation><p>x</p></annotation><p>Ana</p></table-cell></table-row>\
        <table-row number-rows-repeated='9999999999'><table-cell number-columns-repeated='99999'/></table-row>";
    assert_eq!(read("a.ods", ods(rows)), "Ana 1 | note:duplicates | note:one-entry");
}

#[test]
fn a_workbook_that_expands_to_gigabytes_is_refused() {
    let rows = "<table-row number-rows-repeated='1048576'><table-cell number-columns-repeated='1024'><p>x</p></table-cell></table-row>";
    assert_file_refused("a.ods", ods(rows), TOO_LARGE, "500 MB");

    // The last record of the archive's directory states the first sheet's unpacked size.
    let stating = |size: u32| {
        let mut book = xlsx(["<row><c><v>1</v></c></row>", ""]);
        let at = book.windows(4).rposition(|bytes| bytes == b"PK\x01\x02").unwrap() + 24;
        book[at..at + 4].copy_from_slice(&size.to_le_bytes());
        book
    };
    assert_file_refused("a.xlsx", stating(4_000_000_000), TOO_LARGE, "500 MB");
    assert_file_refused("a.xlsx", stating(20), DAMAGED, "damaged");
}

#[test]
fn a_damaged_workbook_is_refused() {
    assert_file_refused("a.xlsx", "Ana\nEva\n", DAMAGED, "damaged");
    assert_file_refused("a.xlsx", xlsx(["<row><c t='s'><v>9</v></c></row>", ""]), DAMAGED, "damaged");
    assert_file_refused("a.zip", archive(&[("a.txt", "Ana")]), (2, "no-sheets"), "archive");
    for bytes in SAVED {
        assert_file_refused("a", &bytes[..bytes.len() / 2], DAMAGED, "damaged");
        let sound = run_on("a --column nombre", bytes).out;
        for at in (4..bytes.len()).step_by(199) {
            let mut changed = bytes.to_vec();
            changed[at] ^= 0x10;
            let run = run_on("a --column nombre", changed);
            assert!(matches!(run.status, 2 | 3) || run.out == sound, "byte {at}: {}", run.err);
        }
    }
}
