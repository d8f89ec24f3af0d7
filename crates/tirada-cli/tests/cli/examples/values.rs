//! Each example against a value that owes nothing to the engine: a closed form, a count made here, or a published figure.

use std::collections::BTreeSet;
use std::iter;

use serde_json::Value;
use tirada_app::Example;

use crate::json;

fn outcomes(roll: &Value) -> impl Iterator<Item = (&Value, f64)> {
    roll["outcomes"].as_array().unwrap().iter().map(|one| (&one["value"], one["decimal"].as_f64().unwrap()))
}

/// The mean of a test is its chance.
fn mean(roll: &Value) -> f64 {
    outcomes(roll).map(|(value, chance)| value.as_f64().unwrap() * chance).sum()
}

fn choose(n: i32, k: i32) -> f64 {
    (0..k).map(|i| f64::from(n - i) / f64::from(i + 1)).product()
}

fn binomial(n: i32, p: f64) -> impl Fn(i32) -> f64 {
    move |k| choose(n, k) * p.powi(k) * (1.0 - p).powi(n - k)
}

/// The chance of `k` good cards among those drawn.
fn dealt(cards: i32, good: i32, drawn: i32) -> impl Fn(i32) -> f64 {
    move |k| choose(good, k) * choose(cards - good, drawn - k) / choose(cards, drawn)
}

/// The mean of something over every throw of some dice, whose faces are from 1.
fn over(sides: &[i32], value: impl Fn(&[i32]) -> f64) -> f64 {
    let all: i32 = sides.iter().product();
    let throw = |mut number: i32| -> Vec<i32> {
        sides.iter().map(|side| (number % side + 1, number /= side).0).collect()
    };
    (0..all).map(|number| value(&throw(number))).sum::<f64>() / f64::from(all)
}

fn descending(dice: &[i32]) -> Vec<i32> {
    let mut dice = dice.to_vec();
    dice.sort_by(|a, b| b.cmp(a));
    dice
}

fn school() -> Vec<(&'static str, Vec<f64>)> {
    let has_run = |flips: &[i32]| f64::from(flips.windows(4).any(|run| run == [1; 4]));
    let apart: f64 = (0..23).map(|taken| f64::from(365 - taken) / 365.0).product();
    let harmonic = |n: i32| (1..=n).map(|k| 1.0 / f64::from(k)).sum::<f64>();
    let ruin = (1.0 - (19.0f64 / 18.0).powi(10)) / (1.0 - (19.0f64 / 18.0).powi(20));
    let (six, urn, lotto) = (binomial(10, 1.0 / 6.0), dealt(10, 4, 3), dealt(49, 6, 6));
    vec![
        ("two-stages", vec![0.25 * 0.03 + 0.35 * 0.04 + 0.4 * 0.02]),
        ("two-stages counts=1 share1=500 share2=700 share3=800 share4=2000 rate4=10", vec![259.0 / 4000.0]),
        ("three-chances", vec![0.6, 0.5, 0.25, 0.85, 0.5, 0.25 / 0.6]),
        (
            "three-chances chance1=1 kind2=6 chance2=95 kind3=14 chance3=10",
            vec![0.01, 0.1085, 0.0095, 0.109, 95.0 / 1085.0, 0.95],
        ),
        (
            "three-chances kind1=5 chance1=50 kind2=6 chance2=25 kind3=11 chance3=0",
            vec![0.8, 0.4, 0.2, 1.0, 0.5, 0.25],
        ),
        ("binomial", vec![(8..=20).map(binomial(20, 0.3)).sum(), 6.0]),
        ("binomial wanted=0", vec![binomial(20, 0.3)(8), 6.0]),
        ("binomial wanted=2", vec![(0..=8).map(binomial(20, 0.3)).sum(), 6.0]),
        ("binomial wanted=3", vec![(8..=10).map(binomial(20, 0.3)).sum(), 6.0]),
        ("counting", vec![120.0, 220.0, 720.0, 1000.0, 3_628_800.0]),
        ("fair-price", vec![1.0, -1.0, 0.11]),
        ("fair-die sides=20", vec![10.5]),
        ("coin-flips", vec![252.0 / 1024.0, 638.0 / 1024.0, 5.0]),
        ("coin-flips heads=1/6 wanted=2", vec![six(2), 1.0 - six(0) - six(1), 10.0 / 6.0]),
        ("run-of-heads flips=12 run=4", vec![over(&[2; 12], has_run)]),
        ("two-events", vec![0.1, 0.6, 0.5, 0.4]),
        ("urn", vec![urn(2), urn(2) + urn(3), 1.2]),
        ("urn back=1", vec![0.288, 0.352, 1.2]),
        ("birthdays", vec![1.0 - apart, 1.0 - (364.0f64 / 365.0).powi(22)]),
        ("birthdays people=366", vec![1.0]),
        ("medical-test specificity=90", vec![95.0 / 1085.0, 5.0 / 8915.0, 0.1085]),
        ("three-doors", vec![2.0 / 3.0, 1.0 / 3.0]),
        ("three-doors doors=10 opened=3", vec![0.9 / 6.0, 0.1]),
        ("lottery", vec![1.0 / 13_983_816.0, (3..=6).map(lotto).sum(), 36.0 / 49.0]),
        ("wait-for-six", vec![6.0, 671.0 / 1296.0]),
        ("wait-for-six sixes=2 order=1 throws=2", vec![42.0, 1.0 / 36.0]),
        ("stickers owned=10", vec![50.0 * harmonic(40)]),
        // A bet loses 1/37 of a chip on average, so the chips that are lost give the number of bets.
        ("ruin", vec![ruin, 37.0 * (10.0 - 20.0 * ruin)]),
    ]
}

