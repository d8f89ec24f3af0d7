//! The bounds on estimated means and variances, against tails that are followed much further, and against closed forms.

use proptest::prelude::*;
use tirada::internal::Quotient;
use tirada::question::Answer;
use tirada::{Budget, Fraction, Roll};

use crate::accuracy::endless_rolls;
use crate::seeded;

fn answer(text: &str) -> Answer {
    Roll::parse(text)
        .and_then(|roll| roll.answer(&mut Budget::new()))
        .unwrap_or_else(|error| panic!("{text}: {error}"))
}

/// Holds an estimate's figures within their bounds of some others, and to the digits that those have.
fn assert_within(text: &str, estimate: &Answer, others: &[Fraction; 2]) {
    let own = [estimate.results.mean(), estimate.results.variance()].map(Option::unwrap);
    for ((own, bound), other) in own.iter().zip([&estimate.mean_bound, &estimate.variance_bound]).zip(others)
    {
        // The others are themselves cut, far further out.
        let bound = bound.as_ref().unwrap_or_else(|| panic!("{text} has no bound"))
            + Fraction::new(1, 10i64.pow(18)).unwrap();
        assert!((own - other).abs() <= bound, "{text}: {} against {}", own.to_f64(), other.to_f64());
        let shown = Quotient::between_bounds([&(own - &bound), &(own + &bound)], 4).unwrap();
        let places = shown.split_once('.').map_or(0, |(_, decimals)| decimals.len());
        assert!(
            shown.contains('e')
                || Quotient::between_bounds([other, other], places) == Some(shown.clone())
                || other.abs().to_f64() < 1e-4,
            "{text}: {shown}"
        );
    }
}

fn assert_like_a_deep_cut(text: &str, estimate: &Answer) {
    let depth = 3 * estimate.truncated.as_ref().unwrap().depth;
    let deep = Roll::parse(text).unwrap().with_depth(depth).answer(&mut Budget::new()).unwrap().results;
    assert_within(text, estimate, &[deep.mean(), deep.variance()].map(Option::unwrap));
}

proptest! {
    #![proptest_config(seeded(crate::fuzz_cases() / 300))]

    #[test]
    fn no_digit_changes_when_the_tail_is_followed_further(
        roll in endless_rolls().prop_filter("quick to cut deep", |roll| roll.matches('!').count() < 3 && !roll.contains(")d")),
        used in r"a\*a|if\(a > 60, 10\^9, a\)|a\^3 / 7|max\(a, a/2\) - d4|a given a % 5 != 1|\(x\*a for x in 2d2\)",
    ) {
        let text = format!("let a = ({roll}) + 0; {used}");
        let mut quick = Budget::new().with_time_limit(Some(std::time::Duration::from_millis(5)));
        let Ok(estimate) = Roll::parse(&text).and_then(|roll| roll.answer(&mut quick)) else { return Ok(()) };
        if estimate.truncated.is_some() {
            assert_like_a_deep_cut(&text, &estimate);
        }
    }
}

#[test]
fn a_rare_jackpot_is_found() {
    for text in [
        "let a = d6!; if(a > 100, 10^15, a)",
        "let a = d4! until a > 9; a*a",
        "let p = 3d4!; count(p)^4",
        "5d6!!kh2",
    ] {
        let estimate = answer(text);
        assert_like_a_deep_cut(text, &estimate);
        assert!(estimate.mean_bound.unwrap().to_f64() < 1e-5, "{text}");
    }
    // Past 100 takes sixteen sixes and then a five or a six.
    let jackpot = 1e15 / 3.0 / 6f64.powi(16);
    assert!(
        (answer("let a = d6!; if(a > 100, 10^15, a)").results.mean().unwrap().to_f64() - jackpot - 4.2).abs()
            < 1e-6
    );
}

#[test]
fn a_mean_that_may_not_exist_has_no_bound() {
    for text in
        ["2^(d2!cs2)", "let on(x) = if(dc, x, on(x + 1)); on(1)", "let w() = if(d3 > 1, 1, 1 + w()); 3^w()"]
    {
        assert_eq!(answer(text).mean_bound, None, "{text}");
    }
}

/// The longer of two waits for a six is their sum less the shorter, which is a wait for a chance of 11/36.
#[test]
fn the_longer_of_two_waits_has_its_closed_form() {
    let text = "let w() = if(d6 = 6, 1, 1 + w()); max(w(), w())";
    let square = |p: Fraction| (Fraction::from(2) - &p) / p.pow(2);
    let (one, either) = (Fraction::new(1, 6).unwrap(), Fraction::new(11, 36).unwrap());
    let mean = Fraction::from(12) - either.reciprocal().unwrap();
    assert_within(text, &answer(text), &[mean.clone(), square(one) * 2 - square(either) - mean.pow(2)]);
}

#[test]
fn a_game_with_exploding_steps_has_its_exact_mean() {
    for step in [
        "if(hp <= 0, 0, 1 + rounds(hp - d6!))",
        "if(hp = 0, 0, 1 + rounds(max(0, hp - if(dc, 2d4!, 0))))",
        "if(hp > 30, 0, 1 + rounds(hp + d6!))",
    ] {
        let estimate = answer(&format!("let rounds(hp) = {step}; rounds(20)"));
        let gap = estimate.uncut.unwrap().mean.unwrap() - estimate.results.mean().unwrap();
        assert!(gap.abs().to_f64() < 1e-9, "{step}");
    }
}

#[test]
fn a_long_wait_can_be_compared_with_any_number() {
    let chance = |text: &str| answer(text).results.mean().unwrap().to_f64();
    let within = |weeks: f64| -(weeks * (-1.0 / 13_983_816f64).ln_1p()).exp_m1();
    let lottery = "let t() = if(chance(1/13983816), 1, 1 + t());";
    assert!((chance(&format!("{lottery} t() <= 100000000")) - within(1e8)).abs() < 1e-12);
    assert!(
        (chance(&format!("{lottery} let w = t(); w > 2000000 and w <= 9000000")) - within(9e6) + within(2e6))
            .abs()
            < 1e-12
    );
    let spent = "let cost() = 2.50 + if(chance(1/13983816), 0, cost()); 10^7 + 1 >= cost()";
    assert!((chance(spent) - within(4e6)).abs() < 1e-12);
    // Against the listed odds, for a game whose steps add different amounts or nothing.
    let game = "let f(n) = if(n = 3, -1/2, d{0:2, 1/2, 2} + f(if(dc, n + 1, 0)));";
    let listed = answer(&format!("{game} f(0)")).results.to_odds();
    for target in ["-1", "-1/2", "3/4", "7", "40"] {
        let wanted = listed.chance(|value| value.to_fraction().unwrap() >= target.parse().unwrap()).to_f64();
        assert!((chance(&format!("{game} f(0) >= {target}")) - wanted).abs() < 1e-11, "{target}");
    }
}
