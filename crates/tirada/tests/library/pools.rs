//! `Pool` and `Scorer` against a list of every throw and every deal.

use std::ops::Range;

use proptest::prelude::*;
use tirada::odds::Odds;
use tirada::pool::{Pool, Scorer, score};
use tirada::{Budget, Condition, Distribution, ErrorKind, Fraction, Throws};

use crate::seeded;

/// A pool beside all its equally likely hands, each from the highest.
#[derive(Clone, Debug)]
struct Listed(Pool<i64>, Vec<Vec<i64>>);

fn listed(pool: Pool<i64>, mut hands: Vec<Vec<i64>>) -> Listed {
    hands.iter_mut().for_each(|hand| hand.sort_unstable_by(|a, b| b.cmp(a)));
    Listed(pool, hands)
}

fn faces(most: usize) -> impl Strategy<Value = Vec<i64>> {
    prop::collection::vec(prop_oneof![9 => -1..5i64, 1 => Just(1000)], 1..=most)
}

fn dice() -> impl Strategy<Value = Listed> {
    prop::collection::vec((faces(3), 0..3u32), 0..3).prop_map(|lots| {
        let each_die = lots.iter().flat_map(|(faces, count)| vec![faces; *count as usize]);
        let hands = each_die.fold(vec![vec![]], |hands: Vec<Vec<i64>>, faces| {
            hands
                .iter()
                .flat_map(|hand| faces.iter().map(move |&face| [&hand[..], &[face]].concat()))
                .collect()
        });
        listed(
            Pool::mixed(lots.iter().map(|(faces, count)| (Odds::uniform(faces.clone()).unwrap(), *count))),
            hands,
        )
    })
}

fn deals() -> impl Strategy<Value = Listed> {
    (faces(8), 0..=8u32).prop_map(|(pack, count)| {
        let count = count % (pack.len() as u32 + 1);
        let chosen = |bits: u32| (0..pack.len()).filter(|i| bits >> i & 1 == 1).map(|i| pack[i]).collect();
        let hands = (0..1u32 << pack.len()).filter(|bits| bits.count_ones() == count).map(chosen).collect();
        listed(Pool::deal(pack.iter().map(|&card| (card, 1)), count).unwrap(), hands)
    })
}

fn pools() -> impl Strategy<Value = Listed> {
    let keeps = prop::collection::vec((0..4, 0..4usize), 0..3);
    (prop_oneof![dice(), deals()], keeps).prop_map(|(pool, keeps)| {
        keeps.into_iter().fold(pool, |Listed(pool, hands), (keep, number)| {
            let (members, count) = (hands[0].len(), number as u32);
            let number = number.min(members);
            let (pool, kept): (_, Range<usize>) = match keep {
                0 => (pool.highest(count), 0..number),
                1 => (pool.lowest(count), members - number..members),
                2 => (pool.drop_highest(count), number..members),
                _ => (pool.drop_lowest(count), 0..members - number),
            };
            Listed(pool, hands.iter().map(|hand| hand[kept.clone()].to_vec()).collect())
        })
    })
}

/// Writes down all that it is shown.
struct Diary {
    highest_first: bool,
}

impl Scorer<i64> for Diary {
    type State = Vec<(i64, Vec<u32>)>;
    type Output = Self::State;

    fn highest_first(&self) -> bool {
        self.highest_first
    }

    fn start(&self) -> Self::State {
        Vec::new()
    }

    fn see(&self, state: &Self::State, face: &i64, counts: &[u32]) -> Self::State {
        [&state[..], &[(*face, counts.to_vec())]].concat()
    }

