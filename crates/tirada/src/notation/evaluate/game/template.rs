//! The part of a game that is the same in many contexts, as a list of sums and extremes to be taken in order.
//!
//! A choice whose options are those of the context, as the open boxes of a card are, is *gated*. The template has the
//! options of the context that it was made in, and serves any other that has only some of them. Many situations then
//! share one port: every hand that scores 12 in fours goes on alike.

use std::ops::Range;

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::machine::Machine;
use super::store::Store;
use super::words::Word;
use super::{Halt, Run};
use crate::markov::game::arena::{END, Edge, Turn};
use crate::markov::game::numbers::{CERTAIN, Numbers};
use crate::markov::game::worth::{ROUNDING, Worth};
use crate::notation::evaluate::Evaluator;

pub(super) const MOST_EDGES: usize = 200_000;

/// A way out of a template.
pub(super) struct Port {
    pub(super) site: u32,
    /// Each word of its key, with the class of the outer name that takes its place, if any does.
    words: Vec<(Word, Option<usize>)>,
    /// The gates that lead to it. `None` if another edge does.
    gates: Option<Vec<usize>>,
}

impl Port {
    #[inline]
    pub(super) fn is_reached(&self, open_gates: &[bool]) -> bool {
        self.gates.as_ref().is_none_or(|gates| gates.iter().any(|&gate| open_gates[gate]))
    }

    #[inline]
    pub(super) fn key(&self, context: &[Word]) -> impl Iterator<Item = Word> {
        self.words.iter().map(|&(word, class)| class.map_or(word, |class| context[class]))
    }
}

/// A node of chance is `constant` plus its weighted terms, and a choice is the extreme of its terms.
struct Step {
    turn: Turn,
    terms: Range<usize>,
    constant: f64,
    /// For an option of a gated choice: its gate, and a mean that is never chosen, for when that is shut.
    gate: Option<(usize, f64)>,
}

/// What is needed only while a template is made.
#[derive(Default)]
struct Making {
    /// By node: the place of its mean.
    places: FxHashMap<u32, usize>,
    /// By place: the most roundings, and the most that is added, from there on.
    reach: Vec<[f64; 2]>,
    /// The place of each gated option, by its gate, its node and its effect.
    options: FxHashMap<(usize, u32, u32), usize>,
    gated_edges: usize,
}

/// Its means lie in one list: 0 for the end, then one for each port, and one for each step.
#[derive(Default)]
pub(super) struct Template {
    ports: Vec<Port>,
    steps: Vec<Step>,
    /// The sites that list the offers of its gated choices, and each such site with each of its options.
    offers: IndexSet<u32, FxBuildHasher>,
    gates: IndexSet<(u32, u32), FxBuildHasher>,
    /// By term: the place of its mean, and its weight.
    places: Vec<u32>,
    weights: Vec<f64>,
    /// On any way through: the most roundings, and the most that is added, without signs.
    roundings: f64,
    added: f64,
}

