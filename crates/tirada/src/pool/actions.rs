//! What modifiers do to one die, and what it ends up worth.

use std::rc::Rc;

use dashu_int::UBig;
use dashu_int::ops::BitTest;

use super::modifier::{Counting, Explosion, Modifier, Point};
use crate::accuracy::Precision;
use crate::budget::{Budget, Cost};
use crate::distribution::{Comparison, Distribution, mix};
use crate::error::{ErrorKind, Result};

/// The work of copying one face of a die with its count.
const FACE_WORK: f64 = 60.0;

/// A modifier as it acts on one kind of die. `fresh` is a new roll of the die, as the rerolls, `min` and `max` before
/// this one make it.
#[derive(Clone)]
pub(crate) enum Action {
    Keep,
    Clamp(i64, i64),
    Reroll { point: Point, once: bool, fresh: Rc<Distribution> },
    Explode { explosion: Explosion, point: Point, fresh: Rc<Distribution> },
}

/// A die in two parts, each with its ways as its total.
pub(super) struct Split {
    pub(super) matching: Option<Distribution>,
    pub(super) other: Option<Distribution>,
}

impl Split {
    pub(super) fn of(die: &Distribution, point: Point) -> Self {
        Self {
            matching: die.filter(|face| point.matches(face)).ok(),
            other: die.filter(|face| !point.matches(face)).ok(),
        }
    }

    pub(super) fn ways(&self) -> [UBig; 2] {
        [&self.matching, &self.other]
            .map(|part| part.as_ref().map(|part| part.total().0.clone()).unwrap_or_default())
    }

    /// The mixture of what becomes of each part.
    fn mix(&self, parts: [Option<Distribution>; 2], budget: &mut Budget) -> Result<Distribution> {
        mix(self.ways().into_iter().zip(parts).filter_map(|(ways, part)| Some((ways, part?))), budget)
    }

    /// The sum of up to `rolls` rolls, which go on while they match. A roll that matches is worth `going_on`, and one
    /// that does not is worth `ending`.
    fn chain(
        &self,
        [going_on, ending]: &[Option<Distribution>; 2],
        rolls: usize,
        budget: &mut Budget,
    ) -> Result<Distribution> {
        let Some(going_on) = going_on.as_ref().filter(|_| rolls > 0) else {
            return Ok(ending.clone().filter(|_| rolls > 0).unwrap_or_else(|| Distribution::constant(0)));
        };
        if let Some(stride) = going_on.certain() {
            return self.even_chain(stride, ending.as_ref(), rolls, budget);
        }
        let (outcomes, bits) = (rolls as f64 * going_on.len() as f64, rolls as f64 * going_on.bits());
        budget.admit(Cost {
            outcomes,
            bytes: outcomes * bits / 8.0,
            work: FACE_WORK * outcomes * rolls as f64,
        })?;
        (0..rolls).try_fold(Distribution::constant(0), |chain, _| {
            self.mix([Some(going_on.plus(&chain, budget)?), ending.clone()], budget)
        })
    }

    /// [`Self::chain`] where every match is worth the same, as it usually is: k matches and then an end, or all matches.
    fn even_chain(
        &self,
        stride: i64,
        ending: Option<&Distribution>,
        rolls: usize,
        budget: &mut Budget,
    ) -> Result<Distribution> {
        let [goes_on, ends] = self.ways();
        // What an ending is worth may be counted over another total than the faces that it comes from.
        let scale = ending.map(|ending| &ending.total().0).filter(|&total| *total != ends);
        let (total, faces) = (&goes_on + &ends, ending.map_or(0, Distribution::len) as f64);
        let roll_bits = total.bit_len() as f64;
        let (outcomes, bits) = (rolls as f64 * faces + 1.0, rolls as f64 * roll_bits);
        let step = faces * FACE_WORK + (faces + 3.0) * Cost::of_product(bits, roll_bits);
        budget.admit(Cost { work: rolls as f64 * step, ..Cost::of_table(outcomes, 40.0, bits) })?;

        let worth = |matches: usize, last: i64| {
            let before = stride.checked_mul(matches as i64);
            before.and_then(|before| before.checked_add(last)).ok_or(ErrorKind::NumberTooLarge)
        };
        let all = total.pow(rolls) * scale.unwrap_or(&UBig::ONE);
        // The ways to match so many times, with every way for the later rolls to fall.
        let (mut reached, mut pairs) = (all.clone(), Vec::with_capacity(outcomes as usize));
        for matches in 0..rolls {
            reached /= &total;
            let ended = scale.map(|scale| &reached / scale * &ends);
            for (last, ways) in ending.iter().flat_map(|ending| ending.pairs()) {
                pairs.push((worth(matches, last)?, ways * ended.as_ref().unwrap_or(&reached)));
            }
            reached *= &goes_on;
            budget.spend(step)?;
        }
        pairs.push((worth(rolls, 0)?, reached));
        Ok(Distribution::from_pairs(pairs, all))
    }
}

/// A die that is rolled again and added whenever it shows its highest face, up to `most` more times.
pub(crate) fn compounded(die: &Distribution, most: usize, budget: &mut Budget) -> Result<Distribution> {
    let split = Split::of(die, Point(Comparison::Equal, die.max()));
    split.even_chain(die.max(), split.other.as_ref(), most.saturating_add(1), budget)
}

