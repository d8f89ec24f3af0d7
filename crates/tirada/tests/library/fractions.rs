//! Results that are not whole.

use std::cell::RefCell;
use std::collections::BTreeMap;

use proptest::prelude::*;
use tirada::internal::floored;
use tirada::question::{Answer, Value};
use tirada::{Budget, ErrorKind, Fraction, Roll};

use crate::enumeration::{Checked, check_against_the_roller};
use crate::seeded;

fn answer(text: &str) -> Answer {
    Roll::parse(text)
        .and_then(|roll| roll.answer(&mut Budget::new()))
        .unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn fraction(text: &str) -> Fraction {
    text.parse().unwrap()
}

pub(crate) fn questions() -> impl Strategy<Value = String> {
    let die = || r"[1-3]d\{(0\.5|-1\.25|1/3), (2|2\.50|-2/3):2\}";
    let term =
        move || prop_oneof![die(), r"(d4|2d3|d9)/[2-4]|0\.4|2/d3|\(d2/3\)\^[2-3]|\(2/3\)\^\(45 \+ d2\)"];
    prop_oneof![
        3 => (term(), "[-+*/%]|[<>]=?|!?=", term()).prop_map(|(a, operator, b)| format!("({a}) {operator} ({b})")),
        1 => ("min|max|best|worst", term(), term()).prop_map(|(f, a, b)| format!("let a = {a}; {f}(a, {b})")),
        1 => ("floor|ceil|round|abs", term()).prop_map(|(f, a)| format!("{f}({a})")),
        1 => (term(), term(), "|kh1|kl2|min1|cs>=1").prop_map(|(a, b, keep)| format!("{{2#{a}, {b}}}{keep}")),
        1 => (die(), "highest|lowest|count|unique|sets|sorted").prop_map(|(a, f)| format!("let h = {a}; ({f}(h), h)")),
        1 => (term(), term()).prop_map(|(a, b)| format!("let a = {a}; let b = {b} until b != a; a - b given a + b > 1/2")),
        1 => (term(), term()).prop_map(|(a, b)| format!("let f(n) = if(n <= 0, {b}, {a} + f(n - d2)); f(2)")),
        1 => (term(), "0|d2|1/n").prop_map(|(a, b)| format!("let f(n) = if(n <= 0, 0, ({a}, {b}) + f(n - d2)); f(2)")),
        1 => r"(has|count)\((2d\{\(0, 0\), \(1/2, 0\)\}|pool\(d\{0, 1\}, d\{\(0, 0\), 2\}\)), 0\)",
        1 => r"count\((without|common)\(2d\{\(0, 0\), \(1/2, 0\)\}, (0|min\(0, dc\))\)\)",
    ]
}

#[test]
fn random_questions_of_fractions_equal_the_roller() {
    let readable = questions().prop_filter_map("unreadable", |text| Roll::parse(&text).ok());
    let (cases, checks) = (crate::fuzz_cases() / 40, RefCell::new(BTreeMap::<Checked, u32>::new()));
    proptest!(seeded(cases), |(roll in readable)| {
        *checks.borrow_mut().entry(check_against_the_roller(&roll, 3000)).or_default() += 1;
    });
    assert!(checks.borrow()[&Checked::InFull] > cases * 3 / 4, "{checks:?}");
}

#[test]
fn nothing_is_rounded_unless_the_text_says_so() {
    let de_mere = Fraction::from(1) - fraction("35/36").pow(24);
    let harmonic: Fraction = (1..=50).map(|n| Fraction::new(1, n).unwrap()).sum();
    for (text, mean) in [
        ("if(chance(70%), 0.40, -0.50)", fraction("13/100")),
        ("d6/2", fraction("7/4")),
        ("floor(d6/2)", fraction("3/2")),
        ("300d{2.50, -1.25:3} + 40d6/3", fraction("-375/4") + fraction("140/3")),
        ("best(if(dc, 0.9, 0), 0.4)", fraction("9/20")),
        ("1 - (35/36)^24", de_mere),
        ("let h(n) = if(n = 0, 0, 1/n + h(n - 1)); h(50)", harmonic),
    ] {
        assert_eq!(answer(text).results.mean(), Some(mean), "{text}");
    }
    assert_eq!(answer("d6/2").results.variance(), Some(fraction("35/48")));
    let halves: Vec<Value> =
        answer("d4/2").results.to_odds().ways().map(|(value, _)| value.clone()).collect();
    assert_eq!(halves, ["1/2", "1", "3/2", "2"].map(|number| Value::from(fraction(number))));
    assert!(halves.is_sorted());
}

#[test]
fn a_bare_distribution_is_exact_or_refused() {
    for (text, kind) in [
        ("d6/2", "not-numbers"),
        ("d6!", "only-an-estimate"),
        ("let w() = if(dc, 1, 1 + w()); w()", "only-an-estimate"),
    ] {
        let error = Roll::parse(text).unwrap().solve().unwrap_err();
        assert!(error.kind().code() == kind && error.to_string().contains("answer"), "{text}: {error}");
    }
    assert_eq!(Roll::parse("d6!").unwrap().with_depth(1).solve().unwrap().mean(), fraction("49/12"));
    assert_eq!(Roll::parse("(d6/2)d6").unwrap().solve().unwrap_err().kind(), &ErrorKind::MayBeFractional);
}

#[test]
fn dice_that_are_divided_are_offered_floor() {
    let offered = |text: &str| floored(&Roll::parse(text).unwrap()).map(|hint| hint.other.unwrap());
    assert_eq!(offered("d6/2 + (d8/2) * 3").unwrap(), "floor(d6/2) + floor(d8/2) * 3");
    assert_eq!(
        offered("let a = 3d6; abs(a/3) + ceil(a/2)").unwrap(),
        "let a = 3d6; abs(floor(a/3)) + ceil(a/2)"
    );
    assert_eq!(offered("if(chance(d6/6), 1/2, 0.4)"), None);
}

/// A wait for a six has mean 6 and variance 30, and each of its throws before the last is odd with chance 3/5.
#[test]
fn a_process_that_adds_fractions_or_tuples_has_exact_means() {
    let figures = |answer: &Answer| {
        let uncut = answer.uncut.as_ref().unwrap();
        [&uncut.mean, &uncut.variance, &uncut.least]
            .map(|figure| figure.as_ref().map(Fraction::to_string).unwrap_or_default())
    };
    assert_eq!(figures(&answer("let cost() = 0.25 + if(d6 = 6, 0, cost()); cost()")), ["3/2", "15/8", "1/4"]);
    let both = answer("let game() = (let r = d6; if(r = 6, (1, 0), (1, r % 2 / 2) + game())); game()");
    assert_eq!([&both.parts[0], &both.parts[1]].map(figures), [["6", "30", "1"], ["3/2", "3", "0"]]);
    assert!((both.parts[1].results.mean().unwrap().to_f64() - 1.5).abs() < 1e-9);
    let game = "let game() = (let r = d6; if(r = 6, (1, 0), r % 2 = 1, (1, 1), (1, 0) + game())); let (throws, odd) = game();";
    assert_eq!(figures(&answer(&format!("{game} throws given odd = 0")))[..2], ["3/2", "3/4"]);
    assert_eq!(figures(&answer(&format!("{game} if(odd = 1, -throws, 10)")))[0], "11/8");
}
