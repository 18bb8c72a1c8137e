"""Keeps keys/ as the teacher's decisions have it. exam.json keeps the first keys, for an undo."""

from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from quizgen.api.arguments import PRINTING, Progress
from quizgen.api.upkeep import Upkeep
from quizgen.errors import QuizgenError
from quizgen.exam.model import Exam, Paper, content_digest
from quizgen.files import outdated
from quizgen.files.answer_file import filled_answer_file
from quizgen.files.folder import ExamFolder
from quizgen.files.outdated import OUTDATED
from quizgen.files.records import History, Records
from quizgen.grading.revision import revise
from quizgen.language import Message, join_messages
from quizgen.render.printing import Printer, print_documents

_AS_PRINTED = ""
_NOT_PRINTED = Message(
    f"The keys that end in {OUTDATED} could not be printed again.",
    f"以 {OUTDATED} 结尾的参考答案未能重新生成。",
)


def update_keys(folder: ExamFolder, exam: Exam, progress: Progress, printer: Printer | None = None) -> Upkeep:
    """Call it with the folder locked."""
    upkeep = Upkeep(folder)
    if folder.records.exists():
        revised = withdraw_keys(folder, exam, Records(folder.records).without_submissions(), upkeep)
        rewrite_keys(folder, revised, upkeep, progress, printer)
    return upkeep


def withdraw_keys(folder: ExamFolder, exam: Exam, history: History, upkeep: Upkeep) -> Exam:
    """Takes each outdated file in keys/ out of use. Returns the exam with its keys as they now stand."""
    ever = [entry for entry in history.entries if entry.is_about_keys]
    if not (ever or folder.key_editions.exists()):
        return exam
    revised, on_disk = revise(exam, history.decisions).exam, outdated.read_editions(folder.key_editions)
    # With no record of it, there is no telling whether a key was printed under a decision since undone.
    unrecorded = None if not on_disk and any(entry.undone for entry in ever) else _AS_PRINTED
    for paper, edition in _editions(exam, revised):
        with upkeep.unless_in_use():
            if edition != on_disk.get(paper.id, unrecorded):
                _keep_changed_keys(folder, exam, paper, upkeep)
                outdated.withdraw_key(folder, paper.id)
            on_disk[paper.id] = edition
    outdated.write_editions(folder.key_editions, on_disk)
    return revised


def _keep_changed_keys(folder: ExamFolder, printed: Exam, paper: Paper, upkeep: Upkeep) -> None:
    """An older folder has no log, but its answers may be as they would be written today."""
    for suffix in outdated.KEY_SUFFIXES:
        as_made = filled_answer_file(printed, paper).encode() if suffix == "txt" else b""
        upkeep.keep_if_changed(folder.keys / f"{paper.id}.{suffix}", unless=as_made)


def _editions(printed: Exam, revised: Exam) -> Iterator[tuple[Paper, str]]:
    """A corrected template may describe anew a mistake that other templates name."""
    mistakes = [content_digest(revised.mistakes)] if revised.mistakes != printed.mistakes else []
    for old, new in zip(printed.papers, revised.papers, strict=True):
        pairs = zip(old.questions, new.questions, strict=True)
        changes = [*mistakes, *(now.digest for then, now in pairs if now is not then and now != then)]
        yield old, content_digest(changes) if changes else _AS_PRINTED


def rewrite_keys(
    folder: ExamFolder, revised: Exam, upkeep: Upkeep, progress: Progress, printer: Printer | None = None
) -> list[Path]:
    """Those withdrawn in this run, or in one that was stopped. Returns their folder, if there were any."""
    if not (withdrawn := {path.with_suffix("") for path in folder.keys.glob(f"*{OUTDATED}")}):
        return []
    from quizgen.render.pages import key_html
    from quizgen.render.pdf import standalone
    from quizgen.render.sheet.document import sheet_html

    def wanted(suffix: str) -> dict[Path, Paper]:
        paths = ((folder.keys / f"{paper.id}.{suffix}", paper) for paper in revised.papers)
        return {path: paper for path, paper in paths if path in withdrawn}

    def write(path: Path, content: bytes) -> None:
        with upkeep.unless_in_use():
            upkeep.write(path, content)
            path.with_name(path.name + OUTDATED).unlink()

    layout, keys, sheets = folder.layout(revised), wanted("pdf"), wanted("sheet.pdf")
    for path, paper in wanted("txt").items():
        write(path, filled_answer_file(revised, paper).encode())
    try:
        for path, paper in wanted("html").items():
            write(path, standalone(key_html(revised, paper, layout), layout).encode())
        if paths := [*keys, *sheets]:
            pages = chain(
                (key_html(revised, paper, layout) for paper in keys.values()),
                (sheet_html(revised, paper, layout, is_key=True) for paper in sheets.values()),
            )
            printed = print_documents(
                pages, layout, lambda done: progress(PRINTING, done, len(paths)), printer
            )
            for path, pdf in zip(paths, printed, strict=True):
                write(path, pdf)
    except QuizgenError as error:  # Marking must go on where nothing can be printed.
        upkeep.note(join_messages([_NOT_PRINTED, error.message]))
    return [folder.keys]
