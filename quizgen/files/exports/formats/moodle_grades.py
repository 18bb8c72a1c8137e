"""A CSV file for Moodle's gradebook, where the teacher says which column is which."""

from quizgen.files.exports.gradebook import gradebook
from quizgen.files.exports.job import Built, File, Format, Job
from quizgen.files.roster import MOODLE_COLUMNS
from quizgen.files.tables import csv_bytes
from quizgen.language import Message, Phrase


def build(job: Job) -> Built:
    book = gradebook(job)
    known = [{"ID number": student.id} | student.details for student, _ in book.grades]
    headings = [heading for heading in MOODLE_COLUMNS if any(details.get(heading) for details in known)]
    rows = [
        (*(details.get(heading, "") for heading in headings), student.name, grade)
        for details, (student, grade) in zip(known, book.grades, strict=True)
    ]
    # The column that the roster filled in most is the likeliest to be the one that Moodle knows.
    best = max(
        MOODLE_COLUMNS, key=lambda heading: sum(bool(who.details.get(heading)) for who, _ in book.grades)
    )
    advice = Message(
        f"In Moodle, import as UTF-8, identify users by `{best}`, and map `{book.title}` to a grade item "
        f"whose maximum is {book.out_of:g}. One student whom Moodle doesn't know stops the whole import.",
        f"在 Moodle 中导入时，编码选 UTF-8，按 `{best}` 列识别用户，并把 `{book.title}` 列对应到满分为 "
        f"{book.out_of:g} 的成绩项。只要有一名学生不在 Moodle 中，整个导入就会中止。",
    )
    content = csv_bytes([(*headings, "Name", book.title), *rows])
    return Built([File("moodle-grades.csv", content, book.meaning)], [*book.notes, advice], book.set_aside)


FORMAT = Format(build, "CSV", Phrase("Moodle", "Moodle"), is_gradebook=True)
