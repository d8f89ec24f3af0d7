//! Times each workload cold, in a fresh process, and prints a Markdown table.
//!
//! `tirada-bench [--peers FOLDER] [FILTER]`, where the folder holds the installed peers.

mod dice;

use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use cpu_time::ProcessTime;

/// Every figure is the best of this many processes, for Tirada and its peers alike.
const RUNS: usize = 5;

struct Workload {
    name: &'static str,
    /// Does the work, checks the result, and gives the CPU seconds of the work alone.
    run: Box<dyn Fn() -> Result<f64>>,
    /// Each peer with its own program for the same work.
    peers: &'static [(&'static str, &'static str)],
}

fn main() -> Result<()> {
    let words: Vec<String> = env::args().skip(1).collect();
    let workloads = dice::workloads();
    match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["--once", name] => {
            once(workloads.iter().find(|workload| workload.name == name).context("no such workload")?)
        }
        ["--peers", folder, ref filters @ ..] => table(&workloads, filters, Some(Path::new(folder))),
        ref filters => table(&workloads, filters, None),
    }
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = ProcessTime::now();
    (work(), start.elapsed().as_secs_f64())
}

/// Prints the seconds, and the process's peak memory in kilobytes where the system tells it.
fn once(workload: &Workload) -> Result<()> {
    let seconds = (workload.run)()?;
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next());
    println!("{seconds} {}", peak.unwrap_or_default());
    Ok(())
}

fn table(workloads: &[Workload], filters: &[&str], peers: Option<&Path>) -> Result<()> {
    println!("| Workload | Tirada, ms | Peak MB | Peers: ms, and times Tirada's |\n|---|---:|---:|---|");
    for workload in
        workloads.iter().filter(|workload| filters.iter().all(|part| workload.name.contains(part)))
    {
        let (own, peak) = best(Command::new(env::current_exe()?).args(["--once", workload.name]))?;
        let mut others = Vec::new();
        for (folder, (peer, program)) in
            peers.iter().flat_map(|folder| workload.peers.iter().map(move |peer| (folder, peer)))
        {
            let (theirs, _) = best(peer_command(folder, peer).args([peer, program]))?;
            others.push(format!("{peer} {} ({:.1}×)", milliseconds(theirs), theirs / own));
        }
        let peak = peak.map_or(String::new(), |kilobytes| format!("{:.0}", kilobytes * 1024.0 / 1e6));
        println!("| `{}` | {} | {peak} | {} |", workload.name, milliseconds(own), others.join(", "));
    }
    Ok(())
}

fn peer_command(folder: &Path, peer: &str) -> Command {
    if matches!(peer, "xdy" | "eurydice") {
        return Command::new(folder.join("release/peer-driver"));
    }
    let mut python = Command::new(folder.join("venv/bin/python"));
    python.args(["-W", "ignore", "bench/peers.py"]);
    python
}

/// The least seconds that a command prints over several runs, and the second number that it printed with them.
fn best(command: &mut Command) -> Result<(f64, Option<f64>)> {
    let mut best = (f64::INFINITY, None);
    for _ in 0..RUNS {
        let output = command.stderr(Stdio::inherit()).output()?;
        ensure!(output.status.success(), "{command:?} failed");
        let text = String::from_utf8(output.stdout)?;
        let mut numbers = text.split_whitespace().filter_map(|word| word.parse::<f64>().ok());
        let seconds = numbers.next().context("no time was printed")?;
        if seconds < best.0 {
            best = (seconds, numbers.next());
        }
    }
    Ok(best)
}

/// With three significant digits.
fn milliseconds(seconds: f64) -> String {
    let places = (2.0 - (seconds * 1e3).log10().floor()).max(0.0) as usize;
    format!("{:.places$}", seconds * 1e3)
}
