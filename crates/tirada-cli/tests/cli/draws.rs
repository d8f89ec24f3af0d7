use serde_json::json;

use crate::{assert_fits_a_terminal, assert_refused, fed, json, run};

#[test]
fn a_plan_has_the_promised_fields() {
    let expected = json!({
        "options": 5, "sides": 2,
        "rule": {"throws_per_round": 3, "combinations": 8, "per_option": 1, "leftover": 3, "repeat": "3/8", "expected_throws": "24/5"},
        "best_round": {"throws_per_round": 4, "combinations": 16, "per_option": 3, "leftover": 1, "repeat": "1/16", "expected_throws": "64/15"},
        "optimal": {"expected_throws": "18/5"},
        "notes": [],
    });
    assert_eq!(json("plan 5"), expected);
    assert_eq!(json("plan A B C D E"), expected);
    assert_eq!(json("plan 2..12")["plans"][3]["optimal"], expected["optimal"]);
    let weighted = json("plan --weights 4 7 8");
    assert_eq!(weighted["chances"], json!(["4/19", "7/19", "8/19"]));
    assert_eq!(weighted["optimal"]["expected_throws"], "1538/513");
    let long = json("plan 1000003");
    assert!(long["optimal"]["expected_throws"].is_null() && long["optimal"]["at_most"].is_string());
}

#[test]
fn shortcuts_say_when_they_are_fair() {
    assert_eq!(
        json("shortcut count 4"),
        json!({"chances": ["1/8", "3/8", "3/8", "1/8"], "worst_ratio": "3", "notes": []})
    );
    assert!(run("shortcut bracket 8").out.contains("happens to be fair"));
    assert!(run("shortcut bracket 7").out.contains("unfair"));
}

#[test]
fn simulations_count_every_try_and_repeat_from_a_seed() {
    let shortcut = json("shortcut ladder 3 --simulate 4000 --seed a");
    let counts: Vec<u64> = serde_json::from_value(shortcut["simulation"]["counts"].clone()).unwrap();
    assert_eq!(counts.iter().sum::<u64>(), 4000);
    assert!(counts[2].abs_diff(2000) < 150);

    let dice = json("dice 2d6-d4 --at-least 5 --simulate 4000 --seed a");
    let observed = |row: &serde_json::Value| row["observed"].as_u64().unwrap();
    assert_eq!(dice["rolls"][0]["outcomes"].as_array().unwrap().iter().map(observed).sum::<u64>(), 4000);
    assert!(dice["rolls"][0]["simulation"]["favourable"].as_u64().unwrap().abs_diff(2000) < 150);
    assert_eq!(dice, json("dice 2d6-d4 --at-least 5 --simulate 4000 --seed a"));
}

/// These results are promised for every release.
#[test]
fn seeded_draws_never_change() {
    let five = "p0 p1 p2 p3 p4 --seed 2026";
    assert_eq!(json(&format!("shuffle {five}"))["order"], json!(["p0", "p4", "p1", "p2", "p3"]));
    assert_eq!(
        json(&format!("teams {five} --count 3"))["teams"],
        json!([["p0", "p2"], ["p4", "p3"], ["p1"]])
    );
    assert_eq!(json(&format!("teams {five} --size 2")), json(&format!("teams {five} --count 3")));
    assert_eq!(
        json(&format!("pick {five} --winners 4 --weights 1/4 1 1/2 1/2 1"))["winners"],
        json!(["p4", "p3", "p1", "p2"])
    );
}

#[test]
fn reserves_carry_on_the_same_draw() {
    assert_eq!(run("pick p0 p1 p2 p3 p4 --seed 2026 --winners 2 --reserves 2").out, "p0\np4\n\np1\np2\n");
    assert_eq!(run("pick p0 p1 p2 p3 p4 --seed 2026").out, "p0\n");
}

#[test]
fn three_tickets_win_one_prize_and_weight_zero_wins_none() {
    for seed in 0..12 {
        let mut winners: Vec<String> = run(&format!("pick Ana Ana Ana Luis --winners 2 --seed {seed}"))
            .out
            .lines()
            .map(Into::into)
            .collect();
        winners.sort();
        assert_eq!(winners, ["Ana", "Luis"]);
    }
    let by_face = |face| run(&format!("pick A B C --weights 1 0 2 --with d6 --throws {face}")).out;
    assert_eq!((1..=6).map(by_face).collect::<String>(), "A\nA\nC\nC\nC\nC\n");
    assert_eq!(json("shuffle A B C --weights 0 1 1")["notes"][0]["code"], "zero-weight");
}

