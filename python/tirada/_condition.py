"""Which outcomes are favourable."""

from collections.abc import Callable
from typing import Any, NamedTuple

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

    def holds(self, outcome: Any) -> bool:
        if self.test is not None and not callable(self.test):
            raise TypeError(f"give a function, or name the condition, as in exactly={self.test!r} or at_least=...")
        return bool(
            (self.exactly is None or outcome == self.exactly)
            and (self.at_least is None or outcome >= self.at_least)
            and (self.at_most is None or outcome <= self.at_most)
            and (self.more_than is None or outcome > self.more_than)
            and (self.less_than is None or outcome < self.less_than)
            and (self.test is None or self.test(outcome))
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
