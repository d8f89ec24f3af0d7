//! Runs compiled code. It follows one path at a time, and then goes back to the last throw or choice for the next.

use rustc_hash::FxHashMap;

use super::code::{Arithmetic, Code, Op, Register};
use super::store::Store;
use super::words::{FAILED, Word, Words, is_whole};
use super::{Halt, Run};
use crate::budget::list_bytes;
use crate::error::{Error, ErrorKind, Result};
use crate::markov::game::arena::{END, Edge, Turn};
use crate::markov::game::numbers::{CERTAIN, Numbers, Operation};
use crate::notation::evaluate::Evaluator;
use crate::notation::evaluate::ledger::Ledger;
use crate::notation::evaluate::spread::Case;
use crate::notation::syntax::{Math, Node, Operator, Statement};
use crate::notation::value::Value;

const NODE_WORK: f64 = 20.0;
const PATH_WORK: f64 = 25.0;
/// Up to this many edges are compared pair by pair.
const FEW_EDGES: usize = 12;

/// A node's site, and the row of its key there.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub(super) site: u32,
    pub(super) row: u32,
}

/// The site of a node that only leads to the first arguments, and of the end.
pub(super) const NO_SITE: u32 = u32::MAX;

/// A throw or a choice that has more ways to go.
#[derive(Clone, Copy)]
struct Fork {
    op: u32,
    next: u32,
    end: u32,
    /// The chance of the path up to it.
    chance: u32,
}

pub(super) struct Machine<'a> {
    pub(super) code: Code<'a>,
    /// By node.
    pub(super) places: Vec<Place>,
    /// What the last run gave. The ledgers are those of its tables, each with the chance that it is met.
    pub(super) edges: Vec<Edge>,
    pub(super) ledgers: Vec<(Ledger, u32)>,
    forks: Vec<Fork>,
    alike: FxHashMap<(u32, u32), usize>,
}

impl<'a> Machine<'a> {
    pub(super) fn new(code: Code<'a>) -> Self {
        let (edges, ledgers, forks, alike) = Default::default();
        Self { code, places: vec![Place { site: NO_SITE, row: 0 }], edges, ledgers, forks, alike }
    }

    /// The number of a node, which is the next if the node is new.
    pub(super) fn node(&mut self, site: u32, key: &[Word]) -> u32 {
        let nodes = &mut self.code.sites[site as usize].nodes;
        nodes.find(key.iter().copied()).unwrap_or_else(|| {
            let row = nodes.insert(key.iter().copied(), self.places.len() as u32) as u32;
            self.places.push(Place { site, row });
            self.places.len() as u32 - 1
        })
    }

    pub(super) fn key(&self, node: u32) -> &[Word] {
        let Place { site, row } = self.places[node as usize];
        self.code.sites[site as usize].nodes.key(row as usize)
    }

    #[inline]
    pub(super) fn expand(
        &mut self,
        node: u32,
        store: &mut Store<'a>,
        evaluator: &mut Evaluator<'a, '_>,
    ) -> Run<Turn> {
        let Place { site, row } = self.places[node as usize];
        let own = &self.code.sites[site as usize];
        let registers = &mut self.code.registers[own.first as usize..];
        registers.iter_mut().zip(own.nodes.key(row as usize)).for_each(|(register, &word)| *register = word);
        self.run(site, store, evaluator)
    }

    /// The same for a key that need not have a node.
    #[inline]
    pub(super) fn expand_key(
        &mut self,
        site: u32,
        key: impl Iterator<Item = Word>,
        store: &mut Store<'a>,
        evaluator: &mut Evaluator<'a, '_>,
    ) -> Run<Turn> {
        let registers = &mut self.code.registers[self.code.sites[site as usize].first as usize..];
        registers.iter_mut().zip(key).for_each(|(register, word)| *register = word);
        self.run(site, store, evaluator)
    }

    fn run(&mut self, site: u32, store: &mut Store<'a>, evaluator: &mut Evaluator<'a, '_>) -> Run<Turn> {
        self.edges.clear();
        self.ledgers.clear();
        self.forks.clear();
        let (turn, paths) =
            (self.code.sites[site as usize].turn, self.follow_every_path(site, store, evaluator)?);
        evaluator.budget.spend(NODE_WORK + PATH_WORK * (paths % WATCHED_PATHS) as f64)?;
        if self.edges.is_empty() {
            return Err(self.nothing_is_left(site).into());
        } else if turn == Turn::Chance && paths > 1 {
            let was_rejected = paths > self.edges.len()
                && matches!(self.code.sites[site as usize].expr.node, Node::Retry(..));
            self.merge(&mut store.arena.numbers);
            if was_rejected {
                self.share_out(&mut store.arena.numbers);
            }
        }
        Ok(turn)
    }

