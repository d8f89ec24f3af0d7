"""Public draws, which anyone can check from a receipt. Their files are those of the command line and the page."""

import json
import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime
from os import PathLike
from pathlib import Path
from typing import Any

from . import _native
from ._draws import Options, weighted
from ._errors import Error
from ._numbers import Number, whole

# The path of a file, or what it holds.
File = str | PathLike[str] | bytes


@dataclass(frozen=True)
class _Paper:
    title: str
    commitment: str
    round: int
    time: datetime
    notes: list[str]
    data: bytes = field(repr=False)

    def save(self, path: str | PathLike[str]) -> None:
        """Writes its file. It never replaces one, since a lost announcement cannot be made again."""
        with open(path, "xb") as file:
            file.write(self.data)


@dataclass(frozen=True)
class Announcement(_Paper):
    """A draw that is fixed and not yet made. Save it, and publish `post` before its `time`.

    Attributes:
        post: The text to publish, which holds the `commitment`.
        beacon_url: Where to fetch the beacon's reply once the time has come. Tirada opens no connection.
        data: The bytes of its file.
    """

    beacon_url: str
    post: str = field(repr=False)


@dataclass(frozen=True)
class Receipt(_Paper):
    """A public draw that has been made and checked.

    Attributes:
        notes: What the check leaves open, such as that no commitment was compared.
        data: The bytes of its file.
    """

    winners: list[str]
    reserves: list[str]


def _read(file: "File | _Paper") -> bytes:
    if isinstance(file, _Paper):
        return file.data
    if isinstance(file, str) and file.lstrip().startswith("{"):
        return file.encode()
    return file if isinstance(file, bytes) else Path(file).read_bytes()


def _common(answer: dict[str, Any], data: bytes) -> tuple[str, str, int, datetime, list[str], bytes]:
    time = datetime.fromisoformat(answer["time"].replace("Z", "+00:00"))
    return (
        answer["title"],
        answer["commitment"],
        answer["round"],
        time,
        [note["text"] for note in answer["notes"]],
        data,
    )


def announce(
    options: Options[Any],
    winners: int = 1,
    *,
    reserves: int = 0,
    weights: Iterable[Number] | None = None,
    title: str = "",
    at: datetime | None = None,
    round: int | None = None,
) -> Announcement:
    """Fixes the list and the prizes of a draw that the drand beacon will decide, `at` a time or in a `round`.

    The options are as for `pick`, and are stored as text. A time with no zone is local, and one that has passed is
    refused. For a trial, give a past `round`.
    """
    if (at is None) == (round is None):
        raise TypeError("give one of at and round")
    if at is not None and not isinstance(at, datetime):
        raise TypeError(f"at must be a datetime, not {at!r}")
    entries, tickets = weighted(options, weights)
    if not entries:
        raise Error("there is nothing to choose from", "no-entries")
    due: int | tuple[int, int]
    if at is None:
        due = whole(round, "round", least=1)
    else:
        offset = at.utcoffset() if at.tzinfo else at.astimezone().utcoffset()
        due = math.ceil(at.timestamp()), int(offset.total_seconds()) if offset else 0
    written = [] if isinstance(tickets, int) else [str(count) for count in tickets]
    prizes = whole(winners, "winners", least=1), whole(reserves, "reserves")
    text, data, post = _native.announce([str(entry) for entry in entries], written, title, prizes, due)
    answer = json.loads(text)
    return Announcement(*_common(answer, data), answer["beacon_url"], "\n".join(post))


def _receipt(text: bytes, data: bytes) -> Receipt:
    answer = json.loads(text)
    return Receipt(*_common(answer, data), answer["winners"], answer["reserves"])


def reveal(announcement: Announcement | File, reply: str | bytes | dict[str, Any]) -> Receipt:
    """Makes an announced draw. `reply` is the JSON that the announcement's `beacon_url` gave."""
    if isinstance(reply, dict):
        reply = json.dumps(reply)
    text, data, _ = _native.reveal(_read(announcement), reply.encode() if isinstance(reply, str) else reply)
    return _receipt(text, data)


def verify(receipt: Receipt | File, commitment: str | None = None) -> Receipt:
    """Checks a receipt and draws again from it, or raises `CheckError`.

    `commitment` is the one that was posted before the draw, or the whole text that held it. Without it, nothing shows
    that the list was fixed in time. A post in which one of Tirada's own lines is changed raises `CheckError` too. If
    one is missing, or there are other lines, the `notes` quote what was not compared.
    """
    data = _read(receipt)
    return _receipt(_native.verify(data, commitment)[0], data)
