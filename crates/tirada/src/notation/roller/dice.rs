//! Throwing dice and putting them through their modifiers.

use std::ops::Range;
use std::rc::Rc;

use super::support::Support;
use super::{Item, Listed, Member, Roller};
use crate::error::{ErrorKind, Result};
use crate::notation::faces;
use crate::notation::rolled::Fate;
use crate::notation::syntax::{Counting, Die, Explosion, Expr, Members, Modifier, Operator, Point, Pool};
use crate::notation::value::Value;
use crate::odds::owner_of;
use crate::pool::MOST_THROWN;

/// Some dice as written, with the modifiers that they have been through.
struct Origin {
    /// Its faces, or its number of sides.
    faces: Result<Rc<Listed>, u64>,
    term: Range<usize>,
    throw: usize,
    fresh: Support,
    /// Each with the faces that it acts on, if it is a reroll or an explosion.
    steps: Vec<(Modifier, Option<Point>)>,
}

/// The members of a pool, each with the number of its origin. Totals and the members of other hands have none.
#[derive(Default)]
struct Table {
    origins: Vec<Option<Origin>>,
    members: Vec<(Member, usize)>,
}

impl Roller<'_, '_> {
    pub(super) fn pool(&mut self, pool: &Pool) -> Result<Item> {
        let (table, counting) = self.table(pool)?;
        let members = table.members.into_iter().map(|(member, _)| member);
        let Some(counting) = counting else { return Ok(Item::Hand(Rc::new(members.collect()))) };
        let scores = members.map(|member| member.value.score(counting));
        Ok(Item::Value(Value::Whole(scores.sum::<Result<_>>()?)))
    }

    /// A whole number that is at least `least`.
    pub(super) fn whole(&mut self, expr: &Expr, least: i64) -> Result<i64> {
        match self.value(expr)?.whole() {
            Ok(number) if number < least => {
                Err(if least == 0 { ErrorKind::NegativeCount } else { ErrorKind::NoSides }.into())
            }
            other => other,
        }
        .map_err(|error| error.at(expr.span.clone()))
    }

    pub(super) fn count(&mut self, expr: &Expr) -> Result<usize> {
        let count = self.whole(expr, 0)?;
        if count <= MOST_THROWN.into() {
            Ok(count as usize)
        } else {
            Err(ErrorKind::TooManyDice { limit: MOST_THROWN }.into())
        }
    }

    fn table(&mut self, pool: &Pool) -> Result<(Table, Option<Counting>)> {
        let (modifiers, counting) = pool.worked_out(|expr, counts_dice| {
            let (thrown, number) =
                (self.log.len(), self.whole(expr, if counts_dice { 0 } else { i64::MIN })?);
            if self.log.len() == thrown {
                Ok(number)
            } else {
                Err(ErrorKind::NotConstant.at(expr.span.clone()))
            }
        })?;
        let (start, mut table) = (self.log.len(), self.members(pool)?);
        for (&modifier, (_, span)) in modifiers.iter().zip(&pool.modifiers) {
            for origin in table.origins.iter_mut().flatten() {
                origin
                    .steps
                    .push((modifier, origin.fresh.settle(modifier).map_err(|error| error.at(span.clone()))?));
            }
            table.members =
                self.apply(modifier, std::mem::take(&mut table.members), &table.origins, start)?;
        }
        Ok((table, counting))
    }

    fn members(&mut self, pool: &Pool) -> Result<Table> {
        let mut table = Table::default();
        match &pool.members {
            Members::Dice { count, die } => {
                let count = self.count(count)?;
                let origin = self.origin(die, &pool.span, count > 0)?;
                table.members =
                    (0..count).map(|_| Ok((self.fresh(&origin, 0, false)?, 0))).collect::<Result<_>>()?;
                table.origins.push(Some(origin));
            }
            Members::Group(members) => {
                for (origin, (times, member)) in members.iter().enumerate() {
                    for _ in 0..self.count(times)? {
                        let (start, value) = (self.log.len(), self.value(member)?);
                        table.members.push((Member { value, logged: start..self.log.len() }, origin));
                    }
                    table.origins.push(None);
                }
            }
            Members::Mixed(pools) => {
                for inner in pools {
                    let (inner, first) = (self.table(inner)?.0, table.origins.len());
                    table
                        .members
                        .extend(inner.members.into_iter().map(|(member, origin)| (member, origin + first)));
                    table.origins.extend(inner.origins);
                    self.check_size(table.members.len())?;
                }
            }
            Members::Of(hand) => {
                table.members = self.hand_or_value(hand)?.into_iter().map(|member| (member, 0)).collect();
                table.origins.push(None);
            }
        }
        Ok(table)
    }

    fn origin(&mut self, die: &Die, term: &Range<usize>, is_thrown: bool) -> Result<Origin> {
        let (faces, runs) = if let Die::Sides(sides) = die {
            let sides = self.whole(sides, is_thrown.into()).map(|sides| sides.max(1))?;
            (Err(sides as u64), vec![(1, sides)])
        } else {
            let listed = self.listed(die, term.end)?;
            self.budget.spend(5.0 * listed.0.len() as f64)?;
            let runs =
                listed.0.iter().filter_map(|(face, _)| face.as_whole()).map(|face| (face, face)).collect();
            (Ok(listed), runs)
        };
        Ok(Origin {
            faces,
            term: term.clone(),
            throw: self.log.len(),
            fresh: Support(runs),
            steps: Vec::new(),
        })
    }

