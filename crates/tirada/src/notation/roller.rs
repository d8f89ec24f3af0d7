//! Really rolls a roll, die by die. It shares the grammar with the exact methods, and none of their reasoning.

use std::cmp::Reverse;
use std::ops::Range;
use std::rc::Rc;

use dashu_int::UBig;
use rustc_hash::FxHashMap;

use super::faces;
use super::number::{self, Number};
use super::syntax::{Counting, Explosion, Expr, Faces, Function, Members, Modifier, Node, Pool, Shape};
use crate::budget::{Budget, Cost, final_outcome};
use crate::distribution::Distribution;
use crate::error::{ErrorKind, Result};
use crate::odds::owner_of;
use crate::pool::recipe::Die;
use crate::pool::{Action, MOST_THROWN};

pub(super) const DIE_WORK: f64 = 60.0;

/// One roll of a [`Roll`](crate::Roll).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rolled {
    /// The result.
    pub value: i64,
    /// Every die thrown, in order.
    pub dice: Vec<RolledDie>,
}

/// One die of a [`Rolled`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RolledDie {
    /// The bytes of the roll's text that asked for it.
    pub term: Range<usize>,
    /// The place among the dice of the first that was thrown with it.
    pub(super) throw: usize,
    /// The face that it showed.
    pub face: i64,
    /// What it was worth in the end, after `min`, `max`, compounding and penetration.
    pub value: i64,
    /// What became of it.
    pub fate: Fate,
    /// Whether an explosion added it.
    pub extra: bool,
}

impl RolledDie {
    /// Whether it fell together with another die of the same [`Rolled`]. A group may throw one term many times.
    pub fn is_thrown_with(&self, other: &Self) -> bool {
        self.term == other.term && self.throw == other.throw
    }
}

/// What became of a die.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Fate {
    /// It counts.
    Kept,
    /// A keep or a drop left it out, or left out the total that it is part of.
    Dropped,
    /// Another roll took its place.
    Rerolled,
    /// It was added into the die that exploded.
    Compounded,
}

/// Gives a number below the one that it is given, each equally likely.
pub(super) type Chooser<'a> = dyn FnMut(&UBig) -> Result<UBig> + 'a;

pub(super) struct Roller<'a, 'b> {
    choose: Box<Chooser<'a>>,
    depth: Option<usize>,
    pub(super) budget: &'a mut Budget<'b>,
    names: Vec<Number>,
    log: Vec<RolledDie>,
    /// Dice that are not given by their sides, by where their term ends.
    listed: FxHashMap<usize, Rc<Distribution>>,
}

/// One of the dice as written, with the modifiers that it has been through.
#[derive(Clone)]
struct Origin {
    die: Die,
    term: Range<usize>,
    throw: usize,
    steps: Vec<(Modifier, Range<usize>)>,
    /// One for each step, once any needs them.
    actions: Vec<Action>,
}

/// A die in play, or a group's total, with its place in the log.
struct Live {
    value: i64,
    origin: usize,
    logged: Range<usize>,
}

#[derive(Default)]
struct Table {
    origins: Vec<Option<Origin>>,
    dice: Vec<Live>,
}

impl<'a, 'b> Roller<'a, 'b> {
    pub(super) fn new(choose: Box<Chooser<'a>>, depth: Option<usize>, budget: &'a mut Budget<'b>) -> Self {
        Self { choose, depth, budget, names: Vec::new(), log: Vec::new(), listed: FxHashMap::default() }
    }

    pub(super) fn roll(&mut self, expr: &Expr) -> Result<Rolled> {
        let value =
            final_outcome(number::floor(self.value(expr)?)).map_err(|error| error.at(expr.span.clone()))?;
        Ok(Rolled { value, dice: std::mem::take(&mut self.log) })
    }

    fn value(&mut self, expr: &Expr) -> Result<Number> {
        self.budget.spend(DIE_WORK)?;
        self.node(expr).map_err(|error| error.at(expr.span.clone()))
    }

