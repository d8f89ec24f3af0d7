//! Estimates, by pushing the chance along the moves in fixed point until hardly any is still running.
//!
//! Any order of pushing gives a lower bound on every chance. This one takes the least sum first, and within it the states
//! in the order of the moves that add nothing, so that most chains push each state only once for each sum.

use std::collections::BTreeMap;
use std::ops::Range;

use indexmap::{IndexMap, IndexSet};
use rustc_hash::FxBuildHasher;

use super::graph::{Graph, Move, To};
use crate::budget::{Budget, Cost};
use crate::error::{ErrorKind, Result};
use crate::exact::fixed::{self, Fixed};

pub(crate) struct Estimate {
    /// By ending and sum.
    pub(crate) endings: IndexMap<(usize, i64), Fixed, FxBuildHasher>,
    /// The chance that is not among those.
    pub(crate) lost: Fixed,
    /// By state, the mean number of visits, if sums were ignored.
    pub(crate) visits: Vec<f64>,
}

#[derive(Clone, Copy)]
pub(crate) enum Sums<'a> {
    /// A sum that fails this test is too large.
    Counted(&'a dyn Fn(i64) -> bool),
    Ignored,
}

impl Sums<'_> {
    fn are_counted(self) -> bool {
        matches!(self, Self::Counted(_))
    }

    fn plus(self, sum: i64, amount: i64) -> Result<i64> {
        let fits = |sum: &i64| if let Self::Counted(fits) = self { fits(*sum) } else { true };
        sum.checked_add(amount).filter(fits).ok_or_else(|| ErrorKind::NumberTooLarge.into())
    }
}

/// The moves of one state that add the same.
struct Step {
    /// Which of the different amounts they add. The first is 0.
    amount: usize,
    /// Among all the targets.
    targets: Range<usize>,
    /// The least and the greatest of their places.
    reach: (usize, usize),
    work: usize,
}

/// Where a move leads, as a place in the order of pushing. Its chance is 0 where it is that of the move before it, so
/// that moves which are equally likely share one product.
struct Target {
    place: usize,
    chance: Fixed,
}

/// What is running with one sum, by place.
struct Level {
    chances: Vec<Fixed>,
    /// Outside these places, all is zero.
    first: usize,
    last: usize,
}

/// The moves in the form that the inner loop needs, with loops that add nothing divided out.
#[derive(Default)]
struct Moves {
    steps: Vec<Step>,
    targets: Vec<Target>,
    exits: Vec<(usize, i64, Fixed)>,
    /// By place: where its steps and its exits end.
    ends: Vec<(usize, usize)>,
    /// By place: its state, and the visits that one arrival stands for.
    states: Vec<(usize, f64)>,
    amounts: IndexSet<i64, FxBuildHasher>,
    start: usize,
}

impl Moves {
    fn of(graph: &Graph, sums: Sums) -> Self {
        let added = |one: &Move| if sums.are_counted() { one.added } else { 0 };
        let (order, mut places) = (graph.components(|one| added(one) == 0).order, vec![0; graph.len()]);
        order.iter().zip(0..).for_each(|(&state, place)| places[state] = place);
        let mut moves = Self { amounts: [0].into_iter().collect(), start: places[0], ..Self::default() };
        for state in order {
            let leaving =
                || graph.moves(state).iter().filter(|one| one.to != To::State(state) || added(one) != 0);
            let total = leaving().map(|one| &one.ways).sum();
            let mut onward = Vec::new();
            for one in leaving() {
                let chance = fixed::of(&one.ways, &total);
                match (one.to, graph.target(one)) {
                    (To::End(end), _) => moves.exits.push((end, added(one), chance)),
                    (To::State(_), Some(next)) => {
                        onward.push((moves.amounts.insert_full(added(one)).0, chance, places[next]));
                    }
                    (To::State(_), None) => {}
                }
            }
            onward.sort_unstable();
            for alike in onward.chunk_by(|a, b| a.0 == b.0) {
                let (start, mut before, mut work) = (moves.targets.len(), 0, 6);
                for &(_, chance, place) in alike {
                    let is_new = std::mem::replace(&mut before, chance) != chance;
                    moves.targets.push(Target { place, chance: if is_new { chance } else { 0 } });
                    work += if is_new { 4 } else { 2 };
                }
                let reach = alike.iter().fold((usize::MAX, 0), |(a, b), &(.., at)| (a.min(at), b.max(at)));
                moves.steps.push(Step {
                    amount: alike[0].0,
                    targets: start..moves.targets.len(),
                    reach,
                    work,
                });
            }
            moves.ends.push((moves.steps.len(), moves.exits.len()));
            moves.states.push((state, 1.0 / fixed::to_f64(fixed::of(&total, graph.total(state)).max(1))));
        }
        moves
    }
}

#[inline]
fn push(chance: Fixed, targets: &[Target], chances: &mut [Fixed]) {
    let mut share = 0;
    for target in targets {
        if target.chance != 0 {
            share = fixed::times(chance, target.chance);
        }
        chances[target.place] += share;
    }
}

/// Foresees the cost of a long wait. Once its start is forgotten, a chain ends at a steady rate.
struct Forecast {
    /// The work at the next look.
    next: f64,
    /// At the last look: the work, the logarithm of the chance still running, and how fast that had been falling.
    last: [f64; 3],
}

