//! Once an answer is an estimate, long counts buy nothing. These kernels drop far tails and round.
//!
//! Each is within one slack of the exact result: no set of outcomes has a chance that is further off. One that loses
//! anything says so to the budget, and whoever asked adds the slack to the bound.

use dashu_int::UBig;
use dashu_int::ops::{BitTest, Gcd};

use crate::budget::{Budget, Cost};
use crate::distribution::Distribution;
use crate::distribution::fair::FairSum;
use crate::error::{ErrorKind, Result};
use crate::exact::fixed::{self, Fixed};
use crate::exact::words::{self, Table};

/// How far chains of explosions are followed, and how much rounding may lose.
#[derive(Clone, Copy)]
pub(crate) struct Precision {
    pub(crate) depth: usize,
    /// The slack is one in 2 to this power. `None` allows no rounding.
    pub(crate) fineness: Option<u32>,
}

impl Precision {
    pub(crate) const fn unrounded(depth: usize) -> Self {
        Self { depth, fineness: None }
    }

    /// For a part that is used up to so many times within one slack.
    pub(crate) fn finer(self, times: f64) -> Self {
        Self {
            fineness: self.fineness.map(|fineness| fineness + times.max(1.0).log2().ceil() as u32),
            ..self
        }
    }

    /// The fineness, if counts of this many bits are worth rounding.
    pub(crate) fn for_bits(self, bits: f64) -> Option<u32> {
        self.fineness.filter(|&fineness| bits > 2.0 * f64::from(fineness))
    }

    /// A quarter of the slack goes to each tail, and half to cutting the counts short.
    pub(crate) fn trimmed(self, odds: &Distribution, budget: &mut Budget) -> Result<Option<Distribution>> {
        self.for_bits(odds.bits()).map(|fineness| trimmed(odds, fineness, budget)).transpose()
    }

    pub(crate) fn shortened(self, odds: Distribution, budget: &mut Budget) -> Result<Distribution> {
        Ok(self.trimmed(&odds, budget)?.unwrap_or(odds))
    }

    /// The sum of `count` rolls of a die, by squaring.
    pub(crate) fn power(self, die: &Distribution, count: u64, budget: &mut Budget) -> Result<Distribution> {
        let Some(fineness) =
            self.for_bits(count as f64 * die.log_total()).filter(|_| count > 1 && die.len() > 1)
        else {
            return die.power(count, budget);
        };
        if die.stride() > 1 {
            return die.closed_up(count, |die| self.power(die, count, budget));
        }
        // The tails of a sum fall as a normal curve's do.
        let spread =
            (count as f64 * die.variance().to_f64() * 2.0 * f64::from(fineness + 8) * std::f64::consts::LN_2)
                .sqrt();
        let (width, bits) = ((2.0 * spread).min(count as f64 * die.span()), 2.0 * f64::from(fineness + 30));
        budget.admit(Cost {
            work: 3.0 * Cost::of_product(width * bits * 0.7, width * bits * 0.7),
            ..Cost::of_table(width, 8.0 * bits / 8.0, bits)
        })?;
        let each = self.finer(f64::from(2 * count.ilog2() + 1));
        let short = |odds: Distribution, copies: u64, budget: &mut Budget| {
            let fineness = each.finer(count as f64 / copies as f64).fineness.unwrap_or(fineness);
            if odds.bits() > f64::from(fineness + 30) { trimmed(&odds, fineness, budget) } else { Ok(odds) }
        };
        let die = short(die.clone(), 1, budget)?;
        (0..count.ilog2()).rev().try_fold(die.clone(), |sum, bit| {
            let twice = short(sum.plus(&sum, budget)?, count >> bit & !1, budget)?;
            if count >> bit & 1 == 1 {
                short(twice.plus(&die, budget)?, count >> bit, budget)
            } else {
                Ok(twice)
            }
        })
    }

