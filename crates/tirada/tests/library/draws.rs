//! Fairness is proved by feeding a draw every sequence of throws, to a fixed depth, and counting.

use std::collections::HashMap;

use dashu_ratio::RBig;
use proptest::prelude::*;
use sha2::{Digest, Sha256};
use tirada::internal::{read_faces, read_flips, shares};
use tirada::{Budget, Draw, ErrorKind, Fraction, Method, Plan, Shortcut, Throws, Weights};

use crate::{over, ratio, seeded};

const METHODS: [Method; 2] = [Method::Rule, Method::Optimal];

fn weights(whole: &[i64]) -> Weights {
    Weights::new(&whole.iter().map(|&weight| Fraction::from(weight)).collect::<Vec<_>>()).unwrap()
}

/// What a draw does on every sequence of throws up to a depth.
#[derive(Default)]
struct Tree {
    results: HashMap<Vec<usize>, RBig>,
    undecided: RBig,
    /// The sum over all sequences of their chance times their length, with undecided ones cut at the depth.
    throws: RBig,
}

impl Tree {
    fn of(draw: &Draw, sides: u32, depth: usize) -> Self {
        let mut tree = Self::default();
        tree.grow(draw, sides, depth, &mut Vec::new(), &RBig::ONE);
        tree
    }

    /// Gives the fewest further throws that end the draw, if any do within the depth.
    fn grow(
        &mut self,
        draw: &Draw,
        sides: u32,
        depth: usize,
        faces: &mut Vec<u32>,
        chance: &RBig,
    ) -> Option<u64> {
        let at_least = match draw.run(&mut Throws::recorded(sides, faces.clone()).unwrap()) {
            Ok(drawn) => {
                *self.results.entry(drawn).or_default() += chance;
                return Some(0);
            }
            Err(error) => match error.kind() {
                ErrorKind::TooFewThrows { at_least, .. } => *at_least,
                other => panic!("{other:?}"),
            },
        };
        if faces.len() == depth {
            self.undecided += chance;
            return None;
        }
        self.throws += chance;
        let mut further = |face| {
            faces.push(face);
            let fewest = self.grow(draw, sides, depth, faces, &(chance / RBig::from(sides)));
            faces.pop();
            fewest
        };
        let fewest = (1..=sides).filter_map(&mut further).min()? + 1;
        assert!((1..=fewest).contains(&at_least), "{at_least} are said to be needed after {faces:?}");
        Some(fewest)
    }
}

/// The chance of an order when each entry in turn is drawn in proportion to its weight.
fn deserved(whole: &[i64], order: &[usize]) -> RBig {
    let mut total: i64 = whole.iter().sum();
    let mut chance = RBig::ONE;
    for &entry in order {
        chance *= over(whole[entry], total);
        total -= whole[entry];
    }
    chance
}

#[test]
fn equal_entries_get_exactly_equal_counts() {
    for method in METHODS {
        for (sides, depth) in [(2, 14), (3, 8), (6, 5), (20, 3)] {
            for (entries, count, orders) in
                [(1, 1, 1), (3, 1, 3), (7, 1, 7), (5, 2, 20), (4, 4, 24), (130, 1, 130)]
            {
                let equal = Weights::equal(entries).unwrap();
                let tree = Tree::of(&Draw::new(&equal, count).unwrap().with_method(method), sides, depth);
                assert_eq!(tree.results.len(), orders);
                assert_eq!(
                    tree.results.values().min(),
                    tree.results.values().max(),
                    "{method:?} d{sides} {entries}"
                );
            }
        }
    }
}

#[test]
fn one_weighted_winner_by_the_rule_is_exactly_in_proportion() {
    for whole in [&[1, 2][..], &[3, 0, 2], &[0, 4, 7, 8, 0], &[10, 20, 40]] {
        for (sides, depth) in [(2, 12), (6, 4)] {
            let tree = Tree::of(&Draw::new(&weights(whole), 1).unwrap(), sides, depth);
            for entry in 0..whole.len() {
                let counted = tree.results.get(&vec![entry]).cloned().unwrap_or_default();
                assert_eq!(counted, deserved(whole, &[entry]) * (RBig::ONE - &tree.undecided));
            }
        }
    }
}

