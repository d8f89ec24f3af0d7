//! Strategies, choices and means alone, as the program gives them.

use std::fs;

use crate::{MARK, command, fed, finish, json, run};

const THROWS: &str = "let game(n) = (let r = d6; if(n = 1, r, best(r, game(n - 1)))); game(3)";

#[test]
fn a_strategy_is_saved_whole_and_never_over_another_table() {
    let folder = tempfile::tempdir().unwrap();
    let [strategy, people] = ["play.csv", "people.csv"].map(|name| folder.path().join(name));
    let save =
        |path: &std::path::Path, text| fed(&format!("odds --from - --strategy {}", path.display()), text);
    assert_eq!([save(&strategy, THROWS).status, save(&strategy, THROWS).status], [0, 0]);
    let saved = fs::read_to_string(&strategy).unwrap();
    assert_eq!(
        (saved.strip_prefix(MARK).unwrap().lines().next(), saved.lines().count()),
        (Some("roll,choice,n,r,option,mean,times"), 13)
    );
    assert!(saved.contains("game(3),1,3,4,game(n - 1),4.25,"), "{saved}");
    fs::write(&people, "name\nAna\n").unwrap();
    assert_ne!(save(&people, THROWS).status, 0);
    assert_eq!(fs::read_to_string(&people).unwrap(), "name\nAna\n");
    assert_eq!(save(&strategy, "2d6").status, 2);
}

#[test]
fn neighbouring_situations_are_one_row_and_each_swept_table_has_its_heading() {
    let explained = fed("odds --from - --explain --summary", THROWS).out;
    assert!(
        explained.lines().any(|row| row.split_whitespace().take(5).eq(["3", "1", "to", "4", "game(n"])),
        "{explained}"
    );
    let swept =
        fed("odds --from - --explain --summary", "let least = (1..2); let r = d4; best(r, least)").out;
    assert!(swept.contains("“least = 1”") && swept.contains("“least = 2”"), "{swept}");
}

#[test]
fn a_choice_gives_what_each_option_is_worth() {
    let choice = &fed("odds --from - --json", "let held = 4; best(held, d6)").json()["rolls"][0]["choice"];
    assert_eq!((&choice["best"], &choice["options"][1]["decimal"]), (&"held".into(), &3.5.into()));
    assert_eq!(json("odds --example hit-or-stand --set held=17")["rolls"][0]["choice"]["best"], "stand");
}

#[test]
fn a_game_too_large_for_its_odds_gives_its_mean() {
    let roll = &json("odds --example score-card --estimate --set twos=1")["rolls"][0];
    assert!(
        roll["mean"].is_string()
            && roll["truncated"]["regret"].is_string()
            && roll["choice"]["best"].is_string(),
        "{roll}"
    );
    assert!(
        ["variance", "median", "min", "total", "outcomes"].iter().all(|figure| roll[figure].is_null()),
        "{roll}"
    );
}

#[test]
fn a_word_is_an_input() {
    let text = "let suit = \"hearts\"; count(suits(cards(\"As 2s Kh\")) = suit)";
    assert_eq!(fed("odds --from - --json --set suit=SPADES", text).json()["rolls"][0]["mean"], "2");
    assert_eq!(fed("odds --from - --set suit=a\"b", text).status, 2);
}

#[test]
fn a_slip_at_the_table_names_its_field_and_its_cause() {
    for (settings, cause) in [
        (
            "holdem --set yours=QhKs",
            "yours will not do. The card Qh is also in “The other player's two cards”",
        ),
        ("holdem --set table=2c3cKs", "table will not do. The card Ks is also in “Your two cards”"),
        ("holdem --set yours=AsAs", "The card As is there twice"),
        ("holdem --set yours=As", "Name 2 cards"),
        ("holdem --set table=2c3c4c5c6c7c", "from 0 to 5 cards. This has 6"),
        ("holdem --set theirs=Qx", "theirs will not do. “Qx” is no card"),
        ("pig --set goal=20", "Set mine too, since its usual value, 41, will not do"),
    ] {
        let refused = run(&format!("odds --example {settings}"));
        assert_eq!(refused.status, 2, "{settings}");
        assert!(refused.err.replace('\n', " ").contains(cause), "{}", refused.err);
    }
}

#[test]
fn a_menu_takes_its_words() {
    let with = |ace: &str| run(&format!("odds --example hit-or-stand --set held=7 --set an_ace={ace}")).out;
    assert_eq!(with("Yes"), with("1"));
    assert_ne!(with("yes"), with("no"));
}

#[test]
fn a_board_with_no_way_round_is_told_so_and_a_move_is_read_as_no_test() {
    let asked = |text: &str| finish(&mut command(&["odds", text, "--summary"]), b"");
    let endless = asked("let go(at) = go(at + d4); long_run(go(0))");
    assert_eq!((endless.status, endless.err.contains("only grows")), (3, true), "{}", endless.err);
    let board = asked("let go(at) = (let to = (at + d4) % 8; if(to = 6, go(2), go(to))); long_run(go(0))");
    assert_eq!((board.status, board.out.contains("is true")), (0, false), "{}", board.out);
}
