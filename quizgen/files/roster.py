"""The class list that a teacher brings, and the list of who has which paper."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from quizgen.errors import QuizgenError
from quizgen.exam.model import Exam, Student
from quizgen.files.columns import Columns, headings
from quizgen.files.naming import bare, clean_id, clean_name, lost_digits
from quizgen.files.tables import MAX_TABLE_BYTES, Row, Sheet, csv_bytes, read_table
from quizgen.language import Message
from quizgen.reading import read_at_most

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
    content = read_at_most(path, MAX_TABLE_BYTES, str(path))
    students: list[Student] = []
    places: dict[str, str] = {}
    notes: list[str] = []
    for sheet in read_table(str(path), content):
        for place, student in _students(sheet, notes):
            if (first := places.setdefault(student.id.casefold(), place)) != place:
                raise QuizgenError(
                    f"the ID {student.id} is listed twice; the first is at {first}",
                    f"学号 {student.id} 重复，第一次出现在 {first}",
                    at=place,
                )
            students.append(student)
    if not students:
        raise QuizgenError(
            "found no students; a roster needs a column headed `student`, `Student ID` or `学号`, "
            "and a row for each student under it",
            "没有找到学生。名单需要一列标题为“学号”，每名学生占一行",
            at=str(path),
        )
    return Roster(tuple(students), tuple(notes))


def paper_list(exam: Exam) -> bytes:
    owners = ((paper.id, paper.student or Student("")) for paper in exam.papers)
    return csv_bytes([("paper", "student", "name"), *((paper, who.id, who.name) for paper, who in owners)])


def _students(sheet: Sheet, notes: list[str]) -> Iterator[tuple[str, Student]]:
    if (found := next(headings(sheet), None)) is None:
        notes.append(
            Message("left out, as it has no column of student IDs", "没有学号列，已略过", at=sheet.name)
        )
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
            said = clean_name(" ".join(row.cells))
            notes.append(
                Message(f"left out `{said}`, which is no student", f"已略过 `{said}`，该行不是学生", at=place)
            )
        else:
            yield place, _student(place, row, heading, columns)


def _refuse_second_list(sheet: Sheet, heading: Row, body: Sequence[Row], ids: int) -> None:
    """A sign-in sheet sets two lists side by side, and the second must not go without papers."""
    again = (column for column, title in enumerate(heading.cells) if bare(title) == bare(heading[ids]))
    if any(row[column] not in ("", row[ids]) for column in again for row in body):
        raise QuizgenError(
            f"two columns are headed `{heading[ids]}`; put all the students in one",
            f"有两列的标题都是 `{heading[ids]}`；请把所有学生放在同一列",
            at=f"{sheet.name}:{heading.number}",
        )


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
            f"{name or 'this student'} has no ID under `{heading[columns.student]}`; "
            "fill it in, or remove the row",
            f"{name or '该学生'} 的 `{heading[columns.student]}` 一栏为空，请填写或删除该行",
            at=place,
        )
    if problem := lost_digits(student):
        raise QuizgenError(problem, at=place)
    if columns.student in row.dates:
        raise QuizgenError(
            f"the ID `{student}` is a date; format the column as text",
            f"学号 `{student}` 变成了日期；请把该列设为文本格式",
            at=place,
        )
    details = {}
    for column, title in enumerate(heading.cells):
        if title in _GRADEBOOK_HEADINGS.values():
            details[title] = clean_id(row[column]) if "ID" in title else row[column]
        elif title and column not in (columns.student, columns.name):
            details[title] = row[column]
    return Student(student, name, details)
