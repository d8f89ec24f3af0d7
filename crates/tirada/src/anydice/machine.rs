//! Runs statements and works out expressions.

use std::ops::Range;
use std::rc::Rc;

use super::builtins::{self, Builtin};
use super::memo::Memo;
use super::syntax::{Block, Expr, Item, Node, Operator, Prefix, Statement, Syntax};
use super::value::{Value, die_of};
use super::{Output, Run, operators, slips};
use crate::accuracy::Rounding;
use crate::budget::{Budget, Claim, Cost, final_outcome};
use crate::error::{Error, ErrorKind, Result};

/// The work of one statement on numbers.
pub(super) const STEP: f64 = 25.0;

const MOST_OUTPUTS: usize = 100_000;
/// Whoever shows an output copies its name a few times.
const NAME_COPIES: f64 = 4.0;
const LONGEST_SEQUENCE: u64 = 10_000_000;

#[derive(Clone, Copy)]
pub(super) enum Callee {
    Builtin(Builtin),
    Defined(usize),
}

/// A variable's value, and the depth of the call that set it.
#[derive(Clone, Default)]
pub(super) struct Slot {
    pub(super) value: Option<Value>,
    depth: u64,
    /// What the value adds to [`Machine::live`].
    pub(super) bytes: f64,
}

/// Scope is dynamic, so each variable has one slot, and a call puts back what it changed.
pub(super) struct Machine<'a, 'b> {
    pub(super) text: &'a str,
    pub(super) syntax: &'a Syntax,
    pub(super) budget: &'a mut Budget<'b>,
    pub(super) slots: Vec<Slot>,
    pub(super) displaced: Vec<(usize, Slot)>,
    /// The memory of the variables and arguments at every depth, but for the large ones, which the budget tracks.
    pub(super) live: Claim,
    /// By shape.
    pub(super) callees: Vec<Option<Callee>>,

    pub(super) spare_arguments: Vec<Vec<Value>>,
    pub(super) memo: Memo,
    pub(super) lowest_first: bool,
    pub(super) explode_depth: u64,
    pub(super) function_depth: u64,
    pub(super) depth: u64,
    /// The deepest call so far, counting one that was stopped.
    pub(super) deepest: u64,
    pub(super) frames: usize,
    pub(super) depth_reached: Option<u64>,
    /// The chance that the run at hand has made a call past that depth.
    pub(super) past_depth: f64,
    pub(super) rounding: Rounding,
    fixed: Vec<Option<Value>>,
    outputs: Vec<Output>,
}

impl<'a, 'b> Machine<'a, 'b> {
    pub(super) fn new(text: &'a str, syntax: &'a Syntax, budget: &'a mut Budget<'b>) -> Self {
        Self {
            text,
            syntax,
            budget,
            slots: vec![Slot::default(); syntax.variables.len()],
            displaced: Vec::new(),
            live: Claim::default(),
            callees: syntax
                .shapes
                .iter()
                .map(|shape| builtins::of_shape(shape).map(Callee::Builtin))
                .collect(),
            spare_arguments: Vec::new(),
            memo: Memo::default(),
            lowest_first: false,
            explode_depth: 2,
            function_depth: 10,
            depth: 0,
            deepest: 0,
            frames: 0,
            depth_reached: None,
            past_depth: 0.0,
            rounding: Rounding::default(),
            fixed: Vec::new(),
            outputs: Vec::new(),
        }
    }

    pub(super) fn run(mut self) -> Result<Run> {
        self.block(&self.syntax.statements)?;
        Ok(Run {
            outputs: self.outputs,
            depth_reached: self.depth_reached,
            rounded: self.rounding.has_begun(),
        })
    }

    #[inline]
    pub(super) fn assign(&mut self, variable: usize, value: Value) -> Result<()> {
        let slot = &mut self.slots[variable];
        if slot.depth == self.depth && slot.bytes == 0.0 && !value.is_dice() && value.own_bytes() == 0.0 {
            slot.value = Some(value);
            return Ok(());
        }
        self.assign_with_care(variable, value)
    }

    /// Adds a further chance that the run has gone past the depth.
    pub(super) fn may_pass_the_depth(&mut self, chance: f64) {
        self.past_depth += chance * (1.0 - self.past_depth);
    }

