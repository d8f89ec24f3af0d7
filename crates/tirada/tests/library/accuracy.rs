//! Bounds against exact answers, and the true figures against deep cuts and closed forms.

use proptest::prelude::*;
use tirada::question::Answer;
use tirada::{Accuracy, Budget, Condition, Distribution, End, ErrorKind, Fraction, Roll};

use crate::seeded;

fn answer(roll: &Roll) -> Answer {
    roll.answer(&mut Budget::new()).unwrap_or_else(|error| panic!("{}: {error}", roll.text()))
}

fn numbers(answer: &Answer) -> &Distribution {
    answer.results.as_numbers().unwrap()
}

/// The most by which the chances of any one set of outcomes differ.
fn distance(a: &Distribution, b: &Distribution) -> Fraction {
    let excess = a.outcomes().filter_map(|outcome| {
        (outcome.ways() * b.total()).checked_sub(&(b.ways(Condition::Exactly(outcome.value())) * a.total()))
    });
    Fraction::new(excess.sum::<tirada::Count>(), a.total() * b.total()).unwrap()
}

/// With a slack of one in a few thousand, an error in the accounting shows.
#[test]
fn every_bound_holds_under_a_loose_tolerance() {
    let mut closest: f64 = 0.0;
    for text in [
        "200d6",
        "90d{1, 2:3, 7} - 40d4",
        "30d6! + 20d4!!",
        "(2d6!)d4",
        "(3d8)d6!cs>=5",
        "40d6!!kh15",
        "60d{1:2, 2, 4}km20",
        "50d6kl30 * d2",
        "{6#12d6}kh3",
        "d10!>=3",
        "3d8!<=5cs>=4",
        "duel(2d4!, 2d4!)",
        "duel(2d4!dh1, 2d4!kl2)",
        "let p = 4d6!; count(p >= 5) - 2*count(p = 1)",
        "let p = 2d6!pdl1; highest(p) + p",
        "let a = 30d6; if(a > 105, a, 20d8)",
        "let a = 40d4; given a > 110; a",
        "max(25d6!, 90)",
        "(30d2 for n in 1..8)",
        "let f(n) = if(n <= 0, 0, 1 + f(n - 2d4!)); f(20)",
    ] {
        let roll = Roll::parse(text).unwrap();
        let deep =
            answer(&roll.clone().with_depth(if text == "d10!>=3" || text.contains("<=5") { 90 } else { 12 }));
        let margin = deep.truncated.as_ref().map_or(Fraction::from(0), |cut| cut.bound.clone());
        for fineness in [13, 16] {
            let (rough, bound) = tirada::internal::rough_estimate(
                &roll,
                if margin.to_f64() < 1e-7 && text.starts_with(['d', '3']) { 40 } else { 8 },
                fineness,
            )
            .unwrap();
            let distance = distance(&rough, numbers(&deep));
            assert!(
                distance <= &bound + &margin && bound.to_f64() < 0.6,
                "{text}: {} against {}",
                distance.to_f64(),
                bound.to_f64()
            );
            closest = closest.max(distance.to_f64() / bound.to_f64());
        }
    }
    assert!(closest > 0.01, "{closest}");
}

#[test]
fn an_estimate_of_a_large_roll_is_within_its_bound() {
    for text in ["3000d6", "700dF + 300d12", "300d6kh100", "(d30)d20", "200d{1:5, 3, 10}kl150"] {
        let roll = Roll::parse(text).unwrap();
        let (exact, estimate) = (answer(&roll), answer(&roll.with_accuracy(Accuracy::Estimate)));
        let cut = estimate.truncated.clone().expect(text);
        assert!(exact.truncated.is_none() && estimate.is_rounded_to_fit && !cut.cuts_chains);
        assert!(
            distance(numbers(&estimate), numbers(&exact)) <= cut.bound && cut.bound.to_f64() < 1e-12,
            "{text}"
        );
        let uncut = estimate.uncut.unwrap();
        assert_eq!(
            (uncut.min, uncut.max),
            (End::At(numbers(&exact).min()), End::At(numbers(&exact).max())),
            "{text}"
        );
        assert!(uncut.mean.is_none_or(|mean| mean == numbers(&exact).mean()), "{text}");
    }
}

