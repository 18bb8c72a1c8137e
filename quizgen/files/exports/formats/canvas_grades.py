"""A CSV file for Canvas's gradebook."""

import re
from collections import Counter

from quizgen.exam.model import Student
from quizgen.files.exports.gradebook import gradebook
from quizgen.files.exports.job import Built, File, Format, Job
from quizgen.files.roster import CANVAS_COLUMNS
from quizgen.files.tables import csv_bytes
from quizgen.language import Message, Phrase

_LIKE_A_TOTAL = re.compile(r"(Current|Final|Override) (?=Score|Points|Grade|Status)", re.IGNORECASE)


def build(job: Job) -> Built:
    book = gradebook(job)
    title, notes = _LIKE_A_TOTAL.sub(r"\1-", book.title), list(book.notes)
    if title != book.title:
        notes.append(
            Message(
                f"The column is headed `{title}`, as Canvas would take the title for one of its totals.",
                f"成绩列的列名改为 `{title}`，以免 Canvas 把它当作总评列。",
            )
        )
    names = Counter(student.name for student, _ in book.grades)
    rows = [
        (*CANVAS_COLUMNS, title),
        ("Points Possible", "", "", "", "", f"{book.out_of:g}"),
        *((*_identity(student, names[student.name] > 1), grade) for student, grade in book.grades),
    ]
    return Built([File("canvas-grades.csv", csv_bytes(rows), book.meaning)], notes, book.set_aside)


FORMAT = Format(build, "CSV", Phrase("Canvas", "Canvas"), is_gradebook=True)


def _identity(student: Student, has_namesake: bool) -> list[str]:
    known = student.details
    # Canvas matches by its own `ID` first, so a registrar's column of that name would grade somebody else.
    if list(known)[:2] != ["Student", "ID"] or "Section" not in known:
        # Failing the IDs, it grades the first student of the name.
        name = f"{student.name} ({student.id})" if student.name and has_namesake else student.name
        known = {"SIS User ID": student.id} | known | {"Student": name or student.id, "ID": ""}
    return [known.get(heading, "") for heading in CANVAS_COLUMNS]
