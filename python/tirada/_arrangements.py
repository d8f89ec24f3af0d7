"""Draws with rules. Every arrangement that keeps the rules is equally likely."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import Generic, Literal, TypeVar

from . import _native
from ._columns import aligned
from ._draws import Throws, shuffle, source
from ._errors import Error
from ._numbers import Number, exact, fraction, whole
from ._people import Column, People

T = TypeVar("T")


class Santa(Generic[T]):
    """A Secret Santa: everyone gives one gift and gets one, and nobody gives to themselves.

    Args:
        people: All different.
        households: A value for each person. Those with the same one, in any case or accents, do not give to each
            other, and `None` is free. For lists of those who live together, use `apart`.
        apart: Groups whose members do not give to each other.
        never: Pairs of a giver and a receiver that are ruled out. In a mapping, such as last year's draw, those
            who have left are skipped with a warning.
        swaps: Whether two people may give to each other.
        circle: Whether the gifts must go round one circle, through everybody.
    """

    __module__ = "tirada"

    def __init__(
        self,
        people: Iterable[T],
        *,
        households: Column[T] | None = None,
        apart: Iterable[Iterable[T]] = (),
        never: Mapping[T, T] | Iterable[tuple[T, T]] = (),
        swaps: bool = True,
        circle: bool = False,
    ) -> None:
        self._people = People(people)
        homes = self._people.sharing(households, "households")
        pairs = self._people.groups(self._people.staying(never) if isinstance(never, Mapping) else never, "never")
        if any(len(pair) != 2 for pair in pairs):
            raise TypeError("never takes pairs of a giver and a receiver")
        groups = [*homes, *self._people.groups(apart, "apart")]
        self._rules = _native.Santa(self._people.names, groups, [(a, b) for a, b in pairs], bool(swaps), bool(circle))

    def draw(self, *, seed: str | int | None = None) -> dict[T, T]:
        """Each giver's receiver. With a seed it repeats within one release, for anyone who knows the seed."""
        people = self._people.all
        return dict(zip(people, (people[place] for place in self._rules.draw(source(seed, None))), strict=True))

    @property
    def notes(self) -> list[str]:
        """What keeps the draw from being secret. It depends on the rules alone, so it tells no pair that was drawn."""
        forced, knowing = self._rules.leaks()
        notes = []
        if forced:
            # Naming more of them could name the receiver of the first.
            others = f" and {len(forced) - 1} more" if len(forced) > 1 else ""
            notes.append(f"The rules leave one receiver for {self._people.names[forced[0]]}{others}: it is no secret.")
        if knowing:
            who = "Everyone" if len(knowing) == len(self._people.all) else f"{len(knowing)} of the people"
            notes.append(f"{who} can work out every pair from the rules and their own receiver.")
        return notes

    def count(self) -> int:
        """The number of assignments that keep the rules."""
        return self._rules.count()

    def chances(self, giver: T) -> dict[T, Fraction]:
        """The chance of each receiver that a giver can get."""
        chances = zip(self._people.all, self._rules.chances(self._people.place(giver)), strict=True)
        return {receiver: fraction(chance) for receiver, chance in chances if chance[0]}


