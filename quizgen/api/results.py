"""Writes results/. All of it is derived, so each file is replaced whole and none outlives its marks."""

import hashlib
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from quizgen.api.arguments import Progress, no_progress
from quizgen.api.issuing import layout_of
from quizgen.files.folder import ExamFolder, write_whole
from quizgen.files.gradesheets import grades_csv, marks_csv
from quizgen.files.records import Records
from quizgen.files.workbook import grades_xlsx
from quizgen.grading.marks import ClassMarks
from quizgen.render.press import PangoMissing
from quizgen.render.printing import Printer, print_documents
from quizgen.render.results import Feedback, report_html
from quizgen.render.results.workers import feedback_pages

_FEEDBACK = "feedback"
_OPENING = 512
"""Bytes. A page names its edition within them."""
_SAFE = re.compile(r"(?!(?:con|prn|aux|nul|com\d|lpt\d)$)[a-z0-9][a-z0-9_-]{0,63}", re.IGNORECASE | re.ASCII)


def file_names(students: Iterable[str]) -> dict[str, str]:
    """By ID, a name without a suffix. Any system takes it, and tells it from the others, ignoring case."""
    ids = list(students)
    alike = Counter(student.lower() for student in ids)

    def name(student: str) -> str:
        if _SAFE.fullmatch(student) and alike[student.lower()] == 1:
            return student
        readable = "_".join(re.findall("[A-Za-z0-9]+", student))[:32] or "student"
        return f"{readable}+{hashlib.sha256(student.encode(errors='surrogatepass')).hexdigest()[:16]}"

    return {student: name(student) for student in ids}


def write_results(folder: ExamFolder, marks: ClassMarks, progress: Progress = no_progress) -> list[Path]:
    """Call it with the folder locked. A file that is open elsewhere raises once the others are written."""
    names = file_names(one.student.id for one in marks.students)
    links = {student: f"{_FEEDBACK}/{name}.html" for student, name in names.items()}
    files: dict[Path, Callable[[], bytes]] = {
        folder.results / "grades.csv": lambda: grades_csv(marks),
        folder.results / "marks.csv": lambda: marks_csv(marks),
        folder.results / "grades.xlsx": lambda: grades_xlsx(marks),
        folder.results / "report.html": lambda: report_html(marks, links).encode(errors="replace"),
    }
    in_use: list[PermissionError] = []
    for done, (path, content) in enumerate(files.items()):
        progress("Reporting", done, len(files))
        with _noting(in_use):
            write_whole(path, content())
    in_use += _write_feedback(folder, marks, names, progress)
    if in_use:
        raise in_use[0]
    return [*files, folder.results / _FEEDBACK]


@contextmanager
def _noting(in_use: list[PermissionError]) -> Iterator[None]:
    try:
        yield
    except PermissionError as error:
        in_use.append(error)


def _write_feedback(
    folder: ExamFolder, marks: ClassMarks, names: Mapping[str, str], progress: Progress
) -> list[PermissionError]:
    """Setting formulas is most of the work of grading, so a page whose marks stand is left, with its PDF."""
    directory, feedback = folder.results / _FEEDBACK, Feedback(marks.exam)
    directory.mkdir(exist_ok=True)
    paths = {student: directory / f"{name}.html" for student, name in names.items()}
    due = [one for one in marks.students if not feedback.is_current(_opening(paths[one.student.id]), one)]
    standing = set(names.values()) - {names[one.student.id] for one in due}
    in_use: list[PermissionError] = []
    for path in list(directory.iterdir()):
        if path.suffix in (".html", ".pdf") and path.stem not in standing:
            with _noting(in_use):
                path.unlink()
    pages = feedback_pages(marks.exam, due, Records(folder.records).file)
    for done, (one, page) in enumerate(zip(due, pages, strict=True), 1):
        with _noting(in_use):
            write_whole(paths[one.student.id], page)
        progress("Writing feedback", done, len(due))
    return in_use


def _opening(page: Path) -> bytes:
    if not page.exists():
        return b""
    with page.open("rb") as file:
        return file.read(_OPENING)


def print_feedback(folder: ExamFolder, marks: ClassMarks, progress: Progress = no_progress) -> list[str]:
    """Adds a PDF beside each page that `write_results` wrote. Returns any notes."""
    names = file_names(one.student.id for one in marks.students)
    feedback = Feedback(marks.exam, Records(folder.records).file, layout_of(folder, marks.exam))
    try:
        with Printer(len(names)) as printer:
            pages = map(feedback.printable, marks.students)
            printed = print_documents(pages, feedback.layout, printer=printer)
            for done, (name, pdf) in enumerate(zip(names.values(), printed, strict=True), 1):
                write_whole(folder.results / _FEEDBACK / f"{name}.pdf", pdf)
                progress("Printing feedback", done, len(names))
    except PangoMissing as missing:
        return [f"{missing}\nUntil then, open a student's feedback in a browser and print it."]
    return []
