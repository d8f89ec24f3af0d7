//! One graph for many states. Keeping and throwing five dice is the same whichever boxes of the card are open.
//!
//! Some names are taken as *outer*, and their values are a *context*. The sites that only pass outer names on, or test
//! them by themselves, make the same graph in every context that passes those tests alike: a *template*. Its ways out
//! are *ports*, which are run again in each context. Only a context's worth is kept, so this gives a mean and no odds.

use std::rc::Rc;

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::code::Code;
use super::compile::Compiler;
use super::machine::Machine;
use super::store::Store;
use super::template::{MOST_EDGES, Template};
use super::words::{FAILED, Word};
use super::{Entry, Halt, Run};
use crate::budget::{Claim, list_bytes};
use crate::error::ErrorKind;
use crate::markov::game::arena::{END, Edge, Turn};
use crate::markov::game::worth::Worth;
use crate::notation::evaluate::{Evaluator, Stop};
use crate::stack::{MOST_FRAMES, with_stack};

/// Every set of this many classes is tried as the outer names.
const MOST_CLASSES: usize = 5;
/// A trial goes this many contexts deep.
const TRIAL_CONTEXTS: usize = 8;
/// A template pays if it has this many edges, and this many for each port.
const LEAST_EDGES: usize = 100;
const EDGES_A_PORT: usize = 4;
/// Gates are given up where the options keep changing, so that one start needs more templates than this.
const MOST_GATINGS: usize = 16;
/// Progress is the share that has been solved of the contexts of so many games played at random.
const SAMPLE_GAMES: u64 = 100;

/// The errors of a node that has not been reached, and of one that is being worked out.
const UNKNOWN: f64 = -1.0;
const OPEN: f64 = -2.0;

pub(super) struct Shared<'a> {
    pub(super) machine: Machine<'a>,
    /// By node.
    pub(super) worths: Vec<Worth>,
    /// By its first site, the inner words of that one's key, and what the guards give.
    templates: FxHashMap<Vec<Word>, Vec<Rc<Template>>>,
    /// The site of each guard.
    guards: Vec<u32>,
    /// How many edges the game has in all, the templates have, and the largest template that pays has.
    edges: f64,
    template_edges: usize,
    largest: usize,
    contexts: usize,
    most_contexts: usize,
    depth: usize,
    sample: IndexSet<u32, FxBuildHasher>,
    claim: Claim,
}

/// A template, as it serves one context.
struct Use {
    /// By class.
    context: [Word; MOST_CLASSES],
    template: Rc<Template>,
    open_gates: Vec<bool>,
}

/// The parameters that calls hand on as they are, in classes of names that stand for the same thing.
fn classes(code: &Code, is_a_parameter: impl Fn(usize) -> bool) -> Vec<Vec<usize>> {
    let mut classes: Vec<Vec<usize>> = Vec::new();
    for &(from, to) in code.passed.iter().filter(|(from, _)| is_a_parameter(*from)) {
        let (joined, mut others): (Vec<_>, Vec<_>) =
            classes.iter().cloned().partition(|class| class.contains(&from) || class.contains(&to));
        let class: Vec<usize> = joined.into_iter().flatten().chain([from, to]).collect();
        if code.sites.iter().all(|site| site.names.iter().filter(|name| class.contains(name)).count() < 2) {
            others.push(class);
            classes = others;
        }
    }
    classes
}

impl<'a> Shared<'a> {
    /// Solves a game with as many outer names as leave a large template. `None` if none pays,
    /// or if the game comes round again.
    pub(super) fn tried(
        code: &Code<'a>,
        entry: &Entry<'a>,
        store: &mut Store<'a>,
        evaluator: &mut Evaluator<'a, '_>,
    ) -> Run<Option<(Self, u32)>> {
        let tables = &evaluator.plan.syntax.tables;
        let mut classes =
            classes(code, |name| tables.functions.iter().any(|function| function.parameters.contains(&name)));
        classes.truncate(MOST_CLASSES);
        let with_outer = |set: usize, has_gates: bool, most_contexts| {
            let class = |name| {
                (0..classes.len()).find(|&class| set >> class & 1 == 1 && classes[class].contains(&name))
            };
            Self::new(
                Code { has_gates, ..Code::new((0..tables.names.len()).map(class).collect()) },
                most_contexts,
            )
        };
        let mut trials = Vec::new();
        for set in 1..1usize << classes.len() {
            for has_gates in [true, false] {
                let mut trial = with_outer(set, has_gates, TRIAL_CONTEXTS);
                let is_solved = unless_fatal(trial.solve(entry, store, evaluator))?.is_some();
                let is_gated = trial.machine.code.sites.iter().any(|site| site.offers.is_some());
                let pays = trial.largest > 0 && (is_solved || trial.contexts > TRIAL_CONTEXTS);
                trials.extend(pays.then_some((set, is_gated, trial.largest)));
                if pays || !is_gated {
                    break;
                }
            }
        }
        // Each name that is left inner multiplies the templates, so only a much larger one makes up for that.
        let largest = trials.iter().map(|&(.., edges)| edges).max().unwrap_or(0);
        let large = trials.into_iter().filter(|&(.., edges)| 3 * edges >= largest);
        let Some((set, is_gated, _)) = large.max_by_key(|&(set, _, edges)| (set.count_ones(), edges)) else {
            return Ok(None);
        };
        for has_gates in is_gated.then_some(true).into_iter().chain([false]) {
            let mut shared = with_outer(set, has_gates, usize::MAX);
            if let Some(root) = unless_fatal(shared.solve(entry, store, evaluator))? {
                return Ok(Some((shared, root)));
            }
        }
        Ok(None)
    }

