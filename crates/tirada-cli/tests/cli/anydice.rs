use serde_json::json;

use crate::{command, fed, finish};

#[test]
fn outputs_are_rolls_and_an_empty_one_keeps_its_place() {
    let answer = fed("anydice - --json --at-least 2", "output d2 named \"coin\" output d{} output 3").json();
    let rolls = answer["rolls"].as_array().unwrap();
    assert_eq!(
        rolls.iter().map(|roll| roll["name"].as_str().unwrap()).collect::<Vec<_>>(),
        ["coin", "output 2", "output 3"]
    );
    assert_eq!(rolls[0]["chance"]["probability"], "1/2");
    assert_eq!(
        (&rolls[1]["total"], &rolls[1]["outcomes"], &rolls[1]["mean"]),
        (&json!("0"), &json!([]), &json!(null))
    );
    assert_eq!(answer["notes"][0]["code"], "empty-output");
}

#[test]
fn a_cut_recursion_has_a_note() {
    assert_eq!(
        fed("anydice - --json", "function: f { result: 1 + [f] } output [f]").json()["notes"][0]["code"],
        "depth-reached"
    );
}

#[test]
fn any_encoding_runs_like_a_clean_file() {
    let utf16: Vec<u8> =
        "\u{feff}output\u{a0}d2 named \"año\"\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [&utf16[..], b"output\xa0d2 named \"a\xf1o\"\r"] {
        assert_eq!(
            finish(&mut command(&["anydice", "-", "--json"]), bytes).json()["rolls"][0]["name"],
            "año"
        );
    }
}

#[test]
fn errors_give_the_line_and_teach() {
    let refused = fed("anydice -", "X: d6\r\n\tif X > 3 { output 1 }\r\n");
    assert_eq!(refused.status, 2);
    assert!(
        refused.err.contains("Line 2, column 5") && refused.err.contains("\n  output [check X > 3]\n"),
        "{}",
        refused.err
    );
    let endless = fed(
        "anydice - --time-limit 0.05 --lang es",
        "loop A over {1..99999} {\nloop B over {1..99999} { C: A } }",
    );
    assert!(endless.status == 3 && endless.err.contains("Línea 2"), "{}", endless.err);
}

#[test]
fn names_stay_text() {
    let program = "output 1 named \"=1+1 \u{1b}[2J | <b>\" output 2";
    assert!(fed("anydice - --format csv", program).out.contains("\n'=1+1 \\u{1b}"));
    assert!(!fed("anydice -", program).out.contains('\u{1b}'));
}
