"""Keys that look suspect: the students who did best on the rest of the exam disagree with them."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from quizgen.exam.model import LETTERS, Exam
from quizgen.grading.decisions import basis_of
from quizgen.grading.marks import Mark, Outcome
from quizgen.grading.statistics import FEWEST_STUDENTS, QuestionStatistics, Sitter, correlation
from quizgen.grading.statistics.mistakes import judged_statements

_CHANCE = 0.05
_NEGATIVE = -2.33
"""The normal deviate with 1% below it: every question is tested, so 5% would often flag a sound one."""
_HARDLY_ANY = 0.05
_FEW = 0.25
_CLEARLY = 1.645
"""The normal deviate with 5% above it."""


@dataclass(frozen=True)
class Suspect:
    sign: Literal["mistake", "answer", "statement", "nobody", "lone", "inverse"]
    slot: int
    detail: str = ""
    """The part's name, or the statement's ID."""
    students: int = 0
    """Those who show the sign."""
    out_of: int = 0
    example: Mark | None = None
    paper: str = ""
    """The example's."""


class _Given(NamedTuple):
    mark: Mark
    paper: str
    is_strong: bool
    student: str
    rest: float


def suspect_keys(
    exam: Exam, sitters: Sequence[Sitter], questions: Sequence[QuestionStatistics]
) -> list[Suspect]:
    if len(sitters) < FEWEST_STUDENTS:
        return []
    rests = [[one.rest(slot) or 0 for slot in range(len(exam.slots))] for one in sitters]
    medians = [sorted(column)[len(sitters) // 2] for column in zip(*rests, strict=True)]
    answered: dict[int, list[_Given]] = defaultdict(list)
    for one, rest in zip(sitters, rests, strict=True):
        for mark in one.marks:
            if mark.verdict is not Outcome.BLANK and not mark.part.rubric:
                slot = mark.question.slot
                paper, student = one.student.paper.id, one.student.student.id
                answered[slot].append(_Given(mark, paper, rest[slot] >= medians[slot], student, rest[slot]))
    found = []
    for question in questions:
        is_pool = exam.templates[exam.slots[question.slot].template].is_pool
        signs = list((_statements if is_pool else _parts)(question.slot, answered[question.slot]))
        if not signs and (question.discrimination or 0) * math.sqrt(question.students) < _NEGATIVE:
            signs = [Suspect("inverse", question.slot)]
        found += signs
    return found


def outnumbers(more: int, fewer: int) -> bool:
    """The sign test: whether a fair coin would rarely split so unevenly."""
    if more <= fewer:
        return False
    tosses, ways, tail = more + fewer, 1, 0
    for heads in range(fewer + 1):
        tail += ways
        ways = ways * (tosses - heads) // (heads + 1)
    return bool(tail / 2**tosses < _CHANCE)


def _statements(slot: int, answers: Sequence[_Given]) -> Iterator[Suspect]:
    views = defaultdict(list)
    for given in answers:
        for statement, is_wrong in judged_statements(given.mark) if given.is_strong else ():
            views[statement].append(is_wrong)
    for statement, wrong in sorted(views.items()):
        if outnumbers(sum(wrong), len(wrong) - sum(wrong)):
            yield Suspect("statement", slot, statement, sum(wrong), len(wrong))


def _parts(slot: int, answers: Sequence[_Given]) -> Iterator[Suspect]:
    by_part = defaultdict(list)
    for given in answers:
        by_part[given.mark.part.name].append(given)
    for name, own in by_part.items():
        right = sum(map(_is_right, own))
        if rival := _rival(slot, name, [given for given in own if given.is_strong]):
            yield rival
        elif len(own) >= FEWEST_STUDENTS and right <= _HARDLY_ANY * len(own):
            yield Suspect("nobody", slot, name, right, len(own))
        elif 2 * right < len(own) and (lone := _lone(slot, name, by_part)):
            yield lone


def _lone(slot: int, name: str, by_part: Mapping[str, Sequence[_Given]]) -> Suspect | None:
    """A part that few get even when they get the others. If it is only hard, those few are the strongest."""
    solvers = ({given.student for given in own if _is_right(given)} for own in by_part.values())
    # A second part that most miss may have a wrong key too, and would leave nobody to ask.
    sound = [who for who, own in zip(solvers, by_part.values(), strict=True) if 2 * len(who) >= len(own)]
    got_others = set.intersection(*sound) if sound else set()
    able = [_is_right(given) for given in by_part[name] if given.student in got_others]
    if len(able) < FEWEST_STUDENTS or not _is_under(_FEW, sum(able), len(able)):
        return None
    own = by_part[name]
    agreement = correlation([_is_right(given) for given in own], [given.rest for given in own]) or 0
    is_hard = agreement * math.sqrt(len(own)) > _CLEARLY
    return None if is_hard else Suspect("lone", slot, name, sum(able), len(able))


def _is_under(share: float, count: int, out_of: int) -> bool:
    """Whether so low a count would be rare at that share, by the normal approximation."""
    return count + 0.5 - share * out_of < -_CLEARLY * math.sqrt(out_of * share * (1 - share))


def _is_right(given: _Given) -> bool:
    return given.mark.verdict in (Outcome.CORRECT, Outcome.FOLLOW_THROUGH)


def _rival(slot: int, name: str, strong: Sequence[_Given]) -> Suspect | None:
    """The wrong answer that is clearly commoner than the key: one mistake's, or one drawn question's."""
    rivals = defaultdict(list)
    for given in strong:
        mark = given.mark
        if not _is_right(given) and mark.judgement.value is not None:
            rivals[mark.mistake or (_basis(mark), _meaning(mark))].append(given)
    alike = max(rivals.values(), key=len, default=[])
    if not outnumbers(len(alike), 0):
        return None
    mark, paper = alike[0].mark, alike[0].paper
    if not mark.mistake:
        strong = [given for given in strong if _basis(given.mark) == _basis(mark)]
    elif mark.part.options:  # A distractor is not on every paper.
        strong = [given for given in strong if mark.mistake in {s.mistake for s in given.mark.part.slips}]
    if not outnumbers(len(alike), sum(map(_is_right, strong))):
        return None
    return Suspect("mistake" if mark.mistake else "answer", slot, name, len(alike), len(strong), mark, paper)


def _basis(mark: Mark) -> str:
    return basis_of(mark.question, mark.part)


def _meaning(mark: Mark) -> str:
    value, options = mark.judgement.value, mark.part.options
    if options:
        return repr(sorted(repr(options[LETTERS.index(letter)].value) for letter in value))
    return repr(value).casefold()
