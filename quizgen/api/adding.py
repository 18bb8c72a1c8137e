"""Who needs a paper when more are added to an exam, and what an interrupted addition leaves."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from quizgen.exam.model import Exam, Paper, Student
from quizgen.files.folder import ExamFolder
from quizgen.files.intake.identity import Register


def without_papers(exam: Exam, listed: Sequence[Student]) -> tuple[list[Student], list[str]]:
    """A roster that a spreadsheet saved again has `731` for `00731`, who must not get a second paper."""
    register, students = Register(exam), {student.id: student for student in listed}
    # If both spellings are listed, they are two students.
    known = {
        name: [other for other in register.listed_as(name) if other == name or other not in students]
        for name in students
    }
    notes = [
        f"{name} is taken as {' or '.join(fitting)}, who has a paper"
        for name, fitting in known.items()
        if fitting and fitting != [name]
    ]
    return [student for student in students.values() if not known[student.id]], notes


def unfinished_papers(folder: ExamFolder, exam: Exam, listed: Sequence[Student]) -> list[Paper]:
    """These students' papers that a killed run put in exam.json, but did not live to write."""
    if not exam.has_sheets:
        return []
    from quizgen.api.sheets import is_unfinished

    ids = {student.id for student in listed}
    return [p for p in exam.papers if p.student and p.student.id in ids and is_unfinished(folder, p)]


@contextmanager
def without_strays(folder: ExamFolder, added: Sequence[Paper]) -> Iterator[None]:
    """A paper that exam.json lacks can't be graded, and its files would pass for the next one's of its ID."""
    ids = {paper.id for paper in added}
    _remove_files(folder, ids)
    try:
        yield
    except BaseException:
        _remove_files(folder, ids - {paper.id for paper in folder.load().papers})
        raise


def _remove_files(folder: ExamFolder, paper_ids: set[str]) -> None:
    for path in (*folder.handout.glob("*"), *folder.keys.glob("*")):
        name, _, suffix = path.name.partition(".")
        if name in paper_ids and suffix in ("pdf", "sheet.pdf", "html", "txt"):
            path.unlink()
