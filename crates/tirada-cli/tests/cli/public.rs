//! Public draws. `verifier/` holds receipts against a second implementation.

mod posts;
mod rfc3797;

use std::fs;

use serde_json::{Value, json as value};
use tempfile::TempDir;

use crate::{Run, assert_fits_a_terminal, assert_refused, command, fed, finish, run_in};

/// Files of version 1, which every release must open. Never make them again.
const ANNOUNCEMENT: &str = include_str!("public/announcement-1.json");
const RECEIPT: &str = include_str!("public/receipt-1.json");

const COMMITMENT: &str = "b1624bca3282d43b885ca3d9d28a50f5b3541f412435c7b4a9b438507deeb697";
const SIGNATURE: &str =
    "b44679b9a59af2ec876b1a6b1ad52ea9b1615fc3982b19576350f93447cb1125e342b73a8dd2bacbe47e4b6b63ed5e39";
const OF_ROUND_42: &str =
    "95a9f9f5b231b7714de1553105d8ffdf3dcda24cfdb1e689319bccf79a9c8ce430a91b811fbfaf763900bc998b5d686a";

/// A folder with the stored announcement and its round's reply.
struct Desk(TempDir);

impl Desk {
    fn new() -> Self {
        let desk = Self(TempDir::new().unwrap());
        desk.write("stored.json", ANNOUNCEMENT);
        desk.write("reply.json", &reply(1000, SIGNATURE));
        desk
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.0.path().join(name), text).unwrap();
    }

    fn read(&self, name: &str) -> Option<String> {
        fs::read_to_string(self.0.path().join(name)).ok()
    }

    fn run(&self, line: &str) -> Run {
        run_in(self.0.path(), &format!("{line} --json"))
    }

    fn announce_at(&self, zone: &str, time: &str) -> Run {
        let words = ["announce", "a", "b", "--at", time, "--out", "a.json", "--force", "--json"];
        finish(command(&words).env("TZ", zone).current_dir(self.0.path()), b"")
    }
}

fn reply(round: u64, signature: &str) -> String {
    value!({ "round": round, "signature": signature }).to_string()
}

fn codes(answer: &Value) -> Vec<&str> {
    answer["notes"].as_array().unwrap().iter().map(|note| note["code"].as_str().unwrap()).collect()
}

fn verdict(receipt: &str) -> (i32, String) {
    fed("verify - --json", receipt).refusal()
}

#[test]
fn the_stored_files_open_and_give_the_same_draw() {
    let desk = Desk::new();
    let revealed = desk.run("reveal stored.json --beacon reply.json --out r.json").json();
    assert_eq!(desk.read("r.json").unwrap(), RECEIPT);
    let verified =
        fed(&format!("verify - --json --commitment {}", COMMITMENT.to_uppercase()), RECEIPT).json();
    assert_eq!(
        (&revealed["winners"], &verified["commitment_compared"]),
        (&verified["winners"], &value!(true))
    );
    let expected = value!({
        "winners": ["José Luis", "Eva"], "reserves": ["Ana"], "positions": [3, 2], "reserve_positions": [1],
        "commitment": COMMITMENT, "round": 1000, "time": "2023-08-23T15:59:24Z", "title": "Spring raffle",
        "entry_count": 4, "tickets": "12", "winner_count": 2, "reserve_count": 1, "notes": [],
    });
    expected
        .as_object()
        .unwrap()
        .iter()
        .for_each(|(field, value)| assert_eq!(&verified[field], value, "{field}"));
    let csv = "role,place,name,position\nwinner,1,José Luis,3\nwinner,2,Eva,2\nreserve,1,Ana,1\n";
    assert_eq!(fed("verify - --format csv", RECEIPT).out, csv);
}

#[test]
fn a_receipt_holds_however_its_json_is_laid_out() {
    let sorted = serde_json::from_str::<Value>(RECEIPT).unwrap().to_string();
    for text in
        [sorted, format!("\u{feff}{}", RECEIPT.replace('\n', "\r\n")), RECEIPT.replace('é', r"\u00e9")]
    {
        assert_eq!(codes(&fed("verify - --json", &text).json()), ["not-compared"]);
    }
}