    /// Gives the number of paths.
    #[expect(clippy::too_many_lines, reason = "this is the inner loop")]
    #[inline]
    fn follow_every_path(
        &mut self,
        site: u32,
        store: &mut Store<'a>,
        evaluator: &mut Evaluator<'a, '_>,
    ) -> Run<usize> {
        let Self {
            code: Code { ops, origins, keys: all_keys, registers, sites, .. },
            places,
            edges,
            ledgers,
            forks,
            alike,
        } = self;
        let (ops, all_keys, registers) = (&ops[..], &all_keys[..], &mut registers[..]);
        let is_a_throw = sites[site as usize].turn == Turn::Chance;
        // The label of a path is its chance so far, or its option.
        let (mut at, mut label, mut paths) = (sites[site as usize].start as usize, CERTAIN, 0);
        let blamed = |error: Error, at: usize| origins[at].span.iter().cloned().fold(error, Error::at);
        macro_rules! row {
            ($table:expr, $keys:expr) => {{
                let table = &store.tables[$table as usize];
                let keys = &all_keys[$keys as usize..][..table.keys.width()];
                match table.keys.get_from(registers, keys) {
                    Some(row) => row,
                    None => {
                        let key: Vec<Word> = keys.iter().map(|&key| registers[key as usize]).collect();
                        let names =
                            origins[at].names.iter().map(|&(name, from)| (name, registers[from as usize]));
                        store.fill($table as usize, &key, names, evaluator)?
                    }
                }
            }};
        }
        loop {
            match ops[at] {
                Op::Copy { to, from } => {
                    (registers[to as usize], at) = (registers[from as usize], at + 1);
                    continue;
                }
                Op::Work { how, to, a, b } => {
                    let (a, b) = (registers[a as usize], registers[b as usize]);
                    registers[to as usize] = match quickly(how, a, b) {
                        Some(result) => result,
                        None => match slowly(how, a, b, &mut store.words) {
                            Err(_) if origins[at].span.is_none() => FAILED,
                            result => result.map_err(|error| blamed(error, at))?,
                        },
                    };
                    at += 1;
                    continue;
                }
                Op::Compare { how, a, b, otherwise } => {
                    let (a, b) = (registers[a as usize], registers[b as usize]);
                    let holds = if is_whole(a.min(b))
                        || !how.is_order() && store.words.is_text(a) && store.words.is_text(b)
                    {
                        how.holds(a, b)
                    } else {
                        slowly(Arithmetic::Compare(how), a, b, &mut store.words)
                            .map_err(|error| blamed(error, at))?
                            != 0
                    };
                    at = if holds { at + 1 } else { otherwise as usize };
                    continue;
                }
                Op::Test { test, otherwise } => {
                    let test = registers[test as usize];
                    if !is_whole(test) {
                        store.words.value(test).truth().map_err(|error| blamed(error, at))?;
                    }
                    at = if test == 0 { otherwise as usize } else { at + 1 };
                    continue;
                }
                Op::Jump(to) => {
                    at = to as usize;
                    continue;
                }
                Op::Look { table, keys, to } => {
                    let row = row!(table, keys);
                    (registers[to as usize], at) = (store.tables[table as usize].words[row as usize], at + 1);
                    continue;
                }
                Op::Each { table, keys, .. } => {
                    let row = row!(table, keys);
                    let table = &store.tables[table as usize];
                    if !table.ledgers.is_empty() {
                        ledgers.extend(table.ledgers.get(&row).map(|ledger| (ledger.clone(), label)));
                    }
                    let outcomes = &table.rows[row as usize];
                    forks.push(Fork {
                        op: at as u32,
                        next: outcomes.start,
                        end: outcomes.end,
                        chance: label,
                    });
                }
                Op::Options(count) => forks.push(Fork { op: at as u32, next: 0, end: count, chance: label }),
                Op::Go { site, keys, amount, is_negated } => {
                    let nodes = &mut sites[site as usize].nodes;
                    let keys = &all_keys[keys as usize..][..nodes.width()];
                    let to = nodes.get_from(registers, keys).unwrap_or_else(|| {
                        let key = keys.iter().map(|&key| registers[key as usize]);
                        places.push(Place { site, row: nodes.insert(key, places.len() as u32) as u32 });
                        places.len() as u32 - 1
                    });
                    edges.push(Edge::new(to, label, store.amount(registers[amount as usize]), is_negated));
                    paths += 1;
                }
                Op::End { amount } => {
                    edges.push(Edge::new(END, label, store.amount(registers[amount as usize]), false));
                    paths += 1;
                }
                Op::Reject => paths += 1,
            }
            if paths % WATCHED_PATHS == WATCHED_PATHS - 1 {
                if is_a_throw && paths > store.patience.paths {
                    return Err(Halt::TooLarge);
                }
                evaluator.budget.spend(PATH_WORK * WATCHED_PATHS as f64)?;
                evaluator
                    .budget
                    .claim(list_bytes(edges) + 24.0 * alike.capacity().max(edges.len()) as f64)?;
            }
            let fork = loop {
                match forks.last_mut() {
                    Some(fork) if fork.next < fork.end => break fork,
                    Some(_) => _ = forks.pop(),
                    None => return Ok(paths),
                }
            };
            let next = fork.next as usize;
            (fork.next, at) = (fork.next + 1, fork.op as usize + 1);
            if let Op::Each { table, to, .. } = ops[at - 1] {
                let table = &store.tables[table as usize];
                if table.outputs == 1 {
                    registers[to as usize] = table.words[next];
                } else {
                    copy_outcome(&table.words[next * table.outputs..][..table.outputs], to, registers);
                }
                label = if is_a_throw {
                    store.arena.numbers.product(fork.chance, table.labels[next])
                } else {
                    table.labels[next]
                };
            } else {
                (at, label) = (at + next, next as u32);
            }
        }
    }

