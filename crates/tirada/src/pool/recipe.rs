//! A pool of dice with its modifiers, through to its total or its shape.
//!
//! Up to the last keep, a pool is one of several lineups (`lineups`). After it each die goes its own way, so what one
//! die ends up worth is a distribution (`actions`), and the total is a sum of those over the kept dice (`worth`).

use std::convert::identity;
use std::ops::Range;
use std::rc::Rc;

use dashu_int::UBig;
use dashu_ratio::RBig;

use super::actions::{Action, Split};
use super::kind::{Kind, sorted_rolls};
use super::lineups::{Lineups, likely};
use super::modifier::{Counting, Explosion, Keep, Modifier};
use super::shapes::{self, Shape};
use super::worth;
use crate::accuracy::{CutRisk, Precision};
use crate::budget::{Budget, Cost, Footprint};
use crate::distribution::Distribution;
use crate::distribution::fair::{Dice, FairSum};
use crate::error::{Error, Result};
use crate::exact::Fraction;
use crate::odds::{Mixture, Outcomes, Pairing, crossed};

/// The least work of a duel between two lineups.
const DUEL_WORK: f64 = 2e4;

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

impl Footprint for Recipe {
    fn heap_bytes(&self) -> f64 {
        self.parts.heap_bytes() + size_of_val(&self.modifiers[..]) as f64
    }
}

/// The faces of a die are shared by many recipes, and are divided among them.
impl Footprint for Part {
    fn heap_bytes(&self) -> f64 {
        match self {
            Self::Dice(_, Die::Fair(_)) => 0.0,
            Self::Dice(_, Die::Any(faces)) => faces.bytes() / Rc::strong_count(faces) as f64,
            Self::Pool(inner) => inner.heap_bytes(),
        }
    }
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
    /// The sum of the dice, or their count, within one slack.
    pub(crate) fn total(&self, precision: Precision, budget: &mut Budget) -> Result<Distribution> {
        let Self { parts, modifiers, counting } = self.flattened();
        let precision = self.for_each_die(precision);
        let ranked = modifiers.iter().rposition(Modifier::is_keep).map_or(0, |last| last + 1);
        if ranked == 0 && !matches!(parts[..], [Part::Dice(..)]) {
            // With nothing to rank, each part takes the modifiers by itself.
            return parts.into_iter().try_fold(Distribution::constant(0), |sum, part| {
                let (parts, inner) = match part {
                    Part::Dice(..) => (vec![part], Vec::new()),
                    Part::Pool(inner) => (inner.parts, inner.modifiers),
                };
                let alone = Self { parts, modifiers: [&inner[..], &modifiers].concat(), counting };
                precision.shortened(sum.plus(&alone.total(precision, budget)?, budget)?, budget)
            });
        }
        let mut lineups = Lineups::of(&parts, &modifiers[..ranked], precision, budget)?;
        let after_keeps = lineups.actions(&modifiers[ranked..], budget)?;
        worth::total(&lineups, &after_keeps, counting, precision, budget)
    }

    /// Shares the slack among every step on every die, and on every die that an earlier explosion may have added.
    fn for_each_die(&self, precision: Precision) -> Precision {
        if precision.fineness.is_none() {
            return precision;
        }
        let (dice, steps, explosions) = self.measures();
        precision.finer((dice * steps + 4.0) * (precision.depth as f64 + 1.0).powi((explosions - 1).max(0)))
    }

