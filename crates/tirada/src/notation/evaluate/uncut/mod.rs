//! What is exactly true of a part that has no last outcome, or too many: its `figures`, its odds under a cap (`capped`),
//! and how large it can be (`growth`).
//!
//! Each follows the structure of the question as far as it can, and takes the parts that are exact from the evaluator.

mod capped;
mod figures;
mod growth;
mod waits;

use dashu_ratio::RBig;

use super::blocks::destructured;
use super::spread::{Absent, Spread};
use super::{Evaluator, Flow, Stop};
use crate::accuracy::figures::Figures;
use crate::distribution::Distribution;
use crate::error::ErrorKind;
use crate::exact::Fraction;
use crate::notation::analysis::Calls;
use crate::notation::syntax::{Expr, Node, Statement, Target};
use crate::odds::Outcomes;

/// The work that one exact part may take before it is given up as unknown.
const PART_WORK: f64 = 5e8;

/// What some work gave for each branch of a part, with its chance. `None` if the chances are not exact.
type Branches<T> = Option<Vec<(RBig, T)>>;
type Leaf<'f, 'a, 'b, T> = &'f mut dyn FnMut(&mut Evaluator<'a, 'b>, &'a Expr) -> Flow<T>;

/// What a name that is read once stands for, in place of its cases.
#[derive(Clone)]
pub(super) enum Alias<'a> {
    /// The part that gives it.
    Part(&'a Expr),
    /// All that is known of it.
    Figures(Box<Figures>),
}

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
        let outer = std::mem::replace(&mut self.settings.must_be_exact, true);
        let result = self.attempt(PART_WORK, |this| this.by_itself(work));
        self.settings.must_be_exact = outer;
        Ok(result?.filter(|(_, ledger)| self.is_exact(ledger)).map(|(result, _)| result))
    }

    fn exact_numbers(&mut self, expr: &'a Expr) -> Flow<Option<std::rc::Rc<Distribution>>> {
        self.exactly(|this| this.whole(expr))
    }

    /// What a name stands for, unless it has been given a value since.
    pub(super) fn alias(&self, name: usize) -> Option<&Alias<'a>> {
        self.aliases[name].as_ref().filter(|_| self.names[name] == Absent::Aliased.into())
    }

    fn with_alias<T>(&mut self, name: usize, alias: Alias<'a>, work: impl FnOnce(&mut Self) -> T) -> T {
        let earlier = self.aliases[name].replace(alias);
        let result = self.with_names([(name, Absent::Aliased.into())].into_iter().collect(), work);
        self.aliases[name] = earlier;
        result
    }

    /// The exact chance that a test holds.
    fn chance_of(&mut self, test: &'a Expr) -> Flow<Option<RBig>> {
        Ok(self.exactly(|this| this.truth(test))?.map(|[yes, no]| Fraction::of(yes.clone(), yes + no).0))
    }

    /// [`Self::branches`] for one throw of a block, without the cases in which a `given` fails.
    fn held_branches<T>(&mut self, block: &'a Expr, leaf: Leaf<'_, 'a, 'b, T>) -> Flow<Branches<T>> {
        let Node::Then(statement, rest) = &block.node else { return self.with_each_case(&[], block, leaf) };
        let cases = if let Statement::Given(test) = &**statement {
            let Some(chance) = self.chance_of(test)? else { return Ok(None) };
            let held = (!chance.is_zero()).then(|| self.held_branches(rest, leaf)).transpose()?;
            Some(Vec::from_iter(held.map(|branches| (chance, branches))))
        } else {
            // They are handed back by their places, since branches of branches would be a type without end.
            let mut inner = Vec::new();
            let places = self.branches(block, &mut |this, rest| {
                inner.push(this.held_branches(rest, leaf)?);
                Ok(inner.len() - 1)
            })?;
            places.map(|places| {
                places.into_iter().map(|(chance, place)| (chance, inner[place].take())).collect()
            })
        };
        let weighed = |(chance, branches): (RBig, Branches<T>)| {
            Some(branches?.into_iter().map(|(share, result)| (share * &chance, result)).collect::<Vec<_>>())
        };
        let cases = cases.and_then(|cases| cases.into_iter().map(weighed).collect::<Option<Vec<_>>>());
        Ok(cases.map(|cases| cases.into_iter().flatten().collect()))
    }

    /// Does some work on what an `if`, a statement or a call comes to, in each of its cases.
    fn branches<T>(&mut self, expr: &'a Expr, leaf: Leaf<'_, 'a, 'b, T>) -> Flow<Branches<T>> {
        match &expr.node {
            Node::If(all) => {
                let (mut branches, mut left) = (Vec::new(), RBig::ONE);
                for pair in all.chunks(2) {
                    let holds = match pair {
                        [test, _] => self.chance_of(test)?,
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
            Node::Apply(function, arguments)
                if self.plan.analysis.recursion.calls[*function] == Calls::Plain =>
            {
                let definition = &self.plan.syntax.tables.functions[*function];
                let given: Vec<_> =
                    definition.parameters.iter().map(|&name| Target::Name(name)).zip(arguments).collect();
                self.with_each_case(&given, &definition.body, leaf)
            }
            Node::Total(inner) => self.with_each_case(&[], inner, leaf),
            Node::Name(name) => match self.alias(*name) {
                Some(&Alias::Part(value)) => self.with_each_case(&[], value, leaf),
                Some(Alias::Figures(_)) | None => Ok(None),
            },
            Node::Retry(_, block) => {
                let Some(branches) = self.held_branches(block, leaf)? else { return Ok(None) };
                let held = branches.iter().fold(RBig::ZERO, |held, (chance, _)| held + chance);
                let among_held = |(chance, result)| (chance / &held, result);
                Ok((!held.is_zero()).then(|| branches.into_iter().map(among_held).collect()))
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
            | Node::Call(..)
            | Node::Apply(..)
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
        if let Some(name) =
            name.filter(|&name| self.plan.analysis.usage.is_read_once(name) && value.literal().is_none())
        {
            return self.with_alias(name, Alias::Part(value), |this| this.with_each_case(later, rest, leaf));
        } else if let Target::Parts(targets) = target
            && let Some(endings) = self.by_ending(targets, value)?
        {
            let mut branches = Vec::new();
            for waits::Ending { chance, bindings, growing } in endings {
                let inner = self.with_names(bindings, |this| match growing {
                    Some((name, figures)) => this.with_alias(name, Alias::Figures(figures.into()), |this| {
                        this.with_each_case(later, rest, leaf)
                    }),
                    None => this.with_each_case(later, rest, leaf),
                });
                let Some(inner) = inner? else { return Ok(None) };
                branches.extend(inner.into_iter().map(|(share, result)| (share * &chance, result)));
            }
            return Ok(Some(branches));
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