/// Orders end at different depths, so each is held between its count and its count plus all that is undecided.
#[test]
fn no_weighted_order_ever_gets_more_than_its_chance() {
    for method in METHODS {
        for (whole, count) in [(&[1, 2][..], 1), (&[4, 7, 8], 1), (&[3, 0, 2, 1], 2), (&[1, 2, 4], 3)] {
            for (sides, depth) in [(2, 26), (6, 7)] {
                let tree =
                    Tree::of(&Draw::new(&weights(whole), count).unwrap().with_method(method), sides, depth);
                assert!(tree.undecided < over(1, 8), "{method:?} {whole:?} d{sides}");
                assert!(tree.results.iter().all(|(order, counted)| *counted <= deserved(whole, order)));
            }
        }
    }
}

#[test]
fn a_bent_coin_is_fair_whatever_its_bias() {
    // Sequences with as many heads are equally likely under any bias, so it is enough that each such class is fair.
    let three = Weights::equal(3).unwrap();
    let mut wins = [[0; 3]; 13];
    for sequence in 0..1u32 << 12 {
        let mut coin = Throws::recorded_bent((0..12).map(|i| 1 + (sequence >> i & 1))).unwrap();
        if let Ok(drawn) = Draw::new(&three, 1).unwrap().run(&mut coin) {
            wins[sequence.count_ones() as usize][drawn[0]] += 1;
        }
    }
    assert!(wins[6][0] > 0 && wins.iter().all(|[a, b, c]| a == b && b == c));
}

#[test]
fn plans_cost_what_their_trees_do() {
    for whole in [&[1; 5][..], &[1; 6], &[1; 12], &[1; 4], &[4, 7, 8], &[3, 0, 2], &[1, 99], &[0, 5]] {
        for (sides, depth) in [(2, 40), (6, 16), (10, 13)] {
            let weights = weights(whole);
            let optimal = Plan::new(&weights, sides).unwrap().optimal.expected_throws.unwrap();
            let tree = Tree::of(&Draw::new(&weights, 1).unwrap().with_method(Method::Optimal), sides, depth);
            let beyond = ratio(&optimal) - tree.throws;
            assert!(RBig::ZERO <= beyond && beyond < over(1, 1_000_000_000), "{whole:?} d{sides}");
        }
    }
    let five = Weights::equal(5).unwrap();
    let tree = Tree::of(&Draw::new(&five, 1).unwrap(), 2, 12);
    let expected = ratio(&Plan::new(&five, 2).unwrap().rule.expected_throws);
    assert_eq!(&tree.throws + tree.undecided * &expected, expected);
}

#[test]
fn the_cheapest_round_equals_a_search() {
    for sides in [2i64, 3, 6] {
        for options in 1..200 {
            let cost = |k: u32| over(i64::from(k) * sides.pow(k), sides.pow(k) / options * options);
            let best = (0..20).filter(|&k| sides.pow(k) >= options).min_by_key(|&k| cost(k)).unwrap();
            let round = Plan::new(&Weights::equal(options as u64).unwrap(), sides as u32).unwrap().best_round;
            assert_eq!((round.throws_per_round, ratio(&round.expected_throws)), (best, cost(best)));
        }
    }
}

#[test]
fn an_optimum_too_long_to_write_has_close_bounds() {
    let options = 1_000_003;
    let optimal = Plan::new(&Weights::equal(options).unwrap(), 2).unwrap().optimal;
    assert_eq!(optimal.expected_throws, None);
    let undecided = std::iter::successors(Some(1), |power| Some(power * 2 % options));
    let sum: RBig = undecided
        .zip(0..200)
        .map(|(nodes, depth)| RBig::from(nodes) / RBig::from(2).pow(depth))
        .fold(RBig::ZERO, |sum, term| sum + term);
    assert!(ratio(&optimal.at_least) < sum && sum < ratio(&optimal.at_most));
    assert!((optimal.at_most.to_f64() - optimal.at_least.to_f64()).abs() < 1e-14);
}

#[test]
fn the_table_of_combinations_is_the_draw() {
    let weights = weights(&[2, 0, 3, 1, 4]);
    let (owned, leftovers) = shares(&weights, &[2], 6);
    let mut combinations = 0;
    for share in owned.chain(leftovers) {
        for faces in share.combinations() {
            // The first round, 2 1, draws entry 2.
            let mut die = Throws::recorded(6, [2, 1].into_iter().chain(faces)).unwrap();
            assert_eq!(
                Draw::new(&weights, 2).unwrap().run(&mut die).ok(),
                share.entry.map(|entry| vec![2, entry])
            );
            combinations += 1;
        }
    }
    assert_eq!(combinations, 36);
}