    /// Its dice, and the most modifiers and explosions that any of them has.
    fn measures(&self) -> (f64, f64, i32) {
        let own =
            self.modifiers.iter().filter(|modifier| matches!(modifier, Modifier::Explode(..))).count() as i32;
        let (dice, steps, explosions) =
            self.parts.iter().fold((0.0, 0.0, 0), |(dice, steps, explosions), part| {
                let inner = match part {
                    Part::Dice(count, _) => (*count as f64, 1.0, 0),
                    Part::Pool(inner) => inner.measures(),
                };
                (dice + inner.0, inner.1.max(steps), inner.2.max(explosions))
            });
        (dice, steps + self.modifiers.len() as f64, explosions + own)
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

    /// Each lineup that it can turn into, as its kinds of dice and the ranks that are kept, with its ways, within one slack.
    pub(crate) fn lineups(&self, precision: Precision, budget: &mut Budget) -> Result<Vec<Thrown>> {
        let lineups = Lineups::of(&self.parts, &self.modifiers, self.for_each_die(precision), budget)?;
        Ok(lineups
            .odds
            .pairs()
            .map(|(lineup, ways)| (lineups.kinds(lineup), lineup.kept.clone(), ways.clone()))
            .collect())
    }

    /// How many dice it leaves, if that is always the same.
    pub(crate) fn size(&self) -> Option<u64> {
        let thrown = self.parts.iter().try_fold(0u64, |size, part| match part {
            Part::Dice(count, _) => size.checked_add(*count),
            Part::Pool(inner) => size.checked_add(inner.size()?),
        });
        self.modifiers.iter().try_fold(thrown?, |size, modifier| match *modifier {
            Modifier::Keep(keep, number) => {
                Some(keep.of_many(size, number as u64)).map(|kept| kept.end - kept.start)
            }
            Modifier::Explode(explosion, _) => (!explosion.adds_dice()).then_some(size),
            Modifier::Reroll { .. } | Modifier::Min(_) | Modifier::Max(_) => Some(size),
        })
    }

    /// Its inner pools, if it only joins and keeps them, and its lineups would list too many of the hands that they keep.
    pub(crate) fn inner_pools_to_walk(&self) -> Option<Vec<&Self>> {
        const MOST_LISTED: f64 = 500.0;
        // The middle of a hand has no place in the walk until its size is known.
        let is_plain_keep = |modifier: &Modifier| match modifier {
            Modifier::Keep(Keep::Middle, _) => !self.has_modifier(Modifier::adds_dice),
            Modifier::Keep(..) => true,
            Modifier::Reroll { .. } | Modifier::Explode(..) | Modifier::Min(_) | Modifier::Max(_) => false,
        };
        let inner =
            self.parts.iter().map(|part| if let Part::Pool(inner) = part { Some(inner) } else { None });
        let inner: Vec<&Self> =
            inner.collect::<Option<_>>().filter(|_| self.modifiers.iter().all(is_plain_keep))?;
        let listed: f64 = inner
            .iter()
            .filter(|pool| pool.has_modifier(Modifier::is_keep))
            .map(|pool| pool.hands())
            .product();
        (listed > MOST_LISTED && inner.len() > 1).then_some(inner)
    }

    /// Whether the joint walk is the quicker way to its total.
    pub(crate) fn is_ranked_by_the_walk(&self) -> bool {
        !self.modifiers.is_empty() && self.inner_pools_to_walk().is_some()
    }

    /// Roughly how many different hands it can leave.
    fn hands(&self) -> f64 {
        fn faces(recipe: &Recipe) -> usize {
            let of_part = |part: &Part| match part {
                Part::Dice(_, Die::Fair(sides)) => (*sides).min(1 << 20) as usize,
                Part::Dice(_, Die::Any(die)) => die.len(),
                Part::Pool(inner) => faces(inner),
            };
            recipe.parts.iter().map(of_part).max().unwrap_or(1)
        }
        let rolls = if self.has_modifier(Modifier::compounds) { 12 } else { 1 };
        let dice = self.modifiers.iter().fold(self.measures().0 as u64, |dice, modifier| match *modifier {
            Modifier::Keep(keep, number) => {
                let kept = keep.of_many(dice, number as u64);
                kept.end - kept.start
            }
            Modifier::Explode(..) | Modifier::Reroll { .. } | Modifier::Min(_) | Modifier::Max(_) => dice,
        });
        sorted_rolls(dice.min(1000) as usize, faces(self) * rolls)
    }

    /// Whether any of its dice, at any level, have a modifier that passes a test.
    pub(crate) fn has_modifier(&self, test: fn(&Modifier) -> bool) -> bool {
        self.modifiers.iter().any(test)
            || self.parts.iter().any(|part| matches!(part, Part::Pool(inner) if inner.has_modifier(test)))
    }

    /// The risk that one of its chains of explosions is cut short.
    ///
    /// An error comes with the modifier that caused it, counted from 0 with those of inner pools first.
    pub(crate) fn risk(&self, budget: &mut Budget) -> Result<CutRisk, (Error, usize)> {
        let (mut risk, mut passed) = (CutRisk::default(), 0);
        if self.has_modifier(|modifier| matches!(modifier, Modifier::Reroll { .. } | Modifier::Explode(..))) {
            self.lots(&mut risk, &mut passed, budget).map_err(|error| (error, passed))?;
        }
        Ok(risk)
    }

    /// Follows each lot of dice through the modifiers, which it counts.
    fn lots(&self, risk: &mut CutRisk, passed: &mut usize, budget: &mut Budget) -> Result<Vec<Lot>> {
        let mut lots = Vec::new();
        for part in &self.parts {
            match part {
                Part::Dice(count, die) => {
                    lots.push(Lot { fresh: die.faces(budget)?, dice: (*count).into(), is_plain: true });
                }
                Part::Pool(inner) => lots.extend(inner.lots(risk, passed, budget)?),
            }
        }
        for &modifier in &self.modifiers {
            lots.iter_mut().try_for_each(|lot| lot.take(modifier, risk, budget))?;
            *passed += 1;
        }
        Ok(lots)
    }
}

/// Some kinds of dice, the ranks of them that are kept, and the ways to come to that.
pub(crate) type Thrown = (Vec<Kind>, Range<usize>, UBig);

/// Some of a recipe's dice that began alike.
struct Lot {
    fresh: Rc<Distribution>,
    /// An upper bound on their mean number.
    dice: RBig,
    /// Whether they are, but for keeps, fresh rolls.
    is_plain: bool,
}

impl Lot {
    /// Adds the chains that a modifier may start to the risk.
    fn take(&mut self, modifier: Modifier, risk: &mut CutRisk, budget: &mut Budget) -> Result<()> {
        let Action::Explode { explosion, point, fresh } = Action::new(modifier, &mut self.fresh, budget)?
        else {
            return Ok(());
        };
        let [matching, _] = Split::of(&fresh, point).ways();
        let going_on = Fraction::of(matching, fresh.total().0.clone()).0;
        let chains = if self.is_plain { &self.dice * &going_on } else { self.dice.clone() };
        self.is_plain = false;
        match explosion {
            Explosion::Once => self.dice += chains,
            Explosion::Compound | Explosion::CompoundPenetrate => risk.start(chains, going_on),
            Explosion::Separate | Explosion::Penetrate => {
                self.dice += &chains / (RBig::ONE - &going_on);
                risk.start(chains, going_on);
            }
        }
        Ok(())
    }
}

/// A duel has two recipes, and any other shape one.
pub(crate) fn shape_of(
    shape: Shape,
    recipes: &[Recipe],
    precision: Precision,
    budget: &mut Budget,
) -> Result<Distribution> {
    let lineups = |recipe: &Recipe| {
        Lineups::of(&recipe.parts, &recipe.modifiers, recipe.for_each_die(precision), budget)
    };
    let sides = recipes.iter().map(lineups).collect::<Result<Vec<_>>>()?;
    let [ours, theirs] = &sides[..] else {
        let measure = if shape == Shape::LargestSet { shapes::largest_set } else { shapes::longest_straight };
        let mut mixture = Mixture::new();
        for (lineup, ways) in sides[0].odds.pairs() {
            mixture.add(
                ways,
                &measure(&sides[0].kinds(lineup), lineup.kept.clone(), budget)?,
                identity,
                budget,
            )?;
        }
        return Ok(mixture.into_odds().into());
    };
    let pairs =
        crossed(&ours.odds, &theirs.odds, Pairing::UNKNOWN, |ours, theirs| Ok((ours, theirs)), budget)?;
    let (pairs, mut mixture) = (likely(pairs, precision, budget), Mixture::new());
    budget.admit(Cost::work(DUEL_WORK * pairs.len() as f64))?;
    for ((one, other), ways) in pairs.pairs() {
        let wins = shapes::duel((&ours.kinds(one), &one.kept), (&theirs.kinds(other), &other.kept), budget)?;
        mixture.add(ways, &wins, identity, budget)?;
    }
    Ok(mixture.into_odds().into())
}
