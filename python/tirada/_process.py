"""Whole games over states of one's own."""

from collections import deque
from collections.abc import Callable, Hashable, Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from typing import Any, Generic, TypeVar

from ._errors import Error, LimitError
from ._meter import ENTRY_BYTES, Meter
from ._native import Chain, Table, best_options
from ._numbers import Number, exact, fraction, whole
from ._odds import Odds
from ._outcomes import LARGEST, offered, settled

S = TypeVar("S")

MOST_STATES = 1_000_000
# Past so many states the newest is taken first. Its moves are the likeliest to be new too, so a game that is past the
# limit shows it after far fewer steps.
FEW_STATES = 10_000
# The memory of the target of one move, here and in the native module.
MOVE_BYTES = 16

SURE = Table.constant(0)


class Best:
    """What a step returns where a player chooses, and takes the option with the greatest mean.

    `options` has, for the name of each, the next state or the odds of that.
    """

    __module__ = "tirada"

    def __init__(self, options: Mapping[Any, Any]) -> None:
        self.options = dict(options)
        if not self.options:
            raise Error("there is nothing to choose from", "nothing-to-choose")


class Worst(Best):
    """The same for a player who takes the least mean: an opponent, or someone who keeps a score low."""

    __module__ = "tirada"


class Process(Generic[S]):
    """A game that goes from state to state until it ends. It is solved exactly, even where it can come back.

    `step` is called once for each state that can be reached. It returns the odds of the next state, or the next state
    itself, or `None` if the game is over. A `None` among those odds is an ending too. States are anything hashable, and
    there must be finitely many.

    >>> bet = Odds({1: 18, -1: 20})
    >>> ruin = Process(3, lambda chips: chips + bet if 0 < chips < 10 else None)
    >>> ruin.endings[10]
    Fraction(1296184599, 6513215599)

    Where a player chooses, `step` returns `Best` or `Worst`. A game is then worth what `worth` says of the state that
    it ends in, which without it must be a number, plus `each_step` for every step. Of equal options, the first under
    which the game still ends is taken, and all figures are those of that play.

    >>> def stake(chips):
    ...     bets = range(1, min(chips, 10 - chips) + 1)
    ...     return Best({size: chips + size * bet for size in bets}) if bets else None
    >>> bold = Process(3, stake, worth=lambda chips: chips == 10)
    >>> bold.strategy[5], bold.endings[10]
    (5, Fraction(621189, 2322199))

    Attributes:
        strategy: The name of the option to take in each state that has a choice.
        regret: How far the mean of that play can be from the best. It is 0 unless the game is large.
    """

    __module__ = "tirada"

    def __init__(
        self,
        start: S,
        step: Callable[[S], Odds[S] | S | Best | None],
        *,
        worth: Callable[[Any], Number] | None = None,
        each_step: Number = 0,
    ) -> None:
        search = _Search(start, step)
        self._states = search.states
        self.strategy: dict[S, Hashable] = {}
        self.regret = Fraction(0)
        if search.choices:
            self._choose(search, worth or (lambda state: state), each_step)
        self._chain = Chain(search.steps, search.targets, search.states) if search.steps[0] else None

    def _choose(self, search: "_Search", worth: Callable[[Any], Number], each_step: Number) -> None:
        """Leaves each state with the moves of its best option."""
        turns = [(True, [step] if step else []) for step in search.steps]
        for place, (choice, options) in search.choices.items():
            turns[place] = not isinstance(choice, Worst), options
        worths = [
            0 if step else exact(worth(state), f"the worth of the ending {state!r}")
            for state, step in zip(search.states, search.steps, strict=True)
        ]
        taken, regret = best_options(turns, search.targets, worths, exact(each_step, "each_step"), search.states)
        self.regret = fraction(regret)
        for place, option in taken:
            if place in search.choices:
                choice, options = search.choices[place]
                search.steps[place] = options[option]
                self.strategy[search.states[place]] = list(choice.options)[option]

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


class _Search:
    """Finds and numbers every state that can be reached.

    Attributes:
        steps: For each state, the odds of its moves and where they start in `targets`, or `None` if it is an ending.
        choices: For each state that has a choice, that and the same for each of its options.
        targets: The state that each move leads to.
    """

    def __init__(self, start: Any, step: Callable[[Any], Any]) -> None:
        self.states: list[Any] = []
        self.steps: list[tuple[Table, int] | None] = []
        self.choices: dict[int, tuple[Best, list[tuple[Table, int]]]] = {}
        self.targets: list[int] = []
        self._places: dict[Any, int] = {}
        self._waiting: deque[int] = deque()
        self._meter = meter = Meter()
        self._has_ending = False
        self._place(self._state(start))
        states, waiting = self.states, self._waiting
        while waiting:
            place = waiting.popleft() if len(states) < FEW_STATES else waiting.pop()
            state = states[place]
            after = None if state is None else step(state)
            if after is None:
                self._has_ending = True
            elif isinstance(after, Best):
                options = [self._step(state, option) for option in after.options.values()]
                self.choices[place], self.steps[place] = (after, options), options[0]
            else:
                self.steps[place] = self._step(state, after)
            if len(states) > MOST_STATES:
                raise self._refusal(f"the game has over {MOST_STATES:,} states", "too-many-outcomes")
            if meter.is_late:
                raise self._refusal(f"time ran out after {len(states):,} states", "time-limit", ", or allow longer")

    def _step(self, state: Any, after: Any) -> tuple[Table, int]:
        """Gives the moves their targets."""
        (table, moves), start, known = self._moves(state, after), len(self.targets), len(self.states)
        self.targets += [self._places.get(one) or self._place(one) for one in moves]
        self._meter.hold(table.__sizeof__() + MOVE_BYTES * len(moves) + ENTRY_BYTES * (len(self.states) - known))
        return table, start

    def _moves(self, state: Any, after: Any) -> tuple[Table, Sequence[Any]]:
        """The odds of what a step gave, and the state for each of their outcomes."""
        # An abstract class is slow to say that something is not its own.
        if Odds not in type(after).__mro__:
            return SURE, [self._state(after)]
        if after.bound is not None:
            raise Error(f"the step from {state!r} is an estimate; write the game in notation", "not-exact")
        return after._table, after._table.values() if after._names is None else after._listed()

    def _state(self, state: Any) -> Any:
        """In the form that it would have as an outcome."""
        if type(state) in (int, str) or (type(state) is tuple and {int, str, bool}.issuperset(map(type, state))):
            return state
        try:
            hash(state)
        except TypeError as error:
            advice = "for a state made of two rolls, return a.combine(b, lambda x, y: (x, y))"
            raise TypeError(f"a state is a number, a word or a tuple of those ({error}); {advice}") from None
        return offered(settled([state], Meter()))[0]

    def _place(self, state: Any) -> int:
        new = len(self.states)
        place = self._places.setdefault(state, new)
        if place == new:
            self.states.append(state)
            self.steps.append(None)
            self._waiting.append(place)
            if type(state) is not int or not -LARGEST <= state <= LARGEST:
                self._meter.kept(state, is_new=True)
        return place

    def _refusal(self, cause: str, code: str, otherwise: str = "") -> LimitError:
        fix = "put a cap on them" if self._has_ending else "no ending was found; return None when the game is over"
        return LimitError(f"{cause}, such as {self.states[-1]!r}: {fix}{otherwise}", code)
