//! Spellings that rollers read in different ways. Each is refused with one spelling for each meaning.

use std::ops::Range;

use super::{COMPARISONS, Parser};
use crate::error::{Error, ErrorKind, Result};
use crate::notation::syntax::{Comparison, Explosion, Expr, Faces, Hint, Members, Modifier, Point, Pool};

impl Parser<'_> {
    pub(super) fn bare_reroll(&self, written: Range<usize>) -> Error {
        let fixes = ["ro", "rr"].map(|spelling| self.replaced(written.clone(), spelling));
        fixes.into_iter().fold(ErrorKind::RerollHowOften.at(written), Error::or_try)
    }

    /// `3d6x5` and `d6!=5`.
    pub(super) fn check_explosion(&self, written: Range<usize>) -> Result<()> {
        let spelling = &self.whole[written.clone()];
        if spelling.eq_ignore_ascii_case("x") && (self.sees_digit() || self.sees("(")) {
            let error = ErrorKind::MultiplyOrExplode.at(written.clone());
            return Err(error
                .or_try(self.replaced(written.clone(), "*"))
                .or_try(self.replaced(written, "!")));
        }
        if spelling == "!" && self.sees("=") && !self.sees("==") {
            let both = written.start..written.end + 1;
            let is_number = self.rest()[1..].starts_with(|c: char| c.is_ascii_digit());
            let exploding = self.replaced(both.clone(), if is_number { "!" } else { "! = " });
            return Err(ErrorKind::ExplodeOrUnequal
                .at(both.clone())
                .or_try(exploding)
                .or_try(self.replaced(both, " != ")));
        }
        Ok(())
    }

    /// Refuses a reroll or an explosion that can do nothing. Its spelling is `written`, and its compare point follows.
    pub(super) fn check_modifier(
        &self,
        pool: &Pool,
        modifier: &Modifier<Expr>,
        written: Range<usize>,
    ) -> Result<()> {
        let (Modifier::Reroll { point, .. } | Modifier::Explode(_, point)) = modifier else { return Ok(()) };
        if has_totals(pool) {
            return Err(ErrorKind::GroupNotDice.at(written.start..self.at));
        }
        let Some((comparison, number)) =
            point.as_ref().and_then(|Point(comparison, number)| Some((*comparison, number.literal()?)))
        else {
            return Ok(());
        };
        let matches = |&(low, high): &(i64, i64)| {
            [low, high, number.clamp(low, high)].iter().any(|&face| comparison.holds(face, number))
        };
        if faces(pool).is_some_and(|runs| !runs.iter().any(matches)) {
            let sign = self.whole[written.end..self.at].trim_end_matches(|c: char| !"=<>≤≥".contains(c));
            let total = self.replaced(
                written.end..self.at,
                &format!(" {} {number}", if sign.is_empty() { "=" } else { sign }),
            );
            return Err(ErrorKind::NoFaceMatches.at(written.start..self.at).or_try(total));
        }
        Ok(())
    }

    /// Looks at what touches the end of a pool.
    pub(super) fn check_ending(&mut self, pool: &Pool) -> Result<()> {
        if pool.count.is_some() {
            return Ok(());
        }
        if let Some((Modifier::Explode(_, Some(Point(Comparison::AtLeast | Comparison::More, _))), span)) =
            pool.modifiers.last()
        {
            let point = span.start + self.whole[span.clone()].find(['>', '≥']).unwrap_or(0);
            self.hints.push(Hint::ExplodePoint(self.replaced(point..point, "cs")));
        }
        let start = self.at;
        let comparison = self.eat_any(&COMPARISONS);
        let (sign, after) = (start..self.at, self.rest().trim_start());
        self.at = start;
        let digits = after.trim_start_matches(['-', '−']);
        let tail = digits.trim_start_matches(|c: char| c.is_ascii_digit());
        let number = after[..after.len() - tail.len()].replace('−', "-").parse::<i64>().ok();
        let Some(number) =
            number.filter(|_| comparison.is_some() && !tail.trim_start().starts_with(['d', 'D']))
        else {
            return Ok(());
        };
        let can_reach = faces(pool).is_none_or(|runs| runs.iter().any(|&(_, high)| number <= high));
        if !can_reach || most_dice(pool) <= 1 {
            return Ok(());
        }
        let (written, with_space) = (&self.whole[sign.clone()], start..self.end - after.len());
        let counting = (comparison != Some(Comparison::Unequal))
            .then(|| self.replaced(with_space.clone(), &format!("cs{}", written.replace("==", "="))));
        let fixes = counting.into_iter().chain([self.replaced(with_space, &format!(" {written} "))]);
        Err(fixes.fold(ErrorKind::CountOrTotal.at(sign), Error::or_try))
    }

    /// `d{0:0,7}`, at the opening brace: a whole weight, then with no space a bare number.
    pub(super) fn refuse_decimal_commas(&self) -> Result<()> {
        let inside = self.run(|c| c != '}');
        let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
        let (items, mut end, mut commas) = (inside.split(',').collect::<Vec<_>>(), self.at, Vec::new());
        for pair in items.windows(2) {
            end += pair[0].len() + 1;
            if pair[0].split_once(':').is_some_and(|(_, weight)| is_digits(weight.trim_start()))
                && is_digits(pair[1].trim_end().trim_end_matches('%'))
            {
                commas.push(end - 1);
            }
        }
        let Some(&first) = commas.first() else { return Ok(()) };
        let with = |mark: &str| {
            commas.iter().rev().fold(self.whole.to_string(), |mut text, &comma| {
                text.replace_range(comma..=comma, mark);
                text
            })
        };
        Err(ErrorKind::DecimalComma.at(first..first + 1).or_try(with(".")).or_try(with(", ")))
    }
}

