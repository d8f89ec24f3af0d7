//! What is exactly true of a pool whose chains of explosions are never cut.

use std::rc::Rc;

use dashu_int::UBig;
use dashu_ratio::RBig;

use super::actions::{Action, Split};
use super::modifier::{Counting, Explosion, Keep, Modifier};
use super::recipe::{Die, Part, Recipe};
use crate::accuracy::Precision;
use crate::accuracy::figures::{Figures, Reach};
use crate::budget::{Budget, Cost};
use crate::distribution::{Distribution, mix};
use crate::error::Result;
use crate::exact::Fraction;

const FIRST_ROLL: Precision = Precision::unrounded(0);

/// Some dice that began alike, with all that is done to them.
struct Lot {
    count: u64,
    /// As it is just before it explodes, if it does.
    die: Distribution,
    chain: Option<Chain>,
}

struct Chain {
    is_compound: bool,
    first: Split,
    /// The extra rolls, less any penalty.
    extra: Split,
}

/// Lots of dice that each explode once at most, and the keeps that rank them all afterwards.
struct Plain {
    lots: Vec<Lot>,
    keeps: Vec<(Keep, u64)>,
    counting: Option<Counting>,
}

impl Recipe {
    /// The true mean and variance where no dice are ranked, and the true ends.
    pub(crate) fn figures(&self, budget: &mut Budget) -> Result<Figures> {
        if let ([Part::Dice(count, Die::Fair(sides))], [], None) =
            (&self.parts[..], &self.modifiers[..], self.counting)
        {
            return Ok(Figures::fair_die(*sides).repeated(&Figures::constant((*count).into())));
        }
        let Some(plain) = Plain::of(self, budget)? else { return Ok(Figures::default()) };
        let mut each = Vec::new();
        for lot in &plain.lots {
            each.push((lot.figures(plain.counting, budget)?, lot.count));
        }
        if plain.keeps.is_empty() {
            let add = |sum: Figures, (die, count): &(Figures, u64)| {
                sum.plus(&die.repeated(&Figures::constant((*count).into())))
            };
            return Ok(each.iter().fold(Figures::whole(0), add));
        } else if plain.lots.iter().all(|lot| lot.chain.as_ref().is_none_or(|chain| chain.is_compound)) {
            return Ok(if plain.counting.is_none() {
                ranked_ends(&each, &plain.keeps)
            } else {
                Figures::default()
            });
        }
        Ok(plain.ends_of_extra_dice().unwrap_or_default())
    }

    /// The exact odds of its total with everything from `top` up as `top`, if its explosions only raise it.
    pub(crate) fn capped(&self, top: i64, budget: &mut Budget) -> Result<Option<Distribution>> {
        let Some(plain) = Plain::of(self, budget)? else { return Ok(None) };
        let cap = |odds: &Distribution| odds.map(|value| value.min(top));
        if !plain.keeps.is_empty() {
            let depth = plain.depth_for(top);
            return depth.map(|depth| Ok(cap(&self.total(Precision::unrounded(depth), budget)?))).transpose();
        }
        let lows = plain
            .lots
            .iter()
            .map(|lot| Ok(lot.figures(plain.counting, budget)?.min.and_then(|min| min.whole())));
        let Some(lows) = lows.collect::<Result<Option<Vec<i64>>>>()? else { return Ok(None) };
        // Each die is counted from its least worth, so that none can bring a sum back under the cap.
        let least: i128 =
            plain.lots.iter().zip(&lows).map(|(lot, &low)| i128::from(lot.count) * i128::from(low)).sum();
        let (Ok(least), Ok(room)) = (i32::try_from(least), i32::try_from((i128::from(top) - least).max(0)))
        else {
            return Ok(None);
        };
        let add = |a: &Distribution, b: &Distribution, budget: &mut Budget| -> Result<Distribution> {
            let sum = a.plus(b, budget)?;
            budget.spend(sum.bytes() + sum.bits().powi(2) / 100.0)?;
            Ok(sum.map(|value| value.min(room.into())).reduced())
        };
        let mut sum = Distribution::constant(0);
        for (lot, low) in plain.lots.iter().zip(lows) {
            let Some(die) = lot.capped(low + i64::from(room), plain.counting, budget)? else {
                return Ok(None);
            };
            let (die, mut dice) = (die.shifted(-low), Distribution::constant(0));
            let bits = die.bits() + lot.count as f64 * lot.die.log_total();
            let width = f64::from(room).min(lot.count as f64 * die.span());
            budget.admit(Cost::work(
                f64::from(lot.count.ilog2()) * Cost::of_product(2.0 * width * bits, 2.0 * width * bits),
            ))?;
            for bit in (0..=lot.count.ilog2()).rev() {
                dice = add(&dice, &dice, budget)?;
                if lot.count >> bit & 1 == 1 {
                    dice = add(&dice, &die, budget)?;
                }
            }
            sum = add(&sum, &dice, budget)?;
        }
        Ok(Some(cap(&sum.shifted(least.into()))))
    }
}

