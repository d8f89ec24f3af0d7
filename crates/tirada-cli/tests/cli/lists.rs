//! Lists as people bring them.

mod choosing;
mod tables;
mod text;
mod verdicts;
mod weights;
mod workbooks;

use std::fs;

use crate::{Run, assert_fits_a_terminal, assert_refused, command, finish, json, run, run_in};

/// Runs `list` on a file. The first word is the file's name, and the rest are flags.
fn run_on(line: &str, bytes: impl AsRef<[u8]>) -> Run {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(line.split(' ').next().unwrap()), bytes).unwrap();
    run_in(folder.path(), &format!("list --from {line}"))
}

/// An answer in one line: `Ana 1/2 | Eva 1/2 | note:header`, with `4:total` for each row that is left out.
fn summary(answer: &serde_json::Value) -> String {
    let all = |field: &str| answer[field].as_array().unwrap().iter();
    let text = |value: &serde_json::Value| value.as_str().unwrap().to_string();
    let entries = all("entries").map(|entry| format!("{} {}", text(&entry["name"]), text(&entry["chance"])));
    let left_out = all("left_out").map(|row| format!("{}:{}", row["line"], text(&row["reason"])));
    let codes = all("notes").map(|note| text(&note["code"])).collect::<Vec<_>>();
    assert_eq!(codes.iter().any(|code| code == "left-out"), all("left_out").len() > 0);
    let notes = codes.iter().filter(|code| *code != "left-out").map(|code| format!("note:{code}"));
    entries.chain(left_out).chain(notes).collect::<Vec<_>>().join(" | ")
}

/// The flags for each reading of a list that is in doubt, in both languages.
#[track_caller]
fn readings(line: &str, bytes: impl AsRef<[u8]>) -> Vec<String> {
    assert_file_refused(line, &bytes, (2, "in-doubt"), "");
    let error: serde_json::Value =
        serde_json::from_str(&run_on(&format!("{line} --json"), bytes).err).unwrap();
    serde_json::from_value(error["error"]["fixes"].clone()).unwrap()
}

fn read(line: &str, bytes: impl AsRef<[u8]>) -> String {
    summary(&run_on(&format!("{line} --json --lang es"), bytes).json())
}

/// Checks a refusal's status, its code and a piece of its English, and that Spanish has words for it.
#[track_caller]
fn assert_file_refused(line: &str, bytes: impl AsRef<[u8]>, (status, code): (i32, &str), says: &str) {
    let english = run_on(&format!("{line} --json"), &bytes);
    assert_eq!(english.refusal(), (status, code.into()), "{}", english.err);
    assert!(english.err.contains(says), "{}", english.err);
    assert_eq!(run_on(&format!("{line} --lang es"), &bytes).status, status);
}

#[test]
fn arguments_are_entries_and_a_lone_range_is_its_numbers() {
    assert_eq!(summary(&json("list 8..10")), "8 1/3 | 9 1/3 | 10 1/3");
    assert_eq!(summary(&json("list 09..10")), "09 1/2 | 10 1/2");
    assert_eq!(summary(&json("list 1..2 x")), "1..2 1/2 | x 1/2");
    assert_eq!(summary(&json("list 1..2 --weights 1 3")), "1 1/4 | 2 3/4");
    assert_eq!(summary(&json("list Ana")), "Ana 1 | note:one-entry");
}

#[test]
fn mistakes_in_giving_a_list() {
    assert_refused(&[
        ("list", 2, "no-entries"),
        ("list 1..5 9..12 5..6", 2, "ranges-overlap"),
        ("list 1..20000000 30000001..40000000", 3, "too-many-entries"),
        ("list 30..1", 2, "list-backward-range"),
        ("list 1..99999999999", 3, "too-many-entries"),
        ("list 1..99999999999999999999", 3, "number-too-large"),
        ("list Cargo.toml", 2, "option-is-file"),
        ("list Ana --from Cargo.toml", 2, "options-and-file"),
        ("list Ana Eva --column 1", 2, "options-have-no-columns"),
        ("list --weights 1 --weight-column 2", 2, "weights-twice"),
        ("list --header --no-header", 2, "conflict"),
        ("list --sheet One", 2, "not-a-workbook"),
        ("list --from gone.txt", 4, "cannot-read"),
        ("list --from src", 4, "cannot-read"),
    ]);
}

