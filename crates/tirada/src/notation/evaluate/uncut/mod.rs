//! What is exactly true of a part that has no last outcome, or too many: its `figures`, and its odds under a cap (`capped`).
//!
//! Both follow the structure of the question as far as they can, and take the parts that are exact from the evaluator.

mod capped;
mod figures;

use dashu_ratio::RBig;

use super::blocks::destructured;
use super::spread::Spread;
use super::{Evaluator, Flow, Stop};
use crate::distribution::Distribution;
use crate::error::ErrorKind;
use crate::exact::Fraction;
use crate::notation::recursion::Calls;
use crate::notation::syntax::{Expr, Measure, Node, Statement, Target};
use crate::odds::Outcomes;

/// The work that one exact part may take before it is given up as unknown.
const PART_WORK: f64 = 5e8;

/// What some work gave for each branch of a part, with its chance. `None` if the chances are not exact.
type Branches<T> = Option<Vec<(RBig, T)>>;
type Leaf<'f, 'a, 'b, T> = &'f mut dyn FnMut(&mut Evaluator<'a, 'b>, &'a Expr) -> Flow<T>;

impl<'a, 'b> Evaluator<'a, 'b> {
    /// Does some work that the answer can do without. `None` if it fails, or would take longer than is allowed.
    pub(super) fn attempt<T>(
        &mut self,
        most_work: f64,
        work: impl FnOnce(&mut Self) -> Flow<T>,
    ) -> Flow<Option<T>> {
        let allowance = self.budget.allow(most_work);
        let result = work(self);
        self.budget.restore(allowance);
        match result {
            Ok(result) => Ok(Some(result)),
            Err(Stop::Failed(error)) if *error.kind() != ErrorKind::Stopped => Ok(None),
            Err(Stop::TooShallow(_)) => Ok(None),
            Err(other) => Err(other),
        }
    }

    /// An [`Self::attempt`] that is given up as soon as anything in it is not exact.
    fn exactly<T>(&mut self, work: impl FnOnce(&mut Self) -> Flow<T>) -> Flow<Option<T>> {
        let outer = std::mem::replace(&mut self.must_be_exact, true);
        let result = self.attempt(PART_WORK, |this| this.by_itself(work));
        self.must_be_exact = outer;
        Ok(result?.filter(|(_, ledger)| ledger.is_exact()).map(|(result, _)| result))
    }

    fn exact_numbers(&mut self, expr: &'a Expr) -> Flow<Option<std::rc::Rc<Distribution>>> {
        self.exactly(|this| this.whole(expr))
    }

    /// The part that a name stands for, unless it has been given a value since.
    pub(super) fn alias(&self, name: usize) -> Option<&'a Expr> {
        self.aliases[name].filter(|_| self.names[name] == Spread::REJECTED)
    }

    /// Does some work on what an `if`, a statement or a call comes to, in each of its cases.
    fn branches<T>(&mut self, expr: &'a Expr, leaf: Leaf<'_, 'a, 'b, T>) -> Flow<Branches<T>> {
        match &expr.node {
            Node::If(all) => {
                let (mut branches, mut left) = (Vec::new(), RBig::ONE);
                for pair in all.chunks(2) {
                    let holds = match pair {
                        [test, _] => self
                            .exactly(|this| this.truth(test))?
                            .map(|[yes, no]| Fraction::of(yes.clone(), yes + no).0),
                        _ => Some(RBig::ONE),
                    };
                    let Some(chance) = holds.map(|holds| holds * &left) else { return Ok(None) };
                    if !chance.is_zero() {
                        left -= &chance;
                        branches.push((chance, leaf(self, &pair[pair.len() - 1])?));
                    }
                    if left.is_zero() {
                        break;
                    }
                }
                Ok(Some(branches))
            }
            Node::Then(statement, rest) => match &**statement {
                Statement::Let(target, value) => self.with_each_case(&[(target.clone(), value)], rest, leaf),
                Statement::Define(_) => self.with_each_case(&[], rest, leaf),
                Statement::Given(_) => Ok(None),
            },
            Node::Apply(function, arguments) if self.usage.recursion.calls[*function] == Calls::Plain => {
                let definition = &self.syntax.tables.functions[*function];
                let given: Vec<_> =
                    definition.parameters.iter().map(|&name| Target::Name(name)).zip(arguments).collect();
                self.with_each_case(&given, &definition.body, leaf)
            }
            Node::Read(Measure::Total, all) => self.with_each_case(&[], &all[0], leaf),
            Node::Name(name) => {
                self.alias(*name).map_or(Ok(None), |value| self.with_each_case(&[], value, leaf))
            }
            Node::Number(_)
            | Node::Decimal(..)
            | Node::Word(_)
            | Node::Tuple(_)
            | Node::Negative(_)
            | Node::Not(_)
            | Node::Chain(..)
            | Node::Logic(..)
            | Node::Math(..)
            | Node::Chance(_)
            | Node::Pool(_)
            | Node::Hand(_)
            | Node::Read(..)
            | Node::Apply(..)
            | Node::Retry(_)
            | Node::Choose(..) => Ok(None),
        }
    }

    /// A name that is read once stands for the part that gives it. Any other must be exact, and is taken case by case.
    fn with_each_case<T>(
        &mut self,
        given: &[(Target, &'a Expr)],
        rest: &'a Expr,
        leaf: Leaf<'_, 'a, 'b, T>,
    ) -> Flow<Branches<T>> {
        let Some(((target, value), later)) = given.split_first() else {
            return Ok(Some(vec![(RBig::ONE, self.deeper(|this| leaf(this, rest))?)]));
        };
        let name = if let Target::Name(name) = *target { Some(name) } else { None };
        if let Some(name) = name.filter(|&name| self.usage.is_read_once(name) && value.literal().is_none()) {
            let earlier = self.aliases[name].replace(value);
            let branches = self.with_names([(name, Spread::REJECTED)].into_iter().collect(), |this| {
                this.with_each_case(later, rest, leaf)
            });
            self.aliases[name] = earlier;
            return branches;
        }
        let cases = self.exactly(|this| {
            let cases = match name {
                Some(name) => this.value_for(name, value)?,
                None => this.value(value)?,
            };
            this.with_hands_listed(&cases)
        });
        let (Some(cases), mut branches) = (cases?, Vec::new()) else { return Ok(None) };
        for (case, ways) in cases.pairs() {
            self.budget.spend(2000.0)?;
            let bindings = match name {
                Some(name) => [(name, Spread::Sure(case))].into_iter().collect(),
                None => destructured(target, case.value())?,
            };
            let Some(inner) = self.with_names(bindings, |this| this.with_each_case(later, rest, leaf))?
            else {
                return Ok(None);
            };
            let chance = Fraction::of(ways.clone(), cases.all_ways().clone()).0;
            branches.extend(inner.into_iter().map(|(share, result)| (share * &chance, result)));
        }
        Ok(Some(branches))
    }
}
