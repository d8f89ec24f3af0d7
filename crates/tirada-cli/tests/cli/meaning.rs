//! An answer shows what was asked: fractions, what is known, proved digits, and answers of several kinds.

use serde_json::json;

use crate::{Run, command, finish};

fn odds(text: &str, flags: &str) -> Run {
    let words: Vec<&str> = ["odds", text].into_iter().chain(flags.split_whitespace()).collect();
    finish(&mut command(&words), b"")
}

/// The text of an answer, on one line.
fn said(text: &str, flags: &str) -> String {
    let run = odds(text, flags);
    assert_eq!(run.status, 0, "{text}: {}", run.err);
    run.out.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn a_fraction_is_exact_in_data() {
    let roll = &odds("d6/2", "--json").json()["rolls"][0];
    assert_eq!(["min", "max", "mean"].map(|field| &roll[field]), [&json!(0.5), &json!(3), &json!("7/4")]);
    assert_eq!((&roll["outcomes"][4]["value"], &roll["outcomes"][4]["exact"]), (&json!(2.5), &json!("5/2")));
    assert_eq!(roll["outcomes"][1].get("exact"), None);
    assert_eq!(odds("(d6/2, d2)", "--json").json()["rolls"][0]["outcomes"][0]["exact"], json!(["1/2", "1"]));
    let csv = odds("d{1/3, -2.5}", "--format csv").out;
    assert!(csv.contains(",-2.5,1,2,") && csv.contains(",1/3,1,2,"), "{csv}");
}

#[test]
fn a_condition_takes_any_number() {
    for (text, condition, chance) in [
        ("d6/2", "--at-least 2.5", "1/3"),
        ("d6/2", "--more-than 2,5", "1/6"),
        ("d6/3", "--exactly 2/3", "1/6"),
        ("d6/2", "--exactly 0.7", "0"),
        ("d6/2", "--between 1 2", "1/2"),
        ("d6", "--at-most 2.5", "1/3"),
        ("d6", "--exactly 2.5", "0"),
    ] {
        let answer = odds(text, &format!("{condition} --json")).json();
        assert_eq!(answer["rolls"][0]["chance"]["probability"], chance, "{text} {condition}");
    }
    assert_eq!(odds("d6", "--at-least 1.000 --json").refusal().0, 2);
}

#[test]
fn outcomes_are_decimals_only_if_all_are_short() {
    assert!(said("d{2.5, -1.25}", "").contains("from -1.25 to 2.50"));
    assert!(said("d{2.5, -1.25}", "--lang es").contains("de -1,25 a 2,50"));
    assert!(said("d{2.5, 1/3}", "").contains("from 1/3 to 5/2"));
}

#[test]
fn only_a_division_of_dice_is_offered_floor() {
    assert!(odds("d6/2 + 1", "").err.contains("floor("));
    assert_eq!(odds("d{0.5, 1} * 1.25", "").err, "");
}

#[test]
fn an_estimated_mean_has_its_bound_or_is_not_shown() {
    assert!(said("let a = d6!; if(a > 100, 10^15, a)", "--summary").contains("≈ 122.3568 on average"));
    assert!(said("2^(d2!cs2)", "--summary").contains("no known mean"));
    assert_eq!(odds("2^(d2!cs2)", "--json").json()["rolls"][0].get("mean_bound"), Some(&json!(null)));
    // The true mean is the variance of `d6!` and its squared mean, 266/25 + (21/5)^2.
    let deep = said("let a = d6!; a * a", "--summary --digits 30");
    let shown = deep.split("≈ ").nth(1).and_then(|rest| rest.split(' ').next()).unwrap();
    assert!("28.280000000000000000000000000000".starts_with(shown) && shown.len() >= 7, "{deep}");
}

#[test]
fn answers_share_a_table_only_if_they_are_of_one_kind() {
    let mixed = said(r#""hit": d20 >= 11; "damage": 2d6"#, "--at-least 7 --summary");
    assert!(mixed.starts_with("hit: 50.0000 % damage, at least 7: 58.3333 %"), "{mixed}");
    assert!(!said(r#""mine": 2d6; "yours": d12"#, "--summary").contains("edge"));
    assert!(said("2d6", "2d{1..6} --summary").contains("they have the same odds"));
}

#[test]
fn a_given_that_cannot_happen_spares_the_rest_of_a_sweep() {
    let sweep = "let n = (1..3); let a = d(n); a given a > 1";
    let answer = odds(sweep, "--json").json();
    assert_eq!([0, 1, 2].map(|roll| &answer["rolls"][roll]["given"]), ["0", "1/2", "2/3"]);
    assert_eq!(
        (&answer["rolls"][2]["mean"], &answer["notes"][0]["code"]),
        (&json!("5/2"), &json!("never-holds"))
    );
    assert_eq!(odds("let a = d1; a given a > 1", "--json").refusal(), (2, "never-holds".into()));
}

#[test]
fn a_choice_says_what_it_knows() {
    let peeks = "let mine = d10; let hole = d10; best(mine > hole, d10 > hole)";
    assert!(said(peeks, "").contains("chosen knowing “mine” and “hole”"));
    assert!(said(peeks, "--lang es").contains("«mine» y «hole»"));
    assert!(said("let mine = d10; best(mine > d10, d10 > d10)", "").contains("chosen knowing “mine”."));
}

#[test]
fn no_reading_has_square_brackets() {
    for text in [
        "if(chance(1/2), 2.5, -1.25)",
        "2 * (d4 + 1) - (d6 - d8) / (1 + 2)",
        "let f(n) = n + d6; f(f(2) * 2)",
    ] {
        for language in ["en", "es"] {
            assert!(!said(text, &format!("--summary --lang {language}")).contains('['), "{text}");
        }
    }
}

#[test]
fn a_mean_below_zero_is_drawn() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("bet.svg");
    let words =
        ["odds", "let p = (1..9); let s = (1..2); if(d10 <= p, s/2, -s/2)", "--plot", path.to_str().unwrap()];
    assert_eq!(finish(&mut command(&words), b"").status, 0);
    assert!(std::fs::read_to_string(path).unwrap().contains("\n-0.6\n"));
}
