"""Floats as the fractions that they were meant to be."""

import math
from collections.abc import Callable
from fractions import Fraction
from typing import Any

# A float with no more digits than this was typed, and means just what it says.
TYPED_DIGITS = 12
# How far, as a share of itself, a few steps of arithmetic take a float from the truth.
ROUNDING = 1e-14
# A fraction is simple if its terms multiply to no more than this. Few floats are near one by chance.
SIMPLE = 1e10
SIMPLE_DIGITS = 10


def meant(value: Any) -> Any:
    """A float as a fraction: 0.1 is a tenth, `5 / 3` is five thirds, and `0.1 + 0.2` is three tenths.

    One that is near no simple fraction or short decimal is read as it prints. Anything else stays as it is.
    """
    if not isinstance(value, float) or not math.isfinite(value):
        return value
    if abs(value) < SIMPLE and float(f"{value:.{TYPED_DIGITS}g}") != value:
        short = f"{value:.{SIMPLE_DIGITS}g}"
        if math.isclose(float(short), value, rel_tol=ROUNDING):
            return Fraction(short)
        simple = Fraction(value).limit_denominator(int(math.sqrt(SIMPLE / max(abs(value), 1 / SIMPLE))))
        if math.isclose(simple, value, rel_tol=ROUNDING):
            return simple
    return Fraction(float.__repr__(value))


class Outcome(Fraction):
    """An outcome that is a fraction, as a user's code gets it. It reads any float that it meets by `meant`.

    A plain `Fraction` takes a float's binary value, by which three tenths are more than 0.3.
    """

    __slots__ = ()

    def __repr__(self) -> str:
        return repr(Fraction(self))

    def __reduce__(self) -> tuple[Any, ...]:
        return Fraction, (self.numerator, self.denominator)


def _reading_floats(method: Callable[..., Any]) -> Callable[..., Any]:
    def reading(self: Outcome, *others: Any) -> Any:
        result = method(self, *map(meant, others))
        return Outcome(result) if type(result) is Fraction else result

    return reading


_BINARY = ["add", "sub", "mul", "truediv", "floordiv", "mod", "divmod", "pow"]
for _name in [*_BINARY, *(f"r{name}" for name in _BINARY), "neg", "pos", "abs", "round", "eq", "lt", "le", "gt", "ge"]:
    setattr(Outcome, f"__{_name}__", _reading_floats(getattr(Fraction, f"__{_name}__")))
