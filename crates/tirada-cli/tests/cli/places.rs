//! People put into places, and the saved results that the next draw avoids.

use std::collections::BTreeSet;
use std::fs;

use serde_json::{Value, json};

use crate::arrangements::{CLASS, THREE, folder_with, sample, with_names};
use crate::{assert_fits_a_terminal, assert_refused, json, run, run_in};

const NEW_PAIRS: &str = "teams A B C D E F --size 2 --not-with old --odds --json";

fn with_old(text: &str, line: &str) -> Value {
    run_in(folder_with(&[("old", text)]).path(), line).json()
}

#[test]
fn a_saved_result_bars_the_same_partners_however_it_is_written() {
    let written = [
        &sample("teams-1.csv"),
        &sample("bracket-1.csv"),
        "\u{feff}Monday\n\nEquipo;Puesto;Nombre;Fecha y hora\n1;1;a;2027-01-08\n1;2;B;\n;;;\n2;1;C;\n2;2;D;\n3;1;E;\n3;2;F;\n",
        "Student,Topic\nA,x\nB,X\nC,y\nD,y\nE,z\nF,z\n",
        "A\tx\nB\tx\nC\ty\nD\ty\nE\tz\nF\tz\n",
        "1,A\n1,B\n2,C\n2,D\n3,E\n3,F\n",
        "team,name\n1,A\n1,B\n2,C\n2,D\nteam,name\n1,E\n1,F\n2,A\n2,B\n",
        "A,B\nC,D\nE,F\n",
        "Team 1,Team 2,Team 3\nA,C,E\nB,D,F\n",
        "A\nB\n\nC\nD\n\nE\nF\n",
        "giver,receiver\nA,B\nC,D\nF,E\n",
        r#"{"teams": [["A", "B"], ["C", "D"], ["E", "F"]]}"#,
        r#"{"matches": [["G", null], ["A", "B"], ["C", "D"], ["E", "F"]]}"#,
        r#"{"rounds": [[["A", "B"], ["C", "D"]], [["E", "F"]]]}"#,
    ];
    // Of the 15 ways to pair six people, 8 share no pair with a given one.
    for text in written {
        assert_eq!(with_old(text, NEW_PAIRS)["arrangements"], "8", "{text}");
    }
    let after_a_league =
        with_old(&sample("league-1.csv"), "teams A B C D E F G H --size 2 --not-with old --odds --json");
    assert_eq!(after_a_league["arrangements"], "24");
}