    fn node(&mut self, expr: &Expr) -> Result<Number> {
        Ok(match &expr.node {
            Node::Number(number) => number::of(*number),
            Node::Name(_, level) => self.names[*level],
            Node::Negative(inner) => -self.value(inner)?,
            Node::Chain(first, rest) => {
                let first = self.value(first)?;
                rest.iter().try_fold(first, |result, (operator, term)| {
                    number::apply(*operator, result, self.value(term)?)
                })?
            }
            Node::Let { value, body, .. } => {
                let value = self.value(value)?;
                self.names.push(value);
                let result = self.value(body)?;
                self.names.pop();
                result
            }
            Node::Call(function, arguments) => {
                let first = self.value(&arguments[0])?;
                match function {
                    Function::If => self.value(&arguments[if first == number::of(0) { 2 } else { 1 }])?,
                    Function::Min => arguments[1..]
                        .iter()
                        .try_fold(first, |least, next| self.value(next).map(|next| next.min(least)))?,
                    Function::Max => arguments[1..]
                        .iter()
                        .try_fold(first, |most, next| self.value(next).map(|next| next.max(most)))?,
                    Function::Abs | Function::Floor | Function::Ceil | Function::Round => {
                        number::call(*function, first)
                    }
                }
            }
            Node::Pool(pool) => {
                let (table, count) = self.pool(pool)?;
                let mut worths =
                    table.dice.iter().map(|die| count.map_or(die.value, |count| count.score(die.value)));
                number::of(worths.try_fold(0, i64::checked_add).ok_or(ErrorKind::NumberTooLarge)?)
            }
            Node::Shape(shape, pools) => {
                let sorted = |(table, _): (Table, _)| {
                    let mut faces: Vec<i64> = table.dice.iter().map(|die| die.value).collect();
                    faces.sort_unstable_by_key(|&face| Reverse(face));
                    faces
                };
                number::of(measure(
                    *shape,
                    pools.iter().map(|pool| self.pool(pool).map(sorted)).collect::<Result<_>>()?,
                ) as i64)
            }
        })
    }

    fn whole(&mut self, expr: &Expr, least: i64) -> Result<i64> {
        match self.value(expr)? {
            value if !value.is_integer() => Err(ErrorKind::MayBeFractional),
            value if number::floor(value) >= least => return Ok(number::floor(value)),
            _ => Err(if least == 0 { ErrorKind::NegativeCount } else { ErrorKind::NoSides }),
        }
        .map_err(|kind| kind.at(expr.span.clone()))
    }

    fn pool(&mut self, pool: &Pool) -> Result<(Table, Option<Counting>)> {
        let (steps, count) = pool.worked_out(|expr, counts_dice| {
            let (thrown, number) =
                (self.log.len(), self.whole(expr, if counts_dice { 0 } else { i64::MIN })?);
            if self.log.len() == thrown {
                Ok(number)
            } else {
                Err(ErrorKind::NotConstant.at(expr.span.clone()))
            }
        })?;
        let mut table = self.members(pool)?;
        for origin in table.origins.iter_mut().flatten() {
            origin
                .steps
                .extend(steps.iter().copied().zip(pool.modifiers.iter().map(|(_, span)| span.clone())));
            if origin
                .steps
                .iter()
                .any(|(step, _)| matches!(step, Modifier::Reroll { .. } | Modifier::Explode(..)))
            {
                let mut fresh = origin.die.faces(self.budget)?;
                let action = |(step, span): &(Modifier, Range<usize>)| {
                    Action::new(*step, &mut fresh, self.budget).map_err(|error| error.at(span.clone()))
                };
                origin.actions = origin.steps.iter().map(action).collect::<Result<_>>()?;
            }
        }
        for (i, step) in steps.iter().enumerate() {
            table.dice =
                self.apply(step, steps.len() - i, std::mem::take(&mut table.dice), &table.origins)?;
        }
        Ok((table, count))
    }

