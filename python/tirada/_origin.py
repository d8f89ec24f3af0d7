"""What is known of odds beyond their table."""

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
    # The bounds on the table's own mean and variance, where the question gave them.
    errors: tuple[Ratio | None, Ratio | None] | None = None
    remarks: tuple[str, ...] = ()
    # Whether the outcomes are hands, whose members are always sorted.
    is_of_hands: bool = False
    # As `_tails` has it.
    size: float | None = None

    def stored(self) -> "Origin":
        """As it is pickled."""
        return self._replace(question=None, remarks=tuple(self.notes()))

    def notes(self) -> list[str]:
        return [*self.remarks, *(self.question.notes() if self.question else ())]

    def true_chance(self, low: int | None, high: int | None) -> Ratio | None:
        return self.question.true_chance(self.roll, low, high) if self.question else None
