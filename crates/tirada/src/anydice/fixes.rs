//! The programs that are offered in place of a refused one. Each is tried first.

use std::time::Duration;

use super::machine::Machine;
use super::parser;
use crate::budget::Budget;
use crate::error::{Error, Result};

/// A program that takes longer than about this has shown no fault in that time, and passes.
const TRIAL: Duration = Duration::from_millis(5);

/// The most slips that one fix mends. A habit such as `Output` can be on every line.
const MOST_SLIPS: usize = 50;

/// The error with only those of its fixes that run, once any further slips are mended too.
pub(super) fn checked(error: Error) -> Error {
    error.with_fixes(|mut fix| {
        for _ in 0..MOST_SLIPS {
            let Err(next) = tried(&fix) else { return Some(fix) };
            fix.clone_from(next.fixes().first()?);
        }
        None
    })
}

fn tried(text: &str) -> Result<()> {
    let (syntax, mut budget) = (parser::read(text)?, Budget::new().with_time_limit(Some(TRIAL)));
    match Machine::new(text, &syntax, &mut budget).run() {
        Err(error) if !error.kind().is_limit() => Err(error),
        Ok(_) | Err(_) => Ok(()),
    }
}
