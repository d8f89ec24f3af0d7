//! Turns a circuit into a program for the walk.
//!
//! Every input of a gate, and every result, is a register that signals are added into. Faces that add the same into the
//! same registers are merged into one class. The classes are put in an order that lets gates fire early, and a register
//! takes room in the state only from its first signal until its gate fires.

use dashu_int::UBig;
use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use smallvec::SmallVec;

use super::program::{Adds, Class, Firing, Lists, Numbers, Program, Reading, Slot};
use super::{Circuit, Operation, Signal, Wire};
use crate::budget::{Budget, Cost, MAX_OUTCOMES};
use crate::distribution::Distribution;
use crate::error::{ErrorKind, Result};
use crate::odds::Odds;
use crate::pool::kind::{self, Drawn, Kind};
use crate::pool::walk;

/// The work of scheduling one signal, and its memory.
const SIGNAL_COST: f64 = 150.0;

/// The memory of a class of faces, in the program and among the steps of the walk.
const CLASS_BYTES: f64 = 300.0;

/// The registers that a signal is added into, each with its factor. The results come first, then the gates' inputs.
type Fanout = SmallVec<[(usize, i64); 2]>;

/// The most inputs that a gate has.
const INPUTS: usize = 3;

/// Faces of one source that no reading tells apart.
struct Alike {
    source: usize,
    faces: Vec<usize>,
}

struct Scheduler<'a> {
    circuit: &'a Circuit,
    is_live: Vec<bool>,
    fanouts: Vec<Fanout>,
    /// By register, once something has been added into it.
    slots: Vec<Option<Slot>>,
    free: Vec<Slot>,
    used: usize,
}

impl Circuit {
    /// The odds of all the outputs together, and the lists that some of them stand for.
    pub(crate) fn solve(&self, budget: &mut Budget) -> Result<(Odds<Numbers>, Lists)> {
        let signals = self.signals as f64 * SIGNAL_COST;
        budget.admit(Cost::work(signals))?;
        let mut claim = budget.claim(signals + (self.gates.capacity() * size_of::<super::Gate>()) as f64)?;
        budget.spend(signals)?;
        let mut scheduler = Scheduler::new(self);
        let classes = scheduler.classes();
        claim.add(classes.len() as f64 * CLASS_BYTES, budget)?;
        let kinds = self.kinds(&classes);
        scheduler.refuse_too_many_lists(&classes, &kinds)?;
        let mut program = scheduler.program(&classes, &kinds);
        let kinds: Vec<Kind> = kinds.into_iter().map(|(kind, ..)| kind).collect();
        let ends = walk::walk(&kinds, 0..kind::count_of(&kinds), &mut program, budget)?;
        let odds =
            ends.into_mapped(|(state, sum), _| Ok(program.results(state, *sum, &self.results)), budget)?;
        Ok((odds, program.lists))
    }

    /// The kinds of the walk, each with its source and its number there. A face is its class, counted downwards.
    fn kinds(&self, classes: &[Alike]) -> Vec<(Kind, usize, usize)> {
        let mut class_of: Vec<Vec<i64>> = self.sources.iter().map(|source| vec![0; source.faces]).collect();
        for (number, class) in classes.iter().enumerate() {
            class.faces.iter().for_each(|&face| class_of[class.source][face] = -(number as i64));
        }
        let mut kinds = Vec::new();
        for (number, source) in self.sources.iter().enumerate() {
            for (own, (kind, _)) in source.kinds.iter().enumerate() {
                let is_later = source.after.get(own).is_some_and(|after| !after.is_empty());
                let faces = kind.faces.map(|face| class_of[number][face as usize]).into();
                let drawn = if is_later { Drawn::FromTheRest } else { kind.drawn };
                kinds.push((Kind { faces, count: kind.count, drawn }, number, own));
            }
        }
        kinds
    }
}

impl<'a> Scheduler<'a> {
    /// Gates are wired from the last back, so that one whose outputs nothing uses is left out.
    fn new(circuit: &'a Circuit) -> Self {
        let (mut fanouts, mut is_live) =
            (vec![Fanout::new(); circuit.signals], vec![false; circuit.gates.len()]);
        let connect = |fanouts: &mut [Fanout], wire: &Wire, register: usize| {
            for &(signal, factor) in &wire.terms {
                match fanouts[signal].last_mut() {
                    Some((last, sum)) if *last == register => *sum = sum.wrapping_add(factor),
                    _ => fanouts[signal].push((register, factor)),
                }
            }
        };
        circuit.results.iter().enumerate().for_each(|(result, sum)| connect(&mut fanouts, sum, result));
        for (number, gate) in circuit.gates.iter().enumerate().rev() {
            let outputs = &fanouts[gate.first_output..][..gate.operation.outputs()];
            let writes_result = matches!(gate.operation, Operation::Raise(..) | Operation::List(..));
            is_live[number] = writes_result || outputs.iter().any(|fanout| !fanout.is_empty());
            for (input, wire) in gate.inputs.iter().enumerate().filter(|_| is_live[number]) {
                connect(&mut fanouts, wire, circuit.results.len() + INPUTS * number + input);
            }
        }
        let slots = vec![None; circuit.results.len() + INPUTS * circuit.gates.len()];
        Self { circuit, is_live, fanouts, slots, free: Vec::new(), used: 0 }
    }