#[test]
fn a_file_that_would_bar_nobody_stops_the_draw() {
    for (text, code) in [
        ("A\nB\nC\n", "not-places"),
        (r#"{"winners": ["A"]}"#, "not-places"),
        ("A,B\nA,C\nD,B\n", "not-places"),
        ("name,team\nA,1\nB,\n", "half-a-place"),
        ("A\tx\nC\ty\n\nB\tx\nD\ty\n", "blocks-of-columns"),
        ("name,team\nA,1\nB,1\nA,2\nC,2\n", "draws-run-together"),
        ("name,team,team 2\nA,1,1\nB,1,2\n", "draws-side-by-side"),
        ("name,thing,week 2\nA,x,y\nB,x,x\nC,y,x\n", "draws-side-by-side"),
        ("name,team\nA,1\nB,2\n", "in-doubt"),
        ("name,team\nZoe,1\nYago,1\n", "in-doubt"),
    ] {
        assert_eq!(
            run_in(folder_with(&[("old", text)]).path(), NEW_PAIRS).refusal(),
            (2, code.into()),
            "{text}"
        );
    }
}

#[test]
fn nobody_gets_the_thing_of_any_saved_result_again() {
    let chores = "--to Dishes Floor Bins";
    let drawn = ["text", "csv", "json"].map(|format| {
        with_names(&folder_with(&[]), "assign", &THREE, &format!("{chores} --format {format}")).out
    });
    for text in drawn.into_iter().chain(["assigned-1.csv", "assigned-on-the-page-1.csv"].map(sample)) {
        let folder = folder_with(&[("old", &text)]);
        let odds =
            with_names(&folder, "assign", &THREE, &format!("{chores} --never-from old --odds --json")).json();
        assert_eq!((&odds["arrangements"], &odds["notes"]), (&json!("2"), &json!([])), "{text}");
    }
    // These first lines are no headers.
    for (old, line) in [
        ("A\tTable\nB\tRoom\n", "assign A B --to Table Room"),
        ("Team A\tTable 1\nTeam B\tTable 2\n", "assign 'Team A' 'Team B' --to 'Table 1' 'Table 2'"),
    ] {
        assert_eq!(with_old(old, &format!("{line} --never-from old --odds --json"))["arrangements"], "1");
    }
    let near = folder_with(&[("old", "name,thing\nA,Dishes.\nB,Floor\n")]);
    assert_eq!(
        run_in(near.path(), "assign A B --to Dishes Floor --never-from old --json").refusal().1,
        "in-doubt"
    );
    let changed = with_old("name,thing\nA,x\nB,w\nZoe,y\n", "assign A B --to x y --never-from old --json");
    assert_eq!(changed["assigned"], json!([{"name": "A", "thing": "y"}, {"name": "B", "thing": "x"}]));
    assert_eq!([&changed["notes"][0]["code"], &changed["notes"][1]["code"]], ["people-left", "things-gone"]);
}

#[test]
fn things_come_from_a_file_with_their_places() {
    let folder =
        folder_with(&[("t.csv", "Topics\n\nTema;Plazas\nx;2,0\ny;0\nz;1\n"), ("t.txt", "Topic\nx\ny\n")]);
    let odds = run_in(
        folder.path(),
        "assign A B C --to-from t.csv --to-column tema --places-column plazas --odds --json",
    );
    assert_eq!(odds.json()["arrangements"], "3");
    for (line, code) in [
        ("--to-from t.txt", "in-doubt"),
        ("--to-from t.csv --to-column tema", "in-doubt"),
        ("--to t.txt", "thing-is-file"),
    ] {
        assert_eq!(run_in(folder.path(), &format!("assign A B {line} --json")).refusal(), (2, code.into()));
    }
    assert_eq!(
        run_in(folder.path(), "assign A B --to-from t.txt --to-column topic --odds --json").json()["arrangements"],
        "2"
    );
}

#[test]
fn rules_that_cannot_be_kept_name_the_few_that_clash() {
    for (line, reason) in [
        (
            "assign A B C --to x y z --never A x --never B x --never C x",
            "somebody must have x, and nobody may",
        ),
        ("assign A B C D E --to x y --apart A B --apart B C --apart D E --apart A C", "these 3 clash"),
        ("bracket A B C D --apart A B C", "A, B and C must be apart, which takes 3 matches"),
        (
            &format!("teams {CLASS} --count 4 --balance-column skill --within 0"),
            "differ by 2 in the closest teams",
        ),
    ] {
        let refused = run(line);
        assert!(
            refused.status == 2 && refused.err.replace('\n', " ").contains(reason),
            "{line}: {}",
            refused.err
        );
    }
    assert_refused(&[
        ("assign A B --to x x", 2, "repeated-thing"),
        ("assign A B --to x y --never A z", 2, "unknown-thing"),
        ("bracket A", 2, "no-opponent"),
        ("league A A B", 2, "repeated-person"),
        ("league 1..1001", 3, "league-too-large"),
    ]);
}

#[test]
fn the_closest_teams_show_their_sums() {
    let gap = folder_with(&[("l.csv", "name,skill\nA,1\nB,\n")]);
    assert_eq!(
        run_in(gap.path(), "teams --from l.csv --count 2 --balance-column skill --json").refusal().1,
        "missing-number"
    );
    let drawn = json(&format!("teams {CLASS} --count 2 --balance-column skill"));
    assert_eq!((&drawn["within"], &drawn["sums"]), (&json!("0"), &json!(["20", "20"])));
}

#[test]
fn a_bracket_is_a_sheet_in_a_terminal_and_a_picture_in_a_file() {
    let folder = folder_with(&[("l.csv", "name,rank\n<A>,1\nB,2\nC,\n")]);
    let drawn = run_in(folder.path(), "bracket --from l.csv --column name --rank-column rank --plot b.svg");
    assert!(drawn.out.contains("(1) <A> ──┐") && drawn.out.contains("(bye) ────┘"), "{}", drawn.out);
    assert!(fs::read_to_string(folder.path().join("b.svg")).unwrap().contains("(1) &lt;A&gt;"));
    let rated =
        run_in(folder.path(), "bracket --from l.csv --column name --rank-column rank --highest-first --json");
    assert_eq!(rated.json()["matches"], json!([["B", null], ["<A>", "C"]]));
    assert_fits_a_terminal("bracket 1..1000");
}

#[test]
fn a_league_s_csv_has_every_pair_once_each_way() {
    let csv = run("league A B C D E --twice --format csv").out;
    let matches: BTreeSet<_> = csv.lines().skip(1).map(|line| line.split_once(',').unwrap().1).collect();
    assert_eq!((csv.lines().count(), matches.len()), (21, 20));
}

#[test]
fn each_group_has_its_own_winners_and_its_own_namesakes() {
    let list = "name,class,tickets\nAna,3A,1\nAna,3B,1\nBea,3a,0\nAna,3A,2\nCris,3B,0\n";
    let line = "pick --from old --column name --weight-column tickets --per class";
    let expected = json!([{"group": "3A", "winners": ["Ana"], "reserves": []}, {"group": "3B", "winners": ["Ana"], "reserves": []}]);
    assert_eq!(with_old(list, &format!("{line} --json"))["groups"], expected);
    let folder = folder_with(&[("old", list), ("gap", "name,class\nAna,3A\nBea,\n")]);
    let csv = run_in(folder.path(), &format!("{line} --prize Pen --format csv")).out;
    assert_eq!(run_in(folder.path(), line).out, "Ana\t3A\twinner\nAna\t3B\twinner\n");
    assert_eq!(csv, "role,place,name,group,prize\nwinner,1,Ana,3A,Pen\nwinner,1,Ana,3B,Pen\n");
    assert_eq!(run_in(folder.path(), &format!("{line} --reserves 1 --json")).refusal().1, "group-too-small");
    assert_eq!(
        run_in(folder.path(), "pick --from gap --column name --per class --json").refusal().1,
        "missing-group"
    );
}

#[test]
fn an_empty_tier_comes_last_either_way() {
    for (flag, order) in [("", ["B", "C", "A"]), (" --highest-first", ["C", "B", "A"])] {
        let line = format!("shuffle --from old --column name --tier-column points --json{flag}");
        let drawn = with_old("name,points\nA,\nB,4\nC,10.5\n", &line);
        assert_eq!((&drawn["order"], &drawn["tiers"][2]), (&json!(order), &Value::Null));
    }
}

#[test]
fn envelopes_with_wishes_have_one_size_and_no_plain_text() {
    let folder = folder_with(&[("l.csv", "name,wish\nAna,<b>a very long wish</b>\nBea,\nCris,tea\n")]);
    let line = "santa --from l.csv --column name --show-column wish --message Friday --out gifts --json";
    assert_eq!(run_in(folder.path(), line).json()["envelopes"], 3);
    let read = |name: &str| fs::read_to_string(folder.path().join("gifts").join(name)).unwrap();
    let envelopes = ["Ana.html", "Bea.html", "Cris.html"].map(read);
    let spelled =
        |text: &str| text.chars().map(|c| format!("&#x{:06X};", u32::from(c))).collect::<Vec<_>>().concat();
    assert!(envelopes.iter().all(|one| one.len() == envelopes[0].len()
        && one.contains(&spelled("Friday"))
        && !one.contains("wish")));
    let giver =
        read("pairs.csv").lines().skip(1).position(|line| line.ends_with(",Cris,wish: tea,Friday")).unwrap();
    assert!(envelopes[giver].contains(&spelled("wish: tea")));

    let folder = folder_with(&[("old", &sample("pairs-with-wishes-1.csv"))]);
    assert_eq!(
        with_names(&folder, "santa", &THREE, "--never-from old --odds --json").json()["arrangements"],
        "1"
    );
}
