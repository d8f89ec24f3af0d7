"""The best play of a game in dice notation."""

from collections.abc import Callable
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from . import _native
from ._errors import LimitError
from ._numbers import estimate, fraction
from ._questions import Input, _single


class Decision(NamedTuple):
    """What to do in one situation.

    Attributes:
        choice: The text of the `best` or the `worst`.
        situation: The value of each name that it depends on: a whole number, or else its text.
        option: What to take.
        mean: About what that gives on average.
        times: About how often a game comes here. It is 0 where best play never does.
    """

    choice: str
    situation: dict[str, int | str]
    option: int | str
    mean: float
    times: float


@dataclass(frozen=True)
class BestPlay:
    """A solved game, from `best_play`.

    Attributes:
        mean: The mean of the best play: a fraction, an `Estimate`, or `None` if its results are not numbers.
        regret: How far the mean of the play that was found can be from the best. It is 0 unless the game is large.
        best: The option to take, if the game starts with a choice.
        options: About what each option of that choice is worth.
    """

    __module__ = "tirada"

    mean: Fraction | None
    regret: Fraction
    best: int | str | None
    options: dict[int | str, float]
    _solve_again: Callable[[], "_native._Play"] = field(repr=False, compare=False)

    @cached_property
    def strategy(self) -> list[Decision]:
        """Every situation of every choice. The game is solved again for it, once."""
        tables = self._solve_again()["strategy"]
        if tables is None:
            raise LimitError("the situations are too many to list; ask for the game from one", "strategy-too-large")
        return [
            Decision(choice, dict(zip(names, map(_plain, values), strict=True)), _plain(option), mean, times)
            for choice, names, rows in tables
            for values, option, mean, times in rows
        ]


def _plain(written: str) -> int | str:
    """A whole number as one, and a word without its quotes."""
    if written.removeprefix("-").isdecimal():
        return int(written)
    return written[1:-1] if written.count('"') == 2 and written[0] == written[-1] == '"' else written


def best_play(text: str, /, **inputs: Input) -> BestPlay:
    """Solves a game in dice notation. It gives the mean even where all the odds do not fit.

    >>> play = best_play("let face = 3; best(face, d6)")
    >>> play.best, play.options, play.mean
    ('d6', {'face': 3.0, 'd6': 3.5}, Fraction(7, 2))
    """
    question = _single(text, inputs)
    found = question.best_play(False)
    mean = None
    if found["mean"]:
        figure, bound = found["mean"]
        mean = estimate(figure, fraction(bound)) if bound else fraction(figure)
    best = None if found["best"] is None else _plain(found["best"])
    options = {_plain(option): worth for option, worth in found["options"]}
    return BestPlay(mean, fraction(found["regret"]), best, options, lambda: question.best_play(True))
