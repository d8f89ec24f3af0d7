//! The posted text, compared with a receipt.

use super::{COMMITMENT, Desk, RECEIPT, codes};
use crate::{command, finish};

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
    for posted in [include_str!("post-1.en.txt"), include_str!("post-1.es.txt")] {
        assert_eq!(notes(posted), "", "{posted}");
    }
    assert_eq!(compare(&"ab".repeat(32)).refusal(), (1, "wrong-commitment".into()));
    assert_eq!(compare(&COMMITMENT[..63]).refusal(), (2, "not-a-commitment".into()));
    assert_eq!(compare("").refusal(), (2, "not-a-commitment".into()));
}

const POST: &str = include_str!("post-1.en.txt");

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
