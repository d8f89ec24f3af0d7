"""Arithmetic on single outcomes, where it is not what Python's own operators would do."""

import operator
from collections.abc import Callable
from fractions import Fraction
from typing import Any

from ._errors import Error
from ._outcomes import has_parts, like

Operation = Callable[[Any, Any], Any]


def divided(first: Any, second: Any) -> Any:
    """Whole numbers give a fraction, where `/` would give a float."""
    return (Fraction(first) if isinstance(first, int) else first) / second


def raised(base: Any, power: Any) -> Any:
    """A negative power gives a fraction, where `**` would give a float."""
    return (Fraction(base) if isinstance(base, int) and power < 0 else base) ** power


# The name of the method by which a class of a user's can have its own.
METHODS: dict[Operation, str] = {
    operator.add: "__add__",
    operator.sub: "__sub__",
    operator.mul: "__mul__",
    operator.floordiv: "__floordiv__",
    operator.mod: "__mod__",
    divided: "__truediv__",
    raised: "__pow__",
}


def on_any(operation: Operation) -> Operation:
    """The operation as notation has it: tuples add and subtract part by part, and words have no arithmetic.

    Python would join and repeat both.
    """
    if operation not in METHODS:
        return operation
    method = METHODS[operation]

    def is_built_in(outcome: Any, kind: type) -> bool:
        return isinstance(outcome, kind) and getattr(type(outcome), method, None) is getattr(kind, method, None)

    def operated(first: Any, second: Any) -> Any:
        if isinstance(first, str | tuple) or isinstance(second, str | tuple):
            for side in (first, second):
                if is_built_in(side, str):
                    advice = "give each a number with .map(), or join words with a.combine(b, operator.add)"
                    raise Error(f"{side!r} is a word, and not a number; {advice}", "not-numbers")
            tuples = [side for side in (first, second) if is_built_in(side, tuple)]
            if tuples and operation in (operator.add, operator.sub):
                model = tuples[0] if has_parts(tuples[0]) else tuple(tuples[0])
                return like(model, map(operated, _parts(first, model), _parts(second, model)))
            if tuples and not any(isinstance(side, tuple) and not is_built_in(side, tuple) for side in (first, second)):
                advice = "for three rolls write 3 @ a, and for anything else use .map()"
                raise Error(f"tuples such as {tuples[0]!r} can only be added and subtracted; {advice}", "not-numbers")
        return operation(first, second)

    return operated


def _parts(outcome: Any, model: tuple[Any, ...]) -> tuple[Any, ...]:
    """0 is the tuple of zeros."""
    if isinstance(outcome, tuple) and len(outcome) == len(model):
        return outcome
    if outcome == 0:
        return (0,) * len(model)
    advice = "to join tuples end to end, write a.combine(b, operator.add)"
    raise Error(f"tuples add part by part, and {outcome!r} does not match {model!r}; {advice}", "not-a-tuple")


def negated(outcome: Any) -> Any:
    is_plain = has_parts(outcome) and not hasattr(outcome, "__neg__")
    return like(outcome, map(negated, outcome)) if is_plain else -outcome


def zero_like(outcome: Any) -> Any:
    """The sum of no rolls."""
    return like(outcome, map(zero_like, outcome)) if has_parts(outcome) else 0
