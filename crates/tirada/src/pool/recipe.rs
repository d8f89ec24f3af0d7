//! A pool of dice with its modifiers, through to its total or its shape.
//!
//! Up to the last keep, a pool is one of several lineups (`lineups`). After it each die goes its own way, so what one
//! die ends up worth is a distribution (`actions`), and the total is a sum of those over the kept dice (`worth`).

use std::convert::identity;
use std::rc::Rc;

use super::actions::Action;
use super::lineups::Lineups;
use super::modifier::{Counting, Modifier};
use super::shapes::{self, Shape};
use super::worth;
use crate::accuracy::CutRisk;
use crate::budget::{Budget, Cost};
use crate::distribution::Distribution;
use crate::distribution::fair::{Dice, FairSum};
use crate::error::{ErrorKind, Result};
use crate::odds::{Mixture, Outcomes};

/// The least work of a duel between two lineups.
const DUEL_WORK: f64 = 2e4;

/// How far chains of explosions are followed, the risk run so far by stopping them there, and the budget.
pub(crate) struct Context<'a, 'b> {
    pub(crate) depth: usize,
    pub(crate) risk: CutRisk,
    pub(crate) budget: &'a mut Budget<'b>,
}

/// Which dice to throw and what to do with them. Every number in it is known.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Recipe {
    pub(crate) parts: Vec<Part>,
    /// They apply to the dice of all the parts, in order.
    pub(crate) modifiers: Vec<Modifier>,
    pub(crate) counting: Option<Counting>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum Part {
    Dice(u64, Die),
    /// The dice that another recipe leaves.
    Pool(Recipe),
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum Die {
    /// Kept as its sides, since a random number of sides makes many.
    Fair(u64),
    Any(Rc<Distribution>),
}

impl Die {
    pub(crate) fn faces(&self, budget: &mut Budget) -> Result<Rc<Distribution>> {
        Ok(match self {
            Self::Fair(sides) => Rc::new(FairSum::of(Dice::new(1, *sides)?).solve(budget)?),
            Self::Any(faces) => Rc::clone(faces),
        })
    }
}

impl Recipe {
    /// The sum of the dice, or their count.
    pub(crate) fn total(&self, context: &mut Context) -> Result<Distribution> {
        let Self { parts, modifiers, counting } = self.flattened();
        let ranked = modifiers.iter().rposition(Modifier::is_keep).map_or(0, |last| last + 1);
        if ranked == 0 && !matches!(parts[..], [Part::Dice(..)]) {
            // With nothing to rank, each part takes the modifiers by itself.
            return parts.into_iter().try_fold(Distribution::constant(0), |sum, part| {
                let (parts, inner) = match part {
                    Part::Dice(..) => (vec![part], Vec::new()),
                    Part::Pool(inner) => (inner.parts, inner.modifiers),
                };
                let alone = Self { parts, modifiers: [&inner[..], &modifiers].concat(), counting };
                sum.plus(&alone.total(context)?, context.budget)
            });
        }
        let mut lineups = Lineups::of(&parts, &modifiers[..ranked], context)?;
        let after_keeps = lineups.actions(&modifiers[ranked..], context)?;
        worth::total(&lineups, &after_keeps, counting, context)
    }

    /// With the modifiers that all its inner pools share moved outside, where a later keep can cut their work short.
    fn flattened(&self) -> Self {
        let inner = |part: &Part| if let Part::Pool(inner) = part { Some(inner.flattened()) } else { None };
        let Some(inner) = self.parts.iter().map(inner).collect::<Option<Vec<Self>>>() else {
            return self.clone();
        };
        let shared = &inner[0].modifiers;
        if shared.iter().any(Modifier::is_keep) || inner.iter().any(|pool| pool.modifiers != *shared) {
            return self.clone();
        }
        let modifiers = [&shared[..], &self.modifiers].concat();
        Self {
            parts: inner.into_iter().flat_map(|pool| pool.parts).collect(),
            modifiers,
            counting: self.counting,
        }
    }

    /// The modifier that causes [`ErrorKind::EveryFaceMatches`], counted from 0 with those of inner pools first.
    pub(crate) fn endless_modifier(&self, budget: &mut Budget) -> Option<usize> {
        let mut passed = 0;
        let error = self.fresh_rolls(&mut passed, budget).err()?;
        (*error.kind() == ErrorKind::EveryFaceMatches).then_some(passed)
    }

    /// A new roll of each of its dice after all its modifiers, which it counts.
    fn fresh_rolls(&self, passed: &mut usize, budget: &mut Budget) -> Result<Vec<Rc<Distribution>>> {
        let mut rolls = Vec::new();
        for part in &self.parts {
            match part {
                Part::Dice(_, die) => rolls.push(die.faces(budget)?),
                Part::Pool(inner) => rolls.extend(inner.fresh_rolls(passed, budget)?),
            }
        }
        for &modifier in &self.modifiers {
            rolls.iter_mut().try_for_each(|fresh| Action::new(modifier, fresh, budget).map(drop))?;
            *passed += 1;
        }
        Ok(rolls)
    }
}

/// A duel has two recipes, and any other shape one.
pub(crate) fn shape_of(shape: Shape, recipes: &[Recipe], context: &mut Context) -> Result<Distribution> {
    let lineups = |recipe: &Recipe| Lineups::of(&recipe.parts, &recipe.modifiers, context);
    let mut sides = recipes.iter().map(lineups).collect::<Result<Vec<_>>>()?;
    let (mut mixture, budget) = (Mixture::new(), &mut *context.budget);
    if shape == Shape::Duel {
        sides.iter_mut().try_for_each(|side| side.settle(budget))?;
        budget.admit(Cost::work(DUEL_WORK * sides[0].odds.len() as f64 * sides[1].odds.len() as f64))?;
    }
    for (lineup, ways) in sides[0].odds.pairs() {
        let (kinds, kept) = (sides[0].kinds(lineup), lineup.kept.clone());
        match shape {
            Shape::LargestSet => {
                mixture.add(ways, &shapes::largest_set(&kinds, kept, budget)?, identity, budget)?;
            }
            Shape::LongestStraight => {
                mixture.add(ways, &shapes::longest_straight(&kinds, kept, budget)?, identity, budget)?;
            }
            Shape::Duel => {
                for (rival, rival_ways) in sides[1].odds.pairs() {
                    let wins = shapes::duel(&kinds, &sides[1].kinds(rival), budget)?;
                    mixture.add(&(ways * rival_ways), &wins, identity, budget)?;
                }
            }
        }
    }
    Ok(mixture.into_odds().into())
}
