"""The answers that wait for a person, question by question, with identical ones together."""

from dataclasses import dataclass

from quizgen.grading.decisions import IdenticalAnswers
from quizgen.grading.marks import ClassMarks, Mark, StudentMarks


@dataclass(frozen=True)
class Waiting:
    answers: IdenticalAnswers
    mark: Mark
    """The first student's."""
    earlier: tuple[Mark, ...]
    """That student's marks for the parts that this one is worked out from."""
    students: tuple[str, ...]
    paper: str
    """The first student's."""


def waiting_answers(marks: ClassMarks) -> list[Waiting]:
    """Leaves out what was answered on paper and isn't entered yet, since there is nothing to show of it."""
    groups: dict[IdenticalAnswers, list[tuple[StudentMarks, Mark]]] = {}
    for one in marks.students:
        for mark in one.waiting:
            if one.submissions or mark.typed or mark.enclosures:
                _, subject = one.subjects(mark)
                groups.setdefault(subject, []).append((one, mark))
    queue = []
    for subject, group in groups.items():
        first, mark = group[0]
        earlier = (used for used in first.by_slot[subject.slot] if used.part.name in mark.part.uses)
        students = tuple(one.student.id for one, _ in group)
        queue.append(Waiting(subject, mark, tuple(earlier), students, first.paper.id))
    return sorted(queue, key=_order)


def _order(waiting: Waiting) -> tuple[int, int, str]:
    question, names = waiting.mark.question, [part.name for part in waiting.mark.question.parts]
    return question.slot, names.index(waiting.mark.part.name), question.text