    fn new(code: Code<'a>, most_contexts: usize) -> Self {
        let (templates, guards, sample, claim) = Default::default();
        let (machine, worths) = (Machine::new(code), vec![Worth::default()]);
        Self {
            machine,
            worths,
            templates,
            guards,
            edges: 0.0,
            template_edges: 0,
            largest: 0,
            contexts: 0,
            most_contexts,
            depth: 0,
            sample,
            claim,
        }
    }

    pub(super) fn edges(&self) -> f64 {
        self.edges
    }

    /// Gives the node of the start.
    pub(super) fn solve(
        &mut self,
        entry: &Entry<'a>,
        store: &mut Store<'a>,
        evaluator: &mut Evaluator<'a, '_>,
    ) -> Run<u32> {
        let (root, edges) = self.machine.start(entry, store, evaluator)?;
        while let Some(&guard) = self.machine.code.guards.get(self.guards.len()) {
            self.guards
                .push(Compiler::new(&mut self.machine.code, store, evaluator.plan, false).compile(guard)?);
        }
        if self.contexts == 0 && self.most_contexts == usize::MAX {
            self.take_a_sample(&edges, store, evaluator)?;
        }
        self.machine.edges = edges;
        self.worths[root as usize] = self.weigh(Turn::Chance, store, evaluator)?.0;
        store.odd_amount.clone().map_or(Ok(root), |error| Err(Halt::Unfit(error)))
    }

    /// What the edges of the last run are worth together, and the place of the best.
    #[inline]
    pub(super) fn weigh(
        &mut self,
        turn: Turn,
        store: &mut Store<'a>,
        evaluator: &mut Evaluator<'a, '_>,
    ) -> Run<(Worth, u32)> {
        self.worths.resize(self.machine.places.len(), Worth { mean: 0.0, error: UNKNOWN });
        self.edges += self.machine.edges.len() as f64;
        if !self.machine.ledgers.is_empty() {
            return Err(Halt::TooLarge);
        } else if self.machine.edges.iter().any(|edge| self.worths[edge.to as usize].error < 0.0) {
            let edges = std::mem::take(&mut self.machine.edges);
            edges.iter().try_for_each(|edge| self.work_out(edge.to, store, evaluator))?;
            self.machine.edges = edges;
        }
        Ok(Worth::of_node(turn, &self.machine.edges, &store.arena.numbers, &self.worths))
    }

    fn work_out(&mut self, node: u32, store: &mut Store<'a>, evaluator: &mut Evaluator<'a, '_>) -> Run<()> {
        let error = &mut self.worths[node as usize].error;
        if *error >= 0.0 {
            return Ok(());
        } else if std::mem::replace(error, OPEN) < UNKNOWN || self.depth > MOST_FRAMES / 30 {
            return Err(Halt::TooLarge);
        }
        self.depth += 1;
        self.worths[node as usize] = with_stack(|| {
            if !self.machine.code.sites[self.machine.places[node as usize].site as usize].is_a_port {
                return self.in_its_context(node, store, evaluator);
            }
            let turn = self.machine.expand(node, store, evaluator)?;
            Ok(self.weigh(turn, store, evaluator)?.0)
        })?;
        self.depth -= 1;
        let bytes = self.machine.bytes_soon() + list_bytes(&self.worths) + 16.0 * self.template_edges as f64;
        self.claim.set(bytes + store.bytes_soon(), evaluator.budget)?;
        if self.sample.contains(&node) {
            let solved = self.sample.iter().filter(|&&node| self.worths[node as usize].error >= 0.0).count();
            evaluator.budget.expect(solved as f64 / self.sample.len() as f64);
        }
        Ok(())
    }