    fn listed(&mut self, die: &Die, place: usize) -> Result<Rc<Listed>> {
        if let Some(known) = self.dice.get(&place) {
            return Ok(Rc::clone(known));
        }
        let written = if let Die::Listed(faces) = die { &faces[..] } else { &[] };
        let weights =
            faces::computed_weights(written).map(|weight| self.value(weight)).collect::<Result<Vec<_>>>()?;
        let mut faces = faces::of_die(die, &weights, &self.words, self.budget)?;
        // A recorded throw counts the faces from the lowest.
        faces.sort_by(|a, b| a.0.cmp(&b.0));
        let total = faces.iter().map(|(_, ways)| ways).sum();
        let listed = Rc::new((faces, total));
        if weights.is_empty() {
            self.dice.insert(place, Rc::clone(&listed));
        }
        Ok(listed)
    }

    /// Throws a die, and puts it through the rerolls, `min` and `max` among its first `steps`.
    fn fresh(&mut self, origin: &Origin, steps: usize, extra: bool) -> Result<Member> {
        let face = match &origin.faces {
            Err(sides) => {
                Value::Whole(1 + i64::try_from(self.chooser.choose(&(*sides).into())?).unwrap_or_default())
            }
            Ok(listed) => {
                self.budget.spend(5.0 * listed.0.len() as f64)?;
                owner_of(listed.0.iter().map(|(face, ways)| (face, ways)), &self.chooser.choose(&listed.1)?)
                    .clone()
            }
        };
        let die = Member { logged: self.note(&origin.term, origin.throw, face.clone(), extra)?, value: face };
        (0..steps).try_fold(die, |die, step| self.altered(die, origin, step))
    }

    /// Applies a step to one die, if it is a reroll, a `min` or a `max`.
    fn altered(&mut self, mut die: Member, origin: &Origin, step: usize) -> Result<Member> {
        let (modifier, point) = origin.steps[step];
        if let Some((least, most)) = modifier.bounds() {
            let clamped = Value::Whole(die.value.whole()?.clamp(least, most));
            self.set(&mut die, clamped);
        } else if let (Modifier::Reroll { once, .. }, Some(point)) = (modifier, point) {
            while point.matches(die.value.whole()?) {
                self.mark(&die.logged, Fate::Rerolled);
                die = self.fresh(origin, step, self.log[die.logged.start].extra)?;
                if once {
                    break;
                }
            }
        }
        Ok(die)
    }

    /// The modifier is the last step of every origin. The pool's own dice are in the log from `start` on.
    fn apply(
        &mut self,
        modifier: Modifier,
        mut members: Vec<(Member, usize)>,
        origins: &[Option<Origin>],
        start: usize,
    ) -> Result<Vec<(Member, usize)>> {
        if let Modifier::Keep(keep, number) = modifier {
            members.iter().try_for_each(|(member, _)| member.value.truth().map(drop))?;
            members.sort_by(|a, b| b.0.value.cmp(&a.0.value).then(a.1.cmp(&b.1)));
            let kept = members.drain(keep.of(0..members.len(), number)).collect();
            members.iter().for_each(|(member, _)| self.drop_if_new(member, start));
            return Ok(kept);
        }
        let mut after = Vec::with_capacity(members.len());
        for (mut die, number) in members {
            match (&origins[number], modifier) {
                (Some(origin), Modifier::Explode(explosion, _)) => {
                    after.extend(
                        self.explode(&mut die, origin, explosion)?.into_iter().map(|extra| (extra, number)),
                    );
                }
                (
                    Some(origin),
                    Modifier::Keep(..) | Modifier::Reroll { .. } | Modifier::Min(_) | Modifier::Max(_),
                ) => {
                    die = self.altered(die, origin, origin.steps.len() - 1)?;
                }
                // A group's total has no line of its own in the log.
                (None, _) => {
                    die.value = die.value.clamped(modifier.bounds().unwrap_or((i64::MIN, i64::MAX)))?;
                }
            }
            after.push((die, number));
        }
        Ok(after)
    }

    /// The dice that a die adds to its pool.
    fn explode(&mut self, die: &mut Member, origin: &Origin, explosion: Explosion) -> Result<Vec<Member>> {
        let (step, mut last, mut added) = (origin.steps.len() - 1, die.value.whole()?, Vec::new());
        for _ in 0..explosion.rolls(self.depth.unwrap_or(usize::MAX)) {
            if !origin.steps[step].1.is_some_and(|point| point.matches(last)) {
                break;
            }
            let mut extra = self.fresh(origin, step, true)?;
            last = extra.value.whole()?;
            let worth = extra.value.apply(Operator::Subtract, &Value::Whole(explosion.penalty()))?;
            self.set(&mut extra, worth);
            if explosion.adds_dice() {
                added.push(extra);
            } else {
                self.mark(&extra.logged, Fate::Compounded);
                self.set(die, die.value.apply(Operator::Add, &extra.value)?);
            }
        }
        Ok(added)
    }

    fn set(&mut self, die: &mut Member, value: Value) {
        self.log[die.logged.start].value = value.clone();
        die.value = value;
    }
}
