//! Trees, searches, the fit of counted throws, and the laws that a textbook names.

use std::cell::Cell;

use itertools::Itertools;
use proptest::prelude::*;
use tirada::internal::{Binomial, Geometric, Normal, settled_quantile};
use tirada::question::{Question, Search, Tree, Value};
use tirada::{Budget, Condition, Distribution, ErrorKind, Fraction, Roll};

use crate::questions::questions;
use crate::seeded;

fn number(text: &str) -> Fraction {
    text.parse().unwrap()
}

fn tree(text: &str) -> Tree {
    Roll::parse(text).unwrap().tree(&mut Budget::new()).unwrap()
}

/// Each leaf as its path and its chance.
fn leaves(text: &str) -> Vec<String> {
    let leaf = |leaf: tirada::question::Leaf| {
        format!("{}: {}", leaf.path.iter().map(|branch| &branch.value).join(" "), leaf.chance)
    };
    tree(text).leaves.into_iter().map(leaf).collect()
}

fn small_questions() -> impl Strategy<Value = String> {
    let throw =
        || r"d3|dc|2d2|chance\(1/3\)|d\(a\)|if\(a = 1, d2, d3\)|if\(dc, a, d2\)|a|b|f\(d2\)|best\(a, d3\)";
    let test = move || (throw(), "[<>]=?|!?=", throw()).prop_map(|(a, is, b)| format!("{a} {is} {b}"));
    let answer = prop_oneof![
        (throw(), "[-+*]", throw()).prop_map(|(a, sign, b)| format!("{a} {sign} {b}")),
        (test(), "and|or", test()).prop_map(|(a, word, b)| format!("{a} {word} {b}")),
        (test(), throw()).prop_map(|(test, a)| format!("given a + {test}; {a}")),
        (test(), throw()).prop_map(|(test, a)| format!("(let c = d2; given c + {test}; (c, {a}))")),
        throw().prop_map(|a| format!("given a > 1; let c = d(a - 1); {a} / (a - 1) + c")),
    ];
    ("d3|1 \\+ dc|2d2kh1", "d\\(a\\)|a \\+ 1|dc", answer)
        .prop_map(|(a, b, answer)| format!("let f(x) = x + dc; let a = {a}; let b = {b}; {answer}"))
}

#[test]
fn the_leaves_of_random_questions_add_up_to_their_answers() {
    let (checked, given) = (Cell::new(0), Cell::new(0));
    let rolls = prop_oneof![small_questions(), questions()]
        .prop_filter_map("unreadable", |text| Some(Roll::parse(&text).ok()?.with_depth(1)));
    proptest!(seeded(600), |(roll in rolls)| {
        let Ok(answer) = roll.answer(&mut Budget::new()) else { return Ok(()) };
        let tree = match roll.tree(&mut Budget::new()) {
            Err(error) if error.kind().code() == "too-many-leaves" => return Ok(()),
            tree => tree.unwrap_or_else(|error| panic!("{}: {error}", roll.text())),
        };
        prop_assert_eq!(tree.chance(|_| true), 1.into());
        let held = tree.chance(|leaf| leaf.holds);
        prop_assert!(answer.given.is_none_or(|given| given == held));
        for (result, chance) in answer.results.to_odds().chances() {
            let own = tree.chance(|leaf| leaf.holds && leaf.result.as_ref() == Some(result));
            prop_assert_eq!(own / &held, chance, "{} in {}", result, roll.text());
        }
        checked.set(checked.get() + 1);
        given.set(given.get() + u32::from(held != 1.into()));
    });
    assert!(checked.get() > 400 && given.get() > 80, "{checked:?} {given:?}");
}

