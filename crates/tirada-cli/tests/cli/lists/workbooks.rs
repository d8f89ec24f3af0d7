//! Workbooks: some saved by Calc and by libraries, and others built here to be odd or harmful.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{assert_file_refused, read, readings, run_on};

const SAVED: [&[u8]; 3] =
    [include_bytes!("raffle.xlsx"), include_bytes!("raffle.ods"), include_bytes!("raffle.xls")];
const TOO_LARGE: (i32, &str) = (3, "workbook-too-large");
const DAMAGED: (i32, &str) = (2, "damaged-workbook");

fn archive(parts: &[(&str, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, text) in parts {
        zip.start_file(*path, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Sheets `One` and `Two` with these rows.
fn xlsx(rows: [&str; 2]) -> Vec<u8> {
    xlsx_with(rows, |part| part)
}

/// The same, with a change to the path and the text of every part. Style 1 is a duration, and 2 a date.
fn xlsx_with(rows: [&str; 2], change: impl Fn(String) -> String) -> Vec<u8> {
    let [one, two] = rows.map(|rows| format!("<worksheet><sheetData>{rows}</sheetData></worksheet>"));
    let strings =
        "<sst uniqueCount='4000000000'><si><r><t>A</t></r><r><t>na</t></r><rPh><t>x</t></rPh></si></sst>";
    let link = |id: &str, kind: &str, to: &str| {
        format!("<Relationship Id='{id}' Type='/relationships/{kind}' Target='{to}'/>")
    };
    let links = |links: String| format!("<Relationships>{links}</Relationships>");
    let styles = "<styleSheet><cellXfs><xf numFmtId='0'/><xf numFmtId='46'/><xf numFmtId='22'/></cellXfs></styleSheet>";
    let parts = [
        ("_rels/.rels", links(link("a", "officeDocument", "xl/workbook.xml"))),
        (
            "xl/workbook.xml",
            "<workbook><sheet name='One' r:id='a'/><sheet name='Two' r:id='b'/></workbook>".into(),
        ),
        (
            "xl/_rels/workbook.xml.rels",
            links(link("a", "worksheet", "1.xml") + &link("b", "worksheet", "/xl/2.xml")),
        ),
        ("xl/sharedStrings.xml", strings.into()),
        ("xl/styles.xml", styles.into()),
        ("xl/2.xml", two),
        ("xl/1.xml", one),
    ]
    .map(|(path, text)| (change(path.into()), change(text)));
    archive(&parts.each_ref().map(|(path, text)| (&**path, text)))
}

/// A sheet with one of these cells in each row.
fn column(cells: &[&str]) -> String {
    cells.iter().flat_map(|cell| ["<row>", cell, "</row>"]).collect()
}

/// `row`, `cell` and `p` stand for their longer names.
fn ods(rows: &str) -> Vec<u8> {
    let names = [("row", "table:table-row"), ("cell", "table:table-cell"), ("p>", "text:p>")];
    let rows = names.iter().fold(rows.to_string(), |rows, (short, long)| {
        rows.replace(&format!("<{short}"), &format!("<{long}"))
            .replace(&format!("</{short}"), &format!("</{long}"))
    });
    let sheet = format!("<table:table table:name='One'>{rows}</table:table>");
    let (kind, content) = (
        "application/vnd.oasis.opendocument.spreadsheet",
        format!("<office:spreadsheet>{sheet}</office:spreadsheet>"),
    );
    archive(&[("mimetype", kind), ("META-INF/manifest.xml", ""), ("content.xml", &content)])
}

fn names(bytes: &[u8]) -> Vec<String> {
    let answer = run_on("a --no-header --json", bytes).json();
    answer["entries"].as_array().unwrap().iter().map(|entry| entry["name"].as_str().unwrap().into()).collect()
}

#[test]
fn a_workbook_is_known_by_its_bytes_and_read_by_its_values() {
    for bytes in SAVED {
        let weighted = |column| {
            read(&format!("a.txt --column nombre --weight-column {column}"), bytes).replace(" | 1:title", "")
        };
        assert_eq!(weighted("participacion"), "José Peña 1/3 | Pérez, Luis 0 | Ana  & Eva 2/3");
        assert_eq!(weighted("cuota"), "José Peña 3/5 | Pérez, Luis 0 | Ana  & Eva 2/5");
        assert_eq!(
            read("a --column fecha --equal", bytes),
            "2026-12-01 1/3 | 2024-02-29 1/3 | 2026-01-31 1/3 | 1:title"
        );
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
    let names = "<row><c t='s'><v>0</v></c></row><row><c t='inlineStr'><is><t>Eva</t></is></c></row>";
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
    let rows = "<row table:number-rows-repeated='2'><cell><office:annotation><p>x</p></office:annotation><p>Ana</p></cell></row>\
        <row table:number-rows-repeated='9999999999'><cell table:number-columns-repeated='99999'/></row>";
    assert_eq!(read("a.ods", ods(rows)), "Ana 1 | note:duplicates | note:one-entry");
}

#[test]
fn a_workbook_that_expands_to_gigabytes_is_refused() {
    let rows = "<row table:number-rows-repeated='1048576'><cell table:number-columns-repeated='1024'><p>x</p></cell></row>";
    assert_file_refused("a.ods", ods(rows), TOO_LARGE, "1000 MB");

    // The last part's own header, and its record in the directory, state the first sheet's unpacked size.
    let stating = |size: u32| {
        let mut book = xlsx(["<row><c><v>1</v></c></row>", ""]);
        for (record, offset) in [(b"PK\x03\x04", 22), (b"PK\x01\x02", 24)] {
            let at = book.windows(4).rposition(|bytes| bytes == record).unwrap() + offset;
            book[at..at + 4].copy_from_slice(&size.to_le_bytes());
        }
        book
    };
    assert_file_refused("a.xlsx", stating(4_000_000_000), TOO_LARGE, "1000 MB");
    assert_file_refused("a.xlsx", stating(20), DAMAGED, "damaged");

    let spaces = "<row><cell><p><text:s text:c='2000000000'/></p></cell></row>";
    let long =
        format!("<row table:number-rows-repeated='99999'><cell><p>{}</p></cell></row>", "x".repeat(99_999));
    let far = "<row table:number-rows-repeated='99999'/><row><cell table:number-columns-repeated='999'/><cell><p>x</p></cell></row>";
    for rows in [spaces, &long, far] {
        assert_file_refused("a.ods", ods(rows), TOO_LARGE, "1000 MB");
    }
}

#[test]
fn a_damaged_workbook_is_refused() {
    assert_file_refused("a.xlsx", "Ana\nEva\n", DAMAGED, "damaged");
    assert_file_refused("a.xlsx", xlsx(["<row><c t='s'><v>9</v></c></row>", ""]), DAMAGED, "damaged");
    assert_file_refused("a.zip", archive(&[("a.txt", "Ana")]), (2, "no-sheets"), "archive");
    let document = "<Relationships><Relationship Type='/relationships/officeDocument' Target='word/d.xml'/></Relationships>";
    for document in [archive(&[("_rels/.rels", document)]), archive(&[("content.xml", "<office:text/>")])] {
        assert_file_refused("a", document, (2, "no-sheets"), "document");
    }
    // The record that opens its strings is too short.
    let short: [(&str, &[u8]); 2] = [("xl/workbook.bin", b""), ("xl/sharedStrings.bin", b"\x9F\x01\x00")];
    assert_file_refused("a", archive(&short), DAMAGED, "damaged");
    assert_file_refused("a", &SAVED[2][..600], (2, "old-workbook"), "damaged");
    // An `.xls` file has no checksums to tell a changed letter by.
    for &bytes in &SAVED[..2] {
        assert_file_refused("a", &bytes[..bytes.len() / 2], DAMAGED, "damaged");
        let sound = run_on("a --column nombre --equal", bytes).out;
        for at in (4..bytes.len()).step_by(199) {
            let mut changed = bytes.to_vec();
            changed[at] ^= 0x10;
            let run = run_on("a --column nombre --equal", changed);
            assert!(matches!(run.status, 2 | 3) || run.out == sound, "byte {at}: {}", run.err);
        }
    }
}

#[test]
fn a_binary_workbook_is_read() {
    let bytes = include_bytes!("raffle.xlsb");
    assert_eq!(
        read("a --column nombre --weight-column papeletas", bytes),
        "José Peña 2/3 | Pérez, Luis 0 | Ana  & Eva 1/3"
    );
    assert!(read("a --column fecha --equal", bytes).starts_with("2026-12-01 1/3 | 2024-02-29 13:05:07 1/3"));
}

#[test]
fn what_web_sites_export_as_xls_is_read_or_named() {
    assert_eq!(read("a.xls --column name", "Name\tAge\nAna\t9\nEva\t8"), "Ana 1/2 | Eva 1/2");
    assert_file_refused("a.xls", "\n<html><table>", (2, "unsupported-format"), "HTML");
}

#[test]
fn a_hidden_sheet_is_read_only_by_name_or_for_want_of_another() {
    let hiding = |rows| xlsx_with(rows, |part| part.replace("name='One'", "name='One' state='hidden'"));
    let (one, two) =
        (column(&["<c><v>1</v></c>", "<c><v>2</v></c>"]), column(&["<c><v>3</v></c>", "<c><v>4</v></c>"]));
    assert_eq!(read("a", hiding([&one, &two])), "3 1/2 | 4 1/2 | note:sheet");
    assert_eq!(read("a --sheet one", hiding([&one, &two])), "1 1/2 | 2 1/2");
    assert_eq!(read("a", hiding([&one, ""])), "1 1/2 | 2 1/2 | note:hidden-sheet");
}

#[test]
fn every_spelling_of_a_part_or_a_cell_is_read() {
    let cells = column(&[
        "<c s=''><v>1</v></c>",
        "<c t='inlineStr'><is><t>user_x005F_x0041_b</t></is></c>",
        "<c t='b'><v>false</v></c>",
        "<c s='1'><v>1.5</v></c>",
        "<c s='2'><v>0.8541666666</v></c>",
        "<c s='2'><v>45351.5</v></c>",
        "<c s='2'><v>600123456</v></c>",
        "<c t='s'><v>0</v></c>",
    ]);
    let expected =
        ["1", "user_x0041_b", "FALSE", "36:00", "20:30", "2024-02-29 12:00:00", "600123456", "Ana"];
    let paths: [fn(&str) -> String; 3] = [str::to_string, str::to_uppercase, |path| path.replace('/', "\\")];
    for respelt in paths {
        let book = xlsx_with([&cells, ""], |part| if part.starts_with('<') { part } else { respelt(&part) });
        assert_eq!(names(&book), expected);
    }
    let from_1904 =
        xlsx_with([&cells, ""], |part| part.replace("<workbook>", "<workbook><workbookPr date1904='1'/>"));
    assert_eq!(names(&from_1904)[5], "2028-03-01 12:00:00");
}

#[test]
fn an_open_document_cell_needs_a_paragraph_or_a_type_and_not_both() {
    let cells = column(&[
        "<cell table:number-rows-spanned='2'>\n  <p>Ana</p>\n  <p>Ruiz</p>\n</cell>",
        "<table:covered-table-cell office:value-type='string'><p>Unseen</p></table:covered-table-cell>",
        "<cell office:value-type='string' office:string-value='Eva'/>",
        "<cell office:value-type='boolean' office:boolean-value='true'/>",
        "<cell office:value-type='time' office:time-value='PT36H00M00S'/>",
        "<cell office:value-type='time' office:time-value='PT20H30M00S'><p>8:30 pm</p></cell>",
    ]);
    assert_eq!(names(&ods(&cells)), ["Ana\nRuiz", "Eva", "TRUE", "36:00", "8:30 pm"]);
}

#[test]
fn a_formula_that_was_never_calculated_is_no_name_and_no_weight() {
    let book = |asks_to_calculate: bool, second: &str| {
        let row = |name, result| format!("<row><c><v>{name}</v></c><c><f>A1</f><v>{result}</v></c></row>");
        let rows = row(1, "0") + &row(2, second) + "<row><c><v>3</v></c><c><v>1</v></c></row>";
        let end =
            if asks_to_calculate { r#"<calcPr fullCalcOnLoad="1"/></workbook>"# } else { "</workbook>" };
        xlsx_with([&rows, ""], |part| part.replace("</workbook>", end))
    };
    let (weighted, refused) = ("a --no-header --column 1 --weight-column 2", (2, "uncalculated-formula"));
    assert_file_refused(weighted, book(true, "0"), refused, "save it again");
    assert_file_refused("a --column 2", book(true, "0"), refused, "line 1");
    assert_eq!(read("a --no-header --column 1", book(true, "0")), "1 1/3 | 2 1/3 | 3 1/3");
    // A spreadsheet's own 0 is a result, and so is one beside other results.
    assert_eq!(read(weighted, book(false, "0")), "1 0 | 2 0 | 3 1 | note:one-entry");
    assert_eq!(read(weighted, book(true, "3")), "1 0 | 2 3/4 | 3 1/4");

    assert_file_refused("a --column nombre", include_bytes!("uncalculated.xls"), refused, "line 3");
    let unsaved = column(&["<cell><p>Ana</p></cell>", "<cell table:formula='of:=[.A1]'/>"]);
    assert_file_refused("a", ods(&unsaved), (2, "failed-formula"), "line 2");
    let unsaved = column(&["<c t='s'><v>0</v></c>", "<c t='str'><f>A1</f></c>"]);
    assert_file_refused("a", xlsx([&unsaved, ""]), (2, "failed-formula"), "line 2");
}

/// A club's sheet, filtered by who has paid, under a merged title and above a total of the rows that show. Families
/// are merged, and so is the name of a member with two rows. `XlsxWriter` wrote the first, and `LibreOffice` the others.
const CLUBS: [&[u8]; 4] = [
    include_bytes!("club-library.xlsx"),
    include_bytes!("club.xlsx"),
    include_bytes!("club.ods"),
    include_bytes!("club.xls"),
];

#[test]
fn a_filtered_sheet_gives_only_the_rows_that_show() {
    for bytes in CLUBS {
        let left_out = "1:title | 3:hidden | 7:hidden";
        assert_eq!(
            read("a --sheet members --column name --weight-column tickets", bytes),
            format!("Ana 1/5 | Cruz 1/10 | Dani 3/10 | Fran 2/5 | {left_out} | 10:total | note:duplicates")
        );
        assert_eq!(
            read("a --sheet members --column name --equal", bytes),
            format!("Ana 1/4 | Cruz 1/4 | Dani 1/4 | Fran 1/4 | {left_out} | 9:merged | 10:total")
        );
        // The first row of this family is hidden.
        assert!(
            read("a --sheet members --column name --equal --where family=ruiz", bytes)
                .starts_with("Ana 1/2 | Cruz 1/2 |")
        );
        assert!(
            read("a --sheet members --column name --equal --keep 3", bytes).starts_with("Bea 1/5 | Ana 1/5")
        );
        assert!(read("a --sheet members --column name --where name!= --as-is", bytes).starts_with("Bea 1/7"));
    }
}

#[test]
fn a_number_keeps_the_zeros_that_it_is_shown_with() {
    for bytes in &CLUBS[..3] {
        assert!(
            read("a --sheet members --column card --equal --where name=ana", bytes).starts_with("007 1 |")
        );
        assert!(read("a --sheet members --column card --where name=ana --as-is", bytes).starts_with("7 1 |"));
    }
}

#[test]
fn a_workbook_that_was_saved_on_another_sheet_is_in_doubt() {
    for bytes in CLUBS {
        assert_eq!(readings("a", bytes), ["--sheet Members", "--sheet Notes"]);
        assert_eq!(read("a --as-is", bytes), "Hall 1/2 | Bar 1/2 | note:sheet");
    }
}

#[test]
fn a_binary_workbook_has_hidden_rows_too() {
    let mut zip = zip::ZipArchive::new(Cursor::new(include_bytes!("raffle.xlsb"))).unwrap();
    let count = zip.len();
    let part = |at| {
        let (mut part, mut bytes) = (zip.by_index(at).unwrap(), Vec::new());
        std::io::copy(&mut part, &mut bytes).unwrap();
        // The record that opens the third row: its type, its length, its number, and in its twelfth byte the flag.
        if let Some(row) = bytes.windows(6).position(|six| matches!(six, [0, 17 | 25, 2, 0, 0, 0])) {
            bytes[row + 13] |= 0x10;
        }
        (part.name().unwrap().to_string(), bytes)
    };
    let parts: Vec<_> = (0..count).map(part).collect();
    let book = archive(&parts.iter().map(|(path, bytes)| (&**path, bytes)).collect::<Vec<_>>());
    assert_eq!(read("a --column nombre --equal", book), "José Peña 1/2 | Ana  & Eva 1/2 | 3:hidden");
}

#[test]
fn a_banner_across_a_table_is_in_doubt() {
    let text = |name| format!("<c t='inlineStr'><is><t>{name}</t></is></c>");
    let rows = [["Name", "Age"], ["Ana", "9"], ["Class B", "unseen"], ["Bea", "9"], ["Eva", "8"]];
    let rows = column(&rows.map(|row| row.map(text).concat()).each_ref().map(String::as_str));
    let merged = "</sheetData><mergeCells><mergeCell ref='A3:B3'/></mergeCells>";
    let book = xlsx_with([&rows, ""], |part| part.replace("</sheetData>", merged));
    assert_eq!(readings("a --column name", book), ["--except 'Class B'", "--keep 3"]);
}
