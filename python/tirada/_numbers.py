"""Exact numbers, on their way to and from the native module."""

import numbers
import operator
from decimal import Decimal
from fractions import Fraction
from typing import Any, NamedTuple

from ._errors import Error, LimitError
from ._floats import meant

Number = int | float | Fraction | Decimal
Ratio = tuple[int, int]

LARGEST_COUNT = 2**32 - 1


class Estimate(Fraction):
    """A number that is near the truth. What is calculated from it is a plain `Fraction`.

    Attributes:
        bound: The most by which it can be off, or `None` if that is not known.
    """

    __module__ = "tirada"
    bound: Fraction | None = None

    def __repr__(self) -> str:
        return f"Estimate({float(self)!r}, bound={None if self.bound is None else rounded_up(self.bound)})"

    def __str__(self) -> str:
        return f"≈{proved(float(self), self.bound or 0, 12)}"

    def __reduce__(self) -> tuple[Any, ...]:
        return estimate, ((self.numerator, self.denominator), self.bound)

    def __copy__(self) -> "Estimate":
        return self

    def __deepcopy__(self, memo: object) -> "Estimate":
        return self


class _LowestTerms(NamedTuple):
    """`Fraction` takes the terms of a rational as they are, and so spares a slow search for a common divisor."""

    numerator: int
    denominator: int


numbers.Rational.register(_LowestTerms)


def fraction(ratio: Ratio) -> Fraction:
    terms: Any = _LowestTerms(*ratio)
    return Fraction(terms)


def estimate(ratio: Ratio, bound: Fraction | None) -> Estimate:
    terms: Any = _LowestTerms(*ratio)
    number = Estimate(terms)
    number.bound = bound
    return number


def proved(number: float, bound: float | Fraction, most: int) -> str:
    """With as many digits as are the same at both ends of its bound, or else with the bound itself."""
    for digits in range(most, 0, -1):
        if len({f"{end:.{digits}g}" for end in (number - bound, number + bound)}) == 1:
            return f"{number:.{digits}g}"
    return f"{number:.2g} ± {rounded_up(Fraction(bound))}"


def rounded_up(bound: Fraction) -> str:
    """Two digits, and never too small: the margin is more than rounding can take away."""
    return f"{max(float(bound) * 1.05, 1e-300):.1e}"


def exact(number: Any, what: str) -> int | Fraction:
    """A float is read as it was meant, so that 0.1 is a tenth and `1 / 3` a third."""
    return as_printed(meant(number), what)


def as_printed(number: Any, what: str) -> int | Fraction:
    """A float is read by its digits alone, as the command line would read them."""
    if type(number) is int or isinstance(number, Fraction):
        return number
    if isinstance(number, numbers.Integral):
        return int(number)
    if not isinstance(number, numbers.Real | Decimal):
        raise TypeError(f"{what} must be a number, not {number!r}")
    try:
        return Fraction(str(number))
    except ValueError:
        raise Error(f"{what} must be a finite number, not {number}", "not-a-number") from None


def whole(number: Any, what: str, least: int = 0) -> int:
    """A count that the native module can take."""
    try:
        count = operator.index(number)
    except TypeError:
        raise TypeError(f"{what} must be a whole number, not {number!r}") from None
    if count < least:
        raise Error(f"{what} must be at least {least}, not {count}", "bad-count")
    if count > LARGEST_COUNT:
        raise LimitError(f"{what} can be at most {LARGEST_COUNT:,}", "number-too-large")
    return count