#[test]
fn real_throws_given_at_once() {
    let drawn = |line: &str| {
        let answer = json(&format!("pick A B C {line}"));
        (answer["winners"].clone(), answer["throws_used"].as_u64().unwrap())
    };
    assert_eq!(drawn("--with coin --throws cruz,cruz,cara,sello"), (json!(["B"]), 4));
    assert_eq!(drawn("--with coin --throws HH,HT,TT,TH --bent"), (json!(["B"]), 8));
    assert_eq!(drawn("--with coin --throws HTT --winners 2"), (json!(["B", "C"]), 3));
    assert_eq!(drawn("--with d6 --throws 5"), (json!(["C"]), 1));
    assert_eq!(drawn("D E --with coin --throws THTH --method optimal"), (json!(["A"]), 4));
    assert_eq!(json("pick A B --with coin --throws HTT")["notes"][0]["code"], "unused-throws");
    assert!(run("pick A B C D E --with coin --throws TT").err.contains("at least 4 more"));
}

#[test]
fn prompts_explain_each_throw_and_allow_undoing() {
    let played = fed("pick A B C --with coin", "t\nt\nmaybe\nt\nundo\nheads\nt\n");
    assert_eq!((played.status, played.out.as_str()), (0, "B\n"));
    for said in [
        "average: 2.67",
        "TT → flip again",
        "is not heads or tails",
        "Undone: T",
        "it will be A or B",
        "HT → B",
    ] {
        assert!(played.err.contains(said), "{said} is not in {}", played.err);
    }
    let abandoned = fed("pick A B C --with coin --lang es", "cara\n");
    assert_eq!((abandoned.status, abandoned.out.as_str()), (2, ""));
}

#[test]
fn names_stay_text() {
    let names = "\u{1b}[31m|*red*<b>\n=SUM(A1)\n";
    assert_eq!(fed("shuffle --seed 2026", names).out, "=SUM(A1)\n\\u{1b}[31m|*red*<b>\n");
    assert!(
        fed("shuffle --seed 2026 --format csv", names).out.ends_with("1,'=SUM(A1)\n2,\\u{1b}[31m|*red*<b>\n")
    );
    assert!(
        fed("shuffle --seed 2026 --format markdown", names).out.contains(r"| \\u{1b}\[31m\|\*red\*\<b\> |")
    );
}

#[test]
fn flips() {
    let flips: Vec<String> = serde_json::from_value(json("flip --times 200")["flips"].clone()).unwrap();
    let count = |face| flips.iter().filter(|flip| *flip == face).count();
    assert!(count("H") > 0 && count("T") > 0 && count("H") + count("T") == 200);
    assert_eq!(run("flip --seed 2026 --lang es").out, "Cruz\n");
}

#[test]
fn text_fits_eighty_columns() {
    for line in [
        "plan 1",
        "plan 9",
        "plan 900 --with d20",
        "plan 2..30",
        "plan 9000000000000000000",
        "flip --times 2000",
    ] {
        assert_fits_a_terminal(line);
    }
    for shortcut in ["ladder 5 --simulate 100000", "count 300", "bracket 1000", "leftovers 1"] {
        assert_fits_a_terminal(&format!("shortcut {shortcut}"));
    }
}

#[test]
fn refusals() {
    assert_refused(&[
        ("plan 0", 2, "bad-count"),
        ("plan 2.5", 2, "bad-count"),
        ("plan 9..3", 2, "backward-range"),
        ("plan 2..5000", 3, "too-many-plans"),
        ("plan 99999999999999999999", 3, "number-too-large"),
        ("plan 3 --with d1", 2, "too-few-sides"),
        ("plan 3 --with spoon", 2, "bad-tool"),
        ("plan 3 --plot a.svg", 2, "no-chart"),
        ("shortcut ladder 1000000", 3, "too-many-options"),
        ("shortcut ladder 3 --simulate 99999999999999", 3, "too-much-work"),
        ("flip --times 99999999", 3, "too-many-flips"),
        ("pick A B C --winners 3 --reserves 1", 2, "too-few-entries"),
        ("pick A B C --winners 0", 2, "bad-count"),
        ("pick A B C --with coin --throws TT", 2, "too-few-throws"),
        ("pick A B C --with coin --throws HQ", 2, "no-such-flip"),
        ("pick A B C --with d6 --throws 7", 2, "no-such-face"),
        ("pick A B C --with d6 --bent", 2, "bent-die"),
        ("pick A B C --with coin --seed 1", 2, "conflict"),
        ("pick A B C --throws HH", 2, "missing-argument"),
        ("pick A B C --with coin --throws TT HT", 2, "forgotten-quotes"),
        ("pick 1..30 --seed spring raffle", 2, "forgotten-quotes"),
        ("teams A B --count 3", 2, "too-many-teams"),
    ]);
}
