"""Questions in dice notation, and AnyDice programs."""

import math
from collections.abc import Iterable
from itertools import cycle, islice, product
from typing import Any

from . import _native
from ._draws import source
from ._errors import Error, LimitError
from ._faces import with_dice
from ._numbers import Number, Ratio, exact, fraction
from ._odds import Odds
from ._origin import Origin
from ._settings import current

Input = Number | str | range | Odds[Any]

# As many as one sweep of the notation makes.
MOST_SWEPT = 1000


def _written(question: _native.Question, name: str, value: Number | str | range) -> str:
    if isinstance(value, str):
        return question.in_own_unit(name, value)
    if _is_a_list(value):
        raise Error(f"{name} has a list of values; tirada.answers gives the odds for each", "several-answers")
    return f"{value[0]}..{value[-1]}" if isinstance(value, range) else str(exact(value, f"the input {name}"))


def _is_a_list(value: object) -> bool:
    """Whether it is several values that notation cannot write as one range."""
    if isinstance(value, range):
        return value.step != 1 or not value
    return isinstance(value, Iterable) and not isinstance(value, str | Odds)


def _question(text: str, given: dict[str, Any]) -> _native.Question:
    if not isinstance(text, str):
        raise TypeError(f'notation is text, such as "2d6", not {text!r}; for outcomes of your own, use tirada.Odds')
    now = current.get()
    dice = {name: value for name, value in given.items() if isinstance(value, Odds)}
    inputs = {name: value for name, value in given.items() if name not in dice}
    question = _native.Question(with_dice(text, dice) if dice else text, now.accuracy, now.depth)
    # Letter case counts only where the question has both spellings.
    spellings = {one.lower(): one for one in question.inputs()} | {one: one for one in question.inputs()}
    meant = [spellings.get(name) or spellings.get(name.lower()) for name in inputs]
    for (name, value), known in zip(inputs.items(), meant, strict=True):
        if known and meant.count(known) > 1:
            raise TypeError(f"the input {known} is given twice, since case does not count in its name")
        if not known:
            advice = (
                f"it has {', '.join(question.inputs())}" if question.inputs() else f'start it with "let {name} = 1;"'
            )
            raise Error(f"the question has no input named {name}; {advice}", "unknown-input", text)
        question = question.with_input(known, _written(question, known, value))
    return question


def _single(text: str, inputs: dict[str, Input]) -> _native.Question:
    question = _question(text, inputs)
    if len(question.rolls()) > 1:
        raise Error(
            "this has several answers, or a range of values; tirada.answers gives them all", "several-answers", text
        )
    return question


def _bound(ratio: Ratio | None) -> Any:
    return ratio and fraction(ratio)


def _solved(question: _native.Question, roll: int, title: str) -> Odds[Any]:
    solved = question.answer(roll, current.get().depth is not None)
    figures = solved["mean"], solved["variance"], solved["errors"]
    origin = Origin(title, question, roll, *figures, tuple(solved["remarks"]), size=solved["size"])
    return Odds._of(solved["table"], solved["outcomes"], _bound(solved["bound"]), origin)


def _apart(names: list[str]) -> list[str]:
    """A name that is used again gets a number after it, which makes it none of the others."""
    taken, uses = set(names), dict.fromkeys(names, 0)
    found = []
    for name in names:
        uses[name] += 1
        while uses[name] > 1 and f"{name} ({uses[name]})" in taken:
            uses[name] += 1
        found.append(name if uses[name] == 1 else f"{name} ({uses[name]})")
    return found


def odds(text: str, /, **inputs: Input) -> Odds[Any]:
    """The odds of a roll or a question in dice notation. Its outcomes are ints, fractions, words or tuples.

    A keyword gives another value to a `let` at the start of the text:

    >>> odds("let n = 1; (n)d6", n=2).chance(at_least=10)
    Fraction(1, 6)

    A keyword that is given odds names a die, whose faces are those odds:

    >>> odds("3d{loaded}kh1", loaded=Odds({1: 1, 6: 2})).chance(exactly=6)
    Fraction(26, 27)
    """
    shown = [f"{name} = {value}" for name, value in inputs.items() if not isinstance(value, Odds)]
    title = ", ".join([text, *shown]) if shown else text
    return _solved(_single(text, inputs), 0, title)


def answers(text: str, /, **inputs: Input | Iterable[Number | str]) -> dict[Any, Odds[Any]]:
    """The odds of a question with several answers, or with a range or a list for an input.

    The keys are the values of the range, or the labels of the answers, or tuples of those where there are several.
    The second of several answers is `"answer 2"` if it has no label, and a label that is used again gets `" (2)"`.

    >>> {n: sixes.chance() for n, sixes in answers("let n = 1; (n)d6cs6 >= 1", n=range(1, 3)).items()}
    {1: Fraction(1, 6), 2: Fraction(11, 36)}
    """
    if not any(map(_is_a_list, inputs.values())):
        return _answers(_question(text, inputs), ())
    lists = {name: _values(name, value) for name, value in inputs.items() if _is_a_list(value)}
    if math.prod(map(len, lists.values())) > MOST_SWEPT:
        raise LimitError(f"the lists make more than {MOST_SWEPT:,} questions; use a loop", "sweep-too-long")
    found: dict[Any, Odds[Any]] = {}
    for values in product(*lists.values()):
        found |= _answers(_question(text, inputs | dict(zip(lists, values, strict=True))), values)
    return found


def _values(name: str, listed: Any) -> list[Any]:
    values = list(islice(listed, MOST_SWEPT + 1))
    if not values:
        raise Error(f"the range or the list for {name} is empty", "bad-range")
    return values


def _answers(question: _native.Question, listed: tuple[Any, ...]) -> dict[Any, Odds[Any]]:
    """Each key starts with the values that were taken from lists."""
    rolls = question.rolls()
    count = sum(swept == rolls[0][0] for swept, _ in rolls)
    labels = [label or (f"answer {place + 1}" if count > 1 else "") for place, (_, label) in enumerate(rolls[:count])]
    is_labelled = count > 1 or not (listed or rolls[0][0])
    keys = [
        (*listed, *swept, label) if is_labelled else (*listed, *swept)
        for (swept, _), label in zip(rolls, cycle(_apart(labels)))
    ]
    return {
        key if len(key) > 1 else key[0]: _solved(question, place, ", ".join(map(str, key)))
        for place, key in enumerate(keys)
    }


def roll(text: str, /, *, seed: str | int | None = None, **inputs: Input) -> Any:
    """Throws the dice, deals the cards or plays the game once, and gives the result."""
    return _single(text, inputs).play(source(seed, None))


def anydice(program: str, /) -> dict[str, Odds[int] | None]:
    """Runs an AnyDice program, and gives its outputs by name. A die with no faces is `None`.

    A name that is used again gets `" (2)"` after it, and so on.
    """
    outputs, depth = _native.anydice(program)
    found: dict[str, Odds[int] | None] = {}
    for key, (_, table, bound, past_depth) in zip(_apart([output[0] for output in outputs]), outputs, strict=True):
        cut = f"Calls past the maximum function depth of {depth} were cut off, with a chance of about {past_depth:.2g}."
        origin = Origin(key, remarks=(cut,) if depth is not None and past_depth else ())
        found[key] = None if table is None else Odds._of(table, None, _bound(bound), origin)
    return found


def examples() -> list[str]:
    """The names of the ready-made calculators."""
    return _native.examples()


def example(name: str, /) -> str:
    """The text of a ready-made calculator, for `answers` or `odds`."""
    return _native.example(name)
