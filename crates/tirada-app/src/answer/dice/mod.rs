//! The chances of one roll or several.

mod data;
mod explain;
mod question;
mod report;

use std::io::{self, Write};

use tirada::internal::{Quotient, View, fair_sum};
use tirada::{Budget, Condition, Count, Distribution, Fraction, Roll, Versus};

pub use question::{ConditionInput, DiceQuestion};

use crate::report::{Note, Report};
use crate::{Answer, Refusal, Style};

pub(crate) struct DiceAnswer {
    rolls: Vec<Solved>,
    condition: Option<Condition>,
    versus: Option<Versus>,
    view: View,
    summary: bool,
    explain: bool,
}

/// A roll with its distribution and the figures that every format gives.
struct Solved {
    roll: Roll,
    distribution: Distribution,
    mean: Fraction,
    variance: Fraction,
    median: i64,
    modes: Vec<i64>,
    chance: Option<Chance>,
    observed: Option<Distribution>,
}

struct Chance {
    favourable: Count,
    probability: Fraction,
}

impl DiceQuestion {
    pub(crate) fn answer(&self, budget: &mut Budget) -> Result<DiceAnswer, Refusal> {
        let (condition, view) = (self.read_condition()?, self.read_view()?);
        let rolls = self.read_rolls()?.into_iter().map(|roll| Solved::new(roll, condition, budget));
        let mut rolls = rolls.collect::<Result<Vec<_>, _>>()?;
        for (i, solved) in rolls.iter_mut().enumerate() {
            if let Some((times, mut coin)) = self.simulation.read(i)? {
                solved.observed = Some(fair_sum(&solved.roll).simulate(times, &mut coin, budget)?);
            }
        }
        let versus = match &rolls[..] {
            [first, second] => Some(first.distribution.versus_within(&second.distribution, budget)?),
            _ => None,
        };
        Ok(DiceAnswer { rolls, condition, versus, view, summary: self.summary, explain: self.explain })
    }
}

impl Solved {
    fn new(roll: Roll, condition: Option<Condition>, budget: &mut Budget) -> Result<Self, Refusal> {
        let distribution =
            roll.solve_within(budget).map_err(|error| Refusal::of_input(&error, roll.text()))?;
        let chance = condition.map(|condition| {
            let favourable = distribution.ways(condition);
            Chance { probability: Quotient::new(&favourable, distribution.total()).reduced(), favourable }
        });
        let (mean, variance) = (distribution.mean(), distribution.variance());
        let (median, modes) = (distribution.median(), distribution.modes());
        Ok(Self { roll, distribution, mean, variance, median, modes, chance, observed: None })
    }

    /// How many simulated rolls met a condition.
    fn times_observed(&self, condition: Condition) -> Option<u64> {
        self.observed.as_ref()?.ways(condition).to_u64()
    }

    fn name(&self) -> &str {
        self.roll.text()
    }
}

impl Answer for DiceAnswer {
    fn report(&self, style: Style) -> Report<'_> {
        report::report(self, style)
    }

    fn write_json(&self, notes: &[Note], out: &mut dyn Write) -> io::Result<()> {
        data::json(self, notes, out)
    }

    fn write_csv(&self, out: &mut dyn Write) -> io::Result<()> {
        if self.summary { data::summary_csv(self, out) } else { data::outcomes_csv(self, out) }
    }
}
