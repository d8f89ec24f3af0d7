//! Asking the person at the keyboard, on standard error, so that standard output holds only the result.

use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Write};

use tirada_app::{Refusal, refusal};

const TERMINAL: &str = if cfg!(windows) { "CONIN$" } else { "/dev/tty" };

pub(crate) struct Keyboard {
    lines: Box<dyn BufRead>,
    echoes: bool,
}

impl Keyboard {
    /// Standard input, or the terminal itself where a list has used standard input up.
    pub(crate) fn open(input_is_used: bool) -> Result<Self, Refusal> {
        if input_is_used {
            let terminal = File::open(TERMINAL).map_err(|_| refusal!("error-no-terminal"))?;
            return Ok(Self { lines: Box::new(BufReader::new(terminal)), echoes: true });
        }
        Ok(Self { lines: Box::new(io::stdin().lock()), echoes: io::stdin().is_terminal() })
    }

    /// The reply, trimmed, or `None` if the person has quit or the input has ended.
    pub(crate) fn ask(&mut self, question: &str) -> Option<String> {
        drop(write!(io::stderr(), "{question} "));
        let mut line = Vec::new();
        let has_ended = self.lines.read_until(b'\n', &mut line).unwrap_or(0) == 0;
        if has_ended || !self.echoes {
            drop(writeln!(io::stderr()));
        }
        let reply = String::from_utf8_lossy(&line).trim().to_string();
        (!has_ended && !is_one_of(&reply, &["q", "quit", "salir"])).then_some(reply)
    }
}

pub(crate) fn is_one_of(reply: &str, words: &[&str]) -> bool {
    words.iter().any(|word| word.eq_ignore_ascii_case(reply))
}
