//! A draw with real throws, told step by step: what each round meant, what is still needed, and who owns which
//! combinations.

use std::collections::HashSet;

use dashu_int::UBig;

use super::optimal::Descent;
use super::urn::Urn;
use super::{Draw, Method, Plan, Round};
use crate::budget::Budget;
use crate::error::Result;
use crate::exact::{Count, Weights};
use crate::random::{Rule, Throws};

/// As much of a draw as its throws reach.
#[derive(Clone, Debug)]
pub struct Replay {
    /// The entries drawn so far.
    pub drawn: Vec<usize>,
    /// Each finished round, if the throws were recorded ones.
    pub steps: Vec<Step>,
    /// Present if the throws ran out.
    pub pending: Option<Pending>,
}

/// A finished round.
#[derive(Clone, Debug)]
pub struct Step {
    /// Its fair throws.
    pub faces: Vec<u32>,
    /// The real throws made by its end.
    pub made: u64,
    /// The entry that it drew. `None` means "throw again".
    pub entry: Option<usize>,
}

/// An unfinished round.
#[derive(Clone, Debug)]
pub struct Pending {
    /// Its fair throws so far.
    pub faces: Vec<u32>,
    /// A lower bound on the real throws that the whole draw still needs.
    pub at_least: u64,
    /// Under the rule, the first and the last entry that this round can still give.
    pub within: Option<(usize, usize)>,
    /// Under the rule, whether this round may yet be thrown again.
    pub may_repeat: bool,
}

impl Pending {
    /// `later` is the number of entries to draw after the one at hand.
    pub(super) fn new(
        urn: &Urn,
        rule: &Rule,
        descent: Option<Descent>,
        faces: Vec<u32>,
        later: usize,
        throws: &Throws,
    ) -> Self {
        let after = fewest_throws_after(urn, rule.clone(), later, descent.is_some());
        let (now, within, may_repeat) = if let Some(mut descent) = descent {
            // Leaves come first at each depth, so the lowest face reaches one soonest.
            (
                std::iter::repeat_with(|| descent.step(0)).take_while(Option::is_none).count() as u64 + 1,
                None,
                false,
            )
        } else {
            let missing = rule.throws as usize - faces.len();
            let span = UBig::from(rule.sides).pow(missing);
            let least =
                faces.iter().fold(UBig::ZERO, |number, face| number * rule.sides + (face - 1)) * &span;
            let last = rule.owner(&least + span - 1u8);
            let may_repeat = last.is_none();
            let last = last.unwrap_or_else(|| &rule.options - 1u8);
            let within = rule.owner(least).map(|first| (urn.find(first), urn.find(last)));
            (missing as u64 + if within.is_none() { u64::from(rule.throws) } else { 0 }, within, may_repeat)
        };
        Self { faces, at_least: throws.real_throws_for(now + after), within, may_repeat }
    }
}

/// The later rounds are shortest if the heaviest entries go first, and the optimal method may end at one throw.
fn fewest_throws_after(urn: &Urn, mut rule: Rule, later: usize, is_optimal: bool) -> u64 {
    let mut classes = urn.classes();
    classes.sort_unstable_by(|a, b| b.weight.cmp(&a.weight));
    let heaviest = classes.iter().flat_map(|class| (0..class.entries).map(|_| &class.weight));
    let mut total = urn.total().clone();
    let rounds = heaviest.take(later.min(urn.left() as usize - 2)).map(|weight| {
        total -= weight;
        rule.shrink(&total);
        if is_optimal && classes.len() > 1 { 1 } else { u64::from(rule.throws) }
    });
    rounds.sum()
}

/// Runs a draw as far as its throws go.
pub fn replay(draw: &Draw, throws: &mut Throws, budget: &mut Budget) -> Result<Replay> {
    draw.replay(throws, budget)
}

/// About how many fair throws a draw takes. It is the exact average for one entry, or for a few of equal weight.
pub fn usual_throws(draw: &Draw, sides: u32, budget: &mut Budget) -> Result<f64> {
    /// Later entries are taken to cost what the last of these does.
    const PLANNED: usize = 64;
    let eligible = draw.weights.eligible();
    let (mut sum, mut each) = (0.0, 0.0);
    for drawn in 0..draw.count.min(eligible as usize - 1) {
        if drawn == 0 || (draw.weights.are_equal() && drawn < PLANNED) {
            let weights = if drawn == 0 { draw.weights } else { &Weights::equal(eligible - drawn as u64)? };
            each = match draw.method {
                Method::Rule => Round::of(&Rule::new(sides, weights.total().0.clone())).expected_throws,
                Method::Optimal => Plan::new_within(weights, sides, budget)?.optimal.at_least,
            }
            .to_f64();
        }
        sum += each;
    }
    Ok(sum)
}

/// A run of consecutive combinations of a round.
#[derive(Clone, Debug)]
pub struct Share {
    /// Whose they are. `None` means "throw again".
    pub entry: Option<usize>,
    /// How many they are.
    pub count: Count,
    first: UBig,
    rule: Rule,
}

impl Share {
    /// The faces of each combination, in order.
    pub fn combinations(&self) -> impl Iterator<Item = Vec<u32>> {
        let offsets = (0u64..).take_while(|&offset| UBig::from(offset) < self.count.0);
        offsets.map(|offset| self.rule.faces(&self.first + offset))
    }

    /// The faces of the first combination and of the last.
    pub fn ends(&self) -> [Vec<u32>; 2] {
        [self.first.clone(), &self.first + &self.count.0 - 1u8].map(|number| self.rule.faces(number))
    }
}

/// Who owns which combinations under the rule, once `drawn` are out and some remain: each entry that can still be
/// drawn, and apart from them the leftovers, if any. `sides` is 2 or more.
pub fn shares<'a>(
    weights: &'a Weights,
    drawn: &[usize],
    sides: u32,
) -> (impl Iterator<Item = Share> + use<'a>, Option<Share>) {
    let gone: UBig =
        drawn.iter().map(|&entry| weights.whole().get(entry).unwrap_or(&UBig::ONE).clone()).sum();
    let rule = Rule::new(sides, &weights.total().0 - gone);
    let spare = &rule.combinations % &rule.options;
    let leftovers =
        Share { entry: None, first: &rule.combinations - &spare, count: Count(spare), rule: rule.clone() };
    let drawn: HashSet<usize> = drawn.iter().copied().collect();
    let present = weights
        .lowest_terms()
        .enumerate()
        .filter(move |(entry, tickets)| !tickets.is_zero() && !drawn.contains(entry));
    let owned = present.scan(UBig::ZERO, move |next, (entry, tickets)| {
        let count = tickets.0 * rule.per_option();
        let first = std::mem::replace(next, &*next + &count);
        Some(Share { entry: Some(entry), count: Count(count), first, rule: rule.clone() })
    });
    (owned, Some(leftovers).filter(|share| !share.count.is_zero()))
}
