//! The command line as users and scripts meet it.

mod anydice;
mod arrangements;
mod classroom;
mod conventions;
mod dice;
mod draws;
mod examples;
#[cfg(target_os = "linux")]
mod files;
mod games;
mod links;
mod lists;
mod meaning;
mod notation;
mod penney;
mod places;
mod public;
mod questions;
mod transcripts;
#[cfg(windows)]
mod windows;

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

/// What a saved CSV starts with.
const MARK: &str = if cfg!(windows) { "\u{feff}" } else { "" };

struct Run {
    status: i32,
    out: String,
    err: String,
}

fn command(words: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tirada"));
    command.args(words).env_remove("LC_ALL").env_remove("LC_MESSAGES").env("LANG", "C").env("SHELL", "sh");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn finish(command: &mut Command, input: &[u8]) -> Run {
    let mut child = command.spawn().unwrap();
    // A refusal may come before the input is read.
    drop(child.stdin.take().unwrap().write_all(input));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { status: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

/// Runs a line whose words are parted by spaces, or stand between single quotes.
fn run(line: &str) -> Run {
    run_in(Path::new("."), line)
}

fn fed(line: &str, input: &str) -> Run {
    finish(&mut command(&line.split(' ').collect::<Vec<_>>()), input.as_bytes())
}

fn run_in(folder: &Path, line: &str) -> Run {
    let (mut words, mut rest) = (Vec::new(), line);
    while let Some((before, (quoted, after))) =
        rest.split_once(" '").and_then(|(before, rest)| Some((before, rest.split_once('\'')?)))
    {
        words.extend(before.split_whitespace().chain([quoted]));
        rest = after;
    }
    words.extend(rest.split_whitespace());
    finish(command(&words).current_dir(folder), b"")
}

/// Runs a line in a shell, after `setting` has limited it or redirected its output.
#[cfg(target_os = "linux")]
fn run_under(setting: &str, folder: &Path, line: &str) -> Run {
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("{setting}; exec \"$0\" --lang en {line}"), env!("CARGO_BIN_EXE_tirada")]);
    finish(shell.current_dir(folder).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()), b"")
}

impl Run {
    fn json(&self) -> serde_json::Value {
        assert_eq!(self.status, 0, "{}", self.err);
        serde_json::from_str(&self.out).unwrap()
    }

    /// The status and the code of a refusal under `--json`.
    fn refusal(&self) -> (i32, String) {
        assert_eq!(self.out, "");
        let error: serde_json::Value = serde_json::from_str(&self.err).unwrap();
        (self.status, error["error"]["code"].as_str().unwrap().into())
    }
}

fn json(line: &str) -> serde_json::Value {
    run(&format!("{line} --json")).json()
}

/// Checks lines against the status and code that each is refused with, and that both languages have words for it.
fn assert_refused(cases: &[(&str, i32, &str)]) {
    for &(line, status, code) in cases {
        assert_eq!(run(&format!("--json {line}")).refusal(), (status, code.into()), "{line}");
        let [english, spanish] = ["en", "es"].map(|language| run(&format!("--lang {language} {line}")));
        assert_eq!((english.status, spanish.status), (status, status), "{line}");
        assert_ne!(english.err, spanish.err, "{line}");
    }
}

fn assert_fits_a_terminal(line: &str) {
    for language in ["en", "es"] {
        let run = run(&format!("{line} --lang {language}"));
        assert_eq!(run.status, 0, "{line}: {}", run.err);
        let too_wide = run.out.lines().find(|line| textwrap::core::display_width(line) > 80);
        assert_eq!(too_wide, None, "{line}");
    }
}
