"""Whole games over states of one's own."""

import time
from collections.abc import Callable
from fractions import Fraction
from functools import cached_property
from typing import Any, Generic, TypeVar

from ._errors import Error, LimitError
from ._native import Chain, Table
from ._numbers import fraction, whole
from ._odds import Odds
from ._settings import current

S = TypeVar("S")

MOST_STATES = 1_000_000


class Process(Generic[S]):
    """A game that goes from state to state until it ends. It is solved exactly, even where it can come back.

    `step` is called once for each state that can be reached. It returns the odds of the next state, or the next state
    itself, or `None` if the game is over. A `None` among those odds is an ending too. States are anything hashable, and
    there must be finitely many.

    >>> bet = Odds({1: 18, -1: 20})
    >>> ruin = Process(3, lambda chips: chips + bet if 0 < chips < 10 else None)
    >>> ruin.endings[10]
    Fraction(1296184599, 6513215599)
    """

    __module__ = "tirada"

    def __init__(self, start: S, step: Callable[[S], Odds[S] | S | None]) -> None:
        self._states: list[Any] = []
        places: dict[S, int] = {}
        deadline = time.monotonic() + current.get().seconds

        def place(state: S) -> int:
            try:
                found = places.setdefault(state, len(self._states))
            except TypeError as error:
                advice = "for a state made of two rolls, return a.combine(b, lambda x, y: (x, y))"
                raise TypeError(f"a state is a number, a word or a tuple of those ({error}); {advice}") from None
            if found == len(self._states):
                self._states.append(state)
            return found

        place(start)
        steps: list[Table | None] = []
        # The list grows as the loop goes.
        for state in self._states:
            after = None if state is None else step(state)
            if not isinstance(after, Odds):
                steps.append(None if after is None else Table.constant(place(after)))
            elif after.bound is None:
                steps.append(after._table.relabelled([place(outcome) for outcome in after]))
            else:
                raise Error(f"the step from {state!r} is an estimate; write the game in notation", "not-exact")
            if len(self._states) > MOST_STATES:
                cause = f"the game has over {MOST_STATES:,} states, such as {self._states[-1]!r}; put a cap on them"
                raise LimitError(cause, "too-many-outcomes")
            if time.monotonic() > deadline:
                cause = f"time ran out after {len(steps):,} states, at {state!r}; put a cap on them, or allow longer"
                raise LimitError(cause, "time-limit")
        self._chain = None if steps[0] is None else Chain(steps, self._states)

    @cached_property
    def endings(self) -> Odds[S]:
        """The odds of the state in which it ends."""
        table = self._chain.endings() if self._chain else Table.constant(0)
        return Odds._of(table).map(self._states.__getitem__)

    @cached_property
    def mean_length(self) -> Fraction:
        """The mean number of steps."""
        return fraction(self._chain.mean_length()) if self._chain else Fraction(0)

    def length_up_to(self, most: int) -> Odds[int]:
        """The odds of the number of steps, where `most` stands for that many or more."""
        return Odds._of(self._chain.length_up_to(whole(most, "most", least=1)) if self._chain else Table.constant(0))
