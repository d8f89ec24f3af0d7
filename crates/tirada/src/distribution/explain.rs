//! Where a count of a fair sum comes from, in steps that a student can check.

use std::ops::RangeInclusive;

use dashu_int::ops::UnsignedAbs;
use dashu_int::{IBig, Sign, UBig};

use super::fair::{Dice, FairSum};
use super::{Condition, Distribution};
use crate::exact::{Count, binomial};

/// What an inclusion-exclusion sum counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counting {
    /// The rolls with exactly this total.
    Exactly(i64),
    /// The rolls with this total or less, counted up from the least total.
    AtMost(i64),
    /// The rolls with this total or more, counted down from the greatest.
    AtLeast(i64),
}

/// One inclusion-exclusion sum: `points` are shared among `dice` dice, and the shares that overfill a die are
/// taken out.
#[derive(Clone, Debug)]
pub struct Step {
    /// What it counts.
    pub counting: Counting,
    /// The least or greatest total, from which the points are counted.
    pub start: i64,
    /// The distance from `start` to the target.
    pub points: u64,
    /// The number of dice that can vary.
    pub dice: u64,
    /// The first terms, by their number of overfull dice.
    pub terms: Vec<Term>,
    /// What the other terms add up to, if there are any: whether it is negative, and its size.
    pub rest: Option<(bool, Count)>,
    /// The sum of all terms.
    pub ways: Count,
}

/// A product of binomial coefficients.
#[derive(Clone, Debug)]
pub struct Term {
    /// The dice that are made too large. An odd number makes the term negative.
    pub overfull: u64,
    /// The (n, k) of each factor: a choice of the overfull dice of each kind, then the sharing of what is left.
    pub factors: Vec<(u64, u64)>,
    /// The product.
    pub size: Count,
}

/// The favourable count: the first step's, less the second's if there is one.
#[derive(Clone, Debug)]
pub struct Formula {
    /// One step, or two for a range with both ends inside. None if no roll is favourable.
    pub steps: Vec<Step>,
}

impl FairSum {
    /// Each single die, in the order written.
    pub fn each_die(&self) -> impl Iterator<Item = Dice> {
        self.dice.iter().flat_map(|&dice| (0..dice.count).map(move |_| Dice { count: 1, ..dice }))
    }

    /// The total for these faces of [`Self::each_die`].
    pub fn total_of(&self, faces: &[u64]) -> i64 {
        let signed = |(die, &face): (Dice, &u64)| if die.negative { -(face as i64) } else { face as i64 };
        self.each_die().zip(faces).map(signed).fold(self.constant, i64::wrapping_add)
    }

    /// The faces of every favourable roll. It takes time in proportion to their number, times that of the dice.
    pub fn favourable_rolls(&self, condition: Condition) -> Vec<Vec<u64>> {
        let range = condition.range();
        let wanted = i128::from(*range.start())..=i128::from(*range.end());
        let dice: Vec<Dice> = self.each_die().collect();
        let mut rolls = Vec::new();
        if !wanted.is_empty() {
            extend_roll(&dice, self.constant.into(), &wanted, &mut Vec::new(), &mut rolls);
        }
        rolls
    }

    /// The inclusion-exclusion sums for a condition on `solved`, this sum's own distribution, each cut to
    /// `most_terms`.
    pub fn formula(&self, solved: &Distribution, condition: Condition, most_terms: usize) -> Formula {
        let (min, max) = (solved.min(), solved.max());
        let (low, high) = (min.max(*condition.range().start()), max.min(*condition.range().end()));
        let countings = match () {
            () if low > high => vec![],
            () if low == high => vec![Counting::Exactly(low)],
            () if low == min => vec![Counting::AtMost(high)],
            () if high == max => vec![Counting::AtLeast(low)],
            () => vec![Counting::AtMost(high), Counting::AtMost(low - 1)],
        };
        Formula {
            steps: countings.into_iter().map(|counting| self.step(solved, counting, most_terms)).collect(),
        }
    }

