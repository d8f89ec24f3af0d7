//! What one run cost and how it ended, and how a process tells that to the one that started it.

use std::fmt::{self, Display};
use std::process::{self, Command, Stdio};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use cpu_time::ProcessTime;

use crate::usage;

/// Every figure is the best of this many processes, for Tirada and its peers alike.
const RUNS: usize = 5;

/// The CPU seconds after which a workload gets no further run, and one that asked for a limit is stopped.
pub(crate) const PATIENCE: u64 = 20;

/// CPU time, and the peak memory of the process, or 0 if it is not known.
#[derive(Clone, Copy)]
pub(crate) struct Measure {
    pub(crate) seconds: f64,
    pub(crate) kilobytes: f64,
    pub(crate) ending: Ending,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Ending {
    Answered,
    Refused,
    Slow,
}

pub(crate) fn timed<T>(work: impl FnOnce() -> T) -> (T, Measure) {
    let start = ProcessTime::now();
    let (result, seconds) = (work(), start.elapsed().as_secs_f64());
    (result, Measure { seconds, kilobytes: usage::peak_kilobytes(), ending: Ending::Answered })
}

/// What this process's only child cost.
pub(crate) fn of_children() -> Result<Measure> {
    let (seconds, kilobytes) = usage::of_children()?;
    Ok(Measure { seconds, kilobytes, ending: Ending::Answered })
}

/// Ends this process as slow once it outlasts our patience. The system's own limit would do that too, but it makes
/// Linux count the process's time in whole ticks.
pub(crate) fn give_up_when_slow() {
    thread::spawn(|| {
        while ProcessTime::now().as_duration().as_secs() < PATIENCE {
            thread::sleep(Duration::from_secs(1));
        }
        println!("{}", Measure { seconds: PATIENCE as f64, ending: Ending::Slow, ..timed(|| ()).1 });
        process::exit(0);
    });
}

/// The fastest of several runs of a command that prints its seconds, and perhaps the rest of a [`Measure`].
pub(crate) fn best(command: &mut Command) -> Result<Measure> {
    let (mut best, mut spent) = (once(command)?, 0.0);
    for _ in 1..RUNS {
        spent += best.seconds;
        if best.ending != Ending::Answered || spent >= PATIENCE as f64 {
            break;
        }
        let next = once(command)?;
        best = if next.seconds < best.seconds { next } else { best };
    }
    Ok(best)
}

fn once(command: &mut Command) -> Result<Measure> {
    let output = command.stderr(Stdio::inherit()).output()?;
    ensure!(output.status.success(), "{command:?} failed");
    // Storm prints its warnings first.
    let text = String::from_utf8(output.stdout)?;
    let line = text.lines().last().unwrap_or_default();
    let mut numbers = line.split_whitespace().filter_map(|word| word.parse::<f64>().ok());
    let ending =
        [Ending::Refused, Ending::Slow].into_iter().find(|ending| line.ends_with(&format!("{ending:?}")));
    Ok(Measure {
        seconds: numbers.next().context("no time was printed")?,
        kilobytes: numbers.next().unwrap_or(0.0),
        ending: ending.unwrap_or(Ending::Answered),
    })
}

impl Display for Measure {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} {} {:?}", self.seconds, self.kilobytes, self.ending)
    }
}

impl Measure {
    /// With three significant digits.
    pub(crate) fn milliseconds(self) -> String {
        let places = (2.0 - (self.seconds * 1e3).log10().floor()).clamp(0.0, 4.0) as usize;
        match self.ending {
            Ending::Answered => format!("{:.places$}", self.seconds * 1e3),
            Ending::Refused => format!("refused after {:.places$}", self.seconds * 1e3),
            Ending::Slow => format!("over {}", PATIENCE * 1000),
        }
    }

    pub(crate) fn megabytes(self) -> Option<String> {
        (self.kilobytes > 0.0).then(|| format!("{:.0}", self.kilobytes * 1024.0 / 1e6))
    }
}
