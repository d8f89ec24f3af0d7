"""Which outcomes are favourable."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any, NamedTuple

from ._columns import is_missing
from ._errors import Error
from ._meter import Meter
from ._outcomes import LARGEST, looked_for


class Condition(NamedTuple):
    """It holds when all its parts that are not `None` do."""

    test: Callable[[Any], object] | None
    exactly: Any
    at_least: Any
    at_most: Any
    more_than: Any
    less_than: Any

    @property
    def is_empty(self) -> bool:
        return all(part is None for part in self)

    @property
    def is_ordered(self) -> bool:
        return any(part is not None for part in self[2:])

    def passes(self, outcomes: Sequence[Any], exact_outcomes: Sequence[Any]) -> list[bool]:
        """The test gets each outcome as a user does, and the other parts get it without floats."""
        if self.test is not None and not callable(self.test):
            example = f"exactly={self.test!r}" if isinstance(self.test, int | str) else "exactly=3"
            raise TypeError(f"give a function, or name the condition, as in {example} or at_least=3")
        if not isinstance(self.exactly, Hashable) or isinstance(self.exactly, range):
            raise TypeError("exactly takes one outcome; for any of several, give a function: lambda x: x in (5, 6)")
        if isinstance(self.exactly, str) and not any(isinstance(outcome, str) for outcome in outcomes):
            raise TypeError(f"{self.exactly!r} is a text, and the outcomes are such as {outcomes[0]!r}")
        if any(map(is_missing, self)):
            raise Error("a condition must be a number, and not NaN", "not-a-number")
        exact, test = Condition(None, *map(looked_for, self[1:])), self.test
        if test is not None and exact.is_empty:
            return Meter().listed(map(bool, map(test, outcomes)))
        return Meter().listed(
            exact._is_in_range(number) and (test is None or bool(test(outcome)))
            for outcome, number in zip(outcomes, exact_outcomes, strict=True)
        )

    def _is_in_range(self, outcome: Any) -> bool:
        return bool(
            (self.exactly is None or outcome == self.exactly)
            and (self.at_least is None or outcome >= self.at_least)
            and (self.at_most is None or outcome <= self.at_most)
            and (self.more_than is None or outcome > self.more_than)
            and (self.less_than is None or outcome < self.less_than)
        )

    def ends(self) -> tuple[int | None, int | None] | None:
        """The least and the greatest whole number that meet it, if it is just such a range, and not an empty one."""
        exactly, at_least, at_most, more_than, less_than = parts = list(map(looked_for, self[1:]))
        if self.test is not None or not all(one is None or (type(one) is int and abs(one) <= LARGEST) for one in parts):
            return None
        above = None if more_than is None else more_than + 1
        below = None if less_than is None else less_than - 1
        low = max((end for end in (exactly, at_least, above) if end is not None), default=None)
        high = min((end for end in (exactly, at_most, below) if end is not None), default=None)
        return None if low is not None and high is not None and low > high else (low, high)
