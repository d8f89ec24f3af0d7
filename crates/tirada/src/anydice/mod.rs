//! The language of anydice.com, over the same distributions and pool methods as dice notation.

mod builtins;
mod calls;
mod expand;
mod fixes;
mod lexer;
mod machine;
mod memo;
mod operators;
mod parser;
mod slips;
mod syntax;
mod value;

use std::str::FromStr;

pub use self::builtins::shapes as anydice_functions;
use crate::accuracy::Truncation;
use crate::budget::Budget;
use crate::distribution::Distribution;
use crate::error::{Error, Result};

/// A program in the language of `AnyDice`.
///
/// ```
/// use tirada::Program;
///
/// let run = Program::parse(r#"output [highest 1 of 2d20] named "advantage""#)?.run()?;
/// assert_eq!(run.outputs[0].name, "advantage");
/// assert_eq!(run.outputs[0].distribution.as_ref().unwrap().mean().to_string(), "553/40");
/// # Ok::<(), tirada::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Program {
    text: String,
    syntax: syntax::Syntax,
}

/// What a [`Program`] gave.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Run {
    /// One for each `output` statement that ran.
    pub outputs: Vec<Output>,
    /// The maximum function depth, if a call went past it and so gave the empty die.
    pub depth_reached: Option<u64>,
    /// Whether a variable's die had counts of more than 65,536 bits, which were cut to 1,024. The outputs are then
    /// not exact. It happens when a program feeds a die into itself many times.
    pub rounded: bool,
}

/// One output of a [`Program`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Output {
    /// Its name, or `output 1`, `output 2` and so on.
    pub name: String,
    /// `None` for a die with no faces.
    pub distribution: Option<Distribution>,
    /// Present if a die was rounded before it, which makes it an estimate.
    pub truncated: Option<Truncation>,
    /// About the chance that a run makes a call past the maximum function depth, and so is dropped or cut short.
    pub past_depth: f64,
    /// Whether it is written as a test, and gives only 1 for yes and 0 for no.
    pub is_test: bool,
}

impl Program {
    /// Reads a program. The spans of its errors, now and when it runs, point into `text`.
    pub fn parse(text: &str) -> Result<Self> {
        Ok(Self { syntax: parser::read(text).map_err(fixes::checked)?, text: text.into() })
    }

    /// Runs it under the default limits.
    pub fn run(&self) -> Result<Run> {
        self.run_within(&mut Budget::new())
    }

    /// [`Self::run`] under a budget.
    pub fn run_within(&self, budget: &mut Budget) -> Result<Run> {
        machine::Machine::new(&self.text, &self.syntax, budget).run().map_err(fixes::checked)
    }
}

impl FromStr for Program {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::parse(text)
    }
}
