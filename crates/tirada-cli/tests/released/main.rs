//! What the first release answered, which every later one must answer alike.
//!
//! `first.jsonl` was written by release 0.1.0 and must never be made again. An answer may gain fields and notes, and a
//! roll may be given over another common denominator, so its ways are stored as chances.

use std::io::Write;
use std::process::{Command, Output, Stdio};

use serde_json::{Value, json};
use tirada::Fraction;

fn ask(case: &Value) -> Output {
    let arguments = case["args"].as_array().unwrap().iter().map(|word| word.as_str().unwrap());
    let mut command = Command::new(env!("CARGO_BIN_EXE_tirada"));
    command.args(["--lang", "en", "--json"]).args(arguments);
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(case["input"].as_str().unwrap_or("").as_bytes()).unwrap();
    child.wait_with_output().unwrap()
}

/// Writes each roll's outcomes as they are stored: `2:1/36 3:1/18`, with the cumulative chance in such a view.
fn with_chances(mut answer: Value) -> Value {
    for roll in answer.get_mut("rolls").and_then(Value::as_array_mut).into_iter().flatten() {
        let Some(outcomes) = roll["outcomes"].as_array() else { continue };
        let written = |outcome: &Value| {
            let ways = &outcome.get("at_least").or(outcome.get("at_most")).unwrap_or(outcome)["ways"];
            let chance = format!("{}/{}", ways.as_str().unwrap(), roll["total"].as_str().unwrap());
            format!("{}:{}", outcome["value"], chance.parse::<Fraction>().unwrap())
        };
        roll["outcomes"] = outcomes.iter().map(written).collect::<Vec<_>>().join(" ").into();
    }
    answer
}

/// The path of the first thing that was in the old answer and is not in the new.
fn first_change(old: &Value, new: &Value) -> Option<String> {
    let within = |key: String, old, new| Some(format!(".{key}{}", first_change(old, new)?));
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => old.iter().find_map(|(key, old)| match new.get(key) {
            Some(Value::Array(notes)) if key == "notes" => {
                let is_gone = |code: &&Value| notes.iter().all(|note| note["code"] != **code);
                Some(format!(": the note {} is gone", old.as_array()?.iter().find(is_gone)?))
            }
            Some(new) => within(key.clone(), old, new),
            None => Some(format!(".{key} is gone")),
        }),
        (Value::Array(old), Value::Array(new)) if old.len() == new.len() => {
            old.iter().zip(new).enumerate().find_map(|(i, (old, new))| within(i.to_string(), old, new))
        }
        _ => (old != new).then(|| format!(" was {old}, and is {new}")),
    }
}

/// The changelog's step for a roll that used to be rounded down, after which it must have the same odds.
fn upgraded(mut case: Value) -> Value {
    if case["answer"]["notes"] == json!(["rounded-down"]) {
        let floored = Value::from(format!("floor({})", case["args"][1].as_str().unwrap()));
        (case["args"][1], case["answer"]["notes"]) = (floored.clone(), json!([]));
        case["answer"]["rolls"][0]["name"] = floored;
    }
    case
}

#[test]
fn every_stored_answer_and_refusal_stands() {
    let change = |line: &str| {
        let case = upgraded(serde_json::from_str(line).unwrap());
        let output = ask(&case);
        let (status, complaint) =
            (output.status.code().map(i64::from), String::from_utf8_lossy(&output.stderr));
        let change = if status != Some(case["status"].as_i64().unwrap_or(0)) {
            Some(format!(" has the status {status:?} {complaint}"))
        } else if let Some(code) = case.get("error") {
            first_change(code, &serde_json::from_str::<Value>(&complaint).unwrap()["error"]["code"])
        } else {
            first_change(&case["answer"], &with_chances(serde_json::from_slice(&output.stdout).unwrap()))
        };
        Some(format!("{} {}: the answer{}", case["args"], case["input"].as_str().unwrap_or(""), change?))
    };
    let changes: Vec<String> = include_str!("first.jsonl").lines().filter_map(change).collect();
    assert!(changes.is_empty(), "{}", changes.join("\n"));
}