    fn step(&self, solved: &Distribution, counting: Counting, most_terms: usize) -> Step {
        let kinds = self.kinds();
        let dice: u64 = kinds.iter().map(|&(_, count)| count).sum();
        // Points that need not all be used go to one more die, which has no upper limit.
        let (start, target, bars, condition) = match counting {
            Counting::Exactly(target) => {
                (solved.min(), target, dice.saturating_sub(1), Condition::Exactly(target))
            }
            Counting::AtMost(target) => (solved.min(), target, dice, Condition::AtMost(target)),
            Counting::AtLeast(target) => (solved.max(), target, dice, Condition::AtLeast(target)),
        };
        let points = target.abs_diff(start);
        let mut choices = Vec::new();
        for overfull in 0..=dice {
            let found = choices.len();
            choose_overfull(&kinds, overfull, points, &mut Vec::new(), &mut choices, most_terms + 1);
            if choices.len() == found {
                break;
            }
        }
        let is_cut = choices.len() > most_terms;
        let term = |(mut factors, left): Choice| {
            let overfull = factors.iter().map(|&(_, chosen)| chosen).sum();
            factors.push((left + bars, bars));
            let size = Count(factors.iter().map(|&(n, k)| binomial(n, k)).product::<UBig>());
            Term { overfull, factors, size }
        };
        let terms: Vec<Term> = choices.into_iter().take(most_terms).map(term).collect();
        let ways = solved.ways(condition);
        let rest = is_cut.then(|| {
            let signed =
                |term: &Term| IBig::from_parts(Sign::from(term.overfull % 2 == 1), term.size.0.clone());
            let rest = IBig::from(ways.0.clone()) - terms.iter().map(signed).sum::<IBig>();
            (rest.sign() == Sign::Negative, Count(rest.unsigned_abs()))
        });
        Step { counting, start, points, dice, terms, rest, ways }
    }
}

/// The (count, overfull) of each kind that has overfull dice, and the points left after filling them.
type Choice = (Vec<(u64, u64)>, u64);

/// Finds the ways to spread `overfull` dice over the kinds, smallest first, that `points` can pay for.
fn choose_overfull(
    kinds: &[(u64, u64)],
    overfull: u64,
    points: u64,
    chosen: &mut Vec<(u64, u64)>,
    found: &mut Vec<Choice>,
    most: usize,
) {
    if overfull == 0 {
        return found.push((chosen.clone(), points));
    }
    for (i, &(sides, count)) in kinds.iter().enumerate() {
        for here in (1..=overfull.min(count)).rev().filter(|here| here * sides <= points) {
            if found.len() >= most {
                return;
            }
            chosen.push((count, here));
            choose_overfull(&kinds[i + 1..], overfull - here, points - here * sides, chosen, found, most);
            chosen.pop();
        }
    }
}

/// Tries only the faces from which the other dice can still reach a wanted total.
fn extend_roll(
    dice: &[Dice],
    so_far: i128,
    wanted: &RangeInclusive<i128>,
    faces: &mut Vec<u64>,
    rolls: &mut Vec<Vec<u64>>,
) {
    let Some((die, others)) = dice.split_first() else {
        return rolls.extend(wanted.contains(&so_far).then(|| faces.clone()));
    };
    let ends =
        |die: &Dice| if die.negative { (-i128::from(die.sides), -1) } else { (1, i128::from(die.sides)) };
    let (least, most) =
        others.iter().map(ends).fold((so_far, so_far), |sum, end| (sum.0 + end.0, sum.1 + end.1));
    for value in ends(die).0.max(wanted.start() - most)..=ends(die).1.min(wanted.end() - least) {
        faces.push(value.unsigned_abs() as u64);
        extend_roll(others, so_far + value, wanted, faces, rolls);
        faces.pop();
    }
}
