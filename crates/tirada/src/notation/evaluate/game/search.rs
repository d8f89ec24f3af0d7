//! Finds every node of a game, breadth first, and looks from time to time whether that will ever end.

use dashu_int::ops::UnsignedAbs;
use rustc_hash::FxHashMap;

use super::code::Code;
use super::compile::Compiler;
use super::machine::{Machine, NO_SITE, Place};
use super::sharing::Shared;
use super::store::Store;
use super::words::Word;
use super::{Entry, Halt, Run};
use crate::budget::{Claim, Cost};
use crate::error::{Error, ErrorKind};
use crate::exact::fixed;
use crate::markov::game::arena::{Arena, Edge, Turn};
use crate::markov::game::play::{Play, Unsolved};
use crate::notation::analysis::Want;
use crate::notation::evaluate::Evaluator;
use crate::notation::evaluate::ledger::Ledger;
use crate::notation::evaluate::spread::{Absent, Case};
use crate::odds::Outcomes;

/// The first look is after this many edges, and each other after twice as many as the last.
const FIRST_LOOK: usize = 50_000;
/// From here on it is worth finding out whether the game has one graph for many of its states.
const SHARING_LOOK: usize = 200_000;
/// Past this, a game of chance that brings hardly any more runs to an end is taken for endless.
const STALLED_EDGES: usize = 6_000_000;
/// An argument that has grown on so many returns to one situation grows for ever.
const RETURNS: usize = 8;

/// The compiled games of a question, with all that has been found of them.
pub(in crate::notation::evaluate) struct Engine<'a> {
    pub(super) store: Store<'a>,
    pub(super) machine: Machine<'a>,
    pub(super) play: Play,
    /// By node, for the few that have one.
    pub(super) ledgers: FxHashMap<u32, Ledger>,
    pub(super) shared: Option<Shared<'a>>,
    /// How many nodes have been written into a strategy.
    pub(super) recorded: usize,
    /// Whether advice has been found too large to be settled exactly.
    pub(super) is_rough: bool,
    claim: Claim,
}

/// What a search ended with.
pub(super) enum Found {
    /// Every node from this one is in the arena.
    Whole(u32),
    /// The game is too large for that, and this node of `shared` has been solved.
    Shared(u32),
}

/// What the looks at a game of chance have seen.
#[derive(Default)]
struct Looks {
    was_negligible: bool,
    was_ended: f64,
    slow: usize,
}

impl<'a> Machine<'a> {
    /// A node for the start of a part, with its edges. No site runs it.
    pub(super) fn start(
        &mut self,
        entry: &Entry<'a>,
        store: &mut Store<'a>,
        evaluator: &Evaluator<'a, '_>,
    ) -> Run<(u32, Vec<Edge>)> {
        let site = match self.code.site_numbers.get(&entry.body.id) {
            Some(&site) => site,
            None => Compiler::new(&mut self.code, store, evaluator.plan, evaluator.settings.records_choices)
                .compile(entry.body)?,
        };
        if entry.want == Want::Hand && self.code.may_end_in_a_hand {
            return Err(Halt::Unfit(ErrorKind::NotAHand { found: "0".into() }.into()));
        }
        let (root, mut edges) = (self.places.len() as u32, Vec::new());
        self.places.push(Place { site: NO_SITE, row: 0 });
        for (case, ways) in entry.starts.pairs() {
            let key = self.key_of(site, entry, &case, store);
            let chance = crate::exact::Fraction::of(ways.clone(), entry.starts.all_ways().clone()).0;
            edges.push(Edge::new(self.node(site, &key), store.arena.numbers.chance(chance), 0, false));
        }
        Ok((root, edges))
    }

    /// The node at which a part starts for certain, if that has been found.
    pub(super) fn known(&self, entry: &Entry<'a>, store: &mut Store<'a>) -> Option<u32> {
        let site = *self.code.site_numbers.get(&entry.body.id)?;
        let key = self.key_of(site, entry, &entry.starts.clone().into_case(), store);
        self.code.sites[site as usize].nodes.find(key.into_iter())
    }

    fn key_of(&self, site: u32, entry: &Entry<'a>, start: &Case, store: &mut Store<'a>) -> Vec<Word> {
        let Case::Again(start) = start else { unreachable!("a start has arguments") };
        let word = |name: &usize| {
            let place = entry.names.iter().position(|known| known == name);
            store
                .words
                .word(place.map_or(Case::Absent(Absent::Unbound), |place| start.arguments[place].clone()))
        };
        self.code.sites[site as usize].names.iter().map(word).collect()
    }
}

