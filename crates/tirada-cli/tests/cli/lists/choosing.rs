//! What an organiser chooses without changing the file, and the files and columns that rules read.

use std::fs;

use serde_json::json;

use super::{assert_file_refused, read, readings, summary};
use crate::{Run, assert_refused, json, run_in};

const CLUB: &str = "Name,Age,Paid,Phone\nAna,20,Sí,555 01\nBea,,no,555 02\nEva,17,SI,=555\n,3,no,\n";

/// Runs a line in a folder with these files.
fn among(files: &[(&str, &str)], line: &str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    run_in(folder.path(), line)
}

#[test]
fn only_the_rows_that_pass_every_test_enter() {
    let only = |tests: &str| read(&format!("a.csv --column name --where {tests}"), CLUB);
    assert_eq!(only("paid=si"), "Ana 1/2 | Eva 1/2 | 3:filtered | 5:filtered");
    assert_eq!(only("name!="), "Ana 1/3 | Bea 1/3 | Eva 1/3 | 5:filtered");
    for tests in ["age>=18", "age>17", "age=20.0", "paid!=no --where age!=17"] {
        assert!(only(tests).starts_with("Ana 1 |"), "{tests}");
    }
    assert!(only("age<=17 --where 3=sí").starts_with("Eva 1 |"));
    for (tests, code, says) in [
        ("paid", "not-a-filter", "Paid=yes"),
        ("paid=yes", "filtered-away", "Sí; no"),
        ("age<old", "filter-needs-a-number", "old"),
        ("paid>1", "filter-meets-a-word", "line 2"),
        ("owes=1", "no-such-column", "3 = Paid"),
    ] {
        assert_file_refused(&format!("a.csv --column name --where {tests}"), CLUB, (2, code), says);
    }
}

#[test]
fn whoever_is_excepted_must_be_in_the_list() {
    assert_eq!(
        summary(&json("list Peña Pena Eva Eva --except pena --except EVA")),
        "Peña 1 | 2:excepted | 3:excepted | 4:excepted | note:one-entry"
    );
    assert_eq!(summary(&json("list A B C --weights 1 5 3 --except b")), "A 1/4 | C 3/4 | 2:excepted");
    assert_eq!(summary(&json("list 01..09 --except 3 --except 5..8")), "01 1/4 | 02 1/4 | 04 1/4 | 09 1/4");
    assert_refused(&[
        ("list Ana Bea --except Beatriz", 2, "nobody-to-except"),
        ("list 1..9 --except 10", 2, "nobody-to-except"),
    ]);
    let (namesakes, line) = ("Name,Id\nAna,a\nAna,b\nEva,e", "a.csv --column name --id-column id --except");
    assert_eq!(readings(&format!("{line} ana"), namesakes), ["--keep 2", "--keep 3"]);
    for choice in ["ana --keep 2", "b"] {
        assert_eq!(read(&format!("{line} {choice}"), namesakes), "Ana 1/2 | Eva 1/2 | 3:excepted");
    }
}

#[test]
fn past_winners_come_from_any_list_or_saved_result() {
    let draw = "pick =Ana Bea Cruz Dani --winners 2 --reserves 1 --seed 2";
    let winners = json(draw)["winners"].clone();
    assert!(winners.as_array().unwrap().contains(&json!("=Ana")), "{winners}");
    let saved = |format: &str| crate::run(&format!("{draw} --format {format}")).out;
    let typed =
        format!("Staff\nName\n{}\n{}\nGone", winners[0].as_str().unwrap(), winners[1].as_str().unwrap());
    for (file, text) in [("w.csv", saved("csv")), ("w.json", saved("json")), ("w.txt", typed)] {
        let answer =
            among(&[(file, &text)], &format!("list =Ana Bea Cruz Dani --except-from {file} --json")).json();
        let left_out = answer["left_out"].as_array().unwrap();
        assert!(
            left_out.len() == 2
                && left_out.iter().all(|row| winners.as_array().unwrap().contains(&row["name"])),
            "{file}"
        );
    }
    let receipt = [("r.json", include_str!("../public/receipt-1.json"))];
    assert!(
        summary(&among(&receipt, "list Ana Eva Sol --except-from r.json --json").json())
            .starts_with("Ana 1/2 | Sol 1/2")
    );
    let except = |text| among(&[("w.csv", text)], "list Ana Eva --except-from w.csv --json");
    assert_eq!(summary(&except("Name\nSol").json()), "Ana 1/2 | Eva 1/2 | note:nobody-excepted");
    assert_eq!(summary(&except("role,place,name").json()), "Ana 1/2 | Eva 1/2");
    assert_eq!(except("").refusal(), (2, "nobody-in-file".into()));
    let near = [("l.txt", "Ana Ruiz\nEva Sol"), ("w.txt", "Ana")];
    assert_eq!(
        among(&near, "list --from l.txt --except-from w.txt --json").refusal(),
        (2, "in-doubt".into())
    );
    assert_eq!(among(&near, "list --from l.txt --except-from w.txt --keep 1").status, 0);
    // Whoever is away today is known, and no slip for somebody else.
    let class = [("l.txt", "Ana\nAna-María\nLuis"), ("t.csv", "round,name\n1,Ana-María\n1,Luis\n")];
    assert_eq!(among(&class, "pick --from l.txt --except Ana-María --turns t.csv").out, "Ana\n");
}