    /// For a value that may need rounding or take memory, or a variable that is new at this depth.
    #[inline(never)]
    fn assign_with_care(&mut self, variable: usize, mut value: Value) -> Result<()> {
        if let Value::Dice(dice) = &value
            && let Some(rounded) = dice.rounded()
        {
            self.rounding.note(&dice.faces);
            value = rounded;
        }
        let bytes = value.own_untracked_bytes(self.budget)?;
        let slot = Slot { value: Some(value), depth: self.depth, bytes };
        let earlier = std::mem::replace(&mut self.slots[variable], slot);
        if earlier.depth == self.depth {
            self.live.subtract(earlier.bytes);
        } else {
            self.displaced.push((variable, earlier));
        }
        self.live.add(bytes, self.budget)
    }

    /// The function's result, if a statement gave one.
    pub(super) fn block(&mut self, block: &Block) -> Result<Option<Value>> {
        self.budget.spend(STEP * (block.len() + 1) as f64)?;
        for statement in block {
            let result = match statement {
                Statement::Result(expr) => Some(self.value(expr)?),
                Statement::Assign(variable, expr) => {
                    let value = self.value(expr)?;
                    self.assign(*variable, value).map_err(|error| error.at(expr.span.clone()))?;
                    None
                }
                Statement::If(branches, otherwise) => {
                    let taken = self.branch(branches)?;
                    self.block(taken.unwrap_or(otherwise))?
                }
                Statement::Loop(variable, source, body) => {
                    self.repeat(*variable, source, body).map_err(|error| error.at(source.span.clone()))?
                }
                other @ (Statement::Output(..)
                | Statement::LowestFirst(_)
                | Statement::ExplodeDepth(_)
                | Statement::FunctionDepth(_)
                | Statement::Define(_)) => self.top_level(other).map(|()| None)?,
            };
            if result.is_some() {
                return Ok(result);
            }
        }
        Ok(None)
    }