impl<'a> Engine<'a> {
    pub(super) fn new(evaluator: &Evaluator<'a, '_>) -> Self {
        let (play, ledgers, claim) = Default::default();
        let machine = Machine::new(Code::new(Vec::new()));
        Self {
            store: Store::new(evaluator),
            machine,
            play,
            ledgers,
            shared: None,
            recorded: 0,
            is_rough: false,
            claim,
        }
    }

    /// A game of more than `most_edges`, if that is given, may be solved without keeping them.
    pub(super) fn search(
        &mut self,
        entry: &Entry<'a>,
        most_edges: Option<f64>,
        evaluator: &mut Evaluator<'a, '_>,
    ) -> Run<Found> {
        if let Some(shared) = &mut self.shared {
            return shared.solve(entry, &mut self.store, evaluator).map(Found::Shared);
        }
        let (root, edges) = self.machine.start(entry, &mut self.store, evaluator)?;
        self.store.arena.push(Turn::Chance, &edges);
        let (begun, mut next_look, mut looks) =
            (self.store.arena.all_edges().len(), FIRST_LOOK, Looks::default());
        let mut next_claim = 0.0;
        while self.store.arena.len() < self.machine.places.len() {
            let node = self.store.arena.len() as u32;
            let turn = self.machine.expand(node, &mut self.store, evaluator)?;
            self.store.arena.push(turn, &self.machine.edges);
            for (ledger, chance) in self.machine.ledgers.drain(..) {
                let times = self.store.arena.numbers.exact_chance(chance);
                self.ledgers.entry(node).or_default().add(
                    ledger,
                    &times.numerator().unsigned_abs(),
                    times.denominator(),
                );
            }
            if evaluator.budget.done() < next_claim {
                continue;
            }
            // Lists are claimed a thirty-second before they double, so this must look more often than that.
            let edges = self.store.arena.all_edges().len() - begun;
            next_claim = evaluator.budget.done() + (edges as f64 / 4.0).clamp(1e3, 1e6);
            self.claim(evaluator)?;
            if edges >= next_look {
                self.look(root, &mut looks, evaluator)?;
                if let Some(most_edges) =
                    most_edges.filter(|_| next_look == SHARING_LOOK && self.ledgers.is_empty())
                    && let Some((shared, root)) =
                        Shared::tried(&self.machine.code, entry, &mut self.store, evaluator)?
                    && shared.edges() > most_edges
                {
                    self.shared = Some(shared);
                    return Ok(Found::Shared(root));
                }
                next_look *= 2;
                evaluator.budget.admit(Cost::work(30.0 * edges as f64))?;
            }
        }
        match &self.store.odd_amount {
            Some(error) if self.store.arena.has_choices() => Err(Halt::Unfit(error.clone())),
            Some(_) | None => Ok(Found::Whole(root)),
        }
    }

    fn claim(&mut self, evaluator: &mut Evaluator<'a, '_>) -> Run<()> {
        let bytes = self.store.bytes_soon() + self.machine.bytes_soon() + 200.0 * self.ledgers.len() as f64;
        let is_full = self.store.arena.all_edges().len() > Arena::MOST_EDGES;
        match self.claim.set(if is_full { f64::MAX } else { bytes }, evaluator.budget) {
            Err(error) if matches!(error.kind(), ErrorKind::TooMuchMemory { .. }) => {
                Err(self.too_many_states(error, evaluator).into())
            }
            claimed => Ok(claimed?),
        }
    }

    /// Names the argument that has the most values, among some of the keys of the site that has the most nodes.
    fn too_many_states(&self, otherwise: Error, evaluator: &Evaluator<'a, '_>) -> Error {
        let Some(site) = self.machine.code.sites.iter().max_by_key(|site| site.nodes.len()) else {
            return otherwise;
        };
        let values = |place: usize| {
            let sample = site.nodes.rows().step_by(site.nodes.len() / 100_000 + 1);
            sample.map(|(key, _)| key[place]).collect::<rustc_hash::FxHashSet<_>>().len()
        };
        let widest = (0..site.names.len()).max_by_key(|&place| values(place));
        let name = widest.and_then(|place| evaluator.plan.syntax.tables.names.get(site.names[place]));
        let (states, ErrorKind::TooMuchMemory { limit, .. }) =
            (self.machine.places.len() as u64, otherwise.kind())
        else {
            return otherwise;
        };
        name.filter(|_| states > 1000).map_or(otherwise.clone(), |name| {
            ErrorKind::TooManyStates { states, limit: *limit, name: name.clone() }.into()
        })
    }

