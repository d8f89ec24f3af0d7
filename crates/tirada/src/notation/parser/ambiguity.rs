//! Spellings that rollers read in different ways. Each is refused with one spelling for each meaning.

use std::ops::Range;

use super::{COMPARISONS, Parser, Purpose};
use crate::error::{Error, ErrorKind, Result};
use crate::notation::syntax::{
    Comparison, Counting, Die, Explosion, Expr, Faces, HintKind, Members, Modifier, Point, Pool, Run, Weight,
};

impl Parser<'_> {
    pub(super) fn bare_reroll(&self, pool: &Pool, written: Range<usize>) -> Error {
        // Avrae's `ra` rerolls and adds, but for one die only.
        if self.sees("a") {
            let both = written.start..written.end + 1;
            let fix = (most_dice(pool) == 1).then(|| self.replaced(both.clone(), "!o"));
            return fix
                .into_iter()
                .fold(ErrorKind::ForeignModifier { found: "ra".into() }.at(both), Error::or_try);
        }
        let fixes = ["ro", "rr"].map(|spelling| self.replaced(written.clone(), spelling));
        fixes.into_iter().fold(ErrorKind::RerollHowOften.at(written), Error::or_try)
    }

    /// Foundry's `sf`, which takes away the dice that match. `written` has its compare point too.
    pub(super) fn subtracted_failures(
        &self,
        pool: &Pool,
        point: &Point<Expr>,
        written: Range<usize>,
    ) -> Error {
        let (dice, test) =
            (&self.original[pool.span.start..written.start], self.test_of("x", point, &written));
        let fix =
            self.replaced(pool.span.start..written.end, &format!("(if({test}, -x, x) for x in {dice})"));
        ErrorKind::ForeignModifier { found: "sf".into() }.at(written).or_try(fix)
    }

    /// A second count, which Foundry's users write to count some faces twice. `counts` are the places of the two.
    pub(super) fn counted_twice(&self, pool: &Pool, second: &Point<Expr>, counts: &[Range<usize>]) -> Error {
        let error = ErrorKind::CountedTwice.at(counts[counts.len() - 1].clone());
        let (Some(Counting::Successes { hit, miss: None }), [one, two]) = (&pool.count, counts) else {
            return error;
        };
        let pool = Pool { span: pool.span.start..two.end, ..pool.clone() };
        let [hits, more] = [(hit, one), (second, two)].map(|(point, span)| self.test_of("p", point, span));
        let meant = if self.whole[two.clone()].to_lowercase().starts_with("cf") {
            self.replaced(two.start..two.start + 2, "df")
        } else {
            let both = format!("let p = {}; count({hits}) + count({more})", self.without(&pool, counts));
            self.replaced(pool.span.clone(), &self.as_term(both, &pool.span))
        };
        error.or_try(meant)
    }

    /// `3d6x5` and `d6!=5`.
    pub(super) fn check_explosion(&self, written: Range<usize>) -> Result<()> {
        let spelling = &self.whole[written.clone()];
        if spelling.eq_ignore_ascii_case("x") && (self.sees_digit() || self.sees("(")) {
            let after = self.rest().trim_start_matches(|c: char| c.is_ascii_digit());
            if self.sees_digit() && after.starts_with(['=', '<', '>']) {
                let cap = written.start..self.end - after.len();
                let once =
                    (self.run(|c| c.is_ascii_digit()) == "1").then(|| self.replaced(cap.clone(), "!o"));
                return Err(once.into_iter().fold(ErrorKind::CappedExplosion.at(cap), Error::or_try));
            }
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
        if !modifier.is_keep() && pool.has_members(Members::are_no_dice) {
            return Err(ErrorKind::HandNotDice.at(written.start..self.at));
        }
        let (Modifier::Reroll { point, .. } | Modifier::Explode(_, point)) = modifier else { return Ok(()) };
        if pool.has_members(|members| matches!(members, Members::Group(_))) {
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
            // Roll20's `<` and `>` include the number.
            let end = written.end + sign.len();
            let inclusive = matches!(comparison, Comparison::Less | Comparison::More)
                .then(|| self.replaced(end..end, "="));
            return Err(inclusive
                .into_iter()
                .chain([total])
                .fold(ErrorKind::NoFaceMatches.at(written.start..self.at), Error::or_try));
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
            self.hint(HintKind::ExplodePoint, |parser| parser.replaced(point..point, "cs"));
        }
        if self.open.last().is_some_and(|open| open.purpose == Purpose::Selection) {
            return Ok(());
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
        let counting = (comparison != Some(Comparison::Unequal) || written == "<>")
            .then(|| self.replaced(with_space.clone(), &format!("cs{}", written.replace("==", "="))));
        let fixes = counting.into_iter().chain([self.replaced(with_space, &format!(" {written} "))]);
        Err(fixes.fold(ErrorKind::CountOrTotal.at(sign), Error::or_try))
    }

    /// `d{0:0,7}`, at the opening brace: a whole weight, then with no space a bare number.
    pub(super) fn refuse_decimal_commas(&self) -> Result<()> {
        let inside = self.layers.bare[self.at..self.end].split('}').next().unwrap_or("");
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
            commas.iter().rev().fold(self.original.to_string(), |mut text, &comma| {
                text.replace_range(comma..=comma, mark);
                text
            })
        };
        Err(ErrorKind::DecimalComma.at(first..first + 1).or_try(with(".")).or_try(with(", ")))
    }
}

