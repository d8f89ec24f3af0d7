//! Hands, words, tuples, functions and `given`.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::time::Duration;

use proptest::prelude::*;
use tirada::question::{Question, Value};
use tirada::{Budget, Roll, Throws};

use crate::enumeration::{Checked, check_against_the_roller};
use crate::seeded;

/// Hands of numbers, made from some that are given.
fn hands(first: &'static str) -> BoxedStrategy<String> {
    let leaf = prop::string::string_regex(first).unwrap();
    leaf.prop_recursive(2, 5, 2, |hand| {
        let other = || prop_oneof![3 => hand.clone(), 1 => "[1-3]"];
        prop_oneof![
            ("highest|lowest", hand.clone(), "[0-2]").prop_map(|(f, a, n)| format!("{f}({a}, {n})")),
            ("unique|sets", hand.clone()).prop_map(|(f, a)| format!("{f}({a})")),
            ("without|common|pool", hand.clone(), other()).prop_map(|(f, a, b)| format!("{f}({a}, {b})")),
            (hand.clone(), "[<>]=?|!?=", "[1-3]|d2").prop_map(|(a, is, b)| format!("only({a} {is} {b})")),
            (hand.clone(), "(kh|kl|km|dl|dh)[12]").prop_map(|(a, keep)| format!("pool({a}){keep}")),
            (hand.clone(), "[12]").prop_map(|(a, n)| format!("draw({n}, pool({a}, 1, 2))")),
            (r"x\*x|x % 2|min\(x, 2\)|if\(x = 1, d2, x\)", hand.clone(), "| if x > 1")
                .prop_map(|(body, a, test)| format!("({body} for x in {a}{test})")),
            ("d2 = 1", hand.clone(), hand.clone()).prop_map(|(test, a, b)| format!("if({test}, {a}, {b})")),
        ]
    })
    .boxed()
}

fn readings(hand: BoxedStrategy<String>) -> BoxedStrategy<String> {
    prop_oneof![
        3 => ("count|highest|lowest|largest_set|longest_straight|", hand.clone()).prop_map(|(f, a)| format!("{f}({a})")),
        2 => (hand.clone(), "[<>]=?|!?=", "[1-3]").prop_map(|(a, is, b)| format!("count({a} {is} {b})")),
        1 => (hand.clone(), "1|2, 2|1, 3").prop_map(|(a, b)| format!("has({a}, {b})")),
        1 => ("has|duel", hand.clone(), hand).prop_map(|(f, a, b)| format!("{f}({a}, {b})")),
    ]
    .boxed()
}

