//! The chance that a long wait is over by some time, without the chance of each time before it.
//!
//! The chain is rewritten so that every step counts one unit of the sum. Steps are then taken one by one, or by squaring
//! their matrix when that is quicker. All of it rounds down, so the chances that it gives are lower bounds.

use std::collections::BTreeMap;

use indexmap::IndexSet;
use num_rational::Ratio;
use rustc_hash::FxBuildHasher;

use super::graph::{Graph, Move, To};
use crate::budget::{Budget, Cost};
use crate::error::Result;
use crate::exact::fixed::{self, Fixed};

/// The work of one product of two chances.
const PRODUCT: f64 = 4.0;
/// Single steps are tried for this long at most before the rest of the work is judged.
const FIRST_STEPS: f64 = 2e9;
/// What is running is dropped under this, and so is a share in a cycle that adds nothing.
const NEGLIGIBLE: Fixed = fixed::ONE >> 60;
const LEAST_SHARE: Fixed = 1 << 4;

/// The node of the runs that have ended. Each other is a move's target, with the units that the move has still to count.
const ENDED: usize = 0;

type Row = Vec<(usize, Fixed)>;

struct Clock<'a, F> {
    graph: &'a Graph,
    /// The units that a move adds.
    units: F,
    nodes: IndexSet<(To, u64), FxBuildHasher>,
    /// The states in the order of the moves that add nothing, and the place of each in it.
    order: Vec<usize>,
    places: Vec<usize>,
}

impl<F: Fn(&Move) -> u64> Clock<'_, F> {
    /// Where a run that arrives somewhere next has a unit to count, or that it ends first.
    fn arrival(&mut self, at: To, budget: &mut Budget) -> Result<Row> {
        let To::State(state) = at else { return Ok(vec![(ENDED, fixed::ONE)]) };
        let (mut waiting, mut row) = (BTreeMap::from([(self.places[state], fixed::ONE)]), BTreeMap::new());
        let mut place = 0;
        // Going round in order meets each state once, unless there is a cycle that adds nothing.
        while let Some((&next, _)) = waiting.range(place..).next().or_else(|| waiting.first_key_value()) {
            let (state, chance) = (self.order[next], waiting.remove(&next).unwrap_or(0));
            let leaving = || {
                self.graph
                    .moves(state)
                    .iter()
                    .filter(|one| one.to != To::State(state) || (self.units)(one) > 0)
            };
            let total = leaving().map(|one| &one.ways).sum();
            for one in leaving().filter(|_| chance >= LEAST_SHARE) {
                *match (one.to, (self.units)(one)) {
                    (To::State(next), 0) => waiting.entry(self.places[next]).or_default(),
                    (To::End(_), 0) => row.entry(ENDED).or_default(),
                    node => row.entry(self.nodes.insert_full(node).0).or_default(),
                } += fixed::times(chance, fixed::of(&one.ways, &total));
            }
            budget.spend(150.0 * self.graph.moves(state).len() as f64)?;
            place = next + 1;
        }
        Ok(row.into_iter().collect())
    }

    /// Where the runs start, and where a step leads from each node.
    fn rows(mut self, budget: &mut Budget) -> Result<(Row, Vec<Row>)> {
        let (start, mut rows, mut size) =
            (self.arrival(To::State(0), budget)?, vec![vec![(ENDED, fixed::ONE)]], 0);
        while let Some(&(to, owed)) = self.nodes.get_index(rows.len()) {
            let row = match owed {
                1 => self.arrival(to, budget)?,
                _ => vec![(self.nodes.insert_full((to, owed - 1)).0, fixed::ONE)],
            };
            size += row.len() + 4;
            budget.admit(Cost { outcomes: owed as f64, ..Cost::bytes(32.0 * size as f64) })?;
            budget.spend(100.0)?;
            rows.push(row);
        }
        Ok((start, rows))
    }
}

