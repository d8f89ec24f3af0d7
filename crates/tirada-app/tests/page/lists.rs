//! A list as the page shows it: what is guessed, what the user changes, and that the draw is of what is shown.

use serde_json::{Value, json};
use tirada::Budget;
use tirada_app::Server;

use crate::{ask, ask_once, send, with};

const RAFFLE: &str = "Rifa;;\nNº;Socio;Nº de papeletas\n1;Ana;2\n\n2;Eva;1\n;Total;3";

fn pasted(choices: Value) -> Value {
    with(&json!({"source": {"bytes": {"name": null, "bytes": []}}, "shown": {}}), choices)
}

fn preview_in(server: &mut Server, list: &Value, text: &str, window: Value) -> Value {
    let window = with(&json!({"size": 10, "page": 0, "find": ""}), window);
    send(server, &json!({"want": "preview", "list": list, "window": window}), text, Budget::new())
}

fn preview(list: &Value, text: &str) -> Value {
    preview_in(&mut Server::default(), list, text, json!({}))["preview"].take()
}

/// Each entry as `name:weight`, and then the codes of the notes.
fn entries(list: &Value, text: &str) -> String {
    let request = json!({"want": "answer", "question": with(list, json!({"ask": "list"})), "languages": ["en"], "data": "csv"});
    let reply = send(&mut Server::default(), &request, text, Budget::new());
    let mut csv =
        csv::Reader::from_reader(reply["data"].as_str().unwrap_or_else(|| panic!("{reply}")).as_bytes());
    let entries = csv.records().map(|row| row.map(|row| format!("{}:{}", &row[0], &row[1])).unwrap());
    let notes = reply["views"]["en"]["notes"].as_array().unwrap().iter();
    entries.chain(notes.map(|note| note["code"].as_str().unwrap().into())).collect::<Vec<_>>().join(" | ")
}

#[test]
fn the_header_and_the_names_are_guessed() {
    for (text, expected) in [
        ("Nombre\tApellidos\nAna\tRuiz\nEva\tSol", "Ana Ruiz:1 | Eva Sol:1 | header"),
        ("Last name,Email,First name\nRuiz,a@x.es,Ana\nSol,e@x.es,Eva", "Ana Ruiz:1 | Eva Sol:1 | header"),
        ("Socio;Nombre\n7;Ana\n8;Eva", "Ana:1 | Eva:1 | header"),
        ("Quién;Edad\nAna;9\nEva;8", "Ana:1 | Eva:1 | header | tickets-unused"),
        ("1\tAna\tRuiz\ta@x.es\n2\tAna\tSol\tb@x.es", "Ana Ruiz:1 | Ana Sol:1"),
        ("Nombre\nAna\nEva", "Ana:1 | Eva:1 | left-out"),
        ("3º B\nNombre\nAna\nEva", "Ana:1 | Eva:1 | left-out"),
        ("Bike\nCar\nPérez, Luis\n\"Chato", "Bike:1 | Car:1 | Pérez, Luis:1 | \"Chato:1"),
        ("1..2\n\n08..09", "1:1 | 2:1 | 08:1 | 09:1"),
    ] {
        assert_eq!(entries(&pasted(json!({})), text), expected, "{text}");
    }
    assert_eq!(entries(&pasted(json!({"equal": true})), RAFFLE), "Ana:1 | Eva:1 | title-rows | left-out");
}

#[test]
fn the_preview_shows_the_rows_that_enter() {
    let list =
        pasted(json!({"columns": ["2"], "weight_column": "3", "shown": {"header_line": 2, "left_out": [6]}}));
    assert_eq!(entries(&list, RAFFLE), "Ana:2 | Eva:1 | left-out");
    let shown = preview(&list, RAFFLE);
    let rows = shown["rows"].as_array().unwrap().iter().map(|row| {
        json!([row["line"], if row["reason"].is_null() { &row["standing"] } else { &row["reason"] }])
    });
    let expected = json!([[1, "title"], [2, "header"], [3, "enters"], [5, "enters"], [6, "unticked"]]);
    assert_eq!(rows.collect::<Value>(), expected);
    assert_eq!(shown["rows"][4]["cells"], json!(["", "Total", "3"]));
    assert_eq!(json!([shown["names"], shown["weights"], shown["split"]]), json!([[2], 3, {"at": ";"}]));
    assert!(entries(&pasted(json!({"header": false})), "Nombre\nAna").starts_with("Nombre:1"));
}