fn cards() -> Vec<(&'static str, Vec<f64>)> {
    let good: f64 = (2..=4).map(dealt(60, 24, 7)).sum();
    let none = |copies| dealt(60, copies, 10)(0);
    let unpaired = choose(10, 4) * 256.0 / choose(40, 4);
    vec![
        ("opening-hand", vec![good, 1.0 - (1.0 - good).powi(2), 2.8]),
        ("combo second=3", vec![1.0 - none(4) - none(3) + none(7), 1.0 - none(4), 1.0 - none(3)]),
        ("spanish-pack", vec![1.0 - dealt(40, 10, 4)(0), 1.0 - dealt(40, 12, 4)(0), 1.0 - unpaired, 1.0]),
        ("blackjack", vec![busts(&[6])]),
        ("blackjack shown=1", vec![busts(&[1])]),
        ("hit-or-stand shown=6", vec![2.0 * busts(&[6]) - 1.0]),
        // The queens lose to one of the three aces or three kings that are left, and to nothing else.
        ("holdem table=2c7d9hJc", vec![6.0 / 44.0, 0.0, 38.0 / 44.0]),
    ]
}

fn busts(hand: &[i32]) -> f64 {
    let low: i32 = hand.iter().sum();
    if low >= 17 || hand.contains(&1) && (7..=11).contains(&low) {
        return f64::from(low > 21);
    }
    over(&[13], |card| busts(&[hand, &[card[0].min(10)]].concat()))
}

/// The attacker's chance.
fn battle(attackers: usize, defenders: usize) -> f64 {
    let mut wins = vec![vec![0.0; defenders + 1]; attackers + 1];
    for a in 1..=attackers {
        wins[a][0] = 1.0;
        for b in 1..=defenders {
            wins[a][b] = over(&vec![6; a.min(3) + b.min(2)], |dice| {
                let (own, other) = dice.split_at(a.min(3));
                let pairs = iter::zip(descending(own), descending(other));
                let (won, lost): (Vec<_>, Vec<_>) = pairs.partition(|(own, other)| own > other);
                wins[a - lost.len()][b - won.len()]
            });
        }
    }
    wins[attackers][defenders]
}