#[test]
fn a_cell_is_shown_beside_whoever_is_drawn_and_never_announced() {
    let (club, eva) = ([("a.csv", CLUB)], "--from a.csv --column name --where name=eva --show-column phone");
    let drawn = among(&club, &format!("pick {eva} --json")).json();
    assert_eq!(
        (&drawn["winners"], &drawn["details"]),
        (&json!(["Eva"]), &json!([{"name": "Eva", "cells": ["=555"]}]))
    );
    assert_eq!(among(&club, &format!("pick {eva}")).out, "Eva\t=555\n");
    assert_eq!(among(&club, &format!("shuffle {eva} --format csv")).out, "place,name,Phone\n1,Eva,'=555\n");
    let sold = [("a.csv", "Ticket,Name\n07,Ana\n09,Ana")];
    assert_eq!(among(&sold, "pick --from a.csv --show-column ticket").out, "Ana\t07, 09\n");

    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.csv"), CLUB).unwrap();
    let post = run_in(folder.path(), &format!("announce {eva} --round 1000 --out a.json")).out;
    assert!(!(post + &fs::read_to_string(folder.path().join("a.json")).unwrap()).contains("=555"));
}

#[test]
fn tickets_raise_no_doubt_where_they_count_for_nothing() {
    let raffle = [("a.csv", "Name,Tickets\nAna,3\nBea,0\nCruz,1\nEva,1")];
    for draw in ["teams --count 2", "santa --odds", "pick --turns t.csv"] {
        assert_eq!(among(&raffle, &format!("{draw} --from a.csv --column name")).status, 0, "{draw}");
    }
    let teams = "teams --count 2 --from a.csv --column name --weight-column tickets";
    assert!(among(&raffle, teams).out.contains("Bea"));
    assert!(!among(&raffle, &format!("{teams} --as-is")).out.contains("Bea"));
}

#[test]
fn a_rule_that_changes_nothing_is_in_doubt_unless_it_names_partners() {
    let list = [("a.csv", "Name,Partner,Mark,Year\nAna,Bea,9.5,1\nBea,,9.1,1\nCruz,dani,3,1\nDani,Cruz,2,1")];
    let ask = |rule: &str| among(&list, &format!("{rule} --from a.csv --column name --json"));
    assert_eq!(ask("santa --odds --group-column partner").json()["arrangements"], "4");
    for rule in [
        "santa --odds --group-column mark",
        "teams --count 2 --spread-column mark",
        "teams --count 2 --spread-column year",
        "shuffle --tier-column year",
    ] {
        assert_eq!(ask(rule).refusal(), (2, "in-doubt".into()), "{rule}");
        assert_eq!(ask(&format!("{rule} --as-is")).status, 0, "{rule}");
    }
}

#[test]
fn an_earlier_draw_must_be_of_these_people() {
    let people = ("l.txt", "Ana Ruiz\nBea Soto\nCruz Vega");
    let santa =
        |pairs| among(&[people, ("p.csv", pairs)], "santa --from l.txt --never-from p.csv --odds --json");
    let turns = |called| among(&[people, ("t.csv", called)], "pick --from l.txt --turns t.csv --json");
    for pairs in ["Ana,Bea Soto", "Sol,Mar", "Cruz Vega,Bea Sotto", "Cruz Vega,\"Ruiz, A.\""] {
        assert_eq!(santa(pairs).refusal(), (2, "in-doubt".into()), "{pairs}");
    }
    for called in ["1,Sol", "1,Bea Soto\n1,Ana"] {
        assert_eq!(turns(called).refusal(), (2, "in-doubt".into()), "{called}");
    }
    assert_eq!(turns("1,Bea Soto\n1,Sol").json()["left"], 1);
    for header in
        ["Recipient,Santa", "Gives to,Name", "¿A quién regala?,Nombre", "Para,De", "Receiver's name,Giver"]
    {
        let pairs = format!("{header}\nBea Soto,Ana Ruiz");
        let odds =
            among(&[people, ("p.csv", &pairs)], "santa --from l.txt --never-from p.csv --odds --json").json();
        assert_eq!(odds["chances"][0]["receiver"], "Cruz Vega", "{header}");
    }
}
