"""A row of the table."""

from dataclasses import dataclass, replace

from benchmarks.everything.inputs import FEW_QUESTIONS, Builder
from benchmarks.everything.outcomes import Outcome
from benchmarks.everything.serving import Visit

SIZES = ("small", "usual", "large")
IN_TENS = (1, 10, 100)
FEW = f"{FEW_QUESTIONS} questions"
"""For what must be printed first, which takes a second for each full paper."""


@dataclass(frozen=True)
class Feature:
    name: str
    needs: Builder
    outcome: Outcome | None
    """None where the visit checks each reply itself."""
    cli: str = ""
    python: str = ""
    web: Visit | None = None
    note: str = ""
    unit: str = "student"
    counts: tuple[int, int, int] = (3, 30, 300)
    """Of the unit, at each size."""
    is_fixed: bool = False
    """Whether the job stays the same as the count grows."""
    prints: bool = False

    def scaled(self, factor: int) -> "Feature":
        small, usual, large = (count * factor for count in self.counts)
        return replace(self, counts=(small, usual, large)) if self.unit == "student" else self

    def size(self, count: int) -> str:
        return f"{count} {self.unit}{'s' * (count != 1)}"
