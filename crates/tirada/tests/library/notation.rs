//! Dice and their modifiers.

use std::collections::BTreeMap;

use dashu_ratio::RBig;
use proptest::prelude::*;
use tirada::internal::syntax::HintKind;
use tirada::internal::{hints, syntax_of};
use tirada::question::Answer;
use tirada::{Budget, Condition, Distribution, Fate, Roll, Throws};

use crate::enumeration::{Checked, check_against_the_roller};
use crate::{over, ratio, seeded};

fn modifiers(most: usize) -> impl Strategy<Value = String> {
    let one = "(kh|kl|km|dl|dh)[0-3]|(ro|rr)(|2|<=2|>=3)|(!|!!|!p|!o)(|1|>=2)|(min|max)[1-3]";
    prop::collection::vec(one, 0..=most).prop_map(|modifiers| modifiers.join("[a]"))
}

fn pools() -> impl Strategy<Value = String> {
    let dice = || ("[0-3]|\\(d2\\)", "2|3|4|F|\\{1,2:2,5\\}|\\{-2,0,2\\}|\\(d2\\+1\\)");
    let plain = |most| {
        (dice(), modifiers(most)).prop_map(|((count, die), modifiers)| format!("{count}d{die}{modifiers}"))
    };
    prop_oneof![
        3 => plain(3),
        1 => (plain(1), plain(1), modifiers(2)).prop_map(|(a, b, modifiers)| format!("pool({a}, {b}){modifiers}")),
        1 => (plain(1), plain(0), "(kh|kl|dl)[12]|min3kh2").prop_map(|(a, b, keep)| format!("{{{a}, 2#{b}}}{keep}")),
    ]
}

pub(crate) fn rolls() -> impl Strategy<Value = String> {
    let leaf = prop_oneof![
        4 => (pools(), "|||cs>=2|cs2|cf<=1|cs>=3df1").prop_map(|(pool, count)| pool + &count),
        1 => ("largest_set|longest_straight", pools()).prop_map(|(shape, pool)| format!("{shape}({pool})")),
        1 => (pools(), pools()).prop_map(|(a, b)| format!("duel({a}, {b})")),
    ];
    let small = || "[1-3]|d[2-4]|2d2kh1|d2!";
    let operator = || "[-+*/%^]|[<>]=?|!?=";
    prop_oneof![
        6 => leaf.clone(),
        1 => (leaf, operator(), small()).prop_map(|(a, operator, b)| format!("{a} {operator} {b}")),
        1 => ("abs|floor|ceil|round|-", small(), operator(), small(), "min|max", small())
            .prop_map(|(f, a, operator, b, g, c)| format!("{g}({f}(({a} - 2) {operator} {b}), {c} / 2)")),
        1 => (small(), small(), operator(), small()).prop_map(|(a, b, operator, c)| format!("let a = {a}; if(a > {b}, (a)d2 {operator} {c}, a - {c})")),
    ]
}

/// Every roll that can be read is checked in some way, and most in full.
#[test]
fn random_rolls_equal_the_roller() {
    let readable = (rolls(), 0..3usize)
        .prop_filter_map("unreadable", |(text, depth)| Some(Roll::parse(&text).ok()?.with_depth(depth)));
    let checks = std::cell::RefCell::new(BTreeMap::<Checked, u32>::new());
    proptest!(seeded(1200), |(roll in readable)| {
        let checked = check_against_the_roller(&roll, 2500);
        *checks.borrow_mut().entry(checked).or_default() += 1;
    });
    assert!(checks.borrow()[&Checked::InFull] > 900, "{checks:?}");
}

#[test]
fn larger_rolls_equal_the_roller() {
    for text in [
        "4d4kh3!kh2",
        "3d3!dl1",
        "6d4km3",
        "pool(2d3, 2d4, 2d6)kh3",
        "pool(2d3, 3d5)kl2",
        "4d12kh3",
        "4d{1..11,20:2}kl3",
        "largest_set(8d3)",
        "longest_straight(5d7)",
        "duel(3d4, 4d4)",
        "6d{1,7,100}",
        "5d4kh3cs2",
    ] {
        assert_eq!(
            check_against_the_roller(&Roll::parse(text).unwrap().with_depth(2), 100_000),
            Checked::InFull,
            "{text}"
        );
    }
}

fn chances(solved: &Distribution) -> Vec<(i64, RBig)> {
    solved.outcomes().map(|outcome| (outcome.value(), ratio(&outcome.chance()))).collect()
}

fn answer(roll: &Roll) -> Answer {
    roll.answer(&mut Budget::new()).unwrap()
}

/// An estimate will do.
fn solve(text: &str) -> Distribution {
    answer(&Roll::parse(text).unwrap()).results.as_numbers().unwrap().clone()
}

