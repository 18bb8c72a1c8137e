"""Writes results/. All of it is derived, so each file is replaced whole and none outlives its marks."""

import hashlib
import re
from collections import Counter, deque
from collections.abc import Callable, Collection, Iterable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from quizgen.api.arguments import Progress
from quizgen.api.upkeep import Upkeep
from quizgen.files.folder import ExamFolder
from quizgen.files.gradesheets import grades_csv, marks_csv
from quizgen.files.recall import save_recall
from quizgen.files.records import Records
from quizgen.files.workbook import grades_xlsx
from quizgen.grading.marks import ClassMarks, StudentMarks
from quizgen.grading.recall import Recall
from quizgen.language import Message, join_messages
from quizgen.render.press import PangoMissing
from quizgen.render.printing import Printer, print_documents
from quizgen.render.results import Feedback, Update, feedback_pages, report_html
from quizgen.workers.crew import Crew

_FEEDBACK = "feedback"
_FROM_A_BROWSER = Message(
    "Until then, open a student's feedback in a browser and print it.",
    "在此之前，可以在浏览器中打开学生的反馈页并打印。",
)
_WRITERS = 8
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


def write_results(
    folder: ExamFolder, marks: ClassMarks, recall: Recall, crew: Crew, upkeep: Upkeep, progress: Progress
) -> list[Path]:
    """Call it with the folder locked."""
    names = file_names(one.student.id for one in marks.students)
    links = {student: f"{_FEEDBACK}/{name}.html" for student, name in names.items()}
    files: dict[Path, Callable[[], bytes]] = {
        folder.results / "grades.csv": lambda: grades_csv(marks),
        folder.results / "marks.csv": lambda: marks_csv(marks),
        folder.results / "grades.xlsx": lambda: grades_xlsx(marks),
        folder.results / "report.html": lambda: report_html(marks, links).encode(),
    }
    for done, (path, content) in enumerate(files.items()):
        progress(Message("Reporting", "生成报告"), done, len(files))
        with upkeep.unless_in_use():
            upkeep.write(path, content())
    with upkeep.unless_in_use():
        save_recall(folder, recall)
    _write_feedback(folder, marks, names, crew, upkeep, progress)
    return [*files, folder.results / _FEEDBACK]


def _write_feedback(
    folder: ExamFolder,
    marks: ClassMarks,
    names: Mapping[str, str],
    crew: Crew,
    upkeep: Upkeep,
    progress: Progress,
) -> None:
    """Setting formulas is most of the work of grading, so what still stands of a page is used again."""
    directory, pictures = folder.results / _FEEDBACK, Records(folder.records).file
    with upkeep.unless_in_use():
        directory.mkdir(parents=True, exist_ok=True)
    for path in _left_over(folder, set(names.values()), upkeep):
        _replace(path, "anew", upkeep)
    feedback, anew = Feedback(marks.exam, pictures), {}
    # Replacing a page that has reached the disk can take longer than making it, and is all waiting.
    with ThreadPoolExecutor(_WRITERS) as disk:
        writing = deque[Future[None]]()
        for done, one in enumerate(marks.students, 1):
            path = directory / f"{names[one.student.id]}.html"
            page = _updated(feedback, one, path)
            if page == "anew":
                anew[path] = one
            if page != "current":
                writing.append(disk.submit(_replace, path, page, upkeep))
            while writing and (len(writing) > _WRITERS or done == len(names)):
                writing.popleft().result()
            progress(Message("Updating feedback", "更新学生反馈"), done, len(names))
    anew = {path: one for path, one in anew.items() if not path.with_suffix(".pdf").exists()}
    pages = feedback_pages(marks.exam, list(anew.values()), pictures, crew)
    for done, (path, page) in enumerate(zip(anew, pages, strict=True), 1):
        with upkeep.unless_in_use():
            upkeep.write(path, page)
        progress(Message("Writing feedback", "生成学生反馈"), done, len(anew))


def _left_over(folder: ExamFolder, wanted: Collection[str], upkeep: Upkeep) -> list[Path]:
    """The pages of those who no longer have marks. A file of any other name is the teacher's."""
    files = (path for path in (folder.results / _FEEDBACK).glob("*") if path.suffix in (".html", ".pdf"))
    if not (pages := {path.with_suffix(".html") for path in files if path.stem not in wanted}):
        return []
    # An older folder has no log of what was written.
    past = Records(folder.records).ever_issued()
    given = {name for ids in (past, *([one] for one in past)) for name in file_names(ids).values()}
    return [page for page in sorted(pages) if page.stem in given or upkeep.written.lists(page)]


def _updated(feedback: Feedback, one: StudentMarks, path: Path) -> Update:
    if not path.exists():
        return "anew"
    with path.open("rb") as earlier:
        return feedback.updated(one, earlier)


def _replace(path: Path, page: Update, upkeep: Upkeep) -> None:
    """A page waits for its PDF to go, since only a page that is out of date shows that the PDF is."""
    with upkeep.unless_in_use():
        upkeep.remove(path.with_suffix(".pdf"))
        if isinstance(page, bytes):
            upkeep.write(path, page)
        else:
            upkeep.remove(path)


def print_feedback(folder: ExamFolder, marks: ClassMarks, upkeep: Upkeep, progress: Progress) -> list[str]:
    """Adds a PDF beside each page that `write_results` wrote. Returns any notes."""
    names = file_names(one.student.id for one in marks.students)
    feedback = Feedback(marks.exam, Records(folder.records).file, folder.layout(marks.exam))
    try:
        with Printer(len(names)) as printer:
            pages = map(feedback.printable, marks.students)
            printed = print_documents(pages, feedback.layout, printer=printer)
            for done, (name, pdf) in enumerate(zip(names.values(), printed, strict=True), 1):
                with upkeep.unless_in_use():
                    upkeep.write(folder.results / _FEEDBACK / f"{name}.pdf", pdf)
                progress(Message("Printing feedback", "生成反馈的 PDF"), done, len(names))
    except PangoMissing as missing:
        return [join_messages([missing.message, _FROM_A_BROWSER])]
    return []
