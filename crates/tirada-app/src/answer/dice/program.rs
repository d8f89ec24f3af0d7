//! The outputs of an `AnyDice` program, shown as rolls are.

use serde::Deserialize;
use tirada::{Budget, Fraction, Program};

use super::{DiceAnswer, Showing, Solution, Solved};
use crate::message::Value;
use crate::refusal::Refusal;
use crate::work::{Slot, Work};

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
            work.step(Slot::Solution, self.program, |text, budget| Solution::of_program(&text, budget))?;
        Ok(unsolved.with(&solution).without_an_idle_condition())
    }
}

impl Solution {
    fn of_program(text: &str, budget: &mut Budget) -> Result<Self, Refusal> {
        let mut solution = Self::default();
        let run = Program::parse(text).and_then(|program| program.run_within(budget));
        let run = run.map_err(|error| Refusal::of_input(&error, text).in_program())?;
        let dropped = run.outputs.iter().map(|output| output.past_depth).fold(0.0, f64::max);
        let chance = format!("{dropped:.330}").parse::<Fraction>().ok().filter(|chance| !chance.is_zero());
        let chance = chance.map_or_else(
            || message!("calls-cut-unweighed"),
            |chance| message!("calls-cut-chance", chance = Value::Bound(chance)),
        );
        solution.remarks.extend(run.depth_reached.map(|depth| {
            note!("note-depth-reached", cut = message!("calls-cut", depth = depth, chance = chance))
        }));
        solution.remarks.extend(run.rounded.then(|| note!("note-rounded")));
        solution.remarks.extend(run.outputs.is_empty().then(|| note!("note-no-output")));
        for (place, output) in run.outputs.into_iter().enumerate() {
            match output.distribution {
                Some(distribution) => {
                    // A bound that has grown this large would hide every figure, so they are only marked.
                    let cut_is_a_rule =
                        output.truncated.as_ref().is_some_and(|cut| cut.bound.to_f64() > 1e-9);
                    let (truncated, dropped) =
                        (output.truncated, Some(output.past_depth).filter(|&chance| chance > 0.0));
                    // Rounding keeps every outcome between the same ends.
                    let range = Fraction::from(distribution.max()) - distribution.min();
                    let error = truncated
                        .as_ref()
                        .filter(|_| !cut_is_a_rule)
                        .map_or(0.into(), |cut| &cut.bound * &range);
                    let bounds = [Some(error.clone()), Some(&error * (&range + &error))];
                    let odds = Solved::new(output.name, distribution).into_test_if(output.is_test);
                    solution.rolls.push(Solved { truncated, cut_is_a_rule, bounds, dropped, ..odds });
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