proptest! {
    #![proptest_config(seeded(60))]

    /// One more die that is sure to be dropped from the other end leaves only the general method.
    #[test]
    fn fast_keeps_equal_the_walk(count in 2..24usize, keep in 1..12usize, die in "[2-9]|1[0-9]|\\{1:[1-9],2\\.\\.[3-9],12:1000000007\\}|\\{-3,0,3,9\\}|3!!") {
        let keep = keep.min(count - 1);
        let solve = |text: String| chances(&Roll::parse(&text).unwrap().with_depth(4).solve().unwrap());
        prop_assert_eq!(solve(format!("{count}d{die}kh{keep}")), solve(format!("pool({count}d{die}, d{{900,901}})dh1kh{keep}")));
        prop_assert_eq!(solve(format!("{count}d{die}kl{keep}")), solve(format!("pool({count}d{die}, d{{-901,-900}})dl1kl{keep}")));
    }

    #[test]
    fn mixed_keeps_equal_the_walk(counts in prop::collection::vec(0..5usize, 3), keep in 2..8usize) {
        let dice = format!("{}d4, {}d6, {}d11, 2d2", counts[0], counts[1], counts[2]);
        prop_assert_eq!(chances(&solve(&format!("pool({dice})kh{keep}"))), chances(&solve(&format!("pool({dice}, d{{900,901}})dh1kh{keep}"))));
    }

    #[test]
    fn fast_shapes_equal_the_walk(count in 1..18usize, sides in 1..12usize, shape in "largest_set|longest_straight") {
        let general = solve(&format!("{shape}(pool({count}d{sides}, d{{900,901}})dh1)"));
        prop_assert_eq!(chances(&solve(&format!("{shape}({count}d{sides})"))), chances(&general));
    }

    #[test]
    fn powers_equal_one_die_at_a_time(count in 2..40usize, die in "\\{0:7,1:3\\}|\\{1:99999999999999999999,2\\.\\.5,9:2\\}|\\{1\\.\\.60,61:2\\}|\\{-4,1,1000\\}|\\{2,4,8\\}") {
        prop_assert_eq!(chances(&solve(&format!("{count}d{die}"))), chances(&solve(&vec![format!("d{die}"); count].join("+"))));
    }
}

#[test]
fn what_went_wrong_in_other_tools() {
    let mean = |text| (solve(text).mean().to_f64() * 1e4).round() as i64;
    assert_eq!(solve("2d20k1").mean().to_string(), "553/40");
    assert_eq!(solve("3d6<=12").chance(Condition::Exactly(1)).to_string(), "20/27");
    let hint = hints(&Roll::parse("2d6!k1").unwrap()).remove(0);
    assert_eq!((hint.kind, hint.other.as_deref()), (HintKind::SeparateDice, Some("2d6!!k1")));
    assert_eq!([mean("8d4kh4!"), mean("3d6!!cs>=10"), mean("{24#4d6kh3}kh1")], [199_495, 2500, 170_484]);
    assert_eq!(solve("d100*d100*d100*d100").outcomes().len(), 520_841);
}

#[test]
fn spellings_that_mean_the_same() {
    for spellings in [
        &[
            "4d6kh3",
            "4D6K3",
            "4d6dl1",
            "4d6d1",
            "4d6pl",
            "/roll 4d6dl",
            "[[/r 4 d 6kh3[strength]]]",
            "4d6sdkh(1+2)",
            "{4d6}kh3",
        ][..],
        &["2d6!", "2d6x", "2d6e6", "2d6x=6", "2d6!>5", "2d6!≥6"],
        &["pool(4d6, 3d8)kh3", "{4d6+3d8}kh3"],
        &["pool(4d6!,4d8!,4d10!)kh5", "pool(4d6,4d8,4d10)!kh5"],
        &["5d10!cs>=8", "5d10cs>=8!"],
        &["d%", "d100", "d{1..100}", "10×(d10−1)+d10"],
        &["d{0:0.7,1:0.3}", "d{0:70%, 1:3/10}", "d10 > 7", "d10cs>=8"],
        &["-d4^2", "0-(d4**2)", "-d{1,4,9,16}"],
        &["2^3^2", "512", "round(-5/2) + 514", "let Daño = 2d6; daño - DAÑO + 512"],
    ] {
        spellings
            .iter()
            .for_each(|text| assert_eq!(chances(&solve(text)), chances(&solve(spellings[0])), "{text}"));
    }
    assert_eq!(solve("pool(4d6, 3d8)kh3").total().to_u64(), Some(6u64.pow(4) * 8u64.pow(3)));
    let sweep = tirada::question::Question::parse("d20+(-1..1)").unwrap();
    assert_eq!(sweep.rolls().iter().map(Roll::text).collect::<Vec<_>>(), ["d20+(-1)", "d20+0", "d20+1"]);
}

