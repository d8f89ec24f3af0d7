//! The outputs of an `AnyDice` program, shown as rolls are.

use serde::Deserialize;
use tirada::{Budget, Program};

use super::{DiceAnswer, Showing, Solution, Solved};
use crate::Refusal;
use crate::work::{Shelf, Work};

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default)]
pub struct ProgramQuestion {
    pub program: String,
    #[serde(flatten)]
    pub showing: Showing,
}

impl ProgramQuestion {
    /// The longest program that is read. A front end need hand over only one byte more to have it refused.
    pub const MAX_BYTES: usize = 10_000_000;

    pub(crate) fn answer(self, work: &mut Work) -> Result<DiceAnswer, Refusal> {
        let unsolved = DiceAnswer::new(&self.showing)?;
        let solution =
            work.step(Shelf::Solution, self.program, |text, budget| Solution::of_program(&text, budget))?;
        Ok(unsolved.with(&solution))
    }
}

impl Solution {
    fn of_program(text: &str, budget: &mut Budget) -> Result<Self, Refusal> {
        let mut solution = Self::default();
        let run = Program::parse(text).and_then(|program| program.run_within(budget));
        let run = run.map_err(|error| Refusal::of_input(&error, text).in_program())?;
        solution.remarks.extend(
            run.depth_reached
                .map(|depth| note!("note-depth-reached", cut = message!("calls-cut", depth = depth))),
        );
        solution.remarks.extend(run.rounded.then(|| note!("note-rounded")));
        solution.remarks.extend(run.outputs.is_empty().then(|| note!("note-no-output")));
        for (place, output) in run.outputs.into_iter().enumerate() {
            match output.distribution {
                Some(distribution) => {
                    solution.rolls.push(Solved::new(output.name, distribution));
                }
                None => solution.empty.push((place, output.name)),
            }
        }
        if let Some((_, name)) = solution.empty.first() {
            solution.remarks.push(note!("note-empty-output", name = name, count = solution.empty.len()));
        }
        if solution.empty.is_empty() { solution.compared(budget) } else { Ok(solution) }
    }
}
