//! `choose`, `factorial`, `shuffle` and `at`, against Pascal's triangle and the listing of every order.

use std::collections::BTreeMap;

use itertools::Itertools;
use tirada::{Budget, Condition, ErrorKind, Roll, Throws};

use crate::enumeration::{Checked, check_against_the_roller};
use crate::{over, ratio};

fn number(text: &str) -> i64 {
    let odds = Roll::parse(text).unwrap().solve().unwrap();
    assert_eq!(odds.min(), odds.max());
    odds.min()
}

fn refusal(text: &str) -> ErrorKind {
    Roll::parse(text).and_then(|roll| roll.answer(&mut Budget::new())).unwrap_err().kind().clone()
}

#[test]
fn choose_is_pascals_triangle() {
    let mut row = vec![1_i64];
    for n in 0..=55 {
        for k in -1..=n + 1 {
            let wanted = usize::try_from(k).ok().and_then(|k| row.get(k)).unwrap_or(&0);
            assert_eq!(number(&format!("choose({n}, {k})")), *wanted, "{n} {k}");
        }
        row = [0].iter().chain(&row).chain(&[0]).tuple_windows().map(|(a, b)| a + b).collect();
    }
    assert_eq!(number("choose(-3, 0) + choose(1000000000000, 999999999999)"), 1_000_000_000_000);
    assert_eq!(refusal("choose(1000000000000, 500000000000)").code(), "too-many-digits");
    assert_eq!(refusal("choose(5, 1/2)"), ErrorKind::MayBeFractional);
}

#[test]
fn factorial_counts_orders() {
    for n in 0..=7 {
        assert_eq!(number(&format!("factorial({n})")), (0..n).permutations(n).count() as i64);
    }
    assert_eq!(number("factorial(20) / factorial(18)"), 380);
    assert_eq!(refusal("factorial(1000000000000)").code(), "too-many-digits");
    assert_eq!(refusal("factorial(d4 - 2)"), ErrorKind::NegativeFactorial);
}

#[test]
fn a_shuffle_has_every_order_alike() {
    let dice = (0..3).map(|_| 1..=3).multi_cartesian_product().collect_vec();
    for (hand, hands) in [
        ("deck{1..3}", vec![vec![1, 2, 3]]),
        ("deck{1:3, 2:2, 5}", vec![vec![1, 1, 1, 2, 2, 5]]),
        ("3d3", dice),
    ] {
        let orders = hands.iter().flat_map(|hand| hand.iter().permutations(hand.len()));
        let counts: BTreeMap<i64, usize> =
            orders.map(|order| 10 * order[0] + order[2]).counts().into_iter().collect();
        let odds = Roll::parse(&format!("let q = shuffle({hand}); 10 * at(q, 1) + at(q, 3)"))
            .unwrap()
            .solve()
            .unwrap();
        let all: usize = counts.values().sum();
        for (&outcome, &count) in &counts {
            assert_eq!(
                ratio(&odds.chance(Condition::Exactly(outcome))),
                over(count as i64, all as i64),
                "{hand}"
            );
        }
    }
}

#[test]
fn a_whole_pack_is_shuffled_only_by_rolling() {
    assert!(matches!(refusal("shuffle(cards(52))"), ErrorKind::TooManyOrders { limit: 1_000_000, .. }));
    let all_there =
        Roll::parse("let q = shuffle(cards(52)); count(unique(at(q, i) for i in 1..52))").unwrap();
    assert_eq!(all_there.roll(&mut Throws::seeded("pack")).unwrap().value, 52);
}

#[test]
fn at_reads_a_table() {
    let prize = Roll::parse("at((0, 1, 5), d3)").unwrap().solve().unwrap();
    assert_eq!(
        [0, 1, 5].map(|value| ratio(&prize.chance(Condition::Exactly(value)))),
        [1; 3].map(|one| over(one, 3))
    );
    assert!(matches!(refusal("at((0, 1, 5), d4)"), ErrorKind::OutsideTuple { place: 4, parts: 3, .. }));
    assert!(matches!(refusal("at((0, 1, 5), 0)"), ErrorKind::OutsideTuple { place: 0, parts: 3, .. }));
    assert!(matches!(refusal("at(3d6, 1)"), ErrorKind::NoParts { .. }));
    for text in ["at(shuffle(2d3), d2)", "let h = 3d2; (shuffle(h), h)", "choose(d4, d3) + factorial(d3)"] {
        assert_eq!(check_against_the_roller(&Roll::parse(text).unwrap(), 1000), Checked::InFull);
    }
    // A name of the question's own hides the function.
    assert_eq!(number("let at = 3; let choose(n) = n + 1; choose(at)"), 4);
}
