//! What follows some dice: keeps, rerolls, explosions and counts.

use std::ops::Range;

use super::{COMPARISONS, Parser};
use crate::error::{ErrorKind, Result};
use crate::notation::syntax::{
    Comparison, Counting, Explosion, Expr, HintKind, Keep, Members, Modifier, Node, Point, Pool,
};

/// More than anyone writes, and few enough that explosions of explosions stay within reach.
const MOST_MODIFIERS: usize = 30;

#[derive(Clone, Copy)]
enum Word {
    Keep(Keep),
    Reroll { once: bool },
    BareReroll,
    Explode(Explosion),
    Min,
    Max,
    Count,
    Deduct,
    Even,
    Odd,
    SubtractFailures,
    Sort,
}

/// Longer spellings come before those that start them.
const WORDS: [(&str, Word); 34] = [
    ("min", Word::Min),
    ("mi", Word::Min),
    ("max", Word::Max),
    ("ma", Word::Max),
    ("kh", Word::Keep(Keep::Highest)),
    ("kl", Word::Keep(Keep::Lowest)),
    ("km", Word::Keep(Keep::Middle)),
    ("k", Word::Keep(Keep::Highest)),
    ("dl", Word::Keep(Keep::DropLowest)),
    ("dh", Word::Keep(Keep::DropHighest)),
    ("df", Word::Deduct),
    ("d", Word::Keep(Keep::DropLowest)),
    ("pl", Word::Keep(Keep::DropLowest)),
    ("ph", Word::Keep(Keep::DropHighest)),
    ("ro", Word::Reroll { once: true }),
    ("rr", Word::Reroll { once: false }),
    ("r", Word::BareReroll),
    ("!!p", Word::Explode(Explosion::CompoundPenetrate)),
    ("!!", Word::Explode(Explosion::Compound)),
    ("!p", Word::Explode(Explosion::Penetrate)),
    ("!o", Word::Explode(Explosion::Once)),
    ("!", Word::Explode(Explosion::Separate)),
    ("xo", Word::Explode(Explosion::Once)),
    ("x", Word::Explode(Explosion::Separate)),
    ("even", Word::Even),
    ("odd", Word::Odd),
    ("e", Word::Explode(Explosion::Separate)),
    ("cs", Word::Count),
    ("cf", Word::Count),
    ("f", Word::Deduct),
    ("sf", Word::SubtractFailures),
    ("sa", Word::Sort),
    ("sd", Word::Sort),
    ("s", Word::Sort),
];

/// Where the longer spelling would take a letter of the next modifier, with the length of the shorter.
const SHORTER_FIRST: [(&str, usize); 6] =
    [("kmi", 1), ("kma", 1), ("!ph", 1), ("!pl", 1), ("!!ph", 2), ("!!pl", 2)];

