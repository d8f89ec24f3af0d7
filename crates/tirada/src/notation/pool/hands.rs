//! A pool as a mixture of hands, a form that every modifier keeps.
//!
//! A hand is so many separate dice of each class, and the ranks of them that are kept. A reroll changes the classes.
//! An explosion splits each into the dice that matched and those that did not, and a hand into many. A modifier
//! that follows a keep first settles the hand: it becomes one hand for each set of faces kept.

use std::ops::Range;
use std::rc::Rc;

use dashu_int::UBig;
use dashu_int::ops::BitTest;
use dashu_ratio::RBig;
use rustc_hash::FxHashMap;

use super::chains::{Action, Split, actions};
use super::{Context, Part, Step};
use crate::budget::{Budget, Cost};
use crate::dice::Distribution;
use crate::dice::combine::Mixture;
use crate::dice::walk::{self, Reader, Seen};
use crate::error::{ErrorKind, Result};
use crate::exact::Fraction;
use crate::notation::syntax::{Explosion, Keep, Modifier};

/// How many dice there are of each class that has any, by the class's number.
type Counts = Vec<(usize, usize)>;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Hand {
    pub(super) dice: Counts,
    pub(super) kept: Range<usize>,
}

#[derive(Clone)]
pub(super) struct Class {
    pub(super) faces: Rc<Distribution>,
    /// Which of the dice as written it came from. Between equal faces, the earlier ranks higher.
    pub(super) origin: usize,
}

/// One of the dice as written.
struct Origin {
    fresh: Rc<Distribution>,
    /// At least the mean number of its dice.
    dice: RBig,
    /// Whether its dice are, but for keeps, fresh rolls.
    is_plain: bool,
}

pub(super) struct Hands {
    origins: Vec<Origin>,
    pub(super) classes: Vec<Class>,
    pub(super) hands: Vec<(Hand, UBig)>,
}

impl Hand {
    fn whole(dice: Counts) -> Self {
        Self { kept: 0..dice.iter().map(|&(_, count)| count).sum(), dice }
    }

    pub(super) fn is_whole(&self) -> bool {
        self.kept.len() == self.dice.iter().map(|&(_, count)| count).sum::<usize>()
    }
}

fn joined(a: &Counts, b: &Counts) -> Counts {
    let mut all = [&a[..], b].concat();
    all.retain(|&(_, count)| count > 0);
    all.sort_unstable();
    all.chunk_by(|a, b| a.0 == b.0)
        .map(|same| (same[0].0, same.iter().map(|&(_, count)| count).sum()))
        .collect()
}

/// Each of some sets of dice with each of some others, tidied and merged.
fn crossed(
    a: &[(Counts, UBig)],
    b: &[(Counts, UBig)],
    tidy: impl Fn(Counts) -> Counts,
    budget: &mut Budget,
) -> Result<Vec<(Counts, UBig)>> {
    let bits =
        |side: &[(Counts, UBig)]| side.iter().map(|(_, ways)| ways.bit_len()).max().unwrap_or(0) as f64;
    let (pairs, step) = (a.len() as f64 * b.len() as f64, 250.0 + Cost::of_product(bits(a), bits(b)));
    let bytes = pairs * (200.0 + Cost::bytes_of_count(bits(a) + bits(b)));
    budget.admit(Cost { outcomes: pairs, bytes, work: pairs * step })?;
    let mut all: FxHashMap<Counts, UBig> = FxHashMap::default();
    for (dice, ways) in a {
        b.iter().for_each(|(more, share)| *all.entry(tidy(joined(dice, more))).or_default() += ways * share);
        budget.spend(b.len() as f64 * step)?;
    }
    Ok(all.into_iter().collect())
}

