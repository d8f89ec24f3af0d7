//! Refusals and notes offer their fixes as data, and advise in the page's own words.

use serde_json::{Value, json};

use crate::{ask_once, list, with};

fn refusal(question: &Value, file: &str) -> Value {
    ask_once(question, file)["refusals"]["en"].clone()
}

fn dice(rolls: &[&str]) -> Value {
    json!({"ask": "dice", "rolls": rolls})
}

#[test]
fn a_fix_says_what_it_replaces() {
    let fix = json!({"kind": "retype", "old": "(1..3)d6 d8", "new": "(1..3)d6 + d8"});
    let offers = &refusal(&dice(&["d4", "(1..3)d6 d8"]), "")["offers"];
    assert_eq!(
        (&offers[0]["label"], &offers[0]["fix"], &offers[1]),
        (&json!("(1..3)d6 + d8"), &fix, &Value::Null)
    );
}

#[test]
fn a_roll_that_is_offered_comes_with_its_reading() {
    let reading =
        |roll| ask_once(&dice(&[roll]), "")["views"]["en"]["report"]["blocks"][1]["content"].clone();
    let offered = |question| refusal(&question, "")["offers"][0]["reading"].clone();
    assert_eq!(offered(dice(&["2d6 d8"])), reading("2d6 + d8"));
    assert_eq!(offered(json!({"ask": "roll", "roll": "2d6 d8"})), reading("2d6 + d8"));
    let first = reading("2d6 + d8");
    assert_eq!(offered(dice(&["(2..3)d6 d8"])), format!("The first of 2 rolls: {}", first.as_str().unwrap()));
    let note = &ask_once(&dice(&["5d10cs>7"]), "")["views"]["en"]["notes"][0];
    assert_eq!(note["offers"][0]["reading"], reading("5d10cs>=7"));
    assert_eq!(offered(json!({"ask": "anydice", "program": "output 4d6kh3"})), Value::Null);
}

#[test]
fn the_fix_of_a_program_is_labelled_by_its_line() {
    let offer = &refusal(&json!({"ask": "anydice", "program": "X: 1\noutput 4d6kh3"}), "")["offers"][0];
    assert_eq!(offer["label"], "output [highest 3 of 4d6]");
    assert_eq!(offer["fix"]["new"], "X: 1\noutput [highest 3 of 4d6]");
}

#[test]
fn a_note_offers_the_other_reading() {
    let note = &ask_once(&dice(&["5d10cs>7"]), "")["views"]["en"]["notes"][0];
    assert_eq!(note["code"], "strict-comparison");
    assert_eq!(note["offers"][0]["fix"], json!({"kind": "retype", "old": "5d10cs>7", "new": "5d10cs>=7"}));
}

#[test]
fn a_doubtful_separator_is_offered_and_can_be_chosen() {
    let (question, file) = (with(&list(), json!({"ask": "list"})), "Pérez; Luis\nRuiz; Ana");
    let refused = refusal(&question, file);
    assert_eq!(refused["offers"][0]["fix"], json!({"kind": "read-as-lines"}));
    assert_eq!(refused["offers"][1]["fix"], json!({"kind": "read-as-columns", "separator": ";"}));
    assert!(refused["text"].as_str().unwrap().ends_with("belong to the names."));
    let chosen = with(&question, json!({"shown": {"split": {"at": ";"}}}));
    assert!(ask_once(&chosen, file).to_string().contains("Pérez Luis"));
}

#[test]
fn a_message_inside_another_has_the_words_of_the_page_too() {
    let note = &ask_once(&with(&list(), json!({"ask": "list"})), "Ana\nEva\nAna")["views"]["en"]["notes"][0];
    assert!(
        note["text"]
            .as_str()
            .unwrap()
            .ends_with("twice. To count only the first, tick “Count a repeated name only once”.")
    );
}