/// The ends of what some keeps leave of a fixed number of separate rolls, each with its figures and its count.
pub(crate) fn ranked_ends(rolls: &[(Figures, u64)], keeps: &[(Keep, u64)]) -> Figures {
    let size = rolls.iter().fold(0u64, |size, (_, count)| size.saturating_add(*count));
    let kept = keeps.iter().fold(0..size, |ranks, &(keep, number)| {
        let kept = keep.of_many(ranks.end - ranks.start, number);
        ranks.start + kept.start..ranks.start + kept.end
    });
    let end = |end: fn(&Figures) -> Option<Reach>| {
        let mut ends: Vec<(Reach, u64)> =
            rolls.iter().map(|(roll, count)| Some((end(roll)?, *count))).collect::<Option<_>>()?;
        ends.sort_by(|a, b| b.cmp(a));
        let (mut rank, mut sum, mut endless) = (0u64, RBig::ZERO, None);
        for (end, count) in ends {
            let copies = rank.saturating_add(count).min(kept.end).saturating_sub(rank.max(kept.start));
            rank = rank.saturating_add(count);
            match end {
                Reach::At(number) => sum += number * RBig::from(copies),
                Reach::Down | Reach::Up if copies > 0 => endless = Some(end),
                Reach::Down | Reach::Up => {}
            }
        }
        Some(endless.unwrap_or(Reach::At(sum)))
    };
    Figures {
        min: end(|roll| roll.min.clone()),
        max: end(|roll| roll.max.clone()),
        may_be_fractional: false,
        ..Figures::default()
    }
}

impl Plain {
    fn of(recipe: &Recipe, budget: &mut Budget) -> Result<Option<Self>> {
        let ranked = recipe.modifiers.iter().position(Modifier::is_keep).unwrap_or(recipe.modifiers.len());
        let keep = |modifier: &Modifier| {
            if let Modifier::Keep(keep, number) = *modifier { Some((keep, number as u64)) } else { None }
        };
        let Some(keeps) = recipe.modifiers[ranked..].iter().map(keep).collect() else { return Ok(None) };
        let mut plain = Self { lots: Vec::new(), keeps, counting: recipe.counting };
        let mut waiting: Vec<(&Part, Vec<Modifier>)> =
            recipe.parts.iter().map(|part| (part, recipe.modifiers[..ranked].to_vec())).collect();
        while let Some((part, modifiers)) = waiting.pop() {
            match part {
                Part::Pool(inner) => waiting.extend(
                    inner.parts.iter().map(|part| (part, [&inner.modifiers[..], &modifiers].concat())),
                ),
                Part::Dice(0, _) => {}
                Part::Dice(count, die) => match Lot::of(*count, die.faces(budget)?, &modifiers, budget)? {
                    Some(lot) => plain.lots.push(lot),
                    None => return Ok(None),
                },
            }
        }
        Ok(Some(plain))
    }

