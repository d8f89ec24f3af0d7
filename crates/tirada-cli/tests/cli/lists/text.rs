//! Plain text: encodings, blank lines and repeats.

use super::{assert_file_refused, read, run_on};

const NAMES: &str = "José Peña\nPérez, Luis\nCena 20:30\n007\n";
const ENTRIES: &str = "José Peña 1/4 | Pérez, Luis 1/4 | Cena 20:30 1/4 | 007 1/4";

fn utf16(text: &str, bytes_of: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes_of).collect()
}

#[test]
fn commas_colons_and_digits_are_part_of_a_name() {
    assert_eq!(read("a.txt", NAMES), ENTRIES);
}

#[test]
fn a_blank_line_never_enters() {
    for end in ["\r\n", "\r", "\n\n", " \u{a0}\n\t\u{3000}\n\u{200b}\n "] {
        assert_eq!(read("a.txt", NAMES.replace('\n', end)), ENTRIES, "{end:?}");
    }
    assert_file_refused("a.txt", "\u{feff}\n \n", (2, "no-entries"), "no entries");
}

#[test]
fn every_encoding_gives_the_namesakes() {
    let marked = format!("\u{feff}{NAMES}");
    assert_eq!(read("a.txt", &marked), ENTRIES);
    assert_eq!(read("a.txt", NAMES.replace('é', "e\u{301}")), ENTRIES);
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_eq!(read("a.txt", utf16(&marked, order)), ENTRIES);
    }
    assert_file_refused("a.txt", utf16(NAMES, u16::to_le_bytes), (2, "not-text"), "--encoding utf-16le");
    assert_eq!(read("a.txt --encoding utf-16le", utf16(NAMES, u16::to_le_bytes)), ENTRIES);
    let windows: Vec<u8> = NAMES.chars().map(|c| c as u8).collect();
    assert_eq!(read("a.txt", windows), format!("{ENTRIES} | note:encoding"));
}

#[test]
fn what_is_not_text_is_refused() {
    assert_file_refused("a.txt", "Ana\r\nLu\0is\r\n", (2, "not-text"), "line 2");
    assert_file_refused("a.txt", b"\xEF\xBB\xBFJos\xC3\xA9\nPe\xF1a\n", (2, "broken-encoding"), "line 2");
    assert_file_refused("a.txt", b"\xFF\xFEA\0\n\0\0\xD8", (2, "broken-encoding"), "line 2");
    assert_file_refused("a.txt", "%PDF-1.7\n", (2, "unsupported-format"), "PDF");
    assert_file_refused("a.xls", b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1\0", (2, "old-workbook"), ".xlsx");
}

#[test]
fn repeats_are_one_person_and_are_noted() {
    let list = "Ana\nJosé\nAna\nEva\nJose\u{301}\nAna";
    assert_eq!(read("a.txt", list), "Ana 1/2 | José 1/3 | Eva 1/6 | note:duplicates");
    assert_eq!(read("a.txt --unique", list), "Ana 1/3 | José 1/3 | Eva 1/3 | note:duplicates");
    assert_eq!(run_on("a.txt --json", list).json()["entries"][0]["weight"], "3");
}

#[test]
fn names_that_differ_stay_separate() {
    assert_eq!(read("a.txt", "Peña\nPena"), "Peña 1/2 | Pena 1/2");
    assert_eq!(
        read("a.txt", "Íñigo Sol\níñigo  sol"),
        "Íñigo Sol 1/2 | íñigo  sol 1/2 | note:near-duplicates"
    );
}

#[test]
fn text_is_a_table_if_it_has_a_header_or_a_tab_in_every_line() {
    for text in ["Ana\tx\nEva\ty", "Name, Email, Age\nAna, a@x.es, 9", "Name,Class\nAna,3A"] {
        assert_file_refused("a.txt", text, (2, "which-column"), "--column");
    }
    assert_eq!(read("a.txt", "Ruiz,Ana\nSol,Eva"), "Ruiz,Ana 1/2 | Sol,Eva 1/2 | note:looks-like-table");
    for text in ["Apellidos, Nombre\nPérez, Luis\nRuiz,Ana", "\tAna\n\tEva\t", "Ana,\nEva,", "a,b\nc\nd"] {
        assert!(!read("a.txt --no-header", text).contains("note:"), "{text}");
    }
}

#[test]
fn an_older_encoding_is_guessed_or_named() {
    let cases: [(&str, &[u8], &str); 5] = [
        ("", b"\xA3ukasz\nMa\xB3gorzata", "Łukasz 1/2 | Małgorzata 1/2 | note:encoding"),
        (
            "",
            b"\xCD\xE0\xF2\xE0\xEB\xFC\xFF\n\xCE\xEB\xFC\xE3\xE0",
            "Наталья 1/2 | Ольга 1/2 | note:encoding",
        ),
        ("", b"\xC1lvaro\nBego\xF1a", "Álvaro 1/2 | Begoña 1/2 | note:encoding"),
        ("", b"3\xBAB\nAna", "3ºB 1/2 | Ana 1/2 | note:encoding"),
        (" --encoding macintosh", b"Jos\x8E\nPe\x96a", "José 1/2 | Peña 1/2"),
    ];
    for (flag, bytes, entries) in cases {
        assert_eq!(read(&format!("a.txt{flag}"), bytes), entries);
    }
    assert!(run_on("a.txt --json", cases[0].1).out.contains("“Łukasz”"));
    assert_file_refused("a.txt --encoding klingon", "Ana", (2, "no-such-encoding"), "windows-1250");
    assert_file_refused("a.txt --encoding utf-8", b"Ana\nPe\xF1a", (2, "broken-encoding"), "line 2");
}

#[test]
fn invisible_marks_are_dropped_unless_they_shape_a_name() {
    let list = "\u{200e}Ana\u{a0}Ruiz\u{202c}\nAna Ru\u{ad}iz\n\u{200f}\nمریم\u{200c}خان\u{200d}\n❤\u{fe0f}";
    assert_eq!(read("a.txt", list), "Ana Ruiz 1/2 | مریم\u{200c}خان 1/4 | ❤\u{fe0f} 1/4 | note:duplicates");
    assert!(read("a.txt --as-is", list).starts_with("\u{200e}Ana\u{a0}Ruiz\u{202c} 1/5 | "));
    assert_eq!(
        read("a.txt --unique", "Ana Ruiz\nana  RUIZ\nEva"),
        "Ana Ruiz 1/2 | Eva 1/2 | note:duplicates"
    );
}
