//! The states of a walk between two steps, each with a row of counts: one for every sum from its least to its greatest.
//!
//! Moves into a sheet are planned first and carried out together. The planning finds how long each row must be, so
//! all the counts fit in one block of memory, whose size is known before it is taken.

use std::hash::Hash;

use dashu_int::UBig;
use indexmap::IndexMap;
use indexmap::map::Entry;
use rustc_hash::FxBuildHasher;

use crate::budget::{Budget, Claim, Cost, Footprint, LOOK_UP, table_bytes};
use crate::error::{ErrorKind, Result};
use crate::exact::words::{self, Table};
use crate::odds::Mixture;

/// Planned moves are carried out once there are this many, and more than there are counts to lay out again.
const MOST_MOVES: usize = 1 << 20;

/// So many rows or moves may come between two claims of memory.
const CLAIM_EVERY: usize = 256;

pub(super) struct Sheet<S> {
    /// By group and state. Where sums lie far apart, each has a row of its own and is the key's last part.
    rows: IndexMap<(usize, S, i64), Row, FxBuildHasher>,
    has_close_sums: bool,
    bits: f64,
    /// What the states keep on the heap.
    state_bytes: f64,
    claim: Claim,
    /// The numbers of rows and of planned moves at which the memory is next claimed.
    next_claim: (usize, usize),
    counts: Table,
    /// For each row that has been laid out, where it starts in `counts` and which sums it has there.
    places: Vec<(usize, Row)>,
    moves: Vec<Move>,
    shares: Vec<UBig>,
    has_overflowed: bool,
}

/// A range of sums, with both ends in it.
#[derive(Clone, Copy)]
struct Row {
    least: i64,
    greatest: i64,
}

/// A row of the sheet before, times a weight and perhaps a share, goes into a row of this one from the sum `least` on.
struct Move {
    from: u32,
    to: u32,
    weight: u32,
    share: Option<u32>,
    least: i64,
}

impl Row {
    fn len(self) -> usize {
        usize::try_from(self.greatest.abs_diff(self.least)).map_or(usize::MAX, |gap| gap.saturating_add(1))
    }
}

impl<S: Clone + Eq + Hash + Footprint> Sheet<S> {
    /// One state in group 0, with one way to have a sum of 0.
    pub(super) fn starting(state: S, bits: f64, has_close_sums: bool) -> Self {
        let (mut sheet, row) = (Self::empty(bits, has_close_sums), Row { least: 0, greatest: 0 });
        sheet.rows.insert((0, state, 0), row);
        sheet.places.push((0, row));
        sheet.counts = Table::new(1, bits);
        sheet.counts.row(0)[0] = 1;
        sheet
    }

    pub(super) fn successor(&self, budget: &mut Budget) -> Result<Self> {
        let mut sheet = Self::empty(self.bits, self.has_close_sums);
        sheet.claim.set(table_bytes::<((usize, S, i64), Row)>(self.rows.len(), 7), budget)?;
        sheet.rows.reserve(self.rows.len());
        Ok(sheet)
    }

    fn empty(bits: f64, has_close_sums: bool) -> Self {
        Self {
            rows: IndexMap::default(),
            has_close_sums,
            bits,
            state_bytes: 0.0,
            claim: Claim::default(),
            next_claim: (CLAIM_EVERY, CLAIM_EVERY),
            counts: Table::new(0, bits),
            places: Vec::new(),
            moves: Vec::new(),
            shares: Vec::new(),
            has_overflowed: false,
        }
    }

    /// The group and the state of each row.
    pub(super) fn states(&self) -> impl Iterator<Item = (usize, &S)> {
        self.rows.keys().map(|(group, state, _)| (*group, state))
    }

    /// The group and the length of each row.
    pub(super) fn rows(&self) -> impl Iterator<Item = (usize, usize)> {
        self.rows.iter().map(|((group, ..), row)| (*group, row.len()))
    }

    /// The work of moving one count.
    pub(super) fn product_work(&self) -> f64 {
        Cost::of_product_in_place(self.bits / 2.0, self.bits / 4.0)
    }

    #[inline]
    pub(super) fn plan(
        &mut self,
        before: &Self,
        from: usize,
        (group, state): (usize, S),
        added: i64,
        weight: usize,
        share: Option<&UBig>,
    ) {
        let Row { least, greatest } = before.places[from].1;
        let Some((least, greatest)) = least.checked_add(added).zip(greatest.checked_add(added)) else {
            self.has_overflowed = true;
            return;
        };
        let entry = self.rows.entry((group, state, if self.has_close_sums { 0 } else { least }));
        let to = entry.index() as u32;
        if let Entry::Vacant(new) = &entry {
            self.state_bytes += new.key().1.heap_bytes();
        }
        let row = entry.or_insert(Row { least, greatest });
        *row = Row { least: row.least.min(least), greatest: row.greatest.max(greatest) };
        let share = share.map(|share| {
            self.shares.push(share.clone());
            self.shares.len() as u32 - 1
        });
        self.moves.push(Move { from: from as u32, to, weight: weight as u32, share, least });
    }