class Teams(Generic[T]):
    """Teams whose sizes differ by at most one, the larger first. Give one of `count`, `size` and `min_size`.

    Args:
        people: All different.
        count: The number of teams.
        size: Makes the fewest teams that hold at most this many each.
        min_size: Makes the most teams that hold at least this many each.
        spread: Columns, each with a value for each person. The numbers of any value in two teams differ by at most one.
        apart: Groups of whom no two share a team.
        together: Groups that each share a team.
        not_with: The teams of earlier draws, of whom no two share a team again. Those who have left are skipped with
            a warning.
        balance: A number for each person, whose sums in any two teams are as close as can be, or within `within`.
        within: A number, or `"bands"` where that is too tight: the people are ranked by `balance` and cut into bands
            of one for each team, and no two of a band share a team.

    Attributes:
        least_difference: That of the closest teams, if `balance` came with no `within`.
    """

    __module__ = "tirada"

    def __init__(
        self,
        people: Iterable[T],
        count: int | None = None,
        *,
        size: int | None = None,
        min_size: int | None = None,
        spread: Iterable[Column[T]] = (),
        apart: Iterable[Iterable[T]] = (),
        together: Iterable[Iterable[T]] = (),
        not_with: Iterable[Iterable[T]] = (),
        balance: Column[T] | None = None,
        within: Number | Literal["bands"] | None = None,
    ) -> None:
        self._people = People(people)
        self._count = _team_count(len(self._people.all), count, size, min_size)
        if balance is None and within is not None:
            raise TypeError("within goes with balance")
        columns = list(spread)
        if any(isinstance(column, str) or not isinstance(column, Iterable) for column in columns):
            raise TypeError("spread takes a list of columns, as in spread=[sexes]")
        numbers = [] if balance is None else aligned(balance, self._people.all, "numbers to balance")
        values = [exact(one, "a value to balance") for one in numbers]
        by_bands = isinstance(within, str) and within == "bands"
        sums = None if within is None else (values, None if by_bands else exact(within, "within"))
        kinds = [self._people.kinds(column, "columns to spread") for column in columns]
        joined, parted = self._people.groups(together, "together"), self._people.groups(apart, "apart")
        parted += self._people.still_here(not_with)
        self._has_rules = bool(kinds or values or joined or parted)
        self._rules = _native.Teams(self._people.names, self._count, kinds, sums, joined, parted)
        self.least_difference: Fraction | None = None
        if values and within is None:
            self._rules, least = self._rules.closest(values)
            self.least_difference = fraction(least)

    def draw(self, *, seed: str | int | None = None, throws: Throws | None = None) -> list[list[T]]:
        """The members of each team. With rules, it takes no real throws, and a seed repeats within one release."""
        people = self._people.all
        if not self._has_rules:
            order = shuffle(people, seed=seed, throws=throws)
            return [order[team :: self._count] for team in range(self._count)]
        if throws is not None:
            raise Error("a draw with rules takes no real throws", "throws-with-rules")
        return [[people[place] for place in team] for team in self._rules.draw(source(seed, None))]

    def count(self) -> int:
        """The number of ways in which it can come out: who is with whom, whatever the order of the teams."""
        return self._rules.count()


def _team_count(people: int, count: int | None, size: int | None, min_size: int | None) -> int:
    asked = {"count": count, "size": size, "min_size": min_size}
    given = [(name, number) for name, number in asked.items() if number is not None]
    if len(given) != 1:
        raise TypeError("give one of count, size and min_size")
    [(name, number)] = given
    teams = _native.team_count(people, name, whole(number, name, least=1))
    if teams is None:
        raise Error(f"{people} people are too few for those teams", "too-many-teams")
    return teams


class Turns(Generic[T]):
    """Calls on everyone once before anyone twice.

    Attributes:
        called: The round and the person of each turn so far. Keep it, and pass it back in to go on another day.
    """

    __module__ = "tirada"

    def __init__(self, people: Iterable[T], called: Iterable[tuple[int, T]] = ()) -> None:
        self._people = People(people)
        self.called = [(whole(number, "a round", least=1), person) for number, person in called]

    @property
    def round(self) -> int:
        """The number of the latest round, from 1."""
        return max((number for number, _ in self.called), default=1)

    @property
    def left(self) -> list[T]:
        """Those who have not had a turn in this round."""
        latest = self.round
        done = {person for number, person in self.called if number == latest}
        return [person for person in self._people.all if person not in done]

    def next(self, *, absent: Iterable[T] = (), seed: str | int | None = None) -> T:
        """Draws among those who are left and not absent.

        If there are none, a new round starts, and not with whoever had the last turn unless nobody else is there.
        """
        if isinstance(absent, str):
            raise TypeError(f"absent takes a list, as in absent=[{absent!r}]")
        people, latest = self._people, self.round
        called = [people.find(person) for number, person in self.called if number == latest]
        away = [people.place(person) for person in absent]
        place, opens_round = _native.next_turn(len(people.all), called, away, source(seed, None))
        person: T = people.all[place]
        self.called.append((latest + opens_round, person))
        return person