    fn finish(&self, state: &Self::State) -> Self::Output {
        state.clone()
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn sums_counts_and_hands_equal_the_list(Listed(pool, hands) in pools()) {
        let (budget, all) = (&mut Budget::new(), Odds::uniform(hands)?);
        prop_assert_eq!(pool.sum(budget)?, all.map(|hand| hand.iter().sum()).into());
        let even = all.map(|hand| hand.iter().filter(|&face| face % 2 == 0).count() as i64);
        prop_assert_eq!(pool.count(|face| face % 2 == 0, budget)?, even.into());
        prop_assert_eq!(pool.hands(budget)?, all);
    }

    #[test]
    fn a_scorer_sees_every_face_once_in_order_with_each_pools_count(
        Listed(first, mine) in pools(),
        Listed(second, yours) in pools(),
        highest_first: bool,
    ) {
        let budget = &mut Budget::new();
        let diaries = score(&[&first, &second], &Diary { highest_first }, budget)?;
        let faces: Vec<i64> = diaries.ways().next().unwrap().0.iter().map(|(face, _)| *face).collect();
        let are_in_order = faces.is_sorted_by(|a, b| if highest_first { a > b } else { a < b });
        prop_assert!(are_in_order && mine.iter().chain(&yours).flatten().all(|face| faces.contains(face)));
        let copies = |hand: &Vec<i64>, face| hand.iter().filter(|&&member| member == face).count() as u32;
        let diary = |a: &Vec<i64>, b: &Vec<i64>| faces.iter().map(|&face| (face, vec![copies(a, face), copies(b, face)])).collect();
        prop_assert_eq!(diaries, Odds::uniform(mine)?.combine(&Odds::uniform(yours)?, diary, budget)?);

        let alone = first.score(&Diary { highest_first }, budget)?.map(Vec::len);
        prop_assert_eq!(alone.ways().len(), 1);
    }
}

#[test]
fn sampling_from_every_sequence_of_throws_gives_the_odds() {
    // A d12 throws for two, three or four options with nothing left over.
    let die = Odds::uniform([1, 2, 2]).unwrap();
    for pool in [Pool::deal([(1, 2), (2, 1), (3, 1)], 3).unwrap().lowest(2), Pool::dice(die, 3).highest(2)] {
        let sample = |number: u32| {
            let mut throws = Throws::recorded(12, [1, 12, 144].map(|place| number / place % 12 + 1)).unwrap();
            pool.sample(&mut throws).unwrap().into_iter().copied().collect::<Vec<i64>>()
        };
        assert_eq!(Odds::uniform((0..1728).map(sample)).unwrap(), pool.hands(&mut Budget::new()).unwrap());
    }
}

#[test]
fn a_yarborough_has_its_published_odds() {
    // Lord Yarborough's bet: thirteen cards with none above a nine, at 1,827 to 1 against.
    let hand = Pool::deal((2..=14).map(|rank| (rank, 4)), 13).unwrap();
    let highest = hand.highest(1).sum(&mut Budget::new()).unwrap();
    assert_eq!(highest.chance(Condition::AtMost(9)), Fraction::new(347_373_600, 635_013_559_600u64).unwrap());
}

/// A step of this walk has more moves than are planned at once, and the fast keep is a second method.
#[test]
fn a_walk_too_wide_for_one_batch_equals_the_fast_keep() {
    let (budget, spread) = (&mut Budget::new(), |face: i64| 1000 * face);
    let (die, sure_loser) =
        (Distribution::die(4).unwrap().map(spread), Distribution::weighted([(0, 1), (1, 1)]).unwrap());
    let walked = Pool::mixed([(&die, 200), (&sure_loser, 1)]).highest(190).sum(budget).unwrap();
    assert_eq!(walked, Pool::dice(die, 200).highest(190).sum(budget).unwrap());
}

#[test]
fn what_cannot_be_dealt_or_counted_is_refused() {
    assert_eq!(Pool::deal([("ace", 4)], 5).unwrap_err().to_string(), "5 cards are dealt from a pack of 4");
    assert_eq!(Pool::deal([("ace", 0)], 0).unwrap_err().kind(), &ErrorKind::EmptyDeck);
    let bridge = Pool::deal((0..52).map(|card| (card, 1)), 13).unwrap();
    assert!(bridge.hands(&mut Budget::new().with_memory_limit(20_000_000)).unwrap_err().kind().is_limit());
    let endless = Pool::mixed([(Odds::certain(1i64), u32::MAX), (Odds::certain(2), u32::MAX)]);
    assert!(endless.sum(&mut Budget::new()).unwrap_err().kind().is_limit());
    assert!(endless.sample(&mut Throws::seeded("")).unwrap_err().kind().is_limit());
}
