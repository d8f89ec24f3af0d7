use serde_json::json;

use crate::{assert_fits_a_terminal, assert_refused, command, finish, json, run};

fn codes(line: &str) -> Vec<String> {
    json(line)["notes"].as_array().unwrap().iter().map(|note| note["code"].as_str().unwrap().into()).collect()
}

#[test]
fn notes_point_out_what_is_often_not_meant() {
    assert_eq!(codes("dice 2d6!k1"), ["separate-dice", "depth-reached"]);
    assert!(run("dice 2d6!k1").err.contains("2d6!!k1"));
    assert_eq!(codes("dice (1..4)d6ro<2"), ["strict-comparison"]);
    assert_eq!(codes("dice 5d10!>=8"), ["explode-point", "depth-reached"]);
    assert_eq!(codes("dice d6/2"), ["fraction-kept"]);
    assert_eq!(codes("dice floor(d6/2)+3d6!o"), [""; 0]);
}

#[test]
fn a_cut_roll_says_so_and_never_calls_a_lost_chance_zero() {
    assert_eq!(json("dice d6! --depth 3")["rolls"][0]["truncated"], json!({"depth": 3, "bound": "1/1296"}));
    let text = run("dice d6!-d6! --at-least 200 --summary").out;
    assert!(text.contains("less than") && text.contains("no end either way"), "{text}");
    assert!(!text.contains("0.0000") && !text.contains("impossible") && !text.contains("96"), "{text}");
}

#[test]
fn a_sweep_is_a_roll_for_each_value() {
    let rolls = json("dice (1..3)d10cs>=8 --at-least 1")["rolls"].clone();
    assert_eq!(
        (&rolls[2]["name"], &rolls[2]["chance"]["probability"]),
        (&json!("3d10cs>=8"), &json!("657/1000"))
    );
}

#[test]
fn a_comparison_is_one_percentage() {
    assert!(run("dice 3d6<=12").out.starts_with("3d6<=12: 74.0741 %, one in 1.35\n"));
}

#[test]
fn rolls_show_each_die() {
    let results = json("roll 4d6kh3 --times 20 --seed 1")["results"].clone();
    for result in results.as_array().unwrap() {
        let kept = result["dice"].as_array().unwrap().iter().filter(|die| die["fate"] == "kept");
        let kept: Vec<i64> = kept.map(|die| die["face"].as_i64().unwrap()).collect();
        assert_eq!((kept.len(), Some(kept.iter().sum())), (3, result["value"].as_i64()));
    }
}

#[test]
fn the_gallery_answers_in_both_languages() {
    let manual = std::fs::read_to_string("../../docs/guide/odds.md").unwrap();
    let lines: Vec<&str> =
        manual.lines().filter_map(|line| line.split_once("| `tirada dice ")?.1.strip_suffix("` |")).collect();
    assert_eq!(lines.len(), 10);
    for (line, language) in lines.iter().flat_map(|line| [(line, "en"), (line, "es")]) {
        let (roll, flags) = line.trim_start_matches('\'').split_once('\'').unwrap_or((line, ""));
        let answer = finish(command(&["dice", roll, "--lang", language]).args(flags.split_whitespace()), b"");
        assert_eq!(answer.status, 0, "{line}");
        assert!(answer.out.lines().all(|line| textwrap::core::display_width(line) <= 80), "{}", answer.out);
    }
}

#[test]
fn text_fits_eighty_columns() {
    for line in [
        "dice d100*d100*d100",
        "dice 9d6! 9d8!! 9d4!p --at-least 900",
        "dice d20+(0..5)>=15",
        "roll 900d6!kh5 --times 2",
        "dice 4d6kh3 --explain --simulate 99",
    ] {
        assert_fits_a_terminal(line);
    }
}

#[test]
fn refusals() {
    assert_refused(&[
        ("dice 3d6>4", 2, "count-or-total"),
        ("dice (3..1)d6", 2, "backward-range"),
        ("dice (1..2)d(4..6)+(1..2)", 2, "stray-range"),
        ("dice (1..5000)d6", 3, "sweep-too-long"),
        ("dice d6! --depth -1", 2, "bad-count"),
        ("roll d1!", 2, "every-face-matches"),
        ("roll 99999999d6", 3, "too-many-dice"),
        ("roll 100d6 --times 999999999", 3, "too-much-memory"),
    ]);
}
