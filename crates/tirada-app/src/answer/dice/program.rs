//! The outputs of an `AnyDice` program, shown as rolls are.

use serde::Deserialize;
use tirada::{Budget, Program};

use super::{DiceAnswer, Showing, Solved};
use crate::{Refusal, Status, list};

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct ProgramQuestion {
    pub program: String,
    #[serde(flatten)]
    pub showing: Showing,
}

impl ProgramQuestion {
    /// The longest program that is read. A front end need hand over only one byte more to have it refused.
    pub const MAX_BYTES: usize = 10_000_000;

    /// A program from a file, in any encoding that lists can have.
    pub fn of_bytes(bytes: Vec<u8>, showing: Showing) -> Result<Self, Refusal> {
        if bytes.len() > Self::MAX_BYTES {
            return Err(refusal!("error-program-too-long", limit = Self::MAX_BYTES / 1_000_000)
                .with_status(Status::PastLimit));
        }
        Ok(Self {
            program: list::decode(bytes, &mut Vec::new()).map_err(|_| refusal!("error-program-not-text"))?,
            showing,
        })
    }

    pub(crate) fn answer(&self, budget: &mut Budget) -> Result<DiceAnswer, Refusal> {
        let mut answer = DiceAnswer::new(&self.showing)?;
        let run = Program::parse(&self.program).and_then(|program| program.run_within(budget));
        let run = run.map_err(|error| Refusal::of_input(&error, &self.program).in_program())?;
        answer.remarks.extend(
            run.depth_reached
                .map(|depth| note!("note-depth-reached", cut = message!("calls-cut", depth = depth))),
        );
        answer.remarks.extend(run.rounded.then(|| note!("note-rounded")));
        answer.remarks.extend(run.outputs.is_empty().then(|| note!("note-no-output")));
        for (place, output) in run.outputs.into_iter().enumerate() {
            match output.distribution {
                Some(distribution) => {
                    answer.rolls.push(Solved::new(output.name, distribution, answer.condition));
                }
                None => answer.empty.push((place, output.name)),
            }
        }
        if let Some((_, name)) = answer.empty.first() {
            answer.remarks.push(note!("note-empty-output", name = name, count = answer.empty.len()));
        }
        if answer.empty.is_empty() { answer.compared(budget) } else { Ok(answer) }
    }
}