impl Forecast {
    const FIRST: Self = Self { next: 4e6, last: [0.0; 3] };

    /// The work still to come, when the rate has been steady since the look before.
    fn look(&mut self, work: f64, running: Fixed, tolerance: Fixed) -> Option<f64> {
        if work < self.next {
            return None;
        }
        let (level, [work_before, level_before, rate_before]) = (fixed::to_f64(running).ln(), self.last);
        let rate = (level_before - level) / (work - work_before);
        (self.next, self.last) = (2.0 * work, [work, level, rate]);
        ((rate / rate_before - 1.0).abs() < 0.01).then(|| (level - fixed::to_f64(tolerance).ln()) / rate)
    }
}

impl Graph {
    /// Pushes until what is running is under `tolerance`, or it has done `most_work`. What reaches a state that has no
    /// moves yet is lost.
    pub(crate) fn estimate(
        &self,
        sums: Sums,
        tolerance: Fixed,
        most_work: f64,
        budget: &mut Budget,
    ) -> Result<Estimate> {
        let (moves, least, size) = (Moves::of(self, sums), (tolerance >> 28).max(1), self.len());
        budget.spend(120.0 * self.size() as f64)?;
        let mut estimate = Estimate {
            endings: IndexMap::default(),
            lost: fixed::ONE,
            visits: vec![0.0; if sums.are_counted() { 0 } else { size }],
        };
        let (mut levels, mut spare) =
            (vec![Level { chances: vec![0; size], first: moves.start, last: moves.start }], Vec::new());
        levels[0].chances[moves.start] = fixed::ONE;
        // A move that takes away from the sum starts a later round, so that the least sum cannot run off downwards.
        let (mut waiting, deadline) = (BTreeMap::from([((0u64, 0i64), 0)]), budget.done() + most_work);
        let (mut targets, mut forecast, mut done) = (Vec::<Option<usize>>::new(), Forecast::FIRST, 0.0);
        while let Some(((round, sum), level)) =
            waiting.pop_first().filter(|_| estimate.lost > tolerance && budget.done() < deadline)
        {
            targets.clear();
            targets.resize(moves.amounts.len(), None);
            targets[0] = Some(level);
            let (mut place, mut back, mut work) = (levels[level].first, usize::MAX, 100 + targets.len());
            while place <= levels[level].last {
                let (here, chance) = (place, std::mem::take(&mut levels[level].chances[place]));
                (place, work) = (place + 1, work + 1);
                if chance < least {
                    continue;
                }
                let (from, to) =
                    (here.checked_sub(1).map_or((0, 0), |before| moves.ends[before]), moves.ends[here]);
                for step in &moves.steps[from.0..to.0] {
                    let target = if let Some(target) = targets[step.amount] {
                        target
                    } else {
                        let amount = moves.amounts[step.amount];
                        let key = (round + u64::from(amount < 0), sums.plus(sum, amount)?);
                        budget.admit(Cost::bytes(levels.len() as f64 * (16.0 * size as f64 + 100.0)))?;
                        let target = *waiting.entry(key).or_insert_with(|| {
                            spare.pop().unwrap_or_else(|| {
                                levels.push(Level { chances: vec![0; size], first: usize::MAX, last: 0 });
                                levels.len() - 1
                            })
                        });
                        *targets[step.amount].insert(target)
                    };
                    let (next, (first, last)) = (&mut levels[target], step.reach);
                    push(chance, &moves.targets[step.targets.clone()], &mut next.chances);
                    (next.first, next.last) = (next.first.min(first), next.last.max(last));
                    back = if step.amount == 0 && first < here { back.min(first) } else { back };
                    work += step.work;
                }
                for &(end, added, share) in &moves.exits[from.1..to.1] {
                    let ended = fixed::times(chance, share);
                    *estimate
                        .endings
                        .entry((end, sum.checked_add(added).ok_or(ErrorKind::NumberTooLarge)?))
                        .or_default() += ended;
                    estimate.lost -= ended;
                }
                if !sums.are_counted() {
                    let (state, visits) = moves.states[here];
                    estimate.visits[state] += visits * fixed::to_f64(chance);
                    work += 20;
                }
                work += 6 + 20 * (to.1 - from.1);
            }
            if back == usize::MAX {
                (levels[level].first, levels[level].last) = (usize::MAX, 0);
                spare.push(level);
            } else {
                // Some went around a cycle that adds nothing.
                levels[level].first = back;
                waiting.insert((round, sum), level);
            }
            budget.admit(Cost::of_table(estimate.endings.len() as f64, 100.0, 128.0))?;
            budget.spend(work as f64)?;
            done += work as f64;
            if let Some(work) =
                forecast.look(done, estimate.lost, tolerance).filter(|_| most_work.is_infinite())
            {
                // Only if it ends with ever new sums do the outcomes grow with the work.
                let outcomes =
                    if sums.are_counted() { estimate.endings.len() as f64 * work / done } else { 0.0 };
                budget.admit(Cost { work, ..Cost::of_table(outcomes, 100.0, 128.0) })?;
            }
        }
        Ok(estimate)
    }
}