    pub(crate) fn fair_sum(self, sum: &FairSum, budget: &mut Budget) -> Result<Distribution> {
        let kinds = if self.fineness.is_some() { sum.kinds() } else { Vec::new() };
        if self
            .for_bits(kinds.iter().map(|&(sides, count)| count as f64 * (sides as f64).log2()).sum())
            .is_none()
        {
            return sum.solve(budget);
        }
        let each = self.finer(2.0 * kinds.len() as f64);
        kinds.into_iter().try_fold(Distribution::constant(sum.ends()?.0), |total, (sides, count)| {
            let dice = each.power(&Distribution::die(sides)?.shifted(-1), count, budget)?;
            each.shortened(total.plus(&dice, budget)?, budget)
        })
    }

    /// The sum of a random number of rolls of a die, by Horner's rule: with each step, one more die or none at all.
    pub(crate) fn compound(
        self,
        counts: &Distribution,
        die: &Distribution,
        budget: &mut Budget,
    ) -> Result<Distribution> {
        let (steps, each) = (counts.span(), self.finer(counts.span() + 1.0));
        if self.fineness.is_none() {
            let (outcomes, bits) = (steps * die.span(), steps * die.log_total() + counts.bits());
            let step = if die.is_fair_die() {
                20.0 + bits / 16.0
            } else {
                die.len() as f64 * Cost::of_product_in_place(die.bits(), bits)
            };
            budget.admit(Cost {
                work: steps * outcomes * step / 3.0,
                ..Cost::of_table(outcomes, bits / 8.0, bits)
            })?;
        }
        if self.fineness.is_none() && die.is_fair_die() && die.min() == 1 {
            return die
                .power(counts.min() as u64, budget)?
                .plus(&of_a_fair_die(counts, die.len(), budget)?, budget);
        }
        let mut pairs = counts.pairs().rev();
        let Some((mut reached, last)) = pairs.next() else { unreachable!("there is a count") };
        let (mut sum, mut further) = (Distribution::constant(0), last.clone());
        for (count, ways) in pairs {
            for _ in count..reached {
                sum = each.shortened(sum.plus(die, budget)?, budget)?;
            }
            let common = (&sum.total().0).gcd(&further);
            let (scale, none) = (&further / &common, &sum.total().0 / common * ways);
            let total = &sum.total().0 * &scale + &none;
            let scaled = sum
                .pairs()
                .map(|(value, ways)| (value, if scale.is_one() { ways.clone() } else { ways * &scale }));
            budget.spend(sum.bytes() / 2.0)?;
            sum = if sum.min() > 0 {
                Distribution::from_sorted([(0, none)].into_iter().chain(scaled), total)
            } else {
                Distribution::from_pairs(scaled.chain([(0, none)]), total)
            };
            (reached, further) = (count, further + ways);
        }
        each.power(die, reached as u64, budget)?.plus(&sum, budget)
    }

