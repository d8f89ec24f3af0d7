//! Public draws. `verifier/` holds receipts against a second implementation.

use std::fs;

use serde_json::{Value, json as value};
use tempfile::TempDir;

use crate::{Run, assert_fits_a_terminal, assert_refused, command, fed, finish, json, run_in};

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
fn the_posted_text_can_be_compared_whole() {
    let compare = |posted: &str| {
        finish(&mut command(&["verify", "-", "--json", "--commitment", posted]), RECEIPT.as_bytes())
    };
    let desk = Desk::new();
    let post = |flags: &str| {
        let line = format!("reveal stored.json --show {flags}");
        let words: Vec<&str> = line.split_whitespace().collect();
        finish(command(&words).env("TZ", "America/Caracas").current_dir(desk.0.path()), b"").out
    };
    let (english, notes) = (post(""), |posted: &str| codes(&compare(posted).json()).join(" "));
    assert!(english.contains("Time: 2023-08-23 11:59:24 UTC-04:00 (15:59:24 UTC)"), "{english}");
    let options = textwrap::Options::new(50).word_splitter(textwrap::WordSplitter::NoHyphenation);
    let broken = format!("{}\n {}", &COMMITMENT[..30], &COMMITMENT[30..]);
    for posted in
        [&post("--lang es"), &post("--format markdown"), &textwrap::fill(&english, options), &broken]
    {
        assert_eq!(notes(posted), "", "{posted}");
    }
    for (old, new) in [
        ("2023", "2033"),
        ("11:59", "23:59"),
        ("-04:00", "-05:00"),
        ("Entries: 4", "Entries: 40"),
        ("raffle", "raffle of a car"),
        ("round 1000", "round 9000"),
    ] {
        assert_eq!(notes(&english.replace(old, new)), "post-differs", "{new}");
    }
    // What was posted with an earlier release must still be recognised.
    for posted in [include_str!("public/post-1.en.txt"), include_str!("public/post-1.es.txt")] {
        assert_eq!(notes(posted), "", "{posted}");
    }
    assert_eq!(compare(&"ab".repeat(32)).refusal(), (1, "wrong-commitment".into()));
    assert_eq!(compare(&COMMITMENT[..63]).refusal(), (2, "not-a-commitment".into()));
    assert_eq!(compare("").refusal(), (2, "not-a-commitment".into()));
}

const POST: &str = include_str!("public/post-1.en.txt");

/// The notes of a comparison, and then each fact that does not agree.
fn findings(receipt: &str, posted: &str) -> String {
    let words = ["verify", "-", "--json", &format!("--commitment={posted}")];
    let answer = finish(&mut command(&words), receipt.as_bytes()).json();
    let facts = answer["post"].as_object().unwrap().iter().filter(|(_, finding)| *finding != "agrees");
    let mut facts: Vec<String> =
        facts.map(|(fact, finding)| format!("{fact} {}", finding.as_str().unwrap())).collect();
    facts.sort();
    codes(&answer).into_iter().map(String::from).chain(facts).collect::<Vec<_>>().join(", ")
}

/// The posted text and the receipt of a new draw.
fn announced(words: &[&str]) -> (String, String) {
    let desk = Desk::new();
    let words = [&["announce", "--round", "1000", "--out", "a.json"], words].concat();
    let post = finish(command(&words).current_dir(desk.0.path()), b"").out;
    desk.run("reveal a.json --beacon reply.json --out r.json").json();
    (post, desk.read("r.json").unwrap())
}