impl Hands {
    pub(super) fn of(parts: &[Part], steps: &[Step], context: &mut Context) -> Result<Self> {
        let mut all = Self { origins: Vec::new(), classes: Vec::new(), hands: Vec::new() };
        let mut sets = vec![(Counts::new(), UBig::ONE)];
        for part in parts {
            let (first_class, first_origin) = (all.classes.len(), all.origins.len());
            let more = match part {
                Part::Dice(count, die) => {
                    let faces = die.faces(context.budget)?;
                    all.origins.push(Origin {
                        fresh: Rc::clone(&faces),
                        dice: (*count).into(),
                        is_plain: true,
                    });
                    all.classes.push(Class { faces, origin: first_origin });
                    let count =
                        u32::try_from(*count).map_err(|_| ErrorKind::TooManyDice { limit: u32::MAX })?;
                    vec![(vec![(first_class, count as usize)], UBig::ONE)]
                }
                Part::Pool(inner) => {
                    let mut inner = Self::of(&inner.parts, &inner.steps, context)?;
                    inner.settle(context.budget)?;
                    all.origins.extend(inner.origins);
                    all.classes.extend(
                        inner
                            .classes
                            .into_iter()
                            .map(|class| Class { origin: class.origin + first_origin, ..class }),
                    );
                    let renumbered = |hand: Hand| {
                        hand.dice.into_iter().map(|(class, count)| (class + first_class, count)).collect()
                    };
                    inner.hands.into_iter().map(|(hand, ways)| (renumbered(hand), ways)).collect()
                }
            };
            sets = crossed(&sets, &more, |dice| dice, context.budget)?;
        }
        all.hands = sets.into_iter().map(|(dice, ways)| (Hand::whole(dice), ways)).collect();
        let actions = all.prepare(steps, context)?;
        for (i, (step, _)) in steps.iter().enumerate() {
            all.apply(
                step,
                &actions.iter().map(|actions| &actions[i]).collect::<Vec<_>>(),
                steps.get(i + 1),
                context,
            )?;
        }
        Ok(all)
    }

    /// The actions of some steps on each origin. It also counts the chains that they may start.
    pub(super) fn prepare(&mut self, steps: &[Step], context: &mut Context) -> Result<Vec<Vec<Action>>> {
        let prepare = |origin: &mut Origin| {
            let actions = actions(&mut origin.fresh, steps, context.budget)?;
            for action in &actions {
                let Action::Explode { explosion, point, fresh } = action else { continue };
                let [matching, _] = Split::of(fresh, *point).ways();
                let going_on = Fraction::of(matching, fresh.total().0.clone()).0;
                let chains = if origin.is_plain { &origin.dice * &going_on } else { origin.dice.clone() };
                origin.is_plain = false;
                match explosion {
                    Explosion::Once => origin.dice += chains,
                    Explosion::Compound => context.hazards.start(chains, going_on),
                    _ => {
                        origin.dice += &chains / (RBig::ONE - &going_on);
                        context.hazards.start(chains, going_on);
                    }
                }
            }
            Ok(actions)
        };
        self.origins.iter_mut().map(prepare).collect()
    }

    /// The classes of a hand, in the order of their origins.
    pub(super) fn ordered(&self, hand: &Hand) -> Counts {
        let mut dice = hand.dice.clone();
        dice.sort_by_key(|&(class, _)| self.classes[class].origin);
        dice
    }

    pub(super) fn kinds(&self, hand: &Hand) -> Vec<(Rc<Distribution>, usize)> {
        self.ordered(hand)
            .into_iter()
            .map(|(class, count)| (Rc::clone(&self.classes[class].faces), count))
            .collect()
    }

    fn apply(
        &mut self,
        step: &Modifier<i64>,
        actions: &[&Action],
        next: Option<&Step>,
        context: &mut Context,
    ) -> Result<()> {
        if let Modifier::Keep(keep, number) = *step {
            self.hands.iter_mut().for_each(|(hand, _)| hand.kept = keep.of(hand.kept.clone(), number));
            return Ok(());
        }
        self.settle(context.budget)?;
        if actions[0].adds_dice() {
            return self.explode(actions, next, context);
        }
        for class in &mut self.classes {
            class.faces = Rc::new(actions[class.origin].on(&class.faces, context.depth, context.budget)?);
        }
        Ok(())
    }

