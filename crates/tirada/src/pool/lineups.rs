//! A pool as the odds of its lineups, a form that every modifier keeps.
//!
//! A lineup is so many separate dice of each class, and the ranks of them that are kept. A reroll changes the classes.
//! An explosion splits each into the dice that matched and those that did not, and a lineup into many. A modifier
//! that follows a keep first settles the lineup: it becomes one lineup for each set of faces kept.

use std::ops::Range;
use std::rc::Rc;

use dashu_int::UBig;
use dashu_int::ops::BitTest;
use rustc_hash::FxHashMap;

use super::actions::{Action, Split};
use super::kind::Kind;
use super::modifier::{Keep, Modifier};
use super::recipe::Part;
use super::walk::{self, Reader, Seen};
use crate::accuracy::Precision;
use crate::budget::{Budget, Cost, Footprint};
use crate::distribution::Distribution;
use crate::error::{ErrorKind, Result};
use crate::odds::{Mixture, Odds, Outcomes, Pairing, crossed};

/// Joining two lists of counts makes and sorts a third.
const JOINING: Pairing = Pairing { results: Some(f64::INFINITY), work: 250.0, bytes: 200.0 };

/// How many dice there are of each class that has any, by the class's number.
type Counts = Vec<(usize, usize)>;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Lineup {
    pub(super) dice: Counts,
    pub(super) kept: Range<usize>,
}

/// Dice that are alike, such as those of a `4d6!` that are known not to show 6.
#[derive(Clone)]
pub(super) struct Class {
    pub(super) faces: Rc<Distribution>,
    /// Which of the recipe's dice it came from. Between equal faces, the earlier ranks higher.
    pub(super) origin: usize,
}

pub(super) struct Lineups {
    /// A new roll of each of the recipe's lots of dice, as the modifiers so far make it.
    origins: Vec<Rc<Distribution>>,
    pub(super) classes: Vec<Class>,
    pub(super) odds: Odds<Lineup>,
}

impl Lineup {
    fn whole(dice: Counts) -> Self {
        Self { kept: 0..dice.iter().map(|&(_, count)| count).sum(), dice }
    }

    pub(super) fn is_whole(&self) -> bool {
        self.kept.len() == self.dice.iter().map(|&(_, count)| count).sum::<usize>()
    }
}

impl Footprint for Lineup {
    fn heap_bytes(&self) -> f64 {
        self.dice.heap_bytes()
    }
}

fn joined(a: &[(usize, usize)], b: &[(usize, usize)]) -> Counts {
    let mut all = [a, b].concat();
    all.retain(|&(_, count)| count > 0);
    all.sort_unstable();
    all.chunk_by(|a, b| a.0 == b.0)
        .map(|same| (same[0].0, same.iter().map(|&(_, count)| count).sum()))
        .collect()
}

/// Without the outcomes that are together lost in the slack. If the counts are long, each is cut short by as much.
pub(super) fn likely<T>(odds: Odds<T>, precision: Precision, budget: &mut Budget) -> Odds<T> {
    let Some(fineness) = precision.finer(odds.len() as f64).fineness else { return odds };
    let (mut outcomes, total) = odds.into_parts();
    let (idle_bits, before) = (total.bit_len().saturating_sub(fineness as usize + 1), outcomes.len());
    outcomes.retain(|(_, ways)| ways.bit_len() > idle_bits);
    let are_long = idle_bits > fineness as usize;
    outcomes.iter_mut().filter(|_| are_long).for_each(|(_, ways)| *ways >>= idle_bits);
    if are_long || outcomes.len() < before {
        budget.note_rounding();
    }
    let total = outcomes.iter().map(|(_, ways)| ways).sum();
    Odds::distinct(outcomes, total)
}

