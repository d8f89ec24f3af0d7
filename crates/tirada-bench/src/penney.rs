//! Penney workloads, each checked against a published figure or a closed form.

use anyhow::{Result, ensure};
use tirada::{Deck, Game, Race, RaceOdds, Source};

use crate::{Workload, timed};

pub(crate) fn workloads() -> Vec<Workload> {
    let coin = || Game::Throws(Source::fair_coin());
    vec![
        checked(
            "penney table 3, 52 cards",
            || Game::Cards(Deck::new(26, 26)).table(3),
            |table| table.rows[0].wins.to_string() == "41113770091925/41326544412342",
        ),
        checked(
            "penney table 16",
            move || coin().table(16),
            |table| table.rows[0].wins.to_string() == "65535/65536",
        ),
        checked(
            "penney opening 24",
            move || coin().openings(24),
            |best| best.second_wins.to_string() == "8388609/12582914",
        ),
        long_pair("penney odds, two of length 10,000", 10_000),
        long_pair("penney odds, two of length 100,000", 100_000),
        checked("penney odds, 50 of length 20", fifty_players, |odds| {
            ((0..50).map(|player| odds.wins(player).to_f64()).sum::<f64>() - 1.0).abs() < 1e-12
        }),
    ]
}

fn checked<T>(
    name: &'static str,
    work: impl Fn() -> Result<T, tirada::Error> + 'static,
    is_right: impl Fn(&T) -> bool + 'static,
) -> Workload {
    let run = move || {
        let (result, measure) = timed(&work);
        ensure!(is_right(&result?), "{name} has the wrong answer");
        Ok(measure)
    };
    Workload::new(name, run, &[])
}

/// Csirik's opening against its best reply, which wins two times in three in the limit.
fn long_pair(name: &'static str, length: usize) -> Workload {
    let opening = format!("H{}HH", "T".repeat(length - 3));
    let patterns = [format!("T{}", &opening[..length - 1]), opening];
    checked(
        name,
        move || Race::new(&Source::fair_coin(), &patterns)?.solve(),
        |odds| (odds.wins(0).to_f64() - 2.0 / 3.0).abs() < 1e-12,
    )
}

fn fifty_players() -> Result<RaceOdds, tirada::Error> {
    let pattern =
        |player: u64| format!("{:020b}", player * 648_055 % (1 << 20)).replace('0', "H").replace('1', "T");
    Race::new(&Source::fair_coin(), (0..50).map(pattern))?.solve()
}
