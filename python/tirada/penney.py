"""Penney's game: which pattern comes up first.

>>> from tirada import penney
>>> penney.race("HHH", "THH").wins
[Fraction(1, 8), Fraction(7, 8)]
>>> penney.reply("RRB", game=penney.deck()).replies
['BRR']

The game is a fair coin, unless it is one that `coin`, `die`, `symbols`, `roulette` or `deck` has made.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from ._native import Game
from ._numbers import Number, Ratio, exact, fraction, whole

__all__ = [
    "Openings",
    "Race",
    "Reply",
    "coin",
    "deck",
    "die",
    "openings",
    "race",
    "reply",
    "roulette",
    "symbols",
    "table",
]


@dataclass(frozen=True)
class Race:
    """How a race of patterns ends.

    Attributes:
        patterns: As Tirada writes them.
        wins: The chance that each finishes first and alone, or with cards that it scores more.
        tie: The chance that several win together.
        never: The chance that nobody ever finishes.
        mean: The mean number of throws. It is `None` for cards, and for a game that may not end.
    """

    patterns: list[str]
    wins: list[Fraction]
    tie: Fraction
    never: Fraction
    mean: Fraction | None


@dataclass(frozen=True)
class Reply:
    """The best replies to an opening.

    Attributes:
        first: The opening.
        replies: Every other pattern of its length with the greatest chance of winning.
        wins: That chance.
        first_wins: The opening's chance against the first of the replies.
        tie: The chance of a tie with that reply.
    """

    first: str
    replies: list[str]
    wins: Fraction
    first_wins: Fraction
    tie: Fraction


@dataclass(frozen=True)
class Openings:
    """The first player's best choices.

    Attributes:
        openings: Those that hold the best reply to the least chance.
        second_wins: That chance.
        complete: Whether these are all of them. Past length 24, a fair coin gives only two.
    """

    openings: list[str]
    second_wins: Fraction
    complete: bool


def coin(heads: Number = Fraction(1, 2)) -> Game:
    """A coin with this chance of heads. Its letters are H and T."""
    return Game.coin(exact(heads, "heads"))


def die(sides: int = 6) -> Game:
    """A fair die. Its letters are its faces, with commas between them above nine sides."""
    return Game.die(whole(sides, "sides"))


def symbols(weights: Mapping[str, Number]) -> Game:
    """Any alphabet, with a weight for each symbol."""
    return Game.symbols([(name, exact(weight, "a weight")) for name, weight in weights.items()])


def roulette(
    wheel: Literal["american", "european"], green: Literal["symbol", "wildcard", "restart", "skip"] = "symbol"
) -> Game:
    """The colours R and B of a wheel. Green is the letter G, or matches any, or clears the table, or is passed over."""
    return Game.roulette(wheel, green)


def deck(red: int = 26, black: int = 26, score: Literal["tricks", "first", "cards"] = "tricks") -> Game:
    """The colours R and B of a deck, for two players. The most tricks win, or the first trick, or the most cards."""
    return Game.deck(whole(red, "red"), whole(black, "black"), score)


def _chosen(game: Game | None) -> Game:
    if not isinstance(game, Game | None):
        raise TypeError(f"a game is made by a call, as in game=penney.deck(), and is not {game!r}")
    return game or coin()


def race(*patterns: str, game: Game | None = None) -> Race:
    """The odds of some patterns against each other. With one, `mean` is the wait for it."""
    if not all(isinstance(pattern, str) for pattern in patterns):
        raise TypeError('give each pattern as a text of its own, as in race("HHH", "THH") or race(*patterns)')
    game = _chosen(game)
    written = [game.pattern(pattern) for pattern in patterns]
    wins, tie, never, mean = game.race(written)
    return Race(
        written, [fraction(one) for one in wins], fraction(tie), fraction(never), fraction(mean) if mean else None
    )


def _reply(first: str, replies: list[str], chances: list[Ratio]) -> Reply:
    return Reply(first, replies, *map(fraction, chances))


def reply(opening: str, *, game: Game | None = None) -> Reply:
    """The best replies to an opening."""
    game = _chosen(game)
    return _reply(*game.reply(game.pattern(opening)))


def table(length: int = 3, *, game: Game | None = None) -> list[Reply]:
    """The best replies to every opening of a length."""
    return [_reply(*row) for row in _chosen(game).table(whole(length, "length", least=1))]


def openings(length: int = 3, *, game: Game | None = None) -> Openings:
    """The best openings of a length."""
    best, second_wins, complete = _chosen(game).openings(whole(length, "length", least=1))
    return Openings(best, fraction(second_wins), complete)
