//! Draws with rules. The files beside this one are samples of what users keep, and must never be made again.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use crate::{MARK, Run, assert_fits_a_terminal, assert_refused, command, finish, json, run, run_in};

pub(crate) const CLASS: &str = "--from ../../docs/reference/arrangements.in/class.csv --column name";

/// Those of the samples.
pub(crate) const THREE: [&str; 3] = ["Ana", "Pérez, Luis", "=Eva"];

pub(crate) fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let folder = tempdir().unwrap();
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    folder
}

pub(crate) fn sample(name: &str) -> String {
    fs::read_to_string(Path::new("tests/cli/arrangements").join(name)).unwrap()
}

pub(crate) fn with_names(folder: &TempDir, verb: &str, names: &[&str], flags: &str) -> Run {
    let words: Vec<&str> = [verb].into_iter().chain(names.iter().copied()).chain(flags.split(' ')).collect();
    finish(command(&words).current_dir(folder), b"")
}

fn each(rows: &Value, field: &str) -> Value {
    rows.as_array().unwrap().iter().map(|row| row[field].clone()).collect()
}

#[test]
fn santa_counts_under_each_rule() {
    for (rules, count) in [
        ("", "265"),
        ("--no-swaps", "160"),
        ("--circle", "120"),
        ("--apart a B --apart C d --apart É F", "80"),
    ] {
        assert_eq!(json(&format!("santa A B C D E F --odds {rules}"))["arrangements"], count, "{rules}");
    }
    let odds = json("santa A B C D E --never A B --never a c --odds");
    assert_eq!(odds["chances"][2], json!({"giver": "B", "receiver": "A", "chance": "3/11"}));
    assert_eq!(json(&format!("santa {CLASS} --group-column sex --odds"))["arrangements"], "576");
}