    fn in_its_context(
        &mut self,
        node: u32,
        store: &mut Store<'a>,
        evaluator: &mut Evaluator<'a, '_>,
    ) -> Run<Worth> {
        self.contexts += 1;
        if self.contexts > self.most_contexts {
            return Err(Halt::TooLarge);
        }
        let Use { context, template, open_gates } = self.template(node, store, evaluator)?;
        let (mut means, mut error) = (template.room(), 0f64);
        for port in template.ports() {
            if !port.is_reached(&open_gates) {
                means.push(0.0);
                continue;
            }
            let turn = self.machine.expand_key(port.site, port.key(&context), store, evaluator)?;
            let worth = self.weigh(turn, store, evaluator)?.0;
            means.push(worth.mean);
            error = error.max(worth.error);
        }
        self.edges += template.edges() as f64;
        evaluator.budget.spend(template.edges() as f64)?;
        Ok(template.worth(means, error, &open_gates))
    }

    /// The template that starts at a node.
    fn template(&mut self, node: u32, store: &mut Store<'a>, evaluator: &mut Evaluator<'a, '_>) -> Run<Use> {
        let site = self.machine.places[node as usize].site;
        let (mut context, mut identity) = ([FAILED; MOST_CLASSES], vec![Word::from(site)]);
        for (&name, &word) in self.machine.code.sites[site as usize].names.iter().zip(self.machine.key(node))
        {
            match self.machine.code.class(name) {
                Some(class) => context[class] = word,
                None => identity.push(word),
            }
        }
        for &guard in &self.guards {
            let key = self.machine.code.outer_key(guard, &context);
            // A guard that fails here is not reached from here, or building the template fails too.
            let tested = (!key.contains(&FAILED))
                .then(|| self.machine.expand_key(guard, key.into_iter(), store, evaluator));
            let result = tested.map(unless_fatal).transpose()?.flatten();
            identity.push(result.map_or(FAILED, |_| self.machine.edges[0].effect.into()));
        }
        for known in self.templates.get(&identity).into_iter().flatten() {
            if let Some(open_gates) = known.open_gates(&context, &mut self.machine, store, evaluator)? {
                return Ok(Use { context, template: Rc::clone(known), open_gates });
            }
        }
        let template = Rc::new(Template::of(node, &mut self.machine, store, evaluator)?);
        self.template_edges += template.edges();
        if self.template_edges > 50 * MOST_EDGES {
            return Err(Halt::TooLarge);
        } else if template.edges() >= LEAST_EDGES.max(EDGES_A_PORT * template.ports().len()) {
            self.largest = self.largest.max(template.edges());
        }
        let alike = self.templates.entry(identity).or_default();
        alike.push(Rc::clone(&template));
        let open_gates = template.open_gates(&context, &mut self.machine, store, evaluator)?;
        let open_gates = open_gates.filter(|_| alike.len() <= MOST_GATINGS).ok_or(Halt::TooLarge)?;
        Ok(Use { context, template, open_gates })
    }

    fn take_a_sample(
        &mut self,
        start: &[Edge],
        store: &mut Store<'a>,
        evaluator: &mut Evaluator<'a, '_>,
    ) -> Run<()> {
        let mut seed = 0u64;
        let mut below = |count: usize| {
            seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
            (seed >> 33) as usize % count
        };
        for _ in 0..SAMPLE_GAMES {
            let (mut node, mut steps) = (start[below(start.len())].to, 0);
            while node != END && steps < 100 {
                self.sample.insert(node);
                if self.machine.code.sites[self.machine.places[node as usize].site as usize].is_a_port {
                    self.machine.expand(node, store, evaluator)?;
                } else {
                    let Use { context, template, open_gates } = self.template(node, store, evaluator)?;
                    let ports: Vec<_> =
                        template.ports().iter().filter(|port| port.is_reached(&open_gates)).collect();
                    let Some(port) = ports.get(below(ports.len().max(1))) else { break };
                    self.machine.expand_key(port.site, port.key(&context), store, evaluator)?;
                }
                (node, steps) = (self.machine.edges[below(self.machine.edges.len())].to, steps + 1);
            }
        }
        Ok(())
    }
}

/// Any other failure is left for the search of the whole game to find.
fn unless_fatal<T>(result: Run<T>) -> Run<Option<T>> {
    match result {
        Ok(result) => Ok(Some(result)),
        Err(Halt::Stopped(Stop::Failed(error)))
            if !matches!(error.kind(), ErrorKind::Stopped | ErrorKind::TooMuchWork { .. }) =>
        {
            Ok(None)
        }
        Err(Halt::TooLarge | Halt::Unfit(_)) => Ok(None),
        Err(fatal) => Err(fatal),
    }
}
