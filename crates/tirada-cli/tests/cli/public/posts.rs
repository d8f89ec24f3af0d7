//! The posted text, compared with a receipt.

use super::{COMMITMENT, Desk, RECEIPT, codes};
use crate::{Run, command, finish};

/// What was posted with an earlier release, which must still be recognised.
const POST: &str = include_str!("post-1.en.txt");
const SPANISH: &str = include_str!("post-1.es.txt");

const TIME: &str = "2023-08-23 17:59:24 UTC+02:00 (15:59:24 UTC)";

fn verify(receipt: &str, posted: &str, flag: &str) -> Run {
    let words = ["verify", "-", flag, &format!("--commitment={posted}")];
    finish(command(&words).env("TZ", "UTC"), receipt.as_bytes())
}

/// The status and code of a refusal. Or else the notes, and then each fact that was not found.
fn findings(receipt: &str, posted: &str) -> String {
    let run = verify(receipt, posted, "--json");
    if run.status != 0 {
        let (status, code) = run.refusal();
        return format!("{status} {code}");
    }
    let answer = run.json();
    let facts = answer["post"].as_object().unwrap().iter().filter(|(_, finding)| *finding != "agrees");
    let mut facts: Vec<&str> = facts.map(|(fact, _)| fact.as_str()).collect();
    facts.sort_unstable();
    [codes(&answer), facts].concat().join(", ")
}

