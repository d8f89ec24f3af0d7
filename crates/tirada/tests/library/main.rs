//! The library against independent references: enumeration, second methods and published figures.

mod accuracy;
mod anydice;
mod classroom;
mod counting;
mod draws;
mod enumeration;
mod errors;
mod fractions;
mod games;
mod givens;
mod layers;
mod notation;
mod odds;
mod penney;
mod places;
mod poker;
mod pools;
mod processes;
#[cfg(feature = "beacon")]
mod public;
mod questions;
mod readings;
mod slips;
mod small_stack;
mod strategies;
mod sums;
mod tails;

use dashu_ratio::RBig;
use proptest::test_runner::{Config, RngSeed};

/// Property tests run the same cases every time.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// The same number in a type that can do arithmetic.
fn ratio(fraction: &tirada::Fraction) -> RBig {
    fraction.to_string().parse().unwrap()
}

fn over(part: i64, whole: i64) -> RBig {
    RBig::from(part) / RBig::from(whole)
}

/// `FUZZ_CASES=5000000 cargo test token_soup` fuzzes for longer.
fn fuzz_cases() -> u32 {
    std::env::var("FUZZ_CASES").map_or(20_000, |cases| cases.parse().unwrap())
}
