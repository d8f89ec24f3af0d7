"""Python's operators on odds."""

import math
import operator
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from ._arithmetic import divided, negated, raised

if TYPE_CHECKING:
    from ._odds import Odds


class Operators(ABC):
    # NumPy then leaves `number * odds` to this class, and does not take the odds for an array.
    __array_ufunc__ = None

    @abstractmethod
    def map(self, function: Callable[[Any], Any]) -> "Odds[Any]": ...

    @abstractmethod
    def _operated(
        self, operation: Callable[[Any, Any], Any], other: object, is_reflected: bool = False
    ) -> "Odds[Any]": ...

    @abstractmethod
    def _repeated(self, count: int) -> "Odds[Any]": ...

    def __add__(self, other: object) -> "Odds[Any]":
        return self._operated(operator.add, other)

    def __radd__(self, other: object) -> "Odds[Any]":
        return self._operated(operator.add, other, is_reflected=True)

    def __sub__(self, other: object) -> "Odds[Any]":
        return self._operated(operator.sub, other)

    def __rsub__(self, other: object) -> "Odds[Any]":
        return self._operated(operator.sub, other, is_reflected=True)

    def __mul__(self, other: object) -> "Odds[Any]":
        return self._operated(operator.mul, other)

    def __rmul__(self, other: object) -> "Odds[Any]":
        return self._operated(operator.mul, other, is_reflected=True)

    def __truediv__(self, other: object) -> "Odds[Any]":
        return self._operated(divided, other)

    def __rtruediv__(self, other: object) -> "Odds[Any]":
        return self._operated(divided, other, is_reflected=True)

    def __floordiv__(self, other: object) -> "Odds[Any]":
        return self._operated(operator.floordiv, other)

    def __rfloordiv__(self, other: object) -> "Odds[Any]":
        return self._operated(operator.floordiv, other, is_reflected=True)

    def __mod__(self, other: object) -> "Odds[Any]":
        return self._operated(operator.mod, other)

    def __rmod__(self, other: object) -> "Odds[Any]":
        return self._operated(operator.mod, other, is_reflected=True)

    def __pow__(self, other: object) -> "Odds[Any]":
        return self._operated(raised, other)

    def __rpow__(self, other: object) -> "Odds[Any]":
        return self._operated(raised, other, is_reflected=True)

    def __lt__(self, other: object) -> "Odds[bool]":
        return self._operated(operator.lt, other)

    def __le__(self, other: object) -> "Odds[bool]":
        return self._operated(operator.le, other)

    def __gt__(self, other: object) -> "Odds[bool]":
        return self._operated(operator.gt, other)

    def __ge__(self, other: object) -> "Odds[bool]":
        return self._operated(operator.ge, other)

    def __and__(self, other: object) -> "Odds[bool]":
        return self._operated(operator.and_, other)

    def __or__(self, other: object) -> "Odds[bool]":
        return self._operated(operator.or_, other)

    __rand__ = __and__
    __ror__ = __or__

    def __invert__(self) -> "Odds[bool]":
        return self.map(operator.not_)

    def __floor__(self) -> "Odds[int]":
        return self.map(math.floor)

    def __ceil__(self) -> "Odds[int]":
        return self.map(math.ceil)

    def __round__(self, digits: int | None = None) -> "Odds[Any]":
        return self.map(round if digits is None else lambda outcome: round(outcome, digits))

    def __neg__(self) -> "Odds[Any]":
        return self.map(negated)

    def __abs__(self) -> "Odds[Any]":
        return self.map(abs)

    def __rmatmul__(self, count: int) -> "Odds[Any]":
        """`3 @ d6` is the sum of three rolls."""
        return self._repeated(count)

    def __matmul__(self, die: "Odds[Any]") -> "Odds[Any]":
        """`d4 @ d6` rolls the d4, and then adds up that many d6."""
        return self.map(die._repeated) if isinstance(die, Operators) else NotImplemented
