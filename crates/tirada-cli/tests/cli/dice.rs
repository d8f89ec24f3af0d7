use serde_json::json;

use crate::{assert_fits_a_terminal, assert_refused, command, finish, json, run, run_in};

#[test]
fn json_has_the_promised_fields() {
    let outcome = |value, ways, decimal| json!({"value": value, "ways": ways, "decimal": decimal});
    let expected = json!({
        "rolls": [{
            "name": "2d2", "total": "4", "min": 2, "max": 4, "median": 3, "modes": [3], "mean": "3",
            "variance": "1/2", "truncated": null,
            "chance": {"favourable": "3", "probability": "3/4", "decimal": 0.75, "one_in": "4/3"},
            "outcomes": [outcome(2, "1", 0.25), outcome(3, "2", 0.5), outcome(4, "1", 0.25)],
        }],
        "notes": [],
    });
    assert_eq!(json("dice 2d2 --at-least 3"), expected);
    assert_eq!(json("dice 2d6 --summary")["rolls"][0].get("outcomes"), None);
    assert_eq!(json("dice 2d6 d12")["versus"], json!({"first": "1/2", "tie": "1/12", "second": "5/12"}));
    assert_eq!(json("dice 2d2 --view at-most")["rolls"][0]["outcomes"][1]["at_most"]["ways"], "3");
}

#[test]
fn each_condition() {
    for (condition, probability) in [
        ("--exactly 7", "1/6"),
        ("--at-least 10", "1/6"),
        ("--at-most 4", "1/6"),
        ("--more-than 10", "1/12"),
        ("--less-than 4", "1/12"),
        ("--between 6 8", "4/9"),
        ("--between -9 -3", "0"),
        ("--at-least -3", "1"),
    ] {
        assert_eq!(json(&format!("dice 2d6 {condition}"))["rolls"][0]["chance"]["probability"], probability);
    }
    assert!(json("dice 2d6 --exactly 13")["rolls"][0]["chance"]["one_in"].is_null());
    assert!(!run("dice 2d6 --exactly 13").out.contains("one in"));
}

#[test]
fn text_fits_eighty_columns() {
    for line in [
        "dice 2d6 --exactly 7 --explain",
        "dice d12+d20 --at-least 20 --explain",
        "dice 100d100 --at-least 6000 --explain",
        "dice 1000d6 --between 3400 3500 --explain --digits 40",
        "dice 30d6+30d8-200 900d6 40d100 --at-most 3000 --view at-most",
        "dice 100d6 100d8 --exactly 400",
        "dice 91d6 92d6 93d6 94d6 --exactly 300",
        "dice d100000-9000000000000000",
    ] {
        assert_fits_a_terminal(line);
    }
}

#[test]
fn folded_rows_still_add_up_and_all_unfolds_them() {
    let rows = |line: &str| -> Vec<u64> {
        let text = run(line).out;
        let chart = text.lines().skip_while(|line| !line.contains("Chance"));
        chart.filter_map(|line| line.split_once('/')?.0.rsplit(' ').next()?.parse().ok()).collect()
    };
    for (roll, outcomes, total) in
        [("14d6", 71, 6u64.pow(14)), ("3d1000-2000", 2998, 10u64.pow(9)), ("d333", 333, 333)]
    {
        let (folded, all) =
            (rows(&format!("dice {roll} --at-least 53")), rows(&format!("dice {roll} --all")));
        assert!(folded.len() < 45, "{roll}");
        assert_eq!(
            (folded.iter().sum::<u64>(), all.iter().sum::<u64>(), all.len()),
            (total, total, outcomes)
        );
    }
}

#[test]
fn rows_of_spaced_totals_each_hold_as_many() {
    let text = run("dice 3*d60").out;
    let ways: Vec<&str> =
        text.lines().filter_map(|line| line.split_once("/60 ")?.0.rsplit(' ').next()).collect();
    assert_eq!(ways, ["2"; 30], "{text}");
}

#[test]
fn long_counts_are_whole_under_all() {
    let total = json("dice 300d6 --summary")["rolls"][0]["total"].as_str().unwrap().to_string();
    assert!(run("dice 300d6 --summary").out.contains("(234 digits)"));
    assert!(run("dice 300d6 --summary --all").out.replace([' ', '\n'], "").contains(&total));
}