impl Lineups {
    pub(super) fn of(
        parts: &[Part],
        modifiers: &[Modifier],
        precision: Precision,
        budget: &mut Budget,
    ) -> Result<Self> {
        let (mut origins, mut classes, mut dice) = (Vec::new(), Vec::new(), Odds::certain(Counts::new()));
        for part in parts {
            let (first_class, first_origin) = (classes.len(), origins.len());
            let more = match part {
                Part::Dice(count, die) => {
                    let faces = die.faces(budget)?;
                    origins.push(Rc::clone(&faces));
                    classes.push(Class { faces, origin: first_origin });
                    let count =
                        u32::try_from(*count).map_err(|_| ErrorKind::TooManyDice { limit: u32::MAX })?;
                    Odds::certain(vec![(first_class, count as usize)])
                }
                Part::Pool(inner) => {
                    let mut inner = Self::of(&inner.parts, &inner.modifiers, precision, budget)?;
                    inner.settle(budget)?;
                    origins.extend(inner.origins);
                    let moved = |class: Class| Class { origin: class.origin + first_origin, ..class };
                    classes.extend(inner.classes.into_iter().map(moved));
                    inner.odds.relabelled(|lineup| {
                        lineup.dice.into_iter().map(|(class, count)| (class + first_class, count)).collect()
                    })
                }
            };
            dice = crossed(&dice, &more, JOINING, |a, b| Ok(joined(a, b)), budget)?;
        }
        let mut all = Self { origins, classes, odds: dice.relabelled(Lineup::whole) };
        let actions = all.actions(modifiers, budget)?;
        for (i, &modifier) in modifiers.iter().enumerate() {
            let by_origin: Vec<&Action> = actions.iter().map(|actions| &actions[i]).collect();
            all.apply(modifier, &by_origin, modifiers.get(i + 1).copied(), precision, budget)?;
        }
        Ok(all)
    }

    /// The actions of some modifiers on each origin.
    pub(super) fn actions(
        &mut self,
        modifiers: &[Modifier],
        budget: &mut Budget,
    ) -> Result<Vec<Vec<Action>>> {
        let on_origin =
            |fresh: &mut _| modifiers.iter().map(|&modifier| Action::new(modifier, fresh, budget)).collect();
        self.origins.iter_mut().map(on_origin).collect()
    }

    /// The classes of a lineup, in the order of their origins.
    pub(super) fn ordered(&self, lineup: &Lineup) -> Counts {
        let mut dice = lineup.dice.clone();
        dice.sort_by_key(|&(class, _)| self.classes[class].origin);
        dice
    }

    pub(super) fn kinds(&self, lineup: &Lineup) -> Vec<Kind> {
        let kind = |(class, count): (usize, usize)| Kind::dice(Rc::clone(&self.classes[class].faces), count);
        self.ordered(lineup).into_iter().map(kind).collect()
    }

    fn apply(
        &mut self,
        modifier: Modifier,
        actions: &[&Action],
        next: Option<Modifier>,
        precision: Precision,
        budget: &mut Budget,
    ) -> Result<()> {
        if let Modifier::Keep(keep, number) = modifier {
            let kept =
                |lineup: &Lineup| Lineup { kept: keep.of(lineup.kept.clone(), number), ..lineup.clone() };
            self.odds = self.odds.map(kept);
            return Ok(());
        }
        self.settle(budget)?;
        if actions[0].adds_dice() {
            return self.explode(actions, next, precision, budget);
        }
        for class in &mut self.classes {
            class.faces = Rc::new(actions[class.origin].on(&class.faces, precision, budget)?);
        }
        Ok(())
    }

    /// Makes every lineup whole, by giving each kept face a class of its own.
    fn settle(&mut self, budget: &mut Budget) -> Result<()> {
        if self.odds.pairs().all(|(lineup, _)| lineup.is_whole()) {
            return Ok(());
        }
        let mut mixture = Mixture::new();
        let mut collector =
            Collector { origins: Vec::new(), numbers: FxHashMap::default(), classes: Vec::new() };
        for (lineup, ways) in self.odds.pairs() {
            collector.origins =
                self.ordered(lineup).iter().map(|&(class, _)| self.classes[class].origin).collect();
            let kept = walk::walk(&self.kinds(lineup), lineup.kept.clone(), &mut collector, budget)?;
            mixture.add(ways, &kept, |(dice, _)| Lineup::whole(dice.clone()), budget)?;
        }
        (self.classes, self.odds) = (collector.classes, mixture.into_odds());
        Ok(())
    }