#[test]
fn an_honest_post_agrees_however_it_was_passed_on() {
    let title = "Ana's \"big\" raffle -- Winners: 3... ¡ya!";
    let (post, receipt) = announced(&["--title", title, "a", "b"]);
    let each_line = |text: &str, start: &str| {
        text.lines().map(|line| format!("{start}{line}")).collect::<Vec<_>>().join("\r\n")
    };
    let narrow = textwrap::Options::new(44).word_splitter(textwrap::WordSplitter::NoHyphenation);
    for posted in [
        each_line(&post, "> "),
        each_line(&textwrap::fill(&post, narrow), ">> "),
        each_line(&post, "[20/08/23, 10:15:02] Club 77: "),
        format!("[2023-08-20 10:15 UTC] Ana: {post}Good luck to all 200 of you!"),
        post.replace(title, &format!("*{title}* 🎉")).replace("Time:", "**Time:**"),
        post.replace('\'', "’").replace("\"big\"", "“big”").replace("--", "—").replace("...", "…"),
        post.replace('\n', " "),
        post.to_uppercase(),
    ] {
        assert_eq!(findings(&receipt, &posted), "", "{posted}");
    }
}

#[test]
fn a_verdict_says_which_facts_differ_and_which_were_not_found() {
    for (old, new, expected) in [
        ("Spring", "Winter", "post-differs, title differs"),
        ("Tickets: 12.", "Tickets: 12.5.", "post-differs, tickets differs"),
        ("Entries: 4", "Entries: 4 000", "post-differs, entry_count differs"),
        (
            "Winners: 2. Reserves: 1",
            "Winners: 1. Reserves: 2",
            "post-differs, reserve_count differs, winner_count differs",
        ),
        ("(15:59", "(18:59", "post-differs, time differs"),
        ("rounds/1000", "rounds/1001", "post-differs, round differs"),
        ("Keep", "Time: 2033-01-01 20:00 UTC\nKeep", "post-differs, time differs"),
        ("17:59:24 UTC+02:00 (15:59:24 UTC)", "10:59 UTC-5", ""),
        ("2023-08-23 17:59:24 UTC+02:00", "next Friday", "post-incomplete, time not-found"),
        ("2023-08-23", "2023-13-45", "post-incomplete, time not-found"),
        ("Public draw: Spring raffle", "Win a car", "post-incomplete, title not-found"),
    ] {
        assert_eq!(findings(RECEIPT, &POST.replace(old, new)), expected, "{new}");
    }
    let reworded = format!("The car is drawn next Friday. Commitment: {COMMITMENT}");
    let words = ["verify", "-", "--commitment", &reworded];
    let shown =
        finish(&mut command(&words), RECEIPT.as_bytes()).out.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(shown.contains("but not all of the posted text could be compared"), "{shown}");
    assert!(
        shown.contains("Not found title, entries, tickets,") && shown.contains("agrees commitment This"),
        "{shown}"
    );
    assert!(!findings(RECEIPT, &format!("Commitment: {COMMITMENT}")).contains("post-"));
}

#[test]
fn a_false_title_is_quoted_with_its_apostrophes() {
    let posted = POST.replace("Spring raffle", "*Ana's rifa d’estiu*");
    let shown = finish(&mut command(&["verify", "-", "--commitment", &posted]), RECEIPT.as_bytes()).out;
    assert!(shown.contains("posted as “Ana's rifa d’estiu”"), "{shown}");
}

#[test]
fn a_title_cannot_stand_in_for_a_fact() {
    let (post, receipt) = announced(&["--title", "Time: 2023-08-23 15:59:24 UTC", "a", "b"]);
    let reworded = post.replace("\nTime: 2023", "\nNext Friday, not 2023");
    assert_eq!(findings(&receipt, &reworded), "post-incomplete, time not-found");
    let (untitled, receipt) = announced(&["a", "b"]);
    assert_eq!(findings(&receipt, &untitled), "");
    assert_eq!(
        findings(&receipt, &untitled.replacen("draw", "draw: A car", 1)),
        "post-differs, title differs"
    );
}

