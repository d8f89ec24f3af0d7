//! Questions of cards, words and tuples, for scripts. `tests/transcripts/questions.md` has how they read.

use serde_json::{Value, json};

use crate::{Run, assert_refused, command, finish};

const POOL: &str = "let n = 3; # Dice\nlet t = 5; # Target\ncount((n)d6 >= t) >= 2\n";

fn ask(words: &[&str]) -> Run {
    finish(&mut command(words), b"")
}

fn from(question: impl AsRef<[u8]>, flags: &str) -> Run {
    finish(command(&["odds", "--from", "-"]).args(flags.split_whitespace()), question.as_ref())
}

fn each(list: &Value, field: &str) -> Value {
    list.as_array().unwrap().iter().map(|one| one[field].clone()).collect()
}

#[test]
fn words_are_strings_in_the_order_written_and_have_no_statistics() {
    let roll = &from(r#"let t = 2d6; if(t <= 6, "miss", t = 12, 12, "hit")"#, "--json").json()["rolls"][0];
    assert_eq!(each(&roll["outcomes"], "value"), json!([12, "miss", "hit"]));
    assert_eq!(each(&roll["outcomes"], "ways"), json!(["1", "15", "20"]));
    assert_eq!(roll["modes"], json!(["hit"]));
    assert!(["min", "max", "median", "mean", "variance"].iter().all(|field| roll[field].is_null()));
}

#[test]
fn tuples_are_arrays_and_each_part_is_a_roll() {
    let roll = &from("let a = d2; (a, a + d2)", "--json").json()["rolls"][0];
    assert_eq!(each(&roll["outcomes"], "value"), json!([[1, 2], [1, 3], [2, 3], [2, 4]]));
    assert_eq!(each(&roll["parts"], "name"), json!(["a", "a + d2"]));
    assert_eq!(each(&roll["parts"], "mean"), json!(["3/2", "3"]));
}

#[test]
fn a_given_has_its_chance() {
    let roll =
        &from("let ill = chance(1%); given chance(if(ill, 95%, 5%)); ill", "--json").json()["rolls"][0];
    assert_eq!((&roll["mean"], &roll["given"]), (&json!("19/118"), &json!("59/1000")));
}

#[test]
fn inputs_are_set_and_the_first_sweep_varies_slowest() {
    assert_eq!(from(POOL, "--json --set n=2").json()["rolls"][0]["mean"], "1/9");
    let rolls = &from(POOL, "--json --set t=5..6 --set n=2..3").json()["rolls"];
    assert_eq!(each(rolls, "swept"), json!([[2, 5], [2, 6], [3, 5], [3, 6]]));
    assert_eq!(each(rolls, "mean"), json!(["1/9", "1/36", "7/27", "2/27"]));
}

#[test]
fn a_file_saved_on_windows_is_the_same_question() {
    let text = format!("\u{feff}{}", POOL.replace('\n', "\r\n"));
    let wide: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let clean = from(POOL, "--set n=1..2").out;
    assert!(clean.contains("11.1111 %"), "{clean}");
    assert_eq!([from(text, "--set n=1..2").out, from(wide, "--set n=1..2").out], [clean.clone(), clean]);
}

#[test]
fn a_slip_in_a_file_has_its_line_and_column() {
    let run = from("let p = 4d6;\nhighest(d6, d8) + p", "");
    assert!(run.status == 2 && run.err.starts_with("Error: Line 2, column "), "{}", run.err);
    assert!(run.err.contains("max(d6, d8) + p"), "{}", run.err);
}

#[test]
fn answers_that_share_a_throw_are_not_compared() {
    assert!(from("let a = d6; a; a + 1", "--json").json()["versus"].is_null());
    assert_eq!(from("let a = 1; d2; d2 + a", "--json").json()["versus"]["tie"], "1/4");
}

#[test]
fn csv_keeps_words_as_text_and_each_roll_on_a_line() {
    let fields = |question, flags| {
        let out = from(question, &format!("--format csv {flags}")).out;
        out.trim_start_matches('\u{feff}').lines().skip(1).map(String::from).collect::<Vec<_>>()
    };
    assert_eq!(fields(r#""w": d{"=1+1", (1, 0)}"#, ""), ["w,'=1+1,1,2,0.5", "w,\"(1, 0)\",1,2,0.5"]);
    assert!(fields(POOL, "--summary --set n=2..3")[1].starts_with("n = 3,"));
}

#[test]
fn a_roll_deals_each_card_once() {
    let results = &ask(&["roll", "sorted(draw(40, cards(40)))", "--json"]).json()["results"];
    let mut cards: Vec<String> =
        each(&results[0]["dice"], "face").as_array().unwrap().iter().map(Value::to_string).collect();
    cards.sort();
    cards.dedup();
    assert_eq!(cards.len(), 40);
    assert!(cards.contains(&r#"[12,"oros"]"#.into()));
}

#[test]
fn a_note_in_json_has_its_spelling() {
    let note = &from("d66", "--json").json()["notes"][0];
    assert_eq!(note["code"], "other-rollers");
    assert!(note["text"].as_str().unwrap().ends_with("10*d6 + d6"));
}

#[test]
fn text_fits_eighty_columns() {
    let questions = [
        r#"let h = draw(3, cards(40)); (count(suits(h) = "oros"), count(ranks(h) >= 10))"#,
        "let n = (1..12); let t = (1..12); (n)d12 >= t",
        "sorted(draw(3, cards(52)))",
    ];
    for (question, language) in questions.iter().flat_map(|question| [(question, "en"), (question, "es")]) {
        let run = from(question, &format!("--lang {language}"));
        assert_eq!(run.status, 0, "{}", run.err);
        assert!(run.out.lines().all(|line| textwrap::core::display_width(line) <= 80), "{}", run.out);
    }
}

#[test]
fn refusals() {
    assert_refused(&[
        ("odds d{\"a\",\"b\"} --at-least 1", 2, "condition-on-words"),
        ("odds d{\"a\",\"b\"}+1", 2, "word-not-number"),
        ("odds draw(2,cards(52))", 2, "no-total"),
        ("odds cards(50)", 2, "no-such-pack"),
        ("odds 2d6 --set n=3", 2, "unknown-input"),
        ("odds Cargo.toml", 2, "file-for-roll"),
        ("odds 2d6 --set n", 2, "bad-setting"),
        ("odds sorted(draw(26,cards(52)))", 3, "too-many-hands"),
    ]);
}
