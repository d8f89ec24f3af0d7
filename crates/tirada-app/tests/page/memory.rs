//! No question is solved twice, and what is remembered never changes an answer.

use serde_json::{Value, json};
use tirada::Budget;
use tirada_app::Server;

use crate::{NAMES, RECEIPT, ask, ask_once, list, questions, request, send, with};

/// Asks each change of a question in turn. It must take just these steps, and give what a fresh server gives.
fn assert_steps(question: &Value, file: &str, changes: &[(Value, &[&str])]) {
    let (mut server, mut question) = (Server::default(), question.clone());
    for (change, steps) in changes {
        question = with(&question, change.clone());
        let reply = ask(&mut server, &question, file);
        assert_eq!((&reply["kind"], &reply["worked_out"]), (&json!("answered"), &json!(steps)), "{question}");
        assert_eq!(reply["views"], ask_once(&question, file)["views"], "{question}");
    }
}

#[test]
fn another_language_or_an_export_works_nothing_out() {
    for (question, file) in questions() {
        let mut server = Server::default();
        assert_ne!(ask(&mut server, &question, file)["worked_out"], json!([]), "{question}");
        for change in [json!({"languages": ["es"]}), json!({"data": "csv"})] {
            let request = with(&request(&question), change);
            let fresh = send(&mut Server::default(), &request, file, Budget::new());
            assert_eq!(fresh["kind"], "answered", "{fresh}");
            assert_eq!(
                send(&mut server, &request, file, Budget::new()),
                with(&fresh, json!({"worked_out": []}))
            );
        }
    }
}

/// This does not trust the server's own count: the library refuses to solve anything without memory.
#[test]
fn a_view_needs_nothing_of_the_budget() {
    let starved = || Budget::new().with_memory_limit(0);
    for question in [
        json!({"ask": "dice", "rolls": ["30d6", "9d20"]}),
        json!({"ask": "anydice", "program": "output 30d6"}),
    ] {
        let viewed = request(&with(&question, json!({"view": "at-most", "condition": {"at-least": "99"}})));
        assert_eq!(send(&mut Server::default(), &viewed, "", starved())["kind"], "refused");
        let mut server = Server::default();
        ask(&mut server, &question, "");
        assert_eq!(send(&mut server, &viewed, "", starved())["kind"], "answered");
    }
}

#[test]
fn dice_are_solved_again_only_for_another_roll_or_depth() {
    assert_steps(
        &json!({"ask": "dice", "rolls": ["3d6!"]}),
        "",
        &[
            (json!({}), &["solution"]),
            (json!({"view": "at-least"}), &[]),
            (json!({"simulate": "1", "seed": "s"}), &["trials"]),
            (json!({"simulate": "101"}), &["trials"]),
            (json!({"condition": {"exactly": "7"}, "explain": true}), &["target"]),
            (json!({"depth": "2"}), &["solution", "trials"]),
            (json!({"rolls": ["3d6!", "d8"]}), &["solution", "trials"]),
        ],
    );
}

#[test]
fn a_throw_or_a_game_solves_nothing_again() {
    let tries = json!({"simulate": "5", "seed": "s"});
    let shortcut = json!({"ask": "shortcut", "shortcut": "count", "options": "4"});
    assert_steps(&shortcut, "", &[(json!({}), &["solution"]), (tries.clone(), &["trials"])]);
    let odds = json!({"ask": "odds", "patterns": ["HHT", "THH"]});
    assert_steps(
        &odds,
        "",
        &[(json!({}), &["solution"]), (tries, &["trials"]), (json!({"explain": true}), &["aside"])],
    );
    let play = json!({"ask": "play", "patterns": ["HHT"], "seed": "s"});
    assert_steps(
        &play,
        "",
        &[(json!({}), &["aside", "solution", "trials"]), (json!({"games": 1}), &["trials"])],
    );
    let thrown =
        |throws| json!({"real": {"with": "coin", "throws": throws, "optimal": true, "dialogue": true}});
    let draw = json!({"ask": "draw", "list": list(), "kind": "shuffle"});
    assert_steps(
        &draw,
        NAMES,
        &[(thrown(""), &["table", "file", "aside"]), (thrown("H"), &[]), (thrown("H T"), &[])],
    );
}

#[test]
fn a_receipt_is_verified_once_however_it_is_searched() {
    let verify = json!({"ask": "verify", "receipt": {"bytes": []}});
    assert_steps(
        &verify,
        RECEIPT,
        &[(json!({}), &["solution"]), (json!({"find": "l"}), &[]), (json!({"find": "lu"}), &[])],
    );
}

#[test]
fn a_changed_file_is_never_taken_for_the_one_before() {
    let (mut server, verify) = (Server::default(), json!({"ask": "verify", "receipt": {"bytes": []}}));
    assert_eq!(ask(&mut server, &verify, RECEIPT)["kind"], "answered");
    assert_eq!(
        ask(&mut server, &verify, &RECEIPT.replace("Marta", "Berta"))["refusals"]["en"]["has_failed"],
        true
    );
}

#[test]
fn answers_that_share_the_screen_do_not_displace_each_other() {
    let plan = |options| json!({"ask": "plan", "list": {"source": {"options": [options]}}});
    let dice = [json!({"ask": "dice", "rolls": ["3d6"]}), json!({"ask": "roll", "roll": "3d6", "seed": "s"})];
    for pair in [dice, [plan("5"), plan("2..12")]] {
        let mut server = Server::default();
        let steps =
            pair.iter().chain(&pair).map(|question| ask(&mut server, question, "")["worked_out"].clone());
        assert_eq!(steps.collect::<Value>(), json!([["solution"], ["aside"], [], []]));
    }
}

#[test]
fn a_refusal_is_remembered_too() {
    let (mut server, question) =
        (Server::default(), json!({"ask": "anydice", "program": "output 9d6 output X"}));
    let first = ask(&mut server, &question, "");
    assert_eq!((&first["kind"], &first["worked_out"]), (&json!("refused"), &json!(["solution"])));
    assert_eq!(ask(&mut server, &question, ""), with(&first, json!({"worked_out": []})));
}

/// Each has far more than 2^64 results.
#[test]
fn what_is_left_to_chance_is_never_remembered() {
    let many = json!({"source": {"options": ["1..100"]}});
    let when = json!({"round": "1000"});
    for question in [
        json!({"ask": "flip", "times": "200"}),
        json!({"ask": "roll", "roll": "100d6"}),
        json!({"ask": "dice", "rolls": ["d100"], "simulate": "1000"}),
        json!({"ask": "draw", "list": many, "kind": "shuffle"}),
        json!({"ask": "play", "patterns": ["HHT"]}),
        json!({"ask": "announce", "list": many, "title": "", "winners": "1", "reserves": "0", "when": when}),
    ] {
        let mut server = Server::default();
        assert_ne!(
            ask(&mut server, &question, "")["views"],
            ask(&mut server, &question, "")["views"],
            "{question}"
        );
    }
}