#[test]
fn a_roll_stays_text_in_csv() {
    let csv = finish(&mut command(&["dice", "--format", "csv", "--", "-d2"]), b"").out;
    assert_eq!(csv, "roll,value,ways,total,decimal\n'-d2,-2,1,2,0.5\n'-d2,-1,1,2,0.5\n");
}

#[test]
fn a_roll_that_is_offered_is_read_out() {
    let flat = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    for language in ["en", "es"] {
        for (line, fix) in [
            ("dice d20 +5", "d20+5"),
            ("dice d20 -1d4", "d20-1d4"),
            ("roll (2d6", "(2d6)"),
            ("dice 5d10cs>7", "5d10cs>=7"),
        ] {
            let answer = run(&format!("dice {fix} --lang {language}")).out;
            let reading = flat(answer.split("\n\n").next().unwrap().split_once('\n').unwrap().1);
            let said = flat(&run(&format!("{line} --lang {language}")).err);
            assert!(said.ends_with(&reading), "{said} lacks {reading}");
        }
    }
}

#[test]
fn a_condition_that_says_nothing_about_a_test_does_not_hide_its_chance() {
    for (condition, headline) in
        [("--exactly 7", "55.0000 %"), ("--at-most 9", "55.0000 %"), ("--exactly 0", "45.0000 %")]
    {
        let out = run(&format!("dice d20+5>=15 {condition}")).out;
        assert!(out.lines().next().unwrap().contains(headline), "{out}");
    }
    let answer = json("dice d20+5>=15 --exactly 7");
    assert_eq!(answer["notes"][0]["code"], "condition-on-test");
    assert_eq!(answer["rolls"][0]["chance"]["decimal"], 0.0);
}

#[test]
fn a_plot_keeps_its_whole_title_and_every_name() {
    let folder = tempfile::TempDir::new().unwrap();
    let words = |line: &str| {
        assert_eq!(run_in(folder.path(), &format!("{line} --plot a.svg")).status, 0);
        let svg = std::fs::read_to_string(folder.path().join("a.svg")).unwrap();
        let picture = roxmltree::Document::parse(&svg).unwrap();
        let texts = picture.descendants().filter(|node| node.has_tag_name("text"));
        texts.filter_map(|node| node.text()).map(str::trim).collect::<String>()
    };
    let long = ["d4"; 40].join("+");
    assert!(words(&format!("dice {long}")).contains(&long));
    for line in ["dice (1..60)d10cs>=8 --at-least 3", "dice (1..40)d10cs>=8"] {
        let shown = words(line);
        assert!((1..=40).all(|count| shown.contains(&format!("{count}d10cs>=8"))), "{shown}");
    }
}

#[test]
fn the_plot_is_an_svg_with_the_favourable_bars_set_apart() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(run_in(folder.path(), "dice 2d6 --at-least 10 --summary --plot a.svg --lang es").status, 0);
    let svg = std::fs::read_to_string(folder.path().join("a.svg")).unwrap();
    let picture = roxmltree::Document::parse(&svg).unwrap();
    let filled = |colour| picture.descendants().filter(|node| node.attribute("fill") == Some(colour)).count();
    assert_eq!((filled("#0072B2"), filled("#B0BAC8")), (3, 8));
    assert!(svg.contains("2d6, al menos 10"));
}

#[test]
fn refusals() {
    assert_refused(&[
        ("dice 2d0", 2, "no-sides"),
        ("dice d20 +5", 2, "split-roll"),
        ("dice d20 -1", 2, "split-roll"),
        ("dice 2d6 -1d4", 2, "dashed-roll"),
        ("dice 2d6 --exactly seven", 2, "bad-target"),
        ("dice 2d6 --between 9 5", 2, "backward-range"),
        ("dice 2d6 --plot a.png", 2, "plot-not-svg"),
        ("dice 2d6 --exactly 99999999999999999999", 3, "number-too-large"),
        ("dice 1000000d1000000", 3, "too-many-outcomes"),
        ("dice 100000d6 --exact", 3, "too-much-memory"),
        ("dice 20000d6 --time-limit 0.001", 3, "too-much-work"),
        ("dice 2d6 --plot no/such/folder.svg", 4, "cannot-write"),
    ]);
}

#[test]
fn a_refusal_counts_its_span_in_characters() {
    let error: serde_json::Value = serde_json::from_str(&run("dice 1−2d0 --json").err).unwrap();
    assert_eq!(error["error"]["span"], json!({"start": 2, "end": 5}));
    assert_eq!(error["error"]["fixes"], json!(["1−2d6"]));
}
