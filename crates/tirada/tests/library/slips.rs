//! A slip is refused with a text that keeps its meaning, and what only looks like one is still answered.

use tirada::{Budget, Roll};

use crate::questions::refusal;

/// Each die that a text spells, however many of it there are.
fn dice(text: &str) -> Vec<String> {
    let after_each_d = text.match_indices('d').map(|(at, _)| &text[at + 1..]);
    let mut sides: Vec<String> =
        after_each_d.map(|rest| rest.chars().take_while(char::is_ascii_digit).collect()).collect();
    sides.retain(|sides| !sides.is_empty());
    sides.sort();
    sides
}

#[test]
fn each_fix_solves_and_keeps_the_dice() {
    for (text, code, fix) in [
        ("2d6 * [d4 + 1] + 1", "brackets-as-value", "2d6 * (d4 + 1) + 1"),
        ("[d4 + 1] * 2", "brackets-as-value", "(d4 + 1) * 2"),
        ("let n = 3; [n]d6", "brackets-as-value", "let n = 3; (n)d6"),
        ("let n = 2; 4d6kh[n]", "brackets-as-value", "let n = 2; 4d6kh(n)"),
        ("2[d4 + 1]", "brackets-as-value", "2 * (d4 + 1)"),
        ("d6 * 50% + 1", "percent-or-modulo", "d6 * 0.5 + 1"),
        ("d6 * 50 % - 1", "percent-or-modulo", "d6 * 0.5 - 1"),
        ("d6 * 112.5%", "percent-or-modulo", "d6 * 1.1250"),
        ("d100 <= 35%", "percent-or-modulo", "d100 <= 35"),
        ("d% < 35% + 10", "percent-or-modulo", "d% < 35 + 10"),
        ("if(30%, d6, 0)", "percent-or-modulo", "if(chance(30%), d6, 0)"),
        ("let p = 0.7; if(p, d6, 0)", "always-yes", "let p = 0.7; if(chance(p), d6, 0)"),
        (
            "let a = d2; let seen = if(a = 1, 0.9, 0.1); a given seen",
            "always-yes",
            "let a = d2; let seen = if(a = 1, 0.9, 0.1); a given chance(seen)",
        ),
        (
            "let ill = 0.1; let t = if(ill, d6, d4); ill given t > 3",
            "always-yes",
            "let ill = chance(0.1); let t = if(ill, d6, d4); ill given t > 3",
        ),
        (
            r#"let h = draw(2, deck{"red":5, "blue":3}); h = "red""#,
            "no-total",
            r#"let h = draw(2, deck{"red":5, "blue":3}); count(h = "red")"#,
        ),
        ("0.5d6", "not-whole", "0.5 * d6"),
        ("let a = d6; a given that a > 3", "unexpected", "let a = d6; a given a > 3"),
        ("let a = d6; a sabiendo que a > 3", "unexpected", "let a = d6; a given a > 3"),
        ("let a = d6; a dado que a > 3", "unexpected", "let a = d6; a given a > 3"),
        ("let p = 70; if(p / 100, d6, 0)", "always-yes", "let p = 70; if(chance(p / 100), d6, 0)"),
        ("let p = 1 - 1/3; not p", "always-yes", "let p = 1 - 1/3; not chance(p)"),
        ("let n = 4; 1 + n*d6kh3", "count-of-dice", "let n = 4; 1 + (n)d6kh3"),
        ("let n = 4; {n}d6kh3", "count-of-dice", "let n = 4; (n)d6kh3"),
        (r#""Sixes" = 4d6cs6"#, "label-or-test", r#""Sixes": 4d6cs6"#),
        ("let a = d6; let b = d8; a or b = 6", "always-yes", "let a = d6; let b = d8; a = 6 or b = 6"),
        ("if(d6 = 6, 10,000, -1,000)", "comma-in-number", "if(d6 = 6, 10000, -1000)"),
        ("d{100, 1,250,000}", "comma-in-number", "d{100, 1250000}"),
        ("if(d2 = 1, 2,50, 1) + max(0,05, d4)", "comma-in-number", "if(d2 = 1, 2.50, 1) + max(0.05, d4)"),
        ("10 000 + d6", "missing-operator", "10000 + d6"),
        ("$5 * d6", "unexpected", "5 * d6"),
        ("1/2d6", "fraction-of-dice", "1/2 * d6"),
        ("has(3d6, (1,2,3))", "tuple-among-numbers", "has(3d6, 1, 2, 3)"),
        ("3d6 = (1, 2, 3)", "tuple-against-part", "has(3d6, 1, 2, 3)"),
        ("sorted(3d6) = (1, 2, 3)", "not-sorted", "sorted(3d6) = (3, 2, 1)"),
        ("d6 = {5,6}", "list-as-value", "let x = d6; x = 5 or x = 6"),
        ("2 * (d6 != {5,6})", "list-as-value", "2 * (let x = d6; x != 5 and x != 6)"),
        ("count(4d6 = {5,6})", "list-as-value", "count((x for x in 4d6 if x = 5 or x = 6))"),
        ("d6 = 1 or 2 or 3", "number-as-test", "let x = d6; x = 1 or x = 2 or x = 3"),
        ("1 < d6 < 5", "chained-comparison", "let x = d6; 1 < x and x < 5"),
        ("largest_set(draw(5, cards(52)))", "whole-cards", "largest_set(ranks(draw(5, cards(52))))"),
        (
            "let p = cards(40); let a = draw(1, p); has(sets(pool(a, draw(2, without(p, a)))), 2)",
            "whole-cards",
            "let p = cards(40); let a = draw(1, p); has(sets(ranks(pool(a, draw(2, without(p, a))))), 2)",
        ),
        (
            r#"count(ranks(draw(2, cards(40))) = "oros")"#,
            "rank-or-suit",
            r#"count(suits(draw(2, cards(40))) = "oros")"#,
        ),
        (
            r#"has(draw(2, cards(40)), ("oros", 1))"#,
            "rank-or-suit",
            r#"has(draw(2, cards(40)), (1, "oros"))"#,
        ),
        ("let dc = 14; d20 >= dc", "bad-name", "let difficulty = 14; d20 >= difficulty"),
        ("let max = 5; max(d6, max)", "bad-name", "let my_max = 5; max(d6, my_max)"),
        ("3d6 until >= 10", "unexpected", "let x = 3d6 until x >= 10; x"),
        ("let a = d6 until 6; a", "until-ignores-roll", "let a = d6 until a = 6; a"),
        ("let a = d6; a | a > 3", "unexpected", "let a = d6; a given a > 3"),
    ] {
        let error = refusal(text).unwrap_or_else(|| panic!("{text} is answered"));
        assert_eq!(
            (error.kind().code(), error.fixes().first().map(String::as_str)),
            (code, Some(fix)),
            "{text}"
        );
        for fix in error.fixes() {
            assert_eq!((refusal(fix), dice(fix)), (None, dice(text)), "{text} is offered {fix}");
        }
    }
}

#[test]
fn what_only_looks_like_a_slip_is_answered() {
    for (text, mean) in [
        ("2d6[fire] + 3", "10"),
        ("[fire] 2d6 + [cold] 3", "10"),
        ("2d20kh[advantage]", "553/40"),
        ("7%2 + 7 % 2 + d6%2", "5/2"),
        ("d{1,2,2,3,3,4}", "5/2"),
        ("max(1,2,3, d2)", "3"),
        ("has(2d{(0,0), (1,0)}, (1,0))", "3/4"),
        ("has(3d{(0,0), (1,0)}, 0)", "7/8"),
        ("2d6 = 13", "0"),
        ("2 * d6 + {4d1}d1", "10"),
        (r#""hit" = d{"hit", "miss"}"#, "1/2"),
        ("has(3d6, {5, 6})", "5/36"),
        ("100/2d1", "50"),
        ("largest_set(draw(2, pool(cards(40), cards(40)))) = 2", "1/79"),
        ("let N = 50; let n = 10; N - n", "40"),
        ("let A = d6; a + A", "7"),
        ("let p = 30; d{1:p/100, 0:100% - p/100}", "3/10"),
        (r#"let lands = 24; count(draw(7, deck{"land":lands, "spell":60 - lands}) = "land")"#, "14/5"),
        ("let x = d6; let y = d6; count(pool(x - y))", "1"),
    ] {
        let answer = Roll::parse(text).and_then(|roll| roll.answer(&mut Budget::new()));
        assert_eq!(
            answer.unwrap_or_else(|error| panic!("{text}: {error}")).results.mean().unwrap().to_string(),
            mean,
            "{text}"
        );
    }
}

#[test]
fn a_number_is_not_something_to_be_given() {
    for text in ["2d6 given 7", "let a = d6; let b = d6; a = 6 given a + b", "let a = d6 until a; a"] {
        assert_eq!(refusal(text).unwrap().kind().code(), "always-yes", "{text}");
    }
    assert_eq!(refusal("d6 until 6").unwrap().fixes(), ["let x = d6 until x = 6; x"]);
    assert_eq!(refusal("let a = d6; a given a - 1"), None);
}
