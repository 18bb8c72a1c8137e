"""grades.csv and marks.csv."""

from collections.abc import Iterator

from quizgen.files.tables import csv_bytes
from quizgen.grading.marks import ClassMarks, Mark, column_of, total

ABSENT = "absent"
_PLACES = 4
"""Enough for a script's sum of the parts to round to the student's total."""


def grades_csv(marks: ClassMarks) -> bytes:
    slots = range(len(marks.exam.slots))
    heading = [
        "student",
        "name",
        "paper",
        "score",
        "pending",
        "max",
        *(column_of(marks.exam, s) for s in slots),
    ]
    rows = []
    for student, paper, one in marks.roll:
        if one is None:
            cells = [ABSENT, "", "", *("" for _ in slots)]
        else:
            totals = (f"{points:g}" for points in (one.score, one.pending, one.max))
            cells = [*totals, *(_score(one.by_slot[slot]) for slot in slots)]
        rows.append([student.id, student.name, paper.id, *cells])
    return csv_bytes([heading, *rows])


def marks_csv(marks: ClassMarks) -> bytes:
    return csv_bytes(_mark_rows(marks))


def _mark_rows(marks: ClassMarks) -> Iterator[tuple[str, ...]]:
    yield "student", "paper", "part", "template", "kind", "typed", "verdict", "mistake", "score", "max"
    for one in marks.students:
        for mark in one.marks:
            asked = mark.part.label, mark.question.template, mark.part.form.kind
            outcome = mark.verdict.value, mark.mistake, _score([mark]), f"{mark.max:g}"
            yield one.student.id, one.paper.id, *asked, mark.typed, *outcome


def _score(marks: list[Mark]) -> str:
    """Empty while nothing is earned and something waits, since that is not a zero."""
    score = total((mark.score for mark in marks), _PLACES)
    return "" if not score and any(mark.pending for mark in marks) else f"{score:.10g}"
