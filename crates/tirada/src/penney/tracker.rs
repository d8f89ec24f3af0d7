//! Following patterns through a run of throws.

use std::collections::HashMap;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::alphabet::Pattern;
use crate::budget::{Budget, Cost};
use crate::error::Result;

/// Finding this many runs takes a moment. With more, an estimate of what has been found so far will do.
const RUNS_FOR_AN_ESTIMATE: usize = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Throw {
    Letter(u32),
    /// Matches every letter.
    Wildcard,
    /// Matches none.
    Miss,
    /// Changes nothing.
    Skipped,
}

/// The player who finished alone, or `None` if several finished together.
pub(super) type Finish = Option<usize>;

/// The prefixes of all the patterns, as a tree. A run is the list of those that its end matches.
pub(super) struct Tracker {
    nodes: Vec<Node>,
}

#[derive(Clone, Default)]
struct Node {
    children: Vec<(u32, u32)>,
    finish: Option<Finish>,
}

impl Tracker {
    pub(super) fn new(patterns: &[&Pattern]) -> Self {
        let mut nodes = vec![Node::default()];
        for (player, pattern) in patterns.iter().enumerate() {
            let mut at = 0;
            for &letter in *pattern {
                let known = nodes[at].children.iter().find(|child| child.0 == letter).map(|child| child.1);
                let child = known.unwrap_or(nodes.len() as u32);
                if known.is_none() {
                    nodes[at].children.push((letter, child));
                    nodes.push(Node::default());
                }
                at = child as usize;
            }
            nodes[at].finish = Some(nodes[at].finish.is_none().then_some(player));
        }
        Self { nodes }
    }

    /// Puts in `next` the run after one more throw, and tells whether that ends it.
    pub(super) fn step(&self, run: &[u32], throw: Throw, next: &mut Vec<u32>) -> Option<Finish> {
        next.clear();
        if throw == Throw::Skipped {
            next.extend(run);
            return None;
        }
        let children = [0].iter().chain(run).flat_map(|&node| &self.nodes[node as usize].children);
        next.extend(
            children
                .filter(|child| throw == Throw::Wildcard || throw == Throw::Letter(child.0))
                .map(|child| child.1),
        );
        next.iter().filter_map(|&node| self.nodes[node as usize].finish).reduce(|_, _| None)
    }

    /// Every run that can arise, with where each throw takes it. The empty run is the first.
    ///
    /// `admit` may refuse a number of runs, as it grows.
    pub(super) fn automaton(
        &self,
        throws: &[Throw],
        budget: &mut Budget,
        admit: impl Fn(f64) -> Cost,
    ) -> Result<Vec<Vec<Next>>> {
        let mut runs = vec![Vec::new()];
        let mut numbers = HashMap::from([(Vec::new(), 0)]);
        let (mut table, mut next, mut held) = (Vec::new(), Vec::new(), 0);
        while let Some(run) = runs.get_mut(table.len()).map(std::mem::take) {
            let mut row = Vec::with_capacity(throws.len());
            for &throw in throws {
                row.push(if let Some(finish) = self.step(&run, throw, &mut next) {
                    Next::Finish(finish)
                } else {
                    next.sort_unstable();
                    Next::Run(*numbers.entry(next.clone()).or_insert_with(|| {
                        held += 8 * next.len() + 16 * throws.len() + 100;
                        runs.push(next.clone());
                        runs.len() - 1
                    }))
                });
            }
            table.push(row);
            let cost = admit(runs.len() as f64);
            // Time is judged once all the runs are known, so that a refusal gives the whole estimate.
            let work =
                if table.len() == runs.len() || runs.len() > RUNS_FOR_AN_ESTIMATE { cost.work } else { 0.0 };
            budget.admit(Cost { bytes: cost.bytes + held as f64, work, ..cost })?;
            budget.spend((throws.len() * (100 + 10 * run.len())) as f64)?;
        }
        Ok(table)
    }
}

/// Makes one run of all those that go on alike, whatever is thrown, by Moore's method. The empty run stays first.
pub(super) fn merged(table: &[Vec<Next>], budget: &mut Budget) -> Result<Vec<Vec<Next>>> {
    let (mut classes, mut count) = (vec![0; table.len()], 1);
    loop {
        let mut rows = IndexSet::<Vec<Next>, FxBuildHasher>::default();
        let renamed = |next: &Next| if let Next::Run(run) = next { Next::Run(classes[*run]) } else { *next };
        classes = table.iter().map(|row| rows.insert_full(row.iter().map(renamed).collect()).0).collect();
        budget.spend((table.len() * (60 + 5 * table[0].len())) as f64)?;
        // Classes only ever split, and are numbered by their first runs, so none has changed.
        if std::mem::replace(&mut count, rows.len()) == rows.len() {
            return Ok(rows.into_iter().collect());
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Next {
    Run(usize),
    Finish(Finish),
}
