use std::time::Duration;

use proptest::prelude::*;
use tirada::{Budget, Error, Fraction, Roll};

use crate::seeded;

fn refusal(text: &str) -> Error {
    Roll::parse(text).and_then(|roll| roll.answer(&mut Budget::new())).unwrap_err()
}

#[test]
fn slips_have_a_cause_a_place_and_a_fix() {
    let slips: &[(&str, &str, &str, &[&str])] = &[
        (" ", "empty-roll", " ", &["2d6"]),
        ("2d", "missing-sides", "2d", &["2d6"]),
        ("d8 + 2d0", "no-sides", "2d0", &["d8 + 2d6"]),
        ("2.5d6", "not-whole", "2.5", &["2d6", "3d6"]),
        ("1,000d6", "not-whole", "1,000", &["1000d6"]),
        ("2d6 +", "missing-value", "", &["2d6"]),
        ("2d6 3", "missing-operator", "3", &["2d6 + 3"]),
        ("((2d6", "unclosed", "(", &["((2d6))"]),
        ("2d6)", "unopened", ")", &["2d6"]),
        ("2d6 ñu", "unexpected", "ñu", &[]),
        ("let h = 2d6; best(k for k in subsets", "missing-sign", "", &[]),
    ];
    for &(text, code, place, fixes) in slips {
        let error = refusal(text);
        assert_eq!((error.kind().code(), &text[error.span().unwrap()]), (code, place), "{text}");
        assert_eq!(error.fixes(), fixes, "{text}");
        assert!(!error.kind().is_limit());
    }
}

#[test]
fn limits_are_refused_from_the_estimate() {
    let deep = format!("{}d6{}", "(".repeat(201), ")".repeat(201));
    for (text, code) in [
        (deep.as_str(), "too-deep"),
        ("1000000d1000000", "too-many-outcomes"),
        ("9223372036854775807d9223372036854775807", "too-many-outcomes"),
        ("1000000d6", "too-much-memory"),
        ("999999999999999999999999d6", "number-too-large"),
        ("9223372036854775807 + d6", "number-too-large"),
        ("9007199254740992 + d2", "outcome-too-large"),
    ] {
        let error = refusal(text);
        assert_eq!(error.kind().code(), code, "{text}");
        assert!(error.kind().is_limit());
    }
    let mut hurried = Budget::new().with_time_limit(Some(Duration::from_millis(1)));
    let error = Roll::parse("10000d6").unwrap().solve_within(&mut hurried).unwrap_err();
    assert_eq!(error.kind().code(), "too-much-work");
}

#[test]
fn results_under_one_budget_share_its_memory() {
    const LIMIT: usize = 20_000_000;
    let (roll, mut budget) = (Roll::parse("1000d6").unwrap(), Budget::new().with_memory_limit(LIMIT as u64));
    let first = roll.solve_within(&mut budget).unwrap();
    // However it is stored, a result holds the digits of half its counts.
    let bytes = first.outcomes().map(|outcome| outcome.ways().to_le_bytes().len()).sum::<usize>() / 2;
    let refusal = (0..LIMIT / bytes).find_map(|_| roll.solve_within(&mut budget).err());
    assert_eq!(refusal.unwrap().kind().code(), "too-much-memory");
}

#[test]
fn an_error_prints_as_a_sentence() {
    for (text, sentence) in [
        ("d6r1", r#"a bare r could reroll once or for ever (at byte 2); try "d6ro1" or "d6rr1""#),
        ("d6 \u{1b}", r#""\u{1b}" means nothing here (at byte 3)"#),
        ("1000000d1000000", "a step could have more than 10000000 outcomes (at byte 0)"),
    ] {
        assert_eq!(refusal(text).to_string(), sentence);
    }
}

#[test]
fn endless_rolling_is_blamed_on_its_modifier() {
    for (text, place) in
        [("d6ro1min6!", "!"), ("pool(d6!, d2rr1ro2)rr2kh1", "rr2"), ("duel(d4!, 2d3rr<4)", "rr<4")]
    {
        let error = refusal(text);
        assert_eq!((error.kind().code(), &text[error.span().unwrap()]), ("every-face-matches", place));
    }
}

#[test]
fn unreadable_fractions() {
    for text in ["", ".", "1/0", "1_000", "1.2.3", "--1", "1e3", "%", "0x10", "1/2/3"] {
        assert_eq!(text.parse::<Fraction>().unwrap_err().kind().code(), "not-a-number", "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_text_is_answered_or_refused_at_a_real_place(text in "[0-9dD+−() .,ñ-]{0,9}") {
        let mut small = Budget::new().with_memory_limit(100_000);
        if let Err(error) = Roll::parse(&text).and_then(|roll| roll.solve_within(&mut small)) {
            prop_assert!(text.get(error.span().unwrap()).is_some());
        }
    }
}
