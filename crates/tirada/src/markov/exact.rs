//! Exact answers, by letting the chance flow from the start through each component in turn.
//!
//! All that is on its way is counted in one unit, so no fraction is ever reduced. When a division leaves a remainder,
//! the unit is made finer. A loop to the same state divides out, and only a true cycle needs the linear solver.

use std::collections::BTreeMap;

use dashu_int::ops::{BitTest, Gcd, UnsignedAbs};
use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;
use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use smallvec::SmallVec;

use super::graph::{Components, Graph, Move, To};
use crate::budget::{Budget, Cost};
use crate::error::{ErrorKind, Result};
use crate::exact::linear::{Solution, System};
use crate::odds::Odds;

/// What has arrived somewhere, in order of its keys: ways by the sum added so far, or the moments 0, 1 and 2 of that sum.
type Load = SmallVec<[(i64, IBig); 1]>;

fn add_to(load: &mut Load, key: i64, amount: IBig) {
    match load.binary_search_by_key(&key, |entry| entry.0) {
        Ok(place) => load[place].1 += amount,
        Err(place) => load.insert(place, (key, amount)),
    }
}

struct Flow<'a> {
    graph: &'a Graph,
    components: Components,
    /// The ways that stand for certainty.
    unit: UBig,
    states: IndexMap<usize, Load, FxBuildHasher>,
    ends: IndexMap<usize, Load, FxBuildHasher>,
}

/// Divides what enters a component among its states: each gets its expected visits over the total of its moves.
enum Divider {
    /// The ways to leave.
    Single(UBig),
    Several(System),
}

impl<'a> Flow<'a> {
    fn new(graph: &'a Graph) -> Self {
        let start = [(0, [(0, IBig::ONE)].into())].into_iter().collect();
        Self {
            graph,
            components: graph.components(|_| true),
            unit: UBig::ONE,
            states: start,
            ends: IndexMap::default(),
        }
    }

    fn send(&mut self, to: To, key: i64, amount: IBig) {
        add_to(self.load(to), key, amount);
    }

    fn load(&mut self, at: To) -> &mut Load {
        match at {
            To::State(state) => self.states.entry(state).or_default(),
            To::End(end) => self.ends.entry(end).or_default(),
        }
    }

    /// Sends the shares of every sum along a move. Both loads ascend, so they merge in one pass.
    fn send_all(&mut self, one: &Move, shares: &Load) -> Result<()> {
        let (load, mut place) = (self.load(one.to), 0);
        let (known, is_once) = (load.len(), one.ways.is_one());
        for (sum, share) in shares {
            let sum = plus(*sum, one.added)?;
            if place < known && load[place].0 < sum {
                place += load[place..known].partition_point(|entry| entry.0 < sum);
            }
            match load[..known].get_mut(place).filter(|entry| entry.0 == sum) {
                Some(entry) if is_once => entry.1 += share,
                Some(entry) => entry.1 += share * &one.ways,
                None => {
                    load.push((sum, if is_once { share.clone() } else { share * &one.ways }));
                    continue;
                }
            }
            place += 1;
        }
        if known > 0 && load.len() > known && load[known].0 < load[known - 1].0 {
            load.sort_by_key(|entry| entry.0);
        }
        Ok(())
    }

    /// Makes the unit finer.
    fn scale(&mut self, factor: &UBig, budget: &mut Budget) -> Result<()> {
        if factor.is_one() {
            return Ok(());
        }
        self.unit *= factor;
        let amounts = self.states.values_mut().chain(self.ends.values_mut()).flatten();
        let (count, bits) =
            (amounts.map(|(_, amount)| *amount *= factor).count() as f64, self.unit.bit_len() as f64);
        budget.admit(Cost::of_table(count, 40.0, bits))?;
        budget.spend((count + 1.0) * Cost::of_product_in_place(bits, factor.bit_len() as f64))
    }

    fn divider(&self, members: &[usize], budget: &mut Budget) -> Result<Divider> {
        let graph = self.graph;
        if let [state] = *members {
            return Ok(Divider::Single(
                graph.moves(state).iter().filter(|one| one.to != To::State(state)).map(|one| &one.ways).sum(),
            ));
        }
        let mut rows: Vec<BTreeMap<usize, IBig>> = members
            .iter()
            .enumerate()
            .map(|(place, &state)| [(place, graph.total(state).clone().into())].into())
            .collect();
        for (from, to, one) in self.inner_moves(members) {
            *rows[to].entry(from).or_default() -= &one.ways;
        }
        System::of_chain(rows.into_iter().map(|row| row.into_iter().collect()).collect(), budget)
            .map(Divider::Several)
    }