    /// A depth at which a cut can change nothing under `top`: a pool with a cut chain is past it already.
    fn depth_for(&self, top: i64) -> Option<usize> {
        let mut depth = 0;
        for chain in self.lots.iter().filter_map(|lot| lot.chain.as_ref()) {
            let (going_on, ending) = (chain.extra.matching.as_ref()?, chain.extra.other.as_ref()?);
            if going_on.min() < 1 || ending.min() < 0 || self.lots.iter().any(|lot| lot.die.min() < 0) {
                return None;
            }
            let rolls = |past: i64| past.max(0) as u64 / going_on.min() as u64 + 1;
            let highest = self.lots.iter().map(|lot| lot.die.max()).max()?;
            depth = depth.max(match (&self.keeps[..], self.counting) {
                (_, None) if chain.is_compound => rolls(top),
                (_, Some(counting)) if chain.is_compound => rolls(last_point(counting)?),
                // That many dice on the highest face leave no room for another.
                (&[(Keep::Highest, kept)], _) if going_on.certain() == Some(highest) => kept,
                (&[(Keep::Highest, kept)], None) if rolls(top - 1) <= kept => kept,
                (&[(Keep::DropLowest, dropped)], None) => rolls(top) + dropped,
                _ => return None,
            });
        }
        usize::try_from(depth).ok().filter(|&depth| depth <= 10_000)
    }

    /// For one lot whose extra rolls are dice of their own, which explodes on its highest face and not its lowest.
    fn ends_of_extra_dice(&self) -> Option<Figures> {
        let ([Lot { count, die, chain: Some(chain) }], None) = (&self.lots[..], self.counting) else {
            return None;
        };
        let (low, high) = (chain.first.other.as_ref()?.min(), chain.extra.matching.as_ref()?.max());
        (low == die.min() && low >= 0 && high == die.max() && chain.first.matching.is_some()).then_some(())?;
        let dice = |count: u64, face: i64| Some(Reach::At(RBig::from(count) * RBig::from(face)));
        let (min, max) = match self.keeps[..] {
            [(Keep::Highest, kept)] => (dice(kept.min(*count), low), dice(kept, high)),
            [(Keep::Lowest, kept)] => (dice(kept.min(*count), low), None),
            [(Keep::DropLowest | Keep::DropHighest, dropped)] => {
                (dice(count.saturating_sub(dropped), low), Some(Reach::Up))
            }
            _ => return None,
        };
        Some(Figures { min, max, may_be_fractional: false, ..Figures::default() })
    }
}

/// A count treats all faces above this one alike.
fn last_point(counting: Counting) -> Option<i64> {
    let Counting::Successes { hit, miss } = counting else { return None };
    Some(miss.map_or(hit.1, |miss| miss.1.max(hit.1))).filter(|point| point.abs() < 1 << 40)
}

impl Lot {
    /// `None` unless an endless explosion is the last of its modifiers, and no keep comes before.
    fn of(
        count: u64,
        mut fresh: Rc<Distribution>,
        modifiers: &[Modifier],
        budget: &mut Budget,
    ) -> Result<Option<Self>> {
        let mut lot = Self { count, die: (*fresh).clone(), chain: None };
        for &modifier in modifiers {
            match Action::new(modifier, &mut fresh, budget)? {
                _ if lot.chain.is_some() => return Ok(None),
                Action::Keep | Action::Explode { explosion: Explosion::Once, .. } => return Ok(None),
                Action::Explode { explosion, point, fresh } => {
                    let Split { matching, other } = Split::of(&fresh, point);
                    let less = |part: Option<Distribution>| {
                        part.map(|part| part.checked_map(|face| face.checked_sub(explosion.penalty())))
                            .transpose()
                    };
                    let (first, extra) = (
                        Split::of(&lot.die, point),
                        Split { matching: less(matching)?, other: less(other)? },
                    );
                    lot.chain = first.matching.is_some().then(|| Chain {
                        is_compound: !explosion.adds_dice(),
                        first,
                        extra,
                    });
                }
                action @ (Action::Clamp(..) | Action::Reroll { .. }) => {
                    lot.die = action.on(&lot.die, FIRST_ROLL, budget)?;
                }
            }
        }
        Ok(Some(lot))
    }

