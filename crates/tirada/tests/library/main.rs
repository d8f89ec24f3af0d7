//! The library against independent references: enumeration, second methods and published figures.

mod draws;
mod errors;
mod sums;

use proptest::test_runner::{Config, RngSeed};

/// Property tests run the same cases every time.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// The same number in a type that can do arithmetic.
fn ratio(fraction: &tirada::Fraction) -> dashu_ratio::RBig {
    fraction.to_string().parse().unwrap()
}