impl Action {
    /// What a modifier does to dice whose new rolls are `fresh`, which is left as a new roll after it.
    pub(crate) fn new(modifier: Modifier, fresh: &mut Rc<Distribution>, budget: &mut Budget) -> Result<Self> {
        let settled = |point: Option<Point>, usual: i64, may_end: bool| {
            let point = point.unwrap_or(Point(Comparison::Equal, usual));
            let is_endless = !may_end && fresh.pairs().all(|(face, _)| point.matches(face));
            if is_endless { Err(ErrorKind::EveryFaceMatches) } else { Ok(point) }
        };
        let action = match modifier {
            Modifier::Keep(..) => Self::Keep,
            Modifier::Min(least) => Self::Clamp(least, i64::MAX),
            Modifier::Max(most) => Self::Clamp(i64::MIN, most),
            Modifier::Reroll { once, point } => {
                Self::Reroll { point: settled(point, fresh.min(), once)?, once, fresh: Rc::clone(fresh) }
            }
            Modifier::Explode(explosion, point) => Self::Explode {
                explosion,
                point: settled(point, fresh.max(), explosion == Explosion::Once)?,
                fresh: Rc::clone(fresh),
            },
        };
        if matches!(action, Self::Clamp(..) | Self::Reroll { .. }) {
            *fresh = Rc::new(action.on(fresh, Precision::unrounded(0), budget)?);
        }
        Ok(action)
    }

    /// Whether it adds dice to the pool.
    pub(super) fn adds_dice(&self) -> bool {
        matches!(self, Self::Explode { explosion, .. } if explosion.adds_dice())
    }

    /// What becomes of a die under an action that adds no dice.
    pub(super) fn on(
        &self,
        die: &Distribution,
        precision: Precision,
        budget: &mut Budget,
    ) -> Result<Distribution> {
        budget.spend(2.0 * FACE_WORK * die.len() as f64)?;
        let after = match self {
            Self::Keep => return Ok(die.clone()),
            Self::Clamp(least, most) => return Ok(die.map(|face| face.clamp(*least, *most))),
            Self::Reroll { point, once, fresh } => {
                let split = Split::of(die, *point);
                let again = if *once { Some((**fresh).clone()) } else { Split::of(fresh, *point).other };
                split.mix([split.matching.as_ref().and(again), split.other.clone()], budget)?
            }
            Self::Explode { .. } => return self.exploded(die, precision, budget, &mut |part, _| Ok(part)),
        };
        Ok(after.reduced())
    }

    /// The sum of a die and the chain that it may start, where `worth` says what each roll counts for.
    fn exploded(
        &self,
        die: &Distribution,
        precision: Precision,
        budget: &mut Budget,
        worth: &mut dyn FnMut(Distribution, &mut Budget) -> Result<Distribution>,
    ) -> Result<Distribution> {
        let Self::Explode { explosion, point, fresh } = self else { return worth(die.clone(), budget) };
        let (first, extra) = (Split::of(die, *point), Split::of(fresh, *point));
        let mut worths =
            |split: &Split, less: i64, budget: &mut Budget| -> Result<[Option<Distribution>; 2]> {
                let mut part = |part: &Option<Distribution>| {
                    part.as_ref()
                        .map(|part| worth(part.checked_map(|face| face.checked_sub(less))?, budget))
                        .transpose()
                };
                Ok([part(&split.matching)?, part(&split.other)?])
            };
        let [mut started, plain] = worths(&first, 0, budget)?;
        if let Some(start) = &started {
            let (worths, rolls) =
                (worths(&extra, explosion.penalty(), budget)?, explosion.rolls(precision.depth));
            // A long chain is not cut at all, but followed until its tail is lost in the rounding.
            let is_long = precision.for_bits(rolls as f64 * fresh.log_total()).is_some();
            let endless = match &worths {
                [Some(going_on), Some(ending)] if is_long => {
                    precision.endless_chain([going_on, ending], &extra.ways(), budget)?
                }
                _ => None,
            };
            let chain = endless.map_or_else(|| extra.chain(&worths, rolls, budget), Ok)?;
            started = Some(start.plus(&chain, budget)?);
        }
        precision.shortened(first.mix([started, plain], budget)?.reduced(), budget)
    }
}

/// What a die is worth after some actions, with all the dice that it adds.
pub(super) fn worth(
    die: &Distribution,
    actions: &[Action],
    counting: Option<Counting>,
    precision: Precision,
    budget: &mut Budget,
) -> Result<Distribution> {
    match (actions, counting) {
        ([], None) => Ok(die.clone()),
        ([], Some(counting)) => Ok(die.map(|face| counting.score(face))),
        ([action, later @ ..], _) if action.adds_dice() => {
            action.exploded(die, precision, budget, &mut |part, budget| {
                worth(&part, later, counting, precision, budget)
            })
        }
        ([action, later @ ..], _) => {
            worth(&action.on(die, precision, budget)?, later, counting, precision, budget)
        }
    }
}