impl Template {
    /// From a node of one context. It fails if play can come round again, or if it is too large to pay.
    pub(super) fn of<'a>(
        first: u32,
        machine: &mut Machine<'a>,
        store: &mut Store<'a>,
        evaluator: &mut Evaluator<'a, '_>,
    ) -> Run<Self> {
        let (mut template, mut inner, mut edges) = (Self::default(), Vec::new(), 0);
        // An inner node has `None` until all that it leads to has been found.
        let mut found = FxHashMap::<u32, Option<usize>>::from_iter([(END, Some(0))]);
        let (mut path, mut next) = (Vec::<(u32, Turn, Vec<Edge>, usize)>::new(), Some(first));
        loop {
            if let Some(node) = next.take() {
                let site = machine.places[node as usize].site;
                if machine.code.sites[site as usize].is_a_port {
                    let classes =
                        machine.code.sites[site as usize].names.iter().map(|&name| machine.code.class(name));
                    let words = machine.key(node).iter().copied().zip(classes).collect();
                    template.ports.push(Port { site, words, gates: Some(Vec::new()) });
                    found.insert(node, Some(template.ports.len()));
                } else {
                    let turn = machine.expand(node, store, evaluator)?;
                    edges += machine.edges.len();
                    if edges > MOST_EDGES || !machine.ledgers.is_empty() {
                        return Err(Halt::TooLarge);
                    }
                    found.insert(node, None);
                    path.push((node, turn, machine.edges.clone(), 0));
                }
            }
            let Some((_, _, own, done)) = path.last_mut() else { break };
            if let Some(edge) = own.get(*done) {
                *done += 1;
                match found.get(&edge.to) {
                    None => next = Some(edge.to),
                    Some(None) => return Err(Halt::TooLarge),
                    Some(Some(_)) => {}
                }
            } else if let Some((node, turn, own, _)) = path.pop() {
                found.insert(node, Some(0));
                inner.push((node, turn, own));
            }
        }
        let mut making = Making {
            places: found.into_iter().map(|(node, place)| (node, place.unwrap_or(0))).collect(),
            reach: vec![[0.0; 2]; 1 + template.ports.len()],
            ..Making::default()
        };
        for (node, turn, own) in inner {
            let offers = machine.code.sites[machine.places[node as usize].site as usize].offers;
            own.iter().for_each(|edge| template.note_way_out(making.places[&edge.to], offers, edge.label));
            let place = template.push(turn, &own, offers, &store.arena.numbers, &mut making);
            making.places.insert(node, place);
        }
        // A port is dearer than an option, so gates pay only where several options share each.
        if making.gated_edges > 0 && 2 * template.ports.len() > making.gated_edges {
            return Err(Halt::TooLarge);
        }
        [template.roundings, template.added] = making.reach[making.reach.len() - 1];
        Ok(template)
    }

    /// Hears of an edge to a place, from a site with these offers if it is gated.
    fn note_way_out(&mut self, place: usize, offers: Option<u32>, option: u32) {
        self.offers.extend(offers);
        let gate = offers.map(|offers| self.gates.insert_full((offers, option)).0);
        let Some(port) = place.checked_sub(1).and_then(|port| self.ports.get_mut(port)) else { return };
        match (&mut port.gates, gate) {
            (Some(gates), Some(gate)) if !gates.contains(&gate) => gates.push(gate),
            (gates, None) => *gates = None,
            (Some(_) | None, Some(_)) => {}
        }
    }

    /// Gives the place of a node's mean.
    fn push(
        &mut self,
        turn: Turn,
        edges: &[Edge],
        offers: Option<u32>,
        numbers: &Numbers,
        making: &mut Making,
    ) -> usize {
        let (mut terms, mut constant, mut beyond) = (Vec::new(), 0.0, [0f64; 2]);
        for &edge in edges {
            let (mut place, amount) = (making.places[&edge.to], numbers.float_amount(edge.amount()));
            let alone = [Edge { label: CERTAIN, ..edge }];
            if turn == Turn::Chance {
                let chance = numbers.float_chance(edge.label);
                constant += chance * amount;
                terms.push((place, chance * edge.sign()));
            } else {
                // An option that is gated, adds or subtracts is a step of its own.
                if let Some(gate) = offers.and_then(|offers| self.gates.get_index_of(&(offers, edge.label))) {
                    let key = (gate, edge.to, edge.effect);
                    place = making.options.get(&key).copied().unwrap_or_else(|| {
                        let (step, place) =
                            (self.steps.len(), self.push(Turn::Chance, &alone, None, numbers, making));
                        self.steps[step].gate = Some((gate, -turn.sign() * f64::INFINITY));
                        place
                    });
                    making.options.insert(key, place);
                    making.gated_edges += 1;
                } else if edge.effect != 0 {
                    place = self.push(Turn::Chance, &alone, None, numbers, making);
                }
                terms.push((place, 1.0));
            }
            let [roundings, added] = making.reach[place];
            beyond = [beyond[0].max(roundings), beyond[1].max(added + amount.abs())];
        }
        let own = self.places.len()..self.places.len() + terms.len();
        self.steps.push(Step { turn, terms: own, constant, gate: None });
        self.places.extend(terms.iter().map(|&(place, _)| place as u32));
        self.weights.extend(terms.iter().map(|&(_, weight)| weight));
        making
            .reach
            .push([beyond[0] + if turn == Turn::Chance { edges.len() as f64 + 6.0 } else { 0.0 }, beyond[1]]);
        making.reach.len() - 1
    }

    /// By gate, whether a context offers its option. `None` if it offers one that the template lacks.
    pub(super) fn open_gates<'a>(
        &self,
        context: &[Word],
        machine: &mut Machine<'a>,
        store: &mut Store<'a>,
        evaluator: &mut Evaluator<'a, '_>,
    ) -> Run<Option<Vec<bool>>> {
        let mut open = vec![false; self.gates.len()];
        for &offers in &self.offers {
            machine.expand_key(
                offers,
                machine.code.outer_key(offers, context).into_iter(),
                store,
                evaluator,
            )?;
            for edge in &machine.edges {
                let Some(gate) = self.gates.get_index_of(&(offers, edge.label)) else { return Ok(None) };
                open[gate] = true;
            }
        }
        Ok(Some(open))
    }

    pub(super) fn ports(&self) -> &[Port] {
        &self.ports
    }

    pub(super) fn edges(&self) -> usize {
        self.places.len()
    }

    /// The list of means, up to the ports.
    pub(super) fn room(&self) -> Vec<f64> {
        let mut means = Vec::with_capacity(1 + self.ports.len() + self.steps.len());
        means.push(0.0);
        means
    }

    /// That of its first node, from the means up to those of the ports, which are off by `error` at most.
    pub(super) fn worth(&self, mut means: Vec<f64>, error: f64, open_gates: &[bool]) -> Worth {
        let size = means.iter().fold(0f64, |size, mean| size.max(mean.abs())) + self.added;
        for Step { turn, terms, constant, gate } in &self.steps {
            if let Some((_, never)) = gate.filter(|&(gate, _)| !open_gates[gate]) {
                means.push(never);
                continue;
            }
            let places = &self.places[terms.clone()];
            means.push(match turn {
                Turn::Chance => constant + weighted_sum(places, &self.weights[terms.clone()], &means),
                Turn::Best => extreme(places, &means, |a, b| if a > b { a } else { b }),
                Turn::Worst => extreme(places, &means, |a, b| if a < b { a } else { b }),
            });
        }
        Worth { mean: means[means.len() - 1], error: error + 1.001 * self.roundings * ROUNDING * size }
    }
}

/// This and the next keep four results going, so that no operation waits for the one before.
#[inline]
fn weighted_sum(places: &[u32], weights: &[f64], means: &[f64]) -> f64 {
    let ((places, last_places), (weights, last_weights)) =
        (places.as_chunks::<4>(), weights.as_chunks::<4>());
    let mut sums = [0.0; 4];
    for (places, weights) in places.iter().zip(weights) {
        (0..4).for_each(|lane| sums[lane] += weights[lane] * means[places[lane] as usize]);
    }
    let last: f64 =
        last_places.iter().zip(last_weights).map(|(&place, weight)| weight * means[place as usize]).sum();
    (sums[0] + sums[1]) + (sums[2] + sums[3]) + last
}

#[inline]
fn extreme(places: &[u32], means: &[f64], better: impl Fn(f64, f64) -> f64) -> f64 {
    let (mut best, (places, last)) = ([means[places[0] as usize]; 4], places.as_chunks::<4>());
    for places in places {
        (0..4).for_each(|lane| best[lane] = better(best[lane], means[places[lane] as usize]));
    }
    let best = better(better(best[0], best[1]), better(best[2], best[3]));
    last.iter().fold(best, |best, &place| better(best, means[place as usize]))
}