    /// The sum of rolls that go on for ever, each worth one of `going_on` or, at last, one of `ending`. `ways` weigh the
    /// two. `None` if going on can lose ground, or the slack is too fine for this method.
    pub(crate) fn endless_chain(
        self,
        [going_on, ending]: [&Distribution; 2],
        ways: &[UBig; 2],
        budget: &mut Budget,
    ) -> Result<Option<Distribution>> {
        let is_dense = going_on.min() >= 0
            && going_on.max() > 0
            && (going_on.max() as f64) < 1e3 * going_on.len() as f64
            && ending.span() < 1e6;
        let Some(fineness) = self.fineness.filter(|&fineness| fineness < 90 && is_dense) else {
            return Ok(None);
        };
        // A roll that is worth nothing and goes on changes nothing, so it is left out of the total.
        let (on, off) = (&ways[0] * &ending.total().0, &ways[1] * &going_on.total().0);
        let steps = going_on
            .pairs()
            .filter(|&(worth, _)| worth > 0)
            .map(|(worth, ways)| (worth as usize, ways * &on));
        let (steps, ends): (Vec<_>, Vec<_>) =
            (steps.collect(), ending.offsets().map(|(offset, ways)| (offset, ways * &off)).collect());
        let total: UBig = steps.iter().chain(&ends).map(|(_, ways)| ways).sum();
        let steps: Vec<(usize, Fixed)> =
            steps.iter().map(|(worth, ways)| (*worth, fixed::of(ways, &total))).collect();
        let mut chances = vec![0; ending.span() as usize];
        ends.iter().for_each(|(offset, ways)| chances[*offset] = fixed::of(ways, &total));

        let stopping = fixed::to_f64(chances.iter().sum());
        let reach = steps.iter().map(|&(worth, chance)| worth as f64 * fixed::to_f64(chance)).sum::<f64>();
        let (length, step) = (f64::from(fineness) * 0.7 * reach / stopping, 20.0 + 3.0 * steps.len() as f64);
        budget.admit(Cost { work: length * step, ..Cost::of_table(length, 16.0, 128.0) })?;
        let (mut missing, mut sum) = (fixed::ONE, 0);
        while missing > fixed::one_in_two_to(fineness) {
            if sum as f64 > 20.0 * (length + going_on.max() as f64) + ending.span() {
                return Ok(None);
            }
            chances.resize(chances.len().max(sum + 1), 0);
            let earlier = steps.iter().take_while(|&&(worth, _)| worth <= sum);
            chances[sum] +=
                earlier.map(|&(worth, chance)| fixed::times(chance, chances[sum - worth])).sum::<Fixed>();
            (missing, sum) = (missing - chances[sum], sum + 1);
            budget.spend(step)?;
        }
        ending.min().checked_add(sum as i64).ok_or(ErrorKind::NumberTooLarge)?;
        budget.note_rounding();
        Ok(Some(Distribution::from_run(
            ending.min(),
            chances[..sum].iter().map(|&chance| chance.into()),
            (fixed::ONE - missing).into(),
        )))
    }
}

/// The exact sum of the dice that a count has beyond its least, in one table that each die turns in place.
fn of_a_fair_die(counts: &Distribution, sides: usize, budget: &mut Budget) -> Result<Distribution> {
    let (most, mut weights) = (counts.span() as usize - 1, counts.offsets().rev().peekable());
    let bits = counts.bits() + most as f64 * (sides as f64).log2() + 1.0;
    let (mut table, mut unthrown) = (Table::new(most * sides + 1, bits), UBig::ONE);
    for step in 0..=most {
        if step > 0 {
            table.times_run((step - 1) * sides + 1, sides);
            unthrown *= sides;
        }
        if let Some((_, ways)) = weights.next_if(|&(count, _)| count == most - step) {
            words::add_product::<false>(table.row(0), ways.as_words(), unthrown.as_words());
        }
        budget.spend((step * sides) as f64 * (8.0 + bits / 24.0))?;
    }
    Ok(Distribution::from_run(0, table.rows().map(words::to_count), unthrown * &counts.total().0))
}

fn trimmed(odds: &Distribution, fineness: u32, budget: &mut Budget) -> Result<Distribution> {
    let (total, fineness) = (&odds.total().0, fineness as usize);
    let tail = total >> (fineness + 2);
    let dropped = |places: &mut dyn Iterator<Item = usize>| {
        let mut so_far = UBig::ZERO;
        places
            .take_while(|&place| {
                so_far += odds.ways_at(place);
                so_far <= tail
            })
            .count()
    };
    let kept = dropped(&mut (0..odds.len()))..odds.len() - dropped(&mut (0..odds.len()).rev());
    let shift = total.bit_len().saturating_sub(fineness + 3 + kept.len().ilog2() as usize);
    let pairs: Vec<(i64, UBig)> =
        kept.map(|place| (odds.value_at(place), odds.ways_at(place) >> shift)).collect();
    let total = pairs.iter().map(|(_, ways)| ways).sum();
    budget.note_rounding();
    budget.spend(40.0 * odds.len() as f64)?;
    Ok(Distribution::from_sorted(pairs.into_iter(), total))
}
