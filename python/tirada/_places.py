"""People put into places: things, the slots of a knockout, and the fixtures of a league."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import Generic, TypeVar

from . import _native
from ._columns import aligned, filled, is_free, listed
from ._draws import source
from ._errors import Error
from ._numbers import exact, fraction, whole
from ._people import Column, People

T = TypeVar("T")
Thing = TypeVar("Thing")


class Assignment(Generic[T, Thing]):
    """Each person gets one thing: a topic, a chore, a seat or a named team.

    Args:
        people: All different.
        things: A list, and the numbers of people that they get differ by at most one. Or a mapping from each to its
            places, and none gets more people than those.
        never: Pairs of a person and a thing that are ruled out.
        earlier: Earlier draws, each a mapping from people to things. Nobody gets the same again. People who have
            left are skipped with a warning, and things that are gone are skipped.
        apart: Groups of whom no two get the same thing.
        together: Groups that each get one thing.
    """

    __module__ = "tirada"

    def __init__(
        self,
        people: Iterable[T],
        things: Mapping[Thing, int] | Iterable[Thing],
        *,
        never: Iterable[tuple[T, Thing]] = (),
        earlier: Iterable[Mapping[T, Thing]] = (),
        apart: Iterable[Iterable[T]] = (),
        together: Iterable[Iterable[T]] = (),
    ) -> None:
        self._people = People(people)
        self._things: list[Thing] = list(
            filled(listed(list(things) if isinstance(things, Mapping) else things, "things"), "things")
        )
        numbers = {thing: number for number, thing in enumerate(self._things)}
        if len(numbers) < len(self._things):
            raise Error("a thing is listed twice; for more people to get one, give it more places", "repeated-thing")
        pairs = list(never.items() if isinstance(never, Mapping) else never)
        if unknown := [thing for _, thing in pairs if thing not in numbers]:
            raise Error(f"{unknown[0]!r} is not among the things", "no-such-thing")
        barred = [(self._people.place(person), numbers[thing]) for person, thing in pairs]
        barred += self._repeats(earlier, numbers)
        places = [whole(count, "places") for count in things.values()] if isinstance(things, Mapping) else None
        joined, parted = self._people.groups(together, "together"), self._people.groups(apart, "apart")
        names = [str(thing) for thing in self._things]
        self._rules = _native.Assignment(self._people.names, names, places, barred, joined, parted)

    def _repeats(self, earlier: Iterable[Mapping[T, Thing]], numbers: dict[Thing, int]) -> list[tuple[int, int]]:
        draws = list(earlier)
        if not all(isinstance(draw, Mapping) for draw in draws):
            raise TypeError("earlier takes a list of draws, as in earlier=[last_week]")
        if any(draw and numbers.keys().isdisjoint(draw.values()) for draw in draws):
            raise Error("an earlier draw has none of the things that are given now", "in-doubt")
        self._people.warn_of_leavers(person for draw in draws for person in draw)
        found = [(self._people.find(person), numbers.get(thing)) for draw in draws for person, thing in draw.items()]
        return [(person, thing) for person, thing in found if person is not None and thing is not None]

    def draw(self, *, seed: str | int | None = None) -> dict[T, Thing]:
        """Each person's thing. With a seed it repeats within one release."""
        given = (self._things[number] for number in self._rules.draw(source(seed, None)))
        return dict(zip(self._people.all, given, strict=True))

    def count(self) -> int:
        """The number of arrangements that keep the rules."""
        return self._rules.odds(0)[0]

    def chances(self, person: T) -> dict[Thing, Fraction]:
        """The chance of each thing that a person can get."""
        chances = zip(self._things, self._rules.odds(self._people.place(person))[1], strict=True)
        return {thing: fraction(chance) for thing, chance in chances if chance[0]}


class Bracket(Generic[T]):
    """A knockout of the next power of two, with byes for the best ranked.

    Args:
        people: All different.
        ranks: A number for each person, the lowest for the first seed. Equals go by lot, and `None` comes last.
        groups: A value for each person, such as a club. Those with the same one do not meet in the first round.
        apart: Groups of whom no two meet in it.
    """

    __module__ = "tirada"

    def __init__(
        self,
        people: Iterable[T],
        *,
        ranks: Column[T] | None = None,
        groups: Column[T] | None = None,
        apart: Iterable[Iterable[T]] = (),
    ) -> None:
        self._people = People(people)
        cells = [None] * len(self._people.all) if ranks is None else aligned(ranks, self._people.all, "ranks")
        numbers = [None if is_free(rank) else exact(rank, "a rank") for rank in cells]
        parted = [*self._people.sharing(groups, "groups"), *self._people.groups(apart, "apart")]
        self._rules = _native.Bracket(self._people.names, numbers, parted)

    def draw(self, *, seed: str | int | None = None) -> list[tuple[T, T | None]]:
        """The first round from the top of the sheet, with `None` for a bye. A seed repeats within one release."""
        people = self._people.all
        return [(people[a], None if b is None else people[b]) for a, b in self._rules.draw(source(seed, None))]

    def count(self) -> int:
        """The number of sheets that keep the rules."""
        return self._rules.odds(0)[0]

    def chances(self, person: T) -> dict[T, Fraction]:
        """The chance of each opponent that a person can have in the first round. The rest is that of a bye."""
        chances = zip(self._people.all, self._rules.odds(self._people.place(person))[1], strict=True)
        return {other: fraction(chance) for other, chance in chances if chance[0]}


def league(people: Iterable[T], *, twice: bool = False, seed: str | int | None = None) -> list[list[tuple[T, T]]]:
    """The matches of each round, home first, in which everyone meets everyone. `twice` adds the return games."""
    everyone = People(people).all
    rounds = _native.league(len(everyone), bool(twice), source(seed, None))
    return [[(everyone[home], everyone[away]) for home, away in matches] for matches in rounds]