fn stepped(chances: impl Iterator<Item = (usize, Fixed)>, rows: &[Row]) -> Vec<Fixed> {
    let mut next = vec![0; rows.len()];
    for (node, chance) in chances.filter(|&(_, chance)| chance > 0) {
        rows[node].iter().for_each(|&(to, share)| next[to] += fixed::times(chance, share));
    }
    next
}

/// The chances at each node after some steps.
fn after(mut chances: Vec<Fixed>, mut steps: u64, rows: &[Row], budget: &mut Budget) -> Result<Vec<Fixed>> {
    let nodes = rows.len() as f64;
    let (step, square) =
        (40.0 + PRODUCT * rows.iter().map(Vec::len).sum::<usize>() as f64, PRODUCT * nodes.powi(3));
    let squaring = |steps: u64| square * f64::from(u64::BITS - steps.leading_zeros());
    // A short wait is soon over, however far the target is.
    let mut trial = squaring(steps).min(FIRST_STEPS);
    while steps > 0 && (trial > 0.0 || steps as f64 * step < squaring(steps)) {
        if chances[1..].iter().sum::<Fixed>() < NEGLIGIBLE {
            chances[1..].fill(0);
            return Ok(chances);
        } else if trial <= 0.0 {
            budget.admit(Cost::work(steps as f64 * step))?;
        }
        (chances, steps, trial) = (stepped(chances.into_iter().enumerate(), rows), steps - 1, trial - step);
        budget.spend(step)?;
    }
    let mut power = rows.to_vec();
    while steps > 0 {
        budget.admit(Cost { work: squaring(steps), ..Cost::bytes(64.0 * nodes * nodes) })?;
        if steps % 2 == 1 {
            chances = stepped(chances.into_iter().enumerate(), &power);
        }
        let squared = |row: &Row| {
            budget.spend(square / nodes)?;
            Ok(stepped(row.iter().copied(), &power).into_iter().enumerate().collect())
        };
        (power, steps) = (power.iter().map(squared).collect::<Result<_>>()?, steps / 2);
    }
    Ok(chances)
}

impl Graph {
    /// The chance of a sum below the first of some ascending edges, and of one from each edge up to the next. `None` unless
    /// only a last move can take away from the sum. The graph is whole, and has no trap.
    pub(crate) fn chances_between(&self, edges: &[i64], budget: &mut Budget) -> Result<Option<Vec<Fixed>>> {
        let is_last = |one: &Move| matches!(one.to, To::End(_));
        let least =
            self.all_moves().iter().filter(|one| is_last(one)).map(|one| one.added).min().unwrap_or(0);
        let raised = |one: &Move| i128::from(one.added) - if is_last(one) { least.into() } else { 0 };
        if self.all_moves().iter().any(|one| raised(one) < 0) {
            return Ok(None);
        }
        let amounts = || self.all_moves().iter().map(raised).filter(|&amount| amount > 0);
        let unit = amounts().reduce(|unit, amount| unit / Ratio::new(unit, amount).numer()).unwrap_or(1);
        let units = |one: &Move| (raised(one) / unit) as u64;
        let (order, mut places) = (self.components(|one| units(one) == 0).order, vec![0; self.len()]);
        order.iter().zip(0..).for_each(|(&state, place)| places[state] = place);
        let nodes = [(To::End(0), 0)].into_iter().collect();
        let (start, rows) = Clock { graph: self, units, nodes, order, places }.rows(budget)?;

        let (mut chances, mut counted, mut between) = (vec![0; rows.len()], 1, Vec::new());
        start.into_iter().for_each(|(node, chance)| chances[node] = chance);
        for &edge in edges {
            // A run is below the edge if it ends before it has counted this many units.
            let far =
                Ratio::new(i128::from(edge) - i128::from(least), unit).ceil().to_integer().max(0) as u64;
            chances = after(chances, far.saturating_sub(counted), &rows, budget)?;
            between.push(if far == 0 { 0 } else { std::mem::take(&mut chances[ENDED]) });
            counted = counted.max(far);
        }
        between.push(chances.iter().sum());
        Ok(Some(between))
    }
}
