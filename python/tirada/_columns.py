"""Lists of entries and columns of values, which may be pandas' own. It is known by its looks, and never imported."""

import math
import numbers
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice, pairwise
from typing import Any, TypeVar

from ._errors import Error
from ._numbers import exact

T = TypeVar("T")


class _Rows(list[T]):
    """The values of a Series, which keep its index so that another column can be matched to them."""

    labels: list[Any]


class _Labels(list[T]):
    """The values of an index, by which another column is looked up."""


def _is_series(values: object) -> bool:
    return hasattr(values, "iloc") and not hasattr(values, "columns")


def _is_index(values: object) -> bool:
    return hasattr(values, "get_loc")


def is_missing(value: object) -> bool:
    """Whether it is what pandas or NumPy puts in an empty cell."""
    if type(value) in (int, str):
        return False
    name = type(value).__name__
    return name in ("NAType", "NaTType") or (
        (isinstance(value, numbers.Number) or name == "datetime64") and bool(value != value)
    )


def list_or_mapping(values: Any) -> Any:
    """A Series of numbers under names is a mapping, and one of anything else is a list."""
    if not _is_series(values):
        return values
    if not all(isinstance(value, numbers.Number) for value in values):
        return listed(values)
    if any(isinstance(label, numbers.Number) and not is_missing(label) for label in values.index):
        # `to_dict` keeps only the last of a label that repeats.
        mapping = "series.to_dict()" if values.index.is_unique else "series.groupby(level=0).sum().to_dict()"
        advice = f"write list(series) or {mapping}"
        raise TypeError(f"these numbers could be the entries, or weights for the index; {advice}")
    totals: dict[Any, Any] = {}
    for name, weight in values.items():
        if name in totals:
            both = [exact(one, f"the weight of {name!r}") for one in (totals[name], weight)]
            # One below zero is kept, to be refused.
            weight = sum(both) if min(both) >= 0 else min(both)
        totals[name] = weight
    return totals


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
    if _is_index(entries):
        return _Labels(entries)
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
    if isinstance(found, _Rows) and (keys := _keys(found, entries, what)) is not None:
        by_label = dict(zip(found.labels, found, strict=True))
        if len(by_label) < len(found):
            raise Error(f"the index of the {what} repeats; to take them in order, use list()", "values-miscounted")
        return _looked_up(by_label, keys, what)
    if len(found) != len(entries):
        raise Error(f"the {what} have {len(found)} values for {len(entries)} entries", "values-miscounted")
    return list(found)


def _keys(column: _Rows[Any], entries: Sequence[Any], what: str) -> Sequence[Any] | None:
    """The label in a column of each entry's value, or `None` if the values are in the order of the entries."""
    labels = column.labels
    if labels == (entries.labels if isinstance(entries, _Rows) else list(islice(entries, len(labels) + 1))):
        return None
    is_numbered = all(isinstance(label, numbers.Number) for label in labels)
    if isinstance(entries, _Rows):
        return entries.labels if entries and (is_numbered or entries.labels[0] in labels) else entries
    if not is_numbered:
        return entries
    # A plain list has lost the numbers of its rows. They are its own values, or else they are taken to rise.
    known = set(labels)
    are_labels = all(isinstance(entry, numbers.Number) and entry in known for entry in entries)
    do_rise = all(first < second for first, second in pairwise(labels))
    if are_labels and (isinstance(entries, _Labels) or (not do_rise and len(entries) == len(labels))):
        return entries
    if len(entries) != len(labels) or (do_rise and not are_labels):
        return None
    doubt = "the entries could be labels of their index" if do_rise else "their index is out of order"
    advice = f"to match rows give the entries as a column or an index, or to take the {what} in order use list()"
    raise Error(f"the {what} cannot be matched to a plain list, since {doubt}; {advice}", "order-unclear")


def _looked_up(values: Mapping[Any, Any], keys: Sequence[Any], what: str) -> list[Any]:
    for key in keys:
        if key not in values:
            raise Error(f"{key!r} is missing from the {what}", "values-miscounted")
    return [values[key] for key in keys]


def is_free(value: object) -> bool:
    """Whether a cell is empty."""
    return value is None or is_missing(value) or value == ""
