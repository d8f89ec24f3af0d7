"""Lists of entries and columns of values, which may be pandas' own. It is known by its looks, and never imported."""

import math
import numbers
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeVar

from ._errors import Error

T = TypeVar("T")


class _Rows(list[T]):
    """The values of a Series, which keep its index so that another column can be matched to them."""

    labels: list[Any]


def _is_series(values: object) -> bool:
    return hasattr(values, "iloc") and not hasattr(values, "columns")


def is_missing(value: object) -> bool:
    """Whether it is what pandas puts in an empty cell."""
    return math.isnan(value) if isinstance(value, float) else type(value).__name__ in ("NAType", "NaTType")


def list_or_mapping(values: Any) -> Any:
    """A Series of numbers under names is a mapping, and one of anything else is a list."""
    if not _is_series(values):
        return values
    if not all(isinstance(value, numbers.Number) for value in values):
        return listed(values)
    if values.index.is_unique and not any(isinstance(label, numbers.Number) for label in values.index):
        return dict(values.items())
    raise TypeError(
        "these numbers could be the entries, or weights for the index; write list(series) or series.to_dict()"
    )


def listed(entries: Any, what: str = "options") -> Sequence[Any]:
    """Refuses what iterates otherwise than a list would."""
    if isinstance(entries, str | bytes):
        raise TypeError(f"the {what} must be a list, or a table's column, and not one text such as {entries[:20]!r}")
    if isinstance(entries, set | frozenset):
        raise TypeError(f"a set has no fixed order, so a seed would not repeat; give the {what} as sorted(...)")
    if hasattr(entries, "columns"):
        raise TypeError(f'give one column of the table as the {what}, such as table["name"]')
    if not isinstance(entries, Iterable):
        raise TypeError(f"the {what} must be a list, not {entries!r}")
    if not _is_series(entries):
        # A range is not listed, so that a million tickets take no room.
        return entries if isinstance(entries, Sequence) else list(entries)
    series: Any = entries
    rows = _Rows(math.nan if value is None else value for value in series)
    rows.labels = list(series.index)
    return rows


def filled(entries: Sequence[T], what: str = "options") -> Sequence[T]:
    """Refuses an empty cell, which could otherwise win."""
    if not isinstance(entries, range):
        for place, entry in enumerate(entries):
            if is_missing(entry):
                raise Error(f"the {what} have an empty cell at position {place}; use dropna()", "empty-entry")
    return entries


def aligned(values: Mapping[T, Any] | Iterable[Any], entries: Sequence[T], what: str) -> list[Any]:
    """A value for each entry: by name from a mapping, by its index from a Series, and in order from a list."""
    if isinstance(values, Mapping):
        return _looked_up(values, entries, what)
    found = listed(values, what)
    own = entries.labels if isinstance(entries, _Rows) else None
    if isinstance(found, _Rows) and found.labels != own:
        by_label = dict(zip(found.labels, found, strict=True))
        is_numbered = all(isinstance(label, numbers.Integral) for label in by_label)
        if own is not None or not is_numbered:
            if len(by_label) < len(found):
                raise Error(f"the index of the {what} repeats; to take them in order, use list()", "values-miscounted")
            return _looked_up(by_label, own if own and (is_numbered or own[0] in by_label) else entries, what)
    if len(found) != len(entries):
        raise Error(f"the {what} have {len(found)} values for {len(entries)} entries", "values-miscounted")
    return list(found)


def _looked_up(values: Mapping[Any, Any], keys: Sequence[Any], what: str) -> list[Any]:
    for key in keys:
        if key not in values:
            raise Error(f"{key!r} is missing from the {what}", "values-miscounted")
    return [values[key] for key in keys]