#[test]
fn stages_are_the_random_lets_and_then_the_other_throws() {
    let names = |text| tree(text).stages.into_iter().map(|stage| stage.name).collect_vec();
    assert_eq!(names("let n = 2; let a = d(n); let b = a + 1; given a + d2 > 2; b * d3"), ["a", "d2", "d3"]);
    assert_eq!(names("let a = dc; (let (x, y) = (d2, d2); given x > 1; y + a)"), ["a", "(x, y)"]);
    assert_eq!(names("let a = dc; (let x = d2; given x > a; x)"), ["a", "let x = d2; given x > a; x"]);
    assert_eq!(names("if(dc, d2, d3) + (let c = d2; c * c)"), ["dc", "if(dc, d2, d3)", "let c = d2; c * c"]);
    assert_eq!(leaves("let h = 2d2; h"), ["2: 1/4", "3: 1/2", "4: 1/4"]);
    assert_eq!(leaves("let h = 2d2; highest(h)"), ["(1, 1): 1/4", "(2, 1): 1/2", "(2, 2): 1/4"]);
    assert_eq!(leaves("chance(1/2) and chance(1/3)").len(), 4);
    assert_eq!(leaves("let n = dc; n > 0 and d(n + n) = 1"), ["0 0: 1/2", "1 0: 1/4", "1 1: 1/4"]);
    assert_eq!(leaves("let n = dc; given n > 0; d(2 * n)"), ["0: 1/2", "1 1: 1/4", "1 2: 1/4"]);
}

#[test]
fn draws_without_replacement_are_not_independent() {
    let urn = |second| {
        tree(&format!(
            r#"let bag = deck{{"red":3, "blue":2}}; let a = draw(1, bag); let b = draw(1, {second}); a = b"#
        ))
    };
    assert!(urn("bag").has_independent_stages());
    let kept_out = urn("without(bag, a)");
    assert!(!kept_out.has_independent_stages());
    assert_eq!(
        kept_out.leaves[0].path.iter().map(|branch| branch.chance.to_string()).collect_vec(),
        ["3/5", "1/2"]
    );
    assert_eq!(kept_out.leaves[0].path[1].value, Value::from("red"));
}

