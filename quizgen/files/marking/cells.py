"""A filled cell of a marking sheet, what became of it, and how it compares with recorded decisions."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from quizgen.grading.decisions import IN_BROWSER, AboutAnswers, Answers, Entry, OneAnswer, ReadAs, SetMark


class Recorded(NamedTuple):
    """A mark or a reading, with the entry that holds it."""

    says: AboutAnswers
    entry: Entry

    @property
    def is_by_hand(self) -> bool:
        """Whether it was made with the standing mark in view, as no sheet's is."""
        return not self.entry.source or self.entry.source.startswith(IN_BROWSER)


class Fate(Enum):
    """Why a cell is not recorded. `rules.py` has a rule for each."""

    COUNTED = auto()
    UNDONE = auto()
    OPPOSED = auto()
    AGREES = auto()
    OUTDATED = auto()


@dataclass(frozen=True)
class Cell:
    place: str
    says: AboutAnswers
    digest: str
    """The same in every copy of its sheet."""
    fate: Fate
    cause: Recorded


def by_subject(entries: Iterable[Entry]) -> defaultdict[Answers, list[Recorded]]:
    found = defaultdict(list)
    for entry in entries:
        for one in entry.decisions:
            if isinstance(one, AboutAnswers):
                found[one.answers].append(Recorded(one, entry))
    return found


def is_for_one_student(one: AboutAnswers) -> bool:
    """As an entry sheet's cells are. A pending sheet's are for identical answers."""
    return isinstance(one.answers, OneAnswer)


def comment_of(one: AboutAnswers) -> str:
    return one.comment if isinstance(one, SetMark) else ""


def seal_in(one: AboutAnswers) -> str:
    return one.against if isinstance(one, SetMark) else ""


def agree(one: AboutAnswers, other: AboutAnswers) -> bool:
    """On all but the comment."""
    if isinstance(one, SetMark) and isinstance(other, SetMark):
        return one.score == other.score
    return isinstance(one, ReadAs) and isinstance(other, ReadAs) and one.typed == other.typed


def adds_to(one: AboutAnswers, other: AboutAnswers) -> bool:
    return not agree(one, other) or comment_of(one) not in ("", comment_of(other))


def differ_in_keys(one: AboutAnswers, other: AboutAnswers) -> bool:
    return len({seal_in(one), seal_in(other)} - {""}) > 1
