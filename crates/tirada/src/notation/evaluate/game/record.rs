//! What a solved game tells a player: its strategy as tables, and the options of one choice.

use rustc_hash::FxHashMap;

use super::code::Site;
use super::search::{Engine, Found};
use super::store::Store;
use super::words::is_whole;
use super::{Entry, Run};
use crate::markov::game::arena::{Edge, Turn};
use crate::markov::game::worth::Worth;
use crate::notation::evaluate::Evaluator;
use crate::notation::evaluate::choices::{Offer, Offers};
use crate::notation::evaluate::ledger::Made;
use crate::notation::strategy::{Cell, Chosen, Decision, Decisions};
use crate::notation::syntax::{Each, Expr, Node};

impl<'a> Engine<'a> {
    /// Writes down the situations that play comes to from a node, and all others that have not been written down yet.
    pub(super) fn record(&mut self, root: u32, evaluator: &mut Evaluator<'a, '_>) -> Run<()> {
        let (arena, names) = (&self.store.arena, &evaluator.plan.syntax.tables.names);
        let (visits, mut tables) = (self.play.visits(arena, root, evaluator.budget)?, Vec::new());
        for site in self.machine.code.sites.iter().filter(|site| site.turn != Turn::Chance) {
            evaluator.budget.claim(site.nodes.len() as f64 * (48.0 + 32.0 * site.names.len() as f64))?;
            let name = |&name: &usize| names.get(name).map_or_else(|| "for".into(), String::clone);
            let mut table = Decisions::new(site.expr.span.clone(), site.names.iter().map(name).collect());
            let (mut texts, mut options, mut cells) =
                (FxHashMap::default(), FxHashMap::default(), Vec::new());
            for (key, node) in site.nodes.rows() {
                let (mean, times) = (self.play.worths()[node as usize].mean, visits[node as usize]);
                if !mean.is_nan() && (times > 0.0 || node as usize >= self.recorded) {
                    let mut text = |word| {
                        *texts
                            .entry(word)
                            .or_insert_with(|| table.cell(self.store.words.case(word).to_string()))
                    };
                    cells.splice(
                        ..,
                        key.iter().map(|&word| if is_whole(word) { Cell::Number(word) } else { text(word) }),
                    );
                    let edge = arena.edges(node)[self.play.taken(node)];
                    let option = *options.entry(edge.label).or_insert_with(|| {
                        table.number_of(offer(site, edge, &self.store).written(site.expr))
                    });
                    table.push(&cells, Decision { option, mean, times });
                }
            }
            evaluator.budget.spend(30.0 * site.nodes.len() as f64)?;
            evaluator.games.strategy_claim.add(table.bytes(), evaluator.budget)?;
            tables.push(table);
        }
        tables.retain(|table| table.rows().len() > 0);
        self.recorded = arena.len();
        evaluator.ledger.choices.insert(Made::Game(evaluator.games.strategies.len()), 1.0);
        evaluator.games.strategies.push(tables);
        Ok(())
    }

    /// The options of a choice, whose names each have one value.
    pub(super) fn offers(&mut self, entry: &Entry<'a>, evaluator: &mut Evaluator<'a, '_>) -> Run<Offers> {
        // A roller asks at every turn, and mostly about a node that is solved.
        let known = self.shared.is_none().then(|| self.machine.known(entry, &mut self.store)).flatten();
        let found = match known {
            Some(node) => Found::Whole(node),
            None => self.search(entry, Some(evaluator.most_edges()), evaluator)?,
        };
        let (site, edges, worths, best) = match (found, &mut self.shared) {
            (Found::Shared(_), Some(shared)) => {
                let node = shared.machine.known(entry, &mut self.store).unwrap_or_default();
                let turn = shared.machine.expand(node, &mut self.store, evaluator)?;
                let best = shared.weigh(turn, &mut self.store, evaluator)?.1 as usize;
                (
                    &shared.machine.code.sites[shared.machine.places[node as usize].site as usize],
                    &shared.machine.edges[..],
                    &shared.worths[..],
                    best,
                )
            }
            (Found::Whole(_) | Found::Shared(_), _) => {
                let node = self.machine.known(entry, &mut self.store).unwrap_or_default();
                if known.is_none() || !self.play.is_settled(node) && !self.is_rough {
                    let most_work = if self.is_rough { 0.0 } else { evaluator.exact_work(true) };
                    self.is_rough = !self.prove(node, most_work, evaluator)?.is_exact;
                }
                let site = &self.machine.code.sites[self.machine.places[node as usize].site as usize];
                (site, self.store.arena.edges(node), self.play.worths(), self.play.taken(node))
            }
        };
        let priced = |&edge: &Edge| {
            (offer(site, edge, &self.store), Worth::of_edge(edge, &self.store.arena.numbers, worths).mean)
        };
        Ok(Offers { all: edges.iter().map(priced).collect(), best })
    }
}

fn offer(site: &Site, edge: Edge, store: &Store) -> Offer {
    if matches!(&site.expr.node, Node::Choose(_, options) if Each::among(options).is_some()) {
        Offer::Item(store.words.case(store.options.key(edge.label as usize)[0]))
    } else {
        Offer::Argument(edge.label as usize)
    }
}

impl Offer {
    pub(in crate::notation::evaluate) fn written(&self, choice: &Expr) -> Chosen {
        match self {
            Self::Argument(place) => Chosen::Argument(choice.parts()[*place].span.clone()),
            Self::Item(item) => Chosen::Value(item.to_string()),
        }
    }
}