#[test]
fn numbers_after_names_are_offered_as_tickets() {
    let text = "Ana, 3\nPérez, Luis; 1,5\nEva";
    for (text, column) in [(text, Value::Null), ("Ana;3\nEva;1", 2.into()), (RAFFLE, 3.into())] {
        let offers = &ask_once(&pasted(json!({"ask": "list"})), text)["refusals"]["en"]["offers"];
        assert_eq!(offers[0]["fix"], json!({"kind": "read-tickets", "column": column}));
        assert_eq!(offers[1]["fix"], json!({"kind": "equal"}));
    }
    let list = pasted(json!({"weight_column": "2", "shown": {"split": "tickets"}}));
    assert_eq!(entries(&list, text), "Ana:3 | Pérez, Luis:3/2 | Eva:1");
}

#[test]
fn a_row_that_is_refused_can_be_edited_or_left_out() {
    let (text, choices) = ("Name;Tickets\nAna;2\nEva;two\nSol;1", json!({"weight_column": "2"}));
    let offers =
        &ask_once(&with(&pasted(choices.clone()), json!({"ask": "list"})), text)["refusals"]["en"]["offers"];
    assert_eq!(
        json!([offers[0]["fix"], offers[1]["fix"]]),
        json!([{"kind": "edit-row", "line": 3}, {"kind": "leave-out", "lines": [3], "names": []}])
    );
    let edits = json!([
        {"line": 5, "column": 2, "text": "4"},
        {"line": 5, "column": 1, "text": "Luz"},
        {"line": 3, "column": 2, "text": "2"},
    ]);
    let list = with(&pasted(choices), json!({"shown": {"edits": edits, "left_out": [4]}}));
    assert_eq!(entries(&list, text), "Ana:2 | Eva:2 | Luz:4 | header");
    assert_eq!(preview(&list, text)["next_line"], 6);
    let saved =
        send(&mut Server::default(), &json!({"want": "list-text", "list": list}), text, Budget::new());
    assert_eq!(saved["text"], "Name\tTickets\nAna\t2\nEva\t2\nLuz\t4\n");
}

#[test]
fn a_long_list_is_read_once_and_shown_a_page_at_a_time() {
    let text = (1..=95).map(|number| format!("Peña {number}")).collect::<Vec<_>>().join("\n");
    let (server, list) = (&mut Server::default(), pasted(json!({})));
    assert_eq!(preview_in(server, &list, &text, json!({}))["worked_out"], json!(["table"]));
    for (window, first, count) in
        [(json!({"page": 99}), 91, 5), (json!({"line": 47}), 41, 10), (json!({"find": "pena 7"}), 7, 1)]
    {
        let reply = preview_in(server, &list, &text, window);
        let rows = reply["preview"]["rows"].as_array().unwrap();
        assert_eq!((&rows[0]["line"], rows.len(), &reply["worked_out"]), (&json!(first), count, &json!([])));
    }
    let unticked = with(&list, json!({"ask": "list", "shown": {"left_out": [1]}}));
    assert_eq!(ask(server, &unticked, &text)["worked_out"], json!(["file"]));
}

#[test]
fn a_text_that_is_refused_can_still_be_edited() {
    let shown = preview(&crate::list(), "Ana\r\n\"Eva");
    assert_eq!(json!([shown["text"], shown["split"], shown["rows"]]), json!(["Ana\n\"Eva", "lines", []]));
}

#[test]
fn a_changed_cell_changes_the_text_and_moves_no_row() {
    let retyped = |text: &str, split: Value, edits: &[(usize, usize, &str)]| {
        let edits: Value = edits
            .iter()
            .map(|(line, column, text)| json!({"line": line, "column": column, "text": text}))
            .collect();
        let list = pasted(json!({"shown": {"split": split, "edits": edits}}));
        let shown = preview(&list, text);
        let again = preview(&pasted(json!({"shown": {"split": split}})), shown["text"].as_str().unwrap());
        assert_eq!(shown["rows"], again["rows"], "{text}");
        shown["text"].clone()
    };
    assert_eq!(
        retyped(" Ana\n\nEva\n", json!(null), &[(3, 1, "Ruiz, Eva"), (4, 1, "Sol")]),
        " Ana\n\nRuiz, Eva\nSol"
    );
    assert_eq!(retyped("Ana\nEva\nSol", json!(null), &[(2, 1, "")]), "Ana\n\nSol");
    assert_eq!(retyped("Ana, 3\nEva", json!("tickets"), &[(2, 2, "2")]), "Ana, 3\nEva, 2");
    assert_eq!(
        retyped(
            "Name;;N\r\n\"A\r\nna\";;1\r\nEva;;2",
            json!(null),
            &[(2, 1, "A;na"), (5, 3, "4"), (5, 1, "Sol")]
        ),
        "Name;;N\n\"A;na\";;1\n\nEva;;2\nSol;;4"
    );
    assert_eq!(preview(&pasted(json!({})), "Name;N\nEva;2\n\"A\nna\";1")["next_line"], 5);
}