    /// Of one die, with all that it adds.
    fn figures(&self, counting: Option<Counting>, budget: &mut Budget) -> Result<Figures> {
        let worth = |die: &Distribution| Figures::of(&scored(die, counting));
        let Some(Chain { is_compound, first, extra }) = &self.chain else { return Ok(worth(&self.die)) };
        if *is_compound && counting.is_some() {
            return Ok(self.capped(1, counting, budget)?.map(|die| Figures::of(&die)).unwrap_or_default());
        }
        let chance = |split: &Split| {
            let [matching, other] = split.ways();
            Fraction::of(matching.clone(), matching + other).0
        };
        let mut started = Figures::whole(0);
        for part in [&first.matching, &extra.other].into_iter().flatten() {
            started = started.plus(&worth(part));
        }
        if let Some(going_on) = &extra.matching {
            started = started.plus(&worth(going_on).repeated(&Figures::geometric(&chance(extra))));
        }
        let plain = first.other.as_ref().map(|other| (RBig::ONE - chance(first), worth(other)));
        Ok(Figures::mixture(&[(chance(first), started)].into_iter().chain(plain).collect::<Vec<_>>()))
    }

    /// Of one die, with all that it adds.
    fn capped(
        &self,
        top: i64,
        counting: Option<Counting>,
        budget: &mut Budget,
    ) -> Result<Option<Distribution>> {
        let cap = |die: Distribution| die.map(|value| value.min(top));
        let Some(Chain { is_compound, first, extra }) = &self.chain else {
            return Ok(Some(cap(scored(&self.die, counting))));
        };
        if let Some(counting) = counting.filter(|_| *is_compound) {
            let Some(point) = last_point(counting) else { return Ok(None) };
            return Ok(self.capped(point + 1, None, budget)?.map(|die| cap(scored(&die, Some(counting)))));
        }
        let [start, going_on, ending] = [&first.matching, &extra.matching, &extra.other]
            .map(|part| part.as_ref().map(|part| scored(part, counting)));
        let (Some(start), Some(going_on), Some(ending)) = (start, going_on, ending) else { return Ok(None) };
        let last = start.plus(&ending, budget)?;
        let Some(room) = top.checked_sub(last.min()).filter(|_| going_on.min() >= 0) else { return Ok(None) };
        let started = last.plus(&capped_matches(&going_on, &extra.ways(), room.max(0), budget)?, budget)?;
        let parts = first
            .ways()
            .into_iter()
            .zip([Some(started), first.other.as_ref().map(|other| scored(other, counting))]);
        Ok(Some(cap(mix(parts.filter_map(|(ways, part)| Some((ways, part?))), budget)?).reduced()))
    }
}

fn scored(die: &Distribution, counting: Option<Counting>) -> Distribution {
    counting.map_or_else(|| die.clone(), |counting| die.map(|face| counting.score(face)))
}

/// The worth of all the extra rolls that match, capped. With g(j) the chance to go on for j points and q to stop, the
/// chance of k is `(q·[k = 0] + Σ g(j)·chance(k - j)) / (1 - g(0))`, over the j above 0.
fn capped_matches(
    going_on: &Distribution,
    [goes_on, stops]: &[UBig; 2],
    top: i64,
    budget: &mut Budget,
) -> Result<Distribution> {
    let steps: Vec<(usize, UBig)> = going_on
        .pairs()
        .filter(|&(worth, _)| worth > 0)
        .map(|(worth, ways)| (worth as usize, ways * goes_on))
        .collect();
    let Some(&(shortest, _)) = steps.first().filter(|_| top > 0) else {
        return Ok(Distribution::constant(0));
    };
    let stops = stops * &going_on.total().0;
    let divisor = steps.iter().map(|(_, ways)| ways).sum::<UBig>() + &stops;
    let (rolls, roll_bits) =
        ((top as usize - 1) / shortest + 1, dashu_int::ops::BitTest::bit_len(&divisor) as f64);
    let (bits, outcomes) = (rolls as f64 * roll_bits, top as f64);
    let work = outcomes * (steps.len() + 3) as f64 * Cost::of_product(bits, roll_bits);
    budget.admit(Cost { work, ..Cost::of_table(outcomes, 0.0, bits) })?;
    let mut ways = vec![divisor.pow(rolls - 1) * stops];
    for sum in 1..top as usize {
        let earlier = steps.iter().take_while(|(worth, _)| *worth <= sum);
        ways.push(earlier.map(|(worth, step)| step * &ways[sum - worth]).sum::<UBig>() / &divisor);
    }
    budget.spend(work)?;
    let total = divisor.pow(rolls);
    ways.push(&total - ways.iter().sum::<UBig>());
    Ok(Distribution::from_run(0, ways.into_iter(), total))
}