/// The mean number of turns, found by improving a guess until it settles.
fn turns_on_the_board(past_the_end: fn(usize, usize) -> usize) -> f64 {
    let starts = [1, 4, 9, 16, 21, 28, 36, 47, 49, 51, 56, 62, 64, 71, 80, 87, 93, 95, 98];
    let ends = [38, 14, 31, 6, 42, 84, 44, 26, 11, 67, 53, 19, 60, 91, 100, 24, 73, 75, 78];
    let mut turns = [0.0; 101];
    for square in (0..100).cycle().take(200_000) {
        let after = |die| {
            let to = if square + die > 100 { past_the_end(square, die) } else { square + die };
            let slide = starts.iter().position(|&start| start == to && to != square);
            turns[slide.map_or(to, |place| ends[place])]
        };
        turns[square] = 1.0 + (1..=6).map(after).sum::<f64>() / 6.0;
    }
    turns[0]
}

/// The best chance of shutting the tiles whose bits are set.
fn shuts(all: usize) -> f64 {
    let total = |tiles: usize| (0..9).filter(|tile| tiles >> tile & 1 == 1).map(|tile| tile + 1).sum::<i32>();
    let mut chances = vec![1.0];
    for up in 1..=all {
        let mut best = [0f64; 46];
        for shut in (1..=up).filter(|shut| shut & up == *shut) {
            best[total(shut) as usize] = best[total(shut) as usize].max(chances[up ^ shut]);
        }
        let with = |dice: &[i32]| over(dice, |faces| best[faces.iter().sum::<i32>() as usize]);
        chances.push(with(&[6, 6]).max(if total(up) <= 6 { with(&[6]) } else { 0.0 }));
    }
    chances[all]
}

fn board_games() -> Vec<(&'static str, Vec<f64>)> {
    vec![
        ("risk attackers=6 defenders=5", vec![battle(6, 5)]),
        ("five-dice", vec![347_897.0 / 7_558_272.0]),
        ("five-dice throws=1 goal=1", vec![156.0 / 7776.0]),
        ("five-dice throws=1 goal=2", vec![300.0 / 7776.0]),
        ("five-dice throws=1 goal=3", vec![240.0 / 7776.0]),
        ("five-dice throws=1 goal=4", vec![1200.0 / 7776.0]),
        // With only the chance box open, each die is kept if it beats what another throw or two are worth.
        ("score-card ones=0 fours=0 sixes=0 full_house=0 run5=0 five_alike=0", vec![11.0 + 3.0 * 4.25]),
        ("pig goal=8 mine=0 theirs=0 points=0", vec![324.0 / 439.0]),
        ("shut-the-box thrown=0", vec![shuts(511)]),
        ("snakes-and-ladders", vec![turns_on_the_board(|square, _| square)]),
        ("snakes-and-ladders finish=1", vec![turns_on_the_board(|_, _| 100)]),
        ("craps", vec![244.0 / 495.0, 557.0 / 165.0]),
        ("craps point=4", vec![1.0 / 3.0, 4.0]),
    ]
}

/// The mean number of rounds, for 2d6 + 4 that hit 65 times in 100.
fn rounds(health: usize) -> f64 {
    let mut rounds = vec![0.0];
    for left in 1..=health {
        let after = over(&[6, 6], |dice| rounds[left.saturating_sub((dice[0] + dice[1] + 4) as usize)]);
        rounds.push(1.0 / 0.65 + after);
    }
    rounds[health]
}

/// The chance of more successes than failures, with one die of each colour.
fn symbols() -> f64 {
    // How many faces of each die are worth nothing, one and two.
    let dice: [(i32, [i32; 3]); 6] =
        [(1, [4, 3, 1]), (1, [4, 6, 2]), (1, [4, 2, 0]), (-1, [5, 2, 1]), (-1, [5, 5, 2]), (-1, [4, 2, 0])];
    let worth = |(face, (sign, [blank, one, _])): (&i32, (i32, [i32; 3]))| {
        sign * (i32::from(*face > blank) + i32::from(*face > blank + one))
    };
    over(&dice.map(|(_, faces)| faces.iter().sum()), |throw| {
        f64::from(iter::zip(throw, dice).map(worth).sum::<i32>() > 0)
    })
}

