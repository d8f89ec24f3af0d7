//! Parts that combine the values of others: tuples, arithmetic, tests and `if`.

use dashu_int::UBig;

use super::spread::{Case, Spread};
use super::{Evaluator, Flow, Stop};
use crate::budget::Cost;
use crate::distribution::Distribution;
use crate::error::ErrorKind;
use crate::notation::analysis::Want;
use crate::notation::plan::Sum;
use crate::notation::syntax::{Expr, Logic, Math, Operator};
use crate::notation::value::Value;

impl<'a> Evaluator<'a, '_> {
    pub(super) fn tuple(&mut self, parts: &'a [Expr]) -> Flow<Spread> {
        let parts = self.values(parts)?;
        self.budget.admit(Cost::of_table(parts.iter().map(|part| part.len() as f64).product(), 0.0, 0.0))?;
        self.across(&parts, &mut |this, parts| {
            Ok(Value::tuple(parts.iter().map(|part| part.value().clone()).collect(), this.budget)?.into())
        })
    }

    pub(super) fn chain(
        &mut self,
        whole: &'a Expr,
        first: &'a Expr,
        rest: &'a [(Operator, Expr)],
    ) -> Flow<Spread> {
        if let [(operator @ Operator::Compare(_), second)] = rest
            && let Some(sides) = self.under_a_cap(whole, &[first, second])?
        {
            return Ok(sides[0].apply(*operator, &sides[1], self.budget)?);
        }
        if let Some(sum) = self.sum_of_parts(first, rest)? {
            return Ok(sum);
        }
        // The fair dice of a sum go together, which is far cheaper than adding them term by term.
        if let Sum::Part(fair, others) = self.plan.sum(whole) {
            let fair = self.precision().fair_sum(fair, self.budget)?.into();
            return others
                .iter()
                .try_fold(fair, |sum, &(operator, term)| self.operation(None, &sum, operator, term));
        }
        let mut result = self.value(first)?;
        for (place, (operator, term)) in rest.iter().enumerate() {
            result = self.operation((place == 0).then_some(first), &result, *operator, term)?;
        }
        Ok(result)
    }

    /// `left` is what gave the left side, if one part did.
    #[inline]
    pub(super) fn operation(
        &mut self,
        left: Option<&Expr>,
        so_far: &Spread,
        operator: Operator,
        term: &'a Expr,
    ) -> Flow<Spread> {
        let operand = self.value(term)?;
        let result = so_far.apply(operator, &operand, self.budget).map_err(|error| {
            let is_the_terms = matches!(error.kind(), ErrorKind::DivisionByZero | ErrorKind::FractionalPower);
            let is_odd =
                |side: &Spread| !error.kind().is_limit() && side.odd_one_out(Value::is_number).is_some();
            let is_a_misfit = matches!(error.kind(), ErrorKind::NotATuple { .. });
            let culprit = match (is_odd(so_far), is_odd(&operand)) {
                (true, true) if is_a_misfit => Some(term),
                (true, _) => left,
                (false, is_odd) => (is_odd || is_the_terms).then_some(term),
            };
            culprit.into_iter().fold(Stop::from(error), Stop::at)
        })?;
        if term.is_costly { self.shortened(result) } else { Ok(result) }
    }

    /// The ways in which a test holds, and those in which it does not.
    pub(super) fn truth(&mut self, test: &'a Expr) -> Flow<[UBig; 2]> {
        self.value(test)?.truth().map_err(|error| Stop::from(error).at(test))
    }

    /// Takes the first test that is not sure to fail, and what follows from it either way. `then` is given the place
    /// of a test that held, or `None` if none did.
    fn first_that(
        &mut self,
        mut tests: impl Iterator<Item = (usize, &'a Expr)> + Clone,
        holds: bool,
        then: &mut dyn FnMut(&mut Self, Option<usize>) -> Flow<Spread>,
    ) -> Flow<Spread> {
        while let Some((place, test)) = tests.next() {
            let value = self.value(test)?;
            if let Spread::Sure(Case::Value(Value::Whole(number))) = value {
                if (number != 0) == holds {
                    return then(self, Some(place));
                }
                continue;
            }
            let ways = value.truth().map_err(|error| Stop::from(error).at(test))?;
            return self.by_truth(ways, &mut |this, truth| {
                if truth == holds {
                    then(this, Some(place))
                } else {
                    this.first_that(tests.clone(), holds, then)
                }
            });
        }
        then(self, None)
    }

    pub(super) fn logic(&mut self, whole: &Expr, logic: Logic, tests: &'a [Expr]) -> Flow<Spread> {
        let settles = logic == Logic::Or;
        if let Some((last, others)) =
            tests.split_last().filter(|_| whole.is_costly && self.plan.analysis.recursion.ends_a_step(whole))
        {
            let then = &mut |this: &mut Self, found: Option<usize>| {
                if found.is_some() { Ok(Value::from(settles).into()) } else { this.value(last) }
            };
            return self.first_that(others.iter().enumerate(), settles, then);
        }
        self.first_that(tests.iter().enumerate(), settles, &mut |_, found| {
            Ok(Value::from(found.is_some() == settles).into())
        })
    }

    pub(super) fn choice(&mut self, all: &'a [Expr], want: Want) -> Flow<Spread> {
        let tests = all[..all.len() - 1].iter().enumerate().step_by(2);
        self.first_that(tests, true, &mut |this, found| {
            this.wanted(&all[found.map_or(all.len() - 1, |test| test + 1)], want)
        })
    }

    pub(super) fn least_of(&mut self, whole: &Expr, all: &'a [Expr]) -> Flow<Spread> {
        let Some(sides) = self.under_a_cap(whole, &all.iter().collect::<Vec<_>>())? else {
            return self.math(Math::Min, all.iter());
        };
        Ok(sides[1..]
            .iter()
            .try_fold(sides[0].clone(), |least, next| least.math(Math::Min, next, self.budget))?)
    }

    pub(super) fn math(&mut self, math: Math, all: impl Iterator<Item = &'a Expr>) -> Flow<Spread> {
        let mut result: Option<Spread> = None;
        for argument in all {
            let value = self.value(argument)?;
            if let Some(odd) = value.odd_one_out(Value::is_number) {
                return Err(Stop::from(odd.not_a_number()).at(argument));
            }
            result = Some(match result {
                Some(so_far) => so_far.math(math, &value, self.budget)?,
                None if matches!(math, Math::Min | Math::Max) => value,
                None => value.math(math, &Value::ZERO.into(), self.budget)?,
            });
        }
        Ok(result.expect("each of these functions has an argument"))
    }

    pub(super) fn chance(&mut self, chance: &'a Expr) -> Flow<Spread> {
        let chances = self.value(chance)?;
        let tried = self.each_case(&chances, &mut |_, case| {
            let (yes, all) = case.value().fraction()?.as_chance()?;
            Ok(Distribution::from_pairs([(0, &all - &yes), (1, yes)], all).into())
        });
        tried.map_err(|stop| stop.at(chance))
    }
}
