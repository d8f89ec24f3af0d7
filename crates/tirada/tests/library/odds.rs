//! `Odds`, and the arithmetic of `Distribution`, against lists of equally likely cases.

use std::collections::BTreeMap;

use proptest::prelude::*;
use tirada::odds::Odds;
use tirada::{Budget, Count, Distribution, ErrorKind, Fraction, Throws};

use crate::seeded;

/// A die as the list of its faces, which may repeat.
fn dice() -> impl Strategy<Value = Vec<i64>> {
    prop::collection::vec(-6..9i64, 1..9)
}

fn die(faces: &[i64]) -> Distribution {
    Odds::uniform(faces.iter().copied()).unwrap().into()
}

/// The chance of each of some equally likely cases.
fn counted<T: Ord>(cases: impl IntoIterator<Item = T>) -> Vec<(T, Fraction)> {
    let mut counts = BTreeMap::<T, u64>::new();
    cases.into_iter().for_each(|case| *counts.entry(case).or_default() += 1);
    let total: u64 = counts.values().sum();
    counts.into_iter().map(|(case, count)| (case, format!("{count}/{total}").parse().unwrap())).collect()
}

fn chances<T: Ord + Clone>(odds: impl Into<Odds<T>>) -> Vec<(T, Fraction)> {
    odds.into().sorted().chances().map(|(outcome, chance)| (outcome.clone(), chance)).collect()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn arithmetic_equals_every_pair(a in dice(), b in dice()) {
        let (first, second, budget) = (die(&a), die(&b), &mut Budget::new());
        let pairs = || a.iter().flat_map(|&a| b.iter().map(move |&b| (a, b)));
        prop_assert_eq!(chances(first.plus(&second, budget)?), counted(pairs().map(|(a, b)| a + b)));
        prop_assert_eq!(chances(first.minus(&second, budget)?), counted(pairs().map(|(a, b)| a - b)));
        prop_assert_eq!(chances(first.times(&second, budget)?), counted(pairs().map(|(a, b)| a * b)));
        prop_assert_eq!(chances(first.higher_of(&second, budget)?), counted(pairs().map(|(a, b)| a.max(b))));
        prop_assert_eq!(chances(first.lower_of(&second, budget)?), counted(pairs().map(|(a, b)| a.min(b))));
        prop_assert_eq!(chances(first.combine(&second, |a, b| a ^ b, budget)?), counted(pairs().map(|(a, b)| a ^ b)));
        let words = Odds::from(first).map(i64::to_string);
        let joined = words.combine(&second.into(), |a, &b| (a.len(), b > 0), budget)?;
        prop_assert_eq!(chances(joined), counted(pairs().map(|(a, b)| (a.to_string().len(), b > 0))));
    }

    #[test]
    fn filters_maps_and_quantiles_equal_the_list(mut faces in dice(), least in -6..9i64, tenths in 0..=10usize) {
        let (roll, odds) = (die(&faces), Odds::uniform(faces.clone())?);
        prop_assert_eq!(chances(roll.map(|face| face / 2)), counted(faces.iter().map(|face| face / 2)));
        let passing = counted(faces.iter().copied().filter(|&face| face >= least));
        let expected = if passing.is_empty() { Err(ErrorKind::NeverHolds.into()) } else { Ok(passing) };
        prop_assert_eq!(&roll.filter(|face| face >= least).map(chances), &expected);
        prop_assert_eq!(&odds.filter(|&face| face >= least).map(chances), &expected);
        faces.sort_unstable();
        let place = (tenths * faces.len()).div_ceil(10).saturating_sub(1);
        prop_assert_eq!(roll.quantile(&Fraction::new(tenths, 10)?)?, faces[place]);
    }

    /// Each second die is repeated to one length, so that all cases are equally likely.
    #[test]
    fn a_chain_equals_its_cases(seconds in prop::collection::vec(dice(), 1..4)) {
        let cases = seconds.iter().flat_map(|faces| faces.iter().copied().cycle().take(840));
        let (first, budget) = (Distribution::die(seconds.len() as u64)?, &mut Budget::new());
        let chained = first.and_then(|number, _| Ok(die(&seconds[number as usize - 1])), budget)?;
        prop_assert_eq!(chances(&chained), counted(cases));
        let general = Odds::from(first).and_then(|&number, _| Odds::uniform(seconds[number as usize - 1].clone()), budget)?;
        prop_assert_eq!(general, chained.into());
    }

    #[test]
    fn each_throw_of_a_fitting_die_samples_one_way(faces in prop::collection::vec(-6..9i64, 2..9)) {
        let (roll, odds, sides) = (die(&faces), Odds::uniform(faces.clone())?, faces.len() as u32);
        let throws = |face| Throws::recorded(sides, [face]).unwrap();
        prop_assert_eq!(counted((1..=sides).map(|face| roll.sample(&mut throws(face)).unwrap())), counted(faces.clone()));
        prop_assert_eq!(counted((1..=sides).map(|face| *odds.sample(&mut throws(face)).unwrap())), counted(faces));
    }

    #[test]
    fn operators_agree_with_machine_integers(a in -99..99i64, b in 1..99i64, c in -99..99i64, d in 1..99i64) {
        let written = |above: i64, below: i64| format!("{}/{}", above * below.signum(), below.abs()).parse::<Fraction>().ok();
        let (x, y) = (Fraction::new(a, b)?, Fraction::new(c, d)?);
        prop_assert_eq!(Some(&x + &y), written(a * d + c * b, b * d));
        prop_assert_eq!(Some(x.clone() - &y), written(a * d - c * b, b * d));
        prop_assert_eq!(Some(-&x * y.clone() / b), written(-a * c, b * b * d));
        prop_assert_eq!(x.checked_div(&y), written(a * d, b * c));
        prop_assert_eq!(Some(x.abs().pow(3)), written(a.abs().pow(3), b.pow(3)));
        prop_assert_eq!(([&x, &y].into_iter().sum(), [&x, &y].into_iter().product()), (&x + &y, x * y));

        let (m, n) = (b as u64, d as u64);
        let mut count = Count::from(m).pow(2) * n + Count::from(m);
        count -= 1;
        let plain = m * m * n + m - 1;
        prop_assert_eq!([&count / n, &count % n, count.to_string().parse()?], [plain / n, plain % n, plain].map(Count::from));
        prop_assert_eq!(Count::from(m).checked_sub(&n.into()), m.checked_sub(n).map(Count::from));
        prop_assert_eq!(Count::from_le_bytes(&count.to_le_bytes()), count);
    }
}

