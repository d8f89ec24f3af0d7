//! Dice and their modifiers in words.

use itertools::Itertools;
use tirada::internal::syntax::{Counting, Die, Explosion, Expr, Keep, Members, Modifier, Point, Pool};

use super::{Reader, name};

impl Reader<'_> {
    /// What to do, step by step.
    pub(super) fn rolling(&self, pool: &Pool) -> String {
        let is_one = matches!(&pool.members, Members::Dice { count, .. } if count.literal() == Some(1));
        let is_one = pool.modifiers.iter().fold(is_one, |is_one, (modifier, _)| match modifier {
            Modifier::Keep(Keep::Highest | Keep::Lowest | Keep::Middle, count)
                if count.literal() == Some(1) =>
            {
                true
            }
            Modifier::Explode(explosion, _) => {
                is_one && matches!(explosion, Explosion::Compound | Explosion::CompoundPenetrate)
            }
            Modifier::Keep(..) | Modifier::Reroll { .. } | Modifier::Min(_) | Modifier::Max(_) => is_one,
        });
        let adding = (pool.count.is_none() && !is_one).then(|| say!(self.style, "read-add"));
        let steps = [say!(self.style, "read-roll", dice = self.members(&pool.members))]
            .into_iter()
            .chain(self.modifiers(pool))
            .chain(adding);
        match &steps.collect_vec()[..] {
            [first @ .., last] if first.len() > 1 => {
                say!(self.style, "read-steps", first = first.join(", "), last = last)
            }
            few => self.style.list(few),
        }
    }

    pub(super) fn pool(&self, pool: &Pool) -> String {
        let (dice, steps) = (self.members(&pool.members), self.modifiers(pool).join(", "));
        if steps.is_empty() { dice } else { format!("{dice} ({steps})") }
    }

    /// A small number in letters, and 1 if it is one.
    pub(super) fn amount(&self, expr: &Expr) -> (String, u64) {
        match expr.literal() {
            Some(number @ 0..=20) => (
                say!(self.style, "read-numbers").split(' ').nth(number as usize).unwrap_or_default().into(),
                number as u64,
            ),
            Some(number) => (number.to_string(), 2),
            None => (self.operand(expr), 2),
        }
    }

    fn members(&self, members: &Members) -> String {
        match members {
            Members::Dice { count, die } => {
                let (count, n) = self.amount(count);
                match die {
                    Die::Sides(sides) => {
                        let (sides, s) = self.amount(sides);
                        say!(self.style, "read-dice", count = count, n = n, sides = sides, s = s)
                    }
                    Die::Fate => say!(self.style, "read-fate-dice", count = count, n = n),
                    Die::Coin => say!(self.style, "read-coins", count = count, n = n),
                    Die::Listed(faces) => say!(
                        self.style,
                        "read-listed-dice",
                        count = count,
                        n = n,
                        faces = self.faces(faces, false)
                    ),
                }
            }
            Members::Of(hand) => self.phrase(hand),
            Members::Group(members) => {
                let member = |(times, member): &(Expr, Expr)| match times.literal() {
                    Some(1) => self.operand(member),
                    _ => say!(
                        self.style,
                        "read-repeated",
                        value = self.operand(member),
                        times = self.amount(times).0
                    ),
                };
                say!(
                    self.style,
                    "read-group",
                    members = self.style.list(&members.iter().map(member).collect_vec())
                )
            }
            Members::Mixed(pools) if pools.len() == 1 => self.pool(&pools[0]),
            Members::Mixed(pools) => say!(
                self.style,
                "read-mixed",
                pools = self.style.list(&pools.iter().map(|pool| self.pool(pool)).collect_vec())
            ),
        }
    }

    fn modifiers(&self, pool: &Pool) -> impl Iterator<Item = String> {
        let mut steps = pool.modifiers.iter().map(|(modifier, _)| self.step(modifier)).collect_vec();
        match &pool.count {
            Some(Counting::Successes { hit, miss }) => {
                steps.push(say!(self.style, "read-count", point = self.point(hit)));
                steps.extend(
                    miss.iter().map(|miss| say!(self.style, "read-deduct", point = self.point(miss))),
                );
            }
            Some(Counting::Even) => steps.push(say!(self.style, "read-count-even")),
            Some(Counting::Odd) => steps.push(say!(self.style, "read-count-odd")),
            None => {}
        }
        steps.into_iter()
    }

    fn step(&self, modifier: &Modifier<Expr>) -> String {
        let point = |point: &Option<Point<Expr>>, usual| {
            point.as_ref().map_or_else(|| say!(self.style, usual), |point| self.point(point))
        };
        match modifier {
            Modifier::Keep(keep, count) => {
                let key = match keep {
                    Keep::Highest => key!("read-keep-highest"),
                    Keep::Lowest => key!("read-keep-lowest"),
                    Keep::Middle => key!("read-keep-middle"),
                    Keep::DropHighest => key!("read-drop-highest"),
                    Keep::DropLowest => key!("read-drop-lowest"),
                };
                let (count, n) = self.amount(count);
                say!(self.style, key, count = count, n = n)
            }
            Modifier::Reroll { once, point: written } => {
                say!(
                    self.style,
                    if *once { key!("read-reroll-once") } else { key!("read-reroll") },
                    point = point(written, key!("read-lowest-face"))
                )
            }
            Modifier::Explode(explosion, written) => {
                let key = match explosion {
                    Explosion::Separate => key!("read-explode"),
                    Explosion::Compound => key!("read-compound"),
                    Explosion::Penetrate => key!("read-penetrate"),
                    Explosion::CompoundPenetrate => key!("read-compound-penetrate"),
                    Explosion::Once => key!("read-explode-once"),
                };
                say!(self.style, key, point = point(written, key!("read-highest-face")))
            }
            Modifier::Min(least) => say!(self.style, "read-raise", value = self.operand(least)),
            Modifier::Max(most) => say!(self.style, "read-cap", value = self.operand(most)),
        }
    }

    fn point(&self, Point(comparison, value): &Point<Expr>) -> String {
        say!(self.style, "read-point", is = name(*comparison), value = self.operand(value))
    }
}
