//! Times each workload cold, in a fresh process, and prints a Markdown table.
//!
//! `tirada-bench [--peers FOLDER] [FILTER]`, where the folder holds the installed peers.

mod dice;
mod draws;
mod penney;
mod programs;

use std::env;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use cpu_time::ProcessTime;
use nix::sys::resource::{UsageWho, getrusage};

/// Every figure is the best of this many processes, for Tirada and its peers alike.
const RUNS: usize = 5;

struct Workload {
    name: &'static str,
    /// Does the work, checks the result, and measures the work alone.
    run: Box<dyn Fn() -> Result<Measure>>,
    /// Each peer with its own program for the same work.
    peers: &'static [(&'static str, &'static str)],
}

/// CPU time, and the peak memory of the process, or 0 if it is not known.
#[derive(Clone, Copy)]
struct Measure {
    seconds: f64,
    kilobytes: f64,
}

fn main() -> Result<()> {
    let words: Vec<String> = env::args().skip(1).collect();
    let workloads: Vec<Workload> =
        [dice::workloads(), programs::workloads(), draws::workloads(), penney::workloads()]
            .into_iter()
            .flatten()
            .collect();
    let measure = match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["--once", name] => {
            (workloads.iter().find(|workload| workload.name == name).context("no such workload")?.run)()?
        }
        ["anydice", program] => programs::any(program)?,
        ["shuf", ""] => draws::shuf()?,
        ["--peers", folder, ref filters @ ..] => return table(&workloads, filters, Some(Path::new(folder))),
        ref filters => return table(&workloads, filters, None),
    };
    println!("{} {}", measure.seconds, measure.kilobytes);
    Ok(())
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Measure) {
    let start = ProcessTime::now();
    let (result, seconds) = (work(), start.elapsed().as_secs_f64());
    let kilobytes = getrusage(UsageWho::RUSAGE_SELF).map_or(0.0, |usage| usage.max_rss() as f64);
    (result, Measure { seconds, kilobytes })
}

fn table(workloads: &[Workload], filters: &[&str], peers: Option<&Path>) -> Result<()> {
    println!("| Workload | Tirada, ms | Peak MB | Peers: ms, and times Tirada's |\n|---|---:|---:|---|");
    for workload in
        workloads.iter().filter(|workload| filters.iter().all(|part| workload.name.contains(part)))
    {
        let own = best(Command::new(env::current_exe()?).args(["--once", workload.name]))?;
        let mut others = Vec::new();
        for (folder, (peer, program)) in
            peers.iter().flat_map(|folder| workload.peers.iter().map(move |peer| (folder, peer)))
        {
            let theirs = best(peer_command(folder, peer)?.args([peer, program]))?;
            let memory =
                if theirs.kilobytes > 0.0 { format!(" in {} MB", theirs.megabytes()) } else { String::new() };
            others.push(format!(
                "{peer} {} ({:.1}×){memory}",
                theirs.milliseconds(),
                theirs.seconds / own.seconds
            ));
        }
        println!(
            "| `{}` | {} | {} | {} |",
            workload.name,
            own.milliseconds(),
            own.megabytes(),
            others.join(", ")
        );
    }
    Ok(())
}

fn peer_command(folder: &Path, peer: &str) -> Result<Command> {
    Ok(match peer {
        "xdy" | "eurydice" => Command::new(folder.join("release/peer-driver")),
        "shuf" => Command::new(env::current_exe()?),
        _ => {
            let mut python = Command::new(folder.join("venv/bin/python"));
            python.args(["-W", "ignore", "bench/peers.py"]);
            python
        }
    })
}

/// The fastest of several runs of a command that prints its seconds, and perhaps its kilobytes.
fn best(command: &mut Command) -> Result<Measure> {
    let mut best = Measure { seconds: f64::INFINITY, kilobytes: 0.0 };
    for _ in 0..RUNS {
        let output = command.stderr(Stdio::inherit()).output()?;
        ensure!(output.status.success(), "{command:?} failed");
        let text = String::from_utf8(output.stdout)?;
        let mut numbers = text.split_whitespace().filter_map(|word| word.parse::<f64>().ok());
        let seconds = numbers.next().context("no time was printed")?;
        if seconds < best.seconds {
            best = Measure { seconds, kilobytes: numbers.next().unwrap_or(0.0) };
        }
    }
    Ok(best)
}

impl Measure {
    /// With three significant digits.
    fn milliseconds(self) -> String {
        let places = (2.0 - (self.seconds * 1e3).log10().floor()).clamp(0.0, 4.0) as usize;
        format!("{:.places$}", self.seconds * 1e3)
    }

    fn megabytes(self) -> String {
        format!("{:.0}", self.kilobytes * 1024.0 / 1e6)
    }
}