pub(crate) fn endless_rolls() -> impl Strategy<Value = String> {
    let dice = || r"[1-3]d(4|6|\{0, 2, 3:2\})(|ro1|min2)(!|!!|!p|!!p|!>=3|!1)(|||cs>=3|cs>=4df1|kh2|kl1|dl1)";
    let term = || prop_oneof![4 => dice(), 1 => "d4|3|2d6kh1"];
    prop_oneof![
        2 => dice(),
        2 => (dice(), "[-+*]", term()).prop_map(|(a, operator, b)| format!("{a} {operator} {b}")),
        1 => ("max|min", dice(), term()).prop_map(|(f, a, b)| format!("{f}({a}, {b})")),
        1 => (dice(), term()).prop_map(|(a, b)| format!("let t = d4; let u = {b}; if(t = 4, {a} + t, t = 1, u, 0)")),
        1 => (dice(), term(), "|kh1|kl2|cs>=5").prop_map(|(a, b, keep)| format!("{{2#{a}, {b}}}{keep}")),
        1 => (dice(), dice()).prop_map(|(a, b)| format!("let f(x) = x + {b}; f(f({a}))")),
        1 => "d2|d4!|d4!cs>=3".prop_map(|count| format!("({count})d3!")),
        1 => ("floor|ceil|round|abs", dice()).prop_map(|(f, a)| format!("{f}(({a} - 3)/2)")),
    ]
}

proptest! {
    #![proptest_config(seeded(crate::fuzz_cases() / 100))]

    #[test]
    fn the_true_figures_are_those_of_a_deep_cut(text in endless_rolls(), target in 0..25i64) {
        let Ok(roll) = Roll::parse(&text) else { return Ok(()) };
        let Ok(estimate) = roll.answer(&mut Budget::new().with_time_limit(Some(std::time::Duration::from_millis(20)))) else { return Ok(()) };
        let (Some(uncut), Some(cut)) = (&estimate.uncut, &estimate.truncated) else {
            let [near, deep] = [estimate, answer(&roll.with_depth(30))].map(|answer| answer.results.to_odds());
            let excess = near.chances().map(|(value, chance)| (chance - deep.chance(|other| other == value)).to_f64().max(0.0));
            prop_assert!(excess.sum::<f64>() < 1e-4, "{text}");
            return Ok(());
        };
        for (truth, figure) in [(&uncut.mean, estimate.results.mean().unwrap()), (&uncut.variance, estimate.results.variance().unwrap())] {
            prop_assert!(truth.as_ref().is_none_or(|truth| (truth - &figure).abs().to_f64() < 1e-5 * (1.0 + figure.abs().to_f64())), "{text}");
        }
        let Some(near) = estimate.results.as_numbers() else {
            let values: Vec<_> = estimate.results.to_odds().ways().map(|(value, _)| value.to_fraction()).collect();
            prop_assert!(uncut.least.is_none() || uncut.least.as_ref() == values[0].as_ref(), "{text}");
            prop_assert!(uncut.greatest.is_none() || Some(&uncut.greatest) == values.last(), "{text}");
            return Ok(());
        };
        let shallow = answer(&roll.clone().with_depth(4));
        for (end, own, other) in [(uncut.min, near.min(), numbers(&shallow).min()), (uncut.max, near.max(), numbers(&shallow).max())] {
            prop_assert!(match end { End::At(end) => end == own, End::Endless => own != other, End::Unknown => true }, "{text}: {end:?}");
        }
        for condition in [Condition::AtLeast(target), Condition::Exactly(target)] {
            let chance = roll.uncut_chance(condition, &mut Budget::new()).unwrap();
            prop_assert!(chance.is_none_or(|chance| (chance - near.chance(condition)).abs() <= cut.bound), "{text}");
        }
    }

    /// One more die that is sure to be dropped leaves only the general method.
    #[test]
    fn middle_and_low_keeps_equal_the_walk(counts in prop::collection::vec(0..6usize, 3), sides in 2..9usize, above in 0..5usize, keep in 1..9usize) {
        let solve = |text: String| Roll::parse(&text).unwrap().solve().unwrap();
        for dice in [format!("{}d{sides}", counts[0] + counts[1] + 2), format!("{}d{sides}, {}d4, {}d11, d2", counts[0], counts[1], counts[2])] {
            for keeps in [format!("dh{above}kh{keep}"), format!("kl{keep}")] {
                prop_assert_eq!(solve(format!("pool({dice}){keeps}")), solve(format!("pool({dice}, d{{900,901}})dh1{keeps}")));
            }
        }
    }

    #[test]
    fn a_random_count_equals_its_cases(count in r"d12|2d6 - 2|d\{0:3, 2\.\.11, 20\}", die in r"6|12|F|\{0, 5:2\}|\(d3\)|6cs>=5") {
        let solve = |text: String| Roll::parse(&text).unwrap().solve().unwrap();
        prop_assert_eq!(solve(format!("({count})d{die}")), solve(format!("let n = {count}; (n)d{die} + 0*n")));
    }
}

