"""Python's objects as the whole numbers that the native tables hold."""

import numbers
from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction
from typing import Any

from ._numbers import as_printed

# The outcome that each number of a table stands for, or `None` where the numbers are the outcomes.
Names = Sequence[Any] | None

YES_NO = (False, True)
LARGEST = 2**53


def numbered(outcomes: Sequence[Any]) -> tuple[list[int], Names]:
    """A number for each outcome, the same for equal ones. Words keep the order in which they come."""
    kinds = set(map(type, outcomes))
    if kinds == {bool}:
        return list(outcomes), YES_NO
    # The members of an `IntEnum` keep their names.
    are_whole = all(issubclass(kind, numbers.Integral) and not hasattr(kind, "__members__") for kind in kinds) or (
        kinds <= {int, Fraction} and all(outcome.denominator == 1 for outcome in outcomes)
    )
    if are_whole and min(outcomes, default=0) >= -LARGEST and max(outcomes, default=0) <= LARGEST:
        return list(map(int, outcomes)), None
    if any(issubclass(kind, float) for kind in kinds) and Fraction in kinds:
        # Or a tenth could be two outcomes.
        outcomes = [as_printed(outcome) for outcome in outcomes]
    try:
        names = list(dict.fromkeys(outcomes))
    except TypeError as error:
        raise TypeError(f"an outcome must be hashable, such as a number, a word or a tuple ({error})") from None
    if kinds != {str}:
        with suppress(TypeError):
            names = sorted(names)
    places = {name: place for place, name in enumerate(names)}
    return [places[outcome] for outcome in outcomes], names
