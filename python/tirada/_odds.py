"""Outcomes with their exact chances."""

import math
import numbers
import operator
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from itertools import accumulate, product, starmap
from sys import getsizeof
from typing import Any, TypeVar

from . import _display, _tails
from ._arithmetic import Operation, negated, on_any, zero_like
from ._columns import list_or_mapping
from ._condition import Condition
from ._draws import source
from ._errors import Error, LimitError
from ._meter import ENTRY_BYTES, PLACE_BYTES, Meter
from ._native import Table
from ._numbers import Number, Ratio, estimate, exact, fraction, whole
from ._operators import Operators
from ._origin import Origin
from ._outcomes import LARGEST, YES_NO, Names, looked_for, numbered, offered, ranks, without_floats
from ._settings import settings

T = TypeVar("T")

# The most pairs of outcomes that a Python function is called for.
MOST_PAIRS = 10_000_000


class Odds(Operators, Mapping[T, Fraction]):
    """A mapping from each possible outcome to its chance. It never changes.

    It is made from outcomes with their weights, as in `Odds({"hit": 3, "miss": 1})`, or from the faces of a fair die,
    as in `Odds([0, 0, 1, 2])`. Outcomes are anything hashable. A face that is odds is rolled next.

    Each operand of an operator is a separate roll, so `d6 + d6` is two dice, as is `2 @ d6`. `<`, `<=`, `>` and `>=`
    give the odds of `True` and `False`, and `==` says whether two odds have the same chances.

    Attributes:
        bound: `None` if the odds are exact. Otherwise no chance, of any set of outcomes, is off by more than this.
    """

    __module__ = "tirada"
    bound: Fraction | None = None
    _table: Table
    _names: Names
    _origin = Origin()

    def __init__(self, outcomes: Mapping[T, Number] | Iterable[T]) -> None:
        if isinstance(outcomes, str):
            raise TypeError(f"for notation, use tirada.odds({outcomes!r}); for letters, Odds(list({outcomes!r}))")
        weighted = weighted_faces(outcomes)
        if _has_odds(faces := [face for face, _ in weighted]):
            # Only a list can hold odds, so its faces weigh alike.
            mixed = Odds(range(len(faces)))._mapped(faces, Meter())
            self._table, self._names, self.bound, self._origin = mixed._table, mixed._names, mixed.bound, mixed._origin
            return
        values, self._names = numbered(faces, Meter())
        self._table = Table(values, [exact(weight, "a weight") for _, weight in weighted])
        if isinstance(outcomes, Odds):
            self.bound, self._origin = outcomes.bound, outcomes._origin

    @staticmethod
    def _of(
        table: Table, names: Names = None, bound: Fraction | None = None, origin: Origin | None = None
    ) -> "Odds[Any]":
        odds: Odds[Any] = Odds.__new__(Odds)
        odds._table, odds._names, odds.bound = table, names, bound if bound is None else min(bound, Fraction(1))
        if origin:
            odds._origin = origin
        return odds

    def _sized(self, size: _tails.Size) -> "Odds[T]":
        """These new odds, with their size. Yes and no are at most 1, and a table with both has every outcome."""
        if size is not None and self._names is YES_NO:
            size = None if len(self) == 2 else 1.0
        if size != self._origin.size:
            self._origin = self._origin._replace(size=size)
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return _restored, (self._table.values(), self._table.ways(), self._names, self.bound, self._origin.stored())

    def __copy__(self) -> "Odds[T]":
        return self

    def __deepcopy__(self, memo: object) -> "Odds[T]":
        return self

    # The mapping

    def _stored(self) -> list[Any]:
        values = self._table.values()
        return values if self._names is None else list(map(self._names.__getitem__, values))

    def _listed(self) -> Sequence[Any]:
        return self._stored() if self._has_numbers else offered(self._stored())

    @cached_property
    def _outcomes(self) -> Sequence[Any]:
        """As a user's code gets them."""
        return self._listed()

    @cached_property
    def _exact(self) -> Sequence[Any]:
        """The outcomes as they are compared and calculated with."""
        return self._outcomes if self._has_numbers else without_floats(self._stored())

    @cached_property
    def _values(self) -> dict[Any, int]:
        return dict(zip(self._exact, self._table.values(), strict=True))

    def __len__(self) -> int:
        return len(self._table)

    def __iter__(self) -> Iterator[T]:
        return iter(self._outcomes)

    def __contains__(self, outcome: object) -> bool:
        return looked_for(outcome) in self._values

    def __getitem__(self, outcome: T) -> Fraction:
        value = self._values[looked_for(outcome)]
        return self._chance(self._table.chance(value, value))

    def __eq__(self, other: object) -> bool:
        if isinstance(other, numbers.Number | str):
            raise TypeError(
                f"== compares whole odds; write .chance(exactly={other!r}), or .map(lambda x: x == {other!r})"
            )
        if isinstance(other, Odds) and self._names is None and other._names is None:
            return self._table == other._table
        if not isinstance(other, Mapping):
            return NotImplemented
        return len(self) == len(other) and all(self.get(outcome) == chance for outcome, chance in other.items())

    def __bool__(self) -> bool:
        if self._names == YES_NO:
            raise TypeError("odds are neither true nor false; ask for .chance(), or use .combine(other, max)")
        return True

    def floats(self) -> dict[T, float]:
        """Each outcome with the float nearest to its chance, for pandas, matplotlib and the like."""
        return dict(zip(self._outcomes, self._table.decimals(), strict=True))

    # Figures

    def _chance(self, ratio: Ratio) -> Fraction:
        return fraction(ratio) if self.bound is None else estimate(ratio, self.bound)

    @property
    def _has_numbers(self) -> bool:
        """Whether the table's own numbers are the outcomes, as they also are for `False` and `True`."""
        return self._names is None or self._names is YES_NO

    def _numbers(self) -> Sequence[Any]:
        for outcome in self._exact:
            if not isinstance(outcome, numbers.Number):
                raise Error(f"this needs numbers, and an outcome is {outcome!r}", "not-numbers")
        return self._exact

    def chance(
        self,
        test: Callable[[T], object] | None = None,
        /,
        *,
        exactly: T | None = None,
        at_least: Number | None = None,
        at_most: Number | None = None,
        more_than: Number | None = None,
        less_than: Number | None = None,
    ) -> Fraction:
        """The chance of an outcome that passes a function and meets all the conditions given.

        With none, it is the chance of `True`, or of 1 in a question of yes or no. An endless roll such as `d6!` gets
        its true chance of a condition where that is known, and otherwise an `Estimate`.
        """
        condition = Condition(test, exactly, at_least, at_most, more_than, less_than)
        if condition.is_empty:
            if not self._has_numbers or not set(self._outcomes) <= {0, 1}:
                raise TypeError("say the chance of what, as in .chance(at_least=10) or .chance(lambda x: x % 2 == 0)")
            condition = condition._replace(exactly=1)
        ends = condition.ends() if self._has_numbers else None
        if ends is None:
            return self._chance(self._table.relabelled(self._passes(condition)).chance(1, 1))
        true = self._origin.true_chance(*ends) if self.bound is not None else None
        return self._chance(self._table.chance(*ends)) if true is None else fraction(true)

    def _passes(self, condition: Condition) -> list[bool]:
        hand = looked_for(condition.exactly)
        if self._origin.is_of_hands and isinstance(hand, tuple) and hand not in self._exact:
            members = Counter(hand)
            for other in self._exact:
                if other[:1] and other[0] in members and Counter(other) == members:
                    raise Error(f"a hand is sorted, so write exactly={other!r}", "unsorted-hand")
        return condition.passes(self._outcomes, self._numbers() if condition.is_ordered else self._exact)

    def _moment(self, place: int, own: Callable[[], Fraction]) -> Fraction:
        """The mean at place 0, and the variance at 1."""
        true = (self._origin.mean, self._origin.variance)[place]
        if true is not None:
            return fraction(true)
        value = own()
        if self.bound is None:
            return value
        known = self._origin.errors and self._origin.errors[place]
        error = fraction(known) if known else _tails.errors(self)[place]
        if error is None:
            advice = "" if self._origin.question else "; if all of it is written in notation, that may find a bound"
            raise Error(
                f"no {('mean', 'variance')[place]} is known: a rare outcome could be huge{advice}", "unknown-mean"
            )
        return estimate((value.numerator, value.denominator), error)

    def _average(self, function: Callable[[Fraction], Fraction]) -> Fraction:
        return sum((function(Fraction(one)) * self[one] for one in self._numbers()), Fraction(0))

    @cached_property
    def mean(self) -> Fraction:
        """The average outcome. For an endless roll it is the true one where that is known, or else an `Estimate`."""
        if self._has_numbers:
            return self._moment(0, lambda: fraction(self._table.mean()))
        return self._moment(0, lambda: self._average(lambda x: x))

    @cached_property
    def variance(self) -> Fraction:
        """The mean squared distance from the mean."""
        if self._has_numbers:
            return self._moment(1, lambda: fraction(self._table.variance()))
        return self._moment(1, lambda: self._average(lambda x: x * x) - self._average(lambda x: x) ** 2)

    @property
    def deviation(self) -> float:
        """The standard deviation."""
        return math.sqrt(self.variance)

    def _outcome(self, value: int) -> Any:
        return value if self._names is None else offered([self._names[value]])[0]

    def quantile(self, share: Number) -> T:
        """The least outcome whose cumulative chance reaches `share`, which is from 0 to 1."""
        if not self._has_numbers:
            self._numbers()
        outcome: T = self._outcome(self._table.quantile(exact(share, "the share")))
        return outcome

    @property
    def median(self) -> T:
        """The least outcome whose cumulative chance reaches 1/2."""
        return self.quantile(Fraction(1, 2))

    @property
    def modes(self) -> list[T]:
        """The most likely outcomes."""
        return [self._outcome(value) for value in self._table.modes()]

    @property
    def notes(self) -> list[str]:
        """What a reader should know: that it is an estimate, or that its text may not say what was meant."""
        return [*_display.bound_note(self.bound), *self._origin.notes()]

    def sample(self, count: int = 1, *, seed: str | int | None = None) -> list[T]:
        """Some outcomes at random, each from a separate roll."""
        throws = source(seed, None)
        return [self._outcome(self._table.sample(throws)) for _ in range(whole(count, "count"))]

    # New odds

    def given(
        self,
        test: Callable[[T], object] | None = None,
        /,
        *,
        exactly: T | None = None,
        at_least: Number | None = None,
        at_most: Number | None = None,
        more_than: Number | None = None,
        less_than: Number | None = None,
    ) -> "Odds[T]":
        """The odds once it is known that the outcome passes a function and meets all the conditions given."""
        passes = self._passes(Condition(test, exactly, at_least, at_most, more_than, less_than))
        if self.bound is not None and not any(passes):
            raise LimitError("the condition is impossible, or too rare for this estimate to hold it", "too-rare")
        table = self._table.filtered(passes)
        # An error grows as the chances do, when they are divided by that of the condition.
        chance = fraction(self._table.relabelled(passes).chance(1, 1))
        origin = Origin(is_of_hands=self._origin.is_of_hands)
        odds = Odds._of(table, self._names, self.bound and self.bound / chance, origin)
        return odds._sized(_tails.given(self, chance))

    def reroll(self, outcomes: Callable[[T], object] | Iterable[T], *, once: bool = False) -> "Odds[T]":
        """Rolls again on some outcomes, or on those that pass a function, until another comes or only once."""
        if callable(outcomes):
            again = outcomes
        else:
            if isinstance(outcomes, str) or not isinstance(outcomes, Iterable):
                raise TypeError(f"give a list of outcomes, as in .reroll([{outcomes!r}]), or a function")
            listed = set(map(looked_for, outcomes))

            def again(outcome: T) -> bool:
                return looked_for(outcome) in listed

        if not once:
            return self.given(lambda outcome: not again(outcome))
        return self.map(lambda outcome: self if again(outcome) else outcome)

    def explode(self, *, at_least: int | None = None, depth: int | None = None) -> "Odds[int]":
        """Rolls again and adds on the highest face, or on any from `at_least` up, as `!` does in notation.

        With a `depth` there are that many extra rolls at most, and the odds are exact.
        """
        # That module builds on this one.
        from ._questions import odds

        point = "" if at_least is None else f">={operator.index(at_least)}"
        with settings(depth=depth):
            exploded = odds("d{die}!" + point, die=self)
        if depth is None or not _tails.are_whole(exploded):
            return exploded
        # The cut is the rule here, so the distance from the endless roll is no error.
        return Odds._of(exploded._table)

    def parts(self) -> "tuple[Odds[Any], ...]":
        """For outcomes that are tuples of one length, the odds of each place by itself."""
        lengths = {len(outcome) if isinstance(outcome, tuple) else None for outcome in self._exact}
        if len(lengths) > 1 or (length := lengths.pop()) is None:
            raise Error("this needs outcomes that are all tuples of one length", "not-a-tuple")
        columns = ([outcome[place] for outcome in self._stored()] for place in range(length))
        return tuple(self._mapped(column, Meter())._sized(self._origin.size) for column in columns)

    def map(self, function: Callable[[T], Any] | Mapping[T, Any]) -> "Odds[Any]":
        """The odds of what a function makes of the outcome. If it returns odds, those are rolled next.

        `d20.map(lambda attack: d8 + 3 if attack >= 12 else 0)` is the damage of an attack that may miss.
        A mapping replaces the outcomes that it has, and leaves the others.
        """
        if isinstance(function, Odds):
            raise TypeError("map takes a function or a dict; for a second roll, use .combine(other, function)")
        if isinstance(function, Mapping):
            replaced = {looked_for(outcome): result for outcome, result in function.items()}
            return self.map(lambda outcome: replaced.get(looked_for(outcome), outcome))
        meter = Meter()
        odds = self._mapped(meter.listed(map(function, self._outcomes)), meter)
        if self._origin.size is None:
            return odds
        return odds._sized(self._origin.size + 1 if function in _SIZE_KEEPING else math.inf)

    def _mapped(self, results: Sequence[Any], meter: Meter) -> "Odds[Any]":
        """From a result for each outcome."""
        if not _has_odds(results):
            values, names = numbered(results, meter)
            return Odds._of(self._table.relabelled(values), names, self.bound)
        rolls = {id(result): result for result in results if isinstance(result, Odds)}
        meter.hold(len(results) * ENTRY_BYTES)
        if all(roll._names is None for roll in rolls.values()) and all(
            type(result) is int and abs(result) <= LARGEST for result in results if id(result) not in rolls
        ):
            names = None
            tables = [result._table if id(result) in rolls else Table.constant(result) for result in results]
        else:
            meter.hold(sum(len(result) for result in results if id(result) in rolls) * 4 * PLACE_BYTES)
            parts = [result._stored() if id(result) in rolls else [result] for result in results]
            values, names = numbered([outcome for part in parts for outcome in part], meter)
            tables = [
                result._table.relabelled(values[start : start + len(result)])
                if id(result) in rolls
                else Table.constant(values[start])
                for result, start in zip(results, accumulate(map(len, parts), initial=0), strict=False)
            ]
        worst = max((roll.bound for roll in rolls.values() if roll.bound is not None), default=None)
        odds = Odds._of(self._table.chained(tables), names, _sum(self.bound, worst))
        return odds._sized(_tails.of_mixture(list(rolls.values()), odds))

    def combine(self, other: "Odds[Any]", function: Callable[[T, Any], Any]) -> "Odds[Any]":
        """The odds of a function of this outcome and that of a separate roll, as in `d20.combine(d20, max)`."""
        if not isinstance(other, Odds):
            raise TypeError(f"combine takes other odds and then a function, not {other!r}")
        odds = self._combined(other, function, product(self._outcomes, other._outcomes), Meter())
        if _tails.are_whole(self, other):
            return odds
        return odds._sized(_tails.of_operation(function, self, other))

    def _combined(
        self, other: "Odds[Any]", function: Operation, pairs: Iterable[tuple[Any, Any]], meter: Meter
    ) -> "Odds[Any]":
        if len(self) * len(other) > MOST_PAIRS:
            raise LimitError(f"the function would be called for over {MOST_PAIRS:,} pairs", "too-many-outcomes")
        results = meter.listed(starmap(function, pairs))
        is_chain = _has_odds(results)
        values, names = (list(range(len(results))), None) if is_chain else numbered(results, meter)
        odds = Odds._of(self._table.combined(other._table, values), names, _sum(self.bound, other.bound))
        return odds._mapped(results, meter) if is_chain else odds

    def _calculated(self, operation: Operation, other: "Odds[Any]", meter: Meter) -> "Odds[Any]":
        are_numbers = self._has_numbers and other._has_numbers
        function = operation if are_numbers else on_any(operation)
        odds = self._combined(other, function, product(self._exact, other._exact), meter)
        return odds._sized(_tails.of_operation(operation, self, other))

    def _operated(self, operation: Operation, other: object, is_reflected: bool = False) -> "Odds[Any]":
        if type(other) is int and self._names is None and operation in (operator.add, operator.sub):
            # This is most of the steps of a `Process`, so it is kept short.
            is_difference = operation is operator.sub
            shift = -other if is_difference and not is_reflected else other
            table = self._table.shifted(is_difference and is_reflected, shift) if abs(other) <= LARGEST else None
            if table is not None:
                size = self._origin.size
                return Odds._of(table, None, self.bound, None if size is None else Origin(size=size + abs(other)))
        second = other if isinstance(other, Odds) else Odds([looked_for(other)])
        left, right = (second, self) if is_reflected else (self, second)
        if not (left._has_numbers and right._has_numbers):
            return left._calculated(operation, right, Meter())
        bound, size = _sum(left.bound, right.bound), _tails.of_operation(operation, left, right)
        if operation in _KERNELS:
            return Odds._of(_KERNELS[operation](left._table, right._table), None, bound)._sized(size)
        if operation in (operator.lt, operator.le, operator.gt, operator.ge):
            # The chances that the left is higher, that they tie, and that it is lower.
            chances = [fraction(ratio) for ratio in left._table.versus(right._table)]
            return Odds._of(Table([operation(sign, 0) for sign in (1, 0, -1)], chances), YES_NO, bound)._sized(size)
        return left._calculated(operation, right, Meter())

    def _repeated(self, count: int) -> "Odds[Any]":
        count = whole(count, "the number of rolls")
        if self._has_numbers:
            return Odds._of(self._table.sum_of(count), None, self._bound_of(count))._sized(_tails.of_sum(self, count))
        # Tuples come after any 0 that is among them.
        total, clock = Odds([zero_like(self._exact[-1])]), Meter()
        for _ in range(count):
            total = total._calculated(operator.add, self, clock.afresh())
        return total

    def _bound_of(self, rolls: int) -> Fraction | None:
        return self.bound and self.bound * rolls

    def _kept(self, keep: Callable[[Table, int, int], Table], kept: int, of: int) -> "Odds[int]":
        if not self._has_numbers:
            raise Error("only whole numbers can be kept and added; .hands() takes any faces", "not-numbers")
        of = whole(of, "of")
        table = keep(self._table, whole(kept, "count"), of)
        return Odds._of(table, None, self._bound_of(of))._sized(_tails.of_sum(self, of))

    def highest(self, count: int = 1, *, of: int) -> "Odds[int]":
        """The sum of the highest `count` of some rolls: `d6.highest(3, of=4)` is `4d6kh3`."""
        return self._kept(Table.highest, count, of)

    def lowest(self, count: int = 1, *, of: int) -> "Odds[int]":
        """The sum of the lowest `count` of some rolls."""
        return self._kept(Table.lowest, count, of)

    def hands(self, count: int) -> "Odds[tuple[T, ...]]":
        """Everything that so many rolls can show together, each as a sorted tuple."""
        count, faces = whole(count, "count"), self._stored()
        places = ranks(faces)
        hands = self._table.relabelled(places).hands(count)
        odds = _of_hands(hands, count, dict(zip(places, faces, strict=True)), self._bound_of(count))
        return odds._sized(_tails.of_sum(self, count))

    # Display

    def svg(self, title: str | None = None) -> str:
        """A bar chart, as the text of an SVG file."""
        return _display.svg(self, title)

    def __repr__(self) -> str:
        return _display.brief(self)

    def __str__(self) -> str:
        return _display.text(self)

    def _repr_html_(self) -> str:
        return _display.html(self)


