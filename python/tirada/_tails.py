"""How large the outcomes of an estimate can truly be, which is what bounds the error of its mean.

The *size* of a roll X is a bound on E[|X|^16]^(1/16). That of a result follows from those of its separate rolls. It is
`None` where a table has every outcome that can happen, and infinite where nothing is known, as after a user's function
that has never met the rarest outcomes.
"""

import math
import operator
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from ._arithmetic import Operation, divided

if TYPE_CHECKING:
    from ._odds import Odds

Size = float | None

NORM = 16
# Covers the rounding of floats.
MARGIN = 1.001
LARGEST = 1e100


def _magnitude(outcome: Any) -> float:
    try:
        return float(abs(outcome)) if abs(outcome) < LARGEST else math.inf
    except TypeError:
        return math.inf


def _reach(odds: "Odds[Any]") -> float:
    return max(map(_magnitude, odds._exact))


def _size(odds: "Odds[Any]") -> float:
    return _reach(odds) if odds._origin.size is None else odds._origin.size


def are_whole(*parts: "Odds[Any]") -> bool:
    """Whether their tables have every outcome."""
    return all(part._origin.size is None for part in parts)


def of_operation(operation: Operation, left: "Odds[Any]", right: "Odds[Any]") -> Size:
    if are_whole(left, right):
        return None
    if operation in (operator.add, operator.sub, max, min):
        return _size(left) + _size(right)
    if operation is operator.mul:
        return _size(left) and _size(right) and _size(left) * _size(right)
    if operation is operator.mod:
        return _size(right)
    if operation in (divided, operator.floordiv) and are_whole(right):
        least = min(map(_magnitude, right._exact))
        return _size(left) / least + 1 if 0 < least < math.inf else math.inf
    return math.inf


def of_sum(roll: "Odds[Any]", count: int) -> Size:
    """Also of any part of so many rolls."""
    return None if are_whole(roll) or not count else _size(roll) * count


def of_mixture(results: "list[Odds[Any]]", table: "Odds[Any]") -> Size:
    """Of one of some results, or of a plain outcome of the table that they make together."""
    return None if are_whole(*results) else max(_reach(table), *map(_size, results))


def given(roll: "Odds[Any]", chance: Fraction) -> Size:
    """Given something that has this chance in its table."""
    held = float(chance - (roll.bound or 0))
    if are_whole(roll):
        return None
    return float(_size(roll) / held ** (1 / NORM)) if held > 0 else math.inf


def errors(odds: "Odds[Any]") -> tuple[Fraction | None, Fraction | None]:
    """The most by which the mean and the variance of an estimate's table can be off.

    The table and the truth differ only in a share of their cases, to which Hölder's inequality applies.
    """
    share, reach = max(float(odds.bound or 0), 1e-300), _reach(odds)
    if not _size(odds) + reach < LARGEST:
        return None, None
    mean, square = (
        MARGIN * ((_size(odds) + reach) ** power * share ** (1 - power / NORM) + (2 * reach) ** power * share)
        for power in (1, 2)
    )
    return Fraction(mean), Fraction(square + mean**2)