    /// Makes every hand whole, by giving each kept face a class of its own.
    pub(super) fn settle(&mut self, budget: &mut Budget) -> Result<()> {
        if self.hands.iter().all(|(hand, _)| hand.is_whole()) {
            return Ok(());
        }
        let mut mixture = Mixture::new();
        let mut collector =
            Collector { origins: Vec::new(), numbers: FxHashMap::default(), classes: Vec::new() };
        for (hand, ways) in &self.hands {
            collector.origins =
                self.ordered(hand).iter().map(|&(class, _)| self.classes[class].origin).collect();
            let kinds = self.kinds(hand);
            let sets = walk::walk(&kinds, hand.kept.clone(), &mut collector, budget)?;
            mixture.add_pairs(
                ways,
                sets.iter().map(|(dice, ways)| (dice.clone(), ways)),
                &walk::total_of(&kinds),
                budget,
            )?;
        }
        self.classes = collector.classes;
        self.hands =
            mixture.into_parts().0.into_iter().map(|(dice, ways)| (Hand::whole(dice), ways)).collect();
        Ok(())
    }

    fn explode(&mut self, actions: &[&Action], next: Option<&Step>, context: &mut Context) -> Result<()> {
        let before = std::mem::take(&mut self.classes);
        let chains: Vec<_> = before
            .iter()
            .map(|class| self.chains(class, actions[class.origin], context.depth))
            .collect::<Result<_>>()?;
        let tidy = |dice: Counts| match next {
            Some(&(Modifier::Keep(Keep::Highest, keep), _)) => {
                self.without_the_outranked(dice, keep as usize)
            }
            _ => dice,
        };
        let mut mixture = Mixture::new();
        for (hand, ways) in &self.hands {
            let mut sets = vec![(Counts::new(), UBig::ONE)];
            for &(class, count) in &hand.dice {
                for left in (0..count).rev() {
                    context
                        .budget
                        .admit(Cost::work(300.0 * left as f64 * (sets.len() * chains[class].len()) as f64))?;
                    sets = crossed(&sets, &chains[class], tidy, context.budget)?;
                }
            }
            let total = sets.iter().map(|(_, ways)| ways).sum();
            mixture.add_pairs(
                ways,
                sets.iter().map(|(dice, ways)| (dice.clone(), ways)),
                &total,
                context.budget,
            )?;
        }
        self.hands =
            mixture.into_parts().0.into_iter().map(|(dice, ways)| (Hand::whole(dice), ways)).collect();
        Ok(())
    }

    /// The sets of dice that one die of a class can turn into, with their ways.
    fn chains(&mut self, class: &Class, action: &Action, depth: usize) -> Result<Vec<(Counts, UBig)>> {
        let Action::Explode { explosion, point, fresh } = action else { return Ok(Vec::new()) };
        let (first, extra) = (Split::of(&class.faces, *point), Split::of(fresh, *point));
        let mut classes = |split: &Split, less: i64| -> Result<[usize; 2]> {
            let mut number = |part: &Option<Distribution>| -> Result<usize> {
                let Some(part) = part else { return Ok(usize::MAX) };
                Ok(self.number_of(part.map(|face| face.checked_sub(less))?.reduced(), class.origin))
            };
            Ok([number(&split.matching)?, number(&split.other)?])
        };
        let ([started, plain], [going_on, ending]) =
            (classes(&first, 0)?, classes(&extra, (*explosion == Explosion::Penetrate).into())?);
        let ([starts, stays], [goes_on, ends]) = (first.ways(), extra.ways());
        let (rolls, total) = (if *explosion == Explosion::Once { 1 } else { depth }, &fresh.total().0);
        let mut chains = vec![(vec![(plain, 1)], stays * total.pow(rolls))];
        let mut reached = starts;
        for matched in 0..rolls {
            chains.push((
                vec![(started, 1), (going_on, matched), (ending, 1)],
                &reached * &ends * total.pow(rolls - matched - 1),
            ));
            reached *= &goes_on;
        }
        chains.push((vec![(started, 1), (going_on, rolls)], reached));
        chains.retain(|(_, ways)| !ways.is_zero());
        Ok(chains)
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

    fn read(
        &mut self,
        dice: &Counts,
        seen: &Seen,
        follow: &mut impl FnMut(Counts, Option<&UBig>),
        budget: &mut Budget,
    ) -> Result<()> {
        let origin = self.origins[seen.kind];
        let class = *self.numbers.entry((seen.face, origin)).or_insert_with(|| {
            self.classes.push(Class { faces: Rc::new(Distribution::constant(seen.face)), origin });
            self.classes.len() - 1
        });
        follow(joined(dice, &vec![(class, seen.ranks.len())]), None);
        budget.spend(200.0)
    }
}
