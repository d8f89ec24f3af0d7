"""Which outcomes are favourable."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any, NamedTuple

from ._numbers import as_printed
from ._outcomes import LARGEST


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

    def passes(self, outcomes: Sequence[Any]) -> list[bool]:
        if self.test is not None and not callable(self.test):
            example = f"exactly={self.test!r}" if isinstance(self.test, int | str) else "exactly=3"
            raise TypeError(f"give a function, or name the condition, as in {example} or at_least=3")
        if not isinstance(self.exactly, Hashable) or isinstance(self.exactly, range):
            raise TypeError("exactly takes one outcome; for any of several, give a function: lambda x: x in (5, 6)")
        if isinstance(self.exactly, str) and not any(isinstance(outcome, str) for outcome in outcomes):
            raise TypeError(f"{self.exactly!r} is a text, and the outcomes are such as {outcomes[0]!r}")
        exact = Condition(*map(as_printed, self))
        return [
            exact._is_in_range(as_printed(outcome)) and (self.test is None or bool(self.test(outcome)))
            for outcome in outcomes
        ]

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
        parts = [part for part in self[1:] if part is not None]
        if self.test is not None or not all(type(part) is int and abs(part) <= LARGEST for part in parts):
            return None
        above = None if self.more_than is None else self.more_than + 1
        below = None if self.less_than is None else self.less_than - 1
        low = max((end for end in (self.exactly, self.at_least, above) if end is not None), default=None)
        high = min((end for end in (self.exactly, self.at_most, below) if end is not None), default=None)
        return None if low is not None and high is not None and low > high else (low, high)
