"""Lists of people from files, with the verdicts of the command line and the page."""

import json
import os
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from pathlib import Path

from . import _native

File = str | os.PathLike[str]
Column = str | int


@dataclass(frozen=True)
class LeftOut:
    """A row that does not enter. Its reason is a word such as `"hidden"`, `"total"` or `"filtered"`."""

    line: int
    name: str
    reason: str


@dataclass(frozen=True)
class Entries(Mapping[str, Fraction]):
    """The people of a list, each with their tickets, as `pick`, `shuffle` and `announce` take them.

    People who share a name are numbered, as in `"Ana (2)"`, so that each stays a person of their own.

    Attributes:
        tickets: The same mapping, as a plain dictionary.
        details: Each person's cells in the columns of `show_column`.
        left_out: The rows that do not enter, and why.
        notes: What the command line would note, by code.
    """

    tickets: dict[str, Fraction]
    details: dict[str, list[str]] = field(repr=False)
    left_out: list[LeftOut]
    notes: dict[str, str]

    def __getitem__(self, name: str) -> Fraction:
        return self.tickets[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self.tickets)

    def __len__(self) -> int:
        return len(self.tickets)


def _several(given: object) -> list[str]:
    """One column, name or test, or any number of them."""
    if isinstance(given, Iterable) and not isinstance(given, str):
        return [str(one) for one in given]
    return [] if given is None else [str(given)]


def _told_apart(names: list[str]) -> list[str]:
    counts, taken, keys = Counter(names), set(names), []
    last: Counter[str] = Counter()
    for name in names:
        key = name
        while counts[name] > 1 and key in taken:
            last[name] += 1
            key = f"{name} ({last[name]})"
        taken.add(key)
        keys.append(key)
    return keys


def read_list(
    file: File | bytes,
    column: Column | Iterable[Column] | None = None,
    *,
    weight_column: Column | None = None,
    id_column: Column | None = None,
    show_column: Column | Iterable[Column] | None = None,
    where: str | Iterable[str] = (),
    exclude: str | Iterable[str] = (),
    exclude_from: File | Iterable[File] = (),
    keep: int | Iterable[int] = (),
    header: bool | None = None,
    sheet: str | None = None,
    encoding: str | None = None,
    unique: bool = False,
    equal: bool = False,
    weights_in_names: bool = False,
    trust_ids: bool = False,
    as_is: bool = False,
) -> Entries:
    """Reads a text, CSV or workbook, or its bytes, as `tirada list` does. Columns are numbered from 1.

    Each argument is the flag of the same name, but for `exclude`, which is `--except`. A row in doubt raises an `Error`
    with the code `"in-doubt"`, whose `fixes` are the arguments for each reading.

    >>> entries = read_list(b"Name,Tickets\\nAna,3\\nEva,1\\nTOTAL,4", "Name", weight_column="Tickets")
    >>> list(entries), entries.left_out
    (['Ana', 'Eva'], [LeftOut(line=4, name='TOTAL', reason='total')])
    """
    name, content = (None, file) if isinstance(file, bytes) else (os.fspath(file), Path(file).read_bytes())
    others = [exclude_from] if isinstance(exclude_from, str | os.PathLike) else exclude_from
    choices = {
        "column": _several(column),
        "weight_column": None if weight_column is None else str(weight_column),
        "id_column": None if id_column is None else str(id_column),
        "show_column": _several(show_column),
        "where": _several(where),
        "exclude": _several(exclude),
        "exclude_from": [(os.fspath(other), Path(other).read_bytes()) for other in others],
        "keep": set(keep) if isinstance(keep, Iterable) else {keep},
        "header": header,
        "sheet": sheet,
        "encoding": encoding,
        "unique": unique,
        "equal": equal,
        "weights_in_names": weights_in_names,
        "trust_ids": trust_ids,
        "as_is": as_is,
    }
    read = json.loads(_native.read_list(name, content, choices))
    people = _told_apart([entry["name"] for entry in read["entries"]])
    return Entries(
        {person: Fraction(entry["weight"]) for person, entry in zip(people, read["entries"], strict=True)},
        {person: shown["cells"] for person, shown in zip(people, read.get("details", []), strict=False)},
        [LeftOut(**row) for row in read["left_out"]],
        {note["code"]: note["text"] for note in read["notes"]},
    )
