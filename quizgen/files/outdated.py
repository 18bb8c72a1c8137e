"""Knows which keys and exports a decision or an added paper has outdated, and takes them out of use."""

import json
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from pydantic_core import to_jsonable_python

from quizgen.exam.model import Exam, content_digest
from quizgen.files.folder import ExamFolder, write_whole

if TYPE_CHECKING:  # `make` comes here too, and needs nothing of grading.
    from quizgen.files.records import History

OUTDATED = ".outdated"
"""Ends the name of a key until it is written again, so that no interruption leaves a wrong one to use."""
KEY_SUFFIXES = ("txt", "html", "pdf", "sheet.pdf")
LASTING, INCOMPLETE = "lasting", "incomplete"
"""The editions of an export that no decision can outdate, and of one that lacks a paper or is not written."""
PICKED = "picked "
"""Starts the edition of an export of picked papers, which no added paper outdates."""


def read_editions(path: Path) -> dict[str, str]:
    """By name, a digest of what each of some files shows."""
    with suppress(FileNotFoundError, ValueError, TypeError):
        return dict(json.loads(path.read_bytes()))
    return {}


def write_editions(path: Path, editions: dict[str, str]) -> None:
    write_whole(path, json.dumps(editions).encode())


def first_key(folder: ExamFolder, name: str) -> Path:
    """Where to write a key that shows no decision. Once any key has been changed, it is only a draft."""
    return folder.keys / (name + OUTDATED * folder.key_editions.exists())


def withdraw_key(folder: ExamFolder, paper: str) -> None:
    for path in (folder.keys / f"{paper}.{suffix}" for suffix in KEY_SUFFIXES):
        with suppress(FileNotFoundError):
            path.replace(path.with_name(path.name + OUTDATED))


def export_edition(history: "History", *, of_marks: bool) -> str:
    """Of an export that holds the marks, or else the keys. A restored backup uses numbers again."""
    if of_marks:
        # No export shows these, and the editions in folders were made without them.
        decisions = to_jsonable_python(history.decisions, exclude={"__all__": {"ticked", "despite"}})
        return content_digest(["marks", [one.identity for one in history.submissions.values()], decisions])
    return content_digest([one.decisions for one in history.entries if one.is_about_keys and not one.undone])


def note_exports(folder: ExamFolder, editions: dict[str, str]) -> None:
    """By their names in exports/. Call it with the folder locked."""
    if editions:
        write_editions(folder.export_editions, read_editions(folder.export_editions) | editions)


def note_addition(folder: ExamFolder, exam: Exam, history: "History", *, has_students: bool) -> None:
    """It outdates the PDFs that are not of picked papers. A new student outdates gradebooks too."""
    editions, of_marks = read_editions(folder.export_editions), export_edition(history, of_marks=True)

    def is_incomplete(path: Path) -> bool:
        if path.suffix.lower() != ".pdf":
            return has_students and editions.get(path.name) == of_marks
        # An older folder has no edition for its papers, and tells picked ones only by the file's name.
        edition = editions.get(path.name, LASTING if path.name == "papers.pdf" else PICKED)
        return not (edition.startswith(PICKED) or any(paper.id in path.name for paper in exam.papers))

    note_exports(folder, {path.name: INCOMPLETE for path in folder.exports.glob("*") if is_incomplete(path)})


def outdated_exports(folder: ExamFolder, history: "History") -> list[Path]:
    if not (editions := read_editions(folder.export_editions)):
        return []
    current = LASTING, export_edition(history, of_marks=True), export_edition(history, of_marks=False)
    paths = (path for path in sorted(folder.exports.glob("*")) if path.name in editions)
    return [path for path in paths if editions[path.name].removeprefix(PICKED) not in current]


def put_away(export: Path) -> Path:
    kept = export.parent / "outdated" / export.name
    kept.parent.mkdir(exist_ok=True)
    return export.replace(kept)