    /// Makes one edge of those that differ only in their chance.
    #[inline]
    fn merge(&mut self, numbers: &mut Numbers) {
        let (mut kept, is_few) = (0, self.edges.len() <= FEW_EDGES);
        if !is_few {
            self.alike.clear();
        }
        for place in 0..self.edges.len() {
            let edge = self.edges[place];
            let first = if is_few {
                self.edges[..kept]
                    .iter()
                    .position(|other| (other.to, other.effect) == (edge.to, edge.effect))
                    .unwrap_or(kept)
            } else {
                *self.alike.entry((edge.to, edge.effect)).or_insert(kept)
            };
            if first == kept {
                (self.edges[kept], kept) = (edge, kept + 1);
            } else {
                self.edges[first].label = numbers.result(Operation::Add, self.edges[first].label, edge.label);
            }
        }
        self.edges.truncate(kept);
    }

    /// A block is thrown again until its `given`s hold, so the paths on which they do share all the chance.
    fn share_out(&mut self, numbers: &mut Numbers) {
        let held =
            self.edges.iter().map(|edge| edge.label).reduce(|a, b| numbers.result(Operation::Add, a, b));
        let labels = self
            .edges
            .iter_mut()
            .map(|edge| &mut edge.label)
            .chain(self.ledgers.iter_mut().map(|(_, chance)| chance));
        labels.for_each(|label| *label = numbers.result(Operation::Divide, *label, held.unwrap_or(CERTAIN)));
    }

    #[cold]
    fn nothing_is_left(&self, site: u32) -> Error {
        let expr = self.code.sites[site as usize].expr;
        let given =
            |statement: &'a Statement| if let Statement::Given(test) = statement { Some(test) } else { None };
        match expr.block().0.into_iter().rev().find_map(given) {
            Some(test) => ErrorKind::NeverHolds.at(test.span.clone()),
            None => ErrorKind::NothingToChoose.at(expr.span.clone()),
        }
    }

    pub(super) fn bytes_soon(&self) -> f64 {
        list_bytes(&self.places) + self.code.sites.iter().map(|site| site.nodes.bytes_soon()).sum::<f64>()
    }
}

/// The budget looks at a long run each time that it has had this many paths.
const WATCHED_PATHS: usize = 4096;

#[inline(never)]
fn copy_outcome(words: &[Word], to: Register, registers: &mut [Word]) {
    registers[to as usize..][..words.len()].copy_from_slice(words);
}

/// For whole numbers that are small enough never to overflow.
#[inline]
fn quickly(how: Arithmetic, a: Word, b: Word) -> Option<Word> {
    let (a, b) = (Word::from(i32::try_from(a).ok()?), Word::from(i32::try_from(b).ok()?));
    Some(match how {
        Arithmetic::Add => a + b,
        Arithmetic::Subtract => a - b,
        Arithmetic::Multiply => a * b,
        Arithmetic::Remainder => (a as i32).checked_rem(b as i32)?.into(),
        Arithmetic::Min => a.min(b),
        Arithmetic::Max => a.max(b),
        Arithmetic::Quotient if b > 0 => (a as i32).div_euclid(b as i32).into(),
        Arithmetic::Compare(comparison) => comparison.holds(a, b).into(),
        Arithmetic::Unary(Math::Abs) => a.abs(),
        Arithmetic::Quotient | Arithmetic::Other(_) | Arithmetic::Unary(_) => return None,
    })
}

#[cold]
fn slowly(how: Arithmetic, a: Word, b: Word, words: &mut Words) -> Result<Word> {
    if a == FAILED || b == FAILED {
        return Ok(FAILED);
    }
    let (a, b) = (words.value(a), words.value(b));
    let result = match how {
        Arithmetic::Add => a.apply(Operator::Add, &b),
        Arithmetic::Subtract => a.apply(Operator::Subtract, &b),
        Arithmetic::Multiply => a.apply(Operator::Multiply, &b),
        Arithmetic::Remainder => a.apply(Operator::Remainder, &b),
        Arithmetic::Min => a.math(Math::Min, &b),
        Arithmetic::Max => a.math(Math::Max, &b),
        Arithmetic::Quotient => a.apply(Operator::Divide, &b)?.math(Math::Floor, &Value::ZERO),
        Arithmetic::Compare(comparison) => a.apply(Operator::Compare(comparison), &b),
        Arithmetic::Other(operator) => a.apply(operator, &b),
        Arithmetic::Unary(math) => a.math(math, &b),
    };
    Ok(words.word(Case::Value(result?)))
}
