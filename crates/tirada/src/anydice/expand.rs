//! Runs a body for every case of the dice that were given as numbers or sequences, and mixes its results.

use std::convert::identity;
use std::ops::AddAssign;
use std::rc::Rc;

use dashu_int::UBig;
use dashu_int::ops::BitTest;
use rustc_hash::FxHashMap;

use super::machine::{Machine, STEP};
use super::operators::pool_size;
use super::syntax::Kind;
use super::value::Value;
use crate::budget::{Claim, Cost, map_bytes};
use crate::distribution::Distribution;
use crate::error::{ErrorKind, Result};
use crate::exact::{Count, Quotient};
use crate::odds::Mixture;
use crate::pool::kind::sorted_rolls;

/// Dice that came back are weighed together for as long as they are this few and small, since remembered ones recur.
const MOST_GATHERED: usize = 256;
const MOST_GATHERED_BYTES: f64 = 50e6;

/// So many numbers may come between two claims of memory.
const CLAIM_EVERY: usize = 1024;

/// Counts are machine words while they fit, which is nearly always.
trait Weight: Clone + Default + Into<UBig> + for<'a> AddAssign<&'a Self> {
    fn of(count: &UBig) -> Self;
    fn times(&self, other: &Self) -> Self;
    fn scaled(self, up: usize, down: usize) -> Self;
}

impl Weight for u64 {
    fn of(count: &UBig) -> Self {
        count.try_into().unwrap_or_default()
    }

    fn times(&self, other: &Self) -> Self {
        self * other
    }

    fn scaled(self, up: usize, down: usize) -> Self {
        self * up as Self / down as Self
    }
}

impl Weight for UBig {
    fn of(count: &UBig) -> Self {
        count.clone()
    }

    fn times(&self, other: &Self) -> Self {
        self * other
    }

    fn scaled(self, up: usize, down: usize) -> Self {
        self * up / down
    }
}

/// Some dice whose sorted rolls, or whose totals, stand in turn for one argument.
struct Source {
    argument: usize,
    faces: Rc<Distribution>,
    count: usize,
    as_sequence: bool,
}

pub(super) fn over<'a, 'b>(
    machine: &mut Machine<'a, 'b>,
    arguments: &mut [Value],
    kinds: &[Kind],
    mut body: impl FnMut(&mut Machine<'a, 'b>, &[Value]) -> Result<Value>,
) -> Result<Value> {
    let mut sources = Vec::new();
    for (argument, (value, &kind)) in arguments.iter().zip(kinds).enumerate() {
        let (faces, count) = match (value, kind) {
            (Value::Empty { .. }, Kind::Number | Kind::Sequence) => return Ok(Value::EMPTY),
            (Value::Dice(dice), Kind::Number) => (dice.total(machine.budget)?, 1),
            (Value::Dice(dice), Kind::Sequence) => (&dice.faces, pool_size(dice)?),
            _ => continue,
        };
        sources.push(Source {
            argument,
            faces: Rc::clone(faces),
            count,
            as_sequence: kind == Kind::Sequence,
        });
    }
    if sources.is_empty() {
        return body(machine, arguments);
    }
    let runs: f64 = sources.iter().map(|source| sorted_rolls(source.count, source.faces.len())).product();
    let dice = sources.iter().map(|source| source.count as f64).sum::<f64>();
    let bits: f64 = sources.iter().map(|source| source.count as f64 * source.faces.log_total()).sum();
    let cost = Cost { outcomes: dice, bytes: dice * Cost::bytes_of_count(bits), work: runs * 3.0 * STEP };
    machine.budget.admit(cost).map_err(|error| {
        if matches!(error.kind(), ErrorKind::TooMuchWork { .. }) {
            ErrorKind::TooManyRolls { rolls: runs as u64 }.into()
        } else {
            error
        }
    })?;
    if bits + dice.log2() < 63.0 {
        run::<u64>(machine, arguments, &sources, &mut body)
    } else {
        run::<UBig>(machine, arguments, &sources, &mut body)
    }
}