fn role_playing() -> Vec<(&'static str, Vec<f64>)> {
    let score = |dice: &[i32]| descending(dice)[..3].iter().sum::<i32>();
    let (high, average) = (over(&[6; 4], |dice| f64::from(score(dice) >= 16)), 15869.0 / 1296.0);
    let net = |dice: &[i32]| dice.iter().map(|&die| i32::from(die >= 6) - i32::from(die == 1)).sum::<i32>();
    let pool = [over(&[10; 5], |dice| f64::from(net(dice) > 0)), 0.5f64.powi(5) - 0.4f64.powi(5)];
    let best_two = over(&[6; 3], |dice| f64::from(descending(dice)[..2].iter().sum::<i32>() + 1 >= 7));
    let still_waiting = |pulls: i32| -> f64 {
        (1..=pulls).map(|pull| (0.994 - 0.06 * f64::from((pull - 73).max(0))).max(0.0)).product()
    };
    vec![
        ("damage", vec![2.0 * (0.5 * 7.5 + 0.05 * 12.0), 0.55]),
        ("damage edge=1 attacks=1", vec![0.7 * 7.5 + 0.0975 * 12.0, 1.0 - 0.45 * 0.45]),
        ("rounds-to-win", vec![rounds(59)]),
        ("rounds-to-win health=1 limit=2", vec![1.0 / 0.65, 1.0 - 0.35 * 0.35]),
        ("ability-scores", vec![1.0 - (1.0 - high).powi(6), average, 6.0 * average]),
        ("bands", vec![26.0 / 36.0]),
        ("bands edge=1", vec![best_two]),
        ("success-pool", pool.into()),
        ("symbol-dice ability=1 boost=1 difficulty=1 challenge=1 setback=1", vec![symbols()]),
        ("symbol-dice ability=1 proficiency=0 difficulty=0", vec![0.5, 0.125, 0.0, 0.0, 0.625]),
        ("hit-wound-save", vec![20.0 / 6.0, (5..=20).map(binomial(20, 1.0 / 6.0)).sum()]),
        ("hit-wound-save reroll=1 save=7", vec![20.0 * (7.0 / 9.0) / 2.0]),
        ("pity", vec![1.0 - still_waiting(50), (0..90).map(still_waiting).sum()]),
    ]
}

#[test]
fn every_example_gives_the_independent_values() {
    let mut checked = BTreeSet::from(["poker", "monopoly"]);
    for (asked, wanted) in [school(), cards(), board_games(), role_playing()].concat() {
        let answer = json(&format!("odds --example {}", asked.replace(' ', " --set ")));
        for (place, wanted) in wanted.into_iter().enumerate() {
            let found = mean(&answer["rolls"][place]);
            assert!(
                (found - wanted).abs() <= 1e-8 * wanted.abs(),
                "{asked}, answer {place}: {found}, not {wanted}"
            );
        }
        checked.extend(asked.split(' ').next());
    }
    assert_eq!(checked, Example::all().map(|example| example.name).collect());
}

/// Truman Collins published the first two, in per cent to four places. For a long stay he counts the double that opens
/// the jail towards the next three, which the rules do not: the third is from a plain iteration of the board.
#[test]
fn monopoly_has_the_published_shares() {
    for (settings, wanted) in
        [("square=24", 3.1858), ("square=0", 3.0961), ("square=24 --set waits=1", 2.9955)]
    {
        let found = 100.0 * mean(&json(&format!("odds --example monopoly --set {settings}"))["rolls"][0]);
        assert!((found - wanted).abs() < 1e-4, "{settings}: {found}");
    }
}

#[test]
fn the_hands_of_poker_are_those_of_the_usual_tables() {
    let counts = |settings: &str, hands: f64| -> Vec<u32> {
        let answer = json(&format!("odds --example poker {settings}"));
        outcomes(&answer["rolls"][0]).map(|(_, chance)| (chance * hands).round() as u32).collect()
    };
    assert_eq!(
        counts("", choose(52, 5)),
        [4, 36, 624, 3744, 5108, 10200, 54912, 123_552, 1_098_240, 1_302_540]
    );
    assert_eq!(
        counts("--set pack=36", choose(36, 5)),
        [4, 20, 288, 1728, 480, 6120, 16128, 36288, 193_536, 122_400]
    );
}
