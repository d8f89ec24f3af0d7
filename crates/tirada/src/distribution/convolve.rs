//! The sum of two separate rolls.

use dashu_int::UBig;

use super::Distribution;
use crate::budget::{Budget, Cost, LOOK_UP};
use crate::error::{ErrorKind, Result};
use crate::exact::words::{self, Table};

impl Distribution {
    /// The number of whole numbers from the least outcome to the greatest.
    pub(crate) fn span(&self) -> f64 {
        self.max().abs_diff(self.min()) as f64 + 1.0
    }

    /// Each outcome's distance from the least, with its ways.
    pub(crate) fn offsets(&self) -> impl DoubleEndedIterator<Item = (usize, &UBig)> {
        self.pairs().map(|(value, ways)| (value.abs_diff(self.min()) as usize, ways))
    }

    /// From the counts of consecutive outcomes, some of which may be zero.
    pub(crate) fn from_run(first: i64, ways: impl Iterator<Item = UBig>, total: UBig) -> Self {
        Self::from_sorted(
            ways.enumerate().map(|(offset, ways)| (first.wrapping_add(offset as i64), ways)),
            total,
        )
    }

    /// This roll less a separate one.
    ///
    /// # Errors
    ///
    /// If a difference does not fit in 64 bits, or the work does not fit the budget.
    pub fn minus(&self, other: &Self, budget: &mut Budget) -> Result<Self> {
        other.room_for_a_pass(budget)?;
        let negated = other.negated()?;
        let _negated = budget.claim(negated.bytes())?;
        self.plus(&negated, budget)
    }

    /// The sum of this roll and a separate one. `a.plus(&a, ..)` rolls `a` twice.
    ///
    /// # Errors
    ///
    /// If a sum does not fit in 64 bits, or the work does not fit the budget.
    pub fn plus(&self, other: &Self, budget: &mut Budget) -> Result<Self> {
        let first = self.min().checked_add(other.min()).ok_or(ErrorKind::NumberTooLarge)?;
        self.max().checked_add(other.max()).ok_or(ErrorKind::NumberTooLarge)?;
        if let Some((die, shift)) =
            [(self, other), (other, self)].into_iter().find(|(_, shift)| shift.total().0.is_one())
        {
            budget.claim(die.bytes())?;
            budget.spend(die.bytes())?;
            return Ok(die.shifted(shift.min()));
        }
        let (bits, span) = (self.bits() + other.bits(), self.span() + other.span() - 1.0);
        let pairs = self.len() as f64 * other.len() as f64;
        let is_a_run = |(odds, die): &(&Self, &Self)| {
            die.len() > 8 && die.is_fair_die() && odds.span() < 4.0 * odds.len() as f64
        };
        if let Some((odds, die)) = [(self, other), (other, self)].into_iter().find(is_a_run) {
            budget.admit(Cost { work: span * (40.0 + bits / 24.0), ..Cost::of_table(span, 0.0, bits) })?;
            budget.spend(span * (40.0 + bits / 24.0))?;
            return Ok(odds.plus_a_fair_die(first, die.len()));
        }
        // The cheapest of three ways: a hash table of the sums, a row for every sum, or one long multiplication.
        let gathering = span * (10.0 + bits / 64.0);
        let by_table = pairs * Cost::of_product_in_place(self.bits(), other.bits()) + gathering;
        let by_packing = Cost::of_product(self.span() * bits, other.span() * bits) + 8.0 * gathering;
        if pairs * (LOOK_UP + Cost::of_product(self.bits(), other.bits())) < by_table.min(by_packing) {
            return self.checked_combine(other, span, i64::checked_add, budget);
        }
        let total = &self.total().0 * &other.total().0;
        let copies = if by_table <= by_packing { 2.0 } else { 8.0 };
        let bytes = copies * span * Cost::bytes_of_count(bits);
        budget.admit(Cost { outcomes: span.min(pairs), bytes, work: by_table.min(by_packing) })?;
        if by_table <= by_packing {
            let mut sums = Table::new(span as usize, bits);
            for (a, a_ways) in self.offsets() {
                for (b, b_ways) in other.offsets() {
                    words::add_product::<false>(sums.row(a + b), a_ways.as_words(), b_ways.as_words());
                }
                budget.spend(by_table / self.len() as f64)?;
            }
            return Ok(Self::from_run(first, sums.rows().map(words::to_count), total));
        }
        let ways = (self.packed(bits as usize) * other.packed(bits as usize)).to_chunks(bits as usize);
        budget.spend(by_packing)?;
        Ok(Self::from_run(first, ways.into_iter(), total))
    }

    /// Each sum has the ways of the outcomes in a window as wide as the die.
    fn plus_a_fair_die(&self, first: i64, sides: usize) -> Self {
        let (mut entering, mut leaving) = (self.offsets().peekable(), self.offsets().peekable());
        let mut window = UBig::ZERO;
        let ways = (0..self.span() as usize + sides - 1).map(|sum| {
            entering.next_if(|&(offset, _)| offset == sum).into_iter().for_each(|(_, ways)| window += ways);
            leaving
                .next_if(|&(offset, _)| offset + sides == sum)
                .into_iter()
                .for_each(|(_, ways)| window -= ways);
            window.clone()
        });
        Self::from_run(first, ways, &self.total().0 * sides)
    }

    /// The counts in one long number, far enough apart that no sum of products overflows into its neighbour. One
    /// multiplication then adds every pair of outcomes.
    fn packed(&self, bits: usize) -> UBig {
        let zero = UBig::ZERO;
        let mut counts = vec![&zero; self.span() as usize];
        self.offsets().for_each(|(offset, ways)| counts[offset] = ways);
        UBig::from_chunks(counts.into_iter(), bits)
    }
}
