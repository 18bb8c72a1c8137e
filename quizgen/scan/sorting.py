"""What sorts of page a file holds. One with more than answer sheets in it may be someone's drawing."""

from collections import Counter
from dataclasses import dataclass, field
from enum import Enum, auto

from quizgen.files.intake.arrivals import Arrival

_MOST_PAGES = 40
"""A longer file is a class's pile, and nobody's drawing."""


class Page(Enum):
    SHEET = auto()
    """Whether or not it could be read."""
    QUESTIONS_OR_BLANK = auto()
    OTHER = auto()


@dataclass(frozen=True)
class SortedFile:
    arrival: Arrival
    pages: Counter[Page] = field(default_factory=Counter)
    unrecognised: list[str] = field(default_factory=list)
    """A message for each such page, which is needless if the file turns out to be a drawing."""

    @property
    def may_be_drawing(self) -> bool:
        return Page.OTHER in self.pages and self.pages.total() <= _MOST_PAGES

    @property
    def is_passed_over(self) -> bool:
        """Pages of questions, or with next to nothing on them, may still be drawn on."""
        return self.pages.keys() == {Page.QUESTIONS_OR_BLANK} and self.pages.total() <= _MOST_PAGES