    /// The gate that a register is an input of.
    fn gate_of(&self, register: usize) -> Option<usize> {
        Some(register.checked_sub(self.circuit.results.len())? / INPUTS)
    }

    /// The signal of a face in each of its source's kinds.
    fn signals(&self, source: usize, face: usize) -> impl Iterator<Item = Signal> + use<'a> {
        self.circuit.sources[source].kinds.iter().map(move |(_, first)| first + face)
    }

    /// The classes, in the order of the walk.
    ///
    /// The row of gates that reads the most classes sets the order, so that each of its gates fires as soon as its faces
    /// have come. Other rows wait, with what they have so far in the state. Of two rows that read the same classes, the
    /// longer leads: the thirteen ranks go in order, and the four suits wait.
    fn classes(&self) -> Vec<Alike> {
        let mut classes: Vec<Alike> = Vec::new();
        for (number, source) in
            self.circuit.sources.iter().enumerate().filter(|(_, source)| !source.kinds.is_empty())
        {
            let mut by_effect: IndexMap<SmallVec<[&Fanout; 2]>, Vec<usize>, FxBuildHasher> =
                IndexMap::default();
            for face in 0..source.faces {
                let effect = self.signals(number, face).map(|signal| &self.fanouts[signal]).collect();
                by_effect.entry(effect).or_default().push(face);
            }
            classes.extend(by_effect.into_values().map(|faces| Alike { source: number, faces }));
        }
        let gates_of = |class: &Alike| {
            let registers =
                self.signals(class.source, class.faces[0]).flat_map(|signal| &self.fanouts[signal]);
            let mut gates: Vec<usize> =
                registers.filter_map(|&(register, _)| self.gate_of(register)).collect();
            // A gate that only thins a face out passes it on to others.
            let mut followed = 0;
            while let Some(gate) = gates.get(followed).map(|&gate| &self.circuit.gates[gate]) {
                if matches!(gate.operation, Operation::Places(..) | Operation::Excess | Operation::Least) {
                    for next in self.fanouts[gate.first_output].iter().filter_map(|add| self.gate_of(add.0)) {
                        gates.extend((!gates.contains(&next)).then_some(next));
                    }
                }
                followed += 1;
            }
            gates.into_iter().map(|gate| &self.circuit.gates[gate])
        };
        let mut reach = vec![(0usize, 0usize); self.circuit.rows];
        classes.iter().flat_map(gates_of).for_each(|gate| reach[gate.row].0 += 1);
        self.circuit.gates.iter().for_each(|gate| reach[gate.row].1 += 1);
        let key = |class: &Alike| {
            let mut key: SmallVec<[_; 2]> = gates_of(class)
                .map(|gate| (std::cmp::Reverse(reach[gate.row]), gate.row, gate.place))
                .collect();
            key.sort_unstable();
            // A class that feeds no gate goes last, where it takes all the members that are left in one branch.
            (key.is_empty(), key)
        };
        classes.sort_by_cached_key(key);
        classes
    }

    /// Listing a pool's hands cannot fit if they are too many, which is quick to tell and slow to find out.
    fn refuse_too_many_lists(&self, classes: &[Alike], kinds: &[(Kind, usize, usize)]) -> Result<()> {
        let is_list = |&(register, _): &(usize, i64)| {
            self.gate_of(register)
                .is_some_and(|gate| matches!(self.circuit.gates[gate].operation, Operation::List(..)))
        };
        for (kind, source, own) in kinds.iter().filter(|(kind, ..)| kind.drawn != Drawn::FromTheRest) {
            let first = self.circuit.sources[*source].kinds[*own].1;
            // Only faces that end up in different places of the list are sure to make different hands.
            let place = |class: i64| {
                let fanout = &self.fanouts[first + classes[-class as usize].faces[0]];
                fanout.iter().find(|add| is_list(add)).map_or(-1, |&(register, _)| register as i64)
            };
            let listed = Kind { faces: kind.faces.map(place).into(), ..*kind };
            if listed.fewest_hands() > MAX_OUTCOMES as f64 {
                return Err(ErrorKind::TooManyHands { limit: MAX_OUTCOMES }.into());
            }
        }
        Ok(())
    }

    fn program(&mut self, classes: &[Alike], kinds: &[(Kind, usize, usize)]) -> Program {
        let circuit = self.circuit;
        let in_rows = self.sum_for_rows();
        for result in 0..circuit.results.len() {
            self.slots[result] = Some(if Some(result) == in_rows { Slot::SUM } else { self.new_slot() });
        }
        // A deal from the rest of a pack must know how many copies of the face at hand the earlier deals took.
        let has_later = |source: usize| circuit.sources[source].after.iter().any(|after| !after.is_empty());
        let taken: Vec<Option<Slot>> =
            kinds.iter().map(|&(_, source, _)| has_later(source).then(|| self.new_slot())).collect();
        let after = |(kind, &(_, source, own)): (usize, &(Kind, usize, usize))| {
            let earlier = circuit.sources[source].after.get(own).into_iter().flatten();
            earlier.filter_map(|earlier| taken[kind - own + earlier]).collect()
        };
        let after: Vec<Vec<Slot>> = kinds.iter().enumerate().map(after).collect();
        let first_kinds: Vec<usize> =
            (0..circuit.sources.len()).map(|source| kinds.partition_point(|kind| kind.1 < source)).collect();

        let due = self.gates_by_time(classes);
        let opening = due[0].iter().map(|&gate| self.firing(gate)).collect();
        let mut steps = Vec::with_capacity(classes.len());
        for (number, (class, due)) in classes.iter().zip(&due[1..]).enumerate() {
            let signals: Vec<Signal> = self.signals(class.source, class.faces[0]).collect();
            let first_kind = first_kinds[class.source];
            let fed = signals
                .iter()
                .flat_map(|&signal| &self.fanouts[signal])
                .filter_map(|add| self.gate_of(add.0));
            let early: Vec<usize> =
                fed.filter(|gate| circuit.gates[*gate].may_fire_early() && !due.contains(gate)).collect();
            steps.push(Class {
                first_kind,
                copies: copies_of(&kinds[first_kind].0.faces, -(number as i64)),
                adds: signals.into_iter().map(|signal| self.adds(signal)).collect(),
                firings: early.iter().chain(due).map(|&gate| self.firing(gate)).collect(),
            });
        }
        let results = self.slots[..circuit.results.len()].iter().flatten().copied().collect();
        Program::new(self.used, opening, steps, taken, after, results)
    }

    /// The result that the walk should keep in its rows: the sum with the most values, if they lie close enough.
    fn sum_for_rows(&self) -> Option<usize> {
        const WIDEST_MEAN_GAP: u64 = 16;
        let breadth = |sum: &Wire| {
            let mut factors: Vec<i64> = sum.terms.iter().map(|&(_, factor)| factor).chain([0]).collect();
            factors.sort_unstable();
            factors.dedup();
            let span = factors[factors.len() - 1].abs_diff(factors[0]);
            (span > 0 && span < WIDEST_MEAN_GAP * (factors.len() as u64 - 1))
                .then_some((span, sum.terms.len()))
        };
        let sums = self.circuit.results.iter().enumerate();
        sums.filter_map(|(result, sum)| Some((breadth(sum)?, result))).max().map(|(_, result)| result)
    }

    /// The live gates that can fire before the first class, and after each.
    fn gates_by_time(&self, classes: &[Alike]) -> Vec<Vec<usize>> {
        let mut ready = vec![0; self.circuit.signals];
        for (time, class) in (1..).zip(classes) {
            let signals = class.faces.iter().flat_map(|&face| self.signals(class.source, face));
            signals.for_each(|signal| ready[signal] = time);
        }
        let mut due = vec![Vec::new(); classes.len() + 1];
        for (number, gate) in
            self.circuit.gates.iter().enumerate().filter(|&(number, _)| self.is_live[number])
        {
            let terms = gate.inputs.iter().flat_map(|wire| &wire.terms);
            let time = terms.map(|&(signal, _)| ready[signal]).max().unwrap_or(0);
            ready[gate.first_output..][..gate.operation.outputs()].fill(time);
            due[time].push(number);
        }
        due
    }

    /// Frees the slots of a gate's inputs, and finds slots for its outputs.
    fn firing(&mut self, number: usize) -> Firing {
        let (gate, results) = (&self.circuit.gates[number], self.circuit.results.len());
        let mut inputs = [Reading::default(); INPUTS];
        for (input, wire) in gate.inputs.iter().enumerate() {
            let slot = self.slots[results + INPUTS * number + input].take();
            self.free.extend(slot);
            inputs[input] = Reading { slot, constant: wire.constant };
        }
        let outputs =
            (0..gate.operation.outputs()).map(|output| self.adds(gate.first_output + output)).collect();
        Firing { operation: gate.operation, inputs, outputs }
    }

    fn adds(&mut self, signal: Signal) -> Adds {
        let fanout = self.fanouts[signal].clone();
        let add = |(register, factor): (usize, i64)| {
            let slot =
                self.slots[register].unwrap_or_else(|| self.free.pop().unwrap_or_else(|| self.new_slot()));
            self.slots[register] = Some(slot);
            (slot, factor)
        };
        fanout.into_iter().map(add).collect()
    }

    fn new_slot(&mut self) -> Slot {
        self.used += 1;
        Slot(self.used - 1)
    }
}

/// The copies of a face in a pack.
fn copies_of(pack: &Distribution, face: i64) -> u64 {
    let copies: UBig = pack.ways_among(pack.positions(&(face..=face)));
    copies.try_into().unwrap_or(u64::MAX)
}
