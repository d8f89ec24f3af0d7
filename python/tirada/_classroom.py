"""The working of a question, questions asked backwards, and whether a die is fair."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, NamedTuple

from ._condition import Condition
from ._errors import Error
from ._numbers import Number, exact, fraction, whole
from ._odds import Odds
from ._questions import Input, _question, _single
from ._settings import current


class Leaf(NamedTuple):
    """The end of one path through a tree.

    Attributes:
        path: The outcome of each stage.
        branches: The chance of each, given those before it.
        chance: Their product, before any `given`.
        result: What the question gives. It is `None` where a `given` has failed and the answer has no meaning.
        holds: Whether every `given` held.
    """

    path: tuple[Any, ...]
    branches: tuple[Fraction, ...]
    chance: Fraction
    result: Any
    holds: bool


@dataclass(frozen=True)
class Tree:
    """The tree of a question, from `tree`. Printed, it is the working that `tirada odds --tree` gives.

    Attributes:
        stages: The name of each `let` that rolls something, and the text of each throw in a `given` or in the answer.
        leaves: In the order of outcomes, stage by stage.
        is_independent: Whether each stage has the same odds whatever the earlier ones gave.
    """

    __module__ = "tirada"

    stages: list[str]
    leaves: list[Leaf]
    is_independent: bool
    _working: Callable[[bool], str] = field(repr=False, compare=False)

    def svg(self) -> str:
        """Its picture, as the text of an SVG file."""
        return self._working(True)

    def __str__(self) -> str:
        return self._working(False).rstrip()

    def _repr_svg_(self) -> str:
        return self.svg()


class Fit(NamedTuple):
    """How far some counted throws are from their odds, from `fit`.

    Attributes:
        statistic: Pearson's.
        p: The chance that a fair run is at least that far off, or `None` where that is too long to count.
        approximate_p: The same from the chi-squared curve.
    """

    statistic: Fraction
    p: Fraction | None
    approximate_p: float


def tree(text: str, /, **inputs: Input) -> Tree:
    """The tree of a question in dice notation, with up to 200 leaves.

    >>> [(leaf.path, str(leaf.chance)) for leaf in tree("let a = dc; let b = d(1 + a); b").leaves]
    [((0, 1), '1/2'), ((1, 1), '1/4'), ((1, 2), '1/4')]
    """
    question, depth = _single(text, inputs), current.get().depth
    stages, found, is_independent = question.tree()
    leaves = [
        Leaf(tuple(value for value, _ in path), tuple(fraction(own) for _, own in path), fraction(chance), *end)
        for path, chance, *end in found
    ]
    return Tree(stages, leaves, is_independent, lambda is_a_picture: question.working(is_a_picture, depth))


def find(
    text: str,
    name: str,
    low: Number,
    high: Number,
    /,
    *,
    reach: Number,
    of: str | None = None,
    at_least: Number | None = None,
    at_most: Number | None = None,
    exactly: Number | None = None,
    **inputs: Input,
) -> int | float:
    """The value of the input `name` at which an answer reaches a chance, or a mean.

    If both ends are ints, it is the first whole number from `low` at which the figure equals `reach` or has crossed
    it. Otherwise it is a crossing, to within 1e-9 of the range. `of` is the label of an answer, if not the first.

    >>> find("let n = 1; has((n)d6, 6)", "n", 1, 100, reach=0.9)
    13
    >>> find("let p = 0; {2#chance(p)}", "p", 0.0, 1.0, reach=0.75, at_least=1)
    0.5
    """
    if exactly is not None and (at_least is not None or at_most is not None):
        raise TypeError("exactly cannot go with at_least or at_most")
    # Each end must suit the input.
    _question(text, inputs | {name: high})
    question = _question(text, inputs | {name: low})
    labels = [label for _, label in question.rolls()]
    if of is not None and of not in labels:
        raise Error(f"no answer has the label {of!r}", "unknown-answer", text)
    least, most = (
        None if end is None else (exact(end, "the condition"), True)
        for end in ((at_least, at_most) if exactly is None else (exactly, exactly))
    )
    is_whole = isinstance(low, int) and isinstance(high, int)
    search = name, exact(low, "the low end"), exact(high, "the high end"), is_whole
    place = 0 if of is None else labels.index(of)
    value = fraction(question.find(search, exact(reach, "the value to reach"), place, (least, most)))
    return int(value) if is_whole else float(value)


def fit(odds: Odds[Any], counts: Mapping[Any, int] | Iterable[int], /) -> Fit:
    """Sets real throws beside their odds. `counts` maps outcomes to counts, as a `Counter` does, or has one for each.

    >>> fit(Odds(["H", "T"]), {"H": 1, "T": 9})[:2]
    (Fraction(32, 5), Fraction(11, 512))
    """
    if odds.bound is not None:
        raise Error("counts need exact odds, and these are an estimate", "fit-of-an-estimate")
    if isinstance(counts, Mapping):
        for outcome in counts:
            if outcome not in odds and counts[outcome]:
                raise Error(f"{outcome!r} was counted, and these odds never give it", "wrong-counts")
        counts = [counts.get(outcome, 0) for outcome in odds]
    statistic, p, approximate_p = odds._table.fit([whole(count, "each count") for count in counts])
    return Fit(fraction(statistic), p and fraction(p), approximate_p)


def normal(odds: Odds[int], /, *, at_least: int | None = None, at_most: int | None = None) -> float:
    """The normal approximation to a chance of whole numbers, with the continuity correction.

    >>> round(normal(Odds({0: 1, 1: 2, 2: 1}), at_least=2), 4)
    0.2398
    """
    ends = Condition(None, None, at_least, at_most, None, None).ends() if odds._has_numbers else None
    chance = ends and odds._table.normal(odds.mean, odds.variance, *ends)
    if not isinstance(chance, float) or ends == (None, None):
        raise Error("this needs several whole outcomes, and at_least or at_most as whole numbers", "not-numbers")
    return chance
