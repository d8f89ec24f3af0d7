"""Odds as the faces of a die in notation."""

import re
from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from ._errors import Error

if TYPE_CHECKING:
    from ._odds import Odds

# What would end a word, or its line.
_NOT_IN_A_WORD = re.compile(r'["“”„\r\n]')


def with_dice(text: str, dice: "Mapping[str, Odds[Any]]") -> str:
    """The text with the faces of each die in place of `d{NAME}`."""
    written = {name: _faces(name, die) for name, die in dice.items()}
    words = {word for die in dice.values() for outcome in die for word in _words(outcome)}
    if len({word.strip().lower() for word in words}) < len(words):
        raise Error("two faces differ only in case or spaces, which notation takes for one word", "not-a-die")
    unused = set(dice)

    def faces(found: re.Match[str]) -> str:
        unused.discard(found[1])
        return written.get(found[1], found[0])

    # A word in quotes is matched whole, so that nothing inside it is replaced.
    text = re.sub(r'"[^"\n]*"|(?<=[dD])\{\s*(\w+)\s*\}', faces, text)
    for name in unused:
        raise Error(f"{name} is a die, so write d{{{name}}} in the text, as in 4d{{{name}}}kh3", "unknown-input")
    return text


def _faces(name: str, die: "Odds[Any]") -> str:
    if die.bound is not None:
        raise Error(f"{name} is an estimate, and its bound would be lost; write it in the text too", "not-a-die")
    weighted = zip(die._exact, die._table.ways(), strict=True)
    return "{" + ", ".join(f"{_face(outcome)}:{ways}" for outcome, ways in weighted) + "}"


def _face(outcome: Any) -> str:
    if isinstance(outcome, int | Fraction):
        return str(Fraction(outcome))
    if isinstance(outcome, str) and outcome.strip() and not _NOT_IN_A_WORD.search(outcome):
        return f'"{outcome}"'
    if isinstance(outcome, tuple) and len(outcome) > 1:
        return "(" + ", ".join(map(_face, outcome)) + ")"
    raise Error(
        f"notation has no face like {outcome!r}; map it to a number, a word, or a tuple of two or more", "not-a-die"
    )


def _words(outcome: Any) -> Iterator[str]:
    if isinstance(outcome, str):
        yield outcome
    elif isinstance(outcome, tuple):
        for part in outcome:
            yield from _words(part)
