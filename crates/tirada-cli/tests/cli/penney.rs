use serde_json::json;

use crate::{assert_fits_a_terminal, assert_refused, fed, json, run};

#[test]
fn odds_have_the_promised_fields() {
    let expected = json!({
        "players": [{"pattern": "HHH", "wins": "1/8", "waits_alone": "14"}, {"pattern": "THH", "wins": "7/8", "waits_alone": "8"}],
        "tie": "0", "never": "0", "mean": "7", "variance": "22", "notes": [],
    });
    for spelling in ["HHH THH", "h-h-h t-h-h", "CCC XCC", "cara-cara-cara sello,cara,cara"] {
        assert_eq!(json(&format!("penney odds {spelling}")), expected);
    }
    let endless = json("penney odds HT TH --heads 1");
    assert_eq!(
        (&endless["never"], &endless["mean"], &endless["players"][0]["waits_alone"]),
        (&json!("1"), &json!(null), &json!(null))
    );
    let cards = json!({
        "players": [{"pattern": "BB", "wins": "28/165"}, {"pattern": "RBR", "wins": "13/33"}],
        "tie": "24/55", "mean_tricks": "356/165", "notes": [],
    });
    assert_eq!(json("penney odds NN RNR --cards --red 7 --black 4"), cards);
}

#[test]
fn each_kind_of_game() {
    for (line, wins) in [
        ("HHH THH --heads 0,8", "64/125"),
        ("66 123 1111 --sides 6", "222/271"),
        ("12,12 1,2 --sides 12", "12/25"),
        ("acgt GACG TATA --symbols A=3 C=2 G=2 T=3", "643317/2879462"),
        ("BBB RBB --roulette american --green wildcard", "900/6859"),
        ("BBB RBB --roulette american --green restart", "109/722"),
        ("BGR RBG --roulette american", "95/271"),
        ("BBB RBB --roulette european --green skip", "1/8"),
        ("BBB RBB --cards --score first", "2/17"),
    ] {
        assert_eq!(json(&format!("penney odds {line}"))["players"][0]["wins"], wins, "{line}");
    }
}

#[test]
fn strategy_in_json() {
    assert_eq!(json("penney reply 111 --sides 6")["replies"], json!(["211", "311", "411", "511", "611"]));
    assert_eq!(
        json("penney opening 4"),
        json!({"second_wins": "9/14", "openings": ["HTHH", "THTT"], "complete": true, "notes": []})
    );
    assert_eq!(json("penney opening 200")["complete"], false);
    let table = json("penney table --matrix");
    assert_eq!(
        table["rows"][0],
        json!({"first": "HHH", "replies": ["THH"], "wins": "7/8", "first_wins": "1/8", "tie": "0"})
    );
    assert_eq!(
        (&table["matrix"]["wins"][0][4], &table["matrix"]["wins"][4][0]),
        (&json!("7/8"), &json!("1/8"))
    );
    assert_eq!(json("penney reply BRB --cards --score cards")["replies"], json!(["RRB"]));
}

#[test]
fn spanish_text_has_spanish_letters() {
    assert!(run("penney odds HHH THH --lang es").out.starts_with("CCC contra XCC: gana XCC, 7 a 1"));
    assert!(run("penney odds BGR RBG --roulette european --lang es").out.starts_with("NVR contra RNV"));
}

#[test]
fn readings_of_green_stand_side_by_side_unless_one_is_chosen() {
    assert!(run("penney odds BBB RBB --roulette american").out.contains("Wildcard"));
    assert!(!run("penney odds BBB RBB --roulette american --green skip").out.contains("Wildcard"));
}

#[test]
fn a_match_keeps_its_score_and_repeats_from_a_seed() {
    let played = fed("penney play --seed 1 --json", "what\nHHH\n\n998\nq\n");
    let score = played.json();
    assert_eq!((&score["games"], &score["players"][1]["pattern"]), (&json!(1000), &json!("THH")));
    assert!(score["players"][1]["games_won"].as_u64().unwrap().abs_diff(875) < 40);
    assert!(
        played.err.contains("is not heads or tails")
            && played.err.contains("Exact chances: 12.5000 %, 87.5000 %")
    );
    assert_eq!(
        json("penney odds HHH THH --simulate 1000 --seed 1")["simulation"]["wins"][1],
        score["players"][1]["games_won"]
    );

    let second = fed("penney play --second --cards --json", "BB\nBBB\n");
    assert!(second.err.contains("The computer opens with") && second.err.contains("must have 3 letters"));
    assert_eq!(second.json()["players"][1]["pattern"], "BBB");
    assert_eq!(json("penney play RRB BRR --roulette european")["games"], 1);
}

#[test]
fn text_fits_eighty_columns() {
    let long = format!("odds {} T{} --explain", "H".repeat(300), "HT".repeat(150));
    for line in [
        &long,
        "odds HHT HTH THH --explain --simulate 100000 --heads 3/7",
        "odds BBR RBB --roulette european --explain",
        "odds BBR RBB --cards --score cards --explain",
        "odds HT --heads 0",
        "reply 1,1,1 --sides 20",
        "opening 12",
        "opening 500",
        "table 4 --matrix",
        "table 8 --matrix",
        "table --cards --matrix",
        "table 2 --sides 6",
        "play HHH",
    ] {
        assert_fits_a_terminal(&format!("penney {line}"));
    }
}

#[test]
fn refusals() {
    assert_refused(&[
        ("penney", 2, "missing-command"),
        ("penney odds HHQ THH", 2, "no-such-flip"),
        ("penney odds RGB BRR --roulette american --green wildcard", 2, "green-in-pattern"),
        ("penney odds RH BR --cards", 2, "no-such-colour"),
        ("penney odds AB AZ --symbols A=1 B=1", 2, "no-such-symbol"),
        ("penney odds AB --symbols A=1 a=1", 2, "repeated-symbol"),
        ("penney odds AB --symbols A B", 2, "symbol-without-weight"),
        ("penney odds HH TH --heads 1.2", 2, "not-a-chance"),
        ("penney odds RB BR --cards --heads 1/3", 2, "conflict"),
        ("penney odds HH TH --heads 1/3 --green skip", 2, "conflict"),
        ("penney odds HH TH --red 3", 2, "missing-argument"),
        ("penney odds RB BR RR --cards", 2, "cards-need-two"),
        ("penney odds RB BR --cards --red 0 --black 0", 2, "empty-deck"),
        ("penney odds RB BR --cards --red 90000 --black 90000", 3, "too-much-memory"),
        ("penney odds HT TH --heads 1 --simulate 5", 2, "never-ends"),
        ("penney opening 0", 2, "bad-count"),
        ("penney table 60", 3, "search-too-long"),
        ("penney opening 60 --heads 3/5", 3, "search-too-long"),
        ("penney play HH TT --second", 2, "play-patterns"),
    ]);
}
