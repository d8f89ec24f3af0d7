//! The page's protocol, as its worker speaks it.

mod digits;
mod fixes;
mod forms;
mod lists;
mod memory;
mod record;
mod roles;
mod sheet;

use serde_json::{Value, json};
use tirada::Budget;
use tirada_app::{Clock, Server};

const ANNOUNCEMENT: &str = include_str!("../../../tirada-cli/tests/cli/public/announcement-1.json");
const RECEIPT: &str = include_str!("../../../tirada-cli/tests/cli/public/receipt-1.json");
const NAMES: &str = "Ana\nLuis\nEva";

fn send(server: &mut Server, request: &Value, file: &str, mut budget: Budget) -> Value {
    let reply = server.reply(&request.to_string(), file.into(), Clock::default(), &mut budget);
    serde_json::from_str(&reply.unwrap()).unwrap()
}

fn request(question: &Value) -> Value {
    json!({"want": "answer", "question": question, "languages": ["en"]})
}

fn ask(server: &mut Server, question: &Value, file: &str) -> Value {
    send(server, &request(question), file, Budget::new())
}

fn ask_once(question: &Value, file: &str) -> Value {
    ask(&mut Server::default(), question, file)
}

/// An object with some fields added or replaced.
fn with(object: &Value, changes: Value) -> Value {
    let (mut object, Value::Object(changes)) = (object.clone(), changes) else { panic!() };
    object.as_object_mut().unwrap().extend(changes);
    object
}

fn list() -> Value {
    json!({"source": {"bytes": {"name": "list.csv", "bytes": []}}, "shown": {}})
}

/// A question of each kind that leaves nothing to chance, with its file.
fn questions() -> Vec<(Value, &'static str)> {
    let signature = serde_json::from_str::<Value>(RECEIPT).unwrap()["signature"].clone();
    let beacon = json!({"round": 1000, "signature": signature}).to_string().into_bytes();
    let real = json!({"with": "coin", "throws": "H", "dialogue": true});
    let sources = json!({"sources": ["9319"]});
    vec![
        (json!({"ask": "dice", "rolls": ["3d6", "d20"], "explain": true, "simulate": "9", "seed": "s"}), ""),
        (json!({"ask": "roll", "roll": "4d6kh3", "seed": "s"}), ""),
        (json!({"ask": "anydice", "program": "output 3d6"}), ""),
        (json!({"ask": "plan", "list": {"source": {"options": ["5"]}}}), ""),
        (json!({"ask": "plan", "list": {"source": {"options": ["2..9"]}}}), ""),
        (json!({"ask": "shortcut", "shortcut": "ladder", "options": "5"}), ""),
        (with(&list(), json!({"ask": "list"})), NAMES),
        (with(&list(), json!({"ask": "lines"})), NAMES),
        (json!({"ask": "draw", "list": list(), "kind": "shuffle", "real": real}), NAMES),
        (json!({"ask": "reveal", "announcement": {"bytes": []}}), ANNOUNCEMENT),
        (json!({"ask": "reveal", "announcement": {"bytes": []}, "beacon": beacon}), ANNOUNCEMENT),
        (json!({"ask": "verify", "receipt": {"bytes": []}, "find": "luis"}), RECEIPT),
        (
            json!({"ask": "rfc3797", "list": list(), "randomness": sources, "winners": "1", "reserves": "0"}),
            NAMES,
        ),
        (json!({"ask": "odds", "patterns": ["RRB", "BRR"], "roulette": "european", "explain": true}), ""),
        (json!({"ask": "reply", "pattern": "HHT"}), ""),
        (json!({"ask": "opening", "length": "4"}), ""),
        (json!({"ask": "table", "matrix": true}), ""),
        (json!({"ask": "play", "patterns": ["HHT"], "seed": "s", "games": 2}), ""),
    ]
}

#[test]
fn a_request_of_another_form_is_an_error() {
    let request = request(&json!({"ask": "tarot"})).to_string();
    assert!(Server::default().reply(&request, Vec::new(), Clock::default(), &mut Budget::new()).is_err());
}