#[test]
fn envelopes_tell_nothing_by_name_size_or_search() {
    let names =
        ["Ana", "ana", "../Eva", "CON", "<b>Bartolomé de las Casas y Sosa</b>", "😀", &"ñ".repeat(300)];
    let folder = folder_with(&[]);
    let drawn = with_names(&folder, "santa", &names, "--out sealed --seed s");
    assert!(drawn.status == 0 && !drawn.out.contains("Eva"), "{}{}", drawn.out, drawn.err);
    let sealed = folder.path().join("sealed");
    let files: BTreeSet<String> =
        fs::read_dir(&sealed).unwrap().map(|file| file.unwrap().file_name().into_string().unwrap()).collect();
    let stems = ["Ana", "ana (2)", "Eva", "CON_", "b Bartolomé de las Casas y Sosa b", "_", &"ñ".repeat(50)];
    assert_eq!(files, stems.iter().map(|stem| format!("{stem}.html")).chain(["pairs.csv".into()]).collect());

    let pairs = with_names(&folder, "santa", &names, "--show --seed s --json").json();
    let envelopes = stems.map(|stem| fs::read_to_string(sealed.join(format!("{stem}.html"))).unwrap());
    for (envelope, pair) in envelopes.iter().zip(pairs["pairs"].as_array().unwrap()) {
        let (_, inside) = envelope.split_once("</summary>").unwrap();
        let codes = inside.split("&#x").skip(1).map(|code| u32::from_str_radix(&code[..6], 16).unwrap());
        assert_eq!(codes.filter_map(char::from_u32).collect::<String>(), pair["receiver"]);
        assert_eq!(envelope.len(), envelopes[0].len());
        assert!(!envelope.contains("Eva") && !envelope.contains("<script") && !envelope.contains("<b>"));
    }

    let before = fs::read_to_string(sealed.join("pairs.csv")).unwrap();
    assert_eq!(
        before,
        MARK.to_string() + &with_names(&folder, "santa", &names, "--show --seed s --format csv").out
    );
    assert_eq!(
        with_names(&folder, "santa", &names, "--out sealed --json").refusal(),
        (4, "folder-exists".into())
    );
    assert_eq!(fs::read_to_string(sealed.join("pairs.csv")).unwrap(), before);
    assert_eq!(run_in(folder.path(), "santa Ana --out other").status, 2);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn earlier_pairs_are_read_however_they_were_saved() {
    let saved = [
        sample("pairs-1.csv"),
        "\u{feff}Navidad 2025\r\n\r\nRecibe;Regalo;Regala\r\nperez, luis;libro;ANA\r\n;;\r\nAna;;Alguien\r\n"
            .into(),
        "Ana\tPérez, Luis\n".into(),
    ];
    for (text, has_leavers) in saved.iter().zip([false, true, false]) {
        let drawn = with_names(
            &folder_with(&[("old.csv", text)]),
            "santa",
            &THREE,
            "--never-from old.csv --show --json",
        )
        .json();
        assert_eq!(each(&drawn["pairs"], "receiver"), json!(["=Eva", "Ana", "Pérez, Luis"]), "{text}");
        let codes = each(&drawn["notes"], "code");
        assert_eq!(
            codes,
            if has_leavers {
                json!(["people-left", "forced-pair", "no-secret"])
            } else {
                json!(["forced-pair", "no-secret"])
            }
        );
    }
    for (text, code) in [
        ("Ana,=Eva\nAna,\n", "half-a-pair"),
        ("Ana\n=Eva\n", "not-pairs"),
        ("", "not-pairs"),
        ("giver,receiver\nAna,Pérez, Luis\nAna,=Eva\n", "extra-cells"),
    ] {
        let refused = with_names(
            &folder_with(&[("old.csv", text)]),
            "santa",
            &THREE,
            "--never-from old.csv --show --json",
        );
        assert_eq!(refused.refusal(), (2, code.into()));
    }
}

#[test]
fn a_forced_pair_is_noted_without_its_receiver() {
    let noted = run_in(folder_with(&[]).path(), "santa Ana Eva Luis --never Ana Eva --out sealed");
    assert!(noted.err.contains("Ana only one") && !format!("{}{}", noted.out, noted.err).contains("Luis"));
}

#[test]
fn a_santa_that_keeps_no_secret_is_noted() {
    for (line, codes) in [
        ("A B C", json!(["no-secret"])),
        ("A B C D --apart A B --apart C D --no-swaps", json!(["no-secret"])),
        ("A B C D --apart A B --apart C D", json!([])),
        ("A B C D", json!([])),
        ("A B C D --seed s", json!(["seed-tells-pairs", "seed-within-release"])),
    ] {
        assert_eq!(each(&json(&format!("santa {line} --show"))["notes"], "code"), codes, "{line}");
    }
    assert!(run("santa A B C --show").err.contains("Everyone can work out every pair"));
    assert!(run("santa A B C D --never A C --never A D --show").err.contains("1 of the people can"));
}

#[test]
fn bands_are_offered_where_sums_are_too_tight_and_can_be_drawn() {
    let skill = |person: usize| person * 7919 % 1009;
    let rows: Vec<String> = (0..300).map(|person| format!("p{person},{}", skill(person))).collect();
    let folder = folder_with(&[("l.csv", &format!("name,skill\n{}", rows.join("\n")))]);
    let teams = |rest: &str| {
        run_in(
            folder.path(),
            &format!("teams --from l.csv --column name --count 30 --balance-column skill {rest}"),
        )
    };
    let refused = teams("--within 5 --time-limit 10");
    assert!(
        refused.status == 3 && refused.err.replace('\n', " ").contains("--within bands"),
        "{}",
        refused.err
    );

    let mut ranked: Vec<usize> = (0..300).collect();
    ranked.sort_by_key(|&person| skill(person));
    let band = |name: &Value| ranked.iter().position(|person| *name == format!("p{person}")).unwrap() / 30;
    for team in teams("--within bands --json").json()["teams"].as_array().unwrap() {
        assert_eq!(team.as_array().unwrap().iter().map(band).collect::<BTreeSet<_>>(), (0..10).collect());
    }
    let best = format!("--within franjas --together p{} p{}", ranked[298], ranked[299]);
    assert!(teams(&best).err.replace('\n', " ").contains("are in one band"));
}

#[test]
fn turns_that_are_drawn_at_once_are_all_saved() {
    let folder = folder_with(&[]);
    let start = |_| command(&["pick", "1..200", "--turns", "t.csv"]).current_dir(&folder).spawn().unwrap();
    // One that waits for its list must not hold the others up.
    let mut waiting = command(&["pick", "--turns", "t.csv"]).current_dir(&folder).spawn().unwrap();
    let running: Vec<_> = (0..40).map(start).collect();
    let printed = running.into_iter().map(|child| child.wait_with_output().unwrap().stdout);
    let printed: BTreeSet<String> =
        printed.map(|name| format!("1,{}", String::from_utf8(name).unwrap().trim())).collect();
    let saved = fs::read_to_string(folder.path().join("t.csv")).unwrap();
    assert_eq!((printed.len(), &printed), (40, &saved.lines().skip(1).map(String::from).collect()));
    assert_eq!(waiting.wait().unwrap().code(), Some(2));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1, "no lock is left");
}