/// Runs that hold every value of a single die, where the text alone tells.
pub(super) fn faces(pool: &Pool) -> Option<Vec<(i64, i64)>> {
    let mut runs = match &pool.members {
        Members::Dice { die: Die::Sides(sides), .. } => vec![(1, sides.literal()?)],
        Members::Dice { die: Die::Fate, .. } => vec![(-1, 1)],
        Members::Dice { die: Die::Coin, .. } => vec![(0, 1)],
        Members::Dice { die: Die::Listed(runs), .. } => {
            let numbers = |faces: &Faces| match (&faces.run, &faces.weight) {
                (&Run::Numbers(low, high), Weight::Written(_)) => Some((low, high)),
                (Run::One(_), _) | (_, Weight::Computed(_)) => None,
            };
            runs.iter().map(numbers).collect::<Option<_>>()?
        }
        Members::Group(_) | Members::Of(_) => return None,
        Members::Mixed(pools) => pools.iter().map(faces).collect::<Option<Vec<_>>>()?.concat(),
    };
    for (modifier, _) in &pool.modifiers {
        let bounds = match modifier {
            Modifier::Explode(Explosion::Compound | Explosion::CompoundPenetrate, _) => return None,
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
pub(super) fn most_dice(pool: &Pool) -> usize {
    let count = |count: &Expr| usize::try_from(count.literal()?).ok();
    let add = |sum: usize, count: Option<usize>| sum.checked_add(count?);
    let rolled = match &pool.members {
        Members::Dice { count: dice, .. } => count(dice),
        Members::Group(members) => members.iter().map(|(times, _)| count(times)).try_fold(0, add),
        Members::Of(_) => None,
        Members::Mixed(pools) => pools.iter().map(|pool| Some(most_dice(pool))).try_fold(0, add),
    };
    let after = |dice: usize, (modifier, _): &(Modifier<Expr>, _)| match modifier {
        Modifier::Keep(keep, number) => {
            number.literal().map_or(dice, |number| keep.of(0..dice, number).len())
        }
        Modifier::Explode(explosion, _) if explosion.adds_dice() => usize::MAX,
        Modifier::Reroll { .. } | Modifier::Explode(..) | Modifier::Min(_) | Modifier::Max(_) => dice,
    };
    pool.modifiers.iter().fold(rolled.unwrap_or(usize::MAX), after)
}
