//! Working a part of a question out for each case of something random, and mixing the results.

use std::convert::identity;

use dashu_int::UBig;

use super::ledger::Ledger;
use super::spread::{Case, Spread};
use super::{Evaluator, Flow};
use crate::budget::Cost;
use crate::error::ErrorKind;
use crate::odds::{Mixture, Outcomes};
use crate::stack::{MOST_FRAMES, with_stack};

/// The least work of one case.
pub(super) const CASE_WORK: f64 = 100.0;

/// The frames of the stack that one level of a question takes.
const FRAMES_A_LEVEL: usize = 4;

/// What the weights of some cases are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Weights {
    /// They have nothing to do with the ways of what follows.
    Separate,
    /// What follows a case divides the ways of that case among its own.
    OwnWays,
}

pub(super) type WithCase<'f, 'a, 'b> = &'f mut dyn FnMut(&mut Evaluator<'a, 'b>, Case) -> Flow<Spread>;
pub(super) type WithCases<'f, 'a, 'b> = &'f mut dyn FnMut(&mut Evaluator<'a, 'b>, &[Case]) -> Flow<Spread>;

impl<'a, 'b> Evaluator<'a, 'b> {
    /// Does some work one level further down the stack.
    #[inline]
    pub(super) fn deeper<T>(&mut self, work: impl FnOnce(&mut Self) -> Flow<T>) -> Flow<T> {
        if self.levels * FRAMES_A_LEVEL >= MOST_FRAMES {
            return Err(ErrorKind::RecursionTooDeep { depth: self.levels as u64 }.into());
        }
        self.levels += 1;
        let result = if self.levels.is_multiple_of(8) { with_stack(|| work(self)) } else { work(self) };
        self.levels -= 1;
        result
    }

    /// Does some work, and gives its ledger instead of counting it.
    #[inline]
    pub(super) fn weighing_apart<T>(&mut self, work: impl FnOnce(&mut Self) -> Flow<T>) -> Flow<(T, Ledger)> {
        let outer = std::mem::take(&mut self.ledger);
        let result = work(self);
        let ledger = std::mem::replace(&mut self.ledger, outer);
        Ok((result?, ledger))
    }

    /// [`Self::weighing_apart`] for work whose result stands for any number of throws, each with dice of its own.
    #[inline]
    pub(super) fn by_itself<T>(&mut self, work: impl FnOnce(&mut Self) -> Flow<T>) -> Flow<(T, Ledger)> {
        let open = std::mem::replace(&mut self.first_open, self.tables.len());
        let result = self.weighing_apart(work);
        self.first_open = open;
        result
    }

    /// The mixture of what `work` gives for each case.
    pub(super) fn mixture<'w, T>(
        &mut self,
        mut cases: impl ExactSizeIterator<Item = (T, &'w UBig)>,
        weights: Weights,
        mut work: impl FnMut(&mut Self, T) -> Flow<Spread>,
    ) -> Flow<Spread> {
        if cases.len() == 1
            && let Some((only, _)) = cases.next()
        {
            return work(self, only);
        }
        let outer = self.repeats;
        self.repeats = outer.times(cases.len());
        let (mut mixture, mut ledgers) = (Mixture::new(), Ledger::default());
        let mixed = self
            .budget
            .admit(Cost::work(self.repeats.cases * CASE_WORK))
            .map_err(Into::into)
            .and_then(|()| {
                cases.try_for_each(|(case, ways)| -> Flow<()> {
                    let (result, ledger) = self.by_itself(|this| work(this, case))?;
                    ledgers.add(ledger, ways, &UBig::ONE);
                    if let Spread::Whole(_) = result {
                        result.tracked(self.budget)?;
                    }
                    match (result, weights) {
                        (Spread::Sure(case), _) => {
                            mixture.add_certain_within(case, ways.clone(), self.budget)?;
                        }
                        (result, Weights::Separate) => mixture.add(ways, &result, identity, self.budget)?,
                        (result, Weights::OwnWays) => {
                            mixture.add_cancelling(ways, &result, identity, self.budget)?;
                        }
                    }
                    Ok(self.budget.spend(CASE_WORK)?)
                })
            });
        self.repeats = outer;
        mixed?;
        self.ledger.add(ledgers, &UBig::ONE, mixture.weight());
        Ok(mixture.into_odds().into())
    }

    pub(super) fn each_case(&mut self, spread: &Spread, work: WithCase<'_, 'a, 'b>) -> Flow<Spread> {
        match spread {
            Spread::Sure(case) => work(self, case.clone()),
            Spread::Whole(_) | Spread::Mixed(_) => {
                self.deeper(|this| this.mixture(spread.pairs(), Weights::Separate, work))
            }
        }
    }

    /// The mixture of what `work` gives for each way to take one case of each of some separate spreads.
    pub(super) fn across(&mut self, spreads: &[Spread], work: WithCases<'_, 'a, 'b>) -> Flow<Spread> {
        self.across_from(spreads, &mut Vec::with_capacity(spreads.len()), work)
    }

    fn across_from(
        &mut self,
        spreads: &[Spread],
        taken: &mut Vec<Case>,
        work: WithCases<'_, 'a, 'b>,
    ) -> Flow<Spread> {
        while let Some(Spread::Sure(case)) = spreads.get(taken.len()) {
            taken.push(case.clone());
        }
        let (place, Some(spread)) = (taken.len(), spreads.get(taken.len())) else { return work(self, taken) };
        self.each_case(spread, &mut |this, case| {
            taken.truncate(place);
            taken.push(case);
            this.across_from(spreads, taken, work)
        })
    }

    /// The mixture of what `work` gives where a test holds and where it does not.
    pub(super) fn by_truth(
        &mut self,
        [yes, no]: [UBig; 2],
        work: &mut dyn FnMut(&mut Self, bool) -> Flow<Spread>,
    ) -> Flow<Spread> {
        if yes.is_zero() || no.is_zero() {
            return self.deeper(|this| work(this, no.is_zero()));
        }
        self.deeper(|this| this.mixture([(true, &yes), (false, &no)].into_iter(), Weights::Separate, work))
    }
}

/// How many times over the part at hand is being worked out.
#[derive(Clone, Copy)]
pub(super) struct Repeats {
    /// The product of the numbers of cases around it, back to where equal cases may be merged.
    pub(super) cases: f64,
    /// How many mixtures lie around it.
    pub(super) mixtures: usize,
}

impl Repeats {
    pub(super) const ONCE: Self = Self { cases: 1.0, mixtures: 0 };

    pub(super) fn times(self, cases: usize) -> Self {
        Self { cases: self.cases * cases as f64, mixtures: self.mixtures + 1 }
    }
}
