"""What is known of odds beyond their table."""

from collections.abc import Iterable
from typing import NamedTuple

from ._native import Question
from ._numbers import Ratio


class Origin(NamedTuple):
    title: str = ""
    # The question that they answer, and which of its rolls they are.
    question: Question | None = None
    roll: int = 0
    # Of the true roll, where the table is an estimate.
    mean: Ratio | None = None
    variance: Ratio | None = None
    # Without them, the table's mean says nothing of the true one, which may be infinite.
    has_light_tails: bool = True
    remarks: tuple[str, ...] = ()
    # Whether the outcomes are hands, whose members are always sorted.
    is_of_hands: bool = False

    @staticmethod
    def derived(parts: Iterable["Origin"]) -> "Origin | None":
        return None if all(part.has_light_tails for part in parts) else Origin(has_light_tails=False)

    def stored(self) -> "Origin":
        """As it is pickled."""
        return self._replace(question=None, remarks=tuple(self.notes()))

    def notes(self) -> list[str]:
        return [*self.remarks, *(self.question.notes() if self.question else ())]

    def true_chance(self, low: int | None, high: int | None) -> Ratio | None:
        return self.question.true_chance(self.roll, low, high) if self.question else None
