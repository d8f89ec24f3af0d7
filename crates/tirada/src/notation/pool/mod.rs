//! A pool whose counts and sides are settled, through its modifiers to its total or its shape.
//!
//! Up to the last keep, a pool is a mixture of hands (`hands`). After it each die goes its own way, so what one die
//! ends up worth is a distribution (`chains`), and the total is a sum of those over the kept dice.

mod chains;
mod hands;
mod scoring;

use std::ops::Range;
use std::rc::Rc;

use dashu_int::UBig;

use super::hazard::Hazards;
use super::syntax::{Counting, Faces, Modifier, Shape};
use crate::budget::{Budget, Cost};
use crate::dice::combine::Mixture;
use crate::dice::fair::{Dice, FairSum};
use crate::dice::{Distribution, shapes};
use crate::draw::Weights;
use crate::error::Result;
use crate::exact::Fraction;
pub(super) use chains::{Action, actions};
use hands::Hands;

pub(super) struct Context<'a, 'b> {
    pub(super) depth: usize,
    pub(super) hazards: Hazards,
    pub(super) budget: &'a mut Budget<'b>,
}

pub(super) type Step = (Modifier<i64>, Range<usize>);

#[derive(Clone)]
pub(super) struct Fixed {
    pub(super) parts: Vec<Part>,
    pub(super) steps: Vec<Step>,
    pub(super) count: Option<Counting<i64>>,
}

#[derive(Clone)]
pub(super) enum Part {
    Dice(u64, Die),
    Pool(Fixed),
}

#[derive(Clone)]
pub(super) enum Die {
    /// Kept as its sides, since a random number of sides makes many.
    Fair(u64),
    Any(Rc<Distribution>),
}

impl Fixed {
    /// With the modifiers that all its inner pools share moved outside, where a later keep can cut their work short.
    fn flattened(&self) -> Self {
        let inner = |part: &Part| if let Part::Pool(inner) = part { Some(inner.flattened()) } else { None };
        let Some(inner) = self.parts.iter().map(inner).collect::<Option<Vec<Self>>>() else {
            return self.clone();
        };
        let steps = |pool: &Self| pool.steps.iter().map(|(step, _)| step.clone()).collect::<Vec<_>>();
        let ranks = inner[0].steps.iter().any(|(step, _)| matches!(step, Modifier::Keep(..)));
        if ranks || inner.iter().any(|pool| steps(pool) != steps(&inner[0])) {
            return self.clone();
        }
        let steps = [&inner[0].steps[..], &self.steps].concat();
        Self { parts: inner.into_iter().flat_map(|pool| pool.parts).collect(), steps, count: self.count }
    }
}

impl Die {
    pub(super) fn faces(&self, budget: &mut Budget) -> Result<Rc<Distribution>> {
        Ok(match self {
            Self::Fair(sides) => Rc::new(FairSum::of(Dice::new(1, *sides)?).solve(budget)?),
            Self::Any(faces) => Rc::clone(faces),
        })
    }
}

/// A die that is not given by its number of sides.
pub(super) fn listed(faces: &Faces, budget: &mut Budget) -> Result<Distribution> {
    let runs = match faces {
        Faces::Listed(runs) => &runs[..],
        Faces::Coin => &[(0, 1, Fraction::from(1))],
        _ => &[(-1, 1, Fraction::from(1))],
    };
    let outcomes = runs.iter().map(|&(low, high, _)| high.abs_diff(low) as f64 + 1.0).sum();
    budget.admit(Cost { outcomes, bytes: 64.0 * outcomes, work: 50.0 * outcomes })?;
    let weights = Weights::new_within(&runs.iter().map(|run| run.2.clone()).collect::<Vec<_>>(), budget)?;
    let pairs = runs
        .iter()
        .zip(weights.lowest_terms())
        .flat_map(|(&(low, high, _), ways)| (low..=high).map(move |face| (face, ways.0.clone())));
    let pairs: Vec<(i64, UBig)> = pairs.collect();
    let total = pairs.iter().map(|(_, ways)| ways).sum();
    Ok(Distribution::from_pairs(pairs, total))
}

/// The sum of the pool's dice, or its count.
pub(super) fn total(pool: &Fixed, context: &mut Context) -> Result<Distribution> {
    let pool = &pool.flattened();
    let ranked = pool
        .steps
        .iter()
        .rposition(|(step, _)| matches!(step, Modifier::Keep(..)))
        .map_or(0, |last| last + 1);
    if ranked == 0 && !matches!(pool.parts[..], [Part::Dice(..)]) {
        // With nothing to rank, each part takes the modifiers by itself.
        return pool.parts.iter().try_fold(Distribution::constant(0), |sum, part| {
            let alone = match part {
                Part::Dice(..) => {
                    Fixed { parts: vec![part.clone()], steps: pool.steps.clone(), count: pool.count }
                }
                Part::Pool(inner) => Fixed {
                    parts: inner.parts.clone(),
                    steps: [&inner.steps[..], &pool.steps].concat(),
                    count: pool.count,
                },
            };
            sum.plus(&total(&alone, context)?, context.budget)
        });
    }
    let mut hands = Hands::of(&pool.parts, &pool.steps[..ranked], context)?;
    let tails = hands.prepare(&pool.steps[ranked..], context)?;
    scoring::total(&hands, &tails, pool.count, context)
}

pub(super) fn shape(shape: Shape, pools: &[Fixed], context: &mut Context) -> Result<Distribution> {
    let mut sides =
        pools.iter().map(|pool| Hands::of(&pool.parts, &pool.steps, context)).collect::<Result<Vec<_>>>()?;
    let (mut mixture, budget) = (Mixture::new(), &mut *context.budget);
    if shape == Shape::Duel {
        sides.iter_mut().try_for_each(|side| side.settle(budget))?;
        budget.admit(Cost::work(2e4 * sides[0].hands.len() as f64 * sides[1].hands.len() as f64))?;
    }
    for (hand, ways) in &sides[0].hands {
        let kinds = sides[0].kinds(hand);
        match shape {
            Shape::LargestSet => {
                mixture.add(ways, &shapes::largest_set(&kinds, hand.kept.clone(), budget)?, budget)?;
            }
            Shape::LongestStraight => {
                mixture.add(ways, &shapes::longest_straight(&kinds, hand.kept.clone(), budget)?, budget)?;
            }
            Shape::Duel => {
                for (rival, rival_ways) in &sides[1].hands {
                    mixture.add(
                        &(ways * rival_ways),
                        &shapes::duel(&kinds, &sides[1].kinds(rival), budget)?,
                        budget,
                    )?;
                }
            }
        }
    }
    Ok(mixture.finish().unwrap_or_else(|| Distribution::constant(0)))
}
