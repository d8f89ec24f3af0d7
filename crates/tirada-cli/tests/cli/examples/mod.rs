//! The calculators: their files, their list, and the values that their inputs take.

mod cookbook;
mod values;

use std::collections::BTreeSet;
use std::fs;

use tirada_app::{Example, Language};

use crate::{assert_fits_a_terminal, assert_refused, fed, json, run};

const FOLDER: &str = "../tirada-app/examples";

#[test]
fn every_file_is_built_in_and_answers_alike_as_a_file_and_in_every_language() {
    let files = fs::read_dir(FOLDER).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let names = Example::all().map(|example| format!("{}.tirada", example.name));
    assert_eq!(files.collect::<BTreeSet<_>>(), names.collect());
    let ways = |answer: &serde_json::Value| -> Vec<serde_json::Value> {
        let rolls = answer["rolls"].as_array().unwrap().iter();
        rolls.flat_map(|roll| roll["outcomes"].as_array().unwrap()).map(|one| one["ways"].clone()).collect()
    };
    for Example { name, .. } in Example::all() {
        let built_in = json(&format!("odds --example {name} --lang es"));
        assert_eq!(
            json(&format!("odds --from {FOLDER}/{name}.tirada"))["rolls"],
            built_in["rolls"],
            "{name}"
        );
        for tag in Language::ALL[1..].iter().map(|language| language.tag()) {
            let translated =
                fed("odds --from - --json", &run(&format!("examples --text {name} --lang {tag}")).out);
            assert_eq!(ways(&translated.json()), ways(&built_in), "{name} in {tag}");
        }
        assert_fits_a_terminal(&format!("odds --example {name}"));
    }
}

#[test]
fn a_saved_file_with_its_spanish_in_comments_keeps_its_title() {
    let saved = "# Coins\n# es: Monedas\n# Some flips.\n# es: Unos lanzamientos.\n\nlet n = 2;  # Flips [1..9]\n\
        # es: Lanzamientos\n\"Heads\": (n)d2cs=1\n# es: \"Heads\" = \"Caras\"\n";
    let english: Vec<&str> = saved.lines().filter(|line| !line.starts_with("# es:")).collect();
    let answer = fed("odds --from -", saved).out;
    assert!(answer.contains("Coins") && answer.contains("Flips"), "{answer}");
    assert_eq!(answer, fed("odds --from -", &english.join("\n")).out);
}

/// Links and scripts hold these, so no word ever leaves the list.
#[test]
fn the_names_of_examples_and_inputs_stay() {
    for &language in Language::ALL {
        let line = |example: Example| {
            let question = tirada::question::Question::parse(&example.text(language)).unwrap();
            let inputs: Vec<&str> = question.inputs().iter().map(|input| input.name.as_str()).collect();
            format!("{} {}\n", example.name, inputs.join(" "))
        };
        assert_eq!(Example::all().map(line).collect::<String>(), include_str!("names.txt"));
    }
}

#[test]
fn a_search_finds_words_of_either_language_without_their_accents() {
    let found = |words: &str| -> Vec<String> {
        let list = run(&format!("examples {words} --format csv")).out;
        list.lines().skip(1).map(|line| line.split(',').nth(1).unwrap().into()).collect()
    };
    assert_eq!(found("CUMPLEANOS"), ["birthdays"]);
    assert_eq!(found("monty hall"), ["three-doors"]);
    assert_eq!(
        found("board games"),
        ["risk", "five-dice", "score-card", "pig", "shut-the-box", "monopoly", "snakes-and-ladders", "craps"]
    );
    assert_eq!(found("").len(), Example::all().count());
    assert!(run("odds --example birthdys").err.contains("Try: birthdays"));
    assert!(run("odds --example yahtzee").err.contains("Try: five-dice"));
    assert_refused(&[("examples zzz", 2, "no-example-found"), ("roll --example zzz", 2, "unknown-example")]);
}

#[test]
fn a_percentage_is_read_however_it_is_written() {
    let chance = |value: &str| {
        json(&format!("odds --example two-events --set second=100 --set first={value}"))["rolls"][0]["mean"]
            .clone()
    };
    for value in ["12.5", "12,5", "12.5%", "12,500", "1/8"] {
        assert_eq!(chance(value), "1/8", "{value}");
    }
}

#[test]
fn a_value_that_does_not_suit_is_refused_in_plain_words() {
    for (settings, words) in [
        ("urn taken=11", "taken will not do. It can be at most 10. That comes from “Balls in the urn”."),
        ("urn balls=2..5", "Set red too, since its usual value, 4, will not do now. It can be at most 2."),
        ("urn balls=0", "balls will not do. It must be at least 1."),
        ("urn balls=1,000", "Type a whole number"),
        ("urn balls=2.5", "Type a whole number"),
        ("urn balls=1000%", "Type a whole number"),
        ("urn balls=", "Type a whole number"),
        ("urn back=2", "0 (stays out), 1 (is put back)"),
        ("urn balls=20..10", "starts at its lower end"),
        ("urn balls=10..11 red=1..2 taken=3..4", "Only two values"),
        ("birthdays people=1..100 days=1..100", "1000 cases"),
        ("two-events first=101", "at most 100"),
        ("two-events first=half", "Type a percentage"),
    ] {
        let refused = run(&format!("odds --example {}", settings.replace(' ', " --set ")));
        assert_eq!(refused.status, 2 + i32::from(words == "1000 cases"), "{settings}");
        assert!(refused.err.replace('\n', " ").contains(words), "{settings}: {}", refused.err);
    }
    assert!(
        fed("odds --from - --set n=1,500", "let n = 2; n").err.replace('\n', " ").contains("1500 or 1,5")
    );
}

#[test]
fn brackets_that_hold_no_rule_are_a_label_and_a_text_alone_is_never_held_to_one() {
    assert!(
        fed("odds --from - --set n=1..5", "let n = 2; # Weight [kg]\nn + d2").out.contains("Weight [kg]")
    );
    assert_eq!(fed("odds --from - --json", "let n = 5; # Dice [1..3]\nn").json()["rolls"][0]["mean"], "5");
}

#[test]
fn a_calculator_answers_in_its_own_words() {
    let text = run("odds --example lottery").out.replace('\u{a0}', " ");
    for line in ["A lottery", "The jackpot: one in 13 983 816", "Any prize: 1.8638 %, one in 53.66"] {
        assert!(text.lines().any(|one| one == line), "{line}: {text}");
    }
    assert!(!text.contains("draw"), "{text}");
}
