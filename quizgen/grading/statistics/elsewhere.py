"""Answers that are wrong on their own paper but exactly right on another, beyond what chance explains."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from quizgen import answers
from quizgen.answers import Key
from quizgen.exam.model import Exam, Paper, Part
from quizgen.grading.diagnosis import GENERAL_MISTAKES
from quizgen.grading.judging import matches
from quizgen.grading.marks import Mark, Outcome, StudentMarks
from quizgen.grading.statistics import Sitter

_CHANCE = 0.01
_MOST_HOLDERS = 20
"""A key that more papers share points at none of them."""
_NUMERAL = re.compile(r"(?<![e\d.])(?<!e[-+])\d[\d.]*")

_Keys = dict[tuple[int, str], dict[str, list[tuple[Paper, Part]]]]
"""By slot and part, then by the key as it is typed."""


@dataclass(frozen=True)
class RightElsewhere:
    student: StudentMarks
    paper: Paper
    marks: tuple[Mark, ...]
    """The student's answers that are that paper's keys."""
    chance: float


class _Hit(NamedTuple):
    """An answer that is written as some paper's key is."""

    mark: Mark
    paper: Paper
    part: Part
    chance: float
    """Of hitting it on a given paper by accident."""


def right_elsewhere(exam: Exam, sitters: Sequence[Sitter]) -> list[RightElsewhere]:
    """For each student the one paper that fits best, the least likely coincidence first."""
    keys: _Keys = defaultdict(lambda: defaultdict(list))
    for paper in exam.papers:
        for question in paper.questions:
            for part in question.parts:
                if answers.kind_of(part.form.kind).style == "calculation":
                    written = answers.as_typed(part.form, Key(part.keys[0].value))
                    keys[question.slot, part.name][written].append((paper, part))
    found = (_best_fit(one, keys, len(exam.papers)) for one in sitters)
    return sorted(filter(None, found), key=lambda fit: fit.chance)


def _best_fit(one: Sitter, keys: _Keys, papers: int) -> RightElsewhere | None:
    by_paper = defaultdict(list)
    for mark in filter(_is_unexplained, one.marks):
        for hit in _hits(mark, keys, papers):
            if hit.paper.id != one.student.paper.id:
                by_paper[hit.paper.id].append(hit)
    fits = []
    for written_alike in by_paper.values():
        if _chance(written_alike, papers) >= _CHANCE:
            continue  # Judging is slow, and could only leave fewer hits.
        if hits := [hit for hit in written_alike if matches(hit.part, hit.part.keys[0], hit.mark.typed)]:
            marks = tuple(hit.mark for hit in hits)
            fits.append(RightElsewhere(one.student, hits[0].paper, marks, _chance(hits, papers)))
    return min((fit for fit in fits if fit.chance < _CHANCE), key=lambda fit: fit.chance, default=None)


def _chance(hits: Sequence[_Hit], papers: int) -> float:
    """A question's parts come from the same numbers, so only its least likely one counts."""
    by_slot: dict[int, float] = {}
    for hit in hits:
        by_slot[hit.mark.question.slot] = min(hit.chance, by_slot.get(hit.mark.question.slot, 1))
    return (papers - 1) * math.prod(by_slot.values())


def _is_unexplained(mark: Mark) -> bool:
    return (
        mark.verdict in (Outcome.WRONG, Outcome.PARTIAL)
        and answers.kind_of(mark.part.form.kind).style == "calculation"
        and mark.judgement.value is not None
        and (not mark.mistake or mark.mistake in GENERAL_MISTAKES)
    )


def _hits(mark: Mark, keys: _Keys, papers: int) -> Iterator[_Hit]:
    form = mark.part.form
    try:
        written = answers.as_typed(form, Key(answers.to_key(form, mark.judgement.value)))
    except ValueError:
        return
    holders = keys[mark.question.slot, mark.part.name].get(written, [])
    if 0 < len(holders) <= _MOST_HOLDERS:
        chance = max(10.0 ** -_digits(written), (len(holders) - 1) / papers)
        yield from (_Hit(mark, paper, part, chance) for paper, part in holders)


def _digits(written: str) -> int:
    """The digits that had to be hit. Sizes are full of powers of two, so such a factor counts as one."""
    count = 0
    for numeral in _NUMERAL.findall(written):
        digits = numeral.replace(".", "").strip("0")
        if digits and "." not in numeral and int(digits) % 16 == 0:
            odd = int(digits) // (int(digits) & -int(digits))
            digits = "2" + str(odd) * (odd > 1)
        count += len(digits)
    return count