#[test]
fn a_tree_is_refused_past_its_last_leaf() {
    assert_eq!(leaves("d20 + d10").len(), Tree::MOST_LEAVES);
    for text in [
        "d20 + d11",
        "d201",
        "d6!",
        "sorted(10d20)",
        "has(draw(26, cards(52)), (1, \"hearts\"))",
        "let w() = if(dc, 1, 1 + w()); w()",
    ] {
        let error = Roll::parse(text).unwrap().tree(&mut Budget::new()).unwrap_err();
        assert_eq!(error.kind().code(), "too-many-leaves", "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_search_of_whole_numbers_agrees_with_the_whole_sweep(
        answer in r"\(n\)d6|has\(\(n\)d4, 1\)|d\(n\) = 1|\(n\)d2 % 3|\(n - 5\)\^2 \+ d2|\(n\)d3 / 2",
        (low, length, reach) in (1..5i64, 0..9i64, 0..30i64),
        at_least in prop::option::of(1..6i64),
    ) {
        let question = Question::parse(&format!("let n = 1; {answer}")).unwrap();
        let sweep = question.clone().with_input("n", &format!("{low}..{}", low + length)).unwrap();
        let figure = |roll: &Roll| {
            let results = roll.answer(&mut Budget::new()).unwrap().results;
            at_least.map_or_else(|| results.mean().unwrap(), |least| results.to_odds().chance(|value| *value >= least.into()))
        };
        let figures = sweep.rolls().iter().map(figure).collect_vec();
        let reach = Fraction::from(reach) / if figures.iter().all(|figure| *figure <= 1.into()) { 30 } else { 2 };
        let wanted = figures.iter().position(|figure| *figure == reach || (*figure > reach) != (figures[0] > reach));
        let search = at_least.into_iter().fold(Search::whole("n", low, low + length, reach), |search, least| search.of_results_in(Fraction::from(least)..));
        match (question.find(&search, &mut Budget::new()), wanted) {
            (Ok(found), Some(place)) => {
                prop_assert_eq!(found.value, (low + place as i64).into());
                prop_assert_eq!(found.before.is_some(), place > 0);
            }
            (Err(error), None) => prop_assert_eq!(error.kind().code(), "not-reached"),
            (found, wanted) => prop_assert!(false, "{found:?} for {wanted:?}"),
        }
    }

    #[test]
    fn the_exact_fit_agrees_with_every_sequence_of_throws(faces in prop::collection::vec((1..4u64, 0..3u64), 2..5)) {
        let (weights, counts): (Vec<u64>, Vec<u64>) = faces.into_iter().unzip();
        let throws = counts.iter().sum::<u64>() as usize;
        prop_assume!((1..7).contains(&throws));
        let odds = Distribution::weighted((0..).zip(weights)).unwrap();
        let chances = odds.outcomes().map(|outcome| outcome.chance()).collect_vec();
        let statistic = |count: &dyn Fn(usize) -> i64| {
            let term = |(face, chance): (usize, &Fraction)| (chance * throws as i64 - count(face)).pow(2) / (chance * throws as i64);
            chances.iter().enumerate().map(term).fold(Fraction::from(0), |sum, term| sum + term)
        };
        let (observed, mut p) = (statistic(&|face| counts[face] as i64), Fraction::from(0));
        for run in std::iter::repeat_n(0..chances.len(), throws).multi_cartesian_product() {
            if statistic(&|face| run.iter().filter(|own| **own == face).count() as i64) >= observed {
                p += run.iter().fold(Fraction::from(1), |product, &face| product * &chances[face]);
            }
        }
        let fit = odds.fit(&counts, &mut Budget::new()).unwrap();
        prop_assert_eq!((fit.statistic, fit.p), (observed, Some(p)));
    }
}

#[test]
fn a_crossing_is_within_a_billionth_of_the_range_and_exact_at_a_short_decimal() {
    let find = |text: &str, reach| {
        let search = Search::crossing("p", 0.into(), 1.into(), number(reach));
        Question::parse(text).unwrap().find(&search, &mut Budget::new()).map(|found| found.value)
    };
    let twice = "let p = 0; chance(p) and chance(p)";
    assert!((find(twice, "1/2").unwrap().to_f64() - 0.5f64.sqrt()).abs() < 1e-9);
    assert_eq!(find(twice, "0.015625").unwrap(), number("0.125"));
    assert_eq!(find("let p = 0; not chance(p)", "30%").unwrap(), number("0.7"));
    assert!(matches!(find(twice, "2").unwrap_err().kind(), ErrorKind::NotReached { .. }));
}

#[test]
fn a_search_uses_the_true_chance_of_an_endless_roll() {
    let question = Question::parse("let n = 0; d2! + n").unwrap();
    let search = Search::whole("n", 0, 9, number("1/4")).of_results_in(Fraction::from(9)..);
    assert_eq!(question.find(&search, &mut Budget::new()).unwrap().value, 4.into());
}

#[test]
fn the_fit_is_exact_at_the_sizes_of_a_classroom() {
    let d20 = [[20, 1, 15, 5, 15, 5, 12, 9, 9, 9], [10; 10]].concat();
    for counts in [&[217, 166, 166, 118, 167, 166][..], &d20] {
        let fit = Distribution::die(counts.len() as u64).unwrap().fit(counts, &mut Budget::new()).unwrap();
        assert!((28.0..30.0).contains(&fit.statistic.to_f64()), "{}", fit.statistic);
        assert!((fit.p.unwrap().to_f64() / fit.approximate_p - 1.0).abs() < 0.1);
    }
    let loaded =
        Distribution::die(6).unwrap().fit(&[500, 100, 100, 100, 100, 100], &mut Budget::new()).unwrap();
    assert_eq!(loaded.p, None);
}

/// The critical values of the NIST/SEMATECH handbook, and the areas of any table of the normal curve.
#[test]
fn the_approximations_agree_with_published_tables() {
    // Two counts that are a and −a from 50,000 give a statistic of a² / 25,000.
    for (sides, statistic, area) in
        [(2, 3.841, 0.05), (2, 6.635, 0.01), (6, 11.070, 0.05), (6, 15.086, 0.01), (20, 27.204, 0.1)]
    {
        let mut counts = vec![50_000_000; sides];
        let off = (statistic * 25_000_000f64).sqrt().round() as u64;
        (counts[0], counts[1]) = (counts[0] + off, counts[1] - off);
        let fit = Distribution::die(sides as u64).unwrap().fit(&counts, &mut Budget::new()).unwrap();
        assert!((fit.approximate_p / area - 1.0).abs() < 1e-3, "{sides}: {}", fit.approximate_p);
    }
    let area = |text: &str, condition| {
        let odds = Roll::parse(text).unwrap().solve().unwrap();
        Normal::of(&odds, [&odds.mean(), &odds.variance()], condition).unwrap().chance
    };
    for (text, condition, wanted) in [
        ("100dc", Condition::AtMost(55), 0.8643),
        ("100dc", Condition::MoreThan(59), 0.0287),
        ("100dc", Condition::LessThan(43), 0.0668),
        ("100dc", Condition::Between(48, 57), 0.9332 - 0.3085),
        ("100dc", Condition::Exactly(50), 2.0 * 0.03983),
        ("100d{0, 2}", Condition::AtMost(111), 0.8643),
    ] {
        assert!((area(text, condition) - wanted).abs() < 1e-4, "{text} {condition:?}");
    }
}

#[test]
fn a_law_is_named_only_where_it_holds() {
    let binomial = |text: &str| {
        Binomial::of(&Roll::parse(text).unwrap().solve().unwrap())
            .map(|law| format!("{} {}", law.tries, law.success))
    };
    for (text, law) in [("38dc", "38 1/2"), ("10d6cs=6", "10 1/6"), ("{20#chance(0.3)}", "20 3/10")] {
        assert_eq!(binomial(text).as_deref(), Some(law));
    }
    for text in ["d3 - 1", "count(draw(3, deck{0:5, 1:5}) = 1)", "chance(1/2) + chance(1/3)", "3dc + 1"] {
        assert_eq!(binomial(text), None, "{text}");
    }
    let wait = |text: &str| {
        let answer = Roll::parse(text).unwrap().answer(&mut Budget::new()).unwrap();
        let law =
            Geometric::of(answer.results.as_numbers()?, &answer.uncut?.mean?, &answer.truncated?.bound)?;
        let (least, past) = law.failures(Condition::AtMost(3))?;
        Some(law.chance(least, past).to_string())
    };
    assert_eq!(wait("let w() = if(d6 = 6, 1, 1 + w()); w()").as_deref(), Some("91/216"));
    assert_eq!(wait("let w() = if(d6 = 6, 0, 1 + w()); w()").as_deref(), Some("671/1296"));
    assert_eq!(wait("d6!"), None);
}

#[test]
fn an_estimate_gives_only_the_percentiles_that_it_settles() {
    let (die, bound) = (Distribution::die(4).unwrap(), number("1/1000"));
    let at = |share, bound: &Fraction| settled_quantile(&die, &number(share), bound).unwrap();
    assert_eq!(
        [at("50%", &0.into()), at("50%", &bound), at("49%", &bound), at("100%", &bound)],
        [Some(2), None, Some(2), None]
    );
}

#[test]
fn a_result_with_no_dice_may_be_long() {
    let value = |text: &str| {
        Roll::parse(text)
            .unwrap()
            .answer(&mut Budget::new())
            .map(|answer| answer.results.mean().unwrap().to_string())
    };
    assert_eq!(value("choose(100, 50)").unwrap(), "100891344545564193334812497256");
    assert_eq!(value("ceil(factorial(25) / 5) - floor(factorial(25) / 5)").unwrap(), "0");
    assert_eq!(value("2^60 + 1").unwrap(), "1152921504606846977");
    assert_eq!(
        value("chance(choose(100, 50) / 2^100)").unwrap(),
        Roll::parse("100dc = 50").unwrap().solve().unwrap().mean().to_string()
    );
    assert_eq!(value("factorial(10000)").unwrap().len(), 35_660);
    for (text, code) in [
        ("factorial(10^9)", "too-many-digits"),
        ("choose(10^15, 10^6)", "too-many-digits"),
        ("9^9^9", "too-many-digits"),
        ("d6 * 2^70", "number-too-large"),
    ] {
        assert_eq!(value(text).unwrap_err().kind().code(), code, "{text}");
    }
}
