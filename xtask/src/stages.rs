//! Runs the stages of a task in turn, and says how long each took.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};

#[derive(Default)]
pub(crate) struct Stages(Vec<(&'static str, Duration)>);

impl Stages {
    pub(crate) fn run<T, E>(&mut self, name: &'static str, work: impl FnOnce() -> Result<T, E>) -> Result<T>
    where
        Result<T, E>: Context<T, E>,
    {
        eprintln!("\n== {name}");
        let start = Instant::now();
        let outcome = work();
        let time = start.elapsed();
        eprintln!("== {name} took {}", minutes(time));
        self.0.push((name, time));
        outcome.with_context(|| format!("the stage \"{name}\" failed"))
    }

    pub(crate) fn print_summary(&self) {
        let total = ("in all", self.0.iter().map(|(_, time)| time).sum());
        eprintln!();
        for (name, time) in self.0.iter().chain([&total]) {
            eprintln!("{:>6}  {name}", minutes(*time));
        }
    }
}

fn minutes(time: Duration) -> String {
    format!("{}:{:02}", time.as_secs() / 60, time.as_secs() % 60)
}