#[test]
fn weights_of_any_exact_kind() {
    let written = |odds: Odds<&str>| format!("{odds:?} of {}", odds.total());
    assert_eq!(
        written(Odds::weighted([("b", 2), ("a", 0), ("c", 2), ("b", 2)]).unwrap()),
        r#"{"b": 4, "c": 2} of 6"#
    );
    let halves =
        [("a", "1/2"), ("b", "25%")].map(|(name, weight)| (name, weight.parse::<Fraction>().unwrap()));
    assert_eq!(written(Odds::weighted(halves).unwrap()), r#"{"a": 2, "b": 1} of 3"#);
    let refusal = |weights: &[i32]| Odds::weighted(weights.iter().enumerate()).unwrap_err().to_string();
    assert_eq!(refusal(&[]), "there is nothing to choose from");
    assert_eq!(refusal(&[1, -1]), "the weight at index 1 is below zero");
    assert_eq!(refusal(&[0, 0]), "every weight is zero");
}

#[test]
fn equality_is_of_chances() {
    assert_eq!(die(&[1, 2, 2, 1]), Distribution::die(2).unwrap());
    assert_ne!(die(&[1, 2, 2]), die(&[1, 1, 2]));
    assert_ne!(die(&[1, 2]), die(&[1, 3]));
    let odds = |letters: &str| Odds::uniform(letters.chars()).unwrap();
    assert_eq!(odds("abb"), odds("bbbaba"));
    assert!(odds("abb") != odds("ab") && odds("ab") != odds("abc") && odds("abc") != odds("ab"));
}

#[test]
fn what_has_no_answer_is_an_error() {
    let (far, budget) = (die(&[i64::MIN, i64::MAX]), &mut Budget::new());
    for result in [far.plus(&far, budget), far.minus(&far, budget), far.times(&far, budget)] {
        assert_eq!(result.unwrap_err().kind(), &ErrorKind::NumberTooLarge);
    }
    assert_eq!(far.lower_of(&far, budget).unwrap(), die(&[i64::MIN, i64::MIN, i64::MIN, i64::MAX]));
    assert_eq!(far.quantile(&2.into()).unwrap_err().kind(), &ErrorKind::NotAChance);
    assert_eq!(Fraction::new(1, 0).unwrap_err().kind(), &ErrorKind::DivisionByZero);

    let many = Odds::uniform(0..3000).unwrap();
    let mut small = Budget::new().with_memory_limit(1_000_000);
    assert!(many.combine(&many, |&a, &b| (a, b), &mut small).unwrap_err().kind().is_limit());
}

#[cfg(feature = "serde")]
#[test]
fn stored_forms_open_and_are_written_alike() {
    let stored = r#"[{"total":"3","outcomes":[{"value":-1,"ways":"2"},{"value":4,"ways":"1"}]},{"total":"4","outcomes":[{"value":"hit","ways":"3"},{"value":"miss","ways":"1"}]},"-1/6","18446744073709551616"]"#;
    let read: (Distribution, Odds<String>, Fraction, Count) = serde_json::from_str(stored).unwrap();
    let words = Odds::weighted([("hit".to_string(), 3), ("miss".into(), 1)]).unwrap();
    assert_eq!(read, (die(&[-1, -1, 4]), words, Fraction::new(-1, 6).unwrap(), Count::from(2).pow(64)));
    assert_eq!(serde_json::to_string(&read).unwrap(), stored);
    for (text, complaint) in [
        (r#"{"total":"3","outcomes":[{"value":1,"ways":"2"}]}"#, "the ways add up to 2, and the total is 3"),
        (r#"{"total":"0","outcomes":[]}"#, "at least one outcome"),
        (r#"{"total":"-1","outcomes":[]}"#, "cannot be read as a number"),
    ] {
        assert!(
            serde_json::from_str::<Distribution>(text).unwrap_err().to_string().contains(complaint),
            "{text}"
        );
    }
}

#[cfg(feature = "rand")]
#[test]
fn a_generator_of_ones_own_settles_on_the_odds() {
    use rand::{RngExt, SeedableRng, rngs::SmallRng};

    let (mut generator, hit) = (SmallRng::seed_from_u64(1), Odds::weighted([(true, 3), (false, 7)]).unwrap());
    let hits = (0..20_000).filter(|_| generator.sample(&hit)).count();
    let total: i64 = (0..20_000).map(|_| generator.sample(die(&[0, 0, 0, 1]))).sum();
    // Four standard deviations.
    assert!(hits.abs_diff(6000) < 260 && total.abs_diff(5000) < 245, "{hits} {total}");
    let first = |seed| {
        Distribution::die(1000).unwrap().sample(&mut Throws::from_rng(&mut SmallRng::seed_from_u64(seed)))
    };
    assert!(first(1) == first(1) && first(1) != first(2));
}