    fn members(&mut self, pool: &Pool) -> Result<Table> {
        let mut table = Table::default();
        match &pool.members {
            Members::Dice { count, faces } => {
                let (count, die) = (self.count(count)?, self.die(faces, pool.span.end)?);
                let origin = Origin {
                    die,
                    term: pool.span.clone(),
                    throw: self.log.len(),
                    steps: Vec::new(),
                    actions: Vec::new(),
                };
                table.dice = (0..count).map(|_| self.fresh(&origin, 0, 0, false)).collect::<Result<_>>()?;
                table.origins.push(Some(origin));
            }
            Members::Group(members) => {
                for (origin, (times, member)) in members.iter().enumerate() {
                    for _ in 0..self.count(times)? {
                        let (start, value) = (self.log.len(), self.whole(member, i64::MIN)?);
                        table.dice.push(Live { value, origin, logged: start..self.log.len() });
                    }
                    table.origins.push(None);
                }
            }
            Members::Mixed(pools) => {
                for inner in pools {
                    let (inner, first) = (self.pool(inner)?.0, table.origins.len());
                    table
                        .dice
                        .extend(inner.dice.into_iter().map(|die| Live { origin: die.origin + first, ..die }));
                    table.origins.extend(inner.origins);
                }
            }
        }
        Ok(table)
    }

    fn count(&mut self, expr: &Expr) -> Result<i64> {
        Some(self.whole(expr, 0)?)
            .filter(|&count| count <= MOST_THROWN.into())
            .ok_or(ErrorKind::TooManyDice { limit: MOST_THROWN }.into())
    }

    fn die(&mut self, faces: &Faces, place: usize) -> Result<Die> {
        if let Faces::Sides(sides) = faces {
            return Ok(Die::Fair(self.whole(sides, 1)? as u64));
        } else if !self.listed.contains_key(&place) {
            self.listed.insert(place, Rc::new(faces::listed(faces, self.budget)?));
        }
        Ok(Die::Any(Rc::clone(&self.listed[&place])))
    }

    /// Throws a die, and puts it through the rerolls, `min` and `max` among its first `steps`.
    fn fresh(&mut self, origin: &Origin, number: usize, steps: usize, extra: bool) -> Result<Live> {
        if self.log.len() >= MOST_THROWN as usize {
            return Err(ErrorKind::TooManyDice { limit: MOST_THROWN }.into());
        }
        let face = match &origin.die {
            Die::Fair(sides) => 1 + i64::try_from((self.choose)(&(*sides).into())?).unwrap_or_default(),
            Die::Any(faces) => {
                self.budget.spend(5.0 * faces.len() as f64)?;
                owner_of(faces.pairs(), &(self.choose)(&faces.total().0)?)
            }
        };
        self.budget.spend(DIE_WORK)?;
        self.log.push(RolledDie {
            term: origin.term.clone(),
            throw: origin.throw,
            face,
            value: face,
            fate: Fate::Kept,
            extra,
        });
        let die = Live { value: face, origin: number, logged: self.log.len() - 1..self.log.len() };
        (0..steps).try_fold(die, |die, step| self.alter(die, origin, step))
    }

    /// Applies a step to one die, if it is a reroll, a `min` or a `max`.
    fn alter(&mut self, mut die: Live, origin: &Origin, step: usize) -> Result<Live> {
        match origin.actions[step] {
            Action::Clamp(least, most) => self.set(&mut die, |value| Some(value.clamp(least, most)))?,
            Action::Reroll { point, once, .. } => {
                while point.matches(die.value) {
                    self.mark(&die, Fate::Rerolled);
                    die = self.fresh(origin, die.origin, step, self.log[die.logged.start].extra)?;
                    if once {
                        break;
                    }
                }
            }
            Action::Keep | Action::Explode { .. } => {}
        }
        Ok(die)
    }

