"""Files that arrive by name and content."""

import re
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path, PurePath
from typing import NamedTuple

from quizgen.api.arguments import Progress
from quizgen.api.grade import Graded, grade, regrade
from quizgen.api.sitting import Refusal
from quizgen.errors import QuizgenError
from quizgen.exam.model import Exam
from quizgen.files.folder import ExamFolder
from quizgen.files.records import Records
from quizgen.files.roster import Roster, read_roster
from quizgen.files.submissions import read_uploads

_INBOX = "quizgen-upload-"
_INBOX_PATH = re.compile(rf"^.*[/\\]{_INBOX}\w+[/\\]")
_NOT_IN_A_NAME = re.compile(r'[\x00-\x1f/\\:*?"<>|]|^\.')


class Upload(NamedTuple):
    name: str
    content: bytes


@contextmanager
def on_disk(upload: Upload) -> Iterator[Path]:
    """For readers that take a path. Their errors then name the file as its sender knows it."""
    suffix = PurePath(upload.name).suffix
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "upload" + (suffix[:8] if suffix[1:].isalnum() else "")).resolve()
        path.write_bytes(upload.content)
        try:
            yield path
        except QuizgenError as error:
            raise QuizgenError(str(error).replace(str(path), upload.name)) from None


def roster_in(upload: Upload) -> Roster:
    with on_disk(upload) as path:
        roster = read_roster(path)
    return replace(roster, notes=tuple(note.replace(str(path), upload.name) for note in roster.notes))


def grade_uploads(folder: ExamFolder, exam: Exam, uploads: Sequence[Upload], progress: Progress) -> Graded:
    """As `grade`, except that every file needs a student's ID."""
    if exam.has_sheets:
        return _grade_from_disk(folder, uploads, progress)
    intake = read_uploads(uploads, exam, folder, alone_allowed=False)
    if not intake.received:
        raise QuizgenError("\n".join([*intake.set_aside, *intake.notes]) or "there is nothing to grade")
    recorded = Records(folder.records).add_submissions(intake.received)
    graded = regrade(folder, exam, progress=progress)
    return replace(
        graded,
        received=len(intake.received),
        recorded=recorded,
        set_aside=[*intake.set_aside, *graded.set_aside],
        notes=[*intake.notes, *graded.notes],
    )


def as_sent(source: str) -> str:
    """`Submission.source`, without the scratch folder that an upload passed through."""
    return _INBOX_PATH.sub("", source)


def _grade_from_disk(folder: ExamFolder, uploads: Sequence[Upload], progress: Progress) -> Graded:
    """Scans are read from disk, a page at a time."""
    with tempfile.TemporaryDirectory(prefix=_INBOX) as scratch:
        inbox = Path(scratch).resolve()

        def shortened(message: str) -> str:
            return message.replace(f"{inbox.as_posix()}/", "")

        for number, upload in enumerate(uploads, 1):
            # A phone calls every photo that it takes for a form by one name.
            path = inbox / _NOT_IN_A_NAME.sub("_", upload.name[-80:])
            (path.with_name(f"{number}-{path.name}") if path.exists() else path).write_bytes(upload.content)
        try:
            graded = grade(folder.root, sorted(inbox.iterdir()), progress=progress)
        except QuizgenError as error:
            raise QuizgenError(shortened(str(error))) from None
    if graded.is_alone:
        raise Refusal(
            "The file has no student ID, so nothing was recorded.", "文件中没有学号，因此未作记录。"
        )
    return replace(
        graded, set_aside=[*map(shortened, graded.set_aside)], notes=[*map(shortened, graded.notes)]
    )