# None of these makes a number larger by more than 1.
_SIZE_KEEPING = (negated, abs, math.floor, math.ceil, round, int)

_KERNELS: dict[Any, Callable[[Table, Table], Table]] = {
    operator.add: Table.plus,
    operator.sub: Table.minus,
    operator.mul: Table.times,
}


def weighted_faces(faces: Mapping[T, Any] | Iterable[T]) -> list[tuple[T, Any]]:
    if not isinstance(faces, Iterable) or hasattr(faces, "columns"):
        raise TypeError("give a list, such as range(1, 7), or a mapping to how often each comes")
    faces = list_or_mapping(faces)
    return list(faces.items()) if isinstance(faces, Mapping) else [(face, 1) for face in faces]


def _sum(first: Fraction | None, second: Fraction | None) -> Fraction | None:
    """The errors of separate rolls add up at most."""
    return first if second is None else second if first is None else first + second


def _restored(values: list[int], ways: list[int], names: Names, bound: Fraction | None, origin: Origin) -> Odds[Any]:
    return Odds._of(Table(values, ways), YES_NO if names == YES_NO else names, bound, origin)


def _has_odds(results: Sequence[Any]) -> bool:
    return any(issubclass(kind, Odds) for kind in set(map(type, results)))


def _of_hands(hands: tuple[bytes, Table], count: int, faces: dict[int, Any], bound: Fraction | None) -> Odds[Any]:
    places, table = hands
    meter = Meter()
    meter.hold(len(places) + getsizeof(table) + len(table) * (getsizeof(()) + 8 * count + PLACE_BYTES))
    members = map(faces.__getitem__, memoryview(places).cast("I"))
    names = meter.copied(zip(*[members] * count, strict=True)) if count else [()]
    return Odds._of(table, names, bound, Origin(is_of_hands=True))


