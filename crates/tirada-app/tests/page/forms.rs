//! The fields of a question, and the search for a calculator.

use serde_json::{Value, json};
use tirada::Budget;
use tirada_app::Server;

use crate::send;

fn reply(request: &Value) -> Value {
    send(&mut Server::default(), request, "", Budget::new())
}

fn field(brackets: &str, typed: &str) -> Value {
    let question =
        json!({"rolls": [format!("let x = 1; # Size [{brackets}]\nd6 > x")], "set": [format!("x={typed}")]});
    reply(&json!({"want": "form", "question": question, "language": "en"}))["form"]["fields"][0].clone()
}

#[test]
fn an_end_with_decimals_lets_in_any_number_up_to_it() {
    for (brackets, typed, slip) in [
        ("0.5..3", "0.5", None),
        ("0,5..3", "2,25", None),
        ("0.5..3", "0.4", Some("It must be at least 0.5.")),
        ("-1/2..3", "-1", Some("It must be at least -1/2.")),
        ("0..2.5", "1..3", Some("It can be at most 2.5.")),
        ("0.1..99.9 %", "100", Some("It can be at most 99.9\u{a0}%.")),
        ("0..3", "0.5", Some("Type a whole number, in digits alone.")),
    ] {
        let field = field(brackets, typed);
        assert_eq!((&field["label"], field["slip"].as_str()), (&json!("Size"), slip), "{brackets}");
        assert!(field["remark"].is_null());
    }
}

#[test]
fn brackets_that_fail_as_a_rule_say_so() {
    for brackets in ["1..dekc", "1..", "1...5", "0: no, yes", "0.5: half"] {
        let field = field(brackets, "1");
        assert!(field["remark"].as_str().unwrap().starts_with(&format!("“[{brackets}]” is not a rule")));
    }
    for brackets in ["kg", "unit: kg"] {
        assert!(field(brackets, "1")["remark"].is_null());
    }
}

#[test]
fn a_search_that_none_has_whole_finds_the_closest() {
    for (search, names, are_near) in [
        ("monty hall", &["three-doors"][..], false),
        ("same birthday", &["birthdays"], true),
        ("coin toss", &["fair-die", "coin-flips", "run-of-heads", "spanish-pack"], true),
        ("tirar moneda", &["fair-die", "coin-flips", "run-of-heads"], true),
        ("the chance of winning the lotery", &["lottery"], true),
        ("the odds of tarot", &[], true),
    ] {
        let reply = reply(&json!({"want": "examples", "search": search, "language": "es"}));
        let found =
            reply["subjects"].as_array().unwrap().iter().flat_map(|one| one["examples"].as_array().unwrap());
        assert_eq!(
            found.map(|example| example["name"].as_str().unwrap()).collect::<Vec<_>>(),
            names,
            "{search}"
        );
        assert_eq!(reply["are_near"], are_near, "{search}");
    }
}