    /// `from_end` is the step's place counted back from the last, which is the same for every origin.
    fn apply(
        &mut self,
        step: &Modifier,
        from_end: usize,
        dice: Vec<Live>,
        origins: &[Option<Origin>],
    ) -> Result<Vec<Live>> {
        if let Modifier::Keep(keep, number) = *step {
            let mut ranked = dice;
            ranked.sort_by_key(|die| (Reverse(die.value), die.origin));
            let kept: Vec<Live> = ranked.drain(keep.of(0..ranked.len(), number)).collect();
            ranked.iter().for_each(|die| self.mark(die, Fate::Dropped));
            return Ok(kept);
        }
        let mut after = Vec::with_capacity(dice.len());
        for mut die in dice {
            match (step, &origins[die.origin]) {
                (Modifier::Min(least), origin) => {
                    self.set_if(origin.is_some(), &mut die, |value| value.max(*least));
                }
                (Modifier::Max(most), origin) => {
                    self.set_if(origin.is_some(), &mut die, |value| value.min(*most));
                }
                (Modifier::Reroll { .. }, Some(origin)) => {
                    die = self.alter(die, origin, origin.steps.len() - from_end)?;
                }
                (Modifier::Explode(..), Some(origin)) => {
                    self.explode(&mut die, origin, origin.steps.len() - from_end, &mut after)?;
                }
                (Modifier::Reroll { .. } | Modifier::Explode(..), None) | (Modifier::Keep(..), _) => {}
            }
            after.push(die);
        }
        Ok(after)
    }

    fn explode(&mut self, die: &mut Live, origin: &Origin, step: usize, added: &mut Vec<Live>) -> Result<()> {
        let Action::Explode { explosion, point, .. } = origin.actions[step] else { return Ok(()) };
        let most = explosion.rolls(self.depth.unwrap_or(usize::MAX));
        let mut last = die.value;
        for _ in 0..most {
            if !point.matches(last) {
                break;
            }
            let mut extra = self.fresh(origin, die.origin, step, true)?;
            last = extra.value;
            if explosion == Explosion::Compound {
                self.mark(&extra, Fate::Compounded);
                self.set(die, |value| value.checked_add(last))?;
            } else {
                self.set(&mut extra, |value| value.checked_sub(explosion.penalty()))?;
                added.push(extra);
            }
        }
        Ok(())
    }

    fn set(&mut self, die: &mut Live, change: impl Fn(i64) -> Option<i64>) -> Result<()> {
        let value = change(die.value).ok_or(ErrorKind::NumberTooLarge)?;
        self.set_if(true, die, |_| value);
        Ok(())
    }

    /// A group's total has no line of its own in the log.
    fn set_if(&mut self, is_logged: bool, die: &mut Live, change: impl Fn(i64) -> i64) {
        die.value = change(die.value);
        if is_logged {
            self.log[die.logged.start].value = die.value;
        }
    }

    fn mark(&mut self, die: &Live, fate: Fate) {
        self.log[die.logged.clone()]
            .iter_mut()
            .filter(|logged| logged.fate == Fate::Kept)
            .for_each(|logged| logged.fate = fate);
    }
}

/// Each pool's faces are sorted from the highest.
fn measure(shape: Shape, mut pools: Vec<Vec<i64>>) -> usize {
    match shape {
        Shape::LargestSet => pools[0].chunk_by(|a, b| a == b).map(<[i64]>::len).max().unwrap_or(0),
        Shape::LongestStraight => {
            pools[0].dedup();
            pools[0].chunk_by(|a, b| a.abs_diff(*b) == 1).map(<[i64]>::len).max().unwrap_or(0)
        }
        Shape::Duel => pools[0].iter().zip(&pools[1]).filter(|(first, second)| first > second).count(),
    }
}

/// The cost of rolling `times` more, each like one that threw these dice.
pub(super) fn cost_of_rolls(times: u64, dice: usize, are_kept: bool) -> Cost {
    let (times, dice) = (times as f64, dice as f64 + 2.0);
    let bytes = if are_kept { times * dice * size_of::<RolledDie>() as f64 } else { 0.0 };
    Cost { outcomes: 0.0, bytes, work: times * dice * 2.0 * DIE_WORK }
}