#[test]
fn endless_rolls_have_their_closed_forms() {
    for (text, mean, variance, min, max) in [
        ("d6!", Some("21/5"), Some("266/25"), End::At(1), End::Endless),
        ("d6! - d6!", Some("0"), Some("532/25"), End::Endless, End::Endless),
        ("let n = 1000; (n)d6!", Some("4200"), Some("10640"), End::At(1000), End::Endless),
        ("(2d6!)d6!", Some("882/25"), Some("290472/625"), End::At(2), End::Endless),
        ("d2!cs2", Some("1"), Some("2"), End::At(0), End::Endless),
        ("4d6!kh1", None, None, End::At(1), End::At(6)),
    ] {
        let uncut = answer(&Roll::parse(text).unwrap()).uncut.unwrap();
        let [own_mean, own_variance] =
            [uncut.mean, uncut.variance].map(|figure| figure.map(|figure| figure.to_string()));
        assert_eq!((own_mean.as_deref(), uncut.min, uncut.max), (mean, min, max), "{text}");
        assert!(own_variance.as_deref() == variance, "{text}: {own_variance:?}");
    }
    assert_eq!(answer(&Roll::parse("2^(d2!cs2)").unwrap()).mean_bound, None);
    assert_eq!(answer(&Roll::parse("d6!").unwrap().with_depth(3)).uncut, None);
}

#[test]
fn a_test_of_an_endless_roll_is_exact() {
    // One less the chance that both stay under 8: 7/8 for the d8, and 1 - 1/6 × 5/6 for the d6.
    for text in [
        "{d8!, d6!}kh1 >= 8",
        "let t = 8; let best = max(d8!, d6!); if(best >= t, 1, best < 0)",
        "min(8, {d8!, d6!}kh1) = 8",
    ] {
        let exact = answer(&Roll::parse(text).unwrap().with_accuracy(Accuracy::Exact));
        assert_eq!(numbers(&exact).mean().to_string(), "71/288", "{text}");
    }
    let refused =
        Roll::parse("d6!").unwrap().with_accuracy(Accuracy::Exact).answer(&mut Budget::new()).unwrap_err();
    assert_eq!(refused.kind(), &ErrorKind::NotExact);
}

#[test]
fn what_is_given_may_lie_far_past_the_usual_cut() {
    // After 33 sixes the die starts afresh.
    let far = answer(&Roll::parse("let a = d6!; given a >= 199; a").unwrap());
    assert!(
        (numbers(&far).mean().to_f64() - 202.2).abs() < 1e-9 && far.truncated.unwrap().bound.to_f64() < 1e-12
    );
}
