//! What is counted beside the odds of a part, and weighed as its cases are.

use std::collections::BTreeMap;

use dashu_int::UBig;

use crate::accuracy::CutRisk;
use crate::exact::{Count, Quotient};

#[derive(Clone, Default)]
pub(super) struct Ledger {
    /// How far off the odds can be.
    pub(super) risk: CutRisk,
    /// The mean number of times that each recorded choice is made. It is for ordering them, so a float will do.
    pub(super) choices: BTreeMap<Made, f64>,
    /// How far the mean of the play in its games can be from that of the best.
    pub(super) regret: f64,
}

/// One recorded choice, or all those of one compiled game, by its number.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Made {
    Choice(usize),
    Game(usize),
}

impl Ledger {
    pub(super) fn is_exact(&self) -> bool {
        self.risk.is_none()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.risk.is_none() && self.choices.is_empty() && self.regret == 0.0
    }

    /// Adds that of a part that is rolled once.
    #[inline]
    pub(super) fn join(&mut self, other: Self) {
        if !other.is_empty() {
            self.risk.join(other.risk);
            self.count(other.choices, other.regret, 1.0);
        }
    }

    /// Adds that of a part that is rolled `times` out of `total` on average.
    #[inline]
    pub(super) fn add(&mut self, other: Self, times: &UBig, total: &UBig) {
        if !other.is_empty() {
            self.risk.add(other.risk, times, total);
            if !other.choices.is_empty() || other.regret > 0.0 {
                self.count(
                    other.choices,
                    other.regret,
                    Quotient::new(&Count(times.clone()), &Count(total.clone())).to_f64(),
                );
            }
        }
    }

    fn count(&mut self, choices: BTreeMap<Made, f64>, regret: f64, times: f64) {
        self.regret += times * regret;
        choices
            .into_iter()
            .for_each(|(choice, more)| *self.choices.entry(choice).or_default() += times * more);
    }
}
