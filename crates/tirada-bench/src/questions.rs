//! Questions of hands and of processes: the whole distribution, from its text. `bench/questions.py` has the peers'.

use anyhow::{Result, ensure};
use tirada::{Budget, Condition, Distribution, Roll};

use crate::measure::{Ending, Measure, give_up_when_slow, timed};
use crate::{Peer, Workload};

const ICEPOOL: &[&str] = &["icepool"];
const BOTH: &[&str] = &["icepool", "storm"];

/// A question's text at some multiple of its size.
type Text = fn(u32) -> String;

/// Each has the mean that the peers find.
const HANDS: [(&str, f64, Text); 6] = [
    ("sets in a hand", 70.271_347_598_4, |n| {
        // More ranks, since more copies of each would leave no pairs.
        format!("let s = sets(draw({}, deck{{1..{}:8}})); count(s = 2) + 10*count(s >= 3)", 40 * n, 20 * n)
    }),
    ("best cards", 657.951_297_426, |n| {
        format!("highest(draw({}, deck{{1..20:{}}}), {})", 100 * n, 16 * n, 40 * n)
    }),
    ("cancelling dice", 5.403_732_885_03, |n| {
        format!("let p = without({0}d6, {0}d6); highest(p) + max(0, count(p = 6) - 1)", 20 * n)
    }),
    ("two readings", 667.870_092_322, |n| {
        format!("let p = {}d10; highest(p, {}) * largest_set(p)", 40 * n, 10 * n)
    }),
    ("two counts", 37.718_751_427_1, |n| {
        format!("let p = {}d20; given count(p >= 15) >= {}; count(p <= 9)", 100 * n, 40 * n)
    }),
    ("symbol dice", -1.316_082_841_48, |n| {
        let good = "d{(0,0), (1,0):3, (2,0):2, (0,1), (1,1):3, (0,2):2}";
        let bad = "d{(0,0), (1,0), (2,0), (0,1):3, (0,2), (1,1)}";
        format!("let (s, a) = {0}{good} - {0}{bad}; if(s >= 1, a, 0)", 12 * n)
    }),
];

const PROCESSES: [(&str, f64, &[&str], &str); 6] = [
    (
        "whole battle",
        10.434_200_620_2,
        BOTH,
        "let war(a, b) = if(a = 0 or b = 0, a,
            let w = duel((min(a, 3))d6, (min(b, 2))d6); war(a - min(a, b, 2) + w, b - w));
        war(60, 60)",
    ),
    (
        "ruin",
        0.001_073_817_762_1,
        BOTH,
        "let play(c) = if(c <= 0 or c >= 300, c >= 300, play(c + d{-2:9, -1:10, 1:10, 2:8})); play(150)",
    ),
    (
        "rounds to win",
        57.154_003_835_2,
        ICEPOOL,
        "let attack() = (let a = d20; if(a = 20, 2d8 + 4, a >= 9, d8 + 4, 0));
        let rounds(hp) = if(hp <= 0, 0, 1 + rounds(hp - attack()));
        rounds(300)",
    ),
    (
        "snakes and ladders",
        39.225_122_308_2,
        BOTH,
        "let jump(s) = if(s = 1, 38, s = 4, 14, s = 9, 31, s = 16, 6, s = 21, 42, s = 28, 84, s = 36, 44,
            s = 47, 26, s = 49, 11, s = 51, 67, s = 56, 53, s = 62, 19, s = 64, 60, s = 71, 91, s = 80, 100,
            s = 87, 24, s = 93, 73, s = 95, 75, s = 98, 78, s);
        let turns(at) = if(at = 100, 0, let to = at + d6; 1 + turns(if(to > 100, at, jump(to))));
        turns(0)",
    ),
    (
        "best keeps",
        0.261_095_016_734,
        ICEPOOL,
        "let turn(kept, throws) = (let h = pool(kept, (5 - count(kept))d6);
            if(throws = 1, longest_straight(h) = 5, best(turn(k, throws - 1) for k in subsets(h))));
        turn(0d6, 3)",
    ),
    (
        "HH against HT",
        0.490_004_494_729,
        ICEPOOL,
        "let lead(n, last) = if(n = 0, 0, let c = dc; last*(2*c - 1) + lead(n - 1, c)); lead(200, 0) < 0",
    ),
];

pub(crate) fn workloads() -> Vec<Workload> {
    let hands = HANDS.map(|(name, mean, text)| compared(format!("hands: {name}"), text(1), mean, ICEPOOL));
    let grown = HANDS.map(|(name, _, text)| {
        let adds_up = |solved: &Distribution| solved.ways(Condition::AtLeast(i64::MIN)) == *solved.total();
        Workload::new(&format!("hands: {name} × 10"), move || run(&text(10), adds_up), &[])
    });
    let processes = PROCESSES
        .map(|(name, mean, peers, text)| compared(format!("processes: {name}"), text.into(), mean, peers));
    [hands, grown, processes].into_iter().flatten().collect()
}

fn compared(name: String, text: String, mean: f64, peers: &[&'static str]) -> Workload {
    // An endless process has its far tail cut, which moves the mean a little.
    let has_the_mean = move |solved: &Distribution| (solved.mean().to_f64() / mean - 1.0).abs() < 1e-9;
    let peers = peers.iter().map(|engine| Peer::Question(engine, mean)).collect();
    Workload { name, run: Box::new(move || run(&text, has_the_mean)), peers }
}

fn run(text: &str, is_right: impl Fn(&Distribution) -> bool) -> Result<Measure> {
    give_up_when_slow();
    let (solved, measure) = timed(|| Roll::parse(text)?.answer(&mut Budget::new()).map(crate::dice::numbers));
    let Ok(solved) = solved else { return Ok(Measure { ending: Ending::Refused, ..measure }) };
    ensure!(is_right(&solved), "{text} has a wrong answer, whose mean is {}", solved.mean().to_f64());
    Ok(measure)
}
