"""Limits and accuracy, which hold for a block of code."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Literal, NamedTuple

from ._errors import Error
from ._numbers import whole

Accuracy = Literal["auto", "exact", "estimate"]


class Settings(NamedTuple):
    seconds: float = 60.0
    megabytes: int = 2000
    accuracy: Accuracy = "auto"
    depth: int | None = None


USUAL = Settings()
current = ContextVar("tirada.settings", default=USUAL)


def limits() -> tuple[float, int]:
    """The seconds and the bytes that the native module holds each piece of work to."""
    now = current.get()
    return now.seconds, now.megabytes * 1_000_000


@contextmanager
def settings(
    *,
    seconds: float | None = None,
    megabytes: int | None = None,
    accuracy: Accuracy | None = None,
    depth: int | None = None,
) -> Iterator[None]:
    """Changes the limits, or the accuracy of questions in notation, inside a `with` block of this thread.

    Args:
        seconds: Work that would take far longer is refused. It is 60 by default, and `math.inf` lifts the limit.
        megabytes: Work that would need more memory is refused. It is 2,000 by default.
        accuracy: `"auto"` estimates only what is endless or too large, `"exact"` refuses that instead, and
            `"estimate"` estimates whenever that saves work.
        depth: The most extra rolls of an exploding die. The odds are then exact for that rule, and their `bound` says
            how far they can be from the endless roll.
    """
    now = current.get()
    if seconds is not None and (seconds <= 0 or math.isnan(seconds)):
        raise Error(f"seconds must be above 0, not {seconds}; math.inf lifts the limit", "bad-setting")
    if accuracy not in (None, "auto", "exact", "estimate"):
        raise Error(f'accuracy must be "auto", "exact" or "estimate", not {accuracy!r}', "bad-setting")
    changed = Settings(
        now.seconds if seconds is None else seconds,
        now.megabytes if megabytes is None else whole(megabytes, "megabytes", least=1),
        accuracy or now.accuracy,
        now.depth if depth is None else whole(depth, "depth"),
    )
    token = current.set(changed)
    try:
        yield
    finally:
        current.reset(token)
