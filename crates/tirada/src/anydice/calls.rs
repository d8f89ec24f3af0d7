//! Calling a function: its arguments, its depth and its scope.

use std::ops::Range;

use super::machine::{Callee, Machine};
use super::syntax::{Expr, Function, Kind};
use super::value::Value;
use super::{builtins, expand, slips};
use crate::error::{Error, ErrorKind, Result};
use crate::stack::{MOST_FRAMES, with_stack};

/// The frames that a call takes, beyond those for the nesting of its body.
const FRAMES_A_CALL: usize = 5;

/// Turns an argument into its parameter's kind. Dice are left for the call to expand.
fn converted(value: Value, kind: Kind) -> Result<Value> {
    Ok(match (kind, value) {
        (Kind::Number, value) => value.totalled()?,
        (Kind::Sequence, Value::Number(number)) => vec![number].into(),
        (Kind::Dice, value) => match value.totalled()? {
            Value::Number(number) => crate::distribution::Distribution::constant(number).into(),
            dice @ (Value::Sequence(_) | Value::Dice(_) | Value::Empty { .. }) => dice,
        },
        (_, value) => value,
    })
}

impl Machine<'_, '_> {
    #[inline(never)]
    pub(super) fn call(&mut self, shape: usize, written: &[Expr], span: &Range<usize>) -> Result<Value> {
        let Some(callee) = self.callees[shape] else { return Err(self.unknown(shape, span.clone())) };
        let kinds = match callee {
            Callee::Builtin(builtin) => builtin.kinds(),
            Callee::Defined(function) => &self.syntax.functions[function].kinds,
        };
        // Argument lists are reused, so that most calls allocate nothing.
        let mut arguments = self.spare_arguments.pop().unwrap_or_default();
        let mut bytes = 0.0;
        for (argument, &kind) in written.iter().zip(kinds) {
            let value = self.value(argument)?;
            if matches!((&value, kind), (Value::Sequence(_), Kind::Number | Kind::Dice)) {
                self.budget.spend(value.work())?;
            }
            let own = value.own_untracked_bytes(self.budget)?;
            self.live.add(own, self.budget)?;
            bytes += own;
            arguments.push(converted(value, kind)?);
        }
        let result = match callee {
            Callee::Builtin(builtin) => builtins::call(self, builtin, &mut arguments),
            Callee::Defined(_) if self.depth >= self.function_depth => {
                (self.depth_reached, self.deepest) = (Some(self.function_depth), self.depth + 1);
                self.past_depth = 1.0;
                Ok(Value::EMPTY)
            }
            Callee::Defined(function) => self.remembered(function, &mut arguments),
        };
        self.live.subtract(bytes);
        arguments.clear();
        self.spare_arguments.push(arguments);
        result
    }

    #[cold]
    fn unknown(&self, shape: usize, span: Range<usize>) -> Error {
        let defined =
            self.syntax.functions.iter().map(|function| self.syntax.shapes[function.shape].as_str());
        let (shape, known) = (&self.syntax.shapes[shape], defined.chain(builtins::shapes()));
        if known.clone().any(|known| known == shape) {
            return ErrorKind::NotYetDefined { shape: shape.clone() }.at(span);
        }
        slips::unknown_function(self.text, span, shape, known)
    }

    /// Runs a function's body once, or once for each case of its dice. All the runs share one scope.
    pub(super) fn enter(&mut self, function: &Function, arguments: &mut [Value]) -> Result<Value> {
        let (frames, displaced) = (FRAMES_A_CALL + function.nesting, self.displaced.len());
        if self.frames + frames > MOST_FRAMES {
            return Err(ErrorKind::RecursionTooDeep { depth: self.depth }.into());
        }
        (self.frames, self.depth) = (self.frames + frames, self.depth + 1);
        self.deepest = self.deepest.max(self.depth);
        let result = with_stack(|| {
            expand::over(self, arguments, &function.kinds, |machine, arguments| {
                // Of two parameters with one name, the first is bound.
                for (&parameter, argument) in function.parameters.iter().zip(arguments).rev() {
                    machine.assign(parameter, argument.clone())?;
                }
                let result = machine.block(&function.body)?;
                // Letting go of a roll lets the next one reuse its memory.
                function.parameters.iter().for_each(|&parameter| machine.slots[parameter].value = None);
                Ok(result.unwrap_or(Value::EMPTY))
            })
        });
        for (variable, slot) in self.displaced.drain(displaced..) {
            self.live.subtract(std::mem::replace(&mut self.slots[variable], slot).bytes);
        }
        (self.frames, self.depth) = (self.frames - frames, self.depth - 1);
        result
    }
}