    fn branch<'s>(&mut self, branches: &'s [(Expr, Block)]) -> Result<Option<&'s Block>> {
        for (test, block) in branches {
            match self.value(test)? {
                Value::Number(0) => {}
                Value::Number(_) => return Ok(Some(block)),
                Value::Sequence(_) => return Err(ErrorKind::IfOnSequence.at(test.span.clone())),
                Value::Dice(_) | Value::Empty { .. } => {
                    return Err(ErrorKind::IfOnDice { test: self.text[test.span.clone()].into() }
                        .at(test.span.clone()));
                }
            }
        }
        Ok(None)
    }

    fn repeat(&mut self, variable: usize, source: &Expr, body: &Block) -> Result<Option<Value>> {
        let entries = match self.value(source)? {
            Value::Sequence(entries) => entries,
            other @ (Value::Number(_) | Value::Dice(_) | Value::Empty { .. }) => {
                let from = if matches!(other, Value::Number(2..)) { "1.." } else { "" };
                return Err(slips::unbraced(self.text, source.span.clone(), from));
            }
        };
        for &entry in entries.iter() {
            self.assign(variable, Value::Number(entry))?;
            if let Some(result) = self.block(body)? {
                return Ok(Some(result));
            }
        }
        Ok(None)
    }

    /// The statements that no function may hold. All but `output` can change what a call gives.
    #[cold]
    fn top_level(&mut self, statement: &Statement) -> Result<()> {
        let depth = |this: &mut Self, expr: &Expr| match this.value(expr)? {
            Value::Number(depth @ 1..) => Ok(depth as u64),
            Value::Number(_) | Value::Sequence(_) | Value::Dice(_) | Value::Empty { .. } => {
                Err(ErrorKind::UnknownSetting.at(expr.span.clone()))
            }
        };
        match statement {
            Statement::Output(expr, name) => {
                return self.output(expr, name.clone()).map_err(|error| error.at(expr.span.clone()));
            }
            Statement::Define(function) => {
                self.callees[self.syntax.functions[*function].shape] = Some(Callee::Defined(*function));
            }
            Statement::ExplodeDepth(expr) => self.explode_depth = depth(self, expr)?,
            Statement::FunctionDepth(expr) => self.function_depth = depth(self, expr)?,
            Statement::LowestFirst(lowest_first) => {
                self.lowest_first = *lowest_first;
                self.fixed.clear();
            }
            Statement::Assign(..) | Statement::Loop(..) | Statement::If(..) | Statement::Result(_) => {}
        }
        self.memo = Memo::default();
        Ok(())
    }

    fn output(&mut self, expr: &Expr, name: Option<Range<usize>>) -> Result<()> {
        if self.outputs.len() == MOST_OUTPUTS {
            return Err(ErrorKind::TooManyOutputs { limit: MOST_OUTPUTS }.into());
        }
        let before = self.past_depth;
        let distribution = match self.value(expr)? {
            Value::Sequence(entries) => die_of(&entries, self.budget)?,
            other @ (Value::Number(_) | Value::Dice(_) | Value::Empty { .. }) => {
                other.distribution(self.budget)?.map(Rc::unwrap_or_clone)
            }
        };
        if let Some(distribution) = &distribution {
            final_outcome(distribution.min()).and(final_outcome(distribution.max()))?;
            self.budget.hold(distribution.bytes());
            self.budget.spend(distribution.bytes())?;
        }
        let name =
            name.map_or_else(|| Ok(format!("output {}", self.outputs.len() + 1)), |name| self.name(name))?;
        self.budget.hold(NAME_COPIES * name.len() as f64);
        let truncated = distribution.as_ref().and_then(|distribution| self.rounding.truncation(distribution));
        // A comparison of a sequence counts its entries.
        let is_test =
            expr.is_test() && distribution.as_ref().is_some_and(|odds| odds.min() >= 0 && odds.max() <= 1);
        self.outputs.push(Output {
            is_test,
            name,
            distribution,
            truncated,
            past_depth: std::mem::replace(&mut self.past_depth, before),
        });
        self.budget.admit(Cost::default())
    }

    /// A name with each `[VARIABLE]` in it replaced.
    fn name(&self, span: Range<usize>) -> Result<String> {
        let (mut name, mut start) = (String::new(), span.start);
        for (i, piece) in self.text[span].split('[').enumerate() {
            let is_variable = |(inside, _): &(&str, &str)| {
                i > 0 && !inside.is_empty() && inside.chars().all(|c| c.is_ascii_uppercase() || c == '_')
            };
            if let Some((variable, rest)) = piece.split_once(']').filter(is_variable) {
                let slot = self.syntax.variables.iter().position(|known| known == variable);
                name += &slot
                    .and_then(|slot| self.slots[slot].value.as_ref())
                    .ok_or_else(|| self.unbound(start..start + variable.len()))?
                    .text();
                name += rest;
            } else {
                name.extend([if i > 0 { "[" } else { "" }, piece]);
            }
            start += piece.len() + 1;
        }
        Ok(name)
    }

    #[cold]
    fn unbound(&self, span: Range<usize>) -> Error {
        slips::near(self.text, span.start)
            .or_else(|| slips::capitalised(self.text, span.start))
            .unwrap_or_else(|| ErrorKind::UnboundVariable { name: self.text[span.clone()].into() }.at(span))
    }

    #[inline]
    pub(super) fn value(&mut self, expr: &Expr) -> Result<Value> {
        match &expr.node {
            Node::Number(number) => Ok(Value::Number(*number)),
            Node::Variable(variable) => {
                self.slots[*variable].value.clone().ok_or_else(|| self.unbound(expr.span.clone()))
            }
            Node::Prefix(..) | Node::Chain(..) | Node::Sequence(_) | Node::Call(..) | Node::Fixed(..) => {
                match self.compound(expr) {
                    Ok(number @ Value::Number(_)) => Ok(number),
                    made => made
                        .and_then(|value| value.tracked(self.budget).map(|_| value))
                        .map_err(|error| error.at(expr.span.clone())),
                }
            }
        }
    }

    fn compound(&mut self, expr: &Expr) -> Result<Value> {
        match &expr.node {
            Node::Chain(first, rest) => {
                let mut left = self.value(first)?;
                for (operator, operand) in rest {
                    let right = if let Value::Number(_) = left {
                        self.value(operand)?
                    } else {
                        self.value_beside(&left, operand)?
                    };
                    let quick = match (&left, operator, &right) {
                        (_, Operator::Power, _) => None,
                        (Value::Number(a), _, Value::Number(b)) => operators::on_numbers(*operator, *a, *b),
                        (Value::Number(position), Operator::At, Value::Sequence(entries)) => entries
                            .get((*position as usize).wrapping_sub(1))
                            .copied()
                            .filter(|_| *position <= LONGEST_SEQUENCE as i64 && *position > 0),
                        _ => None,
                    };
                    left = if let Some(number) = quick {
                        Value::Number(number)
                    } else {
                        self.binary(*operator, left, right)?
                    };
                }
                Ok(left)
            }
            Node::Prefix(prefix, inner) => {
                let inner = self.value(inner)?;
                if !matches!(prefix, Prefix::Length | Prefix::Plus) {
                    self.budget.spend(inner.work())?;
                    inner.room_for_a_pass(self.budget)?;
                }
                operators::prefix(*prefix, inner, self.budget)
            }
            Node::Call(shape, arguments) => self.call(*shape, arguments, &expr.span),
            Node::Sequence(items) => self.sequence(items),
            Node::Fixed(number, inner) => {
                if let Some(Some(value)) = self.fixed.get(*number) {
                    return Ok(value.clone());
                }
                let value = self.value(inner)?;
                // Outside a function it is seldom needed again, and a large one would only fill the memory.
                if self.depth > 0 || value.bytes() < 1e5 {
                    self.fixed.resize(self.fixed.len().max(number + 1), None);
                    self.fixed[*number] = Some(value.clone());
                }
                Ok(value)
            }
            Node::Number(_) | Node::Variable(_) => self.value(expr),
        }
    }

    /// [`Self::value`] while another is kept waiting, as one may be at every depth of a function.
    #[inline]
    fn value_beside(&mut self, waiting: &Value, expr: &Expr) -> Result<Value> {
        let bytes = waiting.own_untracked_bytes(self.budget)?;
        self.live.add(bytes, self.budget)?;
        let value = self.value(expr);
        self.live.subtract(bytes);
        value
    }

    #[inline(never)]
    fn binary(&mut self, operator: Operator, left: Value, right: Value) -> Result<Value> {
        self.budget.spend(left.work() + right.work())?;
        let result = operators::binary(operator, left, right, self.lowest_first, self.budget)?;
        result.tracked(self.budget).map(|_| result)
    }

    #[inline(never)]
    fn sequence(&mut self, items: &[Item]) -> Result<Value> {
        let number = |this: &mut Self, expr: &Expr| match this.value(expr)?.totalled()? {
            Value::Number(number) => Ok(number),
            Value::Sequence(_) | Value::Dice(_) | Value::Empty { .. } => {
                Err(ErrorKind::DiceInRange.at(expr.span.clone()))
            }
        };
        let mut claim = Claim::default();
        let mut room = |entries: &mut Vec<i64>, more: i128, expr: &Expr, budget: &mut Budget| {
            let length = entries.len() as i128 + more.max(0);
            if length > LONGEST_SEQUENCE.into() {
                return Err(ErrorKind::SequenceTooLong { limit: LONGEST_SEQUENCE }.at(expr.span.clone()));
            } else if length > entries.capacity() as i128 {
                let capacity = (length as usize).max(entries.capacity() + entries.capacity() / 4);
                claim.set((capacity * size_of::<i64>()) as f64, budget)?;
                entries.reserve_exact(capacity - entries.len());
            }
            Ok(())
        };
        let mut entries = Vec::with_capacity(items.len().max(8));
        for item in items {
            let start = entries.len();
            if let Some(up_to) = &item.up_to {
                let (low, high) = (number(self, &item.value)?, number(self, up_to)?);
                room(&mut entries, i128::from(high) - i128::from(low) + 1, up_to, self.budget)?;
                entries.extend(low..=high);
            } else {
                match self.value(&item.value)? {
                    Value::Number(number) => {
                        room(&mut entries, 1, &item.value, self.budget)?;
                        entries.push(number);
                    }
                    Value::Sequence(more) => {
                        room(&mut entries, more.len() as i128, &item.value, self.budget)?;
                        entries.extend_from_slice(&more);
                    }
                    dice @ (Value::Dice(_) | Value::Empty { .. }) => {
                        if let Some(total) = dice.distribution(self.budget)? {
                            room(&mut entries, total.len() as i128, &item.value, self.budget)?;
                            entries.extend(total.pairs().map(|(value, _)| value));
                        }
                    }
                }
            }
            if let Some(times) = &item.times {
                let block = start..entries.len();
                self.budget.spend(block.len() as f64)?;
                let count = number(self, times)?.max(0);
                room(&mut entries, block.len() as i128 * i128::from(count - 1), times, self.budget)?;
                let end = start + block.len() * count as usize;
                while entries.len() < end {
                    entries.extend_from_within(start..entries.len().min(start + end - entries.len()));
                }
                entries.truncate(end);
            }
        }
        self.budget.spend(STEP + entries.len() as f64)?;
        Ok(entries.into())
    }
}
