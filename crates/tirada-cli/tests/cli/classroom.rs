//! The working, searches, percentiles and counted throws, as a person and a script get them.

use serde_json::json;

use crate::{assert_fits_a_terminal, assert_refused, json, run, run_in};

const MACHINES: &str = r#"'let machine = d{"A":500, "B":700, "C":800}; let faulty = chance(if(machine = "A", 3%, machine = "B", 4%, 2%)); given faulty; machine = "A"'"#;

#[test]
fn a_tree_is_data_and_is_worked_as_bayes_theorem() {
    let tree = &json(&format!("odds {MACHINES} --tree"))["rolls"][0]["tree"];
    assert_eq!(tree["stages"], json!(["machine", "faulty"]));
    assert_eq!(tree["leaves"][1], json!({"path": ["A", 1], "chance": "3/400", "result": 1, "holds": true}));
    assert_eq!(tree["leaves"][2], json!({"path": ["B", 0], "chance": "42/125", "result": 0, "holds": false}));
    let text = run(&format!("odds {MACHINES} --tree --lang es")).out;
    for piece in
        ["0,25 × 0,03 + 0,35 × 0,04 + 0,4 × 0,02", "Teorema de Bayes", "15/59", "no son independientes"]
    {
        assert!(text.contains(piece), "{piece} in {text}");
    }
    for question in [MACHINES, "dc+dc+dc+dc+dc+dc+dc --at-least 5", "d6+d6", "'let h = 3d3; has(h, 1)'"] {
        assert_fits_a_terminal(&format!("odds {question} --tree"));
    }
}

#[test]
fn words_stay_text_in_a_tree() {
    let (folder, question) =
        (tempfile::tempdir().unwrap(), r#"'let a = d{"<b>&", "```"}; let b = dc; b' --tree"#);
    let markdown = run_in(folder.path(), &format!("odds {question} --plot tree.svg --format markdown")).out;
    assert!(
        markdown
            .lines()
            .all(|line| line.starts_with("    ") || !line.contains("<b>") && !line.contains("```")),
        "{markdown}"
    );
    let svg = std::fs::read_to_string(folder.path().join("tree.svg")).unwrap();
    assert!(svg.contains("&lt;b&gt;&amp;") && svg.contains("<polyline") && !svg.contains("<b>"), "{svg}");
}

#[test]
fn a_search_takes_an_input_in_its_own_unit_and_any_answer() {
    let found = |line: &str| json(&format!("odds {line}"))["found"].clone();
    assert_eq!(
        found("--example birthdays --find PEOPLE=2..100 --reach 1/2"),
        json!({"name": "people", "value": 23})
    );
    assert_eq!(found("--example birthdays --find people=2..400 --reach 50% --of 2")["value"], 254);
    assert_eq!(
        found("--example two-events --find first=0%..100% --reach 60% --of 'at least one'")["value"],
        50
    );
    assert_eq!(found("--example two-events --find first=0,0..100 --reach 0,025")["value"], 12.5);
    assert_eq!(found("'let n = 1; (n)d6' --at-least 30 --find n=1..20 --reach 50%")["value"], 9);
    assert_eq!(found("'let p = 0.5; {10#chance(p)}' --find p=0%..100% --reach 2.5")["value"], 0.25);
}

#[test]
fn percentiles_and_the_normal_curve_are_data() {
    let roll = |line: &str| json(&format!("odds {line}"))["rolls"][0].clone();
    assert_eq!(
        roll("3d6 --percentile 10 --percentile 97,5%")["percentiles"],
        json!([{"percent": 10, "value": 7}, {"percent": 97.5, "value": 16}])
    );
    assert_eq!(
        roll("d2! --percentile 50 --percentile 60")["percentiles"],
        json!([{"percent": 50, "value": null}, {"percent": 60, "value": 3}])
    );
    assert!(run("odds '(1..50)d6' --percentile 50 --summary --format csv").out.ends_with(",175\n"));
    let normal =
        |question: &str| roll(&format!("{question} --explain --summary"))["chance"]["normal"].as_f64();
    assert!((normal("38dc --at-least 20").unwrap() - 0.435_565_745_798_579).abs() < 1e-12);
    assert_eq!(normal("'let n = 10; (n)d6' --at-least 40"), normal("10d6 --at-least 40"));
    assert_eq!(normal("4d6kh3 --at-least 15"), None);
    assert_eq!(roll("'factorial(20)'")["outcomes"][0]["exact"], "2432902008176640000");
}

#[test]
fn counts_go_with_the_outcomes_in_the_order_shown() {
    let roll = &json("odds --example fair-die --set sides=2 --observed 1,9")["rolls"][0];
    assert_eq!((&roll["fit"]["statistic"], &roll["fit"]["p"]), (&json!("32/5"), &json!("11/512")));
    assert_eq!(
        (&roll["outcomes"][1]["value"], &roll["outcomes"][1]["observed"]),
        (&json!("tails"), &json!(9))
    );
    assert!(run("odds d6 --observed 500 100 100 100 100 100").out.contains("only the approximation"));
}

#[test]
fn chances_that_cannot_hold_together_are_named() {
    for (settings, why) in [
        ("three-chances --set chance3=40", "B likelier than “A or B”"),
        ("three-chances --set kind3=3 --set chance3=5", "more than 100"),
        ("three-chances --set kind3=7 --set chance3=40", "do not settle"),
        ("three-chances --set kind3=7 --set chance3=30", "with another value"),
        ("two-stages --set share3=30", "do not add up"),
        ("two-stages --set name2=A", "Two names"),
        ("fair-price --set chance3=95", "more than 100"),
    ] {
        let refusal = run(&format!("odds --example {settings} --json"));
        assert_eq!(refusal.refusal(), (2, "values-clash".into()), "{settings}");
        assert!(refusal.err.contains(why), "{settings}: {}", refusal.err);
    }
}

#[test]
fn slips_are_refused() {
    assert_refused(&[
        ("odds 'let a = d20; let b = d20; a > b' --tree", 3, "too-many-leaves"),
        ("odds '(1..13)dc' --tree", 3, "too-many-trees"),
        ("odds 'let n = 1; (n)dc' --find n=1..5 --reach 9", 2, "not-reached"),
        ("odds 'let n = 1; (n)dc' --find n=5..1 --reach 2", 2, "bad-input"),
        ("odds 'let n = 1; (n)dc' --find n --reach 2", 2, "bad-search"),
        ("odds 'let n = 1; (n)dc' --find m=1..5 --reach 2", 2, "unknown-input"),
        ("odds 'let n = 1; (n)dc' --find n=1..5 --reach 50%", 2, "reach-is-a-mean"),
        ("odds 'let n = 1; (n)dc > 1' --find n=1..5 --reach 50", 2, "reach-is-a-chance"),
        ("odds 'let n = 1; (n)d(2..3)' --find n=1..5 --reach 3", 2, "search-in-sweep"),
        ("odds d6 --percentile 101", 2, "bad-percentile"),
        ("odds d6 --observed 7 12 8", 2, "wrong-counts"),
        ("odds dc --observed 0 0", 2, "no-throws-counted"),
        ("odds dc --observed 3 -1", 2, "bad-count"),
        ("odds d6! --observed 1 2", 2, "fit-of-an-estimate"),
        ("odds dc dc --observed 1 2", 2, "fit-of-several"),
    ]);
}