    /// A game of chance with endless states is left to the plain evaluator, which drops those that are too unlikely to
    /// matter. One with choices has no such way out.
    fn look(&self, root: u32, looks: &mut Looks, evaluator: &mut Evaluator<'a, '_>) -> Run<()> {
        let (arena, endless) = (&self.store.arena, |error: ErrorKind| Err(Halt::Unfit(error.into())));
        if let Some(name) = self.growing_name(root) {
            let kind = ErrorKind::EndlessGame { name: evaluator.plan.syntax.tables.names[name].clone() };
            return if arena.has_choices() { Err(kind.into()) } else { endless(kind) };
        } else if arena.has_choices() {
            return Ok(());
        }
        let [ended, unknown] = arena.ended_and_unknown(root, self.machine.places.len(), 8);
        let is_negligible = ended > 0.0 && unknown <= ended * fixed::to_f64(evaluator.tolerance());
        let is_slow = ended > 1e-6 && 1.0 - ended > (1.0 - looks.was_ended) / 2.0;
        let slow = if is_slow { looks.slow + 1 } else { 0 };
        if is_negligible && looks.was_negligible || slow > 2 && arena.all_edges().len() > STALLED_EDGES {
            return endless(ErrorKind::NoBound);
        }
        *looks = Looks { was_negligible: is_negligible, was_ended: ended, slow };
        Ok(())
    }

    /// A name that steers nothing, and that has grown each time that the way to the latest node came back to one
    /// situation. That way can then be taken again and again.
    fn growing_name(&self, root: u32) -> Option<usize> {
        let (code, arena) = (&self.machine.code, &self.store.arena);
        let steers = code.steering();
        let is_idle = |site: u32, place: usize| !steers[code.sites[site as usize].first as usize + place];
        (0..)
            .zip(&code.sites)
            .find(|(number, site)| (0..site.names.len()).any(|place| is_idle(*number, place)))?;
        let mut earlier = vec![root; self.machine.places.len()];
        for node in (root..arena.len() as u32).rev() {
            arena.edges(node).iter().for_each(|edge| earlier[edge.to as usize] = node);
        }
        let way = std::iter::successors(Some(earlier.len() as u32 - 1), |&node| {
            Some(earlier[node as usize]).filter(|&next| next > root && next < node)
        });
        let mut returns = FxHashMap::<_, Vec<u32>>::default();
        for node in way {
            let (site, key) = (self.machine.places[node as usize].site, self.machine.key(node));
            let situation: Vec<Word> =
                (0..key.len()).map(|place| if is_idle(site, place) { 0 } else { key[place] }).collect();
            let nodes = returns.entry((site, situation)).or_default();
            nodes.push(node);
            if nodes.len() == RETURNS {
                let value = |node: u32, place: usize| self.store.words.case(self.machine.key(node)[place]);
                let only_grows = |&place: &usize| {
                    let order = |pair: &[u32]| match (value(pair[0], place), value(pair[1], place)) {
                        (Case::Value(later), Case::Value(earlier)) => later.cmp(&earlier) as i8,
                        _ => 0,
                    };
                    nodes.windows(2).map(order).sum::<i8>().unsigned_abs() as usize == RETURNS - 1
                };
                return (0..key.len()).find(only_grows).map(|place| code.sites[site as usize].names[place]);
            }
        }
        None
    }

    /// The error for a game that cannot be solved, with a call at which it can stick.
    pub(super) fn refusal(&self, unsolved: Unsolved, evaluator: &Evaluator<'a, '_>) -> Error {
        let mut nodes = match unsolved {
            Unsolved::Failed(error) => return error,
            Unsolved::Endless(nodes) => nodes,
        };
        nodes.sort_unstable();
        let functions = &evaluator.plan.syntax.tables.functions;
        let written = |&node: &u32| {
            let site = self.machine.code.sites.get(self.machine.places[node as usize].site as usize)?;
            let holds_it = |&function: &usize| {
                let body = &functions[function].body.span;
                body.start <= site.expr.span.start && site.expr.span.end <= body.end
            };
            let function = (0..functions.len())
                .filter(holds_it)
                .min_by_key(|&function| functions[function].body.span.len())?;
            let argument = |parameter: &usize| match site.names.iter().position(|name| name == parameter) {
                Some(place) => self.store.words.case(self.machine.key(node)[place]),
                None => Case::Absent(Absent::Unused),
            };
            Some(evaluator.written_call(
                function,
                &functions[function].parameters.iter().map(argument).collect::<Vec<_>>(),
            ))
        };
        ErrorKind::MayNotEnd { state: nodes.iter().find_map(written).unwrap_or_default() }.into()
    }
}