pub(crate) fn questions() -> impl Strategy<Value = String> {
    let fresh = || hands(r"[1-3]d3|3d2kh2|\(d2\)d3|2d2!|draw\([23], pack\)|deck\{1, 2:2\}");
    let read = || readings(hands(r"p|p|q|q|d2|draw\(1, pack\)"));
    let second = prop_oneof![fresh(), hands("p"), Just("draw(1, without(pack, p))".to_string())];
    let ending = prop_oneof![
        (read(), "[-+*]|>=|and|or", read()).prop_map(|(a, operator, b)| format!("{a} {operator} {b}")),
        (read(), read(), read()).prop_map(|(a, b, c)| format!("({a}, {b}, {c})")),
        (read(), read()).prop_map(|(a, b)| format!("given {a} >= 1; {b}")),
        (read(), read()).prop_map(|(a, b)| format!("{b} given {a} >= 1")),
        (read(), read()).prop_map(|(a, b)| format!("(given {a} <= 2; {b} / 2)")),
        (readings(hands("h|h|p")), readings(hands("h|q")))
            .prop_map(|(a, b)| format!("let h = 2d2 until h = 4 or {a} > 1; ({b}, h)")),
        (read(), read()).prop_map(|(a, b)| format!("if({a} > 1, \"yes\", {b})")),
        (read(), read()).prop_map(|(a, b)| format!("let n = {a}; n*n + count(p >= n) + {b}")),
        (readings(hands("h|h|p")), hands("p|q|2d2"))
            .prop_map(|(a, b)| format!("let f(h) = {a}; f({b}) - f(q)")),
        (hands("h|p"), read()).prop_map(|(a, b)| format!("let f(h) = {a}; let r = f(q); (count(r), r, {b})")),
        (read(), read()).prop_map(|(a, b)| format!("(let c = d2; given c + {a} > 1; c) + {b}")),
        (read(), "[12]").prop_map(|(a, n)| format!("{{{n}#{a}}} + count(q)")),
        hands("p|q").prop_map(|a| format!("sorted({a})")),
    ];
    let of_numbers = (fresh(), second, ending).prop_map(|(p, q, ending)| {
        format!("let pack = deck{{1:2, 2, 3:2}}; let p = {p}; let q = {q}; {ending}")
    });
    let of_cards = || r#"count\(suits\([pq]\) = "a"\)|ranks\([pq]\)|largest_set\((ranks|suits)?\([pq]\)\)|has\([pq], \(1, "b"\)\)|count\(common\(ranks\(p\), ranks\(q\)\)\)|\(r for \(r, s\) in [pq] if s != "a"\)|highest\(ranks\([pq]\)\)|\(\(r, 1\) for \(r, s\) in p\)"#;
    let dealt = (
        "[1-3]",
        r#"draw\([12], without\(pack, p\)\)|draw\(2, pack\)|2d\{\(1, "a"\), \(2, "b"\):2\}"#,
        of_cards(),
        of_cards(),
        of_cards(),
    );
    let of_cards = dealt.prop_map(|(n, q, a, b, c)| {
        format!(r#"let pack = deck{{(1, "a"), (1, "b"):2, (2, "a"), (3, "b")}}; let p = draw({n}, pack); let q = {q}; ({a}, {b}, {c})"#)
    });
    prop_oneof![6 => of_numbers, 1 => of_cards]
}

#[test]
fn random_questions_equal_the_roller() {
    let cases = crate::fuzz_cases() / 25;
    let readable =
        questions().prop_filter_map("unreadable", |text| Some(Roll::parse(&text).ok()?.with_depth(1)));
    let checks = RefCell::new(BTreeMap::<Checked, u32>::new());
    proptest!(seeded(cases), |(roll in readable)| {
        let checked = check_against_the_roller(&roll, 3000);
        *checks.borrow_mut().entry(checked).or_default() += 1;
    });
    assert!(checks.borrow()[&Checked::InFull] > cases * 3 / 5, "{checks:?}");
}

/// Each of these takes a path that random questions are too small for.
#[test]
fn kept_dice_in_duels_pools_and_choices_equal_the_roller() {
    for text in [
        "duel(4d3dh1, 3d4kl2)",
        "duel(4d3km2, 3d3dl1) + duel(0d6, 2d2kh1)",
        "duel(draw(3, deck{1..4:2}), pool(3d4)kl2)",
        "let p = 4d4; (highest(p, 2), lowest(p))",
        "let h = pool(2, 3, 3d4); (longest_straight(h), h)",
        "pool(3d7kh2, 3d6kl2)dl1",
        "largest_set(pool(3d7kh2, 3d6dh1))",
    ] {
        assert_eq!(check_against_the_roller(&Roll::parse(text).unwrap(), 100_000), Checked::InFull, "{text}");
    }
}

fn mean(text: &str) -> String {
    Roll::parse(text).unwrap().solve().unwrap().mean().to_string()
}

/// The counts of five-card hands, out of 2,598,960, are in any table of poker odds.
#[test]
fn poker_hands_come_as_often_as_the_tables_say() {
    let text = r#"
        let h = draw(5, cards(52));
        let r = ranks(h);
        let straight = longest_straight(r) = 5 or has(r, 1, 10, 11, 12, 13);
        let flush = largest_set(suits(h)) = 5;
        if(straight and flush, "straight flush", has(sets(r), 4), "four", has(sets(r), 3, 2), "full house",
           flush, "flush", straight, "straight", has(sets(r), 3), "three", has(sets(r), 2, 2), "two pair",
           has(sets(r), 2), "pair", "high card")"#;
    let odds = Roll::parse(text).unwrap().answer(&mut Budget::new()).unwrap().results.to_odds();
    let hands: Vec<String> =
        odds.chances().map(|(_, chance)| (chance * tirada::Fraction::from(2_598_960)).to_string()).collect();
    assert_eq!(hands, ["40", "624", "3744", "5108", "10200", "54912", "123552", "1098240", "1302540"]);
}

#[test]
fn classroom_questions_have_their_known_answers() {
    for (text, known) in [
        ("let ill = chance(1%); given chance(if(ill, 95%, 5%)); ill", "19/118"),
        ("let car = d3; given draw(1, without(deck{2, 3}, car)) = 3; car = 2", "2/3"),
        ("count(draw(6, deck{1:6, 0:43}) = 1) = 6", "1/13983816"),
        ("count(ranks(draw(2, cards(52))) = 1) = 2", "1/221"),
        (r#"count(draw(7, deck{"land":24, "spell":36}) = "LAND")"#, "14/5"),
        ("largest_set(3d365) > 1", "1093/133225"),
        ("let count = d6; let given = d4; count + given", "6"),
    ] {
        assert_eq!(mean(text), known, "{text}");
    }
}

#[test]
fn a_question_has_a_roll_for_each_answer_and_swept_value() {
    let text = "let n = 2;  # Dice\nlet t = 6;\n\"hits\": count((n)d6 >= t); (n)d4[of (1..3)]";
    let question =
        Question::parse(text).unwrap().with_input("N", "1..2").unwrap().with_input("t", "5..6").unwrap();
    let inputs: Vec<_> =
        question.inputs().iter().map(|input| (&input.name[..], input.label.as_deref())).collect();
    assert_eq!(inputs, [("n", Some("Dice")), ("t", None)]);
    let hits = question.rolls().iter().filter(|roll| roll.label() == Some("hits"));
    let hits: Vec<_> =
        hits.map(|roll| format!("{:?} {}", roll.swept(), roll.solve().unwrap().mean())).collect();
    assert_eq!(hits, ["[1, 5] 1/3", "[1, 6] 1/6", "[2, 5] 2/3", "[2, 6] 1/3"]);
    assert_eq!(question.rolls().len(), 8);
}

#[test]
fn a_deal_shows_its_cards() {
    let roll = Roll::parse("ranks(draw(5, cards(40)))").unwrap();
    let played = roll.play(1, &mut Throws::seeded("a"), &mut Budget::new()).unwrap().remove(0);
    let rank = |card: &Value| if let Value::Tuple(parts) = card { parts[0].as_number() } else { None };
    assert_eq!(played.pieces.len(), 5);
    assert_eq!(
        played.pieces.iter().map(|piece| rank(&piece.face)).sum::<Option<i64>>(),
        played.value.as_number()
    );
}

pub(crate) fn refusal(text: &str) -> Option<tirada::Error> {
    let small =
        || Budget::new().with_memory_limit(20_000_000).with_time_limit(Some(Duration::from_millis(5)));
    let solve = |question: Question| {
        question.rolls().iter().take(4).try_for_each(|roll| roll.answer(&mut small()).map(drop))
    };
    Question::parse(text).and_then(solve).err()
}

#[test]
fn slips_are_named_and_pointed_at_and_mended() {
    for (text, code, place, fix) in [
        (
            r#"draw(2, deck{"a":2, "b"}) = "a""#,
            "no-total",
            r#"draw(2, deck{"a":2, "b"})"#,
            r#"count(draw(2, deck{"a":2, "b"}) = "a")"#,
        ),
        (
            "count(draw(2, cards(52)) = 1)",
            "tuple-against-part",
            "draw(2, cards(52))",
            "count(ranks(draw(2, cards(52))) = 1)",
        ),
        ("d6*(1,5)", "tuple-not-number", "(1,5)", "d6*1.5"),
        ("highest(d6, d8)", "dice-as-size", "d8", "max(d6, d8)"),
        ("let p = 3d6 + 2d8; largest_set(p)", "not-a-hand", "p", "let p = pool(3d6, 2d8); largest_set(p)"),
        (
            "let p = 3d6; count(x = 6 for x in p)",
            "counts-every-value",
            "x = 6 for x in p",
            "let p = 3d6; count(p = 6)",
        ),
        ("let n = 3; nd6", "unexpected", "nd6", "let n = 3; (n)d6"),
        ("let a = d6; a = 1 or 2", "number-as-test", "2", "let a = d6; a = 1 or a = 2"),
        ("let a = d6; a > 1 && a < 4", "unexpected", "&", "let a = d6; a > 1 and a < 4"),
        ("chance(30)", "not-a-chance", "30", "chance(30%)"),
        ("d(0..4)", "no-sides", "d(0..4)", "d(1..4)"),
        ("6#4d6kh3", "unexpected", "#", "{6#4d6kh3}"),
    ] {
        let error = refusal(text).unwrap();
        let first = error.fixes().first().map_or("", String::as_str);
        assert_eq!((error.kind().code(), &text[error.span().unwrap()], first), (code, place, fix));
    }
    assert!(refusal("sorted(draw(26, cards(52)))").unwrap().kind().is_limit());
}

proptest! {
    #![proptest_config(seeded(crate::fuzz_cases() / 8))]

    /// A slip or two in a real question gets further into the parser and the evaluator than soup does.
    #[test]
    fn a_question_with_slips_is_answered_or_refused_with_fixes_that_solve(
        text in prop_oneof![questions(), crate::notation::rolls(), crate::fractions::questions()],
        slips in prop::collection::vec((any::<prop::sample::Index>(), 0..3usize, r#"|[-+*/(){},;:#<>=!. "xrf]|d6|kh|cs|"a"|\(1, 2\)|\(1\.\.2\)|1\.5|p| for x in |cards\(40\)|given | given | until |not |ñ|,000|%|\[d4\]"#), 1..3),
    ) {
        let mut letters: Vec<char> = text.chars().collect();
        for (place, lost, typed) in slips {
            let start = place.index(letters.len() + 1);
            letters.splice(start..letters.len().min(start + lost), typed.chars());
        }
        let text = String::from_iter(letters);
        if let Some(error) = refusal(&text) {
            prop_assert!(error.span().is_none_or(|span| text.get(span).is_some()));
            for fix in error.fixes() {
                prop_assert!(refusal(fix).is_none_or(|error| error.kind().is_limit()), "{text} is offered {fix}");
            }
        }
        if let Ok(roll) = Roll::parse(&text) {
            drop(roll.play(1, &mut Throws::seeded(""), &mut Budget::new().with_time_limit(Some(Duration::from_millis(2)))));
            for other in tirada::internal::hints(&roll).into_iter().filter_map(|hint| hint.other) {
                prop_assert!(refusal(&other).is_none_or(|error| error.kind().is_limit()), "{text} is offered {other}");
            }
        }
    }
}
