//! Cumulative views of a distribution, and its counts in bins.

use std::ops::RangeInclusive;

use tirada::{Condition, Count, Distribution, Outcome};

/// Which chance stands beside each outcome.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum View {
    /// The chance of that outcome.
    #[default]
    Exact,
    /// The chance of that outcome or a higher one.
    AtLeast,
    /// The chance of that outcome or a lower one.
    AtMost,
}

/// Counts the ways of ranges that come in ascending order, in one pass over a distribution.
pub(crate) struct Tally<'a> {
    distribution: &'a Distribution,
    view: View,
    /// The least outcome that `below` does not hold yet.
    next: i64,
    below: Count,
}

impl<'a> Tally<'a> {
    pub(crate) fn new(distribution: &'a Distribution, view: View) -> Self {
        Self { distribution, view, next: i64::MIN, below: Count::default() }
    }

    /// The ways in `values`, with those above or below them in a cumulative view.
    pub(crate) fn ways(&mut self, values: &RangeInclusive<i64>) -> Count {
        let distribution = self.distribution;
        match self.view {
            View::Exact => distribution.ways(Condition::Between(*values.start(), *values.end())),
            View::AtLeast => distribution.total() - self.up_to(values.start() - 1),
            View::AtMost => self.up_to(*values.end()).clone(),
        }
    }

    fn up_to(&mut self, last: i64) -> &Count {
        self.below += self.distribution.ways(Condition::Between(self.next, last));
        self.next = self.next.max(last + 1);
        &self.below
    }
}

/// Each outcome with its ways in a view.
pub(crate) fn viewed(distribution: &Distribution, view: View) -> impl Iterator<Item = (Outcome<'_>, Count)> {
    let mut tally = Tally::new(distribution, view);
    distribution.outcomes().map(move |outcome| (outcome, tally.ways(&(outcome.value()..=outcome.value()))))
}

/// The outcomes that are left once each tail with a chance of at most one in `one_in` (3 or more) is cut off.
pub(crate) fn bulk(distribution: &Distribution, one_in: u64) -> RangeInclusive<i64> {
    let tail = distribution.total() / one_in;
    let past = |outcomes: &mut dyn Iterator<Item = Outcome>| {
        let mut so_far = Count::default();
        let ends_tail = |outcome: &Outcome| {
            so_far += outcome.ways();
            so_far > tail
        };
        outcomes.filter(ends_tail).map(|outcome| outcome.value()).next()
    };
    let low = past(&mut distribution.outcomes()).unwrap_or(distribution.min());
    low..=past(&mut distribution.outcomes().rev()).unwrap_or(distribution.max())
}

#[cfg(test)]
mod tests {
    use tirada::Roll;

    use super::*;

    fn solve(text: &str) -> Distribution {
        Roll::parse(text).unwrap().solve().unwrap()
    }

    #[test]
    fn views_equal_conditions() {
        let exactly: fn(i64) -> Condition = Condition::Exactly;
        let views =
            [(View::Exact, exactly), (View::AtLeast, Condition::AtLeast), (View::AtMost, Condition::AtMost)];
        for solved in ["3d6 - d4", "d6 * d6", "7"].map(solve) {
            for (view, condition) in views {
                viewed(&solved, view)
                    .for_each(|(outcome, ways)| assert_eq!(ways, solved.ways(condition(outcome.value()))));
            }
        }
    }

    #[test]
    fn the_bulk_leaves_out_small_tails() {
        assert_eq!(bulk(&solve("2d6"), 12), 4..=10);
        assert_eq!(bulk(&solve("2d6"), 37), 2..=12);
    }
}
