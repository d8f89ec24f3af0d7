//! An estimate of any keep of many copies of one die.
//!
//! The faces are walked from the highest, in fixed point. The state is how many dice have been placed, with a row of
//! chances for the sums so far, and whatever is too unlikely is dropped as it comes.

use std::ops::Range;

use dashu_int::UBig;

use crate::budget::{Budget, Cost};
use crate::distribution::Distribution;
use crate::error::Result;
use crate::exact::fixed::{self, Fixed};

/// The chances of consecutive numbers.
#[derive(Clone, Default)]
struct Row {
    first: usize,
    chances: Vec<Fixed>,
}

impl Row {
    fn add(&mut self, other: &Self, shift: usize, factor: Fixed) {
        let first = other.first + shift;
        if self.chances.is_empty() {
            self.first = first;
        } else if first < self.first {
            // With room to spare, since the next row may start lower still.
            let start = first.saturating_sub(self.chances.len() / 2);
            self.chances.splice(..0, std::iter::repeat_n(0, self.first - start));
            self.first = start;
        }
        let start = first - self.first;
        self.chances.resize(self.chances.len().max(start + other.chances.len()), 0);
        self.chances[start..]
            .iter_mut()
            .zip(&other.chances)
            .for_each(|(sum, &chance)| *sum += fixed::times(chance, factor));
    }

    fn trim(&mut self, least: Fixed) {
        self.chances
            .truncate(self.chances.iter().rposition(|&chance| chance >= least).map_or(0, |last| last + 1));
        let start = self.chances.iter().position(|&chance| chance >= least).unwrap_or(0);
        self.chances.drain(..start);
        self.first += start;
    }
}

/// How many of some dice show a face that has `at` ways, with `under` ways below it. Each chance follows from its
/// neighbour's, outwards from the likeliest.
fn binomial_row(dice: usize, at: &UBig, under: &UBig, least: Fixed) -> Row {
    let mode = usize::try_from(at * (dice + 1) / (at + under)).unwrap_or(dice).min(dice);
    let peak = fixed::ONE >> 20;
    let side = |ratios: &mut dyn Iterator<Item = Fixed>| {
        let chances = ratios.scan(peak, |chance, ratio| {
            *chance = fixed::times(*chance, ratio);
            Some(*chance)
        });
        chances.take_while(|&chance| chance > least >> 20).collect::<Vec<_>>()
    };
    let mut chances =
        side(&mut (1..=mode).rev().map(|shown| fixed::of(&(under * shown), &(at * (dice - shown + 1)))));
    let first = mode - chances.len();
    chances.reverse();
    chances.push(peak);
    chances.extend(side(
        &mut (mode..dice).map(|shown| fixed::of(&(at * (dice - shown)), &(under * (shown + 1)))),
    ));
    let scale = fixed::of(&peak.into(), &chances.iter().sum::<Fixed>().into());
    Row { first, chances: chances.into_iter().map(|chance| fixed::times(chance << 20, scale)).collect() }
}

/// The die's lowest face is 0. `None` if the slack is too fine for this method.
pub(super) fn sum(
    die: &Distribution,
    dice: usize,
    kept: &Range<usize>,
    fineness: u32,
    budget: &mut Budget,
) -> Result<Option<Distribution>> {
    // Arithmetic is off by far less than 2^-80 in all, so what is dropped can be read from the sum at the end.
    if fineness > 76 || dice > 1 << 30 {
        return Ok(None);
    }
    // Each face that dice are likely to show takes every state, with its row of sums, to every number shown.
    let (n, k) = (dice as f64, kept.end as f64);
    let faces = die.outcomes().filter(|face| face.decimal() * n > 0.01).count().max(1) as f64;
    let [states, shown] = [n / 4.0, n / faces].map(|variance| (22.0 * variance.sqrt()).min(k));
    let sums = 22.0 * (kept.len() as f64 * die.variance().to_f64()).sqrt();
    budget.admit(Cost::work(faces * states * sums * shown / 16.0))?;
    let least = fixed::one_in_two_to(fineness + 22);
    let (mut settled, mut under) = (Row::default(), die.total().0.clone());
    let mut states = std::collections::BTreeMap::from([(0, Row { first: 0, chances: vec![fixed::ONE] })]);
    for (face, at) in die.offsets().rev() {
        under -= at;
        let width = 22.0 * (dice as f64 * fixed::to_f64(fixed::of(at, &(at + &under)))).sqrt().max(1.0);
        let entries = states.values().map(|row| row.chances.len() as f64).sum::<f64>();
        let work = width.min(kept.end as f64) * (2.0 * entries + 150.0 * states.len() as f64);
        budget.admit(Cost { outcomes: 0.0, bytes: 64.0 * entries, work })?;
        for (placed, row) in std::mem::take(&mut states) {
            let shown = binomial_row(dice - placed, at, &under, least);
            let (mass, mut settling) = (row.chances.iter().sum::<Fixed>(), 0);
            let worth = |reached: usize| face * (placed.max(kept.start)..reached).len();
            for (reached, &chance) in (placed + shown.first..).zip(&shown.chances) {
                if reached >= kept.end {
                    settling += chance;
                } else if fixed::times(mass, chance) >= least {
                    states.entry(reached).or_default().add(&row, worth(reached), chance);
                    budget.spend(30.0 + 2.0 * row.chances.len() as f64)?;
                }
            }
            if settling > 0 {
                settled.add(&row, worth(kept.end), settling.min(fixed::ONE));
            }
            budget.spend(150.0 * shown.chances.len() as f64)?;
        }
        states.retain(|_, row| {
            row.trim(least);
            !row.chances.is_empty()
        });
    }
    settled.trim(least);
    let total: Fixed = settled.chances.iter().sum();
    budget.note_rounding();
    let is_close = total.abs_diff(fixed::ONE) < fixed::one_in_two_to(fineness + 1);
    Ok(is_close.then(|| {
        Distribution::from_run(
            settled.first as i64,
            settled.chances.into_iter().map(UBig::from),
            total.into(),
        )
    }))
}