fn has_totals(pool: &Pool) -> bool {
    match &pool.members {
        Members::Dice { .. } => false,
        Members::Group(_) => true,
        Members::Mixed(pools) => pools.iter().any(has_totals),
    }
}

/// Runs that hold every value of a single die, where the text alone tells.
fn faces(pool: &Pool) -> Option<Vec<(i64, i64)>> {
    let mut runs = match &pool.members {
        Members::Dice { faces: Faces::Sides(sides), .. } => vec![(1, sides.literal()?)],
        Members::Dice { faces: Faces::Fate, .. } => vec![(-1, 1)],
        Members::Dice { faces: Faces::Coin, .. } => vec![(0, 1)],
        Members::Dice { faces: Faces::Listed(runs), .. } => {
            runs.iter().map(|&(low, high, _)| (low, high)).collect()
        }
        Members::Group(_) => return None,
        Members::Mixed(pools) => pools.iter().map(faces).collect::<Option<Vec<_>>>()?.concat(),
    };
    for (modifier, _) in &pool.modifiers {
        let bounds = match modifier {
            Modifier::Explode(Explosion::Compound, _) => return None,
            Modifier::Explode(Explosion::Penetrate, _) => {
                runs.iter_mut().for_each(|run| run.0 = run.0.saturating_sub(1));
                continue;
            }
            Modifier::Min(least) => (least.literal()?, i64::MAX),
            Modifier::Max(most) => (i64::MIN, most.literal()?),
            Modifier::Keep(..) | Modifier::Reroll { .. } | Modifier::Explode(..) => continue,
        };
        runs.iter_mut()
            .for_each(|run| *run = (run.0.clamp(bounds.0, bounds.1), run.1.clamp(bounds.0, bounds.1)));
    }
    Some(runs)
}

/// The most dice that a pool can keep, as far as the text alone tells.
fn most_dice(pool: &Pool) -> usize {
    let count = |count: &Expr| usize::try_from(count.literal()?).ok();
    let add = |sum: usize, count: Option<usize>| sum.checked_add(count?);
    let rolled = match &pool.members {
        Members::Dice { count: dice, .. } => count(dice),
        Members::Group(members) => members.iter().map(|(times, _)| count(times)).try_fold(0, add),
        Members::Mixed(pools) => pools.iter().map(|pool| Some(most_dice(pool))).try_fold(0, add),
    };
    let after = |dice: usize, (modifier, _): &(Modifier<Expr>, _)| match modifier {
        Modifier::Keep(keep, number) => {
            number.literal().map_or(dice, |number| keep.of(0..dice, number).len())
        }
        Modifier::Explode(explosion, _) if *explosion != Explosion::Compound => usize::MAX,
        Modifier::Reroll { .. } | Modifier::Explode(..) | Modifier::Min(_) | Modifier::Max(_) => dice,
    };
    pool.modifiers.iter().fold(rolled.unwrap_or(usize::MAX), after)
}
