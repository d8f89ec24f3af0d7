//! Cumulative views of a distribution, and its counts in bins.

use std::ops::RangeInclusive;

use dashu_int::UBig;

use super::{Distribution, Outcome};
use crate::exact::Count;

/// Which chance stands beside each outcome.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum View {
    /// The chance of that outcome.
    #[default]
    Exact,
    /// The chance of that outcome or a higher one.
    AtLeast,
    /// The chance of that outcome or a lower one.
    AtMost,
}

/// Counts the ways of ranges that come in ascending order, in one pass over a distribution.
#[derive(Debug)]
pub struct Tally<'a> {
    distribution: &'a Distribution,
    view: View,
    passed: usize,
    below: UBig,
}

/// Starts a [`Tally`].
pub fn tally(distribution: &Distribution, view: View) -> Tally<'_> {
    Tally { distribution, view, passed: 0, below: UBig::ZERO }
}

impl Tally<'_> {
    /// The ways in `values`, with those above or below them in a cumulative view.
    pub fn ways(&mut self, values: &RangeInclusive<i64>) -> Count {
        let positions = self.distribution.positions(values);
        let end = match self.view {
            View::Exact => return Count(self.distribution.ways_among(positions)),
            View::AtLeast => positions.start,
            View::AtMost => positions.end,
        };
        self.below += self.distribution.ways_among(self.passed..end);
        self.passed = self.passed.max(end);
        match self.view {
            View::AtLeast => Count(&self.distribution.total().0 - &self.below),
            _ => Count(self.below.clone()),
        }
    }
}

/// Each outcome with its ways in a view.
pub fn viewed(distribution: &Distribution, view: View) -> impl Iterator<Item = (Outcome<'_>, Count)> {
    let mut tally = tally(distribution, view);
    distribution.outcomes().map(move |outcome| (outcome, tally.ways(&(outcome.value()..=outcome.value()))))
}

/// The outcomes that are left once each tail with a chance of at most one in `one_in` (3 or more) is cut off.
pub fn bulk(distribution: &Distribution, one_in: u64) -> RangeInclusive<i64> {
    fn past<'a>(tail: &UBig, mut pairs: impl Iterator<Item = (i64, &'a UBig)>) -> Option<i64> {
        let mut so_far = UBig::ZERO;
        pairs.find_map(|(value, ways)| {
            so_far += ways;
            (so_far > *tail).then_some(value)
        })
    }
    let tail = &distribution.total().0 / one_in;
    let low = past(&tail, distribution.pairs()).unwrap_or(distribution.min());
    low..=past(&tail, distribution.pairs().rev()).unwrap_or(distribution.max())
}
