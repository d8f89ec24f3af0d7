//! What modifiers do to one die, and what it ends up worth.

use std::rc::Rc;

use dashu_int::UBig;

use super::Step;
use crate::budget::{Budget, Cost};
use crate::dice::Distribution;
use crate::dice::combine::mix;
use crate::error::{ErrorKind, Result};
use crate::notation::syntax::{Comparison, Counting, Explosion, Modifier, Point};

/// A modifier as it acts on one kind of die. `fresh` is a new roll of the die, as the rerolls, `min` and `max` before
/// this one make it.
#[derive(Clone)]
pub(in crate::notation) enum Action {
    Keep,
    Clamp(i64, i64),
    Reroll { point: Point<i64>, once: bool, fresh: Rc<Distribution> },
    Explode { explosion: Explosion, point: Point<i64>, fresh: Rc<Distribution> },
}

/// An action for each step. `fresh` is left as a new roll after them all.
pub(in crate::notation) fn actions(
    fresh: &mut Rc<Distribution>,
    steps: &[Step],
    budget: &mut Budget,
) -> Result<Vec<Action>> {
    let mut actions = Vec::with_capacity(steps.len());
    for (step, span) in steps {
        let settled = |point: Option<Point<i64>>, usual: i64, may_end: bool| {
            let point = point.unwrap_or(Point(Comparison::Equal, usual));
            let is_endless = !may_end && fresh.pairs().all(|(face, _)| point.matches(face));
            if is_endless { Err(ErrorKind::EveryFaceMatches.at(span.clone())) } else { Ok(point) }
        };
        let action = match *step {
            Modifier::Keep(..) => Action::Keep,
            Modifier::Min(least) => Action::Clamp(least, i64::MAX),
            Modifier::Max(most) => Action::Clamp(i64::MIN, most),
            Modifier::Reroll { once, point } => {
                Action::Reroll { point: settled(point, fresh.min(), once)?, once, fresh: Rc::clone(fresh) }
            }
            Modifier::Explode(explosion, point) => Action::Explode {
                explosion,
                point: settled(point, fresh.max(), explosion == Explosion::Once)?,
                fresh: Rc::clone(fresh),
            },
        };
        if matches!(action, Action::Clamp(..) | Action::Reroll { .. }) {
            *fresh = Rc::new(action.on(fresh, 0, budget)?);
        }
        actions.push(action);
    }
    Ok(actions)
}

/// A die in two parts, each with its ways as its total.
pub(super) struct Split {
    pub(super) matching: Option<Distribution>,
    pub(super) other: Option<Distribution>,
}

impl Split {
    pub(super) fn of(die: &Distribution, point: Point<i64>) -> Self {
        Self {
            matching: die.given(|face| point.matches(face)),
            other: die.given(|face| !point.matches(face)),
        }
    }

    pub(super) fn ways(&self) -> [UBig; 2] {
        [&self.matching, &self.other]
            .map(|part| part.as_ref().map(|part| part.total().0.clone()).unwrap_or_default())
    }

    /// The mixture of what becomes of each part.
    fn mix(
        &self,
        matching: Option<Distribution>,
        other: Option<Distribution>,
        budget: &mut Budget,
    ) -> Result<Distribution> {
        mix(
            self.ways().into_iter().zip([matching, other]).filter_map(|(ways, part)| Some((ways, part?))),
            budget,
        )
    }
}

impl Action {
    /// Whether it adds dice to the pool.
    pub(super) fn adds_dice(&self) -> bool {
        matches!(self, Self::Explode { explosion, .. } if *explosion != Explosion::Compound)
    }

    /// What becomes of a die under an action that adds no dice.
    pub(super) fn on(&self, die: &Distribution, depth: usize, budget: &mut Budget) -> Result<Distribution> {
        budget.spend(100.0 * die.len() as f64)?;
        let after = match self {
            Self::Keep => return Ok(die.clone()),
            Self::Clamp(least, most) => return die.map(|face| Some(face.clamp(*least, *most))),
            Self::Reroll { point, once, fresh } => {
                let split = Split::of(die, *point);
                let again =
                    if *once { Some((**fresh).clone()) } else { fresh.given(|face| !point.matches(face)) };
                split.mix(split.matching.as_ref().and(again), split.other.clone(), budget)?
            }
            Self::Explode { .. } => return self.exploded(die, depth, budget, &mut |part, _| Ok(part)),
        };
        Ok(after.reduced())
    }

    /// The sum of a die and the chain that it may start, where `worth` says what each roll counts for.
    fn exploded(
        &self,
        die: &Distribution,
        depth: usize,
        budget: &mut Budget,
        worth: &mut dyn FnMut(Distribution, &mut Budget) -> Result<Distribution>,
    ) -> Result<Distribution> {
        let Self::Explode { explosion, point, fresh } = self else { return worth(die.clone(), budget) };
        let (first, extra) = (Split::of(die, *point), Split::of(fresh, *point));
        let mut parts = |split: &Split,
                         less: i64,
                         budget: &mut Budget|
         -> Result<[Option<Distribution>; 2]> {
            let mut part = |part: &Option<Distribution>| {
                part.as_ref().map(|part| worth(part.map(|face| face.checked_sub(less))?, budget)).transpose()
            };
            Ok([part(&split.matching)?, part(&split.other)?])
        };
        let [mut started, plain] = parts(&first, 0, budget)?;
        if let Some(start) = &started {
            let [going_on, ending] = parts(&extra, (*explosion == Explosion::Penetrate).into(), budget)?;
            let rolls = if *explosion == Explosion::Once { 1 } else { depth };
            let outcomes = rolls as f64 * going_on.as_ref().map_or(0.0, |part| part.len() as f64);
            budget.admit(Cost {
                outcomes,
                bytes: outcomes * rolls as f64 * fresh.bits() / 8.0,
                work: 50.0 * outcomes * rolls as f64,
            })?;
            let mut chain = Distribution::constant(0);
            for _ in 0..rolls {
                let longer = going_on.as_ref().map(|part| part.plus(&chain, budget)).transpose()?;
                chain = extra.mix(longer, ending.clone(), budget)?;
            }
            started = Some(start.plus(&chain, budget)?);
        }
        Ok(first.mix(started, plain, budget)?.reduced())
    }
}

/// What a die is worth after some actions, with all the dice that it adds.
pub(super) fn worth(
    die: &Distribution,
    actions: &[Action],
    count: Option<Counting<i64>>,
    depth: usize,
    budget: &mut Budget,
) -> Result<Distribution> {
    match (actions, count) {
        ([], None) => Ok(die.clone()),
        ([], Some(count)) => die.map(|face| Some(count.score(face))),
        ([action, later @ ..], _) if action.adds_dice() => {
            action.exploded(die, depth, budget, &mut |part, budget| worth(&part, later, count, depth, budget))
        }
        ([action, later @ ..], _) => worth(&action.on(die, depth, budget)?, later, count, depth, budget),
    }
}
