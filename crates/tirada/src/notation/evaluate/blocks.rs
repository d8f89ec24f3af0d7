//! Statements and calls: giving names their values, and `given`.

use dashu_int::UBig;
use smallvec::SmallVec;

use super::spread::{Absent, Case, Spread};
use super::{Evaluator, Flow, Stop};
use crate::error::{ErrorKind, Result};
use crate::exact::Fraction;
use crate::notation::analysis::{Calls, Want};
use crate::notation::syntax::{Expr, Statement, Target};
use crate::notation::value::Value;
use crate::odds::{Odds, Outcomes};

pub(super) type Bindings = SmallVec<[(usize, Spread); 3]>;

impl<'a> Evaluator<'a, '_> {
    pub(super) fn statement(&mut self, statement: &'a Statement, rest: &'a Expr, want: Want) -> Flow<Spread> {
        match statement {
            Statement::Define(_) => self.wanted(rest, want),
            Statement::Given(test) => {
                let ways = self.truth(test)?;
                self.by_truth(ways, &mut |this, holds| {
                    if holds { this.wanted(rest, want) } else { Ok(Absent::Rejected.into()) }
                })
            }
            Statement::Let(Target::Name(name), value) => {
                if let Some(odds) = self.throws_in_a_row(statement, rest, want)? {
                    return Ok(odds);
                }
                let capped = self.for_comparisons(*name, value)?;
                let mut bindings =
                    [(*name, capped.map_or_else(|| self.value_for(*name, value), Ok)?)].into_iter().collect();
                self.case_by_case(&mut bindings, 0, rest, want)
            }
            Statement::Let(target @ Target::Parts(_), value) => {
                let tuples = self.value(value)?;
                self.each_case(&tuples, &mut |this, case| {
                    let bindings =
                        destructured(target, case.value()).map_err(|error| Stop::from(error).at(value))?;
                    this.with_names(bindings, |this| this.wanted(rest, want))
                })
            }
        }
    }

    pub(super) fn call(
        &mut self,
        whole: &'a Expr,
        function: usize,
        arguments: &'a [Expr],
        want: Want,
    ) -> Flow<Spread> {
        match self.plan.analysis.recursion.calls[function] {
            Calls::Process { .. } if self.plan.analysis.recursion.ends_a_step(whole) => {
                return self.last_call(function, arguments);
            }
            Calls::Process { .. } => return self.process(whole, function, arguments, want),
            Calls::Game | Calls::Nested => return self.nested_call(function, arguments, want),
            Calls::Plain => {}
        }
        let definition = &self.plan.syntax.tables.functions[function];
        let mut bindings = Bindings::new();
        for (&parameter, argument) in definition.parameters.iter().zip(arguments) {
            bindings.push((parameter, self.value_for(parameter, argument)?));
        }
        // A function is likely to be called again, so its work is remembered.
        self.repeats.mixtures += 1;
        let result = self.case_by_case(&mut bindings, 0, &definition.body, want);
        self.repeats.mixtures -= 1;
        result
    }

    /// As much of what a name is given as the question uses.
    pub(super) fn value_for(&mut self, name: usize, value: &'a Expr) -> Flow<Spread> {
        if self.plan.analysis.usage.is_unused(name) {
            // It is worked out only for its errors, and for the risk of its chains.
            return self.wanted(value, Want::Hand).map(|_| Absent::Unused.into());
        }
        let given = self.wanted(value, self.plan.analysis.usage.wants[name])?;
        self.with_like_cards_merged(name, given)
    }

    /// Works a part out for each case of the bindings from `first` on. A name that is read once needs no cases, and a
    /// hand is laid on a table.
    fn case_by_case(
        &mut self,
        bindings: &mut Bindings,
        first: usize,
        rest: &'a Expr,
        want: Want,
    ) -> Flow<Spread> {
        let is_open = |(name, spread): &(usize, Spread)| match spread {
            Spread::Sure(case) => matches!(case, Case::Hand(view) if view.loose() > 0),
            Spread::Whole(_) | Spread::Mixed(_) => !self.plan.analysis.usage.is_read_once(*name),
        };
        let Some(place) = (first..bindings.len()).find(|&place| is_open(&bindings[place])) else {
            return self.with_names(bindings.clone(), |this| this.wanted(rest, want));
        };
        let spread = bindings[place].1.clone();
        let mut with = |this: &mut Self, case: Case| {
            bindings[place].1 = Spread::Sure(case);
            this.case_by_case(bindings, place + 1, rest, want)
        };
        let result = self.each_case(&spread, &mut |this, case| match case {
            Case::Hand(view) => {
                this.deeper(|this| this.laid(&view, &mut |this, view| with(this, Case::Hand(view.clone()))))
            }
            Case::Value(_) | Case::Again(_) | Case::Absent(_) => with(this, case),
        });
        bindings[place].1 = spread;
        result
    }

    #[inline]
    pub(super) fn with_names<T>(&mut self, mut bindings: Bindings, work: impl FnOnce(&mut Self) -> T) -> T {
        bindings.iter_mut().for_each(|(name, spread)| std::mem::swap(&mut self.names[*name], spread));
        let result = work(self);
        bindings.into_iter().for_each(|(name, earlier)| self.names[name] = earlier);
        result
    }

    /// A block with `given`s is thrown again until they hold, so its odds are those of the cases in which they do. It also
    /// gives the ways in which one throw holds, and those in all.
    pub(super) fn retried(&mut self, whole: &Expr, block: &'a Expr, want: Want) -> Flow<(Spread, [UBig; 2])> {
        let (result, ledger) = self.by_itself(|this| this.wanted(block, want))?;
        let held: Vec<(Case, UBig)> = if let Spread::Whole(_) = result {
            Vec::new()
        } else {
            result
                .pairs()
                .filter(|(case, _)| *case != Case::Absent(Absent::Rejected))
                .map(|(case, ways)| (case, ways.clone()))
                .collect()
        };
        let all = result.all_ways().clone();
        let (ways, result) = match result {
            Spread::Whole(_) => (all.clone(), result),
            Spread::Sure(_) | Spread::Mixed(_) if held.is_empty() => {
                if !self.is_exact(&ledger) {
                    return Err(Stop::TooShallow(Box::new(ledger.risk)));
                }
                let last = whole.block().0.into_iter().rev().find_map(|statement| {
                    if let Statement::Given(test) = statement { Some(test) } else { None }
                });
                return Err(Stop::from(ErrorKind::NeverHolds).at(last.unwrap_or(whole)));
            }
            Spread::Sure(_) | Spread::Mixed(_) => {
                let ways: UBig = held.iter().map(|(_, ways)| ways).sum();
                (ways.clone(), Odds::distinct(held, ways).into())
            }
        };
        // The chains of every try may be cut.
        self.ledger.add(ledger, &all, &ways);
        if whole.id == self.plan.syntax.root.id {
            self.given = Some(Fraction::of(ways.clone(), all.clone()));
        }
        Ok((result, [ways, all]))
    }
}

/// The value of each name of a target.
pub(super) fn destructured(target: &Target, value: &Value) -> Result<Bindings> {
    let mut bindings = Bindings::new();
    target.destructure(value, &mut |name, value| bindings.push((name, value.into())))?;
    Ok(bindings)
}