#[test]
fn a_lock_is_waited_for_up_to_the_time_limit_and_an_abandoned_one_is_cleared() {
    let folder = folder_with(&[]);
    let held = fs::File::create(folder.path().join(".tirada-t.csv.lock")).unwrap();
    held.lock().unwrap();
    let refused = run_in(folder.path(), "pick A B --turns t.csv --time-limit 0.1 --json");
    assert_eq!(refused.refusal(), (4, "file-busy".into()));
    drop(held);
    assert_eq!(run_in(folder.path(), "pick A B --turns t.csv").status, 0);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn teams_keep_their_rules() {
    for (rules, count) in [
        ("--count 2", "35"),
        ("--min-size 3", "35"),
        ("--size 2 --spread-column SEX", "24"),
        ("--count 2 --balance-column 4 --within 0,5", "2"),
        ("--count 2 --apart ana bea --together Gil Hugo", "8"),
    ] {
        assert_eq!(json(&format!("teams {CLASS} --odds {rules}"))["arrangements"], count, "{rules}");
    }
    let line = format!(
        "teams {CLASS} --count 3 --spread-column level --together Ana Cris Dora --apart Bea Fran --seed s"
    );
    let drawn = json(&line);
    assert_eq!((&drawn, each(&drawn["notes"], "code")), (&json(&line), json!(["seed-within-release"])));
    let teams = drawn["teams"].as_array().unwrap();
    assert!(teams.contains(&json!(["Ana", "Cris", "Dora"])) && teams[2].as_array().unwrap().len() == 2);
    assert!(teams.iter().any(|team| team[0] == "Bea" && team[1] == "Gil"));
    assert_eq!(json("teams 1..25 --min-size 2 --seed s"), json("teams 1..25 --count 12 --seed s"));
}

#[test]
fn turns_call_on_everyone_once_before_anyone_twice() {
    let folder = folder_with(&[]);
    let mut called = Vec::new();
    for (round, left) in [(1, 3), (1, 1), (2, 4), (2, 2), (2, 0)] {
        let drawn = run_in(folder.path(), "pick A B C D E --winners 2 --turns turns.csv --json").json();
        assert_eq!((&drawn["round"], &drawn["left"]), (&json!(round), &json!(left)));
        assert_ne!(drawn["winners"][0], drawn["winners"][1]);
        called.extend(drawn["winners"].as_array().unwrap().iter().map(ToString::to_string));
    }
    assert!(called.chunks(5).all(|round| round.iter().collect::<BTreeSet<_>>().len() == 5));
}

#[test]
fn saved_turns_go_on_and_no_other_file_is_replaced() {
    let list = "name\nAna\nEva\n";
    let folder = folder_with(&[
        ("t.csv", &sample("turns-1.csv")),
        ("list.csv", list),
        ("notes.csv", "round,name,mark\n1,Ana,9\n"),
    ]);
    assert_eq!(with_names(&folder, "pick", &THREE, "--turns t.csv").out, "Pérez, Luis\n");
    assert_eq!(run_in(folder.path(), "pick Ana Newcomer --turns t.csv").out, "Newcomer\n");
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!(read("t.csv"), [MARK, &sample("turns-1.csv"), "2,\"Pérez, Luis\"\n2,Newcomer\n"].concat());
    for (line, status, code) in [
        ("pick A B --turns list.csv", 2, "not-a-turn"),
        ("pick A B --turns notes.csv", 2, "not-a-turn"),
        ("pick --from list.csv --turns list.csv", 4, "out-is-input"),
        ("pick A A B --turns new.csv", 2, "repeated-person"),
        ("pick A B --winners 3 --turns new.csv", 2, "too-few-entries"),
        ("pick A B --with coin --turns new.csv", 2, "throws-with-rules"),
    ] {
        assert_eq!(
            run_in(folder.path(), &format!("{line} --json")).refusal(),
            (status, code.into()),
            "{line}"
        );
    }
    assert!(read("list.csv") == list && !folder.path().join("new.csv").exists());
}

#[test]
fn prizes_and_tiers_leave_the_draw_as_it_was() {
    let prized = json("pick 1..30 --prize Bike --prize Book --reserves 1 --seed s");
    assert_eq!(prized["prizes"], json!(["Bike", "Book"]));
    assert_eq!(prized["winners"], json("pick 1..30 --winners 2 --seed s")["winners"]);

    let mut plain = json(&format!("shuffle {CLASS} --seed s"))["order"].as_array().unwrap().clone();
    plain.sort_by_key(|name| {
        ["Ana Bea Eloy", "Cris Fran Gil"].map(|tier| !tier.contains(name.as_str().unwrap()))
    });
    let tiered = json(&format!("shuffle {CLASS} --tier-column level --seed s"));
    assert_eq!((&tiered["order"], &tiered["tiers"]), (&json!(plain), &json!([1, 1, 1, 2, 2, 2, 3, 3])));

    let chances = json("list A B C D E --weights 5 3 1 1 0 --winners 2");
    assert_eq!(each(&chances["entries"], "any_prize"), json!(["52/63", "2/3", "16/63", "16/63", "0"]));
}

#[test]
fn the_numbers_of_a_column_are_never_guessed() {
    let tiers = |cells: [&str; 2]| {
        let folder = folder_with(&[("l.csv", &format!("name;tier\nA;{}\nB;{}\n", cells[0], cells[1]))]);
        run_in(folder.path(), "shuffle --from l.csv --tier-column tier --json")
    };
    assert_eq!(tiers(["1.000", "-2,5"]).json()["tiers"], json!([-2.5, 1000]));
    for (cells, code) in [(["1.000", "2"], "ambiguous-number"), (["1", "first"], "unreadable-number")] {
        assert_eq!(tiers(cells).refusal(), (2, code.into()));
    }
}

#[test]
fn refusals_give_the_cause() {
    assert_refused(&[
        ("santa Ana --show", 2, "impossible"),
        ("santa Ana Eva --no-swaps --odds", 2, "impossible"),
        ("santa Ana Eva Ana --show", 2, "repeated-person"),
        ("santa Ana Eva --show --weights 1 2", 2, "weights-with-rules"),
        ("santa Ána Anà Eva --show --never ana Eva", 2, "ambiguous-name"),
        ("santa Ana Eva --show --never Ana ana", 2, "named-twice"),
        ("santa Ana Eva", 2, "missing-argument"),
        ("santa 1..1000001 --show", 3, "too-many-people"),
        ("teams A B C --min-size 4", 2, "team-too-large"),
        ("teams A B C D --count 2 --apart A B --apart B C --apart A C", 2, "impossible"),
        (&format!("teams {CLASS} --count 2 --balance-column skill --within -1"), 2, "bad-within"),
        ("pick A B C --prize Bike --winners 2", 2, "prizes-miscounted"),
        ("pick A B --prize Red bike", 2, "forgotten-quotes"),
        ("list A B --winners 3", 2, "too-few-entries"),
    ]);
    for (line, words) in [
        ("santa Ana Eva Luis --show --never Ana Louis", "names are: Luis;"),
        ("santa A B C D --show --never A D --never B D --never C D", "nobody can give to D."),
        ("santa Ana Inés Eva --show --apart Ana Inés --lang es", "Ana e Inés solo pueden regalar a Eva"),
        ("teams 1..20 --count 2 --apart 1 2 3 4 5 6 7 8", "1, 2, 3, 4, 5 and 3 others must be apart"),
    ] {
        let refused = run(line).err.replace('\n', " ");
        assert!(refused.contains(words), "{refused}");
    }
}

#[test]
fn answers_fit_a_terminal() {
    [
        "santa 1..12 --odds",
        "santa 1..12 --show",
        "teams 1..200 --size 4 --odds",
        "list A B C --weights 7 5 2 --winners 2",
    ]
    .into_iter()
    .for_each(assert_fits_a_terminal);
}