fn run<'a, 'b, W: Weight>(
    machine: &mut Machine<'a, 'b>,
    arguments: &mut [Value],
    sources: &[Source],
    body: &mut impl FnMut(&mut Machine<'a, 'b>, &[Value]) -> Result<Value>,
) -> Result<Value> {
    let mut cursors: Vec<Cursor<W>> =
        sources.iter().map(|source| Cursor::new(source, machine.lowest_first, arguments)).collect();
    let mut numbers: FxHashMap<i64, W> = FxHashMap::default();
    let mut dice: FxHashMap<*const Distribution, (Rc<Distribution>, W)> = FxHashMap::default();
    let (mut mixture, mut others) = (Mixture::new(), W::of(&UBig::ONE));
    let work =
        STEP + sources.iter().map(|source| source.count as f64 * source.faces.bits() / 16.0).sum::<f64>();
    let (mut claim, mut next_claim) = (Claim::default(), CLAIM_EVERY);
    let most_gathered_bytes = MOST_GATHERED_BYTES.min(machine.budget.spare_bytes());
    let (mut has_turned, mut gathered_bytes) = (true, 0.0);
    let all_ways = std::cell::LazyCell::new(|| {
        Count(sources.iter().map(|source| source.faces.total().0.pow(source.count)).product())
    });
    let (before, mut past_depth) = (std::mem::take(&mut machine.past_depth), 0.0);
    loop {
        if has_turned {
            others =
                cursors[1..].iter().fold(W::of(&UBig::ONE), |weight, cursor| weight.times(cursor.weight()));
        }
        let weight = others.times(cursors[0].weight());
        let result = body(machine, arguments)?;
        if machine.past_depth > 0.0 {
            past_depth += std::mem::take(&mut machine.past_depth)
                * Quotient::new(&Count(weight.clone().into()), &all_ways).to_f64();
        }
        let adding = if result.is_dice() { 0.0 } else { result.work() };
        match result.totalled()? {
            Value::Number(number) => *numbers.entry(number).or_default() += &weight,
            Value::Dice(result) => {
                let total = result.total(machine.budget)?;
                let gather = || {
                    gathered_bytes += total.bytes();
                    (Rc::clone(total), W::default())
                };
                dice.entry(Rc::as_ptr(total)).or_insert_with(gather).1 += &weight;
            }
            Value::Sequence(_) | Value::Empty { .. } => {}
        }
        machine.budget.spend(work + adding)?;
        // The leftmost argument changes fastest.
        let moved = cursors.iter_mut().position(|cursor| cursor.advance(arguments));
        if dice.len() == MOST_GATHERED || gathered_bytes > most_gathered_bytes || moved.is_none() {
            gathered_bytes = 0.0;
            dice.drain().try_for_each(|(_, (total, weight))| {
                mixture.add(&weight.into(), &*total, identity, machine.budget)
            })?;
        }
        if numbers.len() >= next_claim {
            // The map doubles when it is full, which is claimed before it does and again once it has.
            let is_full = numbers.len() == numbers.capacity();
            next_claim = (numbers.len() + if is_full { 1 } else { CLAIM_EVERY })
                .min(numbers.capacity() + usize::from(is_full));
            let counts = numbers.len() as f64 * Cost::heap_of_count(all_ways.0.bit_len() as f64);
            machine.budget.admit(Cost { outcomes: numbers.len() as f64, ..Cost::default() })?;
            claim.set(counts + map_bytes(&numbers), machine.budget)?;
        }
        match moved {
            Some(cursor) => has_turned = cursor > 0,
            None => break,
        }
    }
    for (number, weight) in numbers {
        mixture.add_certain_within(number, weight.into(), machine.budget)?;
    }
    machine.past_depth = before;
    machine.may_pass_the_depth(past_depth.min(1.0));
    if machine.rounding.has_begun() {
        machine.rounding.condition(mixture.weight(), &all_ways.0);
    }
    Ok(mixture.finish().map_or(Value::EMPTY, |mixed| Distribution::from(mixed).reduced().into()))
}

/// One source's place among its sorted rolls.
struct Cursor<W> {
    argument: usize,
    /// In the order in which they come.
    faces: Vec<(i64, W)>,
    /// For each die: its face, and the ways of the roll up to it.
    dice: Vec<(usize, W)>,
}

impl<W: Weight> Cursor<W> {
    fn new(source: &Source, lowest_first: bool, arguments: &mut [Value]) -> Self {
        let mut faces: Vec<(i64, W)> = source.faces.pairs().map(|(face, ways)| (face, W::of(ways))).collect();
        if source.count > 1 && !lowest_first {
            faces.reverse();
        }
        arguments[source.argument] =
            if source.as_sequence { vec![0; source.count].into() } else { Value::Number(0) };
        let mut cursor =
            Self { argument: source.argument, faces, dice: vec![(0, W::default()); source.count] };
        cursor.fill(0, 0, arguments);
        cursor
    }

    fn weight(&self) -> &W {
        &self.dice[self.dice.len() - 1].1
    }

    /// Moves to the next roll, or back to the first if there is none.
    fn advance(&mut self, arguments: &mut [Value]) -> bool {
        let turning = self.dice.iter().rposition(|die| die.0 + 1 < self.faces.len());
        let (first, face) = turning.map_or((0, 0), |die| (die, self.dice[die].0 + 1));
        self.fill(first, face, arguments);
        turning.is_some()
    }

    /// Puts the dice from `first` on at one face. Each die multiplies the orderings by its place over its run.
    fn fill(&mut self, first: usize, face: usize, arguments: &mut [Value]) {
        let (value, ways) = &self.faces[face];
        for die in first..self.dice.len() {
            let run = die - first + 1;
            let weight = die
                .checked_sub(1)
                .map_or_else(|| ways.clone(), |before| self.dice[before].1.times(ways).scaled(die + 1, run));
            self.dice[die] = (face, weight);
        }
        match &mut arguments[self.argument] {
            Value::Sequence(roll) => Rc::make_mut(roll)[first..].fill(*value),
            number @ (Value::Number(_) | Value::Dice(_) | Value::Empty { .. }) => {
                *number = Value::Number(*value);
            }
        }
    }
}
