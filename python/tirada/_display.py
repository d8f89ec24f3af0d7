"""Odds as text, as a table and as a chart."""

import heapq
import math
from base64 import b64encode
from fractions import Fraction
from html import escape
from typing import TYPE_CHECKING, Any

from ._errors import Error, printable
from ._numbers import Estimate, proved, rounded_up

if TYPE_CHECKING:
    from ._odds import Odds

MOST_ROWS = 40
# A d100 is shown whole.
MOST_ROWS_UNCUT = 101
MOST_IN_REPR = 12
MOST_BARS = 100
BAR_WIDTH = 40
LONGEST_TITLE = 120
# A fraction with a longer denominator is left out, since nobody reads it.
LONGEST_SHOWN = 10**15


def bound_note(bound: Fraction | None) -> list[str]:
    return [] if bound is None else [f"This is an estimate: no chance is off by more than {rounded_up(bound)}."]


def _likeliest(odds: "Odds[Any]", most: int) -> dict[Any, float]:
    """In their own order."""
    chances = odds.floats()
    kept = set(heapq.nlargest(most, chances, key=chances.__getitem__))
    return {outcome: chance for outcome, chance in chances.items() if outcome in kept}


def _is_short(number: Fraction) -> bool:
    return not isinstance(number, Estimate) and max(abs(number.numerator), number.denominator) < LONGEST_SHOWN


def _figure(number: Fraction) -> str:
    if _is_short(number):
        return str(number)
    return f"{'≈' if isinstance(number, Estimate) else ''}{float(number):.6g}"


def _row_count(odds: "Odds[Any]") -> int:
    return len(odds) if len(odds) <= (MOST_ROWS_UNCUT if odds.bound is None else MOST_ROWS) else MOST_ROWS


def _label(outcome: object) -> str:
    return f"({', '.join(map(_label, outcome))})" if isinstance(outcome, tuple) else printable(str(outcome))


def _rows(odds: "Odds[Any]") -> list[tuple[str, str, str, float]]:
    """The outcome, the fraction, the percentage and the float."""

    def row(outcome: Any, decimal: float) -> tuple[str, str, str, float]:
        chance = odds[outcome]
        # Neither what can happen nor what can fail may look certain.
        percent = "<0.0001" if decimal < 1e-6 else ">99.9999" if 1 - 1e-6 < chance < 1 else f"{100 * decimal:.4f}"
        return _label(outcome), str(chance) if _is_short(chance) else "", f"{percent} %", decimal

    return [row(*one) for one in _likeliest(odds, _row_count(odds)).items()]


def _moments(odds: "Odds[Any]") -> list[str]:
    try:
        mean = odds.mean
    except Error as error:
        return ["Its mean is not known."] if error.code == "unknown-mean" else []
    shown = f"≈{proved(float(mean), mean.bound or 0, 6)}" if isinstance(mean, Estimate) else _figure(mean)
    try:
        variance = odds.variance
    except Error:
        return [f"Mean {shown}."]
    if not isinstance(variance, Estimate):
        return [f"Mean {shown}, standard deviation {odds.deviation:.4f}."]
    slack = float(variance.bound or 0)
    bound = slack and slack / max(odds.deviation, math.sqrt(slack))
    return [f"Mean {shown}, standard deviation ≈{proved(odds.deviation, bound, 5)}."]


def _remarks(odds: "Odds[Any]") -> list[str]:
    remarks = (
        [f"These are the {MOST_ROWS} likeliest of {len(odds):,} outcomes."] if len(odds) > _row_count(odds) else []
    )
    if odds._names is None or any(isinstance(outcome, Fraction) for outcome in odds._names):
        remarks.extend(_moments(odds))
    return [*remarks, *odds.notes]


def _title(odds: "Odds[Any]") -> str:
    title = printable(" ".join(odds._origin.title.split()))
    return title if len(title) <= LONGEST_TITLE else f"{title[:LONGEST_TITLE]}…"


def brief(odds: "Odds[Any]") -> str:
    parts = [f"{outcome!r}: {_figure(odds[outcome])}" for outcome in _likeliest(odds, MOST_IN_REPR)]
    more = f", and {len(odds) - MOST_IN_REPR:,} less likely" if len(odds) > MOST_IN_REPR else ""
    bound = "" if odds.bound is None else f", an estimate within {rounded_up(odds.bound)}"
    return f"<Odds {{{', '.join(parts)}}}{more}{bound}>"


def text(odds: "Odds[Any]") -> str:
    rows = _rows(odds)
    label, exact = (max(len(str(row[column])) for row in rows) for column in (0, 1))
    tallest = max(row[3] for row in rows)
    lines = [
        f"{name:>{label}}  {chance:>{exact}} {percent:>10} {'#' * round(BAR_WIDTH * decimal / tallest)}".rstrip()
        for name, chance, percent, decimal in rows
    ]
    return "\n".join(filter(None, [_title(odds), *lines, *map(printable, _remarks(odds))]))


def svg(odds: "Odds[Any]", title: str | None) -> str:
    title = _title(odds) if title is None else title
    if odds.bound is not None:
        title = f"{title} (an estimate)".strip()
    if odds._names is None:
        return odds._table.svg(title)
    shown = _likeliest(odds, MOST_BARS)
    if len(shown) < len(odds):
        title = f"{title} (the {MOST_BARS} likeliest of {len(odds):,})".strip()
    return odds._table.labelled_svg(title, [_label(outcome) if outcome in shown else None for outcome in odds])


def html(odds: "Odds[Any]") -> str:
    # As an image, since a notebook that is not trusted drops an inline SVG.
    picture = b64encode(svg(odds, None).encode()).decode()
    rows = "".join(
        f"<tr><th>{escape(name)}</th><td>{chance}</td><td>{escape(percent)}</td></tr>"
        for name, chance, percent, _ in _rows(odds)
    )
    return (
        # The classes stop a notebook from typesetting what stands between two dollar signs.
        '<div class="tex2jax_ignore mathjax_ignore" style="display:flex;flex-wrap:wrap;align-items:start;gap:1em">'
        f'<div style="flex:0 1 40em"><img alt="A chart of the table" style="width:100%" '
        f'src="data:image/svg+xml;base64,{picture}">'
        f"{''.join(f'<p>{escape(remark)}</p>' for remark in _remarks(odds))}</div>"
        '<table cellpadding="4"><thead><tr><th>Outcome</th><th colspan="2">Chance</th></tr></thead>'
        f"<tbody>{rows}</tbody></table></div>"
    )
