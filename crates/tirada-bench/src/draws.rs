//! Draw workloads: weighted picks in the library, and the whole program shuffling a long file.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Result, ensure};
use hex_literal::hex;
use tirada::{Beacon, Draw, Fraction, Terms, Throws, Weights};

use crate::measure::of_children;
use crate::{Measure, Workload, timed};

pub(crate) fn workloads() -> Vec<Workload> {
    let shuffle = || {
        let program = env::current_exe()?.with_file_name("tirada");
        whole_process(Command::new(program).args(["shuffle", "--from"]))
    };
    vec![
        weighted("pick 1,000 of 100,000 weighted", 1_000, 100_000),
        weighted("pick 1,000 of 1,000,000 weighted", 1_000, 1_000_000),
        weighted("pick 100,000 of 1,000,000 weighted", 100_000, 1_000_000),
        weighted("pick 1,000,000 of 1,000,000 weighted", 1_000_000, 1_000_000),
        Workload::new("public draw, 1,000 of 1,000,000", public_draw, &[]),
        Workload::new("shuffle 10,000,000 lines", shuffle, &[("shuf", "")]),
    ]
}

pub(crate) fn shuf() -> Result<Measure> {
    whole_process(&mut Command::new("shuf"))
}

fn weighted(name: &'static str, count: usize, entries: i64) -> Workload {
    let run = move || {
        let weights: Vec<Fraction> =
            (0..entries).map(|entry| Fraction::from(1 + entry * 7919 % 1000)).collect();
        let (drawn, measure) =
            timed(|| Draw::new(&Weights::new(&weights)?, count)?.run(&mut Throws::system()));
        let mut drawn = drawn?;
        drawn.sort_unstable();
        drawn.dedup();
        ensure!(drawn.len() == count, "an entry was drawn twice");
        Ok(measure)
    };
    Workload::new(name, run, &[])
}

/// What a verifier computes: the commitment, the check of round 1000's signature, and the draw.
fn public_draw() -> Result<Measure> {
    let signature = hex!(
        "b44679b9a59af2ec876b1a6b1ad52ea9b1615fc3982b19576350f93447cb1125e342b73a8dd2bacbe47e4b6b63ed5e39"
    );
    let names: Vec<String> = (0..1_000_000).map(|entry| format!("entry {entry}")).collect();
    let (drawn, measure) = timed(|| {
        let entries = names.iter().map(|name| (name, Fraction::from(1)));
        Terms::new(1000, [0; 32])
            .with_winners(1000)
            .announce(entries)?
            .draw(&Beacon::verify(1000, &signature)?)
    });
    ensure!(drawn?.len() == 1000, "too few were drawn");
    Ok(measure)
}

/// Runs a command on the long file, as this process's only child.
fn whole_process(command: &mut Command) -> Result<Measure> {
    ensure!(command.arg(long_file()?).stdout(Stdio::null()).status()?.success(), "{command:?} failed");
    of_children()
}

/// Ten million names, one in ten with an accent, written once beside the program.
fn long_file() -> Result<PathBuf> {
    let path = env::current_exe()?.with_file_name("ten-million-lines.txt");
    if !path.exists() {
        let part = path.with_extension("part");
        let mut out = BufWriter::new(File::create(&part)?);
        for line in 0..10_000_000 {
            writeln!(out, "{} {line}", if line % 10 == 0 { "número" } else { "entry" })?;
        }
        out.flush()?;
        fs::rename(part, &path)?;
    }
    Ok(path)
}