def combine(function: Callable[..., Any], /, *rolls: Odds[Any]) -> Odds[Any]:
    """The odds of a function of several separate rolls, which gets one argument for each."""
    if not callable(function) or not all(isinstance(roll, Odds) for roll in rolls):
        raise TypeError("combine takes a function and then odds, as in combine(max, d4, d6, d8)")
    if math.prod(map(len, rolls)) > MOST_PAIRS:
        raise LimitError(f"the function would be called over {MOST_PAIRS:,} times", "too-many-outcomes")
    together: Odds[Any] = Odds([()])
    for roll in rolls[:-1]:
        together = together.combine(roll, lambda earlier, outcome: (*earlier, outcome))
    if not rolls:
        return together.map(lambda _: function())
    return together.combine(rolls[-1], lambda earlier, outcome: function(*earlier, outcome))


def deal(pack: Mapping[T, int] | Iterable[T], count: int) -> Odds[tuple[T, ...]]:
    """The odds of each hand of `count` cards, drawn without replacement.

    The pack is its cards, or a mapping from each card to its copies. A hand is a sorted tuple. Notation is far quicker
    where the hands are many.
    """
    stacks, count = weighted_faces(pack), whole(count, "count")
    values, names = numbered([card for card, _ in stacks], Meter())
    copies: Counter[int] = Counter()
    for value, (_, number) in zip(values, stacks, strict=True):
        copies[value] += whole(number, "the number of copies")
    cards = [value if names is None else names[value] for value in copies]
    places = ranks(cards)
    hands = Table.dealt(places, [whole(number, "the number of copies") for number in copies.values()], count)
    return _of_hands(hands, count, dict(zip(places, cards, strict=True)), None)