#[test]
fn any_change_fails_a_receipt_and_names_the_part() {
    let (ana, marta) = (r#"{"name":"Ana","weight":"2"}"#, r#"{"name":"Marta","weight":"1"}"#);
    let swapped = RECEIPT.replace(ana, "?").replace(marta, ana).replace('?', marta);
    assert_eq!(verdict(&swapped), (1, "changed-list".into()));
    let other_round =
        RECEIPT.replace(": 1000", ": 42").replace("15:59:24", "15:11:30").replace(SIGNATURE, OF_ROUND_42);
    assert_eq!(verdict(&other_round), (1, "changed-round".into()));
    for (old, new, status, code) in [
        ("Marta", "Berta", 1, "changed-list"),
        ("Marta", "Marta ", 1, "changed-list"),
        ("é", "e\u{301}", 1, "changed-list"),
        (r#""6""#, r#""7""#, 1, "changed-list"),
        (r#""6""#, r#""12/2""#, 1, "changed-list"),
        (r#""6""#, r#""-6""#, 1, "changed-list"),
        (marta, &format!(r#"{marta},{{"name":"X","weight":"x"}}"#), 1, "changed-list"),
        ("Spring", "Winter", 1, "changed-list"),
        (r#"winner_count": 2"#, r#"winner_count": 99999999999"#, 1, "changed-list"),
        (r#""salt": "6d"#, r#""salt": "6D"#, 1, "changed-list"),
        (": 1000", ": 1001", 1, "changed-round"),
        (": 1000", ": 0", 1, "changed-round"),
        (": 1000", ": 18446744073709551615", 1, "changed-round"),
        ("2023-08", "2033-08", 1, "changed-round"),
        ("52db9b", "52db9c", 1, "changed-round"),
        ("b1624b", "b1624c", 1, "changed-round"),
        (SIGNATURE, OF_ROUND_42, 1, "wrong-signature"),
        ("b44679", "zz", 1, "wrong-signature"),
        (r#"2,"name":"Eva""#, r#"4,"name":"Marta""#, 1, "wrong-winners"),
        (r#"2,"name":"Eva""#, r#"2,"name":"Marta""#, 1, "wrong-winners"),
        (r#"{"position":1,"name":"Ana"}"#, "", 1, "wrong-winners"),
        (r#""signature""#, r#""prize": "a car", "signature""#, 2, "damaged-file"),
        (r#""signature""#, r#""winners": [], "signature""#, 2, "damaged-file"),
        (r#""title": "Spring raffle","#, "", 2, "damaged-file"),
        ("\n    \"version\": 1", "\n\"version\": 2", 2, "damaged-file"),
        ("\n  \"version\": 1", "\n\"version\": 2, \"new\": 0", 2, "unknown-version"),
        (marta, r#"["Marta","1"]"#, 2, "damaged-file"),
        (r#"{"position":1,"name":"Ana"}"#, r#"[1,"Ana"]"#, 2, "damaged-file"),
        (r#""tirada-receipt""#, r#"{"tirada-receipt":null}"#, 2, "damaged-file"),
        (&RECEIPT[600..], "", 2, "damaged-file"),
        (RECEIPT, ANNOUNCEMENT, 2, "not-a-receipt"),
        (RECEIPT, "", 2, "not-a-receipt"),
    ] {
        assert!(RECEIPT.contains(old), "{old}");
        assert_eq!(verdict(&RECEIPT.replace(old, new)), (status, code.into()), "{new}");
    }
}

#[test]
fn a_date_or_a_time_alone_says_what_is_missing() {
    for (at, missing) in [("2030-01-01", "has no time of day"), ("20:00", "has no date")] {
        assert!(
            run_in(Desk::new().0.path(), &format!("announce a b --at {at} --out a")).err.contains(missing)
        );
    }
}

#[test]
fn a_name_is_found_in_any_case_or_accents() {
    let found = |words: &str| fed(&format!("verify - --json {words}"), RECEIPT).json()["found"].clone();
    assert_eq!(
        found("--find JOSE"),
        value!([{ "position": 3, "name": "José Luis", "weight": "3", "role": "winner", "place": 1 }])
    );
    assert_eq!(
        fed("verify - --find marta --format csv", RECEIPT).out,
        "position,name,weight,role,place\n4,Marta,1,,\n"
    );
    assert_eq!(found("--find Berta"), value!([]));
    assert_eq!(found("--all").as_array().unwrap().len(), 4);
}

#[test]
fn a_near_name_is_told_apart_from_a_match() {
    let answer = fed("verify - --json --find Marta,Ruiz", RECEIPT).json();
    assert_eq!((&answer["found"], &answer["near"][0]["name"]), (&value!([]), &value!("Marta")));
    let shown = fed("verify - --find joseluis", RECEIPT).out;
    let (_, near) = shown.split_once("This name is near to it").unwrap();
    assert!(shown.contains("No match") && near.contains("José Luis"), "{shown}");
}

#[test]
fn a_ticket_is_found_only_by_its_whole_number() {
    let desk = Desk::new();
    desk.run("announce 000..200 --round 1000 --out a.json").json();
    desk.run("reveal a.json --beacon reply.json --out r.json").json();
    let found = desk.run("verify r.json --find 7").json()["found"].clone();
    assert_eq!((&found[0]["name"], &found[1]), (&value!("007"), &Value::Null));
}

#[test]
fn only_the_true_reply_reveals_and_a_false_one_writes_nothing() {
    let desk = Desk::new();
    let reveal = |text: &str| {
        desk.write("b", text);
        desk.run("reveal stored.json --beacon b --out r.json --force")
    };
    for (text, status, code) in [
        (reply(42, OF_ROUND_42), 1, "wrong-round"),
        (reply(1000, OF_ROUND_42), 1, "wrong-beacon"),
        (reply(1000, &SIGNATURE[..94]), 1, "wrong-beacon"),
        (reply(1000, &format!("c0{}", "0".repeat(94))), 1, "wrong-beacon"),
        ("Requested future beacon".into(), 2, "not-a-beacon"),
        (r#"{"round":1000}"#.into(), 2, "not-a-beacon"),
        (String::new(), 2, "not-a-beacon"),
    ] {
        assert_eq!(reveal(&text).refusal(), (status, code.into()), "{text}");
    }
    assert_eq!(desk.run("reveal stored.json --out r.json").refusal(), (2, "missing-beacon".into()));
    assert_eq!(desk.read("r.json"), None);
    for text in [
        value!({ "round": 1000, "randomness": "00", "signature": SIGNATURE.to_uppercase() }).to_string(),
        reply(1000, &format!("{}~{}", &SIGNATURE[..40], &SIGNATURE[40..])).replace('~', "\r\n"),
        format!("Pretty-print\n{}\n", reply(1000, SIGNATURE)),
        format!("round\t1000\nsignature\t\"{SIGNATURE}\""),
    ] {
        assert_eq!((reveal(&text).status, desk.read("r.json").unwrap()), (0, RECEIPT.into()), "{text}");
    }
    desk.write("stored.json", &ANNOUNCEMENT.replace("Marta", "Berta"));
    assert_eq!(reveal(&reply(1000, SIGNATURE)).refusal(), (1, "changed-list".into()));
}

#[test]
fn the_post_shows_no_name_and_the_files_no_id_or_other_column() {
    let desk = Desk::new();
    desk.write(
        "list.csv",
        "name,email,phone,tickets\nAna,first@x,5551234,2\nAna,second@x,5551234,1\nEva,first@x,,3\n",
    );
    let line = "announce --from list.csv --column name --id-column email --trust-ids --weight-column tickets --round 1000 --out";
    let post = run_in(desk.0.path(), &format!("{line} a.json")).out;
    assert!(post.contains("Entries: 2. Tickets: 6. Winners: 1.") && !post.contains("Ana"), "{post}");
    let again = desk.run(&format!("{line} again.json")).json();
    assert_eq!(codes(&again), ["duplicates", "namesakes", "past-round", "names-visible"]);
    assert!(!post.contains(again["commitment"].as_str().unwrap()), "each announcement has its own salt");

    assert_eq!(codes(&desk.run("reveal a.json --beacon reply.json --out r.json").json()), ["namesakes"]);
    let receipt: Value = serde_json::from_str(&desk.read("r.json").unwrap()).unwrap();
    let entries = value!([{ "name": "Ana", "weight": "5" }, { "name": "Ana", "weight": "1" }]);
    assert_eq!(receipt["announcement"]["entries"], entries);
    assert!(!receipt.to_string().contains('@'));
    let shown = run_in(desk.0.path(), "verify r.json").out;
    assert!(shown.contains(&format!("Ana (#{})", receipt["winners"][0]["position"])), "{shown}");
}

#[test]
fn a_time_is_local_unless_it_says_otherwise() {
    const ROUND: u64 = 1_051_892_200;
    let desk = Desk::new();
    for (zone, time, round, echo) in [
        ("Europe/Madrid", "2123-08-23 17:59:23", ROUND, "2123-08-23T17:59:24+02:00"),
        ("Asia/Kolkata", "2123-08-23T21:29:24", ROUND, "2123-08-23T21:29:24+05:30"),
        ("Europe/Madrid", "2123-08-23T15:59:24.5Z", ROUND + 1, "2123-08-23T15:59:27+00:00"),
        ("Europe/Madrid", "2123-08-23 15:59:24 UTC", ROUND, "2123-08-23T15:59:24+00:00"),
        ("UTC", "2123-08-23 9:59:24 UTC-06:00", ROUND, "2123-08-23T09:59:24-06:00"),
        ("UTC", "2123-8-23 16:59:24 gmt+1", ROUND, "2123-08-23T16:59:24+01:00"),
        ("UTC", "2123-08-23 17:59:24 Europe/Madrid", ROUND, "2123-08-23T17:59:24+02:00"),
        ("UTC", "2123-08-23 11:59:24 [America/New_York]", ROUND, "2123-08-23T11:59:24-04:00"),
    ] {
        let answer = desk.announce_at(zone, time).json();
        assert_eq!((&answer["round"], &answer["local_time"]), (&value!(round), &value!(echo)), "{time}");
    }
    assert_eq!(
        codes(&desk.announce_at("UTC", "2999-01-01 12:00").json()),
        ["distant-round", "names-visible"]
    );
    for (zone, time, status, code) in [
        ("Europe/Madrid", "2030-03-31 02:30", 2, "clocks-change"),
        ("Europe/Madrid", "2030-10-27 02:30", 2, "clocks-change"),
        ("Europe/Atlantis", "2030-01-01 12:00", 2, "unknown-zone"),
        ("UTC", "2030-01-01", 2, "bad-time"),
        ("UTC", "2030-02-30 12:00", 2, "bad-time"),
        ("UTC", "01/02/2030 12:00", 2, "bad-time"),
        ("UTC", "2030-01-01 8:00 pm", 2, "bad-time"),
        ("UTC", "2030-01-01 9:00 - 10:00", 2, "bad-time"),
        ("UTC", "2030-01-01 20:00-21:00", 2, "bad-time"),
        ("UTC", "2030-07-01 20:00+01:00[Europe/Madrid]", 2, "bad-time"),
        ("UTC", "2020-01-01 12:00", 2, "round-too-early"),
        ("UTC", "2024-01-05 20:00", 2, "past-time"),
        ("UTC", "9999-06-01 12:00", 3, "round-too-late"),
    ] {
        assert_eq!(desk.announce_at(zone, time).refusal(), (status, code.into()), "{time}");
    }
}

#[test]
fn no_file_is_lost() {
    let desk = Desk::new();
    desk.write("mine", "Ana\nEva\n");
    for (line, code) in [
        ("announce a b --round 1 --out mine", "file-exists"),
        ("reveal stored.json --beacon reply.json --out mine", "file-exists"),
        ("announce --from mine --round 1 --out ./mine --force", "out-is-input"),
        ("reveal stored.json --beacon reply.json --out stored.json --force", "out-is-input"),
        ("announce a b --round 1 --out . --force", "not-a-file"),
        ("announce a b --round 1 --out nowhere/a.json", "cannot-write"),
    ] {
        assert_eq!(desk.run(line).refusal(), (4, code.into()), "{line}");
    }
    if cfg!(target_os = "linux") {
        let list = fs::File::open(desk.0.path().join("mine")).unwrap();
        let mut redirected = command(&["announce", "--round", "1", "--out", "mine", "--force"]);
        assert_eq!(
            redirected.current_dir(desk.0.path()).stdin(list).output().unwrap().status.code(),
            Some(4)
        );
    }
    assert_eq!(desk.run("announce a b --winners 3 --round 1 --out mine --force").status, 2);
    assert_eq!(desk.read("mine").unwrap(), "Ana\nEva\n");
    assert_eq!(desk.run("announce a b --round 1 --out mine --force").status, 0);
    assert!(desk.read("mine").unwrap().contains("tirada-announcement"));
    assert_eq!(fs::read_dir(desk.0.path()).unwrap().count(), 3, "no draft is left");
}

#[test]
fn bad_input_is_refused_and_answers_fit() {
    assert_refused(&[
        ("announce a b --round 0 --out x.json", 2, "bad-count"),
        ("announce a b --out x.json", 2, "missing-argument"),
        ("announce a b --at 2024-01-05T20:00Z --out x.json", 2, "past-time"),
        ("announce a b --round 1 --at 2030-01-01T12:00 --out x.json", 2, "conflict"),
        ("announce --at 2030-01-01 12:00 --out x.json", 2, "forgotten-quotes"),
        ("announce --title Spring raffle --round 1 --out x.json", 2, "forgotten-quotes"),
        ("announce a b --title \u{1b}[2J --round 1 --out x.json", 2, "title-not-one-line"),
        ("verify nowhere.json", 4, "cannot-read"),
        ("reveal tests/cli/public/receipt-1.json --out x.json", 2, "not-an-announcement"),
        ("pick --from tests/cli/public/announcement-1.json", 2, "list-is-a-draw"),
        ("rfc3797 --source 2 5 12", 2, "forgotten-quotes"),
        ("rfc3797 a b --source 1.5", 2, "bad-source"),
        ("rfc3797 a b --source 1 --weights 1 2", 2, "weights-in-rfc3797"),
        ("rfc3797 a b --source 1 --winners 3", 2, "too-few-entries"),
        ("rfc3797 1..65536 --source 1", 3, "pool-too-large"),
    ]);
    assert_fits_a_terminal("verify tests/cli/public/receipt-1.json --all");
    assert!(fed("verify - --lang es", RECEIPT).out.contains(COMMITMENT));
}
