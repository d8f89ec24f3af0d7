//! Dice workloads: the whole exact distribution of one roll, from its text.

use anyhow::ensure;
use tirada::question::{Answer, Results};
use tirada::{Budget, Condition, Count, Distribution, Roll};

use crate::{Workload, timed};

/// A checksum is the mean of `POINT` to the power of the outcome, modulo `PRIME`.
const PRIME: u128 = (1 << 61) - 1;
const POINT: u128 = 1_000_003;

/// The checksums of sums come from the closed form, a power of one die's checksum, and the others from
/// separate programs in Python.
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
        roll(
            "100d10kh50",
            1_912_799_654_535_238_077,
            &[("xdy", "100D10 drop lowest 50"), ("eurydice", "output [highest 50 of 100d10]")],
        ),
        roll(
            "100d20kh10",
            2_239_445_643_543_235_094,
            &[("xdy", "100D20 drop lowest 90"), ("eurydice", "output [highest 10 of 100d20]")],
        ),
        roll(
            "30d100kh15",
            1_215_514_634_939_751_665,
            &[("xdy", "30D100 drop lowest 15"), ("eurydice", "output [highest 15 of 30d100]")],
        ),
        roll(
            "200d6kh100",
            2_248_079_237_506_260_850,
            &[("xdy", "200D6 drop lowest 100"), ("eurydice", "output [highest 100 of 200d6]")],
        ),
        roll(
            "pool(10d6,10d8,10d10,10d12)kh10",
            2_141_548_200_909_613_112,
            &[("icepool", "Pool({d(s): 10 for s in (6, 8, 10, 12)}).highest(10).sum()")],
        ),
        roll("10d6! --depth 10", 1_762_466_540_112_225_464, &[("icepool", "10 @ d(6).explode(depth=10)")]),
        roll(
            "10d10!!kh5 --depth 5",
            762_162_089_002_044_171,
            &[
                ("eurydice", r#"set "explode depth" to 5 output [highest 5 of 10d[explode d10]]"#),
                ("icepool", "d(10).explode(depth=5).pool(10).highest(5).sum()"),
            ],
        ),
        roll(
            "largest_set(30d10)",
            1_689_751_717_245_012_489,
            &[
                ("icepool", "d(10).pool(30).largest_count()"),
                (
                    "dyce",
                    "(30 @ P(10)).survey(accumulate=lambda b, _, c: max(b, c), order=sorted, initial=0)",
                ),
            ],
        ),
        roll(
            "longest_straight(20d12)",
            1_504_841_291_990_182_157,
            &[("icepool", "d(12).pool(20).largest_straight()")],
        ),
        roll(
            "duel(10d6,10d6)",
            1_467_018_686_879_113_424,
            &[("icepool", "d(6).pool(10).sort_pair('>', d(6).pool(10)).size()")],
        ),
        grown("1000d10kh500"),
        grown("1000d20kh100"),
        grown("300d100kh150"),
        grown("pool(100d6,100d8,100d10,100d12)kh100"),
        grown("100d6! --depth 10"),
        grown("100d10!!kh50 --depth 5"),
        grown("100d{1..5,6:3}kl50"),
        grown("1000d{1..5,6:3}kl500"),
        grown("largest_set(300d10)"),
        grown("longest_straight(200d12)"),
        grown("duel(100d6,100d6)"),
    ]
}

fn roll(text: &'static str, expected: u128, peers: &'static [(&str, &str)]) -> Workload {
    let run = move || {
        let (solved, measure) = timed(|| solve(text));
        ensure!(checksum(&solved?) == expected, "{text} has the wrong checksum");
        Ok(measure)
    };
    Workload::new(text, run, peers)
}

/// A workload at ten times the dice, to see how its cost grows. Its ways must add up to its total.
fn grown(text: &'static str) -> Workload {
    let run = move || {
        let (solved, measure) = timed(|| solve(text));
        let solved = solved?;
        ensure!(solved.ways(Condition::AtLeast(i64::MIN)) == *solved.total(), "{text} does not add up");
        Ok(measure)
    };
    Workload::new(text, run, &[])
}

fn solve(text: &str) -> Result<Distribution, tirada::Error> {
    let (roll, depth) = text.split_once(" --depth ").unwrap_or((text, ""));
    depth
        .parse()
        .into_iter()
        .fold(Roll::parse(roll)?, Roll::with_depth)
        .answer(&mut Budget::new())
        .map(numbers)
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

/// Those of an estimate too.
pub(crate) fn numbers(answer: Answer) -> Distribution {
    let Results::Numbers(numbers) = answer.results else { panic!("every row gives whole numbers") };
    numbers
}
