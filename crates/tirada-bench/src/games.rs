//! Famous games from their rules, beside `bench/games.c`, which has a program for each. Both are whole processes.

use std::env;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use tirada::Fraction;

use crate::measure::{Measure, of_children};
use crate::{Peer, Workload};

/// Each with its file, the arguments of its own program, and its mean.
const GAMES: [(&str, &str, &str, f64); 5] = [
    ("Pig to 100", "pig", "pig 100", 0.530_592_725_274),
    ("Yahtzee's 13 boxes", "yahtzee", "yahtzee 13", 229.638_499_55),
    ("Risk, 1,000 a side", "risk", "risk 1000", 0.998_911_323_4),
    ("hold'em before the flop", "holdem", "holdem", 0.810_645_773_18),
    ("Yahtzee with the upper bonus", "bonus", "bonus 13", 245.870_774_514),
];

pub(crate) fn workloads() -> Vec<Workload> {
    let workload = |(name, file, theirs, mean): (&str, &'static str, _, _)| Workload {
        name: format!("games: {name}"),
        run: Box::new(move || ours(file, mean)),
        peers: vec![Peer::Game(theirs)],
    };
    GAMES.map(workload).into()
}

/// The path of one of the questions that are kept as files.
pub(crate) fn question(name: &str) -> String {
    format!("{}/questions/{name}.tirada", env!("CARGO_MANIFEST_DIR"))
}

fn ours(file: &str, mean: f64) -> Result<Measure> {
    let mut command = Command::new(env::current_exe()?.with_file_name("tirada"));
    command.args([
        "odds",
        "--from",
        &question(file),
        "--summary",
        "--estimate",
        "--time-limit",
        "150",
        "--format",
        "csv",
    ]);
    let table = String::from_utf8(command.output()?.stdout)?;
    // The mean is the last column but one.
    let found: Fraction = table.rsplit(',').nth(1).context("it was refused")?.parse()?;
    ensure!((found.to_f64() / mean - 1.0).abs() < 1e-9, "{file} has the mean {}", found.to_f64());
    of_children()
}

fn program() -> Result<PathBuf> {
    Ok(env::current_exe()?.with_file_name("games-in-c"))
}

pub(crate) fn build() -> Result<()> {
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/../../bench/games.c");
    ensure!(
        Command::new("cc").args(["-O2", source, "-lm", "-o"]).arg(program()?).status()?.success(),
        "cc failed"
    );
    Ok(())
}

pub(crate) fn theirs(arguments: &str) -> Result<Measure> {
    ensure!(Command::new(program()?).args(arguments.split(' ')).output()?.status.success(), "games.c failed");
    of_children()
}
