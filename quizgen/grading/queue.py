"""The answers that wait for a person, question by question, with identical ones together."""

from dataclasses import replace
from operator import attrgetter

from quizgen.grading.decisions import IdenticalAnswers
from quizgen.grading.marks import ClassMarks, Waiting


def waiting_answers(marks: ClassMarks) -> list[Waiting]:
    groups: dict[IdenticalAnswers, list[Waiting]] = {}
    for one in marks.students:
        for waiting in one.queue:
            groups.setdefault(waiting.answers, []).append(waiting)
    return sorted(map(_together, groups.values()), key=attrgetter("order"))


def _together(group: list[Waiting]) -> Waiting:
    if len(group) == 1:
        return group[0]
    return replace(group[0], students=tuple(waiting.students[0] for waiting in group))
