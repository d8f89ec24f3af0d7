//! Dice workloads: the whole exact distribution of one roll, from its text.

use anyhow::ensure;
use tirada::{Count, Distribution, Roll};

use crate::{Workload, timed};

/// A checksum is the mean of `POINT` to the power of the outcome, modulo `PRIME`.
const PRIME: u128 = (1 << 61) - 1;
const POINT: u128 = 1_000_003;

/// The checksums of sums come from the closed form, a power of one die's checksum.
pub(crate) fn workloads() -> Vec<Workload> {
    vec![
        roll(
            "12d100",
            2_177_624_442_665_726_551,
            &[("flint", "fmpz_poly([1] * 100) ** 12"), ("xdy", "12D100")],
        ),
        roll(
            "100d100",
            562_204_875_207_829_205,
            &[("flint", "fmpz_poly([1] * 100) ** 100"), ("xdy", "100D100")],
        ),
        roll(
            "1000d6",
            2_058_632_794_140_446_315,
            &[("flint", "fmpz_poly([1] * 6) ** 1000"), ("xdy", "1000D6")],
        ),
        roll("1000d100", 2_244_394_142_469_502_059, &[("flint", "fmpz_poly([1] * 100) ** 1000")]),
        roll("10000d6", 2_270_792_443_404_724_959, &[("flint", "fmpz_poly([1] * 6) ** 10000")]),
        roll(
            "1000d6 + 1000d8",
            1_534_770_455_957_811_718,
            &[("flint", "fmpz_poly([1] * 6) ** 1000 * fmpz_poly([1] * 8) ** 1000")],
        ),
    ]
}

fn roll(text: &'static str, expected: u128, peers: &'static [(&str, &str)]) -> Workload {
    let run = move || {
        let (solved, measure) = timed(|| Roll::parse(text)?.solve());
        ensure!(checksum(&solved?) == expected, "{text} has the wrong checksum");
        Ok(measure)
    };
    Workload { name: text, run: Box::new(run), peers }
}

fn checksum(solved: &Distribution) -> u128 {
    let term =
        |outcome: tirada::Outcome| residue(&outcome.ways()) * power(POINT, outcome.value() as u128) % PRIME;
    solved.outcomes().map(term).sum::<u128>() % PRIME * power(residue(solved.total()), PRIME - 2) % PRIME
}

fn residue(count: &Count) -> u128 {
    count.to_le_bytes().iter().rev().fold(0, |rest, &byte| (rest << 8 | u128::from(byte)) % PRIME)
}

fn power(base: u128, exponent: u128) -> u128 {
    (0..61)
        .rev()
        .fold(1, |power, bit| power * power % PRIME * if exponent >> bit & 1 == 1 { base } else { 1 } % PRIME)
}
