//! Cards by name and poker hands, against a plain ranking and the usual tables.

use itertools::Itertools;
use proptest::prelude::*;
use tirada::{Budget, Roll};

use crate::seeded;

fn table(text: &str) -> Vec<(String, String)> {
    let answer = Roll::parse(text)
        .and_then(|roll| roll.answer(&mut Budget::new()))
        .unwrap_or_else(|error| panic!("{text}: {error}"));
    answer
        .results
        .to_odds()
        .chances()
        .map(|(value, chance)| (value.to_string(), chance.to_string()))
        .collect()
}

/// Cards are numbered by rank from the two, and within that by suit.
fn named(cards: &[usize]) -> String {
    let name = |card: &usize| format!("{}{}", &"23456789TJQKA"[card / 4..][..1], &"cdhs"[card % 4..][..1]);
    format!("cards(\"{}\")", cards.iter().map(name).join(" "))
}

/// The kind of the best five, and then the ranks that break a tie.
fn ranking(cards: &[usize]) -> (usize, Vec<usize>) {
    let of_five = |five: Vec<&usize>| {
        let sets = five
            .iter()
            .map(|card| **card / 4)
            .counts()
            .into_iter()
            .map(|(rank, size)| (size, rank))
            .sorted()
            .rev()
            .collect_vec();
        let (sizes, mut ranks): (Vec<usize>, Vec<usize>) = sets.into_iter().unzip();
        let is_wheel = ranks == [12, 3, 2, 1, 0];
        let is_straight = is_wheel || sizes.len() == 5 && ranks[0] - ranks[4] == 4;
        ranks.rotate_left(usize::from(is_wheel));
        let kind = match (&sizes[..], is_straight, five.iter().map(|card| **card % 4).all_equal()) {
            (_, true, true) => 8,
            ([4, ..], ..) => 7,
            ([3, 2], ..) => 6,
            (_, _, true) => 5,
            (_, true, _) => 4,
            ([3, ..], ..) => 3,
            _ => 5 - sizes.len(),
        };
        (kind, ranks)
    };
    cards.iter().combinations(5).map(of_five).max().unwrap()
}

/// Cards from few ranks or suits make the rare hands.
fn cards(count: std::ops::RangeInclusive<usize>) -> impl Strategy<Value = Vec<usize>> {
    let packs = [(0..52).collect_vec(), (0..16).chain(48..52).collect(), (0..52).step_by(2).collect()];
    prop::sample::select(packs.to_vec())
        .prop_flat_map(move |pack| prop::sample::subsequence(pack, count.clone()).prop_shuffle())
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn strengths_order_hands_as_the_rules_do(a in cards(5..=7), b in cards(5..=7)) {
        let strength = |cards: &[usize]| table(&format!("poker({})", named(cards)))[0].0.parse::<u32>().unwrap();
        prop_assert_eq!(strength(&a).cmp(&strength(&b)), ranking(&a).cmp(&ranking(&b)));
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    /// Taking no card out changes no hand, but has them listed.
    #[test]
    fn dealing_by_ranks_equals_listing(all in cards(16..=16), board in 3..=5usize, is_known in any::<bool>()) {
        let text = |(before, after): (&str, &str)| {
            let theirs = if is_known { named(&all[2..4]) } else { "draw(2, without(pack, board))".into() };
            format!(
                "let pack = {}; let board = draw({board}, pack); let theirs = {theirs};
                (poker({before}pool({}, board){after}), poker({before}pool(theirs, board){after}))",
                named(&all[if is_known { 4 } else { 6 }..]),
                named(&all[..2])
            )
        };
        prop_assert_eq!(table(&text(("", ""))), table(&text(("without(", ", cards(\"\"))"))));
    }
}

#[test]
fn five_cards_have_every_strength_and_seven_the_usual_counts() {
    assert!(
        table("poker(draw(5, cards(52)))")
            .iter()
            .map(|(strength, _)| strength.parse::<u32>().unwrap())
            .eq(1..=7462)
    );
    let seven = Roll::parse("poker_hand(draw(7, cards(52)))")
        .unwrap()
        .answer(&mut Budget::new())
        .unwrap()
        .results
        .to_odds();
    let counts = seven.chances().map(|(_, chance)| (chance.to_f64() * 133_784_560.0).round() as u32);
    let usual =
        [23_294_460, 58_627_800, 31_433_400, 6_461_620, 6_180_020, 4_047_644, 3_473_184, 224_848, 41_584];
    assert_eq!(counts.collect_vec(), usual);
}

#[test]
fn cards_are_read_however_they_are_typed() {
    for typed in ["as 10H, kd", "AsThKd", "A♠ 10♥\u{fe0f} K♦"] {
        assert_eq!(
            table(&format!("sorted(cards(\"{typed}\"))"))[0].0,
            "((13, diamonds), (10, hearts), (1, spades))"
        );
    }
    for (text, code) in [
        ("cards(\"As 1d\")", "unknown-card"),
        ("cards(\"As K\")", "unknown-card"),
        ("cards(\"As as\")", "repeated-card"),
        ("poker(pool(cards(\"As Ks\"), draw(5, cards(52))))", "repeated-card"),
        ("poker(draw(4, cards(52)))", "poker-size"),
        ("poker(draw(5, cards(40)))", "not-poker-cards"),
    ] {
        assert_eq!(
            Roll::parse(text).unwrap().answer(&mut Budget::new()).unwrap_err().kind().code(),
            code,
            "{text}"
        );
    }
}
