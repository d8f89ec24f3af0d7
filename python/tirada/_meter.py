"""The limits of time and memory, for the part of the work that is done in Python."""

import math
from collections.abc import Iterable
from itertools import islice
from sys import getrefcount, getsizeof
from time import monotonic
from typing import TypeVar

from ._errors import LimitError
from ._settings import limits

T = TypeVar("T")

# The memory of an item's places in the lists that carry it to the native module.
PLACE_BYTES = 24
# The memory of an outcome's or a state's entries in the tables of both halves of the package.
ENTRY_BYTES = 250

# So many quick steps are taken between two looks at the limits.
BATCH = 20_000

# Small items are measured once in so many. It is a prime, so as not to fall in step with a die.
LONGEST_STRIDE = 61
SMALL_BYTES = 10_000
# The references that an item has only because it is being measured.
MEASURING = 3


class Meter:
    """Counts the time and the memory of one operation, and raises `LimitError` when either runs out."""

    def __init__(self) -> None:
        self._seconds, self._most_bytes = limits()
        self._deadline = monotonic() + self._seconds
        self._bytes = 0.0
        self._stride = self._until_measured = 1

    def afresh(self) -> "Meter":
        """For a further step of the same operation, whose result takes the place of the last one's."""
        self._bytes = 0.0
        return self

    @property
    def is_late(self) -> bool:
        return monotonic() > self._deadline

    def check_time(self) -> None:
        if monotonic() > self._deadline:
            cause = f"time ran out after {self._seconds:g} s; write it in notation, or use tirada.settings(seconds=...)"
            raise LimitError(cause, "time-limit")

    def hold(self, size: float) -> None:
        self._bytes += size
        if self._bytes > self._most_bytes:
            needed, limit = math.ceil(self._bytes / 1e6), self._most_bytes // 1_000_000
            cause = f"the work would take about {needed} MB of memory or more, and the limit is {limit} MB"
            raise LimitError(cause, "too-much-memory")

    def kept(self, item: object, *, is_new: bool = False) -> None:
        """Counts an item that is stored. One that is known to be new counts in full, whatever else refers to it."""
        self._until_measured -= 1
        if not self._until_measured:
            size = _own_bytes(item, math.inf if is_new else MEASURING + 2)
            self.hold(self._stride * (PLACE_BYTES + size))
            self._stride = self._until_measured = 1 if size > SMALL_BYTES else min(4 * self._stride, LONGEST_STRIDE)

    def copied(self, items: Iterable[T]) -> list[T]:
        """All the items, which come quickly and whose memory has been counted."""
        rest = iter(items)
        found = list(islice(rest, BATCH))
        while len(found) % BATCH == 0 and (more := list(islice(rest, BATCH))):
            found += more
            self.check_time()
        return found

    def listed(self, items: Iterable[T]) -> list[T]:
        """All the items, which may be slow to come and large."""
        found: list[T] = []
        deadline = self._deadline
        for item in items:
            if self._until_measured > 1:
                self._until_measured -= 1
            else:
                self.kept(item)
            found.append(item)
            if monotonic() > deadline:
                self.check_time()
        return found


def _own_bytes(item: object, measuring: float = MEASURING) -> float:
    """Its memory, with its parts. What is shared is divided among those that refer to it."""
    if type(item) is int and -5 <= item <= 256:
        return 0
    owners = max(1, getrefcount(item) - measuring + 1)
    size: float = getsizeof(item)
    if isinstance(item, tuple | frozenset):
        size += sum(map(_own_bytes, item))
    elif hasattr(item, "__dict__") and not isinstance(item, type):
        size += sum(getsizeof(part) / max(1, getrefcount(part) - MEASURING + 1) for part in vars(item).values())
    return size / owners