#[test]
fn tickets_are_posted_as_decimals_and_read_back_either_way() {
    for (language, weight, posted, released) in [
        ("en", "16.5", "17.5", "35/2"),
        ("es", "16.5", "17,5", "35/2"),
        ("en", "1/3", "1.3333 (4/3)", "4/3"),
        ("en", "99", "100", "100"),
    ] {
        let (post, receipt) = announced(&["--lang", language, "a", "b", "--weights", "1", weight]);
        let posted = format!(": {posted}. ");
        assert!(post.contains(&posted), "{post}");
        assert_eq!(findings(&receipt, &post), "");
        assert_eq!(findings(&receipt, &post.replace(&posted, &format!(": {released}. "))), "");
    }
}

#[test]
fn sources_that_may_be_several_are_offered_both_ways() {
    let ask = |source: &str| finish(&mut command(&["rfc3797", "1..25", "--json", "--source", source]), b"");
    let fixes =
        |source: &str| serde_json::from_str::<Value>(&ask(source).err).unwrap()["error"]["fixes"].clone();
    let (apart, together) = ("--source '9319' --source '2 5 12'", "--source '9319 2 5 12'");
    for (source, code) in [
        ("9319; 2 5 12", "ambiguous-source"),
        ("9319;2-5-12;", "ambiguous-source"),
        ("9319; 2, 5, 12", "ambiguous-source"),
        ("9319, 2 5 12", "ambiguous-source"),
        ("9319\n2 5 12\n", "ambiguous-source"),
        ("9319 / 2 5 12", "bad-source"),
    ] {
        assert_eq!(ask(source).refusal(), (2, code.into()), "{source}");
        assert_eq!(fixes(source), value!([apart, together]), "{source}");
    }
    assert_eq!(fixes("9319./2.5.12./"), value!([apart]));
    assert_eq!(fixes("9319./12.5./"), value!([]), "no sources give a key that is out of order");
    for source in ["2, 5, 12", "2 5 12;", "2 5 12\n"] {
        assert_eq!(ask(source).json()["key"], "2.5.12./");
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
    let line =
        "announce --from list.csv --column name --id-column email --weight-column tickets --round 1000 --out";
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
    let desk = Desk::new();
    for (zone, time, round, echo) in [
        ("Europe/Madrid", "2023-08-23 17:59:23", 1000, "2023-08-23T17:59:24+02:00"),
        ("Asia/Kolkata", "2023-08-23T21:29:24", 1000, "2023-08-23T21:29:24+05:30"),
        ("Europe/Madrid", "2023-08-23T15:59:24.5Z", 1001, "2023-08-23T15:59:27+00:00"),
        ("Europe/Madrid", "2023-08-23 15:59:24 UTC", 1000, "2023-08-23T15:59:24+00:00"),
        ("UTC", "2023-08-23 9:59:24 UTC-06:00", 1000, "2023-08-23T09:59:24-06:00"),
        ("UTC", "2023-8-23 16:59:24 gmt+1", 1000, "2023-08-23T16:59:24+01:00"),
        ("UTC", "2023-08-23 17:59:24 Europe/Madrid", 1000, "2023-08-23T17:59:24+02:00"),
        ("UTC", "2023-08-23 11:59:24 [America/New_York]", 1000, "2023-08-23T11:59:24-04:00"),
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
fn rfc3797_keeps_every_line_in_its_position() {
    let answer = json("rfc3797 1..25 --key 9319./2.5.8.10.12./9.18.26.34.41.45./ --winners 2 --reserves 1");
    assert_eq!((&answer["positions"], &answer["reserves"]), (&value!([17, 7]), &value!(["2"])));
    let plain = json("rfc3797 1..4 --source 7 --winners 4");
    let repeated = json("rfc3797 a a b a --source 007 --winners 4");
    assert_eq!((&repeated["positions"], codes(&repeated)), (&plain["positions"], vec!["duplicates"]));
}

#[test]
fn bad_input_is_refused_and_answers_fit() {
    assert_refused(&[
        ("announce a b --round 0 --out x.json", 2, "bad-count"),
        ("announce a b --out x.json", 2, "missing-argument"),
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
