"""The exam's folder: where each thing is kept, and the frozen exam in it."""

import os
import secrets
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from quizgen.errors import QuizgenError
from quizgen.exam.model import Exam
from quizgen.files.frozen import exam_json, read_exam, read_outline
from quizgen.language import Message
from quizgen.render.layout import Layout

_UNFINISHED = ".unfinished-"


@dataclass(frozen=True)
class ExamFolder:
    root: Path

    @property
    def exam_file(self) -> Path:
        return self.root / "exam.json"

    @property
    def paper_list(self) -> Path:
        return self.root / "papers.csv"

    @property
    def handout(self) -> Path:
        return self.root / "handout"

    @property
    def keys(self) -> Path:
        return self.root / "keys"

    @property
    def style(self) -> Path:
        """A copy of the teacher's style folder, so that a paper added later looks like the rest."""
        return self.root / "style"

    @property
    def blanks(self) -> Path:
        """The answer sheets as they were printed. Those in handout/ may be filled in, or moved away."""
        return self.root / ".blanks"

    @property
    def key_editions(self) -> Path:
        return self.root / ".keys"

    @property
    def records(self) -> Path:
        return self.root / "records.sqlite"

    @property
    def sitting(self) -> Path:
        return self.root / "sitting.sqlite"

    @property
    def links(self) -> Path:
        return self.root / "links.csv"

    @property
    def server(self) -> Path:
        return self.root / "server"

    @property
    def results(self) -> Path:
        return self.root / "results"

    @property
    def marking(self) -> Path:
        return self.root / "marking"

    @property
    def exports(self) -> Path:
        return self.root / "exports"

    @property
    def export_editions(self) -> Path:
        return self.root / ".exports"

    @property
    def written(self) -> Path:
        return self.root / ".written"

    def layout(self, exam: Exam) -> Layout:
        return Layout(exam.page_size, exam.page_form, self.style if self.style.is_dir() else None)

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Held while exam.json is read and written back, so that two commands don't undo each other."""
        from filelock import FileLock

        self._check_exists()
        try:
            held = FileLock(self.root / ".lock").acquire()
        except OSError as error:
            raise (QuizgenError(problem) if (problem := read_only(self.root)) else error) from None
        with held:
            # These are written only under the lock, so a draft there is a killed run's.
            for place in (self.handout, self.keys, self.blanks, self.marking, self.exports, self.results):
                for draft in place.rglob(f"{_UNFINISHED}*"):
                    with suppress(OSError):
                        draft.unlink()
            yield

    def _check_exists(self) -> None:
        if not self.exam_file.is_file():
            raise QuizgenError(
                f"{self.root} is not an exam folder: it has no exam.json",
                f"{self.root} 不是考试文件夹：其中没有 exam.json",
            )

    def load(self) -> Exam:
        self._check_exists()
        return read_exam(self.exam_file)

    def outline(self) -> Exam:
        """The same exam, but a paper's questions are read only if they are used."""
        self._check_exists()
        return read_outline(self.exam_file)

    def has_more_papers(self, exam: Exam) -> bool:
        """As it does if another command has added some since this was read."""
        return len(self.outline().papers) > len(exam.papers)

    def save(self, exam: Exam) -> None:
        write_whole(self.exam_file, exam_json(exam), sync=True)


def write_whole(path: Path, content: bytes, mode: int = 0o666, *, sync: bool = False) -> None:
    """Replaces a file in one step, which an interruption can't split. With `sync`, nor can a power cut."""
    path.parent.mkdir(parents=True, exist_ok=True)
    # Not from tempfile, whose files only their owner can read.
    draft = path.with_name(_UNFINISHED + secrets.token_hex(8))
    try:
        draft.touch(mode)
        draft.write_bytes(content)
        if sync:
            with draft.open("ab") as file:
                os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        # The draft's name would mean nothing to the reader.
        raise OSError(error.errno, error.strerror, str(path)) from error
    finally:
        with suppress(OSError):
            draft.unlink()


def read_only(path: Path) -> Message | None:
    """What to say, if this folder, or the one that this file is or would be in, can't be written to."""
    folder = next(filter(Path.is_dir, (path, *path.parents)), path)
    if os.access(folder, os.W_OK):
        return None
    return Message(
        f"the folder {folder} is read-only; allow writing to it, or work in a copy, and try again",
        f"文件夹 {folder} 是只读的；请允许写入，或改用一份可写的副本，然后重试",
    )


def unusable(database: Path, error: Exception) -> QuizgenError:
    """SQLite has the same words for a read-only file and a read-only folder."""
    name = getattr(error, "sqlite_errorname", "")
    if name.startswith(("SQLITE_READONLY", "SQLITE_CANTOPEN")) and (problem := read_only(database)):
        return QuizgenError(problem)
    if name == "SQLITE_READONLY":
        return QuizgenError(
            f"{database} is read-only; allow writing to it, and try again",
            f"{database} 是只读的；请允许写入，然后重试",
        )
    return QuizgenError(f"{database} can't be used: {error}", f"无法使用 {database}：{error}")


@contextmanager
def new_folder(destination: Path) -> Iterator[ExamFolder]:
    """Builds in a hidden folder, so that the exam appears only once it is whole.

    An empty folder is filled, never replaced: it may be a mounted drive, be private, or have the shell in it.
    """
    _check_free(destination)
    exists = destination.exists()
    beside = destination if exists else destination.resolve().parent
    try:
        beside.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=beside, prefix=_UNFINISHED) as scratch:
            built = ExamFolder(Path(scratch, "exam"))
            built.root.mkdir()
            yield built
            _check_free(destination)
            if exists:
                _move_contents(built, destination)
            else:
                built.root.rename(destination.resolve())
    except OSError as error:
        if error.filename and _UNFINISHED not in str(error.filename):
            raise
        cause = error.strerror or error
        failed = Message(f"{destination} could not be written: {cause}", f"无法写入 {destination}：{cause}")
        raise QuizgenError(read_only(destination) or failed) from None


def _check_free(destination: Path) -> None:
    """What a killed run left behind is no exam."""
    if destination.exists() and not (
        destination.is_dir() and all(path.name.startswith(_UNFINISHED) for path in destination.iterdir())
    ):
        raise QuizgenError(
            f"{destination} already exists, and an exam is never overwritten; choose another with --out",
            f"{destination} 已存在，考试不会被覆盖；请用 --out 指定另一个文件夹",
        )


def _move_contents(built: ExamFolder, destination: Path) -> None:
    """exam.json goes in last, since it makes the folder an exam."""
    paths = sorted(built.root.iterdir(), key=lambda path: path == built.exam_file)
    try:
        for path in paths:
            path.rename(destination / path.name)
    except BaseException:
        for path in (path for path in reversed(paths) if not path.exists()):
            (destination / path.name).rename(path)
        raise
    for scratch in destination.glob(f"{_UNFINISHED}*"):
        shutil.rmtree(scratch, ignore_errors=True)
