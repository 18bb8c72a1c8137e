"""The class list that a teacher brings, and the list of who has which paper."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from quizgen.errors import QuizgenError
from quizgen.exam.model import Exam, Student
from quizgen.files.columns import Columns, headings
from quizgen.files.naming import bare, clean_id, clean_name, lost_digits
from quizgen.files.tables import MAX_TABLE_BYTES, Row, Sheet, csv_bytes, read_table

CANVAS_COLUMNS = ("Student", "ID", "SIS User ID", "SIS Login ID", "Section")
MOODLE_COLUMNS = ("ID number", "Username", "Email address")
_GRADEBOOK_HEADINGS = {bare(title): title for title in (*CANVAS_COLUMNS, *MOODLE_COLUMNS)}
"""These stay in a student's details, under the platform's spelling, even where they gave the ID or name."""
_CANVAS_TEST_STUDENT = ("studenttest", "teststudent", "测试学生", "学生测试")


@dataclass(frozen=True)
class Roster:
    students: tuple[Student, ...]
    notes: tuple[str, ...] = ()
    """What was left out, for the teacher's information."""


def read_roster(path: Path) -> Roster:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_TABLE_BYTES + 1)
    except OSError as error:
        raise QuizgenError(f"{path}: {error.strerror}") from None
    students: list[Student] = []
    places: dict[str, str] = {}
    notes: list[str] = []
    for sheet in read_table(str(path), content):
        for place, student in _students(sheet, notes):
            if (first := places.setdefault(student.id.casefold(), place)) != place:
                raise QuizgenError(f"{place}: the ID {student.id} is listed twice; the first is at {first}")
            students.append(student)
    if not students:
        raise QuizgenError(
            f"{path}: found no students; a roster needs a column headed `student`, `Student ID` or `学号`, "
            "and a row for each student under it"
        )
    return Roster(tuple(students), tuple(notes))


def paper_list(exam: Exam) -> bytes:
    owners = ((paper.id, paper.student or Student("")) for paper in exam.papers)
    return csv_bytes([("paper", "student", "name"), *((paper, who.id, who.name) for paper, who in owners)])


def _students(sheet: Sheet, notes: list[str]) -> Iterator[tuple[str, Student]]:
    if (found := next(headings(sheet), None)) is None:
        notes.append(f"{sheet.name}: left out, as it has no column of student IDs")
        return
    heading, columns, body = found
    titles = (cell.strip() for cell in heading.cells)
    heading = replace(heading, cells=tuple(_GRADEBOOK_HEADINGS.get(bare(title), title) for title in titles))
    _refuse_second_list(sheet, heading, body, columns.student)
    for row in body:
        place = f"{sheet.name}:{row.number}"
        if bare(columns.name_in(row)) == "pointspossible":
            continue
        if _is_no_student(row, heading, columns):
            notes.append(f"{place}: left out `{clean_name(' '.join(row.cells))}`, which is no student")
        else:
            yield place, _student(place, row, heading, columns)


def _refuse_second_list(sheet: Sheet, heading: Row, body: Sequence[Row], ids: int) -> None:
    """A sign-in sheet sets two lists side by side, and the second must not go without papers."""
    again = (column for column, title in enumerate(heading.cells) if bare(title) == bare(heading[ids]))
    if any(row[column] not in ("", row[ids]) for column in again for row in body):
        place = f"{sheet.name}:{heading.number}"
        raise QuizgenError(f"{place}: two columns are headed `{heading[ids]}`; put all the students in one")


def _is_no_student(row: Row, heading: Row, columns: Columns) -> bool:
    name = bare(columns.name_in(row))
    if columns.is_footer(row) or (name in _CANVAS_TEST_STUDENT and "Section" in heading.cells):
        return True
    # With no ID and no name, only an e-mail address could show that somebody is meant.
    return not (name or any(map(str.isalnum, row[columns.student])) or any("@" in cell for cell in row.cells))


def _student(place: str, row: Row, heading: Row, columns: Columns) -> Student:
    student, name = clean_id(row[columns.student]), columns.name_in(row)
    if not student:
        raise QuizgenError(
            f"{place}: {name or 'this student'} has no ID under `{heading[columns.student]}`; "
            "fill it in, or remove the row"
        )
    if problem := lost_digits(student):
        raise QuizgenError(f"{place}: {problem}")
    if columns.student in row.dates:
        raise QuizgenError(f"{place}: the ID `{student}` is a date; format the column as text")
    details = {}
    for column, title in enumerate(heading.cells):
        if title in _GRADEBOOK_HEADINGS.values():
            details[title] = clean_id(row[column]) if "ID" in title else row[column]
        elif title and column not in (columns.student, columns.name):
            details[title] = row[column]
    return Student(student, name, details)
