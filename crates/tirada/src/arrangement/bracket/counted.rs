//! Counts the ways to fill a bracket, slot by slot, by classes of people whom the rules treat alike.
//!
//! The matches are taken from the outside in, so only two tiers are ever part used: one of low slots and one of high.

use std::collections::BTreeMap;

use dashu_int::UBig;

use super::{BracketOdds, Sheet};
use crate::arrangement::effort::Effort;
use crate::arrangement::paths::{Hat, Paths, Tally};
use crate::error::Result;
use crate::exact::{Count, Fraction};
use crate::random::Throws;

pub(super) struct Counted {
    classes: Vec<Vec<usize>>,
    /// Each tier's first class, and the tally of its classes.
    tiers: Vec<(usize, Tally)>,
    steps: Vec<Slot>,
    paths: Paths<State>,
}

struct Slot {
    number: usize,
    tier: usize,
    /// Which half of a state counts its tier, and whether it is the first slot of that tier to be filled.
    side: usize,
    opens_tier: bool,
    /// Whether it meets the slot that is filled next.
    has_second: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct State {
    left: [u128; 2],
    /// The class of somebody whose opponent comes next.
    waiting: Option<usize>,
}

impl Slot {
    fn left(&self, state: &State, tally: &Tally) -> u128 {
        if self.opens_tier { tally.full } else { state.left[self.side] }
    }
}

impl Counted {
    pub(super) fn new(sheet: &Sheet, effort: &mut Effort) -> Result<Self> {
        effort.spend(300.0 * sheet.tier_of.len() as f64)?;
        let (mut classes, mut tiers) = (Vec::new(), Vec::new());
        for people in &sheet.tiers {
            let own = sheet.roster.classes(people.iter().copied());
            tiers.push((classes.len(), Tally::new(own.iter().map(Vec::len))?));
            classes.extend(own);
        }
        let mut sides = vec![None; tiers.len()];
        let slot = |(number, is_second): (usize, bool)| {
            let tier = sheet.tier_of[number];
            let (opens_tier, side) =
                (sides[tier].is_none(), *sides[tier].get_or_insert(usize::from(is_second)));
            let has_second = !is_second && sheet.slots - 1 - number < sheet.tier_of.len();
            Slot { number, tier, side, opens_tier, has_second }
        };
        let steps: Vec<Slot> = sheet.order().map(slot).collect();
        let paths = Paths::new(State::default(), steps.len(), effort, |step, state, moves| {
            let (slot, (first, tally)) = (&steps[step], &tiers[steps[step].tier]);
            let left = slot.left(state, tally);
            let may_meet = |class: usize, other: usize| {
                sheet.roster.may_meet(classes[other][0], classes[class][classes[class].len() - 1])
            };
            for own in (0..tally.classes()).filter(|&own| tally.get(left, own) > 0) {
                if state.waiting.is_none_or(|waiting| may_meet(first + own, waiting)) {
                    let mut next = State { waiting: slot.has_second.then_some(first + own), ..*state };
                    next.left[slot.side] = left - tally.one(own);
                    moves.add(next, tally.get(left, own).into())?;
                }
            }
            Ok(())
        })?;
        Ok(Self { classes, tiers, steps, paths })
    }

    /// The class of whoever a move puts into its slot.
    fn class(&self, step: usize, from: &State, to: &State) -> usize {
        let (slot, (first, tally)) = (&self.steps[step], &self.tiers[self.steps[step].tier]);
        first + tally.first(slot.left(from, tally) - to.left[slot.side])
    }

    /// Who is in each slot.
    pub(super) fn draw(&self, throws: &mut Throws) -> Result<Vec<usize>> {
        let (steps, mut holders) = (self.paths.draw(throws)?, vec![0; self.steps.len()]);
        let mut hats: Vec<Hat<usize>> = self.classes.iter().cloned().map(Hat::new).collect();
        for (number, step) in steps.enumerate() {
            holders[self.steps[number].number] = hats[self.class(number, step.from, step.to)].take(throws)?;
        }
        Ok(holders)
    }

    pub(super) fn odds(&self, effort: &mut Effort) -> Result<BracketOdds> {
        let mut ties = BTreeMap::<[usize; 2], UBig>::new();
        self.paths.each_move(effort, |step, from, to, ways| {
            if let Some(first) = from.waiting {
                let second = self.class(step, from, to);
                *ties.entry([first.min(second), first.max(second)]).or_default() += ways;
            }
        })?;
        let (total, mut class_of) = (self.paths.total(), vec![0; self.steps.len()]);
        for (class, members) in self.classes.iter().enumerate() {
            members.iter().for_each(|&person| class_of[person] = class);
        }
        let chance = |(classes, ways): ([usize; 2], UBig)| {
            let [a, b] = classes.map(|class| self.classes[class].len() as u64);
            (
                classes,
                Fraction::of(ways, total * if classes[0] == classes[1] { a * (a - 1) / 2 } else { a * b }),
            )
        };
        Ok(BracketOdds {
            arrangements: Count(total.clone()),
            class_of,
            chances: ties.into_iter().map(chance).collect(),
        })
    }
}
