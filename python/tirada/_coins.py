"""What a fair draw costs with a real coin or die, and what the usual shortcuts give instead."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, get_args

from . import _native
from ._draws import Options, T, weighted
from ._errors import Error
from ._numbers import Number, Ratio, estimate, fraction, whole
from ._odds import Odds

Shortcut = Literal["ladder", "bracket", "leftovers", "count"]


@dataclass(frozen=True)
class Round:
    """A fixed number of throws, repeated until its combination belongs to an option.

    Attributes:
        throws: The throws in one round.
        combinations: The ways in which they can fall.
        per_option: The combinations of each option, or with weights of each ticket in lowest whole terms.
        leftover: The combinations that mean "throw again".
        repeat: The chance of that.
        expected_throws: The average number of throws in all.
    """

    throws: int
    combinations: int
    per_option: int
    leftover: int
    repeat: Fraction
    expected_throws: Fraction


@dataclass(frozen=True)
class Plan:
    """Three ways to draw one option.

    Attributes:
        rule: The shortest round that gives every option a combination. `pick` takes this one.
        best_round: The round that is cheapest on average.
        optimal: The average throws of Knuth and Yao's method, which none can beat. If its fraction is too long to
            work out, it is an `Estimate`.
    """

    rule: Round
    best_round: Round
    optimal: Fraction


def _round(fields: tuple[int, int, int, int, Ratio, Ratio]) -> Round:
    return Round(*fields[:4], fraction(fields[4]), fraction(fields[5]))


def plan(options: int | Options[T], *, weights: Iterable[Number] | None = None, sides: int = 2) -> Plan:
    """How to draw one of so many options, or of a list of them, with a coin or a die of some sides.

    >>> plan(5).rule.expected_throws
    Fraction(24, 5)
    """
    if isinstance(options, int):
        tickets = weighted(range(whole(options, "options", least=1)), weights)[1]
    else:
        tickets = weighted(options, weights)[1]
    rule, best, least, most = _native.plan(tickets, whole(sides, "sides"))
    optimal = fraction(least) if least == most else estimate(least, fraction(most) - fraction(least))
    return Plan(_round(rule), _round(best), optimal)


def shortcut(name: Shortcut, options: int) -> Odds[int]:
    """The chance that each of so many options, numbered from 1, really gets from a tempting way to use a coin.

    >>> shortcut("ladder", 3)[3]
    Fraction(1, 2)
    """
    if name not in get_args(Shortcut):
        raise Error(f"the shortcuts are {', '.join(get_args(Shortcut))}, and not {name!r}", "unknown-shortcut")
    return Odds._of(_native.shortcut(name, whole(options, "options", least=1)))