    fn explode(
        &mut self,
        actions: &[&Action],
        next: Option<Modifier>,
        precision: Precision,
        budget: &mut Budget,
    ) -> Result<()> {
        let before = std::mem::take(&mut self.classes);
        let chains: Vec<Odds<Counts>> = before
            .iter()
            .map(|class| self.chains(class, actions[class.origin], precision.depth))
            .collect::<Result<_>>()?;
        let join = |a: &Counts, b: &Counts| {
            Ok(if let Some(Modifier::Keep(Keep::Highest, keep)) = next {
                self.without_the_outranked(joined(a, b), keep as usize)
            } else {
                joined(a, b)
            })
        };
        let mut mixture = Mixture::new();
        for (lineup, ways) in self.odds.pairs() {
            let mut dice = Odds::certain(Counts::new());
            for &(class, count) in &lineup.dice {
                for left in (0..count).rev() {
                    // The dice still to come cost at least what this one does.
                    let pairs = left as f64 * dice.len() as f64 * chains[class].len() as f64;
                    budget.admit(Cost::work(pairs * JOINING.work))?;
                    dice = likely(crossed(&dice, &chains[class], JOINING, join, budget)?, precision, budget);
                }
            }
            mixture.add(ways, &dice, |dice| Lineup::whole(dice.clone()), budget)?;
        }
        self.odds = mixture.into_odds();
        Ok(())
    }

    /// The dice that one die of a class can turn into.
    fn chains(&mut self, class: &Class, action: &Action, depth: usize) -> Result<Odds<Counts>> {
        let Action::Explode { explosion, point, fresh } = action else {
            unreachable!("only an explosion adds dice")
        };
        let (first, extra) = (Split::of(&class.faces, *point), Split::of(fresh, *point));
        let mut classes = |split: &Split, less: i64| -> Result<[usize; 2]> {
            let mut number = |part: &Option<Distribution>| -> Result<usize> {
                // A part with no faces has no ways either, so its number is never used.
                let Some(part) = part else { return Ok(usize::MAX) };
                Ok(self.number_of(part.checked_map(|face| face.checked_sub(less))?.reduced(), class.origin))
            };
            Ok([number(&split.matching)?, number(&split.other)?])
        };
        let ([started, plain], [going_on, ending]) =
            (classes(&first, 0)?, classes(&extra, explosion.penalty())?);
        let ([starts, stays], [goes_on, ends]) = (first.ways(), extra.ways());
        let (rolls, total) = (explosion.rolls(depth), &fresh.total().0);
        let mut chains = Mixture::new();
        chains.add_certain(vec![(plain, 1)], stays * total.pow(rolls));
        let mut reached = starts;
        for matched in 0..rolls {
            let ways = &reached * &ends * total.pow(rolls - matched - 1);
            chains.add_certain(vec![(started, 1), (going_on, matched), (ending, 1)], ways);
            reached *= &goes_on;
        }
        chains.add_certain(vec![(started, 1), (going_on, rolls)], reached);
        Ok(chains.into_odds())
    }

    fn number_of(&mut self, faces: Distribution, origin: usize) -> usize {
        self.classes
            .iter()
            .position(|class| class.origin == origin && class.faces.is_same_as(&faces))
            .unwrap_or_else(|| {
                self.classes.push(Class { faces: Rc::new(faces), origin });
                self.classes.len() - 1
            })
    }

    /// When only the highest few will be kept, that many dice of a sure face make lower ones and further copies idle.
    fn without_the_outranked(&self, mut dice: Counts, keep: usize) -> Counts {
        let sure = dice
            .iter()
            .filter(|&&(_, count)| count >= keep)
            .filter_map(|&(class, _)| Some((self.classes[class].faces.certain()?, class)));
        if let Some((face, sure)) = sure.max() {
            dice.retain(|&(class, _)| self.classes[class].faces.max() >= face);
            dice.iter_mut().filter(|(class, _)| *class == sure).for_each(|(_, count)| *count = keep);
        }
        dice
    }
}

/// Reads the kept dice into classes of one face each.
struct Collector {
    /// Of each kind in the walk.
    origins: Vec<usize>,
    numbers: FxHashMap<(i64, usize), usize>,
    classes: Vec<Class>,
}

impl Reader for Collector {
    type State = Counts;

    fn start(&self) -> Counts {
        Counts::new()
    }

    fn read(
        &mut self,
        dice: &Counts,
        seen: &Seen,
        follow: &mut impl FnMut(Counts, i64, Option<&UBig>),
        budget: &mut Budget,
    ) -> Result<()> {
        if seen.ranks.is_empty() {
            follow(dice.clone(), 0, None);
            return Ok(());
        }
        let origin = self.origins[seen.kind];
        let class = *self.numbers.entry((seen.face, origin)).or_insert_with(|| {
            self.classes.push(Class { faces: Rc::new(Distribution::constant(seen.face)), origin });
            self.classes.len() - 1
        });
        follow(joined(dice, &[(class, seen.ranks.len())]), 0, None);
        budget.spend(JOINING.work)
    }
}
