"""Files that arrive by name and content."""

import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path, PurePath
from typing import NamedTuple

from quizgen.api.arguments import Progress
from quizgen.api.grade import record_and_mark
from quizgen.api.receiving import with_other_files
from quizgen.api.regrade import Graded
from quizgen.errors import QuizgenError
from quizgen.exam.model import Exam
from quizgen.files.folder import ExamFolder
from quizgen.files.roster import Roster, read_roster
from quizgen.files.submissions import read_uploads
from quizgen.language import LANGUAGES, Message, join_messages, phrase_of

_NOTHING = Message("there is nothing to grade", "没有可批改的答案")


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
            raise QuizgenError(_renamed(error.message, path, upload)) from None


def roster_in(upload: Upload) -> Roster:
    with on_disk(upload) as path:
        roster = read_roster(path)
    return replace(roster, notes=tuple(_renamed(note, path, upload) for note in roster.notes))


def _renamed(message: str, path: Path, upload: Upload) -> Message:
    return Message(*(phrase_of(message)[language].replace(str(path), upload.name) for language in LANGUAGES))


def grade_uploads(folder: ExamFolder, exam: Exam, uploads: Sequence[Upload], progress: Progress) -> Graded:
    """As `grade`, except that every file needs a student's ID."""
    intake = read_uploads(uploads, exam, folder, alone_allowed=False)
    intake = with_other_files(intake, folder, exam, progress)
    if not intake.received:
        raise QuizgenError(join_messages([*intake.set_aside, *intake.notes]) or _NOTHING)
    return record_and_mark(folder, exam, intake, progress)