#[test]
fn the_default_depth_is_the_least_that_is_safe_and_its_bound_holds() {
    let cut = answer(&Roll::parse("d6!").unwrap()).truncated.unwrap();
    assert_eq!((cut.depth, ratio(&cut.bound)), (15, over(1, 6).pow(16)));
    assert_eq!(answer(&Roll::parse("3d6!o").unwrap()).truncated, None);
    for text in ["3d4!kh2", "4d4kh2!", "(d3)d4!!", "{3#d4!}kh2", "let a = d2; if(a = 1, 2d3!p, d4!!1)"] {
        let [shallow, deep] = [1, 9].map(|depth| answer(&Roll::parse(text).unwrap().with_depth(depth)));
        let bound = ratio(&shallow.truncated.unwrap().bound);
        for target in 0..40 {
            let [a, b] = [&shallow.results, &deep.results]
                .map(|solved| ratio(&solved.as_numbers().unwrap().chance(Condition::AtLeast(target))));
            assert!(&a - &b <= bound && b - a <= bound, "{text}");
        }
    }
}

#[test]
fn the_roller_tells_what_became_of_each_die() {
    let rolled =
        Roll::parse("3d6ro1!!kh2").unwrap().roll(&mut Throws::recorded(6, [1, 6, 2, 3, 4]).unwrap()).unwrap();
    let dice: Vec<_> = rolled.dice.iter().map(|die| (die.face, die.value, die.fate)).collect();
    assert_eq!(
        dice,
        [
            (1, 1, Fate::Rerolled),
            (6, 10, Fate::Kept),
            (2, 2, Fate::Dropped),
            (3, 3, Fate::Kept),
            (4, 4, Fate::Compounded)
        ]
    );
    assert_eq!(rolled.value, 13);
}

#[test]
fn ambiguous_spellings_offer_each_meaning() {
    for (text, fixes) in [
        ("3d6>4", &["3d6cs>4", "3d6 > 4"][..]),
        ("10d10>=8", &["10d10cs>=8", "10d10 >= 8"]),
        ("d6r1", &["d6ro1", "d6rr1"]),
        ("3d6x5", &["3d6*5", "3d6!5"]),
        ("2d6!>=10", &["2d6! >= 10"]),
        ("d{0:0,7,1:0,3}", &["d{0:0.7,1:0.3}", "d{0:0, 7,1:0, 3}"]),
        ("d6!=5", &["d6!5", "d6 != 5"]),
        ("10d10>=8f1", &["10d10cs>=8f1"]),
        ("3d6x10", &["3d6*10"]),
        ("4d6 kh3", &["4d6kh3"]),
        ("flor(d6/2)", &["floor(d6/2)"]),
        ("max(d6, {d8", &["max(d6, {d8})"]),
    ] {
        assert_eq!(Roll::parse(text).unwrap_err().fixes(), fixes);
        fixes.iter().for_each(|fix| drop(solve(fix)));
    }
    for total in ["2d6>=10", "2d20kh1>=15", "d20+5>=15", "(3d6)>4", "2d6>d4"] {
        let roll = Roll::parse(total).unwrap();
        assert!(tirada::internal::analysis_of(&roll).is_test(&syntax_of(&roll).root));
    }
}

#[test]
fn rolls_that_cannot_be_answered() {
    for (text, code) in [
        ("d6rr<7", "every-face-matches"),
        ("d1!", "every-face-matches"),
        ("d6/(d2-1)", "division-by-zero"),
        ("(d3-2)d6", "negative-count"),
        ("(7/2)d6", "may-be-fractional"),
        ("4d6kh(d3)", "not-constant"),
        ("{2d6, d8}!", "group-not-dice"),
        ("{4d6+3d8+2}kh3", "not-a-pool"),
        ("largest_set(5)", "not-a-pool"),
        ("1 < d6 < 5", "chained-comparison"),
        ("let d6 = 3; d6", "bad-name"),
        ("d6^d100", "number-too-large"),
        ("(2/3)^100000", "fraction-too-long"),
        ("d10000*d10000*d10000", "too-many-outcomes"),
        ("d1000!>1", "too-many-explosions"),
        ("100000d1000kh50000", "too-many-outcomes"),
    ] {
        assert_eq!(
            Roll::parse(text).and_then(|roll| roll.answer(&mut Budget::new())).unwrap_err().kind().code(),
            code,
            "{text}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(crate::fuzz_cases()))]

    #[test]
    fn token_soup_is_answered_or_refused_at_a_real_place(text in r"([0-9]|[2-9]?d[2-6F]|d\{1,|d|kh|kl|km|dl|r[or]?|!|!!|!p|x|cs|df|min|max\(|pool\(|duel\(|largest_set\(|if\(|let a=|a|;|[-+*/%^(){},:#<>= ≥ñ\[\]]|\.\.|9223372036854775807|99999){1,9}") {
        let small = || Budget::new().with_memory_limit(2_000_000).with_time_limit(Some(std::time::Duration::from_millis(2)));
        let both = |roll: Roll| roll.answer(&mut small()).and(roll.roll_within(&mut Throws::seeded(""), &mut small()));
        if let Err(error) = Roll::parse(&text).and_then(both) {
            prop_assert!(error.span().is_none_or(|span| text.get(span).is_some()));
        }
    }
}
