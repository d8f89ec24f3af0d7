"""The people of a draw with rules, and whom each rule names."""

import copy
import warnings
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import Any, Generic, TypeVar

from . import _native
from ._columns import aligned, filled, is_free, listed
from ._errors import Error

T = TypeVar("T")

# A value for each person: a mapping, or a list in the order of the people.
Column = Mapping[T, Any] | Iterable[Any]


class People(Generic[T]):
    """Finds the place of whoever a rule names."""

    def __init__(self, people: Iterable[T]) -> None:
        self.all = copy.copy(filled(listed(people, "people"), "people"))
        self.names = [str(person) for person in self.all]
        self._places: dict[T, int] = {}
        for place, person in enumerate(self.all):
            if self._places.setdefault(person, place) != place:
                raise Error(f"{person!r} is listed twice; tell the two apart", "repeated-person")

    def find(self, person: T) -> int | None:
        return self._places.get(person)

    def place(self, person: T) -> int:
        if person not in self._places:
            nearest = "".join(f"; the nearest is {name!r}" for name in get_close_matches(str(person), self.names, 1))
            raise Error(f"{person!r} is not among the people{nearest}", "no-such-person")
        return self._places[person]

    def groups(self, groups: Iterable[Iterable[T]], what: str) -> list[list[int]]:
        found = list(groups)
        if any(isinstance(group, str) or not isinstance(group, Iterable) for group in found):
            raise TypeError(f'{what} takes a list of groups, as in {what}=[("Ana", "Luis")]')
        return [[self.place(person) for person in group] for group in found]

    def staying(self, pairs: Mapping[T, T]) -> list[tuple[T, T]]:
        """The pairs of an earlier draw in which nobody has left."""
        if any(isinstance(receiver, list | set) for receiver in pairs.values()):
            raise TypeError('for several receivers, give pairs, as in never=[("Ana", "Bea"), ("Ana", "Cruz")]')
        self.warn_of_leavers(one for pair in pairs.items() for one in pair)
        return [pair for pair in pairs.items() if all(one in self._places for one in pair)]

    def still_here(self, teams: Iterable[Iterable[T]]) -> list[list[int]]:
        """The teams of earlier draws, without those who have left."""
        found = list(teams)
        if any(isinstance(team, str) or not isinstance(team, Iterable) for team in found):
            raise TypeError("not_with takes a list of earlier teams, as in not_with=[*monday, *tuesday]")
        members = [list(team) for team in found]
        self.warn_of_leavers(one for team in members for one in team)
        return [[self._places[one] for one in team if one in self._places] for team in members]

    def kinds(self, column: Column[T], what: str) -> list[int | None]:
        """A number for each value. `None`, an empty text and pandas' NaN are free."""
        numbers: dict[Any, int] = {}
        values = [
            _native.folded(value) if isinstance(value, str) else value for value in aligned(column, self.all, what)
        ]
        return [None if is_free(value) else numbers.setdefault(value, len(numbers)) for value in values]

    def sharing(self, column: Column[T] | None, what: str) -> list[list[int]]:
        """The people who have each value of a column, if there is one."""
        sets: dict[int, list[int]] = {}
        for place, kind in enumerate([] if column is None else self.kinds(column, what)):
            if kind is not None:
                sets.setdefault(kind, []).append(place)
        return list(sets.values())

    def warn_of_leavers(self, named: Iterable[T]) -> None:
        """For the people of an earlier draw."""
        if gone := list(dict.fromkeys(one for one in named if one not in self._places)):
            warnings.warn(f"not among the people, so their pairs are skipped: {gone}", stacklevel=4)