fn unwrapped(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn each_line(text: &str, start: &str, end: &str) -> String {
    text.lines().map(|line| format!("{start}{line}{end}")).collect::<Vec<_>>().join("\r\n")
}

/// The ways in which a text is passed on, none of which changes what it says.
fn passed_on(post: &str) -> Vec<String> {
    let wrapped = |width| {
        textwrap::fill(
            post,
            textwrap::Options::new(width).word_splitter(textwrap::WordSplitter::NoHyphenation),
        )
    };
    vec![
        post.into(),
        each_line(post, "> ", ""),
        each_line(post, "• *", "* 🎉"),
        each_line(&wrapped(70), ">> ", ""),
        each_line(post, "[20/08/23, 10:15:02] Club 77: ", ""),
        each_line(post, "[10:15] ", ""),
        each_line(post, "[10:15] <me> ", ""),
        format!("[2023-08-20 10:15 UTC] Ana: {post}"),
        format!("\u{200e}[10:15, 10/8/2023] +34 600 11 22 33: {post}"),
        format!("8/20/23, 9:15\u{202f}PM - Ana Ruiz: {post}"),
        format!("[23/8, 5:30 p. m.] Ana: {post}"),
        format!("Ana Ruiz, [20.08.2023 10:15]\n{post}"),
        format!(
            "On Sun, Aug 20, 2023 at 10:15 AM Ana <ana@example.org> wrote:\n\n{}",
            each_line(post, "> ", "")
        ),
        format!("El mar, 22 ago 2023 a las 10:15, Julio (<j@example.org>) escribió:\n{post}"),
        post.replace('\n', " "),
        post.to_uppercase(),
    ]
}

#[test]
fn the_released_text_agrees_however_it_is_passed_on() {
    for posted in [POST, SPANISH].into_iter().flat_map(passed_on).chain([format!("{POST}\n---\n{SPANISH}")]) {
        assert_eq!(findings(RECEIPT, &posted), "", "{posted}");
    }
    for width in (9..64).step_by(3) {
        let cut = |line: &str| {
            line.chars().collect::<Vec<_>>().chunks(width).map(String::from_iter).collect::<Vec<_>>()
        };
        let posted = each_line(&SPANISH.lines().flat_map(cut).collect::<Vec<_>>().join("\n"), "> ", "");
        assert_eq!(findings(RECEIPT, &posted), "", "{posted}");
    }
}

#[test]
fn a_false_time_fails_however_it_is_passed_on() {
    for posted in
        [POST, SPANISH].map(|post| post.replace("08-23", "09-04")).iter().flat_map(|post| passed_on(post))
    {
        assert_eq!(findings(RECEIPT, &posted), "1 post-differs", "{posted}");
    }
}

#[test]
fn the_text_that_is_posted_today_agrees() {
    let desk = Desk::new();
    for (zone, flag) in
        [("America/Caracas", "--lang=en"), ("Pacific/Auckland", "--lang=es"), ("UTC", "--format=markdown")]
    {
        let mut show = command(&["reveal", "stored.json", "--show", flag]);
        let posted = finish(show.env("TZ", zone).current_dir(desk.0.path()), b"").out;
        assert_eq!(findings(RECEIPT, &posted), "", "{posted}");
    }
}

#[test]
fn a_commitment_alone_is_compared_with_no_note() {
    let broken = format!("{}\n {}", &COMMITMENT[..30], &COMMITMENT[30..]);
    for posted in [&broken, &format!("Compromiso: `{COMMITMENT}`")] {
        assert!(!findings(RECEIPT, posted).contains("post-"), "{posted}");
    }
    assert_eq!(findings(RECEIPT, &"ab".repeat(32)), "1 wrong-commitment");
    assert_eq!(findings(RECEIPT, &POST.replace("b1624", "b1625")), "1 wrong-commitment");
    assert_eq!(findings(RECEIPT, &COMMITMENT[..63]), "2 not-a-commitment");
    assert_eq!(findings(RECEIPT, ""), "2 not-a-commitment");
}

#[test]
fn a_changed_line_fails() {
    for (old, new) in [
        ("Spring", "Winter"),
        ("raffle", "raffle of a car"),
        ("Spring raffle", "Spring"),
        ("Entries: 4", "Entries: 40"),
        ("Entries: 4", "Entries: 4 000"),
        ("Tickets: 12.", "Tickets: 12.5."),
        ("Winners: 2. Reserves: 1", "Winners: 1. Reserves: 2"),
        ("Reserves: 1", "Reserves: 10"),
        ("17:59", "23:59"),
        ("+02:00", "-02:00"),
        ("(15:59", "(18:59"),
        ("2023-08-23", "2023-13-45"),
        (TIME, "2023-09-04 20:00"),
        (TIME, "2023-08-23 20:00"),
        (TIME, "2023-09-04, at eight"),
        ("round 1000", "round 9000"),
        ("rounds/1000", "rounds/10001"),
    ] {
        let posted = format!("Hello!\n{}Good luck", POST.replace(old, new));
        assert_eq!(findings(RECEIPT, &posted), "1 post-differs", "{new}");
    }
    let moved = format!("{}Time: {TIME}", POST.replace("08-23", "09-04"));
    assert_eq!(findings(RECEIPT, &moved), "1 post-differs");
}

#[test]
fn other_lines_are_quoted_and_never_read_for_facts() {
    let lines: Vec<&str> = POST.lines().collect();
    for other in [
        "POSTPONED. New time: 2023-09-04 20:00",
        "Time: 2023-09-04 20:00:00 UTC+02:00 (18:00:00 UTC)",
        "[2023-09-04 20:00] New time:",
        "[23/08/23, 20:00] Ana:",
        "2023-08-22 20:00",
        "Tickets: 5 € each, at the bar",
        "Public draw: win a hamper",
        "5 prizes",
        "- 5 prizes",
        "(20:00 UTC) doors open",
        &format!("List: {}", "ab".repeat(32)),
    ] {
        for at in 0..=lines.len() {
            let posted = [&lines[..at], &[other], &lines[at..]].concat().join("\n");
            let answer = verify(RECEIPT, &posted, "--json").json();
            assert_eq!(codes(&answer), ["post-incomplete"], "{posted}");
            assert!(answer["notes"][0]["text"].as_str().unwrap().contains(&format!("“{other}”")), "{answer}");
            assert!(
                answer["post"].as_object().unwrap().values().all(|finding| finding == "agrees"),
                "{posted}"
            );
        }
    }
}

#[test]
fn a_line_that_is_missing_or_in_other_words_is_no_accusation() {
    let time = format!("Time: {TIME}\n");
    for (old, new, lacks) in [
        (&*time, "", ", time"),
        (TIME, "next Friday", ", time"),
        (TIME, "2023-08-23 5:59 pm, Madrid", ", time"),
        (TIME, "2023-08-23 17:59:24 UTC + 2", ", time"),
        ("08-23", "08-\u{202e}23\u{202c}", ", time"),
        (&time, "Closing time: 2023-08-20 20:00 UTC\n", ", time"),
        (&time, &format!("~{}~\n", time.trim()), ""),
        ("Time:", "Old time:", ""),
        ("Public draw: Spring raffle", "Our public draw: win a car", ", title"),
        ("Spring raffle", "Spring ra…", ", title"),
        ("Spring raffle", "Spring-raffle", ", title"),
        ("rounds/1000", "rounds/10…", ""),
        ("api.", "api2.", ""),
        ("Keep this text. With Tirada, anyone can check the result against it.", "", ""),
        ("Public", "[04/09/23, 20:00] New time: Public", ""),
        ("Public", "[20:00] New time: Public", ""),
    ] {
        assert_eq!(findings(RECEIPT, &POST.replace(old, new)), format!("post-incomplete{lacks}"), "{new}");
    }
    assert_eq!(findings(RECEIPT, &POST.replace(TIME, "2023-08-23 10:59 UTC-5")), "");
    assert_eq!(findings(RECEIPT, &format!("{}{time}", POST.replace(&time, ""))), "post-incomplete, time");
    let own_words = format!("Public draw: win a hamper\nTime: 2023-08-20 18:00\nCommitment: {COMMITMENT}");
    assert!(findings(RECEIPT, &own_words).starts_with("post-incomplete"));
}

#[test]
fn every_verdict_starts_with_the_true_time() {
    let changed = POST.replace("Spring raffle", "Ana's rifa d’estiu");
    for (posted, words) in [
        (COMMITMENT, "Only the commitment"),
        (POST, "Every line"),
        (&format!("[10:15] Ana: {POST}"), "Time stamp “[10:15] Ana:”"),
        (
            &format!("It is on Friday. {COMMITMENT}"),
            "Not compared “It is on Friday.” Not found the title, the numbers",
        ),
        (&changed, "“Public draw: Ana's rifa d’estiu” where the true line is “Public draw: Spring raffle”"),
        (&"ab".repeat(32), "not of the one that was announced"),
    ] {
        let [english, spanish] = ["--lang=en", "--lang=es"]
            .map(|flag| verify(RECEIPT, posted, flag))
            .map(|run| run.out + &run.err);
        assert!(unwrapped(&english).contains(words), "{english}");
        for shown in [english, spanish] {
            assert!(shown.lines().next().unwrap().contains("2023-08-23 15:59:24 UTC"), "{shown}");
        }
    }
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
fn a_title_agrees_with_the_signs_that_editors_change() {
    let title = "Ana's \"big\" raffle -- Winners: 3... ¡ya!";
    let (post, receipt) = announced(&["--title", title, "a", "b"]);
    for posted in [
        post.replace(title, &format!("*{title}* 🎉")).replace("Time:", "**Time:**"),
        post.replace('\'', "’").replace("\"big\"", "“big”").replace("--", "—").replace("...", "…"),
    ] {
        assert_eq!(findings(&receipt, &posted), "", "{posted}");
    }
}

#[test]
fn a_title_cannot_stand_in_for_a_fact() {
    let (post, receipt) = announced(&["--title", "Time: 2023-08-23 15:59:24 UTC", "a", "b"]);
    let reworded = post.replace("\nTime: 2023", "\nNext Friday, not 2023");
    assert_eq!(findings(&receipt, &reworded), "post-incomplete, time");
    let (untitled, receipt) = announced(&["a", "b"]);
    assert_eq!(findings(&receipt, &untitled), "");
    assert_eq!(findings(&receipt, &untitled.replacen("draw", "draw: A car", 1)), "1 post-differs");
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
        assert_eq!(findings(&receipt, &post.replace(&posted, ": 2.3333 (7/3). ")), "1 post-differs");
    }
}
