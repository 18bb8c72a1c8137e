"""Writes results/. All of it is derived, so each file is replaced whole and none outlives its marks."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterable, Mapping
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

_FEEDBACK = "feedback"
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
    files = {
        folder.results / "grades.csv": lambda: grades_csv(marks),
        folder.results / "marks.csv": lambda: marks_csv(marks),
        folder.results / "grades.xlsx": lambda: grades_xlsx(marks),
        folder.results / "report.html": lambda: report_html(marks, links).encode(errors="replace"),
    }
    in_use: list[PermissionError] = []
    for done, (path, content) in enumerate(files.items()):
        progress("Reporting", done, len(files))
        try:
            write_whole(path, content())
        except PermissionError as error:
            in_use.append(error)
    in_use += _write_feedback(folder, marks, names, progress)
    if in_use:
        raise in_use[0]
    return [*files, folder.results / _FEEDBACK]


def _feedback(folder: ExamFolder, marks: ClassMarks) -> Feedback:
    return Feedback(marks.exam, Records(folder.records).file, layout_of(folder, marks.exam))


def _write_feedback(
    folder: ExamFolder, marks: ClassMarks, names: Mapping[str, str], progress: Progress
) -> list[PermissionError]:
    directory, feedback = folder.results / _FEEDBACK, _feedback(folder, marks)
    directory.mkdir(exist_ok=True)
    current, in_use = set(names.values()), []
    for path in directory.iterdir():
        if path.suffix in (".html", ".pdf") and path.stem not in current:
            try:
                path.unlink()
            except PermissionError as error:
                in_use.append(error)
    for done, one in enumerate(marks.students, 1):
        try:
            _replace_page(directory / f"{names[one.student.id]}.html", feedback.html(one))
        except PermissionError as error:
            in_use.append(error)
        progress("Writing feedback", done, len(marks.students))
    return in_use


def _replace_page(path: Path, html: str) -> None:
    """Its PDF stays for as long as the page says the same."""
    content, printed = html.encode(errors="replace"), path.with_suffix(".pdf")
    before = path.read_bytes() if path.exists() else b""
    if before.partition(b"</head>")[2] != content.partition(b"</head>")[2]:
        printed.unlink(missing_ok=True)
    if before != content:
        write_whole(path, content)


def print_feedback(folder: ExamFolder, marks: ClassMarks, progress: Progress = no_progress) -> list[str]:
    """Adds a PDF beside each page that `write_results` wrote. Returns any notes."""
    names, feedback = file_names(one.student.id for one in marks.students), _feedback(folder, marks)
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