    /// With the places of their two ends among the members.
    fn inner_moves<'m>(
        &self,
        members: &'m [usize],
    ) -> impl Iterator<Item = (usize, usize, &'a Move)> + use<'a, 'm> {
        let graph = self.graph;
        members.iter().enumerate().flat_map(move |(from, &state)| {
            graph
                .moves(state)
                .iter()
                .filter_map(move |one| Some((from, members.binary_search(&graph.target(one)?).ok()?, one)))
        })
    }

    fn leaving(&self, state: usize) -> SmallVec<[&'a Move; 8]> {
        self.graph
            .moves(state)
            .iter()
            .filter(|one| !self.components.is_within(self.graph, state, one))
            .collect()
    }

    fn spend(&self, products: usize, budget: &mut Budget) -> Result<()> {
        budget.spend(products as f64 * (50.0 + self.unit.bit_len() as f64 / 30.0))
    }
}

/// Divides some amounts, and gives the factor by which they had to be multiplied for that to leave no remainder.
fn divide<'a>(amounts: impl Iterator<Item = &'a mut IBig>, divisor: &UBig) -> UBig {
    let mut amounts: SmallVec<[&mut IBig; 4]> = amounts.collect();
    // The usual divisor of coins needs only shifts.
    if let Some(twos) = divisor.trailing_zeros().filter(|twos| twos + 1 == divisor.bit_len()) {
        let shared = amounts.iter().filter_map(|amount| amount.trailing_zeros()).fold(twos, usize::min);
        amounts.iter_mut().filter(|_| shared > 0).for_each(|amount| **amount >>= shared);
        return divisor >> shared;
    }
    let mut common = divisor.clone();
    for amount in &amounts {
        if common.is_one() {
            return divisor.clone();
        }
        let rest: IBig = &**amount % &common;
        common = if rest.is_zero() { common } else { common.gcd(rest.unsigned_abs()) };
    }
    amounts.iter_mut().for_each(|amount| **amount /= &common);
    divisor / common
}

impl Divider {
    /// The shares of the wanted states, and the factor by which the unit must be made finer for them.
    fn shares(
        &self,
        mut entering: Vec<IBig>,
        is_wanted: &dyn Fn(usize) -> bool,
        budget: &mut Budget,
    ) -> Result<Solution> {
        match self {
            Self::Single(leaving) => {
                Ok(Solution { denominator: divide(entering.iter_mut(), leaving), numerators: entering })
            }
            Self::Several(system) => system.solve_for(entering, is_wanted, budget),
        }
    }
}

fn plus(a: i64, b: i64) -> Result<i64> {
    a.checked_add(b).ok_or_else(|| ErrorKind::NumberTooLarge.into())
}

impl Graph {
    /// If every cycle adds up to nothing: for each state, what is added on any way to it from the first of its component.
    pub(crate) fn heights(&self) -> Option<Vec<i64>> {
        let (components, mut heights) = (self.components(|_| true), vec![None; self.len()]);
        let mut waiting = Vec::new();
        for members in components.each() {
            heights[members[0]] = Some(0i64);
            waiting.push(members[0]);
            while let Some(state) = waiting.pop() {
                for one in self.moves(state).iter().filter(|one| components.is_within(self, state, one)) {
                    let (next, height) = (self.target(one)?, heights[state]?.checked_add(one.added)?);
                    match heights[next].replace(height) {
                        None => waiting.push(next),
                        Some(earlier) if earlier != height => return None,
                        Some(_) => {}
                    }
                }
            }
        }
        heights.into_iter().collect()
    }