impl Parser<'_> {
    pub(super) fn sees_modifier(&self) -> bool {
        let letters = self.run(|c| c.is_alphabetic() || c == '!');
        WORDS.iter().any(|(word, _)| word.eq_ignore_ascii_case(letters))
    }

    fn modifier_word(&mut self, pool: &Pool) -> Option<Word> {
        while self.skip_label() {}
        let shorter = SHORTER_FIRST.iter().find(|(pair, _)| self.sees(pair)).map(|&(_, length)| length);
        // After a count, `sf` is a sort and then the failures to take off.
        let longest =
            shorter.or((self.sees("sf") && pool.count.is_some()).then_some(1)).unwrap_or(usize::MAX);
        WORDS.iter().find(|(text, _)| text.len() <= longest && self.eat(text)).map(|&(_, word)| word)
    }

    /// Reads the modifiers of a pool that began at `start`.
    pub(super) fn modified(&mut self, members: Members, start: usize) -> Result<Expr> {
        let mut pool = Pool::plain(members, start..self.at);
        let mut counts = Vec::new();
        let inner = if let Members::Mixed(pools) = &pool.members { &pools[..] } else { &[] };
        let separate = |(modifier, span): &(Modifier<Expr>, Range<usize>)| {
            matches!(modifier, Modifier::Explode(Explosion::Separate, _)).then(|| span.start..span.start + 1)
        };
        let mut explosions: Vec<Range<usize>> =
            inner.iter().filter_map(|pool| separate(pool.modifiers.last()?)).collect();
        loop {
            let before = self.at;
            let Some(word) = self.modifier_word(&pool) else { break };
            let written =
                before + self.whole[before..self.at].rfind(']').map_or(0, |label| label + 1)..self.at;
            if let Some(modifier) = self.modifier(word, written.clone(), &mut pool, &mut counts)? {
                if pool.modifiers.len() == MOST_MODIFIERS {
                    return Err(ErrorKind::TooManyModifiers { limit: MOST_MODIFIERS }.at(written));
                }
                self.check_modifier(&pool, &modifier, written.clone())?;
                match modifier {
                    Modifier::Explode(Explosion::Separate, _) => explosions.push(written.clone()),
                    Modifier::Keep(..) => {
                        let compounded = |parser: &Self| {
                            explosions.iter().rev().fold(parser.original.to_string(), |text, span| {
                                [&text[..span.start], "!!", &text[span.end..]].concat()
                            })
                        };
                        if !explosions.is_empty() {
                            self.hint(HintKind::SeparateDice, compounded);
                        }
                        explosions.clear();
                    }
                    Modifier::Reroll { .. } | Modifier::Explode(..) | Modifier::Min(_) | Modifier::Max(_) => {
                    }
                }
                pool.modifiers.push((modifier, written.start..self.at));
            }
            pool.span.end = self.at;
        }
        self.check_ending(&pool)?;
        self.note_other_rollers(&pool, &counts);
        let span = pool.span.clone();
        Ok(Expr::new(Node::Pool(Box::new(pool)), span))
    }

    /// Counts go straight into the pool, since they come last wherever they are written. Their places go into `counts`.
    fn modifier(
        &mut self,
        word: Word,
        written: Range<usize>,
        pool: &mut Pool,
        counts: &mut Vec<Range<usize>>,
    ) -> Result<Option<Modifier<Expr>>> {
        let needed = |point: Option<Point<Expr>>| {
            point.ok_or_else(|| ErrorKind::MissingComparePoint.at(written.clone()))
        };
        let bound = |parser: &mut Self| {
            parser.amount(true)?.ok_or_else(|| ErrorKind::MissingValue.at(written.end..written.end))
        };
        Ok(Some(match word {
            Word::Keep(keep) => {
                self.refuse_value_in_label(None)?;
                Modifier::Keep(
                    keep,
                    self.amount(false)?.unwrap_or_else(|| Expr::new(Node::Number(1), written.clone())),
                )
            }
            Word::Reroll { once } => Modifier::Reroll { once, point: self.point()? },
            Word::BareReroll => return Err(self.bare_reroll(pool, written)),
            Word::Explode(explosion) => {
                self.check_explosion(written.clone())?;
                Modifier::Explode(explosion, self.point()?)
            }
            Word::Min => Modifier::Min(bound(self)?),
            Word::Max => Modifier::Max(bound(self)?),
            Word::Count | Word::Deduct => {
                let point = needed(self.point()?)?;
                counts.push(written.start..self.at);
                match (matches!(word, Word::Count), &mut pool.count) {
                    (true, None) => pool.count = Some(Counting::Successes { hit: point, miss: None }),
                    (false, Some(Counting::Successes { miss: miss @ None, .. })) => *miss = Some(point),
                    (false, None) => {
                        return Err(ErrorKind::DeductWithoutCount
                            .at(written.clone())
                            .or_try(self.replaced(written, "cf")));
                    }
                    (_, Some(_)) => return Err(self.counted_twice(pool, &point, counts)),
                }
                return Ok(None);
            }
            Word::Even | Word::Odd if pool.count.is_some() => return Err(ErrorKind::CountedTwice.at(written)),
            Word::Even | Word::Odd => {
                pool.count = Some(if matches!(word, Word::Even) { Counting::Even } else { Counting::Odd });
                return Ok(None);
            }
            Word::SubtractFailures => {
                let point = needed(self.point()?)?;
                return Err(self.subtracted_failures(pool, &point, written.start..self.at));
            }
            Word::Sort => return Ok(None),
        }))
    }

    /// Digits or something in parentheses, with no space before it.
    fn amount(&mut self, may_be_negative: bool) -> Result<Option<Expr>> {
        let start = self.at;
        let is_negative = may_be_negative && (self.eat("-") || self.eat("−"));
        if self.sees_digit() {
            let number = self.number()?.literal().unwrap_or(0);
            return Ok(Some(self.since(start, Node::Number(if is_negative { -number } else { number }))));
        }
        self.at = start;
        if self.sees("[[") {
            return self.inline_roll().map(Some);
        }
        self.sees("(").then(|| self.bracketed()).transpose()
    }

    /// A comparison that is not followed at once by a number is left to test the total.
    fn point(&mut self) -> Result<Option<Point<Expr>>> {
        let start = self.at;
        let is_total = self.sees("==") || self.sees("!=") || self.sees("≠");
        let comparison = if is_total { None } else { self.eat_any(&COMPARISONS) };
        let sign = self.at;
        let Some(number) = self.amount(comparison.is_some())? else {
            self.at = start;
            return Ok(None);
        };
        if matches!(comparison, Some(Comparison::Less | Comparison::More)) {
            self.hint(HintKind::StrictComparison, |parser| parser.replaced(sign..sign, "="));
        }
        Ok(Some(Point(comparison.unwrap_or(Comparison::Equal), number)))
    }
}