/// The seeded draw, written straight from its description.
fn plain_seeded_draw(seed: &str, whole: &[i64], count: usize) -> Vec<usize> {
    let block = |counter: u64| {
        Sha256::digest(
            [
                b"tirada-seed-1",
                &(seed.len() as u64).to_be_bytes()[..],
                seed.as_bytes(),
                &counter.to_be_bytes(),
            ]
            .concat(),
        )
    };
    let mut bits =
        (0..).flat_map(block).flat_map(|byte| (0..8).rev().map(move |i| usize::from(byte >> i & 1)));
    let unit = (1..=9).rev().find(|unit| whole.iter().all(|weight| weight % unit == 0)).unwrap();
    let mut options: Vec<usize> =
        whole.iter().enumerate().flat_map(|(i, weight)| vec![i; (weight / unit) as usize]).collect();
    let mut drawn = Vec::new();
    while drawn.len() < count {
        let flips = options.len().next_power_of_two().ilog2() as usize;
        if let Some(&entry) = options.get(bits.by_ref().take(flips).fold(0, |number, bit| 2 * number + bit)) {
            drawn.push(entry);
            options.retain(|&other| other != entry);
        }
    }
    drawn
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn seeded_draws_follow_their_description(
        seed in "[a-zñ0-9 ]{0,80}",
        whole in prop_oneof![prop::collection::vec(0..=9i64, 1..200), prop::collection::vec(1..=1i64, 1..400)],
        share in 0.0..=1.0f64,
    ) {
        prop_assume!(whole.iter().any(|&weight| weight > 0));
        let weights = weights(&whole);
        let count = (share * weights.eligible() as f64).round() as usize;
        prop_assert_eq!(Draw::new(&weights, count)?.run(&mut Throws::seeded(&seed))?, plain_seeded_draw(&seed, &whole, count));
    }
}

#[test]
fn a_seed_is_the_same_composed_or_not() {
    let many = Weights::equal(1000).unwrap();
    let draw = |seed| Draw::new(&many, 9).unwrap().run(&mut Throws::seeded(seed)).unwrap();
    assert_eq!(draw("Añora"), draw("An\u{303}ora"));
    assert_ne!(draw("Añora"), draw("Anora"));
}

#[test]
fn the_system_shuffles_everyone_once() {
    let many = Weights::equal(5000).unwrap();
    let mut order = Draw::new(&many, 5000).unwrap().run(&mut Throws::system()).unwrap();
    assert!(!order.is_sorted());
    order.sort_unstable();
    assert!(order.into_iter().eq(0..5000));
}

#[test]
fn shortcuts_equal_every_sequence_of_flips() {
    for shortcut in [Shortcut::Ladder, Shortcut::Bracket, Shortcut::Leftovers, Shortcut::Count] {
        for options in 1..=9 {
            let mut counts = vec![0; options as usize];
            for sequence in 0..1u32 << 8 {
                let mut coin = Throws::recorded(2, (0..8).map(|i| 1 + (sequence >> i & 1))).unwrap();
                let once = shortcut.simulate(options, 1, &mut coin, &mut Budget::new()).unwrap();
                counts[once.min() as usize - 1] += 1;
            }
            let solved = shortcut.solve(options).unwrap();
            assert!(
                solved
                    .outcomes()
                    .map(|option| ratio(&option.chance()))
                    .eq(counts.iter().map(|&count| over(count, 256)))
            );
        }
    }
    let bracket: Vec<String> =
        Shortcut::Bracket.solve(5).unwrap().outcomes().map(|o| o.chance().to_string()).collect();
    assert_eq!(bracket, ["1/4", "1/4", "1/4", "1/8", "1/8"]);
}

#[test]
fn throws_as_people_write_them() {
    for text in ["TT HT", "cruz cruz, cara sello", "xxcX", "Tails-tails; heads tail"] {
        assert_eq!(read_flips(text).unwrap(), [2, 2, 1, 2]);
    }
    assert_eq!(read_faces("62 1", 6).unwrap(), [6, 2, 1]);
    assert_eq!(read_faces("12, 2 20", 20).unwrap(), [12, 2, 20]);
    assert_eq!(read_flips("HH ñT").unwrap_err().span(), Some(3..6));
    assert_eq!(read_faces("1 27", 6).unwrap_err().span(), Some(3..4));
    assert_eq!(read_faces("+3", 20).unwrap_err().kind().code(), "no-such-face");
}