    pub(super) fn carry_out_if_full(
        &mut self,
        before: &Self,
        weights: &[UBig],
        budget: &mut Budget,
    ) -> Result<()> {
        if self.rows.len() < self.next_claim.0 && self.moves.len() < self.next_claim.1 {
            return Ok(());
        }
        let most_moves = MOST_MOVES.min(budget.spare_bytes() as usize / (2 * size_of::<Move>()));
        if self.moves.len() < most_moves.max(self.counts.rows().len()) {
            return self.claim(0.0, budget);
        }
        self.carry_out(before, weights, budget)
    }

    pub(super) fn carry_out(&mut self, before: &Self, weights: &[UBig], budget: &mut Budget) -> Result<()> {
        if self.has_overflowed {
            return Err(ErrorKind::NumberTooLarge.into());
        }
        self.lay_out(budget)?;
        let work = self.product_work();
        for Move { from, to, weight, share, least } in self.moves.drain(..) {
            let ((from, row), (to, target)) = (before.places[from as usize], self.places[to as usize]);
            let shared = share.map(|share| &weights[weight as usize] * &self.shares[share as usize]);
            let weight = shared.as_ref().unwrap_or(&weights[weight as usize]);
            let start = to + least.abs_diff(target.least) as usize;
            self.counts.add_rows(start, weight.as_words(), &before.counts, from..from + row.len());
            budget.spend(row.len() as f64 * work)?;
        }
        self.shares.clear();
        self.claim(0.0, budget)
    }

    /// Gives every row room for all its sums, and copies what it already holds.
    fn lay_out(&mut self, budget: &mut Budget) -> Result<()> {
        let counts: f64 = self.rows.values().map(|row| row.len() as f64).sum();
        budget.admit(Cost { outcomes: self.rows.len() as f64, ..Cost::default() })?;
        self.claim(counts, budget)?;
        self.places.reserve_exact(self.rows.len() - self.places.len());
        let earlier = std::mem::replace(&mut self.counts, Table::new(counts as usize, self.bits));
        let mut start = 0;
        for (number, &row) in self.rows.values().enumerate() {
            if let Some(place) = self.places.get_mut(number) {
                let (from, held) = std::mem::replace(place, (start, row));
                let to = start + held.least.abs_diff(row.least) as usize;
                self.counts.add_rows(to, &[1], &earlier, from..from + held.len());
            } else {
                self.places.push((start, row));
            }
            start += row.len();
        }
        budget.spend(counts * (self.bits / 64.0 + 1.0))
    }

    /// Claims the room for what it has, for the rows and moves that may come before the next claim, and for some more
    /// counts.
    fn claim(&mut self, more_counts: f64, budget: &mut Budget) -> Result<()> {
        self.next_claim = (self.rows.len() + CLAIM_EVERY, self.moves.len() + CLAIM_EVERY);
        let rows = table_bytes::<((usize, S, i64), Row)>(self.next_claim.0, self.rows.capacity());
        let places = self.rows.len() * size_of::<(usize, Row)>();
        let room = self.moves.capacity();
        let moves = if room < self.next_claim.1 { 2 * room } else { room } * size_of::<Move>();
        let shares = self.shares.capacity() * size_of::<UBig>();
        let counts = (more_counts + self.counts.rows().len() as f64) * (self.bits / 8.0 + 8.0);
        self.claim.set(rows + self.state_bytes + counts + (places + moves + shares) as f64, budget)
    }

    /// Adds the states of some groups to the final odds, once for each sum.
    pub(super) fn drain(
        &self,
        is_drained: impl Fn(usize) -> bool,
        ends: &mut Mixture<(S, i64)>,
        budget: &mut Budget,
    ) -> Result<()> {
        for ((group, state), &(start, row)) in self.states().zip(&self.places) {
            if is_drained(group) {
                for (count, sum) in self.counts.rows().skip(start).zip(row.least..=row.greatest) {
                    ends.add_certain_within((state.clone(), sum), words::to_count(count), budget)?;
                }
                budget.spend(row.len() as f64 * 3.0 * LOOK_UP)?;
            }
        }
        Ok(())
    }
}
