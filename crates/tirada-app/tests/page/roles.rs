//! What the front ends take for granted about the roles of blocks.

use serde_json::{Value, json};

use crate::{ask_once, questions};

fn blocks(question: &Value, file: &str) -> Vec<Value> {
    ask_once(question, file)["views"]["en"]["report"]["blocks"].as_array().unwrap().clone()
}

#[test]
fn one_lead_opens_each_report_and_every_chart_has_its_role() {
    for (question, file) in questions() {
        for (place, block) in blocks(&question, file).iter().enumerate() {
            assert_eq!(block["role"] == "lead", place == 0, "{question}: {block}");
            assert!(block["kind"] != "chart" || block["role"] == "chart", "{question}");
        }
    }
}

#[test]
fn the_figures_that_were_asked_for_are_the_main_ones() {
    let first_main_fact = |question| {
        let main = blocks(&question, "").into_iter().find(|block| block["role"] == "main").unwrap();
        main["content"][0]["label"].clone()
    };
    assert_eq!(first_main_fact(json!({"ask": "dice", "rolls": ["2d6"]})), "Mean");
    assert_eq!(
        first_main_fact(json!({"ask": "dice", "rolls": ["2d6"], "condition": {"exactly": "7"}})),
        "Decimal"
    );
}
