"""Dice or cards that are read as a whole, face by face, without listing their hands."""

import copy
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from typing import Any, Generic, TypeVar

from . import _native
from ._errors import Error
from ._meter import ENTRY_BYTES, Meter
from ._numbers import whole
from ._odds import Odds, weighted_faces
from ._outcomes import looked_for, offered, ranks

T = TypeVar("T")
S = TypeVar("S")


class Pool(Generic[T]):
    """Dice thrown together, for `score` to read: `Pool(d6, 5)`, or for mixed dice `Pool(d6, 3) + Pool(d8, 2)`."""

    __module__ = "tirada"

    def __init__(self, die: Odds[T], count: int = 1) -> None:
        if not isinstance(die, Odds):
            raise TypeError("a pool takes odds and a number of dice, as in Pool(Odds(range(1, 7)), 5)")
        self._size = whole(count, "count")
        self._dice = [(die, self._size)]
        self._pack: Counter[Any] | None = None
        # How many of the highest members do not count, and of the lowest.
        self._dropped = (0, 0)

    @staticmethod
    def deal(pack: Mapping[T, int] | Iterable[T], count: int) -> "Pool[T]":
        """So many cards, drawn without replacement. The pack is its cards, or a mapping from each to its copies."""
        pool: Pool[Any] = Pool(Odds([0]), count)
        pool._dice, pool._pack = [], Counter()
        for card, copies in weighted_faces(pack):
            pool._pack[looked_for(card)] += whole(copies, "the number of copies")
        return pool

    def __add__(self, other: "Pool[T]") -> "Pool[T]":
        if not isinstance(other, Pool):
            return NotImplemented
        if any(pool._pack is not None or any(pool._dropped) for pool in (self, other)):
            raise Error("only whole pools of dice can be joined; give score both pools instead", "not-a-pool")
        joined = copy.copy(self)
        joined._dice, joined._size = self._dice + other._dice, self._size + other._size
        return joined

    def highest(self, count: int = 1) -> "Pool[T]":
        """Only its highest members."""
        return self._dropping(0, self._beyond(count))

    def lowest(self, count: int = 1) -> "Pool[T]":
        """Only its lowest members."""
        return self._dropping(self._beyond(count), 0)

    def _beyond(self, count: int) -> int:
        return max(0, self._size - sum(self._dropped) - whole(count, "count"))

    def _dropping(self, highest: int, lowest: int) -> "Pool[T]":
        kept = copy.copy(self)
        kept._dropped = (self._dropped[0] + highest, self._dropped[1] + lowest)
        return kept

    def _faces(self) -> list[Any]:
        return [*(self._pack or ()), *(face for die, _ in self._dice for face in die._exact)]

    def _ranked(self, rank: dict[Any, int]) -> tuple[Any, int, int]:
        if self._pack is not None:
            return ([rank[card] for card in self._pack], list(self._pack.values()), self._size), *self._dropped
        dice = [(die._table.relabelled([rank[face] for face in die._exact]), count) for die, count in self._dice]
        return dice, *self._dropped


def score(
    see: Callable[..., S],
    /,
    *pools: Pool[Any],
    start: S,
    finish: Callable[[S], Any] | None = None,
    highest_first: bool = False,
) -> Odds[Any]:
    """The odds of your own reading of one pool or several, each thrown or dealt by itself.

    `see(state, face, *counts)` is shown every face in order, with how many members of each pool show it, which is
    often 0. It gives the next state, which must be hashable. Hands that reach the same state are counted together, so
    keep in it only what the answer needs. The outcome is the last state, or what `finish` makes of it.
    """
    if not callable(see) or not pools or not all(isinstance(pool, Pool) for pool in pools):
        raise TypeError("score takes a function and then pools, as in score(see, Pool(d6, 5), start=0)")
    faces = list(dict.fromkeys(face for pool in pools for face in pool._faces()))
    rank = dict(zip(faces, ranks(faces), strict=True))
    shown = offered(sorted(faces, key=rank.__getitem__))
    states, meter = [start], Meter()
    numbers = _numbered({}, start)

    def seen(state: int, face: int, counts: list[int]) -> int:
        following = see(states[state], shown[face], *counts)
        if len(_numbered(numbers, following)) > len(states):
            states.append(following)
            meter.kept(following)
            meter.hold(ENTRY_BYTES)
        meter.check_time()
        return numbers[following]

    ends = Odds._of(_native.score([pool._ranked(rank) for pool in pools], seen, bool(highest_first)))
    odds = ends.map(lambda number: states[number] if finish is None else finish(states[number]))
    bounds = [die.bound * count for pool in pools for die, count in pool._dice if die.bound is not None]
    if not bounds:
        return odds
    # The errors of separate dice add up at most. A rare face could make any outcome, so the mean has no bound.
    return Odds._of(odds._table, odds._names, sum(bounds, odds.bound or Fraction(0)))._sized(float("inf"))


def _numbered(numbers: dict[S, int], state: S) -> dict[S, int]:
    try:
        numbers.setdefault(state, len(numbers))
    except TypeError as error:
        raise TypeError(f"a state must be hashable, such as a number or a tuple ({error})") from None
    return numbers
