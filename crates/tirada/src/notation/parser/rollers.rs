//! Spellings that are answered here, and that other rollers read otherwise. Each gets a hint with their meaning.

use std::ops::Range;

use super::ambiguity::{faces, most_dice};
use super::{COMPARISONS, Parser};
use crate::notation::syntax::{
    Comparison, Counting, Die, Elsewhere, Expr, Hint, HintKind, Keep, Members, Modifier, Node, Operator,
    Point, Pool,
};

/// A hint holds a copy of the whole text, and one of a kind is enough to read.
const MOST_HINTS: usize = 12;

impl Parser<'_> {
    pub(super) fn hint(&mut self, kind: HintKind, other: impl FnOnce(&Self) -> String) {
        if self.hints.len() < MOST_HINTS || self.hints.iter().all(|hint| hint.kind != kind) {
            self.hints.push(Hint { kind, other: Some(other(self)) });
        }
    }

    /// Looks at a whole pool and at what touches its end. `counts` are the places of its `cs`, `cf` and `df`.
    pub(super) fn note_other_rollers(&mut self, pool: &Pool, counts: &[Range<usize>]) {
        let readings = [
            self.critical(pool, counts),
            self.tens_and_units(pool),
            self.random_count(pool),
            self.negative_face(pool),
            self.rerolled_total(pool),
            self.stacked(pool),
            self.comparison_after(pool),
        ];
        for (elsewhere, span, text) in readings.into_iter().flatten() {
            self.hint(HintKind::OtherRollers(elsewhere), |parser| parser.replaced(span, &text));
        }
    }

    fn text(&self, span: &Range<usize>) -> &str {
        &self.original[span.clone()]
    }

    /// The text of a pool without some of its modifiers, which are in order.
    pub(super) fn without(&self, pool: &Pool, gone: &[Range<usize>]) -> String {
        let starts = [pool.span.start].into_iter().chain(gone.iter().map(|span| span.end));
        let ends = gone.iter().map(|span| span.start).chain([pool.span.end]);
        starts.zip(ends).map(|(start, end)| &self.original[start..end]).collect()
    }

    /// In parentheses, unless it is to stand for the whole question.
    pub(super) fn as_term(&self, block: String, replacing: &Range<usize>) -> String {
        let rest = [&self.whole[..replacing.start], &self.whole[replacing.end..]];
        if rest.iter().all(|text| text.trim().is_empty()) { block } else { format!("({block})") }
    }

    /// `1d20cs>=19`.
    fn critical(&self, pool: &Pool, counts: &[Range<usize>]) -> Option<Reading> {
        let is_one_die = matches!(pool.members, Members::Dice { .. }) && most_dice(pool) == 1;
        (is_one_die && matches!(pool.count, Some(Counting::Successes { .. })))
            .then(|| (Elsewhere::HighlightsCritical, pool.span.clone(), self.without(pool, counts)))
    }

    /// `d66` and `d666`.
    fn tens_and_units(&self, pool: &Pool) -> Option<Reading> {
        let Members::Dice { count, die: Die::Sides(sides) } = &pool.members else { return None };
        let digits = match self.text(&sides.span) {
            "66" => "10*d6 + d6",
            "666" => "100*d6 + 10*d6 + d6",
            _ => return None,
        };
        let dice = pool.span.start..sides.span.end;
        let meant = if count.literal() == Some(1) && dice == pool.span {
            self.as_term(digits.into(), &dice)
        } else {
            format!("{{{}#{digits}}}", if count.span.is_empty() { "1" } else { self.text(&count.span) })
        };
        Some((Elsewhere::TensAndUnits, dice, meant))
    }

    /// `d6d6`, which drops every die.
    fn random_count(&self, pool: &Pool) -> Option<Reading> {
        let (Members::Dice { count, .. }, [(Modifier::Keep(Keep::DropLowest, dropped), span), ..]) =
            (&pool.members, &pool.modifiers[..])
        else {
            return None;
        };
        let is_bare_d = self.text(span).strip_prefix(['d', 'D'])?.starts_with(|c: char| c.is_ascii_digit());
        let dice = pool.span.start..span.start;
        (is_bare_d && dropped.literal()? >= count.literal()?.max(2))
            .then(|| (Elsewhere::RandomCount, dice.clone(), format!("({})", self.text(&dice))))
    }

    /// `4dFro-1`, where the minus is taken for a subtraction.
    fn negative_face(&self, pool: &Pool) -> Option<Reading> {
        let (Modifier::Reroll { point: None, .. } | Modifier::Explode(_, None), span) =
            pool.modifiers.last()?
        else {
            return None;
        };
        let after = self.rest().strip_prefix(['-', '−']).filter(|_| span.end == self.at)?;
        let face = -after.split(|c: char| !c.is_ascii_digit()).next()?.parse::<i64>().ok()?;
        faces(pool)?
            .iter()
            .any(|&(low, high)| (low..=high).contains(&face))
            .then(|| (Elsewhere::NegativeFace, self.at..self.at, "=".into()))
    }

    /// `{3d6}ro<10`.
    fn rerolled_total(&self, pool: &Pool) -> Option<Reading> {
        let (Members::Mixed(inner), [(Modifier::Reroll { once, point: Some(point) }, span)], None) =
            (&pool.members, &pool.modifiers[..], &pool.count)
        else {
            return None;
        };
        let dice = self.text(&pool.span).starts_with('{').then(|| self.text(&inner[0].span))?;
        let test = self.test_of("t", point, span);
        let meant = if *once {
            format!("let t = {dice}; if({test}, {dice}, t)")
        } else {
            format!("let t = {dice}; given not {test}; t")
        };
        Some((Elsewhere::RerollsTotal, pool.span.clone(), self.as_term(meant, &pool.span)))
    }

    /// A modifier's compare point as a test of some name.
    pub(super) fn test_of(
        &self,
        name: &str,
        Point(comparison, number): &Point<Expr>,
        modifier: &Range<usize>,
    ) -> String {
        let sign = COMPARISONS
            .iter()
            .find(|&&(sign, own)| own == *comparison && sign != "==")
            .map_or("=", |&(sign, _)| sign);
        let written = self.text(modifier);
        let number = number
            .literal()
            .map_or_else(|| written[written.find('(').unwrap_or(0)..].into(), |number| number.to_string());
        format!("{name} {sign} {number}")
    }

    /// Modifiers that rpg-dice-roller or Avrae order or join otherwise.
    fn stacked(&self, pool: &Pool) -> Option<Reading> {
        let modifiers = &pool.modifiers;
        let all = modifiers.first()?.1.start..modifiers.last()?.1.end;
        let is_one_run = modifiers.windows(2).all(|pair| pair[0].1.end == pair[1].1.start);
        let (keeps, others): (Vec<_>, Vec<_>) =
            modifiers.iter().partition(|(modifier, _)| modifier.is_keep());
        let written = |some: &[&(Modifier<Expr>, Range<usize>)]| {
            some.iter().map(|(_, span)| self.text(span)).collect::<String>()
        };
        let rerolls: Vec<_> = others
            .iter()
            .filter(|(modifier, _)| matches!(modifier, Modifier::Reroll { once: true, .. }))
            .collect();
        if !is_one_run {
            None
        } else if keeps.first().zip(others.last()).is_some_and(|(keep, other)| keep.1.start < other.1.start) {
            Some((Elsewhere::KeepsLast, all, written(&others) + &written(&keeps)))
        } else if let [first, second] = rerolls[..] {
            let meant =
                joined_rerolls(pool, [&first.0, &second.0]).unwrap_or_else(|| self.text(&second.1).into());
            (first.1.end == second.1.start).then_some((
                Elsewhere::RerollsOnce,
                first.1.start..second.1.end,
                meant,
            ))
        } else if let (
            [(Modifier::Keep(first, a), one), (Modifier::Keep(second, b), two)],
            Members::Dice { count, .. },
        ) = (&keeps[..], &pool.members)
        {
            // Each of the two looks at all the dice.
            let (all, a, b) = (0..usize::try_from(count.literal()?).ok()?, a.literal()?, b.literal()?);
            let (ours, by_first, by_second) =
                (second.of(first.of(all.clone(), a), b), first.of(all.clone(), a), second.of(all.clone(), b));
            let theirs = by_first.start.max(by_second.start)..by_first.end.min(by_second.end);
            let meant = match (theirs.start, all.end - theirs.end) {
                (0, _) => format!("kh{}", theirs.end),
                (above, 0) => format!("dh{above}"),
                (above, below) => format!("dh{above}dl{below}"),
            };
            (!theirs.is_empty() && theirs != ours).then_some((
                Elsewhere::KeepsFromAll,
                one.start..two.end,
                meant,
            ))
        } else {
            None
        }
    }

    /// `1d20>10`, `6d6k>=2` and `{3d20+5}>21`: a comparison with a number that touches a pool, and here tests its total.
    fn comparison_after(&self, pool: &Pool) -> Option<Reading> {
        let &(sign, comparison) =
            COMPARISONS.iter().find(|(sign, _)| self.sees(sign)).filter(|_| pool.count.is_none())?;
        let digits = self.rest()[sign.len()..]
            .split(|c: char| !c.is_ascii_digit())
            .next()
            .filter(|digits| !digits.is_empty())?;
        let (end, is_strict) =
            (self.at + sign.len() + digits.len(), matches!(comparison, Comparison::More | Comparison::Less));
        let inclusive = if is_strict { format!("{sign}=") } else { sign.into() };
        match (&pool.members, pool.modifiers.last()) {
            (_, Some((Modifier::Keep(..), span))) if self.text(span).eq_ignore_ascii_case("k") => {
                let meant = format!("only({} {sign} {digits})", self.text(&(pool.span.start..span.start)));
                Some((Elsewhere::KeepsMatching, pool.span.start..end, meant))
            }
            (Members::Group(members), None) if members.len() == 1 => {
                let (times, only) = &members[0];
                let Node::Chain(first, rest) = &only.node else { return None };
                let Node::Pool(dice) = &first.node else { return None };
                let Members::Dice { count, .. } = &dice.members else { return None };
                let is_bonus = |(operator, term): &(Operator, Expr)| {
                    matches!(operator, Operator::Add | Operator::Subtract) && term.literal().is_some()
                };
                let each = self.text(&(count.span.end..only.span.end));
                (times.span.is_empty()
                    && rest.iter().all(is_bonus)
                    && dice.modifiers.is_empty()
                    && count.literal()? > 1)
                    .then(|| {
                        (
                            Elsewhere::CountsWithBonus,
                            pool.span.start..end,
                            format!("{{{}#{each}}}cs{inclusive}{digits}", self.text(&count.span)),
                        )
                    })
            }
            _ => (is_strict && most_dice(pool) == 1)
                .then(|| (Elsewhere::IncludesTheNumber, self.at..self.at + sign.len(), inclusive)),
        }
    }
}

/// How others read some bytes of the text, and what would stand in their place for that.
type Reading = (Elsewhere, Range<usize>, String);

/// One reroll for two of the lowest two faces, as Avrae joins them.
fn joined_rerolls(pool: &Pool, rerolls: [&Modifier<Expr>; 2]) -> Option<String> {
    let face = |reroll: &Modifier<Expr>| {
        if let Modifier::Reroll { point: Some(Point(Comparison::Equal, face)), .. } = reroll {
            face.literal()
        } else {
            None
        }
    };
    let (first, second, lowest) =
        (face(rerolls[0])?, face(rerolls[1])?, faces(pool)?.iter().map(|run| run.0).min()?);
    (first.min(second) == lowest && first.abs_diff(second) == 1).then(|| format!("ro<={}", first.max(second)))
}
