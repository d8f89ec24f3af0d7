//! Times each workload cold, in a fresh process, and prints a Markdown table.
//!
//! `tirada-bench [--peers FOLDER] [FILTER]...`, where the folder holds the installed peers.

mod arrangements;
mod cliffs;
mod dice;
mod draws;
mod games;
mod measure;
mod penney;
mod programs;
mod questions;
mod usage;

use std::collections::BTreeMap;
use std::env;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

use self::measure::{Ending, Measure, best, timed};

struct Workload {
    name: String,
    /// Does the work, checks the result, and measures the work alone.
    run: Box<dyn Fn() -> Result<Measure>>,
    peers: Vec<Peer>,
}

/// What a workload is compared with.
enum Peer {
    /// An engine, and its own program for the same work.
    Program(&'static str, &'static str),
    /// An engine whose program is in `bench/questions.py`, and the mean that it must find.
    Question(&'static str, f64),
    /// The program of `bench/games.c` that these arguments name.
    Game(&'static str),
    /// Tirada's own time for `10000d6`.
    Scale,
}

impl Workload {
    fn new(
        name: &str,
        run: impl Fn() -> Result<Measure> + 'static,
        peers: &[(&'static str, &'static str)],
    ) -> Self {
        let peers = peers.iter().map(|&(engine, program)| Peer::Program(engine, program)).collect();
        Self { name: name.into(), run: Box::new(run), peers }
    }
}

fn main() -> Result<()> {
    let words: Vec<String> = env::args().skip(1).collect();
    let all = [
        dice::workloads(),
        questions::workloads(),
        games::workloads(),
        cliffs::workloads(),
        programs::workloads(),
        draws::workloads(),
        arrangements::workloads(),
        penney::workloads(),
    ];
    let workloads: Vec<Workload> = all.into_iter().flatten().collect();
    let measure = match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["--once", name] => {
            (workloads.iter().find(|workload| workload.name == name).context("no such workload")?.run)()?
        }
        ["--scale"] => cliffs::run(cliffs::SCALE)?,
        ["--game", arguments] => games::theirs(arguments)?,
        ["anydice", program] => programs::any(program)?,
        ["shuf", ""] => draws::shuf()?,
        ["--peers", folder, ref filters @ ..] => return table(&workloads, filters, Some(Path::new(folder))),
        ref filters => return table(&workloads, filters, None),
    };
    println!("{measure}");
    Ok(())
}

fn table(workloads: &[Workload], filters: &[&str], installed: Option<&Path>) -> Result<()> {
    println!("| Workload | Tirada, ms | Peak MB | Peers: ms, and times Tirada's |\n|---|---:|---:|---|");
    let is_wanted = |name: &str| filters.is_empty() || filters.iter().any(|part| name.contains(part));
    let mut ratios = BTreeMap::<(&str, &str), Vec<f64>>::new();
    for Workload { name, peers, .. } in workloads.iter().filter(|workload| is_wanted(&workload.name)) {
        let own = best(Command::new(env::current_exe()?).args(["--once", name]))?;
        let mut others = Vec::new();
        for peer in peers {
            let Some(mut command) = peer.command(name, installed)? else { continue };
            let theirs = best(&mut command)?;
            others.push(peer.beside(own, theirs));
            if let (Peer::Question(engine, _), Ending::Answered) = (peer, own.ending) {
                let group = name.split(':').next().unwrap_or_default();
                ratios.entry((group, engine)).or_default().push(theirs.seconds / own.seconds);
            }
        }
        let megabytes = own.megabytes().unwrap_or_default();
        println!("| `{name}` | {} | {megabytes} | {} |", own.milliseconds(), others.join(", "));
    }
    for ((group, engine), ratios) in ratios {
        let mean = (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp();
        println!("\nThe geometric mean for {engine}, over {} answered of {group}: {mean:.1}×", ratios.len());
    }
    Ok(())
}

impl Peer {
    /// Nothing, if it needs the peers and they were not asked for.
    fn command(&self, workload: &str, installed: Option<&Path>) -> Result<Option<Command>> {
        let command = |program, arguments: &[&str]| {
            let mut command = Command::new(program);
            command.args(arguments);
            Some(command)
        };
        let python = |folder: &Path, arguments: &[&str]| {
            command(folder.join("venv/bin/python"), &[&["-W", "ignore"], arguments].concat())
        };
        Ok(match (self, installed) {
            (Self::Scale, _) => command(env::current_exe()?, &["--scale"]),
            (Self::Game(arguments), _) => {
                games::build()?;
                command(env::current_exe()?, &["--game", arguments])
            }
            (_, None) => None,
            (Self::Program(engine @ ("xdy" | "eurydice"), program), Some(folder)) => {
                command(folder.join("release/peer-driver"), &[engine, program])
            }
            (Self::Program("shuf", program), _) => command(env::current_exe()?, &["shuf", program]),
            (Self::Program(engine, program), Some(folder)) => {
                python(folder, &["bench/peers.py", engine, program])
            }
            (Self::Question(engine, mean), Some(folder)) => {
                python(folder, &["bench/questions.py", engine, workload, &mean.to_string()])
            }
        })
    }

    /// Its entry in a row. What Tirada did not answer has no ratio.
    fn beside(&self, own: Measure, theirs: Measure) -> String {
        let (milliseconds, ratio) = (theirs.milliseconds(), theirs.seconds / own.seconds);
        let (name, ratio) = match self {
            Self::Scale => ("10000d6", format!(" (Tirada takes {:.2}× that)", 1.0 / ratio)),
            Self::Game(_) => ("games.c", format!(" (Tirada takes {:.1}× that)", 1.0 / ratio)),
            Self::Program(engine, _) | Self::Question(engine, _) => (*engine, format!(" ({ratio:.1}×)")),
        };
        let memory = theirs.megabytes().filter(|_| !matches!(self, Self::Scale));
        let memory = memory.map(|megabytes| format!(" in {megabytes} MB")).unwrap_or_default();
        format!("{name} {milliseconds}{}{memory}", if own.ending == Ending::Answered { &ratio } else { "" })
    }
}
