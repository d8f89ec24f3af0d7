"""Python's objects as the whole numbers that the native tables hold."""

import math
import numbers
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import chain
from typing import Any

from ._columns import is_missing
from ._errors import Error
from ._floats import Outcome, meant
from ._meter import BATCH, ENTRY_BYTES, Meter

# The outcome that each number of a table stands for, or `None` where the numbers are the outcomes.
Names = Sequence[Any] | None

YES_NO = (False, True)
LARGEST = 2**53

# Outcomes of these types have only one form.
SETTLED = frozenset({bool, int, str, Fraction, type(None)})


def numbered(outcomes: Sequence[Any], meter: Meter) -> tuple[list[int], Names]:
    """A number for each outcome, the same for equal ones. Words keep the order in which they come."""
    kinds = set(map(type, outcomes))
    if kinds <= {int, bool} and (whole := _as_whole(outcomes, kinds)):
        return whole
    different = _different(outcomes, meter)
    forms = settled(different, meter)
    values, names = _as_whole(forms, set(map(type, forms))) or _by_name(forms, meter)
    places = dict(zip(different, values, strict=True))
    return meter.copied(map(places.__getitem__, outcomes)), names


def _different(outcomes: Sequence[Any], meter: Meter) -> list[Any]:
    found: dict[Any, None] = {}
    for start in range(0, len(outcomes), BATCH):
        known = len(found)
        try:
            found.update(dict.fromkeys(outcomes[start : start + BATCH]))
        except TypeError as error:
            raise TypeError(f"an outcome must be hashable, such as a number, a word or a tuple ({error})") from None
        meter.hold((len(found) - known) * ENTRY_BYTES)
        meter.check_time()
    return list(found)


def _as_whole(outcomes: Sequence[Any], kinds: set[type]) -> tuple[list[int], Names] | None:
    """If the table can hold the outcomes themselves."""
    if kinds == {bool}:
        return list(outcomes), YES_NO
    # The members of an `IntEnum` keep their names.
    are_whole = all(issubclass(kind, numbers.Integral) and not hasattr(kind, "__members__") for kind in kinds) or (
        kinds <= {int, Fraction} and all(outcome.denominator == 1 for outcome in outcomes)
    )
    if are_whole and min(outcomes, default=0) >= -LARGEST and max(outcomes, default=0) <= LARGEST:
        return list(map(int, outcomes)), None
    return None


def _by_name(outcomes: Sequence[Any], meter: Meter) -> tuple[list[int], Names]:
    names = list(dict.fromkeys(outcomes))
    if not all(type(name) is str for name in names):
        with suppress(TypeError):
            names = sorted(names)
    places = {name: place for place, name in enumerate(names)}
    return meter.copied(map(places.__getitem__, outcomes)), names


def ranks(faces: Sequence[Any]) -> list[int]:
    """The place of each of some different faces when they are sorted. Of mixed faces, numbers come before words."""
    order = list(range(len(faces)))
    for key in (faces.__getitem__, lambda place: _mixed_order(faces[place])):
        with suppress(TypeError):
            order = sorted(order, key=key)
            break
    return sorted(range(len(faces)), key=order.__getitem__)


def _mixed_order(face: Any) -> tuple[int, Any]:
    if isinstance(face, tuple):
        return 2, tuple(map(_mixed_order, face))
    return (0, face) if isinstance(face, numbers.Real) else (1, face) if isinstance(face, str) else (3, 0)


def settled(outcomes: Sequence[Any], meter: Meter) -> Sequence[Any]:
    """In one form each, so that what was meant to be equal is, and with Python's own types for NumPy's."""
    kinds = _kinds(outcomes)
    # Beside fractions floats are fractions too, or a tenth could be two outcomes.
    has_fractions = Fraction in kinds or Outcome in kinds

    def form(part: Any) -> Any:
        if is_missing(part):
            advice = "use dropna() to leave such cells out, or fillna() to name them"
            raise Error(f"{part!r} stands for an empty cell, and is no outcome; {advice}", "empty-entry")
        part = _without_numpy(part)
        if type(part) is float and math.isfinite(part):
            return meant(part) if has_fractions else float(meant(part))
        return Fraction(part) if type(part) is Outcome else part

    return _changed(outcomes, kinds - SETTLED, form, meter)


def _without_numpy(value: Any) -> Any:
    """NumPy's booleans add as "or", and its integers wrap round."""
    kind = getattr(value, "dtype", None) if type(value).__module__ == "numpy" else None
    if kind is None or kind.kind not in "biufU":
        return value
    # A short float is read by its own digits.
    return float(str(value)) if kind.kind == "f" else value.item()


def without_floats(outcomes: Sequence[Any]) -> Sequence[Any]:
    """As they are compared and calculated with."""
    return _changed(outcomes, {kind for kind in _kinds(outcomes) if issubclass(kind, float)}, meant, Meter())


def looked_for(outcome: Any) -> Any:
    """One outcome of a user's, as `without_floats` has it."""
    if type(outcome) in SETTLED:
        return outcome
    return like(outcome, map(looked_for, outcome)) if has_parts(outcome) else meant(_without_numpy(outcome))


def offered(outcomes: Sequence[Any]) -> Sequence[Any]:
    """As a user's code gets them."""
    return _changed(outcomes, _kinds(outcomes) & {Fraction}, Outcome, Meter())


def has_parts(outcome: Any) -> bool:
    """Whether it is a tuple that `like` can make another of."""
    return type(outcome) is tuple or (isinstance(outcome, tuple) and hasattr(outcome, "_make"))


def like(model: Any, parts: Iterable[Any]) -> Any:
    """A tuple of the same type, so that a named one keeps its names."""
    return tuple(parts) if type(model) is tuple else model._make(parts)


def _kinds(outcomes: Sequence[Any]) -> set[type]:
    """The types of the outcomes, and for tuples those of their parts. No Python code runs for each outcome."""
    found: set[type] = set()
    depth = 0
    while True:
        parts: Iterable[Any] = outcomes
        for _ in range(depth):
            parts = chain.from_iterable(filter(tuple.__instancecheck__, parts))
        kinds = set(map(type, parts))
        tuples = {kind for kind in kinds if issubclass(kind, tuple)}
        found |= kinds - tuples
        if not tuples:
            return found
        depth += 1


def _changed(outcomes: Sequence[Any], kinds: set[type], change: Callable[[Any], Any], meter: Meter) -> Sequence[Any]:
    """With a change to each outcome, or part of one, that is of some types."""

    def changed(part: Any) -> Any:
        if type(part) in kinds:
            return change(part)
        return like(part, map(changed, part)) if has_parts(part) else part

    return meter.listed(map(changed, outcomes)) if kinds else outcomes
