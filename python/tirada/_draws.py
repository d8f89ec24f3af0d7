"""Winners and orders, by computer or from real throws."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import KW_ONLY, dataclass
from fractions import Fraction
from typing import Any, Generic, TypeVar

from . import _native
from ._columns import aligned, filled, is_free, list_or_mapping, listed
from ._errors import Error
from ._numbers import Number, as_printed, exact, fraction, whole

T = TypeVar("T")

Options = Mapping[T, Number] | Iterable[T]
# So many equal entries, or a weight for each.
Tickets = int | list[int | Fraction]

FLIPS = {"H": 1, "T": 2}


@dataclass(frozen=True)
class Throws:
    """What a real coin or die showed, to draw with.

    Attributes:
        faces: A coin's flips, such as `"HTTH"`, or a die's faces from 1.
        sides: The sides of the die.
        bent: Reads flips in pairs, which is fair with any coin.
        optimal: Uses Knuth and Yao's method, which needs the fewest throws, in place of the rule.
    """

    faces: str | Sequence[int]
    _: KW_ONLY
    sides: int = 2
    bent: bool = False
    optimal: bool = False


@dataclass(frozen=True)
class Pick(Generic[T]):
    """Those who won and those who stand by, each in the order drawn."""

    winners: list[T]
    reserves: list[T]


def source(seed: str | int | None, throws: Throws | None) -> _native.Throws:
    if throws is None:
        if not isinstance(seed, str | int | None):
            raise TypeError(f"a seed is text or a whole number, not {seed!r}")
        return _native.Throws(None if seed is None else str(seed))
    if not isinstance(throws, Throws):
        raise TypeError(f"write throws=tirada.Throws({throws!r}), with sides=6 or the like for a die")
    if seed is not None:
        raise TypeError("a draw takes a seed or throws, and not both")
    if throws.sides != 2 and (throws.bent or isinstance(throws.faces, str)):
        raise TypeError("only a coin can be bent or show letters; a die's faces are a list of numbers")
    if isinstance(throws.faces, str):
        letters = throws.faces.upper().replace(",", " ").split()
        if wrong := set("".join(letters)) - set(FLIPS):
            raise Error(f"{min(wrong)!r} is neither H nor T", "no-such-flip", throws.faces)
        faces = [FLIPS[letter] for letter in "".join(letters)]
    else:
        faces = [whole(face, "a face", least=1) for face in throws.faces]
    return _native.Throws.recorded(faces, whole(throws.sides, "sides"), throws.bent)


def weighted(options: Options[T], weights: Iterable[Number] | None) -> tuple[Sequence[T], Tickets]:
    if weights is None:
        options = list_or_mapping(options)
    if isinstance(options, Mapping):
        if weights is not None:
            raise TypeError("a mapping's values are its weights already")
        weights = options.values()
    entries = filled(listed(options))
    if weights is None:
        return entries, len(entries)
    pairs = zip(entries, aligned(weights, entries, "weights"), strict=True)
    # Whole weights are spared the wording of an error, since there may be a million of them.
    return entries, [one if type(one) is int else as_printed(one, f"the weight of {entry!r}") for entry, one in pairs]


def _merged(entries: Sequence[T], tickets: Tickets) -> tuple[Sequence[T], Tickets]:
    """Equal options become one, in the place of the first and with the tickets of all, so that nobody wins twice."""
    # What cannot be hashed is taken to be all different.
    with suppress(TypeError):
        if not isinstance(entries, range) and len(set(entries)) < len(entries):
            each = [1] * tickets if isinstance(tickets, int) else tickets
            if min(each) >= 0:
                totals: dict[T, int | Fraction] = {}
                for entry, count in zip(entries, each, strict=True):
                    totals[entry] = totals.get(entry, 0) + count
                return list(totals), list(totals.values())
    return entries, tickets


def _split(entries: Sequence[T], order: list[int], winners: int) -> Pick[T]:
    drawn = [entries[place] for place in order]
    return Pick(drawn[:winners], drawn[winners:])


def pick(
    options: Options[T],
    winners: int = 1,
    *,
    reserves: int = 0,
    weights: Iterable[Number] | None = None,
    seed: str | int | None = None,
    throws: Throws | None = None,
) -> Pick[T]:
    """Draws winners, and then reserves. Each option gets exactly its chance, and none is drawn twice.

    The options are a list, or a mapping from each to its tickets. One that is listed twice has two tickets.
    The draw comes from the system's generator, unless it has a `seed` or real `throws`. Those give the same result as
    on the command line, and in every release.
    """
    entries, tickets = _merged(*weighted(options, weights))
    count = whole(winners, "winners", least=1) + whole(reserves, "reserves")
    return _split(entries, _native.draw(tickets, count, source(seed, throws), bool(throws and throws.optimal)), winners)


def pick_per(
    options: Options[T],
    groups: Mapping[T, Any] | Iterable[Any],
    winners: int = 1,
    *,
    reserves: int = 0,
    weights: Iterable[Number] | None = None,
    seed: str | int | None = None,
) -> dict[Any, Pick[T]]:
    """As `pick`, in each group. `groups` has a value for each option, and texts match in any case or accents."""
    entries, tickets = weighted(options, weights)
    cells = aligned(groups, entries, "groups")
    members: dict[Any, list[int]] = {}
    for place, cell in enumerate(cells):
        if is_free(cell):
            raise Error(f"{entries[place]!r} has no group; give one, or leave them out", "missing-group")
        members.setdefault(_native.folded(cell) if isinstance(cell, str) else cell, []).append(place)
    count = whole(winners, "winners", least=1) + whole(reserves, "reserves")
    coin, drawn = source(seed, None), {}
    for places in members.values():
        shares = len(places) if isinstance(tickets, int) else [tickets[place] for place in places]
        own, shares = _merged([entries[place] for place in places], shares)
        if len(own) < count:
            raise Error(f"the group {cells[places[0]]!r} has {len(own)}, and {count} are wanted", "group-too-small")
        drawn[cells[places[0]]] = _split(own, _native.draw(shares, count, coin, False), winners)
    return drawn


def shuffle(
    options: Options[T],
    *,
    weights: Iterable[Number] | None = None,
    tiers: Mapping[T, Number | None] | Iterable[Number | None] | None = None,
    highest_first: bool = False,
    seed: str | int | None = None,
    throws: Throws | None = None,
) -> list[T]:
    """A new list with the options in a random order, drawn as by `pick`. One of weight 0 is left out.

    With a number for each in `tiers`, lower numbers go first, or with `highest_first` higher ones, by lot within each
    tier. `None` comes last.
    """
    entries, tickets = weighted(options, weights)
    order = _native.draw(tickets, None, source(seed, throws), bool(throws and throws.optimal))
    if tiers is not None:
        numbers = {
            place: exact(tier, "a tier")
            for place, tier in enumerate(aligned(tiers, entries, "tiers"))
            if not is_free(tier)
        }
        ranked = sorted((place for place in order if place in numbers), key=numbers.__getitem__, reverse=highest_first)
        order = ranked + [place for place in order if place not in numbers]
    return [entries[place] for place in order]


def chances_of_winning(
    options: Options[T], winners: int = 1, *, weights: Iterable[Number] | None = None
) -> dict[T, Fraction]:
    """Each option's exact chance of being among the winners of `pick`."""
    entries, tickets = _merged(*weighted(options, weights))
    chances = _native.chances_of_winning(tickets, whole(winners, "winners", least=1))
    return dict(zip(entries, map(fraction, chances), strict=True))


def flip(times: int = 1, *, seed: str | int | None = None) -> str:
    """Flips a fair coin, and gives an H or a T for each flip."""
    coin = source(seed, None)
    return "".join("HT"[coin.throw() - 1] for _ in range(whole(times, "times")))


def rfc3797(
    options: Iterable[T], winners: int = 1, *, sources: Iterable[str | int | Iterable[int]], reserves: int = 0
) -> Pick[T]:
    """The selection of RFC 3797. Each source is some published numbers, as a list or with spaces between them."""
    if isinstance(options, Mapping):
        raise TypeError("RFC 3797 has no tickets; give a list, with each entry as often as it is to count")
    entries = filled(listed(options))
    texts = [str(one) if isinstance(one, str | int) else " ".join(map(str, one)) for one in listed(sources, "sources")]
    count = whole(winners, "winners", least=1) + whole(reserves, "reserves")
    return _split(entries, _native.rfc3797(texts, len(entries), count), winners)