#[test]
fn a_name_stays_text_in_a_terminal_and_in_csv() {
    let list = "=1+1\n\u{1b}[2JAna\n";
    assert!(
        run_on("a.txt --format csv", list).out.starts_with("name,weight,chance,decimal\n'=1+1,1,1/2,0.5\n")
    );
    for format in ["text", "markdown"] {
        let run = run_on(&format!("a.txt --format {format}"), list.repeat(2));
        assert!(run.out.contains("Ana") && !(run.out + &run.err).contains('\u{1b}'));
    }
}

#[test]
fn a_long_table_shows_its_ends() {
    let folded = run("list 1001..2000").out;
    assert!(folded.contains("1001") && folded.contains("2000") && folded.contains("970 entries"));
    assert_eq!(folded.matches("0.1000 %").count(), 1 + 30);
    assert!(run("list 1001..2000 --all").out.contains("1500"));
    assert_fits_a_terminal(&format!("list {} Eva --weights 1/3 0", "n".repeat(200)));
}

#[test]
fn standard_input_holds_a_list() {
    for words in [&["list", "--json"][..], &["list", "--json", "--from", "-"]] {
        assert_eq!(summary(&finish(&mut command(words), b"Ana\nEva").json()), "Ana 1/2 | Eva 1/2");
    }
}

#[test]
fn a_lone_entry_is_told_what_it_may_have_meant() {
    for (line, hint) in [
        ("30", "1..30"),
        ("5…30 --lang es", "5..30"),
        ("Ana,Luis", "separate argument"),
        ("Ana;Eva --lang es", "línea aparte"),
    ] {
        let note = &json(&format!("pick {line}"))["notes"][0];
        assert!(note["code"] == "one-entry" && note["text"].as_str().unwrap().contains(hint), "{note}");
    }
    assert!(json("list Ana")["notes"][0]["text"].as_str().unwrap().ends_with("choose between."));
}

#[test]
fn spanish_counts_the_entries_that_cannot_be_drawn() {
    assert!(run("list A B C --weights 1 1 0 --lang es").out.contains("1 tiene peso 0"));
    assert!(run("list A B C --weights 1 0 0 --lang es").out.contains("2 tienen peso 0"));
}

#[test]
fn several_ranges_are_all_their_numbers() {
    assert_eq!(summary(&json("list 101..102 08..09")), "101 1/4 | 102 1/4 | 08 1/4 | 09 1/4");
    let numbers: Vec<String> = (1..=50).chain(101..=130).map(|number| number.to_string()).collect();
    for draw in ["pick --winners 9", "shuffle", "teams --count 3"] {
        assert_eq!(
            json(&format!("{draw} 1..50 101..130 --seed s")),
            json(&format!("{draw} {} --seed s", numbers.join(" ")))
        );
    }
}

/// Written out, the numbers would take over 400 MB.
#[cfg(target_os = "linux")]
#[test]
fn a_pick_from_a_long_range_builds_no_list() {
    let run = crate::run_under("ulimit -d 100000", std::path::Path::new("."), "pick 1..25000000");
    assert!((1..=25_000_000).contains(&run.out.trim().parse::<u32>().unwrap()), "{}", run.err);
}

#[test]
fn an_order_and_teams_note_repeats_and_idle_weights() {
    let notes = |line: &str| -> Vec<serde_json::Value> {
        json(line)["notes"].as_array().unwrap().iter().map(|note| note["code"].clone()).collect()
    };
    assert_eq!(notes("shuffle Ana Eva Ana"), ["duplicates"]);
    assert_eq!(notes("teams Ana Eva Ana --count 2"), ["duplicates"]);
    assert_eq!(json("shuffle Ana Eva Ana")["order"].as_array().unwrap().len(), 3);
    assert_eq!(notes("teams Ana Eva --count 2 --weights 1 2"), ["weights-do-not-balance"]);
    assert!(notes("shuffle Ana Eva --weights 1 2").is_empty());
}

#[test]
fn no_separator_that_a_spreadsheet_expects_starts_a_formula() {
    for (name, field) in [
        ("Ana;=1+1", "Ana;'=1+1"),
        ("Ana; +1", "Ana; '+1"),
        ("Ana\t@x", "Ana\t'@x"),
        ("Ana\n-1", "\"Ana\n'-1\""),
        ("Ana;\"=1", "\"Ana;\"\"'=1\""),
        ("Ana-Eva = 2", "Ana-Eva = 2"),
    ] {
        let out = finish(&mut command(&["shuffle", name, "--format", "csv"]), b"").out;
        assert_eq!(out, format!("place,name\n1,{field}\n"));
    }
}
