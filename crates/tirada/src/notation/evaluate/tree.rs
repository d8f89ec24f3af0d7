//! Follows a block stage by stage, with every earlier stage known, and keeps each path.

use super::blocks::destructured;
use super::spread::{Case, Spread};
use super::{Evaluator, Flow, Stop};
use crate::error::{Error, ErrorKind, Result};
use crate::exact::Fraction;
use crate::notation::analysis::Want;
use crate::notation::answer;
use crate::notation::syntax::{Expr, Statement, Target};
use crate::notation::tree::{Branch, Leaf, Stage, Tree};
use crate::notation::value::Value;
use crate::odds::Outcomes;

/// Listing the hands of one stage may take this much work. Hands that take more are far too many.
const LISTING_WORK: f64 = 5e7;

/// A hand with more members than this could not be written on a branch.
const MOST_MEMBERS: u64 = 1000;

struct Growth<'t> {
    stages: &'t [Stage],
    path: Vec<Branch>,
    leaves: Vec<Leaf>,
    /// The branches that have been found and not yet followed, each of which has a leaf at least.
    waiting: usize,
}

impl Growth<'_> {
    fn end(&mut self, result: Option<&Value>, holds: bool) {
        let chance = self.path.iter().fold(Fraction::from(1), |product, branch| product * &branch.chance);
        self.leaves.push(Leaf {
            path: self.path.clone(),
            chance,
            result: result.map(answer::Value::of),
            holds,
        });
    }

    fn too_many(&self) -> Stop {
        ErrorKind::TooManyLeaves {
            limit: Tree::MOST_LEAVES,
            stage: self.stages[self.path.len()].name.clone(),
        }
        .into()
    }
}

impl<'a> Evaluator<'a, '_> {
    /// Only the `let`s of the outermost block may roll anything, and `stages` are those that do.
    pub(in crate::notation) fn leaves(&mut self, stages: &[Stage]) -> Result<Vec<Leaf>> {
        let (statements, answer) = self.plan.syntax.root.block();
        let mut growth = Growth { stages, path: Vec::new(), leaves: Vec::new(), waiting: 0 };
        self.follow(&statements, answer, true, &mut growth).map_err(Stop::into_error)?;
        Ok(growth.leaves)
    }

    fn follow(
        &mut self,
        statements: &[&'a Statement],
        answer: &'a Expr,
        holds: bool,
        growth: &mut Growth,
    ) -> Flow<()> {
        match self.deeper(|this| this.step(statements, answer, holds, growth)) {
            // A `given` may be there to keep what follows from a case in which it has no meaning.
            Err(Stop::Failed(error)) if !holds && !error.kind().is_limit() => {
                growth.end(None, false);
                Ok(())
            }
            followed => followed,
        }
    }

    fn step(
        &mut self,
        statements: &[&'a Statement],
        answer: &'a Expr,
        holds: bool,
        growth: &mut Growth,
    ) -> Flow<()> {
        let Some((statement, rest)) = statements.split_first() else {
            growth.end(Some(self.value(answer)?.into_case().value()), holds);
            return Ok(());
        };
        let (target, value) = match statement {
            Statement::Define(_) => return self.follow(rest, answer, holds, growth),
            Statement::Given(test) => {
                let [yes, _] = self.truth(test)?;
                return self.follow(rest, answer, holds && !yes.is_zero(), growth);
            }
            Statement::Let(target, value) => (target, value),
        };
        let want =
            if let Target::Name(name) = target { self.plan.analysis.usage.wants[*name] } else { Want::Total };
        let cases = if self.plan.analysis.rolls(value) {
            let branches = match self.outcomes_of_stage(value, want, growth) {
                // A hand that nothing reads need have no total.
                Err(Stop::Failed(error)) if !error.kind().is_limit() && self.is_unused(target) => {
                    self.outcomes_of_stage(value, Want::Hand, growth)
                }
                branches => branches,
            };
            let branches = branches.map_err(|stop| stop.at(value))?;
            branches.into_iter().map(|(case, branch)| (case, Some(branch))).collect()
        } else {
            vec![(
                self.wanted(value, if self.is_unused(target) { Want::Hand } else { want })?.into_case(),
                None,
            )]
        };
        let mut bound = Vec::new();
        for (case, branch) in cases {
            let bindings = match target {
                Target::Name(name) => [(*name, Spread::Sure(case))].into_iter().collect(),
                Target::Parts(_) => {
                    destructured(target, case.value()).map_err(|error| Stop::from(error).at(value))?
                }
            };
            bound.push((bindings, branch));
        }
        growth.waiting += bound.len();
        for (bindings, branch) in bound {
            let depth = growth.path.len();
            growth.waiting -= 1;
            growth.path.extend(branch);
            self.with_names(bindings, |this| this.follow(rest, answer, holds, growth))?;
            growth.path.truncate(depth);
        }
        Ok(())
    }

    fn is_unused(&self, target: &Target) -> bool {
        matches!(target, Target::Name(name) if self.plan.analysis.usage.is_unused(*name))
    }

    /// The outcomes of a stage, in order.
    fn outcomes_of_stage(
        &mut self,
        throw: &'a Expr,
        want: Want,
        growth: &Growth,
    ) -> Flow<Vec<(Case, Branch)>> {
        let is_past_counting = |error: &Error| {
            matches!(
                error.kind(),
                ErrorKind::NotExact | ErrorKind::TooManyHands { .. } | ErrorKind::TooManyOrders { .. }
            )
        };
        let listed = self.weighing_apart(|this| {
            let spread = this.wanted(throw, want)?;
            this.attempt(LISTING_WORK, |this| this.with_hands_listed(&spread))
        });
        let room = Tree::MOST_LEAVES - growth.leaves.len() - growth.waiting;
        let spread = match listed {
            Ok((Some(spread), ledger)) if spread.len() <= room && self.is_exact(&ledger) => spread,
            Err(Stop::Failed(error)) if !is_past_counting(&error) => return Err(error.into()),
            Ok(_) | Err(_) => return Err(growth.too_many()),
        };
        let mut outcomes = Vec::new();
        for (case, ways) in spread.pairs() {
            let chance = Fraction::of(ways.clone(), spread.all_ways().clone());
            outcomes.push((shown(&case)?, case, chance));
        }
        outcomes.sort_by(|a, b| a.0.cmp(&b.0));
        let branch = |(value, case, chance)| (case, Branch { value: answer::Value::of(&value), chance });
        Ok(outcomes.into_iter().map(branch).collect())
    }
}

/// A value, the one member of a hand, or the members of any other hand from the highest.
fn shown(case: &Case) -> Result<Value> {
    let Case::Hand(view) = case else { return Ok(case.value().clone()) };
    if view.size() > Some(MOST_MEMBERS) {
        return Err(ErrorKind::TooManyDice { limit: MOST_MEMBERS as u32 }.into());
    }
    let sets = view.known().into_iter().flat_map(super::hand::Hand::members);
    let mut members: Vec<Value> =
        sets.flat_map(|(value, copies)| vec![value.clone(); *copies as usize]).collect();
    members.sort_by(|a, b| b.cmp(a));
    Ok(if members.len() == 1 { members.remove(0) } else { Value::Tuple(members.into()) })
}