    /// The odds of each ending with each sum, for a whole graph with no trap, given its [`Self::heights`].
    pub(crate) fn endings(&self, heights: &[i64], budget: &mut Budget) -> Result<Odds<(usize, i64)>> {
        let mut flow = Flow::new(self);
        for members in self.components(|_| true).each() {
            let divider = flow.divider(members, budget)?;
            if let (Divider::Single(ways), &[state]) = (&divider, members) {
                let mut load = flow.states.swap_remove(&state).unwrap_or_default();
                flow.scale(&divide(load.iter_mut().map(|(_, amount)| amount), ways), budget)?;
                for one in flow.leaving(state) {
                    flow.send_all(one, &load)?;
                    flow.spend(load.len(), budget)?;
                }
                continue;
            }
            // What enters with one sum is solved by itself. Until then it waits with the rest, and is scaled with it.
            let entered = |state: &usize| {
                flow.states
                    .get(state)
                    .into_iter()
                    .flatten()
                    .map(|(sum, _)| sum.wrapping_sub(heights[*state]))
                    .collect::<Vec<_>>()
            };
            let sums: std::collections::BTreeSet<i64> = members.iter().flat_map(entered).collect();
            let exits: Vec<_> = members.iter().map(|&state| flow.leaving(state)).collect();
            for sum in sums {
                let entering = members
                    .iter()
                    .map(|state| amount_at(flow.states.get(state), sum.wrapping_add(heights[*state])))
                    .collect();
                let shares = divider.shares(entering, &|place| !exits[place].is_empty(), budget)?;
                flow.scale(&shares.denominator, budget)?;
                for ((state, exits), share) in members.iter().zip(&exits).zip(&shares.numerators) {
                    for one in exits {
                        flow.send(one.to, plus(plus(sum, heights[*state])?, one.added)?, share * &one.ways);
                    }
                    flow.spend(exits.len(), budget)?;
                }
            }
            members.iter().for_each(|state| drop(flow.states.swap_remove(state)));
        }
        let ways = flow.ends.into_iter().flat_map(|(end, load)| {
            load.into_iter().map(move |(sum, ways)| ((end, sum), ways.unsigned_abs()))
        });
        Ok(Odds::distinct(ways.collect(), flow.unit))
    }

    /// The mean and the variance of the sum, for a whole graph with no trap.
    pub(crate) fn moments(&self, budget: &mut Budget) -> Result<[RBig; 2]> {
        let (_, [_, mean, variance]) = self.moments_by(|_| 0, budget)?.swap_remove(0);
        Ok([mean, variance])
    }

    /// For each group of endings: its chance, and the mean and the variance of the sum among the runs that end so. Each
    /// moment is one more right-hand side.
    pub(crate) fn moments_by(
        &self,
        group: fn(usize) -> usize,
        budget: &mut Budget,
    ) -> Result<Vec<(usize, [RBig; 3])>> {
        // What adding something makes of a moment, from the shares so far: (s + a)² = s² + 2as + a².
        let shifted = |shares: &[Vec<IBig>], place: usize, added: i64, moment: usize| -> IBig {
            let own = shares.get(moment).map(|shares| shares[place].clone()).unwrap_or_default();
            match moment {
                _ if added == 0 => own,
                0 => own,
                1 => own + &shares[0][place] * added,
                _ => own + (&shares[1][place] * 2 + &shares[0][place] * added) * added,
            }
        };
        let mut flow = Flow::new(self);
        for members in self.components(|_| true).each() {
            let (divider, mut shares) = (flow.divider(members, budget)?, Vec::<Vec<IBig>>::new());
            for moment in 0..3 {
                let mut entering: Vec<IBig> =
                    members.iter().map(|state| amount_at(flow.states.get(state), moment as i64)).collect();
                for (from, to, one) in flow.inner_moves(members).filter(|_| moment > 0) {
                    entering[to] += shifted(&shares, from, one.added, moment) * &one.ways;
                }
                let is_wanted = |place: usize| moment < 2 || !flow.leaving(members[place]).is_empty();
                let Solution { numerators, denominator } = divider.shares(entering, &is_wanted, budget)?;
                flow.scale(&denominator, budget)?;
                shares.iter_mut().flatten().for_each(|share| *share *= &denominator);
                shares.push(numerators);
            }
            for (place, state) in members.iter().enumerate() {
                flow.states.swap_remove(state);
                for alike in flow.leaving(*state).chunk_by(|a, b| a.added == b.added) {
                    let moments = [0, 1, 2].map(|moment| shifted(&shares, place, alike[0].added, moment));
                    for one in alike {
                        let to = if let To::End(end) = one.to { To::End(group(end)) } else { one.to };
                        (0..)
                            .zip(&moments)
                            .for_each(|(moment, share)| flow.send(to, moment, share * &one.ways));
                    }
                }
                flow.spend(6 * self.moves(*state).len(), budget)?;
            }
        }
        budget.spend(flow.ends.len() as f64 * (flow.unit.bit_len() as f64).powi(2) / 500.0)?;
        let of_group = |(&group, load): (&usize, &Load)| {
            let ways = amount_at(Some(load), 0);
            let [mean, square] =
                [1, 2].map(|moment| RBig::from_parts(amount_at(Some(load), moment), (&ways).unsigned_abs()));
            (group, [RBig::from_parts(ways, flow.unit.clone()), mean.clone(), square - mean.sqr()])
        };
        Ok(flow.ends.iter().map(of_group).collect())
    }
}

fn amount_at(load: Option<&Load>, key: i64) -> IBig {
    load.and_then(|load| Some(load[load.binary_search_by_key(&key, |entry| entry.0).ok()?].1.clone()))
        .unwrap_or_default()
}
